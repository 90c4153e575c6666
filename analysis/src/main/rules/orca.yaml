version: 1
reference: https://www.faccts.de/docs/orca/6.0/manual/
rules:
  - id: orca.error-termination
    role: consequence
    kind: application
    match: 'ORCA finished by error termination in|\.\.\.\. aborting the run'
    title: ORCA stopped on an error
    advice: The lines above give the reason. For parallel runs, call orca by its full path and without mpirun.
    examples:
      - 'ORCA finished by error termination in SCF'

  - id: orca.not-converged
    role: cause
    kind: numerical
    match: 'SCF NOT CONVERGED AFTER +\d+ CYCLES|This wavefunction IS NOT (?:FULLY )?CONVERGED|The optimization did not converge but reached the maximum'
    survived: warning
    title: The SCF or the optimisation did not converge
    advice: Check the geometry, charge and multiplicity, then try SlowConv or more iterations.
    examples:
      - '               *        SCF NOT CONVERGED AFTER 125 CYCLES         *'

  - id: orca.memory
    role: cause
    kind: host-memory
    match: 'Please increase MaxCore'
    survived: warning
    title: ORCA has too little memory per core
    advice: Raise %maxcore, keeping it near three quarters of the memory per core.
    examples:
      - 'Please increase MaxCore to more than 4120.5 MB'

  - id: orca.finished
    role: finish
    match: 'ORCA TERMINATED NORMALLY'
    title: ORCA finished
    examples:
      - '                             ****ORCA TERMINATED NORMALLY****'

  - id: orca.started
    role: note
    until: [orca.finished]
    match: '^\* O   R   C   A \*$'
    title: ORCA began
    examples:
      - '* O   R   C   A *'
