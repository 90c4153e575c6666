version: 1
reference: https://github.com/triton-lang/triton
rules:
  - id: triton.no-toolchain
    role: cause
    kind: environment
    match: 'Failed to find C compiler\. Please specify via CC|fatal error: (?:Python|cuda)\.h: No such file|libcuda\.so cannot found|cannot find -lcuda\b|Cannot find a working triton installation|InvalidCxxCompiler: |RuntimeError: Cannot find ptxas|\d+ active drivers \(\[.*\]\)\. There should only be one|GPUTooOldForTriton|too old to be supported by the triton GPU compiler'
    survived: warning
    title: Triton lacks what it needs to compile kernels
    advice: The compute node needs a C compiler, Python's headers, libcuda.so and a GPU that Triton supports.
    examples:
      - 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'

  - id: triton.out-of-resources
    role: cause
    kind: application
    match: 'OutOfResources: out of resource: '
    survived: noise
    title: A Triton kernel needs more shared memory than this GPU has
    advice: Lower its block sizes or num_stages.
    examples:
      - 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
