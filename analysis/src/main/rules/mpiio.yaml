# ROMIO, the MPI-IO layer of MPICH and its relatives, and the I/O libraries and tracers above it.
version: 1
reference: https://github.com/pmodels/mpich/tree/main/src/mpi/romio
rules:
  - id: mpiio.no-driver
    role: cause
    kind: environment
    match: 'ADIO_RESOLVEFILETYPE\w*\(\d+\)\.*: '
    survived: warning
    title: MPI-IO has no driver for this path
    advice: 'Check that the folder exists and that the name has no colon. The prefix ufs: selects the generic driver.'
    examples:
      - 'ADIO_RESOLVEFILETYPE_FNCALL(387): Invalid file name /scrach/run/out.dat'

  - id: mpiio.cannot-open
    role: cause
    kind: environment
    match: 'ADIOI_\w+\(\d+\)\.*: +(?:File \S+ does not exist|Access denied to file)|\bMPI_ERR_(?:NO_SUCH_FILE|ACCESS|BAD_FILE): \w'
    survived: noise
    title: MPI-IO could not open a file
    advice: Check that every node sees the path and may use it.
    examples:
      - 'ADIOI_UFS_OPEN(37): File grid.bin does not exist'

  - id: mpiio.darshan
    role: noise
    match: 'darshan_library_warning: |WARNING: The \w+ module contains incomplete data'
    title: Darshan could not record its profile, which does not affect the job
    reference: https://github.com/darshan-hpc/darshan
    examples:
      - 'darshan_library_warning: unable to write job record to file run.darshan_partial.'

  - id: mpiio.adios-io
    role: cause
    kind: storage
    match: '\[ADIOS2 (?:EXCEPTION|ERROR)\].*couldn''t (?:write to|read from|seek to|close) '
    survived: warning
    title: ADIOS2 could not read or write a file
    advice: Check space and quota, and that the writer had finished.
    reference: https://github.com/ornladios/ADIOS2
    examples:
      - 'what():  [ADIOS2 EXCEPTION] <Toolkit> <transport::file::FilePOSIX> <Write> : couldn''t write to file a.bp/data.3'

  - id: mpiio.adios-missing
    role: cause
    kind: environment
    match: '\[ADIOS2 (?:EXCEPTION|ERROR)\].*(?:couldn''t open file|could not be found within)'
    survived: warning
    title: ADIOS2 could not open a file
    advice: Check the path, and that the writer has created it before the reader starts.
    reference: https://github.com/ornladios/ADIOS2
    examples:
      - 'RuntimeError: [ADIOS2 EXCEPTION] <Engine> <BP5Reader> <OpenFiles> : File a.bp could not be found within the 0s timeout'
