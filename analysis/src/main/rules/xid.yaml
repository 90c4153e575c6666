version: 1
reference: https://docs.nvidia.com/deploy/xid-errors/index.html
rules:
  - id: xid.off-the-bus
    role: cause
    kind: gpu
    match: 'NVRM: Xid \([^)]*\): 79,|GPU has fallen off the bus|NVRM: .*has fallen off the bus'
    specificity: high
    title: A GPU fell off the bus
    advice: Drain and reboot the node. If it recurs, have the GPU's power, cooling and seating checked.
    examples:
      - 'NVRM: Xid (PCI:0000:3b:00): 79, pid=4410, name=python, GPU has fallen off the bus.'

  - id: xid.memory-error
    role: cause
    kind: gpu
    match: 'NVRM: Xid \([^)]*\): (?P<xid>48|64|95|140|171|172),'
    specificity: high
    title: GPU memory had an uncorrectable error (Xid {xid})
    advice: Drain the node and reset the GPU. Restart from a checkpoint written before the error.
    examples:
      - 'NVRM: Xid (PCI:0000:3b:00): 48, pid=4410, An uncorrectable double bit error (DBE) has been detected on GPU'

  - id: xid.contained-error
    role: cause
    kind: gpu
    match: 'NVRM: Xid \([^)]*\): 94,'
    specificity: high
    survived: warning
    title: A GPU memory error stopped one process (Xid 94)
    advice: Restart that job, and reset the GPU when the node is idle.
    examples:
      - 'NVRM: Xid (PCI:0000:3b:00): 94, pid=4410, Contained: SM (0x1). RST: No, D-RST: No'

  - id: xid.memory-wear
    role: warning
    kind: gpu
    match: 'NVRM: Xid \([^)]*\): (?P<xid>63|92),'
    explains: [gpu]
    title: GPU memory is wearing out (Xid {xid})
    advice: Reset the GPU when the node is idle, and watch its remapped rows.
    examples:
      - 'NVRM: Xid (PCI:0000:3b:00): 63, pid=4410, Row Remapper: New row marked for remapping, reset gpu to activate.'

  - id: xid.nvlink
    role: cause
    kind: gpu
    match: 'NVRM: Xid \([^)]*\): (?P<xid>74|14[4-9]|150|155),|SXid \([^)]*\): \d+, Fatal'
    specificity: high
    survived: warning
    title: NVLink failed
    advice: Drain the node and reset its GPUs and switches. If it recurs, report it to the vendor.
    examples:
      - 'NVRM: Xid (PCI:0000:3b:00): 74, pid=4410, NVLink: fatal error detected on link 2'

  - id: xid.firmware
    role: cause
    kind: gpu
    match: 'NVRM: Xid \([^)]*\): (?P<xid>61|62|119|120|143),'
    specificity: high
    title: The GPU's firmware stopped answering (Xid {xid})
    advice: Reset the GPU or reboot the node, and check for a newer driver.
    examples:
      - 'NVRM: Xid (PCI:0000:3b:00): 119, pid=4410, name=python, Timeout waiting for RPC from GSP0!'

  - id: xid.kernel-fault
    role: cause
    kind: gpu
    match: 'NVRM: Xid \([^)]*\): (?P<xid>8|13|31|32|69|109),'
    survived: warning
    title: A GPU kernel faulted or stalled (Xid {xid})
    advice: >-
      This is usually the program's fault: run it under compute-sanitizer. Suspect the GPU if different programs hit
      it on the same one.
    examples:
      - 'NVRM: Xid (PCI:0000:3b:00): 31, pid=4410, name=python, Ch 00000008, intr 10000000. MMU Fault: ENGINE GRAPHICS'

  - id: xid.clean-up
    role: consequence
    kind: gpu
    match: 'NVRM: Xid \([^)]*\): (?P<xid>43|45|154),'
    specificity: low
    survived: noise
    title: The driver cleaned up after a process (Xid {xid})
    advice: Look for an earlier Xid, or for the reason that the process ended.
    examples:
      - 'NVRM: Xid (PCI:0000:3b:00): 45, pid=4410, name=python, Ch 00000010'

  - id: xid.other
    role: warning
    kind: gpu
    match: 'NVRM: Xid \([^)]*\): (?P<xid>\d+),'
    unless: '\): (?:43|45|154),'
    specificity: low
    explains: [gpu]
    title: The NVIDIA driver reported Xid {xid}
    advice: Look the number up in NVIDIA's Xid catalogue, and run dcgmi diag on the node.
    examples:
      - 'NVRM: Xid (PCI:0000:3b:00): 38, pid=4410, 0008 0000c3c0'
