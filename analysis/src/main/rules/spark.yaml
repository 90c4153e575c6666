version: 1
reference: https://spark.apache.org/docs/latest/
rules:
  - id: spark.memory
    role: cause
    kind: host-memory
    match: 'Container killed by YARN for exceeding (?:physical )?memory limits|is running (?:\d+B )?beyond (?:the ''(?:PHYSICAL|VIRTUAL)''|physical|virtual) memory limit|is bigger than spark\.driver\.maxResultSize'
    survived: warning
    title: A Spark process passed its memory limit
    advice: Raise the executor's memory overhead, or use more and smaller partitions.
    examples:
      - 'WARN YarnAllocator: Container killed by YARN for exceeding physical memory limits. 5.1 GB of 5 GB physical memory used.'

  - id: spark.executor-lost
    role: consequence
    kind: node-failure
    match: 'TaskSchedulerImpl: Lost executor \d+ on '
    unless: 'exceeding (?:physical )?memory|[Dd]ecommission'
    specificity: low
    survived: warning
    title: Spark lost an executor
    advice: Its tasks are run again, which costs time. Read that executor's log.
    examples:
      - 'ERROR TaskSchedulerImpl: Lost executor 7 on cn2: Remote RPC client disassociated.'

  - id: spark.no-workers
    role: warning
    kind: launcher
    match: 'Initial job has not accepted any resources'
    repeats: 4
    explains: [time-limit, hang, cancelled]
    title: Spark has no worker that fits the job
    advice: Check that the workers started, and that they offer the memory and cores that an executor asks for.
    examples:
      - "WARN Initial job has not accepted any resources\nWARN Initial job has not accepted any resources\nWARN Initial job has not accepted any resources\nWARN Initial job has not accepted any resources"

  - id: spark.chatter
    role: noise
    match: 'could not bind on port \d+\. Attempting port|ExecutorBackend: RECEIVED SIGNAL TERM|(?:Worker|Master): RECEIVED SIGNAL TERM'
    title: Spark chose another port, or was stopped
    examples:
      - 'WARN Utils: Service ''SparkUI'' could not bind on port 4041. Attempting port 4042.'

  - id: spark.shut-down
    role: finish
    match: 'INFO (?:util\.)?ShutdownHookManager: Shutdown hook called|AbstractConnector: Stopped Spark@'
    title: The Spark driver shut down
    examples:
      - '26/03/10 09:12:44 INFO ShutdownHookManager: Shutdown hook called'

  - id: spark.no-local-folder
    role: cause
    kind: environment
    match: 'DiskBlockManager: Failed to create any local dir'
    title: Spark could not make its scratch folder, and stopped
    advice: Set spark.local.dir or SPARK_LOCAL_DIRS to a folder that you may write to on every node.
    examples:
      - '26/03/10 09:12:44 ERROR DiskBlockManager: Failed to create any local dir.'
