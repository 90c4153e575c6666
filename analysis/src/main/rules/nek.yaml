# Nek5000 and NekRS.
version: 1
reference: https://github.com/Nek5000/Nek5000
rules:
  - id: nek.unstable
    role: cause
    kind: numerical
    match: '^CFL, Ctarg!|Emergency exit: +\d+ +time =|Vanishing Jacobian near|Unreasonable (?:cfl|res0?Norm)'
    title: The flow solver blew up or its mesh is inverted
    advice: Lower the time step, and check the mesh and the outflow boundaries.
    examples:
      - 'CFL, Ctarg!   24.1   0.5'

  - id: nek.not-converged
    role: warning
    kind: numerical
    match: 'Error Hmholtz |\*\*ERROR\*\*: Failed (?:to converge in UZAWA|in (?:HMHOLTZ|hmh_))|Helmh3 \w+ unconverged'
    explains: [numerical]
    title: A Helmholtz or pressure solve did not converge
    advice: Loosen the tolerance or lower the time step.
    examples:
      - '120  Error Hmholtz VELX  200  1.2E-03  4.0E+00  1.0E-08'

  - id: nek.gave-up
    role: consequence
    kind: application
    match: 'an error occured: dying'
    title: Nek5000 stopped on an error
    advice: Read the lines before this one.
    examples:
      - 'an error occured: dying ...'

  - id: nek.finished
    role: finish
    match: 'run successful: dying'
    title: Nek5000 finished
    examples:
      - 'run successful: dying ...'
