version: 1
reference: https://github.com/sgl-project/sglang
rules:
  - id: sglang.watchdog
    role: cause
    kind: hang
    match: '[Ww]atchdog timeout \(self\.watchdog_timeout='
    title: An SGLang step did not end in time
    advice: Look for a stalled collective, or raise --watchdog-timeout if kernels were being compiled.
    examples:
      - '[2026-03-10 09:12:44 TP0] Watchdog timeout (self.watchdog_timeout=300)'

  - id: sglang.no-memory
    role: cause
    kind: gpu-memory
    match: 'Not enough memory\. Please try to increase --mem-fraction-static|(?:Prefill|Decode) out of memory\. Try to lower your batch size|The memory capacity is unbalanced\. Some GPUs may be occupied'
    title: The GPU has no room for the KV cache
    advice: Adjust --mem-fraction-static, and check that nothing else runs on the GPUs.
    examples:
      - 'RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.'

  - id: sglang.retracted
    role: warning
    kind: slowdown
    match: 'KV cache pool is full\. Retract requests|Decode out of memory happened\. #retracted_reqs'
    title: Requests are recomputed for lack of KV cache
    advice: Raise --schedule-conservativeness or run fewer requests at once.
    examples:
      - '[2026-03-10 09:12:44 TP0] KV cache pool is full. Retract requests. #retracted_reqs: 2'

  - id: sglang.child-failed
    role: consequence
    kind: application
    match: 'Received sigquit from a child process|(?:Scheduler|TpModelWorkerClient|DetokenizerManager) hit an exception'
    specificity: low
    title: An SGLang process failed
    advice: Its traceback gives the reason.
    examples:
      - '[2026-03-10 09:12:44] Received sigquit from a child process. It usually means the child failed.'

  - id: sglang.optional-models
    role: noise
    match: 'Ignore import error when loading sglang\.'
    title: SGLang passes over a model that it cannot import
    examples:
      - 'Ignore import error when loading sglang.srt.models.mllama: No module named ''timm'''
