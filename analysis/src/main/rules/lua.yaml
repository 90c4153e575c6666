version: 1
reference: https://www.lua.org/manual/5.4/manual.html#2.3
rules:
  - id: lua.uncaught
    role: consequence
    kind: application
    specificity: low
    survived: warning
    match: '^stack traceback:$'
    title: Lua stopped on an error
    advice: >-
      Read the message above the traceback.
    examples:
      - "stack traceback:"
