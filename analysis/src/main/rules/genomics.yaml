# htslib and its tools, GATK and Picard, the common aligners, and BLAST.
version: 1
reference: https://github.com/samtools/htslib
rules:
  - id: genomics.truncated
    role: cause
    kind: storage
    match: 'EOF marker is absent\. The input (?:is probably|may be) truncated|[Nn]o BGZF EOF marker|\[main_samview\] truncated file|samtools \w+: truncated file|\[E::bgzf_\w+\] (?:Read block operation failed|Failed to read BGZF|Inflate operation failed|Invalid BGZF header|CRC32 checksum mismatch|File write failed)|htsjdk\.samtools\.FileTruncatedException'
    survived: warning
    title: A sequence file is cut short or damaged
    advice: The step that wrote it did not finish. Make it again, and check with samtools quickcheck.
    examples:
      - '[W::bcf_sr_add_reader] No BGZF EOF marker; file ''a.vcf.gz'' may be truncated'

  - id: genomics.missing-input
    role: cause
    kind: environment
    match: '\[E::(?:hts_open_format\] Failed to open|bwa_idx_load_from_disk\] fail to locate|fai_build3?_core\] Failed to open)|BLAST Database error: No alias or index file found|does not exist or is not a Bowtie 2 index'
    survived: warning
    title: An input file or its index is missing
    advice: Check the path, and build the index if there is none.
    examples:
      - '[E::bwa_idx_load_from_disk] fail to locate the index files'

  - id: genomics.bad-input
    role: cause
    kind: application
    match: '\[E::(?:sam_parse1|vcf_parse\w*|hts_idx_push)\] |\[W::sam_read1\w*\] Parse error at line|paired reads have different names|Error, fewer reads in file specified with|\[W::bseq_read\] the \w+ file has fewer sequences'
    survived: warning
    title: A tool met malformed or mismatched input
    advice: Output from here on is incomplete. Check the file, and whether the command before it in the pipe failed.
    examples:
      - '[mem_sam_pe] paired reads have different names: "r1", "r9"'

  - id: genomics.gatk-refused
    role: cause
    kind: application
    match: 'A USER ERROR has occurred: '
    title: GATK refused its input or its arguments
    advice: The rest of the line says what to correct.
    reference: https://gatk.broadinstitute.org/
    examples:
      - 'A USER ERROR has occurred: Argument reference was missing'

  - id: genomics.gatk-slow
    role: warning
    kind: slowdown
    match: 'Falling back to the MUCH slower LOGLESS_CACHING|Machine does not have the AVX instruction set support needed'
    title: GATK fell back to its slow Java kernel
    advice: Make libgomp available and run on an x86 node with AVX.
    reference: https://gatk.broadinstitute.org/
    examples:
      - 'WARN  PairHMM - ***WARNING: Machine does not have the AVX instruction set support needed for the accelerated AVX PairHmm.'

  - id: genomics.cloud-probe
    role: noise
    match: 'Failed to detect whether we are running on Google Compute Engine'
    title: GATK asked whether it runs in a cloud
    examples:
      - 'INFO: Failed to detect whether we are running on Google Compute Engine.'

  - id: genomics.cloud-probe-trace
    role: noise
    match: '^java\.net\.\w+Exception'
    after: genomics.cloud-probe
    title: GATK's test for a cloud found no network
    examples:
      - "INFO: Failed to detect whether we are running on Google Compute Engine.\njava.net.NoRouteToHostException: No route to host"

  - id: genomics.lenient
    role: noise
    match: '^Ignoring SAM validation error'
    title: Picard was told to be lenient, and passed over a flawed record
    examples:
      - 'Ignoring SAM validation error due to lenient parsing:'

  - id: genomics.lenient-reason
    role: noise
    match: '^Error parsing text SAM file\. '
    after: genomics.lenient
    title: Picard says what is wrong with a record that it passed over
    examples:
      - "Ignoring SAM validation error due to lenient parsing:\nError parsing text SAM file. MAPQ should be 0 for unmapped read.; File a.sam; Line 9"

  - id: genomics.star-failed
    role: cause
    kind: application
    match: 'EXITING(?: because of|:) (?:FATAL|fatal) '
    unless: 'not enough memory|bad_alloc'
    title: STAR gave up
    advice: The SOLUTION line below says what to change.
    reference: https://github.com/alexdobin/STAR
    examples:
      - 'EXITING because of FATAL ERROR in reads input: quality string length is not equal to sequence length'

  - id: genomics.star-memory
    role: cause
    kind: host-memory
    match: 'EXITING(?: because of|:) (?:FATAL|fatal) .*(?:not enough memory|bad_alloc)'
    title: STAR needs more memory
    advice: Ask for more memory and raise the limit that the SOLUTION line names.
    reference: https://github.com/alexdobin/STAR
    examples:
      - 'EXITING because of fatal ERROR: not enough memory for BAM sorting:'

  - id: genomics.chatter
    role: noise
    match: '\[M::mem_pestat\] skip orientation|\[W::hts_idx_load\d?\] The index file is older than the data file|\[E::idx_find_and_load\] Could not retrieve index file|reads that failed to align: |^reads failed due to '
    title: A sequence tool remarked on its input
    examples:
      - '[M::mem_pestat] skip orientation FF as there are not enough pairs'

  - id: genomics.aligned
    role: finish
    match: '^[\d.]+% overall alignment rate$|^\d+ queries aligned\.$|^\d+ sequences unclassified \([\d.]+%\)$'
    title: An aligner or a classifier gave its final counts
    reference: https://github.com/BenLangmead/bowtie2
    examples:
      - '91.20% overall alignment rate'
      - '880 queries aligned.'
      - '  310 sequences unclassified (3.10%)'

  - id: genomics.counted
    role: finish
    match: '^\d+ (?:SAM |BAM )?(?:alignment (?:record )?pairs|alignments|alignment records) +processed\.$|Summary of counting results can be found in file'
    unless: '^\d+00000 '
    title: HTSeq or featureCounts counted all reads
    reference: https://github.com/htseq/htseq
    examples:
      - '2204117 SAM alignment pairs processed.'

  - id: genomics.tool-finished
    role: finish
    match: '^Runtime\.totalMemory\(\)=\d+$|^\d+ bins \(\d+ bases in total\) formed\.|^Final graph has \d+ nodes and n50 of '
    title: GATK, Picard, MetaBAT or Velvet got to its end
    reference: https://gatk.broadinstitute.org/
    examples:
      - 'Runtime.totalMemory()=2058354688'
      - '14 bins (41200331 bases in total) formed.'

  - id: genomics.mapped
    role: finish
    match: '^\[(?:M::)?main\] Real time: [\d.]+ sec; CPU: '
    title: BWA or minimap2 got to its end
    reference: https://github.com/lh3/bwa
    examples:
      - '[main] Real time: 811.204 sec; CPU: 6120.331 sec'

  - id: genomics.record-refused
    role: cause
    kind: application
    survived: warning
    match: '^PRIMER_ERROR=\S'
    title: Primer3 could not use a record of its input
    advice: That record has no primers. Mend it as the message says.
    reference: https://primer3.org/manual.html
    examples:
      - 'PRIMER_ERROR=SEQUENCE_INCLUDED_REGION length < min PRIMER_PRODUCT_SIZE_RANGE'

  - id: genomics.reads-dumped
    role: finish
    match: '^reads written +: [\d,]+$|^Written \d+ spots (?:for \S+|total)$'
    title: The SRA Toolkit gave its final counts
    reference: https://github.com/ncbi/sra-tools
    examples:
      - 'reads written   : 1,200,000'

  - id: genomics.star-finished
    role: finish
    match: '\.\.\.\.\. [Ff]inished successfully$'
    title: STAR finished
    reference: https://github.com/alexdobin/STAR
    examples:
      - 'Mar 03 09:40:02 ..... finished successfully'

  - id: genomics.star-started
    role: note
    until: [genomics.star-finished]
    match: '\.\.\.\.\. [Ss]tarted STAR run$'
    title: STAR began
    reference: https://github.com/alexdobin/STAR
    examples:
      - 'Mar 03 09:10:02 ..... started STAR run'

  - id: genomics.spades-finished
    role: finish
    match: '^=+ SPAdes pipeline finished(?:\.| WITH WARNINGS)'
    title: SPAdes finished
    reference: https://github.com/ablab/spades
    examples:
      - '======= SPAdes pipeline finished.'

  - id: genomics.spades-started
    role: note
    until: [genomics.spades-finished]
    match: '^=+ SPAdes pipeline started'
    title: SPAdes began
    reference: https://github.com/ablab/spades
    examples:
      - '======= SPAdes pipeline started. Log can be found here: out/spades.log'

  - id: genomics.busco-started
    role: note
    until: [genomics.busco-finished]
    match: '\*\*\* Start a BUSCO '
    title: A BUSCO analysis began
    examples:
      - 'INFO: ***** Start a BUSCO v5.4.7 analysis, current time: 01/05/2026 10:00:00 *****'

  - id: genomics.busco-finished
    role: finish
    match: 'BUSCO analysis done'
    title: BUSCO finished
    examples:
      - 'INFO: BUSCO analysis done. Total running time: 912 seconds'

  - id: genomics.plink-offline
    role: noise
    match: '^Connecting to web\.\.\. +failed connection|^Problem connecting to web$'
    title: PLINK could not look for a newer version
    reference: https://zzz.bwh.harvard.edu/plink/
    examples:
      - 'Connecting to web...  failed connection'
