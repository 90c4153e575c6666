version: 1
reference: https://mooseframework.inl.gov/
rules:
  - id: moose.step-cut
    role: note
    match: 'Solve failed,? (?:cutting timestep|with dt: .*Retrying with reduced dt)'
    title: The step is tried again with a smaller time step
    examples:
      - 'Solve failed, cutting timestep.'

  - id: moose.not-converged
    role: cause
    kind: numerical
    match: 'Solve Did NOT Converge!|Aborting as solve did not converge'
    survived: warning
    unless-seen: [moose.step-cut]
    title: A nonlinear solve did not converge
    advice: Look at the residuals of each variable, and at the scaling and the preconditioner.
    examples:
      - ' Solve Did NOT Converge!'

  - id: moose.smallest-step
    role: cause
    kind: numerical
    match: 'Solve failed and timestep already at (?:or below )?dtmin'
    title: The solve failed at the smallest time step
    advice: A smaller step will not help. Check the boundary conditions, the scaling and the Jacobian.
    examples:
      - 'Solve failed and timestep already at or below dtmin, cannot continue!'
