version: 1
reference: https://docs.julialang.org/en/v1/
rules:
  - id: julia.memory
    role: cause
    kind: host-memory
    match: 'OutOfMemoryError\(\)'
    title: Julia ran out of memory
    advice: Ask for more memory, and pass --heap-size-hint so that garbage is collected before the limit.
    examples:
      - 'ERROR: LoadError: OutOfMemoryError()'

  - id: julia.gpu-memory
    role: cause
    kind: gpu-memory
    match: 'Out of GPU memory trying to allocate'
    title: The GPU ran out of memory
    advice: Use smaller arrays, or free large ones early with CUDA.unsafe_free!.
    examples:
      - 'ERROR: LoadError: Out of GPU memory trying to allocate 4.000 GiB'

  - id: julia.package
    role: cause
    kind: environment
    match: 'ArgumentError: Package .* (?:not found in|is required but does not seem to be installed)|ERROR: (?:LoadError: )?(?:Failed to precompile|InitError: )'
    title: A Julia package could not be loaded
    advice: Pass --project, and run Pkg.instantiate and Pkg.precompile once before the parallel job.
    examples:
      - 'ERROR: LoadError: ArgumentError: Package MPI not found in current path.'

  - id: julia.error
    role: cause
    kind: application
    match: 'ERROR: LoadError: |ERROR: (?:Bounds|Method|UndefVar|Domain|Inexact)Error|ERROR: On worker \d+:|nested task error: (?:Bounds|Method|UndefVar|Domain|Inexact|Argument|Assertion|Key)Error|ERROR: (?:Argument|Assertion|Key)Error: |ERROR: (?:DimensionMismatch|DivideError|UndefKeywordError|UndefRefError|StackOverflowError|SingularException\(|PosDefException: |LAPACKException\(|ParseError:$|syntax: )'
    specificity: low
    unless: 'TaskFailedException'
    title: The Julia script stopped on an exception
    advice: The first frame of the stack trace in your own code is the place to look.
    examples:
      - 'ERROR: LoadError: BoundsError: attempt to access 4-element Vector{Float64} at index [5]'

  - id: julia.missing-file
    role: cause
    kind: environment
    match: '^ERROR: (?:LoadError: )*(?:SystemError: opening file|IOError: .*\((?:ENOENT|EACCES)\)|could not open file /)'
    unless: 'No space left|[Qq]uota exceeded'
    title: Julia stopped on a file that is missing or may not be used
    advice: Check the path as the compute nodes see it, and the job's working folder.
    examples:
      - 'ERROR: SystemError: opening file "/work/fit.jl": No such file or directory'

  - id: julia.fault
    role: cause
    kind: crash
    match: '^signal \(?(?P<signal>11|7|4|8)(?:\.-?\d+)?\)?(?: \(-?\d+\))?: (?:Segmentation fault|Bus error|Illegal instruction|Floating point exception)'
    title: Julia faulted with signal {signal}
    advice: Rerun with --check-bounds=yes, and check the libraries reached through ccall.
    examples:
      - '[4410] signal (11.1): Segmentation fault'

  - id: julia.stopped
    role: consequence
    kind: cancelled
    match: '^signal \(?(?P<signal>15|2)(?:\.-?\d+)?\)?(?: \(-?\d+\))?: (?:Terminated|Interrupt)'
    title: Julia was stopped by signal {signal}
    advice: The frames below show only where it was. The scheduler's accounting may say who sent the signal.
    examples:
      - '[4410] signal 15: Terminated'
      - 'signal (2): Interrupt'

  - id: julia.worker-lost
    role: consequence
    kind: application
    match: 'ProcessExitedException\(\d*\)|^Worker \d+ terminated\.'
    survived: warning
    title: A Julia worker went away
    advice: Look for its own error, or an OOM kill on its node.
    examples:
      - 'Worker 3 terminated.'

  - id: julia.solver-aborted
    role: warning
    kind: numerical
    match: 'Instability detected\. Aborting|dt\(.*\) <= dtmin\(|Interrupted\. Larger maxiters is needed'
    title: A differential equation solver stopped early
    advice: The solution is cut short. Check its return code, and try a stiff method.
    examples:
      - '┌ Warning: Instability detected. Aborting'

  - id: julia.scalar-indexing
    role: warning
    kind: slowdown
    match: 'Warning: Performing scalar (?:indexing on task|operations on GPU arrays)'
    title: A GPU array is read one element at a time
    advice: This is far slower than the CPU. CUDA.allowscalar(false) shows where it happens.
    examples:
      - '┌ Warning: Performing scalar indexing on task Task (runnable) @0x01.'

  - id: julia.no-gpu
    role: warning
    kind: slowdown
    match: 'The (?:GPU|CUDA) function is being called but|No functional GPU backend found'
    title: Julia found no usable GPU and works on the CPU
    advice: Check CUDA.functional(true) on a compute node.
    examples:
      - '┌ Warning: No functional GPU backend found! Defaulting to CPU.'

  - id: julia.task-failed
    role: consequence
    kind: application
    match: 'ERROR: (?:LoadError: )?TaskFailedException'
    specificity: low
    title: A Julia task failed
    advice: The nested task error below gives the reason.
    examples:
      - 'ERROR: LoadError: TaskFailedException'

  - id: julia.not-precompiled
    role: noise
    match: '^ERROR: Method overwriting is not permitted during Module precompilation'
    title: Julia loads a package without precompiling it
    examples:
      - 'ERROR: Method overwriting is not permitted during Module precompilation. Use `__precompile__(false)` to opt-out of precompilation.'
