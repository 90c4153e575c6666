# Builds and installations inside a job: compilers, make, pip, Spack and EasyBuild.
version: 1
reference: https://www.gnu.org/software/make/manual/
rules:
  - id: build.compiler-killed
    role: cause
    kind: host-memory
    match: 'fatal error: Killed signal terminated program|internal compiler error: Killed \(program|virtual memory exhausted: '
    title: The compiler ran out of memory
    advice: Build with fewer parallel jobs, or ask for more memory.
    examples:
      - 'gfortran: fatal error: Killed signal terminated program f951'

  - id: build.compile-error
    role: cause
    kind: application
    match: '\.(?:c|cc|cpp|cxx|cu|h|hpp):\d+:\d+: (?:fatal )?error: |collect2: error: ld returned|^CMake Error at |^configure: error: '
    specificity: low
    survived: warning
    title: The code did not compile
    advice: If the script went on, it ran an older binary or none. Fix the first error and build again.
    examples:
      - 'grid.cpp:12:5: error: expected '';'' before ''return'''

  - id: build.make-failed
    role: consequence
    kind: application
    match: '^g?make(?:\[\d+\])?: \*\*\* .*(?:Error \d+|No rule to make target|No targets specified)|ninja: build stopped: subcommand failed'
    unless: '\(ignored\)|[ \[]clean\b|`clean''|''clean'''
    specificity: low
    survived: warning
    title: The build failed
    advice: If the script went on, it ran an older binary or none. The first error above says why.
    examples:
      - 'make[1]: *** [Makefile:30: grid.o] Error 1'

  - id: build.make-stopped
    role: consequence
    kind: cancelled
    match: '^g?make(?:\[\d+\])?: \*\*\* \[.*\] (?P<signal>Terminated|Interrupt|Hangup|Killed)$'
    title: A signal stopped the build
    advice: If the script went on, it ran an older binary or none. The scheduler's accounting shows a time limit.
    examples:
      - 'make[2]: *** [Makefile:30: grid.o] Terminated'

  - id: build.package-missing
    role: cause
    kind: environment
    match: 'ERROR: (?:Could not find a version that satisfies the requirement|No matching distribution found for)'
    survived: warning
    title: pip could not find a package
    advice: Compute nodes often have no route to the internet. Install it before submitting the job.
    reference: https://pip.pypa.io/
    examples:
      - 'ERROR: No matching distribution found for mpi4py==9'

  - id: build.installer-failed
    role: cause
    kind: environment
    match: '==> Error: |== FAILED: Installation ended unsuccessfully'
    specificity: low
    survived: warning
    title: Spack or EasyBuild gave up
    advice: The rest of the line, or the build log that it names, gives the reason.
    reference: https://spack.readthedocs.io/
    examples:
      - '==> Error: Spec ''fftw@9'' matches no installed packages.'

  - id: build.probes
    role: noise
    match: '^-- (?:Performing Test \S+ - Failed|Could NOT find |Looking for .* - not found)|Clock skew detected|make\S*: \[.*\] Error \d+ \(ignored\)|make\S*: \*\*\* \[(?:\S+ )?(?:dist)?clean\] Error \d|^\S*[Mm]akefile\S*:\d+: \S+\.d: No such file or directory|configure: line \d+: /usr/bin/file: No such file|^-- +No package ''\S+'' found|: installing ''\./missing'''
    title: A build tested for something optional, or had nothing to clean
    examples:
      - 'Makefile:12: grid.d: No such file or directory'
      - '-- Performing Test HAS_AVX512 - Failed'

  - id: build.package-chatter
    role: noise
    match: '^Requirement already satisfied: |^Attempting uninstall: |^Not uninstalling \S+ at \S+, outside environment|^Defaulting to user installation because|^debconf: |^dpkg-preconfigure: unable to|WARNING: Running pip as|^ERROR: pip.s dependency resolver does not currently|^\S+ \S+ requires \S+.*, (?:but you have .* which is incompatible|which is not installed)\.$|^E: Can not write log \(Is /dev/pts mounted|^invoke-rc\.d: could not determine current runlevel|^Can''t uninstall ''\S+''\. No files were found'
    title: An installer remarked on its surroundings
    reference: https://manpages.debian.org/debconf
    examples:
      - 'Requirement already satisfied: six>=1.5 in /opt/py/site-packages (from grids) (1.16.0)'
      - 'invoke-rc.d: could not determine current runlevel'
      - "debconf: unable to initialize frontend: Dialog"

  - id: build.git-failed
    role: cause
    kind: environment
    survived: warning
    bearing: setup
    match: '^fatal: (?:could not read Username|destination path|detected dubious ownership|Could not read from remote|couldn.t find remote ref)'
    title: A git command of the script failed
    advice: >-
      The job went on with the code that was already there. Check that it is the version you meant.
    reference: https://git-scm.com/docs
    examples:
      - "fatal: could not read Username for 'https://example.org': No such device or address"

  - id: build.no-version
    role: noise
    match: '^fatal: (?:No names found, cannot describe anything|No tags can describe|No annotated tags can describe|no tag exactly matches)|^Stopping at filesystem boundary \(GIT_DISCOVERY|^fatal: ambiguous argument ''HEAD'': unknown revision'
    title: The program asked git for its version, and there is none
    reference: https://git-scm.com/docs/git-describe
    examples:
      - 'Stopping at filesystem boundary (GIT_DISCOVERY_ACROSS_FILESYSTEM not set).'
      - 'fatal: No names found, cannot describe anything.'

  - id: build.debug-info
    role: noise
    match: '^(?:BFD|\S*(?:addr2line|gprof|objdump|nm|ld)): (?:Dwarf Error|DWARF error): |^addr2line: ''\S+'': No such file$'
    title: A profiler or a linker could not read some debug information
    reference: https://sourceware.org/binutils/docs/bfd/
    examples:
      - 'BFD: Dwarf Error: found dwarf version ''9'', this reader only handles version 2, 3 and 4 information.'
