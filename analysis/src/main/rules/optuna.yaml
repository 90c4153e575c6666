version: 1
reference: https://optuna.readthedocs.io/en/stable/faq.html
rules:
  - id: optuna.trial-failed
    role: warning
    kind: application
    match: 'Trial \d+ failed (?:with parameters|because of the following error|with value)'
    specificity: low
    title: A trial failed
    advice: The search says nothing of those settings. Check that they are not the ones of interest.
    examples:
      - '[W 2026-03-10 09:12:44,120] Trial 4 failed with parameters: {''lr'': 0.5} because of the following error: ValueError().'
