version: 1
reference: https://www.openfoam.com/documentation/overview
rules:
  - id: openfoam.fatal
    role: cause
    kind: application
    match: 'FOAM FATAL (?:IO )?ERROR'
    specificity: low
    title: OpenFOAM stopped on an error
    advice: The next lines give the reason and the dictionary or function concerned.
    examples:
      - '[2] --> FOAM FATAL IO ERROR: (openfoam-2312)'

  - id: openfoam.exiting
    role: consequence
    kind: application
    match: 'FOAM (?:parallel run )?(?:exiting|aborting)'
    specificity: low
    title: OpenFOAM ended the run
    advice: The reason is in the FOAM FATAL message above.
    examples:
      - 'FOAM parallel run exiting'

  - id: openfoam.dictionary
    role: cause
    kind: application
    match: '[Kk]eyword \S+ is undefined in dictionary|Entry ''.*'' not found in dictionary|^Unknown \w+(?: \w+)* type |Cannot find patchField entry for|is not equal to the (?:given value|expected length)|[Ii]ncompatible dimensions for operation|Different dimensions for|wrong token type'
    after: openfoam.fatal
    title: The case's set-up is incomplete or inconsistent
    advice: Correct the entry in the file named below. Names differ between OpenFOAM versions.
    examples:
      - "--> FOAM FATAL IO ERROR:\nkeyword pFinal is undefined in dictionary \"system/fvSolution/solvers\""

  - id: openfoam.file-missing
    role: cause
    kind: environment
    match: '[Cc]annot (?:find|open) (?:file|case directory)'
    after: openfoam.fatal
    title: A file of the case is missing
    advice: Run the meshing and decomposePar steps first, from the case's folder.
    examples:
      - "[0] --> FOAM FATAL ERROR:\n[0] cannot find file \"/scratch/ana/pipe/processor0/0/p\""

  - id: openfoam.decomposition
    role: cause
    kind: application
    match: 'number of processor directories = \d+ is not equal|specifies \d+ processors but job was started with|attempt to run parallel on 1 processor'
    title: The decomposition does not match the number of ranks
    advice: Start as many ranks as numberOfSubdomains, with the MPI that OpenFOAM was built with.
    examples:
      - '[0] "system/decomposeParDict" specifies 8 processors but job was started with 4 processors.'

  - id: openfoam.thermo
    role: cause
    kind: numerical
    match: 'Maximum number of iterations exceeded(?:: \d+|$| when starting)|Negative initial temperature T0'
    survived: warning
    title: The temperature left its valid range
    advice: The solution diverged. Check boundary conditions and mesh quality, and lower the time step or relaxation.
    examples:
      - '[3] Negative initial temperature T0: -41.7'

  - id: openfoam.floating-trap
    role: cause
    kind: numerical
    match: 'Foam::sigFpe::sigHandler'
    title: The solver hit a floating-point exception
    advice: 'The solution most likely diverged: look at the Courant number and residuals before it, and run checkMesh.'
    examples:
      - '[1] #1  Foam::sigFpe::sigHandler(int) at ??:?'

  - id: openfoam.fault
    role: cause
    kind: crash
    match: 'Foam::sigSegv::sigHandler'
    title: The solver faulted
    advice: The frames below name the model or boundary condition. Rebuild your own libraries for this version.
    examples:
      - '[1] #1  Foam::sigSegv::sigHandler(int) at ??:?'

  - id: openfoam.courant
    role: warning
    kind: numerical
    match: 'Courant Number mean: \S+ max: (?:\d{4,}|[\d.]+e\+\d+)'
    explains: [numerical, crash]
    title: The Courant number is in the thousands
    advice: The solution is diverging. Lower the time step and check the mesh.
    examples:
      - 'Courant Number mean: 41.2 max: 8.1e+06'

  - id: openfoam.mesh
    role: warning
    kind: numerical
    match: 'Failed \d+ mesh checks'
    explains: [numerical, crash]
    title: The mesh failed some checks
    advice: Read the starred lines above. Negative volumes and high skewness make solvers diverge.
    examples:
      - 'Failed 2 mesh checks.'

  - id: openfoam.banner
    role: noise
    match: '(?:sigFpe ?: Enabling floating point exception trapping|trapFpe: Floating point exception trapping|SetNaN ?: Initiali[sz]ing allocated memory|setNaN ?: Initiali[sz])|time step continuity errors : sum local = [\d.]+(?:e-\d+)?,'
    title: OpenFOAM's banner and routine residuals
    examples:
      - 'trapFpe: Floating point exception trapping enabled (FOAM_SIGFPE).'

  - id: openfoam.time-step
    role: note
    match: '^ExecutionTime = [\d.]+ s'
    title: A solver completed a time step
    examples:
      - 'ExecutionTime = 812.4 s  ClockTime = 815 s'

  - id: openfoam.finished
    role: finish
    match: '^End$'
    after: openfoam.time-step
    title: The OpenFOAM solver finished
    examples:
      - "ExecutionTime = 812.4 s  ClockTime = 815 s\n\nEnd"

  - id: openfoam.blown-up
    role: warning
    kind: numerical
    match: 'time step continuity errors : sum local = [\d.]+e\+\d+|^bounding \w+, min: \S+ max: [\d.]+e\+(?:1[5-9]|[2-9]\d|\d{3})'
    explains: [numerical, crash]
    title: The solution has blown up
    advice: Go back to the last sane time. Check the mesh and the boundary conditions, and relax or shorten the step.
    examples:
      - 'time step continuity errors : sum local = 4.3e+25, global = -2.2e+17, cumulative = -2.8e+17'
    counterexamples:
      - 'bounding k, min: -1.2e-06 max: 4.4 average: 0.2'

  - id: openfoam.function-skipped
    role: warning
    kind: environment
    match: '--> (?:while )?loading function object ''|Unknown function(?:Object)? type \w+'
    specificity: low
    title: A function object did not load
    advice: OpenFOAM ran without it, so its output or its coupling is missing. Check its type and libs entries.
    examples:
      - '--> loading function object ''forces'''

  - id: openfoam.out-of-table
    role: warning
    kind: numerical
    match: 'attempt to use janafThermo<\w+> out of temperature range|solution singularity'
    explains: [numerical, crash]
    title: The solution left the range that its models cover
    advice: Look where the temperature or the matrix went wrong, and check the boundary conditions there.
    examples:
      - 'attempt to use janafThermo<EquationOfState> out of temperature range 200 -> 5000;  T = 12.1'

  - id: openfoam.iteration-cap
    role: warning
    kind: numerical
    explains: [crash]
    match: 'Final residual = (?:0\.0?[1-9]|[1-9])[\d.]*(?:e\+\d+)?, No Iterations 100[01]$'
    title: A linear solver stopped at its iteration limit, far from converged
    advice: The step's solution is not trustworthy. Check the mesh and the boundary conditions, then the solver's settings.
    examples: ['GAMG:  Solving for p_rgh, Initial residual = 0.9, Final residual = 0.04, No Iterations 1000']
    counterexamples: ['PCG:  Solving for p, Initial residual = 0.9, Final residual = 2.1e-07, No Iterations 1000']

  - id: openfoam.parallel-finished
    role: finish
    match: '^Finalising parallel run$'
    title: The parallel OpenFOAM run shut down in order
    examples:
      - 'Finalising parallel run'

  - id: openfoam.warning
    role: note
    lines: 4
    match: '^--> FOAM (?:IO)?Warning ?:'
    title: OpenFOAM warns, in several lines
    examples:
      - '--> FOAM Warning :'

  - id: openfoam.mesh-repair
    role: noise
    match: '^Detected \d+ error faces in mesh\. Restoring neighbours'
    title: snappyHexMesh took back a step, as it often does
    examples:
      - 'Detected 12 error faces in mesh. Restoring neighbours of faces in error.'

  - id: openfoam.none-of-a-kind
    role: noise
    match: '^No (?:FA|FV|point|lagrangian|Lagrangian|finite-area) fields$|^No (?:MRF models|finite volume options) present$'
    title: The case has no fields or models of one kind
    examples:
      - 'No lagrangian fields'

  - id: openfoam.ended
    role: note
    match: '^End\.?$'
    title: An OpenFOAM program ended
    examples:
      - 'End'

  - id: openfoam.started
    role: note
    until: [openfoam.ended, openfoam.parallel-finished]
    match: '^Starting time loop$'
    title: An OpenFOAM solver began
    examples:
      - 'Starting time loop'
