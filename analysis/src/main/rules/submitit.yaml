version: 1
reference: https://github.com/facebookincubator/submitit
rules:
  - id: submitit.timed-out
    role: cause
    kind: time-limit
    match: 'Job has timed out\. Ran \d+ minutes out of requested|Job not requeued because: timed-out|this job is timed-out'
    title: The job reached its time limit
    advice: Raise timeout_min, or give the callable a checkpoint method so that it is requeued.
    examples:
      - 'submitit INFO (2026-03-10 09:12:44,120) - Job has timed out. Ran 58 minutes out of requested 60 minutes.'

  - id: submitit.preempted
    role: cause
    kind: cancelled
    match: 'Caught signal \w+ on \S+ this job is preempted'
    title: The job was preempted
    advice: It is requeued. Check that it resumes from a checkpoint.
    examples:
      - 'submitit WARNING (2026-03-10 09:12:44,120) - Caught signal SIGUSR2 on n4: this job is preempted.'

  - id: submitit.failed
    role: consequence
    kind: application
    match: 'Submitted job triggered an exception|^Error executing job with overrides: '
    specificity: low
    survived: warning
    title: The submitted function raised an exception
    advice: Its traceback follows.
    examples:
      - 'submitit ERROR (2026-03-10 09:12:44,120) - Submitted job triggered an exception'

  - id: submitit.finished
    role: finish
    match: '^submitit INFO .* - (?:Job completed successfully|Exiting after successful completion)'
    title: The submitted function returned
    examples:
      - 'submitit INFO (2026-03-10 09:12:44,120) - Job completed successfully'
