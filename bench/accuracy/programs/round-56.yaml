- name: cbflib
  debian: [cbflib-bin, python3-fabio]
  script: timed
  inputs: |
    mkdir out
    /usr/bin/python3 -c "import fabio.cbfimage, numpy; fabio.cbfimage.CbfImage(numpy.random.default_rng(1).poisson(20, (195, 487)).astype('int32')).write('frame.cbf')"
  command: cif2cbf -i frame.cbf -o out/frame.cbf -c packed -e none
  result: holds out/frame.cbf x-CBF_PACKED
  faults:
    - {kind: missing, before: rm frame.cbf, line: '^Couldn''t open'}
    - {kind: truncated, before: halve frame.cbf, line: 'CBFlib:? error|format is invalid'}
    - {kind: malformed, before: dd if=/dev/zero of=frame.cbf bs=512 seek=60 count=1 conv=notrunc, line: 'CBFlib error|format is invalid'}
    - {kind: unwritable, before: chmod a-w out, line: 'Couldn''t open'}

- name: sptag
  debian: [sptag]
  script: plain
  inputs: |
    mkdir out; points 600 16 | awk -v OFS='|' '{ $1 = $1; print "item" NR "\t" $0 }' > vectors.txt
  command: sptag-indexbuilder -d 16 -v Float -f TXT -i vectors.txt -o out/index -a BKT -t 1
  result: holds out/index/graph.bin
  faults:
    - {kind: missing, before: rm vectors.txt, line: 'not exists|Failed to read'}
    - {kind: option, command: sptag-indexbuilder -d 32 -v Float -f TXT -i vectors.txt -o out/index -a BKT -t 1, line: 'cannot parsing|runtime_error|LoadFileInternal'}
    - {kind: truncated, before: halve vectors.txt, line: 'cannot parsing|runtime_error|LoadFileInternal'}
    - {kind: sigkill, before: "points 40000 16 | tr ' ' '|' | nl -w1 > vectors.txt", line: 'Killed'}

- name: bayesm
  debian: [r-cran-bayesm]
  script: dated
  inputs: |
    mkdir out; points 300 3 | awk 'BEGIN { print "price,display,bought" } { print $1 "," $2 "," ($2 - $1 + $3 > 0.5) }' > choices.csv
    cat > probit.R <<'END'
    library(bayesm)
    set.seed(1)
    choices <- read.csv("choices.csv")
    data <- list(y = choices$bought, X = cbind(1, choices$price, choices$display))
    chain <- rbprobitGibbs(Data = data, Prior = list(A = diag(0.01, 3)), Mcmc = list(R = 1000))
    summary(chain$betadraw)
    write.csv(unclass(chain$betadraw), "out/draws.csv")
    END
  command: Rscript probit.R
  result: holds out/draws.csv '^"1000",-?[0-9]'
  faults:
    - {kind: malformed, before: "sed -i 's/,1$/,2/; s/,0$/,1/' choices.csv", line: '^Error:'}
    - {kind: option, before: "sed -i 's/0.01, 3/0.01, 2/' probit.R", line: '^Error:'}
    - {kind: memory, before: sed -i 's/R = 1000/R = 2e8/' probit.R, kilobytes: 1500000, line: '^Error in |bad_alloc'}
    - {kind: sigkill, before: "sed -i 's/R = 1000/R = 1e6, nprint = 10000/' probit.R", line: 'Killed'}

- name: optipng
  debian: [optipng, netpbm]
  script: hopeful
  inputs: mkdir out; pgmnoise -randomseed 1 60 40 | pamscale 5 | pnmtopng -compression 1 > slice.png
  command: optipng -o2 -dir out slice.png
  result: holds out/slice.png IEND
  faults:
    - {kind: truncated, before: halve slice.png, line: '^Warning: Can''t read|^Recoverable|^Error:'}
    - {kind: malformed, before: dd if=/dev/zero of=slice.png bs=64 seek=10 count=1 conv=notrunc, line: '^Warning: IDAT|^Recoverable|^Error:'}
    - {kind: unwritable, before: chmod a-w out, line: '^Warning: Can''t remove|^Error:'}
    - {kind: sigkill, before: pgmnoise -randomseed 1 600 400 | pamscale 5 | pnmtopng > slice.png, command: optipng -o7 -dir out slice.png, line: 'Killed'}

- name: bx-python
  debian: [python3-bx]
  script: terse
  inputs: |
    mkdir out
    family dna 200 60 | awk 'BEGIN { print "##maf version=1" } !/^>/ {
      if (n % 2) print "s mouse.chr4", n * 100, 60, "+", 90000, $0 "\n"; else print "a score=0\ns human.chr1", n * 100, 60, "+", 90000, $0; n++ }' > blocks.maf
    cat > index.py <<'END'
    import sys
    from bx import interval_index_file
    from bx.align import maf
    reader, index = maf.Reader(open('blocks.maf')), interval_index_file.Indexes()
    place, count = reader.file.tell(), 0
    for block in reader:
        part = block.get_component_by_src(sys.argv[1])
        index.add(part.src, part.forward_strand_start, part.forward_strand_end, place, max=part.src_size)
        place, count = reader.file.tell(), count + 1
    with open('out/blocks.index', 'wb') as out:
        index.write(out)
    print(count, 'blocks indexed')
    END
  command: /usr/bin/python3 index.py human.chr1
  result: holds out/blocks.index human.chr1
  faults:
    - {kind: malformed, before: sed -i 1d blocks.maf, line: '^Traceback|^Exception'}
    - {kind: truncated, before: truncate -s -75 blocks.maf, line: '^Traceback|^IndexError'}
    - {kind: option, command: /usr/bin/python3 index.py hg38.chr1, line: '^Traceback|^AttributeError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: cclib
  debian: [python3-cclib, psi4]
  script: plain
  inputs: |
    mkdir out; printf '%s\n' 'molecule {' O 'H 1 0.96' 'H 1 0.96 2 104.5' '}' "energy('scf/sto-3g')" > water.in; psi4 water.in water.out
    cat > collect.py <<'END'
    import sys, cclib
    data = cclib.io.ccread('water.out')
    print(data.natom, 'atoms, energy', data.scfenergies[-1], 'eV', flush=True)
    cclib.io.ccwrite(data, sys.argv[1], 'out/water.cml')
    END
  command: /usr/bin/python3 collect.py cml
  result: holds out/water.cml 'elementType="O"'
  faults:
    - {kind: truncated, before: halve water.out, line: '^Traceback|^AttributeError'}
    - {kind: malformed, before: cp water.in water.out, line: '^Traceback|^AttributeError'}
    - {kind: option, command: /usr/bin/python3 collect.py pdb, line: '^Traceback|^cclib.*Error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: bornagain
  debian: [python3-bornagain]
  script: timed
  inputs: |
    mkdir out; echo '{"radius": 5, "thickness": 20, "pixels": 100}' > sample.json
    cat > gisaxs.py <<'END'
    import json, bornagain as ba
    from bornagain import deg, nm
    given = json.load(open('sample.json'))
    layout = ba.ParticleLayout()
    layout.addParticle(ba.Particle(ba.HomogeneousMaterial('Gold', 6e-4, 2e-8), ba.FormFactorCylinder(given['radius'] * nm, 5 * nm)))
    air = ba.Layer(ba.HomogeneousMaterial('Air', 0, 0))
    air.addLayout(layout)
    sample = ba.MultiLayer()
    sample.addLayer(air)
    sample.addLayer(ba.Layer(ba.HomogeneousMaterial('Oxide', 4e-6, 1e-8), given['thickness'] * nm))
    sample.addLayer(ba.Layer(ba.HomogeneousMaterial('Silicon', 6e-6, 2e-8)))
    detector = ba.SphericalDetector(given['pixels'], -1 * deg, 1 * deg, given['pixels'], 0, 2 * deg)
    simulation = ba.GISASSimulation(ba.Beam(1, 0.1 * nm, ba.Direction(0.2 * deg, 0)), sample, detector)
    simulation.setTerminalProgressMonitor()
    simulation.runSimulation()
    ba.IntensityDataIOFactory.writeSimulationResult(simulation.result(), 'out/image.int')
    END
  command: /usr/bin/python3 gisaxs.py
  result: holds out/image.int '^# data'
  faults:
    - {kind: malformed, before: sed -i 's/ 20/ -20/' sample.json, line: 'runtime_error|cannot be negative'}
    - {kind: unwritable, before: chmod a-w out, line: 'runtime_error|Can''t open'}
    - {kind: memory, before: sed -i 's/100/8000/' sample.json, kilobytes: 1500000, line: 'bad_alloc'}
    - {kind: sigkill, before: sed -i 's/100/1500/' sample.json, line: 'Killed'}

- name: openms
  debian: [topp]
  script: dated
  inputs: mkdir out; family protein 40 300 > proteins.fasta
  command: HOME=$PWD OPENMS_DISABLE_UPDATE_CHECK=ON Digestor -in proteins.fasta -out out/peptides.idXML -enzyme Trypsin
  result: holds out/peptides.idXML '</IdXML>'
  faults:
    - {kind: missing, before: rm proteins.fasta, line: '^Error:|^Cannot read'}
    - {kind: malformed, before: table 100 > proteins.fasta, line: '^Error:'}
    - {kind: option, command: HOME=$PWD OPENMS_DISABLE_UPDATE_CHECK=ON Digestor -in proteins.fasta -out out/peptides.idXML -enzyme LysC, line: '^Invalid string|are invalid'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error:|^Cannot write'}

- name: guetzli
  debian: [guetzli, netpbm]
  script: hopeful
  inputs: mkdir out; pgmnoise -randomseed 1 12 12 | pamscale 4 | pgmtoppm orange | pnmtopng > plate.png
  command: guetzli --quality 90 plate.png out/plate.jpg
  result: holds out/plate.jpg JFIF
  faults:
    - {kind: truncated, before: halve plate.png, line: '^libpng error|^Error reading'}
    - {kind: option, command: guetzli --quality 75 plate.png out/plate.jpg, line: 'should be called with|processing failed'}
    - {kind: full, before: full out/plate.jpg, line: 'No space left'}
    - {kind: memory, before: pgmnoise 2000 2000 | pnmtopng > plate.png, kilobytes: 200000, line: 'insufficient memory'}

- name: terraphast
  debian: [terraphast]
  script: terse
  inputs: |
    echo '((s1,s2),(s3,(s4,(s5,s6))));' > best.nwk
    printf '%s\n' '6 2' '1 1 s1' '1 0 s2' '1 0 s3' '1 1 s4' '0 1 s5' '0 1 s6' > genes.data
  command: terraphast best.nwk genes.data | tee terrace.txt
  result: holds terrace.txt 'There are [0-9]+ trees'
  faults:
    - {kind: missing, before: rm genes.data, line: '^Error:'}
    - {kind: truncated, before: halve best.nwk, line: '^Error:'}
    - {kind: malformed, before: sed -i 's/^1 1/1 0/' genes.data, line: '^Error:'}
    - {kind: option, command: terraphast genes.data best.nwk | tee terrace.txt, line: '^Error:'}

- name: pyranges
  debian: [python3-pyranges]
  script: plain
  inputs: |
    mkdir out
    points 2000 2 | awk -v OFS='\t' '{ s = int($1 * 1e6); print "chr1", s, s + 50 + int($2 * 400) }' > peaks.bed
    awk -v OFS='\t' 'BEGIN { for (i = 0; i < 100; i++) print "chr1", i * 10000, i * 10000 + 3000, "gene" i, 0, i % 2 ? "+" : "-" }' > genes.bed
    cat > annotate.py <<'END'
    import pyranges
    peaks, genes = pyranges.read_bed('peaks.bed'), pyranges.read_bed('genes.bed')
    joined = peaks.join(genes, strandedness=False)
    print(joined, flush=True)
    joined.to_csv('out/annotated.tsv', sep='\t')
    END
  command: /usr/bin/python3 annotate.py
  result: holds out/annotated.tsv gene99
  faults:
    - {kind: malformed, before: "sed -i 's/\\t/ /g' peaks.bed", line: '^Traceback|^AssertionError'}
    - {kind: option, before: sed -i 's/strandedness=False/strandedness="same"/' annotate.py, line: '^Traceback|^AssertionError'}
    - {kind: truncated, before: truncate -s -9 peaks.bed, line: '^Traceback|^pandas.*Error', also: [numerical]}
    - {kind: missing, before: rm genes.bed, line: '^Traceback|^FileNotFoundError'}

- name: mhap
  debian: [mhap]
  script: timed
  inputs: |
    mkdir out
    genome 30000 | awk '!/^>/ { bases = bases $0 } END { for (i = 0; i < 50; i++) printf ">r%d\n%s\n", i, substr(bases, i * 500 + 1, 3000) }' > long.fasta
  command: java -Xmx1g -jar /usr/bin/mhap -s long.fasta --num-threads 2 | tee out/overlaps.txt
  result: holds out/overlaps.txt '^50 49|^49 50'
  faults:
    - {kind: missing, before: rm long.fasta, line: '^Could not find'}
    - {kind: truncated, before: gzip long.fasta; halve long.fasta.gz, command: java -Xmx1g -jar /usr/bin/mhap -s long.fasta.gz --num-threads 2 | tee out/overlaps.txt, line: '^Exception in|^Caused by'}
    - {kind: option, command: java -Xmx1g -jar /usr/bin/mhap -s long.fasta --threshold 78 --num-threads 2 | tee out/overlaps.txt, line: 'threshold must be'}
    - {kind: sigkill, before: family dna 1000 4000 > long.fasta, command: java -Xmx1g -jar /usr/bin/mhap -s long.fasta --num-threads 2 > out/overlaps.txt, line: 'Killed'}

- name: nleqslv
  debian: [r-cran-nleqslv]
  script: dated
  inputs: |
    mkdir out; points 50 1 > guess.txt
    cat > bratu.R <<'END'
    library(nleqslv)
    guess <- scan("guess.txt") / 10
    n <- length(guess)
    residual <- function(u) (c(0, u[-n]) - 2 * u + c(u[-1], 0)) * (n + 1)^2 + 2 * exp(u)
    root <- nleqslv(guess, residual, method = "Newton", control = list(trace = 1, maxit = 40))
    cat(root$message, "\n")
    if (root$termcd == 1) write.csv(root$x, "out/temperature.csv")
    END
  command: Rscript bratu.R
  result: holds out/temperature.csv '^"50",'
  faults:
    - {kind: option, before: sed -i 's/2 \* exp/20 * exp/' bratu.R, line: '^Iteration limit', also: [numerical]}
    - {kind: malformed, before: sed -i '9s/.*/NA/' guess.txt, line: '^Error in |non-finite', also: [numerical]}
    - {kind: memory, before: points 20000 1 > guess.txt, kilobytes: 1500000, line: 'cannot allocate'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}

- name: apriltag
  debian: [apriltag, netpbm]
  script: hopeful
  inputs: |
    echo P1 8 8 11111111 10010101 11000101 11001111 10101111 11010011 11110111 11111111 |
      pamenlarge 20 | pamdepth 255 | pnmpad -white -left 40 -right 40 -top 40 -bottom 40 > frame1.pgm
    for i in 2 3; do pnmrotate -background white ${i}0 frame1.pgm > frame$i.pgm; done
  command: apriltag -f tag36h11 frame{1..3}.pgm 2>&1 | tee tags.txt
  result: holds tags.txt '^hamm +3 '
  faults:
    - {kind: missing, before: rm frame2.pgm, line: 'couldn''t load'}
    - {kind: malformed, before: pnmtopng frame3.pgm > frame3.png; mv frame3.png frame3.pgm, line: 'couldn''t load', also: [environment]}
    - {kind: option, command: "apriltag -f 36h11 frame{1..3}.pgm 2>&1 | tee tags.txt", line: '^Unrecognized tag'}
    - {kind: memory, command: "apriltag -f tag36h11 -m 3 frame{1..3}.pgm 2>&1 | tee tags.txt", kilobytes: 500000, line: 'Failed to allocate'}

- name: ministat
  debian: [ministat]
  script: terse
  inputs: |
    points 30 1 | awk '{ print NR, 12 + $1 }' > before.txt; points 30 2 | awk '{ print NR, 11.5 + $2 }' > after.txt
  command: ministat -C 2 -c 95 before.txt after.txt | tee comparison.txt
  result: holds comparison.txt 'Difference at'
  faults:
    - {kind: missing, before: rm after.txt, line: 'Cannot open'}
    - {kind: malformed, before: "sed -i '14s/$/s/' after.txt", line: 'Invalid data'}
    - {kind: truncated, before: truncate -s 16 after.txt, line: 'at least 3'}
    - {kind: option, command: ministat -C 2 -c 0.95 before.txt after.txt | tee comparison.txt, line: '^No support'}
