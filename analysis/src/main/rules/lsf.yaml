# IBM Spectrum LSF, with the report that it writes into a job's output, and jsrun.
version: 1
reference: https://www.ibm.com/docs/en/spectrum-lsf
rules:
  - id: lsf.time-limit
    role: cause
    kind: time-limit
    specificity: high
    match: 'TERM_(?:RUNLIMIT|CPULIMIT|DEADLINE|WINDOW): '
    title: The time limit ran out
    advice: >-
      If the program still made progress, raise bsub -W or restart from a checkpoint. If its output had stopped, look
      for a hang.
    examples:
      - 'TERM_RUNLIMIT: job killed after reaching LSF run time limit.'

  - id: lsf.memory-limit
    role: cause
    kind: host-memory
    specificity: high
    match: 'TERM_(?:MEMLIMIT|SWAP): '
    title: LSF killed the job for using too much memory
    advice: Raise both -M and rusage[mem=], above the report's Max Memory.
    examples:
      - 'TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.'

  - id: lsf.cancelled
    role: cause
    kind: cancelled
    match: 'TERM_(?:(?:FORCE_|REQUEUE_)?(?:OWNER|ADMIN)|PREEMPT|EXTERNAL_SIGNAL|LOAD|CHKPNT|BUCKET_KILL): '
    title: The job was killed or preempted
    advice: bhist -l shows who stopped it and when.
    examples:
      - 'TERM_OWNER: job killed by owner.'

  - id: lsf.node-failure
    role: cause
    kind: node-failure
    specificity: high
    match: 'TERM_(?:ZOMBIE|REMOVE_HUNG_JOB|RC_RECALL): '
    title: LSF lost the job's host
    advice: Resubmit, and report the host to the administrators.
    examples:
      - 'TERM_ZOMBIE: job exited while LSF is not available.'

  - id: lsf.other-limit
    role: cause
    kind: environment
    match: 'TERM_(?:PROCESSLIMIT|THREADLIMIT|CWD_NOTEXIST|PRE_EXEC_FAIL): '
    title: LSF ended the job over a limit or its set-up
    advice: The line names the reason. Check the queue's limits and the working folder.
    examples:
      - 'TERM_THREADLIMIT: job killed after reaching LSF thread limit.'

  - id: lsf.exited
    role: consequence
    kind: application
    specificity: low
    match: '^Exited with exit code (?P<exit>\d+)\.'
    title: The job exited with status {exit}
    advice: Look at the end of the job's output and at its error file.
    examples:
      - 'Exited with exit code 1.'

  - id: lsf.signalled
    role: consequence
    kind: crash
    specificity: low
    match: '^Exited with signal termination: (?P<signal>\d+|[A-Z][a-z]+(?: [a-z]+)*)'
    title: 'A signal ended the job: {signal}'
    advice: Look for a TERM_ reason in the report, and at the end of the job's output.
    examples:
      - 'Exited with signal termination: Killed.'

  - id: lsf.completed
    role: note
    match: '^Successfully completed\.(?P<status>)$'
    title: LSF's report says that the job exited with status 0
    examples:
      - 'Successfully completed.'

  - id: lsf.completed-ahead
    role: note
    after: lsf.completed
    match: '^The output \(if any\) follows:(?P<status>)(?P<ahead>)$'
    title: The output of the job that exited with status 0 comes after LSF's report
    examples:
      - "Successfully completed.\nThe output (if any) follows:"

  - id: lsf.launch-failed
    role: cause
    kind: launcher
    match: 'lsb_launch(?:\(\))?:? ?(?:failed|Failed|Bad host)|Could not (?:find enough resources|create resource sets?)|\bError: (?:It is only possible to use js commands within a job allocation|Remote JSM server is not responding|Not enough (?:free )?resources)'
    title: blaunch or jsrun could not start the tasks
    advice: Check the host list or resource sets against the allocation. If a daemon did not answer, resubmit.
    examples:
      - 'Error: Remote JSM server is not responding on host batch3'
    counterexamples:
      - 'ValueError: Not enough resources for this trial'

  - id: lsf.jsrun-cannot-execute
    role: cause
    kind: environment
    match: '^Error \([^)]+\) executing process: (?P<program>\S+)'
    title: 'jsrun could not run {program}'
    advice: Check that the program is built and executable, at a path that the compute nodes can see.
    examples:
      - 'Error (No such file or directory) executing process: ./solver'

  - id: lsf.jsrun-signalled
    role: consequence
    kind: crash
    specificity: high
    match: 'One or more process \(first noticed rank (?P<rank>\d+)\) terminated with signal (?P<signal>\d+)'
    title: Rank {rank} died of signal {signal}
    advice: For signal 9, look for the OOM killer. For a fault, rerun with core dumps or a debug build.
    examples:
      - 'ERROR:  One or more process (first noticed rank 4) terminated with signal 11 (core dumped)'

  - id: lsf.report-ends
    role: note
    ends-attempt: true
    match: '^The output \(if any\) is above this job summary'
    title: LSF's report on one job ends here
    examples:
      - "The output (if any) is above this job summary."
