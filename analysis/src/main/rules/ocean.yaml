# Ocean models: ROMS, CROCO, NEMO and MITgcm.
version: 1
reference: https://www.myroms.org/wiki/
rules:
  - id: ocean.blown-up
    role: cause
    kind: numerical
    match: 'Abnormal termination: BLOWUP|Blowing-up: Saving latest model state|ROMS(?:/TOMS)? - Blows up|stp_?ctl ?: .*(?:\|ssh\| >|velocity is larger than|NEGATIVE sea surface salinity)|MON_SOLUTION: STOPPING CALCULATION|SOLUTION IS HEADING OUT OF BOUNDS'
    title: The ocean model blew up
    advice: Shorten the time step, and look at the bathymetry and the forcing where the extreme lies.
    examples:
      - ' MAIN: Abnormal termination: BLOWUP.'

  - id: ocean.gave-up
    role: cause
    kind: application
    match: 'ERROR: Abnormal termination: |===>>> : E R R O R|STOP ABNORMAL END: '
    specificity: low
    title: The ocean model stopped on an error
    advice: The lines around it name the file or the setting.
    examples:
      - ' ERROR: Abnormal termination: NetCDF INPUT.'

  - id: ocean.finished
    role: finish
    match: 'ROMS(?:/TOMS)?: DONE\.\.\.|^STOP NORMAL END|PROGRAM MAIN: Execution ended Normally'
    title: The ocean model finished
    examples:
      - 'STOP NORMAL END'
