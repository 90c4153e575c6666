version: 1
reference: https://www.vasp.at/wiki/
rules:
  - id: vasp.refused
    role: cause
    kind: application
    match: 'I REFUSE TO CONTINUE WITH THIS SICK JOB|EEEEEEE +RRRRRR +RRRRRR|VERY BAD NEWS! internal error in subroutine|^\|? *internal error in: \S+\.F '
    unless: 'subroutine IBZKPT'
    specificity: low
    title: VASP stopped on an error
    advice: The text in the box gives the reason.
    examples:
      - '|       ---->  I REFUSE TO CONTINUE WITH THIS SICK JOB ... BYE!!! <----       |'

  - id: vasp.diagonalisation
    role: cause
    kind: numerical
    match: 'Call to ZHEGV failed|LAPACK: Routine ZPOTRF(?: ZTRTRI)? failed|ERROR in subspace rotation P[SD]SYEVX|ERROR FEX(?:CP|CF): supplied [Ee]xchange|ERROR in EDDIAG|EDWAV: internal error, the gradient is not orthogonal|ERROR EDDIAG: Call to routine|ERROR: SBESSELITER|supplied exchange-correlation table'
    unless: 'WARNING in EDDRMM'
    title: The electronic minimisation broke down
    advice: Check for atoms that are too close, delete WAVECAR and CHGCAR, and try another ALGO.
    examples:
      - 'Error EDDDAV: Call to ZHEGV failed. Returncode =   7 1   8'

  - id: vasp.line-search
    role: cause
    kind: numerical
    match: 'ZBRENT: fatal (?:error|internal)'
    title: The ionic line search failed
    advice: Continue from CONTCAR with a tighter EDIFF or IBRION = 1.
    examples:
      - ' ZBRENT: fatal error in bracketing'

  - id: vasp.unstable
    role: warning
    kind: numerical
    match: 'BRMIX: very serious problems|WARNING in EDDRMM: call to ZHEGV failed|WARNING: DENTET: can''t reach specified precision|Your highest band is occupied at some k-points|BRIONS problems: POTIM should be increased|number of bands is not sufficient'
    explains: [numerical, application, crash]
    title: The electronic steps are unstable
    advice: Check the geometry and the mixing, and that the last steps converged.
    examples:
      - 'BRMIX: very serious problems'

  - id: vasp.not-converged
    role: warning
    kind: numerical
    match: 'The electronic self-consistency was not achieved in the given|aborting loop EDIFF was not reached'
    title: The electronic steps did not converge
    advice: Energies and forces are not reliable. Raise NELM or change ALGO and the mixing.
    examples:
      - '|     The electronic self-consistency was not achieved in the given           |'

  - id: vasp.input
    role: cause
    kind: application
    match: 'Error reading item ''?\w+''? from file INCAR|number of potentials on File POTCAR incompatible|ERROR: (?:there must be 1 or 3 items on line 2 of POSCAR|the triple product of the basis vectors)|No (?:INCAR|POSCAR|POTCAR) found, STOPPING|REAL_OPT(?:LAY)?: internal (?:error|ERROR)|ERROR RSPHER|TOO FEW BANDS|Fatal error(?: detecting k-mesh|: unable to match k-point)|ERROR: while reading WAVECAR|PEAD routines do not work for NCORE|ELF: KPAR>1 not implemented'
    title: VASP could not use its input
    advice: Check INCAR, and that POSCAR and POTCAR list the same species.
    examples:
      - ' Error reading item ''MAGMOM'' from file INCAR.'

  - id: vasp.routine
    role: noise
    match: 'aborting loop because EDIFF is reached|kinetic energy error for atom|^Band energy:\*+; +BLOECHL correction|small aliasing \(wrap around\) errors must be expected|ZBRENT: (?:interpolating|bracketing found|extrapolating|increasing intervall|can''t locate minimum)'
    title: VASP's routine messages
    examples:
      - '------------------------ aborting loop because EDIFF is reached ----------------------------------------'

  - id: vasp.finished
    role: finish
    match: 'General timing and accounting informations for this job|reached required accuracy - stopping structural energy minimi'
    title: VASP finished
    examples:
      - ' reached required accuracy - stopping structural energy minimisation'

  - id: vasp.not-hermitian
    role: warning
    kind: numerical
    match: 'Sub-Space-Matrix is not hermitian'
    repeats: 2
    explains: [numerical, application, crash]
    title: The diagonalisation is losing precision
    advice: Check the geometry, and try ALGO = Normal or another number of ranks.
    examples:
      - "WARNING: Sub-Space-Matrix is not hermitian in DAV 4 -21.3\nWARNING: Sub-Space-Matrix is not hermitian in DAV 5 88.1"

  - id: vasp.stop-file
    role: warning
    kind: cancelled
    match: '(?:soft|hard) stop encountered! +aborting job'
    title: VASP was stopped by a STOPCAR file
    advice: The calculation is unfinished. Continue from CONTCAR.
    examples:
      - 'soft stop encountered!  aborting job ...'

  - id: vasp.started
    role: note
    until: [vasp.finished]
    match: '^executed on +\S+ date \d{4}\.'
    title: VASP began
    examples:
      - 'executed on             LinuxIFC date 2025.03.03  09:10:02'
