version: 1
reference: https://github.com/pytorch/pytorch
rules:
  - id: pytorch.out-of-memory
    role: cause
    kind: gpu-memory
    match: '^(?:what\(\): +)?(?:[\w.]*OutOfMemoryError|RuntimeError|torch\.AcceleratorError): (?:CUDA|HIP|XPU)(?: error:)? out of memory'
    unless-seen: [optuna.trial-failed]
    title: The GPU ran out of memory
    advice: >-
      Lower the batch size or sequence length, or use activation checkpointing or sharding. If much is reserved but
      unallocated, set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True.
    examples:
      - '[rank0]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 39.39 GiB'

  - id: pytorch.out-of-memory-reported
    role: cause
    kind: gpu-memory
    match: '(?:CUDA|HIP|XPU) out of memory|ran out of memory, (?:skipping|retrying) batch|OOM: Ran out of memory with exception'
    unless: '^(?:[\w.]*OutOfMemoryError|RuntimeError|torch\.AcceleratorError): '
    survived: warning
    unless-seen: [pytorch.batch-size-search]
    title: The program caught a GPU out-of-memory error
    advice: If it carried on, check whether it skipped data or changed the batch size.
    examples:
      - 'WARNING batch 96 does not fit: CUDA out of memory. Tried to allocate 512.00 MiB'

  - id: pytorch.host-memory
    role: cause
    kind: host-memory
    match: 'DefaultCPUAllocator: (?:can''t allocate|not enough) memory|unable to mmap \d+ bytes from file.*Cannot allocate memory|(?:RuntimeError|OSError): .*Cannot allocate memory \(os error 12\)'
    title: PyTorch ran out of host memory
    advice: Ask for more memory, and avoid loading a full copy of the model or data in every rank.
    examples:
      - 'RuntimeError: [enforce fail at alloc_cpu.cpp:83] err == 0. DefaultCPUAllocator: can''t allocate memory: you tried to allocate 90000000000 bytes.'

  - id: pytorch.shared-memory
    role: cause
    kind: host-memory
    match: 'Unexpected bus error encountered in worker|DataLoader worker \(pid \d+\) is killed by signal: Bus error|unable to (?:write to file|allocate shared memory\(shm\) for file|resize file) </torch_|unable to open shared memory object </torch_.*No space left|DataLoader.s workers are out of shared memory'
    title: Data loader workers ran out of shared memory
    advice: Enlarge /dev/shm, in a container with --shm-size or --ipc=host, or use fewer workers.
    examples:
      - 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'

  - id: pytorch.worker-killed
    role: cause
    kind: crash
    match: 'DataLoader worker \(pid (?P<pid>\d+)\) is killed by signal: (?P<signal>Killed|Segmentation fault|Illegal instruction|Floating point exception)'
    title: 'A data loader worker died: {signal}'
    advice: 'Killed means the memory limit: use fewer workers or more memory. For a fault, rerun with num_workers=0.'
    examples:
      - 'RuntimeError: DataLoader worker (pid 4410) is killed by signal: Killed. '

  - id: pytorch.worker-fault
    role: cause
    kind: crash
    match: 'Unexpected (?:segmentation fault|floating-point exception) encountered in worker'
    title: A data loader worker faulted
    advice: Rerun with num_workers=0 to find the sample and the library at fault.
    examples:
      - 'ERROR: Unexpected segmentation fault encountered in worker.'

  - id: pytorch.worker-gone
    role: consequence
    kind: application
    match: 'DataLoader worker \(pid\(s\) [\d, ]+\) exited unexpectedly|DataLoader worker \(pid \d+\) (?:exited unexpectedly|is killed by signal: (?:Terminated|Aborted))|Pin memory thread exited unexpectedly'
    title: A data loader worker went away
    advice: Look for its own error above, or an OOM kill on the node.
    examples:
      - 'RuntimeError: DataLoader worker (pid(s) 4410, 4411) exited unexpectedly'

  - id: pytorch.loader-timeout
    role: cause
    kind: hang
    match: 'DataLoader timed out after'
    title: The data loader delivered nothing in time
    advice: Check the file system, and try num_workers=0 to rule out a deadlock after fork.
    examples:
      - 'RuntimeError: DataLoader timed out after 120 seconds'

  - id: pytorch.descriptors
    role: cause
    kind: environment
    match: 'received 0 items of ancdata|Too many open files\. Communication with the workers|unable to open shared memory object </torch_.*Too many open files'
    title: The data loader ran out of file descriptors
    advice: Raise ulimit -n, or use the file_system sharing strategy.
    examples:
      - 'RuntimeError: received 0 items of ancdata'

  - id: pytorch.no-gpu
    role: cause
    kind: environment
    match: 'Error: (?:Torch not compiled with CUDA enabled|No (?:CUDA|HIP) GPUs are available|ProcessGroupNCCL is only supported with GPUs|Attempting to deserialize object on (?:a )?CUDA device|Distributed package doesn''t have (?:NCCL|MPI) built in)|AssertionError: (?:Invalid device id|CUDA unavailable, invalid device)|ValueError: Invalid CUDA .device=|device >= 0 && device < num_gpus INTERNAL ASSERT FAILED'
    title: PyTorch has no GPU support here
    advice: Check that the job asks for GPUs and that the installed PyTorch is a GPU build.
    examples:
      - 'RuntimeError: No CUDA GPUs are available'

  - id: pytorch.gpu-unused
    role: warning
    kind: environment
    match: 'UserWarning: CUDA initialization: |CUDA is not available\. +Disabling|is not compatible with the current PyTorch installation'
    explains: [environment, gpu, slowdown]
    title: PyTorch cannot use the GPU
    advice: Code that tests for CUDA now runs on the CPU. Check the driver against the PyTorch build.
    examples:
      - 'amp.py:250: UserWarning: User provided device_type of ''cuda'', but CUDA is not available. Disabling'

  - id: pytorch.extension-build
    role: cause
    kind: environment
    match: 'Error: Error building extension|Ninja is required to load C\+\+ extensions|CUDA_HOME (?:environment variable is not set|does not exist)|The detected CUDA version \(.*\) mismatches|operator torchvision::\w+ does not exist|RuntimeError: Couldn.t load custom C\+\+ ops|unsupported GNU version! gcc versions later than'
    title: A compiled extension could not be built or loaded
    advice: Load a compiler and the CUDA toolkit that match torch.version.cuda, and clear the extension cache.
    examples:
      - 'RuntimeError: Error building extension ''fused_adam'''

  - id: pytorch.checkpoint-io
    role: cause
    kind: storage
    match: 'PytorchStream(?:Writer failed writing|Reader failed (?:reading|locating))|inline_container\.cc.*unexpected pos'
    title: A checkpoint could not be written or is damaged
    advice: Check space and quota, and go back to the last complete checkpoint.
    examples:
      - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'

  - id: pytorch.checkpoint-missing
    role: warning
    kind: environment
    bearing: failure
    match: '(?i)(?:no (?:valid )?(?:checkpoint|saved (?:model|network))s? (?:was |were )?found|(?:checkpoint|saved (?:model|network|weights))\b.{0,120}(?:not found|does not exist)|(?:could not|failed to|unable to|cannot) (?:find|load) (?:the |a |any )?checkpoint).{0,120}(?:from scratch|random init|[.,;] +(?:beginning|starting) (?:new |fresh )?training(?:[.:]|$))|=> no checkpoint found at'
    title: No checkpoint was loaded, so training starts from scratch
    advice: If this run was meant to resume, stop it before it overwrites anything and check the checkpoint path.
    examples:
      - 'WARNING: checkpoint runs/a/last.pt not found, training from scratch'
      - 'No saved model found, starting training: [Errno 2] No such file or directory: ''net.pt'''

  - id: pytorch.nan
    role: cause
    kind: numerical
    match: 'returned nan values in its \d+th output|probability tensor contains either .inf., .nan.|The total norm (?:of order \S+ )?for gradients .* is non-finite|^(?:Value|Runtime|Assertion)Error: .{0,40}\b(?i:loss (?:is|became|was) (?:nan|inf)\b|(?:nan|non-finite) loss)|Loss is (?:nan|inf), stopping training|Expected parameter \w+ .*to satisfy the constraint (?:Real|Simplex|IndependentConstraint)|FloatingPointError: (?:Loss became|Predicted boxes|gradients are Nan)|ValueError: matrix contains invalid numeric entries'
    title: The model produced NaN or infinity
    advice: Lower the learning rate, prefer bf16 to fp16, and check the batch at which it began.
    examples:
      - 'RuntimeError: Function ''LogBackward0'' returned nan values in its 0th output.'

  - id: pytorch.loss-scale-collapsed
    role: cause
    kind: numerical
    match: 'Minimum loss scale reached|Current loss scale already at minimum|[Rr]educing loss scale to (?:0\.0$|[\d.]+e-\d+)'
    title: The loss scale fell to its minimum
    advice: >-
      Gradients overflow at any scale, so training has diverged. Go back to a checkpoint with a lower learning rate or
      bf16.
    examples:
      - 'Exception: Current loss scale already at minimum - cannot decrease scale anymore. Exiting run.'

  - id: pytorch.loss-scale-step
    role: noise
    match: 'Gradient overflow\. +Skipping step|OVERFLOW! Rank \d+ Skipping step|gradient overflow detected, ignoring gradient|Grad overflow on iteration|Overflow detected\. Skipping step|Reducing dynamic loss scale from'
    unless: '(?:scale|reducing) to (?:0\.0$|[\d.]+e-\d+)|Attempted loss scale: 1(?:\.0)?, reducing to 1\b|setting loss scale to: 0\.0'
    title: Mixed precision skipped a step to adjust its loss scale
    examples:
      - '[INFO] [loss_scaler.py:190:update_scale] [deepspeed] OVERFLOW! Rank 0 Skipping step. Attempted loss scale: 65536, reducing to 32768'

  - id: pytorch.ranks-differ
    role: cause
    kind: application
    match: 'Expected to have finished reduction in the prior iteration|DDP expects same model across all ranks|Detected mismatch between collectives on ranks|Expected to mark a variable ready only once'
    title: The ranks did not do the same work
    advice: >-
      Make every rank build the same model and run the same collectives. TORCH_DISTRIBUTED_DEBUG=DETAIL names the
      difference.
    examples:
      - 'RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.'

  - id: pytorch.spawn-signal
    role: consequence
    kind: crash
    match: 'process (?P<rank>\d+) terminated with signal (?P<signal>SIG[A-Z]+)'
    specificity: high
    title: Process {rank} died of {signal}
    advice: SIGKILL is most often the memory limit. For other signals, read that process's output above.
    examples:
      - 'torch.multiprocessing.spawn.ProcessExitedException: process 1 terminated with signal SIGKILL'

  - id: pytorch.spawn-exit
    role: consequence
    kind: application
    match: 'process \d+ terminated with exit code (?P<exit>\d+)|spawn\.ProcessRaisedException|Terminating process \d+ via signal'
    specificity: low
    title: A spawned process failed
    advice: Its own error is printed next to this line.
    examples:
      - 'torch.multiprocessing.spawn.ProcessExitedException: process 0 terminated with exit code 1'

  - id: pytorch.chatter
    role: noise
    match: '^The model and loaded state dict do not match exactly$|destroy_process_group\(\) was not called|process group has NOT been destroyed before|find_unused_parameters=True was specified|Grad strides do not match bucket view|to perform barrier as devices used by this process are currently unknown|as device used by this process is currently unknown|No device id is provided via|NCCL_\w+ is deprecated|Plan failed with a cudnnException|Failed to load image Python extension|Producer process has been terminated before all shared CUDA|Guessing device ID based on global rank|Not enough SMs to use max_autotune|df: \S+\.triton/autotune|Attempting to run cuBLAS, but there was no current CUDA context|This DataLoader will create \d+ worker processes in total|Applied workaround for CuDNN issue|Detected call of .lr_scheduler\.step\(\). before|Could not initialize NNPACK|Failed to initialize NumPy: No module named|No CUDA runtime is found, using CUDA_HOME|Unable to import torchao|Skipping import of cpp extensions due to incompatible torch version|A matching Triton is not available|Error caught was: No module named .triton|barrier\(\): using the device under current context|Deallocating Tensor that still has live PyObject references|.pin_memory. argument is set as true but no accelerator|An issue occurred while importing .(?:pyg-lib|torch-\w+).\. Disabling its usage|^Error in cpuinfo: |^Could not load symbol cublasGetSmCountTarget '
    unless: 'will create (?:[89]|\d\d+) worker processes in total\. Our suggested max number of worker in current system is 1,'
    title: PyTorch remarks on how it is used
    examples:
      - 'Error in cpuinfo: failed to parse the list of present processors in /sys/devices/system/cpu/present'
      - '[rank0]:[W ProcessGroupNCCL.cpp:1496] Warning: WARNING: destroy_process_group() was not called before program exit, which can leak resources.'
      - 'The model and loaded state dict do not match exactly'

  - id: pytorch.batch-size-search
    role: note
    match: 'Computing optimal batch size|Batch size \d+ (?:failed|succeeded), trying batch size|Finished batch size finder|[Dd]etermined (?:the )?largest batch size|Detecting largest batch size'
    title: The program tries batch sizes until one does not fit
    examples: ['Batch size 64 succeeded, trying batch size 128']

  - id: pytorch.loss-scale-at-floor
    role: warning
    kind: numerical
    match: 'Attempted loss scale: 1(?:\.0)?, reducing to 1\b|gradient overflow detected.*setting loss scale to: 0\.0'
    explains: [numerical]
    title: Steps overflow even at the smallest loss scale
    advice: These steps change nothing, so the model may have stopped learning. Use bf16 or a lower learning rate.
    examples:
      - '[deepspeed] OVERFLOW! Rank 0 Skipping step. Attempted loss scale: 1, reducing to 1'

  - id: pytorch.compile-gave-up
    role: warning
    kind: slowdown
    match: 'torch\._dynamo hit config\.(?:accumulated_)?(?:cache_size|recompile)_limit|WON.T CONVERT \S+ \S+ line \d+'
    title: torch.compile gave up on a function, which now runs uncompiled
    advice: Timings are not those of the compiled model. TORCH_LOGS=recompiles shows the reason.
    examples:
      - 'W0310 09:12:44.120000 771 torch/_dynamo/convert_frame.py:906] [0/8] torch._dynamo hit config.recompile_limit (8)'

  - id: pytorch.autotuning
    role: noise
    match: '[Ee]rror during autotuning|Ignoring this choice|for benchmark choice|skipping cudagraphs due to|Graph break (?:from|in user code|due to)|failed during evaluate_expr|is not in var_ranges, defaulting to unknown range|TensorFloat32 tensor cores for float32 matrix multiplication available'
    title: The compiler passes over a variant that does not suit this GPU
    examples:
      - 'E0310 09:12:44.120000 771 torch/_inductor/select_algorithm.py:2100] [0/0] Runtime error during autotuning: '

  - id: pytorch.slow-kernels
    role: warning
    kind: slowdown
    match: 'Torch was not compiled with (?:flash|memory efficient) attention|xFormers can.t load C\+\+/CUDA extensions|Failed to load custom C\+\+ ops\. Running on CPU mode|Could not load the custom kernel for|Setting up PyTorch plugin "\w+"\.\.\. Failed|Failed to build CUDA kernels for \w+\. Falling back'
    title: An optimised kernel is missing, so a slower one is used
    advice: Install the build that fits this PyTorch and GPU before measuring speed or memory.
    examples:
      - 'WARNING[XFORMERS]: xFormers can''t load C++/CUDA extensions. xFormers was built for:'

  - id: pytorch.broadcast-loss
    role: warning
    kind: numerical
    match: 'Using a target size \(.*\) that is different to the input size.*likely lead to incorrect results'
    title: The loss compares tensors of different shapes
    advice: Broadcasting makes it a different loss. Give the output and the target the same shape.
    examples:
      - 'loss.py:535: UserWarning: Using a target size (torch.Size([32])) that is different to the input size (torch.Size([32, 1])). This will likely lead to incorrect results due to broadcasting.'

  - id: pytorch.mapping-failed
    role: cause
    kind: gpu-memory
    match: 'expandable_segments: memory mapping failed with OOM'
    survived: warning
    specificity: low
    title: The allocator found the GPU full and freed its cache
    advice: If it happens at every step, lower the batch size.
    examples:
      - '[W CUDACachingAllocator.cpp:508] expandable_segments: memory mapping failed with OOM on device 0 while trying to map 20971520 bytes'

  - id: pytorch.relayed
    role: consequence
    kind: application
    match: '^[\w.]+: Caught \w+ in (?:DataLoader worker process|replica|pin memory thread for device) \d+|CheckpointException ranks:|BackendCompilerFailed: backend=\S+ raised:$'
    unless: '\[WARNING\]'
    title: PyTorch passed on an exception from a worker
    advice: The original traceback follows this line.
    examples:
      - 'ValueError: Caught ValueError in DataLoader worker process 0.'

  - id: pytorch.optional-triton
    role: note
    match: 'A matching Triton is not available'
    title: xFormers does without Triton
    examples:
      - 'A matching Triton is not available, some optimizations will not be enabled'

  - id: pytorch.optional-triton-error
    role: noise
    match: '^ModuleNotFoundError: No module named .triton'
    after: pytorch.optional-triton
    title: xFormers shows why it does without Triton
    examples:
      - "A matching Triton is not available, some optimizations will not be enabled\nModuleNotFoundError: No module named 'triton'"

  - id: pytorch.next-mirror
    role: noise
    match: '^Failed to download \(trying next\):'
    title: torchvision tries a dataset's next mirror
    examples:
      - 'Failed to download (trying next):'

  - id: pytorch.next-mirror-reason
    role: noise
    match: '^HTTP Error \d+: |^<urlopen error '
    after: pytorch.next-mirror
    title: torchvision shows why it leaves a mirror
    examples:
      - "Failed to download (trying next):\nHTTP Error 403: Forbidden"

  - id: pytorch.nan-logged
    role: warning
    kind: numerical
    match: 'NaN or Inf found in input tensor'
    explains: [numerical]
    reference: https://github.com/lanpa/tensorboardX
    title: A value that was logged to TensorBoard is NaN or infinite
    advice: Find which one. If it is the loss, training has diverged.
    examples:
      - 'WARNING:root:NaN or Inf found in input tensor.'

  - id: pytorch.step-skipped
    role: warning
    kind: numerical
    match: '(?i)(?:nan|non-finite|inf) (?:or inf )?(?:loss|gradients?|grad norm)\b.{0,60}\bskip|loss is (?:nan|not finite).{0,40}\bskip|The grad norm is (?:nan|inf)\. Skipping updating|grad_norm is not finite'
    unless: '(?i)loss.?scal|scaler|overflow'
    title: Steps were skipped because the loss or a gradient was not finite
    advice: A few do no harm. If they go on, the model has stopped learning.
    examples:
      - 'WARNING: non-finite loss at step 90, skipping the batch'

  - id: pytorch.workers-on-one-core
    role: warning
    kind: slowdown
    bearing: failure
    match: 'will create (?:[89]|\d\d+) worker processes in total\. Our suggested max number of worker in current system is 1,'
    title: Many data loader workers share one core
    advice: The GPU waits for data. Ask for more cores for each task, and pass that on to srun.
    examples:
      - 'UserWarning: This DataLoader will create 16 worker processes in total. Our suggested max number of worker in current system is 1, which is smaller'

  - id: pytorch.gpu-in-use
    role: note
    match: 'GPU available: True(?: \(\w+\))?, used: True|NCCL INFO .*Init COMPLETE|Setting ds_accelerator to cuda|(?i:using device:? cuda|(?:^|[\s.''"(])(?:device[''"]? *[:=] *[''"]?cuda(?::\d+)?[''"]?(?:[,)}]|$)|use_cuda[''"]? *[:=] *true))|Device set to use cuda'
    title: PyTorch uses a GPU
    examples:
      - 'GPU available: True (cuda), used: True'
      - 'Device: cuda:0'
      - 'cfg.training.use_cuda     : True'

  - id: pytorch.host-without-gpu
    role: warning
    kind: environment
    bearing: failure
    match: 'UserWarning: CUDA initialization: Found no NVIDIA driver'
    explains: [slowdown]
    title: The host has no NVIDIA driver, so PyTorch works on the CPU
    advice: If the job was meant to use a GPU, ask for a node that has one.
    examples:
      - 'torch/cuda/__init__.py:52: UserWarning: CUDA initialization: Found no NVIDIA driver on your system.'

  - id: pytorch.prefixed-keys
    role: warning
    kind: application
    match: 'unexpected_keys=\[.(?:module|_orig_mod)\.[^\]]*(?:weight|bias|$)|[Uu]nexpected key\(?s?\)?(?: in (?:source )?state_dict)?: \[?.?(?:module|_orig_mod)\.'
    unless: 'missing_keys=\[\]'
    title: A checkpoint's weights were not loaded because their names have a prefix
    advice: It was saved from a DDP or compiled model. Strip the prefix, and load with strict=True.
    examples:
      - '_IncompatibleKeys(missing_keys=[''fc.weight''], unexpected_keys=[''module.fc.weight''])'
    counterexamples:
      - '_IncompatibleKeys(missing_keys=[''fc.weight''], unexpected_keys=[''module.queue''])'
      - '_IncompatibleKeys(missing_keys=[], unexpected_keys=[''module.head.weight''])'

  - id: pytorch.allocator-assertion
    role: cause
    kind: gpu-memory
    match: 'NVML_SUCCESS == r INTERNAL ASSERT FAILED'
    title: The GPU ran out of memory, and PyTorch failed to report it
    advice: This is how a full MIG slice shows. Lower the batch size or ask for a larger slice.
    examples:
      - 'RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "CUDACachingAllocator.cpp":830'

  - id: pytorch.shared-memory-removed
    role: cause
    kind: environment
    survived: warning
    match: '(?:could not unlink the shared memory file|unable to open shared memory object) <?/torch_\S+ .*No such file'
    title: Something removed PyTorch's shared memory while the job ran
    advice: >-
      systemd-logind does that when a user's last session on the node ends. Ask for RemoveIPC=no in logind.conf, or
      run loginctl enable-linger.
    examples:
      - "RuntimeError: could not unlink the shared memory file /torch_7_11_2 : No such file or directory (2)"

  - id: pytorch.compile-fell-back
    role: noise
    specificity: high
    match: '^torch\._dynamo\.convert_frame: \[WARNING\]'
    title: torch.compile gave a function up, which then ran uncompiled
    examples:
      - "torch._dynamo.convert_frame: [WARNING] torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:"

  - id: pytorch.yolo-finished
    role: finish
    match: '^Optimizer stripped from \S+best\.pt, '
    title: YOLO finished its training
    reference: https://github.com/ultralytics/ultralytics
    examples:
      - 'Optimizer stripped from runs/train/exp/weights/best.pt, 14.4MB'

  - id: pytorch.dgl-adapter
    role: noise
    match: 'TensorDispatcher: dlopen failed: '
    title: DGL has no adapter for this PyTorch, and allocates its own memory
    reference: https://github.com/dmlc/dgl
    examples:
      - '[10:00:01] src/runtime/tensordispatch.cc:43: TensorDispatcher: dlopen failed: libtensoradapter_pytorch_1.9.so: cannot open shared object file: No such file or directory'

  - id: pytorch.spare-keys
    role: noise
    match: '(?i)^unexpected keys: \[[^\]]*\]?$'
    unless: '\[.(?:module|_orig_mod)\.'
    title: A checkpoint has weights that the model does not use
    examples:
      - 'Unexpected Keys: [''ema.decay'']'
    counterexamples:
      - 'Unexpected keys: [''module.fc.weight'']'
