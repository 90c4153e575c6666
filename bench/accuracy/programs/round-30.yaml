- name: minimap2
  debian: [minimap2]
  script: plain
  inputs: |
    mkdir out; genome 200000 > ref.fa; reads ref.fa 4000 > reads.fq
  command: minimap2 -t 1 -ax sr -o out/aln.sam ref.fa reads.fq
  result: holds out/aln.sam '^r3999'
  faults:
    - {kind: missing, before: rm reads.fq, line: '^ERROR: failed to'}
    - {kind: option, command: minimap2 -t 1 -ax illumina -o out/aln.sam ref.fa reads.fq, line: 'unknown preset'}
    - {kind: full, before: full out/aln.sam, line: 'failed to write'}
    # minimap2 raises a soft limit on memory, so this run sets the hard one too.
    - {kind: memory, before: genome 9000000 > ref.fa, kilobytes: 60000, command: (ulimit -v 60000; minimap2 -t 1 -ax sr -o out/aln.sam ref.fa reads.fq; exit), line: 'Segmentation fault', also: [crash]}

- name: mafft
  debian: [mafft]
  script: dated
  inputs: |
    mkdir out; family protein 20 200 > family.fa
  command: mafft --localpair --maxiterate 10 family.fa 2>&1 > out/family.aln | tee mafft.log; (exit "${PIPESTATUS[0]}")
  result: holds out/family.aln '^>s20'
  faults:
    - {kind: missing, before: rm family.fa, line: 'Cannot open family'}
    - {kind: malformed, before: "sed -i '14s/./U/40' family.fa", line: 'Alphabet ''U'' is unknown|Please check site|^Illegal character'}
    - {kind: memory, before: family protein 4 20000 > family.fa, kilobytes: 400000, line: 'Allocation error'}
    - {kind: sigkill, before: family protein 150 1500 > family.fa, line: 'Killed'}

- name: raxml
  debian: [raxml]
  script: hopeful
  inputs: |
    mkdir out; family dna 8 300 > genes.fa
  command: raxmlHPC -T 2 -m GTRGAMMA -p 7 -s genes.fa -n genes -w "$PWD/out"
  result: holds out/RAxML_bestTree.genes ';'
  faults:
    - {kind: truncated, before: 'halve genes.fa; truncate -s -60 genes.fa', line: '^Fasta parsing error|seems to have a different length'}
    - {kind: malformed, before: "sed -i 's/>s5/>s4/' genes.fa", line: '^Sequence names of taxon|^ERROR: '}
    - {kind: option, command: raxmlHPC -T 2 -m GTR+G -p 7 -s genes.fa -n genes -w "$PWD/out", line: 'does not exist'}
    - {kind: unwritable, before: chmod a-w out, line: 'can not be opened'}

- name: openbabel
  debian: [openbabel]
  script: terse
  inputs: |
    mkdir out
    printf '%s\n' 'CC(=O)Oc1ccccc1C(=O)O aspirin' 'Cn1cnc2c1c(=O)n(C)c(=O)n2C caffeine' 'CC(=O)Nc1ccc(O)cc1 paracetamol' \
      'CC(C)Cc1ccc(cc1)C(C)C(=O)O ibuprofen' > ligands.smi
  command: obabel ligands.smi -O out/ligands.sdf --gen3d
  result: holds out/ligands.sdf '^ibuprofen' && ! grep -q 'OpenBabel.*2D$' out/ligands.sdf
  faults:
    - {kind: malformed, before: "sed -i '2s/n2C/nC/' ligands.smi", line: 'Warning +in ParseSmiles|Invalid SMILES'}
    - {kind: option, command: obabel ligands.smi -o sdf3 -O out/ligands.sdf --gen3d, line: 'cannot write output format'}
    - {kind: unwritable, before: chmod a-w out, line: 'Open Babel Error|Cannot write to'}
    - {kind: sigkill, before: "yes 'CCCCCCCCCCCCCCCC(=O)OCC(O)CO lipid' | head -3000 | cat - ligands.smi > all; mv all ligands.smi", line: 'Killed'}

- name: montage
  debian: [montage]
  script: timed
  inputs: |
    header() { printf '%s\n' 'SIMPLE  = T' 'BITPIX  = -64' 'NAXIS   = 2' "NAXIS1  = $1" "NAXIS2  = $1" "CTYPE1  = 'RA---TAN'" \
      "CTYPE2  = 'DEC--TAN'" 'EQUINOX = 2000' 'CRVAL1  = 150.0' 'CRVAL2  = 2.0' "CRPIX1  = $(($1 / 2))" "CRPIX2  = $(($1 / 2))" \
      "CDELT1  = -$2" "CDELT2  = $2" "CROTA2  = $3" END; }
    mkdir out; header 120 0.001 20 > frame.hdr; header 160 0.001 0 > mosaic.hdr; header 16000 0.00001 0 > fine.hdr
    mMakeImg -n 0.1 -b 1 2 3 4 frame.hdr frame.fits
  command: mProject frame.fits out/frame.fits mosaic.hdr && mExamine out/frame.fits
  result: holds out/frame.fits '^SIMPLE'
  faults:
    - {kind: missing, before: rm mosaic.hdr, line: 'stat="ERROR"'}
    - {kind: truncated, before: halve frame.fits, line: 'stat="ERROR"'}
    - {kind: malformed, before: "sed -i 's/150.0/15.0/' mosaic.hdr", line: 'stat="ERROR"'}
    - {kind: memory, before: mv fine.hdr mosaic.hdr, kilobytes: 500000, line: 'stat="ERROR"'}

- name: glpk
  debian: [glpk-utils]
  script: plain
  inputs: |
    mkdir out; { echo id,x,y; points 25 2 | awk '{ print NR "," $1 "," $2 }'; } > towns.csv
    cat > depots.mod <<'END'
    set T; param x{T}; param y{T};
    table towns IN "CSV" "towns.csv": T <- [id], x, y;
    var open{T} binary; var serve{T, T} >= 0;
    minimize cost: sum{i in T} open[i] + sum{i in T, j in T} serve[i, j] * sqrt((x[i] - x[j])^2 + (y[i] - y[j])^2);
    s.t. served{j in T}: sum{i in T} serve[i, j] = 1;
    s.t. link{i in T, j in T}: serve[i, j] <= open[i];
    end;
    END
  command: glpsol --math depots.mod --output out/depots.txt
  result: holds out/depots.txt 'INTEGER OPTIMAL'
  faults:
    - {kind: missing, before: rm towns.csv, line: 'unable to open|error on opening'}
    - {kind: malformed, before: "sed -i '12s/,[^,]*$//' towns.csv", line: 'one field missing|error on reading'}
    - {kind: unwritable, before: chmod a-w out, line: '^Unable to (create|write)'}
    - {kind: memory, before: "seq 26 1500 | sed 's/.*/&,0.&,0.5/' >> towns.csv", kilobytes: 120000, line: 'no memory available|^Error detected'}

- name: lie
  debian: [lie]
  script: dated
  inputs: |
    printf '%s\n' 'setdefault E6' 'v = [1,1,0,0,0,0]' 'print(dim(v))' 'p = tensor(v, v)' 'print(length(p))' 'print(p)' > square.lie
  command: lie < square.lie | tee square.txt; (exit "${PIPESTATUS[0]}")
  result: holds square.txt 'X\[2,2,0,0,0,0\]'
  faults:
    - {kind: malformed, before: "sed -i 's/1,1,0,0,0,0/1,1,0,0,0/' square.lie", line: '^Size of weight|^\(in dim '}
    - {kind: truncated, before: halve square.lie, line: '^Identifier t is not|^\(in \.assign'}
    - {kind: option, before: "sed -i 's/E6/E9/' square.lie", line: '^Non-existent Lie group|^Defaultgroup expected'}
    - {kind: sigkill, before: "sed -i 's/E6/E8/; s/1,1,0,0,0,0/1,1,0,1,0,1,0,1/' square.lie", command: lie < square.lie > square.txt, line: 'Killed'}

- name: pscl
  debian: [r-cran-pscl]
  script: hopeful
  inputs: |
    mkdir out; table 1500 | awk -F, 'NR == 1 { print $0 ",count"; next } { print $0 "," (rand() < 0.3 ? 0 : int(-log(rand()) * (1 + $3))) }' > traps.csv
    cat > counts.R <<'END'
    library(pscl)
    traps <- read.csv("traps.csv")
    fit <- zeroinfl(count ~ x + site | x, traps, dist = commandArgs(TRUE))
    print(summary(fit))
    write.csv(data.frame(id = traps$id, expected = predict(fit)), "out/expected.csv")
    END
  command: Rscript counts.R negbin
  result: holds out/expected.csv '^"1500"'
  faults:
    - {kind: malformed, before: "sed -i '400s/[^,]*$/-999/' traps.csv", line: '^Error in |invalid dependent variable'}
    - {kind: option, command: Rscript counts.R nbinom2, line: '^Error in |should be one of'}
    - {kind: truncated, before: truncate -s 75 counts.R, line: '^Error: '}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}

- name: fields
  debian: [r-cran-fields]
  script: terse
  inputs: |
    stations() { echo lon lat rain; points "$1" 3 | awk '{ print $1, $2, sin(5 * $1) + cos(4 * $2) + $3 / 3 }'; }
    mkdir out; stations 150 > rain.txt; stations 3500 > region.txt; stations 25000 > country.txt
    cat > surface.R <<'END'
    library(fields)
    rain <- read.table("rain.txt", header = TRUE)
    fit <- Tps(rain[c("lon", "lat")], rain$rain)
    print(fit)
    write.csv(predictSurface(fit, nx = 40, ny = 40)$z, "out/surface.csv")
    END
  command: Rscript surface.R
  result: holds out/surface.csv '^"40"'
  faults:
    - {kind: missing, before: rm rain.txt, line: '^Error in |cannot open file'}
    - {kind: full, before: full out/surface.csv, line: '^Error in |No space left'}
    - {kind: memory, before: mv country.txt rain.txt, kilobytes: 1500000, line: '^Error in |cannot allocate'}
    - {kind: sigkill, before: mv region.txt rain.txt, line: 'Killed'}

- name: ffmpeg
  debian: [ffmpeg]
  script: timed
  inputs: |
    mkdir out; ffmpeg -nostdin -f lavfi -i testsrc=duration=2:size=320x240:rate=25 -c:v mpeg4 cells.mp4
  command: ffmpeg -nostdin -y -i cells.mp4 -vf hqdn3d,scale=160:120 -c:v ffv1 -threads 1 out/cells.mkv
  result: holds out/cells.mkv FFV1
  faults:
    - {kind: truncated, before: halve cells.mp4, line: 'moov atom not found|Invalid data found'}
    - {kind: option, command: 'ffmpeg -nostdin -y -i cells.mp4 -vf hqdn3d,crop=640:480 -c:v ffv1 -threads 1 out/cells.mkv', line: 'Invalid too big|Failed to configure'}
    - {kind: full, before: full out/cells.mkv, line: 'No space left'}
    - {kind: sigkill, command: 'ffmpeg -nostdin -y -stream_loop 2000 -i cells.mp4 -vf hqdn3d -c:v ffv1 -threads 1 out/cells.mkv', line: 'Killed'}

- name: pywavelets
  debian: [python3-pywt]
  script: plain
  inputs: |
    mkdir out; python3 -c "import numpy; t = numpy.arange(4096); numpy.save('trace.npy', numpy.sin(t * t / 4e4))"
    cat > scalogram.py <<'END'
    import sys, numpy, pywt
    trace = numpy.load('trace.npy')
    print('samples:', trace.size, flush=True)
    coefficients, frequencies = pywt.cwt(trace, numpy.geomspace(2, 128, int(sys.argv[2])), sys.argv[1])
    power = abs(coefficients) ** 2
    print('strongest frequency: %.4f' % frequencies[power.sum(axis=1).argmax()])
    numpy.save('out/power.npy', power)
    END
  command: python3 scalogram.py cmor1.5-1.0 48
  result: holds out/power.npy NUMPY
  faults:
    - {kind: truncated, before: halve trace.npy, line: '^Traceback|^ValueError'}
    - {kind: option, command: python3 scalogram.py db4 48, line: '^Traceback|^AttributeError'}
    - {kind: memory, command: python3 scalogram.py cmor1.5-1.0 200000, kilobytes: 2000000, line: '^Traceback|MemoryError'}
    - {kind: sigkill, command: python3 scalogram.py cmor1.5-1.0 9000, line: 'Killed'}

- name: gambit
  debian: [gambc]
  script: dated
  inputs: |
    mkdir out; points 300 1 > sample.txt
    cat > boot.scm <<'END'
    (define sample (list->vector (call-with-input-file "sample.txt" read-all)))
    (define n (vector-length sample))
    (define (resampled-mean i)
      (do ((k 0 (+ k 1)) (sum 0 (+ sum (vector-ref sample (random-integer n))))) ((= k n) (/ sum n))))
    (define means (map resampled-mean (iota (string->number (getenv "DRAWS")))))
    (println "Resampled " n " values " (length means) " times")
    (with-output-to-file "out/means.txt" (lambda () (for-each println means)))
    END
  command: DRAWS=500 gsi -:dr- boot.scm
  result: holds out/means.txt
  faults:
    - {kind: missing, before: rm sample.txt, line: '^\*\*\* ERROR'}
    - {kind: malformed, before: "sed -i '120s/.*/NA/' sample.txt", line: '^\*\*\* ERROR'}
    - {kind: full, before: full out/means.txt, line: '^\*\*\* ERROR'}
    - {kind: sigkill, command: 'DRAWS=900000 gsi -:dr- boot.scm', line: 'Killed'}

- name: spglib
  debian: [python3-spglib]
  script: hopeful
  inputs: |
    mkdir out
    echo '{"lattice": [[0, 2.7, 2.7], [2.7, 0, 2.7], [2.7, 2.7, 0]], "positions": [[0, 0, 0], [0.25, 0.25, 0.25]], "numbers": [14, 14]}' > si.json
    cat > kpoints.py <<'END'
    import json, sys, numpy, spglib
    crystal = json.load(open('si.json'))
    cell = crystal['lattice'], crystal['positions'], crystal['numbers']
    print('space group:', spglib.get_spacegroup(cell), flush=True)
    n = int(sys.argv[1])
    mapping, grid = spglib.get_ir_reciprocal_mesh([n, n, n], cell)
    kept, weights = numpy.unique(mapping, return_counts=True)
    print(len(kept), 'irreducible points of', len(grid), flush=True)
    numpy.savetxt('out/kpoints.txt', numpy.column_stack([grid[kept] / n, weights]))
    END
  command: python3 kpoints.py 12
  result: holds out/kpoints.txt
  faults:
    - {kind: missing, before: rm si.json, line: '^Traceback|^FileNotFoundError'}
    - {kind: malformed, before: "sed -i 's/0.25/1.0/g' si.json", line: '^space group: None|^Traceback|^TypeError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: memory, command: python3 kpoints.py 1200, kilobytes: 2000000, line: '^Traceback|MemoryError'}

- name: sqlite
  debian: [sqlite3]
  script: terse
  inputs: |
    mkdir out; table 20000 > plots.csv
    sqlite3 plots.db 'create table plots(id integer primary key, site text, x real, y real)' '.import --csv --skip 1 plots.csv plots'
    cat > summary.sql <<'END'
    select count(*) || ' rows' from plots;
    attach 'out/summary.db' as result;
    create table result.sites as select site, count(*) n, avg(y) mean_y from plots group by site;
    select * from result.sites;
    END
  command: sqlite3 plots.db < summary.sql
  result: holds out/summary.db mean_y
  faults:
    - {kind: missing, before: rm plots.db, line: 'no such table: plots'}
    - {kind: truncated, before: halve plots.db, line: 'line [12]: database disk image is malformed'}
    - {kind: unwritable, before: chmod a-w out, line: 'unable to open database'}
    - {kind: sigkill, before: "sed -i '2i select count(*) from plots a, plots b where abs(a.x - b.x) < 0.01;' summary.sql", line: 'Killed'}

- name: gnuplot
  debian: [gnuplot-nox]
  script: timed
  inputs: |
    mkdir out; points 200 2 | awk '{ print $1 * 10, 5 * exp(-$1 * 4) + ($2 - 0.5) / 5 }' > decay.dat
    cat > decay.gp <<'END'
    f(x) = a * exp(-x / tau); a = 1; tau = 1
    fit f(x) 'decay.dat' using 1:2 via a, tau
    set terminal pngcairo size 800,600
    set output 'out/decay.png'
    plot 'decay.dat' title 'counts', f(x) title 'fit'
    END
  command: gnuplot decay.gp
  result: holds out/decay.png IEND
  faults:
    - {kind: missing, before: rm decay.dat, line: 'Cannot find or open file|Can.t read data'}
    - {kind: malformed, before: "sed -i 's/ /;/' decay.dat", line: 'Read 0 points|No data to fit'}
    - {kind: option, before: "sed -i 's/tau = 1/tau = -0.001/' decay.gp", line: 'Undefined value during', also: [numerical]}
    - {kind: unwritable, before: chmod a-w out, line: 'cannot open file|Permission denied'}
