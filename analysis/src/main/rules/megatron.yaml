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
