# Electronic-structure codes without a pack of their own: ABINIT, SIESTA, DFTB+, ABACUS, CASTEP, FHI-aims and QMCPACK.
version: 1
reference: https://docs.abinit.org/
rules:
  - id: dft.not-converged
    role: warning
    kind: numerical
    match: 'was not enough (?:non-)?SCF (?:cycles|iterations) to converge|was not enough Broyd/MD steps to converge|SCC is NOT converged, maximal SCC iterations exceeded|!! CONVERGENCE HAS NOT BEEN ACHIEVED !!|electronic minimisation did not converge|SCF_NOT_CONV: |SELF-CONSISTENCY CYCLE DID NOT CONVERGE'
    explains: [application]
    title: The self-consistent cycle did not converge
    advice: Do not use the energy or the forces. Allow more cycles, or mix more gently.
    examples:
      - '  nstep=   20 was not enough SCF cycles to converge;'

  - id: dft.error
    role: cause
    kind: application
    match: '^--- !(?:ERROR|BUG)$|Fatal Error\. Aborting at '
    specificity: low
    title: The program stopped on an error
    advice: The message next to it gives the reason.
    examples:
      - '--- !ERROR'

  - id: dft.gave-up
    role: consequence
    kind: application
    match: 'Stopping Program from Node: |abinit_abort: decision taken to exit|leave_new ?: decision taken to exit'
    specificity: low
    title: The program stopped
    advice: Read the lines before this one.
    examples:
      - 'Stopping Program from Node:    0'

  - id: dft.finished
    role: finish
    match: '^Calculation completed\.$|QMCPACK execution completed successfully|^Have a nice day\.$|^>> End of run: |^Calculation ended on \d{4}/|^Job completed: \d\d-\d\d-\d{4} \d\d:\d\d \(|^Walltime since initialization +: '
    title: The program finished
    examples:
      - 'QMCPACK execution completed successfully'

  - id: dft.mopac-heading
    role: noise
    match: 'Error and normal termination messages reported in this calculation'
    title: MOPAC heads its closing messages
    reference: https://github.com/openmopac/mopac
    examples:
      - ' *     Error and normal termination messages reported in this calculation     *'

  - id: dft.started
    role: note
    until: [dft.finished]
    match: '^Invoking FHI-aims |^>> Start of run: '
    title: FHI-aims or SIESTA began
    examples:
      - 'Invoking FHI-aims ...'
