version: 1
reference: https://www.netlib.org/benchmark/hpl/
rules:
  - id: hpl.residual
    role: cause
    kind: numerical
    match: '\|\|Ax-b\|\|_oo.*\.{3,} FAILED|\b[1-9]\d* tests completed and failed residual checks'
    title: HPL's answer is wrong
    advice: Suspect memory, a CPU or the BLAS library. Rerun node by node to find the one at fault.
    examples:
      - '||Ax-b||_oo/(eps*(||A||_oo*||x||_oo+||b||_oo)*N)=   8.1204e+05 ...... FAILED'

  - id: hpl.memory
    role: cause
    kind: host-memory
    match: 'Memory allocation failed for A, x and b'
    title: The matrix does not fit in memory
    advice: Lower N until 8 N² bytes is about four fifths of all memory.
    examples:
      - '>>> [0,0] Memory allocation failed for A, x and b. Skip. <<<'

  - id: hpl.input
    role: cause
    kind: application
    match: 'HPL ERROR from process #|Illegal input in file HPL\.dat|Need at least \d+ processes for these tests|\b[1-9]\d* tests skipped because of illegal input'
    specificity: low
    title: HPL refused its input
    advice: 'Check HPL.dat: P times Q must not exceed the number of ranks.'
    examples:
      - 'HPL ERROR from process # 0, on line 419 of function HPL_pdinfo:'

  - id: hpl.clean
    role: noise
    match: '^0 tests (?:completed and failed residual checks|skipped because of illegal input)'
    title: No HPL test failed
    examples:
      - '              0 tests completed and failed residual checks,'

  - id: hpl.finished
    role: finish
    match: '^End of Tests\.|^End of HPC Challenge tests\.'
    title: HPL finished
    examples:
      - 'End of HPC Challenge tests.'
      - 'End of Tests.'

  - id: hpl.hpcg-invalid
    role: cause
    kind: numerical
    match: 'HPCG result is[ =]INVALID'
    title: HPCG's checks of its result failed
    advice: Its report says which test failed.
    reference: https://github.com/hpcg-benchmark/hpcg
    examples:
      - 'Final Summary::HPCG result is=INVALID.'

  - id: hpl.started
    role: note
    until: [hpl.finished]
    match: '^HPLinpack \d\S* +-- +High-Performance Linpack'
    title: HPL began
    examples:
      - 'HPLinpack 2.3  --  High-Performance Linpack benchmark  --   December 2, 2018'
