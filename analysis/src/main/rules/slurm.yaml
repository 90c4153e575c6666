# Slurm: slurmstepd, srun and sbatch, and the summaries that sites append to a job's output.
version: 1
reference: https://github.com/SchedMD/slurm
rules:
  - id: slurm.time-limit
    role: cause
    kind: time-limit
    match: 'CANCELLED AT \S+ DUE TO TIME LIMIT|Job \d+ has exceeded its time limit'
    title: The time limit ran out
    advice: >-
      If the program still made progress, ask for more time or restart from a checkpoint. If its output had stopped,
      look for a hang.
    examples:
      - 'slurmstepd: error: *** JOB 88213 ON cn41 CANCELLED AT 2025-03-02T04:10:11 DUE TO TIME LIMIT ***'
      - '[2025-09-02T04:10:11.004] error: *** STEP 88213.0 ON cn41 CANCELLED AT 2025-09-02T04:10:11 DUE TO TIME LIMIT ***'

  - id: slurm.preempted
    role: cause
    kind: cancelled
    match: 'CANCELLED AT \S+ DUE TO PREEMPTION'
    title: The job was preempted
    advice: Write checkpoints and submit with --requeue, or use a partition without preemption.
    examples:
      - 'slurmstepd: error: *** JOB 88213 ON cn41 CANCELLED AT 2025-03-02T04:10:11 DUE TO PREEMPTION ***'

  - id: slurm.requeued
    role: cause
    kind: cancelled
    match: 'CANCELLED AT \S+ DUE TO JOB REQUEUE'
    title: The job was stopped and requeued
    advice: sacct --duplicates shows each attempt and why it ended. Check that the next attempt resumed properly.
    examples:
      - 'slurmstepd: error: *** JOB 88213 ON cn41 CANCELLED AT 2025-03-02T04:10:11 DUE TO JOB REQUEUE ***'

  - id: slurm.job-cancelled
    role: cause
    kind: cancelled
    match: '\*\*\* JOB \S+ (?:ON \S+ )?CANCELLED AT \S+ (?:DUE (?:to|TO) SIGNAL [^*]*)?\*\*\*'
    title: The job was cancelled
    advice: sacct -o state%30 shows the user who cancelled it.
    examples:
      - 'slurmstepd: error: *** JOB 88213 ON cn41 CANCELLED AT 2025-03-02T04:10:11 ***'
      - '[2025-09-02T04:10:11.004] error: *** JOB 88213 ON cn41 CANCELLED AT 2025-09-02T04:10:11 DUE to SIGNAL Terminated ***'
    counterexamples:
      - 'slurmstepd: error: *** JOB 88213 ON cn41 CANCELLED AT 2025-03-02T04:10:11 DUE TO TIME LIMIT ***'

  - id: slurm.step-cancelled
    role: consequence
    kind: cancelled
    specificity: low
    survived: warning
    match: '\*\*\* STEP \S+ (?:ON \S+ )?CANCELLED AT \S+ (?:DUE (?:to|TO) SIGNAL [^*]*)?\*\*\*'
    title: A job step was cancelled
    advice: >-
      srun does this after a task fails, so look for an earlier error. Otherwise someone ran scancel or the script ended
      before the step.
    examples:
      - 'slurmstepd: error: *** STEP 88213.0 ON cn41 CANCELLED AT 2025-03-02T04:10:11 ***'

  - id: slurm.step-failed
    role: consequence
    kind: application
    specificity: low
    match: 'CANCELLED AT \S+ DUE TO TASK FAILURE|\*\*\* (?:STEP|JOB) \S+ ON \S+ FAILED \(non-zero exit code|srun: (?:error: )?First task exited \d+s ago'
    title: A step was stopped because a task ended
    advice: Look at the last output of the first task that exited.
    examples:
      - 'slurmstepd: error: *** STEP 88213.0 ON cn41 CANCELLED AT 2025-03-02T04:10:11 DUE TO TASK FAILURE ***'

  - id: slurm.step-stopped
    role: consequence
    kind: cancelled
    specificity: low
    survived: warning
    match: 'srun: (?:error: )?(?:Job step aborted|Terminating (?:job step|StepId)|Force Terminated|forcing job termination|Timed out waiting for job step to complete)|srun: launch/slurm: _step_signal: Terminating|Job allocation \d+ has been revoked|srun: Cancelled pending job step'
    unless: 'salloc: '
    title: srun stopped the step
    advice: This is clean-up. Look for a task that failed before it, or ask sacct how the job ended.
    examples:
      - 'srun: Cancelled pending job step with signal 15'
      - 'srun: Job step aborted: Waiting up to 32 seconds for job step to finish.'
      - 'srun: Terminating StepId=88213.0'

  - id: slurm.interrupted
    role: cause
    kind: cancelled
    match: 'srun: sending Ctrl-C to'
    title: srun was interrupted
    advice: Someone pressed Ctrl-C or sent SIGINT to srun. Run the job again.
    examples:
      - 'srun: sending Ctrl-C to StepId=88213.0'

  - id: slurm.node-failure
    role: cause
    kind: node-failure
    specificity: high
    match: 'error: Node failure on (?P<host>[\w.-]+)'
    title: Node {host} failed
    advice: Resubmit without that node and tell the administrators. sinfo -R gives the reason.
    examples:
      - 'srun: error: Node failure on cn44'

  - id: slurm.cancelled-node-failure
    role: cause
    kind: node-failure
    specificity: high
    match: 'CANCELLED AT \S+ DUE TO NODE FAILURE'
    title: A node of the job failed
    advice: >-
      The node in this line is the job's first, not necessarily the broken one. The controller's log names that;
      resubmit without it.
    examples:
      - 'slurmstepd: error: *** JOB 88213 ON cn41 CANCELLED AT 2025-03-02T04:10:11 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***'

  - id: slurm.stepd-lost
    role: consequence
    kind: node-failure
    match: 'aborting, io error with slurmstepd on node|Aborting, (?:io error and missing step|step missing and io error|can not test connection)'
    title: srun lost contact with a node
    advice: Check whether the node rebooted or slurmstepd was killed there.
    examples:
      - 'srun: error: step_launch_notify_io_failure: aborting, io error with slurmstepd on node 3'

  - id: slurm.oom-kill
    role: cause
    kind: host-memory
    specificity: high
    match: 'Detected \d+ oom[-_]kill events?'
    title: The job's memory limit was reached and a process was killed
    advice: Ask for more with --mem or --mem-per-cpu, or put fewer ranks on a node. Files in /dev/shm count too.
    examples:
      - 'slurmstepd: error: Detected 2 oom-kill event(s) in StepId=88213.0. Some of your processes may have been killed by the cgroup out-of-memory handler.'
      - 'slurmstepd: error: Detected 1 oom_kill event in StepId=88213.batch. Some of the step tasks have been OOM Killed.'

  - id: slurm.task-out-of-memory
    role: cause
    kind: host-memory
    specificity: high
    match: 'error: (?P<host>[\w.-]+): tasks? [\d,-]+: Out Of Memory'
    title: A task on {host} ran out of memory
    advice: Ask for more with --mem or --mem-per-cpu, or put fewer ranks on a node.
    examples:
      - 'srun: error: cn41: task 7: Out Of Memory'

  - id: slurm.memory-limit
    role: cause
    kind: host-memory
    specificity: high
    match: '(?:Job|Step|StepId=) ?[\w.+]+ exceeded (?:virtual )?memory limit|error: Exceeded job memory limit\s*$'
    title: Slurm killed the job for using too much memory
    advice: Compare MaxRSS in sacct with the request, and raise --mem.
    examples:
      - 'slurmstepd: error: Job 88213 exceeded memory limit (8421004 > 8388608), being killed'

  - id: slurm.memory-limit-touched
    role: warning
    kind: host-memory
    explains: [host-memory, crash, application]
    match: 'Exceeded (?:step|job) memory limit at some point|hit memory(?:\+swap)? limit at least once during execution'
    title: The job reached its memory limit
    advice: File cache alone can do this. If a process was killed or the job was slow, raise --mem.
    examples:
      - 'slurmstepd: error: Exceeded step memory limit at some point.'

  - id: slurm.task-signalled
    role: consequence
    kind: crash
    specificity: high
    match: 'error: (?P<host>[\w.-]+): tasks? [\d,-]+: (?P<signal>Segmentation fault|Bus error|Illegal instruction|Floating point exception|Trace/breakpoint trap|CPU time limit exceeded|File size limit exceeded)'
    title: 'A task on {host} died: {signal}'
    advice: >-
      Rerun with core dumps or a debug build. An illegal instruction means that the program was built for another CPU.
    examples:
      - 'srun: error: cn41: tasks 0-3,7: Segmentation fault (core dumped)'

  - id: slurm.task-killed
    role: consequence
    kind: crash
    match: 'error: (?P<host>[\w.-]+): tasks? [\d,-]+: (?P<signal>Killed|Aborted)'
    title: 'A task on {host} ended: {signal}'
    advice: >-
      If another task failed first, this is clean-up. Otherwise Killed points at the OOM killer, and Aborted at the
      task's last message.
    examples:
      - 'srun: error: cn41: task 2: Killed'

  - id: slurm.task-terminated
    role: consequence
    kind: cancelled
    specificity: low
    match: 'error: [\w.-]+: tasks? [\d,-]+: (?:Terminated|Interrupt|Hangup|Broken pipe|Quit|Alarm clock|User defined signal|Unknown signal|Real-time signal)'
    title: A task was stopped by a signal
    advice: Look for a task that failed first, or for a cancellation or time limit.
    examples:
      - 'srun: error: cn41: tasks 1-7: Terminated'

  - id: slurm.task-exited
    role: consequence
    kind: application
    match: 'error: (?P<host>[\w.-]+): tasks? [\d,-]+: Exited with exit code (?P<exit>\d+)'
    title: A task on {host} exited with status {exit}
    advice: Look at what that task printed last. srun --label shows which task printed each line.
    examples:
      - 'srun: error: cn41: task 0: Exited with exit code 1'

  - id: slurm.exec-failed
    role: cause
    kind: environment
    match: 'error: execve\(\): |error: Could not open (?:stdout|stderr|stdin) file'
    title: Slurm could not run the program or open its files
    advice: Check that the path exists on the compute nodes, its permissions, and a script's first line.
    examples:
      - 'slurmstepd: error: execve(): ./solver: No such file or directory'

  - id: slurm.step-refused
    role: cause
    kind: launcher
    match: 'error: Unable to create (?:job )?step|error: Unable to confirm allocation for job|error: Slurm job \d+ has expired|error: Only allocated \d+ nodes asked for|srun: fatal: |srun: (?:unrecognized|invalid) option|srun: error: (?:Invalid (?:numeric value|--\S+ spec|generic resource|node list)|Allocation failure of)|srun: error: (?:Failed to validate job spec|invalid number of (?:tasks|nodes|cpus)|You asked for \d+ tasks but hostlist|--\S+ and --\S+ are mutually exclusive|Hostlist is empty)'
    unless: 'Error configuring interconnect'
    title: srun could not create the step
    advice: >-
      Compare the step's tasks, CPUs, memory and GPUs with the allocation, and look for inherited SLURM variables that
      conflict.
    examples:
      - 'srun: error: Unable to create step for job 88213: More processors requested than permitted'

  - id: slurm.submission-refused
    role: cause
    kind: launcher
    match: 'error: Batch job submission failed|error: Unable to allocate resources|error: Job submit/allocate failed'
    title: Slurm refused the request
    advice: Check the account, partition and limits. If the controller did not answer, try again later.
    examples:
      - 'sbatch: error: Batch job submission failed: Requested node configuration is not available'

  - id: slurm.launch-failed
    role: cause
    kind: launcher
    match: 'error: Task launch for \S+ failed on node|error: Application launch failed|error: timeout waiting for task launch|error: task \d+ launch failed'
    title: Tasks could not be started on a node
    advice: Check slurmd, its clock and its munge key on that node, and resubmit without it.
    examples:
      - 'srun: error: Task launch for StepId=88213.0 failed on node cn44: Communication connection failure'

  - id: slurm.binding-failed
    role: cause
    kind: launcher
    match: 'CPU binding outside of job step allocation|Unable to satisfy cpu bind request'
    title: The CPU binding does not fit the allocation
    advice: Unset inherited SLURM_CPU_BIND variables, or pass --cpu-bind=none.
    examples:
      - 'srun: error: CPU binding outside of job step allocation, allocated CPUs are: 0x00F0.'

  - id: slurm.mpi-plugin
    role: cause
    kind: launcher
    match: 'error: (?:Couldn''t find the specified plugin name for mpi/|[Cc]annot (?:find|create) mpi (?:plugin|context)|[Ii]nvalid MPI type|Unable to configure MPI plugin)|mpi/pmix\w*: ERROR: .*(?:can ?not load PMIx library|pmixp_\w+_init\(\) failed)'
    title: Slurm lacks the requested MPI plugin
    advice: Choose one that srun --mpi=list shows, or start with mpirun.
    examples:
      - 'srun: error: Couldn''t find the specified plugin name for mpi/pmix_v4 looking at all files'

  - id: slurm.wire-up-failed
    role: consequence
    kind: launcher
    match: 'mpi/pmix\w*: ERROR: |error: +mpi/pmi2: '
    unless: '_errhandler|Error handler invoked|can ?not load PMIx library|pmixp_\w+_init\(\) failed'
    title: Slurm's PMI exchange failed
    advice: >-
      Look for a rank that died or a node that was slow to start. If there is none, check PMIx versions and the network
      between the nodes.
    examples:
      - 'slurmstepd: error:  mpi/pmix_v3: pmixp_coll_ring_reset_if_to: cn41 [0]: mpi/pmix: ERROR: collective timeout seq=0'

  - id: slurm.pmix-peer-gone
    role: consequence
    kind: application
    specificity: low
    survived: warning
    match: 'pmix\w*.*Error handler invoked: status = -?\d+'
    title: A rank left without ending PMIx
    advice: This follows a rank's death or a missing MPI_Finalize. Look at that rank's last output.
    examples:
      - 'slurmstepd: error:  mpi/pmix_v4: _errhandler: cn41 [0]: pmixp_client_v2.c:211: Error handler invoked: status = -61, source = [slurm.pmix.88213.0:3]'

  - id: slurm.pmix-timeout
    role: consequence
    kind: launcher
    match: 'pmixp_coll_\w+.*collective timeout|pmixp_\w+\.c:\d+:? .*(?:send failed|Cannot send message|Cannot establish direct connection)'
    unless: 'mpi/pmix\w*: ERROR: '
    title: The nodes did not finish PMIx's start-up exchange
    advice: Look for a slow or unreachable node. PMIX_TIMEOUT gives slow starts more time.
    examples:
      - 'slurmstepd: error:  mpi/pmix_v4: pmixp_coll_ring_reset_if_to: cn41 [0]: pmixp_coll_ring.c:741: 0x14c2: collective timeout seq=0'

  - id: slurm.prolog-failed
    role: cause
    kind: launcher
    match: 'error: (?:TaskProlog failed|--task-prolog failed|srun prolog failed|Failed to invoke (?:spank plugin stack|task plugins))|error: Something is wrong with the boot of the nodes|error: Nodes \S+ are still not ready|slurm task_prolog can not be executed'
    title: The node could not be prepared for the job
    advice: Look for a plugin's message just above, and pass the job id and node to the administrators.
    examples:
      - 'slurmstepd: error: TaskProlog failed status=1'

  - id: slurm.spank-failed
    role: consequence
    kind: launcher
    match: 'error: spank: required plugin \S+ .*failed'
    title: A required Slurm plugin failed
    advice: The plugin's own message comes just before this one.
    examples:
      - 'slurmstepd: error: spank: required plugin spank_pyxis.so: task_init() failed with rc=-1'

  - id: slurm.unkillable
    role: consequence
    kind: node-failure
    match: 'STEPD TERMINATED ON (?P<host>\S+) AT \S+ DUE TO JOB NOT'
    title: Processes on {host} could not be killed
    advice: They are usually stuck in a file system or GPU driver. Have the node checked.
    examples:
      - 'slurmstepd: error: *** STEP 88213.0 STEPD TERMINATED ON cn41 AT 2025-03-02T04:12:11 DUE TO JOB NOT ENDING WITH SIGNALS ***'

  - id: slurm.controller-unreachable
    role: cause
    kind: launcher
    specificity: low
    survived: noise
    match: 'error: .*(?:Socket timed out on send/recv operation|Unable to contact slurm controller|Munge (?:de|en)code failed)'
    title: Slurm's daemons did not answer
    advice: Check that every step ran. If it recurs, tell the administrators the time.
    examples:
      - 'srun: error: slurm_receive_msgs: [[cn44]:6818] failed: Socket timed out on send/recv operation'

  - id: slurm.wrong-folder
    role: warning
    kind: environment
    explains: [environment]
    bearing: failure
    match: 'couldn''t chdir to .*going to /tmp instead'
    title: The working folder is missing on the node, so the job ran in /tmp
    advice: Submit from a file system that the compute nodes mount, or set --chdir.
    examples:
      - 'slurmstepd: error: couldn''t chdir to `/home/ana/run'': No such file or directory: going to /tmp instead'

  - id: slurm.fewer-nodes
    role: warning
    kind: launcher
    bearing: failure
    match: 'can''t run \d+ processes on \d+ nodes, setting nnodes to'
    title: The step uses fewer nodes than were allocated
    advice: Give srun matching -N and -n if all nodes were meant to work.
    examples:
      - 'srun: Warning: can''t run 1 processes on 4 nodes, setting nnodes to 1'

  - id: slurm.state-timeout
    role: consequence
    kind: time-limit
    specificity: high
    match: '(?:^\W*(?:(?:Job ?|Final )?[Ss]tate|Job [Ss]tatus)|^Job \d+ (?:has )?state)\s*[:=] ?TIMEOUT|^JobState=\w+ Reason=TimeLimit '
    title: Slurm's summary says that the time limit ran out
    advice: Ask for more time, or restart from a checkpoint.
    examples:
      - 'State: TIMEOUT (exit code 0)'
      - 'Job Status: TIMEOUT'
      - '   JobState=COMPLETING Reason=TimeLimit Dependency=(null)'

  - id: slurm.state-out-of-memory
    role: cause
    kind: host-memory
    specificity: high
    match: '(?:^\W*(?:(?:Job ?|Final )?[Ss]tate|Job [Ss]tatus)|^Job \d+ (?:has )?state)\s*[:=] ?OUT_OF_ME|^Status: OUT_OF_MEMORY$'
    title: Slurm's summary says that memory ran out
    advice: Raise --mem. The reported peak is sampled and can miss the spike.
    examples:
      - 'State: OUT_OF_MEMORY (exit code 0)'

  - id: slurm.state-node-fail
    role: cause
    kind: node-failure
    specificity: high
    match: '(?:^\W*(?:(?:Job ?|Final )?[Ss]tate|Job [Ss]tatus)|^Job \d+ (?:has )?state)\s*[:=] ?NODE_FAIL'
    title: Slurm's summary says that a node failed
    advice: Resubmit, and tell the administrators the job id.
    examples:
      - 'State: NODE_FAIL (exit code 0)'
      - 'Final state: NODE_FAIL'

  - id: slurm.state-cancelled
    role: consequence
    kind: cancelled
    match: '(?:^\W*(?:(?:Job ?|Final )?[Ss]tate|Job [Ss]tatus)|^Job \d+ (?:has )?state)\s*[:=] ?(?:CANCELLED|PREEMPTED)'
    title: Slurm's summary says that the job was cancelled
    advice: sacct -o state%30 shows who cancelled it.
    examples:
      - 'State: CANCELLED (exit code 0)'
      - '   JobState=CANCELLED Reason=None Dependency=(null)'

  - id: slurm.state-failed
    role: consequence
    kind: application
    specificity: low
    match: '^State: FAILED \(exit code (?P<exit>\d+)\)|^State {8,}: FAILED$|^JobState=(?:FAILED |\w+ Reason=NonZeroExitCode )'
    title: Slurm's summary says that the job failed
    advice: Look at the last output before the summary.
    examples:
      - 'State: FAILED (exit code 2)'
      - '   JobState=FAILED Reason=NonZeroExitCode Dependency=(null)'
      - 'State               : FAILED'

  - id: slurm.state-step-failed
    role: warning
    kind: application
    specificity: low
    match: '^DerivedExitCode=[1-9]'
    title: Slurm's summary says that a step failed
    advice: The script went on without what that step should have done. Look at the step's own output.
    examples:
      - '   DerivedExitCode=1:0'

  - id: slurm.state-completed
    role: note
    match: '^State: COMPLETED \(exit code (?P<status>\d+)\)|^State {8,}: COMPLETED(?P<status2>)$'
    title: Slurm's summary says that the job completed
    examples:
      - 'State: COMPLETED (exit code 0)'
      - 'State               : COMPLETED'

  - id: slurm.waiting
    role: noise
    match: 'step creation (?:temporarily|still) disabled, retrying|srun: (?:Step created for|job \d+ (?:queued and waiting for|has been allocated) resources)|Slurm temporarily unable to accept job, sleeping and retrying'
    title: Slurm waited for resources
    examples:
      - 'srun: Job 88213 step creation temporarily disabled, retrying (Requested nodes are busy)'

  - id: slurm.housekeeping
    role: noise
    match: 'error: .*(?:_is_a_lwp|_slurm_cgroup_destroy|unable to (?:remove|delete) .*(?:cgroup|cg\b)|problem with oom_pipe|Unable to unlink domain socket)|error: (?:Unable to create TMPDIR|Setting TMPDIR to /tmp|TMPDIR \[.*\] is not)|Can''t propagate RLIMIT_\w+ of|error: ioctl\(TIOCGWINSZ\)|Not using a pseudo-terminal, disregarding --pty|error: .*(?:acct_gather_\w+|_get_joules_task|slurm_get_node_energy|Cannot write to /sys/fs/cgroup|task/cgroup: unable to add task.* to memory cg)|eio_handle_mainloop: Abandoning IO|error: Unable to move pid \d+ to init root cgroup|error: \w+: write pid \d+ to /sys/fs/cgroup|error: Unable to (?:destroy container|set \S+ environment variable)|error: _prlimit\(|error: .*Failed to get (?:usage\(|Compute running procs|Graphics running procs)|Ignoring --(?:gpus-per-socket|core-spec|x11|tres-per-task) |xcpuinfo_hwloc_topo_load: failed|error: .*(?:/sys/fs/cgroup|cgroup\.procs|root cgroup|/proc/\d+/(?:cgroup|stat|smaps|io\b))|error: task_p_post_term: rmdir\(/dev/cpuset'
    unless: 'unable to (?:create|instan)'
    title: Slurm complained about its own housekeeping
    examples:
      - "slurmstepd: error: error unlocking cgroup '/sys/fs/cgroup/system.slice' : Bad file descriptor"
      - 'slurmstepd: error: _is_a_lwp: open() /proc/4410/status failed: No such file or directory'
      - 'slurmstepd: error: Unable to create TMPDIR [/local/ana]: Permission denied'
      - 'slurmstepd: error: slurm_get_node_energy: Zero Bytes were transmitted or received'

  - id: slurm.cgroup-setup
    role: noise
    match: 'error: .*(?:unable to (?:create|instanciate|instantiate|build) .*cgroup|unable to add task\[pid=\d+\] to \w+ cg)'
    title: Slurm could not set up a control group, and ran the job without it
    examples: ["slurmstepd: error: common_cgroup_instantiate: unable to create cgroup '/sys/fs/cgroup/memory/slurm' : No space left on device"]

  - id: slurm.gpu-binding
    role: warning
    kind: launcher
    match: 'Bind request \S+ does not specify any devices within the allocation|Not enough (?:shared )?(?:gres|gpus) to bind \d+ per task'
    title: Slurm could not give each task the GPUs that it asked for
    advice: >-
      Tasks may share one GPU while others idle. Check --gpu-bind against --gpus-per-task and the tasks on each node.
    examples:
      - 'slurmstepd: error: Not enough gres to bind 2 per task'

  - id: slurm.layout-ignored
    role: warning
    kind: launcher
    match: 'can''t honor --ntasks-per-node set to \d+|NUMA node \d+ does not exist; cannot bind local task|error: Failed to set task affinity|error: task_g_set_affinity'
    title: Slurm did not place the tasks as asked
    advice: Timings may suffer. Make the task counts and the binding options agree with the allocation.
    examples:
      - 'srun: warning: can''t honor --ntasks-per-node set to 8 which doesn''t match the requested tasks 12 with the maximum number of requested nodes 2'

  - id: slurm.interconnect
    role: cause
    kind: fabric
    match: 'error: Unable to attach to interconnect|error: .*Error configuring interconnect'
    title: Slurm could not set up the network for the step
    advice: Too many steps may share the node's adapters. Run fewer at once, or tell the operators.
    examples:
      - 'srun: error: Unable to create step for job 41: Error configuring interconnect'

  - id: slurm.accounted-timeout
    role: consequence
    kind: time-limit
    match: '^\d[\d_]*[ |].*TIMEOUT[ |]+\d+:\d+(?:[ |]|$)'
    specificity: high
    survived: warning
    title: sacct lists a job that ran out of time
    advice: Ask for more time, or resume from a checkpoint.
    examples:
      - '4102   relax   cpu   chem   64   TIMEOUT   0:0'

  - id: slurm.accounted-memory
    role: cause
    kind: host-memory
    match: '^\d[\w.+]*[ |].*OUT_OF_ME(?:\+|MORY)[ |]'
    survived: warning
    title: sacct lists a step that ran out of memory
    advice: Raise --mem, or spread the job over more nodes.
    examples:
      - '4102.0   relax   chem   64 OUT_OF_ME+    0:125'

  - id: slurm.option-ignored
    role: warning
    kind: environment
    match: 'SPANK plugin "\S+" option "\S+" not found'
    explains: [environment]
    title: A node lacks the plugin for one of srun's options
    advice: The step ran without it, perhaps outside its container. Tell the operators which node it was.
    examples:
      - 'slurmstepd: error: Warning: SPANK plugin "pyxis" option "container-mounts" not found'

  - id: slurm.query-failed
    role: noise
    match: '\b(?:sacct|sstat|squeue|seff|sinfo|sreport): error: '
    title: A command that only asks Slurm for information failed
    examples:
      - "sacct: error: Problem talking to the database: No route to host"

  - id: slurm.accounted-cancelled
    role: consequence
    kind: cancelled
    survived: warning
    match: '^\d[\w.+]*[ |].*CANCELLED by \d|^\d[\d_]*(?:\.batch)?[ |].*CANCELLED\+?[ |]+\d+:\d+(?:[ |]|$)'
    title: Slurm's accounting shows that the job or a step was cancelled
    advice: >-
      The number is the id of the user who cancelled it.
    examples:
      - "77.0   solve   00:00:44  CANCELLED by 1000"
      - "77.batch   batch   00:00:44  CANCELLED   0:15"

  - id: slurm.accounted-completed
    role: note
    match: '^\d[\d_]*\.batch[ |].*COMPLETED[ |]+(?P<status>0):0(?:[ |]|$)'
    title: Slurm's accounting says that the script completed
    examples:
      - '4102.batch   batch   chem   64   COMPLETED   0:0'
