version: 1
reference: https://gasnet.lbl.gov/
rules:
  - id: gasnet.slow-conduit
    role: warning
    kind: fabric
    match: 'This system appears to contain recognized network hardware'
    unless-seen: [mpi.one-node]
    title: GASNet does not use the fast network
    advice: Build with the native conduit that the message names.
    examples:
      - 'WARNING: This system appears to contain recognized network hardware: InfiniBand IBV'

  - id: gasnet.transfer-failed
    role: cause
    kind: fabric
    match: '\*\*\* FATAL ERROR.*(?:\bfi_\w+(?:\(\))? failed|ibv_\w+ failed|aborting on reap of failed|An active message was returned to sender)'
    title: GASNet's network failed
    advice: See whether the peer had died. Otherwise check the limit on locked memory and the link.
    examples:
      - '*** FATAL ERROR (proc 0): in gasnetc_rdma_put() at gasnet_ofi.c:2849: fi_write failed: 12(Cannot allocate memory)'

  - id: gasnet.signal
    role: consequence
    kind: crash
    match: '\*\*\* Caught a (?:fatal )?signal(?: \(proc (?P<rank>\d+)\))?: (?P<signal>SIG[A-Z]+)\('
    specificity: high
    title: A process received {signal}
    advice: Set GASNET_BACKTRACE=1 to see where.
    examples:
      - '*** Caught a fatal signal (proc 3): SIGSEGV(11)'
