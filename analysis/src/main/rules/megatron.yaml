version: 1
reference: https://github.com/NVIDIA/Megatron-LM
rules:
  - id: megatron.nan
    role: cause
    kind: numerical
    match: 'found (?:NaN|Inf) in local (?:forward loss|grad norm)|Unexpected result (?:nan|inf)\b'
    title: The loss or a gradient became NaN
    advice: >-
      If the same rank reports it after a restart, suspect its GPU. Otherwise lower the learning rate or check the
      data at that iteration.
    examples:
      - 'AssertionError: Rank 5: found NaN in local forward loss calculation. Device: 5, node: n4'

  - id: megatron.nan-iterations
    role: warning
    kind: numerical
    match: 'number of nan iterations: +[1-9]'
    explains: [numerical]
    title: Some iterations gave NaN
    advice: Check that the loss recovers. If not, go back to a checkpoint with a lower learning rate.
    examples:
      - ' iteration 20/ 500 | number of skipped iterations:   4 | number of nan iterations:   4 |'

  - id: megatron.no-checkpoint
    role: warning
    kind: environment
    match: 'will not load any checkpoints and will start from random'
    title: No checkpoint was loaded, so training starts from scratch
    advice: This is normal for a first run. If it was meant to resume, stop it and check --load.
    examples:
      - '    will not load any checkpoints and will start from random'

  - id: megatron.layout
    role: cause
    kind: application
    match: 'world.size \(\d+\) is not divisible by|global batch size \(\d+\) is not divisible by'
    title: The parallel sizes do not fit the number of ranks
    advice: Make the rank count a multiple of the tensor, pipeline and context sizes multiplied.
    examples:
      - 'AssertionError: world size (12) is not divisible by total_model_size (8)'

  - id: megatron.finished
    role: finish
    match: '\[after training is done\] datetime|\[exiting program (?:at iteration|after [\d.]+ minutes)'
    title: Megatron finished training
    examples:
      - '[after training is done] datetime: 2026-03-10 09:12:44'

  - id: megatron.not-reproducible
    role: warning
    kind: gpu
    match: 'Possible (?:transient|persistent) error!'
    explains: [numerical, application]
    title: A step gave another result when it was repeated
    advice: That points at silent data corruption. Test the GPU that is named before using it again.
    examples:
      - 'Rank 5, node n4, device 5, iteration 880: Possible transient error!'

  - id: megatron.unfused
    role: warning
    kind: slowdown
    match: 'Transformer Engine and Apex are not installed\. Falling back'
    title: Megatron runs without its fused kernels
    advice: Install Transformer Engine before measuring speed.
    examples:
      - 'UserWarning: Transformer Engine and Apex are not installed. Falling back to Torch optimizers.'

  - id: megatron.signalled
    role: warning
    kind: cancelled
    match: 'exiting program after receiving SIGTERM'
    title: Megatron saved its state and stopped on a signal
    advice: Training is incomplete. Resume from that checkpoint.
    examples:
      - '[exiting program after receiving SIGTERM.] datetime: 2026-03-10 09:12:44'

  - id: megatron.chatter
    role: noise
    match: 'WARNING: overriding default arguments for|one_logger package is required to enable e2e metrics|TensorBoard writing requested but is not available|constraints for invoking optimized fused softmax kernel are not met|could not find index map files, building|\[NeMo W .*(?:Couldn.t find ffmpeg|is experimental, not ready for production|Could not import|could not be imported)'
    title: Routine remarks of Megatron and NeMo
    examples:
      - ' > WARNING: could not find index map files, building the indices on rank 0 ...'
