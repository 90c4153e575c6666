# The Flexible Modeling System, under MOM6, FV3 and the UFS.
version: 1
reference: https://github.com/NOAA-GFDL/FMS
rules:
  - id: fms.fatal
    role: cause
    kind: application
    match: 'FATAL from PE +(?P<rank>\d+): '
    specificity: low
    title: The model stopped on an error
    advice: The rest of the line names the routine and the reason.
    examples:
      - 'FATAL from PE     0: mpp_domains_define.inc: not all the pe_end are in the pelist'

  - id: fms.unstable
    role: cause
    kind: numerical
    match: 'FATAL from PE +(?P<rank>\d+): .*(?:NaNs? in |extreme surface values|Overflow in (?:reproducing|EFP)|table overflow|[Nn]egative (?:layer )?thickness|Ocean velocity has been truncated too many|NaN in total model energy)'
    title: The model became unstable
    advice: Shorten the time step, and look at the place that the warnings before it name.
    examples:
      - 'FATAL from PE   754: NaN in input field of reproducing_sum(_2d).'

  - id: fms.extreme
    role: warning
    kind: numerical
    match: 'WARNING from PE +\d+: +(?:Extreme surface sfc_state|btstep: eta has dropped below bathyT|Bad ice state)'
    explains: [numerical, crash, application]
    title: The model's state left its physical range
    advice: Look at the place that the line names.
    examples:
      - 'WARNING from PE     7: Extreme surface sfc_state detected: i= 891 j=  79'

  - id: fms.note
    role: noise
    match: 'NOTE from PE +\d+: '
    title: The model's routine remarks
    examples:
      - 'NOTE from PE     0: MOM_restart: cannot find optional field'
