# HDF5's error stack, also as h5py passes it on. Programs print one when they merely probe for an object.
version: 1
reference: https://github.com/HDFGroup/hdf5
rules:
  - id: hdf5.error-stack
    role: cause
    kind: application
    specificity: low
    survived: warning
    match: 'HDF5-DIAG: Error detected in HDF5'
    unless-seen: [hdf5.probe]
    title: An HDF5 call failed
    advice: The entry with the highest number gives the reason. Check that the output is complete.
    examples:
      - 'HDF5-DIAG: Error detected in HDF5 (1.12.2) MPI-process 0:'

  - id: hdf5.lock-failed
    role: cause
    kind: storage
    survived: warning
    match: '[Uu]nable to (?:\w+ )?lock (?:the )?file, errno = \d+|file is already open for write'
    title: HDF5 could not lock the file
    advice: Check that no other process has it open. On a file system without locks, set HDF5_USE_FILE_LOCKING=FALSE.
    examples:
      - '  #004: H5FDsec2.c line 990 in H5FD__sec2_lock(): unable to lock file, errno = 11, error message = ''Resource temporarily unavailable'''

  - id: hdf5.damaged
    role: cause
    kind: storage
    survived: warning
    match: 'truncated file: eof = \d+|file signature not found|bad object header version number|incorrect metadata checksum after all read attempts|wrong B-tree signature|inflate\(\) failed|filter returned failure during read|addr overflow, addr = \d+|bad symbol table node signature|bad (?:local heap|global heap collection) signature'
    title: The HDF5 file is cut short or damaged
    advice: Its writer was probably killed or ran out of space. Restore it or go back to an earlier checkpoint.
    examples:
      - '  #003: H5Fsuper.c line 626 in H5F__super_read(): truncated file: eof = 96, sblock->base_addr = 0, stored_eof = 2048'

  - id: hdf5.io-failed
    role: cause
    kind: storage
    match: 'file (?:write|read) failed: time = |H5FD_+mpio_write\(\): MPI_File_write\w* failed|H5FD_+mpio_(?:read|truncate|flush)\(\): MPI_File_\w+ failed'
    title: HDF5 could not read or write the file
    advice: The errno in the message gives the reason. Check space and quota, and treat the file as damaged.
    examples:
      - '  #006: H5FDsec2.c line 829 in H5FD_sec2_write(): file write failed: time = Mon Mar  3 10:00:01 2025'

  - id: hdf5.missing-file
    role: cause
    kind: environment
    survived: warning
    match: 'in H5FD\w+\(\): unable to open file: name = .*errno = (?:2|13),'
    unless-seen: [hdf5.probe]
    title: HDF5 could not find or open a file
    advice: Check the path and its permissions from the job's working folder.
    examples:
      - '  #003: H5FDsec2.c line 346 in H5FD_sec2_open(): unable to open file: name = ''mesh.h5'', errno = 2, error message = ''No such file or directory'''

  - id: hdf5.version-mismatch
    role: cause
    kind: environment
    survived: warning
    match: 'HDF5 library version mismatched error'
    title: The program was built with another HDF5 than it loaded
    advice: Load the HDF5 that it was built with, or rebuild it.
    examples:
      - 'Warning! ***HDF5 library version mismatched error***'

  - id: hdf5.probe
    role: noise
    match: 'in H5Fis_(?:accessible|hdf5)\(\): |in H5FDunregister\(\): not a file driver|can''t locate attribute: ''_(?:Quantize|Netcdf4|NCProperties|nc3_strict)|in H5[ADGPST]close\(\): not an? (?:attribute|dataset|group|property list|dataspace|datatype)'
    title: HDF5 printed its stack for a test or a spare close
    examples:
      - '  #000: H5S.c line 480 in H5Sclose(): not a dataspace'

  - id: hdf5.data-lost
    role: cause
    kind: application
    match: '#000: .* in H5(?:Dwrite|Dread|Dcreate\d?|Fcreate|Fflush)\(\): '
    specificity: low
    survived: warning
    title: HDF5 could not read or write data
    advice: The last entry of the stack gives the reason. Do not trust the file until it is explained.
    examples:
      - '  #000: H5D.c line 1390 in H5Dwrite(): can''t synchronously write data'

  - id: hdf5.stack-detail
    role: noise
    match: '^(?:major|minor): [A-Z][a-z]'
    title: A line of HDF5's error stack names the error's class
    examples:
      - '    minor: Unable to open file'

  - id: hdf5.no-filter
    role: cause
    kind: environment
    match: 'required filter (?:''[^'']*'' |\(name unavailable\) )?is not registered'
    survived: warning
    title: HDF5 lacks the filter that the data was compressed with
    advice: Install the filter's plugin and set HDF5_PLUGIN_PATH.
    examples:
      - '  #005: H5Z.c line 1356 in H5Z_pipeline(): required filter ''blosc'' is not registered'
