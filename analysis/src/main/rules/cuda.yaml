version: 1
reference: https://docs.nvidia.com/cuda/cuda-runtime-api/
rules:
  - id: cuda.out-of-memory
    role: cause
    kind: gpu-memory
    match: '(?i)cuda(?: runtime)? (?:error|failure)\b.{0,60}out of memory|cudaErrorMemoryAllocation|CUDA_ERROR_OUT_OF_MEMORY|CU(?:BLAS|DNN|SOLVER|SPARSE)_STATUS_ALLOC_FAILED|CUFFT_ALLOC_FAILED|cudaMalloc\w*.{0,60}out of memory|GPUassert: out of memory|cuMemAlloc\w* returned error 2\b|Kokkos.*(?:Cuda|HIP).*failed to allocate|Kokkos failed to allocate memory.*(?:Cuda|HIP)|Failed to CUDA (?:calloc|malloc)|cupy\.cuda\.memory\.OutOfMemoryError|bad_alloc: out_of_memory|Out of memory allocating \d+ bytes of device memory|CUDA(?:API|Driver|Runtime)Error: .*(?:OUT_OF_MEMORY|out of memory)|cuMemAlloc failed: out of memory|Maximum pool size exceeded|Triton Error \[(?:CUDA|HIP)\]: out of memory|BFCArena::AllocateRawInternal.*Failed to allocate memory'
    unless: '^(?:RuntimeError|torch\.\w+): CUDA error: out of memory|failed to alloc(?:ate)? .*(?:from device|on host): |cuda(?:HostAlloc|MallocHost)|bytes unified memory'
    survived: warning
    title: The GPU ran out of memory
    advice: >-
      Give each GPU less work, and check with nvidia-smi that ranks do not all use device 0 and that no other process
      holds memory.
    examples:
      - 'Out of memory allocating 8000000000 bytes of device memory'
      - 'CUDA error at field.cu:77 code=2(cudaErrorMemoryAllocation) "cudaMalloc(&u, n)"'
      - 'n4:311:402 [0] include/alloc.h:103 NCCL WARN Cuda failure 2 ''out of memory'''

  - id: cuda.illegal-access
    role: cause
    kind: gpu
    match: '(?i)an illegal (?:memory access|instruction) was encountered|cudaError(?:IllegalAddress|IllegalInstruction|MisalignedAddress|LaunchFailure)|CUDA_ERROR_(?:ILLEGAL_ADDRESS|ILLEGAL_INSTRUCTION|MISALIGNED_ADDRESS|LAUNCH_FAILED)|unspecified launch failure|cuda.{0,40}misaligned address|Illegal address during kernel execution|cudaError(?:InvalidPc|HardwareStackError|InvalidAddressSpace)|CUDA_ERROR_(?:INVALID_PC|HARDWARE_STACK_ERROR|INVALID_ADDRESS_SPACE)|CUDA error: (?:invalid program counter|hardware stack error|operation not supported on global/shared)|=== Invalid __(?:global|shared|local)__ (?:read|write) of size'
    title: A GPU kernel faulted
    advice: >-
      Rerun with CUDA_LAUNCH_BLOCKING=1 or compute-sanitizer to find the kernel. If it happens on one node only, check
      that node's kernel log for Xid messages.
    examples:
      - '[rank2]: RuntimeError: CUDA error: an illegal memory access was encountered'

  - id: cuda.kernel-assertion
    role: cause
    kind: application
    match: 'block: \[\d+,\d+,\d+\], thread: \[\d+,\d+,\d+\] Assertion'
    unless: 'probability tensor'
    title: An assertion failed in a GPU kernel
    advice: >-
      This is nearly always an index out of range, such as a label or token id. Run the same batch on the CPU for a
      clear message.
    examples:
      - 'Indexing.cu:1289: indexSelectLargeIndex: block: [4,0,0], thread: [32,0,0] Assertion `srcIndex < srcSelectDimSize` failed.'

  - id: cuda.device-assert
    role: cause
    kind: application
    match: 'device-side assert triggered|cudaErrorAssert\b|CUDA_ERROR_ASSERT'
    unless: 'Search for'
    title: A GPU kernel hit an assertion
    advice: >-
      Check labels and indices against the tensor sizes. CUDA_LAUNCH_BLOCKING=1 makes the traceback point at the right
      call.
    examples:
      - 'RuntimeError: CUDA error: device-side assert triggered'

  - id: cuda.hardware
    role: cause
    kind: gpu
    match: 'uncorrectable (?:ECC|NVLink) error|cudaError(?:ECC|Nvlink)Uncorrectable|CUDA_ERROR_(?:ECC|NVLINK)_UNCORRECTABLE|GPU is lost|Unable to determine the device handle for GPU|Invalid access of peer GPU memory over nvlink|NVMLError_GpuIsLost|GPU requires reset|cudaErrorContained|CUDA_ERROR_CONTAINED'
    title: A GPU has a hardware fault
    advice: Exclude the node and report it, then restart from a checkpoint written before the fault.
    examples:
      - 'RuntimeError: CUDA error: uncorrectable ECC error encountered'

  - id: cuda.driver-mismatch
    role: cause
    kind: environment
    match: 'CUDA driver version is insufficient|cudaErrorInsufficientDriver|Driver/library version mismatch|CUDA_ERROR_SYSTEM_DRIVER_MISMATCH|unsupported display driver / cuda driver combination|forward compatibility was attempted on non supported HW|NVIDIA driver on your system is too old|cudaError(?:SystemDriverMismatch|CompatNotSupportedOnDevice|CallRequiresNewerDriver|StubLibrary)|CUDA_ERROR_(?:COMPAT_NOT_SUPPORTED_ON_DEVICE|STUB_LIBRARY)|CUDA driver is a stub library|API call is not supported in the installed CUDA driver|CUDA Driver version found is \d+\. Minimum requirement'
    survived: warning
    unless: 'failed call to cuInit'
    title: The NVIDIA driver does not fit the CUDA libraries
    advice: Use a CUDA version that the node's driver supports. After a driver update, the node needs a reboot.
    examples:
      - 'Failed to initialize NVML: Driver/library version mismatch'

  - id: cuda.wrong-architecture
    role: cause
    kind: environment
    match: 'no kernel image is available for execution|cudaErrorNoKernelImageForDevice|CUDA_ERROR_(?:NO_BINARY_FOR_GPU|UNSUPPORTED_PTX_VERSION)|PTX was compiled with an unsupported toolchain|(?i:cuda|hip).{0,60}invalid device function|Kokkos::Cuda::initialize ERROR: .*(?:compute capability|architecture)|CUDA_ERROR_INVALID_(?:PTX|IMAGE)|device kernel image is invalid|a PTX JIT compilation failed|nvcc fatal +: Unsupported gpu architecture|ptxas fatal +: (?:Value .sm_\w+. is not defined|Unsupported \.version)|nvrtc: error: invalid value for --gpu-architecture|CUBLAS_STATUS_ARCH_MISMATCH|Rebuild this file with -gpu=cc\d+|FlashAttention only supports (?:Ampere|Turing)|Bfloat16 is only supported on GPUs with compute capability|Your setup doesn.t support bf16|Current CUDA Device does not support bfloat16'
    title: The code was not built for this GPU
    advice: Rebuild with this GPU's compute capability and a toolkit that the driver supports.
    examples:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
      - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'

  - id: cuda.no-device
    role: cause
    kind: environment
    match: 'no CUDA-capable device is detected|cudaErrorNoDevice|CUDA_ERROR_NO_DEVICE|Found no NVIDIA driver on your system|NVIDIA-SMI has failed because|^No devices were found|No accelerator device found for|CudaSupportError: Error at driver init|No compatible CUDA device is available'
    survived: warning
    unless: 'failed call to cuInit|UserWarning: CUDA initialization: Found no NVIDIA driver'
    title: No GPU was visible
    advice: >-
      Check that the job asks for GPUs, that CUDA_VISIBLE_DEVICES is right and that a container gets the driver. A
      program that carries on does so on the CPU.
    examples:
      - 'CUDA error: no CUDA-capable device is detected'

  - id: cuda.bad-ordinal
    role: cause
    kind: environment
    match: 'invalid device ordinal|cudaErrorInvalidDevice\b|CUDA_ERROR_INVALID_DEVICE\b'
    title: A rank asked for a GPU that it cannot see
    advice: Start no more ranks per node than the job has GPUs, and pick the device by local rank.
    examples:
      - 'RuntimeError: CUDA error: invalid device ordinal'

  - id: cuda.unavailable
    role: cause
    kind: gpu
    match: 'CUDA-capable devices?(?:\(s\))? (?:is/are|are) busy or unavailable|cudaErrorDevicesUnavailable|CUDA_ERROR_(?:DEVICE_UNAVAILABLE|SYSTEM_NOT_READY|UNKNOWN)|cudaErrorSystemNotReady|system not yet initialized|CUDA unknown error|CUDA driver initialization failed|Failed to initialize NVML: Unknown Error|cudaErrorMps\w+|CUDA_ERROR_MPS_|MPS client failed to connect to the MPS control daemon|MPS server is not ready to accept|CUDA error: unknown error'
    survived: warning
    unless: 'failed call to cuInit'
    title: The GPU could not be used
    advice: >-
      Check nvidia-smi on the node for exclusive mode, leftover processes and faults. On NVSwitch machines the fabric
      manager must be running.
    examples:
      - 'RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable'

  - id: cuda.launch-timeout
    role: cause
    kind: gpu
    match: 'the launch timed out and was terminated|cudaErrorLaunchTimeout|CUDA_ERROR_LAUNCH_TIMEOUT'
    title: The driver stopped a kernel that ran too long
    advice: Use a GPU without a display, or check the kernel log for Xid messages.
    examples:
      - 'RuntimeError: CUDA error: the launch timed out and was terminated'

  - id: cuda.bad-launch
    role: cause
    kind: application
    match: 'invalid configuration argument|too many resources requested for launch|Cannot re-initialize CUDA in forked subprocess'
    title: The program used CUDA in a way that it does not allow
    advice: Check grid and block sizes against the device's limits, and start worker processes with spawn.
    examples:
      - 'CUDA error: invalid configuration argument'

  - id: cuda.library-error
    role: cause
    kind: gpu
    match: 'CU(?:BLAS|DNN|SOLVER|SPARSE|RAND)_STATUS_(?:EXECUTION_FAILED|INTERNAL_ERROR|NOT_INITIALIZED|MAPPING_ERROR)|CUFFT_(?:INTERNAL_ERROR|EXEC_FAILED)'
    specificity: low
    survived: warning
    title: A CUDA library call failed
    advice: >-
      This often hides a full GPU or an earlier kernel fault. Retry with less work per GPU and CUDA_LAUNCH_BLOCKING=1.
    examples:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR'

  - id: cuda.cudnn-version
    role: cause
    kind: environment
    match: 'Could not load library libcudnn|cuDNN version incompatibility|Loaded runtime CuDNN library: .* but source was compiled with|Unable to load any of \{libcudnn|CUDNN_STATUS_(?:SUBLIBRARY_)?VERSION_MISMATCH'
    survived: warning
    title: The cuDNN library is missing or of the wrong version
    advice: Take other cuDNN copies off LD_LIBRARY_PATH, or load the version that the framework was built with.
    examples:
      - 'Could not load library libcudnn_cnn_infer.so.8. Error: libcuda.so: cannot open shared object file'

  - id: cuda.error
    role: cause
    kind: gpu
    match: '\bCUDA (?:error|Error|ERROR)(?::| at | in )|NCCL WARN Cuda failure|GPUassert: |Accelerator Fatal Error: |call to cu[A-Z]\w+ returned error \d+|error\( ?cudaError\w+\)'
    unless: '(?i)no error|cudaSuccess|errors?: 0\b|driver shutting down|cudaErrorCudartUnloading|CUDA_ERROR_DEINITIALIZED|peer access is already enabled'
    specificity: low
    survived: warning
    title: A CUDA call failed
    advice: Errors surface late, so the call named may be innocent. Rerun with CUDA_LAUNCH_BLOCKING=1.
    examples:
      - 'RuntimeError: CUDA error: operation not supported'

  - id: cuda.openacc-not-present
    role: cause
    kind: application
    match: 'FATAL ERROR: (?:data in \w+ clause was not found on device|variable in data clause is partially present)'
    title: OpenACC data was not on the device
    advice: Check the data regions around the kernel. NV_ACC_NOTIFY=3 traces the transfers.
    examples:
      - 'FATAL ERROR: data in PRESENT clause was not found on device 1: name=u host:0x7f10'

  - id: cuda.cpu-fallback
    role: warning
    kind: slowdown
    match: '(?i)fall(?:ing|s)? ?back to (?:the |using )?cpu|(?:cuda|gpus?) (?:is |are )?(?:not available|unavailable|not found|not detected).{0,30}(?:using|running on|use|switching to|defaulting to) (?:the )?cpu|no (?:cuda |usable )?(?:gpus?|cuda devices?) (?:was |were |is )?(?:found|available|detected).{0,30}\bcpu|Failed to create CUDAExecutionProvider|No visible GPU is found, setting device to CPU|Device is changed from GPU to CPU|XGBoost is not compiled with CUDA support|Specified provider .(?:CUDA|ROCM|Tensorrt)ExecutionProvider. is not in available|FP16 is not supported on CPU; using FP32|not compiled with GPU offload support|Setting accelerator to CPU\. If you have GPU|Neither CUDA nor MPS are available - defaulting to CPU|Defaulting to CPU\. Note: This module is much faster|Hardware accelerator e\.g\. GPU is available in the environment, but no|CUDA is not available\. Fallback to|fall(?:ing)? back to run on the CPU|OutOfMemoryError in TaskAlignedAssigner, using CPU'
    title: The work runs on the CPU in place of a GPU
    advice: Check the GPU request, the loaded CUDA modules and that the framework is a GPU build.
    examples:
      - 'WARNING: context.cc:44: No visible GPU is found, setting device to CPU.'
      - 'WARNING: CUDA is not available, using CPU instead'

  - id: cuda.debug-advice
    role: noise
    match: 'CUDA kernel errors might be asynchronously reported|For debugging consider passing CUDA_LAUNCH_BLOCKING|Compile with .TORCH_USE_CUDA_DSA. to enable|Search for .cudaError\w+'' in https|HIP kernel errors might be asynchronously reported|For debugging consider passing (?:AMD_SERIALIZE_KERNEL|HIP_LAUNCH_BLOCKING)|Compile with .TORCH_USE_HIP_DSA. to enable'
    unless: 'CUDA error: |HIP error: '
    title: Stock advice that follows every CUDA error
    examples:
      - 'For debugging consider passing CUDA_LAUNCH_BLOCKING=1'

  - id: cuda.pinned-memory
    role: cause
    kind: host-memory
    match: 'failed to alloc \d+ bytes on host: |could not allocate pinned host memory|cuda(?:HostAlloc|MallocHost).{0,80}(?:out of memory|cudaErrorMemoryAllocation)|Failed to CUDA host alloc'
    survived: warning
    title: Page-locked host memory ran out
    advice: This is the RAM of the node, not of the GPU. Ask for more memory, or pin less of it.
    examples:
      - 'E cuda_driver.cc:794] failed to alloc 8589934592 bytes on host: CUDA_ERROR_OUT_OF_MEMORY: out of memory'

  - id: cuda.shutting-down
    role: noise
    match: '(?:CUDA|[Cc]uda).{0,120}driver shutting down|cudaErrorCudartUnloading|CUDA_ERROR_DEINITIALIZED|peer access is already enabled'
    title: A destructor called CUDA while the process was exiting, or a setting was made twice
    examples:
      - 'CUDA error in ~Buffer: driver shutting down'

  - id: cuda.misuse
    role: cause
    kind: application
    match: 'CUDA error: (?:invalid argument|invalid resource handle|initialization error|operation not permitted when stream is capturing|operation failed due to a previous error during capture)|CU(?:BLAS|DNN|SOLVER|SPARSE)_STATUS_(?:INVALID_VALUE|BAD_PARAM)'
    survived: warning
    specificity: low
    unless: 'Plan failed'
    title: A CUDA call was refused as invalid
    advice: Check its sizes and handles. An initialization error in a worker means that CUDA was used before fork.
    examples:
      - 'RuntimeError: CUDA error: invalid resource handle'

  - id: cuda.granted
    role: note
    match: '(?:CUDA|ROCR|HIP)_VISIBLE_DEVICES ?[=:] ?(?:\d|GPU-|MIG-)|SLURM_(?:JOB|STEP)_GPUS ?[=:] ?\d|SLURM_GPUS_ON_NODE ?[=:] ?[1-9]|gres[=/]gpu[:=]|\| +No running processes found|^GPU \d+: (?:NVIDIA|Tesla) '
    title: The job has a GPU
    examples:
      - 'CUDA_VISIBLE_DEVICES=0,1'

  - id: cuda.granted-but-unused
    role: warning
    kind: slowdown
    match: 'GPU available: False|(?i:(?:using|running on|training on) device:? ?.?cpu\b|^device ?[:=] ?cpu$|^using cpu device|cuda(?: is)?[ _]available(?:\(\))?\??[ :=]+false|num gpus available: +0)|\[CpuDevice\(id=0\)\]'
    after: cuda.granted
    title: The job has a GPU and the program does not see it
    advice: Check that the framework is a GPU build, and that a container is started with its GPU option.
    examples:
      - "CUDA_VISIBLE_DEVICES=0\nUsing device: cpu"

  - id: cuda.throttled
    role: warning
    kind: gpu
    match: '(?:HW|SW) (?:Thermal |Power Brake )?Slowdown +: Active|Clocks are being throttled for GPU \d+ because of|Detected clocks (?:throttling|event) due to (?:thermal|power) violation'
    title: A GPU is throttled
    advice: Timings are not representative. Report the node, whose cooling or power supply may be at fault.
    examples:
      - '        HW Thermal Slowdown               : Active'

  - id: cuda.memory-wear
    role: warning
    kind: gpu
    match: 'Remapping Failure Occurred +: Yes|Pending Page (?:Blacklist|Retirement) +: Yes|(?:DRAM|SRAM) Uncorrectable(?: Parity| SEC-DED)? +: [1-9]'
    explains: [gpu, numerical]
    title: nvidia-smi shows uncorrectable errors in GPU memory
    advice: Report the node, and check the result on another one.
    examples:
      - '        Remapping Failure Occurred        : Yes'

  - id: cuda.chatter
    role: noise
    match: 'Can.t initialize NVML|infoROM is corrupted at gpu|CUDA (?:Forward|Minor Version) Compatibility mode ENABLED|CUDA lazy loading is not enabled|CUPTI_ERROR_(?:INSUFFICIENT_PRIVILEGES|NOT_INITIALIZED|MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED)|CUPTI initialization failed|ERR_NVGPUCTRPERM|pthread_setaffinity_np failed for thread|=== ERROR SUMMARY: 0 errors|ptxas warning : Registers are spilled|Support for offline compilation for architectures prior to|NumbaPerformanceWarning: |cuFile.*running in compatible mode|The SHMEM allocation limit is set to the default'
    title: Remarks of the driver, the profiler and the compilers, which leave the computation as it is
    examples:
      - 'WARNING: CUDA Forward Compatibility mode ENABLED.'

  - id: cuda.no-algorithm
    role: cause
    kind: gpu-memory
    match: 'Unable to find a valid cuDNN algorithm to run convolution|(?:GET|FIND) was unable to find an engine to execute this computation|NotFoundError: .*No algorithm worked'
    title: cuDNN found no way to run a convolution
    advice: Most often there is no memory left for its workspace. Otherwise check the cuDNN version.
    examples:
      - 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'

  - id: cuda.stub-library
    role: noise
    match: '^DeePMD-kit: Cannot find libcudart|^implib-gen: libcudart\S*: failed to (?:load library|resolve symbol)'
    title: A program that can do without a GPU looked for the CUDA runtime
    reference: https://github.com/deepmodeling/deepmd-kit
    examples:
      - 'DeePMD-kit: Cannot find libcudart.so.12'

  - id: cuda.call-failed
    role: cause
    layer: general
    kind: gpu
    survived: warning
    match: '(?i:\bkernel (?:launch|execution) failed)|\b(?:cudaMem(?:cpy|set)\w*|cudaDeviceSynchronize|cl(?:BuildProgram|Enqueue\w+|Create(?:Kernel|Buffer|Context)))(?:\(\))? (?:failed|returned error)|\bCL_(?:OUT_OF_RESOURCES|BUILD_PROGRAM_FAILURE|MEM_OBJECT_ALLOCATION_FAILURE)\b'
    unless: '(?i)no error|\bif\b'
    title: A call to the GPU failed
    advice: What it should have computed is missing or stale. Check the call's status in the code, and run compute-sanitizer.
    examples:
      - 'Kernel launch failed'
      - 'clBuildProgram failed: -11'

  - id: cuda.profile-written
    role: finish
    match: '^==PROF== Report: '
    title: Nsight Compute wrote its report
    reference: https://docs.nvidia.com/nsight-compute/NsightComputeCli/index.html
    examples:
      - '==PROF== Report: /scratch/run/kernels.ncu-rep'

  - id: cuda.profiled-program-failed
    role: consequence
    kind: application
    specificity: low
    match: '^==ERROR== The application returned an error code \((?P<exit>\d+)\)'
    title: The program that Nsight Compute profiled failed with code {exit}
    advice: The report covers only what ran until then. The lines before this one may say why.
    reference: https://docs.nvidia.com/nsight-compute/NsightComputeCli/index.html
    examples:
      - '==ERROR== The application returned an error code (11).'
