version: 1
reference: https://huggingface.co/docs/transformers/troubleshooting
rules:
  - id: huggingface.unreachable
    role: cause
    kind: environment
    match: 'Error: We couldn''t connect to ''|^[\w.]*(?:LocalEntryNotFoundError|OfflineModeIsEnabled|GatedRepoError|RepositoryNotFoundError|HFValidationError): |OSError: (?:You are trying to access a gated repo|Can''t load (?:tokenizer|the model|the configuration|config) |.* is not a local folder and is not a valid model identifier|.* does not appear to have a file named)'
    title: A model or data set could not be fetched
    advice: >-
      Download it on a login node, then set HF_HOME to that cache and HF_HUB_OFFLINE=1. Check the path and the access
      token.
    examples:
      - 'OSError: We couldn''t connect to ''https://huggingface.co'' to load this file'

  - id: huggingface.damaged-weights
    role: cause
    kind: storage
    match: 'SafetensorError: Error while (?:deserializing header|serializing)'
    title: A weights file is damaged or could not be written
    advice: Check space and quota, then fetch or save it again.
    examples:
      - 'safetensors_rust.SafetensorError: Error while deserializing header: MetadataIncompleteBuffer'

  - id: huggingface.no-batch-fits
    role: cause
    kind: gpu-memory
    match: 'No executable batch size found, reached zero'
    title: No batch size fits the GPU
    advice: Shard or quantise the model, or use a GPU with more memory.
    examples:
      - 'RuntimeError: No executable batch size found, reached zero.'

  - id: huggingface.offloaded
    role: warning
    kind: slowdown
    match: 'Some parameters are on the meta device (?:device )?because they were offloaded|bitsandbytes was compiled without GPU support'
    title: Part of the model runs without the GPU
    advice: Give the job more GPU memory, or install a GPU build.
    examples:
      - 'Some parameters are on the meta device because they were offloaded to the cpu.'

  - id: huggingface.map-worker-died
    role: consequence
    kind: host-memory
    match: 'One of the subprocesses has abruptly died during map operation'
    title: A data set worker died
    advice: This is most often the memory limit. Lower num_proc or writer_batch_size.
    examples:
      - 'RuntimeError: One of the subprocesses has abruptly died during map operation.To debug the error, disable multiprocessing.'

  - id: huggingface.chatter
    role: noise
    match: 'huggingface/tokenizers: The current process just got forked|Token indices sequence length is longer than the specified maximum|Detected kernel version \S+, which is below the recommended|Some weights of (?:the model checkpoint at .* were not used|\w+ were not initialized)|You should probably TRAIN this model|The following values were not passed to .accelerate launch|To avoid this warning|Disabling parallelism to avoid deadlocks'
    title: Routine remarks of the Hugging Face libraries
    examples:
      - 'huggingface/tokenizers: The current process just got forked, after parallelism has already been used.'

  - id: huggingface.finished
    role: finish
    match: 'Training completed\. Do not forget to share your model|\{''train_runtime'': '
    title: The Trainer finished
    examples:
      - '{''train_runtime'': 812.4, ''train_samples_per_second'': 61.5, ''train_loss'': 0.41, ''epoch'': 3.0}'
