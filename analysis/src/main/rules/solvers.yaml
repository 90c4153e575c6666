# Libraries of solvers: MUMPS, SuperLU, hypre, Trilinos, SUNDIALS, deal.II, MFEM and others.
version: 1
reference: https://mumps-solver.org/index.php?page=doc
rules:
  - id: solvers.mumps-memory
    role: cause
    kind: host-memory
    match: '(?:ERROR RETURN \*\* FROM \wMUMPS|On return from \wMUMPS,) +INFOG?\(1\)= *-(?:5|7|8|9|11|13|14|17|19|20)\b'
    survived: warning
    title: MUMPS ran out of memory or workspace
    advice: >-
      For -9 and its like raise ICNTL(14). For -13 use more nodes. A program that went on may have used a wrong
      solution.
    examples:
      - ' ** ERROR RETURN ** FROM DMUMPS INFO(1)=  -13'

  - id: solvers.singular
    role: cause
    kind: numerical
    match: '(?:ERROR RETURN \*\* FROM \wMUMPS|On return from \wMUMPS,) +INFOG?\(1\)= *-(?:6|10|40)\b|SuperLUSolver: Found a singular matrix|(?:ERROR detected by Hypre \.\.\.|INFs and/or NaNs detected in input)'
    survived: warning
    title: A solver met a singular matrix or NaN
    advice: Check the boundary conditions and the matrix's entries.
    examples:
      - ' ** ERROR RETURN ** FROM DMUMPS INFO(1)=  -10'

  - id: solvers.mumps-error
    role: cause
    kind: application
    match: 'ERROR RETURN \*\* FROM \wMUMPS'
    specificity: low
    survived: warning
    title: MUMPS returned an error
    advice: Look INFO(1) up in its manual. A value of -1 points to another rank.
    examples:
      - ' ** ERROR RETURN ** FROM DMUMPS INFO(1)=   -3'

  - id: solvers.not-converged
    role: warning
    kind: numerical
    match: 'solve status of "SOLVE_STATUS_UNCONVERGED"|(?:PCG|GMRES|MINRES|BiCGStab|Newton): No convergence!|PCG solver did NOT converge|Warning: maximum number of iterations exceeded without convergence|CV(?:ODE|ode).*(?:mxstep steps taken|corrector convergence test failed repeatedly|error test failed repeatedly)|(?i:lsod[ae])-+ +(?i:at current t \(=r1\), mxstep|warning\.\.internal t \(=r1\) and h)'
    explains: [application]
    title: A solver did not converge
    advice: The result may be less exact than was asked for. Allow more iterations or use a stronger preconditioner.
    reference: https://trilinos.github.io/belos.html
    examples:
      - ' lsoda--  at current t (=r1), mxstep (=i1) steps'
      - 'GMRES: No convergence!'

  - id: solvers.gave-up
    role: cause
    kind: numerical
    match: 'Iterative method reported convergence failure in step'
    survived: warning
    title: An iterative solver gave up
    advice: Allow more iterations or use a stronger preconditioner. A residual of NaN points to the assembly.
    reference: https://www.dealii.org/
    examples:
      - 'Iterative method reported convergence failure in step 1000. The residual in the last step was 0.2.'

  - id: solvers.check-failed
    role: cause
    kind: application
    match: 'An error occurred in line <\d+> of file|Throw test that evaluated to true: |^MFEM abort: |^Verification failed: \(.*\) is false'
    specificity: low
    title: A check in a solver library failed
    advice: The lines that follow give the condition and the reason.
    reference: https://www.dealii.org/
    examples:
      - 'An error occurred in line <148> of file <solver.cc> in function'

  - id: solvers.no-answer
    role: warning
    kind: application
    match: '^(?:s )?INDETERMINATE$|^s UNKNOWN$'
    title: A SAT solver stopped without an answer
    advice: It met a limit on time or memory, or was interrupted. Raise the limit and run it again.
    reference: https://github.com/niklasso/minisat
    examples:
      - 'INDETERMINATE'
      - 's UNKNOWN'

  - id: solvers.unknown-command
    role: warning
    kind: application
    match: '^No match for \S+ - \? for list of commands'
    title: CBC or CLP skipped a word of its command line
    advice: The solver went on without it, so a setting or an output file may be missing.
    reference: https://github.com/coin-or/Cbc
    examples:
      - 'No match for solv - ? for list of commands'

  - id: solvers.empty-mesh
    role: warning
    kind: application
    match: '^Mesh (?:tetrahedra|triangles): 0$'
    title: TetGen or Triangle made an empty mesh
    advice: Read the warnings above. The surface is most likely not closed.
    reference: https://wias-berlin.de/software/tetgen/
    examples:
      - '  Mesh tetrahedra: 0'

  - id: solvers.scip-finished
    role: finish
    match: '^SCIP Status +: problem is solved \[optimal'
    title: SCIP found an optimal solution
    reference: https://www.scipopt.org/doc/html/
    examples:
      - 'SCIP Status        : problem is solved [optimal solution found]'

  - id: solvers.ipopt-gave-up
    role: warning
    kind: numerical
    match: '^EXIT: (?:Maximum (?:Number of Iterations|CPU time|wallclock time) [Ee]xceeded|Converged to a point of local infeasibility|Restoration Failed|Iterates diverging|Problem has too few degrees of freedom)'
    title: Ipopt stopped without a solution
    advice: What it returns is its last point. Check the constraints and the starting point, or raise its limits.
    reference: https://coin-or.github.io/Ipopt/OUTPUT.html
    examples:
      - 'EXIT: Converged to a point of local infeasibility. Problem may be infeasible.'
    counterexamples:
      - 'EXIT: Optimal Solution Found.'

  - id: solvers.no-bounds
    role: noise
    match: '^This problem is unconstrained\.$'
    title: L-BFGS-B was given no bounds
    reference: https://users.iems.northwestern.edu/~nocedal/lbfgsb.html
    examples:
      - ' This problem is unconstrained.'
