# Lmod and Environment Modules. A failed load does not stop a script, which may then run other software.
version: 1
reference: https://github.com/TACC/Lmod
rules:
  - id: modules.unknown
    role: cause
    kind: environment
    survived: warning
    bearing: start
    lines: 8
    match: 'The following module\(s\) are unknown|These module\(s\) (?:or extension\(s\) )?exist but|Unable to locate a modulefile for'
    title: A module could not be found or loaded
    advice: Check the name with module spider or module avail on a compute node, and load its compiler or MPI first.
    examples:
      - 'Lmod has detected the following error:  The following module(s) are unknown: "fftw/3.3.8"'
      - 'ModuleCmd_Load.c(213):ERROR:105: Unable to locate a modulefile for ''fftw/3.3.8'''

  - id: modules.conflict
    role: warning
    kind: environment
    explains: [environment]
    match: 'cannot be loaded due to (?:a conflict|missing prereq)|Module ''\S+'' (?:conflicts with the currently loaded|depends on one of the) module|ERROR: (?:Conflicting \S+ is loaded|Requirement \S+ is not loaded|Load of requirement \S+ failed)'
    title: A module was not loaded because of a conflict or a missing requirement
    advice: >-
      The job went on with other software than it asked for. Begin the script with module purge, and compare module list
      with a good run. If you have that run's output, --baseline shows whether this one is slower and what changed.
    reference: https://modules.readthedocs.io/
    examples:
      - 'WARNING: gcc/12.2 cannot be loaded due to a conflict.'
      - 'openmpi/4.1(7):ERROR:150: Module ''openmpi/4.1'' conflicts with the currently loaded module(s) ''mpich/4.0'''

  - id: modules.lmod-error
    role: cause
    kind: environment
    survived: warning
    bearing: setup
    match: 'Lmod has detected the following error'
    unless: 'The following module\(s\) are unknown|These module\(s\) (?:or extension\(s\) )?exist but'
    title: Lmod refused a module command
    advice: Nothing on that command's line was loaded. Begin the script with module purge and load exact versions.
    examples:
      - 'Lmod has detected the following error: Cannot load module "mpich/4.0" because these module(s) are loaded:'

  - id: modules.broken-file
    role: cause
    kind: environment
    survived: warning
    bearing: setup
    match: '\bModule ERROR: |ERROR:102: Tcl command execution failed|Magic cookie ''#%Module'' missing'
    unless: 'execution failed: (?:conflict|prereq) '
    title: A module file failed
    advice: Report the file named in the message to its owner, and try another version.
    reference: https://modules.readthedocs.io/
    examples:
      - 'Module ERROR: invalid command name "depends-on"'

  - id: modules.no-command
    role: cause
    kind: environment
    survived: noise
    match: '\bmodule: (?:[Cc]ommand )?not found'
    title: The module command is not defined
    advice: >-
      The job kept the software of the shell that submitted it. Begin the script with #!/bin/bash -l, or source the
      module system's init file.
    examples:
      - '/var/spool/slurmd/job88213/slurm_script: line 9: module: command not found'

  - id: modules.inactive
    role: warning
    kind: environment
    bearing: failure
    match: 'The following modules were not loaded: '
    title: Some modules of a collection were not loaded
    advice: Check that the job does not need them, and save the collection again.
    examples:
      - 'Lmod Warning: The following modules were not loaded: fftw'

  - id: modules.swapped
    role: noise
    match: 'Module is Sticky, requires --force|^The system default contains no modules|The following have been reloaded with a version change|Due to MODULEPATH changes, the following have been reloaded|Lmod is automatically replacing|The following modules were not unloaded|The following sticky modules could not be reloaded|^No GPU on this node, CUDA module not loaded|cannot be unloaded because it was not loaded|Unload of (?:super-)?sticky module skipped|^Inactive Modules:|The following dependent module\(s\) are not currently loaded|Access will be denied to this module starting|Unloading of \S+ module was not able to restore|Unloading the cpe module is insufficient to restore|^Running "module (?:reset|purge)"\. Resetting modules|^No modules loaded$|^No Modulefiles Currently Loaded'
    title: The module system swapped or kept modules
    examples:
      - 'No modules loaded'
      - 'Lmod is automatically replacing "intel/2023" with "gcc/12.2".'

  - id: modules.refused
    role: cause
    kind: environment
    specificity: low
    survived: warning
    bearing: setup
    match: '(?:ModuleCmd_\w+\.c|\S+)\(\d+\):(?:ERROR|WARN):1[05]\d: |ERROR: Module evaluation aborted'
    unless: 'conflicts with|depends on one of'
    title: A module command failed
    advice: >-
      The job went on with the modules that it had. Compare module list with a good run.
    reference: https://modules.readthedocs.io/
    examples:
      - "ModuleCmd_Switch.c(172):ERROR:152: Module 'gcc' is currently not loaded"
