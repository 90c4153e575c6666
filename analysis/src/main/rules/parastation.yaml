version: 1
reference: https://github.com/ParaStation/psmgmt
rules:
  - id: parastation.signal
    role: consequence
    kind: crash
    match: 'PSIlogger: Child with rank (?P<rank>\d+) exited on signal (?P<signal>\d+)'
    title: Rank {rank} ended on {signal}
    advice: Read what that rank printed last.
    examples:
      - 'PSIlogger: Child with rank 3 exited on signal 11: Segmentation fault'

  - id: parastation.exited
    role: consequence
    kind: application
    match: 'PSIlogger: Child with rank (?P<rank>\d+) exited with status (?P<exit>[1-9]\d*)'
    title: Rank {rank} exited with {exit}
    advice: Read what that rank printed last.
    examples:
      - 'PSIlogger: Child with rank 0 exited with status 1.'
