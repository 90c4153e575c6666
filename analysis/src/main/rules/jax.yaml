version: 1
reference: https://docs.jax.dev/en/latest/
rules:
  - id: jax.out-of-memory
    role: cause
    kind: gpu-memory
    match: '(?:Xla|Jax)?(?:Runtime|Value)Error: .*RESOURCE_EXHAUSTED: .*(?:Out of memory|Failed to allocate|Ran out of memory|Error allocating device buffer)'
    title: The device ran out of memory
    advice: >-
      Lower the batch size or shard the arrays. JAX takes three quarters of a GPU at start, so processes cannot share
      one by default.
    examples:
      - 'jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8589934592 bytes.'

  - id: jax.no-backend
    role: cause
    kind: environment
    match: 'RuntimeError: (?:Unable to initialize backend ''(?:cuda|gpu|rocm)''|Unknown backend:? ''?(?:gpu|cuda))'
    title: JAX could not start its GPU backend
    advice: Install the JAX plug-in for this CUDA version, and take other CUDA libraries off LD_LIBRARY_PATH.
    examples:
      - 'RuntimeError: Unable to initialize backend ''cuda'': FAILED_PRECONDITION: No visible GPU devices.'

  - id: jax.gpu-unused
    role: warning
    kind: environment
    match: '(?:^|: ?)CUDA backend failed to initialize: '
    explains: [slowdown]
    unless-seen: [pytorch.gpu-in-use]
    title: JAX could not start its CUDA backend, and runs on the CPU
    advice: If the job was meant to use a GPU, install the CUDA and cuDNN versions that this jaxlib was built for.
    examples:
      - 'CUDA backend failed to initialize: Found cuDNN version 8600, but JAX was built against version 8904'

  - id: jax.other-backends
    role: noise
    match: 'Unable to initialize backend ''(?:tpu|tpu_driver|rocm|plugin)''|Constant folding an instruction is taking|Very slow compile\?|Trying algorithm .* is taking a while|slow_operation_alarm.*The operation took'
    unless: 'RuntimeError: '
    title: JAX probes for other devices, or compiles slowly
    examples:
      - 'INFO:jax._src.xla_bridge:Unable to initialize backend ''tpu'': INTERNAL: Failed to open libtpu.so: libtpu.so: cannot open shared object file: No such file or directory'

  - id: jax.barrier-timeout
    role: consequence
    kind: hang
    match: 'DEADLINE_EXCEEDED: Barrier timed out'
    unless: 'PjRT_Client_Connect'
    title: Some JAX processes did not reach a barrier
    advice: Read the logs of the tasks listed below.
    examples:
      - 'XlaRuntimeError: DEADLINE_EXCEEDED: Barrier timed out. Barrier_id: save_step_400'

  - id: jax.start-timeout
    role: cause
    kind: launcher
    match: 'DEADLINE_EXCEEDED: (?:Barrier timed out.*PjRT_Client_Connect|Deadline Exceeded.*RegisterTask)|Timed out waiting for all tasks to connect|Connect\(\) timed out after'
    title: Not all JAX processes reached the coordinator
    advice: Check the coordinator's address and the process count.
    examples:
      - 'DEADLINE_EXCEEDED: Barrier timed out. Barrier_id: PjRT_Client_Connect'

  - id: jax.peer-lost
    role: consequence
    kind: application
    match: 'Terminating process because the (?:JAX distributed|coordinator|coordination) .*detected|tasks are unhealthy \(stopped sending heartbeats\)'
    title: Another JAX process failed
    advice: Read the log of the task that is named.
    examples:
      - 'F external/xla/xla/pjrt/distributed/client.h:80] Terminating process because the JAX distributed service detected fatal errors.'

  - id: jax.stuck
    role: consequence
    kind: hang
    match: 'This thread has been waiting for .* and may be stuck'
    survived: noise
    title: A collective waits for a device that has not arrived
    advice: Check that all processes run the same computations in the same order.
    examples:
      - 'E external/xla/xla/service/rendezvous.cc:38] This thread has been waiting for 10 seconds and may be stuck:'

  - id: jax.rendezvous-timeout
    role: consequence
    kind: hang
    match: 'Termination timeout for .* exceeded'
    title: XLA gave up waiting for a device
    advice: Check that all processes run the same computations in the same order.
    examples:
      - 'F external/xla/xla/service/rendezvous.cc:77] Termination timeout for `all reduce` of 40 seconds exceeded. Exiting to ensure a consistent program state.'

  - id: jax.autotuning
    role: noise
    match: 'Delay kernel timed out: measured time has sub-optimal accuracy|Thread is unstuck! Warning above was a false-positive|is older than the (?:ptxas CUDA|PTX compiler) version|is not a recognized feature for this target|All configs were filtered out because none of them sufficiently match|Omitted potentially buggy algorithm|Error (?:reading|writing) persistent compilation cache entry|Some donated buffers were not usable|os\.fork\(\) was called\. os\.fork\(\) is incompatible with multithreaded|Failed to get (?:worker list|tpu metadata) with error|SetPriority unimplemented for this stream|WatchJobStateAsync failed.*CANCELLED'
    title: Remarks of XLA's compiler and autotuner
    examples:
      - 'E external/xla/xla/stream_executor/cuda/cuda_timer.cc:86] Delay kernel timed out: measured time has sub-optimal accuracy.'

  - id: jax.kernels-disagree
    role: warning
    kind: numerical
    match: 'Results do not match the reference\. This is likely a bug|Results mismatch between different (?:convolution|GEMM) algorithms'
    title: Two of XLA's kernels gave different results
    advice: Compare the result with a run at higher precision or with --xla_gpu_enable_triton_gemm=false.
    examples:
      - 'E gemm_fusion_autotuner.cc:1137] Results do not match the reference. This is likely a bug/unexpected loss of precision.'

  - id: jax.rematerialised
    role: warning
    kind: slowdown
    match: 'Involuntary full rematerialization'
    title: XLA copies a whole array to change its sharding
    advice: Add sharding constraints around the operation that is named.
    examples:
      - 'E spmd_partitioner.cc:569] [spmd] Involuntary full rematerialization. The compiler was not able to go from sharding'

  - id: jax.memory-tight
    role: cause
    kind: gpu-memory
    match: 'Can.t reduce memory use below .* by rematerialization'
    survived: noise
    title: The compiled program needs more memory than the GPU has
    advice: Lower the batch size or shard the arrays.
    examples:
      - 'W hlo_rematerialization.cc:3005] Can''t reduce memory use below 28.0GiB (30064771072 bytes) by rematerialization'

  - id: jax.single-precision
    role: warning
    kind: numerical
    match: 'Explicitly requested dtype .*(?:float64|complex128).* will be truncated to dtype'
    title: JAX computes in single precision although double was asked for
    advice: Set JAX_ENABLE_X64=1.
    examples:
      - 'UserWarning: Explicitly requested dtype float64 requested in array is not available, and will be truncated to dtype float32.'

  - id: jax.coordinator-gone
    role: consequence
    kind: launcher
    match: 'Failed to disconnect from coordination service'
    specificity: low
    survived: noise
    title: The coordinator ended before this process
    advice: That is harmless at the end of a run. Otherwise read the log of process 0.
    examples:
      - 'E0310 09:12:44.120000 771 coordination_service_agent.cc:517] Failed to disconnect from coordination service with status: UNAVAILABLE'

  - id: jax.gpu-in-use
    role: note
    match: '\b(?:cuda|gpu|rocm|CudaDevice|GpuDevice)\(id=\d'
    title: JAX has a GPU, so a TensorFlow that only reads the data needs none
    examples:
      - 'JAX devices: [cuda(id=0), cuda(id=1)]'

  - id: jax.watcher-at-exit
    role: noise
    match: 'pjrt_client\.cc:\d+\] WatchJobStateAsync failed for task |^Additional GRPC error information .*/WatchJobState:$'
    title: A process could not ask the coordinator for the state of its peers, as happens when that exits first
    examples:
      - 'W0113 15:50:07.699712  4714 pjrt_client.cc:1480] WatchJobStateAsync failed for task job_name: "jax_worker": UNAVAILABLE'

  - id: jax.watcher-detail
    role: noise
    after: jax.watcher-at-exit
    match: '^:UNKNOWN:Error received from peer '
    title: gRPC's details of a call to a coordinator that has gone
    examples:
      - "W0113 15:50:07.699712  4714 pjrt_client.cc:1480] WatchJobStateAsync failed for task 1\n:UNKNOWN:Error received from peer  {grpc_status:14}"
