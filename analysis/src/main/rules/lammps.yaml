version: 1
reference: https://docs.lammps.org/Errors.html
rules:
  - id: lammps.error
    role: cause
    kind: application
    match: '^ERROR(?: on proc \d+)?: .*\((?:\S*/)?\w+\.(?:cpp|h):\d+\)'
    specificity: low
    title: LAMMPS stopped on an error
    advice: The "Last command" line shows the input line concerned.
    examples:
      - 'ERROR: Illegal fix nvt command (src/fix_nh.cpp:97)'

  - id: lammps.unstable
    role: cause
    kind: numerical
    match: 'ERROR(?: on proc \d+)?: (?:Lost atoms|(?:Bond|Angle|Dihedral|Improper|Shake) atoms? .*missing|Out of range atoms|Non-numeric (?:atom coords|pressure|box dimensions|positions)|Particle on or inside fix wall|Shake determinant = 0)'
    title: The simulation became unstable
    advice: Minimise first, look for overlapping atoms, and lower the time step.
    examples:
      - 'ERROR: Lost atoms: original 32000 current 31874 (src/thermo.cpp:488)'

  - id: lammps.missing
    role: cause
    kind: environment
    match: 'ERROR(?: on proc \d+)?: (?:Cannot open (?:\w+ ){0,3}(?:file|script)|Unrecognized \w+ style .* is part of the|Package \w+ command without \S+ package)'
    unless: '[a-z] ERROR:'
    title: LAMMPS lacks a file or a package
    advice: Check the path, and the packages that lmp -h lists.
    examples:
      - 'ERROR on proc 0: Cannot open input script in.melt: No such file or directory (src/lammps.cpp:542)'
    counterexamples:
      - 'Open ERROR: Cannot open the file as an archive'

  - id: lammps.memory
    role: cause
    kind: host-memory
    match: 'Failed to (?:re)?allocate \d+ bytes for array'
    title: LAMMPS ran out of memory
    advice: Use more nodes, and check that the box or the cut-off has not grown absurdly.
    examples:
      - 'ERROR on proc 3: Failed to reallocate 8589934592 bytes for array atom:x (src/memory.cpp:102)'

  - id: lammps.atoms-lost
    role: warning
    kind: numerical
    match: 'WARNING: (?:Lost atoms|(?:Bond|Angle|Dihedral) atoms? .*missing|FENE bond too long|Shake determinant < 0|Fix qeq\S* CG convergence failed)|Dangerous builds = [1-9]'
    explains: [numerical]
    title: Atoms or interactions were missed
    advice: Rebuild neighbour lists more often or lower the time step, unless atoms are meant to leave.
    examples:
      - 'Dangerous builds = 14'

  - id: lammps.clean
    role: noise
    match: 'Dangerous builds (?:= 0|not checked)|OMP_NUM_THREADS environment is not set\. Defaulting to 1'
    title: LAMMPS's routine remarks
    examples:
      - 'Dangerous builds = 0'

  - id: lammps.finished
    role: finish
    match: '^Total wall time: \d+:\d\d:\d\d'
    title: LAMMPS finished
    examples:
      - 'Total wall time: 0:13:32'

  - id: lammps.starved
    role: warning
    kind: slowdown
    match: '^(?:[1-9]|[1-3]\d)\.\d% CPU use with \d+ MPI tasks'
    unless: 'with 1 MPI tasks x (?:no|1) OpenMP'
    after: lammps.long-loop
    title: LAMMPS had the processor for a small part of the time
    advice: Ranks shared cores or waited for the disk. Check the binding, and how often output is written.
    examples:
      - "Loop time of 90.1 on 16 procs for 100 steps with 4000 atoms\n6.2% CPU use with 16 MPI tasks x 1 OpenMP threads"
    counterexamples:
      - '99.1% CPU use with 16 MPI tasks x 1 OpenMP threads'

  - id: lammps.timing-table
    role: noise
    match: '^(?:Pair|Bond|Kspace|Neigh|Comm|Output|Modify|Sync) +\|(?: *[\d.e+-]+ *\|){3} *-?nan *\|'
    title: The variance of a time that all ranks share
    examples:
      - 'Comm    | 0.25     | 0.25     | 0.25     |  -nan |  3.10'

  - id: lammps.run-finished
    role: finish
    match: '^Dangerous builds (?:= 0$|not checked)'
    title: LAMMPS completed a run
    examples:
      - 'Dangerous builds = 0'

  - id: lammps.loop-ended
    role: note
    match: '^Loop time of \S+ on \d+ procs'
    title: A LAMMPS run ended
    examples:
      - 'Loop time of 12.5 on 4 procs for 1000 steps with 4000 atoms'

  - id: lammps.started
    role: note
    until: [lammps.loop-ended, lammps.finished]
    match: '^Per MPI rank memory allocation \(min'
    title: A LAMMPS run began
    examples:
      - 'Per MPI rank memory allocation (min/avg/max) = 3.1 | 3.1 | 3.1 Mbytes'

  - id: lammps.banner
    role: note
    until: [lammps.finished, lammps.log-switched]
    match: '^LAMMPS \(\d+ \w{3} 20(?:1[7-9]|[2-9]\d)\b'
    title: A release of LAMMPS began that always prints its total time
    examples:
      - 'LAMMPS (2 Aug 2023 - Update 1)'
    counterexamples:
      - 'LAMMPS (1 Feb 2014)'

  - id: lammps.log-switched
    role: note
    match: '^log\s+\S+(?:\s+append)?\s*(?:#|$)'
    title: LAMMPS goes on in another log
    examples:
      - 'log anneal.log append'

  - id: lammps.long-loop
    role: note
    match: '^Loop time of [1-9]\d*(?:\.\d+)? on \d+ procs'
    title: A LAMMPS run took a second or more
    examples:
      - 'Loop time of 12.5 on 4 procs for 1000 steps with 4000 atoms'
