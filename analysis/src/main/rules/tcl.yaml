version: 1
reference: https://www.tcl-lang.org/man/tcl8.6/TclCmd/tclvars.htm
rules:
  - id: tcl.uncaught
    role: consequence
    kind: application
    specificity: low
    survived: warning
    match: '^(?:while executing|invoked from within)$'
    title: Tcl stopped on an error
    advice: >-
      Read the message above this line.
    examples:
      - "    while executing"
