# PMIx, the start-up library under Open MPI and Slurm.
version: 1
reference: https://github.com/openpmix/openpmix
rules:
  - id: pmix.nomem
    role: warning
    kind: launcher
    explains: [crash, application, launcher]
    match: 'PMIX ERROR: (?:PMIX_ERR_)?NOMEM\b'
    title: PMIx overflowed its shared segment during start-up
    advice: >-
      Ranks may have started with incomplete data about each other, so the run can crash later or give a wrong result
      or timing. The host is not out of memory: one error is passed up PMIx's call stack by one daemon per node. Set
      PMIX_MCA_gds=hash or use PMIx 5.0.3 or later, and rerun before you accept the result.
    examples:
      - '[cn41:9120] PMIX ERROR: PMIX_ERR_NOMEM in file gds_shmem.c at line 1102'
      - '[cn41:9120] PMIX ERROR: PMIX_ERR_NOMEM in file server/pmix_server.c at line 3111'

  - id: pmix.out-of-resource
    role: cause
    kind: launcher
    survived: warning
    match: 'PMIX ERROR: (?:PMIX_ERR_)?OUT[-_]OF[-_]RESOURCE'
    title: PMIx ran out of room for its data
    advice: Check free space in /tmp and /dev/shm and the open-file limit, or set PMIX_MCA_gds=hash.
    examples:
      - '[cn41:9120] PMIX ERROR: OUT-OF-RESOURCE in file dstore_segment.c at line 207'

  - id: pmix.incompatible
    role: cause
    kind: launcher
    survived: warning
    match: 'PMIX ERROR: (?:PMIX_ERR_)?(?:UNPACK[-_]|PACK[-_]MISMATCH|INVALID[-_]CRED|HANDSHAKE[-_]FAILED)'
    unless: 'in file \S*gds_base_fns\.c'
    title: The PMIx client and server do not understand each other
    advice: >-
      Use the PMIx version and security plugin of the launcher. In a container, try PMIX_MCA_psec=native and
      PMIX_MCA_gds=hash.
    examples:
      - '[cn41:9120] PMIX ERROR: UNPACK-INADEQUATE-SPACE in file unpack.c at line 112'

  - id: pmix.server-start
    role: cause
    kind: launcher
    match: 'The PMIx server''s listener thread failed to start|listen_thread: accept\(\) failed: Too many open files'
    title: The PMIx server could not listen
    advice: Check the open-file limit, and that TMPDIR is short and writable.
    examples:
      - 'The PMIx server''s listener thread failed to start. We cannot'

  - id: pmix.error
    role: consequence
    kind: launcher
    specificity: low
    survived: noise
    match: 'PMIX ERROR: [A-Z][\w -]* in file'
    unless: 'NOMEM'
    title: PMIx reported an error
    advice: >-
      After a rank has died this is clean-up. At start-up, check that the launcher and the MPI library use compatible
      PMIx versions.
    examples:
      - '[cn41:9120] PMIX ERROR: UNREACHABLE in file server/pmix_server.c at line 2198'

  - id: pmix.store-fallback
    role: noise
    match: 'PMIX ERROR: ERROR in file \S*gds_ds12_lock_pthread\.c|PMIX ERROR: (?:NO-PERMISSIONS|NOT-FOUND) in file \S*dstore_base\.c at line 2\d\d\b|PMIX ERROR: \S*UNPACK\S* in file \S*gds_base_fns\.c'
    title: PMIx could not set up or remove an optional data store
    advice: PMIX_MCA_gds=hash silences this.
    examples:
      - '[cn41:9120] PMIX ERROR: ERROR in file gds_ds12_lock_pthread.c at line 168'
      - '[n18:9897] PMIX ERROR: PMIX_ERR_UNPACK_READ_PAST_END_OF_BUFFER in file base/gds_base_fns.c at line 133'

  - id: pmix.no-compression
    role: noise
    match: 'PMIx was unable to find a usable compression library'
    title: PMIx starts without compression
    examples:
      - 'PMIx was unable to find a usable compression library'

  - id: pmix.component-missing
    role: cause
    kind: launcher
    match: 'PMI[xX] stopped checking at the first component that it did not find'
    survived: noise
    title: PMIx lacks a component that the launcher asked for
    advice: >-
      This is usual in containers under srun. If the job does not start, set PMIX_MCA_psec=native or
      PMIX_MCA_gds=hash.
    examples:
      - 'PMIx stopped checking at the first component that it did not find.'

  - id: pmix.munge
    role: cause
    kind: launcher
    match: 'psec: munge failed to (?:create|decode) credential'
    survived: noise
    title: PMIx could not reach the MUNGE daemon
    advice: Mount /run/munge into the container, or set PMIX_MCA_psec=native.
    examples:
      - '[n1:79] psec: munge failed to create credential: Socket communication error'

  - id: pmix.segment-unopened
    role: cause
    kind: launcher
    survived: warning
    match: 'PMIX ERROR: (?:PMIX_ERR_)?FILE_OPEN_FAILURE in file \S*gds_shmem'
    title: A rank could not open PMIx's shared segment
    advice: >-
      Set PMIX_MCA_gds=hash, and check that the launcher and the program use the same PMIx.
    examples:
      - "[cn41:9120] PMIX ERROR: PMIX_ERR_FILE_OPEN_FAILURE in file gds_shmem2.c at line 1050"
