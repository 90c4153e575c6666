# The Linux kernel's log. Lines reach a job when they come from one of its nodes while it runs.
version: 1
reference: https://docs.kernel.org/
rules:
  - id: kernel.oom-kill
    role: cause
    kind: host-memory
    specificity: high
    match: '[Oo]ut of memory(?: \([\w ]+\))?: Kill(?:ed)? process (?P<pid>\d+)|\binvoked oom-killer: |oom-kill:constraint='
    title: The kernel killed a process for lack of memory
    advice: >-
      If the line names a cgroup, raise the job's memory request. Otherwise the node was full: run fewer ranks on it.
    examples:
      - '[81234.120394] Memory cgroup out of memory: Killed process 5120 (solver) total-vm:9120344kB, anon-rss:8120332kB'

  - id: kernel.segfault
    role: consequence
    kind: crash
    specificity: high
    survived: warning
    match: '\[(?P<pid>\d+)\]:? segfault at [0-9a-f]+ ip |traps: \S+ (?:general protection|trap (?:invalid opcode|divide error))'
    title: The kernel saw a process fault
    advice: >-
      The line names the library and the address. Resolve it with addr2line; an invalid opcode means a build for another
      CPU.
    examples:
      - '[81234.120394] solver[5120]: segfault at 18 ip 00000000004a21f0 sp 00007ffd1c20 error 4 in solver[400000+1c0000]'

  - id: kernel.memory-uncorrected
    role: cause
    kind: node-failure
    specificity: high
    match: 'EDAC \S+ \d+ UE .*(?:memory|error|channel|DIMM)|MCE: Killing \S+ due to hardware memory corruption|Memory failure: 0x[0-9a-f]+: (?:Killing|Sending SIGBUS)|Uncorrected hardware memory error in user-access|\[Hardware Error\]: (?:event severity: fatal|Machine check: .*(?:[Ff]atal|corrupt|unrecoverable)|Uncorrected, )'
    title: The node had an uncorrectable hardware error
    advice: Drain the node and have its memory checked. Rerun elsewhere.
    examples:
      - 'EDAC MC1: 1 UE memory read error on CPU_SrcID#0_MC#1_Chan#0_DIMM#0'

  - id: kernel.corrected
    role: noise
    match: 'EDAC \S+ \d+ CE .*(?:memory (?:read|scrub)|error on|channel[:#]|DIMM)|\[Hardware Error\]: (?:Machine check events logged|Corrected error, no action required|It has been corrected by h/w|event severity: corrected)|PCIe Bus Error: severity=Correct|AER: (?:Multiple )?Correct(?:ed|able) error'
    title: The hardware corrected an error
    advice: The result is unaffected. Many of these on one node foretell a failure.
    examples:
      - 'EDAC MC1: 1 CE memory read error on CPU_SrcID#0_MC#1_Chan#0_DIMM#0'

  - id: kernel.pcie-uncorrected
    role: warning
    kind: node-failure
    explains: [gpu, fabric, node-failure]
    match: 'PCIe Bus Error: severity=Uncorrect'
    title: A PCIe device had an uncorrected error
    advice: Find the device by its address with lspci, and have it reseated or replaced.
    examples:
      - 'pcieport 0000:40:01.1: PCIe Bus Error: severity=Uncorrected (Fatal), type=Transaction Layer'

  - id: kernel.panic
    role: cause
    kind: node-failure
    specificity: high
    match: 'Kernel panic - not syncing|\bBUG: (?:unable to handle (?:kernel|page fault)|kernel NULL pointer dereference)|\bkernel BUG at \S+:\d+'
    title: The node's kernel crashed
    advice: Rerun without the node, and pass the trace to the administrators.
    examples:
      - '[81234.120394] Kernel panic - not syncing: Fatal exception'

  - id: kernel.lockup
    role: warning
    kind: node-failure
    explains: [hang, node-failure]
    match: 'BUG: soft lockup - CPU#\d+ stuck|Watchdog detected hard LOCKUP|rcu_(?:sched|preempt) (?:self-)?detected stall'
    title: A CPU was stuck in the kernel
    advice: Timings on that node are off. The trace below names the driver at fault.
    examples:
      - 'watchdog: BUG: soft lockup - CPU#12 stuck for 23s! [solver:5120]'

  - id: kernel.hung-task
    role: warning
    kind: hang
    explains: [hang]
    match: 'INFO: task \S+ blocked for more than \d+ seconds'
    title: A process was blocked in the kernel for minutes
    advice: The trace below shows what it waited for, usually a file system.
    examples:
      - 'INFO: task solver:5120 blocked for more than 120 seconds.'

  - id: kernel.link-down
    role: warning
    kind: fabric
    explains: [fabric, hang]
    match: '(?:mlx[45]_(?:core|en)|bnxt_en|\bice|i40e|ixgbe|igb|e1000e|hfi1|cxi_\w+) .*Link (?:is )?[Dd]own|NETDEV WATCHDOG: .*transmit queue \d+ timed out'
    title: A network link went down or stalled
    advice: Check the cable and the switch port, and keep jobs off the node if the link flaps.
    examples:
      - 'mlx5_core 0000:3b:00.0 ib0: Link down'

  - id: kernel.adapter-failed
    role: cause
    kind: fabric
    survived: warning
    match: 'mlx5_core .*(?:device''s health compromised|Fatal error \d+ detected|[Hh]ealth issue observed)|mlx4_core .*Internal error detected'
    title: The network adapter's firmware failed
    advice: Drain the node, reset the adapter and check its firmware version.
    examples:
      - 'mlx5_core 0000:3b:00.0: poll_health:812:(pid 0): device''s health compromised - reached miss count'

  - id: kernel.disk-error
    role: cause
    kind: storage
    survived: warning
    match: '(?:I/O|critical medium) error, dev \w+, sector \d+|Buffer I/O error on dev|EXT4-fs (?:error \(device|\(\S+\): Remounting filesystem read-only)|XFS \(\S+\): .*(?:metadata I/O error|Corruption detected|Shutting down filesystem)'
    unless: 'dev (?:fd|sr)\d'
    title: A local disk failed
    advice: Verify what the job kept on local storage, and have the disk replaced.
    examples:
      - 'blk_update_request: I/O error, dev nvme0n1, sector 81234944 op 0x1:(WRITE)'

  - id: kernel.throttled
    role: warning
    kind: slowdown
    match: '(?:Core|Package) temperature (?:is )?above threshold, cpu clock (?:is )?throttled'
    title: A CPU was throttled by heat
    advice: Timings on that node are off. Have its cooling checked.
    examples:
      - 'CPU12: Package temperature above threshold, cpu clock throttled (total events = 311)'
