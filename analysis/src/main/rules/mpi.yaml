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
