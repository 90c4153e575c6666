version: 1
reference: https://pytorch.org/docs/stable/elastic/run.html
rules:
  - id: torchrun.worker-signal
    role: consequence
    kind: crash
    match: 'failed \(exitcode: (?P<exit>-\d+)\) local_rank: \d+ \(pid: (?P<pid>\d+)\)'
    unless: 'exitcode: -(?:6|15)\)'
    specificity: high
    title: A worker died of a signal (exit code {exit})
    advice: Code -9 is most often the host's memory limit, -11 a fault in native code and -7 a full /dev/shm.
    examples:
      - 'E0311 10:02:11.120000 771 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -9) local_rank: 2 (pid: 4410) of binary: /usr/bin/python'

  - id: torchrun.worker-exit
    role: consequence
    kind: application
    match: 'failed \(exitcode: (?P<exit>\d+|-6|-15)\) local_rank: \d+ \(pid: (?P<pid>\d+)\)'
    title: A worker ended with exit code {exit}
    advice: Its own error is further up. The rank named here is only the first that torchrun noticed.
    examples:
      - 'ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0 (pid: 4410) of binary: /usr/bin/python'

  - id: torchrun.child-failed
    role: consequence
    kind: application
    match: 'errors\.ChildFailedError|^Root Cause \(first observed failure\)|^[\w./-]+\.py FAILED$|^exitcode +: -?\d+ \(pid: \d+\)|^traceback ?: Signal \d+ \(SIG\w+\) received by PID'
    specificity: low
    title: torchrun reported that workers failed
    advice: Look above for the first error. The table's "Root Cause" often names a victim.
    examples:
      - 'torch.distributed.elastic.multiprocessing.errors.ChildFailedError: '

  - id: torchrun.table-filler
    role: noise
    match: '^error_file: |^traceback ?: To enable traceback see|<NO_OTHER_FAILURES>|Setting OMP_NUM_THREADS environment variable for each process|master_addr is only used for static rdzv_backend|Redirects are currently not supported|CHILD PROCESS FAILED WITH NO ERROR_FILE|failure with no error file|FAILED with no error file'
    title: torchrun's stock text
    examples:
      - '  error_file: <N/A>'

  - id: torchrun.closing
    role: consequence
    kind: application
    match: 'Sending process \d+ closing signal SIG|Unable to shutdown process \d+ via'
    specificity: low
    survived: warning
    title: torchrun stopped the remaining workers
    advice: Look above for the worker that failed or the signal that torchrun got.
    examples:
      - 'WARNING:torch.distributed.elastic.multiprocessing.api:Sending process 4411 closing signal SIGTERM'

  - id: torchrun.signalled
    role: consequence
    kind: cancelled
    match: 'Received (?:Signals\.)?\w+ death signal|SignalException: Process \d+ got signal: \d+'
    specificity: high
    title: torchrun was told to stop
    advice: >-
      Check the scheduler for a cancellation, preemption or time limit. Signal 1 means that the terminal closed, which
      nohup does not guard against.
    examples:
      - 'WARNING:torch.distributed.elastic.agent.server.api:Received 15 death signal, shutting down workers'

  - id: torchrun.restarted
    role: warning
    kind: application
    match: 'Worker group (?:FAILED|UNHEALTHY)\. \d+/\d+ attempts left'
    restart: true
    title: torchrun restarted the workers
    advice: Check that they resumed from a checkpoint. Timings include the restart.
    examples:
      - 'INFO [default] Worker group FAILED. 2/3 attempts left; will restart worker group'

  - id: torchrun.port-in-use
    role: cause
    kind: launcher
    match: '(?:Error: |\[E.*)The server socket has failed to listen on any local network address|^RuntimeError: Address already in use'
    title: The rendezvous port is taken
    advice: Derive MASTER_PORT from the job id, and start one torchrun per node.
    examples:
      - 'torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address. port: 29500, useIpv6: 0, code: -98, name: EADDRINUSE'

  - id: torchrun.rendezvous-timeout
    role: cause
    kind: launcher
    match: 'RendezvousTimeoutError|The client socket has timed out after|Timed out after \d+ seconds waiting for clients|Timed out initializing process group in store based barrier|client socket has failed to connect to any network address|RuntimeError: connect\(\) timed out'
    title: Not all ranks reached the rendezvous
    advice: >-
      Check that every node started, that MASTER_ADDR and the port are reachable from each, and that the node count is
      right.
    examples:
      - 'torch.distributed.DistStoreError: Timed out after 901 seconds waiting for clients. 1/2 clients joined.'

  - id: torchrun.rendezvous-settings
    role: cause
    kind: launcher
    match: 'Error initializing torch\.distributed using \w+:// rendezvous|^KeyError: ''(?:LOCAL_RANK|RANK|WORLD_SIZE|MASTER_ADDR)''|^(?:Runtime|Value)Error: Default process group has not been initialized'
    title: The rank's environment variables are not set
    advice: Start the program with torchrun, or export RANK, WORLD_SIZE, MASTER_ADDR and MASTER_PORT.
    examples:
      - 'ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set'

  - id: torchrun.store-lost
    role: consequence
    kind: launcher
    match: 'Rendezvous(?:Connection|Closed|State)Error|failed to (?:recv|send), (?:got|sent) 0 bytes|DistNetworkError: (?:Connection reset|Broken pipe|Failed to recv)|retrieving ncclUniqueId from \[\d+\] via c10d key-value store'
    unless: 'Socket Timeout|wait timeout|\[c10d\] (?:recv|send)|should dump|has failed to (?:shutdown|send a keep-alive heartbeat to) the rendezvous'
    survived: warning
    unless-seen: [torchrun.exit-barrier]
    title: The rendezvous store stopped answering
    advice: It lives on the first node, so read that node's log first.
    examples:
      - 'torch.distributed.elastic.rendezvous.api.RendezvousConnectionError: The connection to the C10d store has failed. See inner exception for details.'

  - id: torchrun.store-timeout
    role: consequence
    kind: hang
    match: 'Error: (?:Socket Timeout|wait timeout after \d+ms)'
    unless-seen: [torchrun.exit-barrier]
    title: A rank waited in vain at the store
    advice: Find the rank that did not arrive, or raise the timeout if it has long work to do alone.
    examples:
      - 'RuntimeError: Socket Timeout'

  - id: torchrun.socket-probing
    role: noise
    match: '\[c10d\] The (?:server|client) socket (?:cannot be initialized|has failed to connect to \[).*errno: (?:97|99|111|22)\b|\[c10d\] The hostname of the client socket cannot be retrieved|\[c10d\] The IPv6 network addresses of .* cannot be retrieved|\[c10d\] The server socket on \S+ (?:is not yet listening|has timed out, will retry)|\[c10d\] The client socket has failed to connect to \S+ \(errno: (?:97|99|111|22)\b|\[c10d\] The server socket has failed to (?:bind to|listen on) \[::\]:\d+ \(errno: 97'
    title: PyTorch tried an address and went on to the next
    examples:
      - '[W socket.cpp:464] [c10d] The server socket cannot be initialized on [::]:29500 (errno: 97 - Address family not supported by protocol).'

  - id: torchrun.finished
    role: finish
    match: 'worker group successfully finished'
    title: torchrun's workers all finished
    examples:
      - 'INFO [default] worker group successfully finished. Waiting 300 seconds for other agents to finish.'

  - id: torchrun.store-closed
    role: consequence
    kind: launcher
    specificity: low
    survived: noise
    lines: 8
    match: '\[c10d\] (?:recvValue|recvVector|sendBytes) failed|Failed to check the "should dump" flag on TCPStore'
    title: Rank 0's store went away before this rank did
    advice: In a job that failed, look at why rank 0 ended. Calling destroy_process_group() avoids it at a normal end.
    examples: ['[rank5]:[W102 03:04:05.1 TCPStore.cpp:125] [c10d] recvValue failed on SocketImpl(fd=9): Connection reset by peer']

  - id: torchrun.store-wait
    role: consequence
    kind: hang
    specificity: high
    match: 'c10d key-value store by key .*(?:Socket Timeout|wait timeout)'
    title: A rank gave up waiting for rank 0 to reach its first collective
    advice: Rank 0 was still busy, often preparing data. Do that work before the job, or raise the process group's timeout.
    examples: ["RuntimeError: [3] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: wait timeout after 600000ms"]

  - id: torchrun.rendezvous-gone
    role: consequence
    kind: launcher
    match: 'has failed to (?:shutdown|send a keep-alive heartbeat to) the rendezvous'
    specificity: low
    survived: noise
    title: The first node's torchrun ended before this one
    advice: That is harmless once the workers have finished. Otherwise read the log of the first node.
    examples:
      - 'The node ''n5_771_0'' has failed to shutdown the rendezvous ''41'' due to an error of type RendezvousConnectionError.'

  - id: torchrun.waiting-for-ranks
    role: consequence
    kind: hang
    match: 'Waiting in store based barrier to initialize process group'
    survived: noise
    title: Some ranks have not joined the process group
    advice: Compare worker_count with world_size, and check that the launcher starts that many processes.
    examples:
      - 'Waiting in store based barrier to initialize process group for rank: 0, key: store_based_barrier_key:1 (world_size=8, worker_count=4, timeout=0:30:00)'

  - id: torchrun.exit-barrier
    role: warning
    kind: hang
    match: 'Error waiting on exit barrier'
    title: This node's workers finished, and another node's did not follow in time
    advice: That node may only have been saving a checkpoint. Check that it finished too.
    examples:
      - 'E0310 09:12:44.120000 771 torch/distributed/elastic/agent/server/api.py:934] Error waiting on exit barrier. Elapsed: 300.1 seconds'
