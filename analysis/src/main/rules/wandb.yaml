version: 1
reference: https://github.com/wandb/wandb
rules:
  - id: wandb.cannot-start
    role: cause
    kind: environment
    match: 'Run initialization has timed out after|wandb\.[\w.]*(?:CommError|UsageError|AuthenticationError|ServiceStartTimeoutError|ServiceStartProcessError|InitStartError): |api_key not configured \(no-tty\)'
    survived: noise
    title: Weights & Biases could not start or reach its server
    advice: On nodes without internet, set WANDB_MODE=offline and sync afterwards. Otherwise check the API key.
    examples:
      - 'wandb.errors.UsageError: api_key not configured (no-tty). call wandb.login(key=[your_api_key])'

  - id: wandb.upload
    role: noise
    match: 'wandb: (?:ERROR |WARNING )?(?:Network error |Error while calling W&B API|Error uploading |Failed to (?:sample metric|serialize metric|detect the name of this notebook|upload)|Dropped streaming file chunk|\d+ encountered .*retrying|Unable to (?:render|save notebook|read the token file)|Tried to log to step|Fatal error while uploading data|Nothing to sync|Internal wandb error: file data was not synced)|wandb: (?:ERROR )?Find detailed error logs at|ERROR main: failed to get logger path'
    title: Uploads of metrics fail or are retried, which leaves the computation as it is
    examples:
      - 'wandb: ERROR Find detailed error logs at: wandb/debug-cli.log'
      - 'wandb: Network error (ConnectionError), entering retry loop.'
      - 'wandb: ERROR Internal wandb error: file data was not synced'

  - id: wandb.status-thread
    role: note
    match: 'Exception in thread (?:NetStatThr|ChkStopThr|IntMsgThr|MsgRouterThr|SockSrvRdThr|SystemMonitor)'
    title: A background thread of wandb lost its service process
    examples:
      - 'Exception in thread NetStatThr:'

  - id: wandb.run-failed
    role: consequence
    kind: application
    match: 'Waiting for W&B process to finish\.\.\. \(failed (?P<exit>\d+)\)'
    specificity: low
    survived: warning
    title: wandb saw the program end with status {exit}
    advice: Its own error is further up.
    examples:
      - 'wandb: Waiting for W&B process to finish... (failed 1). Press Control-C to abort syncing.'

  - id: wandb.no-repository
    role: noise
    match: 'git root error: |git repository is invalid|Error generating diff: '
    lines: 4
    title: W&B could not record the state of the code
    examples:
      - "git root error: Cmd('git') failed due to: exit code(128)"

  - id: wandb.no-conda-environment
    role: noise
    match: '^CondaEnvException: Unable to determine environment$'
    lines: 4
    title: conda had no active environment to list, which W&B asks of it for its records
    examples:
      - 'CondaEnvException: Unable to determine environment'
