version: 1
reference: https://sourceware.org/glibc/manual/
rules:
  - id: glibc.heap-corruption
    role: cause
    kind: crash
    match: 'corrupted size vs\. prev_size|corrupted double-linked list|double free or corruption|\b(?:free|malloc|realloc|calloc|munmap_chunk|mremap_chunk|malloc_consolidate|_?int_malloc|tcache_thread_shutdown)\(\): (?:invalid|corrupted|memory corruption|double free|unaligned|unsorted|smallbin|largebin|mismatching|too many chunks)|\*\*\* glibc detected \*\*\*|malloc assertion failure|invalid fastbin entry|break adjusted to free malloc space'
    title: The heap was corrupt
    advice: >-
      The bad write or double free came earlier than this line. Run a small case under AddressSanitizer or Valgrind,
      and check that all native libraries were built against the same MPI and compiler runtime.
    hints:
      - seen: python.printing-exception
        advice: >-
          The heap was already corrupt while Python printed an uncaught exception, so there is an earlier error that
          this log does not show. Run with python -u to see it, then check the native extensions with Valgrind or
          AddressSanitizer.
    examples:
      - 'corrupted size vs. prev_size while consolidating'
      - '3: free(): invalid next size (fast)'
      - '*** Error in `./heat'': double free or corruption (!prev): 0x0000000001c3e010 ***'

  - id: glibc.malloc-assertion
    role: cause
    kind: crash
    match: 'Fatal glibc error: malloc\.c|malloc\.c:\d+: \w+: Assertion'
    title: The allocator found its own records damaged
    advice: >-
      Something wrote outside an allocation. Run a small case under AddressSanitizer or Valgrind to find the write.
    examples:
      - 'Fatal glibc error: malloc.c:4376 (_int_malloc): assertion failed: (unsigned long) (size) >= (unsigned long) (nb)'

  - id: glibc.stack-smashed
    role: cause
    kind: crash
    match: '\*\*\* (?:stack smashing detected|buffer overflow detected|longjmp causes uninitialized stack frame|bit out of range 0 - FD_SETSIZE)'
    title: A buffer was overrun
    advice: >-
      Look for a fixed-size array or string that the input outgrew, such as a long path or host list. A build with
      -fsanitize=address names the line.
    examples:
      - '*** stack smashing detected ***: terminated'
      - '*** buffer overflow detected ***: ./mesh terminated'

  - id: glibc.assertion
    role: cause
    kind: application
    match: ':\d+: .*Assertion [`''‘].*[''’] failed'
    unless: 'malloc\.c:|block: \[\d+,|Inconsistency detected by ld'
    title: An assertion failed
    advice: >-
      Read the condition at the file and line named: it usually points at input or a decomposition that the code does
      not support.
    examples:
      - 'heat: grid.c:88: split: Assertion `nx % ranks == 0'' failed.'

  - id: glibc.fatal
    role: cause
    kind: crash
    match: 'Fatal glibc error: |The futex facility returned an unexpected error code'
    specificity: low
    title: The C library stopped the process
    advice: A lock or another internal structure was damaged or misused. Get a backtrace from the core file.
    examples:
      - 'The futex facility returned an unexpected error code.'

  - id: glibc.thread-create
    role: cause
    kind: environment
    match: '(?i)pthread_create\b.{0,40}(?:Resource temporarily unavailable|EAGAIN)|can''t start new thread|thread constructor failed'
    unless: 'OpenBLAS'
    survived: warning
    title: No more threads could be started
    advice: >-
      Compare ulimit -u and the job's task limit with ranks times threads, and set OMP_NUM_THREADS to the cores of one
      rank.
    examples:
      - 'RuntimeError: can''t start new thread'
      - 'pthread_create failed: Resource temporarily unavailable'

  - id: glibc.locale
    role: noise
    match: 'setlocale: LC_\w+: cannot change locale|locale: Cannot set LC_\w+ to default locale|manpath: can''t set the locale'
    title: The requested locale is not installed
    examples:
      - '/bin/bash: warning: setlocale: LC_ALL: cannot change locale (en_US.UTF-8): No such file or directory'
