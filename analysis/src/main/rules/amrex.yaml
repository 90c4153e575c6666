# AMReX, under WarpX, Castro, Pele, ERF and others.
version: 1
reference: https://github.com/AMReX-Codes/amrex
rules:
  - id: amrex.abort
    role: cause
    kind: application
    match: 'amrex::(?:Abort|Error)::(?P<rank>\d+)::|^\d+::Assertion .* failed, file '
    specificity: low
    title: The program aborted through AMReX
    advice: The line gives the reason, and the rank's Backtrace file the place.
    examples:
      - 'amrex::Abort::0::ParmParse::getval(): amr.n_cell not found in database !!!'

  - id: amrex.solver
    role: cause
    kind: numerical
    match: 'MLMG: Fail(?:ed|ing) to converge after|MLMG fail(?:ed\b|ing so)'
    title: The multigrid solver did not converge
    advice: Check the fields for NaN, loosen the tolerance, and keep cells close to cubic.
    examples:
      - 'amrex::Abort::27::MLMG failed !!!'

  - id: amrex.gpu-memory
    role: cause
    kind: gpu-memory
    match: 'Out of gpu memory\. Free: '
    title: The GPU ran out of memory
    advice: Use more GPUs or smaller boxes.
    examples:
      - 'amrex::Abort::1::Out of gpu memory. Free: 1048576 Asked: 8388608 !!!'

  - id: amrex.fault
    role: cause
    kind: crash
    match: '^Segfault$|^Erroneous arithmetic operation$'
    title: A rank faulted
    advice: Read the rank's Backtrace file.
    examples:
      - 'Segfault'

  - id: amrex.backtrace
    role: consequence
    kind: application
    match: 'See Backtrace\.(?:rg_\d+_rl_)?(?P<rank>\d+)\S* file for details'
    specificity: low
    title: A rank wrote a backtrace
    advice: Read that file.
    examples:
      - 'See Backtrace.12 file for details'

  - id: amrex.oversubscribed
    role: warning
    kind: slowdown
    match: 'You might be oversubscribing CPU cores with OMP threads|There are more MPI processes than the number of GPUs'
    title: Ranks share cores or GPUs
    advice: Match OMP_NUM_THREADS and the ranks on each node to the hardware.
    examples:
      - 'AMReX Warning: You might be oversubscribing CPU cores with OMP threads.'

  - id: amrex.routine
    role: noise
    match: 'MLMG: Bottom solve failed|Multiple GPUs are visible to each MPI rank'
    title: AMReX's routine remarks
    examples:
      - 'MLMG: Bottom solve failed.'

  - id: amrex.finished
    role: finish
    match: '^AMReX \(.*\) finalized'
    title: The program finished
    examples:
      - 'AMReX (24.02) finalized'

  - id: amrex.started
    role: note
    until: [amrex.finished]
    match: '^AMReX \(.*\) initialized'
    title: AMReX began
    examples:
      - 'AMReX (24.03) initialized'
