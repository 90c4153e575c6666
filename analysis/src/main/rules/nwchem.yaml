# NWChem and Global Arrays.
version: 1
reference: https://nwchemgit.github.io/
rules:
  - id: nwchem.memory
    role: cause
    kind: host-memory
    match: 'MA error: .*(?:could not allocate|not enough space)|MA_(?:push|alloc)_get: could not allocate|\bga_create\w* failed'
    title: NWChem ran out of its memory
    advice: Raise the memory directive, within what each rank may use, or take more nodes.
    examples:
      - 'MA error: MA_push_get: could not allocate block fock'

  - id: nwchem.not-converged
    role: cause
    kind: numerical
    match: '^Calculation failed to converge|This type of error is most commonly associated with calculations not reaching convergence'
    title: The calculation did not converge
    advice: Allow more iterations, or start from a better guess.
    examples:
      - 'Calculation failed to converge'

  - id: nwchem.gave-up
    role: consequence
    kind: application
    match: 'Received an Error in Communication|For more information see the NWChem manual at|ARMCI (?:DASSERT|assert) fail'
    specificity: low
    title: NWChem stopped on an error
    advice: The box before this line gives the reason.
    examples:
      - '[191] Received an Error in Communication: (-1) comex_assert_fail'

  - id: nwchem.finished
    role: finish
    match: '^Total times +cpu: +[\d.]+s +wall:'
    title: NWChem finished
    examples:
      - ' Total times  cpu:       41.2s     wall:       43.0s'

  - id: nwchem.started
    role: note
    until: [nwchem.finished]
    match: '^Northwest Computational Chemistry Package \(NWChem\) \d'
    title: NWChem began
    examples:
      - 'Northwest Computational Chemistry Package (NWChem) 7.2.0'
