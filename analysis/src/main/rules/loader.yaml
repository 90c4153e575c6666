version: 1
reference: https://man7.org/linux/man-pages/man8/ld.so.8.html
rules:
  - id: loader.library-missing
    role: cause
    kind: environment
    match: 'error while loading shared libraries: (?P<library>[^:\s]+)'
    title: The library {library} could not be loaded
    advice: Load the modules that the program was built with. Running ldd on a compute node shows what is missing.
    examples:
      - './solve: error while loading shared libraries: libmpi.so.40: cannot open shared object file: No such file or directory'

  - id: loader.dlopen-failed
    role: cause
    kind: environment
    match: '^(?:ImportError|OSError|RuntimeError): .*(?:cannot open shared object file|undefined symbol: |wrong ELF class|invalid ELF header|cannot allocate memory in static TLS block|failed to map segment)'
    title: A native library could not be loaded
    advice: >-
      The extension was built against other libraries than those now on LD_LIBRARY_PATH. Load the matching modules or
      rebuild it.
    examples:
      - 'ImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory'

  - id: loader.symbol-missing
    role: cause
    kind: environment
    match: 'symbol lookup error: |: relocation error: '
    unless: '^flatpak: '
    title: A library lacks a symbol that the program needs
    advice: Another version of the library is found first. Compare ldd's output with the build environment.
    examples:
      - './solve: symbol lookup error: ./solve: undefined symbol: ompi_mpi_comm_world'

  - id: loader.version-missing
    role: cause
    kind: environment
    match: 'version [`''](?P<version>[\w.]+)'' not found \(required by'
    unless: 'weak version|(?i:warn|ignored)'
    survived: warning
    title: 'A library is too old: it lacks {version}'
    advice: Load the compiler module used for the build, or rebuild on the compute nodes' operating system.
    examples:
      - './solve: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29'' not found (required by ./solve)'

  - id: loader.profile-helper
    role: noise
    match: '^flatpak: .*(?:version \S+ not found|symbol lookup error|no version information)'
    title: The shell's profile ran flatpak, which cannot use the libraries of the job's modules
    examples:
      - 'flatpak: /opt/conda/lib/libcrypto.so.3: version `OPENSSL_3.4.0'' not found (required by /lib64/libostree-1.so.1)'

  - id: loader.cpu-too-old
    role: cause
    kind: environment
    match: 'CPU ISA level is lower than required|CPU does not support x86-64-v\d|Please verify that both the operating system and the processor support|This program was not built to run (?:on|in)|FATAL: kernel too old'
    title: The program was built for a newer machine
    advice: Rebuild for the oldest node type in the partition, or constrain the job to newer nodes.
    examples:
      - './solve: CPU ISA level is lower than required'

  - id: loader.inconsistency
    role: cause
    kind: environment
    match: 'Inconsistency detected by ld\.so'
    title: The dynamic loader met an internal error
    advice: Look for libraries of another glibc on LD_LIBRARY_PATH, or one that was replaced while the job ran.
    examples:
      - 'Inconsistency detected by ld.so: dl-lookup.c: 111: check_match: Assertion `version->filename == NULL'' failed!'

  - id: loader.symbol-size
    role: warning
    kind: environment
    match: 'has different size in shared object, consider re-linking'
    explains: [crash]
    title: The program runs with another build of a library than it was linked with
    advice: Load the original library, often MPI, or relink.
    examples:
      - './solve: Symbol `ompi_mpi_comm_world'' has different size in shared object, consider re-linking'

  - id: loader.preload-ignored
    role: noise
    match: 'ld\.so: object .* cannot be preloaded.*ignored|no version information available \(required by'
    title: The loader carried on without a preload or version data
    examples:
      - 'ERROR: ld.so: object ''libxalt_init.so'' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored.'
