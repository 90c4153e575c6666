- name: djvulibre
  debian: [djvulibre-bin]
  script: plain
  inputs: |
    mkdir out
    for page in 1 2; do perl -e 'print "P5\n600 800\n255\n", pack "C*", map { 128 + 100 * sin($_ % 600 / 9) * cos($_ / 9000) + rand 20 } 1 .. 480000' > page$page.pgm; done
  command: c44 -slice 74+13+10 page1.pgm && c44 page2.pgm && djvm -c out/book.djvu page1.djvu page2.djvu && djvudump out/book.djvu
  result: holds out/book.djvu DJVM
  faults:
    - {kind: missing, before: rm page2.pgm, line: 'Failed to open'}
    - {kind: option, command: 'c44 -slice 74,13,10 page1.pgm && c44 page2.pgm && djvm -c out/book.djvu page1.djvu page2.djvu', line: 'illegal slice'}
    - {kind: malformed, before: sed -i 1d page1.pgm, line: '^\*\*\* LibJpeg'}
    - {kind: unwritable, before: chmod a-w out, line: 'Failed to open'}

- name: plfit
  debian: [plfit]
  script: dated
  inputs: |
    mkdir out; points 3000 1 | awk '{ print int((1 - $1) ^ (-1 / 1.5)) }' > degrees.txt
  command: plfit -M -s 1 -p approximate degrees.txt | tee out/fit.txt
  result: holds out/fit.txt 'alpha += +2\.'
  faults:
    - {kind: missing, before: rm degrees.txt, line: 'No such file'}
    - {kind: truncated, before: truncate -s 0 degrees.txt, line: 'no data points'}
    - {kind: option, command: plfit -M -s 1 -m 0.5 -p approximate degrees.txt | tee out/fit.txt, line: '^Error at'}
    - {kind: sigkill, command: plfit -M -s 1 -p exact -e 0.001 degrees.txt > out/fit.txt, line: 'Killed'}

- name: sctk
  debian: [sctk]
  script: hopeful
  inputs: |
    mkdir out
    for i in $(seq 60); do echo "the quick brown fox jumps over the lazy dog (spk$((i % 3))_$i)"; done > ref.trn
    sed '1~4s/quick/quack/; 2~7s/the lazy/lazy/' ref.trn > hyp.trn
  command: sctk sclite -r ref.trn trn -h hyp.trn trn -i spu_id -o sum -O out && cat out/hyp.trn.sys
  result: holds out/hyp.trn.sys 'Sum/Avg *\| +60 '
  faults:
    - {kind: truncated, before: halve ref.trn, line: '^Error: '}
    - {kind: malformed, before: "sed -i '20s/spk2_20/spk9_99/' hyp.trn", line: '^Error: '}
    - {kind: missing, before: rm hyp.trn, line: '^sclite: Error|^sclite: .OPTIONS'}
    - {kind: option, command: sctk sclite -r ref.trn stm -h hyp.trn trn -i spu_id -o sum -O out && cat out/hyp.trn.sys, line: '^Error: '}

- name: faiss
  debian: [python3-faiss]
  script: timed
  inputs: |
    mkdir out; points 3000 16 > vectors.txt
    cat > index.py <<'END'
    import sys
    import faiss
    import numpy as np
    vectors = np.loadtxt('vectors.txt', dtype='float32')
    index = faiss.index_factory(vectors.shape[1], sys.argv[1])
    index.verbose = True
    index.train(vectors)
    index.add(vectors)
    found = index.search(vectors[:100], 1)[1][:, 0]
    print('recall at 1:', (found == np.arange(100)).mean())
    faiss.write_index(index, 'out/vectors.index')
    END
  command: OMP_NUM_THREADS=1 /usr/bin/python3 index.py IVF100,PQ4x4
  result: holds out/vectors.index
  faults:
    - {kind: truncated, before: head -60 vectors.txt > part; mv part vectors.txt, line: '^Traceback|^RuntimeError'}
    - {kind: malformed, before: "sed -i '900s/^[^ ]*/nan/' vectors.txt", line: '^Traceback|^RuntimeError'}
    - {kind: option, command: 'OMP_NUM_THREADS=1 /usr/bin/python3 index.py IVF100,PQ5x4', line: '^Traceback|^RuntimeError'}
    - {kind: full, before: full out/vectors.index, line: '^Traceback|^RuntimeError'}

- name: mongoose
  debian: [mongoose]
  script: terse
  inputs: |
    mkdir out
    cat > grid.awk <<'END'
    BEGIN {
      print "%%MatrixMarket matrix coordinate real symmetric"; print n * n, n * n, 2 * n * (n - 1)
      for (i = 1; i <= n * n; i++) { if (i % n) print i + 1, i, 1; if (i + n <= n * n) print i + n, i, 1 }
    }
    END
    awk -v n=60 -f grid.awk > mesh.mtx
  command: mongoose mesh.mtx out/cut.txt
  result: holds out/cut.txt '^3599 '
  faults:
    - {kind: missing, before: rm mesh.mtx, line: ': Error'}
    - {kind: malformed, before: sed -i 1d mesh.mtx, line: ': Error'}
    - {kind: truncated, before: truncate -s 48 mesh.mtx, line: ': Error'}
    - {kind: memory, before: awk -v n=900 -f grid.awk > mesh.mtx, kilobytes: 90000, line: 'Error reading', also: [application]}

- name: sac2mseed
  debian: [sac2mseed]
  script: plain
  inputs: |
    mkdir out
    # A SAC header of 70 floats, 40 integers and 24 strings, then the samples
    perl -e '@f = (-12345) x 70; @i = (-12345) x 40; @k = ("-12345") x 24; @f[0, 5, 6] = (0.01, 0, 199.99);
      @i[0 .. 6, 9, 15, 35] = (2021, 100, 12, 0, 0, 0, 6, 20000, 1, 1); @k[0, 20, 21] = qw(ANMO BHZ IU);
      print pack "f<70 l<40 (A8)24 f<*", @f, @i, @k, map { 900 * sin($_ / 20) * exp(-$_ / 9000) } 1 .. 20000' > quake.sac
  command: sac2mseed -v -o out/quake.mseed quake.sac
  result: holds out/quake.mseed ANMO
  faults:
    - {kind: truncated, before: halve quake.sac, line: 'Only read|Error reading|Error parsing'}
    - {kind: option, command: sac2mseed -v -r 1000 -o out/quake.mseed quake.sac, line: '^Error'}
    - {kind: malformed, before: gzip quake.sac; mv quake.sac.gz quake.sac, line: 'Cannot determine|Error parsing'}
    - {kind: full, before: full out/quake.mseed, line: '^Error writing', also: [application]}

- name: bliss
  debian: [bliss]
  script: dated
  inputs: |
    mkdir out
    cat > torus.awk <<'END'
    BEGIN {
      print "p edge", n * n, 2 * n * n
      for (i = 0; i < n * n; i++) print "e", i + 1, i - i % n + (i + 1) % n + 1 "\ne", i + 1, (i + n) % (n * n) + 1
    }
    END
    awk -v n=6 -f torus.awk > lattice.dimacs
  command: bliss -ocan=out/canonical.dimacs lattice.dimacs
  result: holds out/canonical.dimacs '^p edge 36 72'
  faults:
    - {kind: truncated, before: halve lattice.dimacs, line: '^error in line|^Failed to read'}
    - {kind: malformed, before: sed -i '1s/36/30/' lattice.dimacs, line: '^error in line|^Failed to read'}
    - {kind: unwritable, before: chmod a-w out, line: '^Cannot open'}
    - {kind: memory, before: awk -v n=1000 -f torus.awk > lattice.dimacs, kilobytes: 100000, line: 'Segmentation fault', also: [crash]}

- name: trf
  debian: [trf]
  script: hopeful
  inputs: |
    genome 50000 | sed '100~100s/.*/CAGCAGCAGCAGCAGCAGCAGCAGCAGCAGCAGCAGCAGCAGCAGCAGCAGCAGCAGCAG/' > contig.fa
  command: trf contig.fa 2 7 7 80 10 50 500 -d -h
  result: holds contig.fa.2.7.7.80.10.50.500.dat CAGCAG
  faults:
    - {kind: malformed, before: sed -i 1d contig.fa, line: '^Error: '}
    - {kind: option, command: trf contig.fa 2 7 7 90 10 50 500 -d -h, line: '^No wait table'}
    - {kind: missing, before: rm contig.fa, line: '^Error: '}
    - {kind: memory, before: genome 3000000 > contig.fa, kilobytes: 100000, line: '^Error: '}

- name: codonw
  debian: [codonw]
  script: timed
  inputs: |
    mkdir out
    points 40 300 | awk '{ printf ">gene%d\nATG", NR; for (i = 1; i <= NF; i++) { n = int($i * 64)
      codon = substr("ACGT", n % 4 + 1, 1) substr("ACGT", int(n / 4) % 4 + 1, 1) substr("ACGT", int(n / 16) + 1, 1)
      if (codon !~ /TAA|TAG|TGA/) printf "%s%s", codon, i % 20 ? "" : "\n" } print "TAA" }' > genes.fa
  command: codonw genes.fa out/genes.out out/genes.blk -all_indices -nomenu -silent < /dev/null
  result: holds out/genes.out '^gene40'
  faults:
    - {kind: sigkill, before: 'for i in $(seq 4000); do cat genes.fa; done > all; mv all genes.fa', line: 'Killed'}
    - {kind: option, command: codonw genes.fa out/genes.out out/genes.blk -all_indices -code 11 -nomenu -silent < /dev/null, line: '^FATAL: |Fatal error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Could not open|^failed to open'}
    - {kind: malformed, before: seq 30 > weights.coa, command: codonw genes.fa out/genes.out out/genes.blk -all_indices -cai_file weights.coa -nomenu -silent < /dev/null, line: '^Error CAI'}

- name: ucto
  debian: [ucto, uctodata]
  script: terse
  inputs: |
    mkdir out
    yes "Dr. Smith didn't measure the 3.5 kg sample on Jan. 4. Was it lost? Nobody knows." | head -50 | sed G > corpus.txt
  command: ucto -L eng -X --id=corpus corpus.txt out/corpus.xml
  result: holds out/corpus.xml '</FoLiA>'
  faults:
    - {kind: missing, before: rm corpus.txt, line: 'problems opening'}
    - {kind: unwritable, before: chmod a-w out, line: 'problems opening'}
    - {kind: option, command: ucto -L eng -X --id=2021/corpus corpus.txt out/corpus.xml, line: 'XML error'}
    - {kind: sigkill, before: "yes 'The sample was lost on the way.' | head -300000 | sed G > corpus.txt", line: 'Killed'}

- name: gri
  debian: [gri]
  script: plain
  inputs: |
    mkdir out; points 300 2 | awk '{ print 100 * $1, 50 * $2, 20 - 15 * $2 + sin(6 * $1) }' > casts.dat
    printf '%s\n' 'open casts.dat' 'read columns x y z' close 'set x grid 0 100 5' 'set y grid 0 50 2.5' 'convert columns to grid' \
      'set x name "Distance, km"' 'set y name "Depth, m"' 'draw contour' 'show columns statistics' > section.gri
  command: HOME=$PWD gri -batch -output out/section.ps section.gri < /dev/null
  result: holds out/section.ps Depth && holds out/section.ps showpage
  faults:
    - {kind: missing, before: rm casts.dat, line: 'Cannot access file|^ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: '^Cannot open output'}
    - {kind: option, before: sed -i 's/0 100 5/0 100 -5/' section.gri, line: '^ERROR: '}
    - {kind: memory, before: sed -i 's/100 5$/100 0.005/; s/50 2.5/50 0.0025/' section.gri, kilobytes: 500000, line: '^terminate called|what..: '}

- name: darknet
  debian: [darknet]
  script: dated
  inputs: |
    mkdir out images; printf '%s\n' bright dark > labels.txt
    for i in $(seq 16); do
      perl -e 'print "P6\n16 16\n255\n", pack "C*", map { 150 + rand 100 } 1 .. 768' > images/bright_$i.ppm
      perl -e 'print "P6\n16 16\n255\n", pack "C*", map { rand 100 } 1 .. 768' > images/dark_$i.ppm
    done
    ls images/* > train.txt
    printf '%s\n' classes=2 train=train.txt labels=labels.txt backup=out top=1 > tiles.data
    printf '%s\n' '[net]' batch=8 subdivisions=1 height=16 width=16 channels=3 learning_rate=0.01 momentum=0.9 decay=0.0005 max_batches=20 \
      '[convolutional]' filters=8 size=3 stride=1 pad=1 activation=leaky '[connected]' output=2 activation=linear '[softmax]' > tiles.cfg
  command: darknet classifier train tiles.data tiles.cfg
  result: holds out/tiles.weights
  faults:
    - {kind: missing, before: rm labels.txt, line: 't open file: '}
    - {kind: malformed, before: sed -i /height/d tiles.cfg, line: '^No input parameters|Assertion', also: [environment]}
    - {kind: unwritable, before: chmod a-w out, line: 't open file: '}
    - {kind: sigkill, before: sed -i s/batches=20/batches=2000000/ tiles.cfg, line: 'Killed'}

- name: gbutils
  debian: [gbutils]
  script: hopeful
  inputs: |
    mkdir out; points 500 2 | awk '{ print 5 * $1, 3 * exp(-3.5 * $1) + 0.1 * ($2 - 0.5) }' > decay.txt
  command: gbnlreg -v 2 -O 1 'x2-a*exp(-b*x1),a=1,b=1' < decay.txt | tee out/fit.txt
  result: holds out/fit.txt '(2\.9|3\.0)[0-9]*e\+00'
  faults:
    - {kind: option, command: "gbnlreg -v 2 -O 1 'x2-a*exp(-b*x1),a=1' < decay.txt | tee out/fit.txt", line: 'ERROR'}
    - {kind: malformed, before: "sed -i 's/ /,/' decay.txt", line: 'conversion.s. failed|^ERROR'}
    - {kind: truncated, before: "sed -i '2,$d' decay.txt", line: 'ERROR'}
    - {kind: sigkill, before: 'for i in $(seq 4000); do cat decay.txt; done > all; mv all decay.txt', command: "gbnlreg -v 2 -O 1 'x2-a*exp(-b*x1),a=1,b=1' < decay.txt > out/fit.txt", line: 'Killed'}

- name: ginac
  debian: [ginac-tools]
  script: timed
  inputs: |
    mkdir out
    printf '%s\n' 'loop = tgamma(eps) * tgamma(1 - eps)^2 / tgamma(2 - 2 * eps):' 'series(loop, eps == 0, 2);' \
      'm = [[a, b, 1], [b, c, 2], [1, 2, a]]:' 'inverse(m);' 'nops(expand((a + b + c + d + e + 1)^6));' 'evalf(zeta(3));' > loop.gin
  command: ginsh loop.gin < /dev/null | tee out/loop.txt
  result: holds out/loop.txt '^1\.202' && test "$(wc -l < out/loop.txt)" = 4
  faults:
    - {kind: truncated, before: halve loop.gin, line: '^syntax error'}
    - {kind: malformed, before: "sed -i 's/1, 2, a/a, b, 1/' loop.gin", line: 'singular matrix', also: [numerical]}
    - {kind: missing, before: rm loop.gin, line: 't open loop'}
    - {kind: memory, before: sed -i 's/)^6/)^90/' loop.gin, kilobytes: 200000, line: 'bad_alloc'}

- name: clearcut
  debian: [clearcut]
  script: terse
  inputs: |
    mkdir out; family dna 40 500 > genes.fa
  command: clearcut -v --alignment --DNA --kimura --seed=1 --in=genes.fa --out=out/genes.tre
  result: holds out/genes.tre 's40:'
  faults:
    - {kind: truncated, before: halve genes.fa, line: '^Clearcut:'}
    - {kind: option, command: clearcut -v --kimura --seed=1 --in=genes.fa --out=out/genes.tre, line: '^Clearcut:'}
    - {kind: unwritable, before: chmod a-w out, line: '^Clearcut:'}
    - {kind: memory, before: family dna 20000 60 > genes.fa, kilobytes: 300000, line: '^Clearcut:'}
