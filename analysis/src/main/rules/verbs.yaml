# libibverbs and its drivers, as any program on InfiniBand or RoCE may show them.
version: 1
reference: https://github.com/linux-rdma/rdma-core
rules:
  - id: verbs.locked-memory
    role: warning
    kind: fabric
    explains: [fabric, launcher]
    match: 'libibverbs: Warning: RLIMIT_MEMLOCK is \d+ bytes'
    title: The locked-memory limit is too low for RDMA
    advice: Make ulimit -l unlimited inside jobs; the scheduler's daemon or the container passes its own limit on.
    examples:
      - 'libibverbs: Warning: RLIMIT_MEMLOCK is 65536 bytes.'

  - id: verbs.no-driver
    role: warning
    kind: fabric
    explains: [fabric]
    match: 'libibverbs: Warning: (?:no userspace device-specific driver found|couldn''t open config directory|Driver \S+ does not support the kernel ABI)|libibverbs: Fatal: couldn''t read uverbs ABI version'
    unless-seen: [mpi.one-node, openmpi.shared-memory-only]
    title: The RDMA adapter has no usable driver, so traffic may go over TCP
    advice: Install the rdma-core providers that match the host's kernel, also inside containers.
    examples:
      - 'libibverbs: Warning: no userspace device-specific driver found for /sys/class/infiniband_verbs/uverbs0'

  - id: verbs.other-driver
    role: noise
    match: 'libibverbs: Warning: couldn''t load driver|librdmacm: (?:Warning: couldn''t read ABI version|Warning: assuming: \d)'
    title: A driver for some other adapter is missing
    examples:
      - 'libibverbs: Warning: couldn''t load driver ''libvmw_pvrdma-rdmav34.so'': libvmw_pvrdma-rdmav34.so: cannot open shared object file: No such file or directory'

  - id: verbs.completion-error
    role: cause
    kind: fabric
    survived: warning
    match: 'mlx[45]: \S+ got completion with error|mlx4: local QP operation err'
    title: The adapter reported a failed transfer
    advice: Check that the peer stayed up, then the port's counters. With GPUDirect, check that PCIe ACS is off.
    examples:
      - 'mlx5: cn41: got completion with error:'

  - id: verbs.register-failed
    role: cause
    kind: fabric
    survived: warning
    match: 'Couldn''t (?:allocate|register) MR\b|^ibv_(?:reg_mr|create_qp|create_cq)(?:\(\))?:? failed|create qp: failed on ibv_cmd_create_qp'
    title: The adapter could not provide memory or queues
    advice: Check ulimit -l inside the job, and try fewer ranks per node.
    examples:
      - 'Couldn''t allocate MR'

  - id: verbs.no-device
    role: cause
    kind: fabric
    survived: warning
    match: 'Failed to get IB devices list|^No IB devices found|Port number \d+ state is Down'
    title: No working InfiniBand port was found
    advice: Check ibstat on the node. A container needs /dev/infiniband.
    examples:
      - 'Failed to get IB devices list: Function not implemented'
