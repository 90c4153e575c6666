- name: kalign
  debian: [kalign]
  script: plain
  inputs: mkdir out; family protein 30 200 > family.fa
  command: kalign -n 1 -i family.fa -f fasta -o out/family.afa
  result: holds out/family.afa s30
  faults:
    - {kind: missing, before: rm family.fa, line: 'does not exist'}
    - {kind: option, command: kalign -n 1 -i family.fa -f phylip -o out/family.afa, line: 'not recognized'}
    - {kind: unwritable, before: chmod a-w out, line: 'ERROR : ', also: [application]}
    - {kind: sigkill, before: family protein 40 20000 > family.fa, line: 'Killed'}

- name: mothur
  debian: [mothur]
  script: dated
  inputs: |
    family dna 40 250 > gut.fasta
    printf '%s\n' 'unique.seqs(fasta=gut.fasta)' 'dist.seqs(fasta=current, cutoff=0.2, processors=1)' \
      'cluster(column=current, count=current, method=opti, cutoff=0.1)' > otus.batch
  command: mothur otus.batch
  result: holds gut.unique.opti_mcc.list s40
  faults:
    - {kind: missing, before: rm gut.fasta, line: '^Unable to open|did not complete unique'}
    - {kind: truncated, before: truncate -s 5000 gut.fasta, line: 'not the same length'}
    - {kind: option, before: sed -i s/method=opti/method=upgma/ otus.batch, line: 'Not a valid clustering'}
    - {kind: sigkill, before: family dna 6000 600 > gut.fasta; sed -i s/=0.2/=0.05/ otus.batch, line: 'Killed'}

- name: racon
  debian: [racon]
  script: timed
  inputs: |
    mkdir out; genome 3000 > draft.fasta; reads draft.fasta 400 > reads.fastq
    awk -v OFS='\t' 'NR == FNR { if (FNR > 1) draft = draft $0; next } FNR % 4 == 1 { name = substr($0, 2) }
      FNR % 4 == 2 { at = index(draft, $0) - 1; print name, 100, 0, 100, "+", "chr1", 3000, at, at + 100, 100, 100, 60 }' \
      draft.fasta reads.fastq > overlaps.paf
  command: racon -t 1 reads.fastq overlaps.paf draft.fasta > out/polished.fasta
  result: holds out/polished.fasta chr1
  faults:
    - {kind: missing, before: rm overlaps.paf, line: '^terminate called|unable to open'}
    - {kind: truncated, before: halve reads.fastq, line: '^terminate called|invalid file format'}
    - {kind: malformed, before: sed -i 5d draft.fasta, line: 'unequal lengths'}
    - {kind: option, command: racon -t 1 -w 0 reads.fastq overlaps.paf draft.fasta > out/polished.fasta, line: 'invalid window'}

- name: liggghts
  debian: [liggghts]
  script: hopeful
  inputs: |
    mkdir out; { printf '%s\n' grains '' '64 atoms' '1 atom types' '0 0.1 xlo xhi' '0 0.1 ylo yhi' '0 0.1 zlo zhi' '' Atoms ''
      seq 0 63 | awk '{ print NR, 1, 0.01, 2500, 0.02 + $1 % 4 / 50, 0.02 + int($1 / 4) % 4 / 50, 0.02 + int($1 / 16) / 50 }'; } > grains.data
    cat > in.settle <<'END'
    atom_style granular
    atom_modify map array
    boundary p p f
    newton off
    communicate single vel yes
    units si
    read_data grains.data
    neighbor 0.002 bin
    neigh_modify delay 0
    fix m1 all property/global youngsModulus peratomtype 5.e6
    fix m2 all property/global poissonsRatio peratomtype 0.45
    fix m3 all property/global coefficientRestitution peratomtypepair 1 0.5
    fix m4 all property/global coefficientFriction peratomtypepair 1 0.3
    pair_style gran model hertz tangential history
    pair_coeff * *
    timestep 0.00001
    fix down all gravity 9.81 vector 0 0 -1
    fix floor all wall/gran model hertz tangential history primitive type 1 zplane 0
    fix move all nve/sphere
    thermo 2000
    dump d all custom 8000 out/grains.dump id x y z
    run 8000
    END
  command: liggghts -in in.settle
  result: holds out/grains.dump '^8000$'
  faults:
    - {kind: truncated, before: halve grains.data, line: '^ERROR'}
    - {kind: option, before: sed -i s/0.45/0.75/ in.settle, line: '^ERROR'}
    - {kind: malformed, before: "sed -i '30s/ 2500//' grains.data", line: '^ERROR'}
    - {kind: sigkill, before: sed -i s/8000/80000000/ in.settle, line: 'Killed'}

- name: gerris
  debian: [gerris]
  script: terse
  inputs: |
    mkdir out; cat > cavity.gfs <<'END'
    1 0 GfsSimulation GfsBox GfsGEdge {} {
      Time { iend = 20 dtmax = 0.01 }
      Refine 4
      SourceViscosity 1e-3
      OutputTime { istep = 5 } stderr
      OutputProjectionStats { istep = 10 } stderr
      OutputSimulation { start = end } out/end.gfs
    }
    GfsBox {
      top = Boundary { BcDirichlet U 1 }
      bottom = Boundary { BcDirichlet U 0 }
      left = Boundary { BcDirichlet V 0 }
      right = Boundary { BcDirichlet V 0 }
    }
    END
  command: gerris2D cavity.gfs
  result: holds out/end.gfs GfsBox
  faults:
    - {kind: missing, before: rm cavity.gfs, line: 'unable to open'}
    - {kind: malformed, before: sed -i s/SourceViscosity/SourceViscocity/ cavity.gfs, line: 'not a valid simulation|unknown keyword'}
    - {kind: unwritable, before: chmod a-w out, line: 'not a valid simulation|cannot open|Permission denied'}
    - {kind: memory, before: sed -i 's/Refine 4/Refine 12/' cavity.gfs, kilobytes: 500000, line: 'failed to allocate'}

- name: 4ti2
  debian: [4ti2]
  script: plain
  inputs: |
    margins() { awk -v n="$1" 'BEGIN { print 3 * n * n, n * n * n
      for (axis = 0; axis < 3; axis++) for (row = 0; row < n * n; row++) for (c = 0; c < n ^ 3; c++)
        printf "%d%s", int(c / n ^ (axis + 1)) * n ^ axis + c % n ^ axis == row, c < n ^ 3 - 1 ? " " : "\n" }'; }
    margins 3 > tables.mat; margins 5 > large.mat
  command: 4ti2-markov tables
  result: holds tables.mar
  faults:
    - {kind: missing, before: rm tables.mat, line: '^Input Error'}
    - {kind: truncated, before: halve tables.mat, line: '^INPUT ERROR'}
    - {kind: option, command: 4ti2-markov --algorithm=f4 tables, line: 'Unrecognised argument'}
    - {kind: sigkill, before: mv large.mat tables.mat, line: 'Killed'}

- name: spass
  debian: [spass]
  script: dated
  inputs: |
    cat > group.dfg <<'END'
    begin_problem(group).
    list_of_descriptions. name({*Boolean groups*}). author({*lab*}). status(unknown). description({*They commute*}). end_of_list.
    list_of_symbols. functions[(f,2),(e,0)]. end_of_list.
    list_of_formulae(axioms).
    formula(forall([x,y,z],equal(f(f(x,y),z),f(x,f(y,z))))).
    formula(forall([x],equal(f(e,x),x))).
    formula(forall([x],equal(f(x,x),e))).
    end_of_list.
    list_of_formulae(conjectures). formula(forall([x,y],equal(f(x,y),f(y,x)))). end_of_list.
    end_problem.
    END
  command: SPASS -DocProof -FPDFGProof group.dfg
  result: holds group.dfg.prf
  faults:
    - {kind: missing, before: rm group.dfg, line: 'Error in opening'}
    - {kind: truncated, before: halve group.dfg, line: 'got .EOF.'}
    - {kind: malformed, before: "sed -i 's/f(e,x)/g(e,x)/' group.dfg", line: 'Free Variable'}
    - {kind: option, command: SPASS -DocProof -FPDFGProof -Timeout=60 group.dfg, line: 'Unrecognized option'}

- name: plastimatch
  debian: [plastimatch]
  script: timed
  inputs: |
    mkdir out; plastimatch synth --pattern gauss --dim '24 24 24' --output fixed.mha
    plastimatch synth --pattern gauss --dim '24 24 24' --gauss-center '15 0 0' --output moving.mha
    printf '%s\n' '[GLOBAL]' fixed=fixed.mha moving=moving.mha img_out=out/warped.mha '[STAGE]' xform=bspline \
      max_its=5 'grid_spac=100 100 100' 'res=1 1 1' > register.txt
  command: OMP_NUM_THREADS=1 plastimatch register register.txt
  result: holds out/warped.mha
  faults:
    - {kind: missing, before: rm moving.mha, line: '^Couldn.t open'}
    - {kind: option, before: sed -i s/bspline/spline/ register.txt, line: '^Unknown .key|^Parse error|Could not load'}
    - {kind: unwritable, before: chmod a-w out, line: '^ITK exception|ExceptionObject|cannot be written|Permission denied'}
    - {kind: memory, before: "plastimatch synth --pattern gauss --dim '200 200 200' --output fixed.mha; sed -i 's/100 100 100/1 1 1/' register.txt", kilobytes: 600000, line: 'ran out of memory|Segmentation fault'}

- name: sentencepiece
  debian: [sentencepiece]
  script: hopeful
  inputs: |
    mkdir out; family protein 300 120 | grep -v '>' | tr 'AEK' ' ' | tr '[:upper:]' '[:lower:]' > corpus.txt
  command: spm_train --input=corpus.txt --model_prefix=out/pieces --vocab_size=200 --num_threads=1
  result: holds out/pieces.model
  faults:
    - {kind: missing, before: rm corpus.txt, line: 'Not found'}
    - {kind: option, command: spm_train --input=corpus.txt --model_prefix=out/pieces --vocab_size=32000 --num_threads=1, line: 'size too high'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}
    - {kind: memory, before: genome 12000000 > corpus.txt, kilobytes: 150000, line: 'bad_alloc'}

- name: weka
  debian: [weka]
  script: terse
  inputs: |
    mkdir out; { printf '%s\n' '@relation plots' '@attribute x numeric' '@attribute y numeric' '@attribute site {s0,s1,s2,s3}' @data
      table 300 | awk -F, -v OFS=, 'NR > 1 { print $3, $4, "s" int($4 / 5.3) }'; } > plots.arff
  command: java -cp /usr/share/java/weka.jar weka.classifiers.trees.RandomForest -I 10 -x 3 -t plots.arff -d out/forest.model
  result: holds out/forest.model
  faults:
    - {kind: missing, before: rm plots.arff, line: '^Weka exception', also: [application]}
    - {kind: malformed, before: sed -i '120s/s.$/s9/' plots.arff, line: 'not declared in header'}
    - {kind: full, before: full out/forest.model, line: 'No space left'}
    - {kind: sigkill, command: java -cp /usr/share/java/weka.jar weka.classifiers.trees.RandomForest -I 90000 -t plots.arff -d out/forest.model, line: 'Killed'}

- name: astropy
  debian: [python3-astropy]
  script: plain
  inputs: |
    mkdir out; python3 - <<'END'
    import numpy as np
    from astropy.io import fits
    for n in range(3):
        pixels = np.random.default_rng(n).normal(100, 5, (100, 100))
        pixels[n, n] = np.nan
        fits.writeto(f"frame{n}.fits", pixels)
    END
    cat > stack.py <<'END'
    import numpy as np
    from astropy.io import fits
    from astropy.stats import sigma_clip
    frames = np.array([fits.getdata(f"frame{n}.fits") for n in range(3)])
    stack = sigma_clip(frames, sigma=3, axis=0).mean(axis=0).filled(0)
    print(f"stacked {len(frames)} frames, sky {np.median(stack):.2f}")
    fits.writeto("out/stack.fits", stack, overwrite=True)
    END
  command: python3 stack.py
  result: holds out/stack.fits
  faults:
    - {kind: missing, before: rm frame2.fits, line: '^Traceback|^FileNotFoundError'}
    - {kind: truncated, before: halve frame1.fits, line: 'been truncated|^Traceback|^TypeError'}
    - {kind: malformed, before: table 50 > frame1.fits, line: '^Traceback|^OSError'}
    - {kind: full, before: full out/stack.fits, line: '^Traceback|^OSError'}

- name: snakemake
  debian: [snakemake]
  script: dated
  inputs: |
    mkdir out; table 200 > north.csv; table 300 > south.csv; echo 'sites: [north, south]' > config.yaml; cat > Snakefile <<'END'
    configfile: "config.yaml"
    rule merge:
        input: expand("out/{site}.sorted", site=config["sites"])
        output: "out/all.csv"
        shell: "cat {input} > {output}"
    rule order:
        input: "{site}.csv"
        output: "out/{site}.sorted"
        shell: "sort -t, -k3,3g {input} > {output}"
    END
  command: HOME=$PWD snakemake --cores 1
  result: holds out/all.csv
  faults:
    - {kind: missing, before: rm south.csv, line: '^MissingInputException|^Missing input'}
    - {kind: malformed, before: "sed -i 's/]//' config.yaml", line: '^WorkflowError|not valid JSON'}
    - {kind: option, before: "sed -i 's/-t,/--sep=,/' Snakefile", line: 'unrecognized option|^Error in rule'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied|^Error in rule'}

- name: ecl
  debian: [ecl]
  script: timed
  inputs: |
    mkdir out; points 2000 1 > samples.txt; cat > histogram.lisp <<'END'
    (defparameter *bins* (make-array 20 :initial-element 0))
    (with-open-file (in "samples.txt")
      (loop for x = (read in nil) while x do (incf (aref *bins* (floor (* x (length *bins*)))))))
    (with-open-file (out "out/histogram.txt" :direction :output :if-exists :append :if-does-not-exist :create)
      (loop for count across *bins* do (format out "~d~%" count)))
    (format t "binned ~d samples~%" (reduce #'+ *bins*))
    END
  command: ecl --norc --shell histogram.lisp
  result: holds out/histogram.txt
  faults:
    - {kind: missing, before: rm samples.txt, line: '^An error occurred|^Filesystem error|does not exist'}
    - {kind: malformed, before: sed -i '700s/.*/NA/' samples.txt, line: '^An error occurred|^In function|not of the expected'}
    - {kind: full, before: full out/histogram.txt, line: '^An error occurred|signaled an error|No space left'}
    - {kind: memory, before: sed -i 's/array 20/array 200000000/' histogram.lisp, kilobytes: 500000, line: 'STORAGE-EXHAUSTED|^Memory limit'}

- name: admesh
  debian: [admesh]
  script: hopeful
  inputs: |
    mkdir out; points 600 9 | awk 'BEGIN { print "solid part" } END { print "endsolid part" } { print "facet normal 0 0 1\nouter loop"
      for (i = 1; i < 9; i += 3) print "vertex", $i, $(i + 1), $(i + 2); print "endloop\nendfacet" }' > text.stl
    admesh --no-check --write-binary-stl=part.stl text.stl
  command: admesh --exact --normal-values --scale=25.4 --write-binary-stl=out/part.stl part.stl
  result: holds out/part.stl
  faults:
    - {kind: missing, before: rm part.stl, line: 'Couldn.t open'}
    - {kind: truncated, before: halve part.stl, line: 'wrong size'}
    - {kind: option, command: admesh --exact --units=mm --write-binary-stl=out/part.stl part.stl, line: 'unrecognized option'}
    - {kind: unwritable, before: chmod a-w out, line: 'Couldn.t open'}

- name: bedops
  debian: [bedops]
  script: terse
  inputs: |
    mkdir out; peaks() { points "$1" 1 | awk -v OFS='\t' '{ at = int(9000000 * $1); print "chr" NR % 3 + 1, at, at + 200, "peak" NR }'; }
    peaks 3000 > peaks.bed; peaks 900000 > deep.bed
  command: sort-bed peaks.bed > out/sorted.bed
  result: holds out/sorted.bed chr3
  faults:
    - {kind: missing, before: rm peaks.bed, line: '^Unable to access'}
    - {kind: malformed, before: "sed -i '900s/\\t/\\t-/' peaks.bed", line: '^Non-numeric'}
    - {kind: option, command: sort-bed --max-mem 2T peaks.bed > out/sorted.bed, line: '^Unrecognized units'}
    - {kind: memory, before: mv deep.bed peaks.bed, kilobytes: 30000, line: 'Out of memory'}
