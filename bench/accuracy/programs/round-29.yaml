- name: spaln
  debian: [spaln]
  script: dated
  inputs: |
    mkdir out; genome 12000 > locus.fa
    { echo '>mrna1'; sed -n '20,26p;50,55p;90,99p' locus.fa; } > mrna.fa
  command: spaln -Q3 -O0 -o out/genes.gff locus.fa mrna.fa
  result: holds out/genes.gff exon
  faults:
    - {kind: missing, before: rm locus.fa, line: 'not found'}
    - {kind: option, command: spaln -Q7 -O0 -d locus -o out/genes.gff mrna.fa, line: 'not found'}
    - {kind: memory, before: genome 3000000 > locus.fa, command: spaln -Q0 -O0 -o out/genes.gff locus.fa mrna.fa, kilobytes: 100000, line: 'bad_alloc|[Nn]o memory|Segmentation fault'}
    - {kind: sigkill, before: genome 600000 > locus.fa, command: spaln -Q0 -O0 -o out/genes.gff locus.fa mrna.fa, line: 'Killed'}

- name: transdecoder
  debian: [transdecoder]
  script: hopeful
  inputs: |
    family dna 40 900 | awk '/^>/ { print; next } { printf "GGCATG"
      for (i = 1; i < length($0); i += 3) { c = substr($0, i, 3); printf "%s", c ~ /TAA|TAG|TGA/ ? "TGG" : c }; print "TAAGGC" }' > tx.fa
  command: TransDecoder.LongOrfs -t tx.fa -m 100
  result: holds tx.fa.transdecoder_dir/longest_orfs.pep '^>.*s40'
  faults:
    - {kind: missing, before: rm tx.fa, line: '^NAME|^USAGE|Transdecoder.LongOrfs - |Required:'}
    - {kind: option, command: TransDecoder.LongOrfs -t tx.fa -m 100 -G Bacterial, line: '^Sorry, '}
    - {kind: unwritable, before: mkdir -m 555 tx.fa.transdecoder_dir, line: 'Permission denied|^Error, cmd'}
    - {kind: sigkill, before: family dna 2000 3000 > tx.fa, line: '^Killed|^Error, cmd'}

- name: snp-sites
  debian: [snp-sites]
  script: terse
  inputs: |
    mkdir out; family dna 30 5000 > core.aln
  command: snp-sites -v -o out/core.vcf core.aln
  result: holds out/core.vcf '^#CHROM'
  faults:
    - {kind: missing, before: rm core.aln, line: '^ERROR: '}
    - {kind: truncated, before: 'halve core.aln; truncate -s -900 core.aln', line: 'unequal length'}
    - {kind: unwritable, before: chmod a-w out, line: 'Segmentation fault'}
    - {kind: option, command: snp-sites -v -b -o out/core.vcf --threads 2 core.aln, line: 'invalid option|^ERROR: '}

- name: khmer
  debian: [khmer]
  script: timed
  inputs: |
    mkdir out; genome 5000 > ref.fa; reads ref.fa 6000 > reads.fq
  command: /usr/lib/khmer/bin/normalize-by-median.py -k 20 -C 10 -M 2e7 -o out/kept.fq reads.fq
  result: holds out/kept.fq '^@r'
  faults:
    - {kind: truncated, before: gzip reads.fq; halve reads.fq.gz, command: /usr/lib/khmer/bin/normalize-by-median.py -k 20 -C 10 -M 2e7 -o out/kept.fq reads.fq.gz, line: '^Traceback|^EOFError'}
    - {kind: option, before: genome 300000 > ref.fa; reads ref.fa 6000 > reads.fq, command: /usr/lib/khmer/bin/normalize-by-median.py -k 20 -C 10 -M 2e4 -o out/kept.fq reads.fq, line: 'ERROR: the graph|Do not use these results'}
    - {kind: full, before: full out/kept.fq, line: 'ERROR: |Failed on'}
    - {kind: memory, kilobytes: 1000000, command: /usr/lib/khmer/bin/normalize-by-median.py -k 20 -C 10 -M 8e9 -o out/kept.fq reads.fq, line: '^Traceback|^MemoryError'}

- name: clisp
  debian: [clisp]
  script: plain
  inputs: |
    mkdir out; points 400 2 > points.txt
    cat > pairs.lisp <<'END'
    (defun read-points (path)
      (with-open-file (in path)
        (loop for x = (read in nil) while x collect (complex x (read in)))))
    (let* ((points (read-points "points.txt"))
           (bins (parse-integer (first *args*)))
           (counts (make-array bins :initial-element 0)))
      (format t "Read ~d points~%" (length points))
      (loop for (p . others) on points do
        (dolist (q others) (incf (aref counts (floor (* bins (abs (- p q))) 1.5)))))
      (with-open-file (out "out/pairs.txt" :direction :output)
        (dotimes (i bins) (format out "~d ~d~%" i (aref counts i))))
      (format t "Wrote ~d bins~%" bins))
    END
  command: clisp pairs.lisp 30
  result: holds out/pairs.txt '^29 '
  faults:
    - {kind: missing, before: rm points.txt, line: '^\*\*\* - '}
    - {kind: malformed, before: "sed -i '200s/ .*/ NA/' points.txt", line: '^\*\*\* - '}
    - {kind: truncated, before: halve pairs.lisp, line: '^\*\*\* - |ends within an'}
    - {kind: memory, kilobytes: 100000, command: clisp pairs.lisp 16000000, line: '^Cannot map memory|ENOMEM|No more room'}

- name: jython
  debian: [jython]
  script: dated
  inputs: |
    mkdir out; table 3000 > sites.csv
    cat > means.py <<'END'
    import csv, random, sys
    from java.io import FileWriter
    from java.util import ArrayList, TreeMap
    groups = TreeMap()
    for row in csv.DictReader(open('sites.csv')):
        groups.putIfAbsent(row['site'], ArrayList())
        groups[row['site']].add(float(row['y']))
    out = FileWriter('out/means.txt')
    for site in groups:
        values = list(groups[site])
        draws = [[random.choice(values) for v in values] for i in xrange(int(sys.argv[1]))]
        means = sorted(sum(d) / len(d) for d in draws)
        print 'site %s: %d values, median of means %.3f' % (site, len(values), means[len(means) / 2])
        out.write('%s %f %f\n' % (site, means[0], means[-1]))
    out.close()
    END
  command: jython means.py 40
  result: holds out/means.txt '^s3'
  faults:
    - {kind: malformed, before: "sed -i '1500s/[^,]*$/n.d./' sites.csv", line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/means.txt, line: '^Traceback|No space left'}
    - {kind: memory, kilobytes: 16000000, command: _JAVA_OPTIONS=-Xmx40m jython means.py 400000, line: 'caught a Throwable|^Traceback|OutOfMemoryError'}
    - {kind: sigkill, command: jython means.py 40000, line: 'Killed'}

- name: algol68g
  debian: [algol68g]
  script: hopeful
  inputs: |
    mkdir out; points 200 1 > rod.txt
    cat > heat.a68 <<'END_OF_FILE'
    BEGIN
      INT n = 200, steps = 500;
      [n] REAL u, v;
      FILE input, output;
      open (input, "rod.txt", stand in channel);
      FOR i TO n DO get (input, u[i]) OD;
      close (input);
      FOR s TO steps DO
        v := u;
        FOR i FROM 2 TO n - 1 DO u[i] := v[i] + 0.25 * (v[i - 1] - 2 * v[i] + v[i + 1]) OD;
        IF s MOD (steps OVER 5) = 0 THEN print (("step ", whole (s, 0), " centre ", fixed (u[n OVER 2], 0, 5), newline)) FI
      OD;
      open (output, "out/rod.txt", stand out channel);
      FOR i TO n DO put (output, (fixed (u[i], 9, 5), newline)) OD;
      close (output)
    END
    END_OF_FILE
  command: a68g heat.a68
  result: holds out/rod.txt
  faults:
    - {kind: truncated, before: halve rod.txt, line: 'runtime error: '}
    - {kind: malformed, before: "sed -i 's/v := u;/v := w;/' heat.a68", line: 'a68g: error: '}
    - {kind: unwritable, before: chmod a-w out, line: 'runtime error: '}
    - {kind: memory, before: "sed -i 's/n = 200/n = 90000000/' heat.a68", kilobytes: 1000000, line: 'runtime error: '}

- name: avifenc
  debian: [libavif-bin]
  script: terse
  inputs: |
    frame() { echo "YUV4MPEG2 W$1 H$1 F25:1 Ip A1:1 C444"; echo FRAME; genome $(($1 * $1 * 3)) | tail -n +2 | tr -d '\n'; }
    mkdir out; frame 128 > tile.y4m; frame 1400 > mosaic.y4m
  command: avifenc --jobs 1 --speed 6 --min 10 --max 30 tile.y4m out/tile.avif
  result: holds out/tile.avif ftyp
  faults:
    - {kind: truncated, before: halve tile.y4m, line: '^Failed to read|^Cannot determine'}
    - {kind: option, command: avifenc --jobs 1 --speed 6 -a tune=vmaf2 tile.y4m out/tile.avif, line: '^ERROR: |set_option.* failed'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR: '}
    - {kind: memory, before: mv mosaic.y4m tile.y4m, kilobytes: 120000, line: '^ERROR: |encode.. failed', also: [application]}

- name: connectome-workbench
  debian: [connectome-workbench]
  script: timed
  inputs: |
    mkdir out; wb_command -surface-create-sphere 2562 sphere.surf.gii; wb_command -set-structure sphere.surf.gii CORTEX_LEFT
    wb_command -surface-coordinates-to-metric sphere.surf.gii xyz.func.gii
  command: wb_command -metric-smoothing sphere.surf.gii xyz.func.gii 8 out/smooth.func.gii && wb_command -metric-stats out/smooth.func.gii -reduce STDEV
  result: holds out/smooth.func.gii '</GIFTI>'
  faults:
    - {kind: truncated, before: halve xyz.func.gii, line: '^ERROR: |not a valid GIFTI'}
    - {kind: malformed, before: wb_command -surface-create-sphere 642 sphere.surf.gii, line: '^ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR: |^Unable to open'}
    - {kind: memory, before: wb_command -surface-create-sphere 160000 sphere.surf.gii; wb_command -surface-coordinates-to-metric sphere.surf.gii xyz.func.gii, kilobytes: 700000, line: 'bad_alloc'}

- name: foma
  debian: [foma]
  script: plain
  inputs: |
    mkdir out
    { echo 'Multichar_Symbols +Sg +Pl'; echo 'LEXICON Root'; family protein 300 8 | awk '!/^>/ { print tolower($0), "Number ;" }'
      printf '%s\n' 'LEXICON Number' '+Sg:0 # ;' '+Pl:^s # ;'; } > nouns.lexc
    printf '%s\n' 'read lexc nouns.lexc' 'define Nouns;' 'define Insert [..] -> e || s _ "^" s ;' 'define Clean "^" -> 0 ;' \
      'regex Nouns .o. Insert .o. Clean;' 'save stack out/nouns.bin' > build.foma
  command: foma -f build.foma
  result: holds out/nouns.bin && echo 'a' | flookup out/nouns.bin && [[ $(stat -c %s out/nouns.bin) -gt 1000 ]]
  faults:
    - {kind: missing, before: rm nouns.lexc, line: '^Error opening'}
    - {kind: malformed, before: "sed -i 's/regex Nouns/regex [Nouns/' build.foma", line: 'syntax error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error opening'}
    - {kind: memory, before: "sed -i '5i regex [a|b]* a [a|b]^24;' build.foma", kilobytes: 150000, line: 'out of memory|Cannot allocate'}

- name: spin
  debian: [spin, gcc]
  script: dated
  inputs: |
    echo '#define N 3' > size.h
    cat > lock.pml <<'END'
    #include "size.h"
    byte next, serving, inside;
    active [N] proctype worker() {
      byte ticket;
      do
      :: atomic { ticket = next; next = (next + 1) % N };
         ticket == serving;
         inside++; assert(inside == 1); inside--;
         serving = (serving + 1) % N
      od
    }
    END
  command: spin -a lock.pml && gcc -DSAFETY -o pan pan.c && ./pan -m3000000 | tee report.txt; (exit "${PIPESTATUS[0]}")
  result: "holds report.txt 'errors: 0' && ! grep -q 'not completed' report.txt"
  faults:
    - {kind: missing, before: rm size.h, line: 'fatal error: |preprocessing failed'}
    - {kind: truncated, before: halve lock.pml, line: 'Error: '}
    - {kind: memory, before: "echo '#define N 9' > size.h", kilobytes: 340000, line: 'out of memory|Search not completed'}
    - {kind: sigkill, before: "echo '#define N 10' > size.h; spin -a lock.pml; gcc -DSAFETY -o pan pan.c", command: ./pan -m3000000, line: 'Killed'}

- name: assimp
  debian: [assimp-utils]
  script: hopeful
  inputs: |
    terrain() { points $(($1 * $1)) 1 | awk -v n="$1" 'BEGIN { print "ply\nformat ascii 1.0\nelement vertex", n * n
        print "property float x\nproperty float y\nproperty float z\nelement face", (n - 1) * (n - 1)
        print "property list uchar int vertex_indices\nend_header" }
      { print (NR - 1) % n, int((NR - 1) / n), $1 }
      END { for (j = 0; j < n - 1; j++) for (i = 0; i < n - 1; i++) print 4, k = j * n + i, k + 1, k + n + 1, k + n }'; }
    mkdir out; terrain 40 > terrain.ply; terrain 800 > wide.ply
  command: assimp export terrain.ply out/terrain.glb -fglb2 -tri -gsn
  result: holds out/terrain.glb POSITION
  faults:
    - {kind: missing, before: rm terrain.ply, line: '^ERROR: '}
    - {kind: option, command: assimp export terrain.ply out/terrain.vtk -tri -gsn, line: 'no output format'}
    - {kind: unwritable, before: chmod a-w out, line: '^Failed to write|^ERROR: '}
    - {kind: memory, before: mv wide.ply terrain.ply, kilobytes: 90000, line: '^ERROR: '}

- name: ranger
  debian: [r-cran-ranger]
  script: plain
  inputs: |
    mkdir out; table 2000 > plots.csv
    cat > forest.R <<'END'
    library(ranger)
    args <- as.integer(commandArgs(TRUE))
    plots <- read.csv("plots.csv", stringsAsFactors = TRUE)
    fit <- ranger(y ~ x + site + id, plots, num.trees = args[1], mtry = args[2], importance = "permutation", num.threads = 1, seed = 1)
    print(fit)
    print(importance(fit))
    write.csv(data.frame(id = plots$id, predicted = fit$predictions), "out/predicted.csv")
    END
  command: Rscript forest.R 100 2
  result: holds out/predicted.csv '^"2000"'
  faults:
    - {kind: malformed, before: "sed -i '700s/,[^,]*,\\([^,]*\\)$/,,\\1/' plots.csv", line: '^Error: '}
    - {kind: option, command: Rscript forest.R 100 8, line: '^Error'}
    - {kind: memory, command: Rscript forest.R 50000 2, kilobytes: 600000, line: 'bad_alloc'}
    - {kind: sigkill, command: Rscript forest.R 20000 2, line: 'Killed'}

- name: mclust
  debian: [r-cran-mclust]
  script: terse
  inputs: |
    mkdir out; points 400 3 | awk '{ print $1 + NR % 3 * 2, $2 - NR % 3, $3 }' > cells.txt
    cat > mixture.R <<'END'
    library(mclust)
    cells <- read.table("cells.txt")
    fit <- Mclust(cells, G = 1:4, modelNames = commandArgs(TRUE))
    print(summary(fit))
    write.csv(data.frame(cluster = fit$classification, doubt = fit$uncertainty), "out/clusters.csv")
    END
  command: Rscript mixture.R EII VVV
  result: holds out/clusters.csv '^"400"'
  faults:
    - {kind: missing, before: rm cells.txt, line: '^Error in |cannot open file'}
    - {kind: malformed, before: "sed -i '90s/^[^ ]*/Inf/' cells.txt", line: '^Error in |NA/NaN/Inf', also: [numerical]}
    - {kind: option, command: Rscript mixture.R EII full, line: '^Error in |invalid model name'}
    - {kind: full, before: full out/clusters.csv, line: '^Error in |No space left'}

- name: zarr
  debian: [python3-zarr]
  script: timed
  inputs: |
    mkdir out
    python3 -c "import numpy, zarr; zarr.array(numpy.random.default_rng(1).random((40, 90, 180)), chunks=(10, 90, 180), store='daily.zarr')"
    cat > rechunk.py <<'END'
    import sys, zarr
    from numcodecs import Blosc
    source = zarr.open_array('daily.zarr', mode='r')
    print(source.info, flush=True)
    with zarr.ZipStore('out/series.zip', mode='w') as store:
        series = zarr.array(source[:], chunks=(None, 30, 30), compressor=Blosc(cname=sys.argv[1]), store=store)
        print('wrote', series.nchunks, 'chunks')
    END
  command: python3 rechunk.py zstd
  result: holds out/series.zip '0\.2\.5'
  faults:
    - {kind: truncated, before: halve daily.zarr/2.0.0, line: '^Traceback|^RuntimeError'}
    - {kind: option, command: python3 rechunk.py gzip, line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/series.zip, line: '^Traceback|^OSError'}
    - {kind: memory, before: "python3 -c \"import zarr; zarr.open('daily.zarr').resize(90000, 90, 180)\"", kilobytes: 2000000, line: '^Traceback|MemoryError'}
