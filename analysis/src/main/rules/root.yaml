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
    match: '\*\*\* Break \*\*\* (?:segmentation violation|bus error|illegal instruction|floating point exception)|(?:SegmentationViolation: segfault|BusError: bus error|IllegalInstruction: illegal instruction) in C\+\+'
    title: ROOT caught a fault
    advice: >-
      Read the stack below this line. A null pointer from a failed Get() is the usual reason.
    examples:
      - " *** Break *** segmentation violation"
      - "SegmentationViolation: segfault in C++; program state was reset"

  - id: root.fit-invalid
    role: warning
    kind: numerical
    match: '^Invalid FitResult +\(status = '
    title: Minuit found no valid minimum for a fit
    advice: >-
      Do not use that fit's parameters. Try other starting values or limits.
    examples:
      - "         Invalid FitResult  (status = 4 )"

  - id: root.no-dictionary-module
    role: noise
    match: 'Error in <TCling::(?:RegisterModule>: cannot find dictionary module|LoadPCM>: ROOT PCM \S+ file does not exist)'
    title: ROOT lacks a precompiled dictionary, and parses the headers instead
    examples:
      - 'Error in <TCling::LoadPCM>: ROOT PCM /opt/lib/libFit_rdict.pcm file does not exist'

  - id: root.signals-listed
    role: noise
    match: '^CoreDumpSvc +INFO Handling signals: '
    title: The Athena framework lists the signals that it will catch
    reference: https://gitlab.cern.ch/atlas/athena
    examples:
      - 'CoreDumpSvc          INFO Handling signals: 11(Segmentation fault) 7(Bus error)'
