version: 1
reference: https://docs.ruby-lang.org/en/master/Exception.html
rules:
  - id: ruby.uncaught
    role: cause
    kind: application
    specificity: low
    match: '^\S+\.rb:\d+:in [`''].*\([A-Z][\w:]+\)$'
    title: Ruby stopped on an uncaught exception
    advice: >-
      Read the message, and that line of the script.
    examples:
      - "fit.rb:3:in `/': divided by 0 (ZeroDivisionError)"
