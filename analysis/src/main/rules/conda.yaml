# conda and mamba. A failed activation does not stop a script, which then runs another Python.
version: 1
reference: https://docs.conda.io/
rules:
  - id: conda.not-initialised
    role: cause
    kind: environment
    survived: warning
    bearing: setup
    match: 'Your shell has not been properly configured to use ''(?:conda|mamba) activate''|Run ''(?:conda|mamba) init'' before ''(?:conda|mamba) activate''|^(?:conda|mamba): error: argument \S+: invalid choice: ''(?:de)?activate''|critical libmamba Shell not initialized|\b(?:conda|mamba|micromamba): command not found'
    title: conda is not set up in the job's shell
    advice: Source etc/profile.d/conda.sh from the installation before conda activate.
    examples:
      - 'CondaError: Run ''conda init'' before ''conda activate'''
      - 'conda: error: argument COMMAND: invalid choice: ''activate'' (choose from ''clean'', ''list'')'

  - id: conda.no-environment
    role: cause
    kind: environment
    survived: warning
    bearing: setup
    match: 'Could not find conda environment: |Not a conda environment: |Cannot activate, prefix does not exist'
    title: The conda environment does not exist
    advice: Check conda env list on a compute node, and activate by full path.
    examples:
      - 'EnvironmentNameNotFound: Could not find conda environment: train'

  - id: conda.install-failed
    role: cause
    kind: environment
    survived: warning
    match: '\b(?:PackagesNotFoundError|ResolvePackageNotFound|UnsatisfiableError|CondaHTTPError|CondaVerificationError|(?:Environment)?NotWritableError|CreateCondaEnvironmentException)\b|LibMambaUnsatisfiableError: |Could not solve for environment specs'
    title: conda could not build the environment
    advice: Build it before the job on a node with network access, and check the channels and version pins.
    examples:
      - 'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://conda.example.org/linux-64/repodata.json>'

  - id: conda.harmless
    role: noise
    match: 'A newer version of conda exists|^Please update conda by running$|[ /]deactivate: (?:(?:[Cc]ommand )?not found|No such file)|Solving environment: .*failed with (?:initial frozen solve|repodata from current_repodata)|Error while loading conda entry point: |libtinfo\.so\.\d+: no version information available|Run ''conda init'' before ''conda deactivate''|not been properly configured to use ''conda deactivate''|WARNING: overwriting environment variables set in the machine|pip''s dependency resolver does not currently take into account|Unable to register (?:the )?environment|^ERROR: \S+ \S+ (?:has requirement|requires) .*(?:but you''ll have .* which is incompatible|, which is not installed)'
    title: conda printed a remark that does not affect the job
    examples:
      - '==> WARNING: A newer version of conda exists. <=='
      - 'Please update conda by running'

  - id: conda.environment-exists
    role: cause
    kind: environment
    survived: noise
    match: '^CondaValueError: prefix already exists'
    title: conda did not create the environment, since it exists
    advice: Remove the old environment first, or bring it up to date with conda env update.
    examples:
      - 'CondaValueError: prefix already exists: /home/u/.conda/envs/fit'
