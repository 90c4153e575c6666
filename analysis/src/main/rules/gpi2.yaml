# GPI-2, the GASPI implementation. Only its debug library prints the [Rank N] lines.
version: 1
reference: https://github.com/cc-hpc-itwm/GPI-2
rules:
  - id: gpi2.assertion
    role: cause
    kind: application
    match: 'Assertion failed in \S+\[\d+\]: Return -?\d+: (?P<reason>.+)'
    unless: 'Return 1: timeout|: Memory allocation failed|: Device operation error|: SN operation failed|: incorrect environment vars|: Invalid/In use internal port'
    title: 'A GASPI call failed: {reason}'
    advice: Check the call at that source line. The debug library, GPI2-dbg, validates arguments and says more.
    examples:
      - 'Assertion failed in halo.c[57]: Return 11: Invalid segment'
    counterexamples:
      - 'fprintf (stderr, "Assertion failed in %s[%i]: Return %d: %s", file, line, ec, text);'

  - id: gpi2.no-memory
    role: cause
    kind: host-memory
    match: 'Assertion failed in \S+\[\d+\]: Return \d+: Memory allocation failed|\[Rank\s+(?P<rank>\d+)\]: Error.*(?:Memory allocation.* failed|Failed to allocate memory)'
    title: GPI-2 could not allocate memory
    advice: Make the segments smaller, or put fewer ranks on a node.
    examples:
      - 'Assertion failed in halo.c[31]: Return 28: Memory allocation failed'

  - id: gpi2.device
    role: cause
    kind: fabric
    match: 'Assertion failed in \S+\[\d+\]: Return \d+: Device operation error|\[Rank\s+(?P<rank>\d+)\]: Error.*(?:libibverbs|\(ofi\)|IB (?:device|active|transport)|Failed to initialize device|Failed request)'
    title: GPI-2's network device failed
    advice: Check that the port is active and that ulimit -l is unlimited on every node.
    examples:
      - '[Rank    2]: Error 12 (Cannot allocate memory) at (GPI2_IB_SEG.c:44):Memory registration failed (libibverbs)'

  - id: gpi2.start-failed
    role: cause
    kind: launcher
    match: 'Assertion failed in \S+\[\d+\]: Return \d+: (?:incorrect environment vars|Invalid/In use internal port)|\[Rank\s+\d+\]: Error.*(?:\(GASPI_(?:MFILE|SOCKET|RANK|NRANKS)\)|machinefile|Failed to bind|Failed to handle environment)|Error: (?:Host not reachable \(|Empty machine file \(|Not enough hosts \(\d+\) in machine file|No newline at end of machine file|Cannot read .*\(-m option\))'
    title: GPI-2 could not start its ranks
    advice: Start with gaspi_run and a valid machine file. gaspi_cleanup removes leftover ranks that hold the port.
    examples:
      - 'Error: Host not reachable (cn44)'

  - id: gpi2.program-missing
    role: cause
    kind: environment
    match: 'Error: Cannot execute \S+ \((?:or file does not exist|not a file)\)'
    title: gaspi_run could not run the program
    advice: Give the full path of an executable that every node can see.
    examples:
      - 'Error: Cannot execute ./halo (or file does not exist)'

  - id: gpi2.timeout
    role: consequence
    kind: hang
    match: 'Assertion failed in \S+\[\d+\]: Return 1: timeout'
    title: A rank waited in vain for the others
    advice: Look for a rank that failed or never reached this call.
    examples:
      - 'Assertion failed in halo.c[64]: Return 1: timeout'

  - id: gpi2.peer-lost
    role: consequence
    kind: fabric
    match: 'Assertion failed in \S+\[\d+\]: Return \d+: SN operation failed|\[Rank\s+(?P<rank>\d+)\]: Error.*(?:Failed to (?:connect|read from|write to|commit)|Error connecting to|socket error with rank)'
    title: A rank could not reach a peer
    advice: Look at the peer's last output, then at firewalls between the nodes.
    examples:
      - '[Rank    0]: Error 111 (Connection refused) at (GPI2_SN.c:310):Failed to connect to rank 3'

  - id: gpi2.error
    role: cause
    kind: application
    specificity: low
    match: '\[Rank\s+(?P<rank>\d+)\]: Error(?: -?\d+ \([^)]*\))? at \('
    unless: 'Failed to (?:connect|read from|write to|commit)|Error connecting to|socket error with rank'
    title: GPI-2 reported an error on rank {rank}
    advice: The text after the source position names the operation. Check that call's arguments and return value.
    examples:
      - '[Rank    1]: Error at (GPI2_SEG.c:120):Provided size(s) for allocation is zero.'
