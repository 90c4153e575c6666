version: 1
reference: https://github.com/google/googletest
rules:
  - id: googletest.started
    role: note
    until: [googletest.finished]
    match: '^\[=+\] Running \d+ tests? from \d+ test '
    title: A GoogleTest program began
    examples:
      - '[==========] Running 12 tests from 3 test suites.'

  - id: googletest.finished
    role: finish
    match: '^\[  PASSED  \] \d+ tests?\.$'
    title: A GoogleTest program ran all its tests
    examples:
      - '[  PASSED  ] 12 tests.'
