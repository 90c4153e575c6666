version: 1
reference: https://docs.python.org/3/library/exceptions.html
rules:
  - id: python.printing-exception
    role: note
    match: 'PyErr_Display|PyTraceBack_Print'
    title: Python was printing an uncaught exception
    examples:
      - '[n3:4410] [12] python3(PyTraceBack_Print+0x186)[0x67af46]'

  - id: python.helper
    role: note
    detector: helper
    match: '/bin/(?:virtualenv|pip[\d.]*|conda|mamba|pssh|pscp|pnuke|clush|wandb|huggingface-cli|tensorboard|gpustat|ray)", line \d+, in <module>'
    title: The traceback is of a command that sets up an environment, logs in, copies files or shows a state
    examples:
      - '  File "/opt/env/bin/pip3", line 8, in <module>'
    counterexamples:
      - '  File "/opt/env/bin/fit-grid", line 8, in <module>'

  - id: python.memory
    role: cause
    kind: host-memory
    match: '^(?:[\w.]+\.)?(?:_Array|Arrow)?MemoryError(?::|$)|Unable to allocate [\d.]+ [KMGTPE]iB for an array|^OSError: \[Errno 12\]'
    unless: '(?i)cuda|Warning'
    title: Python ran out of memory
    advice: Ask for more memory, or work on the data in pieces. Each rank and worker process holds its own copy.
    examples:
      - 'MemoryError'
      - 'numpy.core._exceptions._ArrayMemoryError: Unable to allocate 74.5 GiB for an array with shape (100000, 100000) and data type float64'

  - id: python.import
    role: cause
    kind: environment
    match: '^(?:ModuleNotFoundError|ImportError|[\w.]*PackageNotFoundError|pkg_resources\.(?:DistributionNotFound|VersionConflict)): |python[\d.]*: (?:No module named|Error while finding module specification|can''t open file)|^RuntimeError: Failed to import \S+ because of the following error'
    title: Python could not find or import a module
    advice: Check that the job activates the intended environment, and that packages in ~/.local do not shadow it.
    examples:
      - 'ModuleNotFoundError: No module named ''h5py'''
      - '/usr/bin/python3: can''t open file ''/home/ana/fit.py'': [Errno 2] No such file or directory'

  - id: python.binary-mismatch
    role: cause
    kind: environment
    match: '^ValueError: .*size changed, may indicate binary incompatibility|^RuntimeError: module compiled against A[PB]I version|^AttributeError: module ''(?:numpy|torch|tensorflow|jax|scipy)[\w.]*'' has no attribute|^RuntimeError: Numpy is not available|^TypeError: Descriptors can ?not (?:not )?be created directly|^[\w.]*VersionError: Detected (?:incompatible|mismatched) Protobuf|^RuntimeError: jaxlib (?:is version|version \S+ is newer)|^RuntimeError: Detected that PyTorch and \w+ were compiled with different CUDA|^ValueError: Your currently installed version of Keras is Keras 3'
    title: Installed packages do not fit each other
    advice: Install versions that were released together, in a fresh environment.
    examples:
      - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'

  - id: python.startup
    role: cause
    kind: environment
    match: 'Fatal Python error: (?:init_\w+|Py_Initialize|initfsencoding|Failed to import encodings)'
    title: The interpreter could not start
    advice: Unset PYTHONHOME and PYTHONPATH, which point at another installation.
    examples:
      - 'Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding'

  - id: python.fault
    role: cause
    kind: crash
    match: 'Fatal Python error: (?P<signal>Segmentation fault|Bus error|Illegal instruction|Floating[ -]point exception)'
    title: Native code faulted under Python
    advice: >-
      The top frame of the current thread below names the call. Check that extension's build against the loaded
      libraries.
    examples:
      - 'Fatal Python error: Segmentation fault'

  - id: python.aborted
    role: consequence
    kind: crash
    match: 'Fatal Python error: Aborted'
    title: Native code aborted under Python
    advice: The library that called abort usually printed its reason just above.
    examples:
      - 'Fatal Python error: Aborted'

  - id: python.fatal
    role: cause
    kind: crash
    match: 'Fatal Python error: '
    unless: 'Fatal Python error: Aborted'
    specificity: low
    title: The interpreter stopped on an internal error
    advice: Suspect a native extension, or a daemon thread still running at exit.
    examples:
      - 'Fatal Python error: PyEval_SaveThread: the function must be called with the GIL held'

  - id: python.interrupt
    role: cause
    kind: cancelled
    match: '^KeyboardInterrupt\b'
    title: Python was interrupted
    advice: Someone pressed Ctrl-C or a launcher sent SIGINT. If the job seemed stuck, the traceback shows where.
    examples:
      - 'KeyboardInterrupt'

  - id: python.worker-lost
    role: consequence
    kind: host-memory
    match: 'BrokenProcessPool: |TerminatedWorkerError: |WorkerLostError: '
    unless: 'un-serialize|SIGSEGV'
    specificity: high
    title: A worker process was killed
    advice: >-
      This is most often the memory limit, and otherwise a crash in native code. Use fewer workers or ask for more
      memory.
    examples:
      - 'concurrent.futures.process.BrokenProcessPool: A process in the process pool was terminated abruptly while the future was running or pending.'

  - id: python.worker-codes
    role: consequence
    kind: crash
    match: 'The exit codes of the workers are \{(?P<signal>SIG[A-Z]+)'
    specificity: high
    title: A joblib worker died of {signal}
    advice: SIGKILL points at the memory limit and SIGSEGV at native code. Rerun with n_jobs=1 to tell.
    examples:
      - 'The exit codes of the workers are {SIGKILL(-9)}'

  - id: python.child-signal
    role: consequence
    kind: crash
    match: 'CalledProcessError: .* died with <Signals\.(?P<signal>SIG[A-Z]+)'
    specificity: high
    title: A child process died of {signal}
    advice: Read the child's own output above this traceback.
    examples:
      - 'subprocess.CalledProcessError: Command ''[''python'', ''fit.py'']'' died with <Signals.SIGKILL: 9>.'

  - id: python.child-exit
    role: consequence
    kind: application
    match: 'CalledProcessError: .* returned non-zero exit status (?P<exit>\d+)'
    title: A child process exited with status {exit}
    advice: Read the child's own output above this traceback.
    examples:
      - 'subprocess.CalledProcessError: Command ''[''./solve'']'' returned non-zero exit status 1.'

  - id: python.leaked-resources
    role: noise
    match: '(?:resource|semaphore)_tracker: There appear to be \d+ leaked|ResourceWarning: |Device or resource busy: ''\S*\.nfs[0-9a-f]+'''
    title: Python tidied up at exit
    examples:
      - '/opt/py/multiprocessing/resource_tracker.py:254: UserWarning: resource_tracker: There appear to be 2 leaked semaphore objects to clean up at shutdown'

  - id: python.deprecation
    role: noise
    match: '\b\w*(?:Deprecation|Future|Syntax|Import|SettingWithCopy|Tqdm|InsecureRequest|RequestsDependency)Warning: |RuntimeWarning: [\w.]+ size changed, may indicate'
    unless: 'Error: |^\w+Warning: '
    title: A library warns about its interface
    examples:
      - '/opt/py/site-packages/timm/layers.py:48: FutureWarning: this import will raise an error in a later release'

  - id: python.invalid-arithmetic
    role: warning
    kind: numerical
    match: 'RuntimeWarning: (?:invalid value|overflow|divide by zero) encountered in'
    unless: '/mean_iou\.py:'
    title: NumPy produced NaN or infinity
    advice: Check that these values are masked and do not reach the result. np.seterr(all="raise") stops at the first.
    examples:
      - 'fit.py:31: RuntimeWarning: invalid value encountered in divide'
    counterexamples:
      # This metric divides by zero for each class that is absent, and leaves those out of its mean.
      - 'metrics/mean_iou.py:259: RuntimeWarning: invalid value encountered in divide'

  - id: python.not-converged
    role: warning
    kind: numerical
    match: '(?:Convergence|Optimize|Integration|LinAlg|ODEint|MatrixRank|Rank|FitFailed)Warning: |RuntimeWarning: The iteration is not making good progress'
    unless: 'The MLE may be on the boundary of the parameter space|Unknown solver options'
    title: A solver did not reach a reliable answer
    advice: Scale the data or allow more iterations, and check the result before using it.
    examples:
      - '/opt/py/sklearn/linear_model/_logistic.py:469: ConvergenceWarning: lbfgs failed to converge (status=1):'

  - id: python.fit-failed
    role: consequence
    kind: application
    specificity: low
    survived: warning
    match: '^\[CV[ \d/;]*\] END .*(?:score|test)=nan\b'
    title: A fit in scikit-learn's cross-validation failed, and was scored as NaN
    advice: Its exception is printed when the search ends. With error_score='raise' the search stops at the first.
    reference: https://scikit-learn.org/stable/modules/grid_search.html#robustness-to-failure
    examples:
      - '[CV 2/5] END ..........................C=10;, score=nan total time=   0.1s'
    counterexamples:
      - '[CV 2/5] END ........................C=10;, score=0.912 total time=   0.1s'

  - id: python.numerical-error
    role: cause
    kind: numerical
    match: '^(?:[\w.]+\.)?(?:_?LinAlgError|FloatingPointError|ArpackNoConvergence|NoConvergence|ConvergenceError): |^ValueError: (?:array must not contain infs or NaNs|Input (?:\w+ )?contains (?:NaN|infinity)|cannot convert float NaN)'
    title: A calculation broke down
    advice: 'Find where the first NaN or singular matrix arises: check the input, its scaling and the step size.'
    examples:
      - 'numpy.linalg.LinAlgError: Singular matrix'

  - id: python.damaged-file
    role: cause
    kind: storage
    match: 'UnpicklingError: pickle data was truncated|EOFError: Compressed file ended before|^EOFError: Ran out of input|^OSError: image file is truncated|^zipfile\.BadZipFile: |^tarfile\.ReadError: |Parquet magic bytes not found in footer'
    survived: warning
    title: A data file is cut short
    advice: Check that its writer finished and had space.
    examples:
      - '_pickle.UnpicklingError: pickle data was truncated'

  - id: python.usage
    role: cause
    kind: application
    match: '^[\w.-]+: error: (?:unrecognized arguments|the following arguments are required|argument \S+: )'
    unless: '^(?:conda|mamba): .*invalid choice: ''(?:de)?activate'''
    title: The program refused its command line
    advice: Compare the job script with the program's --help. Newer PyTorch launchers pass --local-rank with a dash.
    examples:
      - 'train.py: error: unrecognized arguments: --local-rank=0'

  - id: python.mpi4py-error
    role: cause
    kind: application
    match: 'mpi4py\.MPI\.Exception: '
    specificity: low
    title: An MPI call from Python failed
    advice: >-
      Check counts, types and ranks on both sides. Run with python -m mpi4py so that one rank's exception ends all.
    examples:
      - 'mpi4py.MPI.Exception: Other MPI error, error stack:'

  - id: python.mpi4py-library
    role: cause
    kind: environment
    match: 'RuntimeError: cannot load MPI library'
    title: mpi4py found no MPI library
    advice: Load the MPI module in the job script.
    examples:
      - 'RuntimeError: cannot load MPI library'

  - id: python.broken-pipe
    role: consequence
    kind: application
    match: '^BrokenPipeError: \[Errno 32\]|^ConnectionResetError: (?:\[Errno 104\]|Connection lost)|^EOFError$'
    specificity: low
    survived: warning
    unless-seen: [wandb.status-thread]
    title: A process that Python was talking to had gone
    advice: Find out why the other end, such as a worker or a logging service, ended.
    examples:
      - 'BrokenPipeError: [Errno 32] Broken pipe'

  - id: python.numpy-abi
    role: cause
    kind: environment
    match: '_ARRAY_API not found|A module that was compiled using NumPy 1\.x cannot be run in'
    survived: noise
    title: A module was built for NumPy 1 and NumPy 2 is installed
    advice: Upgrade that module, or install numpy<2.
    examples:
      - 'AttributeError: _ARRAY_API not found'

  - id: python.no-network
    role: cause
    kind: environment
    match: '^[\w.]*(?:URLError|ConnectionError|ConnectTimeout|ProxyError|SSLError|gaierror|NameResolutionError|NewConnectionError|MaxRetryError|ConnectError): .*(?:Network is unreachable|Name or service not known|Temporary failure in name resolution|CERTIFICATE_VERIFY_FAILED|port=443|urlopen error)'
    survived: warning
    title: Python could not reach a server
    advice: Compute nodes often have no internet. Download the files beforehand, or set the proxy of the site.
    examples:
      - 'urllib.error.URLError: <urlopen error [Errno 101] Network is unreachable>'

  - id: python.threads
    role: cause
    kind: environment
    match: '^BlockingIOError: \[Errno 11\] Resource temporarily unavailable'
    survived: warning
    title: Python could not start a thread or process
    advice: Compare ulimit -u with the number of workers times their threads.
    examples:
      - 'BlockingIOError: [Errno 11] Resource temporarily unavailable'

  - id: python.no-locks
    role: cause
    kind: storage
    match: 'OSError: \[Errno (?:37|38)\] (?:No locks available|Function not implemented)|FileSystem does not appear to support flock|sqlite3\.OperationalError: (?:database is locked|disk I/O error|locking protocol)'
    survived: warning
    title: File locking failed on this file system
    advice: Keep caches and SQLite files on local storage.
    examples:
      - 'OSError: [Errno 37] No locks available'

  - id: python.chatter
    role: noise
    match: 'Clipping input data to the valid range for imshow|You must install the tqdm library to use progress indicators|Matplotlib created a temporary (?:config/)?cache directory|mkdir -p failed for path \S+matplotlib|findfont: (?:Font family|Generic family)|Fontconfig error: (?:No writable cache|Cannot load default config)|Unable to import Axes3D|NumExpr detected \d+ cores but|nthreads cannot be larger than environment variable|Could not find the number of physical cores|pip.s dependency resolver does not currently take into account|The TBB threading layer is disabled|resource_tracker: .*(?:No such file or directory|process died unexpectedly)|Unable to revert mtime|Failed to (?:import|load) (?:git|Git)|mlflow\.\S+: Failed to (?:log|import Git)|^AttributeError: .MessageFactory. object has no attribute .GetPrototype.|^Error in sys\.excepthook:$|^Exception \w+: .* in <.*> ignored$|Failed to extract font properties from|Failed to find the pandas get_adjustment|Failed to patch pandas|^ModuleNotFoundError\("No module named .faiss\.swigfaiss_|^Could not find platform dependent libraries|The history saving thread hit an unexpected error|Failed to detect the name of this notebook|Could not load library with [\w-]+ support due to:|Failed to load GPU Faiss: |Could not save font_manager cache|^Gym has been unmaintained since|ERROR:root:code for hash \w+ was not found|^Could not find platform independent libraries|^Error importing optional module|ERROR:asyncio:Unclosed (?:client session|connector)|^No normalization for \w+\. Feature removed|The OGB package is out of date|^Error occurs, No graph saved|Tight layout not applied|^Expected `.+` but got `.+ - serialized value may not be as expected|clearml - INFO - (?:NaN|inf) value encountered\. Reporting it as|^Failed to import TensorFlow\. Please note that TensorFlow is not installed by default'
    title: Remarks of common Python libraries, which leave the computation as it is
    examples:
      - 'Could not load library with AVX2 support due to:'
      - 'Could not find platform dependent libraries <exec_prefix>'
      - 'Fontconfig error: No writable cache directories'
      - '  Expected `float` but got `list` - serialized value may not be as expected'

  - id: python.notebook-written
    role: finish
    match: '^\[NbConvertApp\] Writing \d+ bytes to '
    title: A notebook ran and was written
    reference: https://nbconvert.readthedocs.io/
    examples:
      - '[NbConvertApp] Writing 48211 bytes to fit.ipynb'

  - id: python.library-warning
    role: noise
    layer: general
    match: '^\S*/(?:site|dist)-packages/\S+\.py:\d+: [A-Z][a-z'']+ '
    title: A library warned, without naming a category
    reference: https://docs.python.org/3/library/warnings.html
    examples:
      - '/env/lib/python3.11/site-packages/lightning/loops/fit_loop.py:41: Couldn''t infer the batch size.'

  - id: python.pth-file
    role: noise
    match: '^Error processing line \d+ of \S+\.pth:$|^Remainder of file ignored$'
    title: Python skipped a start-up file of a package
    reference: https://docs.python.org/3/library/site.html
    examples:
      - 'Error processing line 1 of /opt/env/site-packages/distutils-precedence.pth:'

  - id: python.rows-dropped
    role: warning
    kind: application
    match: 'Skipping line \d+: [Ee]xpected \d+ fields'
    title: pandas left out rows that it could not parse
    advice: >-
      The analysis ran on the other rows. Look at the lines that the message names.
    reference: https://pandas.pydata.org/docs/reference/api/pandas.read_csv.html
    examples:
      - 'Skipping line 90: expected 4 fields, saw 6'

  - id: python.notebook-cell-failed
    role: consequence
    kind: application
    specificity: low
    match: '^(?:papermill\.exceptions\.PapermillExecutionError|nb(?:client\.exceptions|convert\.preprocessors\.execute)\.CellExecutionError):'
    title: A cell of the notebook raised an exception
    advice: The cell's own traceback follows this line. The cells after it did not run.
    examples:
      - 'nbclient.exceptions.CellExecutionError: An error occurred while executing the following cell:'

  - id: python.debugger
    role: warning
    kind: application
    explains: [time-limit]
    match: '^(?:\(Pdb\)|ipdb>)(?: |$)'
    title: The program stopped in Python's debugger
    advice: Take out breakpoint() or pdb.set_trace(). Nobody answers the prompt in a batch job.
    reference: https://docs.python.org/3/library/pdb.html
    examples:
      - '(Pdb) '

  - id: python.start-up-file
    role: noise
    match: '^Error in (?:site|user)customize; set PYTHONVERBOSE for traceback'
    lines: 1
    title: A start-up file failed, and Python went on without it
    examples:
      - 'Error in sitecustomize; set PYTHONVERBOSE for traceback:'

  - id: python.version-check
    role: noise
    match: 'check_version\W+Error fetching version info|(?:^|UserWarning: )Error fetching version info <urlopen error'
    title: Albumentations could not ask for its newest version
    reference: https://albumentations.ai/docs/
    examples:
      - 'ERROR:albumentations.check_version:Error fetching version info'

  - id: python.no-plotly
    role: noise
    match: 'Importing plotly failed\. Interactive plots will not work'
    title: Prophet draws no interactive plots
    reference: https://facebook.github.io/prophet/
    examples:
      - 'ERROR:prophet.plot:Importing plotly failed. Interactive plots will not work.'

  - id: python.nltk-offline
    role: noise
    match: '^\[nltk_data\] (?:Error loading \w+: <urlopen error| {2,}\S)'
    title: NLTK could not download data, and raises an exception if it has no copy
    reference: https://www.nltk.org/data.html
    examples:
      - '[nltk_data] Error loading punkt: <urlopen error [Errno 101] Network is'
