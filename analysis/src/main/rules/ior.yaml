version: 1
reference: https://github.com/hpc/ior
rules:
  - id: ior.wrong-data
    role: cause
    kind: storage
    match: 'FAILED comparison of buffer|Incorrect data on (?:read|write)|verifying the data on read \(\d+ errors\)'
    title: IOR read back other data than it wrote
    advice: If write and read used the same options and signature, report it to the storage team as data corruption.
    examples:
      - 'WARNING: Incorrect data on read (12 errors found).'

  - id: ior.io-failed
    role: cause
    kind: storage
    match: 'ERROR: .*\(aiori-\w+\.c:\d+\)|ERROR: cannot (?:write to|read from) file|^ior ERROR: |ERROR: .*\(mdtest\.c:\d+\)'
    unless: 'No such file or directory|Permission denied|must be a multiple'
    title: An I/O call of the benchmark failed
    advice: Check space, quota and the file system's health on the node that reports it.
    examples:
      - 'ior ERROR: write(12, 0x7f10, 1048576) failed, errno 5, Input/output error (aiori-POSIX.c:535)'

  - id: ior.path
    role: cause
    kind: environment
    match: 'ERROR: open(?:64)?\(.*failed.*(?:No such file or directory|Permission denied)'
    title: The test file could not be opened
    advice: Use a writable folder that all nodes share. With -C, ranks read files that other nodes wrote.
    examples:
      - 'ERROR: open64("/scratch/ana/t.00000008", 2) failed. Error: No such file or directory, (aiori-POSIX.c:473)'

  - id: ior.size-mismatch
    role: warning
    kind: storage
    unless-seen: [ior.stonewalled]
    match: 'WARNING: [Ii]nconsistent file size by different tasks|WARNING: Expected aggregate file size|WARNING: .*partial (?:write|read)\(\)'
    title: The file's size is not what IOR expected
    advice: With stonewalling this is normal. Otherwise writes were short or the clients' caches disagree.
    examples:
      - 'WARNING: Expected aggregate file size       = 68719476736'

  - id: ior.finished
    role: finish
    match: '^(?:Run finished: |Finished {12}: )\w{3} \w{3} +\d|^-- finished at \d\d/\d\d/\d{4}|^\[SCORE ?\] Bandwidth '
    title: IOR or mdtest finished
    examples:
      - 'Finished            : Tue Mar 10 09:12:44 2026'
    counterexamples:
      - 'Finished : Tue Mar 10 09:12:44 UTC 2026'

  - id: ior.stonewalled
    role: note
    match: '[Mm]aybe caused by deadlineForStonewalling'
    title: The run was told to stop writing at a deadline
    examples: ['WARNING: Maybe caused by deadlineForStonewalling']

  - id: ior.fewer-tasks
    role: warning
    kind: launcher
    match: 'WARNING: More tasks requested \(\d+\) than available'
    title: IOR ran with fewer tasks than were asked for
    advice: Start it with the launcher of the MPI that it was built with, and with as many ranks as -N says.
    examples:
      - 'WARNING: More tasks requested (16) than available (4),'

  - id: ior.operation-failed
    role: warning
    kind: storage
    match: 'WARNING: (?:unable to (?:create|stat|open|read|write|remove|rename|mknode|verify write \(read/back\)) (?:file|dir|tree dir)|fsync\(\d+\) failed|(?:read|write)\(\d+, \S+ \d+\) (?:failed|returned EOF)|task \d+, partial )'
    unless: 'unable to (?:\w+) file system'
    explains: [storage, application]
    title: Some of the benchmark's operations failed
    advice: >-
      The rates count them as done. Check that all nodes share the folder, and that the phases used the same options.
    examples:
      - 'WARNING: unable to create file /scratch/md/test-dir.0-0/mdtest_tree.0/file.mdtest.2.17'

  - id: ior.option-ignored
    role: warning
    kind: environment
    match: 'WARNING: (?:cannot use O_DIRECT|Lustre striping options set but not available|BeeGFS tuning failed)'
    title: IOR ran without a setting that was asked for
    advice: The figures are for another set-up than intended. Rebuild IOR with support for it.
    examples:
      - 'WARNING: cannot use O_DIRECT'

  - id: ior.io500-invalid
    role: warning
    kind: application
    match: '^ERROR INVALID |^\[(?:RESULT|SCORE)-invalid\]|^\[(?:RESULT|SCORE) ?\] .*\[INVALID\]'
    title: IO500 marked the run as not valid for its list
    advice: Each write phase must last 300 seconds. Restore the stonewall time and give the phases enough to do.
    reference: https://github.com/IO500/io500
    examples:
      - 'ERROR INVALID (src/phase_dbg.c:15) stonewall-time 30s != 300s'
