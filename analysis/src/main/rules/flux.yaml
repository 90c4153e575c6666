# The Flux resource manager.
version: 1
reference: https://github.com/flux-framework/flux-core
rules:
  - id: flux.time-limit
    role: cause
    kind: time-limit
    match: 'job\.exception.* type=timeout severity=0'
    title: The time limit ran out
    advice: Raise -t or restart from a checkpoint. If the output had stopped, look for a hang.
    examples:
      - '600.021s: job.exception type=timeout severity=0 resource allocation expired'

  - id: flux.cancelled
    role: cause
    kind: cancelled
    match: 'job\.exception.* type=(?:cancel|preempt) severity=0'
    title: The job was cancelled
    advice: flux job eventlog shows who cancelled it.
    examples:
      - '41.310s: job.exception type=cancel severity=0 interrupted by ctrl-C'

  - id: flux.node-failure
    role: cause
    kind: node-failure
    specificity: high
    match: 'job\.exception.* (?:type=node-failure severity=0|severity=0 (?:node failure|lost contact with job shell))'
    title: A node of the job failed
    advice: Resubmit. flux resource drain lists the node and the reason.
    examples:
      - '912.4s: job.exception type=node-failure severity=0 node failure on cn44 (shell rank 3)'

  - id: flux.unsatisfiable
    role: cause
    kind: launcher
    match: 'job\.exception.* type=(?:alloc|prolog) severity=0'
    title: The job could not be given its resources
    advice: Compare the request with flux resource list.
    examples:
      - '0.031s: job.exception type=alloc severity=0 unsatisfiable request'

  - id: flux.program-missing
    role: cause
    kind: environment
    match: 'job\.exception.* type=exec severity=0 .*(?:No such file or directory|Permission denied)'
    title: The program could not be run
    advice: Check that the path exists on every node and that the file is executable.
    examples:
      - '0.052s: job.exception type=exec severity=0 task 0 (host cn41): start failed: ./solver: No such file or directory'

  - id: flux.out-of-memory
    role: cause
    kind: host-memory
    specificity: high
    match: 'oom: Memory cgroup out of memory: killed \d+ task'
    title: The job's memory limit was reached and a task was killed
    advice: Use fewer tasks per node, or more nodes.
    examples:
      - '88.2s: flux-shell[0]: ERROR: oom: Memory cgroup out of memory: killed 1 task on cn41.'

  - id: flux.exception
    role: consequence
    kind: application
    specificity: low
    match: 'job\.exception.* type=exec severity=0'
    title: Flux stopped the job after a task ended
    advice: Look at the last output of the rank that the line names.
    examples:
      - '71.2s: job.exception type=exec severity=0 rank 2 on host cn41 exited and exit-timeout=30s has expired'

  - id: flux.tasks-exited
    role: consequence
    kind: application
    match: 'flux-job: task\(s\) (?:exited with exit code (?P<exit>\d+)|(?P<signal>[A-Z][a-z]+(?: [a-z]+)*))'
    title: Tasks of the job failed
    advice: Rerun with --label-io to see which task printed what.
    examples:
      - 'flux-job: task(s) exited with exit code 1'
      - 'flux-job: task(s) Segmentation fault'

  - id: flux.start-failed
    role: cause
    kind: launcher
    match: 'job\.exception.* severity=0 .*(?:terminated before first barrier|start barrier timeout|job shell exec error)'
    title: The job's shells did not all start
    advice: The line names the nodes. Run again without them and tell the operators.
    examples:
      - '3.1s: job.exception type=exec severity=0 cn7 (rank 2) terminated before first barrier'

  - id: flux.node-lost
    role: cause
    kind: node-failure
    match: 'job\.exception.* type=node-failure severity=[1-7]|has disconnected unexpectedly, marking it LOST'
    specificity: high
    survived: warning
    title: Flux lost a node
    advice: The instance went on without it. Run again whatever was on that node.
    examples:
      - 'broker.err[0]: cn7 (rank 2) has disconnected unexpectedly, marking it LOST'
