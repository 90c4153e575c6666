# How the run-time systems of languages with no pack of their own end a program.
version: 1
rules:
  - id: runtimes.ada-exception
    role: cause
    kind: application
    match: '^raised (?P<name>[A-Z][A-Z0-9_.]+)(?: : |$)'
    unless: '^raised STORAGE_ERROR'
    title: Nothing handled the Ada exception {name}
    advice: The rest of the line gives the place. Bind with -E to get a traceback.
    reference: https://gcc.gnu.org/onlinedocs/gnat_ugn/
    examples:
      - 'raised CONSTRAINT_ERROR : grid.adb:12 index check failed'

  - id: runtimes.ada-storage
    role: cause
    kind: host-memory
    match: '^raised STORAGE_ERROR(?: : |$)'
    title: An Ada program ran out of heap or stack, or used a bad address
    advice: Ask for more memory or raise ulimit -s. If neither helps, look for a bad pointer.
    reference: https://gcc.gnu.org/onlinedocs/gnat_ugn/
    examples:
      - 'raised STORAGE_ERROR : System.Memory.Alloc: heap exhausted'

  - id: runtimes.haskell-exception
    role: cause
    kind: application
    match: '^[\w.-]+: (?:Prelude\.\S+: |<<loop>>$|\S+\.l?hs:\S+ Non-exhaustive |\S+: hGet\w+: end of file$|Maybe\.fromJust: |Map\.!: )'
    title: Nothing caught a Haskell exception
    advice: The message names the function that failed. Check the input that it was given.
    reference: https://hackage.haskell.org/package/base
    examples:
      - 'solve: Prelude.read: no parse'

  - id: runtimes.haskell-call-stack
    role: consequence
    kind: application
    match: '^CallStack \(from HasCallStack\):$'
    title: Nothing caught a Haskell exception
    advice: The message is in the lines above, and the place in those below.
    reference: https://hackage.haskell.org/package/base
    examples:
      - 'CallStack (from HasCallStack):'

  - id: runtimes.d-exception
    role: cause
    kind: application
    match: '^[a-z][\w.]*\.\w*(?:Error|Exception)@\S+\.d\(\d+\)'
    survived: warning
    title: A D program threw an exception
    advice: The line gives the place and the reason.
    reference: https://dlang.org/phobos/object.html
    examples:
      - 'object.Exception@grid.d(4): the grid is folded'

  - id: runtimes.erlang-exit
    role: cause
    kind: application
    match: '^\*\* \((?:exit|throw|[A-Z][\w.]*Error)\) |^\{?"?init terminating in do_boot'
    survived: warning
    title: An Erlang or Elixir process ended with an error
    advice: The stack below, or erl_crash.dump, shows where.
    reference: https://www.erlang.org/doc/system/errors.html
    examples:
      - '** (MatchError) no match of right hand side value: 1'

  - id: runtimes.erlang-dump
    role: consequence
    kind: application
    match: '^Crash dump is being written to: '
    title: The Erlang system stopped
    advice: The line above says why, and so does the head of erl_crash.dump.
    reference: https://www.erlang.org/doc/apps/erts/crash_dump.html
    examples:
      - 'Crash dump is being written to: erl_crash.dump...done'

  - id: runtimes.lisp-condition
    role: cause
    kind: application
    match: '^debugger invoked on a [A-Z]|^Condition of type: [A-Z-]*ERROR|^\S+: contract violation$|^\*\*\* - \S'
    survived: warning
    title: Nothing handled a Lisp program's error
    advice: The next lines give the reason. Start Lisp with its debugger off, so that the exit status shows the failure.
    reference: https://www.sbcl.org/manual/#Debugger
    examples:
      - '*** - EVAL: variable GRID has no value'
      - 'debugger invoked on a TYPE-ERROR in thread'
      - 'car: contract violation'

  - id: runtimes.fortran-error
    role: cause
    kind: application
    match: '^jwe\d{4}i-[su] |^1525-\d{3} .*The program will stop'
    title: The Fortran run-time library of Fujitsu or IBM stopped the program
    advice: The line names the statement that failed. The compiler's manual explains the message's number.
    reference: https://www.ibm.com/docs/en/xl-fortran-linux
    examples:
      - 'jwe0021i-s line 4  An endfile record was detected in a READ statement (unit= 5).'
