version: 1
reference: https://www.mathworks.com/help/matlab/
rules:
  - id: matlab.memory
    role: cause
    kind: host-memory
    match: '^\{?.?Out of memory\.(?:$| Type | The likely)|exceeds maximum array size preference'
    title: MATLAB ran out of memory
    advice: Ask for more memory, or use fewer pool workers.
    examples:
      - 'Requested 90000x90000 (60.3GB) array exceeds maximum array size preference (31.0GB).'

  - id: matlab.license
    role: cause
    kind: environment
    match: 'License checkout failed|License Manager Error -\d+|MathWorks Licensing Error'
    title: No licence could be checked out
    advice: Check the licence server from a compute node, and request the licence from the scheduler.
    examples:
      - 'License Manager Error -4'

  - id: matlab.error
    role: cause
    kind: application
    match: '^\{?.?(?:Error using \S+|Unrecognized function or variable ''|Undefined function (?:or variable )?''|Index (?:in position \d+ )?exceeds (?:array bounds|matrix dimensions|the number of array))|ERROR: MATLAB error Exit Status|^\{?.?Undefined variable "'
    specificity: low
    title: The MATLAB script stopped on an error
    advice: Look at the line named. Start MATLAB with -batch so that errors set the exit status.
    examples:
      - 'Unrecognized function or variable ''mesh_size''.'

  - id: matlab.fault
    role: cause
    kind: crash
    match: '(?:Segmentation violation|Illegal instruction|Bus error|[Aa]bort\(\)) detected at'
    title: MATLAB crashed
    advice: The crash dump names the library, often a MEX file that needs rebuilding.
    examples:
      - '       Segmentation violation detected at Tue Mar 10 09:12:44 2026'

  - id: matlab.singular
    role: warning
    kind: numerical
    match: 'Matrix is (?:close to singular or badly scaled|singular to working precision)'
    title: A matrix was singular or nearly so
    advice: Check the conditioning before using the result.
    examples:
      - 'Warning: Matrix is close to singular or badly scaled. Results may be inaccurate. RCOND = 1.2e-19.'

  - id: matlab.worker-lost
    role: warning
    kind: slowdown
    match: 'A worker aborted during execution of the parfor loop|The client lost connection to (?:worker|lab) \d+'
    explains: [application]
    title: A worker of the parallel pool died
    advice: The loop is run again on the others, more slowly. Lack of memory is the usual reason.
    examples:
      - 'Warning: A worker aborted during execution of the parfor loop.'

  - id: matlab.no-pool
    role: cause
    kind: launcher
    match: 'Parallel pool failed to start with the following error|Failed to start a parallel pool'
    survived: warning
    title: The parallel pool did not start
    advice: Give each job its own JobStorageLocation, and ask for no more workers than it has cores.
    examples:
      - 'Parallel pool failed to start with the following error.'

  - id: matlab.interrupted
    role: cause
    kind: cancelled
    match: 'Operation terminated by user during '
    title: MATLAB was interrupted
    advice: It got an interrupt, and went on with the next command of its input. What it was computing is incomplete.
    examples:
      - 'Operation terminated by user during fitModel (line 12)'

  - id: matlab.octave-exit
    role: noise
    match: '^error: ignoring const (?:execution|exit)_exception& while preparing to exit'
    title: Octave remarks on its own way of exiting
    reference: https://docs.octave.org/latest/Quitting-Octave.html
    examples:
      - 'error: ignoring const execution_exception& while preparing to exit'

  - id: matlab.cvx-test
    role: noise
    match: '^Testing the cvx distribution\. If this script aborts|^an error, please report the error to the authors'
    title: CVX announces its self-test
    reference: https://cvxr.com/cvx/doc/install.html
    examples:
      - 'Testing the cvx distribution. If this script aborts with'

  - id: matlab.software-graphics
    role: noise
    match: 'MATLAB has disabled some advanced graphics rendering features|matlab-glselector\.sh: line \d+: +\d+ (?:Aborted|Segmentation fault)|^switching to software OpenGL\.|^href="matlab:opengl\('
    title: MATLAB draws without a graphics card
    examples:
      - 'Warning: MATLAB has disabled some advanced graphics rendering features by'
