version: 1
reference: https://github.com/deepspeedai/DeepSpeed
rules:
  - id: deepspeed.worker-signal
    role: consequence
    kind: crash
    match: 'exits with return code = (?P<exit>-\d+)'
    specificity: high
    title: A DeepSpeed worker died of a signal (code {exit})
    advice: Code -9 is most often the host's memory limit, above all with CPU offload, and -7 a full /dev/shm.
    examples:
      - '[ERROR] [launch.py:325:sigkill_handler] [''python'', ''train.py''] exits with return code = -9'

  - id: deepspeed.worker-exit
    role: consequence
    kind: application
    match: 'exits with return code = (?P<exit>\d+)'
    title: A DeepSpeed worker exited with status {exit}
    advice: Its own error is further up.
    examples:
      - '[ERROR] [launch.py:325:sigkill_handler] [''python'', ''train.py''] exits with return code = 1'

  - id: deepspeed.killing
    role: consequence
    kind: application
    match: 'sigkill_handler\] Killing subprocess \d+|^Killing subprocess \d+'
    specificity: low
    title: The launcher stopped the remaining workers
    advice: Look above for the worker that failed.
    examples:
      - '[INFO] [launch.py:319:sigkill_handler] Killing subprocess 4410'

  - id: deepspeed.signalled
    role: consequence
    kind: cancelled
    match: 'Main process received SIG(?:INT|TERM), exiting'
    specificity: high
    title: The launcher was told to stop
    advice: Check the scheduler for a cancellation, preemption or time limit.
    examples:
      - '[INFO] [launch.py:328:sigkill_handler] Main process received SIGINT, exiting'

  - id: deepspeed.batch-size
    role: cause
    kind: application
    match: 'Check batch related parameters\. train_batch_size'
    title: The batch size settings do not agree
    advice: The total must be micro batch times accumulation steps times ranks.
    examples:
      - 'AssertionError: Check batch related parameters. train_batch_size is not equal to micro_batch_per_gpu * gradient_acc_step * world_size 64 != 4 * 1 * 8'

  - id: deepspeed.op-build
    role: cause
    kind: environment
    match: 'CUDAMismatchException|MissingCUDAException|Unable to JIT load the \w+ op|''DeepSpeedCPUAdam'' object has no attribute ''ds_opt_adam'''
    title: A DeepSpeed operator could not be built
    advice: Load the CUDA toolkit that matches PyTorch's, and run ds_report.
    examples:
      - 'RuntimeError: Unable to JIT load the async_io op due to it not being compatible due to hardware/software issue.'

  - id: deepspeed.no-checkpoint
    role: warning
    kind: environment
    match: 'Unable to find latest file at'
    title: DeepSpeed found no checkpoint to load
    advice: If this run was meant to resume, check the folder and its file named latest.
    examples:
      - '[WARNING] [engine.py:2740:load_checkpoint] Unable to find latest file at ckpt/latest, if trying to load latest checkpoint please ensure this file exists'

  - id: deepspeed.cache-flushes
    role: warning
    kind: slowdown
    match: 'pytorch allocator cache flushes since last step'
    title: GPU memory is so tight that it slows training
    advice: Lower the batch size or the prefetch sizes.
    examples:
      - '[WARNING] [stage3.py:2069:step] 2 pytorch allocator cache flushes since last step.'

  - id: deepspeed.optional-ops
    role: noise
    match: 'async_io(?: requires the dev libaio|: please install the libaio)|If libaio is already installed|Please specify the CUTLASS repo directory|sparse_attn requires a torch version|using untested triton version|Unable to find hostfile, will proceed with training with local|cannot find -l(?:aio|cufile)|libcufile\.so: undefined reference to|The default cache directory for DeepSpeed Triton autotune|(?:gds|GDS): .*(?:requires|please install)|FP Quantizer is using an untested triton|please install triton==|NVIDIA Inference is only supported on Ampere|undefined reference to .(?:dlopen|dlclose|dlerror|dlsym|dlvsym|shm_open|shm_unlink|io_pgetevents)|You are using ZeRO with an untested optimizer|Invalidate trace cache @ step|/test\.c:\d+:\d+: fatal error: libaio\.h'
    title: DeepSpeed probes for optional operators
    examples:
      - ' [WARNING]  async_io requires the dev libaio .so object and headers but these were not found.'

  - id: deepspeed.finished
    role: finish
    match: '\] Process \d+ exits successfully\.'
    title: A DeepSpeed worker finished
    examples:
      - '[INFO] [launch.py:351:main] Process 4410 exits successfully.'

  - id: deepspeed.checkpoint-not-saved
    role: cause
    kind: storage
    match: 'Failed saving model checkpoint to '
    survived: warning
    title: DeepSpeed could not save a checkpoint
    advice: Check that the folder can be created, and its quota.
    examples:
      - '[ERROR] [engine.py:3301:_create_checkpoint_file] Failed saving model checkpoint to ckpt with tag step400'

  - id: deepspeed.hostfile
    role: cause
    kind: launcher
    match: 'Hostfile (?:contains a bad entry|is empty or not formatted correctly|contains multiple entries)|launcher .\w+. not installed|Using hostfile at \S+ but host=\S+ was not reachable via ssh|No slot .\d+. specified on host'
    title: DeepSpeed's launcher cannot start on these hosts
    advice: Check the hostfile and ssh between the nodes, or start the ranks with srun.
    examples:
      - 'RuntimeError: launcher ''pdsh'' not installed.'

  - id: deepspeed.probe-not-linked
    role: noise
    match: '^collect2: error: ld returned 1 exit status$'
    after: deepspeed.optional-ops
    title: A trial program, by which DeepSpeed looks for an optional library, did not link
    examples:
      - "ld: cannot find -laio: No such file or directory\ncollect2: error: ld returned 1 exit status"
