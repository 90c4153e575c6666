version: 1
reference: https://pythia.org/latest-manual/Welcome.html
rules:
  - id: pythia.event-retried
    role: noise
    match: '\b(?:Error|Warning) in (?:Pythia::(?:next|check|forceHadronLevel)|(?:Mini)?StringFragmentation::\w+|BeamRemnants::\w+|HadronLevel::next|JunctionSplitting::\w+|(?:Simple)?(?:Space|Time)Shower::pT2\w+|ParticleDecays::decay): '
    title: Pythia dropped a try at one event and made another
    examples:
      - 'PYTHIA Error in StringFragmentation::fragment: stuck in joining'
      - '|      4   Error in Pythia::next: hadronLevel failed; try again     |'
    counterexamples:
      - 'PYTHIA Abort from Pythia::next: not properly initialized so cannot generate events'
      - 'PYTHIA Error in Pythia::readFile: did not find file run.cmnd'
