version: 1
reference: https://www.stata.com/manuals/perror.pdf
rules:
  - id: stata.return-code
    role: cause
    kind: application
    specificity: low
    match: '^r\((?P<code>\d+)\);$'
    title: 'Stata stopped with return code {code}'
    advice: >-
      The line above has the message, and "search rc {code}" in Stata explains it. Stata itself exits with 0.
    examples:
      - "r(601);"

  - id: stata.finished
    role: finish
    match: '^end of do-file$'
    title: Stata got to the end of its do-file
    examples:
      - "end of do-file"
