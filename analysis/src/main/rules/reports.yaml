# What sites print of a job before and after it, whichever scheduler they use.
version: 1
reference: https://slurm.schedmd.com/prolog_epilog.html
rules:
  - id: reports.time-limit
    role: note
    match: '(?i)(?:^|[\s,:])walltime=(?P<limit>[\d:]+)|Resource_List\.walltime = (?P<limit2>[\d:]+)|\b(?:(?:reserved|requested) wall ?time|wall ?time (?:requested|limit)|timelimit) *[:=] *(?P<limit3>[\d:-]+)|^wall-clock time *: [\d:-]+ / (?P<limit4>[\d:-]+)'
    unless: 'cput=|\b(?:qsub|sbatch|srun)\b|^[+#]\S* (?:-l|echo)'
    title: The job's limit of wall time
    examples:
      - 'Requested resources: nodes=2:ppn=8,walltime=00:15:00'
      - 'Reserved walltime : 1-00:00:00'
      - '   RunTime=00:25:17 TimeLimit=00:30:00 TimeMin=N/A'
    counterexamples:
      - '+ qsub -l nodes=1,walltime=00:05:00 next.pbs'
      - 'Time limit: 00:10:00 for each instance'

  - id: reports.time-used
    role: note
    match: '(?i)cput=.*walltime=(?P<used>[\d:]+)|walltime=(?P<used2>[\d:]+).*cput=|resources_used\.walltime = (?P<used3>[\d:]+)|\b(?:used wall ?time|wall ?time used|wall-clock time) *: *(?P<used4>[\d-]+:\d\d:\d\d)|^RunTime=(?P<used5>[\d:-]+) TimeLimit='
    title: The wall time that the job used
    examples:
      - 'Used resources: cput=00:20:03,mem=497744kb,walltime=00:02:18'
      - 'Job Wall-clock time: 00:03:11'
      - '   RunTime=00:25:17 TimeLimit=00:30:00 TimeMin=N/A'

  - id: reports.out-of-time
    role: consequence
    layer: general
    kind: time-limit
    survived: warning
    match: '(?i)^\W*(?:(?:the|this|your) )?job (?:0 )?(?:has )?(?:ran out of time|(?:exceeded|reached|hit) (?:its|the) (?:wall ?time|wall-?clock|time limit)|(?:was )?killed\W+(?:wall ?time|time limit))|^\W*wall ?time (?:limit )?(?:exceeded|reached)\W*$'
    title: The script or the site says that the job ran out of time
    advice: Ask for more time, or restart from a checkpoint.
    examples: ["Your job exceeded its walltime limit", "The job ran out of time", "Walltime limit reached"]
    counterexamples: ["If the job ran out of time, submit it again", "Time limit reached"]

  - id: reports.out-of-memory
    role: consequence
    layer: general
    kind: host-memory
    survived: warning
    match: '(?i)^\W*(?:(?:the|this|your) )?job (?:0 )?(?:has )?exceeded (?:its|the) (?:requested )?memory'
    title: The script or the site says that the job went over its memory limit
    advice: Ask for more memory, or put fewer processes on each node.
    examples: ["Job exceeded its memory limit"]

  - id: reports.stopped
    role: consequence
    layer: general
    kind: cancelled
    survived: warning
    match: '(?i)^\W*(?:(?:the|this|your) )?job (?:0 )?(?:(?:was|has been) )?(?:cancell?ed|killed|preempted|received (?:signal )?sig(?:term|xcpu))\W*$'
    title: The script or the site says that the job was stopped
    advice: The scheduler's accounting shows who or what stopped it.
    examples: ["Job 4410 was killed", "Job preempted", "Job received signal SIGTERM"]
    counterexamples: ["The job was killed last time, so it starts from a checkpoint"]

  - id: reports.exit-status
    role: consequence
    kind: application
    specificity: low
    survived: warning
    match: '(?i)^\W*(?:(?:job|slurm|pbs)[ _])?exit[ _]?(?:code|status)(?: \(\w+\))?(?:\s*[:=]\s*|\s\s+)(?:(?P<exit>-?[1-9]\d{0,2})(?::\d+)?|0:(?P<signal>[1-9]\d?))\s*(?:$|[(*|#=])|^Requeue=\d.* ExitCode=(?:(?P<exit2>[1-9]\d*):|0:(?P<signal2>[1-9]\d?)$)'
    unless: '^Exit[ _][Ss]tatus\s*[:=]\s+(?:\d+\s*$|-(?:14|2[0679])\b)|^Exit code:(?: | {4})\d+$'
    title: The job's report gives a status of failure
    advice: Look at the last output before the report.
    examples:
      - 'ExitCode            : 1:0'
      - 'ExitCode : 0:9'
      - 'Exit_status=271'
      - 'exit_status  137'
      - '   Exit Status:        271 (Linux Signal 15 SIGTERM Termination)'
      - '* Exit status: 1 *'
      - '   Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=2:0'
    counterexamples:
      - 'ExitCode : 0:0'
      - '   Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0'
      - 'Exit status 1 means that nothing was found'

  - id: reports.efficiency-advice
    role: noise
    lines: 2
    match: '^\W*(?:Memory|CPU|Time) Efficiency is too small\. Please review'
    title: The site advises asking for less
    examples: ["++   Memory Efficiency is too small. Please review the requested memory. ++"]
