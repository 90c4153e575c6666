version: 1
reference: https://fio.readthedocs.io/en/latest/fio_doc.html
rules:
  - id: fio.wrong-data
    role: cause
    kind: storage
    match: 'verify: bad (?:magic header|header \w+)|: verify failed at file \S+ offset|fio: got pattern ''\w+'', wanted'
    title: fio read back other data than it wrote
    advice: Unless jobs overlap on one file, report it to the storage team as data corruption.
    examples:
      - 'crc32c: verify failed at file /scratch/f.0 offset 4096, length 4096'

  - id: fio.io-failed
    role: cause
    kind: storage
    match: 'fio: io_u error on file|fio: pid=\d+, err=(?:5|28|116|122)/|fio: ENOSPC on laying out file'
    title: An I/O call of fio failed
    advice: Check space, quota and the file system's health.
    examples:
      - 'fio: io_u error on file /scratch/f.0: Input/output error: write offset=0, buflen=4096'

  - id: fio.cannot-start
    role: cause
    kind: environment
    match: 'fio: (?:engine \S+ not loadable|failed to load engine|looks like your file system does not support direct=1|destination does not support O_DIRECT)|fio: pid=\d+, err=(?:2|13)/'
    title: fio could not start a job
    advice: Check the path, the I/O engine and whether the file system allows direct I/O.
    examples:
      - 'fio: engine libaio not loadable'

  - id: fio.depth-capped
    role: warning
    kind: slowdown
    match: 'synchronous I/O engine are selected, queue depth will be capped'
    title: fio ran at a queue depth of 1
    advice: The figures are not for the depth that was asked for. Use libaio or io_uring with direct=1.
    examples:
      - 'note: both iodepth >= 1 and synchronous I/O engine are selected, queue depth will be capped at 1'

  - id: fio.finished
    role: finish
    match: '^Run status group \d+ \(all jobs\):'
    title: fio finished
    examples:
      - 'Run status group 1 (all jobs):'
