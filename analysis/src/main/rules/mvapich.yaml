# MVAPICH and mpirun_rsh. What it shares with MPICH is in the mpich pack.
version: 1
reference: https://mvapich.cse.ohio-state.edu/userguide/
rules:
  - id: mvapich.signal
    role: consequence
    kind: crash
    specificity: high
    match: 'Caught error: [A-Z][\w ]+ \(signal (?P<signal>\d+)\)'
    title: A rank died of signal {signal}
    advice: Set MV2_DEBUG_SHOW_BACKTRACE=1 and rerun with a debug build.
    examples:
      - '[cn41:mpi_rank_3][error_sighandler] Caught error: Segmentation fault (signal 11)'

  - id: mvapich.rank-signalled
    role: consequence
    kind: crash
    match: 'MPI process \(rank: (?P<rank>\d+), pid: \d+\) terminated with signal (?P<signal>\d+)'
    title: Rank {rank} died of signal {signal}
    advice: For signal 9, look for the OOM killer in the node's kernel log. For a fault, rerun with a debug build.
    examples:
      - '[cn41:mpispawn_0][child_handler] MPI process (rank: 3, pid: 5120) terminated with signal 9 -> abort job'

  - id: mvapich.rank-exited
    role: consequence
    kind: application
    match: 'MPI process \(rank: (?P<rank>\d+), pid: \d+\) exited with status (?P<exit>\d+)'
    title: Rank {rank} exited with status {exit}
    advice: Look at what that rank printed last.
    examples:
      - '[cn41:mpispawn_0][child_handler] MPI process (rank: 3, pid: 5120) exited with status 1'

  - id: mvapich.clean-up
    role: consequence
    kind: application
    specificity: low
    match: 'MPI process died\?|mpispawn_\d+ from node \S+ aborted'
    title: mpirun_rsh lost a rank
    advice: This is clean-up. Look for the rank that ended first.
    examples:
      - '[cn41:mpispawn_0][readline] Unexpected End-Of-File on file descriptor 6. MPI process died?'

  - id: mvapich.spawn-failed
    role: cause
    kind: launcher
    match: 'Error in init phase, aborting!'
    title: mpirun_rsh could not start on every node
    advice: Check ssh without a password to each host, and that the program's path exists there.
    examples:
      - '[cn41:mpirun_rsh][child_handler] Error in init phase, aborting! (1/4 mpispawn connections)'

  - id: mvapich.completion-error
    role: cause
    kind: fabric
    match: '\] Got completion with error \d+, vendor code|Got FATAL event \d+|\[handle_cqe\] .*wc\.status=\d+'
    title: An InfiniBand transfer failed
    advice: Status 12 means that the peer stopped answering. Check that node, then the links to it.
    examples:
      - '[cn41:mpi_rank_3][handle_cqe] ibv_channel_manager.c:587: [] Got completion with error 12, vendor code=0x81, dest rank=17'

  - id: mvapich.adapter-failed
    role: cause
    kind: fabric
    match: 'rdma_\w+\(\d+\)\.*: +(?:cannot create cq|Failed to open HCA|No IB device found|Failed to create qp)|Cannot register vbuf region|No active HCAs found on the system'
    title: MVAPICH could not set up the adapter
    advice: Check ibstat and that ulimit -l is unlimited inside the job.
    examples:
      - 'rdma_iba_hca_init(1100).......: cannot create cq'

  - id: mvapich.oversubscribed
    role: warning
    kind: slowdown
    match: 'You are running \d+ MPI processes on a processor that supports up to|Process to core binding is enabled and OMP_NUM_THREADS is set to (?:[2-9]|\d\d)'
    title: Ranks or threads may share cores
    advice: Set MV2_THREADS_PER_PROCESS to the thread count, or MV2_ENABLE_AFFINITY=0.
    examples:
      - 'WARNING: You are running 64 MPI processes on a processor that supports up to 32 cores.'

  - id: mvapich.no-registration-cache
    role: noise
    match: 'Error in initializing MVAPICH2? ptmalloc library'
    title: MVAPICH runs without its registration cache
    examples:
      - 'WARNING: Error in initializing MVAPICH2 ptmalloc library.Continuing without InfiniBand registration cache support.'

  - id: mvapich.affinity
    role: cause
    kind: launcher
    match: 'Core id -?\d+ does not exist on this architecture|Error parsing CPU mapping string'
    title: MVAPICH could not bind its ranks
    advice: The scheduler has bound them already. Set MV2_ENABLE_AFFINITY=0.
    examples:
      - 'Error parsing CPU mapping string'

  - id: mvapich.routine
    role: noise
    match: 'Invalid my_local_id: -1, Disabling hwloc topology broadcast|\[rdma_param_handle_heterogeneity\]'
    title: MVAPICH's routine remarks
    examples:
      - '[n6:mpi_rank_0][smpi_load_hwloc_topology] WARNING! Invalid my_local_id: -1, Disabling hwloc topology broadcast'

  - id: mvapich.far-adapter
    role: warning
    kind: slowdown
    match: 'The GPU and IB selected are not on the same socket'
    title: A rank's GPU and network adapter are on different sockets
    advice: Pair them with MV2_IBA_HCA and CUDA_VISIBLE_DEVICES before you compare timings.
    examples:
      - 'Warning *** The GPU and IB selected are not on the same socket.'

  - id: mvapich.threads-share-core
    role: warning
    kind: slowdown
    match: 'please re-run your application after setting MV2_ENABLE_AFFINITY=0'
    title: MVAPICH bound each rank's threads to one core
    advice: Set MV2_ENABLE_AFFINITY=0, or MV2_THREADS_PER_PROCESS.
    examples:
      - 'To avoid this, please re-run your application after setting MV2_ENABLE_AFFINITY=0'
