version: 1
reference: https://gcc.gnu.org/onlinedocs/gfortran/
rules:
  - id: gfortran.runtime-error
    role: cause
    kind: application
    match: 'Fortran runtime error: '
    unless: 'Cannot open file|No such file|Input/output error|Stale file|No space left|quota exceeded|Allocation would exceed|Permission denied'
    title: A Fortran run-time check failed
    advice: >-
      The "At line" message before it names the statement. For a read, check the input file; for an index, the array
      sizes.
    examples:
      - 'Fortran runtime error: Index ''11'' of dimension 1 of array ''u'' above upper bound of 10'
      - 'Fortran runtime error: End of file'

  - id: gfortran.open-failed
    role: cause
    kind: environment
    match: 'Fortran runtime error: (?:Cannot open file|No such file|Permission denied)'
    unless: 'No space left|quota exceeded|Input/output error|Stale file'
    title: A Fortran program could not open a file
    advice: Check the path from the job's working directory, and its permissions.
    examples:
      - 'Fortran runtime error: Cannot open file ''in.nml'': No such file or directory'

  - id: gfortran.write-failed
    role: cause
    kind: storage
    match: 'Fortran runtime error: .*(?:No space left|quota exceeded|Input/output error|Stale file)'
    title: A Fortran program could not read or write a file
    advice: Check free space, quota and the file system's health.
    examples:
      - 'Fortran runtime error: Disk quota exceeded'

  - id: gfortran.allocation
    role: cause
    kind: host-memory
    match: 'Error allocating \d+ bytes|Allocation would exceed memory limit|Operating system error: Cannot allocate memory'
    title: A Fortran allocation failed
    advice: Ask for more memory per rank or use more nodes, and check the array sizes for overflow.
    examples:
      - 'In file ''grid.f90'', around line 40: Error allocating 80000000000 bytes: Cannot allocate memory'

  - id: gfortran.signal
    role: cause
    kind: crash
    match: 'Program received signal (?P<signal>SIG(?:SEGV|BUS|ILL|FPE))'
    title: The program faulted with {signal}
    advice: >-
      Rebuild with -g -fcheck=all to find the line. For SIGSEGV with large local arrays, try ulimit -s unlimited
      first.
    examples:
      - 'Program received signal SIGSEGV: Segmentation fault - invalid memory reference.'

  - id: gfortran.aborted
    role: consequence
    kind: crash
    match: 'Program received signal (?P<signal>SIG(?:ABRT|TERM|QUIT|XCPU))|Program aborted\. Backtrace'
    specificity: high
    title: The program was ended by a signal
    advice: The reason is usually printed just above.
    examples:
      - 'Program received signal SIGABRT: Process abort signal.'

  - id: gfortran.error-stop
    role: cause
    kind: application
    match: '^ERROR STOP\b'
    specificity: low
    title: The program stopped itself with an error
    advice: Read what it printed just before.
    examples:
      - 'ERROR STOP 3'

  - id: gfortran.stop-code
    role: cause
    kind: application
    match: '^STOP [1-9]\d*\s*$|^STOP .*(?i:error|fail|abort|fatal|invalid|\b(?:bad|wrong|illegal|missing|too|cannot|not|exceed\w*|unknown|problem)\b)|^STOP (?i:in (?:subroutine|routine|function)) |^STOP Stopped'
    specificity: low
    survived: warning
    title: The program stopped with an error code
    advice: Read what it printed just before. A STOP with text exits with status 0, so scripts do not notice it.
    examples:
      - 'STOP too many atoms'
      - 'STOP 2'
    counterexamples:
      - 'STOP 0'

  - id: gfortran.error-termination
    role: consequence
    kind: application
    match: 'Error termination\. Backtrace|Backtrace for this error:'
    specificity: low
    title: The Fortran runtime ended the program
    advice: The error is printed just above.
    examples:
      - 'Error termination. Backtrace:'

  - id: gfortran.underflow
    role: noise
    match: 'floating-point exceptions are signalling:(?: +IEEE_(?:UNDERFLOW_FLAG|DENORMAL|INEXACT_FLAG))+\s*$|Warning: ieee_(?:inexact|underflow|denorm) is signaling|Fortran runtime warning: An array temporary'
    title: Very small numbers were rounded, or an array was copied
    examples:
      - 'Note: The following floating-point exceptions are signalling: IEEE_UNDERFLOW_FLAG IEEE_DENORMAL'

  - id: gfortran.invalid-flag
    role: noise
    match: 'floating-point exceptions are signalling:.*IEEE_(?:INVALID_FLAG|DIVIDE_BY_ZERO|OVERFLOW_FLAG)|Warning: ieee_(?:invalid|divide_by_zero|overflow) is signaling'
    title: A NaN or an infinity arose during the run
    advice: Check the output for them. A build with -ffpe-trap=invalid,zero,overflow stops at the first.
    examples:
      - 'Note: The following floating-point exceptions are signalling: IEEE_INVALID_FLAG IEEE_DENORMAL'

  - id: gfortran.field-overflow
    role: warning
    kind: numerical
    match: '(?i)\b(?:energy|etot|eptot|vdwaals|temp(?:erature|\(K\))?|press(?:ure)?|residual) *[=:]? *\*\*\*\*\*\*'
    unless: '^\*'
    title: A result is too large for its output field
    advice: Fortran prints stars for such a number. The run has probably blown up.
    examples:
      - ' NSTEP = 500  TIME(PS) = 1.000  TEMP(K) =*********  PRESS = 0.0'
    counterexamples:
      - '****** Total energy ******'
