version: 1
reference: https://github.com/su2code/SU2
rules:
  - id: su2.error
    role: cause
    kind: application
    match: '^Error in "(?:static |virtual )?[\w:]+[ :(].*":|-+ Error Exit -+'
    specificity: low
    title: SU2 stopped on an error
    advice: The box below the function's name gives the reason.
    examples:
      - 'Error in "void CConfig::SetConfig_Parsing(char*)": '

  - id: su2.diverged
    role: cause
    kind: numerical
    match: 'SU2 has diverged|FGMRES orthogonalization failed, linear solver diverged'
    title: SU2 diverged
    advice: Lower CFL_NUMBER, start with a first-order scheme, and check the mesh.
    examples:
      - 'SU2 has diverged (NaN detected).'

  - id: su2.not-converged
    role: warning
    kind: numerical
    match: 'Maximum number of iterations reached \(\w+ ?= ?\d+\) before convergence'
    title: SU2 ran out of iterations before it converged
    advice: Look at the residuals, and restart from the last solution with more iterations.
    examples:
      - 'Maximum number of iterations reached (ITER = 250) before convergence.'

  - id: su2.finished
    role: finish
    match: '-+ Exit Success \(SU2_\w+\)'
    title: SU2 finished
    examples:
      - '------------------------- Exit Success (SU2_CFD) ------------------------'

  - id: su2.non-physical
    role: warning
    kind: numerical
    explains: [application]
    match: '(?:contains|there are) [1-9]\d* non-physical (?:points|states)'
    title: The solution has points with a negative density or pressure
    advice: If their number grows, the run is diverging. Lower the CFL number or start from a first-order solution.
    examples: ['Warning: there are 12 non-physical points in the solution.']
