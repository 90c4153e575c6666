# Intel MPI. What it shares with MPICH and Hydra is in the mpich pack.
version: 1
reference: https://www.intel.com/content/www/us/en/developer/tools/oneapi/mpi-library.html
rules:
  - id: intelmpi.rank-signalled
    role: consequence
    kind: crash
    specificity: high
    match: 'KILLED BY SIGNAL: (?P<signal>4|6|7|8|11) \('
    title: A rank died of signal {signal}
    advice: This rank failed, and those with signal 9 were cleaned up. Rebuild with -g -traceback and rerun.
    examples:
      - '=   KILLED BY SIGNAL: 11 (Segmentation fault)'

  - id: intelmpi.rank-killed
    role: consequence
    kind: crash
    match: 'KILLED BY SIGNAL: (?P<signal>1|2|9|15|24) \('
    title: A rank was stopped by signal {signal}
    advice: Hydra kills the other ranks when one fails. If all show signal 9, look for the OOM killer in the kernel log.
    examples:
      - '=   KILLED BY SIGNAL: 9 (Killed)'

  - id: intelmpi.terminated
    role: consequence
    kind: application
    specificity: low
    match: 'APPLICATION TERMINATED WITH THE EXIT STRING: Hangup'
    title: The ranks were hung up on
    advice: Hydra reports exit status 1 this way too. Look at what the first rank to end printed last.
    examples:
      - 'APPLICATION TERMINATED WITH THE EXIT STRING: Hangup (signal 1)'

  - id: intelmpi.bootstrap-failed
    role: cause
    kind: launcher
    match: '[Uu]nable to run (?:bstrap_)?proxy|error setting up the boo?t?strap proxies|HYD_bstrap_setup.*error waiting for event'
    title: Intel MPI could not start its proxy on a node
    advice: Check the host list and the login to each node, or set I_MPI_HYDRA_BOOTSTRAP to the scheduler in use.
    examples:
      - '[mpiexec@cn41] check_exit_codes (hydra_demux_poll.c:117): unable to run bstrap_proxy on cn42 (pid 8812, exit code 256)'
      - '[mpiexec@n1] Error: Unable to run bstrap_proxy on n2 (pid 1354, exit code 65280)'

  - id: intelmpi.singletons
    role: warning
    kind: launcher
    explains: [application, launcher]
    match: 'PMI server not found\. Please set I_MPI_PMI_LIBRARY'
    title: Each rank started as a job of its own
    advice: >-
      Under srun, set I_MPI_PMI_LIBRARY to Slurm's libpmi2.so and pass --mpi=pmi2. One process started by hand is fine.
    examples:
      - 'MPI startup(): PMI server not found. Please set I_MPI_PMI_LIBRARY variable if it is not a singleton case.'

  - id: intelmpi.no-fabric
    role: cause
    kind: fabric
    match: 'fabric is not available and fallback fabric is not enabled'
    title: The requested fabric is not available
    advice: Check the adapter, and that I_MPI_FABRICS names something that this version supports.
    examples:
      - '[3] MPI startup(): ofa fabric is not available and fallback fabric is not enabled'

  - id: intelmpi.dapl-failed
    role: cause
    kind: fabric
    match: 'unexpected DAPL (?:connection )?event|DAPL startup: RLIMIT_MEMLOCK too small'
    survived: warning
    title: The DAPL transport failed
    advice: Check that the peer stayed up, the port's state, and ulimit -l.
    examples:
      - '[3:cn41] unexpected DAPL event 0x4003'

  - id: intelmpi.peer-lost
    role: consequence
    kind: fabric
    match: 'unexpected disconnect completion event from'
    title: A rank lost its connection to a peer
    advice: Look at the last output of the peer that the line names.
    examples:
      - '[3:cn41] unexpected disconnect completion event from [17:cn42]'

  - id: intelmpi.settings
    role: noise
    match: 'MPI startup\(\): .*(?:environment variable is not supported|variable has been removed from the product|Similar variables|To check the list of supported variables)|MPI startup\(\): Warning: I_MPI_PMI_LIBRARY will be ignored|MPI startup\(\): (?:File "[^"]*" not found|Unable to read tuning file|Load tuning file)|MPI startup\(\): \S+ fabric is unknown or has been removed|MPI startup\(\): (?:cannot open dynamic library libdat|Imported environment partly inacces|Warning: release_mt library was used|I_MPI_\w+ .*(?:is ignored|deprecated))|DAPL startup\(\): trying to open|open_hca: (?:getaddr_netdev|rdma_bind|get lid|device \w+ not found)|DAT: library load failure|mpirun: \d+: \[: \w+: unexpected operator|^IPL WARN> IPL_init_numa_nodes: '
    title: Intel MPI ignored a setting
    examples:
      - 'IPL WARN> IPL_init_numa_nodes: can not define numa node num'
      - 'MPI startup(): Warning: I_MPI_PMI_LIBRARY will be ignored since the hydra process manager was found'
      - 'n1:CMA:1f2a: 52 us(52 us):  open_hca: getaddr_netdev ERROR: No such device. Is ib1 configured?'

  - id: intelmpi.tcp
    role: warning
    kind: fabric
    match: 'MPI startup\(\): (?:(?:shm and )?tcp data transfer mode|libfabric provider: (?:tcp|sockets)\b)'
    unless-seen: [mpi.one-node]
    title: Intel MPI uses TCP between nodes
    advice: >-
      That is right on Ethernet. On a fast network set FI_PROVIDER to mlx, psm2, psm3 or efa, and read why it was
      passed over with FI_LOG_LEVEL=warn.
    examples:
      - '[0] MPI startup(): libfabric provider: tcp;ofi_rxm'
    counterexamples:
      - '[0] MPI startup(): libfabric provider: mlx'

  - id: intelmpi.not-pinned
    role: warning
    kind: slowdown
    match: 'IPL WARN> .*(?:Not all cpus are available|pinning (?:is )?(?:off|disabled))|MPI startup\(\): Incorrect Gather result in I_MPI_Pinning'
    title: Intel MPI could not pin the ranks as asked
    advice: Check the placement with I_MPI_DEBUG=4 before you compare timings.
    examples:
      - 'IPL WARN> Not all cpus are available, switch to I_MPI_PIN_ORDER=compact. (Total: 96 Available: 48)'
