- name: sibsim4
  debian: [sibsim4]
  script: plain
  inputs: |
    mkdir out; genome 60000 > locus.fa
    for i in 1 2 3 4 5; do echo ">mrna$i"; sed -n "${i}00,${i}03p; ${i}20,${i}22p; ${i}50,${i}54p" locus.fa; done > mrna.fa
  command: SIBsim4 -A 0 locus.fa mrna.fa | tee out/exons.txt
  result: holds out/exons.txt mrna5
  faults:
    - {kind: missing, before: rm mrna.fa, line: '^SIBsim4:'}
    - {kind: malformed, before: gzip locus.fa; mv locus.fa.gz locus.fa, line: '^SIBsim4:'}
    - {kind: option, command: SIBsim4 -A 0 -W 20 locus.fa mrna.fa | tee out/exons.txt, line: '^SIBsim4:'}
    - {kind: memory, before: genome 12000000 > locus.fa, kilobytes: 50000, line: '^SIBsim4:'}

- name: slic3r
  debian: [slic3r]
  script: dated
  inputs: |
    mkdir out
    cat > pyramid.awk <<'END'
    function facet(a, b, c) { print "facet normal 0 0 0\nouter loop\nvertex " a "\nvertex " b "\nvertex " c "\nendloop\nendfacet" }
    BEGIN {
      a = "0 0 0"; b = "20 0 0"; c = "20 20 0"; d = "0 20 0"; top = "10 10 15"; print "solid pyramid"
      facet(a, c, b); facet(a, d, c); facet(a, b, top); facet(b, c, top); facet(c, d, top); facet(d, a, top); print "endsolid pyramid"
    }
    END
    awk -f pyramid.awk > part.stl
  command: slic3r --no-gui --threads 1 --layer-height 0.2 -o out/part.gcode part.stl
  result: holds out/part.gcode 'filament used'
  faults:
    - {kind: missing, before: rm part.stl, line: 't open file|^Error while opening'}
    - {kind: option, command: slic3r --no-gui --threads 1 --layer-height 0.2 --fill-density 150% -o out/part.gcode part.stl, line: '^Invalid value'}
    - {kind: unwritable, before: chmod a-w out, line: '^Failed to open'}
    - {kind: sigkill, command: slic3r --no-gui --threads 1 --layer-height 0.02 --scale 9 -o out/part.gcode part.stl, line: 'Killed'}

- name: clips
  debian: [clips]
  script: timed
  inputs: |
    mkdir out; seq 30 | awk '{ print "(feeds " $1, $1 + 1 ")" }' > plant.fct
    cat > rules.clp <<'END'
    (defrule direct (feeds ?a ?b) => (assert (upstream ?a ?b)))
    (defrule indirect (upstream ?a ?b) (feeds ?b ?c) => (assert (upstream ?a ?c)))
    END
    printf '%s\n' '(load "rules.clp")' '(reset)' '(load-facts "plant.fct")' '(watch statistics)' '(run)' '(save-facts "out/derived.fct")' '(exit)' > run.bat
  command: timeout 60 clips -f2 run.bat
  result: holds out/derived.fct 'upstream 1 31'
  faults:
    - {kind: missing, before: rm plant.fct, line: 'unable to open file'}
    - {kind: malformed, before: "sed -i '2s/upstream ?a ?c/upstream ?a ?d/' rules.clp", line: 'Undefined variable|^ERROR:'}
    - {kind: unwritable, before: chmod a-w out, line: 'unable to open file'}
    - {kind: memory, before: "seq 3000 | awk '{ print \"(feeds \" $1, $1 + 1 \")\" }' > plant.fct", kilobytes: 40000, line: 'Out of memory'}

- name: swish-e
  debian: [swish-e]
  script: terse
  inputs: |
    mkdir out abstracts
    for i in $(seq 40); do echo "<html><title>Report $i</title><body>Sample $i of the alloy was annealed at $((i * 25)) K.</body></html>" > abstracts/$i.html; done
    printf '%s\n' 'IndexDir abstracts' 'IndexOnly .html' 'DefaultContents HTML2' 'FuzzyIndexingMode Stemming_en1' > swish.conf
  command: swish-e -c swish.conf -f out/abstracts.index
  result: holds out/abstracts.index
  faults:
    - {kind: missing, before: rm -r abstracts, line: 'Invalid path|^err:'}
    - {kind: option, before: sed -i s/Stemming_en1/English/ swish.conf, line: '^err:'}
    - {kind: full, before: full out/abstracts.index.temp, line: '^err:'}
    - {kind: unwritable, before: chmod a-w out, line: '^err:'}

- name: seqan-raptor
  debian: [seqan-raptor]
  script: hopeful
  inputs: |
    mkdir out; genome 48000 > all.fa; reads all.fa 200 > reads.fq
    for i in 0 1 2 3; do { echo ">bin$i"; sed -n "$((i * 200 + 2)),+199p" all.fa; } > bin$i.fa; done; ls bin?.fa > bins.txt
  command: raptor build --kmer 19 --window 23 --size 8m --output out/bins.index bins.txt && raptor search --error 2 --index out/bins.index --query reads.fq --output out/hits.txt
  result: holds out/hits.txt '^r199'
  faults:
    - {kind: missing, before: rm bin2.fa, line: '^terminate called|what..:'}
    - {kind: truncated, before: halve reads.fq, line: '^terminate called|what..:'}
    - {kind: option, command: raptor build --kmer 23 --window 19 --size 8m --output out/bins.index bins.txt && raptor search --error 2 --index out/bins.index --query reads.fq --output out/hits.txt, line: '^.Error. The k-mer'}
    - {kind: memory, command: raptor build --kmer 19 --window 23 --size 8g --output out/bins.index bins.txt && raptor search --error 2 --index out/bins.index --query reads.fq --output out/hits.txt, kilobytes: 1000000, line: '^terminate called|what..:'}

- name: colmap
  debian: [colmap]
  script: plain
  inputs: |
    mkdir out images
    # Three overlapping views of one spotted surface
    perl -e 'srand 1; @p = (128) x 120000;
      for (1 .. 2500) { ($x, $y, $r, $v) = (int rand 385, int rand 285, 3 + int rand 10, int rand 256); @p[($y + $_) * 400 + $x .. ($y + $_) * 400 + $x + $r] = ($v) x ($r + 1) for 0 .. $r }
      for $i (0 .. 2) { open F, ">images/view$i.pgm"; print F "P5\n320 240\n255\n"; print F pack "C*", @p[$_ * 400 + 30 * $i .. $_ * 400 + 30 * $i + 319] for 0 .. 239 }'
  command: colmap feature_extractor --database_path out/scene.db --image_path images --SiftExtraction.use_gpu 0 --SiftExtraction.num_threads 1 && colmap exhaustive_matcher --database_path out/scene.db --SiftMatching.use_gpu 0 --SiftMatching.num_threads 1
  result: holds out/scene.db view0.pgm && holds out/scene.db view1.pgm && holds out/scene.db view2.pgm
  faults:
    - {kind: missing, before: rm -r images, line: 'Check failed|^ERROR:'}
    - {kind: truncated, before: truncate -s 0 images/view1.pgm, line: 'ERROR: Failed to read'}
    - {kind: option, command: colmap feature_extractor --database_path out/scene.db --image_path images && colmap exhaustive_matcher --database_path out/scene.db, line: 'could not connect to display|Could not load the Qt|failed to start'}
    - {kind: unwritable, before: chmod a-w out, line: '^SQLite error'}

- name: ledger
  debian: [ledger]
  script: dated
  inputs: |
    mkdir out
    table 2000 | awk -F, 'NR > 1 { printf "2021/%02d/%02d Invoice %d\n    Expenses:%s  %.2f EUR\n    Assets:Grant  -%.2f EUR\n\n", $1 % 12 + 1, $1 % 28 + 1, $1, $2, $4, $4 }' > year.ledger
  command: ledger -f year.ledger --monthly --sort date -o out/monthly.txt register Expenses && ledger -f year.ledger balance
  result: holds out/monthly.txt 21-Dec
  faults:
    - {kind: malformed, before: "sed -i '403s/-/-1/' year.ledger", line: '^While parsing|^While balancing|^Unbalanced|^Error:'}
    - {kind: missing, before: rm year.ledger, line: '^Error:'}
    - {kind: option, command: ledger -f year.ledger --period 'each month' --sort date -o out/monthly.txt register Expenses && ledger -f year.ledger balance, line: '^Error:'}
    - {kind: memory, before: 'for i in $(seq 50); do cat year.ledger; done > all; mv all year.ledger', kilobytes: 250000, line: '^While parsing|bad_alloc'}

- name: glslang
  debian: [glslang-tools]
  script: timed
  inputs: |
    mkdir out; echo 'const float alpha = 0.25;' > constants.glsl
    cat > heat.comp <<'END'
    #version 450
    #extension GL_GOOGLE_include_directive : require
    #extension GL_KHR_shader_subgroup_arithmetic : require
    #include "constants.glsl"
    layout(local_size_x = 64) in;
    layout(std430, binding = 0) buffer Field { float u[]; };
    layout(std430, binding = 1) buffer Sums { float sums[]; };
    void main() {
        uint i = gl_GlobalInvocationID.x + 1;
        sums[i] = subgroupAdd(alpha * (u[i - 1] - 2 * u[i] + u[i + 1]));
    }
    END
  command: glslangValidator --target-env vulkan1.1 -o out/heat.spv heat.comp
  result: holds out/heat.spv main
  faults:
    - {kind: missing, before: rm constants.glsl, line: '^ERROR: heat.comp'}
    - {kind: truncated, before: halve heat.comp, line: '^ERROR: heat.comp'}
    - {kind: option, command: glslangValidator --target-env vulkan1.0 -o out/heat.spv heat.comp, line: '^ERROR: heat.comp'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR: Failed to open'}

- name: unpaper
  debian: [unpaper]
  script: terse
  inputs: |
    mkdir out
    for page in 1 2; do
      perl -e 'print "P5\n600 800\n255\n", pack "C*", map { ($x, $y) = ($_ % 600, $_ / 600); $x > 80 && $x < 520 && $y > 90 && $y < 700 && ($y + $x / 60) % 24 < 10 && $x % 9 < 6 || rand() < 0.001 ? 20 : 250 } 0 .. 479999' > scan$page.pgm
    done
  command: unpaper --layout single scan%d.pgm out/page%d.pgm
  result: holds out/page1.pgm && holds out/page2.pgm
  faults:
    - {kind: truncated, before: halve scan2.pgm, line: '^unpaper: error:'}
    - {kind: option, command: unpaper --layout portrait scan%d.pgm out/page%d.pgm, line: '^unpaper: error:'}
    - {kind: unwritable, before: chmod a-w out, line: '^unpaper: error:'}
    - {kind: sigkill, before: 'for i in $(seq 3 200); do ln scan1.pgm scan$i.pgm; done', line: 'Killed'}

- name: gts
  debian: [libgts-bin]
  script: hopeful
  inputs: |
    mkdir out; { echo 2000 0 0; points 2000 3; } > survey.gts
  command: delaunay -v -c < survey.gts > out/terrain.gts
  result: holds out/terrain.gts '^2000 [1-9]'
  faults:
    - {kind: truncated, before: halve survey.gts, line: '^delaunay:'}
    - {kind: malformed, before: "sed -i '500{p;n;d}' survey.gts", line: '^delaunay:'}
    - {kind: memory, before: '{ echo 600000 0 0; points 600000 3; } > survey.gts', kilobytes: 50000, line: 'Segmentation fault', also: [crash]}
    - {kind: sigkill, before: '{ echo 600000 0 0; points 600000 3; } > survey.gts', line: 'Killed'}

- name: faust
  debian: [faust]
  script: plain
  inputs: |
    mkdir out
    cat > bank.dsp <<'END'
    import("stdfaust.lib");
    bands = 8;
    gain(i) = hslider("gain %i", 0.5, 0, 1, 0.01) : si.smoo;
    band(i) = fi.bandpass(2, 100 * (i + 1), 100 * (i + 2)) * gain(i);
    process = _ <: par(i, bands, band(i)) :> _;
    END
  command: faust -lang cpp -double -vec -o out/bank.cpp bank.dsp
  result: holds out/bank.cpp 'void compute'
  faults:
    - {kind: malformed, before: "sed -i 's/_ <: /_, _ : /' bank.dsp", line: '^ERROR|^The number of outputs'}
    - {kind: missing, before: sed -i '1a import("room.lib");' bank.dsp, line: '^ERROR'}
    - {kind: option, command: faust -lang cpp -double -vec -vs 2 -o out/bank.cpp bank.dsp, line: '^ERROR'}
    - {kind: sigkill, before: sed -i 's/= 8/= 2000/' bank.dsp, line: 'Killed'}

- name: lrcalc
  debian: [lrcalc]
  script: dated
  inputs: |
    mkdir out
  command: lrcalc mult -r 6 5 4 3 2 1 - 4 3 2 1 > out/product.txt && wc -l out/product.txt
  result: holds out/product.txt '\(9, 7, 5, 3, 1\)'
  faults:
    - {kind: option, command: 'lrcalc mult -q 6 5 4 3 2 1 - 4 3 2 1 > out/product.txt && wc -l out/product.txt', line: '^Usage:'}
    - {kind: malformed, command: 'lrcalc mult -r 6 5,4,3,2,1 4,3,2,1 > out/product.txt && wc -l out/product.txt', line: '^Usage:', also: [environment]}
    - {kind: memory, command: lrcalc mult 30 25 20 15 10 5 - 30 25 20 15 10 5 > out/product.txt && wc -l out/product.txt, kilobytes: 12000, line: 'out of memory'}
    - {kind: sigkill, command: lrcalc mult 10 9 8 7 6 5 4 3 2 1 - 10 9 8 7 6 5 4 3 2 1 > out/product.txt && wc -l out/product.txt, line: 'Killed'}

- name: plotutils
  debian: [plotutils]
  script: timed
  inputs: |
    mkdir out
    printf '%s\n' "x' = 10 * (y - x)" "y' = x * (28 - z) - y" "z' = x * y - 8 * z / 3" 'x = 1' 'y = 0' 'z = 0' 'print t, x, y, z' 'step 0, 20' > lorenz.ode
  command: ode -r 1e-9 -f lorenz.ode > out/orbit.txt && tail -3 out/orbit.txt
  result: holds out/orbit.txt '^20 '
  faults:
    - {kind: missing, before: rm lorenz.ode, line: 'No such file'}
    - {kind: malformed, before: "sed -i 's/8 . z . 3/8 * sqrt(z - 1)/' lorenz.ode", line: '^ode: square root', also: [numerical]}
    - {kind: option, command: ode -r 1e-12 -h 0.01 0.1 -f lorenz.ode > out/orbit.txt && tail -3 out/orbit.txt, line: '^ode: relative error', also: [numerical]}
    - {kind: sigkill, before: "sed -i 's/0, 20/0, 2000000/' lorenz.ode", line: 'Killed'}

- name: mathomatic
  debian: [mathomatic]
  script: terse
  inputs: |
    mkdir out
    printf '%s\n' 'height = speed * t - g * t^2 / 2' 'range = drift * t' 'solve for t' '#1' 'eliminate t' 'solve for speed' simplify \
      'code c >out/speed.c' > flight.in
  command: mathomatic -q flight.in
  result: holds out/speed.c 'speed = .*drift'
  faults:
    - {kind: missing, before: rm flight.in, line: 't open requested file|Read of file .* failed'}
    - {kind: malformed, before: "sed -i '1s/- g/- (g/' flight.in", line: 'Unmatched parenthesis|Read of file .* failed'}
    - {kind: option, before: sed -i 's/code c/code fortran/' flight.in, line: '^Invalid argument|Read of file .* failed'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied|t open redirected'}

- name: mcpl
  debian: [mcpl]
  script: hopeful
  inputs: |
    mkdir out; mcplexample_write beam1.mcpl > /dev/null
    if test -f beam1.mcpl.gz; then gunzip beam1.mcpl.gz; fi; cp beam1.mcpl beam2.mcpl
  command: mcpltool --merge out/beam.mcpl beam1.mcpl beam2.mcpl && mcpltool -l3 out/beam.mcpl
  result: holds out/beam.mcpl && test "$(stat -c %s out/beam.mcpl)" -gt "$((19 * $(stat -c %s beam1.mcpl) / 10))"
  faults:
    - {kind: truncated, before: halve beam2.mcpl, line: '^MCPL ERROR'}
    - {kind: malformed, before: mcpltool --text beam1.mcpl beam.txt; mv beam.txt beam2.mcpl, line: '^MCPL ERROR'}
    - {kind: missing, before: rm beam2.mcpl, line: '^MCPL ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: '^MCPL ERROR'}
