# HPE's Message Passing Toolkit.
version: 1
reference: https://support.hpe.com/
rules:
  - id: mpt.signal
    role: consequence
    kind: crash
    match: 'MPT ERROR: Rank (?P<rank>\d+)\(g:\d+\) received signal (?P<signal>SIG[A-Z]+)'
    specificity: high
    title: Rank {rank} received {signal}
    advice: The traceback that follows shows where.
    examples:
      - 'MPT ERROR: Rank 12(g:12) received signal SIGSEGV(11).'

  - id: mpt.abort
    role: cause
    kind: application
    match: 'MPT ERROR: Rank (?P<rank>\d+)\(g:\d+\) is aborting with error code'
    specificity: low
    title: Rank {rank} called MPI_Abort
    advice: Read what that rank printed before.
    examples:
      - 'MPT ERROR: Rank 0(g:0) is aborting with error code 1001.'

  - id: mpt.rank-left
    role: consequence
    kind: application
    match: 'MPI_COMM_WORLD rank (?P<rank>\d+) has terminated without calling MPI_Finalize'
    title: Rank {rank} ended without MPI_Finalize
    advice: Read what that rank printed last.
    examples:
      - 'MPT ERROR: MPI_COMM_WORLD rank 12 has terminated without calling MPI_Finalize()'

  - id: mpt.killed
    role: consequence
    kind: crash
    match: '^MPT: Received signal (?P<signal>\d+)'
    title: A rank received {signal}
    advice: Signal 9 usually means that a node ran out of memory.
    examples:
      - 'MPT: Received signal 9'

  - id: mpt.link-timeout
    role: warning
    kind: fabric
    match: 'MPT Warning: .*had an IB(?: timeout|$)'
    explains: [fabric, hang, application, time-limit]
    title: An InfiniBand connection timed out and was rebuilt
    advice: Give the operators the two nodes' names.
    examples:
      - 'MPT Warning: rank 12: r1i0n0 HCA mlx5_0 port 1 had an IB timeout with communication to r2i0n3.'

  - id: mpt.launch
    role: cause
    kind: launcher
    match: 'MPT(?: ERROR)?: (?:Launcher network accept .*timed out|could not run executable|Launch error on)'
    title: MPT could not start the ranks
    advice: Check the program's path on the nodes, and raise MPI_LAUNCH_TIMEOUT for a large job.
    examples:
      - 'MPT: Launcher network accept (MPI_LAUNCH_TIMEOUT) timed out'
