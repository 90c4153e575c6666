version: 1
reference: https://www.latex-project.org/help/documentation/
rules:
  - id: tex.error
    role: cause
    kind: application
    survived: warning
    match: '^! (?:Missing \S+ inserted|Undefined control sequence|I can''t (?:write on|find) file|Emergency stop|(?:LaTeX|Package \S+) Error: |File ended while scanning|TeX capacity exceeded|Extra alignment tab|Misplaced )'
    title: TeX could not typeset the document
    advice: >-
      The line that begins with "l." below it shows the place in the source.
    examples:
      - '! Undefined control sequence.'
