version: 1
reference: https://docs.vllm.ai/en/latest/
rules:
  - id: vllm.cache-too-small
    role: cause
    kind: gpu-memory
    match: 'No available memory for the cache blocks|larger than the maximum number of tokens that can be stored in KV cache|larger than the available KV cache memory|Free memory on device .* is less than desired GPU memory utilization'
    title: The GPU has no room for the KV cache
    advice: Lower max_model_len, adjust gpu_memory_utilization or use more GPUs.
    examples:
      - 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.'

  - id: vllm.engine-dead
    role: consequence
    kind: application
    match: 'EngineDeadError|Engine core initialization failed|Engine process failed to start|EngineCore (?:failed to start|encountered a fatal error)|Worker proc \S+ died unexpectedly|WorkerProc (?:failed to start|initialization failed)|Engine core proc \S+ died unexpectedly'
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
