version: 1
reference: https://pkg.go.dev/runtime
rules:
  - id: go.panic
    role: cause
    kind: application
    match: '^panic: |fatal error: concurrent map '
    unless: 'nil pointer dereference'
    title: A Go program panicked
    advice: The first goroutine's stack shows where.
    examples:
      - 'panic: runtime error: index out of range [5] with length 3'

  - id: go.fault
    role: cause
    kind: crash
    match: 'panic: runtime error: invalid memory address|fatal error: (?:unexpected signal|stack overflow)|^SIGSEGV: segmentation violation'
    title: A Go program faulted
    advice: The first goroutine's stack shows where.
    examples:
      - 'panic: runtime error: invalid memory address or nil pointer dereference'

  - id: go.memory
    role: cause
    kind: host-memory
    match: 'fatal error: (?:runtime: )?(?:out of memory|cannot allocate memory)'
    title: A Go program ran out of memory
    advice: Ask for more memory and set GOMEMLIMIT below it.
    examples:
      - 'fatal error: runtime: out of memory'

  - id: go.deadlock
    role: cause
    kind: hang
    match: 'all goroutines are asleep - deadlock'
    title: A Go program deadlocked
    advice: The stacks below show what each goroutine waits for.
    examples:
      - 'fatal error: all goroutines are asleep - deadlock!'
