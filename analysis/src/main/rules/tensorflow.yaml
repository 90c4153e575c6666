version: 1
reference: https://github.com/tensorflow/tensorflow
rules:
  - id: tensorflow.chatter
    role: noise
    match: 'Unable to register cu(?:DNN|FFT|BLAS) factory|No training configuration found in (?:the )?save file|^non-resource variables are not supported in the long term|TF-TRT Warning: |Could not load dynamic library ''libnvinfer|This TensorFlow binary is optimized (?:with|to use)|Your CPU supports instructions that this TensorFlow binary|oneDNN custom operations are on|successful NUMA node read from SysFS had negative value|computation placer already registered|All log messages before absl::InitializeLog|Local rendezvous is aborting with status: OUT_OF_RANGE|Executor start aborting \(this does not indicate an error|Error occurred when finalizing GeneratorDataset iterator|Ignore above cudart dlerror|Could not load dynamic library ''libcudart|cudart_stub\.cc:\d+\] Could not find cuda drivers|StartAbort Out of range: End of sequence|could not open file to read NUMA node|All attempts to get a Google authentication bearer token failed|Couldn.t (?:invoke|get) ptxas|redzone_allocator\.cc.*ptxas|Relying on driver to perform ptx compilation|layout failed: (?:INVALID_ARGUMENT|Invalid argument)|(?:remapper|model_pruner|function_optimizer|arithmetic_optimizer|dependency_optimizer|constant_folding) failed: |grappler/optimizers/\w+\.cc:\d+\] |PredictCost\(\) failed|AUTO sharding policy will apply DATA sharding policy|AutoGraph could not transform|Could not load dynamic library .libcupti|Value in checkpoint could not be found in the restored object: \(root\)\.optimizer|The calling iterator did not fully read the dataset being cached|Local rendezvous (?:recv|send) item cancelled|Could not identify NUMA node|Unable to register cuBLASLt factory|NodeDef mentions attribute \w+ which is not in the op definition|Skipping the delay kernel|Unable to read NUMA node|^Cause: module .gast. has no attribute|grpc_wait_for_shutdown_with_timeout\(\) timed out|cupti_\w+\.cc:\d+\] |Start cannot spawn child process: No such file|URI: http://metadata\S*/token\) has been stuck at|Failed to get CPU frequency: '
    title: TensorFlow's routine start-up and end-of-data messages
    examples:
      - 'W tensorflow/core/platform/profile_utils/cpu_utils.cc:128] Failed to get CPU frequency: 0 Hz'
      - '2026-03-10 09:12:44.120: E external/local_xla/xla/stream_executor/cuda/cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered'

  - id: tensorflow.gpu-unused
    role: warning
    kind: environment
    match: 'Cannot dlopen some GPU libraries|Skipping registering GPU devices|failed call to cuInit|Could not load dynamic library ''libcu(?:da\.|dnn|blas|solver|sparse|fft|rand)|Ignoring visible gpu device|kernel version \S+ does not match DSO version'
    explains: [slowdown]
    unless-seen: [pytorch.gpu-in-use, jax.gpu-in-use, tensorflow.host-without-gpu]
    title: TensorFlow will not use a GPU
    advice: >-
      If the job was meant to, load the CUDA and cuDNN versions that this TensorFlow needs and check the GPU request.
    examples:
      - '2026-03-10 09:12:44.120: W tensorflow/core/common_runtime/gpu/gpu_device.cc:1850] Cannot dlopen some GPU libraries.'

  - id: tensorflow.allocator-full
    role: cause
    kind: gpu-memory
    match: 'Allocator \(GPU_\d+_bfc\) ran out of memory trying to allocate'
    unless: 'The caller indicates that this is not a failure'
    survived: warning
    title: TensorFlow's GPU allocator ran out of memory
    advice: Lower the batch size, and give each process its own GPU.
    examples:
      - 'W tensorflow/core/common_runtime/bfc_allocator.cc:462] Allocator (GPU_0_bfc) ran out of memory trying to allocate 1.2GiB (rounded to 1288490240)'

  - id: tensorflow.allocator-tight
    role: noise
    match: 'The caller indicates that this is not a failure|Allocation of \d+ exceeds 10% of (?:free )?system memory|Garbage collection: deallocate free memory regions'
    title: TensorFlow remarks on a large allocation
    examples:
      - 'W tensorflow/core/framework/cpu_allocator_impl.cc:82] Allocation of 1228800000 exceeds 10% of free system memory.'

  - id: tensorflow.out-of-memory
    role: cause
    kind: gpu-memory
    match: 'OOM when allocating tensor|^[\w.]*ResourceExhaustedError\b|Dst tensor is not initialized'
    unless: 'by allocator (?:cpu|mklcpu)|Hint: If you want|No space left|Too many open files|quota exceeded'
    title: The GPU ran out of memory
    advice: Lower the batch size or use mixed precision, and give each process its own GPU.
    examples:
      - 'tensorflow.python.framework.errors_impl.ResourceExhaustedError: OOM when allocating tensor with shape[64,512,56,56] and type float'

  - id: tensorflow.host-memory
    role: cause
    kind: host-memory
    match: 'OOM when allocating tensor.*by allocator (?:cpu|mklcpu)'
    title: TensorFlow ran out of host memory
    advice: Ask for more memory or lower the batch size.
    examples:
      - 'OOM when allocating tensor with shape[90000,90000] and type float on /job:localhost/replica:0/task:0/device:CPU:0 by allocator cpu'

  - id: tensorflow.toolkit
    role: cause
    kind: environment
    match: 'libdevice not found at|DNN library (?:is not found|initialization failed)|Couldn''t find a suitable version of ptxas|Error: .*Failed to launch ptxas'
    survived: warning
    title: XLA cannot find a part of the CUDA toolkit
    advice: Load matching CUDA and cuDNN modules, and set XLA_FLAGS=--xla_gpu_cuda_data_dir to the toolkit.
    examples:
      - 'INTERNAL: libdevice not found at ./libdevice.10.bc'

  - id: tensorflow.nan
    role: cause
    kind: numerical
    match: 'Invalid loss, terminating training|NanLossDuringTrainingError|Model diverged with loss = NaN|Tensor had (?:NaN|Inf) values'
    title: The loss became NaN
    advice: Lower the learning rate and check the input for NaN.
    examples:
      - 'Batch 41: Invalid loss, terminating training'

  - id: tensorflow.out-of-data
    role: warning
    kind: application
    match: 'Your input ran out of data; interrupting training'
    unless-seen: [tensorflow.unknown-length]
    title: Training ran out of data early
    advice: Make steps_per_epoch fit the data set, or repeat the data set.
    examples:
      - 'WARNING:tensorflow:Your input ran out of data; interrupting training.'

  - id: tensorflow.damaged-data
    role: cause
    kind: storage
    match: 'DataLossError: '
    title: A record or checkpoint file is damaged
    advice: Write the file again, and check that its writer finished.
    examples:
      - 'tensorflow.python.framework.errors_impl.DataLossError: truncated record at 88120'

  - id: tensorflow.check-failed
    role: cause
    kind: application
    match: '(?:^|\s)F\d* .*\.(?:cc|h|cpp):\d+\] Check failed: '
    specificity: low
    title: An internal check failed
    advice: The failed condition names the reason. Look for an error just before it.
    examples:
      - 'F tensorflow/core/framework/tensor_shape.cc:44] Check failed: NDIMS == dims() (2 vs. 4)'

  - id: tensorflow.allocator-backs-off
    role: cause
    kind: gpu-memory
    match: 'failed to allocate .* from device: (?:CUDA_ERROR_OUT_OF_MEMORY|RESOURCE_EXHAUSTED|hipError)|failed to alloc \d+ bytes unified memory'
    survived: noise
    title: TensorFlow could not reserve as much of the GPU as it wanted
    advice: It tries again with less. Check whether another process uses the same GPU.
    examples:
      - 'I cuda_driver.cc:789] failed to allocate 14.42G (15481651200 bytes) from device: CUDA_ERROR_OUT_OF_MEMORY: out of memory'

  - id: tensorflow.unknown-length
    role: note
    match: '\d/Unknown\b'
    title: Keras finds the length of the data by reading to its end
    examples:
      - '    391/Unknown 41s 98ms/step - loss: 1.9'

  - id: tensorflow.generic-kernel
    role: warning
    kind: slowdown
    match: 'will not use cuDNN kernels? since it doesn.t meet the|TensorFlow was not built with CUDA kernel binaries compatible with compute capability|Mixed precision compatibility check \(mixed_float16\): WARNING'
    title: TensorFlow uses slower kernels than this GPU could run
    advice: Change the setting or the build that the message names before measuring speed.
    examples:
      - 'WARNING:tensorflow:Layer lstm will not use cuDNN kernels since it doesn''t meet the criteria. It will use a generic GPU kernel as fallback'

  - id: tensorflow.not-saved
    role: warning
    kind: application
    match: 'Can save best model only with \w+ available, skipping|Gradients do not exist for variables'
    title: Keras skips a checkpoint or leaves variables untrained
    advice: Check the name of the monitored metric, and that the loss depends on every variable.
    examples:
      - 'WARNING:tensorflow:Can save best model only with val_acc available, skipping.'

  - id: tensorflow.cudnn-start
    role: cause
    kind: gpu
    match: 'Could not create cudnn handle|Failed to get convolution algorithm\. This is probably because cuDNN failed|Blas (?:x?GEMM|SGEMM) launch failed'
    specificity: low
    title: cuDNN or cuBLAS could not start
    advice: The GPU is most often full or shared. Otherwise check the cuDNN version.
    examples:
      - 'UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize'

  - id: tensorflow.xla-out-of-memory
    role: cause
    kind: gpu-memory
    match: 'RESOURCE_EXHAUSTED: Out of memory while trying to allocate|Resource exhausted: Out of memory while trying to allocate|RESOURCE_EXHAUSTED: (?:XLA:TPU compile permanent error\. Ran out of memory|Attempting to (?:allocate|reserve))'
    unless: '(?:Runtime|Value)Error: '
    survived: warning
    title: XLA ran out of device memory
    advice: Lower the batch size or the size of the input.
    examples:
      - 'Execution of replica 0 failed: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 4311744512 bytes.'

  - id: tensorflow.peer-lost
    role: consequence
    kind: fabric
    match: '^(?:[\w.]*\.)?UnavailableError: |StartAbort (?:UNAVAILABLE|Unavailable): |Collective ops is aborted by'
    survived: warning
    title: A TensorFlow worker cannot be reached
    advice: See whether it died. At start-up, check the addresses in TF_CONFIG and unset any proxy.
    examples:
      - 'tensorflow.python.framework.errors_impl.UnavailableError: failed to connect to all addresses'

  - id: tensorflow.collective-timeout
    role: consequence
    kind: hang
    match: '^[\w.]*DeadlineExceededError: |Collective has timed out (?:waiting for other workers|during execution)'
    survived: warning
    title: A TensorFlow operation timed out
    advice: Find the worker that did not arrive.
    examples:
      - 'tensorflow.python.framework.errors_impl.DeadlineExceededError: Collective has timed out waiting for other workers.'

  - id: tensorflow.first-best
    role: noise
    match: 'improved from -?inf to |(?:decreased|improved|increased) \(-?inf -+> '
    reference: https://keras.io/api/callbacks/model_checkpoint/
    title: The first value of a metric beats the initial infinity
    examples:
      - 'Epoch 1: val_loss improved from inf to 0.81234, saving model to best.keras'

  - id: tensorflow.never-best
    role: warning
    kind: numerical
    match: 'did not improve from -?inf\b'
    reference: https://keras.io/api/callbacks/model_checkpoint/
    title: The monitored metric has never been finite
    advice: No best model was saved. The metric is most likely NaN.
    examples:
      - 'Epoch 3: val_loss did not improve from inf'

  - id: tensorflow.host-without-gpu
    role: noise
    match: 'kernel driver does not appear to be running on this host'
    title: The host has no NVIDIA driver, so it is a machine for work on the CPU
    examples:
      - 'I tensorflow/stream_executor/cuda/cuda_diagnostics.cc:156] kernel driver does not appear to be running on this host (n7): /proc/driver/nvidia/version does not exist'

  - id: tensorflow.file-not-found
    role: cause
    kind: environment
    survived: noise
    match: 'OP_REQUIRES failed at \S+ : (?:Not found|NOT_FOUND): .*; No such file or directory'
    title: TensorFlow could not find a file
    advice: Check the path as the compute nodes see it, and the job's working folder.
    examples:
      - '2021-03-01 10:00:00.1: W tensorflow/core/framework/op_kernel.cc:1763] OP_REQUIRES failed at whole_file_read_ops.cc:116 : Not found: img/7.jpg; No such file or directory'
