version: 1
reference: https://horovod.readthedocs.io/en/stable/troubleshooting_include.html
rules:
  - id: horovod.stalled
    role: warning
    kind: hang
    match: 'One or more tensors were submitted to be reduced, gathered or broadcasted by subset of ranks'
    explains: [hang, time-limit]
    title: Some ranks wait for others that have not submitted their tensors
    advice: Give every rank the same number of steps. The missing ranks are listed below.
    examples:
      - '[W horovod/common/stall_inspector.cc:105] One or more tensors were submitted to be reduced, gathered or broadcasted by subset of ranks and are waiting for remainder of ranks for more than 60 seconds.'

  - id: horovod.stall-shutdown
    role: consequence
    kind: hang
    match: 'are stalled for longer than \d+ seconds\. Will shutdown'
    title: Horovod gave up waiting for stalled ranks
    advice: Find what the missing ranks were doing.
    examples:
      - 'One or more rank (marked by "!") are stalled for longer than 600 seconds. Will shutdown.'

  - id: horovod.shut-down
    role: consequence
    kind: application
    match: 'Horovod has been shut down\.|Horovod detected that one or more processes exited with non-zero status'
    title: Another Horovod rank failed or finished early
    advice: Look for the first error on any rank, and check that all ranks run the same number of steps.
    examples:
      - 'HorovodInternalError: Horovod has been shut down. This was caused by an exception on one of the ranks'

  - id: horovod.mismatch
    role: cause
    kind: application
    match: 'Mismatched (?:ALLREDUCE|ALLGATHER|BROADCAST|allreduce|allgather|broadcast) tensor shapes'
    title: Ranks passed tensors of different shapes
    advice: Build the same model on every rank.
    examples:
      - 'Mismatched ALLREDUCE tensor shapes: One rank sent a tensor of shape [64], but another rank sent a tensor of shape [32].'

  - id: horovod.not-built
    role: cause
    kind: environment
    match: 'Extension horovod\.\w+ has not been built|HorovodVersionMismatchError|Horovod (?:has not been|was not) built with'
    title: Horovod was not built for this framework
    advice: Reinstall it without pip's cache after the framework and MPI are in place.
    examples:
      - 'ImportError: Extension horovod.torch has not been built: /opt/py/horovod/torch/mpi_lib_v2.so not found'

  - id: horovod.host-dropped
    role: warning
    kind: node-failure
    match: 'blacklist failing host: (?P<host>[\w.-]+)'
    title: Elastic Horovod went on without {host}
    advice: The number of workers, and with it the batch size, changed. Look at why the worker on that host failed.
    examples:
      - 'WARNING:root:blacklist failing host: n5'

  - id: horovod.no-mpi
    role: cause
    kind: environment
    match: 'horovod does not find an installed MPI|Neither MPI nor Gloo support has been built|horovodrun does not find an installed MPI'
    title: Horovod found no MPI
    advice: Load the MPI module that it was built with.
    examples:
      - 'Exception: horovod does not find an installed MPI.'
