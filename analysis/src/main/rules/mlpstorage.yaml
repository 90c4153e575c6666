version: 1
reference: https://github.com/mlcommons/storage
rules:
  # "Qualifies for CLOSED category" is printed before the run, so no rule reads it.
  # Version 1 tells data generation from training by flags. Later ones do so by the workload's name.
  - id: mlpstorage.training-launch
    role: note
    match: 'Running benchmark command::? (?:.*? --?(?:host|H) (?P<values>\S+))?.*dlio_benchmark'
    unless: 'workflow\.(?:generate_data=True|train=False)|workload=\S+_datagen|checkpoint\.num_checkpoints_(?:read|write)=|workload=llama3_\d+[bt]\b'
    title: mlpstorage starts a training run
    examples: ["2026-01-05 10:00:00|STATUS: Running benchmark command:: mpirun -n 8 -host a:4,b:4 /opt/bin/dlio_benchmark workload=unet3d_h100"]
    counterexamples:
      - "2026-01-05 10:00:00|STATUS: Running benchmark command:: mpirun -n 8 -host a:4,b:4 /opt/bin/dlio_benchmark workload=unet3d_datagen"
      - "2026-01-05 10:00:00|STATUS: Running benchmark command:: mpirun -n 8 -host a:4,b:4 /opt/bin/dlio_benchmark workload=llama3_8b"

  - id: mlpstorage.training
    role: note
    match: 'Running benchmark command::? .*dlio_benchmark|Running DLIO \[(?:Generating data & )?Training'
    unless: 'workflow\.(?:generate_data=True|train=False)|workload=\S+_datagen|checkpoint\.num_checkpoints_(?:read|write)=|workload=llama3_\d+[bt]\b'
    title: A training benchmark runs
    examples: ["[OUTPUT] 2026-01-05T10:00:09.1 Running DLIO [Training] with 8 process(es)"]
    counterexamples:
      - "2026-01-05 10:00:00|STATUS: Running benchmark command:: mpirun -n 8 -host a:4,b:4 /opt/bin/dlio_benchmark workload=unet3d_datagen"
      - "2026-01-05 10:00:00|STATUS: Running benchmark command:: mpirun -n 8 -host a:4,b:4 /opt/bin/dlio_benchmark workload=llama3_8b"

  - id: mlpstorage.checkpointing
    role: note
    match: 'Running DLIO \[Checkpointing\]'
    title: A checkpointing benchmark runs
    examples: ["[OUTPUT] 2026-01-05T10:00:09.1 Running DLIO [Checkpointing] with 8 process(es)"]

  - id: mlpstorage.metrics
    role: finish
    match: '\[METRIC\] (?:train_au_meet_expectation|Training I/O Throughput|Checkpoint (?:save|load) I/O Throughput)'
    title: The benchmark printed its results
    examples: ["[METRIC] Training I/O Throughput (MB/second): 2790.1 (3.2)"]

  - id: mlpstorage.utilisation-met
    role: note
    match: 'train_au_meet_expectation: success'
    title: The accelerators were kept busy enough
    examples: ["[METRIC] train_au_meet_expectation: success"]

  - id: mlpstorage.utilisation-missed
    role: warning
    kind: slowdown
    advice: The storage could not feed this many accelerators. Use fewer, or more reader threads.
    match: 'train_au_meet_expectation: fail'
    title: The accelerators waited too long for data
    examples: ["[METRIC] train_au_meet_expectation: fail"]

  - id: mlpstorage.rules-broken
    role: warning
    kind: application
    match: 'INVALID: \[INVALID\] |Benchmark run is INVALID due to'
    explains: [application]
    title: The run's settings break the benchmark's rules
    advice: Its figures cannot be submitted. Correct the parameter that the line names.
    examples:
      - '2026-01-05 08:00:00|STATUS: Benchmark run is INVALID due to 2 issues'

  - id: mlpstorage.cached
    role: warning
    kind: storage
    match: 'dataset is smaller than the host memory; data might be cached'
    title: The data set fits in memory, so the page cache may have been measured
    advice: Generate a data set of at least five times the clients' memory.
    reference: https://github.com/argonne-lcf/dlio_benchmark
    examples:
      - '[WARNING] The amount of dataset is smaller than the host memory; data might be cached after the first epoch.'

  - id: mlpstorage.few-cores
    role: warning
    kind: slowdown
    match: 'Running DLIO with \d+ threads for I/O but core available'
    title: DLIO has more reader threads than cores
    advice: Give each rank more cores, or start it with --bind-to none.
    reference: https://github.com/argonne-lcf/dlio_benchmark
    examples:
      - '[WARNING] Running DLIO with 8 threads for I/O but core available 1 are insufficient'

  - id: mlpstorage.no-data
    role: cause
    kind: environment
    match: 'Not enough (?:training |evaluation )?dataset is found'
    title: The data set has fewer files than the run needs
    advice: Run datagen with the same number of files and the same folder.
    reference: https://github.com/argonne-lcf/dlio_benchmark
    examples:
      - 'Exception: Not enough training dataset is found; Please run the code with ++workload.workflow.generate_data=True'

checks:
  - name: mlpstorage.ran-to-end
    title: The run reached its results
    when: mlpstorage.training
    pass: mlpstorage.metrics

  - name: mlpstorage.checkpointing-ran-to-end
    title: The checkpointing run reached its results
    when: mlpstorage.checkpointing
    pass: mlpstorage.metrics

  - name: mlpstorage.utilisation
    title: Accelerator utilisation met its target
    when: mlpstorage.training
    pass: mlpstorage.utilisation-met
    fail: mlpstorage.utilisation-missed

  - name: mlpstorage.even-accelerators
    title: Every host has the same number of accelerators
    when: mlpstorage.training-launch
    all-equal: ':(\d+)(?:,|$)'
