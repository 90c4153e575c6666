# Cromwell, CWL runners, Toil, Parsl and GNU parallel.
version: 1
reference: https://cromwell.readthedocs.io/
rules:
  - id: workflows.cromwell-task-failed
    role: consequence
    kind: application
    match: 'exited with return code (?P<exit>\d+) which has not been declared as a valid return code'
    survived: warning
    title: A task of the workflow exited with status {exit}
    advice: Read stderr in the task's execution folder.
    examples:
      - 'Job wf.align:2:1 exited with return code 2 which has not been declared as a valid return code.'

  - id: workflows.failed
    role: consequence
    kind: application
    match: 'workflow finished with status ''Failed''|Final process status is permanentFail|Finished toil run with \d+ failed jobs'
    specificity: low
    title: The workflow failed
    advice: Find the first task that failed, and read its own log.
    examples:
      - '[info] SingleWorkflowRunnerActor workflow finished with status ''Failed''.'

  - id: workflows.finished
    role: finish
    match: 'workflow finished with status ''Succeeded''|Final process status is success|Finished toil run successfully'
    title: The workflow finished
    examples:
      - 'INFO Final process status is success'

  - id: workflows.shut-down
    role: noise
    match: 'Aborting all running workflows\.|akka\.stream\.AbruptTerminationException|\[error\] Outgoing request stream error'
    title: Cromwell is shutting down
    examples:
      - '[info] Aborting all running workflows.'

  - id: workflows.parsl-worker-lost
    role: consequence
    kind: node-failure
    match: 'Task failure due to loss of (?:manager|worker) '
    survived: warning
    title: Parsl lost the worker that ran a task
    advice: Read the block's scheduler log. Its wall time or its memory is the usual reason.
    reference: https://parsl.readthedocs.io/
    examples:
      - 'parsl.executors.high_throughput.errors.ManagerLost: Task failure due to loss of manager 8f2c on host cn4'

  - id: workflows.parallel-failed
    role: consequence
    kind: application
    match: 'parallel: This job failed:'
    title: A command under GNU parallel failed
    advice: The next line names it. Run it alone to see why.
    reference: https://www.gnu.org/software/parallel/
    examples:
      - 'parallel: This job failed:'

  - id: workflows.parallel-fewer
    role: warning
    kind: slowdown
    match: 'parallel: Warning: (?:Only enough (?:file handles|available processes) to run|Could not figure out number of cpus|ssh to \S+ only allows for \d+ simultaneous)'
    title: GNU parallel runs fewer commands at once than asked
    advice: Raise the limit that the message names, or give the number of cores for each host.
    reference: https://www.gnu.org/software/parallel/
    examples:
      - 'parallel: Warning: Only enough file handles to run 252 jobs in parallel.'
