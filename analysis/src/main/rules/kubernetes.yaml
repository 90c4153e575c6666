# What kubectl and the kubelet say of a pod or a job.
version: 1
reference: https://kubernetes.io/docs/concepts/scheduling-eviction/
rules:
  - id: kubernetes.disk-eviction
    role: cause
    kind: storage
    match: 'The node was low on resource: ephemeral-storage|Pod ephemeral local storage usage exceeds|Usage of EmptyDir volume "\S+" exceeds the limit'
    specificity: high
    title: The pod was evicted for its use of local disk
    advice: Request more ephemeral storage, or write checkpoints and caches to a volume.
    examples:
      - 'Message:  Pod ephemeral local storage usage exceeds the total limit of containers 20Gi.'

  - id: kubernetes.memory-eviction
    role: cause
    kind: host-memory
    match: 'The node was low on resource: memory'
    specificity: high
    title: The pod was evicted because its node ran short of memory
    advice: Raise the memory request to what the pod really uses.
    examples:
      - 'Message:  The node was low on resource: memory. Threshold quantity: 100Mi, available: 12Mi.'

  - id: kubernetes.deadline
    role: cause
    kind: time-limit
    match: '(?:Job was active|Pod was active on the node) longer than (?:the )?specified deadline'
    title: The job passed its deadline
    advice: Raise activeDeadlineSeconds, or resume from a checkpoint.
    examples:
      - 'Warning  DeadlineExceeded  2m  job-controller  Job was active longer than specified deadline'

  - id: kubernetes.preempted
    role: cause
    kind: cancelled
    match: 'Preempted by (?:a )?pod |Preempted to accommodate a workload|Pod was terminated in response to imminent node shutdown'
    title: The pod was preempted
    advice: Run it again from its last checkpoint, at a higher priority if you can.
    examples:
      - 'Normal  Preempted  5s  default-scheduler  Preempted by pod 41ab on node w3'

  - id: kubernetes.image
    role: cause
    kind: environment
    match: 'Back-off pulling image "|Error: (?:ErrImagePull|ImagePullBackOff)'
    survived: noise
    title: The pod's image could not be pulled
    advice: Check the image's name and the pull secret.
    examples:
      - 'Warning  Failed  9s  kubelet  Error: ErrImagePull'

  - id: kubernetes.gave-up
    role: consequence
    kind: application
    match: 'Job has reached the specified backoff limit'
    specificity: low
    title: The job's pods failed too often
    advice: Read the log of the first pod that failed.
    examples:
      - 'Warning  BackoffLimitExceeded  1m  job-controller  Job has reached the specified backoff limit'
