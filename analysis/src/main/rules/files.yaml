# Tools that job scripts copy, pack and fetch data with.
version: 1
reference: https://www.gnu.org/software/coreutils/manual/
rules:
  - id: files.archive-damaged
    role: cause
    kind: storage
    match: '(?:gzip|pigz|zcat|bzip2): .*(?:unexpected end of file|invalid compressed data|corrupted -- |file ends unexpectedly)|xz: .*(?:Unexpected end of input|Compressed data is corrupt)|tar: (?:Unexpected EOF in archive|Skipping to next header)|End-of-central-directory signature not found'
    survived: warning
    title: A compressed file is cut short or damaged
    advice: Whatever read it saw only a part. Fetch or write it again, and compare checksums.
    examples:
      - 'gzip: frames.gz: invalid compressed data--crc error'

  - id: files.tar-failed
    role: consequence
    kind: environment
    match: 'tar: (?:Exiting with failure status due to previous errors|Error is not recoverable: exiting now)'
    specificity: low
    survived: warning
    title: tar left files out
    advice: The lines above name them.
    reference: https://www.gnu.org/software/tar/manual/
    examples:
      - 'tar: Exiting with failure status due to previous errors'

  - id: files.rsync-failed
    role: consequence
    kind: storage
    match: 'rsync error: .*\(code (?:1[0-2]|23|30)\)'
    specificity: low
    survived: warning
    title: rsync did not copy everything
    advice: The lines above name the files. Copy them again before the source is removed.
    reference: https://rsync.samba.org/
    examples:
      - 'rsync error: some files/attrs were not transferred (see previous errors) (code 23) at main.c(1338)'

  - id: files.checksum
    role: cause
    kind: storage
    match: 'WARNING: \d+ computed checksums? did NOT match'
    survived: warning
    title: A file does not match its checksum
    advice: Copy it again.
    examples:
      - 'md5sum: WARNING: 2 computed checksums did NOT match'

  - id: files.harmless
    role: noise
    match: '(?:mkdir: cannot create directory|ln: failed to create (?:symbolic|hard) link) .*: File exists|(?:cp|mv): (?:failed to preserve|preserving) (?:ownership|permissions|times) for|rmdir: failed to remove .*: Directory not empty|rm: cannot remove .*: (?:Directory not empty|Device or resource busy|Is a directory)|^(?:sort|cat|yes|grep|ls|tr|cut|sed|gzip|zcat|find|echo|seq): .*: Broken pipe|^sort: write error$|tar: (?:Removing leading|Ignoring unknown extended header)|decompression OK, trailing garbage ignored|^chmod: changing permissions of .*: Operation not permitted|^rsync: (?:\[\w+\] )?(?:chgrp|chown|failed to set (?:times|permissions) on) .*Operation not permitted|^resize: can''t open terminal|mkdir: cannot create directory \W+run/user/\d+\W*: Permission denied'
    unless: '\.nfs[0-9a-f]{8}'
    title: A file tool remarked on something that changes no data
    examples:
      - 'mkdir: cannot create directory ''/run/user/1000'': Permission denied'
      - 'mkdir: cannot create directory ''logs'': File exists'

  - id: files.download-failed
    role: cause
    kind: environment
    match: 'curl: \((?:6|7|22|28|35|56|60)\) |wget: unable to resolve host address|fatal: unable to access ''http|curl: \(18\) '
    survived: noise
    title: A download failed
    advice: Compute nodes often have no route to the internet. Fetch the data first, or set the site's proxy.
    reference: https://curl.se/docs/manpage.html
    examples:
      - 'curl: (18) transfer closed with 512 bytes remaining to read'
      - 'curl: (7) Failed to connect to example.org port 443'

  - id: files.command-failed
    role: cause
    kind: environment
    survived: warning
    bearing: setup
    match: '^(?:/\S+/)?(?:cp|mv|scp|rsync|tar|cat|gzip|gunzip|zcat|unzip|mkdir|ln|touch|sed|awk|gawk|sort|cut|head|tail|grep|wc|tee|paste|split|chmod): (?:cannot |can''t |failed to |fatal: |missing |(?:-r not specified; )?omitting directory |.*: (?:No such file or directory|Permission denied|Cannot open|Not a directory|Is a directory)|target .* is not a directory)|^tar: .*: Not found in archive$'
    unless: 'No space left|[Qq]uota|Input/output error|Stale|Read-only file system|File exists|preserv|Broken pipe|: /(?:proc/|sys/|etc/[\w-]*(?:release|version)\b)'
    title: A command of the script could not use a file
    advice: >-
      The script went on without it. Check that the input was in place and that the results were saved.
    reference: https://www.gnu.org/software/coreutils/manual/
    examples:
      - 'tar: run/b.csv: Not found in archive'
      - "cp: cannot stat 'in.dat': No such file or directory"
      - 'cp: -r not specified; omitting directory ''results'''
    counterexamples:
      - "cp: cannot create regular file 'a': No space left on device"

  - id: files.tidying-failed
    role: noise
    match: '^(?:/\S+/)?(?:rm:|rmdir:|ls:|du:|find:|chgrp:|chown:|unlink:|kill:|pkill:|killall:|manpath:|which:|stty:|tput:) |^df: .*(?:Permission denied|No such file|not permitted)'
    unless: 'command not found|Input/output error|Stale|Key has expired|\.nfs[0-9a-f]|^find: (?:missing argument|unknown predicate|paths must precede)'
    title: A command that only tidies up or lists complained
    reference: https://www.gnu.org/software/coreutils/manual/
    examples:
      - 'df: /run/user/7/gvfs: Permission denied'
      - "rm: cannot remove 'tmp': Permission denied"
    counterexamples:
      - 'find: missing argument to `-exec'''

  - id: files.refused
    role: cause
    kind: application
    survived: warning
    match: '^(?:/\S+/)?(?:gzip|gunzip|pigz|bzip2|xz|zstd|tar|sort|cut|join|paste|split|head|tail|tr|uniq|comm|xargs|md5sum|sha\d+sum|patch|sed): (?:.*(?:already exists;|Cowardly refusing|multi-character tab|unmatched (?:single|double) quote|no properly formatted|Only garbage|numbered from 1|extra operand|is not sorted|not in sorted order|not in gzip format|File format not recognized))'
    title: A file tool refused its input or its arguments
    advice: >-
      The script went on without what that command should have made. Run it by hand to see what it wants.
    examples:
      - 'gzip: reads.fq.gz already exists; not overwritten'
      - 'join: a.txt:3: is not sorted: b 2'

  - id: files.short-write
    role: cause
    kind: storage
    survived: warning
    match: '^tar: .*: Wrote only \d+ of \d+ bytes'
    title: tar could not write the whole archive
    advice: >-
      The file system or a quota is probably full. Keep the source files until the archive is whole.
    reference: https://www.gnu.org/software/tar/manual/
    examples:
      - 'tar: run7.tar: Wrote only 2048 of 10240 bytes'

  - id: files.system-report
    role: noise
    match: '^(?:cat|grep|head): /(?:proc/|sys/|etc/[\w-]*(?:release|version)\b)\S*: (?:No such file or directory|Permission denied)$'
    title: The script could not read a fact about the host
    examples:
      - 'cat: /etc/redhat-release: No such file or directory'
      - 'cat: /sys/fs/cgroup/memory.max: No such file or directory'
    counterexamples:
      - 'cat: /proc2/in.dat: No such file or directory'
