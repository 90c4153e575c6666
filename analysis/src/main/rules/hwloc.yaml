version: 1
reference: https://www.open-mpi.org/projects/hwloc/doc/
rules:
  - id: hwloc.odd-topology
    role: noise
    match: 'hwloc \S+ (?:received invalid information from|has encountered what looks like an error from) the operating system|hwloc has encountered what looks like an error from the operating system'
    lines: 14
    title: hwloc left out a part of the host's layout that the kernel describes wrongly
    examples:
      - '* hwloc 2.9.2 received invalid information from the operating system.'
