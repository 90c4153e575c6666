- name: toppic
  debian: [toppic]
  script: dated
  inputs: |
    family protein 6 70 > proteins.fasta
    awk 'BEGIN {
      split("71.03711 103.00919 115.02694 129.04259 147.06841 57.02146 137.05891 113.08406 128.09496 113.08406 " \
            "131.04049 114.04293 97.05276 128.05858 156.10111 87.03203 101.04768 99.06841 186.07931 163.06333", mass) }
      !/^>/ {
        for (i = 1; i <= 70; i++) prefix[i] = prefix[i - 1] + mass[index("ACDEFGHIKLMNPQRSTVWY", substr($0, i, 1))]
        whole = prefix[70] + 18.01056
        printf "BEGIN IONS\nID=%d\nSCANS=%d\nRETENTION_TIME=%d\nLEVEL=2\nACTIVATION=CID\n", n, n + 1, n * 60; n++
        printf "PRECURSOR_MZ=%.4f\nPRECURSOR_CHARGE=8\nPRECURSOR_MASS=%.4f\nPRECURSOR_INTENSITY=1e6\n", whole / 8 + 1.00728, whole
        for (i = 5; i < 65; i += 2) printf "%.4f\t1000\t3\n", prefix[i]
        print "END IONS\n" }' proteins.fasta > run_ms2.msalign
  command: toppic -x -g -l -s 0 proteins.fasta run_ms2.msalign
  result: holds run_ms2_toppic_proteoform.tsv 'run_ms2.*[[:space:]]s6[[:space:]]'
  faults:
    - {kind: missing, command: toppic -g -l -s 0 proteins.fasta run_ms2.msalign, line: '^LOG ERROR'}
    - {kind: option, command: toppic -x -g -l -s 0 -t FDR proteins.fasta run_ms2.msalign, line: '^LOG ERROR'}
    - {kind: malformed, before: table 100 > proteins.fasta, line: 'Format error'}
    - {kind: sigkill, before: family protein 3000 400 | sed 's/>s/>p/' >> proteins.fasta, command: toppic -x -g -s 2 proteins.fasta run_ms2.msalign, line: 'Killed'}

- name: populations
  debian: [populations]
  script: plain
  inputs: |
    mkdir out
    rivers() { points "$1"0 12 | awk 'BEGIN { print "Trout microsatellites"; for (j = 1; j <= 6; j++) print "locus" j }
      NR % 10 == 1 { print "POP"; river++ }
      { printf "river%d ,", river; for (j = 1; j < 12; j += 2) printf " %02d%02d", 1 + $j * (3 + river % 7), 1 + $(j + 1) * 5; print "" }'; }
    rivers 6 > trout.gen; rivers 60 > basin.gen
  command: populations trout.gen -phylogeny pop -dist Dc -construct nj -bootstrap_locus 20 -output out/trout.tre
  result: holds out/trout.tre POP_6
  faults:
    - {kind: missing, before: rm trout.gen, line: 'not readable'}
    - {kind: truncated, before: halve trout.gen, line: '^error in data|^wrong number'}
    - {kind: malformed, before: sed -i /^locus6/d trout.gen, line: '^error in data|^wrong number'}
    - {kind: sigkill, command: populations basin.gen -phylogeny pop -dist Dc -construct nj -bootstrap_locus 10000 -output out/trout.tre, line: 'Killed'}

- name: gpx
  debian: [gpx]
  script: hopeful
  inputs: |
    mkdir out
    { printf '%s\n' G21 G90 M82 'M104 S210 T0' 'G92 X0 Y0 Z0 E0' 'G1 Z0.2 F1200'
      points 2000 2 | awk '{ printf "G1 X%.2f Y%.2f E%.3f F1800\n", $1 * 50, $2 * 50, NR * 0.8 }'; printf '%s\n' 'M104 S0' M84; } > bracket.gcode
    printf '%s\n' '[printer]' 'machine_type=r2' 'nominal_filament_diameter=1.75' > printer.ini
  command: gpx -v -c printer.ini bracket.gcode out/bracket.x3g
  result: holds out/bracket.x3g
  faults:
    - {kind: missing, before: rm printer.ini, line: 'cannot load'}
    - {kind: malformed, before: sed -i 's/machine_type=/machine_type /' printer.ini, line: 'syntax error'}
    - {kind: option, command: gpx -v -m replicator2 bracket.gcode out/bracket.x3g, line: 'Configuration error'}
    - {kind: full, before: full out/bracket.x3g, line: 'No space left'}

- name: rtl-433
  debian: [rtl-433]
  script: terse
  inputs: |
    mkdir out
    cat > record.pl <<'END'
    sub level { print pack('CC', 128 + $_[0] * cos($_ * 0.7) + rand 2, 128 + $_[0] * sin($_ * 0.7) + rand 2) for 1 .. $_[1] / 4 }
    srand 1;
    for $tenths (201 .. 205) {
        level 0, 200000;
        for (1 .. 8) { for $gap (4000, map { $_ ? 2000 : 1000 } split //, sprintf '010110101000%012b111100110010', $tenths) { level 100, 500; level 0, $gap } }
        level 100, 500;
    }
    level 0, 200000;
    END
    perl record.pl > field_433.92M_250k.cu8
    echo 'decoder n=logger,m=OOK_PPM,s=1000,l=2000,g=3000,r=5000,bits>=36' > sensors.conf
  command: rtl_433 -c sensors.conf -r field_433.92M_250k.cu8 -F json:out/readings.json
  result: holds out/readings.json '20\.5'
  faults:
    - {kind: missing, before: rm field_433.92M_250k.cu8, line: '^Opening file.*failed'}
    - {kind: truncated, before: halve sensors.conf, line: '^Bad flex'}
    - {kind: option, command: "rtl_433 -c sensors.conf -R 433 -r field_433.92M_250k.cu8 -F json:out/readings.json", line: '^Protocol number'}
    - {kind: unwritable, before: chmod a-w out, line: 'failed to open'}

- name: lilypond
  debian: [lilypond]
  script: timed
  inputs: |
    mkdir out
    tune() { points "$1" 4 | awk '{ for (i = 1; i <= 4; i++) printf "%s4 ", substr("cdefgab", 1 + int($i * 7), 1); print "|" }'; }
    tune 24 > notes.ily; tune 3000 > long.ily
    printf '%s\n' '\version "2.24.0"' '\header { title = "Study" }' '\score {' '  \new Staff { \clef bass \time 4/4' '    \include "notes.ily"' '  }' '  \layout { }' '}' > study.ly
  command: HOME=$PWD lilypond -o out/study study.ly
  result: holds out/study.pdf '%%EOF'
  faults:
    - {kind: truncated, before: halve study.ly, line: 'error:'}
    - {kind: malformed, before: sed -i '10s/^./h/' notes.ily, line: 'error:'}
    - {kind: unwritable, before: chmod a-w out, line: '^warning: .*failed|error:'}
    - {kind: memory, before: mv long.ily notes.ily, kilobytes: 250000, line: 'GC Warning|out-of-memory'}

- name: hugin
  debian: [hugin-tools, netpbm]
  script: plain
  inputs: |
    mkdir out; pgmnoise -randomseed 1 120 60 | pamscale 6 -filter triangle | pgmtoppm white > scene.ppm
    for i in 0 1 2; do pamcut -left $((i * 150)) -width 400 scene.ppm | pnmtopng -force > tile$i.png; done
    HOME=$PWD pto_gen -f 10 -o mosaic.pto tile{0..2}.png
  command: |
    export HOME=$PWD
    cpfind -o matched.pto mosaic.pto && autooptimiser -a -s -o aligned.pto matched.pto && nona -v -m TIFF -o out/mosaic aligned.pto
  result: holds out/mosaic.tif
  faults:
    - {kind: missing, before: rm tile1.png, line: '^An error happened|^Precondition|^Unable to open'}
    - {kind: truncated, before: halve tile2.png, line: '^An error happened|^Postcondition|^error in png'}
    - {kind: malformed, before: table 20 > mosaic.pto, line: '^An error happened|^Precondition|^did not find'}
    - {kind: full, before: full out/mosaic.tif, line: 'Error writing|^caught exception|^Precondition|^Unable to open', also: [application, environment]}

- name: mecab
  debian: [mecab-utils]
  script: dated
  inputs: |
    mkdir out seed
    printf '%s\n' 'cost-factor = 800' 'bos-feature = BOS/EOS,*' 'eval-size = 2' 'unk-eval-size = 1' 'config-charset = UTF-8' > seed/dicrc
    printf '%s\n' 'DEFAULT 0 1 0' 'SPACE 0 1 0' '0x0020 SPACE' > seed/char.def
    printf '%s,0,0,0,unknown,*\n' DEFAULT SPACE > seed/unk.def
    printf '[%s rewrite]\n*,* $1,$2\n' unigram left right > seed/rewrite.def
    printf '%s\n' 'UNIGRAM U0:%F[0]' 'UNIGRAM U1:%F[0],%F[1]' 'BIGRAM B0:%L[0]/%R[0]' > seed/feature.def
    for word in ka ki kaki no ni kani; do for part in noun verb; do echo "$word,0,0,0,$part,$word"; done; done > seed/words.csv
    points 200 6 | awk 'BEGIN { split("ka ki kaki no ni kani", words) }
      { for (i = 1; i <= 6; i++) { w = words[1 + int($i * 6)]; print w "\t" (i % 3 ? "noun" : "verb") "," w }; print "EOS" }' > corpus.txt
    /usr/lib/mecab/mecab-dict-index -f utf-8 -t utf-8 -d seed -o seed
  command: /usr/lib/mecab/mecab-cost-train -d seed -c 1.0 corpus.txt out/model
  result: holds out/model 'B0:noun/verb'
  faults:
    - {kind: truncated, before: halve seed/sys.dic, line: 'cannot open'}
    - {kind: malformed, before: "sed -i '500s/\\t/ /' corpus.txt", line: 'format error'}
    - {kind: unwritable, before: chmod a-w out, line: 'permission denied'}
    - {kind: memory, before: "for i in {1..9}; do cat corpus.txt corpus.txt > twice; mv twice corpus.txt; done", kilobytes: 300000, line: 'bad_alloc'}

- name: alakazam
  debian: [r-cran-alakazam]
  script: hopeful
  inputs: |
    mkdir out; points 900 1 | awk 'BEGIN { print "sequence_id\tsample_id\tclone_id" } { print "r" NR "\tday" NR % 3 "\t" int($1 ^ 3 * 200) }' > clones.tsv
    cat > diversity.R <<'END'
    library(alakazam)
    set.seed(1)
    clones <- readChangeoDb("clones.tsv")
    abundance <- estimateAbundance(clones, group = "sample_id", min_n = 30, nboot = 20, progress = TRUE)
    curve <- alphaDiversity(abundance, min_q = 0, max_q = 2, step_q = 1)
    print(curve@diversity)
    writeChangeoDb(curve@diversity, "out/diversity.tsv")
    END
  command: TZ=UTC Rscript diversity.R
  result: holds out/diversity.tsv '^day2'
  faults:
    - {kind: malformed, before: sed -i '1s/clone_id/CLONE/' clones.tsv, line: '^Error in |was not found'}
    - {kind: option, before: sed -i 's/min_n = 30/min_n = 3000/' diversity.R, line: 'Not all groups|^Error in |^! Must'}
    - {kind: missing, before: rm clones.tsv, line: '^Error:'}
    - {kind: full, before: full out/diversity.tsv, line: 'No space left'}

- name: bayespy
  debian: [python3-bayespy]
  script: timed
  inputs: |
    mkdir out; points 300 2 | awk '{ print $1 + NR % 3 * 3, $2 - NR % 3 * 2 }' > cells.txt
    cat > mixture.py <<'END'
    import sys, numpy
    from bayespy import nodes
    from bayespy.inference import VB
    numpy.random.seed(1)
    cells, groups, width = numpy.loadtxt('cells.txt'), int(sys.argv[1]), 2
    weights = nodes.Dirichlet(numpy.full(groups, 1e-3), name='weights')
    labels = nodes.Categorical(weights, plates=(len(cells),), name='labels')
    means = nodes.Gaussian(numpy.zeros(width), 1e-3 * numpy.identity(width), plates=(groups,), name='means')
    spreads = nodes.Wishart(width, 1e-3 * numpy.identity(width), plates=(groups,), name='spreads')
    seen = nodes.Mixture(labels, nodes.Gaussian, means, spreads, name='seen')
    labels.initialize_from_random()
    seen.observe(cells)
    model = VB(seen, means, spreads, labels, weights)
    model.update(repeat=500)
    model.save(filename='out/posterior.h5')
    END
  command: /usr/bin/python3 -u mixture.py 5
  result: holds out/posterior.h5 spreads
  faults:
    - {kind: malformed, before: sed -i '40s/ .*/ nan/' cells.txt, line: '^Traceback|^ValueError', also: [numerical]}
    - {kind: option, before: "sed -i 's/), 2$/), 3/' mixture.py", line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/posterior.h5, line: '^Traceback|^OSError|No space left'}
    - {kind: sigkill, before: points 60000 2 > cells.txt, command: /usr/bin/python3 -u mixture.py 20, line: 'Killed'}

- name: canmatrix
  debian: [canmatrix-utils]
  script: terse
  inputs: |
    mkdir out
    { printf '%s\n\n' 'VERSION ""' 'NS_ :' 'BS_:' 'BU_: Engine Logger'
      for i in {1..30}; do printf 'BO_ %d Frame%d: 8 Engine\n SG_ Speed%d : 0|16@1+ (0.25,0) [0|16000] "rpm" Logger\n\n' $((i + 255)) $i $i; done; } > vehicle.dbc
    canconvert vehicle.dbc vehicle.kcd
  command: canconvert vehicle.kcd out/bus.dbc
  result: holds out/bus_vehicle.dbc Speed30
  faults:
    - {kind: truncated, before: halve vehicle.kcd, line: '^Traceback|XMLSyntaxError'}
    - {kind: malformed, before: sed -i 's/length="16"/length="16 bits"/' vehicle.kcd, line: '^Traceback|^ValueError'}
    - {kind: option, command: canconvert -f csv2 vehicle.kcd out/bus.dbc, line: '^Traceback|^KeyError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: cba
  debian: [cba]
  script: dated
  inputs: |
    mkdir out
    printf '%s\n' 'SPANS 4.2 5.8' 'INERTIA 3.69e-5 3.69e-5' 'ELASTICITY 2.1e8' 'CONSTRAINTS -1 0 -1 0 -1 0' \
      'LOAD 1 1 10.0 5.0 0 0' 'LOAD 2 1 10.0 5.0 0 0' 'FACTORS 1.35 1.5' > girder.txt
  command: cba -i girder.txt -p out/envelope.txt
  result: holds out/envelope.txt '[1-9]' && ! grep -qi nan out/envelope.txt
  faults:
    - {kind: missing, before: rm girder.txt, line: '^unable to open'}
    - {kind: truncated, before: halve girder.txt, line: '^no loads'}
    - {kind: malformed, before: "tr ' ' , < girder.txt > commas; mv commas girder.txt", line: '^geometry not'}
    - {kind: option, command: cba girder.txt -p out/envelope.txt, line: '^usage:'}

- name: csvtool
  debian: [csvtool]
  script: hopeful
  inputs: mkdir out; table 2000 | sed 's/,\(s[0-9]\),/,"\1, north",/' > plots.csv
  command: csvtool -o out/yields.csv namedcol site,y plots.csv
  result: holds out/yields.csv && [[ $(wc -l < out/yields.csv) == 2001 ]]
  faults:
    - {kind: malformed, before: sed -i '700s/north"/north/' plots.csv, line: '^Fatal error'}
    - {kind: option, command: "csvtool -t TAB -o out/yields.csv namedcol site,y plots.csv", line: '^Fatal error'}
    - {kind: full, before: full out/yields.csv, line: 'No space left'}
    - {kind: memory, before: table 1000000 > plots.csv, command: csvtool -o out/yields.csv transpose plots.csv, kilobytes: 100000, line: 'out of memory'}

- name: mapnik
  debian: [mapnik-utils]
  script: plain
  inputs: |
    mkdir out; points 300 2 | awk 'BEGIN { print "name,lon,lat" } { print "well" NR "," 10 + $1 "," 50 + $2 }' > wells.csv
    cat > wells.xml <<'END'
    <Map srs="epsg:3857" background-color="white">
      <Style name="dots"><Rule><MarkersSymbolizer fill="steelblue" width="6" allow-overlap="true"/></Rule></Style>
      <Layer name="wells" srs="epsg:4326">
        <StyleName>dots</StyleName>
        <Datasource><Parameter name="type">csv</Parameter><Parameter name="file">wells.csv</Parameter></Datasource>
      </Layer>
    </Map>
    END
    mkdir plugins; ln -s /usr/lib/mapnik/*/input plugins/input
  command: mapnik-render --verbose --xml wells.xml --img out/wells.png
  result: holds out/wells.png IEND
  faults:
    - {kind: missing, before: rm wells.csv, line: '^Error '}
    - {kind: malformed, before: sed -i 1d wells.csv, line: '^Error '}
    - {kind: truncated, before: halve wells.xml, line: '^Error |^Premature'}
    - {kind: option, command: mapnik-render --verbose --xml wells.xml --img out/wells.gif, line: '^Error ', also: [storage]}

- name: cafeobj
  debian: [cafeobj]
  script: terse
  inputs: |
    cat > peano.cafe <<'END'
    mod! PEANO {
      [ Num ]
      op z : -> Num
      op s : Num -> Num
      op add : Num Num -> Num
      vars M N : Num
      eq add(z, N) = N .
      eq add(s(M), N) = s(add(M, N)) .
    }
    END
    cat > proof.cafe <<'END'
    input peano.cafe
    open PEANO .
      ops i j k : -> Num .
      eq add(add(i, j), k) = add(i, add(j, k)) .
      red add(add(s(i), j), k) == add(s(i), add(j, k)) .
    close
    END
  command: cafeobj -batch proof.cafe < /dev/null | tee proof.txt
  result: holds proof.txt '^\(true\):Bool'
  faults:
    - {kind: missing, before: rm peano.cafe, line: '^\[Error\]'}
    - {kind: truncated, before: halve peano.cafe, line: '^\[Error\]'}
    - {kind: malformed, before: "sed -i 's/red add(add(s(i), j), k)/red add(add(s(i)), j, k)/' proof.cafe", line: '^\[Error\]'}
    - {kind: option, before: "sed -i '4a eq add(M:Num, N:Num) = add(N, M) .' proof.cafe", line: 'Control stack', also: [crash, host-memory]}

- name: openmotor
  debian: [openmotor]
  script: timed
  inputs: |
    mkdir -p out .local/share
    cat > motor.ric <<'END'
    version: !!python/tuple [0, 5, 0]
    type: !!python/object/apply:uilib.fileIO.fileTypes [3]
    data:
      config: {maxPressure: 10342500, maxMassFlux: 1406, minPortThroat: 2, burnoutWebThres: 0.000254,
        burnoutThrustThres: 0.1, timestep: 0.03, ambPressure: 101325, mapDim: 250}
      nozzle: {throat: 0.012, exit: 0.03, efficiency: 0.85, divAngle: 15, convAngle: 45, throatLength: 0.004}
      propellant:
        name: Test
        density: 1670
        tabs: [{minPressure: 0, maxPressure: 6895000, a: 0.000035, n: 0.327, t: 2800, m: 23.67, k: 1.21}]
      grains:
        - type: Finocyl
          properties: {diameter: 0.05, length: 0.2, coreDiameter: 0.018, numFins: 6, finWidth: 0.003, finLength: 0.005,
            inhibitedEnds: Neither}
    END
  command: HOME=$PWD QT_QPA_PLATFORM=offscreen openmotor -h -o out/burn.csv motor.ric
  result: holds out/burn.csv '^0\.9'
  faults:
    - {kind: truncated, before: halve motor.ric, line: '^An error occurred|^expected|^Could not load'}
    - {kind: malformed, before: "sed -i 's/coreDiameter: 0.018/coreDiameter: 0.18/' motor.ric", line: '^Error \(Geometry'}
    - {kind: option, command: HOME=$PWD env -u DISPLAY openmotor -h -o out/burn.csv motor.ric, line: '^qt.qpa|failed to start'}
    - {kind: unwritable, before: chmod a-w out, line: 'Traceback|PermissionError'}
