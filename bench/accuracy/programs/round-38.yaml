- name: mathicgb
  debian: [mathicgb]
  script: dated
  inputs: |
    mkdir out
    cat > cyclic.py <<'END'
    import sys
    n = int(sys.argv[1])
    names = 'abcdefghijkl'[:n]
    print(32003, n, 1, *[1] * n)
    print(n)
    for degree in range(1, n):
        print('+'.join((names * 2)[i:i + degree] for i in range(n)))
    print(names + '-1')
    END
    python3 cyclic.py 6 > out/cyclic.ideal
  command: mgb gb out/cyclic -outputResult -threadCount 1
  result: holds out/cyclic.gb f2
  faults:
    - {kind: missing, before: rm out/cyclic.ideal, line: '^ERROR: '}
    - {kind: truncated, before: halve out/cyclic.ideal, line: '^ERROR: '}
    - {kind: malformed, before: sed -i 1s/32003/32004/ out/cyclic.ideal, line: 'Floating point exception', also: [crash]}
    - {kind: sigkill, before: python3 cyclic.py 10 > out/cyclic.ideal, line: 'Killed'}

- name: clonalframeml
  debian: [clonalframeml]
  script: hopeful
  inputs: |
    mkdir out; family dna 6 3000 > core.fa
    echo '((s1:0.01,(s3:0.02,s6:0.04):0.03):0.02,((s2:0.01,s4:0.04):0.01,s5:0.04):0.02);' > core.nwk
  command: ClonalFrameML core.nwk core.fa out/core
  result: holds out/core.em.txt '^R/theta'
  faults:
    - {kind: truncated, before: halve core.fa, line: '^ERROR: '}
    - {kind: malformed, before: sed -i s/s4/isolate4/ core.nwk, line: '^ERROR: '}
    - {kind: option, command: ClonalFrameML core.nwk core.fa out/core -kappa 0, line: '^ERROR: '}
    - {kind: sigkill, command: ClonalFrameML core.nwk core.fa out/core -emsim 100000, line: 'Killed'}

- name: rate4site
  debian: [rate4site]
  script: plain
  inputs: |
    mkdir out; family protein 8 80 > family.fa
  command: rate4site -s family.fa -a s1 -o out/rates.txt
  result: holds out/rates.txt '^80 '
  faults:
    - {kind: missing, before: rm family.fa, line: 'unable to open sequence|^System Error'}
    - {kind: malformed, before: "sed -i '6s/./7/20' family.fa", line: 'contained the character|was not one of'}
    - {kind: option, command: rate4site -s family.fa -a P12345 -o out/rates.txt, line: 'Could not find a sequence'}
    - {kind: sigkill, before: family protein 150 600 > family.fa, line: 'Killed'}

- name: vmatch
  debian: [vmatch]
  script: timed
  inputs: |
    mkdir out; genome 50000 > genome.fa
    reads genome.fa 20 | awk 'NR % 4 == 1 { print ">" substr($0, 2) } NR % 4 == 2' > probes.fa
    mkvtree -db genome.fa -dna -pl -allout -indexname genome
  command: vmatch -v -d -p -l 60 -e 2 -q probes.fa genome | tee out/matches.txt
  result: holds out/matches.txt '^ *100 '
  faults:
    - {kind: missing, before: rm genome.bck, line: '^vmatch: '}
    - {kind: truncated, before: halve genome.suf, line: '^vmatch: '}
    - {kind: malformed, before: family protein 5 200 > probes.fa, line: '^vmatch: '}
    - {kind: option, command: vmatch -v -d -p -l 60 -e 2 -h 2 -q probes.fa genome | tee out/matches.txt, line: '^vmatch: '}

- name: bustools
  debian: [bustools]
  script: terse
  inputs: |
    mkdir out
    points 5000 3 | awk 'function code(n, size) { return size ? substr("ACGT", n % 4 + 1, 1) code(int(n / 4), size - 1) : "" }
      { print code(int($1 * 40) * 99991, 16) "\t" code(int($2 * 1000000), 10) "\t" int($3 * 20) "\t1" }' > records.txt
    bustools fromtext -o raw.bus records.txt; cut -f1 records.txt | sort -u > barcodes.txt
    seq 0 19 | awk '{ print $1 "\t" $1 > "matrix.ec"; print "t" $1 > "transcripts.txt"; print "t" $1 "\tg" int($1 / 2) > "genes.txt" }'
  command: bustools correct -w barcodes.txt -o fixed.bus raw.bus && bustools sort -t 1 -m 1G -o sorted.bus fixed.bus && bustools count --genecounts -g genes.txt -e matrix.ec -t transcripts.txt -o out/cells sorted.bus
  result: holds out/cells.mtx '^40 10 '
  faults:
    - {kind: missing, before: rm genes.txt, line: '^Error: File not found'}
    - {kind: malformed, before: "sed -i 's/..$//' barcodes.txt", line: '^Error: barcode length'}
    - {kind: memory, kilobytes: 600000, line: '^terminate called|bad_alloc'}
    - {kind: truncated, before: truncate -s 10 raw.bus, line: 'Segmentation fault', also: [crash]}

- name: mwrank
  debian: [eclib-tools]
  script: plain
  inputs: |
    mkdir out; printf '%s\n' '[0,0,1,-1,0]' '[0,1,1,-2,0]' '[1,0,1,4,-6]' '[0,0,1,-7,6]' > curves.txt
  command: mwrank < curves.txt | tee out/ranks.txt
  result: holds out/ranks.txt '^Rank = 3'
  faults:
    - {kind: truncated, before: halve curves.txt, line: 'syntax error on curve input'}
    - {kind: malformed, before: "sed -i '2s/-2/-2.5/' curves.txt", line: 'syntax error on curve input'}
    - {kind: full, before: full out/ranks.txt, line: 'No space left'}
    - {kind: sigkill, before: "sed -i '2s/.*/[0,0,1,-79123456789,34212345678901]/' curves.txt", command: mwrank < curves.txt > out/ranks.txt, line: 'Killed'}

- name: form
  debian: [form]
  script: dated
  inputs: |
    mkdir out; printf '%s\n' 'Vectors p1,...,p20;' 'Indices mu,nu;' 'Symbols m,s;' > declare.h
    cat > trace.frm <<'END'
    #include declare.h
    Local F = g_(1,mu)*<(g_(1,p1)+m)>*...*<(g_(1,p`N')+m)>*g_(1,mu);
    trace4,1;
    .sort
    id p1.p2 = s/2;
    .sort
    #write <out/trace.txt> "F = %e", F
    .end
    END
  command: form -d N=6 trace.frm
  result: holds out/trace.txt 'm\^6'
  faults:
    - {kind: missing, before: rm declare.h, line: 'Cannot find file'}
    - {kind: malformed, before: "sed -i 's|s/2|(s/2|' trace.frm", line: 'Unmatched \(\)'}
    - {kind: memory, before: "echo 'LargeSize 4000000000' > form.set", kilobytes: 1000000, line: 'No memory while'}
    - {kind: full, before: full out/trace.txt, line: 'Segmentation fault', also: [crash]}

- name: feff
  debian: [feff85exafs]
  script: hopeful
  inputs: |
    printf '%s\n' 'TITLE copper' 'HOLE 1 1.0' 'CONTROL 1 1 1 1' 'PRINT 0 0 0 0' 'RMAX 3.7' POTENTIALS '0 29 Cu' '1 29 Cu' ATOMS > feff.inp
    for x in {-2..2}; do for y in {-2..2}; do for z in {-2..2}; do echo $x $y $z; done; done; done |
      awk '{ r = $1 * $1 + $2 * $2 + $3 * $3 } r % 2 == 0 && r < 5 { print $1 * 1.805, $2 * 1.805, $3 * 1.805, (r > 0) }' >> feff.inp
    echo END >> feff.inp
  command: feff6l < /dev/null
  result: holds feff0002.dat
  faults:
    - {kind: missing, before: rm feff.inp, line: 'Fatal Error'}
    - {kind: malformed, before: "sed -i '12s/ 1$/ Cu/' feff.inp", line: 'Error reading input|Fatal Error'}
    - {kind: option, before: sed -i s/RMAX/RADIUS/ feff.inp, line: 'Unknown keyword|Fatal Error'}
    - {kind: unwritable, before: touch feff0001.dat; chmod a-w feff0001.dat, line: '^At line |Fortran runtime error', also: [application]}

- name: mixtools
  debian: [r-cran-mixtools]
  script: timed
  inputs: |
    mkdir out; points 600 3 | awk 'BEGIN { print "intensity" } { print NR % 2 * 2 + $1 + $2 + $3 }' > cells.csv
    cat > mixture.R <<'END'
    library(mixtools)
    set.seed(1)
    cells <- read.csv("cells.csv")
    fit <- normalmixEM(cells$intensity, k = 2)
    summary(fit)
    errors <- boot.se(fit, B = as.integer(commandArgs(TRUE)))
    write.csv(data.frame(mean = fit$mu, se = errors$mu.se), "out/components.csv")
    END
  command: OPENBLAS_NUM_THREADS=1 Rscript mixture.R 10
  result: holds out/components.csv '^"2"'
  faults:
    - {kind: malformed, before: 'sed -i 300s/.*/NA/ cells.csv', line: '^Error in |missing value where'}
    - {kind: truncated, before: "sed -i '5,$d' cells.csv", line: '^Error in |variances is going to zero', also: [numerical]}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}
    - {kind: sigkill, command: OPENBLAS_NUM_THREADS=1 Rscript mixture.R 100000, line: 'Killed'}

- name: spdep
  debian: [r-cran-spdep]
  script: terse
  inputs: |
    mkdir out; points 300 3 | awk 'BEGIN { print "east,north,rate" } { print $1 "," $2 "," $1 + $3 }' > districts.csv
    cat > moran.R <<'END'
    library(spdep)
    set.seed(1)
    settings <- as.numeric(commandArgs(TRUE))
    districts <- read.csv("districts.csv")
    weights <- nb2listw(dnearneigh(as.matrix(districts[1:2]), 0, settings[1]))
    print(moran.mc(districts$rate, weights, nsim = settings[2]))
    write.csv(localmoran(districts$rate, weights), "out/local.csv")
    END
  command: OPENBLAS_NUM_THREADS=1 Rscript moran.R 0.15 199
  result: holds out/local.csv '^"300"'
  faults:
    - {kind: missing, before: rm districts.csv, line: '^Error in |cannot open file'}
    - {kind: option, command: OPENBLAS_NUM_THREADS=1 Rscript moran.R 0.02 199, line: '^Error in |Empty neighbour sets'}
    - {kind: memory, command: OPENBLAS_NUM_THREADS=1 Rscript moran.R 0.15 900000000, kilobytes: 2000000, line: 'cannot allocate vector'}
    - {kind: full, before: full out/local.csv, line: '^Error in |No space left'}

- name: xrayutilities
  debian: [python3-xrayutilities]
  script: plain
  inputs: |
    mkdir out
    printf '%s\n' data_copper _cell_length_{a,b,c}' 3.615' _cell_angle_{alpha,beta,gamma}' 90' '_symmetry_Int_Tables_number 225' \
      loop_ _atom_site_{label,fract_x,fract_y,fract_z} 'Cu 0 0 0' > film.cif
    cat > reflect.py <<'END'
    import sys
    import numpy
    import xrayutilities as xu
    film = xu.materials.Crystal.fromCIF('film.cif')
    print(film)
    stack = xu.simpack.Layer(xu.materials.Si, numpy.inf, roughness=3) + xu.simpack.Layer(film, 250, roughness=5)
    angles = numpy.linspace(0.05, 3, int(sys.argv[2]))
    curve = xu.simpack.SpecularReflectivityModel(stack, energy=sys.argv[1]).simulate(angles)
    numpy.savetxt('out/curve.txt', numpy.c_[angles, curve])
    print('lowest reflectivity', curve.min())
    END
  command: HOME=$PWD OPENBLAS_NUM_THREADS=1 /usr/bin/python3 reflect.py CuKa1 500
  result: holds out/curve.txt '^3\.0+e\+00 [0-9]'
  faults:
    - {kind: truncated, before: halve film.cif, line: '^Traceback|^KeyError'}
    - {kind: option, command: HOME=$PWD OPENBLAS_NUM_THREADS=1 /usr/bin/python3 reflect.py Cu-Kalpha 500, line: '^Traceback|^KeyError'}
    - {kind: memory, command: HOME=$PWD OPENBLAS_NUM_THREADS=1 /usr/bin/python3 reflect.py CuKa1 500000000, kilobytes: 1500000, line: '^Traceback|MemoryError: '}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: jaligner
  debian: [jaligner]
  script: dated
  inputs: |
    mkdir out; family protein 2 400 | split -l 2 -d - protein
  command: jaligner protein00 protein01 BLOSUM62 10 0.5 > out/pair.txt
  result: holds out/pair.txt '^Score'
  faults:
    - {kind: missing, before: rm protein01, line: '^SEVERE: |SequenceParserException'}
    - {kind: malformed, before: "sed -i '2s/./7/50' protein01", line: '^SEVERE: |SequenceParserException'}
    - {kind: option, command: jaligner protein00 protein01 BLOSUM62 10 > out/pair.txt, line: '^SEVERE: '}
    - {kind: memory, before: family protein 2 35000 | split -l 2 -d - protein, kilobytes: 8000000, line: 'OutOfMemoryError'}

- name: svmocas
  debian: [libocas-tools]
  script: hopeful
  inputs: |
    mkdir out
    points 2000 6 | awk '{ printf "%s", ($1 + $2 + $6 / 2 > 1.25) ? "+1" : "-1"; for (i = 1; i < NF; i++) printf " %d:%s", i, $i; print "" }' > train.light
  command: svmocas -c 10 -b 1 train.light out/model.txt
  result: holds out/model.txt '[1-9]'
  faults:
    - {kind: missing, before: rm train.light, line: '^fopen error|^Cannot open input'}
    - {kind: option, command: svmocas -c 10 -b 1 -n 5000 train.light out/model.txt, line: '^Number of examples in the input|must be less or equal'}
    - {kind: memory, command: svmocas -c 10 -b 1 -s 40000 train.light out/model.txt, kilobytes: 800000, line: 'Not enough memory'}
    - {kind: unwritable, before: chmod a-w out, line: '^Cannot open model'}

- name: weightwatcher
  debian: [weightwatcher]
  script: timed
  inputs: |
    mkdir out
    cat > frame.py <<'END'
    import random, struct, sys
    side = int(sys.argv[1])
    cards = dict(SIMPLE='T', BITPIX=-32, NAXIS=2, NAXIS1=side, NAXIS2=side)
    header = ''.join(f'{key:8}= {value:>20}'.ljust(80) for key, value in cards.items()) + 'END'
    random.seed(1)
    sys.stdout.buffer.write(header.ljust(2880).encode() + b''.join(struct.pack('>f', random.gauss(1, 0.1)) for _ in range(side * side)))
    END
    python3 frame.py 240 > flat.fits; python3 frame.py 240 > dark.fits
    printf '%s\n' 'WEIGHT_NAMES flat.fits,dark.fits' 'WEIGHT_MIN 0.7,0' 'WEIGHT_MAX 1.3,1.2' 'WEIGHT_OUTFLAGS 1,2' \
      'FLAG_NAMES ""' 'OUTWEIGHT_NAME out/weight.fits' 'OUTFLAG_NAME out/flag.fits' > mask.ww
  command: weightwatcher -c mask.ww
  result: holds out/weight.fits SIMPLE && (( $(stat -c %s out/weight.fits) > 230400 ))
  faults:
    - {kind: truncated, before: halve dark.fits, line: '\*Error\*'}
    - {kind: malformed, before: python3 frame.py 120 > dark.fits, line: '\*Error\*'}
    - {kind: option, command: weightwatcher -c mask.ww -WEIGHT_MIN 0.7, line: '\*Error\*'}
    - {kind: full, before: full out/weight.fits, line: '\*Error\*', also: [application]}

- name: jruby
  debian: [jruby]
  script: terse
  inputs: |
    mkdir out; table 500 > plots.csv
    cat > bootstrap.rb <<'END'
    require 'csv'
    random = Random.new(1)
    sites = CSV.read('plots.csv', headers: true).group_by { |row| row['site'] }
    lines = sites.map do |site, rows|
      yields = rows.map { |row| Float(row['y']) }
      samples = Array.new(Integer(ARGV[0])) { Array.new(yields.size) { yields.sample(random: random) } }
      means = samples.map { |sample| sample.sum / sample.size }.sort
      puts "#{site}: #{rows.size} plots"
      [site, means[means.size / 40], means[-means.size / 40]].to_csv
    end
    File.write('out/intervals.csv', lines.join)
    END
  command: jruby --dev -J-Xmx64m bootstrap.rb 200
  result: holds out/intervals.csv '^s0,'
  faults:
    - {kind: missing, before: rm plots.csv, line: '^Errno::ENOENT'}
    - {kind: malformed, before: "sed -i '200s/,s/,\"s/' plots.csv", line: '^CSV::Malformed'}
    - {kind: memory, command: jruby --dev -J-Xmx64m bootstrap.rb 900000000, kilobytes: 8000000, line: 'used more memory|OutOfMemoryError'}
    - {kind: full, before: full out/intervals.csv, line: '^Errno::ENOSPC'}
