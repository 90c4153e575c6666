# Warnings by which any program says that its input, its work or its output is not whole. Sound runs seldom warn of these
# things, so the patterns name a subject and leave the wording open. They are part of the general layer.
version: 1
reference: https://man7.org/linux/man-pages/man3/warn.3.html
rules:
  - id: general.input-cut-short
    role: warning
    layer: general
    kind: application
    specificity: low
    levels: [warning]
    match: '(?i)\beof\b|\bend[ -](?:of|to)[ -](?:\w+ ){0,2}(?:file|stream)\b|(?:premature|unexpected) end\b|\b(?:file|input|block|record|data|stream) end(?:ed|s) (?:early|prematurely|unexpectedly)|(?:\b(?:files?|input|archive|record|frame)\W* (?:\S+ ){0,3}|(?:\w\.[a-z]\w+|\b(?:chunk|image|stream))\W* (?:is|appears|seems|may be)(?: to be| probably)? )(?:truncated|incomplete)\b|\b(?:truncated|incomplete) (?:\w+ )?(?:file|input|archive|record|frame|header|line in)\b|\b(?:file|input) (?:\S*\w\.\w\S* )?(?:is |was |(?:appears|seems)(?: to be)? )?(?:not (?:large|long|big) enough|too (?:short|small)|ends before)|\bonly 0 (?:of|out of) 0 \w+ (?:could be|were) read|\bexpected 0 (?:records|frames|atoms|rows|lines|entries|values|points|sequences|reads|bytes)\W+but (?:only )?(?:found|read|got)|\bfewer \w+ than expected|\bshort read(?:\W*$| \()|\bread only partially|\bfiles (?:contain|have) (?:a )?(?:different|unequal) numbers? of (?:reads|records)'
    unless: '(?i)\b(?:cache|log|history|config\w*|checkpoint|if|new-?lines?|nl|eol|padding|extra|additional|junk|trailing|truncated to|names?|tokens?|too long|longer than|will be|socket|connection|marker is absent)\b'
    title: An input file ends too early
    advice: The program worked on a part of it at most. Copy or make that file again.
    examples:
      - 'Warning: premature EOF in the list of nodes'
      - 'Scan-WARNING **: a truncated image file'
      - '[W::read_block] end of file within a record'
      - 'Warning: block 7 lies beyond the end of the file'
      - 'Warning: the two files have different numbers of reads'
      - 'Warning: reads.raw is truncated'
      - 'WARN the last frame looks incomplete'
      - 'Warning: only 120 of 500 frames could be read'
      - 'reader: warning: premature end of input'
    counterexamples:
      - 'Warning: the cache file is truncated, so it is built again'
      - 'grid.c:40: warning: no newline at end of file'
      - 'Warning: the input is too long, and will be truncated'
      - 'INFO reached the end of the file'

  - id: general.input-left-out
    role: warning
    layer: general
    kind: application
    levels: [warning]
    match: '(?i)\b(?:corrupt(?:ed)?|damaged|malformed|unparse?able|garbled)\b|\b(?:errors?|problems?|trouble|failure) (?:while |when |in |during )?(?:reading|parsing|decoding|decompressing)\b|\b(?:read|parse|parsing|syntax|checksum|crc) (?:error|failure)|(?:cannot|can''t|could not|couldn''t|unable to|failed to) (?:parse|decode|read) (?:\S+ ){0,2}(?:line|record|row|frame|entry|block|header|data)s?\b|\b(?:lines?|records?|rows?|frames?|entries) could not be (?:read|parsed)|\b(?:skipp|ignor|discard|dropp)\w+ (?:0 )?(?:incomplete|truncated) (?:last )?(?:line|row|entr|block)|\bline \d+\b.{0,60}\b(?:no parse|(?:unexpected|expect) token)|\b(?:skipp|ignor|disregard|discard)\w+ (?:the )?(?:rest|remainder) of (?:the )?(?:\w+ )?(?:file|input|data|reads|records)\b'
    unless: '(?i)\b(?:cache|log|history|config\w*|checkpoint|if|no (?:corrupt|malformed|errors)\w*|missing or|prefs|preferences|settings|fonts?|metadata|versions?|requirements?|dependencies|distribution|url|environment)\b|/(?:proc|sys|dev|etc)/|/\.\w'
    title: The program went on without a damaged part of its input
    advice: The result rests on the other parts. Check the input against its source.
    examples:
      - 'Warning: a bad block, ignoring the rest of the input'
      - 'WARNING: error while reading input file cells.dat'
      - 'Warning: problem parsing the third table'
      - 'Warning: model.txt, line 7: syntax error, statement skipped'
      - 'Warning: skipping malformed line 12'
      - 'WARNING: 3 records could not be parsed'
    counterexamples:
      - 'Warning: the cache file is corrupt, and will be made again'
      - 'WARNING: Error parsing dependencies of solver: Invalid version'

  - id: general.input-not-opened
    role: warning
    layer: general
    kind: environment
    levels: [warning]
    match: '(?i)(?:cannot|can''t|could not|couldn''t|unable to|failed to) (?:(?:open|read) (?:(?:\w+ ){0,3}file\b|(?:\w+:? )?\S*\w\.[a-z]\w*\W*(?: |$))|find (?:the )?(?:specified |given |requested )?(?:input|data|image|sequence) file\b)|\b(?:input|data) (?:file|source|directory|folder|path) (?:\S+ )?(?:not found|does not exist|could not be (?:opened|read|found))'
    unless: '(?i)\.(?:so|dll|dylib|conf|cfg|ini|log|lock)\b|\b(?:cache|log|history|config\w*|checkpoint|restart|if|optional|defaults?|trying|retry\w*|creat\w+|instead|device|prefs|preferences|settings|fonts?|shared object|writing|output|temporary)\b|/(?:proc|sys|dev|etc)/|/\.\w'
    title: The program went on without one of its inputs
    advice: The result lacks what that file holds. Check its path and its permissions.
    examples:
      - 'Warning: could not find the given input file'
      - 'Warning: could not open runs/7.csv'
      - 'WARNING: data file cells.dat does not exist'
      - '*** Warning [search.c:23] cannot open library proteins.fa'
      - 'warning: the input folder ''scans'' does not exist'
    counterexamples:
      - 'Warning: cannot open library libfast.so.2'
      - 'Warning: cannot open solver.par, using defaults'

  - id: general.input-empty
    role: warning
    layer: general
    kind: application
    specificity: low
    levels: [warning]
    match: '(?i)\b(?:no|zero) (?:valid |usable |input )?(?:reads|sequences|atoms|records|frames|molecules|particles|events|input|input files) (?:were |was |could be )?(?:found|read|loaded)(?: in| from|\W*$)|\b(?:input|file)\W* (?:\S+ ){0,2}(?:is|was|(?:appears|seems) to be) empty|\bempty input\b'
    unless: '(?i)\b(?:cache|log|history|config\w*|checkpoint|if|optional|defaults?|output|names?|string)\b'
    title: An input held nothing to work on
    advice: Check the step that made it. The result lacks what it should have held.
    examples:
      - 'Warning: no reads found in lane3.fq'
      - 'WARNING: the file cells.dat is empty'
    counterexamples:
      - 'Warning: the output directory is not empty'

  - id: general.output-not-written
    role: warning
    layer: general
    kind: storage
    levels: [warning]
    match: '(?i)(?:cannot|can''t|could not|couldn''t|unable to|failed to) (?:(?:create|open) (?:the )?(?:output|results?)\b|(?:write|save|close) (?:\S+ ){0,3}(?:file|filehandle|output|results?|\S*\w[./]\w+)\b|open .{1,80} for (?:writing|output))|\b(?:output|results?)(?: files?)? (?:(?:is|was|are|were|will be|may be) )?(?:not (?:be )?(?:written|saved)|incomplete)|\b(?:error|problems?) (?:when |while )?writing\b|\bfile can ?not be written|\b(?:could|can) ?not be (?:opened|created) for (?:writing|output)|\bshort write\b|\bwrite (?:error|failed)\b'
    unless: '(?i)cache|\b(?:log\w*|history|config\w*|if|unless|lock|temporary|cookies?)\b|/(?:proc|sys|dev)/|/\.\w'
    title: The program warned that its result is not whole or not saved
    advice: Check that the output exists and is complete, and that the job may write to its folder.
    examples:
      - 'Warning: "out/fit.txt" could not be opened for writing'
      - 'Warning: could not open output file out/fit.txt'
      - 'WARNING: results are incomplete'
    counterexamples:
      - 'Warning: cannot open run.log for writing'

  - id: general.convergence-doubted
    role: warning
    layer: general
    kind: numerical
    explains: [application]
    levels: [warning]
    match: '(?i)\b(?:not|cannot|no|non|without|before|prior to|fail to)[ -](?:\w+ ){0,2}converg|\bunconverged|\bconvergence (?:problem|could not|cannot)|\b(?:exceeded|reached|reaching) (?:the |its )?max(?:imum)? number of iterations|\bmax(?:imum)? (?:number of (?:\w+ )?)?iterations? (?:reached|exceeded)|\biteration limit (?:reached|exceeded)'
    unless: '(?i)\b(?:if|until|while|may|might|yet|continu\w+|retry\w*|trying|switching|guarantee\w*|check\w*|test\w*)\b|^(?:PIMPLE|PISO|SIMPLE): '
    title: The program warned that a solver did not converge
    advice: The result may be less exact than was asked for. Allow more iterations or change the solver's settings.
    reference: https://netlib.org/templates/templates.html
    examples:
      - 'WARNING: conjugate gradients not converged after 200 steps'
      - 'Warning: maximum number of iterations reached'
      - '[W] the fit stopped before convergence'
    counterexamples:
      - 'Warning: a large step may not converge'

  - id: general.result-doubted
    role: warning
    layer: general
    kind: application
    levels: [warning]
    match: '(?i)\b(?:results?|solution|answers?) (?:\S+ ){0,5}(?:wrong|incorrect|unreliable|meaningless|questionable|nonsense|garbage)\b|\bresults? (?:unreliable|questionable|(?:may|might) not be complete|cannot be trusted)|\b(?:size|count|length|sum|result|output)\b.{0,40} (?:does not|doesn''t) match (?:the )?expected|\b(?:terminat|finish|stopp|end)\w+ prematurely|\bpremature(?:ly)? terminat|\boutput may be truncated|\breturning (?:a )?partial\b'
    unless: '(?i)layout|\b(?:if|otherwise|unless|future|results? in|worker|thread|connection)\b'
    title: The program warned that its result may be wrong or partial
    advice: Read the lines around this one before you use the result.
    examples:
      - 'Warning: the search ended prematurely'
      - 'WARNING: the result of the integration is likely wrong'
    counterexamples:
      - 'Warning: mixing units can result in a wrong plot'

  - id: general.memory-refused
    role: warning
    layer: general
    kind: host-memory
    levels: [warning]
    match: '(?i)(?:cannot|can''t|could not|couldn''t|unable to|failed to) (?:re)?allocate|alloc(?:ation)? (?:\S+ ){0,4}failed|\berror (?:in )?allocating|\bcannot be allocated'
    unless: '(?i)huge|pinned|gpu|cuda|device|colou?r|\b(?:ports?|nodes?|if|using|instead|fall\w*|retry\w*|trying|smaller)\b'
    title: The program went on without memory that it asked for
    advice: Its result may lack a part. Ask for more memory, and run again.
    examples:
      - 'Warning: unable to allocate the score matrix'
      - 'Warning: cannot allocate the support vectors'
    counterexamples:
      - 'WARNING: could not allocate huge pages'

  - id: general.stopped-at-warning
    role: cause
    layer: general
    kind: application
    specificity: low
    survived: noise
    levels: [warning]
    match: '(?i)[,.;!-] *(?:exiting|aborting|quitting|giving up|bailing out)(?: now| execution| (?:the )?(?:program|run|job))?\W*$'
    unless: '(?i)\b(?:done|finished|complete|reached|converged|worker|thread|upload|download|update)\w*\b|\wWarning: '
    title: The program gave up, though it only calls this a warning
    advice: The line says why. Check that the program wrote its results.
    examples:
      - 'Warning: the matrix has no rows. Exiting'
    counterexamples:
      - 'WARNING: maximum number of steps reached, exiting'
