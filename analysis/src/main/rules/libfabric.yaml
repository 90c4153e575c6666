# libfabric (OFI) and its providers for Slingshot (cxi) and EFA.
version: 1
reference: https://github.com/ofiwg/libfabric
rules:
  - id: libfabric.no-provider
    role: cause
    kind: fabric
    survived: warning
    match: '\bfi_getinfo(?:\(\))?:? (?:failed|returned|-61)'
    unless: '<info>|<debug>|NCCL|OFI fi_getinfo\(\) failed'
    title: libfabric found no usable provider
    advice: Run fi_info on the compute node, and check FI_PROVIDER and FI_PROVIDER_PATH.
    examples:
      - 'fi_getinfo: -61 (No data available)'

  - id: libfabric.cxi-match-entries
    role: cause
    kind: fabric
    match: 'LE resources not recovered during flow control|Receive LE resources exhausted'
    title: The Slingshot adapter ran out of match entries
    advice: Set FI_CXI_RX_MATCH_MODE=hybrid, or post receives earlier.
    examples:
      - 'libfabric:5120:1741000000::cxi:core:cxip_ux_onload_cb():2259<warn> RXC (0x2c1:0) PtlTE 84:[Fatal] LE resources not recovered during flow control. FI_CXI_RX_MATCH_MODE=[hybrid|software] is required'

  - id: libfabric.cxi-queue-overflow
    role: cause
    kind: fabric
    survived: warning
    match: '(?:Cassini|H/W) Event Queue overflow detected|PtlTE \d+: ?\[Fatal\]'
    unless: 'LE resources'
    title: The Slingshot event queue overflowed
    advice: Raise FI_CXI_DEFAULT_CQ_SIZE.
    examples:
      - 'libfabric:5120:1741000000::cxi:core:cxip_evtq_progress():612<warn> Cassini Event Queue overflow detected.'

  - id: libfabric.cxi-denied
    role: cause
    kind: fabric
    survived: warning
    match: 'cxil_(?:map|alloc_\w+): write error'
    title: The Slingshot driver refused a request
    advice: >-
      Check that the step was given a network and that GPU buffers are valid. On a single node, try srun
      --network=single_node_vni.
    examples:
      - 'cxil_map: write error'

  - id: libfabric.efa-fork
    role: cause
    kind: environment
    match: '[Ll]ibfabric EFA provider is operating in'
    title: The EFA provider stopped a program that forked
    advice: Set FI_EFA_FORK_SAFE=1, or use a newer kernel and rdma-core.
    examples:
      - 'As a result, the Libfabric EFA provider is operating in'

  - id: libfabric.efa-failed
    role: cause
    kind: fabric
    match: '(?:Libfabric )?EFA provider has encountered an internal error'
    title: An EFA transfer failed
    advice: Check that the peer is alive and that the security group allows all traffic within itself.
    examples:
      - 'Libfabric EFA provider has encountered an internal error:'

  - id: libfabric.transfer-failed
    role: consequence
    kind: fabric
    survived: warning
    match: 'libfabric:\d+.*<warn>.*(?:retry counter exceeded|Connection (?:refused|reset)|fi_cq_readerr: err)|libfabric:\d+.*<warn>.*(?:[Uu]nresponsive receiver|Unreachable remote|Unexpected status received from remote)'
    title: A libfabric transfer failed
    advice: If no rank died before it, check the link to the peer.
    examples:
      - 'libfabric:5120:ofi_rxm:cq:rxm_handle_comp_error():1502<warn> fi_cq_readerr: err: Input/output error (5), prov_err: transport retry counter exceeded (12)'

  - id: libfabric.probing
    role: noise
    match: 'libfabric:\d+:.*<(?:info|debug|trace)>'
    title: libfabric logged its search for providers
    examples:
      - 'libfabric:5120:core:core:fi_getinfo_():1019<info> fi_getinfo: provider usnic returned -61 (No data available)'

  - id: libfabric.register-failed
    role: cause
    kind: fabric
    match: 'libfabric:\d+.*<warn>.*(?:Unable to register MR|efa_cmd_reg_mr|ibv_reg_mr.*(?:failed|: )|TX entries exhausted)'
    survived: warning
    title: libfabric could not register memory or ran out of buffers
    advice: Check that ulimit -l is unlimited on the compute nodes.
    examples:
      - 'libfabric:5464:efa:mr:efa_mr_reg():267<warn> Unable to register MR: Invalid argument'

  - id: libfabric.warned
    role: cause
    kind: fabric
    match: 'libfabric:\d*:?\S*.*\(\):\d+<warn> '
    specificity: low
    survived: noise
    unless: 'Flow control '
    title: libfabric warned
    advice: >-
      Most of these come from providers that are only probed. If the job failed here, the line names the provider.
    examples:
      - 'libfabric:1512:1753871244::core:core:cuda_gdrcopy_hmem_init():191<warn> gdrcopy_dl_hmem_init failed!'

  - id: libfabric.cxi-flow-control
    role: warning
    kind: fabric
    match: '<warn>.*Flow control (?:EQ full|UX LE resources|overflow no match|request list full)'
    explains: [fabric, hang, time-limit]
    title: The Slingshot adapter ran out of queue space and paused traffic
    advice: Raise FI_CXI_DEFAULT_CQ_SIZE, or set FI_CXI_RX_MATCH_MODE=hybrid.
    examples:
      - 'libfabric:881:1700000000::cxi:core:cxip_recv_pte_cb():3011<warn> n1: RXC (0x8b2:1) PtlTE 84: Flow control EQ full'
