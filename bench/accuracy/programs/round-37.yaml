- name: votca
  debian: [votca]
  script: dated
  inputs: |
    mkdir out
    points 3000 3 | awk '{ i = (NR - 1) % 300 + 1; if (i == 1) print "argon\n  300"; printf "%5d%-5s%5s%5d%8.3f%8.3f%8.3f\n", i, "AR", "Ar", i, $1 * 3, $2 * 3, $3 * 3; if (i == 300) print "   3.00000   3.00000   3.00000" }' > run.gro
    echo '<topology><molecules><molecule name="AR" nmols="300" nbeads="1"><bead name="Ar" type="Ar" mass="39.9" q="0"/></molecule></molecules></topology>' > argon.xml
    echo '<cg><non-bonded><name>out/Ar-Ar</name><type1>Ar</type1><type2>Ar</type2><min>0</min><max>1.2</max><step>0.02</step></non-bonded></cg>' > rdf.xml
  command: csg_stat --top argon.xml --trj run.gro --options rdf.xml
  result: holds out/Ar-Ar.dist.new '^1\.2'
  faults:
    - {kind: missing, before: rm run.gro, line: '^an error occurred|^Error on open'}
    - {kind: truncated, before: halve run.gro, line: '^terminate called|what\(\):'}
    - {kind: option, before: "sed -i 's/<max>1.2/<max>12/' rdf.xml", line: '^an error occurred|^The max of interaction'}
    - {kind: malformed, before: "sed -i 's/<type2>Ar/<type2>AR/' rdf.xml", line: '^an error occurred|^Topology does not have'}

- name: inchi
  debian: [libinchi-bin]
  script: hopeful
  inputs: |
    mkdir out
    awk 'BEGIN { for (n = 2; n <= 21; n++) {
      printf "alcohol-%d\n\n\n%3d%3d  0  0  0  0  0  0  0  0999 V2000\n", n, n, n - 1
      for (i = 1; i <= n; i++) printf "%10.4f%10.4f%10.4f %-3s 0  0  0  0  0\n", i * 1.3, i % 2 * 0.75, 0, i < n ? "C" : "O"
      for (i = 1; i < n; i++) printf "%3d%3d  1  0\n", i < n - 1 || n % 7 ? i : 2, i + 1
      print "M  END\n$$$$" } }' > library.sdf
  command: inchi_main library.sdf out/ids.txt -STDIO -Key -AuxNone < /dev/null
  result: '[[ $(grep -c ^InChIKey= out/ids.txt) == 20 ]]'
  faults:
    - {kind: missing, before: rm library.sdf, line: '^Cannot open input'}
    - {kind: truncated, before: halve library.sdf, line: '^Error 32'}
    - {kind: malformed, before: "sed -i 's/ O   0/ OH* 0/' library.sdf", line: '^Error '}
    - {kind: unwritable, before: chmod a-w out, line: '^Cannot open output'}

- name: mptp
  debian: [mptp]
  script: plain
  inputs: |
    mkdir out
    awk 'function clade(d) { return (d ? "(" clade(d - 1) "," clade(d - 1) ")" : "t" ++n) (d < 6 ? ":" (d > 2 ? 0.1 : 0.003) * (0.2 + rand()) : ";") } BEGIN { srand(7); print clade(6) }' > barcodes.nwk
  command: mptp --mcmc 20000 --mcmc_sample 5000 --multi --seed 1 --tree_file barcodes.nwk --output_file out/species
  result: holds out/species.1.txt '^Species 1'
  faults:
    - {kind: truncated, before: halve barcodes.nwk, line: '^Tree is neither'}
    - {kind: option, command: mptp --mcmc 20000 --mcmc_burnin 50000 --multi --seed 1 --tree_file barcodes.nwk --output_file out/species, line: 'must be a positive integer'}
    - {kind: unwritable, before: chmod a-w out, line: '^Cannot open file'}
    - {kind: sigkill, command: mptp --mcmc 900000000 --mcmc_sample 1000000 --multi --seed 1 --tree_file barcodes.nwk --output_file out/species, line: 'Killed'}

- name: bitseq
  debian: [bitseq]
  script: timed
  inputs: |
    mkdir out; family dna 8 600 > transcripts.fa
    awk '/^>/ { next } { s[++n] = $0; print "@SQ\tSN:s" n "\tLN:600" } END {
      srand(8); q = sprintf("%50s", ""); gsub(/ /, "I", q)
      for (i = 0; i < 2000; i++) { t = int(rand() ^ 2 * n) + 1; p = int(rand() * 550) + 1; printf "r%d\t0\ts%d\t%d\t60\t50M\t*\t0\t0\t%s\t%s\n", i, t, p, substr(s[t], p, 50), q } }' transcripts.fa > hits.sam
  command: parseAlignment hits.sam -o hits.prob -s transcripts.fa -t hits.tr --uniform -P 1 && estimateExpression hits.prob -o out/sample -O RPKM -t hits.tr -P 1 -s 1
  result: holds out/sample.thetaMeans '^8 '
  faults:
    - {kind: missing, before: rm transcripts.fa, line: '^ERROR: '}
    - {kind: malformed, before: "sed -i '15,$d' transcripts.fa", line: '^ERROR: '}
    - {kind: sigkill, command: parseAlignment hits.sam -o hits.prob -s transcripts.fa -t hits.tr --uniform -P 1 && estimateExpression hits.prob -o out/sample -O RPKM -t hits.tr -P 1 -s 1 --MCMC_burnIn=500000, line: 'Killed'}
    - {kind: unwritable, before: chmod a-w out, line: 'Unable to (open|write)'}

- name: circos
  debian: [circos]
  script: terse
  inputs: |
    mkdir out; for i in 1 2 3; do echo "chr - c$i $i 0 100000 blue"; done > karyotype.txt
    points 300 1 | awk '{ p = (NR - 1) % 100 * 1000; print "c" int((NR + 99) / 100), p, p + 999, $1 }' > depth.txt
    cat > ring.conf <<'END'
    karyotype = karyotype.txt
    <ideogram>
    radius = 0.9r
    thickness = 10p
    fill = yes
    <spacing>
    default = 0.01r
    </spacing>
    </ideogram>
    <plots>
    <plot>
    type = histogram
    file = depth.txt
    r0 = 0.6r
    r1 = 0.9r
    </plot>
    </plots>
    <image>
    <<include /etc/circos/image.conf>>
    radius* = 300p
    </image>
    <<include /etc/circos/colors_fonts_patterns.conf>>
    <<include /etc/circos/housekeeping.conf>>
    END
  command: TMPDIR=$PWD circos -conf ring.conf -outputdir out -nosvg
  result: holds out/circos.png IEND
  faults:
    - {kind: missing, before: rm depth.txt, line: 'CIRCOS ERROR|Cannot guess the location'}
    - {kind: malformed, before: "sed -i '2s/0 100000/100000 0/' karyotype.txt", line: 'CIRCOS ERROR|must be smaller than end'}
    - {kind: option, before: sed -i s/histogram/bars/ ring.conf, line: 'CIRCOS ERROR|CONFIGURATION FILE ERROR|could not find the configuration'}
    - {kind: unwritable, before: chmod a-w out, line: 'on closed filehandle PNG', also: [application]}

- name: lcalc
  debian: [lcalc]
  script: plain
  inputs: |
    mkdir out
  command: lcalc -e --a1 0 --a2 0 --a3 1 --a4 -1 --a6 0 -z 20 | tee out/zeros.txt
  result: holds out/zeros.txt '^ *5\.00317'
  faults:
    - {kind: option, command: lcalc -e --a1 0 --a2 0 --a3 1 --a4 -1 -z 20 | tee out/zeros.txt, line: '^must specify a6'}
    - {kind: malformed, command: lcalc -e --a1 0 --a2 0 --a3 0 --a4 -3 --a6 2 -z 20 | tee out/zeros.txt, line: 'incorrect type in checkell'}
    - {kind: memory, command: lcalc -e --a1 0 --a2 0 --a3 1 --a4 -1234 --a6 76543 -z 20 | tee out/zeros.txt, kilobytes: 500000, line: 'not enough memory|bad_alloc'}
    - {kind: sigkill, command: lcalc -e --a1 0 --a2 0 --a3 1 --a4 -1 --a6 0 -z 50000 > out/zeros.txt, line: 'Killed'}

- name: taql
  debian: [casacore-tools]
  script: hopeful
  inputs: |
    mkdir out; { echo 'ANTENNA AMPLITUDE'; echo 'I D'; points 2000 1 | awk '{ print NR % 6, $1 }'; } > gains.txt
    tablefromascii in=gains.txt out=gains.tab
  command: HOME=$PWD taql 'select ANTENNA, gmean(AMPLITUDE) as MEAN from gains.tab groupby ANTENNA giving out/means.tab as plain' < /dev/null
  result: HOME=$PWD taql 'select from out/means.tab where MEAN > 0' | grep -q 'of 6 rows'
  faults:
    - {kind: missing, before: rm -r gains.tab, line: '^Error in TaQL|does not exist'}
    - {kind: truncated, before: halve gains.tab/table.f0, line: '^Error in TaQL|is not writable', also: [environment]}
    - {kind: malformed, before: sed -i 1s/AMPLITUDE/AMP/ gains.txt; rm -r gains.tab; tablefromascii in=gains.txt out=gains.tab, line: '^Error in TaQL|unknown column'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in TaQL|cannot be created'}

- name: tgp
  debian: [r-cran-tgp]
  script: dated
  inputs: |
    mkdir out; points 40 3 | awk 'BEGIN { print "mach,angle,lift" } { print $1 "," $2 "," sin(6 * $1) * $2 + $3 / 10 }' > runs.csv
    cat > surrogate.R <<'END'
    library(tgp)
    set.seed(1)
    settings <- as.integer(commandArgs(TRUE))
    runs <- read.csv("runs.csv")
    side <- seq(0, 1, length = settings[2])
    fit <- btgp(runs[1:2], runs$lift, expand.grid(mach = side, angle = side), BTE = c(500, settings[1], 2))
    write.csv(cbind(fit$XX, lift = fit$ZZ.mean), "out/surface.csv")
    END
  command: OPENBLAS_NUM_THREADS=1 Rscript surrogate.R 2000 5
  result: holds out/surface.csv '^"25"'
  faults:
    - {kind: malformed, before: sed -i 1s/lift/CL/ runs.csv, line: '^Error in |does not have length'}
    - {kind: option, command: OPENBLAS_NUM_THREADS=1 Rscript surrogate.R 200 5, line: '^Error in |bad B and T'}
    - {kind: memory, command: OPENBLAS_NUM_THREADS=1 Rscript surrogate.R 2000 400, kilobytes: 900000, line: 'caught segfault|memory not mapped|Segmentation fault', also: [crash]}
    - {kind: sigkill, command: OPENBLAS_NUM_THREADS=1 Rscript surrogate.R 200000 5, line: 'Killed'}

- name: pymbar
  debian: [python3-pymbar]
  script: timed
  inputs: |
    mkdir out; points 1200 3 | awk '{ print int((NR - 1) / 300) / 2 + ($1 + $2 + $3 - 1.5) }' > windows.txt
    cat > free.py <<'END'
    import numpy
    import pymbar
    x = numpy.loadtxt('windows.txt')
    energies = 2 * (x - numpy.arange(4)[:, None] / 2) ** 2
    estimate = pymbar.MBAR(energies, [300] * 4, verbose=True)
    differences, errors = estimate.getFreeEnergyDifferences()[:2]
    print('free energy', differences[0, -1], 'standard error', errors[0, -1])
    numpy.savetxt('out/free.txt', differences)
    END
  command: OPENBLAS_NUM_THREADS=1 /usr/bin/python3 free.py
  result: holds out/free.txt '[1-9]'
  faults:
    - {kind: missing, before: rm windows.txt, line: '^Traceback|^FileNotFoundError'}
    - {kind: truncated, before: halve windows.txt, line: '^Traceback|^pymbar.utils.ParameterError'}
    - {kind: malformed, before: 'sed -i 700s/.*/nan/ windows.txt', line: '^ValueError|^Traceback|^SystemError', also: [numerical]}
    - {kind: full, before: full out/free.txt, line: '^Traceback|^OSError'}

- name: fiona
  debian: [fiona]
  script: terse
  inputs: |
    mkdir out
    points 400 3 | awk '{ printf "{\"type\":\"Feature\",\"properties\":{\"groundwater_level\":%s},\"geometry\":{\"type\":\"Point\",\"coordinates\":[%f,%f]}}\n", $3, 9 + $1, 48 + $2 }' > wells.json
  command: PROJ_NETWORK=OFF fiona load out/wells.shp -f 'ESRI Shapefile' --src-crs EPSG:4326 --dst-crs EPSG:32632 < wells.json && fiona info out/wells.shp | tee out/summary.json
  result: "holds out/summary.json '\"count\": 400'"
  faults:
    - {kind: full, before: full out/summary.json, line: 'No space left'}
    - {kind: malformed, before: sed -i 200s/Point/MultiPoint/ wells.json, line: '^Error: Invalid input'}
    - {kind: option, command: PROJ_NETWORK=OFF fiona load out/wells.shp -f 'ESRI Shapefile' --src-crs EPSG:4326 --dst-crs EPSG:326320 < wells.json, line: '^Traceback|crs not found'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|Permission denied'}

- name: survex
  debian: [survex]
  script: hopeful
  inputs: |
    mkdir out; printf '%s\n' '*fix 0 0 0 0' '*include legs' '*equate 0 200' > cave.svx
    points 200 3 | awk '{ printf "%d %d %.2f %.1f %.1f\n", NR - 1, NR, 9.9 + $1 / 5, (NR - 1) * 1.8 + $2, $3 * 2 - 1 }' > legs.svx
  command: cavern -o out/cave.3d cave.svx
  result: holds out/cave.3d Survex
  faults:
    - {kind: missing, before: rm legs.svx, line: ': error: '}
    - {kind: malformed, before: "sed -i '90s/^89 90/189a 190a/' legs.svx", line: ': error: |not attached to a fixed'}
    - {kind: truncated, before: halve legs.svx, line: ': error: '}
    - {kind: full, before: full out/cave.3d, line: 'Error writing to file', also: [application]}

- name: mia
  debian: [mia-tools]
  script: plain
  inputs: |
    mkdir out; mia-3dimagecreator -o scan.nii -s 40,40,40 -j lattic:fx=2,fy=2,fz=2
  command: mia-3dimagefilter -i scan.nii -o out/classes.nii -V message --threads 1 convert:repn=float gauss:w=1 kmeans:c=3
  result: holds out/classes.nii
  faults:
    - {kind: truncated, before: truncate -s 200 scan.nii, line: 'bad binary header|read 200 of 348|^mia-3dimagefilter invalid'}
    - {kind: option, command: 'mia-3dimagefilter -i scan.nii -o out/classes.nii -V message --threads 1 convert:repn=float gauss:sigma=1 kmeans:c=3', line: 'unknown parameter'}
    - {kind: missing, before: rm scan.nii, line: 'Can''t open file'}
    - {kind: memory, before: 'rm scan.nii; mia-3dimagecreator -o scan.nii -s 500,500,400', kilobytes: 900000, line: 'bad_alloc'}

- name: opennlp
  debian: [opennlp]
  script: dated
  inputs: |
    mkdir out; printf '%s\n' Algorithm=MAXENT Iterations=20 Cutoff=2 > training.txt
    points 600 12 | awk '{ printf "topic%d", NR % 3; for (i = 1; i <= NF; i++) printf " w%d", $i * 60 + NR % 3 * 25; print "" }' > abstracts.txt
  command: JAVA_HEAP=48m opennlp DoccatTrainer -lang eng -params training.txt -data abstracts.txt -encoding UTF-8 -model out/topics.bin
  result: holds out/topics.bin doccat
  faults:
    - {kind: missing, before: rm abstracts.txt, line: 'does not exist'}
    - {kind: option, before: sed -i s/MAXENT/SVM/ training.txt, line: 'is invalid'}
    - {kind: memory, before: "seq 1500000 | xargs -n 5000 echo | sed 's/^/topic0 /' >> abstracts.txt", kilobytes: 8000000, line: 'OutOfMemoryError'}
    - {kind: unwritable, before: chmod a-w out, line: '^No permissions to create'}

- name: aubio
  debian: [aubio-tools]
  script: timed
  inputs: |
    mkdir out
    python3 -c 'import math, struct, wave
    with wave.open("song.wav", "w") as w:
        w.setparams((1, 2, 16000, 0, "NONE", ""))
        w.writeframes(b"".join(struct.pack("<h", int(9000 * math.sin(i * (0.2 + i // 8000 / 20)))) for i in range(160000)))'
  command: aubiopitch -v -i song.wav -p yin -B 1024 -H 512 > out/pitch.txt
  result: holds out/pitch.txt '^9\.9'
  faults:
    - {kind: missing, before: rm song.wav, line: '^AUBIO ERROR|^Error: could not open'}
    - {kind: malformed, before: tail -c +45 song.wav > raw; mv raw song.wav, line: '^AUBIO ERROR|^Error: could not open'}
    - {kind: option, command: aubiopitch -v -i song.wav -p yin -B 256 -H 512 > out/pitch.txt, line: '^Error: hop size'}
    - {kind: sigkill, command: aubiopitch -v -i song.wav -p yin -B 16384 -H 4 > out/pitch.txt, line: 'Killed'}

- name: mit-scheme
  debian: [mit-scheme]
  script: terse
  inputs: |
    mkdir out; echo '(3.7 0.2 2000)' > settings.txt
    cat > lyapunov.scm <<'END'
    (define settings (call-with-input-file "settings.txt" read))
    (define r (first settings))
    (define (orbit x n) (if (= n 0) '() (cons x (orbit (* r x (- 1 x)) (- n 1)))))
    (define xs (orbit (second settings) (third settings)))
    (define exponent (/ (reduce + 0 (map (lambda (x) (log (abs (* r (- 1 (* 2 x)))))) xs)) (length xs)))
    (write-line (list 'exponent exponent))
    (call-with-output-file "out/exponent.txt" (lambda (port) (write-line exponent port)))
    (exit 0)
    END
  command: mit-scheme --no-init-file --load lyapunov.scm < /dev/null
  result: holds out/exponent.txt '^\.3'
  faults:
    - {kind: missing, before: rm settings.txt, line: '^;Unable to open'}
    - {kind: malformed, before: sed -i s/0.2/NA/ settings.txt, line: '^;The object na'}
    - {kind: memory, before: sed -i s/2000/900000000/ settings.txt, kilobytes: 2000000, line: '^;Aborting!|scm"\.\.\. aborted', also: [application]}
    - {kind: full, before: full out/exponent.txt, line: 'signalled an error|No space left'}
