# NFS, as the client's kernel log and file tools show it.
version: 1
reference: https://man7.org/linux/man-pages/man5/nfs.5.html
rules:
  - id: nfs.not-responding
    role: warning
    kind: storage
    explains: [storage, hang]
    match: 'nfs: server \S+ not responding, still trying'
    title: An NFS server stopped answering
    advice: I/O waits until it is back, so timings are off. Move heavy I/O to a scratch file system.
    examples:
      - 'nfs: server home1 not responding, still trying'

  - id: nfs.timed-out
    role: cause
    kind: storage
    survived: warning
    match: 'nfs: server \S+ not responding, timed out'
    title: An NFS request timed out
    advice: On a soft mount the program gets an I/O error. Verify the files written around that time.
    examples:
      - 'nfs: server home1 not responding, timed out'

  - id: nfs.locks-lost
    role: warning
    kind: storage
    explains: [storage]
    match: 'NFS: .*Lock reclaim failed|NFS: \S+ lost \d+ locks|lockd: server \S+ not responding'
    title: File locks on NFS were lost
    advice: Verify any file that several processes wrote.
    examples:
      - 'NFS: nfs4_reclaim_open_state: Lock reclaim failed!'

  - id: nfs.busy-placeholder
    role: noise
    match: '\.nfs[0-9a-f]{8,}\W*: Device or resource busy|Device or resource busy: ''[^'']*\.nfs[0-9a-f]{8,}'
    title: A deleted file was still open during clean-up
    examples:
      - 'rm: cannot remove ''tmp/.nfs000000001a2b3c4d00000012'': Device or resource busy'

  - id: nfs.ticket-expired
    role: cause
    kind: environment
    match: ': Key has expired|\[Errno 127\] Key has expired'
    survived: warning
    title: The job's Kerberos ticket ran out
    advice: Files on that mount could no longer be used. Renew the ticket during the job, or work on scratch.
    examples:
      - 'ls: cannot open directory ''.'': Key has expired'
