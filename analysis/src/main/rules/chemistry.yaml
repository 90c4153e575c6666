# Quantum chemistry codes without a pack of their own: GAMESS, Firefly, Q-Chem, Molpro, Molcas, Psi4, Dalton, Turbomole,
# ADF and CRYSTAL.
version: 1
reference: https://cclib.github.io/
rules:
  - id: chemistry.started
    role: note
    until: [chemistry.finished]
    match: '^EXECUTION OF (?:GAMESS|FIREFLY) BEGUN|=== +G A M E S S - U K +===|^Welcome to Q-Chem$|\*\*\* +PROGRAM SYSTEM MOLPRO +\*\*\*|^P(?:si|SI)4: An Open-Source Ab Initio|This is output from DALTON|^\w+ ?\(\S+\) : TURBOMOLE (?:rev\. )?V\d|^EEEEEEEEEE STARTING +DATE'
    title: A quantum chemistry program began
    examples:
      - '          EXECUTION OF GAMESS BEGUN Mon Jan  5 10:00:00 2026'
      - '  Welcome to Q-Chem'

  - id: chemistry.finished
    role: finish
    match: '^EXECUTION OF (?:GAMESS|FIREFLY) TERMINATED NORMALLY|^end of +G A M E S S +program at|Thank you very much for using Q-Chem|^Variable memory released$|^Molpro calculation terminated|P(?:si|SI)4 exiting successfully|Total wall time used in DALTON|^\*{4} +\w+ : all done +\*{4}|^UFF ended normally|^EEEEEEEEEE TERMINATION +DATE|^Happy landing!|^Timing: Wall=[\d.]+ User=|(?:^|> )NORMAL TERMINATION(?: with warnings)?$|^AMS application finished\. Exiting'
    title: A quantum chemistry program finished
    examples:
      - ' EXECUTION OF GAMESS TERMINATED NORMALLY Mon Jan  5 10:00:00 2026'
      - '    ****  dscf : all done  ****'

  - id: chemistry.error
    role: cause
    kind: application
    match: '^Q-Chem fatal error occurred in module|^ERROR \*{4} \w+ \*{4}|> +ERROR DETECTED: |^GLOBAL ERROR fehler on processor|SEVERE ERROR, PROGRAM WILL BE ABORTED|^PSIO_ERROR: '
    specificity: low
    survived: warning
    title: The program stopped on an error
    advice: The message on this line or next to it gives the reason.
    examples:
      - ' Q-Chem fatal error occurred in module scfman.C, line 90:'

  - id: chemistry.gave-up
    role: consequence
    kind: application
    match: '^EXECUTION OF (?:GAMESS|FIREFLY) TERMINATED -?ABNORMALLY|^ddikick\.x: (?:application process \d+ quit unexpectedly|Execution terminated due to error)|Psi4 encountered an error\. Buy a developer|^\w+ ended abnormally$|^Non-zero return code - check program input'
    specificity: low
    title: The program gave up
    advice: The reason is in the lines above.
    examples:
      - ' EXECUTION OF GAMESS TERMINATED -ABNORMALLY- AT Mon Jan  5 10:00:00 2026'
      - ' dscf ended abnormally'

  - id: chemistry.not-converged
    role: warning
    kind: numerical
    match: 'SCF IS UNCONVERGED, TOO MANY ITERATIONS|FAILURE TO LOCATE STATIONARY POINT|MAXIMUM OPTIMIZATION CYCLES REACHED|SCF ENDED - TOO MANY CYCLES|ATTENTION: \w+ did not converge'
    explains: [application]
    title: An SCF cycle or an optimisation did not converge
    advice: Do not use the energy or the geometry. Allow more cycles, or start from a better guess.
    examples:
      - ' SCF IS UNCONVERGED, TOO MANY ITERATIONS'

  - id: chemistry.routine
    role: noise
    match: '^CHARMM> |^PARRDR> Error: Repeated \w+ parameter |^rungamess: scratch directory has not been deleted|^asc_getToken: Error occurred \(bailing out\)|^Vio_scanf: Format problem with input|PLEASE CHECK FIREFLY HOMEPAGE|\| SIZE OF THE PROGRAM IS NOT AVAILABLE|^could not remove file twoint|^(?:- )?ICASE = \d: MO integral file MOTWOINT does not exist|^SET +TOTAL CHARGE +REL\. ERROR|^Failed to kekulize aromatic bonds in OBMol'
    title: Routine remarks of quantum chemistry codes
    examples:
      - ' could not remove file twoint'
      - ' PARRDR> Error: Repeated BOND parameter (  12): CT1  CT2 is replaced'
      - ' CHARMM>    if ?nsel .eq. 0 stop ! abort'
