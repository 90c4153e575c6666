- name: mrbayes
  debian: [mrbayes]
  script: dated
  inputs: |
    mkdir out; { echo '#NEXUS'; echo 'begin data; dimensions ntax=8 nchar=300; format datatype=dna; matrix'
      family dna 8 300 | tr -d '>' | paste - -; echo '; end;'; } > genes.nex
    printf '%s\n' '#NEXUS' 'begin mrbayes;' 'set autoclose=yes nowarn=yes seed=1 swapseed=1;' 'execute genes.nex;' \
      'lset nst=2 rates=gamma;' 'mcmc ngen=1000 samplefreq=20 printfreq=500 nchains=2 filename=out/genes;' 'sumt;' 'end;' > run.nex
  command: mb run.nex
  result: holds out/genes.con.tre
  faults:
    - {kind: missing, before: rm genes.nex, line: 'Could not open|Error in command'}
    - {kind: option, before: sed -i s/rates=gamma/rates=gama4/ run.nex, line: 'No valid match|Invalid Rates|Error when setting'}
    - {kind: unwritable, before: chmod a-w out, line: 'Could not open|Error preparing|Error in command'}
    - {kind: sigkill, before: sed -i s/ngen=1000/ngen=9000000/ run.nex, line: 'Killed'}

- name: lastz
  debian: [lastz]
  script: timed
  inputs: mkdir out; family dna 5 3000 > all.fa; head -2 all.fa > target.fa; sed 1,2d all.fa > query.fa
  command: lastz target.fa query.fa --progress=1 --format=maf --output=out/pairs.maf
  result: holds out/pairs.maf '^a score'
  faults:
    - {kind: missing, before: rm query.fa, line: '^FAILURE'}
    - {kind: malformed, before: sed -i '6s/A/-/' query.fa, line: '^FAILURE'}
    - {kind: option, command: lastz target.fa query.fa --format=bam --output=out/pairs.maf, line: '^Can.t understand'}
    - {kind: memory, kilobytes: 40000, line: '^FAILURE'}

- name: gemma
  debian: [gemma]
  script: hopeful
  inputs: |
    points 400 100 | awk '{ printf "rs%d, A, G", NR; for (i = 1; i <= NF; i++) printf ", %d", 3 * $i; print "" }' > geno.txt
    table 100 | sed 1d | cut -d, -f4 > pheno.txt; gemma -g geno.txt -p pheno.txt -gk -outdir . -o kin; mkdir output
  command: gemma -g geno.txt -p pheno.txt -k kin.cXX.txt -lmm 1 -o trait
  result: holds output/trait.assoc.txt rs400
  faults:
    - {kind: missing, before: rm pheno.txt, line: '^error!'}
    - {kind: truncated, before: halve kin.cXX.txt, line: 'FAILED: '}
    - {kind: malformed, before: 'sed -i "200s/, [012]$//" geno.txt', line: 'FAILED: '}
    - {kind: unwritable, before: chmod a-w output, line: '^error writing'}

- name: genometools
  debian: [genometools]
  script: plain
  inputs: |
    mkdir out; { echo '##gff-version 3'; points 300 1 | awk -v OFS='\t' '{ at = int(900000 * $1) + 1
      print "chr1", "maker", "gene", at, at + 900, ".", "+", ".", "ID=g" NR
      print "chr1", "maker", "mRNA", at, at + 900, ".", "+", ".", "ID=t" NR ";Parent=g" NR }'; } > genes.gff3
  command: gt gff3 -sort -retainids -o out/sorted.gff3 -force genes.gff3
  result: holds out/sorted.gff3 mRNA
  faults:
    - {kind: missing, before: rm genes.gff3, line: 'cannot open file'}
    - {kind: unwritable, before: chmod a-w out, line: 'cannot open file'}
    - {kind: malformed, before: sed -i '/ID=g77$/d' genes.gff3, line: ': error: '}
    - {kind: full, before: full out/sorted.gff3, line: 'No space left'}

- name: eigensoft
  debian: [eigensoft]
  script: terse
  inputs: |
    mkdir out; points 500 40 | awk '{ for (i = 1; i <= NF; i++) printf "%d", 3 * $i; print "" }' > panel.geno
    seq 500 | awk '{ print "rs" $1, 1, $1 / 1000, $1 * 1000, "A", "G" }' > panel.snp
    seq 40 | awk '{ print "p" $1, "U", "pop" $1 % 2 }' > panel.ind
    printf '%s\n' 'genotypename: panel.geno' 'snpname: panel.snp' 'indivname: panel.ind' 'evecoutname: out/panel.evec' \
      'evaloutname: out/panel.eval' 'numoutevec: 2' 'numthreads: 1' > pca.par
  command: /usr/lib/eigensoft/smartpca -p pca.par
  result: holds out/panel.evec pop1
  faults:
    - {kind: missing, before: rm panel.snp, line: '^bad open|^fatalx|can.t open|error info'}
    - {kind: truncated, before: halve panel.geno, line: 'bad line|^fatalx|mismatch line'}
    - {kind: malformed, before: sed -i 17d panel.ind, line: 'bad line|^fatalx|mismatch line'}
    - {kind: unwritable, before: chmod a-w out, line: '^bad open|^fatalx|can.t open|error info'}

- name: fasttext
  debian: [fasttext]
  script: dated
  inputs: |
    mkdir out; points 2000 12 | awk '{ printf "__label__%d", 3 * $1; for (i = 1; i <= NF; i++) printf " w%d", 200 * $i; print "" }' > train.txt
  command: fasttext supervised -input train.txt -output out/model -thread 1
  result: holds out/model.bin
  faults:
    - {kind: missing, before: rm train.txt, line: '^terminate called|cannot be opened'}
    - {kind: option, command: fasttext supervised -input train.txt -output out/model -thread 1 -loss hinge, line: '^Unknown loss'}
    - {kind: memory, command: fasttext supervised -input train.txt -output out/model -thread 1 -wordNgrams 2, kilobytes: 400000, line: 'bad_alloc'}
    - {kind: sigkill, command: fasttext supervised -input train.txt -output out/model -thread 1 -epoch 90000, line: 'Killed'}

- name: scikit-learn
  debian: [python3-sklearn]
  script: timed
  inputs: |
    mkdir out; table 400 > samples.csv; cat > fit.py <<'END'
    import joblib
    import numpy as np
    from sklearn.model_selection import GridSearchCV
    from sklearn.neural_network import MLPRegressor
    data = np.genfromtxt("samples.csv", delimiter=",", skip_header=1, usecols=(2, 3))
    network = MLPRegressor(hidden_layer_sizes=(20,), activation="relu", max_iter=30, random_state=1)
    search = GridSearchCV(network, {"alpha": [0.001, 0.1]}, cv=2, verbose=3).fit(data[:, :1], data[:, 1])
    print("best", search.best_params_)
    joblib.dump(search, "out/model.joblib")
    END
  command: python3 fit.py
  result: holds out/model.joblib
  faults:
    - {kind: malformed, before: 'sed -i "90s/[^,]*$/NA/" samples.csv', line: 'Scoring failed|^Traceback|^ValueError'}
    - {kind: option, before: sed -i s/relu/gelu/ fit.py, line: 'score=nan|^Traceback|^ValueError|fits failed|InvalidParameterError'}
    - {kind: full, before: full out/model.joblib, line: '^Traceback|^OSError'}
    - {kind: memory, before: 'sed -i "s/(20,)/(30000, 30000)/" fit.py', kilobytes: 1500000, line: 'score=nan|^Traceback|^ValueError|fits failed|MemoryError'}

- name: ase
  debian: [python3-ase]
  script: hopeful
  inputs: |
    mkdir out; cluster() { echo "$1"; echo; points "$1" 3 | awk '{ n = NR - 1
      print "Cu", 2.5 * (n % 2) + $1 / 5, 2.5 * (int(n / 2) % 2) + $2 / 5, 2.5 * int(n / 4) + $3 / 5 }'; }
    cluster 8 > start.xyz; cluster 600 > wire.xyz; cat > relax.py <<'END'
    from ase.calculators.emt import EMT
    from ase.io import read, write
    from ase.optimize import BFGS
    atoms = read("start.xyz")
    atoms.calc = EMT()
    BFGS(atoms).run(fmax=0.1)
    write("out/relaxed.xyz", atoms)
    END
  command: python3 relax.py
  result: holds out/relaxed.xyz
  faults:
    - {kind: truncated, before: halve start.xyz, line: '^Traceback|^StopIteration|XYZError'}
    - {kind: malformed, before: sed -i 5s/Cu/CU1/ start.xyz, line: '^Traceback|^KeyError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: sigkill, before: mv wire.xyz start.xyz, line: 'Killed'}

- name: voro
  debian: [voro++]
  script: plain
  inputs: mkdir run; points 2000 3 | awk '{ print NR, $0 }' > run/grains
  command: voro++ -v -p 0 1 0 1 0 1 run/grains
  result: holds run/grains.vol
  faults:
    - {kind: missing, before: rm run/grains, line: 'Unable to open'}
    - {kind: malformed, before: 'sed -i "900s/ /,/g" run/grains', line: 'import error'}
    - {kind: option, command: voro++ -v -p 0 1 1 0 0 1 run/grains, line: 'exceeds maximum'}
    - {kind: memory, command: voro++ -v -p -l 0.005 0 1 0 1 0 1 run/grains, kilobytes: 200000, line: 'bad_alloc'}

- name: tachyon
  debian: [tachyon-bin-nox]
  script: terse
  inputs: |
    mkdir out; { printf '%s\n' BEGIN_SCENE 'RESOLUTION 200 200' 'CAMERA ZOOM 1 ASPECTRATIO 1 ANTIALIASING 0 RAYDEPTH 4' \
      'CENTER 0.5 0.5 -1.5 VIEWDIR 0 0 1 UPDIR 0 1 0 END_CAMERA' 'LIGHT CENTER 3 3 -3 RAD 0.1 COLOR 1 1 1' \
      'TEXDEF atom AMBIENT 0.1 DIFFUSE 0.8 SPECULAR 0 OPACITY 1 COLOR 1 0 0 TEXFUNC 0'
      points 300 3 | sed 's/.*/SPHERE CENTER & RAD 0.04 atom/'; echo END_SCENE; } > frame.dat
  command: tachyon-nox frame.dat -numthreads 1 -o out/frame.tga
  result: holds out/frame.tga
  faults:
    - {kind: missing, before: rm frame.dat, line: '^Parser failed|^Aborting'}
    - {kind: malformed, before: sed -i '90s/RAD/RADIUS/' frame.dat, line: '^Parse Error|syntax error|Expected to find'}
    - {kind: unwritable, before: chmod a-w out, line: '^Cannot create|Rendering Aborted'}
    - {kind: sigkill, command: tachyon-nox frame.dat -numthreads 1 -res 3000 3000 -aasamples 64 -o out/frame.tga, line: 'Killed'}

- name: nauty
  debian: [nauty]
  script: dated
  inputs: mkdir out; nauty-genrang -g -S1 -P2 20 3000 > graphs.g6
  command: nauty-labelg graphs.g6 out/canonical.g6
  result: '[[ -f out/canonical.g6 && $(wc -l < out/canonical.g6) == 3000 ]]'
  faults:
    - {kind: missing, before: rm graphs.g6, line: '^>E '}
    - {kind: truncated, before: halve graphs.g6, line: '^>E '}
    - {kind: option, command: nauty-labelg -i40 graphs.g6 out/canonical.g6, line: '^>E '}
    - {kind: full, before: full out/canonical.g6, line: '^>E '}

- name: minc
  debian: [minc-tools]
  script: timed
  inputs: |
    mkdir out; genome 70000 | head -c 64000 | rawtominc -2 -byte scan.mnc 40 40 40
    printf '%s\n' 'MNI Transform File' 'Transform_Type = Linear;' 'Linear_Transform =' '1 0 0 2' '0 1 0 1' '0 0 1 0;' > shift.xfm
  command: mincresample -2 -transformation shift.xfm -use_input_sampling scan.mnc out/aligned.mnc
  result: holds out/aligned.mnc
  faults:
    - {kind: missing, before: rm shift.xfm, line: 'volume_io error|No such file|^Error opening'}
    - {kind: truncated, before: halve scan.mnc, line: 'Unable to open|Not a valid ID'}
    - {kind: malformed, before: sed -i 5d shift.xfm, line: 'volume_io error|^Error reading'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error creating|^HDF5-DIAG|Permission denied|Unable to create file'}

- name: verilator
  debian: [verilator]
  script: hopeful
  inputs: |
    mkdir out; cat > top.v <<'END'
    module top #(parameter LANES = 4) (input clk, input [3:0] step, output [8*LANES-1:0] counts);
      for (genvar i = 0; i < LANES; i = i + 1) counter lane (.clk(clk), .step(step), .count(counts[8*i +: 8]));
    endmodule
    END
    cat > counter.v <<'END'
    module counter (input clk, input [3:0] step, output reg [7:0] count);
      always @(posedge clk) count <= count + step;
    endmodule
    END
  command: verilator --cc -Wno-fatal --Mdir out top.v
  result: holds out/Vtop.mk
  faults:
    - {kind: missing, before: rm counter.v, line: '^%Error: top.v'}
    - {kind: truncated, before: halve counter.v, line: '^%Error: counter.v'}
    - {kind: unwritable, before: chmod a-w out, line: '^%Error: '}
    - {kind: memory, command: verilator --cc -Wno-fatal -GLANES=60000 --unroll-count 100000 --Mdir out top.v, kilobytes: 100000, line: 'bad_alloc'}

- name: csvkit
  debian: [csvkit]
  script: plain
  inputs: |
    mkdir out; table 500 > plots.csv; echo 'select site, avg(y) as mean from plots group by site' > means.sql
  command: csvsql --query means.sql plots.csv > out/means.csv
  result: holds out/means.csv s3
  faults:
    - {kind: missing, before: rm plots.csv, line: '^FileNotFoundError'}
    - {kind: malformed, before: 'sed -i "300s/,s/,\xe9/" plots.csv', line: '^Your file is not'}
    - {kind: option, command: csvsql --delimiter tab --query means.sql plots.csv > out/means.csv, line: '^TypeError'}
    - {kind: full, before: full out/means.csv, line: '^Exception ignored|^OSError'}

- name: atlc
  debian: [atlc]
  script: terse
  inputs: create_bmp_for_circ_in_circ -b 3 500 200 0 1 coax.bmp; create_bmp_for_circ_in_circ -b 9 500 200 0 1 fine.bmp
  command: atlc -v coax.bmp
  result: holds coax.V.bmp
  faults:
    - {kind: missing, before: rm coax.bmp, line: '^cannot open'}
    - {kind: truncated, before: halve coax.bmp, line: '^Internal error'}
    - {kind: memory, before: mv fine.bmp coax.bmp, kilobytes: 30000, line: '^Memory allocation error'}
    - {kind: sigkill, before: mv fine.bmp coax.bmp, line: 'Killed'}
