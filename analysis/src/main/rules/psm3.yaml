# PSM3, libfabric's provider for Intel Ethernet. It also probes adapters that it cannot use.
version: 1
reference: https://github.com/ofiwg/libfabric
rules:
  - id: psm3.open-failed
    role: cause
    kind: fabric
    survived: warning
    match: 'PSM3 can''t open nic unit: -?\d+|PSM3 no nic units are (?:active|available)'
    unless-seen: [mpi.one-node, openmpi.shared-memory-only]
    title: PSM3 could not open the network adapter
    advice: Check ulimit -l and PSM3_NIC. On other hardware, leave the provider out with FI_PROVIDER=^psm3.
    examples:
      - 'cn41:rank3: PSM3 can''t open nic unit: 0 (err=23)'

  - id: psm3.queue-failed
    role: cause
    kind: fabric
    survived: warning
    match: '(?:Unable to|Failed to) (?:create|modify) UD QP|Unable to create (?:send|recv) CQ of size |Unable to (?:initialize verbs|alloc send buffer MR)'
    unless: 'UCX\s+ERROR'
    unless-seen: [mpi.one-node, openmpi.shared-memory-only]
    title: PSM3 could not set up its queues
    advice: Check ulimit -l and the adapter's RDMA driver. On other hardware, set FI_PROVIDER=^psm3.
    examples:
      - 'cn41:rank3.solver: Failed to modify UD QP to INIT on mlx5_0: Operation not permitted'

  - id: psm3.other-subnet
    role: cause
    kind: fabric
    match: 'Trying to connect (?:from .* )?to a (?:node|HFI).* different subnet'
    title: The ranks chose adapters on different subnets
    advice: Name one network in PSM3_NIC, or set PSM3_ALLOW_ROUTERS=1 if the subnets are routed.
    examples:
      - 'cn41:rank0: Trying to connect to a node (subnet 10.2.0.0/16) on a different subnet 10.1.0.0/16'

  - id: psm3.probe
    role: noise
    match: 'Failed to [gs]et \S+ \(unit \d+\) cpu set'
    title: PSM3 could not tell which CPUs are near an adapter
    examples:
      - 'cn41:rank0.solver: Failed to get eth0 (unit 0) cpu set'
