# Nextflow and nf-core pipelines.
version: 1
reference: https://www.nextflow.io/docs/latest/
rules:
  - id: nextflow.process-failed
    role: consequence
    kind: application
    specificity: low
    match: 'Error executing process > |Pipeline completed with errors|Execution cancelled -- Finishing pending tasks before exit'
    title: A process failed and stopped the pipeline
    advice: Read .command.err in the work folder named below, then rerun with -resume.
    examples:
      - 'ERROR ~ Error executing process > ''ALIGN (sample3)'''

  - id: nextflow.exit-status
    role: consequence
    kind: application
    match: 'Process `.*` terminated with an error exit status \((?P<exit>\d+)\)'
    unless: 'Execution is retried|Error is ignored'
    title: A process exited with status {exit}
    advice: Status 137 usually means its memory limit and 140 its time limit. Otherwise read its .command.err.
    examples:
      - '  Process `ALIGN (sample3)` terminated with an error exit status (137)'

  - id: nextflow.missing-output
    role: cause
    kind: application
    match: 'Missing output file\(s\) `.*` expected by process'
    unless: 'Execution is retried|Error is ignored'
    title: A process did not write its output
    advice: Compare the output block with the files in the task's work folder.
    examples:
      - '  Missing output file(s) `*.bam` expected by process `ALIGN (sample3)`'

  - id: nextflow.killed-outside
    role: consequence
    kind: cancelled
    match: 'terminated for an unknown reason -- Likely it has been terminated by the external system'
    unless: 'Execution is retried|Error is ignored'
    title: The scheduler ended a task
    advice: Ask the scheduler how that task's job ended.
    examples:
      - '  Process `ALIGN (sample3)` terminated for an unknown reason -- Likely it has been terminated by the external system'

  - id: nextflow.time-limit
    role: cause
    kind: time-limit
    match: '[Pp]rocess exceeded running time limit'
    unless: 'Execution is retried|Error is ignored'
    title: A process ran out of time
    advice: Raise its time directive and rerun with -resume.
    examples:
      - '  Process exceeded running time limit (4h)'

  - id: nextflow.cannot-submit
    role: cause
    kind: launcher
    match: 'Failed to submit process to grid scheduler|Process requirement exceeds? available (?:memory|CPUs)'
    title: A task could not be submitted
    advice: Fit the process's cpus, memory and queue to what the executor offers.
    examples:
      - '  Process requirement exceeds available memory -- req: 72 GB; avail: 31 GB'

  - id: nextflow.cannot-start
    role: cause
    kind: environment
    match: 'Unable to acquire lock on session with ID|Failed to pull (?:singularity|apptainer) image|Nextflow version \S+ does not match workflow required version|Can''t open cache DB: |Nextflow needs to (?:run|be executed) in a (?:shared )?file system that supports file locks|Cannot find Java or it''s a wrong version|Unable to initialize nextflow environment'
    title: The pipeline could not be set up
    advice: Check for another run in the same folder, the Nextflow version, and that images were pulled beforehand.
    examples:
      - '  Failed to pull singularity image'

  - id: nextflow.ignored
    role: warning
    kind: application
    match: 'NOTE: .* -- Error is ignored|Pipeline completed successfully, but with errored process'
    title: A task failed and was left out
    advice: The results lack that task's output. Read its .command.err.
    examples:
      - '[3f/9a21c0] NOTE: Process `QC (sample3)` terminated with an error exit status (1) -- Error is ignored'

  - id: nextflow.retried
    role: warning
    kind: application
    match: 'NOTE: .* -- Execution is retried'
    title: A task failed and was started again
    advice: If the retry passed the result stands. Raise the first attempt's resources to save the time.
    examples:
      - '[3f/9a21c0] NOTE: Process `ALIGN (sample3)` terminated with an error exit status (137) -- Execution is retried (1)'

  - id: nextflow.finished
    role: finish
    match: 'Pipeline completed successfully'
    unless: 'with errored'
    title: The pipeline finished
    examples:
      - '-[nf-core/rnaseq] Pipeline completed successfully-'

  - id: nextflow.not-published
    role: warning
    kind: storage
    match: 'Failed to publish file: '
    title: A result was not copied to the output folder
    advice: It is still in the work folder. Check the target's space and publishDir's mode, then run with -resume.
    examples:
      - 'WARN: Failed to publish file: /work/3a/out.vcf; to: /results/out.vcf [copy] -- See log file for details'

  - id: nextflow.bad-script
    role: cause
    kind: application
    match: 'ERROR ~ (?:Script compilation error|No such variable: |Validation of pipeline parameters failed)|Module compilation error'
    title: The pipeline's script or parameters are wrong
    advice: The lines below name the place or the parameter.
    examples:
      - 'ERROR ~ No such variable: reads_ch'

  - id: nextflow.chatter
    role: noise
    match: 'queue status cannot be fetched|WARN: (?:Access to undefined parameter|There''s no process matching config selector|Singularity cache directory has not been defined|Failed to render (?:execution|DAG))|^Command error:$'
    title: Nextflow remarked on its set-up or will ask the scheduler again
    examples:
      - 'Command error:'
      - 'WARN: [PBS] queue status cannot be fetched'

  - id: nextflow.aborted
    role: consequence
    kind: application
    specificity: low
    match: 'Session aborted -- Cause: '
    title: Nextflow aborted the run
    advice: The rest of the line gives the reason, and the error before it says where.
    examples:
      - 'DEBUG nextflow.Session - Session aborted -- Cause: No such property: reads'

  - id: nextflow.started
    role: note
    until: [nextflow.goodbye]
    match: 'nextflow\.Session - Session start'
    title: A Nextflow session began
    examples:
      - 'Jan-05 10:00:00.120 [main] DEBUG nextflow.Session - Session start'

  - id: nextflow.goodbye
    role: note
    match: 'ScriptRunner - > Execution complete -- Goodbye'
    title: A Nextflow session ended, well or badly
    examples:
      - 'Jan-05 11:00:00.442 [main] DEBUG nextflow.script.ScriptRunner - > Execution complete -- Goodbye'

  - id: nextflow.interrupted
    role: cause
    kind: cancelled
    match: 'Session aborted -- Cause: SIG(?:INT|TERM|HUP|USR[12])'
    title: Nextflow was told to stop
    advice: Start it again with -resume, which keeps the tasks that are done.
    examples:
      - 'Jan-05 10:00:00.548 [SIGINT handler] DEBUG nextflow.Session - Session aborted -- Cause: SIGINT'
