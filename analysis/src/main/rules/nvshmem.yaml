version: 1
reference: https://docs.nvidia.com/nvshmem/api/faq.html
rules:
  - id: nvshmem.transport
    role: cause
    kind: fabric
    match: 'Unable to initialize any transports|modules/transport/\S+:\d+: (?:non-zero status: |NULL value)|nvshmem setup connections failed|building transport map failed'
    survived: warning
    title: NVSHMEM could not set up its network
    advice: Check NVSHMEM_HCA_LIST and NVSHMEM_IB_GID_INDEX. IBGDA also needs its driver option or GDRCopy.
    examples:
      - 'src/host/transport/transport.cpp:287: Unable to initialize any transports. returning error.'

  - id: nvshmem.transport-skipped
    role: warning
    kind: fabric
    match: 'init failed for (?:remote )?transport: |Failed to initialize all selected devices\. Perf may be limited'
    explains: [fabric]
    title: NVSHMEM does without one of its transports
    advice: That is harmless on one node. Between nodes, check the adapters and nvidia-peermem.
    examples:
      - 'WARN: init failed for remote transport: ibrc'

  - id: nvshmem.gave-up
    role: consequence
    kind: fabric
    match: 'nvshmem initialization failed, exiting|NVSHMEM API called before NVSHMEM initialization has completed'
    specificity: low
    title: NVSHMEM did not start
    advice: The first line with a non-zero status gives the reason.
    examples:
      - 'src/host/init/init.cu:1080: nvshmem initialization failed, exiting'

  - id: nvshmem.deepep-timeout
    role: cause
    kind: hang
    match: 'DeepEP (?:\w+ ){0,4}timeout|DeepEP error: (?:CPU recv timeout|timeout \()'
    reference: https://github.com/deepseek-ai/DeepEP
    title: A DeepEP kernel gave up waiting for another rank
    advice: The launch failure that follows is only its way of stopping. Find the rank that did not arrive.
    examples:
      - 'DeepEP timeout check failed: rank = 2, thread = 0, value = 1024)'
