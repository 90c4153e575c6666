- name: ccdproc
  debian: [python3-ccdproc]
  script: timed
  inputs: |
    mkdir raw out
    cat > night.py <<'END'
    import numpy as np
    from astropy.io import fits
    random = np.random.default_rng(1)
    vignette = np.linspace(0.8, 1.2, 128)
    for name, light in [('bias1', 0), ('bias2', 0), ('bias3', 0), ('flat', 20000), ('m67', 500)]:
        frame = random.normal(300, 4, (128, 128)) + random.poisson(light * vignette, (128, 128))
        fits.writeto(f'raw/{name}.fits', frame, fits.Header({'BUNIT': 'adu', 'IMAGETYP': name.rstrip('123')}))
    END
    OPENBLAS_NUM_THREADS=1 /usr/bin/python3 night.py
    cat > reduce.py <<'END'
    import sys
    import ccdproc
    night = ccdproc.ImageFileCollection('raw')
    print(night.summary['file', 'imagetyp', 'naxis1'])
    bias = ccdproc.combine(night.files_filtered(imagetyp='bias', include_path=True), method=sys.argv[1], sigma_clip=True)
    flat = ccdproc.subtract_bias(ccdproc.CCDData.read('raw/flat.fits'), bias)
    image = ccdproc.ccd_process(ccdproc.CCDData.read('raw/m67.fits'), master_bias=bias, master_flat=flat)
    print(f'sky {image.data.mean():.1f} +- {image.data.std():.1f} adu')
    image.write('out/m67.fits')
    END
  command: HOME=$PWD OPENBLAS_NUM_THREADS=1 /usr/bin/python3 reduce.py average
  result: holds out/m67.fits FLATCOR
  faults:
    - {kind: missing, before: rm raw/flat.fits, line: '^Traceback|^FileNotFoundError'}
    - {kind: truncated, before: halve raw/bias2.fits, line: 'may have been truncated|^Traceback|^TypeError'}
    - {kind: option, command: HOME=$PWD OPENBLAS_NUM_THREADS=1 /usr/bin/python3 reduce.py mean, line: '^Traceback|^ValueError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: boolnet
  debian: [r-cran-boolnet]
  script: plain
  inputs: |
    mkdir out
    cat > genes.awk <<'END'
    BEGIN {
      print "targets, factors"
      for (i = 1; i <= n; i++) printf "g%d, (g%d & !g%d) | g%d\n", i, i % n + 1, (i + 2) % n + 1, (i * 5 + 1) % n + 1
    }
    END
    awk -v n=12 -f genes.awk > network.txt
    cat > attractors.R <<'END'
    library(BoolNet)
    network <- loadNetwork("network.txt")
    found <- getAttractors(network, method = "exhaustive")
    print(found, activeOnly = TRUE)
    toPajek(found, file = "out/states.net")
    END
  command: OPENBLAS_NUM_THREADS=1 Rscript attractors.R
  result: holds out/states.net '^4096 '
  faults:
    - {kind: malformed, before: "sed -i '5s/&/AND/' network.txt", line: '^Error in |Error parsing'}
    - {kind: missing, before: rm network.txt, line: '^Error in |cannot open file'}
    - {kind: memory, before: awk -v n=28 -f genes.awk > network.txt, kilobytes: 900000, line: 'Out of memory'}
    - {kind: sigkill, before: awk -v n=24 -f genes.awk > network.txt, line: 'Killed'}

- name: depqbf
  debian: [depqbf]
  script: terse
  inputs: |
    mkdir out
    cat > parity.awk <<'END'
    function gate(a, b, c) { print -a, -b, -c, 0; print a, b, -c, 0; print a, -b, c, 0; print -a, b, c, 0 }
    BEGIN {
      print "p cnf", 2 * n, 4 * (n - 1) + 2
      printf "e"; for (i = 1; i <= n; i++) printf " %d", i
      printf " 0\na %d 0\ne", n + 1; for (i = 2; i <= n; i++) printf " %d", n + i
      print " 0"; gate(1, 2, n + 2)
      for (i = 3; i <= n; i++) gate(n + i - 1, i, n + i)
      print n + 1, 2 * n, 0; print -(n + 1), -2 * n, 0
    }
    END
    awk -v n=8 -f parity.awk > parity.qdimacs
  command: depqbf --qdo parity.qdimacs | tee out/answer.txt; test "${PIPESTATUS[0]}" = 20
  result: holds out/answer.txt '^s cnf 0'
  faults:
    - {kind: truncated, before: halve parity.qdimacs, line: '^.QDPLL'}
    - {kind: malformed, before: "sed -i '3s/^a/a 1/' parity.qdimacs", line: '^.QDPLL'}
    - {kind: option, command: 'depqbf --qdo --long-dist-res parity.qdimacs | tee out/answer.txt; test "${PIPESTATUS[0]}" = 20', line: '^.QDPLL'}
    - {kind: sigkill, before: awk -v n=40 -f parity.awk > parity.qdimacs, command: 'depqbf --qdo parity.qdimacs > out/answer.txt; test $? = 20', line: 'Killed'}

- name: genius
  debian: [genius]
  script: dated
  inputs: |
    mkdir out
    cat > rod.gel <<'END'
    n = 30;
    A = zeros(n, n);
    for i = 1 to n do (A@(i, i) = 2; if i > 1 then (A@(i, i - 1) = -1; A@(i - 1, i) = -1));
    b = ones(n, 1) / (n + 1)^2;
    u = SolveLinearSystem(A, b);
    print("determinant " + det(A));
    print("peak temperature " + float(max(u)));
    print("heat content " + NumericalIntegral(`(x) = x * (1 - x) / 2, 0, 1));
    END
  command: HOME=$PWD genius rod.gel | tee out/rod.txt
  result: holds out/rod.txt '^peak temperature 0.1248'
  faults:
    - {kind: truncated, before: truncate -s 90 rod.gel, line: 'syntax error'}
    - {kind: malformed, before: "sed -i 's/ones(n, 1)/ones(n + 1, 1)/' rod.gel", line: '^SolveLinearSystem: '}
    - {kind: memory, before: sed -i 1s/30/20000/ rod.gel, kilobytes: 300000, line: 'failed to allocate'}
    - {kind: missing, before: rm rod.gel, line: 't open file'}

- name: sickle
  debian: [sickle]
  script: hopeful
  inputs: |
    mkdir out; genome 20000 > genome.fa
    reads genome.fa 2000 | awk 'NR % 40 == 0 { $0 = substr($0, 1, 70) "##############################" } 1' > lane_1.fq
    reads genome.fa 2000 | awk 'NR % 400 == 0 { gsub(/./, "#") } 1' > lane_2.fq
  command: sickle pe -f lane_1.fq -r lane_2.fq -t sanger -q 25 -o out/1.fq -p out/2.fq -s out/single.fq
  result: holds out/2.fq '^@r1998'
  faults:
    - {kind: truncated, before: halve lane_2.fq, line: 'is shorter than'}
    - {kind: option, command: sickle pe -f lane_1.fq -r lane_2.fq -t illumina -q 25 -o out/1.fq -p out/2.fq -s out/single.fq, line: '^ERROR: '}
    - {kind: missing, before: rm lane_1.fq, line: 'Could not open'}
    - {kind: unwritable, before: chmod a-w out, line: 'Could not open'}

- name: zpaq
  debian: [zpaq]
  script: timed
  inputs: |
    mkdir run out; table 20000 > run/samples.csv; points 20000 3 > run/positions.txt; genome 200000 > run/genome.fa
  command: zpaq add out/run.zpaq run -method 3 -threads 1 && zpaq extract out/run.zpaq -to check -threads 1
  result: cmp -s run/genome.fa check/run/genome.fa && cmp -s run/samples.csv check/run/samples.csv
  faults:
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied|^zpaq error'}
    - {kind: option, command: zpaq add out/run.zpaq run --method 3 -threads 1 && zpaq extract out/run.zpaq -to check -threads 1, line: '^Unknown option'}
    - {kind: truncated, before: zpaq add out/run.zpaq run -method 3 > /dev/null 2>&1; halve out/run.zpaq, command: zpaq extract out/run.zpaq -to check -threads 1, line: '^zpaq error', also: [environment]}
    - {kind: sigkill, before: points 400000 3 > run/positions.txt, command: zpaq add out/run.zpaq run -method 5 -threads 1 && zpaq extract out/run.zpaq -to check -threads 1, line: 'Killed'}

- name: aragorn
  debian: [aragorn]
  script: plain
  inputs: |
    mkdir out
    genome 30000 | sed '200a GCCCGGATAGCTCAGTCGGTAGAGCAGGGGATTGAAAATCCCCGTGTCCTTGGTTCGATTCCGAGTCCGGGCACCA' > contigs.fa
  command: aragorn -v -t -gcbact -l -o out/trna.txt contigs.fa
  result: holds out/trna.txt 'tRNA-Phe'
  faults:
    - {kind: missing, before: rm contigs.fa, line: '^Could not open'}
    - {kind: unwritable, before: chmod a-w out, line: '^Could not open'}
    - {kind: option, command: aragorn -v -t -gcbact -l -o out/trna.txt, line: '^No sequence file'}
    - {kind: sigkill, before: genome 2000000 > contigs.fa, command: aragorn -v -mt -i -gcbact -l -o out/trna.txt contigs.fa, line: 'Killed'}

- name: ssconvert
  debian: [gnumeric]
  script: dated
  inputs: |
    mkdir out
    { table 3000; echo 'slope,"=SLOPE(D2:D3001,C2:C3001)",,'; } > plots.csv
    HOME=$PWD ssconvert plots.csv plots.xlsx 2> /dev/null
  command: HOME=$PWD ssconvert --verbose --recalc plots.xlsx out/plots.csv
  result: holds out/plots.csv '^slope,(1\.99|2\.00)'
  faults:
    - {kind: truncated, before: halve plots.xlsx, line: '^E '}
    - {kind: option, command: HOME=$PWD ssconvert --verbose --recalc -O sheet=Summary plots.xlsx out/plots.csv, line: 'Unknown sheet'}
    - {kind: unwritable, before: chmod a-w out, line: '^E '}
    - {kind: missing, before: rm plots.xlsx, line: '^E '}

- name: ctsim
  debian: [ctsim]
  script: terse
  inputs: |
    mkdir out; phm2pj head.pj 183 160 --phantom shepp-logan
  command: pjrec head.pj out/head.if 128 128 --filter abs_hamming --verbose && ifinfo out/head.if
  result: holds out/head.if && test "$(stat -c %s out/head.if)" -gt 65536
  faults:
    - {kind: missing, before: rm head.pj, line: '^Unable to read'}
    - {kind: option, command: pjrec head.pj out/head.if 128 128 --filter ramp --verbose && ifinfo out/head.if, line: '^Error creating'}
    - {kind: memory, command: pjrec head.pj out/head.if 20000 20000 --filter abs_hamming --verbose && ifinfo out/head.if, kilobytes: 800000, line: '^Exception: ', also: [application]}
    - {kind: sigkill, command: OMP_NUM_THREADS=1 pjrec head.pj out/head.if 5000 5000 --filter abs_hamming --verbose && ifinfo out/head.if, line: 'Killed'}

- name: melting
  debian: [melting, unzip]
  script: hopeful
  inputs: |
    mkdir out; unzip -qj /usr/share/java/melting5.jar '*.xml' -d tables
    family dna 4 22 | grep -v '>' > primers.txt
    cat > primers.sh <<'END'
    export NN_PATH=$PWD/tables
    while read -r primer; do melting -S "$primer" -H dnadna -P 0.000001 -E "$1"; done < primers.txt
    END
  command: bash primers.sh Na=0.05:Mg=0.0015 | tee out/tm.txt
  result: test "$(grep -c 'Melting temperature' out/tm.txt)" = 4
  faults:
    - {kind: malformed, before: "sed -i '3s/./N/9' primers.txt", line: '^SEVERE|acids are unknown'}
    - {kind: option, command: bash primers.sh Na=50mM | tee out/tm.txt, line: '^SEVERE'}
    - {kind: memory, kilobytes: 600000, line: '^Error occurred during|^Could not reserve'}
    - {kind: truncated, before: "head -2 primers.txt > part; echo >> part; mv part primers.txt", line: '^SEVERE|There is no 5'}

- name: robustbase
  debian: [r-cran-robustbase]
  script: timed
  inputs: |
    mkdir out; table 600 | awk -F, -v OFS=, 'NR > 1 && NR % 25 == 0 { $4 += 40 } 1' > assay.csv
    cat > robust.R <<'END'
    library(robustbase)
    set.seed(1)
    assay <- read.csv("assay.csv")
    fit <- lmrob(y ~ x + site, data = assay, nResample = as.integer(commandArgs(TRUE)))
    print(summary(fit))
    write.csv(coef(summary(fit)), "out/slopes.csv")
    END
  command: OPENBLAS_NUM_THREADS=1 Rscript robust.R 500
  result: holds out/slopes.csv '^"x",(1\.9|2\.0)'
  faults:
    - {kind: malformed, before: "sed -i '200s/[^,]*$/Inf/' assay.csv", line: '^Error in ', also: [numerical]}
    - {kind: truncated, before: truncate -s 45 assay.csv, line: 'incomplete final line|^Error in |NA/NaN/Inf in', also: [numerical]}
    - {kind: full, before: full out/slopes.csv, line: 'Problem closing connection|In close.connection'}
    - {kind: sigkill, command: OPENBLAS_NUM_THREADS=1 Rscript robust.R 5000000, line: 'Killed'}

- name: randomforest
  debian: [r-cran-randomforest]
  script: hopeful
  inputs: |
    mkdir out
    points 800 4 | awk -v OFS=, 'BEGIN { print "red,nir,slope,wet,cover" } { print $1, $2, $3, $4, ($2 - $1 + $4 / 5 > 0.1 ? "forest" : "field") }' > pixels.csv
    cat > cover.R <<'END'
    library(randomForest)
    set.seed(1)
    pixels <- read.csv("pixels.csv", stringsAsFactors = TRUE)
    forest <- randomForest(cover ~ ., pixels, ntree = as.integer(commandArgs(TRUE)), importance = TRUE, do.trace = 50)
    print(forest)
    write.csv(importance(forest), "out/importance.csv")
    END
  command: OPENBLAS_NUM_THREADS=1 Rscript cover.R 300
  result: holds out/importance.csv '^"nir",[0-9]'
  faults:
    - {kind: truncated, before: head -400 pixels.csv | head -c -20 > part; mv part pixels.csv, line: '^Error in |missing values'}
    - {kind: malformed, before: "sed -i '90s/^[^,]*/cloud/' pixels.csv", line: '^Error in |Can not handle'}
    - {kind: memory, command: OPENBLAS_NUM_THREADS=1 Rscript cover.R 500000, kilobytes: 1500000, line: '^Error: cannot allocate'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}

- name: therion
  debian: [therion]
  script: plain
  inputs: |
    mkdir out
    {
      printf '%s\n' 'survey cave' centreline 'date 2020.06.01' 'fix 0 0 0 500' 'data normal from to length compass clino'
      points 72 3 | awk '{ printf "%d %d %.2f %.1f %.1f\n", NR - 1, NR % 72, 10 + $1 / 10, NR * 5 - 3 + $2, $3 - 0.5 }'
      printf '%s\n' endcentreline endsurvey
    } > cave.th
    printf '%s\n' 'source cave.th' 'export model -o out/cave.lox' 'export database -o out/cave.sql' > thconfig
  command: HOME=$PWD therion thconfig < /dev/null
  result: holds out/cave.sql 'into SHOT values .72,'
  faults:
    - {kind: truncated, before: halve cave.th, line: '^therion: error'}
    - {kind: malformed, before: "sed -i '30s/^24 25/124 125/' cave.th", line: '^therion: error'}
    - {kind: missing, before: rm cave.th, line: '^therion: error'}
    - {kind: unwritable, before: chmod a-w out, line: '^therion: warning'}

- name: gmic
  debian: [gmic]
  script: dated
  inputs: |
    mkdir out
    { echo 'P2 256 256 255'; points 65536 1 | awk '{ print int(60 * $1 + (sin(NR % 256 / 8) * sin(NR / 2048) > 0.5) * 150) }'; } > cells.pgm
    HOME=$PWD gmic v 0 cells.pgm output cells.png
  command: HOME=$PWD OMP_NUM_THREADS=1 gmic cells.png median 3 blur 1 ge 50% label_fg 0 print output out/labels.tif
  result: holds out/labels.tif
  faults:
    - {kind: truncated, before: halve cells.png, line: 'libpng error|^terminate called|Read Exception'}
    - {kind: option, command: 'HOME=$PWD OMP_NUM_THREADS=1 gmic cells.png median 3 blur sigma=1 ge 50% label_fg 0 print output out/labels.tif', line: '\* Error \*'}
    - {kind: memory, command: 'HOME=$PWD OMP_NUM_THREADS=1 gmic cells.png resize 30000,30000 median 3 blur 1 ge 50% label_fg 0 print output out/labels.tif', kilobytes: 1500000, line: '\* Error \*'}
    - {kind: full, before: full out/labels.tif, line: 'Error writing|\* Error \*', also: [application, environment]}

- name: grinder
  debian: [grinder]
  script: terse
  inputs: |
    mkdir out; family dna 6 3000 > community.fa; printf 's%d %d\n' 1 50 2 30 3 20 > abundance.txt
  command: grinder -rf community.fa -af abundance.txt -tr 300 -rd 100 -md uniform 1 -rs 1 -od out -bn mock
  result: holds out/mock-reads.fa '^>300 '
  faults:
    - {kind: malformed, before: sed -i s/s2/s22/ abundance.txt, line: '^Error: '}
    - {kind: missing, before: rm community.fa, line: 'must be readable'}
    - {kind: option, command: grinder -rf community.fa -af abundance.txt -tr 300 -rd 100 -fq 1 -rs 1 -od out -bn mock, line: '^Error: '}
    - {kind: sigkill, command: grinder -rf community.fa -af abundance.txt -tr 3000000 -rd 100 -md uniform 1 -rs 1 -od out -bn mock, line: 'Killed'}
