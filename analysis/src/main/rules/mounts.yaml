# File systems that have no pack of their own: FUSE mounts, BeeGFS, DAOS and CVMFS.
version: 1
reference: https://man7.org/linux/man-pages/man4/fuse.4.html
rules:
  - id: mounts.disconnected
    role: cause
    kind: storage
    match: 'Transport endpoint is not connected: [''"]/|/[^\s:]*[''’]?: Transport endpoint is not connected'
    survived: warning
    title: A mounted file system went away
    advice: >-
      The daemon behind the mount has died. In a container that is often squashfuse, which reads the image. Run again.
    examples:
      - 'cat: /cvmfs/sw/setup.sh: Transport endpoint is not connected'
    counterexamples:
      - 'shutdown: Transport endpoint is not connected'

  - id: mounts.beegfs
    role: cause
    kind: storage
    match: 'Communication error on send: [''"]|/[^\s:]*[''’]?: Communication error on send'
    survived: warning
    title: The file system's client could not reach a server
    advice: BeeGFS reports a lost server this way. Tell the operators the path and the time, and run again.
    reference: https://doc.beegfs.io/
    examples:
      - 'OSError: [Errno 70] Communication error on send: ''/work/ana/a.npy'''

  - id: mounts.daos
    role: cause
    kind: storage
    match: 'DER_(?:NOSPACE|IO|CSUM|DATA_LOSS|RF)\(-\d+\)'
    survived: warning
    title: DAOS failed a read or a write
    advice: Check the pool's free space and state with daos pool query.
    reference: https://docs.daos.io/
    examples:
      - 'dfs ERR  src/client/dfs/io.c:301 dfs_write() daos_array_write() failed: DER_NOSPACE(-1007): ''No space on storage target'''
