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
    match: '^(?:Run finished: |Finished +: )\w{3} \w{3} +\d|^-- finished at \d\d/\d\d/\d{4}'
    title: IOR or mdtest finished
    examples:
      - 'Finished            : Tue Mar 10 09:12:44 2026'

  - id: ior.stonewalled
    role: note
    match: 'Maybe caused by deadlineForStonewalling'
    title: The run was told to stop writing at a deadline
    examples: ['WARNING: Maybe caused by deadlineForStonewalling']
