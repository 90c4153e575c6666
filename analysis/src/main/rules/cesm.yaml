version: 1
reference: https://github.com/ESCOMP/CESM
rules:
  - id: cesm.endrun
    role: cause
    kind: application
    match: '\bENDRUN\b ?:|\(shr_sys_abort\) ERROR|MCT::\w+.*(?:FATAL|die)'
    specificity: low
    title: The model stopped itself
    advice: The reason is on this line or just above, and in the component's own log.
    examples:
      - '12:  ENDRUN: ERROR in BalanceCheckMod.F90 at line 471'

  - id: cesm.abort
    role: consequence
    kind: application
    match: '\(shr_sys_abort\) WARNING: calling shr_mpi_abort|RUN FAIL: Command .* failed'
    specificity: low
    title: The model run failed
    advice: Search cesm.log for the first error.
    examples:
      - 'ERROR: RUN FAIL: Command ''mpirun -np 128 cesm.exe'' failed'

  - id: cesm.unstable
    role: cause
    kind: numerical
    match: 'NaN produced in physics_state by package|ERROR: shr_assert_in_domain|One or more of the (?:output|input) from \w+ to the coupler are NaN|[Ii]ce: Vertical thermo error|remap transport: bad departure points|negative layer thickness|(?:CLM|ELM|CTSM|clm) (?:model )?is stopping|NaN found in field'
    title: A component became unstable
    advice: Restart from earlier with a shorter time step, and check the input at the point named.
    examples:
      - ' ERROR: shr_assert_in_domain: state%t has invalid value NaN at location: 4 30'

  - id: cesm.finished
    role: finish
    match: 'SUCCESSFUL TERMINATION OF (?:CPL7|CESM|CMEPS)'
    title: The coupled model finished
    examples:
      - '(seq_mct_drv): ===============       SUCCESSFUL TERMINATION OF CPL7-cesm ==============='

  - id: cesm.routine
    role: noise
    match: 'QNEG[34] (?:WARNING )?from |imp_sol: .*failed to converge|WARNING: +BalanceCheck: |WARNING: +(?:snow|water|solar|soil) (?:radiation )?balance error|calcsize j,iq,jac|MCT::m_Router::initp_: R?GSMap indices not increasing'
    title: The model's routine corrections
    examples:
      - 'QNEG3 from TPHYSBCb:m=  3 lat/lchnk= 112 Min. mixing ratio violated at 1 points.'

  - id: cesm.io-abort
    role: cause
    kind: application
    match: 'pio_support::pio_die|PIO: FATAL ERROR: |Abort with message .* in file \S+ at line'
    specificity: low
    title: The model's I/O library gave up
    advice: The NetCDF message next to it gives the reason, and the traceback the file being read.
    examples:
      - 'pio_support::pio_die:: myrank= -1 : ERROR: nf_mod.F90: 1293 :'
