version: 1
reference: https://graph500.org/
rules:
  - id: graph500.invalid
    role: cause
    kind: numerical
    match: '^Validation failed for this (?:BFS|SSSP) root|^No results printed for invalid run'
    title: Graph500's search gave a wrong tree
    advice: The run does not count. Suspect a changed kernel, the MPI library or a node's memory.
    examples:
      - 'Validation failed for this BFS root; skipping rest.'

  - id: graph500.finished
    role: finish
    match: '^(?:(?:bfs|sssp) +)?(?:harmonic_stddev_TEPS|stddev_validate): '
    title: Graph500 printed its statistics
    examples:
      - 'bfs  stddev_validate:           0.0412'
