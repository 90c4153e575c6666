# Snakemake workflows. A failed step may be retried, so its error can be outlived.
version: 1
reference: https://snakemake.readthedocs.io/
rules:
  - id: snakemake.rule-failed
    role: consequence
    kind: application
    survived: warning
    match: '^Error in (?:rule|group) (?P<rule>[\w.-]+):'
    title: The step {rule} failed
    advice: Read that step's own log, whose path is listed below this line.
    examples:
      - 'Error in rule align_reads:'

  - id: snakemake.missing-input
    role: cause
    kind: environment
    match: 'MissingInputException\b|Missing input files for rule '
    title: A step's input does not exist
    advice: Check the listed paths and wildcards with snakemake -n.
    examples:
      - 'MissingInputException in rule align_reads in file /work/Snakefile, line 12:'

  - id: snakemake.missing-output
    role: cause
    kind: application
    survived: warning
    match: 'MissingOutputException\b'
    title: A step did not write its output
    advice: Compare the command with the declared output. On a shared file system, raise --latency-wait.
    examples:
      - 'MissingOutputException in rule sort_bam in file /work/Snakefile, line 30:'

  - id: snakemake.unfinished-run
    role: cause
    kind: environment
    survived: warning
    lines: 2
    match: 'Directory cannot be locked\. Please make sure|IncompleteFilesException\b'
    title: An earlier run left a lock or partial files
    advice: Make sure that it has ended, then use --unlock or --rerun-incomplete.
    examples:
      - 'Error: Directory cannot be locked. Please make sure that no other Snakemake process is trying to create the same files.'

  - id: snakemake.bad-workflow
    role: cause
    kind: application
    specificity: low
    match: '^(?:AmbiguousRuleException|MissingRuleException|WildcardError|InputFunctionException|CyclicGraphException|ProtectedOutputException|ChildIOException|WorkflowError in )'
    title: The workflow's definition is wrong
    advice: The lines below name the rule. Try the correction with snakemake -n.
    examples:
      - 'WildcardError in rule merge in file /work/Snakefile, line 44:'

  - id: snakemake.job-timeout
    role: cause
    kind: time-limit
    survived: warning
    match: 'SLURM status is: ''TIMEOUT'''
    title: A step ran out of time
    advice: Raise that rule's runtime resource.
    examples:
      - '    message: SLURM-job ''88213'' failed, SLURM status is: ''TIMEOUT''.'

  - id: snakemake.job-out-of-memory
    role: cause
    kind: host-memory
    survived: warning
    match: 'SLURM status is: ''OUT_OF_MEMORY'''
    title: A step ran out of memory
    advice: Raise that rule's mem_mb resource.
    examples:
      - '    message: SLURM-job ''88213'' failed, SLURM status is: ''OUT_OF_MEMORY''.'

  - id: snakemake.failed
    role: consequence
    kind: application
    specificity: low
    match: 'Exiting because a job execution failed|At least one job did not complete successfully|^WorkflowError:$'
    title: The workflow stopped because a step failed
    advice: Look above for the first step in error.
    examples:
      - 'Exiting because a job execution failed. Look above for error message'

  - id: snakemake.retried
    role: warning
    kind: application
    match: 'Trying to restart job \d+'
    title: A step failed and was started again
    advice: Check why it failed, and that the retry did not build on partial output.
    examples:
      - 'Trying to restart job 14.'

  - id: snakemake.finished
    role: finish
    match: '\d+ of \d+ steps \(100%\) done|Nothing to be done \(all requested files are present'
    title: The workflow finished all its steps
    examples:
      - '42 of 42 steps (100%) done'

  - id: snakemake.chatter
    role: noise
    match: 'Failed to solve scheduling problem with ILP solver|Your conda installation is not configured to use strict channel priorities|No (?:SLURM account given, trying to guess|wall time information given)|Unable to guess SLURM account|The job status query failed with command'
    title: Snakemake remarked on its scheduling
    examples:
      - 'Failed to solve scheduling problem with ILP solver in time (10s).'

  - id: snakemake.job-node-failed
    role: cause
    kind: node-failure
    match: 'SLURM status is: ''NODE_FAIL'''
    survived: warning
    title: A rule's job lost its node
    advice: Run the workflow again, or give it --retries.
    examples:
      - 'message: SLURM-job ''771'' failed, SLURM status is: ''NODE_FAIL'''

  - id: snakemake.reasons
    role: noise
    match: '^[Rr]eason: (?:Missing output files|Input files updated|Updated input files|Forced execution|Code has changed|Rules with)'
    title: Snakemake says why it runs a job
    examples:
      - "    reason: Missing output files: out/a.txt"

  - id: snakemake.interrupted
    role: cause
    kind: cancelled
    match: '^Terminating processes on user request'
    title: Snakemake was interrupted
    advice: >-
      Run it again with --rerun-incomplete.
    examples:
      - 'Terminating processes on user request, this might take some time.'

  - id: snakemake.started
    role: note
    until: [snakemake.finished, snakemake.log-closed]
    match: '^Select jobs to execute\.\.\.$|^\d+ of \d+ steps \(\d\d?(?:\.\d+)?%\) done$'
    title: Snakemake has jobs left to run
    examples:
      - '2 of 6 steps (33%) done'

  - id: snakemake.log-closed
    role: note
    match: '^Complete log(?:\(s\))?: '
    title: Snakemake ended, well or badly
    examples:
      - 'Complete log: .snakemake/log/2026-01-05T100000.1.snakemake.log'
