# Grid Engine and its descendants.
version: 1
reference: https://gridscheduler.sourceforge.net/htmlman/manuals.html
rules:
  - id: gridengine.time-limit
    role: cause
    kind: time-limit
    match: 'exceeded hard wallclock time|exceeds job hard limit "h_(?:rt|cpu)"|qmaster enforced h_rt'
    title: The job reached a hard limit, usually its run time
    advice: Compare ru_wallclock and maxvmem in qacct -j with the request, and raise h_rt or h_vmem.
    examples:
      - 'job 88213.1 exceeded hard wallclock time - initiate terminate method'

  - id: gridengine.memory-limit
    role: cause
    kind: host-memory
    specificity: high
    match: 'exceeds job (?:master )?hard limit "(?:h_vmem|h_rss|m_mem_free)"'
    title: The job used more memory than it asked for
    advice: Raise h_vmem, which usually counts per slot.
    examples:
      - 'job 88213 exceeds job hard limit "h_vmem" of queue "all.q@cn41" (9126805504.00000 > limit:8589934592.00000) - sending SIGKILL'

  - id: gridengine.task-refused
    role: cause
    kind: launcher
    match: 'executing task of job \d+ failed: |error: commlib error: (?:access denied|got select error|can''t connect)'
    title: A task could not be started on another node
    advice: The parallel environment needs control_slaves TRUE, and the node's execd must be reachable.
    examples:
      - 'error: executing task of job 88213 failed: execution daemon on host "cn42" didn''t accept task'

  - id: gridengine.submission-refused
    role: cause
    kind: launcher
    survived: warning
    match: 'Unable to run job: '
    unless: 'warning: '
    title: Grid Engine refused a submission
    advice: qsub -w v explains which request cannot be met.
    examples:
      - 'Unable to run job: job rejected: the requested parallel environment "mpi64" does not exist.'

  - id: gridengine.died
    role: consequence
    kind: crash
    match: 'job \d+\.\d+ died through signal \w+ \((?P<signal>\d+)\)'
    title: The job died of signal {signal}
    advice: Signal 9 usually means that h_rt or h_vmem was reached. qacct -j shows which.
    examples:
      - 'failed assumedly after job because: job 88213.1 died through signal KILL (9)'
