# UCX, the transport under most MPI libraries on InfiniBand and RoCE.
version: 1
reference: https://github.com/openucx/ucx
rules:
  - id: ucx.signal
    role: consequence
    kind: crash
    specificity: high
    match: 'Caught signal (?P<signal>\d+) \([A-Z][\w ]+: '
    title: A rank died of signal {signal}
    advice: >-
      UCX only printed the backtrace. Start from the topmost frame in your own code; a fault inside memcpy often means a
      GPU buffer given to an MPI without GPU support.
    examples:
      - '[cn41:5120 :0:5120] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x18)'

  - id: ucx.retry-exceeded
    role: consequence
    kind: fabric
    specificity: high
    match: '(?:Transport|RNR) retry count exceeded on \S+|[Ss]end completion with error: (?:transport|RNR) retry counter exceeded'
    title: A peer stopped answering on the fabric
    advice: Check that the peer's node stayed up, then the error counters and cables on the path.
    examples:
      - '[cn41:5120:0:5120] rc_verbs_iface.c:65   send completion with error: transport retry counter exceeded qpn 0x1f4 wrid 0x1 vendor_err 0x81'
      - '[cn41:5120 :0:5120] ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)'

  - id: ucx.completion-error
    role: cause
    kind: fabric
    match: '(?:Local (?:protection|length|QP operation|access)|Remote (?:access|invalid request|operation|OP|aborted)|Bad response)(?: error)? on \w+:\d+|(?:Fatal: |UCX\s+ERROR\s+|_iface\.c:\d+ +)(?i:send|receive) completion.* with error'
    unless: '[Ff]lushed|retry counter exceeded'
    title: The adapter refused a transfer
    advice: >-
      Check that buffers stay allocated until the transfer ends. With GPU memory, try UCX_MEMTYPE_CACHE=n and check the
      peer-memory driver.
    examples:
      - '[cn41:5120 :0:5120] ib_mlx5_log.c:171  Local protection on mlx5_0:1/IB (synd 0x4 vend 0x51 hw_synd 0/2)'

  - id: ucx.register-failed
    role: cause
    kind: fabric
    survived: warning
    match: 'UCX\s+ERROR\s+(?:ibv_(?:exp_)?reg_\w*mr\(|failed to register )'
    title: Memory could not be registered with the adapter
    advice: Check that ulimit -l is unlimited inside the job. For GPU buffers, check that nvidia-peermem is loaded.
    examples:
      - '[1741000000.104211] [cn41:5120 :0]  ib_md.c:309  UCX  ERROR ibv_reg_mr(address=0x7f10a0000000, length=4194304, access=0xf) failed: Cannot allocate memory'

  - id: ucx.device-failed
    role: cause
    kind: fabric
    survived: warning
    unless-seen: [mpi.one-node, openmpi.shared-memory-only]
    match: 'UCX\s+ERROR\s+.*(?:ibv_create_\w+\(.*failed|failed to create (?:\w+ QP|DCT|DCI)|[Ff]ailed to modify \w+ QP|uct_iface_open\(|ibv_open_device\(|mlx5dv_devx_\w+\(.*failed)'
    title: UCX could not set up the adapter
    advice: Check ulimit -l and ibv_devinfo, and name a working port in UCX_NET_DEVICES.
    examples:
      - 'ib_iface.c:947  UCX  ERROR ibv_create_cq(cqe=4096) failed: Cannot allocate memory'

  - id: ucx.no-transport
    role: cause
    kind: fabric
    survived: warning
    match: 'UCX\s+ERROR\s+no [\w -]+ transport to |UCX\s+ERROR\s+no usable transports/devices'
    title: UCX has no transport that reaches a peer
    advice: Unset or widen UCX_TLS and UCX_NET_DEVICES, and compare ucx_info -d on both nodes.
    examples:
      - 'select.c:629  UCX  ERROR   no active messages transport to <no debug data>: self/memory - Destination is unreachable'

  - id: ucx.not-available
    role: warning
    kind: fabric
    explains: [fabric, launcher]
    match: 'UCX\s+WARN\s+(?:network device|transport|device)s? .*(?:is|are) not available'
    unless-seen: [mpi.one-node, openmpi.shared-memory-only]
    title: A requested UCX device or transport is missing
    advice: UCX goes on with what is left, perhaps TCP. Correct UCX_NET_DEVICES or UCX_TLS before you compare timings.
    examples:
      - 'ucp_context.c:1100 UCX  WARN  network device ''mlx5_1:1'' is not available, please use one or more of: ''eth0''(tcp)'

  - id: ucx.peer-lost
    role: consequence
    kind: fabric
    survived: warning
    match: 'UCX\s+ERROR\s+.*(?:Connection reset by|Endpoint timeout|Connection refused|Broken pipe|Endpoint is not connected|process_vm_(?:readv|writev).*No such process)|unhandled timeout error|Fatal: .*(?:Endpoint timeout|No such process)'
    unless: 'error during flush: '
    title: UCX lost a peer
    advice: The peer most likely died first. If it did not, check the link and the interface named in UCX_NET_DEVICES.
    examples:
      - 'ucp_ep.c:1455 UCX  ERROR ep 0x7f10: error ''Connection reset by remote peer'' on tcp/eth0 will not be handled'

  - id: ucx.shared-memory-full
    role: cause
    kind: host-memory
    survived: warning
    match: 'UCX\s+ERROR\s+.*(?:Not enough memory to write total of|shmget\(.*failed|[Ff]ailed to allocate .*(?:with mm|Out of memory))'
    title: UCX ran out of memory or shared memory
    advice: Check free space in /dev/shm and the limits shown by ipcs -l. In Docker, raise --shm-size.
    examples:
      - 'mm_posix.c:138  UCX  ERROR Not enough memory to write total of 4292720 bytes. Please check that /dev/shm or the directory you specified has more available memory.'

  - id: ucx.namespace-denied
    role: cause
    kind: environment
    survived: warning
    match: 'UCX\s+ERROR\s+.*(?:open\(file_name=/proc/\d+/fd/\d+.*Permission denied|process_vm_(?:readv|writev).*Operation not permitted)'
    title: Ranks may not reach each other's memory
    advice: >-
      This is typical of one container per rank. Set UCX_POSIX_USE_PROC_LINK=n and UCX_TLS=^cma, or share the
      namespaces.
    examples:
      - 'mm_posix.c:206  UCX  ERROR open(file_name=/proc/5121/fd/22 flags=0x0) failed: Permission denied'

  - id: ucx.port-event
    role: warning
    kind: fabric
    explains: [fabric, hang]
    match: 'IB Async event on \S+ (?:port error|.*(?:[Ff]atal|catastrophic)|.*port \d+ .*(?:down|error))'
    title: The adapter reported a fault
    advice: Check that port's state and error counters, and the node's kernel log.
    examples:
      - 'ib_device.c:523  UCX  WARN  IB Async event on mlx5_0: port error on port 1'

  - id: ucx.old-version
    role: warning
    kind: environment
    explains: [crash, fabric]
    match: 'UCX\s+WARN\s+UCP (?:API )?version is incompatible'
    title: The UCX library is older than the one the program was built for
    advice: Load the UCX that the MPI library was built with.
    examples:
      - 'ucp_context.c:1778 UCX  WARN  UCP version is incompatible, required: 1.15, actual: 1.12 (release 1)'

  - id: ucx.assertion
    role: cause
    kind: fabric
    specificity: low
    match: '\w+\.(?:c|inl):\d+\s+(?:Assertion `.*'' failed(?::|\s*$)|Fatal: )'
    unless: 'completion.* with error|Endpoint timeout|No such process'
    title: An internal check of UCX failed
    advice: Try a newer UCX, or leave out the transport named by the source file with UCX_TLS.
    examples:
      - '[cn41:5120 :0:5120]  ud_ep.c:901  Assertion `ep->dest_ep_id == UCT_UD_EP_NULL_ID'' failed'

  - id: ucx.error
    role: consequence
    kind: fabric
    specificity: low
    survived: warning
    match: '\bUCX\s+ERROR\s'
    unless: 'inotify_add_watch|error during flush: '
    title: UCX reported an error
    advice: If no rank died before it, rerun with UCX_LOG_LEVEL=info to see the transports in use.
    examples:
      - 'wireup.c:1071 UCX  ERROR   old: am_lane 0 wireup_msg_lane 1'

  - id: ucx.harmless
    role: noise
    match: 'UCX\s+WARN\s+unused env|UCX\s+WARN\s+.*(?:was not returned to mpool|unexpected tag-receive descriptor|is deprecated|endpoints were not destroyed|async_events_hash not empty)|UCX\s+WARN\s+IB: (?:ibv_fork_init\(\) was disabled|data corruption might occur)|UCX\s+WARN\s+.*(?:destroying (?:inuse|txqp|async|listener)|page table not empty|remained on lru list|w(?:as|ere) not (?:destroyed|released|flushed|purged)|not removed|elements on destroy|releasing ptr_array|timers being destroyed|cancell?ing user pending|ibv_de(?:stroy|alloc|reg)_\w+\(|disconnect failed|failed to (?:dereg|destroy|close|remove|xpmem_detach|set signal handler|restore the async)|Unable to detach shared|unable to read somaxconn|vfs daemon|was not set in ucs|spinlock_destroy|is specified multiple times)|UCX\s+(?:DIAG|INFO|DEBUG|TRACE)\s|\bMXM\s+WARN\s+(?:Conflicting CPU frequencies|The .ulimit -s. on the system|Could not open the KNEM|unused env)|UCX\s+WARN\s+Conflicting CPU frequencies|UCX\s+WARN\s+mlx5dv_devx_obj_destroy\('
    unless: 'tag\((?:tcp/[\w.]+ ?)+\)'
    title: UCX remarked on its settings or on leftovers at exit
    examples:
      - 'ib_mlx5dv_md.c:90 UCX  WARN  mlx5dv_devx_obj_destroy(MKEY) failed: Invalid argument'
      - 'parser.c:1908 UCX  WARN  unused env variable: UCX_HOME (set UCX_WARN_UNUSED_ENV_VARS=n to suppress this warning)'
      - 'mpool.c:54   UCX  WARN  object 0x2b1c0 was not returned to mpool ucp_requests'
      - '[1557488926.05] [n38:1868:0]  memtype_cache.c:137  UCX  WARN  destroying inuse address:0x2b11a8000000'
      - '[1557488926.05] [n38:1868:0]  ib_md.c:300  UCX  DIAG  ibv_reg_mr(address=0x7f, length=64) failed: Bad address'

  - id: ucx.watch-limit
    role: noise
    match: 'UCX\s+(?:ERROR|WARN)\s+inotify_(?:add_watch|init)'
    title: UCX could not start its monitoring file system, which jobs do not need
    examples:
      - '[1700000000.1] [n1:22:0] vfs_fuse.c:281  UCX  ERROR inotify_add_watch(/tmp) failed: No space left on device'

  - id: ucx.tcp-only
    role: warning
    kind: fabric
    match: '(?:ep_cfg\[\d+\]|inter-node cfg#\d+):? +tag\((?:tcp/[\w.]+ ?)+\)'
    unless-seen: [mpi.one-node]
    title: UCX carries messages over TCP
    advice: >-
      That is right on Ethernet. On InfiniBand or RoCE, check UCX_TLS, UCX_NET_DEVICES and ucx_info -d on the node.
    examples:
      - '[1700000000.1] [n1:22:0]  ucp_worker.c:1855 UCX  INFO    inter-node cfg#1 tag(tcp/eth0)'
      - '[1700000000.1] [n1:22:0]  ucp_worker.c:1855 UCX  INFO    ep_cfg[1]: tag(tcp/eth0);'

  - id: ucx.gpu-support-missing
    role: warning
    kind: environment
    match: 'UCX\s+WARN\s+.*(?:could not open gdr copy|GPU\(s\) were detected, but UCX \w+ support was not found)'
    explains: [crash, fabric]
    title: UCX lacks its fast path for GPU memory
    advice: Load a UCX that was built for this CUDA and GDRCopy.
    examples:
      - 'gdr_copy_md.c:420 UCX  WARN  could not open gdr copy, built for v2.3 but loaded v1.3'

  - id: ucx.no-huge-pages
    role: noise
    match: 'UCX\s+ERROR\s+shmget\(size=\d+ flags=0xfb0\)'
    title: UCX got no huge pages, and uses ordinary ones
    examples:
      - '[1700000000.1] [n1:22:0] sys.c:618  UCX  ERROR shmget(size=2097152 flags=0xfb0) for mm_recv_desc failed: Operation not permitted'

  - id: ucx.peer-left-first
    role: consequence
    kind: fabric
    match: 'UCX\s+ERROR\s+.*error during flush: |Error: ucp_disconnect_nb\S* failed'
    specificity: low
    survived: noise
    title: A peer had gone when its connection was closed
    advice: In MPI_Finalize this does no harm. Otherwise find out why the peer ended.
    examples:
      - '[1700000000.1] [n2:40:0] flush.c:28   UCX  ERROR req 0x55: error during flush: Connection reset by remote peer'
