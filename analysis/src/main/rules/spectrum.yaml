# IBM Spectrum MPI and its transport, PAMI.
version: 1
reference: https://www.ibm.com/docs/en/smpi
rules:
  - id: spectrum.completion-error
    role: cause
    kind: fabric
    match: 'PAMI task \d+ detected IB .*completion error'
    title: An InfiniBand transfer failed
    advice: >-
      Error 12 means that the peer did not answer: see whether it had died. For other numbers check the buffer, then
      the link.
    examples:
      - 'Hostname n12, PAMI task 21 detected IB secondary CQE completion error 12 (vendor code 0x81)'

  - id: spectrum.gpu-hooks
    role: cause
    kind: environment
    match: 'CUDA Hook Library: Failed to find symbol|Error: common_pami\.c:\d+ .*(?:Unable to create|No IB)'
    title: Spectrum MPI could not set up PAMI
    advice: >-
      Start the program with jsrun. A program that calls CUDA before MPI_Init needs --smpiargs=-disable_gpu_hooks.
    examples:
      - 'CUDA Hook Library: Failed to find symbol mem_find_dreg_entries, ./a.out: undefined symbol: __PAMI_Invalidate_region'
