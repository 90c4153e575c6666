# PSM2, the Omni-Path user library. It glues host.pid to its text, and several messages can share a line.
version: 1
reference: https://github.com/cornelisnetworks/opa-psm2
rules:
  - id: psm2.open-failed
    role: cause
    kind: fabric
    match: '(?:(?P<host>[\w-]+)\.(?P<pid>\d+))?PSM2 can''t open (?:hfi )?unit: -?\d+'
    survived: warning
    title: The Omni-Path adapter could not be opened
    advice: Check that the node has a free context for each rank and that the hfi1 driver is loaded.
    hints:
      - seen: psm2.interrupted
        advice: >-
          A signal, usually the profiler's SIGPROF, interrupted the driver while it assigned a context. Block SIGPROF
          around MPI_Init, which keeps the profile, or else build without -pg. More retries do not always help.
    examples:
      - 'cn41.7720PSM2 can''t open hfi unit: -1 (err=23)'
    counterexamples:
      - 'cn41.7720psmi_context_open: hfi_userinit: failed, trying again (1/3)'

  - id: psm2.interrupted
    role: note
    match: 'assign_context command failed: Interrupted system call'
    title: A signal interrupted the Omni-Path driver
    examples:
      - 'cn41.7720hfi_userinit: assign_context command failed: Interrupted system call'

  - id: psm2.retry
    role: noise
    match: 'hfi_userinit\w*: failed, trying again \(\d+/\d+\)|assign_context command failed: '
    unless: 'can''t open|assign_context command failed: Interrupted system call'
    title: PSM2 tried again to open the adapter
    examples:
      - 'cn41.7720psmi_context_open: hfi_userinit: failed, trying again (1/3)'
    counterexamples:
      - 'cn41.7720psmi_context_open: hfi_userinit: failed, trying again (3/3) cn42.910PSM2 can''t open hfi unit: -1 (err=23)'

  - id: psm2.no-unit
    role: cause
    kind: fabric
    survived: warning
    match: 'PSM2 no hfi units are (?:active|available)|PSM2 found 0 available contexts|Can''t get HFI [LG]ID in psm2_ep_open|Unit/port: \d+:\d+ is not active|No free InfiniPath contexts available'
    title: No Omni-Path port or context is available
    advice: Check opainfo and the fabric manager, and look for leftover processes that hold contexts.
    examples:
      - 'cn41.7720PSM2 no hfi units are active (err=23)'

  - id: psm2.no-device
    role: warning
    kind: fabric
    explains: [fabric, launcher]
    match: '(?:hfi|ipath)_wait_for_device: The \S+ device failed to appear'
    unless-seen: [mpi.one-node, openmpi.shared-memory-only]
    title: PSM2 waited in vain for an adapter
    advice: If the node has no Omni-Path, exclude the psm2 transport to save the wait. Otherwise load the hfi1 driver.
    examples:
      - 'cn41.7720hfi_wait_for_device: The /dev/hfi1_0 device failed to appear after 15.0 seconds: Connection timed out'

  - id: psm2.transfer-failed
    role: cause
    kind: fabric
    match: 'SDMA completion error: |Unhandled error in writev\(\): |Too many send context reset|An unrecoverable error occurred while communicating with the driver|Locally detected duplicate LIDs|(?:Wrong|Limited Member) pkey 0x|Unable to PIN GPU pages'
    title: The Omni-Path adapter or driver failed
    advice: Look for hfi1 messages in the node's kernel log and check the port's error counters.
    examples:
      - 'cn41.7720SDMA completion error: 5 (fd=11, index=42)'

  - id: psm2.connect-timeout
    role: consequence
    kind: fabric
    match: 'psm2?_ep_connect.*(?:[Tt]imed out|[Tt]imeout|could not be reached)|Detected connection timeout: |PSM2? returned unhandled/unknown connect error'
    title: PSM2 could not connect to a peer
    advice: Check that the peer's ranks started and that its port is active.
    examples:
      - '[cn41:7720] PSM2 returned unhandled/unknown connect error: Operation timed out'

  - id: psm2.shared-memory
    role: cause
    kind: host-memory
    match: 'Error (?:creating|setting size of) shared memory object|Error mmapping (?:remote )?shared memory: |PSM could not set up shared memory segment'
    title: PSM2 could not set up shared memory
    advice: Check free space in /dev/shm and remove stale psm2_shm files.
    examples:
      - 'cn41.7720Error mmapping shared memory: Cannot allocate memory (err=9)'

  - id: psm2.signal
    role: consequence
    kind: crash
    specificity: high
    match: '\S+:\d+ terminated with signal (?P<signal>\d+) at PC='
    title: A rank died of signal {signal}
    advice: PSM only printed the backtrace. Resolve its topmost frames with addr2line.
    examples:
      - 'solver:7720 terminated with signal 11 at PC=4a21f0 SP=7ffd1c20.  Backtrace:'
