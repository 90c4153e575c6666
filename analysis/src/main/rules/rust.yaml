version: 1
reference: https://doc.rust-lang.org/book/ch09-01-unrecoverable-errors-with-panic.html
rules:
  - id: rust.panic
    role: cause
    kind: application
    match: 'thread ''[^'']*''(?: \(\d+\))? panicked at'
    survived: warning
    title: A Rust thread panicked
    advice: Set RUST_BACKTRACE=1 to see the calls that led there.
    examples:
      - 'thread ''main'' panicked at src/main.rs:14:9:'

  - id: rust.memory
    role: cause
    kind: host-memory
    match: 'memory allocation of \d+ bytes failed'
    title: A Rust allocation failed
    advice: Ask for more memory, or check the size for overflow.
    examples:
      - 'memory allocation of 80000000000 bytes failed'

  - id: rust.stack
    role: cause
    kind: crash
    match: 'has overflowed its stack|fatal runtime error: stack overflow'
    title: A thread overflowed its stack
    advice: Look for runaway recursion, or raise ulimit -s and RUST_MIN_STACK.
    examples:
      - 'thread ''main'' has overflowed its stack'
