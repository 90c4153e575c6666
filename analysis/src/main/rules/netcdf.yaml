# netCDF's error strings, as models and tools pass them on.
version: 1
reference: https://github.com/Unidata/netcdf-c
rules:
  - id: netcdf.io-failed
    role: cause
    kind: storage
    survived: warning
    match: 'NetCDF: (?:HDF error|I/O failure|Can''t (?:write|read|create) file|Can''t add HDF5 file metadata|Parallel operation failed|File likely truncated)'
    title: netCDF could not read or write a file
    advice: Check space and quota, that no other process has the file open, and that ncdump -h can read it.
    examples:
      - 'Error in nf90_close: NetCDF: HDF error'

  - id: netcdf.wrong-format
    role: cause
    kind: environment
    survived: warning
    match: 'NetCDF: (?:Unknown file format|Attempt to use feature that was not turned on|file not found|Filter error|Parallel operation on file opened for non-parallel)'
    title: This netCDF build cannot open the file
    advice: Check the file with ncdump -k, and the build's features with nc-config --all.
    examples:
      - 'open_input: NetCDF: Unknown file format'

  - id: netcdf.wrong-content
    role: cause
    kind: application
    survived: warning
    match: 'NetCDF: (?:Index exceeds dimension bound|Start\+count exceeds dimension bound|Not a valid (?:ID|data type)|String match to name in use|One or more variable sizes violate format|Operation not allowed in|Write to read only)'
    title: The file does not hold what the program expects
    advice: Compare ncdump -h with the names and sizes in the run's settings.
    examples:
      - 'read_forcing: NetCDF: Start+count exceeds dimension bound'

  - id: netcdf.out-of-range
    role: cause
    kind: numerical
    survived: warning
    match: 'NetCDF: Numeric conversion not representable'
    title: A value does not fit its netCDF variable
    advice: This often means that the model produced infinite or huge values. Inspect the fields before that write.
    examples:
      - 'write_history: NetCDF: Numeric conversion not representable'

  - id: netcdf.no-memory
    role: cause
    kind: host-memory
    match: 'NetCDF: Memory allocation \(malloc\) failure'
    title: netCDF ran out of memory
    advice: Read in smaller slices, or ask for more memory.
    examples:
      - 'read_forcing: NetCDF: Memory allocation (malloc) failure'

  # Models probe for optional fields, and print this for each that is absent.
  - id: netcdf.not-found
    role: cause
    kind: application
    specificity: low
    survived: noise
    match: 'NetCDF: (?:Variable not found|Attribute not found|Invalid dimension)'
    title: A NetCDF file lacks a variable, attribute or dimension
    advice: Compare the names that the program expects with what ncdump -h shows.
    examples: ['read_grid: NetCDF: Variable not found']

  - id: netcdf.remote-failed
    role: cause
    kind: environment
    match: 'NetCDF: (?:DAP (?:failure|server error)|libcurl failure|Access failure|Authorization failure|Malformed or inaccessible DAP)'
    survived: warning
    title: A remote data set could not be read
    advice: Compute nodes often have no route to the internet. Download the data first.
    examples:
      - 'ncdump: NetCDF: DAP server error'

  - id: netcdf.no-getfattr
    role: noise
    match: 'getfattr: (?:command )?not found|^getfattr: \S+: Operation not supported'
    title: netCDF tested for DAOS with a command that is not installed
    examples:
      - 'sh: line 1: getfattr: command not found'

  - id: netcdf.cdo-finished
    role: finish
    match: '^cdo +\w+: Processed \d+ (?:values? from \d+ )?variables? '
    title: CDO finished
    reference: https://code.mpimet.mpg.de/projects/cdo
    examples:
      - 'cdo    timmean: Processed 4096 values from 1 variable over 12 timesteps [0.10s 40MB].'
