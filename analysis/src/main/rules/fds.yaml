# The Fire Dynamics Simulator, which exits with 0 after most errors.
version: 1
reference: https://github.com/firemodels/fds
rules:
  - id: fds.unstable
    role: cause
    kind: numerical
    match: '(?:ERROR(?:\(\d+\))?|STOP): Numerical Instability'
    title: FDS became numerically unstable
    advice: >-
      Open the last Plot3D file to see where the velocity ran away, and check the mesh boundaries and vents there.
    examples:
      - 'ERROR: Numerical Instability - FDS stopped (CHID: hall)'

  - id: fds.input
    role: cause
    kind: application
    match: 'FDS was improperly set-up|^ERROR(?:\(\d+\))?: .*\(CHID: [^)]*\)'
    unless: 'Numerical Instability'
    title: FDS rejected its input
    advice: The first ERROR line names the namelist concerned.
    examples:
      - 'ERROR: FDS was improperly set-up - FDS stopped (CHID: hall)'

  - id: fds.clipped
    role: warning
    kind: numerical
    match: 'WARNING: M(?:in|ax)imum density, .* clipped in Mesh'
    explains: [numerical]
    title: FDS clipped the density
    advice: Mass is not conserved where this happens. Check the mesh that the line names.
    examples:
      - 'WARNING: Minimum density,    0.105 kg/m3, clipped in Mesh 2'

  - id: fds.stopped
    role: warning
    kind: cancelled
    match: 'STOP: FDS stopped by user'
    title: FDS was stopped by its stop file
    advice: The run did not reach T_END. Remove the .stop file and restart.
    examples:
      - 'STOP: FDS stopped by user (CHID: hall)'

  - id: fds.finished
    role: finish
    match: 'STOP: FDS completed successfully|STOP: FDS was stopped by KILL control function and completed successfully'
    title: FDS finished
    examples:
      - 'STOP: FDS completed successfully (CHID: hall)'
