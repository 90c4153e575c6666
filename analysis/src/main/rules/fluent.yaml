# Ansys Fluent, which returns to its prompt after an error and exits with 0.
version: 1
reference: https://ansyshelp.ansys.com/
rules:
  - id: fluent.diverged
    role: cause
    kind: numerical
    match: 'Error(?: at (?:host|Node \d+))?: (?:floating point exception|Divergence detected in AMG solver)'
    title: The solution diverged
    advice: Check the mesh and the boundary conditions, and lower the under-relaxation factors or the time step.
    examples:
      - 'Error at host: floating point exception'

  - id: fluent.diverging
    role: warning
    kind: numerical
    match: '^Divergence detected in AMG solver'
    explains: [numerical, crash]
    title: The multigrid solver is diverging
    advice: Check the mesh, and lower the under-relaxation factors.
    examples:
      - 'Divergence detected in AMG solver: k'

  - id: fluent.negative-volume
    role: cause
    kind: numerical
    match: 'Update-Dynamic-Mesh failed\. Negative cell volume'
    title: The moving mesh folded
    advice: Shorten the time step or remesh more often.
    examples:
      - 'Error at host: Update-Dynamic-Mesh failed. Negative cell volume detected.'

  - id: fluent.signal
    role: consequence
    kind: crash
    match: 'Node (?P<rank>\d+): Process \d+: Received signal (?P<signal>SIG[A-Z]+)'
    specificity: high
    title: A Fluent process received {signal}
    advice: Try without user-defined functions, and check the memory.
    examples:
      - 'Node 3: Process 4410: Received signal SIGSEGV.'

  - id: fluent.journal
    role: cause
    kind: application
    match: 'An error or interrupt occurred while reading the journal file|The fl process could not be started'
    specificity: low
    title: Fluent did not get through its journal
    advice: The first error above says which command failed.
    examples:
      - 'Warning: An error or interrupt occurred while reading the journal file.'
