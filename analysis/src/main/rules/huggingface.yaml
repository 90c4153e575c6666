version: 1
reference: https://huggingface.co/docs/transformers/troubleshooting
rules:
  - id: huggingface.unreachable
    role: cause
    kind: environment
    match: 'Error: We couldn''t connect to ''|^[\w.]*(?:LocalEntryNotFoundError|OfflineModeIsEnabled|GatedRepoError|RepositoryNotFoundError|HFValidationError): |OSError: (?:You are trying to access a gated repo|Can''t load (?:tokenizer|the model|the configuration|config) |.* is not a local folder and is not a valid model identifier|.* does not appear to have a file named)|^[\w.]*DatasetNotFoundError: |^ConnectionError: Couldn.t reach |HfHubHTTPError: (?:40[13]|429|5\d\d) |OSError: Incorrect path_or_model_id'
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
    match: 'No executable batch size found, reached zero|ValueError: Some modules are dispatched on the CPU or the disk'
    title: The model does not fit the GPU
    advice: Shard or quantise the model, or use a GPU with more memory.
    examples:
      - 'RuntimeError: No executable batch size found, reached zero.'

  - id: huggingface.offloaded
    role: warning
    bearing: failure
    explains: [time-limit]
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
    match: 'huggingface/tokenizers: The current process just got forked|Token indices sequence length is longer than the specified maximum|Detected kernel version \S+, which is below the recommended|Some weights of (?:the model checkpoint at .* were not used|\w+ were not initialized)|You should probably TRAIN this model|The following values were not passed to .accelerate launch|To avoid this warning|Disabling parallelism to avoid deadlocks|=+BUG REPORT=+|The following directories listed in your path were found to be non-existent|libcudart\.so not found in any environmental path|There were missing keys in the checkpoint model loaded: \[.(?:lm_head|proj_out|encoder\.embed_tokens)|Could not estimate the number of tokens of the input|is incompatible with gradient checkpointing\. Setting|Could not find a config file in .* will assume that the vocabulary|^Error while downloading from https?://\S+: .*(?:timed out|Connection broken)|Cannot initialize model with low cpu memory usage|^Special tokens have been added in the vocabulary|^Welcome to bitsandbytes|Using \w+_token, but it is not set yet|The attention mask is not set and cannot be inferred from input because pad token|Checkpoint destination directory \S+ already exists and is non-empty|Falling back to the slow (?:version|image processor)|Make sure to double-check they do not contain any added malicious code|Could not set the permissions on the file|Couldn.t access the Hub to check for update|The following part of your input was truncated because|The model ''\w+'' is not supported for [\w-]+\. Supported models are|^To disable this warning, you can either|^- Avoid using .tokenizers. before the fork|^- Explicitly set the environment variable TOKENIZERS_PARALLELISM|\| (?:MISMATCH|UNEXPECTED|MISSING) +\||^- (?:MISMATCH|UNEXPECTED|MISSING)\s*:\s*(?:ckpt weights were|can be ignored|those params were)|''s signature, but not documented\. Make sure to add it to the docstring|^Asking to truncate to max_length but no maximum length'
    unless: 'newly initialized: \[.*(?:\b(?:layers?|blocks?|h)\.\d+\.[\w.]*(?:q_proj|query|c_attn|qkv|mlp\.)|embed_tokens|word_embeddings)|\b(?:layers?|blocks?|h)\.[{\d].*(?:q_proj|query|c_attn|qkv|mlp\.).*\| (?:MISMATCH|MISSING) '
    title: Routine remarks of the Hugging Face libraries
    examples:
      - 'classifier.bias | MISMATCH | Reinit due to size mismatch ckpt: torch.Size([1000]) vs model:torch.Size([6])'
      - 'Welcome to bitsandbytes. For bug reports, please submit your error trace to: https://example.org'
      - 'huggingface/tokenizers: The current process just got forked, after parallelism has already been used.'

  - id: huggingface.finished
    role: finish
    match: 'Training completed\. Do not forget to share your model|\{''train_runtime'': '
    title: The Trainer finished
    examples:
      - '{''train_runtime'': 812.4, ''train_samples_per_second'': 61.5, ''train_loss'': 0.41, ''epoch'': 3.0}'

  - id: huggingface.slow-path
    role: warning
    kind: slowdown
    match: 'The fast path is not available because|Flash [Aa]ttention.{0,80}[Ff]alling back to (?:eager|sdpa|SDPA)|CUDA extension not installed\.|CUDA kernels for auto_gptq are not installed|You are not running the flash-attention implementation'
    title: The model runs without its fast kernels
    advice: Install the packages that the message names before measuring speed.
    examples:
      - 'The fast path is not available because one of `(selective_scan_fn, causal_conv1d_fn)` is None. Falling back to the sequential implementation'

  - id: huggingface.untrained-layers
    role: warning
    kind: application
    match: 'newly initialized: \[.*(?:\b(?:layers?|blocks?|h)\.\d+\.[\w.]*(?:q_proj|query|c_attn|qkv|mlp\.)|embed_tokens|word_embeddings)|\b(?:layers?|blocks?|h)\.[{\d].*(?:q_proj|query|c_attn|qkv|mlp\.).*\| (?:MISMATCH|MISSING) '
    unless: '(?:newly initialized: \[.*|^\S*)(?:cross_?attention|adapter|lora_)'
    title: The model's own layers were not in the checkpoint and start at random
    advice: >-
      Compare the names in the checkpoint with those of the model. A wrapper such as DDP or torch.compile adds a
      prefix.
    examples:
      - 'Some weights of BertModel were not initialized from the model checkpoint at runs/lora_3 and are newly initialized: [''encoder.layer.0.attention.self.query.weight'']'
      - 'model.layers.{0...27}.mlp.up_proj.weight | MISSING | '
      - 'Some weights of BertModel were not initialized from the model checkpoint at ckpt and are newly initialized: [''encoder.layer.0.attention.self.query.weight'']'

  - id: huggingface.weights-not-saved
    role: warning
    kind: application
    match: 'Removed shared tensor \{.*layers\.\d+\..*\} while saving|Found missing adapter keys while loading the checkpoint|There were missing keys in the checkpoint model loaded: \[.*\b(?:layers?|blocks?|h)\.\d+\.'
    title: Weights were left out when the model was saved or loaded
    advice: Check the size of the checkpoint. With ZeRO-3 or FSDP, gather the full state before saving.
    examples:
      - 'Removed shared tensor {''model.layers.3.mlp.up_proj.weight'', ''model.norm.weight''} while saving. This should be OK'

  - id: huggingface.settings
    role: noise
    match: '^Sliding Window Attention is enabled but not implemented for|^You are attempting to use Flash Attention \S+ with(?: a model not initialized on GPU|out specifying a torch dtype)|^You are using a model of type \S+ to instantiate|^Unrecognized keys in `rope_|^Unused or unrecognized kwargs: |^No model was supplied, defaulted to|^(?:Trainer|Accelerat\w+) is attempting to log a value of|^num_proc must be <= \d+\. Reducing|^Invalid model-index\. Not loading eval results|^Error while fetching `HF_TOKEN` secret value'
    title: The library remarked on a setting, a log value or a model card, and went on
    examples:
      - 'Sliding Window Attention is enabled but not implemented for `sdpa`; unexpected results may be encountered.'
      - 'num_proc must be <= 4. Reducing num_proc to 4 for dataset of size 4.'

  - id: huggingface.offline
    role: noise
    match: 'Could not cache non-existence of file\. Will ignore error|Ignored error while writing commit hash|thrown while requesting (?:HEAD|GET) https?://|Using the latest cached version of the (?:dataset|module)|Unable to fetch remote file due to the following error.*silently ignoring|There was a problem when trying to write in your cache folder|Xet Storage is enabled for this repo'
    title: The Hub or its cache was out of reach, and local files were tried
    examples:
      - 'Could not cache non-existence of file. Will ignore error and continue. Error: [Errno 30] Read-only file system: ''/models/hub'''

  - id: huggingface.no-safetensors
    role: noise
    match: '^An error occurred while trying to fetch .*(?:file named|no file) \S+\.safetensors|^Defaulting to unsafe serialization\.|\} was not found in config\. Values will be initialized'
    title: Diffusers loads a model that was saved in an older form
    examples:
      - 'An error occurred while trying to fetch m/unet: Error no file named diffusion_pytorch_model.safetensors found in directory m/unet.'
      - 'Defaulting to unsafe serialization. Pass `allow_pickle=False` to raise an error instead.'

  - id: huggingface.too-old
    role: cause
    kind: environment
    match: 'but Transformers does not recognize this architecture|Tokenizer class \w+ does not exist or is not currently imported|did not match any variant of untagged enum|CUDA Setup failed despite GPU being available|we now require users to upgrade torch to at least'
    title: The installed libraries do not support this model or GPU
    advice: Upgrade transformers and the packages that the message names.
    examples:
      - 'ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture.'

  - id: huggingface.disk-space
    role: cause
    kind: storage
    match: 'OSError: Not enough disk space\. Needed'
    title: The data set does not fit into the cache folder
    advice: Set HF_HOME to a larger file system.
    examples:
      - 'OSError: Not enough disk space. Needed: 310.00 GiB (download: 90.00 GiB, generated: 220.00 GiB)'

  - id: huggingface.zero-loss
    role: warning
    kind: numerical
    match: '''train_loss'': ''?0(?:\.0)?''?[,}]'
    title: The training loss was zero throughout
    advice: The Trainer logs NaN as zero. Check for fp16 overflow, and that not every label is masked.
    examples:
      - '{''train_runtime'': 812.4, ''train_samples_per_second'': 61.5, ''train_loss'': 0.0, ''epoch'': 3.0}'

  - id: huggingface.loss
    role: note
    match: '\{''loss'': ''?(?:[1-9]|0\.[1-9])'
    title: The Trainer logged an ordinary loss
    examples: ["{'loss': 1.25, 'learning_rate': 1e-05, 'epoch': 0.1}"]

  - id: huggingface.loss-vanished
    role: warning
    kind: numerical
    after: huggingface.loss
    match: '\{''loss'': ''?0(?:\.0)?''?,'
    title: The loss fell to exactly 0, which is how the Trainer shows NaN
    advice: Set logging_nan_inf_filter=False to see the real value. The weights after this step are most likely ruined.
    examples: ["{'loss': 1.25, 'epoch': 0.1}\n{'loss': 0.0, 'epoch': 0.2}"]

  - id: huggingface.no-bitsandbytes
    role: warning
    kind: environment
    bearing: failure
    match: '^Could not load bitsandbytes native library|^CUDA Setup failed despite (?:CUDA|GPU) being available'
    title: The native part of bitsandbytes did not load
    advice: It is needed only for quantised models and optimisers. Install the build that fits this CUDA.
    reference: https://github.com/bitsandbytes-foundation/bitsandbytes
    examples:
      - 'Could not load bitsandbytes native library: libcudart.so.12: cannot open shared object file'

  - id: huggingface.evaluated
    role: finish
    match: '^\|? *(?:Tasks?|Groups) *\|Version\|'
    title: The evaluation harness printed its results
    reference: https://github.com/EleutherAI/lm-evaluation-harness
    examples:
      - '| Tasks  |Version|Filter|n-shot|Metric|   |Value|   |Stderr|'

  - id: huggingface.timm-finished
    role: finish
    match: '\*\*\* Best metric: .* \(epoch \d+\)$'
    title: The training script of timm finished
    reference: https://github.com/huggingface/pytorch-image-models
    examples:
      - '*** Best metric: 81.4 (epoch 287)'
