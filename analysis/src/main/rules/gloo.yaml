version: 1
reference: https://github.com/pytorch/gloo
rules:
  - id: gloo.peer-lost
    role: consequence
    kind: fabric
    match: 'gloo/transport/.*(?:Connection (?:closed|reset) by peer|Read error|writev?\b.*Broken pipe|Socket (?:unexpectedly )?closed)|Connection closed by peer \[[\w.:]+\]:\d+'
    unless: 'connectFullMesh'
    title: Gloo lost a peer
    advice: The rank at that address most likely died first. Read its log.
    examples:
      - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.5]:4021'

  - id: gloo.timeout
    role: consequence
    kind: hang
    match: 'gloo/transport/.*Read timeout|Timed out waiting \d+ms for (?:recv|send) operation|failed to pass monitoredBarrier in|instance of ''gloo::IoException''|Application timeout caused pair closure'
    specificity: high
    title: A Gloo operation timed out
    advice: This rank only waited. Find the one that did not arrive.
    examples:
      - 'RuntimeError: [gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 1800000ms for recv operation to complete'

  - id: gloo.connect
    role: cause
    kind: fabric
    match: 'connectFullMesh failed|gloo/transport/.*(?:Unable to find (?:address|interface) for|timed out connecting|connect \[.*(?:Connection refused|No route to host|Network is unreachable))'
    title: Gloo could not connect the ranks
    advice: >-
      Set GLOO_SOCKET_IFNAME to a network that all nodes share, and check that host names do not resolve to loopback.
    hints:
      - seen: gloo.loopback
        advice: The host name did not resolve, so Gloo offered its loopback address. Set GLOO_SOCKET_IFNAME.
    examples:
      - 'RuntimeError: Gloo connectFullMesh failed with [gloo/transport/tcp/pair.cc:144] no error'

  - id: gloo.size-mismatch
    role: cause
    kind: application
    match: 'op\.preamble\.length <= op\.nbytes'
    title: Ranks passed tensors of different sizes to one collective
    advice: Make shapes and the order of collectives the same on every rank.
    examples:
      - '  what():  [enforce fail at pair.cc:446] op.preamble.length <= op.nbytes. 800 vs 400'

  - id: gloo.loopback
    role: note
    match: 'Unable to resolve hostname to a \(local\) address\. Using the loopback'
    title: Gloo fell back to the loopback address
    examples:
      - '[W ProcessGroupGloo.cpp:751] Warning: Unable to resolve hostname to a (local) address. Using the loopback address as fallback.'
