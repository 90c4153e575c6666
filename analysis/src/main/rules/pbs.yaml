# PBS Professional, OpenPBS and Torque.
version: 1
reference: https://github.com/openpbs/openpbs
rules:
  - id: pbs.time-limit
    role: cause
    kind: time-limit
    match: 'PBS: job killed: (?:walltime|cput|pcput) (?:job total )?\d+.* exceeded limit'
    title: The time limit ran out
    advice: >-
      If the program still made progress, ask for more walltime or restart from a checkpoint. If its output had stopped,
      look for a hang.
    examples:
      - '=>> PBS: job killed: walltime 7231 exceeded limit 7200'

  - id: pbs.memory-limit
    role: cause
    kind: host-memory
    specificity: high
    match: 'PBS: job killed: (?:p?v?mem|swap) .*exceeded limit|Cgroup mem(?:ory|sw)? limit exceeded|Job \S+ has exceeded memory allocation on node'
    title: The job used more memory than it asked for
    advice: Raise mem in the resource request, or run fewer ranks per node.
    examples:
      - '=>> PBS: job killed: mem 17012344kb exceeded limit 16777216kb'

  - id: pbs.cpu-limit
    role: cause
    kind: environment
    match: 'PBS: job killed: ncpus \S+ exceeded limit'
    title: The job used more CPUs than it asked for
    advice: Limit the threads with OMP_NUM_THREADS, or raise ncpus.
    examples:
      - '=>> PBS: job killed: ncpus 15.8 exceeded limit 4 (sum)'

  - id: pbs.node-failure
    role: cause
    kind: node-failure
    specificity: high
    match: 'PBS: job killed: node \d+ \((?P<host>[^)]+)\) requested job (?:die|terminate)'
    title: Node {host} dropped out of the job
    advice: Resubmit, and have that node's MOM log checked.
    examples:
      - '=>> PBS: job killed: node 3 (cn44) requested job terminate, ''EOF'' (code 1099) - received SISTER_EOF attempting to communicate with sister MOM''s'

  - id: pbs.killed
    role: consequence
    kind: cancelled
    match: 'PBS: job killed: '
    unless: 'exceeded limit|requested job (?:die|terminate)'
    title: PBS killed the job
    advice: tracejob or qstat -xf gives the reason.
    examples:
      - '=>> PBS: job killed: by operator request'

  - id: pbs.spawn-failed
    role: cause
    kind: launcher
    match: 'pbs(?:dsh|_tmrsh)(?:\(\))?: .*(?:tm_init|error \d+ on spawn|tm_poll failed)|plm:tm: failed to (?:poll for a spawned|spawn) daemon'
    title: PBS could not start a task on another node
    advice: Check that the command runs inside the job, and that the MOM is up on every node.
    examples:
      - 'pbsdsh: error 17000 on spawn'

  - id: pbs.submission-refused
    role: cause
    kind: launcher
    survived: warning
    match: 'qsub: (?:Job (?:exceeds|violates|rejected)|Unknown (?:queue|resource)|Illegal attribute|would exceed|submit error|Bad UID)'
    title: PBS refused a submission
    advice: Compare the request with the queue's limits in qstat -Qf.
    examples:
      - 'qsub: Job violates queue and/or server resource limits'

  - id: pbs.exit-status
    role: note
    match: '^Exit[ _][Ss]tatus\s*[:=]\s+(?P<status>\d+)\s*$'
    unless: 'Exit status: '
    title: The job's summary gives its exit status
    examples:
      - '   Exit Status:        0'
    counterexamples:
      - 'Exit status: 0'

  - id: pbs.no-terminal
    role: noise
    match: 'Warning: no access to tty \(|Thus no job control in this shell|stty: .*(?:Inappropriate ioctl for device|Invalid argument)|tput: No value for \$TERM'
    title: A login script expected a terminal
    examples:
      - 'Warning: no access to tty (Bad file descriptor).'

  - id: pbs.status-time
    role: cause
    kind: time-limit
    match: '^Exit[ _][Ss]tatus\s*[:=]\s+-29\b'
    title: PBS ended the job at its wall time
    advice: Ask for more time, or resume from a checkpoint.
    examples:
      - 'Exit_status = -29'

  - id: pbs.status-memory
    role: cause
    kind: host-memory
    match: '^Exit[ _][Ss]tatus\s*[:=]\s+-2[67]\b'
    specificity: high
    title: PBS ended the job at its memory limit
    advice: Ask for more memory, or spread the job over more nodes.
    examples:
      - 'Exit_status = -27'

  - id: pbs.status-node
    role: cause
    kind: node-failure
    match: '^Exit[ _][Ss]tatus\s*[:=]\s+-(?:14|20)\b'
    specificity: high
    title: PBS lost one of the job's nodes
    advice: Run the job again.
    examples:
      - 'Exit_status = -20'

  - id: pbs.local-disk-limit
    role: cause
    kind: storage
    specificity: high
    match: 'killed due to exceeding jobfs quota|job killed: file \d+\w* exceeded limit'
    title: The job went over its limit on the node's disk
    advice: Ask for more local disk, or write temporary files to a shared file system.
    examples: ['Job 77.pbs killed due to exceeding jobfs quota. Quota: 100.0MB, Used: 2.1GB, Host: n4']
