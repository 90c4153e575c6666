version: 1
reference: https://rocm.docs.amd.com/
rules:
  - id: rocm.memory-fault
    role: cause
    kind: gpu
    match: 'Memory access fault by GPU node-\d+|HSA_STATUS_ERROR_(?:MEMORY_APERTURE_VIOLATION|MEMORY_FAULT|ILLEGAL_INSTRUCTION|EXCEPTION)|hipError(?:IllegalAddress|LaunchFailure)|HIP error: (?:an illegal memory access|unspecified launch failure)|Memory critical error by agent node-\d+|\[gfxhub\d*\] (?:no-)?retry page fault'
    title: A GPU kernel faulted
    advice: >-
      Rerun with AMD_SERIALIZE_KERNEL=3 to find the kernel. If GPU buffers go to MPI, check that its GPU support is
      on.
    examples:
      - 'Memory access fault by GPU node-4 (Agent handle: 0x55d0) on address 0x7f10. Reason: Page not present or supervisor privilege.'

  - id: rocm.hang
    role: cause
    kind: gpu
    match: 'HW Exception by GPU node-\d+|amdgpu.*(?:GPU reset begin|ring \S+ timeout|uncorrectable hardware errors? detected)|hipErrorECCNotCorrectable'
    unless: '\b0 uncorrectable|soft recovered'
    title: An AMD GPU hung or had a hardware error
    advice: Exclude the node and check its kernel log and rocm-smi --showrasinfo.
    examples:
      - 'HW Exception by GPU node-2 (Agent handle: 0x55d0) reason :GPU Hang'

  - id: rocm.out-of-memory
    role: cause
    kind: gpu-memory
    match: 'hipErrorOutOfMemory|hipErrorMemoryAllocation|HSA_STATUS_ERROR_OUT_OF_RESOURCES|hipMalloc.{0,60}out of memory|rocblas_status_memory_error|HIPBLAS_STATUS_ALLOC_FAILED|miopenStatusAllocFailed|NCCL WARN (?:HIP|Hip) failure .{0,6}out of memory'
    survived: warning
    title: The GPU ran out of memory
    advice: Give each GPU less work, and check that ranks do not share one device.
    examples:
      - 'hipMalloc failed with hipErrorOutOfMemory at field.cpp:77'

  - id: rocm.wrong-architecture
    role: cause
    kind: environment
    match: 'hipErrorNoBinaryForGpu|hipErrorInvalidDeviceFunction|rocBLAS error: (?:Cannot read|Could not initialize Tensile)|HSA_STATUS_ERROR_INVALID_ISA|No compatible code objects found for|Cannot find Symbol with name: |HIP error: invalid kernel file'
    title: The code was not built for this GPU
    advice: Rebuild with the gfx target that rocminfo shows.
    examples:
      - '"hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"'

  - id: rocm.no-device
    role: cause
    kind: environment
    match: 'no ROCm-capable device is detected|hipErrorNoDevice|Unable to open /dev/kfd|ROCk module is NOT loaded'
    survived: warning
    title: No AMD GPU was visible
    advice: Check the GPU request, ROCR_VISIBLE_DEVICES and access to /dev/kfd.
    examples:
      - 'HIP error: no ROCm-capable device is detected'

  - id: rocm.miopen
    role: cause
    kind: environment
    match: 'miopenStatus(?:InternalError|UnknownError)|MIOpen Error: '
    specificity: low
    survived: warning
    title: MIOpen failed
    advice: >-
      Its cache often breaks on shared file systems. Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at local
      storage.
    examples:
      - 'RuntimeError: miopenStatusInternalError'

  - id: rocm.chatter
    role: noise
    match: 'amdgpu\.ids: No such file or directory|MIOpen\(HIP\): Warning \[(?:SQLiteBase|IsEnoughWorkspace|ParseAndLoadDb)\]|NCCL WARN NUMA auto balancing enabled|NCCL WARN Missing "\S+" from kernel command line|MIOpen\(HIP\): Warning \[(?:Prefetch|GetAllConfigs|FindSolutionImpl|EvaluateInvokers|GetSolutionsFallback|OpenRuntimeCompileFile)\]|Attempting to use hipBLASLt on an? unsupported architecture|Can.t initialize amdsmi|expandable_segments not supported on this platform|NCCL WARN (?:Missing "HSA_FORCE_FINE_GRAIN_PCIE|MSCCL\b|.*[Cc]ould not read node #)|rocSHMEM Could not open libnuma'
    title: ROCm's start-up remarks
    examples:
      - '/opt/amdgpu/share/libdrm/amdgpu.ids: No such file or directory'

  - id: rocm.miopen-cache
    role: cause
    kind: environment
    match: 'Internal error while accessing SQLite database|sqlite_db\.cpp:\d+: .*(?:unable to open database file|database is locked|disk I/O error|Timeout while waiting for Database|readonly database)'
    survived: noise
    title: MIOpen could not use its kernel cache
    advice: Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at storage that is local to the node.
    examples:
      - 'MIOpen Error: sqlite_db.cpp:209: Internal error while accessing SQLite database: locking protocol'

  - id: rocm.bad-ordinal
    role: cause
    kind: environment
    match: 'hipErrorInvalidDevice\b'
    title: A rank asked for a GPU that it cannot see
    advice: Compare ROCR_VISIBLE_DEVICES with the device that the rank picks.
    examples:
      - 'hipSetDevice(4) failed: hipErrorInvalidDevice'

  - id: rocm.error
    role: cause
    kind: gpu
    match: '\bHIP (?:error|Error|ERROR)(?::| at | in )|NCCL WARN (?:HIP|Hip) failure|CRAY_ACC_ERROR|Callback: Queue \S+ aborting with error|ROCBLAS_STATUS_INTERNAL_ERROR|rocblas_status_internal_error|HIPBLAS_STATUS_(?:INTERNAL_ERROR|EXECUTION_FAILED)'
    unless: '(?i)no error|hipSuccess'
    specificity: low
    survived: warning
    title: A HIP call failed
    advice: >-
      Errors surface late, so the call named may be innocent. Rerun with AMD_SERIALIZE_KERNEL=3 and AMD_LOG_LEVEL=1.
    examples:
      - 'RuntimeError: HIP error: shared object initialization failed'
