version: 1
reference: https://openmp.llvm.org/design/Runtimes.html
rules:
  - id: offload.no-image
    role: cause
    kind: environment
    match: 'omptarget (?:error|message): No images found compatible with the installed hardware|OMP_TARGET_OFFLOAD is set to MANDATORY, but'
    title: The program has no code for this GPU, or finds no GPU
    advice: Rebuild with the right --offload-arch, and check that the job has a GPU.
    examples:
      - 'omptarget error: No images found compatible with the installed hardware. Found 1 image(s): (sm_70)'

  - id: offload.not-mapped
    role: cause
    kind: application
    match: 'device mapping required by .present. (?:map type|motion) modifier does not exist|explicit extension not allowed: host address specified is|CRAY_ACC_ERROR - +(?:find_in_present_table failed|Host region .* overlaps present region|Variable not found in present table)'
    title: Data was not mapped to the device as the kernel expects
    advice: Check the data regions around it. LIBOMPTARGET_INFO=-1 or CRAY_ACC_DEBUG=2 traces them.
    examples:
      - 'omptarget message: device mapping required by ''present'' map type modifier does not exist for host address 0x7f10 (8 bytes)'

  - id: offload.gave-up
    role: consequence
    kind: gpu
    match: 'failure of target construct while offloading is mandatory'
    title: An OpenMP target region failed
    advice: The lines above give the reason.
    examples:
      - 'omptarget fatal error 1: failure of target construct while offloading is mandatory'
