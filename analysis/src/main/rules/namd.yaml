version: 1
reference: https://www.ks.uiuc.edu/Research/namd/
rules:
  - id: namd.unstable
    role: cause
    kind: numerical
    match: 'ERROR: (?:Atoms moving too fast|Constraint failure in RATTLE|Atom \d+ velocity is|Periodic cell has become too small|Bad global \w+ count)'
    title: The simulation became unstable
    advice: Minimise longer and check the cell size. If the cell shrank, restart from the last checkpoint.
    examples:
      - 'ERROR: Constraint failure in RATTLE algorithm for atom 812!'

  - id: namd.charm-abort
    role: consequence
    kind: application
    match: 'Processor \d+ Exiting: Called CmiAbort|Charm\+\+ fatal error'
    specificity: low
    title: Charm++ ended the run
    advice: The "Reason" line says why.
    examples:
      - '------------- Processor 3 Exiting: Called CmiAbort ------------'

  - id: namd.finished
    role: finish
    match: '^WallClock: [\d.]+ +CPUTime: [\d.]+'
    title: NAMD finished
    examples:
      - 'WallClock: 812.402  CPUTime: 809.113  Memory: 1204.5 MB'

  - id: namd.shared-core
    role: warning
    kind: slowdown
    match: 'Multiple PEs assigned to same core|Charm\+\+> Warning: the number of SMP threads \(\d+\) is greater than the number of physical cores'
    title: Several Charm++ threads share one core
    advice: Give each process enough cores, and set +pemap and +commap to match.
    examples:
      - 'WARNING: Multiple PEs assigned to same core, recommend adjusting processor affinity'

  - id: namd.fatal
    role: cause
    kind: application
    match: '^FATAL ERROR: (?:DIDN''T FIND vdW PARAMETER|CAN''T FIND \w+ PARAMETERS|UNABLE TO FIND \w+ PARAMETERS|ERROR\(S\) IN THE CONFIGURATION FILE|Number of pdb and psf atoms are not the same)'
    specificity: low
    title: NAMD rejected its input
    advice: Check the parameter files and that the structure and the coordinates belong together.
    examples:
      - 'FATAL ERROR: DIDN''T FIND vdW PARAMETER FOR ATOM TYPE CT3'

  - id: namd.routine
    role: noise
    match: 'Randomization of (?:stack pointer|virtual memory \(ASLR\)) is turned on|Info: .*(?:ERROR TOLERANCE|TABLE IMPRECISION|TABLE ERROR)|Info: (?:ABSOLUTE|RELATIVE) IMPRECISION'
    title: NAMD's routine remarks
    examples:
      - 'Info: ERROR TOLERANCE : 1e-08'

  - id: namd.started
    role: note
    until: [namd.finished]
    match: '^Info: NAMD \S+ for \S+$'
    title: NAMD began
    examples:
      - 'Info: NAMD 2.14 for Linux-x86_64-multicore'
