version: 1
reference: https://www.intel.com/content/www/us/en/developer/tools/oneapi/fortran-compiler-documentation.html
rules:
  - id: ifort.fault
    role: cause
    kind: crash
    match: 'forrtl: (?:severe|error) \((?:174|168|154|157|170|180)\)'
    title: The program faulted
    advice: >-
      Try ulimit -s unlimited or -heap-arrays first, then rebuild with -g -traceback -check bounds. An illegal
      instruction means a build for another CPU.
    examples:
      - 'forrtl: severe (174): SIGSEGV, segmentation fault occurred'

  - id: ifort.floating-trap
    role: cause
    kind: crash
    match: 'forrtl: (?:severe|error) \((?:65|7[1-5]|182)\)'
    title: An arithmetic operation trapped
    advice: The traceback names the line. Look for a zero divisor, an uninitialised value or a solution that blew up.
    examples:
      - 'forrtl: error (65): floating invalid'

  - id: ifort.memory
    role: cause
    kind: host-memory
    match: 'forrtl: severe \(41\)|ALLOCATE: \d+ bytes requested; not enough memory|lib-4205 : UNRECOVERABLE|The program was unable to request more memory space|1525-108 Error encountered while attempting to allocate'
    title: A Fortran allocation failed
    advice: Ask for more memory per rank or use more nodes.
    examples:
      - 'forrtl: severe (41): insufficient virtual memory'
      - 'lib-4205 : UNRECOVERABLE library error'

  - id: ifort.file-missing
    role: cause
    kind: environment
    match: 'forrtl: severe \((?:9|29|30|43)\)'
    title: A Fortran program could not open a file
    advice: Check the path and its permissions. A name such as fort.10 means that the unit was never opened.
    examples:
      - 'forrtl: severe (29): file not found, unit 10, file /scratch/ana/in.dat'

  - id: ifort.io-error
    role: cause
    kind: storage
    match: 'forrtl: severe \((?:28|38)\)|forrtl: (?:No space left on device|Disk quota exceeded|Input/output error)'
    title: A Fortran program could not write a file
    advice: Check free space, quota and the file system's health.
    examples:
      - 'forrtl: severe (38): error during write, unit 12, file /scratch/ana/out.dat'

  - id: ifort.severe
    role: cause
    kind: application
    match: 'forrtl: severe \(\d+\)|(?:PG)?FIO-F-\d+/|lib-\d+ : UNRECOVERABLE library error|^Runtime Error: \S+, line \d+: |DEALLOCATE: memory at \S+ not allocated|Subscript out of range for array \w+ \('
    unless: 'severe \((?:9|28|29|30|38|41|43|65|7[1-5]|154|157|168|170|174|180|182)\)|lib-4205 '
    title: A Fortran run-time check failed
    advice: >-
      For a read, compare the input file with what the program expects. Rebuild with -g -traceback to get the line.
    examples:
      - 'forrtl: severe (24): end-of-file during read, unit 5, file stdin'
      - 'Runtime Error: physics.F90, line 221: Subscript 1 of T (value 0) is out of range (1:72)'

  - id: ifort.killed
    role: consequence
    kind: cancelled
    match: 'forrtl: error \((?:78|69|79)\)'
    specificity: low
    title: A Fortran process was told to stop
    advice: >-
      The launcher does this to the other ranks when one fails. Look for an earlier error, or the scheduler's message.
    examples:
      - 'forrtl: error (78): process killed (SIGTERM)'

  - id: ifort.aborted
    role: consequence
    kind: crash
    match: 'forrtl: error \(76\)'
    title: A Fortran process aborted
    advice: The library that called abort printed its reason just above.
    examples:
      - 'forrtl: error (76): Abort trap signal'

  - id: ifort.temporary
    role: noise
    match: 'forrtl: warning \((?:402|406)\)'
    title: An array argument was copied
    examples:
      - 'forrtl: warning (406): fort: (1): In call to HALO, an array temporary was created for argument #2'

  - id: ifort.stop
    role: noise
    match: '^FORTRAN STOP$'
    title: NVIDIA Fortran's word for any STOP statement
    examples:
      - 'FORTRAN STOP'
