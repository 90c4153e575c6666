version: 1
reference: https://github.com/google-deepmind/alphafold
rules:
  - id: alphafold.search-failed
    role: cause
    kind: application
    match: '(?P<tool>HHblits|HHSearch|Jackhmmer|hmmsearch|Kalign) failed'
    specificity: low
    title: The alignment tool {tool} failed
    advice: Its own output follows. If that ends with no error, it was most likely killed for its memory.
    examples:
      - 'RuntimeError: HHblits failed'

  - id: alphafold.relaxation
    role: cause
    kind: numerical
    match: 'Minimization failed after \d+ attempts'
    title: The structure could not be relaxed
    advice: The unrelaxed model is still usable. The attempts above say why they failed.
    examples:
      - 'ValueError: Minimization failed after 100 attempts.'

  - id: alphafold.query-skipped
    role: cause
    kind: gpu-memory
    match: 'Could not predict .*\. Not Enough GPU memory\?'
    survived: warning
    specificity: low
    reference: https://github.com/sokrypton/ColabFold
    title: ColabFold skipped a query
    advice: It exits with 0 all the same. Use a larger GPU, unless the rest of the line names another error.
    examples:
      - 'Could not predict q7. Not Enough GPU memory? INTERNAL: cublas error'
