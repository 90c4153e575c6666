version: 1
reference: https://gaussian.com/man/
rules:
  - id: gaussian.error-termination
    role: cause
    kind: application
    match: 'Error termination (?:via Lnk1e|request processed by link)'
    title: Gaussian stopped on an error
    advice: The lines just above give the reason. Link 502 is the SCF, and 9999 an optimisation that did not converge.
    examples:
      - ' Error termination via Lnk1e in /opt/g16/l502.exe at Tue Mar 10 09:12:44 2026.'

  - id: gaussian.not-converged
    role: cause
    kind: numerical
    match: 'Convergence failure -- run terminated|-- Number of steps exceeded, +NStep|FormBX had a problem'
    title: The SCF or the optimisation did not converge
    advice: Check the geometry, then try SCF=XQC or continue from the checkpoint.
    examples:
      - ' Convergence failure -- run terminated.'

  - id: gaussian.memory
    role: cause
    kind: host-memory
    match: 'galloc: +could not allocate memory|Out-of-memory error in routine'
    title: Gaussian ran out of memory
    advice: Set %mem high enough for the method, and a few GB below the job's request.
    examples:
      - 'galloc:  could not allocate memory.'

  - id: gaussian.scratch
    role: cause
    kind: storage
    match: 'Erroneous write\. Write +-?\d+ instead of|Erroneous write during file extend'
    title: Gaussian could not write its scratch files
    advice: Point GAUSS_SCRDIR at a larger file system.
    examples:
      - 'Erroneous write. Write -1 instead of 4096.'

  - id: gaussian.routine
    role: noise
    match: 'Error on total polarization charges|^ErrMax= *\d|^DIIS: error= *\d|^End of G2Drv F\.D\. properties file +\d+ does not exist|^End of Minotr .*properties file +\d+ does not exist|^This type of calculation cannot be archived|^Unable to Open any file for archive entry'
    title: Routine figures of the SCF cycle
    examples:
      - ' Unable to Open any file for archive entry.'
      - 'End of G2Drv F.D. properties file   721 does not exist.'
      - ' Error on total polarization charges =  0.00812'

  - id: gaussian.finished
    role: finish
    match: 'Normal termination of Gaussian'
    title: Gaussian finished
    examples:
      - ' Normal termination of Gaussian 16 at Tue Mar 10 09:12:44 2026.'

  - id: gaussian.started
    role: note
    until: [gaussian.finished]
    match: '^Entering Link 1 = |^Link1: +Proceeding to internal job step'
    title: Gaussian began
    examples:
      - 'Entering Link 1 = /opt/g16/l1.exe PID=     4711.'

  - id: gaussian.quotation
    role: noise
    match: '(?:\\\\@|\|\|@)$|^The archive entry for this job was punched'
    lines: 20
    title: The archive entry ends, and a quotation follows
    examples:
      - 'PG=C02V [C2(O1),SGV(H2)]\\@'
