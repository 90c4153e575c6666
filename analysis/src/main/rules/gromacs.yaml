version: 1
reference: https://manual.gromacs.org/current/user-guide/run-time-errors.html
rules:
  - id: gromacs.fatal
    role: cause
    kind: application
    match: '^(?:Fatal error|File input/output error|Error in user input|Inconsistency in user input|Software inconsistency error|Range checking error|Internal error \(bug\)|Feature not implemented):$|^Can not open file:$'
    specificity: low
    title: The program stopped on an error
    advice: The next lines give the reason.
    examples:
      - 'Fatal error:'

  - id: gromacs.constraints
    role: warning
    kind: numerical
    match: 'LINCS WARNING|[Ww]ater molecules? .*can ?not be settled|Pressure scaling more than 1%|Listed nonbonded interaction between particles|^Maximum force += +(?:inf|\d\.\d+e\+(?:0[5-9]|[1-9]\d)) on atom|Shake did not converge in'
    explains: [numerical, crash, application]
    title: The system is close to blowing up
    advice: Minimise and equilibrate further, check the topology, or lower the time step.
    examples:
      - 'Step 410, time 0.82 (ps)  LINCS WARNING'

  - id: gromacs.blown-up
    role: cause
    kind: numerical
    match: 'Too many LINCS warnings|particles communicated to PME rank \d+ are more than|(?:atom|charge group|update group) moved too far between two domain decomposition|The total potential energy is -?(?:nan|inf|[\d.e+]+, which is extremely)|force on at least one atom is not finite|bonded interactions could not be calculated'
    title: The system blew up
    advice: Look for overlapping atoms and bad parameters, minimise again, and lower the time step.
    examples:
      - 'Too many LINCS warnings (1000)'

  - id: gromacs.decomposition
    role: cause
    kind: application
    match: 'There is no domain decomposition for \d+ (?:ranks|nodes)|number of ranks you selected \(\d+\) contains a large prime|Too many warnings \(\d+\)'
    title: GROMACS refused the set-up
    advice: For the decomposition, use fewer ranks with more threads each. For warnings, fix what grompp lists.
    examples:
      - 'There is no domain decomposition for 96 ranks that is compatible with the given box and a minimum cell size of 1.4 nm'

  - id: gromacs.missing
    role: cause
    kind: environment
    match: 'File ''.*'' does not exist or is not accessible|reading tpx file \(.*\) version \d+ with version|Cannot run short-ranged nonbonded interactions on a GPU because'
    title: GROMACS lacks a file, a GPU or a matching version
    advice: Check the paths and the GPU request, and run grompp and mdrun of the same version.
    examples:
      - '    File ''md.tpr'' does not exist or is not accessible.'

  - id: gromacs.write-failed
    role: cause
    kind: storage
    match: 'maybe you are out of disk space|Cannot (?:fsync|rename checkpoint file)'
    title: GROMACS could not write its output
    advice: Free space or quota, then continue from the last checkpoint.
    examples:
      - 'Cannot write trajectory frame; maybe you are out of disk space?'

  - id: gromacs.signalled
    role: cause
    kind: cancelled
    match: 'Received the (?:TERM|INT|second INT/TERM|remote INT/TERM) signal, stopping'
    survived: warning
    title: mdrun was stopped by a signal
    advice: The run is incomplete. Continue from the checkpoint with -cpi.
    examples:
      - 'Received the TERM signal, stopping within 100 steps'

  - id: gromacs.hours-up
    role: warning
    kind: time-limit
    match: 'Run time exceeded [\d.]+ hours, will terminate the run'
    title: mdrun stopped at its -maxh limit
    advice: The output is sound but incomplete. Continue with -cpi.
    examples:
      - 'Step 812400: Run time exceeded 23.760 hours, will terminate the run within 100 steps'

  - id: gromacs.slow
    role: warning
    kind: slowdown
    match: 'WARNING: Oversubscribing the (?:available|recommended)|Using slow plain C|oversubscribing the available \d+ logical CPU|Oversubscribing (?:the CPU|available/permitted CPUs)|This will cause considerable performance loss|NOTE: (?:[3-9]\d)\.\d % (?:of the available CPU time was lost due to load imbalance|performance was lost because the PME)|Compiled SIMD(?::| is) None, but'
    title: mdrun does not use the hardware well
    advice: Match ranks and threads to the cores, and check the GPU and SIMD lines in its log.
    examples:
      - 'WARNING: Oversubscribing the available 32 logical CPU cores with 128 threads.'
      - 'NOTE: 58.2 % of the available CPU time was lost due to load imbalance'
    counterexamples:
      - 'NOTE: 6.2 % of the available CPU time was lost due to load imbalance'

  - id: gromacs.quote
    role: noise   # The tools that only prepare a run print it too, so it shows no job's end.
    match: 'GROMACS reminds you: |^gcq#\d+: '
    title: GROMACS's closing quotation
    examples:
      - 'GROMACS reminds you: "Every error is a lesson" (Anonymous)'

  - id: gromacs.finished
    role: finish
    match: 'Finished mdrun on (?:rank|node) 0|^Performance: +[\d.]+ +[\d.]+'
    title: mdrun finished
    examples:
      - 'Performance:       84.512        0.284'

  - id: gromacs.minimum-not-reached
    role: warning
    kind: numerical
    match: 'Energy minimization has stopped, but the forces have not converged|Energy minimization reached the maximum number of steps before'
    unless-seen: [gromacs.machine-precision]
    explains: [numerical]
    title: The minimisation stopped short of its tolerance
    advice: Look at the largest force and the atom that it acts on before you go on.
    examples:
      - 'Energy minimization reached the maximum number of steps before the forces'

  - id: gromacs.machine-precision
    role: note
    match: 'converged to machine precision in \d+ steps'
    title: The minimisation went as far as the precision allows
    examples:
      - 'Steepest Descents converged to machine precision in 211 steps,'

  - id: gromacs.other-processor
    role: warning
    kind: environment
    match: 'Compiled SIMD likely not supported by hardware|Compiled SIMD newer than supported; program might crash'
    explains: [crash]
    title: GROMACS was built for a newer processor
    advice: Use the build for this kind of node.
    examples:
      - 'Compiled SIMD likely not supported by hardware; program might crash.'

  - id: gromacs.routine
    role: noise
    match: 'NOTE: Thread affinity was not set|Non-default thread affinity set|Affinity setting .*failed|^Can not increase nstlist because |^Brand: +Unknown CPU brand|^Build CPU \w+: +Unknown, detect failed|^GROMACS cannot run tasks on a GPU|^Domain decomposition is only supported with constraints when update groups|^Update task can ?not run on the GPU, because|^Simulation ended prematurely, no performance report will be written|\(GPU detection failed: no CUDA-capable device is detected\)'
    title: GROMACS's routine remarks
    examples:
      - 'Running on 1 node with total 8 cores, 8 processing units (GPU detection failed: no CUDA-capable device is detected)'
      - 'NOTE: Affinity setting for 4/8 threads failed.'

  - id: gromacs.no-gpu-found
    role: warning
    kind: slowdown
    bearing: failure
    explains: [time-limit, slowdown]
    match: 'NOTE: (?:Error occurred during GPU detection|Detection of GPUs failed)'
    title: A GROMACS that was built for GPUs found none, and uses the CPU
    advice: This is usual on a node without a GPU. Otherwise check the driver, and give mdrun -nb gpu so that it stops instead.
    examples:
      - 'NOTE: Error occurred during GPU detection:'

  - id: gromacs.no-gpu-reason
    role: noise
    after: gromacs.no-gpu-found
    match: '^(?:(?:CUDA driver (?:version is insufficient|is a stub)|system has unsupported display driver|forward compatibility was attempted).*|Can not use GPU acceleration, will fall back to CPU kernels\.)'
    title: GROMACS says why it found no GPU
    examples:
      - |
        NOTE: Error occurred during GPU detection:
              CUDA driver version is insufficient for CUDA runtime version

  - id: gromacs.no-update-groups
    role: noise
    match: '^Update groups can not be used for this system'
    title: GROMACS does without update groups
    examples:
      - 'Update groups can not be used for this system because an incompatible virtual site type is used'

  - id: gromacs.started
    role: note
    until: [gromacs.finished, gromacs.minimised, gromacs.quote]
    match: '^starting mdrun ''|:-\) +GROMACS - (?:gmx )?mdrun'
    title: A GROMACS run began
    examples:
      - 'starting mdrun ''Peptide in water'''

  - id: gromacs.minimised
    role: note
    match: '^(?:Steepest Descents|Polak-Ribiere Conjugate Gradients|Low-Memory BFGS Minimizer) (?:converged|did not converge)'
    title: A minimisation ended
    examples:
      - 'Steepest Descents converged to Fmax < 1000 in 512 steps'
