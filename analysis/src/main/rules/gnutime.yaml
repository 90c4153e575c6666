version: 1
reference: https://www.gnu.org/software/time/
rules:
  - id: gnutime.exit
    role: consequence
    kind: application
    match: 'Command exited with non-zero status (?P<status>\d+)'
    specificity: low
    title: The timed command exited with status {exit}
    advice: The reason is in the command's own output above.
    examples:
      - 'Command exited with non-zero status 134'

  - id: gnutime.signal
    role: consequence
    kind: crash
    match: 'Command terminated by signal (?P<signal>\d+)'
    specificity: high
    title: The timed command died of signal {signal}
    advice: >-
      For signal 9, compare the maximum resident size with the memory limit. For a fault, get a backtrace from the
      core file.
    examples:
      - 'Command terminated by signal 9'

  - id: gnutime.status
    role: note
    match: '^Exit status: (?P<status>\d+)$'
    title: GNU time gave the exit status
    examples:
      - "\tExit status: 0"

  - id: gnutime.cannot-run
    role: cause
    kind: environment
    match: 'time: cannot run \S+: '
    title: The timed command could not be started
    advice: Check its path and permissions on the compute node.
    examples:
      - '/usr/bin/time: cannot run ./solve: No such file or directory'

  - id: gnutime.faults
    role: noise
    match: '(?:Major \(requiring I/O\)|Minor \(reclaiming a frame\)) page faults: |^Signals delivered: \d|^Command being timed: '
    title: GNU time's resource record
    examples:
      - "\tMajor (requiring I/O) page faults: 12"
