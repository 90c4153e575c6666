# Offloaded collectives: HCOLL, UCC and SHARP. Open MPI falls back to its own when they do not start.
version: 1
reference: https://github.com/openucx/ucc
rules:
  - id: hcoll.not-started
    role: cause
    kind: fabric
    match: 'Hcol library init failed|\[LOG_CAT_\w+\] .*(?:[Ff]ailed|Unable to|not support|is not available|Invalid|must specify|[Ee]rror)|Error: \S*coll_(?:ucc|hcoll)_module\.c:\d+|COLL-ML .*(?:is not available|[Ff]ailed)|You must specify a valid HCA device by setting'
    unless: 'registration|mlb_basic|umr|Cannot allocate memory'
    survived: noise
    title: Offloaded collectives did not start
    advice: Open MPI normally goes on with its own. If the job failed here, run with --mca coll ^hcoll,ucc.
    examples:
      - '[n13:8312] Error: coll_hcoll_module.c:310 - mca_coll_hcoll_comm_query() Hcol library init failed'
      - '[LOG_CAT_ML] component basesmuma is not available but requested in hierarchy: basesmuma,ucx_p2p'

  - id: hcoll.sharp-unavailable
    role: warning
    kind: fabric
    match: 'ERROR (?:No Aggregation Manager \(sharp_am\) detected|Failed to lock SAT tree|Failed to connect to Aggregation Manager|sharp_(?:create_job|get_job_data\w*|init_\w*session) failed)|SHArP: Fallback is enabled|Failed to initialize SHArP collectives'
    title: SHARP was asked for and is not available
    advice: >-
      Collectives ran on the hosts instead of in the switches, so timings differ. Check sharp_am and the job's tree
      quota.
    examples:
      - '[n0:0:174 - tree_ops.c:314][2024-05-30 12:26:47] ERROR Failed to lock SAT tree(ID:0x208. ret:0x4)'

  - id: hcoll.ucc-error
    role: cause
    kind: fabric
    match: '\b(?:UCC|TL_UCP|TL_CUDA|TL_MLX5|TL_SHARP|TL_NCCL|CL_BASIC|CL_HIER) +ERROR +\S'
    specificity: low
    survived: warning
    title: UCC reported an error
    advice: Look for a UCX error before it. --mca coll ^ucc shows whether UCC is at fault.
    examples:
      - '[1700000000.1] [n1:22:0]  tl_ucp_coll.c:137  TL_UCP ERROR failure in recv completion Message truncated'

  - id: hcoll.ucc-timeout
    role: cause
    kind: hang
    match: '\bUCC +WARN +timeout [\d.]+ sec\.? has expired'
    survived: warning
    title: A UCC collective timed out
    advice: Find the rank that did not enter the collective.
    examples:
      - '[1700000000.1] [n1:22:0] ucc_schedule.h:189  UCC  WARN  timeout 600 sec has expired on req 0x55'
