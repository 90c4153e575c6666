version: 1
reference: https://docs.ray.io/en/latest/
rules:
  - id: ray.memory
    role: cause
    kind: host-memory
    match: 'killed due to (?:the node running low on memory|memory pressure)|ray\.exceptions\.OutOfMemoryError|RayOutOfMemoryError|ObjectStoreFullError'
    survived: warning
    title: Ray ran out of memory on a node
    advice: Run fewer tasks per node, or ask for more memory.
    examples:
      - 'ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.'

  - id: ray.worker-died
    role: consequence
    kind: application
    match: 'A worker died or was killed while executing a task|The actor died (?:unexpectedly|because)|ray\.exceptions\.(?:WorkerCrashed|ActorDied|RayActor|ObjectLost|OwnerDied)Error'
    survived: warning
    title: A Ray worker died
    advice: Its log in the session folder gives the reason, often the memory limit.
    examples:
      - 'ray.exceptions.RayActorError: The actor died unexpectedly before finishing this task.'

  - id: ray.node-dead
    role: cause
    kind: node-failure
    match: 'has been marked dead because the detector has missed too many heartbeats|ray\.exceptions\.NodeDiedError|The actor died because its node has died|The actor is dead because its node has died'
    survived: warning
    title: A Ray node stopped answering
    advice: Check that node's raylet log and whether the machine is up.
    examples:
      - 'The node with node id: 3f1a and address: 10.0.0.5 has been marked dead because the detector has missed too many heartbeats from it.'

  - id: ray.no-head
    role: cause
    kind: launcher
    match: 'Failed to connect to GCS|Unable to connect to GCS|Could not find any running Ray instance|Unable to register worker with raylet|The current node (?:has not been updated within|timed out during startup)'
    survived: noise
    title: Ray's head or raylet could not be reached
    advice: Start workers only when the head is up, and give ray.init the job's real CPU count.
    examples:
      - 'ConnectionError: Could not find any running Ray instance. Please specify the one to connect to'

  - id: ray.unschedulable
    role: consequence
    kind: hang
    match: 'No available node types can fulfill resource request|The following resource request cannot be scheduled right now'
    survived: noise
    title: A Ray task asks for resources that are not free
    advice: Compare its CPU and GPU request with ray status.
    examples:
      - '(autoscaler +6s) Error: No available node types can fulfill resource request {''GPU'': 2.0}.'

  - id: ray.object-store-on-disk
    role: warning
    kind: slowdown
    match: 'The object store is using \S+ instead of /dev/shm'
    title: Ray keeps its objects on disk
    advice: Enlarge /dev/shm.
    examples:
      - 'WARNING: The object store is using /tmp instead of /dev/shm because /dev/shm has only 67108864 bytes available.'

  - id: ray.trials-failed
    role: cause
    kind: application
    match: 'Trials did not complete'
    specificity: low
    title: Some Tune trials failed
    advice: Read error.txt in each failed trial's folder.
    examples:
      - 'ERROR tune.py:1037 -- Trials did not complete: [fit_3f1a_00002]'

  - id: ray.chatter
    role: noise
    match: 'Failed to establish connection to the (?:event\+)?metrics exporter agent|Export metrics to agent failed|is over \d+% full, available space|Failed to start the dashboard|Detecting docker specified CPUs|Ray currently does not support initializing Ray with fractional cpus|\d+ PYTHON worker processes have been started on node|Failed to publish error.*to driver|Unable to poll TPU GCE Metadata|Failed to (?:detect|configure) (?:number of )?TPU|Error should be written to ''dashboard\.log''|Couldn''t read dashboard\.log file'
    title: Ray's monitoring is unavailable, or remarks on the node
    examples:
      - '(raylet) main.cc:1032: Failed to establish connection to the metrics exporter agent. Metrics will not be exported.'

  - id: ray.spilling
    role: warning
    kind: slowdown
    match: 'Spilled \d+ MiB, \d+ objects, write throughput'
    title: Ray moves objects to disk for lack of memory
    advice: Enlarge the object store, or keep fewer objects alive.
    examples:
      - '(raylet) Spilled 8192 MiB, 120 objects, write throughput 310 MiB/s.'

  - id: ray.disk-full
    role: cause
    kind: storage
    match: 'ray\.exceptions\.OutOfDiskError'
    title: The disk under Ray's session folder is full
    advice: Give ray.init a _temp_dir on a larger local disk.
    examples:
      - 'ray.exceptions.OutOfDiskError: Local disk is full'

  - id: ray.socket-path
    role: cause
    kind: environment
    match: 'AF_UNIX path (?:length cannot exceed|too long)'
    survived: warning
    title: The path of a socket is too long
    advice: Point TMPDIR and Ray's temporary folder at a short path.
    examples:
      - 'OSError: AF_UNIX path length cannot exceed 107 bytes'

  - id: ray.trials-finished
    role: finish
    match: '^Trial status: \d+ TERMINATED$|Total run time: [\d.]+ seconds \([\d.]+ seconds for the tuning loop\)'
    title: Ray Tune ran all its trials
    examples:
      - 'Trial status: 48 TERMINATED'
    counterexamples:
      - 'Trial status: 40 TERMINATED | 8 RUNNING'
