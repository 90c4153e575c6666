# Genome assemblers and annotators. They report the end of each stage in the words of a whole job.
version: 1
rules:
  - id: assemblers.canu-started
    role: note
    until: [assemblers.canu-finished, assemblers.canu-handed-on]
    match: '^-- Starting ''\w+'' concurrent execution on '
    title: Canu began a stage on this machine
    reference: https://github.com/marbl/canu
    examples:
      - "-- Starting 'meryl' concurrent execution on Mon Jan  5 10:00:00 2026 with 812.5 GB free disk space"

  - id: assemblers.canu-finished
    role: finish
    match: '^-- Bye\.$|^Stop requested after ''\S+''\.$'
    title: Canu finished
    reference: https://github.com/marbl/canu
    examples:
      - '-- Bye.'
      - "Stop requested after 'meryl'."

  - id: assemblers.canu-handed-on
    role: note
    match: '^-- ''\S+\.sh'' -> job \S+ tasks? |^When all tasks are finished, restart canu as before'
    title: Canu left its next stage to other jobs
    reference: https://github.com/marbl/canu
    examples:
      - "-- 'mhap.jobSubmit-01.sh' -> job 4711 tasks 1-8."

  - id: assemblers.flye-started
    role: note
    until: [assemblers.flye-finished]
    match: 'INFO: Starting Flye \d'
    title: Flye began
    reference: https://github.com/mikolmogorov/Flye
    examples:
      - '[2026-01-05 10:00:00] INFO: Starting Flye 2.9.1-b1780'

  - id: assemblers.flye-finished
    role: finish
    match: 'INFO: (?:Final assembly: \S|Pipeline stopped as requested by --stop-after)'
    title: Flye finished
    reference: https://github.com/mikolmogorov/Flye
    examples:
      - '[2026-01-05 11:00:00] INFO: Final assembly: /work/out/assembly.fasta'

  - id: assemblers.megahit-started
    role: note
    until: [assemblers.megahit-finished]
    match: 'Start assembly\. Number of CPU threads \d'
    title: MEGAHIT began
    reference: https://github.com/voutcn/megahit
    examples:
      - '2026-01-05 10:00:00 - Start assembly. Number of CPU threads 8'

  - id: assemblers.megahit-finished
    role: finish
    match: 'ALL DONE\. Time elapsed: [\d.]+ seconds'
    title: MEGAHIT finished
    reference: https://github.com/voutcn/megahit
    examples:
      - '2026-01-05 11:00:00 - ALL DONE. Time elapsed: 3600.250000 seconds'

  - id: assemblers.unicycler-started
    role: note
    until: [assemblers.unicycler-finished]
    match: '^Starting Unicycler \('
    title: Unicycler began
    reference: https://github.com/rrwick/Unicycler
    examples:
      - 'Starting Unicycler (2026-01-05 10:00:00)'

  - id: assemblers.unicycler-finished
    role: finish
    match: '^Assembly complete \(\d{4}-'
    title: Unicycler finished
    reference: https://github.com/rrwick/Unicycler
    examples:
      - 'Assembly complete (2026-01-05 11:00:00)'

  - id: assemblers.prokka-started
    role: note
    until: [assemblers.prokka-finished]
    match: '^Annotating as >>> \w+ <<<'
    title: Prokka began
    reference: https://github.com/tseemann/prokka
    examples:
      - '[10:00:00] Annotating as >>> Bacteria <<<'

  - id: assemblers.prokka-finished
    role: finish
    match: '^Type ''prokka --citation'' for more details'
    title: Prokka finished
    reference: https://github.com/tseemann/prokka
    examples:
      - "[10:20:00] Type 'prokka --citation' for more details."
