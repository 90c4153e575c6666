- name: squashfs
  debian: [squashfs-tools]
  script: timed
  inputs: |
    mkdir out dataset; for i in 1 2 3 4 5; do table ${i}000 > dataset/part$i.csv; done
  command: mksquashfs dataset out/dataset.sqfs -comp xz -processors 1 -mem 128M
  result: unsquashfs -cat out/dataset.sqfs part5.csv | grep -q '^5000,'
  faults:
    - {kind: missing, before: rm -r dataset, line: '^Cannot stat'}
    - {kind: option, command: mksquashfs dataset out/dataset.sqfs -comp xz -b 4M -processors 1 -mem 128M, line: 'block size not power'}
    - {kind: truncated, before: mksquashfs dataset out/dataset.sqfs -comp xz; halve out/dataset.sqfs, line: '^Read on destination|^Failed to read|^Filesystem corrupted'}
    - {kind: sigkill, before: head -c 60M /dev/urandom > dataset/raw.bin, line: 'Killed'}

- name: evd
  debian: [r-cran-evd]
  script: terse
  inputs: |
    mkdir out; points 70 1 | awk 'BEGIN { print "year,level" } { print 1949 + NR "," 3 - 0.4 * log(-log($1)) }' > maxima.csv
    cat > floods.R <<'END'
    library(evd)
    maxima <- read.csv("maxima.csv")
    fit <- fgev(maxima$level, prob = 0.01)
    print(fit)
    write.csv(confint(fit), "out/level100.csv")
    END
  command: Rscript floods.R
  result: holds out/level100.csv 'quantile",[0-9]'
  faults:
    - {kind: malformed, before: "sed -i '30s/,.*/,missing/' maxima.csv", line: '^Error in |must be a non-empty'}
    - {kind: truncated, before: "sed -i '4,$d' maxima.csv", line: '^Error in |matrix is singular', also: [numerical]}
    - {kind: option, before: sed -i 's/prob = 0.01/prob = 100/' floods.R, line: '^Error in |should be a probability'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}

- name: gdspy
  debian: [python3-gdspy]
  script: hopeful
  inputs: |
    mkdir out
    /usr/bin/python3 -c "import gdspy; lib = gdspy.GdsLibrary(); lib.add(gdspy.Cell('RING').add([gdspy.Round((0, 0), r, r - 0.5, tolerance=0.001) for r in (3, 5, 7)])); lib.write_gds('ring.gds')"
    cat > mask.py <<'END'
    import sys, gdspy
    count = int(sys.argv[2])
    library = gdspy.GdsLibrary(infile='ring.gds')
    rings = gdspy.CellArray(library.cell_dict[sys.argv[1]], count, count, (20, 20))
    mask = gdspy.Cell('MASK').add(gdspy.boolean(gdspy.Rectangle((-10, -10), (20 * count, 20 * count)), rings, 'not', layer=2))
    print('etched area', round(mask.area(), 1), 'um2')
    library.add(mask).write_gds('out/mask.gds')
    END
  command: /usr/bin/python3 mask.py RING 3
  result: holds out/mask.gds MASK
  faults:
    - {kind: truncated, before: halve ring.gds, line: '^Traceback|^struct.error'}
    - {kind: option, command: /usr/bin/python3 mask.py ring 3, line: '^Traceback|^KeyError'}
    - {kind: full, before: full out/mask.gds, line: '^Traceback|^OSError'}
    - {kind: sigkill, command: /usr/bin/python3 mask.py RING 80, line: 'Killed'}

- name: protoc
  debian: [protobuf-compiler]
  script: plain
  inputs: |
    mkdir out
    echo 'syntax = "proto3"; message Hit { uint32 channel = 1; double energy = 2; }' > hit.proto
    printf '%s\n' 'syntax = "proto3";' 'import "hit.proto";' 'message Run {' '  string name = 1;' '  repeated Hit hits = 2;' '}' > run.proto
    { echo 'name: "cosmics"'; points 500 1 | awk '{ print "hits { channel: " NR " energy: " $1 " }" }'; } | protoc --encode=Run run.proto > run.pb
  command: protoc --python_out=out run.proto hit.proto && protoc --decode=Run run.proto < run.pb > out/run.txt && grep -c hits out/run.txt
  result: holds out/run.txt 'channel. 500'
  faults:
    - {kind: missing, before: rm hit.proto, line: 'No such file'}
    - {kind: truncated, before: halve run.pb, line: '^Failed to parse'}
    - {kind: malformed, before: sed -i 's/hits = 2/hits = 1/' run.proto, line: 'already been used'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}

- name: cppcheck
  debian: [cppcheck]
  script: dated
  inputs: |
    mkdir out src
    cat > stencils.awk <<'END'
    BEGIN { for (i = 1; i <= n; i++) printf "double sweep%d(double *u, int n) {\n  double sum = 0;\n  for (int i = 1; i < n; i++) sum += u[i] - u[i - 1] * %d;\n  return sum;\n}\n", i, i }
    END
    awk -v n=2 -f stencils.awk > src/stencil.c; awk -v n=1 -f stencils.awk > src/halo.c
    echo '[{"directory": ".", "command": "cc -c src/stencil.c", "file": "src/stencil.c"}, {"directory": ".", "command": "cc -c src/halo.c", "file": "src/halo.c"}]' > compile_commands.json
  command: cppcheck --enable=style --project=compile_commands.json --xml --output-file=out/report.xml
  result: holds out/report.xml constParameter
  faults:
    - {kind: missing, before: rm compile_commands.json, line: 'error: failed to open'}
    - {kind: truncated, before: halve compile_commands.json, line: 'type mismatch'}
    - {kind: option, command: cppcheck --enable=style --library=hdf5 --project=compile_commands.json --xml --output-file=out/report.xml, line: 'Failed to load'}
    - {kind: memory, before: awk -v n=40000 -f stencils.awk > src/stencil.c, kilobytes: 150000, line: 'bad_alloc'}

- name: valac
  debian: [valac, gcc]
  script: timed
  inputs: |
    mkdir out
    cat > walk.vala <<'END'
    double distance (int steps) {
        double x = 0, y = 0;
        for (int i = 0; i < steps; i++) {
            var angle = Random.double_range (0, 2 * Math.PI);
            x += Math.cos (angle);
            y += Math.sin (angle);
        }
        return Math.sqrt (x * x + y * y);
    }
    void main () {
        int seed = 7;
        Random.set_seed (7);
        stdout.printf ("distance after 10000 steps: %.2f\n", distance (10000));
    }
    END
  command: valac -X -lm -o out/walk walk.vala && out/walk
  result: holds out/walk ELF
  faults:
    - {kind: option, command: valac -o out/walk walk.vala && out/walk, line: 'undefined reference|error adding symbols|^collect2: error'}
    - {kind: missing, command: valac --pkg gee-0.8 -X -lm -o out/walk walk.vala && out/walk, line: '^error:'}
    - {kind: malformed, before: sed -i 's/(10000)/(1e4)/' walk.vala, line: 'error:'}
    - {kind: unwritable, before: chmod a-w out, line: 'cannot open output file'}

- name: pynndescent
  debian: [python3-pynndescent]
  script: terse
  inputs: |
    mkdir out; points 2000 12 > cells.txt
    cat > neighbours.py <<'END'
    import sys, numpy
    cells = numpy.loadtxt('cells.txt')
    print('cells:', cells.shape, flush=True)
    from pynndescent import NNDescent
    index = NNDescent(cells, metric=sys.argv[1], n_neighbors=10, n_jobs=1, random_state=1, verbose=True)
    numpy.save('out/graph.npy', index.neighbor_graph[0])
    END
  command: NUMBA_CACHE_DIR=$PWD/cache /usr/bin/python3 neighbours.py euclidean
  result: holds out/graph.npy
  faults:
    - {kind: malformed, before: "sed -i '900s/^[^ ]*/nan/' cells.txt", line: '^Traceback|^ValueError', also: [numerical]}
    - {kind: option, command: NUMBA_CACHE_DIR=$PWD/cache /usr/bin/python3 neighbours.py pearson, line: '^Traceback|^ValueError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: sigkill, before: points 100000 12 > cells.txt, line: 'Killed'}

- name: weblogo
  debian: [python3-weblogo]
  script: hopeful
  inputs: |
    mkdir out; family dna 60 24 > sites.fa
  command: weblogo -f sites.fa -A dna -F eps -o out/motif.eps && wc -c out/motif.eps
  result: holds out/motif.eps %%EOF
  faults:
    - {kind: truncated, before: halve sites.fa, line: '^Error:'}
    - {kind: missing, before: rm sites.fa, line: 'error: option'}
    - {kind: option, command: weblogo -f sites.fa -A dna -F eps --upper 40 -o out/motif.eps && wc -c out/motif.eps, line: '^Error:'}
    - {kind: full, before: full out/motif.eps, line: '^Traceback|^OSError'}

- name: duktape
  debian: [duktape]
  script: plain
  inputs: |
    mkdir out; echo 'var settings = { cells: 200, steps: 300, rate: 0.2 };' > settings.js
    cat > heat.js <<'END'
    var u = [];
    for (var i = 0; i < settings.cells; i++) u.push(i == settings.cells / 2 ? 1000 : 0);
    for (var step = 1; step <= settings.steps; step++) {
      u = u.map(function (here, i) { return here + settings.rate * ((u[i - 1] || 0) - 2 * here + (u[i + 1] || 0)); });
      if (step % 100 == 0) print('step', step, 'peak', u[settings.cells / 2].toFixed(3));
    }
    END
  command: duk settings.js heat.js > out/peaks.txt && cat out/peaks.txt
  result: holds out/peaks.txt 'step 300 peak'
  faults:
    - {kind: missing, before: rm settings.js, line: '^failed to open'}
    - {kind: malformed, before: "sed -i 's/function (here, i)/(here, i) =>/' heat.js", line: '^SyntaxError|^error in executing'}
    - {kind: option, before: sed -i s/200/201/ settings.js, line: '^TypeError|^error in executing'}
    - {kind: memory, before: sed -i s/200/200000000/ settings.js, kilobytes: 100000, line: 'alloc failed'}

- name: pngquant
  debian: [pngquant, netpbm]
  script: dated
  inputs: |
    mkdir out; perl -e 'srand 1; print "P6\n300 200\n255\n", pack "C*", map { ($_ % 300 * 0.7 + rand 30, $_ / 300 + rand 30, rand 255) } 0 .. 59999' | pnmtopng > map.png
  command: pngquant --verbose --output out/map.png 128 map.png
  result: holds out/map.png IEND
  faults:
    - {kind: truncated, before: halve map.png, line: 'error:'}
    - {kind: option, command: pngquant --verbose --quality 95-100 --output out/map.png 128 map.png, line: 'exceeded limit|^Skipped'}
    - {kind: unwritable, before: chmod a-w out, line: 'error:'}
    - {kind: memory, before: pbmmake -gray 9000 9000 | pnmtopng > map.png, kilobytes: 200000, line: 'unable to allocate'}

- name: mutool
  debian: [mupdf-tools]
  script: timed
  inputs: |
    mkdir out
    for i in 1 2 3; do printf '%s\n' '%%MediaBox 0 0 595 842' '%%Font F Helvetica' "BT /F 24 Tf 70 750 Td (Plate $i) Tj ET" '70 300 400 400 re S' > page$i.txt; done
    mutool create -o plates.pdf page1.txt page2.txt page3.txt
  command: mutool draw -s t -r 100 -o out/plate%d.png plates.pdf
  result: holds out/plate3.png IEND
  faults:
    - {kind: truncated, before: halve plates.pdf, line: '^error:'}
    - {kind: malformed, before: mutool clean -E aes-128 -U reader -O owner plates.pdf locked.pdf; mv locked.pdf plates.pdf, line: '^error:'}
    - {kind: unwritable, before: chmod a-w out, line: '^error: cannot open'}
    - {kind: memory, command: mutool draw -s t -r 1200 -o out/plate%d.png plates.pdf, kilobytes: 300000, line: 'malloc of'}

- name: msconvert
  debian: [libpwiz-tools]
  script: terse
  inputs: |
    mkdir out
    awk 'BEGIN { srand(1); for (s = 1; s <= 30; s++) { print "BEGIN IONS\nTITLE=scan" s "\nRTINSECONDS=" 3 * s "\nPEPMASS=" 400 + s "\nCHARGE=2+"
      for (i = 1; i <= 80; i++) print 100 + 10 * i + rand(), int(5000 * rand()); print "END IONS" } }' > digest.mgf
    msconvert digest.mgf --mzXML
  command: msconvert digest.mzXML --mzML --zlib --filter 'threshold count 40 most-intense' -o out
  result: holds out/digest.mzML '</indexedmzML>'
  faults:
    - {kind: truncated, before: halve digest.mzXML, line: 'Empty tag|^Error processing'}
    - {kind: missing, before: rm digest.mzXML, line: 'no files found|No files specified'}
    - {kind: option, command: msconvert digest.mzXML --mzML --zlib --filter 'threshold top 40' -o out, line: '^unknown ThresholdFilter|^Error writing|Error creating filter'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error writing|Unable to open'}

- name: sva
  debian: [r-bioc-sva]
  script: hopeful
  inputs: |
    mkdir out; points 500 12 > expression.txt
    { echo batch,group; for i in $(seq 0 11); do echo "b$((i / 4)),g$((i % 2))"; done; } > samples.csv
    cat > adjust.R <<'END'
    library(sva)
    expression <- as.matrix(read.table("expression.txt"))
    samples <- read.csv("samples.csv")
    adjusted <- ComBat(expression, samples$batch, model.matrix(~ group, samples))
    write.csv(adjusted, "out/adjusted.csv")
    END
  command: Rscript adjust.R
  result: holds out/adjusted.csv '^"500",-?[0-9]'
  faults:
    - {kind: option, before: sed -i 's/~ group/~ group + batch/' adjust.R, line: '^Error in |is confounded'}
    - {kind: truncated, before: "sed -i '12,$d' samples.csv", line: '^Error in |non-conformable'}
    - {kind: malformed, before: "sed -i 's/^/gene /' expression.txt", line: '^Error in |requires numeric'}
    - {kind: full, before: full out/adjusted.csv, line: '^Error in |No space left'}

- name: haplo.stats
  debian: [r-cran-haplo.stats]
  script: plain
  inputs: |
    mkdir out; points 300 8 | awk '{ for (i = 1; i <= NF; i++) $i = 1 + ($i < 0.3) } 1' > alleles.txt
    cat > phase.R <<'END'
    library(haplo.stats)
    alleles <- read.table("alleles.txt")
    fit <- haplo.em(alleles, locus.label = paste0("rs", seq_len(ncol(alleles) / 2)))
    print(fit)
    write.csv(cbind(fit$haplotype, frequency = fit$hap.prob), "out/haplotypes.csv")
    END
  command: Rscript phase.R
  result: holds out/haplotypes.csv frequency
  faults:
    - {kind: malformed, before: "awk '{ print NR, $0 }' alleles.txt > named.txt; mv named.txt alleles.txt", line: '^Error in |length of locus.label'}
    - {kind: missing, before: rm alleles.txt, line: '^Error in |cannot open file'}
    - {kind: option, before: "sed -i 's/seq_len(ncol(alleles) . 2)/1:8/' phase.R", line: '^Error in |length of locus.label'}
    - {kind: memory, before: "points 1500 80 | awk '{ for (i = 1; i <= NF; i++) $i = 1 + ($i < 0.5) } 1' > alleles.txt; sed -i 's/(alleles, /&control = haplo.em.control(insert.batch.size = 25), /' phase.R", kilobytes: 700000, line: '^Error in |could not allocate'}

- name: hera
  debian: [hera-utils]
  script: dated
  inputs: |
    mkdir out; points 600 2 | awk '{ print $1, $1 + $2 }' > both.txt; head -300 both.txt > before.txt; tail -300 both.txt > after.txt
  command: hera-wasserstein -q 2 before.txt after.txt > out/distance.txt && cat out/distance.txt
  result: holds out/distance.txt '^[0-9]'
  faults:
    - {kind: missing, before: rm after.txt, line: '^Cannot open file'}
    - {kind: malformed, before: sed -i '1i birth death' after.txt, line: '^Error in file'}
    - {kind: option, command: hera-wasserstein -q 0.5 before.txt after.txt > out/distance.txt && cat out/distance.txt, line: 'Cannot proceed'}
    - {kind: sigkill, before: "points 100000 2 | awk '{ print $1, $1 + $2 }' > before.txt", line: 'Killed'}
