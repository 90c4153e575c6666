version: 1
reference: https://gcc.gnu.org/onlinedocs/libstdc++/manual/termination.html
rules:
  - id: cxx.terminate
    role: cause
    kind: application
    match: 'terminate called after throwing an instance of|terminating (?:with|due to) uncaught exception'
    unless: 'bad_alloc|c10::DistBackendError|gloo::IoException|c10::DistNetworkError'
    specificity: low
    title: A C++ exception was not caught
    advice: The what() line after this one gives the reason. Without one, catch throw in gdb shows where it came from.
    examples:
      - 'terminate called after throwing an instance of ''std::runtime_error'''
      - 'libc++abi: terminating due to uncaught exception of type std::logic_error: no mesh'

  - id: cxx.what
    role: cause
    kind: application
    match: '^what\(\): +\S'
    unless: '(?i)watchdog|NCCL|gloo|bad_alloc'
    specificity: low
    title: An uncaught C++ exception gave its reason
    advice: Act on the text after what(). If it is not enough, catch throw in gdb shows where it came from.
    examples:
      - '  what():  mesh has no boundary named inlet'

  - id: cxx.terminate-bare
    role: cause
    kind: application
    match: 'terminate called without an active exception|terminate called recursively'
    specificity: low
    title: The C++ runtime ended the process
    advice: >-
      A running std::thread was destroyed, or several threads threw at once. Look for an error just before this line.
    examples:
      - 'terminate called without an active exception'

  - id: cxx.bad-alloc
    role: cause
    kind: host-memory
    match: 'std::bad_alloc|St9bad_alloc'
    unless: '(?i)cuda|hipError|rmm|__throw_bad_alloc|bad_alloc::'
    title: A C++ allocation failed
    advice: >-
      Ask for more memory per rank or spread the job over more nodes. If use was low, look for a negative or
      overflowed size.
    examples:
      - 'terminate called after throwing an instance of ''std::bad_alloc'''
      - 'MemoryError: std::bad_alloc'

  - id: cxx.bad-size
    role: cause
    kind: application
    match: 'what\(\): +(?:std::bad_array_new_length|vector::_M_\w+|vector::reserve|basic_string::\w+|cannot create std::vector larger|(?:unordered_|_Map_base|)(?:map)?::at|sto[idfl]+\b)'
    title: The C++ library was given a bad index, size or string
    advice: Check the input for missing or malformed values and the sizes for integer overflow.
    examples:
      - '  what():  vector::_M_range_check: __n (which is 8) >= this->size() (which is 8)'

  - id: cxx.pure-virtual
    role: cause
    kind: crash
    match: 'pure virtual method called'
    title: A destroyed object was used
    advice: Look for a thread that outlives its object, often during shutdown.
    examples:
      - 'pure virtual method called'
