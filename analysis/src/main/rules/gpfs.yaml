# IBM Storage Scale (GPFS), as the node's system log shows it.
version: 1
reference: https://www.ibm.com/docs/en/storage-scale
rules:
  - id: gpfs.unmounted
    role: cause
    kind: storage
    survived: warning
    match: 'Error=MMFS_SYSTEM_UNMOUNT|File [Ss]ystem \S+ unmounted by the system with return code|(?:This node|We) (?:is being|was|have been|has been) expelled from (?:the )?cluster'
    title: GPFS dropped the file system on this node
    advice: Open files went stale. Verify recent output, rerun, and report the node.
    examples:
      - 'mmfs: Error=MMFS_SYSTEM_UNMOUNT, ID=0xC954F85D, Tag=4410: Unrecoverable file system operation error.'

  - id: gpfs.daemon-failed
    role: cause
    kind: storage
    survived: warning
    match: 'Error=MMFS_(?:ABNORMAL_SHUTDOWN|FSSTRUCT|DISKFAIL)|mmfsd is shutting down'
    title: GPFS failed on this node
    advice: Have the administrators read mmfs.log.latest, and verify the files written around that time.
    examples:
      - 'mmfs: Error=MMFS_ABNORMAL_SHUTDOWN, ID=0x1FB9260D, Tag=4411'

  - id: gpfs.lease-overdue
    role: warning
    kind: storage
    explains: [storage, hang]
    match: 'Disk lease period expired \S+ seconds ago|Lost membership in cluster \S+ Unmounting'
    title: The node lost touch with the GPFS cluster
    advice: I/O stalls until it rejoins. Look for a network fault or memory pressure on the node.
    examples:
      - 'mmfs: [N] Disk lease period expired 0.520 seconds ago in cluster store.example. Attempting to reacquire the lease.'
