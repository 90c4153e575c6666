version: 1
reference: https://docs.onetep.org/
rules:
  - id: onetep.launcher-search
    role: cause
    kind: environment
    survived: noise
    match: '^-> does not exist or is unreadable$'
    title: ONETEP's launcher did not find a program where it looked
    advice: It tries several places. If none has it, give the executable's path with -e.
    examples:
      - '          -> does not exist or is unreadable'
