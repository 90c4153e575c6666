version: 1
reference: https://www.openmp.org/specifications/
rules:
  - id: openmp.threads
    role: cause
    kind: environment
    match: 'libgomp: Thread creation failed|OMP: Error #34: |OpenBLAS blas_thread_init: pthread_create|Program is Terminated\. Because you tried to allocate too many memory regions'
    title: No more threads could be started
    advice: Set OMP_NUM_THREADS and OPENBLAS_NUM_THREADS to the cores of one rank, and check ulimit -u and -v.
    examples:
      - 'libgomp: Thread creation failed: Resource temporarily unavailable'
      - 'OpenBLAS blas_thread_init: pthread_create failed for thread 31 of 64: Resource temporarily unavailable'

  - id: openmp.memory
    role: cause
    kind: host-memory
    match: 'libgomp: Out of memory allocating|OpenBLAS(?: error)?: Memory allocation still failed|OpenBLAS: malloc failed'
    title: A threading or BLAS library ran out of memory
    advice: Ask for more memory or use fewer threads.
    examples:
      - 'libgomp: Out of memory allocating 4294967296 bytes'

  - id: openmp.two-runtimes
    role: cause
    kind: environment
    match: 'OMP: Error #15: '
    title: Two OpenMP runtimes are loaded
    advice: Build or install everything against one. KMP_DUPLICATE_LIB_OK hides the message but can give wrong results.
    examples:
      - 'OMP: Error #15: Initializing libiomp5.so, but found libomp.so already initialized.'

  # With MKL_SERVICE_FORCE_INTEL set, the message is still printed and Python goes on.
  - id: openmp.mkl-threading
    role: cause
    kind: environment
    survived: noise
    lines: 1
    match: 'MKL_THREADING_LAYER=INTEL is incompatible with'
    title: MKL's threads do not fit the OpenMP runtime that is loaded
    advice: Set MKL_THREADING_LAYER=GNU, or import numpy before the library that loads libgomp.
    reference: https://github.com/IntelPython/mkl-service
    examples:
      - 'Error: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library.'

  - id: openmp.error
    role: cause
    kind: environment
    match: 'OMP: Error #\d+: '
    specificity: low
    title: The OpenMP runtime gave up
    advice: Check the OMP_ and KMP_ settings against the cores that the job has.
    examples:
      - 'OMP: Error #179: Function Can''t open SHM2 failed:'

  - id: openmp.fewer-threads
    role: warning
    kind: slowdown
    match: 'OMP: Warning #96: |libgomp: Invalid value for environment variable|OMP: Warning #\d+: .*Invalid (?:symbols|value)|OpenBLAS Warning ?: Detect OpenMP Loop'
    title: Threads do not run as requested
    advice: Check OMP_NUM_THREADS and the binding. It is often set from a scheduler variable that is empty.
    examples:
      - 'libgomp: Invalid value for environment variable OMP_NUM_THREADS'

  - id: openmp.info
    role: noise
    match: 'OMP: Info #\d+: |OMP: Warning #18[12]: |NumExpr (?:detected \d+ cores|defaulting to \d+ threads)|OpenBLAS WARNING - could not determine the L2 cache size|Kokkos::OpenMP::initialize WARNING: OMP_PROC_BIND environment variable not set|precompiled NUM_THREADS exceeded, adding auxiliary'
    title: A threading library reports its settings
    examples:
      - 'OMP: Info #276: omp_set_nested routine deprecated, please use omp_set_max_active_levels instead.'

  - id: openmp.mkl-load
    role: cause
    kind: environment
    match: '(?i)MKL FATAL ERROR: '
    title: MKL could not load one of its libraries
    advice: Put one MKL installation on LD_LIBRARY_PATH, and link against mkl_rt.
    examples:
      - 'Intel MKL FATAL ERROR: Cannot load libmkl_avx2.so or libmkl_def.so.'

  - id: openmp.bad-argument
    role: cause
    kind: numerical
    match: 'MKL ERROR: Parameter \d+ was incorrect on entry to|On entry to \w+ *,? *parameter number +-?\d+ had an illegal value'
    survived: warning
    title: BLAS or LAPACK refused an argument
    advice: The call did nothing. Look for NaN in the matrix, or a mix of 32-bit and 64-bit integer interfaces.
    examples:
      - ' ** On entry to DLASCL parameter number  4 had an illegal value'

  - id: openmp.oversubscribed
    role: warning
    kind: slowdown
    match: 'Kokkos::\w+::initialize WARNING: You are likely oversubscribing|Requested total thread count and/or thread affinity may result in|libgomp: (?:Number of places reduced|None of the places contain usable logical CPUs|no CPUs left for affinity setting)|OMP: Warning #\d+: (?:Ignoring invalid OS proc ID|No valid OS proc IDs)'
    title: There are more threads than cores
    advice: Make ranks times threads equal the cores of a node.
    examples:
      - 'Kokkos::OpenMP::initialize WARNING: You are likely oversubscribing your CPU cores.'
      - 'WARNING: Requested total thread count and/or thread affinity may result in'
