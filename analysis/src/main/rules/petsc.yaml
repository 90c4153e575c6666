version: 1
reference: https://petsc.org/release/faq/
rules:
  - id: petsc.error
    role: cause
    kind: application
    match: 'PETSC ERROR: -+ Error Message'
    specificity: low
    title: PETSc raised an error
    advice: The next lines give the reason, and the stack below them the place.
    examples:
      - '[0]PETSC ERROR: --------------------- Error Message --------------------------------------------------------------'

  - id: petsc.report
    role: consequence
    kind: application
    match: 'PETSC ERROR: '
    unless: 'Error Message -|Caught signal number'
    specificity: low
    title: PETSc printed an error report
    advice: Read the report's first lines.
    examples:
      - '[0]PETSC ERROR: #1 MatSetValues() at /src/mat/interface/matrix.c:1477'

  - id: petsc.misuse
    role: cause
    kind: application
    match: 'PETSC ERROR: (?:Argument out of range|Nonconforming object sizes|Object is in wrong state|Invalid argument|Null argument|Arguments (?:are incompatible|must have same)|No support for this operation|Operation done in wrong order|Invalid pointer|Overflow in integer operation|Petsc has generated inconsistent data|Unexpected data in file)'
    title: PETSc was called wrongly
    advice: The next line gives the details. A debugging build checks more and gives the full stack.
    examples:
      - '[2]PETSC ERROR: Argument out of range'

  - id: petsc.fault
    role: cause
    kind: crash
    match: 'PETSC ERROR: Caught signal number (?P<signal>11|8|7|4|10) |PETSC ERROR: (?:Memory corruption|Corrupt argument)'
    title: A process faulted under PETSc
    advice: Rerun a debugging build with -malloc_debug, or use Valgrind.
    examples:
      - '[3]PETSC ERROR: Caught signal number 11 SEGV: Segmentation Violation, probably memory access out of range'

  - id: petsc.signalled
    role: consequence
    kind: cancelled
    match: 'PETSC ERROR: Caught signal number (?:15|1|2|3|13) '
    title: A PETSc process was told to stop
    advice: Another rank failed or the scheduler ended the job. Look for an earlier message.
    examples:
      - '[1]PETSC ERROR: Caught signal number 15 Terminate: Some process (or the batch system) has told this process to end'

  - id: petsc.memory
    role: cause
    kind: host-memory
    match: 'PETSC ERROR: Out of memory|PETSC ERROR: .*MUMPS.*INFOG?\(1\)= ?-13\b'
    title: PETSc ran out of memory
    advice: Use more nodes, check the preallocation, or replace a direct solver by an iterative one.
    examples:
      - '[0]PETSC ERROR: Out of memory. This could be due to allocating'

  - id: petsc.missing
    role: cause
    kind: environment
    match: 'PETSC ERROR: (?:Unable to open file|Cannot open \S+ file|Unknown type\. Check for mis|Could not locate (?:a )?solver (?:package|type))'
    title: PETSc lacks a file or a solver
    advice: Check the path, the spelling of the type and that PETSc was configured with that package.
    examples:
      - '[0]PETSC ERROR: Unable to open file'

  - id: petsc.breakdown
    role: cause
    kind: numerical
    match: 'PETSC ERROR: .*(?:[Zz]ero pivot|Solve has not converged|Step has failed due to|Floating point exception|Infinite or not-a-number|[Ii]nserting -?(?:nan|inf))'
    unless: 'Caught signal'
    title: A PETSc solver broke down
    advice: >-
      Rerun with -ksp_converged_reason and -snes_converged_reason, and check the matrix for empty rows and missing
      boundary conditions.
    examples:
      - '[0]PETSC ERROR: KSPSolve has not converged, reason DIVERGED_ITS'

  - id: petsc.diverged
    role: cause
    kind: numerical
    match: 'solve did not converge due to DIVERGED_\w+'
    survived: warning
    unless-seen: [moose.step-cut]
    title: A solve did not converge
    advice: >-
      Unless the program cut its step and tried again, the result is wrong. Try a stronger preconditioner or a better
      first guess.
    examples:
      - 'Linear solve did not converge due to DIVERGED_DTOL iterations 30'

  - id: petsc.unused-options
    role: warning
    kind: application
    match: 'WARNING! There are options you set that were not used'
    unless-seen: [petsc.unused-report]
    title: Some PETSc options had no effect
    advice: 'Check their spelling and prefixes: the run may have used another solver than intended.'
    examples:
      - 'WARNING! There are options you set that were not used!'

  - id: petsc.debug-build
    role: warning
    kind: slowdown
    match: 'This code was compiled with a debugging option'
    title: PETSc is a debugging build
    advice: Its timings are two or three times too high. Configure with --with-debugging=no.
    examples:
      - '      #   This code was compiled with a debugging option.      #'

  - id: petsc.unused-report
    role: note
    match: 'Option left: name:-\w*(?:log_summary|log_view|_monitor|_view|_converged_reason)'
    title: The option that went unused only asks for a report
    examples:
      - 'Option left: name:-log_summary (no value)'

  - id: petsc.log-view-ended
    role: finish
    match: '^Using (?:C|Fortran) linker: '
    title: PETSc printed the performance summary that it ends with
    examples:
      - 'Using C linker: mpicc'
