version: 1
reference: https://distributed.dask.org/en/stable/killed.html
rules:
  - id: dask.memory
    role: cause
    kind: host-memory
    match: 'exceeded \d+% memory budget'
    survived: warning
    title: A Dask worker was restarted for using too much memory
    advice: Use smaller partitions, or fewer threads and more memory per worker.
    examples:
      - 'distributed.nanny.memory - WARNING - Worker tcp://10.0.0.4:4011 (pid=771) exceeded 95% memory budget. Restarting...'

  - id: dask.paused
    role: warning
    kind: host-memory
    match: 'Worker is at \d+% memory usage\. Pausing worker'
    title: A Dask worker paused for lack of memory
    advice: Use smaller partitions or more memory per worker.
    examples:
      - 'distributed.worker.memory - WARNING - Worker is at 82% memory usage. Pausing worker.  Process memory: 6.6 GiB'

  - id: dask.killed-worker
    role: consequence
    kind: host-memory
    match: 'KilledWorker: '
    title: A Dask task lost every worker that tried it
    advice: The workers' logs give the reason, most often memory.
    examples:
      - 'distributed.scheduler.KilledWorker: (''sum-3f'', <WorkerState ''tcp://10.0.0.4:4011''>)'

  - id: dask.chatter
    role: noise
    match: 'full garbage collections took \d+% CPU|Event loop was unresponsive in \w+ for|Port \d+ is already in use\.$|Failed to communicate with scheduler during heartbeat|Unmanaged memory use is high|Sending large graph of size|Worker process still alive after [\d.]+ seconds, killing|Failed to reconnect to scheduler after .* closing client|Failed to start diagnostics server|Couldn.t detect a suitable IP address'
    title: Dask remarks on its own housekeeping
    examples:
      - 'distributed.utils_perf - WARNING - full garbage collections took 11% CPU time recently (threshold: 10%)'

  - id: dask.closing
    role: note
    match: 'Failed to communicate with scheduler during heartbeat|Scheduler closing|Closing scheduler'
    title: The scheduler has shut down
    examples:
      - 'distributed.scheduler - INFO - Scheduler closing all comms'

  - id: dask.connection-closed
    role: consequence
    kind: fabric
    match: '(?:CommClosedError|StreamClosedError): '
    specificity: low
    survived: noise
    unless-seen: [dask.closing]
    title: A Dask process lost its connection
    advice: See whether the worker or scheduler at the other end died.
    examples:
      - 'tornado.iostream.StreamClosedError: Stream is closed'

  - id: dask.work-lost
    role: warning
    kind: node-failure
    match: 'Worker failed to heartbeat (?:within|for) \d+|Removing worker \S+ caused the cluster to lose already computed task'
    specificity: low
    title: Dask lost a worker and computes its results again
    advice: Timings include that. The worker's log says why it went, often its memory or its job's time limit.
    examples:
      - 'distributed.scheduler - WARNING - Worker failed to heartbeat within 300 seconds. Closing: <WorkerState>'

  - id: dask.no-scheduler
    role: cause
    kind: launcher
    match: 'OSError: Timed out trying to connect to (?:tcp|tls|ucx)://|WorkerStartTimeoutError|Nanny failed to start'
    survived: warning
    title: Dask's processes could not reach each other
    advice: Name the network with the interface option, and start the scheduler first.
    examples:
      - 'OSError: Timed out trying to connect to tcp://10.0.0.4:8786 after 30 s'
