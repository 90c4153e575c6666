version: 1
reference: https://kokkos.org/kokkos-core-wiki/
rules:
  - id: kokkos.one-gpu
    role: warning
    kind: slowdown
    match: 'unable to detect local MPI rank\. Falling back to the first GPU'
    title: All ranks of a node may share its first GPU
    advice: Bind each rank to a GPU in the launcher, or pass --kokkos-device-id.
    examples:
      - 'Warning: unable to detect local MPI rank. Falling back to the first GPU available for execution. Raised by Kokkos::initialize().'

  - id: kokkos.other-architecture
    role: warning
    kind: slowdown
    match: 'initialize WARNING: running kernels compiled for compute capability'
    title: The kernels were built for another GPU
    advice: Rebuild with the Kokkos_ARCH of this GPU before you compare timings.
    examples:
      - 'Kokkos::Cuda::initialize WARNING: running kernels compiled for compute capability 8.0 on device with compute capability 8.6 , this will likely reduce potential performance.'

  - id: kokkos.misuse
    role: cause
    kind: application
    match: 'Kokkos::View ERROR: |View bounds error of view|Kokkos allocation ".*" is being deallocated after Kokkos::finalize|Constructing View and initializing data with uninitialized execution space|Kokkos::RangePolicy bounds error'
    title: Kokkos found a view or a range misused
    advice: The message names the view. Its backtrace shows the kernel.
    examples:
      - 'Kokkos::View ERROR: out of bounds access label=("u") with indices [8] but extents [8]'

  - id: kokkos.memory
    role: cause
    kind: host-memory
    match: 'Kokkos (?:ERROR: )?Host(?:Space)? memory space failed to allocate|Kokkos failed to allocate memory for label .* MemorySpace named "Host"'
    title: Kokkos could not allocate host memory
    advice: Use more nodes, or fewer ranks on each.
    examples:
      - 'Kokkos ERROR: Host memory space failed to allocate 93.1 GiB (label="u").'
