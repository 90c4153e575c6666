version: 1
reference: https://github.com/wrf-model/WRF
rules:
  - id: wrf.fatal
    role: cause
    kind: application
    match: '-+ FATAL CALLED -+|FATAL CALLED FROM FILE:'
    specificity: low
    title: WRF stopped on an error
    advice: >-
      The line after the file and line number gives the reason. Search all rsl.error files, since only one rank may
      show it.
    examples:
      - '-------------- FATAL CALLED ---------------'

  - id: wrf.cfl
    role: warning
    kind: numerical
    match: 'points exceeded (?:[vw]_)?cfl ?= ?[\d.]+ in domain|points exceeded W_CRITICAL_CFL'
    explains: [crash, numerical, application]
    title: The CFL limit was exceeded
    advice: Lower time_step to six times the grid spacing in km or less. Over steep terrain, raise epssm.
    examples:
      - 'd01 2020-06-01_03:10:00  14  points exceeded cfl=2 in domain d01 at time 2020-06-01_03:10:00 hours'

  - id: wrf.input-missing
    role: cause
    kind: environment
    match: 'error opening wrf(?:input|bdy|rst|lowinp|fdda)|error opening \S+ for reading|ERROR OPENING NAMELIST|[Oo]pen failure for \w+\.TBL|Error opening \S*(?:RRTM|CAM|ozone)\w*'
    title: WRF could not open an input file
    advice: Run real.exe first, and link the tables from WRF's run folder.
    examples:
      - ' program wrf: error opening wrfinput_d01 for reading ierr=       -1021'

  - id: wrf.settings
    role: cause
    kind: application
    match: 'ERRORS? while reading (?:one or more )?namelist|SIZE MISMATCH: +(?:namelist|input)|Ran out of valid boundary conditions|Reduce the MPI rank count|domain size is too small for this many processors|[Ee]rror reading namelist'
    title: The namelist does not fit the input or the rank count
    advice: Compare namelist.input with the input files' sizes and dates. Each rank needs at least 10 by 10 cells.
    examples:
      - '  ------ ERROR while reading namelist physics ------'

  - id: wrf.physics
    role: cause
    kind: numerical
    match: '(?:Water|Energy) budget problem in NOAHMP|WOULD GO OFF TOP: |crash in surface energy budget'
    title: A physics scheme got impossible values
    advice: >-
      The model is unstable or the surface input is bad. Look for CFL messages, and check the fields at that point.
    examples:
      - ' Water budget problem in NOAHMP LSM'

  - id: wrf.finished
    role: finish
    match: 'SUCCESS COMPLETE WRF|SUCCESS COMPLETE (?:REAL_\w+|IDEAL\w*|NDOWN_EM) INIT|Successful completion of (?:program )?(?:ungrib|metgrid|geogrid)'
    title: WRF finished
    examples:
      - 'd01 2020-06-02_00:00:00 wrf: SUCCESS COMPLETE WRF'

  - id: wrf.soil
    role: warning
    kind: numerical
    match: 'Flerchinger USEd in NEW version'
    repeats: 5
    explains: [crash, numerical]
    title: The soil scheme keeps failing to converge
    advice: This usually follows bad soil input or NaN from the atmosphere. Check wrfinput.
    examples:
      - "Flerchinger USEd in NEW version. Iterations= 10\nFlerchinger USEd in NEW version. Iterations= 10\nFlerchinger USEd in NEW version. Iterations= 10\nFlerchinger USEd in NEW version. Iterations= 10\nFlerchinger USEd in NEW version. Iterations= 10"

  - id: wrf.started
    role: note
    until: [wrf.finished]
    match: '^WRF V\S+ MODEL'
    title: WRF began
    examples:
      - 'WRF V4.5 MODEL'
