version: 1
reference: https://manual.cp2k.org/
rules:
  - id: cp2k.abort
    role: cause
    kind: application
    match: '\* \[ABORT\]'
    specificity: low
    title: CP2K stopped on an error
    advice: The text in the box gives the reason.
    examples:
      - ' * [ABORT]                                                                     *'

  - id: cp2k.scf-abort
    role: cause
    kind: numerical
    match: 'SCF run NOT converged'
    after: cp2k.abort
    title: The SCF cycle did not converge
    advice: Check the geometry, and try an outer SCF loop, another preconditioner or smearing.
    examples:
      - " * [ABORT]            *\n *  \\___/     SCF run NOT converged. To continue the calculation regardless,   *"

  - id: cp2k.not-converged
    role: warning
    kind: numerical
    match: 'SCF run NOT converged|outer SCF loop FAILED to converge|MAXIMUM NUMBER OF OPTIMIZATION STEPS REACHED'
    unless: 'To continue the calculation'
    explains: [application, numerical]
    title: A CP2K cycle did not converge
    advice: Energies and forces of that step are not reliable. Raise the iteration limit or improve the first guess.
    examples:
      - ' *** WARNING in qs_scf.F:598 :: SCF run NOT converged ***'

  - id: cp2k.breakdown
    role: cause
    kind: numerical
    match: 'Cholesky decompos(?:e|ition) failed|KS energy is an abnormal value|GEOMETRY wrong or EMAX_SPLINE too small'
    title: The calculation broke down
    advice: Look for atoms that overlap, also across the cell boundary, and tighten EPS_DEFAULT.
    examples:
      - ' *  \___/     Cholesky decompose failed: the matrix is not positive definite or   *'

  - id: cp2k.time-up
    role: warning
    kind: time-limit
    match: 'exceeded requested execution time'
    title: The run stopped at its WALLTIME
    advice: It is incomplete. Continue from the restart file.
    examples:
      - ' *** MD run terminated - exceeded requested execution time: 86000.000 seconds.'

  - id: cp2k.finished
    role: finish
    match: 'PROGRAM ENDED AT'
    title: CP2K finished
    examples:
      - '  **** **** ******  **  PROGRAM ENDED AT                 2026-03-10 09:12:44.120'

  - id: cp2k.warning
    role: note
    lines: 4
    match: '^\*\*\* WARNING in \S+:\d+ :: '
    title: CP2K warns, in a box of several lines
    examples:
      - ' *** WARNING in qs_initial_guess.F:280 :: User requested to restart the ***'

  - id: cp2k.started
    role: note
    until: [cp2k.finished]
    match: 'PROGRAM STARTED AT +\d{4}-'
    title: CP2K began
    examples:
      - '**** **** ******  **  PROGRAM STARTED AT               2025-03-03 09:10:02.100'
