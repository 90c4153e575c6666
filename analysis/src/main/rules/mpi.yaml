# What any MPI program may show, whichever library it uses.
version: 1
reference: https://docs.open-mpi.org/en/main/launching-apps/troubleshooting.html
rules:
  - id: mpi.lone-copies
    role: warning
    kind: launcher
    repeats: 2
    unless-seen: [mpi.several-ranks]
    match: '(?i)(?:^|[ (])1 (?:mpi )?(?:ranks?|process(?:es|ors?)?|tasks?|procs)\b|\b(?:rank|proc|process|processor|task) 0 (?:out )?of 1\b|(?:number of (?:mpi )?(?:ranks|process(?:es|ors)|tasks)|nprocs|world.size) *[:=] *1\b'
    unless: '(?i)\b(?:per|each|more|every|node|step|iter|epoch|rank 1|killed|failed|exited|completed|submitted)\b|\d (?:of|/) ?\d\d|\bon \d+ |\(1 processes; |^srun: |by 1 MPI processor grid|mesh_device| Object: |^using 1 processors?\.?$'
    title: Several copies each ran as the only rank
    advice: >-
      The launcher does not belong to the MPI library that the program was built with, so nothing ran in parallel and
      the copies may have overwritten each other's files. Use that library's mpirun, or the right srun --mpi option.
    examples: ["solver running with 1 MPI ranks\nsolver running with 1 MPI ranks", "Hello from rank 0 of 1\nHello from rank 0 of 1", "Hello from proc 0 of 1\nHello from proc 0 of 1"]
    counterexamples: ["srun: launching StepId=7.0 on host n1, 1 tasks: 0\nsrun: launching StepId=7.0 on host n2, 1 tasks: 1", "solver running with 1 MPI ranks", "using 1 process per GPU\nusing 1 process per GPU", "Using 1 processor\nUsing 1 processor", "Vec Object: 1 MPI process\nVec Object: 1 MPI process"]

  - id: mpi.one-node
    role: note
    match: '(?i)\b(?:running|ranks|processes|tasks) on (?:1|one|a single) (?:unique compute )?(?:node|host)s?\b|(?-i:SBATCH +-N ?1\b|srun +-N ?1\b)|--nodes[= ]1(?: |$)|SLURM_(?:JOB_NUM_NODES|NNODES) ?[=:] ?1$|\bsingle-node (?:run|job|test)|running on +1 processors?\b|processes distributed on +1 nodes'
    title: The job runs on one node, where the network is not used
    examples:
      - 'Running on 1 node with total 40 cores, 80 logical cores'
      - '#SBATCH --nodes=1'
    counterexamples:
      - 'Running on 16 nodes with total 640 cores'

  - id: mpi.io-failed
    role: cause
    kind: storage
    match: 'mca_fbtl_posix_\w+: ?(?:error|failed)|mca_sharedfp_\w+: Error |ADIOI_\w+\(\d+\)\.*: +(?:Other I/O error|Not enough space|Quota exceeded)|\bMPI_ERR_(?:IO|NO_SPACE|QUOTA): \w|mca_fs_\w+_file_open: .*(?:failed|[Ee]rror)'
    survived: warning
    title: MPI-IO could not read or write a file
    advice: Check that every node sees the path and that there is space. Treat files from this run as incomplete.
    examples:
      - '[n4:1316] [86]mca_sharedfp_lockedfile_file_open: Error during file open'
      - 'mca_fbtl_posix_pwritev: error in writev:Bad address'

  - id: mpi.other-launcher
    role: warning
    kind: launcher
    match: 'RuntimeWarning: suspicious MPI execution environment'
    explains: [application, launcher, crash]
    title: The launcher belongs to another MPI library
    advice: Each process ran as the only rank. Use the mpiexec of the library that mpi4py was built with.
    reference: https://mpi4py.readthedocs.io/
    examples:
      - '<frozen importlib._bootstrap>:241: RuntimeWarning: suspicious MPI execution environment'

  - id: mpi.thread-level
    role: warning
    kind: environment
    match: '(?i)\bMPI\b.{0,40}does not (?:provide|support) .{0,40}(?:thread level|thread support|MPI_THREAD_)|(?:provided|level of) (?:MPI )?thread (?:support|level).{0,40}(?:is less than|lower than|insufficient)'
    unless: 'coll_|UCP worker|OSC pt2pt'
    explains: [crash, hang]
    title: The MPI library gives less thread support than was asked for
    advice: Threads that call MPI may race or have been turned off. Use a build with MPI_THREAD_MULTIPLE.
    examples:
      - 'WARNING: the MPI library does not provide the required thread level'

  - id: mpi.benchmark-wrong-data
    role: cause
    kind: numerical
    match: 'DATA VALIDATION ERROR: '
    title: The benchmark received wrong data
    advice: Suspect the library's collectives or the network. Run again with offloaded collectives off.
    reference: https://mvapich.cse.ohio-state.edu/benchmarks/
    examples:
      - 'DATA VALIDATION ERROR: osu_allreduce exited with status 1 on message size 8.'

  - id: mpi.benchmark-cut-short
    role: warning
    kind: slowdown
    match: 'time-out\.; Time limit \(secs_per_sample|out-of-mem\.; needed X= '
    title: The benchmark skipped some message sizes
    advice: Those rows are missing. Raise -time or -mem, and find out why the smaller sizes took so long.
    reference: https://github.com/intel/mpi-benchmarks
    examples:
      - '2048 time-out.; Time limit (secs_per_sample * msg_sizes_list_len) is over'

  - id: mpi.benchmark-finished
    role: finish
    match: '^# All processes entering MPI_Finalize'
    title: The Intel MPI Benchmarks got to their end
    reference: https://github.com/intel/mpi-benchmarks
    examples:
      - '# All processes entering MPI_Finalize'

  - id: mpi.several-ranks
    role: note
    repeats: 2
    match: '(?i)(?:^|[ (])(?:[2-9]|[1-9]\d+) (?:mpi )?(?:ranks?|process(?:es|ors?)?|tasks?|procs)\b|\b(?:rank|proc|process|processor|task) 0 (?:out )?of (?:[2-9]|[1-9]\d+)\b|(?:number of (?:mpi )?(?:ranks|process(?:es|ors)|tasks)|nprocs|world.size) *[:=] *(?:[2-9]|[1-9]\d+)\b'
    title: A run had several ranks, as in a scaling study that begins with one
    examples: ["world size: 4\nworld size: 16"]
    counterexamples: ["world size: 1\nworld size: 1"]
