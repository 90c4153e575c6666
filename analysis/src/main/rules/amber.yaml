version: 1
reference: https://ambermd.org/Manuals.php
rules:
  - id: amber.unstable
    role: cause
    kind: numerical
    match: 'Coordinate resetting (?:\(SHAKE\) )?can ?not be accomplished|Periodic box dimensions have changed too much'
    title: The simulation became unstable
    advice: Minimise and equilibrate further. If only the box changed, restart from the last restart file.
    examples:
      - '     Coordinate resetting (SHAKE) cannot be accomplished,'

  - id: amber.velocity
    role: warning
    kind: numerical
    match: 'vlimit exceeded for step'
    explains: [numerical, crash, gpu]
    title: Velocities were capped
    advice: Look for close contacts, and lower the time step.
    examples:
      - 'vlimit exceeded for step    410; vmax =    41.7'

  - id: amber.file-missing
    role: cause
    kind: environment
    match: 'Unit +\d+ Error on OPEN: '
    title: Amber could not open a file
    advice: Check the path. Existing output needs -O.
    examples:
      - '  Unit    8 Error on OPEN: sys.prmtop'

  - id: amber.abnormal
    role: consequence
    kind: application
    match: 'PMEMD Terminated Abnormally|SANDER BOMB in subroutine'
    title: Amber stopped on an error
    advice: The end of mdout gives the reason.
    examples:
      - 'STOP PMEMD Terminated Abnormally!'

  - id: amber.finished
    role: finish
    match: '^\|? *(?:Master )?Total wall time: +\d+ +seconds +[\d.]+ hours'
    title: Amber finished
    examples:
      - '|  Total wall time:         812    seconds     0.23 hours'

  - id: amber.started
    role: note
    until: [amber.finished, amber.timed]
    match: '^Amber \d+ +(?:SANDER|PMEMD) '
    title: An Amber run began
    examples:
      - '          Amber 22 PMEMD                              2022'

  - id: amber.timed
    role: finish
    match: '^\|? *wallclock\(\) was called'
    title: sander finished
    examples:
      - '|     wallclock() was called  4212 times'
