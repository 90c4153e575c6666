# What any MPI program may show, whichever library it uses.
version: 1
reference: https://docs.open-mpi.org/en/main/launching-apps/troubleshooting.html
rules:
  - id: mpi.lone-copies
    role: warning
    kind: launcher
    repeats: 2
    match: '(?i)(?:^|[ (])1 (?:mpi )?(?:ranks?|process(?:es|ors?)?|tasks?|procs)\b|\b(?:rank|process|task) 0 (?:out )?of 1\b|(?:number of (?:mpi )?(?:ranks|process(?:es|ors)|tasks)|nprocs|world.size) *[:=] *1\b'
    unless: '(?i)\b(?:per|each|more|every|node|step|iter|epoch|rank 1|killed|failed|exited|completed|submitted)\b|\d (?:of|/) ?\d\d|\bon \d+ '
    title: Several copies each ran as the only rank
    advice: >-
      The launcher does not belong to the MPI library that the program was built with, so nothing ran in parallel and
      the copies may have overwritten each other's files. Use that library's mpirun, or the right srun --mpi option.
    examples: ["solver running with 1 MPI ranks\nsolver running with 1 MPI ranks", "Hello from rank 0 of 1\nHello from rank 0 of 1"]
    counterexamples: ["solver running with 1 MPI ranks", "using 1 process per GPU\nusing 1 process per GPU"]

  - id: mpi.one-node
    role: note
    match: '(?i)\b(?:running|ranks|processes|tasks) on (?:1|one|a single) (?:unique compute )?(?:node|host)s?\b|(?-i:SBATCH +-N ?1\b|srun +-N ?1\b)|--nodes[= ]1(?: |$)|SLURM_(?:JOB_NUM_NODES|NNODES) ?[=:] ?1$|\bsingle-node (?:run|job|test)'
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
