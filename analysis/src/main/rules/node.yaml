version: 1
reference: https://nodejs.org/api/errors.html
rules:
  - id: node.uncaught
    role: consequence
    kind: application
    specificity: low
    after: node.thrown
    match: '^Node\.js v\d+\.\d+\.\d+$'
    title: Node stopped on an uncaught exception
    advice: >-
      Read the error and its stack above this line.
    examples:
      - "    at node:internal/main/run_main_module:28:49\nNode.js v20.11.1"

  - id: node.thrown
    role: note
    match: '^at .*(?:\(node:|node:internal/)|^(?:throw |errno: -\d|code: \S+,?$)|triggerUncaughtException'
    title: Node prints an error with its stack
    examples:
      - "    at node:internal/main/run_main_module:28:49"

  - id: node.memory
    role: cause
    kind: host-memory
    match: 'JavaScript heap out of memory|Fatal (?:process|JavaScript) (?:OOM|out of memory)'
    title: Node ran out of memory
    advice: >-
      Ask for more memory, and raise --max-old-space-size.
    examples:
      - "FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory"
