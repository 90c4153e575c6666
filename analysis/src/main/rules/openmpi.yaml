# Open MPI 3 to 5 with its run-times, ORTE and PRRTE. Version 5 wraps its help boxes at other words.
version: 1
reference: https://docs.open-mpi.org/
rules:
  - id: openmpi.signal-received
    role: consequence
    kind: crash
    specificity: low
    match: '\*\*\* Process received signal \*\*\*'
    title: A rank received a fatal signal
    advice: The next line names the signal. Start from the topmost frame of the backtrace that is in your own code.
    examples:
      - '[cn41:20771] *** Process received signal ***'

  - id: openmpi.signal
    role: consequence
    kind: crash
    specificity: high
    match: '\bSignal: [A-Z][A-Za-z/ -]+ \((?P<signal>\d+)\)'
    title: A rank died of signal {signal}
    advice: >-
      Build with -g and resolve the topmost frames of your own code with addr2line. After an abort, the reason is
      usually printed just before the backtrace.
    examples:
      - '[cn41:20771] Signal: Segmentation fault (11)'
      - '[cn41:20771] Signal: Floating point exception (8)'
    counterexamples:
      - '[cn41:20771] Signal code: Address not mapped (1)'

  - id: openmpi.rank-signalled
    role: consequence
    kind: crash
    specificity: high
    match: 'noticed that process rank (?P<rank>\d+) with PID \d+ on node (?P<host>\S+) exited on signal (?P<signal>[1-9]\d*)'
    title: Rank {rank} on {host} died of signal {signal}
    advice: >-
      For signal 9, look for the OOM killer in that node's kernel log. For a fault, rerun with core dumps or a debug
      build.
    examples:
      - 'mpirun noticed that process rank 17 with PID 0 on node cn41 exited on signal 9 (Killed).'

  - id: openmpi.rank-died
    role: consequence
    kind: application
    match: 'noticed that process rank (?P<rank>\d+) with PID \d+ on node (?P<host>\S+) exited(?: on)?\s*$'
    specificity: low
    title: Rank {rank} on {host} died of a signal
    advice: The next line names the signal. Look at what that rank printed last.
    examples:
      - 'prterun noticed that process rank 5 with PID 8841 on node cn41 exited on'

  - id: openmpi.rank-died-signal
    role: consequence
    kind: crash
    specificity: high
    after: openmpi.rank-died
    match: '^(?:on )?signal (?P<signal>\d+)'
    title: A rank died of signal {signal}
    advice: >-
      For signal 9, look for the OOM killer in that node's kernel log. For a fault, rerun with core dumps or a debug
      build.
    examples:
      - |-
        prterun noticed that process rank 5 with PID 8841 on node cn41 exited on
        signal 11 (Segmentation fault).

  - id: openmpi.abort
    role: cause
    kind: application
    specificity: low
    match: 'MPI_ABORT was invoked on rank (?P<rank>\d+) in communicator|SHMEM_ABORT was invoked on rank'
    title: The program called MPI_Abort
    advice: >-
      The program gave up by itself. Its reason is in what that rank printed last, or in the program's own log file.
    examples:
      - 'MPI_ABORT was invoked on rank 6 in communicator MPI_COMM_WORLD'

  - id: openmpi.rank-left
    role: consequence
    kind: application
    match: 'has exited due to process rank (?P<rank>\d+) with PID|has exited due to a process exiting without calling'
    title: A rank ended without MPI_Finalize
    advice: Find that rank's last output. If the program did finish, make every rank call MPI_Finalize before it exits.
    examples:
      - 'mpirun has exited due to process rank 2 with PID 7310 on'

  - id: openmpi.job-aborted
    role: consequence
    kind: application
    specificity: low
    match: 'Primary job\s+terminated normally, but \d+ process|Child job \d+ terminated normally, but \d+ process|detected that one or more processes exited with non-zero status|noticed that the job aborted'
    title: A rank failed, and mpirun stopped the others
    advice: This is clean-up. Look above it for the last output of the first rank that exited.
    examples:
      - 'Primary job  terminated normally, but 1 process returned'
      - 'prterun detected that one or more processes exited with non-zero status,'

  - id: openmpi.exit-code
    role: consequence
    kind: application
    after: openmpi.job-aborted
    match: '^Exit code:\s+(?P<exit>1(?:29|[345]\d))\b'
    title: The first rank to fail exited with status {exit}
    advice: >-
      A status above 128 means that a signal ended the program under a wrapper script. Subtract 128 for its number.
    examples:
      - |-
        mpirun detected that one or more processes exited with non-zero status, thus causing
          Process name: [[4410,1],3]
          Exit code:    137

  - id: openmpi.call-failed
    role: consequence
    kind: application
    match: '\*\*\* An error occurred in (?P<call>MPI_\w+)'
    unless: 'occurred in MPI_Init'
    title: '{call} failed'
    advice: The MPI_ERR line below gives the class of error. Check the arguments of that call on the reporting rank.
    examples:
      - '[cn41:3310] *** An error occurred in MPI_Bcast'
    counterexamples:
      - '*** An error occurred in MPI_Init_thread'

  - id: openmpi.bad-argument
    role: cause
    kind: application
    match: '\bMPI_ERR_(?:TRUNCATE|RANK|COUNT|TYPE|TAG|COMM|BUFFER|ROOT|OP|ARG|REQUEST|GROUP|TOPOLOGY|DIMS|WIN|DISP|RMA_\w+|KEYVAL|INFO\w*): \w'
    title: An MPI call was given a wrong argument
    advice: >-
      Check counts, types, ranks and handles on both sides of the call. A truncated message means that the receive was
      posted for less than was sent.
    examples:
      - '[cn41:3310] *** MPI_ERR_TRUNCATE: message truncated'
      - 'mpi4py.MPI.Exception: MPI_ERR_RANK: invalid rank'

  - id: openmpi.no-memory
    role: cause
    kind: host-memory
    match: 'MPI_ERR_NO_MEM: out of memory'
    title: MPI ran out of memory
    advice: Use fewer ranks per node, and look for requests, windows or communicators that are never freed.
    examples:
      - '[cn41:3310] *** MPI_ERR_NO_MEM: out of memory'

  - id: openmpi.spawn-failed
    role: cause
    kind: launcher
    match: 'MPI_ERR_SPAWN: could not spawn'
    title: MPI_Comm_spawn could not start its processes
    advice: Leave free slots for the children, and check the path of their program.
    examples:
      - '[cn41:3310] *** MPI_ERR_SPAWN: could not spawn processes'

  - id: openmpi.errors-are-fatal
    role: consequence
    kind: application
    specificity: low
    match: 'MPI_ERRORS_ARE_FATAL \(processes in this|and potentially your MPI job\)'
    title: An MPI error ended the job
    advice: The lines above name the call and the class of error.
    examples:
      - '[cn41:3310] *** MPI_ERRORS_ARE_FATAL (processes in this communicator will now abort,'

  - id: openmpi.call-out-of-order
    role: cause
    kind: application
    match: 'function was called (?:before MPI_INIT|after MPI_FINALIZE) was invoked|this process has attempted to initialize|The function MPI_FINALIZE was invoked (?:before|multiple)'
    title: MPI was used before its start or after its end
    advice: >-
      Look for destructors and libraries that call MPI outside MPI_Init and MPI_Finalize, and for two MPI libraries in
      one program.
    examples:
      - '*** The MPI_Comm_free() function was called after MPI_FINALIZE was invoked.'

  - id: openmpi.init-failed
    role: cause
    kind: launcher
    specificity: low
    match: 'It looks like "?(?:MPI_INIT\w*|MPI_Init\w*|orte_init|opal_init|prte_init|pmix_init|SHMEM_INIT|MPI runtime init)(?:\(\))?"? failed for some reason'
    title: Open MPI could not start
    advice: Look for an earlier message, and check that mpirun and the program come from the same installation.
    examples:
      - 'It looks like orte_init failed for some reason; your parallel process is'

  - id: openmpi.init-aborted
    role: consequence
    kind: launcher
    match: '\*\*\* An error occurred in MPI_Init|Local abort (?:before MPI_INIT completed|after MPI_FINALIZE started)'
    title: A rank gave up outside a working MPI
    advice: Look above for the component that failed, and try a small MPI program with the same launch line.
    examples:
      - '*** An error occurred in MPI_Init_thread'

  - id: openmpi.no-slots
    role: cause
    kind: launcher
    match: 'There are not enough slots available in the system|All nodes which are allocated for this job are already filled|The requested number of processes exceeds the allocated|Your job has requested more processes than the ppr|Your job has requested a conflicting number of processes'
    title: More ranks were asked for than there are slots
    advice: Match -np to the allocation, or give slots= in the host file. Open MPI counts cores, not hardware threads.
    examples:
      - 'There are not enough slots available in the system to satisfy the 96'

  - id: openmpi.mapping-failed
    role: cause
    kind: launcher
    match: 'A request was made to bind (?:to )?that would (?:result in|require) binding|A request was made to bind to \S+ but an appropriate target|While computing bindings, we found no available cpus|A request for multiple cpus-per-proc was given|Your job failed to map|Your job has requested more cpus per process|tried to bind a new process, but something went wrong\.|Conflicting directives for \w+ policy|The specified \w+ policy is not recognized|The mapping request contains|^A request was made to bind a process, but at least one node does NOT|The rankfile that was used claimed|RTE (?:was unable to open|detected a parse error in) the rankfile|A rank is missing its location spec|Error, invalid (?:rank \(\d+\)|syntax) in the rankfile|Rankfile claimed host|No (?:bindable )?objects of the specified type were|The provided mapping directives resulted in too many|There are not enough (?:nodes in your allocation|slots on the nodes|resources on the available)|We were unable to successfully process/set the requested processor|A request to bind the processes to a \S+ was made|Open MPI tried to bind a new process, but process binding is not'
    title: The ranks could not be placed or bound as asked
    advice: Compare --map-by and --bind-to with the cores that the job was given. Try --bind-to none to confirm.
    examples:
      - 'A request was made to bind to that would result in binding more'
      - 'The rankfile that was used claimed that a host was either not'

  - id: openmpi.bad-hosts
    role: cause
    kind: launcher
    match: '(?:Open RTE|PRTE|PRRTE) (?:was unable to open the hostfile|detected a (?:parse error|bad parameter) in the hostfile)|requested hosts (?:are|is) not included in the current allocation|There are no allocated resources for the application|A hostfile was provided that contains|No nodes are available for this job|There are no available nodes allocated to this job|A relative host was (?:improperly )?specified|While trying to determine what resources are available, the|We were unable to find an allocation for this job|More than one hostfile was passed|No slots were found in the Grid Engine'
    title: The host list is wrong
    advice: Check the host file's path and syntax, and that it names only nodes of this allocation.
    examples:
      - 'Open RTE was unable to open the hostfile:'

  - id: openmpi.bad-command-line
    role: cause
    kind: launcher
    match: '(?:mpirun|mpiexec|orterun|prterun)\S*: Error: unknown option|An unrecognized option was included on the \S+ command line|No executable was specified on the \S+ command line|(?:mpirun|mpiexec|orterun|prterun)\S* could not find anything to do|has detected multiple instances of an MCA param|MCA framework parameters can only take a single negation|Unable to open the appfile|Two mutually-exclusive MCA variables were|Both TCP interface include and exclude lists|As of version 3\.0\.0, the "sm" BTL is no longer|found multiple applications specified on the command line|You have attempted to pass environment variables to Open MPI'
    title: mpirun rejected its command line
    advice: Check for empty variables in the launch line and for options of another MPI or version.
    examples:
      - 'mpirun: Error: unknown option "-ppn"'

  - id: openmpi.run-as-root
    role: cause
    kind: launcher
    match: 'has detected an attempt to run as root'
    title: mpirun refused to run as root
    advice: Run as an ordinary user. In a container, pass --allow-run-as-root.
    examples:
      - 'mpirun has detected an attempt to run as root.'

  - id: openmpi.program-missing
    role: cause
    kind: environment
    match: 'was unable to find the specified executable file|was unable to launch the specified application (?:as it could not|as it lacked|because)|tried to fork a new process via the "execve" system call'
    title: The program or its working folder was not found
    advice: Check that the path exists on every node and that the file is executable.
    examples:
      - 'mpirun was unable to find the specified executable file, and therefore'

  - id: openmpi.start-failed
    role: cause
    kind: launcher
    specificity: low
    match: 'was unable to (?:start|launch) the specified application as it encountered'
    title: mpirun could not start the program
    advice: The box names the error and the node. Check that node's limits and temporary folder.
    examples:
      - 'mpirun was unable to start the specified application as it encountered an'

  - id: openmpi.system-limit
    role: cause
    kind: environment
    match: 'system limit exceeded on number of|The system limit on number of (?:pipes|network connections|children|files)'
    title: mpirun hit a limit on files or processes
    advice: Raise ulimit -n and ulimit -u on the compute nodes.
    examples:
      - 'Error: system limit exceeded on number of pipes that can be open'

  - id: openmpi.daemon-start-failed
    role: cause
    kind: launcher
    specificity: low
    match: 'RTE was unable to reliably start one or more daemons|RTE daemon has unexpectedly failed after launch|A daemon (?:\(pid \S+ )?died unexpectedly|RTE does not know how to route a message to the specified daemon|RTE is unable to establish a communication connection'
    title: Open MPI's daemon did not start on every node
    advice: Check that each node can be reached, finds the same Open MPI, and can connect back through any firewall.
    examples:
      - 'ORTE was unable to reliably start one or more daemons.'

  - id: openmpi.daemon-missing
    role: cause
    kind: launcher
    match: '(?:orted|prted): (?:command not found|Command not found|not found|No such file)|The value of the MCA parameter "plm_(?:rsh|ssh)_agent" was set to a path|No available launching agents were found|The SLURM process starter for Open ?MPI was unable to locate|was not able to find the executable "(?:orted|prted)"'
    title: mpirun lacks a program that it starts ranks with
    advice: Start mpirun by its full path or with --prefix, and check that ssh or srun is in PATH.
    examples:
      - 'bash: line 1: orted: command not found'

  - id: openmpi.daemon-lost
    role: consequence
    kind: node-failure
    specificity: high
    match: 'RTE has lost communication with (?:a remote|its) daemon|has detected that a required daemon terminated during execution'
    title: mpirun lost its daemon on a node
    advice: Check whether the remote node named in the box rebooted, ran out of memory or lost its network.
    examples:
      - 'ORTE has lost communication with a remote daemon.'

  - id: openmpi.daemon-unreachable
    role: cause
    kind: launcher
    survived: warning
    match: 'A process or daemon was unable to complete a TCP connection|No network interfaces were found for out-of-band|None of the TCP networks specified to be included|No sockets were able to be opened on the available protocols|An attempt was made to make a TCP connection between two hosts|An attempt was made to send a message to a process whose|A critical communication path was lost to'
    title: The daemons could not connect to each other
    advice: Open the firewall between the nodes and name a shared interface in oob_tcp_if_include.
    examples:
      - 'A process or daemon was unable to complete a TCP connection'

  - id: openmpi.no-pmi
    role: cause
    kind: launcher
    match: 'The application appears to have been direct launched using|OMPI was not built with (?:SLURM|ALPS)|PMI2_Init failed to intialize'
    title: Open MPI cannot talk to the scheduler's launcher
    advice: Use srun --mpi=pmix if srun --mpi=list offers it, or start with mpirun.
    examples:
      - 'The application appears to have been direct launched using "srun",'

  - id: openmpi.singletons
    role: warning
    kind: launcher
    explains: [application, launcher, host-memory, time-limit]
    match: 'No PMIx server was reachable, but a PMI1/2 was detected|\d+ singletons will be started'
    title: Each rank started as a job of its own
    advice: The ranks did not join, so each did the whole work as rank 0. Launch with srun --mpi=pmix or mpirun.
    examples:
      - 'No PMIx server was reachable, but a PMI1/2 was detected.'

  - id: openmpi.pmix-init-failed
    role: cause
    kind: launcher
    match: 'PMIx_Init failed for the following reason'
    title: A rank could not reach its PMIx server
    advice: Start with the mpirun of this installation, or with srun --mpi=pmix.
    examples:
      - 'PMIx_Init failed for the following reason:'

  - id: openmpi.version-mismatch
    role: cause
    kind: environment
    match: 'Open MPI detected a mismatch in versions between two processes|A version of PMIx was detected that is too old|An unexpected version of PMIx was loaded'
    title: The nodes use different versions of Open MPI or PMIx
    advice: Load the same installation on every node, also in non-interactive shells.
    examples:
      - 'Open MPI detected a mismatch in versions between two processes.  This'

  - id: openmpi.help-missing
    role: cause
    kind: environment
    specificity: low
    survived: warning
    match: 'Sorry!\s+You were supposed to get help about'
    title: Open MPI cannot find its own files
    advice: The installation was probably moved. Set OPAL_PREFIX to where it is now; the next line names the real error.
    examples:
      - 'Sorry!  You were supposed to get help about:'

  - id: openmpi.component-missing
    role: cause
    kind: environment
    survived: noise
    match: 'A requested component was not found, or was unable to be opened'
    title: A requested Open MPI component is missing
    advice: Compare the --mca options and OMPI_MCA variables with what ompi_info lists on the compute nodes.
    examples:
      - 'A requested component was not found, or was unable to be opened.  This'

  - id: openmpi.no-transport
    role: cause
    kind: fabric
    match: 'No components were able to be opened in the (?:pml|btl|mtl|osc|spml) framework|PML \w+ cannot be selected|selected pml \w+, but peer .* selected pml'
    title: The ranks found no common transport
    advice: >-
      Check that the adapter is up and UCX or libfabric is installed on every node. pml_base_verbose=10 shows why a
      transport was dropped.
    examples:
      - '[cn41:5120] PML ucx cannot be selected'

  - id: openmpi.unreachable
    role: cause
    kind: fabric
    match: 'At least one pair of MPI processes are unable to reach each other|MPI_INIT has failed because at least one MPI process is unreachable'
    title: Some ranks have no path to each other
    advice: Include self and a network transport in the btl list, and check the link of both hosts in the box.
    examples:
      - 'At least one pair of MPI processes are unable to reach each other for'

  - id: openmpi.tcp-connect
    role: cause
    kind: fabric
    survived: warning
    match: 'Open MPI failed to TCP connect to a peer|btl_tcp.*connect\(\) to \S+ failed|btl_tcp.*received unexpected process identifier|Open MPI detected an inbound MPI TCP connection request|Open MPI accepted a TCP connection from what appears to be a|Open MPI failed to handshake with a connecting peer'
    title: Ranks could not connect over TCP
    advice: >-
      Name the cluster's network in btl_tcp_if_include, so that bridges such as docker0 are left out, and check the
      firewall.
    examples:
      - 'WARNING: Open MPI failed to TCP connect to a peer MPI process.  This'

  - id: openmpi.peer-lost
    role: consequence
    kind: fabric
    survived: warning
    match: 'mca_btl_tcp_frag_(?:recv|send): (?:readv|writev) (?:failed|error)|An MPI communication peer process has unexpectedly disconnected|mca_btl_tcp_\w+.*(?:recv|send)\(\d*\) failed|mca_oob_tcp_\w+: .*(?:readv|writev?) failed|MPI_ERR_PROC_FAILED: '
    title: A rank lost its connection to a peer
    advice: The peer most likely died first. Look at its last output and its node's kernel log.
    examples:
      - '[cn41][[4410,1],3][btl_tcp_frag.c:230:mca_btl_tcp_frag_recv] mca_btl_tcp_frag_recv: readv failed: Connection reset by peer (104)'

  - id: openmpi.retry-exceeded
    role: consequence
    kind: fabric
    specificity: high
    match: 'The InfiniBand retry count between two MPI processes has been|The OpenFabrics "receiver not ready" retry count|error polling (?:LP|HP) CQ with status'
    unless: 'WORK REQUEST FLUSHED'
    title: An InfiniBand transfer failed
    advice: Check that the peer node is alive, then the error counters and cables of both ports.
    examples:
      - 'The InfiniBand retry count between two MPI processes has been'

  - id: openmpi.openib-resources
    role: cause
    kind: fabric
    survived: warning
    match: 'The OpenFabrics \(openib\) BTL failed to initialize while trying to|A process failed to create a queue pair|The OpenFabrics stack has reported (?:a|an unknown) network error event|Open MPI failed to (?:open|query) an OpenFabrics device|Open MPI detected two different OpenFabrics transport types|The Open MPI receive queue configuration for the OpenFabrics'
    title: The InfiniBand adapter failed or lacked resources
    advice: Check that ulimit -l is unlimited inside the job, and look at the node's kernel log.
    examples:
      - 'The OpenFabrics (openib) BTL failed to initialize while trying to'

  - id: openmpi.registered-memory-low
    role: warning
    kind: fabric
    match: 'It appears that your OpenFabrics subsystem is configured to only'
    unless-seen: [mpi.one-node, openmpi.shared-memory-only]
    title: Only part of the memory can be registered
    advice: >-
      Raise the locked-memory limit and the driver's translation table size; large transfers may otherwise crawl or
      hang.
    examples:
      - 'WARNING: It appears that your OpenFabrics subsystem is configured to only'

  - id: openmpi.no-active-port
    role: warning
    kind: fabric
    explains: [fabric]
    match: 'WARNING: There is at least .*OpenFabrics device found|One or more nonexistent OpenFabrics devices/ports were'
    unless-seen: [mpi.one-node, openmpi.shared-memory-only]
    title: The InfiniBand port is down or missing
    advice: Check ibstat on that node. Traffic has probably gone over TCP, so timings are not comparable.
    examples:
      - 'WARNING: There is at least non-excluded one OpenFabrics device found,'

  - id: openmpi.no-fast-network
    role: warning
    kind: fabric
    match: 'A high-performance Open MPI point-to-point messaging module'
    unless-seen: [mpi.one-node, openmpi.shared-memory-only]
    title: A fast transport found no adapter
    advice: >-
      On one node or an Ethernet cluster this is harmless; set btl_base_warn_component_unused=0. Otherwise check that
      the job did not fall back to TCP.
    examples:
      - '[[4410,1],0]: A high-performance Open MPI point-to-point messaging module'

  - id: openmpi.psm-failed
    role: cause
    kind: fabric
    survived: warning
    match: 'PSM2? was unable to open an endpoint|Initialization of PSM2? library failed|Error obtaining unique transport key from|occurred in attempting to make network progress|Unable to post application receive buffer'
    title: The Omni-Path transport could not start
    advice: Check that the port is active and that the node has a free context for each rank.
    examples:
      - 'PSM2 was unable to open an endpoint. Please make sure that the network link is'

  - id: openmpi.ofi-failed
    role: cause
    kind: fabric
    survived: warning
    match: 'Open MPI failed an OFI Libfabric library call|mtl_ofi.*(?:Error returned from fi_cq_read|fi_\w+ failed)|Open MPI failed to register your buffer|The Open MPI OFI MTL is aborting|btl_ofi\w*\.c:\d+.*fi_cq_readerr'
    title: A libfabric call failed
    advice: Check with fi_info that the provider works on that node, and rerun with FI_LOG_LEVEL=warn.
    examples:
      - 'Open MPI failed an OFI Libfabric library call (fi_domain).  This is highly'

  - id: openmpi.ucx-failed
    role: consequence
    kind: fabric
    survived: warning
    match: 'pml_ucx\w*\.[ch]:\d+\s+Error: |The OFI MTL was not able to find endpoint information'
    unless: 'Failed to create UCP worker|ucp_disconnect_nb|does not support MPI_THREAD_MULTIPLE'
    title: The transport could not reach a peer
    advice: Look for an earlier UCX error or a rank that died during start-up.
    examples:
      - '[cn41:5120] pml_ucx.c:424  Error: ucp_ep_create(proc=8) failed: Destination is unreachable'

  - id: openmpi.ucx-worker
    role: warning
    kind: fabric
    explains: [fabric, launcher, crash]
    match: 'Error: Failed to create UCP worker'
    title: UCX could not start, so a slower transport may be in use
    advice: Check ucx_info -d and ulimit -l on that node. Add --mca pml ucx to fail instead of falling back.
    examples:
      - '[cn41:5120] pml_ucx.c:309  Error: Failed to create UCP worker'

  - id: openmpi.shared-memory-full
    role: cause
    kind: host-memory
    survived: warning
    match: 'It appears as if there is not enough space for'
    title: There is no room for the shared-memory files
    advice: Enlarge or clean /dev/shm and the temporary folder. In Docker, raise --shm-size.
    examples:
      - 'It appears as if there is not enough space for /dev/shm/vader_segment.cn41.0 (the shared-memory backing'

  - id: openmpi.shared-memory-failed
    role: warning
    kind: environment
    unless-seen: [openmpi.shared-memory-unlink]
    explains: [launcher, crash]
    match: 'A system call failed during (?:\w+ )?shared memory (?:BTL )?initialization|Open MPI will create a shared memory backing file in a|Missing locality information required for'
    title: Shared memory between ranks is missing or slow
    advice: Point TMPDIR at a writable local disk and check /dev/shm.
    examples:
      - 'A system call failed during shared memory initialization that should'

  - id: openmpi.session-folder
    role: cause
    kind: environment
    survived: warning
    match: '[Aa] call to mkdir was unable to create the desired directory|The call to pmix_init_server\(\) failed|Open MPI was unable to obtain the username'
    title: Open MPI could not create its temporary folder
    advice: Set TMPDIR to a short, writable, local path with free space.
    examples:
      - 'A call to mkdir was unable to create the desired directory:'
      - 'PMIx detected a call to mkdir was unable to create the desired directory:'

  - id: openmpi.single-copy-denied
    role: cause
    kind: environment
    survived: noise
    match: 'Read -1, expected \d+, errno = (?:1|38)\b'
    title: Direct copies between ranks were refused
    advice: The container forbids process_vm_readv. Set btl_vader_single_copy_mechanism=none, or grant SYS_PTRACE.
    examples:
      - '[cn41:00212] Read -1, expected 65536, errno = 1'

  - id: openmpi.single-copy-failed
    role: consequence
    kind: crash
    survived: warning
    match: 'Read -1, expected \d+, errno = (?:3|14)\b'
    title: A copy from another rank's memory failed
    advice: >-
      With errno 3 the peer is gone. With 14 the buffer is too short, freed, or on a GPU that this MPI cannot read.
    examples:
      - '[cn41:00212] Read -1, expected 65536, errno = 14'

  - id: openmpi.not-bound
    role: warning
    kind: slowdown
    match: 'Open MPI tried to bind a process but failed|tried to bind a new process, but something went wrong and|Open MPI incorrectly bound a process to the daemon'
    unless-seen: [openmpi.memory-not-bound]
    title: A rank was left unbound
    advice: Check the placement with --report-bindings before you compare timings.
    examples:
      - 'WARNING: Open MPI tried to bind a process but failed.  This is a'

  - id: openmpi.timeout
    role: cause
    kind: hang
    match: 'The user-provided time limit for job execution has been'
    title: mpirun's own timeout ran out
    advice: Rerun with --get-stack-traces to see where the ranks wait, or raise --timeout.
    examples:
      - 'The user-provided time limit for job execution has been reached:'

  - id: openmpi.rank-ended
    role: consequence
    kind: application
    specificity: low
    match: 'noticed that process rank (?P<rank>\d+) with PID \d+ on node (?P<host>\S+) exited on signal 0\b'
    title: Rank {rank} on {host} was ended, and mpirun does not know by what
    advice: The lines before this one may say who stopped the job.
    examples:
      - 'mpirun noticed that process rank 0 with PID 4410 on node n7 exited on signal 0 (Unknown signal 0).'

  - id: openmpi.interrupted
    role: consequence
    kind: cancelled
    match: '(?:mpirun|mpiexec|orterun|prterun): (?:killing job|[Aa]bort is already in progress)|Abort is in progress\.\.\.hit ctrl-c again|(?:mpirun|mpiexec|orterun|prterun): Forwarding signal (?:2|15) to job'
    title: mpirun was told to stop
    advice: 'Find who sent the signal: a person, the scheduler or a timeout wrapper.'
    examples:
      - 'mpirun: abort is already in progress...hit ctrl-c again to forcibly terminate'

  - id: openmpi.runtime-error
    role: consequence
    kind: launcher
    survived: noise
    match: '\b(?:ORTE_ERROR_LOG|PRTE_ERROR_LOG|PRTE ERROR|OPAL ERROR): |An internal error has occurred in [OP]RTE'
    unless: 'in file \S*show_help\.c'
    title: Open MPI's run-time reported an error
    advice: If no rank failed before it, check that all nodes use one Open MPI and a PMIx that suits the launcher.
    examples:
      - '[cn41:5120] OPAL ERROR: Unreachable in file pmix3x_client.c at line 112'

  - id: openmpi.cuda-failed
    role: cause
    kind: gpu
    survived: warning
    match: 'The call to cu(?:IpcOpenMemHandle|IpcGetMemHandle|Memcpy\w*|EventQuery|StreamSynchronize) failed|CUDA: Error in cuMemcpy'
    title: A CUDA call inside MPI failed
    advice: Check that the buffer is a live device allocation and that each rank chose its GPU before MPI_Init.
    examples:
      - 'The call to cuIpcOpenMemHandle failed. This is an unrecoverable error'

  - id: openmpi.openib-unused
    role: noise
    match: 'By default, for Open MPI 4\.0 and later, infiniband ports on a device|There was an error initializing an OpenFabrics device|No OpenFabrics connection schemes reported that they were able to be|No preset parameters were found for the device that Open MPI|There are more than one active ports on host|^ibv_exp_query_device: invalid comp_mask|init_one_device\] error obtaining device attributes'
    title: The old openib transport stepped aside
    advice: UCX drives InfiniBand instead. Silence this with --mca btl ^openib.
    examples:
      - 'WARNING: There was an error initializing an OpenFabrics device.'
      - 'By default, for Open MPI 4.0 and later, infiniband ports on a device'

  - id: openmpi.fatal-help-folded
    role: consequence
    kind: application
    specificity: low
    match: 'sent help message \S+ / (?:mpi-abort|mpi_errors_are_fatal|\w+_init:startup:(?:internal-failure|pml-add-procs-fail)|unreachable proc|execve error)'
    title: Open MPI left out repeats of a message that ends a job
    advice: The message itself may be in another file, with the program's own reason above it.
    examples:
      - '[cn41:5118] 15 more processes have sent help message help-mpi-api.txt / mpi-abort'
      - '[cn41:5118] 1 more process has sent help message help-mpi-runtime.txt / mpi_init:startup:internal-failure'
    counterexamples:
      - '[cn41:5118] 3 more processes have sent help message help-opal-runtime.txt / opal_init:warn-fork'

  - id: openmpi.help-folded
    role: noise
    match: 'more process(?:es have| has) sent help message|Set MCA parameter "\w+_base_help_aggregate" to 0'
    unless: ' / (?:mpi-abort|mpi_errors_are_fatal|\w+_init:startup:(?:internal-failure|pml-add-procs-fail)|unreachable proc|execve error)'
    title: Repeats of a help box were left out
    examples:
      - '[cn41:5118] 47 more processes have sent help message help-mpi-btl-openib.txt / error in device init'

  - id: openmpi.component-skipped
    role: noise
    match: '(?:component_repository_open|component_find): unable to open .*\(ignored\)|but the library was not compiled with any supp|The library attempted to open the following supporting CUDA libraries|common_ucx\.c:\d+\s+Warning: UCX is unable to handle VM_UNMAP|OSC UCX component priority set inside component query failed|mca: base: components?_(?:open|register|close|find): |select: (?:init returned failure for component|init of component \w+ returned failure)|mca:base:select:|rdmacm CPC (?:only supported when|unavailable for use)'
    title: An optional component was skipped
    examples:
      - '[cn41:5120] mca_base_component_repository_open: unable to open mca_mtl_psm: libpsm_infinipath.so.1: cannot open shared object file: No such file or directory (ignored)'
      - '[n1:311] osc_ucx_component.c:379  Error: OSC UCX component priority set inside component query failed'
      - '[n1:311] select: init of component openib returned failure'

  - id: openmpi.cuda-library-tried
    role: noise
    after: openmpi.component-skipped
    match: '^\S*libcuda\.\S+: cannot open shared object file'
    title: Open MPI looked for a GPU driver, and goes on without one
    examples:
      - "The library attempted to open the following supporting CUDA libraries,\nlibcuda.so.1: cannot open shared object file: No such file or directory"

  - id: openmpi.fork-warning
    role: noise
    match: 'process has executed an operation involving a call to the'
    title: The program started a child process
    examples:
      - 'A process has executed an operation involving a call to the'

  - id: openmpi.deprecated-option
    role: noise
    match: 'A deprecated MCA (?:variable|parameter) value was specified|The following command line options? and corresponding MCA parameter have|A user-supplied value attempted to override the default-only MCA'
    title: An option is deprecated or fixed
    examples:
      - 'A deprecated MCA variable value was specified in the environment or'

  - id: openmpi.optional-feature
    role: noise
    match: 'Open MPI failed to open the /dev/knem device|Could not generate an xpmem segment id|The default btl_(?:vader|sm)_single_copy_mechanism CMA is|Linux kernel CMA support was requested via the|Open MPI failed to bind internal memory to a specific NUMA node|WARNING: a request was made to bind a process\. While the system|Open MPI''s OFI driver detected multiple equidistant NICs|hwloc\S* (?:\S+ )?(?:has encountered what looks like an error|received invalid information)|hwloc/linux: Ignoring PCI device with non-16bit domain|Invalid MIT-MAGIC-COOKIE-1 key|Authorization required, but no authorization protocol specified|Open MPI failed to (?:retrieve the ABI version|map support) from the|Open MPI was compiled with support for one version of the knem|Open MPI encountered an error during the knem|Linux kernel knem support was requested|fork\(\) support was requested for the OpenFabrics|There was an error registering software performance counters|Open MPI has detected that you are running in an environment with CUDA|No protocol specified$|\[hwloc/linux\] failed to find sysfs cpu topology|hwloc x86 backend cannot work under Valgrind|hwloc has detected buggy sysfs'
    title: An optional feature or probe was not available
    examples:
      - 'WARNING: Could not generate an xpmem segment id for this process'''

  - id: openmpi.shared-memory-unlink
    role: note
    match: 'System call: unlink\(2\)'
    title: A shared-memory file was already gone when MPI_Finalize removed it
    examples: ['  System call: unlink(2) /dev/shm/vader_segment.n1.0']

  - id: openmpi.shared-memory-only
    role: note
    match: '--?mca btl (?:(?:sm|vader),self|self,(?:sm|vader))(?: |$)'
    unless: 'pml ucx'
    title: The run was told to use shared memory alone
    examples: ['+ mpirun --mca pml ob1 --mca btl self,vader ./a.out']

  - id: openmpi.recursive-launch
    role: cause
    kind: launcher
    match: 'does not support recursive calls of'
    title: mpirun was started by mpirun
    advice: The program or wrapper starts its own ranks. Run it without a launcher in front.
    examples: ['Open MPI does not support recursive calls of mpirun']

  - id: openmpi.memory-not-bound
    role: note
    match: 'Error message: +failed to bind memory'
    title: Only the memory policy was refused, as it is in most containers
    examples:
      - '  Error message:     failed to bind memory'

  - id: openmpi.request-timeout
    role: cause
    kind: launcher
    match: 'A request has timed out and will therefore fail|A request for an asynchronous runtime operation cannot be fulfilled'
    survived: warning
    title: A request to the run-time system was not answered
    advice: >-
      Large jobs may need a higher pmix_server_max_wait. Otherwise look for a node that is overloaded or unreachable.
    examples:
      - 'A request has timed out and will therefore fail:'

  - id: openmpi.unsupported
    role: cause
    kind: application
    match: 'Your application has invoked an MPI function that is not supported|The OSC pt2pt component does not support MPI_THREAD_MULTIPLE|Message size \d+ bigger than supported by|Open MPI intercepted a call to free memory that is still'
    title: The program asked for something that this Open MPI cannot do
    advice: The box names the feature. Choose another component with --mca, or change the call.
    examples:
      - 'The OSC pt2pt component does not support MPI_THREAD_MULTIPLE in this release.'

  - id: openmpi.interface-ignored
    role: warning
    kind: fabric
    match: 'An invalid value was given for (?:btl_tcp|oob_tcp|btl_openib_ipaddr)_'
    explains: [fabric, launcher, hang]
    unless-seen: [mpi.one-node]
    title: A chosen network interface does not exist and was ignored
    advice: >-
      Traffic may have taken another, slower network. Compare the setting with ip addr on the node that the box names.
    examples:
      - 'WARNING: An invalid value was given for btl_tcp_if_include.  This'

  - id: openmpi.gpu-transfers-slow
    role: warning
    kind: slowdown
    match: 'The call to cuCtxGetCurrent\(\) failed while attempting to register|The call to cuMemHostRegister\(.*\) failed'
    title: GPU buffers are copied through unpinned memory
    advice: Select the device before MPI_Init, and check the limit on locked memory.
    examples:
      - 'The call to cuMemHostRegister(0x7f10a000, 4194304, 0) failed.'

  - id: openmpi.ranks-failed
    role: consequence
    kind: application
    match: 'job \S* ?terminated normally, \d+ process(?:es)? (?:returned|was|were)'
    title: Some ranks ended with an error, and mpirun was told to go on
    advice: Look above for what those ranks printed last.
    examples:
      - 'While the primary job  terminated normally, 2 processes returned'

  - id: openmpi.tcp-chosen
    role: warning
    kind: fabric
    match: 'mtl:ofi:prov(?:ider)?: (?:tcp|sockets)\b'
    unless-seen: [mpi.one-node]
    title: Open MPI uses TCP between nodes
    advice: That is right on Ethernet. On a fast network, check that UCX or libfabric sees the adapter.
    examples:
      - '[n1:22] mtl_ofi_component.c:362: mtl:ofi:provider: tcp;ofi_rxm'

  - id: openmpi.teardown
    role: noise
    match: 'The call to cu(?:IpcCloseMemHandle|EventDestroy|MemHostUnregister)\S* failed|The following memory locations were allocated via MPI_ALLOC_MEM|\[warn\] (?:Epoll (?:ADD|MOD|DEL)|opal_libevent\w+: reentrant)|plm:\w+: Warning: setpgid\('
    title: Open MPI's remarks on its own housekeeping
    examples:
      - 'The call to cuIpcCloseMemHandle failed. This is a warning and the program'
      - '[warn] Epoll ADD(4) on fd 38 failed.  Old events were 0; read change was 0 (none); write change was 1 (add): Bad file descriptor'

  - id: openmpi.help-lost
    role: consequence
    kind: application
    match: 'ORTE_ERROR_LOG: .* in file \S*show_help\.c'
    specificity: low
    survived: noise
    title: mpirun could not print a rank's message, most often that of MPI_Abort
    advice: Read what the program printed last. Run with --mca orte_base_help_aggregate 0 to see the message.
    examples:
      - '[n1:135] [[225,0],0] ORTE_ERROR_LOG: Data unpack would read past end of buffer in file util/show_help.c at line 501'

  - id: openmpi.backing-file
    role: cause
    kind: environment
    match: 'shmem: mmap: an error occurred while determining whether or not|create_and_attach: unable to create shared memory BTL coordinating'
    survived: noise
    title: Open MPI could not create a shared-memory file
    advice: Check that /dev/shm and TMPDIR exist on the node and can be written.
    examples:
      - '[n1:4410] shmem: mmap: an error occurred while determining whether or not /tmp/ompi.n1/sm_segment.0 could be created.'

  - id: openmpi.accept-failed
    role: cause
    kind: environment
    match: 'The accept\(3\) system call failed on a TCP socket'
    title: A rank could not accept another TCP connection
    advice: It most likely ran out of file descriptors. Raise ulimit -n on the compute nodes above the number of ranks.
    examples: ['WARNING: The accept(3) system call failed on a TCP socket.  While this']

  - id: openmpi.ucx-without-threads
    role: warning
    kind: fabric
    bearing: failure
    match: 'UCP worker does not support MPI_THREAD_MULTIPLE'
    title: UCX was built without threads, so Open MPI chose another transport
    advice: Ask for a lower thread level, as mpi4py.rc.thread_level does, or build UCX with --enable-mt.
    examples:
      - '[n1:5596] pml_ucx.c:223 Error: UCP worker does not support MPI_THREAD_MULTIPLE'

  - id: openmpi.processes-killed
    role: consequence
    kind: application
    specificity: low
    match: '^\d+ total process(?:es)? (?:killed \(some possibly by|failed to start)'
    title: mpirun lost processes
    advice: The reason is in the lines before this one.
    examples:
      - '4 total processes killed (some possibly by mpirun during cleanup)'
