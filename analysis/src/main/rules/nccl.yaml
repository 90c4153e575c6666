version: 1
reference: https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting.html
rules:
  - id: nccl.ib-completion
    role: cause
    kind: fabric
    match: 'NET/IB(?:/GIN)? ?: Got completion (?:from peer .* )?with (?:error|status)'
    title: An InfiniBand transfer failed
    advice: >-
      Error 12 means that the peer stopped answering: see first whether it died, then check both ports' counters and,
      on RoCE, NCCL_IB_GID_INDEX.
    examples:
      - 'n4:311:402 [0] transport/net_ib.cc:1295 NCCL WARN NET/IB : Got completion from peer 10.0.0.5<4021> with error 12, opcode 0, len 0, vendor err 129'

  - id: nccl.ib-event
    role: warning
    kind: fabric
    match: 'NET/IB ?: .*Got (?:non-fatal )?async (?:error )?event'
    explains: [fabric, hang]
    title: The InfiniBand adapter reported a fault
    advice: Check the port's state and error counters for a flapping link.
    examples:
      - 'n4:311:402 [0] transport/net_ib.cc:100 NCCL WARN NET/IB : mlx5_2:1 Got async event : port error'

  - id: nccl.ib-fatal
    role: cause
    kind: fabric
    match: 'NET/IB ?: .*async fatal event|communicator encountered a fatal error \(detected in|NET/IB ?: (?:Fatal error\. Detected|The error is fatal|Attempted to connect incompatible devices)|NET/IB ?: Remote \w+ device is incompatible with the local'
    title: An InfiniBand connection failed for good
    advice: >-
      Check the adapter's state and the kernel log on that node, and that NCCL_IB_HCA selects ports of one link type.
    examples:
      - 'n4:311:402 [0] transport/net_ib.cc:203 NCCL WARN NET/IB : mlx5_2:1 async fatal event: local catastrophic error'

  - id: nccl.sockets-in-use
    role: warning
    kind: fabric
    match: 'via NET/Socket/\d'
    title: NCCL sends data over TCP sockets
    advice: >-
      On a cluster with InfiniBand or a similar fabric this is several times slower than it should be. The NET/IB
      lines at start-up say why it was not used.
    examples:
      - 'n4:311:402 [0] NCCL INFO Channel 00/0 : 3[3] -> 4[0] [send] via NET/Socket/0'

  - id: nccl.truncated
    role: cause
    kind: application
    match: 'NCCL WARN .*(?:[Mm]essage truncated ?: |collective mismatch error)'
    title: Ranks disagree on a message's size
    advice: Check that all ranks make the same calls with the same counts, and run the same NCCL version and settings.
    examples:
      - 'n4:311:402 [0] bootstrap.cc:77 NCCL WARN Message truncated : received 1024 bytes instead of 256'

  - id: nccl.warning
    role: warning
    kind: fabric
    match: 'NCCL WARN \S'
    unless: 'Cuda failure|operation (?:Close|Stop|Abort) from|Could not receive type from|commReclaim: |commDestroySync: |proxyDestroy failed'
    specificity: low
    explains: [fabric]
    title: NCCL printed a warning
    advice: >-
      If the job failed, the first such warning usually names the reason. If not, check that its speed is as expected.
    examples:
      - 'n4:311:402 [0] graph/search.cc:1135 NCCL WARN Could not find a path for pattern 4, falling back to simple order'

  - id: nccl.recovered
    role: noise
    match: 'NCCL INFO .*, retrying|NET/IB ?: \S+ GID table changed|async (?:error )?event ?: (?:port active|client reregistration|GID table change|communication established)|NCCL WARN \[(?:Service thread|Proxy Service)\] Accept failed|NCCL WARN .*wrong magic|NCCL WARN NET/Socket : (?:NCCL_SOCKET_NTHREADS is greater|the total number of sockets is greater)|NCCL WARN \w+=\S+ is being ignored'
    unless: 'Too many open files'
    title: NCCL tries again, corrects a setting or notes a routine change
    examples:
      - 'n4:311:402 [0] NCCL INFO Call to connect returned Connection refused, retrying'

  - id: nccl.verbs-call
    role: cause
    kind: fabric
    match: 'Call to (?:ibv|mlx5dv)_\w+ failed'
    survived: warning
    title: NCCL could not set up InfiniBand
    advice: >-
      For memory registration, set ulimit -l unlimited on the compute nodes. For queue pairs, check NCCL_IB_HCA and
      NCCL_IB_GID_INDEX.
    examples:
      - 'n4:311:402 [0] misc/ibvwrap.cc:262 NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory'

  - id: nccl.ib-unusable
    role: note
    match: 'NET/IB ?: No device found|Failed to open libibverbs|NET/IB ?: Unable to open device'
    title: NCCL found no usable InfiniBand device
    examples:
      - 'n4:311:311 [0] NCCL INFO NET/IB : No device found.'

  - id: nccl.socket-fallback
    role: warning
    kind: fabric
    match: 'NET/Socket ?: Using .*\](?:ib|hsn|opa)\w*:'
    after: nccl.ib-unusable
    title: NCCL uses TCP on a node that has a fast fabric
    advice: >-
      Traffic between nodes will be several times slower. Make the verbs libraries and /dev/infiniband available to
      the job or container.
    examples:
      - "n4:311:311 [0] NCCL INFO NET/IB : No device found.\nn4:311:311 [0] NCCL INFO NET/Socket : Using [0]ib0:10.1.0.4<0>"

  - id: nccl.ib-open-failed
    role: warning
    kind: fabric
    match: 'NCCL WARN NET/IB ?: Unable to (?:open|query) device'
    explains: [fabric, hang]
    title: NCCL could not use the fast network
    advice: >-
      It uses the other adapters, or TCP if there is none. Check the adapter's driver and the access to
      /dev/infiniband.
    examples:
      - 'n4:311:311 [0] transport/net_ib.cc:192 NCCL WARN NET/IB : Unable to open device mlx5_1'

  - id: nccl.ofi-transfer
    role: cause
    kind: fabric
    match: 'NET/OFI .*(?:Request (?:\S+ )?completed with error|recv completed with error)'
    title: A libfabric transfer failed
    advice: See first whether the peer died, then check the adapters on both nodes.
    examples:
      - 'n4:311:402 [0] ofi_process_cq:191 NCCL WARN NET/OFI Request 0x7f10 completed with error. RC: 5.'

  - id: nccl.no-interface
    role: cause
    kind: fabric
    match: 'Bootstrap ?: no socket interface found|NET/Socket ?: (?:no interface|No usable listening interface) found|NCCL WARN.*network \w+ not found|NET/IB ?: No IP interface found'
    title: NCCL found no network to use
    advice: Set NCCL_SOCKET_IFNAME to an interface that exists on every node, and check NCCL_NET.
    examples:
      - 'n4:311:311 [0] bootstrap.cc:45 NCCL WARN Bootstrap : no socket interface found'

  - id: nccl.connect-failed
    role: cause
    kind: fabric
    match: '[Ss]ocket(?:Start|Poll)Connect(?::| to) .*(?:failed|exceeded|returned)|NCCL WARN \w+: connect to \S+ (?:failed|returned)|NCCL WARN (?:Net : )?(?:Call to c|C)onnect to \S+ failed'
    unless: 'retrying'
    survived: warning
    title: NCCL could not reach a peer
    advice: Set NCCL_SOCKET_IFNAME to a network that all nodes share, not docker0 or lo, and check firewalls.
    examples:
      - 'n4:311:402 [0] misc/socket.cc:480 NCCL WARN socketStartConnect: Connect to 172.17.0.1<4021> failed : Software caused connection abort'

  - id: nccl.peer-lost
    role: consequence
    kind: fabric
    match: 'ncclRemoteError|remote process exited or there was a network error'
    title: NCCL lost a peer
    advice: Another rank most likely died first. Read the log and kernel messages of the peer's node.
    examples:
      - 'ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.'

  - id: nccl.shared-memory
    role: cause
    kind: host-memory
    match: 'Error while (?:creating|attaching to) shared memory segment|failed to extend /dev/shm/nccl|NCCL WARN.*posix_fallocate failed'
    title: NCCL could not get shared memory
    advice: Enlarge /dev/shm, in a container with --shm-size or --ipc=host.
    examples:
      - 'n4:311:402 [0] misc/shmutils.cc:72 NCCL WARN Error: failed to extend /dev/shm/nccl-Ab12 to 9637892 bytes'

  - id: nccl.duplicate-gpu
    role: cause
    kind: environment
    match: 'Duplicate GPU detected ?: rank|Multiple Ranks are using the same GPU'
    title: Two ranks use the same GPU
    advice: Select the device by local rank before creating the communicator, and start one rank per GPU.
    examples:
      - 'n4:311:402 [0] init.cc:737 NCCL WARN Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 1a000'

  - id: nccl.peer-access
    role: cause
    kind: gpu
    match: 'peer access is not supported between these two devices|NCCL WARN.*(?:failed to open CUDA IPC handle|Failed to bind NVLink SHARP)'
    survived: warning
    title: GPUs of one node could not be connected
    advice: >-
      Let every rank see all of the job's GPUs, and check the fabric manager. NCCL_P2P_DISABLE=1 or NCCL_NVLS_ENABLE=0
      works around it at a cost.
    examples:
      - 'n4:311:402 [0] transport/p2p.cc:287 NCCL WARN Cuda failure 217 ''peer access is not supported between these two devices'''

  - id: nccl.watchdog
    role: consequence
    kind: hang
    match: 'Watchdog caught collective operation timeout|ProcessGroupNCCL.*watchdog got stuck|Heartbeat monitor timed out|Timeout at NCCL work|failure detected by watchdog at work sequence|Operation timed out after \d+ ?ms'
    specificity: high
    title: A collective operation timed out
    advice: >-
      The ranks that print this only waited. Find the rank that did not arrive: it died, took another branch or was
      busy with I/O.
    examples:
      - '[rank1]:[E ProcessGroupNCCL.cpp:563] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=88, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600021 milliseconds before timing out.'

  - id: nccl.teardown
    role: consequence
    kind: hang
    match: 'Some NCCL operations have failed or timed out|we are taking the entire process down|NCCL communicator was aborted|(?:Received|Observed flight recorder) (?:a )?(?:global )?(?:dump|timeout) signal|instance of ''c10::Dist(?:Backend|Network)Error''|[Ww]atchdog thread terminated with exception'
    specificity: low
    unless: 'terminated with exception: (?:\[Rank \d+\] )?(?:CUDA|HIP) error'
    title: PyTorch took the process down after a collective failed
    advice: Look for the first error on any rank before this line.
    examples:
      - '[E ProcessGroupNCCL.cpp:577] [Rank 1] To avoid data inconsistency, we are taking the entire process down.'

  - id: nccl.system-error
    role: consequence
    kind: fabric
    match: 'nccl(?:System|Internal)Error|(?:NCCL|RCCL|nccl).*(?:unhandled system error|internal error)'
    title: NCCL failed in the network or the system
    advice: 'Rerun with NCCL_DEBUG=WARN: the first warning names the call that failed.'
    examples:
      - 'torch.distributed.DistBackendError: NCCL error in: NCCLUtils.hpp:275, unhandled system error (run with NCCL_DEBUG=INFO for details), NCCL version 2.20.5'

  - id: nccl.cuda-error
    role: cause
    kind: gpu
    match: 'ncclUnhandledCudaError|(?:NCCL|nccl).*unhandled cuda error'
    specificity: low
    title: A CUDA call failed inside NCCL
    advice: Rerun with NCCL_DEBUG=WARN. A full GPU and a driver that is too old are the usual reasons.
    examples:
      - 'ncclUnhandledCudaError: Call to CUDA function failed.'

  - id: nccl.invalid-usage
    role: cause
    kind: application
    match: 'ncclInvalid(?:Usage|Argument)|NCCL (?:error|failure).*invalid (?:usage|argument)'
    specificity: low
    title: NCCL was called wrongly
    advice: Check that each rank has its own GPU and that all ranks make the same calls.
    examples:
      - 'ncclInvalidUsage: This usually reflects invalid usage of NCCL library.'

  - id: nccl.optional-plugin
    role: noise
    match: 'NCCL INFO (?:NET|TUNER|PROFILER|ENV|GIN)/Plugin|NCCL INFO.*(?:Abort (?:COMPLETE|START)|Using internal (?:network|tuner) plugin|Could not find: \S*libnccl|set by environment)|NCCL INFO \S+:\d+ -> \d|NCCL WARN NET/OFI Only EFA provider is supported|NCCL INFO.*(?:Failed to open lib(?:mlx5|gdrapi|nvidia-ml)|dlvsym failed on mlx5dv|Could not enable P2P between|NVLS multicast support is not available|Connection closed by localRank|cuMem host allocations do not appear to be working|RAS (?:failed to establish|client listening))|NCCL WARN NET/OFI Could not find ncclGetVersion symbol'
    title: NCCL reports its settings and optional plug-ins
    examples:
      - 'n4:311:311 [0] NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory'

  - id: nccl.one-node
    role: note
    match: 'NCCL INFO comm \S+ rank \d+ nRanks \d+ nNodes 1 '
    title: A communicator lies within one node
    examples:
      - 'n4:311:402 [0] NCCL INFO comm 0x55d0 rank 0 nRanks 4 nNodes 1 localRanks 4 localRank 0 MNNVL 0'

  - id: nccl.fast-network
    role: note
    match: 'NCCL INFO Using network (?:IB|AWS Libfabric|Libfabric|OFI|UCX|FasTrak|gIB)'
    title: NCCL uses a fast network
    examples:
      - 'n4:311:402 [0] NCCL INFO Using network IB'

  - id: nccl.socket-network
    role: note
    match: 'NCCL INFO Using network Socket'
    title: NCCL would use TCP between nodes
    examples:
      - 'n4:311:402 [0] NCCL INFO Using network Socket'

  - id: nccl.routes-shown
    role: note
    match: 'NCCL INFO (?:Channel|Ring) \S+ : .* via (?:P2P|SHM|direct shared)'
    title: NCCL lists the transport of each connection
    examples:
      - 'n4:311:402 [0] NCCL INFO Channel 00/0 : 0[0] -> 1[1] via P2P/IPC'

  - id: nccl.gpu-direct
    role: note
    match: 'via NET/[^/]+/\S+/GDRDMA|GPU Direct RDMA (?:\(\S+\) )?[Ee]nabled for'
    title: NCCL uses GPUDirect RDMA
    examples:
      - 'n4:311:402 [0] NCCL INFO Channel 00/0 : 3[3] -> 4[0] [send] via NET/IB/0/GDRDMA'

  - id: nccl.sockets-between-nodes
    role: warning
    kind: fabric
    match: 'NCCL INFO comm \S+ rank \d+ nRanks \d+ nNodes (?:[2-9]|\d\d+) '
    after: nccl.socket-network
    unless-seen: [nccl.sockets-in-use]
    title: NCCL connects the nodes over TCP sockets
    advice: >-
      On a cluster with a fast fabric this is several times slower than it should be. The NET lines above say why.
    examples:
      - "n4:311:402 [0] NCCL INFO Using network Socket\nn4:311:402 [0] NCCL INFO comm 0x55d0 rank 0 nRanks 8 nNodes 2 localRanks 4"

  - id: nccl.no-verbs
    role: warning
    kind: fabric
    match: 'NCCL WARN Failed to open libibverbs'
    unless-seen: [nccl.routes-shown, nccl.fast-network]
    title: NCCL cannot use InfiniBand without libibverbs
    advice: 'That is harmless on one node. Between nodes it means TCP: install rdma-core in the container.'
    examples:
      - 'n4:311:311 [0] misc/ibvwrap.cc:63 NCCL WARN Failed to open libibverbs.so[.1]'

  - id: nccl.ofi-unusable
    role: warning
    kind: fabric
    match: 'NCCL WARN NET/OFI .*(?:initialization failed|Initializing plugin failed|Unable to find a protocol|Couldn.t (?:open|get)|Failed to initialize \w+ protocol|No eligible providers|Could not find any optimal provider|OFI fi_getinfo\(\) call failed)'
    explains: [fabric, hang]
    unless-seen: [nccl.verbs-network, nccl.one-node]
    reference: https://github.com/aws/aws-ofi-nccl
    title: The libfabric plug-in of NCCL did not start
    advice: >-
      NCCL falls back to TCP, which is much slower between nodes. Check fi_info on the node and in the container.
    examples:
      - 'n4:311:311 [0] nccl_net_ofi_init:49 NCCL WARN NET/OFI aws-ofi-nccl initialization failed'

  - id: nccl.verbs-network
    role: note
    match: 'NCCL INFO Using network IB'
    title: NCCL uses InfiniBand or RoCE
    examples:
      - 'n4:311:402 [0] NCCL INFO Using network IB'

  - id: nccl.ofi-over-tcp
    role: warning
    kind: fabric
    match: 'NET/OFI Selected [Pp]rovider is (?:tcp|sockets|udp)'
    reference: https://github.com/aws/aws-ofi-nccl
    title: The libfabric plug-in of NCCL runs over TCP
    advice: Set FI_PROVIDER to efa or cxi, and check that fi_info lists it.
    examples:
      - 'n4:311:311 [0] NCCL INFO NET/OFI Selected Provider is tcp;ofi_rxm (found 1 nics)'

  - id: nccl.no-gpu-direct
    role: warning
    kind: fabric
    match: 'GPU Direct RDMA Disabled for HCA|GDR disabled on GDR-supported instance type'
    unless-seen: [nccl.gpu-direct, nccl.one-node]
    title: Traffic between nodes is copied through host memory
    advice: Bandwidth suffers. Check that nvidia-peermem is loaded, or that DMA-BUF is available.
    examples:
      - 'n4:311:402 [0] NCCL INFO NET/IB : GPU Direct RDMA Disabled for HCA 0 ''mlx5_0'''

  - id: nccl.nvlink-unused
    role: warning
    kind: gpu
    match: 'P2P is disabled between NVLINK connected GPUs'
    explains: [gpu, fabric, hang]
    title: Two GPUs cannot use the NVLink between them
    advice: This points at a hardware fault. Check nvidia-smi nvlink -s and report the node.
    examples:
      - 'n4:311:402 [0] graph/paths.cc:303 NCCL WARN P2P is disabled between NVLINK connected GPUs 1 and 0.'

  - id: nccl.ofi-registration
    role: cause
    kind: fabric
    match: 'NET/OFI .*(?:Unable to register memory|Could not register memory|Couldn.t register memory region)'
    survived: warning
    reference: https://github.com/aws/aws-ofi-nccl
    title: libfabric could not register memory for NCCL
    advice: Check ulimit -l and the provider's settings, such as FI_MR_CACHE_MONITOR and FI_CXI_DISABLE_HOST_REGISTER.
    examples:
      - 'n4:311:402 [0] NCCL WARN NET/OFI Unable to register memory (type = 2) for device 0. RC: -12, Error: Cannot allocate memory'

  - id: nccl.version-mismatch
    role: cause
    kind: environment
    match: 'Mismatched NCCL version detected|NCCL version mismatch with remote peer'
    survived: warning
    title: The ranks run different NCCL versions
    advice: Use one environment on all nodes, and check LD_LIBRARY_PATH and LD_PRELOAD.
    examples:
      - 'n4:311:402 [0] init.cc:812 NCCL WARN Mismatched NCCL version detected : rank 0 version 22105 rank 4 version 22703'

  - id: nccl.bootstrap-mismatch
    role: cause
    kind: launcher
    match: 'Bootstrap Root : (?:mismatch in (?:rank count|info) from procs|rank \d+ of \d+ ranks has already checked in)'
    title: The processes disagree on their ranks
    advice: Give each process its own rank and the same world size, and each job its own port.
    examples:
      - 'n4:311:402 [0] bootstrap.cc:130 NCCL WARN Bootstrap Root : rank 2 of 8 ranks has already checked in'

  - id: nccl.socket-closed
    role: consequence
    kind: fabric
    match: 'Connection closed by remote peer|NCCL WARN .*(?:Connection reset by peer|Broken pipe)'
    survived: noise
    title: A peer closed its connection to NCCL
    advice: Ranks that finish at different times cause this. In a job that failed, read the log of the peer's node.
    examples:
      - 'n4:311:402 [0] misc/socket.cc:50 NCCL WARN socketProgress: Connection closed by remote peer n5<4021>'

  - id: nccl.wrong-values
    role: cause
    kind: numerical
    match: 'Out of bounds values : [1-9]\d* FAILED'
    reference: https://github.com/NVIDIA/nccl-tests
    title: nccl-tests received wrong data
    advice: >-
      Do not use these nodes. Narrow it down with NCCL_P2P_DISABLE=1 and NCCL_NET_GDR_LEVEL=0, and check ACS and the
      IOMMU.
    examples:
      - '# Out of bounds values : 12 FAILED'

  - id: nccl.test-failed
    role: consequence
    kind: application
    match: 'Test (?:NCCL|CUDA) failure \S+:\d+|pid \d+: Test failure \S+:\d+'
    specificity: low
    reference: https://github.com/NVIDIA/nccl-tests
    title: nccl-tests gave up
    advice: Rerun with NCCL_DEBUG=WARN for the reason.
    examples:
      - ' .. n4 pid 311: Test failure common.cu:876'

  - id: nccl.closing
    role: consequence
    kind: fabric
    match: 'NCCL WARN (?:\[Proxy Service \d+\] Failed to execute operation (?:Close|Stop|Abort)|\[Service thread\] Could not receive type from localRank|commReclaim: |commDestroySync: |\[Proxy Service\] proxyDestroy failed)'
    specificity: low
    survived: noise
    title: NCCL could not close a communicator in order
    advice: That is harmless at the end of a run. In a job that failed, look for an earlier error.
    examples:
      - 'n4:311:402 [0] proxy.cc:1521 NCCL WARN [Proxy Service 0] Failed to execute operation Close from rank 0, retcode 3'

  - id: nccl.descriptors
    role: cause
    kind: environment
    match: 'NCCL WARN .*Too many open files'
    survived: warning
    title: NCCL ran out of file descriptors
    advice: Raise ulimit -n on the compute nodes.
    examples:
      - 'n4:311:402 [0] proxy.cc:1458 NCCL WARN [Service thread] Accept failed Too many open files'

  - id: nccl.nvml
    role: cause
    kind: gpu
    match: 'nvml(?:Init(?:_v2)?|Device\w+)\(\w*\) failed: '
    unless: 'Not Supported|version mismatch|GPU is lost'
    survived: warning
    title: NCCL could not query a GPU
    advice: Run nvidia-smi on the node. One faulty GPU is enough, even if the job does not use it.
    examples:
      - 'n4:311:402 [0] misc/nvmlwrap.cc:127 NCCL WARN nvmlDeviceGetHandleByIndex(5) failed: Unknown Error'

  - id: nccl.nvls-failed
    role: cause
    kind: gpu
    survived: warning
    match: 'nvls\.cc:\d+ NCCL WARN (?:Cuda failure|Failed to bind NVLink SHARP)'
    title: NVLink SHARP could not be set up
    advice: >-
      Set NCCL_NVLS_ENABLE=0 to run without it, and ask the operators to check the fabric manager.
    examples:
      - "n1:7:7 [0] transport/nvls.cc:250 NCCL WARN Cuda failure 1 'invalid argument'"

  - id: nccl.test-finished
    role: finish
    match: '^# Avg bus bandwidth +: [\d.]+'
    title: A test of nccl-tests gave its average
    reference: https://github.com/NVIDIA/nccl-tests
    examples:
      - '# Avg bus bandwidth    : 88.41'

  - id: nccl.test-started
    role: note
    until: [nccl.test-finished]
    match: '^# nThread \d+ nGpus \d+ minBytes'
    title: A test of NCCL began
    examples:
      - '# nThread 1 nGpus 1 minBytes 8 maxBytes 1024 step: 2(factor) warmup iters: 5 iters: 20'
