# Apptainer and Singularity, enroot and pyxis, Docker and Shifter.
version: 1
reference: https://apptainer.org/docs/user/latest/
rules:
  - id: containers.apptainer-failed
    role: cause
    kind: environment
    specificity: low
    match: 'FATAL:\s+(?:container creation failed|could not open image|[Ww]hile (?:handling|making|performing|extracting|pulling|checking|getting)|Unable to handle \S+ uri|image targets|the image''s architecture|could not use \S+ for writing|Couldn''t determine user account|failed to (?:open|retrieve path|mount))|FATAL:\s+(?:"[^"]+": executable file not found|stat \S+: no such file|exec \S+ failed|permission denied)'
    title: The container could not be started
    advice: >-
      Check that the image and every bind path exist on the compute node, and that the command exists in the image.
    examples:
      - 'FATAL:   container creation failed: mount /data->/data error: while mounting /data: mount source /data doesn''t exist'

  - id: containers.no-namespace
    role: cause
    kind: environment
    match: 'Failed to create user namespace|enroot-\w+: failed to create user namespace|failed to find (?:available )?loop device'
    title: The node does not let the container start
    advice: Ask the administrators to enable user namespaces or more loop devices on that node.
    examples:
      - 'ERROR  : Failed to create user namespace: user namespace disabled'

  - id: containers.no-gpu-files
    role: cause
    kind: environment
    survived: noise
    match: 'Could not find any (?:nv|rocm) (?:files|libraries) on this host'
    title: The container has no GPU driver
    advice: If the job needs a GPU, run it on a GPU node with --nv or --gpus. It may have fallen back to the CPU.
    examples:
      - 'WARNING: Could not find any nv files on this host!'

  - id: containers.pyxis-failed
    role: cause
    kind: environment
    match: 'pyxis: (?:failed to import docker image|container start failed|couldn''t start container|failed to create container filesystem|child \d+ failed with error code)'
    title: pyxis could not start the container
    advice: The enroot log printed below gives the reason. Check the image's name, the registry login and the mounts.
    reference: https://github.com/NVIDIA/pyxis
    examples:
      - 'slurmstepd: error: pyxis: container start failed with error code: 1'

  - id: containers.enroot-failed
    role: cause
    kind: environment
    match: 'enroot-(?:mount|switchroot|nsenter|mksquashovlfs|aufs2ovlfs): failed to |\[ERROR\] URL \S+ returned error code: '
    unless: 'failed to create user namespace'
    title: enroot could not fetch or mount something
    advice: Check the image's name and credentials, and that each mount's source exists on the node.
    reference: https://github.com/NVIDIA/enroot
    examples:
      - 'slurmstepd: error: pyxis:     enroot-mount: failed to mount: /data at /run/enroot/data: No such file or directory'

  - id: containers.gpu-hook-failed
    role: cause
    kind: environment
    match: 'nvidia-container-cli: (?:\w+ )+error: |could not select device driver .* with capabilities'
    title: The GPUs could not be passed into the container
    advice: Check nvidia-smi on the host, the container toolkit, and that the driver is new enough for the image.
    reference: https://github.com/NVIDIA/nvidia-container-toolkit
    examples:
      - 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.4, please update your driver to a newer version'

  - id: containers.docker-failed
    role: cause
    survived: warning
    kind: environment
    specificity: low
    match: '^the input device is not a TTY|docker: Error response from daemon: |Cannot connect to the Docker daemon|permission denied while trying to connect to the Docker daemon|OCI runtime (?:create|exec) failed'
    title: Docker could not run the container
    advice: The rest of the line gives the reason. Check the daemon, the image's name and the mounts.
    reference: https://docs.docker.com/
    examples:
      - 'the input device is not a TTY'
      - 'docker: Error response from daemon: manifest for lab/solver:9 not found.'

  - id: containers.oom-killed
    role: cause
    kind: host-memory
    specificity: high
    match: 'Reason:\s+OOMKilled|"OOMKilled": ?true'
    title: The container reached its memory limit
    advice: Raise the container's memory limit. Files in /dev/shm count too.
    reference: https://docs.docker.com/
    examples:
      - '      Reason:       OOMKilled'

  - id: containers.shifter-failed
    role: cause
    kind: environment
    match: 'FAILED to (?:lookup \S+ image|setup image|get (?:requested )?image)'
    title: Shifter could not set up the image
    advice: Pull it with shifterimg first, and check the volume paths.
    reference: https://github.com/NERSC/shifter
    examples:
      - 'FAILED to lookup docker image lab/solver:9'

  - id: containers.harmless
    role: noise
    match: '^\d+:\d+: not a valid test operator: |underlay of \S+ required more than \d+ \(\d+\) bind mounts|WARNING: Skipping mount \S+ .*doesn''t exist in container|INFO:\s+(?:(?:squashfuse|fuse2fs|gocryptfs) not found|Converting SIF file to temporary sandbox|Environment variable SINGULARITY\w+ is set)|WARNING: (?:passwd|group) file doesn''t exist in container|Unable to find image ''\S+'' locally|ignoring \(usually\) harmless EPERM on setxattr|INFO:\s+(?:Cleanup error: while (?:stopping driver|unmounting)|Terminating \S+ after timeout|Timeouts can be caused by a running background)|fuse: (?:failed to clone device fd|trying to continue without -o clone_fd)|WARNING: (?:Bind mount ''.*'' overlaps container CWD|DEPRECATED USAGE: |Could not find any nv binaries|While bind mounting ''.*destination is already in the mount point list)|NOTE: (?:The SHMEM allocation limit is set to the default|MOFED driver for multi-node communication was not detected|Mellanox network driver detected, but NVIDIA peer memory)|groups: cannot find name for group ID|id: cannot find name for (?:user|group) ID|whoami: cannot find name for user ID|rm: cannot remove ''/usr/local/cuda/compat/lib'''
    title: The container runtime remarked on its set-up
    examples:
      - 'WARNING: underlay of /usr/bin/nvidia-smi required more than 50 (412) bind mounts'
      - 'INFO:    Cleanup error: while unmounting /var/lib/apptainer/mnt/session/final directory: device or resource busy'
      - '13:4: not a valid test operator: ('

  - id: containers.no-driver
    role: warning
    kind: environment
    match: 'The NVIDIA Driver was not detected\.'
    explains: [environment, gpu]
    title: The container started without a GPU driver
    advice: >-
      Start it on a GPU node with --nv or --gpus. Work that was meant for a GPU has run on the CPU or not at all.
    reference: https://github.com/NVIDIA/nvidia-container-toolkit
    examples:
      - 'WARNING: The NVIDIA Driver was not detected.  GPU functionality will not be available.'

  - id: containers.driver-unfit
    role: cause
    kind: environment
    match: 'This container was built for NVIDIA Driver Release [\d.]+ or later|ERROR: (?:No supported GPU\(s\) detected to run this container|The NVIDIA Driver is present, but CUDA failed to initialize)|GPU, which is not (?:yet )?supported (?:in|by) this (?:version of the )?container'
    survived: warning
    lines: 4
    title: The image does not suit the node's GPU or driver
    advice: Choose an image release that supports this GPU and driver, or have the driver updated.
    reference: https://docs.nvidia.com/deploy/cuda-compatibility/
    examples:
      - 'ERROR: This container was built for NVIDIA Driver Release 560.35 or later, but'

  - id: containers.image-unreadable
    role: cause
    kind: storage
    match: 'SQUASHFS error: (?:Unable to read|Failed to read|squashfs_read_data failed|\w+ decompression failed)'
    survived: warning
    title: The container's image could not be read
    advice: Check that the image file is whole and was not replaced while the job ran.
    examples:
      - 'SQUASHFS error: Unable to read data cache entry [1f2a]'
