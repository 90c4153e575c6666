version: 1
reference: https://www.quantum-espresso.org/Doc/pw_user_guide/
rules:
  - id: espresso.error
    role: cause
    kind: application
    match: 'Error in routine +(?P<routine>\S+) *\('
    specificity: low
    title: Quantum ESPRESSO stopped in {routine}
    advice: The next line gives the reason, as does the file CRASH.
    examples:
      - '     Error in routine read_namelists (1):'

  - id: espresso.breakdown
    role: cause
    kind: numerical
    match: 'problems computing cholesky|S matrix not positive definite|too many bands are not converged|charge is wrong|eigenvectors failed to converge|dE0s is positive which should never happen|dexx is negative|\[Q, R\] = qr\(X, 0\) failed'
    title: The electronic solver broke down
    advice: Check for overlapping atoms and bad pseudopotentials, and try diagonalization = 'cg'.
    examples:
      - '     problems computing cholesky'

  - id: espresso.file-missing
    role: cause
    kind: environment
    match: 'file \S+ not found|[Ee]rror opening file|cannot open file|xml data file \S* ?not found'
    after: espresso.error
    title: An input file was not found
    advice: Check pseudo_dir, outdir and prefix.
    examples:
      - "     Error in routine readpp (1):\n     file ./pseudo/Si.upf not found"

  - id: espresso.io
    role: cause
    kind: storage
    match: 'Error in routine +davcio|error while writing (?:from|to) file'
    title: A scratch file could not be read or written
    advice: Check the space in outdir, and that no other run uses the same prefix.
    examples:
      - '     Error in routine davcio (10):'

  - id: espresso.not-converged
    role: cause
    kind: numerical
    match: 'convergence NOT achieved after +\d+ iterations: stopping|No convergence has been achieved'
    title: The SCF cycle did not converge
    advice: JOB DONE is printed all the same. Lower mixing_beta, use smearing or raise electron_maxstep.
    examples:
      - '     convergence NOT achieved after 100 iterations: stopping'

  - id: espresso.steps-up
    role: warning
    kind: numerical
    match: 'The maximum number of steps has been reached|bfgs failed after +\d+ scf cycles|history already reset at previous step: (?:stopping|exiting)'
    unless-seen: [espresso.dynamics]
    title: The relaxation stopped before it converged
    advice: Continue from the last geometry, with a tighter conv_thr if forces are noisy.
    examples:
      - '     The maximum number of steps has been reached.'

  - id: espresso.time-up
    role: warning
    kind: time-limit
    match: 'Maximum CPU time exceeded|Program stopped by user request'
    title: The run stopped at max_seconds
    advice: It is incomplete. Continue with restart_mode = 'restart'.
    examples:
      - '     Maximum CPU time exceeded'

  - id: espresso.routine
    role: noise
    match: 'c_bands: +\d+ eigenvalues not converged|estimated scf accuracy +< +\d|(?:Energy|Gradient|Cell gradient) error += +\d|^Cannot read (?:rho|wfcs) : file not found|^end of file reached, closing tag not found'
    title: Routine messages of the SCF cycle
    examples:
      - 'Cannot read rho : file not found'
      - '     c_bands:  1 eigenvalues not converged'

  - id: espresso.finished
    role: finish
    match: 'JOB DONE\.|^EPW +: .* WALL$|^END JOB XSpectra'
    title: The Quantum ESPRESSO program finished
    examples:
      - '   JOB DONE.'

  - id: espresso.message
    role: noise
    lines: 1
    match: '^Message from routine \w+ ?:'
    title: A routine of Quantum ESPRESSO remarked on something, and went on
    examples:
      - '     Message from routine setup:'

  - id: espresso.started
    role: note
    until: [espresso.finished]
    match: '^Program \S+ v\.[5-9]\S* .*starts on '
    title: Quantum ESPRESSO began
    examples:
      - 'Program PWSCF v.7.2 starts on  3Mar2025 at  9:10: 2'

  - id: espresso.dynamics
    role: note
    match: '^End of molecular dynamics calculation'
    title: A dynamics run did all its steps
    examples:
      - '     End of molecular dynamics calculation'
