# The general layer: words that any program may use. These rules see a message's template, with each masked number
# as 0, and yield to any tool's rule on the same line.
version: 1
reference: https://man7.org/linux/man-pages/man3/errno.3.html
rules:
  - id: general.exception
    role: cause
    layer: general
    kind: application
    specificity: low
    survived: warning
    detector: traceback
    match: '^(?:[A-Za-z_][\w$]*\.)*(?:[A-Z]\w*Error|\w*Exception)(?:: |:?$)'
    title: The program raised an exception
    advice: Read the exception's text and the frames above it. The innermost frame in your own code is the place to start.
    reference: https://docs.python.org/3/tutorial/errors.html
    examples:
      - "[rank2]: ValueError: expected 3 columns"
      - "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n    run()\nsolver.MeshTooCoarse: 12 cells"
    counterexamples:
      - "except ValueError:"
      - "UserWarning: this may be slow"

  - id: general.nan
    role: cause
    layer: general
    kind: numerical
    survived: warning
    detector: nan
    title: The results turned to NaN or infinity
    advice: >-
      Everything after this line is worthless. Look at the values just before it, then try a smaller time step or
      learning rate, or trap floating-point errors to find the first one.
    reference: https://man7.org/linux/man-pages/man7/math_error.7.html
    examples:
      - "step 400 loss: nan"
      - "  1200  -nan  -nan  0.93  -nan"
      - "total energy = Infinity"
    counterexamples:
      - "best_loss=inf"
      - "fill_value: nan"
      - "INFO loading nanoGPT"

  - id: general.not-a-number
    role: cause
    layer: general
    kind: numerical
    survived: warning
    match: '(?i)\b(?:nans?|non-?finite(?: values?)?) (?:values? )?(?:was |were |is )?(?:detected|encountered|found|occurred)|(?:detected|encountered|found) (?:a )?(?:nans?|non-?finite)\b|\b(?:loss|residual|energy|gradients?|outputs?|weights|solution|predictions?) (?:is|are|became|contains?|has|have) (?:nans?\b|not finite)(?: ?[^ :?=]|$)|(?:^|[:!\]] )(?:got )?nans? (?:or infs? )?(?:in(?: [a-z_]+){1,4}|loss|gradients?)[!. ]*$|(?:solver|solution|simulation|iteration|training|run) (?:has )?diverged|divergence detected|\b(?:terminat|stopp|abort|exit|halt)(?:ed|ing) (?:training )?(?:on|due to|because of|for) (?:an? )?(?:nans?|non-?finite)\b|\bnon-?finite loss\b|\b(?:[\w\])]+ (?:is|became)|(?:is|are) now) -?nan(?: (?:at|in|after|for)\b|[!.]*$)|(?:^|[:!\]] )nans? in the \w+|\b(?:returned|yields|produced) (?:an? )?nans?\b|\b(?:derivatives|coefficients|forces|values|coordinates) are nan\W*$'
    unless: '(?i)\bno (?:nan|non-?finite|divergence)|skipping|if '
    title: The program found that its numbers had gone wrong
    advice: Look at the values before this line, then try a smaller time step or learning rate.
    reference: https://man7.org/linux/man-pages/man7/math_error.7.html
    examples:
      - 'V is NaN at t = 50.0'
      - 'non-finite loss, ending training'
      - 'ERROR: NaN detected in field u at step 90'
      - 'solver diverged after 12 iterations'
      - 'fit: NaN in the backward pass!'
      - 'output contains NaN'
      - 'Stopping training due to NaN'
      - 'INFO - Terminated on NaN/INF'
    counterexamples: ["check passed: no NaN found", "NaN in column age: 12", "output contains NaN: False"]

  - id: general.not-converged
    role: warning
    layer: general
    kind: numerical
    explains: [application]
    match: '(?i)(?:did not|didn''t|failed to|fails to|could not|unable to) converge|convergence (?:was )?not (?:achieved|reached)|convergence failure|(?:^|[:!] |\b(?:has|have|is|are|was|were) )not converged(?:$|[ .,!])|line search failed|ABNORMAL_TERMINATION_IN_LNSRCH|no convergence (?:after|in|within)|(?:terminated|stopped)\W+maximum (?:number of )?iterations (?:reached|exceeded)|\bmax(?:imum|\.)? (?:number of )?iterations?\b.{0,40}(?:without converg|(?:may|might) not have converged)|maximum number of function evaluations has been exceeded|^no convergence[.!]*$|convergence criteri(?:on|a) (?:was |were )?not (?:met|satisfied)[.!]*$|unable to meet integration tolerances|desired error not necessarily achieved|\b(?:integration|error) tolerances? (?:was |were )?not (?:met|reached|achieved)'
    unless: '(?i)\b(?:if|until|while)\b.{0,60} not converged|not (?:converged|reached|achieved),? (?:yet|continu|\W*0$)|^(?:PIMPLE|PISO|SIMPLE): |convergence failures += +\d'
    title: A solver did not converge
    advice: The result may be less exact than was asked for. Allow more iterations or change the solver's settings.
    reference: https://netlib.org/templates/templates.html
    examples: ["Reached maximum number of iterations without converging", "Warning: pressure solver did not converge in 500 iterations", "Terminated (maximum number of iterations reached).", "Not converged at beta = 21.5"]
    counterexamples: ["solver converged in 12 iterations", "cycle 3: not converged yet", "PIMPLE: not converged within 3 iterations"]

  - id: general.unphysical
    role: warning
    layer: general
    kind: numerical
    explains: [numerical, crash, application]
    match: '(?i)\b(?:cfl|courant) (?:condition|criterion|limit) (?:is |was )?(?:violated|exceeded|not (?:met|satisfied))|(?:^|[:!\]] )negative (?:density|pressure|temperature|volume) (?:at|in|encountered|detected|found)\b|\b(?:time ?step|step ?size) (?:is |became )?too small\b|(?:^|[:!\]] )(?:numerical )?(?:instability|blow-?up) (?:detected|at (?:t|time|step)\b)|\b(?:simulation|solution|integration) (?:is|became|has become) unstable\W*$'
    unless: '(?i)\b(?:if|when|whether|no)\b|^.{200}'
    title: The simulation left the range in which it is valid
    advice: Look at the state just before this line, then try a smaller time step or a finer mesh.
    reference: https://netlib.org/templates/templates.html
    examples: ["Instability detected at step 500", "CFL condition violated", "WARNING: negative density in cell 12", "Timestep too small, stopping"]
    counterexamples: ["no negative volume found", "stop if the time step is too small"]

  - id: general.out-of-time
    role: warning
    layer: general
    kind: time-limit
    match: '(?i)\b(?:wall ?(?:time|clock)(?: time)?(?: limit)?|run ?time limit) (?:was |has been )?(?:exceeded|reached)\W+(?:stopping|exiting|aborting|writing|saving)|^out of time\W+\w*ing\b'
    title: The program stopped early for lack of time
    advice: Its output may be sound but incomplete. Continue from its checkpoint, or give it more time.
    reference: https://man7.org/linux/man-pages/man2/setrlimit.2.html
    examples: ["Walltime exceeded, stopping early"]

  - id: general.wrong-rank-count
    role: cause
    layer: general
    kind: application
    specificity: low
    survived: warning
    match: '(?i)\b(?:number of (?:mpi )?(?:processes|processors|ranks|tasks)|process count) (?:must|has to|needs to) (?:be|divide|equal)|must be (?:evenly )?divisible by the number of (?:mpi )?(?:processes|processors|ranks|tasks)|^(?:error: )?(?:this|the) program (?:needs|requires) (?:at least|exactly) 0 (?:mpi )?(?:processes|ranks)|^(?:error: )?(?:invalid|wrong) number of (?:mpi )?(?:processes|processors|ranks)|^please (?:run|launch) (?:(?:this|the) program )?(?:with|on) (?:exactly |at least )?0 (?:mpi )?(?:processes|processors|ranks|tasks)|(?:is )?not (?:evenly )?divisible by the number of (?:mpi )?(?:processes|processors|ranks|tasks)\W*$|^world size must be|^needs? at least \w+ mpi (?:processes|ranks|tasks)'
    unless: '(?i)\bnote\b|^[-#*] '
    title: The program refused the number of ranks
    advice: That run did no work. Start it with a number of ranks that fits its problem.
    reference: https://www.mpi-forum.org/docs/
    examples: ["Please run with 4 processes", "Number of processes must be a perfect square", "This program needs at least 2 processes"]

  - id: general.doubtful-result
    role: warning
    layer: general
    kind: application
    match: '(?i)\b(?:results?|answers?|output|solution)s? (?:may|might|will|could|are|is)(?: probably| likely)?(?: be)? (?:wrong|incorrect|inaccurate|invalid|unreliable|meaningless|corrupt(?:ed)?)\b|\b(?:results?|analysis) (?:(?:is|are) not (?:valid|reliable)|may not be (?:valid|reliable|correct))\b'
    unless: '(?i)\bif\b|otherwise|unless|layout'
    title: The program doubts its own result
    advice: Read the lines around this one before you use the result.
    reference: https://man7.org/linux/man-pages/man3/warn.3.html
    examples: ["WARNING: 14 particles left the box; results may be inaccurate"]

  - id: general.slower-than-usual
    role: warning
    layer: general
    kind: slowdown
    match: '(?i)warn.*\d(?:x| times) slower than (?:the )?(?:median|average|mean|usual|expected|normal|baseline|others)|straggler detected'
    title: The program found part of the run far slower than the rest
    advice: Timings are not representative. Look for a slow node or a busy file system at that time.
    reference: https://man7.org/linux/man-pages/man7/sched.7.html
    examples: ["WARNING: rank 17 is 12x slower than the median"]

  - id: general.slower-fallback
    role: warning
    layer: general
    kind: slowdown
    match: '(?i)(?:falling|falls?|fell) ?back (?:to|on) .{0,50}\bslow'
    title: The program fell back to a slower way of working
    advice: Timings are not representative. The lines before this one say what was missing.
    reference: https://man7.org/linux/man-pages/man3/dlopen.3.html
    examples: ["FFTW not found; falling back to the slower built-in FFT"]

  - id: general.library-not-loaded
    role: cause
    layer: general
    kind: environment
    survived: warning
    match: 'cannot open shared object file|[Cc]ould not load "?lib\S+\.so'
    title: A library could not be loaded
    advice: Load the module that provides it. If the program went on, it did so without what that library does.
    reference: https://man7.org/linux/man-pages/man3/dlopen.3.html
    examples: ["plugin libcoupler.so: cannot open shared object file: No such file or directory"]

  - id: general.disk-full
    role: cause
    layer: general
    kind: storage
    survived: warning
    match: '(?i)no space left on device|(?:disk|disc) quota exceeded|\bdisk is full\b|^disk full[.!]*$'
    unless: '(?i:\b(?:if|whether|may|perhaps)\b.*disk is full)|/dev/shm|shared memory|shm_open|/torch_'
    title: A file system or quota is full
    advice: Output written after this line is incomplete. Free space or files, or write elsewhere, and run again.
    examples: ["cp: error writing 'out.h5': No space left on device", "OSError: [Errno 122] Disk quota exceeded"]

  - id: general.shared-memory-full
    role: cause
    layer: general
    kind: host-memory
    survived: warning
    match: '(?:/dev/shm|shared memory|shm_open|/torch_).*No space left on device|No space left on device.*/dev/shm'
    title: Shared memory is full
    advice: Ask for more memory or a larger /dev/shm, or use fewer workers on each node.
    examples: ["cannot extend /dev/shm/seg.4: No space left on device"]

  - id: general.io-error
    role: cause
    layer: general
    kind: storage
    survived: warning
    match: 'Input/output error|Stale (?:NFS )?file handle|Read-only file system|Remote I/O error|File too large|transport endpoint shutdown'
    title: The file system failed a read or a write
    advice: Run the job again, and tell the operators the path and the time.
    examples: ["read mesh.bin: Input/output error", "OSError: [Errno 116] Stale file handle: 'ckpt'"]

  - id: general.out-of-memory
    role: cause
    layer: general
    kind: host-memory
    survived: warning
    match: '(?i)cannot allocate memory|out of memory|(?:malloc|calloc|realloc|memory allocation)(?:\(\))? (?:has )?failed|(?:failed|unable) to allocate (?:\S+ ){0,3}(?:memory|bytes)|(?:insufficient|not enough) (?:virtual )?memory|no (?:more )?memory (?:available|left|while|for |to )|(?:memory|heap) exhausted|memory (?:usage )?limit (?:reached|exceeded)|(?:fatal|error).{0,20}\boom\b|(?:can''t|couldn''t|could not) allocate (?:\S+ ){0,3}(?:memory|bytes)|\b[mc]alloc(?:\(\))? returned null|memory allocation (?:failure|error|problem)|due to (?:a )?lack of memory|\bno (?:enough|more) memory\b|: no memory$'
    unless: '(?i)gpu|cuda|device|\bhip(?:\b|malloc|error)|\bif |avoid|\b(?:may|might|could|can) run out'
    title: The program could not get memory
    advice: Ask for more memory, or spread the job over more nodes.
    examples:
      - 'Memory allocation failure at reader.c:212'
      - 'fork: Cannot allocate memory'
      - 'grid.c: malloc failed for 8000000000 bytes'
      - 'chipseq_peaks: out of memory'
    counterexamples: ["reduce the batch size if you run out of memory"]

  - id: general.out-of-device-memory
    role: cause
    layer: general
    kind: gpu-memory
    survived: warning
    match: '(?i)(?:gpu|cuda|device|\bhip(?:\b|malloc|error)).{0,80}out of memory|out of (?:gpu |device )memory|out of memory.{0,40}(?:gpu|device)'
    unless: '(?i)\bif |avoid'
    title: The GPU ran out of memory
    advice: Make the problem on each GPU smaller, and check that no two processes share one GPU by mistake.
    examples:
      - 'allocation on device 0 failed: out of memory'
      - 'HIP pool: out of memory'
    counterexamples:
      - 'kinship: out of memory'

  - id: general.missing-file
    role: cause
    layer: general
    kind: environment
    survived: noise
    match: 'No such file or directory|Permission denied|Exec format error|(?i:(?:cannot|can''t|could not|unable to|fail(?:ed)? to) (?:open|find) (?:the )?(?:input |data |config |restart )?file)|^(?:FileNotFoundError|NotADirectoryError|IsADirectoryError|PermissionError): '
    unless: '(?i)^(?:rm|rmdir|ls|stty|tput|du|find): |user config'
    levels: [other]
    title: A file is missing or may not be used
    advice: Check the path as the compute nodes see it, the job's working folder, and the file's permissions.
    examples: ["FileNotFoundError: Directory data/train not found", "fopen(mesh.dat): No such file or directory", "PermissionError: [Errno 13] Permission denied: '/data'"]
    counterexamples: ["rm: cannot remove 'old.log': No such file or directory"]

  - id: general.system-error
    role: cause
    layer: general
    kind: environment
    specificity: low
    survived: noise
    match: '\S: (?:Argument list too long|Device or resource busy|Text file busy|File name too long|Too many (?:links|levels of symbolic links)|Value too large for defined data type|No locks available|Resource (?:deadlock avoided|temporarily unavailable)|Structure needs cleaning|Numerical argument out of domain|Address already in use|(?:Network|Host) is (?:down|unreachable)|No route to host|Name or service not known|No buffer space available|Key has (?:expired|been revoked)|Required key not available|database is locked)\.?$'
    unless: '(?i)retry|ignor'
    levels: [other]
    title: The operating system refused a request
    advice: The end of the line gives the reason, and its start the file or the call.
    examples:
      - 'reader: scans/17.raw: Structure needs cleaning'
      - 'bind: Address already in use'

  - id: general.limit-too-small
    role: cause
    layer: general
    kind: application
    specificity: low
    survived: noise
    match: '(?i)\b(?:increase|enlarge|raise) \S+(?: \S+){0,4} and re-?compile|\bre-?compile with (?:a )?(?:larger|bigger|higher|greater) '
    unless: '(?i)\bif\b'
    levels: [other]
    title: The problem is larger than the program was built for
    advice: Raise the limit that the line names, and build the program again.
    examples:
      - 'Increase MAXATM and recompile'

  - id: general.process-limit
    role: cause
    layer: general
    kind: environment
    survived: warning
    match: 'Too many open files|(?:fork|pthread_create|thread)\S*.{0,40}Resource temporarily unavailable'
    title: The job reached a limit on files or processes
    advice: Compare ulimit -n and ulimit -u on a compute node with what the job needs.
    examples: ["socket: Too many open files"]

  - id: general.assertion
    role: cause
    layer: general
    kind: application
    specificity: low
    survived: warning
    match: '(?i)\bassert(?:ion)?\b.{0,200}\bfail(?:ed|ure)\b|\bcheck failed: '
    title: An assertion failed
    advice: The program found a state that it does not expect. The source line that it names says which.
    reference: https://man7.org/linux/man-pages/man3/assert.3.html
    examples: ["ASSERTION FAILED: nx > 0"]

  - id: general.wrong-result
    role: cause
    layer: general
    kind: numerical
    survived: warning
    match: '(?i)(?:verification|validation|(?:result|residual|correctness) (?:check|test)|self-?test)s?\s*[:=]?\s*(?:failed|unsuccessful)|verification *[:=] *invalid|\b(?:(?:verification|validation) (?:result|passed)|(?:test|check)s? passed)\?? *[:=] *(?:false|no)\W*$|(?:diff|accuracy) check failed|(?:checksum|result) mismatch'
    unless: '\boption -[\w-]+: Validation failed'
    title: The program's own check of its result failed
    advice: Do not use the result. Run a small case with a known answer to see whether the build or the input is at fault.
    reference: https://www.nas.nasa.gov/software/npb.html
    examples: [" Verification    =             UNSUCCESSFUL"]
    counterexamples: [" Verification    =               SUCCESSFUL"]

  - id: general.results-differ
    role: cause
    layer: general
    kind: numerical
    survived: warning
    match: '(?i)\b(?:results?|answers?|solutions?|outputs?|matrices|checksums?) (?:(?:is|are|was|were) (?:not (?:correct|equal|the same)|incorrect|wrong|different)|do(?:es)? not (?:match|validate|agree)|differs?(?:\W*$| from (?:the )?(?:serial|sequential|reference|expected|cpu))|mismatch|disagree)|(?:^|[:\]] )(?:mismatch (?:found )?at |(?:wrong|incorrect) (?:results?|answer|solution)(?:[!.]|$))|\b(?:array|list|vector|output|data) (?:is|was) not (?:correctly )?sorted\W*$|\bsort(?:ing)? (?:is )?incorrect|(?:^|\b(?:is|results?) )correct\?? *[:=] *(?:false|no)\W*$|\b(?:energy|mass|momentum) (?:is|was) not conserved|\bsimulation blew up'
    unless: '(?i)download|\b(?:if|whether|when|unless|otherwise|may|might|no)\b.*\b(?:result|answer|solution|output|matrices|checksum|array|energy)|^.{200}'
    title: The program found its result to be wrong
    advice: Do not use the result. Run a small case with a known answer to see whether the build or the input is at fault.
    reference: https://www.nas.nasa.gov/software/npb.html
    examples: ["Results are not correct for 4 threads.", "CPU and GPU results do not match!", "Mismatch at index 12: 3.0 != 4.0", "The array is not sorted!", "Correct: false"]
    counterexamples: ["Results are correct", "wrong answer: 12", "rerun if the results differ"]

  - id: general.check-failed
    role: cause
    layer: general
    kind: application
    specificity: low
    survived: warning
    match: '^(?:(?i:results?|check|status|verdict) *[:=] *)?(?:FAIL|NOT PASSED|INCORRECT|WRONG)[!.]*$|\b[Tt]his (?:run|test) (?:is considered )?(?:FAILED|NOT PASSED)| RESULT: FAIL$'
    title: A check that the program makes did not pass
    advice: The lines before this one say what was checked. Do not use that result.
    reference: https://www.nas.nasa.gov/software/npb.html
    examples: ["Result = FAIL", "This run FAILED (off by 0.2%)"]
    counterexamples: ["Result = PASS", "FAIL 12"]

  - id: general.test-passed
    role: noise
    layer: general
    match: '\S::\S.* PASSED\b|^\[ +OK \] |^test\S* .*\.\.\. ok$|Test +#0: .* Passed'
    title: A test passed, whatever its name says
    reference: https://docs.pytest.org/en/stable/how-to/output.html
    examples: ["tests/io.py::test_write[Disk quota exceeded] PASSED [ 40%]"]

  - id: general.guess-timeout
    role: cause
    layer: guess
    kind: hang
    survived: noise
    match: '(?i)(?:error|fatal|abort).*(?:timed out|deadlock)|(?:timed out|deadlock detected).*(?:error|fatal|abort)'
    unless: '(?i)connect|http|download|retry|\bno deadlock'
    title: The program gave up waiting
    advice: No rule knows this message, so it is a guess. Find the rank that the others waited for.
    examples: ["ERROR: halo exchange timed out on rank 4"]

  # The next four take the lines whose words score as a failure. The words are in lexicon.txt.
  - id: general.guess-fatal
    role: cause
    layer: guess
    detector: fatal
    kind: application
    specificity: low
    survived: warning
    title: The program reported a fatal error
    advice: No rule knows this message, so it is a guess. Look it up in the program's manual or source.
    examples: ["FATAL: grid does not divide among 7 ranks", "# Unrecoverable error in the mesher, aborting."]
    counterexamples: ["fatal: not a git repository (or any of the parent directories): .git"]

  - id: general.guess-error
    role: cause
    layer: guess
    detector: error
    kind: application
    specificity: low
    survived: noise
    title: The program reported an error
    advice: No rule knows this message, so it is a guess. Look it up in the program's manual or source.
    examples: ["Error: the mesh has 3 inverted cells", "mesher: cannot split cell 12"]
    counterexamples: ["L2 error: 1.2e-07", "12 passed, 0 failed", "Standard error: /scratch/run.err"]

  - id: general.guess-complaint
    role: cause
    layer: guess
    detector: complaint
    kind: application
    specificity: low
    survived: noise
    title: The program reported that something did not work
    advice: No rule knows this message, so it is a guess. Look it up in the program's manual or source.
    examples: ["rank 2 could not read its slab"]
    counterexamples: ["  --strict   stop if a record cannot be read", "could not find a cache, creating one"]

  - id: general.guess-last-words
    role: warning
    layer: guess
    detector: doubt
    kind: application
    specificity: low
    title: The program's last words read like a complaint
    advice: No rule knows this message, so it is a guess. Check that the program wrote its results.
    examples: ["the grid has too few cells"]
    counterexamples: ["the grid has too few cells\nstep 1\nstep 2"]

  - id: general.output-elsewhere
    role: warning
    layer: general
    kind: environment
    match: '(?i)\b(?:could not|couldn''t|cannot|can''t|unable to|failed to) (?:open|create|write(?: to)?) (?:the )?(?:output|results?) (?:file|directory|folder)\b.{0,160}(?:\b(?:using|use|writing to|write to) (?:stdout|standard output)|\binstead\b)'
    title: The result is not where it was asked for
    advice: Make the path writable. A file that is already there is from an earlier run.
    examples:
      - 'Cannot create output file out/fit.txt, writing to stdout'
      - 'Warning: unable to open the results directory /data/7; using /tmp instead'
    counterexamples:
      - 'Cannot open log file run.log, using stdout instead'

  - id: general.fault-caught
    role: cause
    layer: general
    kind: crash
    survived: warning
    match: '(?i)\b(?:caught|received|got|fatal|deadly|trapped|unexpected|unhandled|(?:terminat|exit|stopp|abort|crash|di|kill)(?:ed|ing) (?:by|with|on|due to)) signal[ :#(=]+(?P<signal>4|6|7|8|11|segv|abrt|bus|fpe|ill)\b|\bsignal:? (?P<signal2>4|6|7|8|11) (?:was )?(?:caught|received|raised|detected)|^signal: (?P<signal3>11)$|(?:^\W*|\b(?:caught|received|got|signal|fatal|by|on|with):? \(?)sig(?P<signal4>segv|bus|fpe|ill|abrt)\b|\b(?:segmentation|access|segment) violation|\bdumping core\b|^core dumped|^floating[ -]point trap|\b(?P<signal5>segmentation fault|bus error|illegal instruction|floating point exception)(?: \(core dumped\)|\W*$)'
    unless: '(?i)\b(?:if|when|handlers? (?:for|installed)|install\w*|regist\w*|enabl\w*|trapping|catching|ignor\w*|may|might|could|avoid)\b|^.{200}'
    title: The program caught a fault in itself
    advice: >-
      It read or wrote memory that it does not own, or a calculation was invalid. Check its input and the job's memory
      limit, then run it under a debugger.
    examples:
      - 'solver terminated by signal 6'
      - 'Caught signal 11 at address 0x20'
      - '*** SIGSEGV ***'
      - 'Memory access violation'
      - '*** Segmentation fault ***'
      - 'INFO:runner:Illegal instruction (core dumped)'
    counterexamples:
      - 'Installing a handler for signal SIGSEGV'
      - 'Received signal 10, writing a checkpoint'
