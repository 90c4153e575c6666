version: 1
reference: https://www.gnu.org/software/bash/manual/bash.html
rules:
  - id: shell.helper-stopped
    role: noise
    match: '(?:\d+ |^(?:\[\d+\])?[-+]? *)(?:Killed|Terminated|Hangup|Exit \d+) +(?:nohup )?(?:nvidia-smi|rocm-smi|dcgmi|sleep|tail|watch|vmstat|iostat|dstat|sar|top|tensorboard|Xvfb|while|ssh|jupyter|redis-server|mongod|postgres|(?:vllm|ollama) serve|ray start|dask[- ](?:scheduler|worker))\b'
    title: The script stopped a background monitor or server
    examples:
      - '[1]  + Terminated                    tail -f run.log'
      - 'job.sh: line 31:  8112 Terminated              nvidia-smi dmon -s u > gpu.log'

  - id: shell.process-died
    role: consequence
    kind: crash
    match: '(?:: line \d+: +|^)(?P<pid>\d+) (?P<signal>Segmentation fault|Bus error|Illegal instruction|Floating point exception|Aborted|Killed|Trace/breakpoint trap|Bad system call|CPU time limit exceeded)(?:\s|\(|: \d|$)|: line \d+: +\d+ (?P<signal5>Floating point exception)|^(?P<signal2>Segmentation fault|Bus error|Illegal instruction|Floating point exception|Aborted|Killed|Trace/breakpoint trap|Bad system call|CPU time limit exceeded)(?:: \d\d?)?(?: +\(core dumped\).*)?\s*$|^(?:\[\d+\])?[-+]? *(?P<signal3>Segmentation fault|Bus error|Illegal instruction|Floating (?:point )?exception|Abort(?:ed)?|Killed)(?: {2,}\S|\(core dumped\) )|: line \d+: \d+: (?P<signal6>Killed|Bus error|Illegal instruction|Floating exception|Abort)(?:\(coredump\))?$|^zsh: (?:\d+ )?(?P<signal7>segmentation fault|bus error|illegal hardware instruction|floating point exception|abort|killed) |[^\sA-Za-z=_/''"(:,-](?P<signal4>Segmentation fault|Bus error|Illegal instruction|Floating point exception|Aborted|Killed)(?: \(core dumped\))?$'
    specificity: high
    title: The shell saw a process die of a signal
    advice: >-
      For a fault, get a backtrace from the core file; an illegal instruction means a build for a newer CPU. A bare
      Killed is most often the memory limit, so compare peak use with the request.
    examples:
      - 'Segmentation fault: 11'
      - '[1]+  Killed                  nohup python fit.py'
      - '[2]  - Floating exception            ./solve'
      - 'run.ksh: line 6: 7731: Killed'
      - 'zsh: segmentation fault (core dumped)  ./solve'
      - "Computing distances...Killed"
      - '/var/spool/slurmd/job812/slurm_script: line 14: 40211 Killed                  python fit.py'
      - 'Segmentation fault (core dumped)'
      - 'Aborted (core dumped)'
    counterexamples:
      - 'Killed 3 idle workers'

  - id: shell.csh-fault
    role: consequence
    kind: crash
    match: '^(?:Floating exception|Abort)(?: \(core dumped\))?$|^Abort trap: 6$|^Memory fault(?:\(coredump\))?$|: \d+:? (?:Memory fault|Abort\(coredump\))'
    specificity: high
    title: The shell saw a process fault or abort
    advice: Get a backtrace from the core file, or rerun a build with -g and run-time checks.
    examples:
      - 'Floating exception (core dumped)'
      - 'run.ksh: line 9: 7731: Memory fault(coredump)'

  - id: shell.terminated
    role: consequence
    kind: cancelled
    match: ': line \d+: +\d+:? (?:Terminated|Hangup)(?:\s|$)|^(?:\[\d+\])?[-+]? *(?:Terminated|Hangup) {10,}\S|^(?:Terminated|Hangup)$|^Quit \(core dumped\)$|^Alarm clock$'
    survived: warning
    title: A process was told to stop
    advice: 'Find who sent the signal: the scheduler''s accounting shows a cancellation, preemption or time limit.'
    examples:
      - '[1]  + Terminated                    ./solve'
      - 'Alarm clock'
      - 'job.sh: line 20:  5120 Terminated              ./solve in.dat'
      - 'Terminated'

  - id: shell.warning-signal
    role: consequence
    kind: cancelled
    match: ': line \d+: +\d+ User defined signal [12](?:\s|$)|^User defined signal [12]$'
    title: A process died of the signal by which schedulers warn of a limit
    advice: >-
      LSF sends SIGUSR2 at the run limit, and Grid Engine and Slurm send SIGUSR1 or SIGUSR2 where the job asks for a
      warning. Ask for more time, or catch the signal and write a checkpoint.
    examples:
      - 'User defined signal 2'
      - 'job.sh: line 20:  5120 User defined signal 1   ./solve in.dat'

  - id: shell.cpu-time-limit
    role: cause
    kind: time-limit
    match: '^(?:\[\d+\])?[-+]? *(?:Cputime limit exceeded|CPU time limit exceeded +[^ (])|: Exceeded CPU time limit'
    title: A process used up its processor time
    advice: Raise ulimit -t or the queue's limit, or restart from a checkpoint.
    examples:
      - 'Cputime limit exceeded'
      - 'run.ksh: line 26: 7731: Exceeded CPU time limit'

  - id: shell.background-failed
    role: consequence
    kind: application
    match: '^(?:\[\d+\])?[-+]? *Exit (?P<exit>[1-9]\d{0,2}) {10,}\S'
    specificity: low
    survived: warning
    title: A background command exited with status {exit}
    advice: The script's own status hides this. Read what the command printed, or the file that it wrote to.
    examples:
      - '[1]  + Exit 3                        ./solve in.dat'
      - '[2]-  Exit 1                  python fit.py'

  - id: shell.background-suspended
    role: warning
    kind: hang
    match: '^(?:\[\d+\])?[-+] +(?:Stopped|Suspended)(?: \([\w ]+\))? {2,}\S'
    title: A command was suspended, and does nothing until it is resumed
    advice: A background command is suspended when it reads from the terminal. Give it its input from a file.
    examples:
      - '[1]+  Stopped                 python fit.py'

  - id: shell.file-size-limit
    role: cause
    kind: storage
    match: 'File size limit exceeded|Filesize limit exceeded|: Exceeded file size limit'
    title: A file outgrew the size limit
    advice: Raise ulimit -f or split the output. The last file written is cut short.
    examples:
      - 'job.sh: line 8:  5120 File size limit exceeded(core dumped) ./solve'

  - id: shell.command-not-found
    role: cause
    kind: environment
    match: ': command not found|: Command not found\.|: \d+: (?:exec: )?\S+: not found$|: exec: \S+: not found|zsh:\d*:? command not found: |env: [''‘]?[\w.\\-]+[''’]?: No such file or directory'
    unless: '\b(?:orted|prted|hydra_pmi_proxy): |(?:^|: )(?:nvidia-smi|rocm-smi|git|seff|sacct|sstat|scontrol|lscpu|lspci|lsb_release|ibstat|ibv_devinfo|hostname|uptime|free|tput|clear|tree|which|mail|sendmail|ldconfig|dmidecode): (?:[Cc]ommand )?not found|(?:^|[ /])(?:activate|deactivate|conda|mamba|[Ee]xport|source|setenv|ml|SBATCH|PBS|\\r''|--?[A-Za-z][\w-]*(?:=\S*)?): '
    survived: warning
    title: A command was not found
    advice: Load the module or activate the environment inside the job script, and check PATH on the compute node.
    examples:
      - '/var/spool/slurmd/job812/slurm_script: line 9: mpirun: command not found'
      - 'run.sh: 4: python: not found'
      - '/usr/bin/env: ''python'': No such file or directory'

  - id: shell.profile-error
    role: noise
    match: '^(?:-?(?:ba|z)?sh: )?(?:/etc/profile\S*|/etc/bash\.?\w+|\S*/\.(?:bashrc|bash_profile|profile|zshrc)|/usr/libexec/grepconf\.sh|\S*/(?:lmod|[Mm]odules)/init/\w+): line \d+: (?:.*(?:command not found|No such file or directory|Permission denied)|syntax error|`)|^(?:-?(?:ba|z)?sh: )?\S*/(?:de)?activate\.d/\S+: line \d+: .*(?:command not found|No such file or directory)'
    title: A login script has a mistake, or names something that this node lacks
    examples:
      - '/home/ana/.bashrc: line 41: fortune: command not found'
      - '/etc/profile.d/site.sh: line 7: syntax error near unexpected token `fi'''

  - id: shell.cannot-execute
    role: cause
    kind: environment
    match: ': bad interpreter|: cannot execute(?: binary file|: required file not found)|: Exec format error|: line \d+: \S+: (?:Permission denied|Is a directory|Text file busy|Argument list too long)'
    survived: warning
    title: The shell could not run or open a file
    advice: 'Check its permissions, its #! line and line endings, and that it was built for this node''s architecture.'
    examples:
      - 'job.sh: line 6: ./solve: cannot execute binary file: Exec format error'
      - 'job.sh: line 6: ./solve: Permission denied'

  - id: shell.missing-file
    role: cause
    kind: environment
    match: ': line \d+: (?:cd: |source: |\.: )?\S+: No such file or directory|: \d+: cd: can''t cd to|:(?:cd:|source:|\.:)?\d+: no such file or directory: '
    survived: warning
    unless: '[ /](?:activate|deactivate|conda|mamba|conda\.sh|profile\.d/\S+|\.bashrc|\.bash_profile): No such'
    title: The script names a path that does not exist
    advice: Check the path from the job's working directory, and that its file system is mounted on the compute nodes.
    examples:
      - 'job.sh: line 5: cd: /scratch/ana/run7: No such file or directory'
      - 'job.zsh:cd:5: no such file or directory: run7'

  - id: shell.syntax
    role: cause
    kind: application
    match: ': syntax error near unexpected token|: syntax error: unexpected end of file|: unexpected EOF while looking for matching|: \d+: Syntax error: '
    title: The job script has a syntax error
    advice: Check it with bash -n. DOS line endings, or bash syntax under /bin/sh, are the usual reasons.
    examples:
      - 'job.sh: line 18: syntax error near unexpected token `fi'''

  - id: shell.unset-variable
    role: cause
    kind: environment
    match: ': \S+: unbound variable|^\w+: Undefined variable\.|: \w+: parameter (?:null or )?not set|: [Bb]ad substitution'
    survived: warning
    title: The script used a variable that is not set
    advice: Export it or give it a default. Turn set -u off around conda and module set-up scripts.
    examples:
      - 'job.sh: line 7: SLURM_ARRAY_TASK_ID: unbound variable'

  - id: shell.fork-failed
    role: cause
    kind: environment
    match: 'fork: (?:retry: )?(?:Resource temporarily unavailable|No child processes)'
    survived: warning
    title: The process limit was reached
    advice: Start fewer processes and threads at once, or have ulimit -u raised.
    examples:
      - 'job.sh: fork: retry: Resource temporarily unavailable'

  - id: shell.ulimit-refused
    role: noise
    match: 'ulimit: [\w -]+: cannot modify limit'
    title: The shell was not allowed to raise a limit
    examples:
      - 'job.sh: line 3: ulimit: stack size: cannot modify limit: Operation not permitted'

  - id: shell.no-terminal
    role: noise
    match: 'no job control in this shell|: unalias: \S+: not found$|: [fb]g: no job control$|cannot set terminal process group|stty: .*Inappropriate ioctl|tput: No value for \$TERM|TERM environment variable not set|Warning: no access to tty|mesg: ttyname failed|stdin: is not a tty|kill: \(\d+\) - No such process|/dev/tty: No such device or address'
    title: The shell remarks on running in a batch job
    examples:
      - 'tee: /dev/tty: No such device or address'
      - 'bash: cannot set terminal process group (-1): Inappropriate ioctl for device'

  - id: shell.core-under-timeout
    role: consequence
    kind: crash
    match: 'timeout: the monitored command dumped core'
    specificity: high
    title: A command under timeout crashed
    advice: Get a backtrace from the core file.
    examples:
      - 'timeout: the monitored command dumped core'

  - id: shell.timeout-fired
    role: cause
    kind: time-limit
    match: 'timeout: sending signal \w+ to command'
    survived: warning
    title: The script's own time limit ran out
    advice: Raise the limit given to timeout, or find why the command took longer than usual.
    examples:
      - 'timeout: sending signal TERM to command ''./solve'''

  - id: shell.bad-test
    role: warning
    kind: application
    match: ': line \d+: (?:\[|test): .*(?:(?:unary|binary) operator expected|integer expression expected|too many arguments)|: line \d+: .*(?:syntax error: operand expected|division by 0 \(error token|ambiguous redirect)|^\(standard_in\) \d+: (?:syntax|parse) error'
    title: The script could not work out a test, a sum or a file name
    advice: A variable is probably empty. The script went on and may have taken the wrong branch.
    examples:
      - 'job.sh: line 9: [: =: unary operator expected'

  - id: shell.function-import
    role: noise
    match: 'error importing function definition for|sh: (?:BASH_FUNC_\S+|module|ml|_module_raw|switchml|scl|which): line \d+: (?:syntax error|`)'
    title: A shell could not import a function from the environment
    examples:
      - 'sh: which: line 1: syntax error: unexpected end of file'

  - id: shell.reporter-missing
    role: cause
    bearing: setup
    match: '(?:^|: )(?:nvidia-smi|rocm-smi|git|seff|sacct|sstat|scontrol|lscpu|lspci|lsb_release|ibstat|ibv_devinfo|hostname|uptime|free|tput|clear|tree|which|mail|sendmail|ldconfig|dmidecode): (?:[Cc]ommand )?not found'
    kind: environment
    survived: noise
    specificity: low
    advice: Its output is missing from the log. Under set -e it also ends the script, so guard it or load its module.
    title: A command that only reports on the system is missing
    examples:
      - 'job.sh: line 4: lscpu: command not found'
    counterexamples:
      - 'job.sh: line 4: my-git: command not found'

  - id: shell.option-as-command
    role: cause
    kind: environment
    survived: warning
    bearing: setup
    match: '(?:^| )(?P<option>--?[A-Za-z][\w-]*)(?:=\S*)?: (?:[Cc]ommand )?not found'
    title: The option {option} was run as a command
    advice: >-
      The line before it lacks its closing backslash, or this one lacks its #SBATCH. The program ran without
      {option} and the options after it.
    examples:
      - '/var/spool/slurmd/job812/slurm_script: line 9: --batch-size: command not found'

  - id: shell.setup-failed
    role: cause
    kind: environment
    survived: warning
    bearing: setup
    specificity: normal
    match: '(?:^|[ /])(?:activate|conda|mamba|conda\.sh|profile\.d/\S+|[Ee]xport|source|setenv|ml|SBATCH|PBS|\\r''): (?:[Cc]ommand not found|not found|No such file or directory)'
    title: A line of the script's preparations failed
    advice: >-
      The job went on with the environment that it inherited. Mend that line, and check which interpreter and
      libraries the program used.
    examples:
      - "job.sh: line 9: activate: No such file or directory"
      - "job.sh: line 3: conda: command not found"
      - "job.sh: line 2: /etc/profile.d/modules.sh: No such file or directory"

  - id: shell.no-start-up-file
    role: cause
    kind: environment
    survived: noise
    bearing: setup
    specificity: normal
    match: '(?:^|[ /])\.(?:bashrc|bash_profile|profile): (?:[Cc]ommand not found|not found|No such file or directory|[Ii]s a directory)'
    title: The script read a start-up file that is not there
    advice: If the file should load modules or set paths, put those lines into the script.
    examples:
      - "job.sh: line 2: /home/ana/.bashrc: No such file or directory"
      - "job.sh: line 2: source: /home/ana/.bashrc: is a directory"

  - id: shell.bad-export
    role: cause
    kind: environment
    survived: noise
    bearing: setup
    match: ': (?:export|unset|declare): .*not a valid identifier'
    title: The script tried to set a variable with a name that is not allowed
    advice: >-
      Quote the value, and leave no blank around the equals sign.
    examples:
      - "job.sh: line 3: export: `tcp,': not a valid identifier"

  - id: shell.no-desktop
    role: noise
    unless: 'cannot open display'
    match: '^Unable to init server: Could not connect|\b(?:Gdk|Gtk|GLib(?:-G\w+)?|dconf)-(?:CRITICAL|WARNING) \*\*|^libGL error: |^Failed to query server: (?:Connection timed out|Operation not permitted)|^System has not been booted with systemd|^Failed to (?:connect to bus|create bus connection): |^Failed to connect to Mir: '
    title: A library looked for a desktop or for systemd, which a compute node lacks
    reference: https://docs.gtk.org/glib/logging.html
    examples:
      - 'Unable to init server: Could not connect: Connection refused'
      - 'Failed to create bus connection: Host is down'

  - id: shell.no-console
    role: noise
    match: '^Couldn''t get a file descriptor referring to the console|^Couldn''t record kernel reference relocation symbol'
    title: A logout script or perf lacked a privilege that it can do without
    reference: https://man7.org/linux/man-pages/man1/perf-record.1.html
    examples:
      - 'Couldn''t get a file descriptor referring to the console'

  - id: shell.no-display
    role: cause
    kind: environment
    survived: warning
    match: '(?:^|\*\*: (?:[\d:.]+: )?)[Cc]annot open display:|: cannot connect to X server|^(?:qt\.qpa\.\w+: )?(?:QXcbConnection: )?[Cc]ould not connect to display|^This application failed to start because (?:no|it could not find or load the) Qt platform plugin'
    title: The program needs a display, and a compute node has none
    advice: Use its batch or headless mode, or run it under xvfb-run.
    reference: https://manpages.debian.org/xvfb-run
    examples:
      - 'plot.py: cannot connect to X server localhost:11.0'
      - '(plot:212): Gtk-WARNING **: 10:00:01.120: cannot open display: '
      - 'qt.qpa.xcb: could not connect to display :0'
      - 'This application failed to start because no Qt platform plugin could be initialized.'

  - id: shell.priority-refused
    role: noise
    match: '^(?:nice: cannot set niceness|renice: failed to set priority|ionice: ioprio_set failed)'
    title: The job runs at its usual priority
    examples:
      - 'nice: cannot set niceness: Permission denied'

  - id: shell.stray-ruler
    role: noise
    match: ': line \d+: [-=*_]{4,}: command not found'
    title: A ruler in the script lacks its comment sign
    examples:
      - 'job.sh: line 7: ==========: command not found'
