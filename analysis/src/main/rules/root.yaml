version: 1
reference: https://root.cern/doc/master/
rules:
  - id: root.chatter
    role: noise
    match: 'Error in <TSystem::ExpandFileName>: input: \$HOME|Warning in <TClass::Init>: no dictionary'
    title: ROOT remarked on its surroundings
    examples:
      - "Error in <TSystem::ExpandFileName>: input: $HOME/.root.mimes, output: $HOME/.root.mimes"

  - id: root.fault
    role: cause
    kind: crash
    match: '\*\*\* Break \*\*\* (?:segmentation violation|bus error|illegal instruction|floating point exception)'
    title: ROOT caught a fault
    advice: >-
      Read the stack below this line. A null pointer from a failed Get() is the usual reason.
    examples:
      - " *** Break *** segmentation violation"
