version: 1
reference: https://github.com/intel/compute-runtime
rules:
  - id: oneapi.gpu-fault
    role: cause
    kind: gpu
    match: 'Segmentation fault from GPU at|Unexpected page fault from GPU at'
    title: A GPU kernel faulted
    advice: Look for an index out of range, or a host pointer that reached a kernel.
    examples:
      - 'Segmentation fault from GPU at 0xff000000, ctx_id: 1 (CCS) type: 0 (NotPresent), level: 1 (PDE), access: 1 (Write), banned: 1, aborting.'

  - id: oneapi.device-lost
    role: cause
    kind: gpu
    match: '(?:UR|ZE)_RESULT_ERROR_DEVICE_(?:LOST|REQUIRES_RESET)|PI_ERROR_DEVICE_NOT_AVAILABLE'
    title: An Intel GPU hung or was reset
    advice: Check the node's kernel log for an engine reset, and try another node.
    examples:
      - 'RuntimeError: level_zero backend failed with error: 20 (UR_RESULT_ERROR_DEVICE_LOST)'

  - id: oneapi.out-of-memory
    role: cause
    kind: gpu-memory
    match: '(?:UR|ZE)_RESULT_ERROR_OUT_OF_(?:DEVICE_MEMORY|RESOURCES)|PI_ERROR_(?:OUT_OF_RESOURCES|MEM_OBJECT_ALLOCATION_FAILURE)|CL_MEM_OBJECT_ALLOCATION_FAILURE'
    survived: warning
    title: The GPU ran out of memory
    advice: Give each tile less work, and check ZE_AFFINITY_MASK.
    examples:
      - 'what():  UR backend failed. UR backend returns:40 (UR_RESULT_ERROR_OUT_OF_RESOURCES)'

  - id: oneapi.no-device
    role: cause
    kind: environment
    match: 'No device of requested type .*available|(?:PI_ERROR|CL)_DEVICE_NOT_FOUND|CL_PLATFORM_NOT_FOUND_KHR'
    survived: warning
    title: No suitable SYCL or OpenCL device was visible
    advice: Run sycl-ls or clinfo on a compute node, and check ONEAPI_DEVICE_SELECTOR.
    examples:
      - 'what():  No device of requested type ''info::device_type::gpu'' available.'

  - id: oneapi.runtime-abort
    role: consequence
    kind: gpu
    match: 'Abort was called at \d+ line in file'
    lines: 1
    title: Intel's GPU runtime aborted
    advice: The line above gives the reason. If there is none, report the node.
    examples:
      - 'Abort was called at 288 line in file:'

  - id: oneapi.ccl-error
    role: cause
    kind: fabric
    match: '\|CCL_ERROR\| |oneCCL: \S+ \w+: EXCEPTION'
    specificity: low
    survived: warning
    reference: https://github.com/uxlfoundation/oneCCL
    title: oneCCL failed
    advice: Check CCL_ATL_TRANSPORT and FI_PROVIDER, and rerun with CCL_LOG_LEVEL=info.
    examples:
      - '2026:03:10-09:12:44:(4410) |CCL_ERROR| atl_ofi_helper.cpp:1118 atl_ofi_get_prov_list: fi_getinfo error: ret -61'

  - id: oneapi.ccl-settings
    role: noise
    match: '\|CCL_WARN\| (?:value of \w+ changed to be|did not find MPI-launcher specific variables|could not get local_idx/count from environment|topology recognition shows PCIe|sockets exchange mode is set)'
    reference: https://github.com/uxlfoundation/oneCCL
    title: oneCCL reports its settings
    examples:
      - '2026:03:10-09:12:44:(4410) |CCL_WARN| value of CCL_OP_SYNC changed to be 1 (default:0)'

  - id: oneapi.already-set-up
    role: noise
    match: 'setvars\.sh has already been run\. Skipping re-execution|^usage: source setvars\.sh '
    title: The oneAPI environment was set up before, and its script prints its help
    reference: https://www.intel.com/content/www/us/en/docs/oneapi/programming-guide/
    examples:
      - ':: WARNING: setvars.sh has already been run. Skipping re-execution.'
