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
