# Lustre, as its client's kernel log and MPI-IO show it.
version: 1
reference: https://doc.lustre.org/lustre_manual.xhtml
rules:
  - id: lustre.evicted
    role: cause
    kind: storage
    survived: warning
    match: 'This client was evicted by|Lustre\w*: .*dirty page discard'
    title: The Lustre client was evicted, and unwritten data may be lost
    advice: Verify the files written around that time, and give the administrators the node and the time.
    examples:
      - 'LustreError: 167-0: scratch-OST0012-osc-ffff9a: This client was evicted by scratch-OST0012; in progress operations using this service will fail.'

  - id: lustre.connection-lost
    role: warning
    kind: storage
    explains: [storage, hang]
    match: 'Lustre: .*Connection to \S+ \(at \S+\) was lost|Lustre: .*Request sent has (?:timed out|failed due to network error)'
    title: A Lustre server stopped answering
    advice: I/O waits until it recovers, so timings are off. Ask the administrators whether a server failed over.
    examples:
      - 'Lustre: scratch-OST0012-osc-ffff9a: Connection to scratch-OST0012 (at 10.1.0.9@o2ib) was lost; in progress operations using this service will wait for recovery to complete'

  - id: lustre.bug
    role: cause
    kind: node-failure
    specificity: high
    match: 'LustreError: .*\bLBUG\b'
    title: The Lustre client hit an internal error
    advice: The node needs a reboot. Resubmit without it.
    examples:
      - 'LustreError: 5120:0:(osc_page.c:150:osc_page_delete()) LBUG'

  - id: lustre.checksum
    role: warning
    kind: storage
    explains: [storage]
    match: 'LustreError: .*BAD (?:WRITE|READ) CHECKSUM'
    title: Lustre saw data change in transit
    advice: It retries, but verify the file and have the node's memory and link checked.
    examples:
      - 'LustreError: 132-0: scratch-OST0012: BAD WRITE CHECKSUM: changed in transit before arrival at OST'

  - id: lustre.shut-down
    role: cause
    kind: storage
    survived: warning
    match: 'Cannot send after transport endpoint shutdown'
    title: The file system dropped this node
    advice: On Lustre this follows an eviction. Verify recent output, rerun, and report the node.
    examples:
      - 'cp: error writing ''out/field.h5'': Cannot send after transport endpoint shutdown'

  - id: lustre.no-locking
    role: cause
    kind: storage
    match: 'File locking failed in ADIOI_\w*Set_lock|This requires fcntl\(2\) to be implemented'
    title: MPI-IO could not lock the file
    advice: 'Write to a file system with locks: Lustre needs the flock mount option, and NFS needs lockd.'
    examples:
      - 'File locking failed in ADIOI_Set_lock(fd 14,cmd F_SETLKW/7,type F_WRLCK/1,whence 0) with return value FFFFFFFF and errno 26.'

  - id: lustre.restored
    role: noise
    match: 'Lustre: .*Connection restored to'
    title: A Lustre server is back
    examples:
      - 'Lustre: scratch-OST0012-osc-ffff9a: Connection restored to 10.1.0.9@o2ib (at 10.1.0.9@o2ib)'
