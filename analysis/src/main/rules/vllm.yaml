version: 1
reference: https://docs.vllm.ai/en/latest/
rules:
  - id: vllm.cache-too-small
    role: cause
    kind: gpu-memory
    match: 'No available memory for the cache blocks|larger than the maximum number of tokens that can be stored in KV cache|larger than the available KV cache memory|Free memory on device .* is less than desired GPU memory utilization|CUDA out of memory occurred when warming up'
    title: The GPU has no room for the KV cache
    advice: Lower max_model_len, adjust gpu_memory_utilization or use more GPUs.
    examples:
      - 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.'

  - id: vllm.engine-dead
    role: consequence
    kind: application
    match: 'EngineDeadError|Engine core initialization failed|Engine process failed to start|EngineCore (?:failed to start|encountered a fatal error)|WorkerProc (?:failed to start|initialization failed)'
    title: The vLLM engine died
    advice: The first traceback of the engine or a worker gives the reason.
    examples:
      - 'RuntimeError: Engine core initialization failed. See root cause above.'

  - id: vllm.worker-died
    role: consequence
    kind: crash
    match: 'Worker \w+ pid (?P<pid>\d+) died, exit code: (?P<exit>-?\d+)'
    unless: 'exit code: -15'
    specificity: high
    title: A vLLM worker ended with code {exit}
    advice: Code -9 is most often the host's memory limit.
    examples:
      - 'ERROR 03-10 09:12:44 multiproc_worker_utils.py:123] Worker VllmWorkerProcess pid 4410 died, exit code: -9'

  - id: vllm.timeout
    role: consequence
    kind: hang
    match: 'Engine iteration timed out|TimeoutError: RPC call to \w+ timed out'
    title: A vLLM step timed out
    advice: Check the workers for an error or a stalled collective.
    examples:
      - 'ERROR 03-10 09:12:44 async_llm_engine.py:663] Engine iteration timed out. This should never happen!'

  - id: vllm.preempted
    role: warning
    kind: slowdown
    match: 'is preempted by PreemptionMode\.\w+ mode because there is not enough KV cache'
    title: Requests are recomputed for lack of KV cache
    advice: Throughput suffers. Lower max_num_seqs or give the cache more memory.
    examples:
      - 'WARNING 03-10 09:12:44 scheduler.py:1057] Sequence group 7 is preempted by PreemptionMode.RECOMPUTE mode because there is not enough KV cache space.'

  - id: vllm.process-gone
    role: consequence
    kind: application
    match: '(?:Engine core|Worker) proc \S+ died unexpectedly|Worker \w+ pid \d+ died, exit code: -15'
    survived: noise
    unless-seen: [vllm.asked-to-stop]
    title: A vLLM process ended before its parent
    advice: This is also printed at a normal exit. In a job that failed, look above for its error or for an OOM kill.
    examples:
      - 'ERROR 03-10 09:12:44 [core_client.py:564] Engine core proc EngineCore_DP0 died unexpectedly, shutting down client.'

  - id: vllm.asked-to-stop
    role: note
    match: '^Shutdown initiated \(timeout=\d+\)$'
    title: vLLM's engine was asked to stop
    examples:
      - 'INFO 03-10 09:12:44 [core.py:1210] Shutdown initiated (timeout=0)'

  - id: vllm.too-few-gpus
    role: cause
    kind: environment
    match: 'The number of required (?:GPU|device)s exceeds the total number of available|World size \(\d+\) is larger than the number of available GPUs|Failed to infer device type'
    survived: noise
    title: vLLM has fewer GPUs than it was told to use
    advice: Compare the parallel sizes with the GPU request.
    examples:
      - 'RuntimeError: Failed to infer device type'

  - id: vllm.prompt-dropped
    role: warning
    kind: application
    match: 'Input prompt \(\d+ tokens\) is too long and exceeds'
    title: vLLM returned nothing for a prompt that was too long
    advice: Raise max_model_len or shorten the prompts.
    examples:
      - 'WARNING 03-10 09:12:44 scheduler.py:695] Input prompt (9100 tokens) is too long and exceeds limit of 8192'

  - id: vllm.no-broadcast
    role: consequence
    kind: hang
    match: 'No available (?:shared memory broadcast )?block found in \d+ second'
    survived: noise
    title: vLLM waits for a worker
    advice: This is normal while kernels compile. If it never ends, look for a stalled collective.
    examples:
      - 'INFO 03-10 09:12:44 [shm_broadcast.py:466] No available shared memory broadcast block found in 60 seconds.'

  - id: vllm.chatter
    role: noise
    match: 'Custom allreduce is disabled because|FlashInfer is not available\. Falling back to the PyTorch-native|Cannot use FlashAttention(?:-2)? backend (?:for|because)|Using default MoE config\. Performance might be sub-optimal|Failed to import from vllm\._C with|Failed to read commit hash|If (?:CUDA )?out-of-memory error occurs during cudagraph capture|Error retrieving safetensors|SymmMemCommunicator: .* not supported|Cannot use FA version \d is not supported due to|Failed to import Triton kernels\. Please make sure'
    title: vLLM says which of its optional parts it uses
    examples:
      - 'WARNING 03-10 09:12:44 [custom_all_reduce.py:136] Custom allreduce is disabled because it is not supported on more than two PCIe-only GPUs.'
