version: 1
reference: https://lightning.ai/docs/pytorch/stable/
rules:
  - id: lightning.gpu-unused
    role: warning
    kind: slowdown
    match: 'GPU available: True(?: \(\w+\))?, used: False|GPU available but not used'
    title: Lightning leaves the GPU unused
    advice: Pass accelerator="gpu" to the Trainer.
    examples:
      - 'GPU available: True (cuda), used: False'

  - id: lightning.no-gpu
    role: cause
    kind: environment
    match: 'MisconfigurationException: (?:No supported gpu backend|You requested gpu|.*Accelerator.? can not run on your system)'
    title: The requested GPUs are not there
    advice: Check the job's GPU request against the Trainer's devices.
    examples:
      - 'lightning_fabric.utilities.exceptions.MisconfigurationException: No supported gpu backend found!'

  - id: lightning.slurm-mismatch
    role: cause
    kind: launcher
    match: 'in Lightning, but the number of (?:tasks per node|nodes) configured in SLURM|You set .--ntasks=\d+. in your SLURM bash script'
    title: The Trainer's settings do not match the Slurm request
    advice: Set --ntasks-per-node to devices and --nodes to num_nodes.
    examples:
      - 'ValueError: You set `devices=4` in Lightning, but the number of tasks per node configured in SLURM `--ntasks-per-node=1` does not match.'

  - id: lightning.child-died
    role: consequence
    kind: application
    match: 'Child process with PID (?P<pid>\d+) terminated with code (?P<exit>-?\d+)'
    specificity: high
    title: A Lightning process ended with code {exit}
    advice: Code -9 is most often the memory limit. Otherwise read that rank's error above.
    examples:
      - '[rank: 1] Child process with PID 4410 terminated with code -9. Forcefully terminating all other processes to avoid zombies'

  - id: lightning.interrupted
    role: cause
    kind: cancelled
    match: 'Detected KeyboardInterrupt, attempting graceful shutdown|\] Received SIGTERM: 15'
    title: Training was stopped by a signal
    advice: Resume from the last checkpoint. The exit status may be 0 although training is incomplete.
    examples:
      - '[rank: 0] Received SIGTERM: 15'

  - id: lightning.non-finite
    role: cause
    kind: numerical
    match: 'Monitored metric \S+ = -?(?:nan|inf) is not finite'
    title: Training stopped because a metric is not finite
    advice: Lower the learning rate, and use an earlier checkpoint.
    examples:
      - 'Monitored metric val_loss = nan is not finite. Previous best value was 0.412. Signaling Trainer to stop.'

  - id: lightning.batch-search
    role: noise
    match: 'Batch size \d+ (?:failed|succeeded), trying batch size|does not have many workers which may be a bottleneck|SLURM auto-requeueing enabled|^You are using a CUDA device .* that has Tensor Cores'
    title: Lightning tunes or remarks on its settings
    examples:
      - 'Batch size 512 failed, trying batch size 256'
      - 'You are using a CUDA device (''A100'') that has Tensor Cores.'

  - id: lightning.finished
    role: finish
    match: 'Trainer\.fit. stopped: .max_(?:epochs|steps)=\d+. reached|^(?:\[rank: \d+\] )?Monitored metric \S+ did not improve in the last \d+ records\..* Signaling Trainer to stop'
    title: Lightning finished training
    examples:
      - '`Trainer.fit` stopped: `max_epochs=10` reached.'
      - 'Monitored metric val_loss did not improve in the last 5 records. Best score: 0.250. Signaling Trainer to stop.'

  - id: lightning.nothing-to-train
    role: warning
    kind: application
    match: 'Trainer\.fit. stopped: No training batches|Total length of .\w+. across ranks is zero'
    title: Lightning had no batches to train on
    advice: Check the path of the data, and the batch size against drop_last.
    examples:
      - '`Trainer.fit` stopped: No training batches.'

  - id: lightning.deadlock
    role: consequence
    kind: application
    match: 'DeadlockDetectedException: '
    title: One rank raised an exception while the others waited
    advice: Its traceback follows.
    examples:
      - 'pytorch_lightning.utilities.exceptions.DeadlockDetectedException: DeadLock detected from rank: 0'

  - id: lightning.cannot-fork
    role: cause
    kind: launcher
    match: 'RuntimeError: Lightning can.t create new processes if CUDA is already initialized'
    title: Lightning could not start its processes
    advice: Do not use CUDA before the Trainer starts, or use the ddp strategy.
    examples:
      - 'RuntimeError: Lightning can''t create new processes if CUDA is already initialized.'
