- name: salmon
  debian: [salmon]
  script: dated
  inputs: |
    genome 24000 > ref.fa; reads ref.fa 4000 | gzip > reads.fq.gz
    awk 'NR > 1 { if (NR % 20 == 2) print ">tx" NR; print }' ref.fa > transcripts.fa
    salmon --no-version-check index -p 1 -t transcripts.fa -i index
  command: salmon --no-version-check quant -p 1 -i index -l A -r reads.fq.gz -o quant
  result: holds quant/quant.sf
  faults:
    - {kind: missing, before: rm index/versionInfo.json, line: '^Exception'}
    - {kind: malformed, before: reads ref.fa 4000 | sed '8000s/....$//' | gzip > reads.fq.gz, line: '\[error\]'}
    - {kind: option, command: salmon --no-version-check quant -p 1 -i index -l RF -r reads.fq.gz -o quant, line: '^Exception'}
    - {kind: unwritable, before: mkdir quant; chmod a-w quant, line: '^Exception'}

- name: spades
  debian: [spades]
  script: timed
  inputs: genome 5000 > ref.fa; reads ref.fa 1500 > reads.fq
  command: spades.py --only-assembler -t 1 -k 33 --phred-offset 33 -s reads.fq -o assembly
  result: holds assembly/contigs.fasta
  faults:
    - {kind: missing, before: rm reads.fq, line: '== Error =='}
    - {kind: option, command: spades.py --only-assembler -t 1 -k 32 --phred-offset 33 -s reads.fq -o assembly, line: 'wrong k value'}
    - {kind: memory, kilobytes: 200000, line: '== Error ==', also: [crash, application]}
    - {kind: sigkill, before: genome 900000 > ref.fa; reads ref.fa 200000 > reads.fq, line: '== Error =='}

- name: sambamba
  debian: [sambamba]
  script: hopeful
  inputs: |
    mkdir out; genome 9000 | awk -v OFS='\t' '!/^>/ { bases = bases $0 } END {
      print "@HD", "VN:1.6", "SO:coordinate"; print "@SQ", "SN:chr1", "LN:9000"
      for (i = 0; i < 100; i++) quality = quality "I"
      for (i = 2; i < 16000; i++) print "r" i, 0, "chr1", int(i / 2), 60, "100M", "*", 0, 0, substr(bases, int(i / 2), 100), quality
    }' > aln.sam; sambamba view -S -f bam -o aln.bam aln.sam
  command: sambamba markdup -t 1 --tmpdir=. aln.bam out/marked.bam
  result: holds out/marked.bam
  faults:
    - {kind: missing, before: rm aln.bam, line: '^sambamba-markdup: '}
    - {kind: truncated, before: halve aln.bam, line: '^sambamba-markdup: '}
    - {kind: malformed, before: mv aln.sam aln.bam, line: '^sambamba-markdup: '}
    - {kind: full, before: full out/marked.bam, line: '^sambamba-markdup: ', also: [application]}

- name: trimmomatic
  debian: [trimmomatic]
  script: plain
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 3000 | gzip > reads.fq.gz
    printf '>adapter\nAGATCGGAAGAGCACACGTCTGAACTCCAGTCAC\n' > adapters.fa
  command: TrimmomaticSE -threads 1 -phred33 reads.fq.gz out/trimmed.fq ILLUMINACLIP:adapters.fa:2:30:10 SLIDINGWINDOW:4:20 MINLEN:36
  result: holds out/trimmed.fq '^@r2999'
  faults:
    - {kind: missing, before: rm reads.fq.gz, line: '^Exception'}
    - {kind: malformed, before: 'reads ref.fa 3000 | sed "4000s/....$//" | gzip > reads.fq.gz', line: '^Exception'}
    - {kind: option, command: 'TrimmomaticSE -threads 1 -phred33 reads.fq.gz out/trimmed.fq MINLENGTH:36', line: '^Exception'}
    - {kind: full, before: full out/trimmed.fq, line: '^Exception'}

- name: exonerate
  debian: [exonerate]
  script: terse
  inputs: genome 30000 > ref.fa; { echo '>cdna'; sed -n '100,102p; 110,112p' ref.fa; } > cdna.fa
  command: exonerate --model est2genome --showtargetgff yes --bestn 1 cdna.fa ref.fa
  result: 'true'
  faults:
    - {kind: missing, before: rm ref.fa, line: 'FATAL ERROR'}
    - {kind: malformed, before: sed -i '105s/A/-/' ref.fa, line: 'FATAL ERROR'}
    - {kind: option, command: exonerate --model protein2genome --showtargetgff yes cdna.fa ref.fa, line: 'FATAL ERROR'}
    - {kind: sigkill, before: family dna 400 3000 | tee cdna.fa > ref.fa, line: 'Killed'}

- name: nwchem
  debian: [nwchem-openmpi, nwchem-data]
  script: dated
  inputs: |
    mkdir work; cat > water.nw <<'END'
    start water
    scratch_dir ./work
    memory total 400 mb
    geometry units angstrom
      O 0.000  0.000  0.118
      H 0.000  0.757 -0.471
      H 0.000 -0.757 -0.471
    end
    basis
      * library 6-31g
    end
    task scf energy
    END
  command: nwchem.openmpi water.nw
  result: holds water.movecs
  faults:
    - {kind: malformed, before: sed -i 's/0.118/0.1l8/' water.nw, line: 'geom_input: |error in the input file'}
    - {kind: option, before: sed -i 's/6-31g/6-32g/' water.nw, line: 'non-existing file|libraries/6-32g|failed opening basis|error in the specified basis'}
    - {kind: memory, before: sed -i 's/400 mb/8000 mb/' water.nw, kilobytes: 1500000, line: 'MA error|ma_init failed'}
    - {kind: sigkill, before: sed -i 's/6-31g/aug-cc-pvqz/; s/scf energy/mp2 optimize/' water.nw, line: 'Killed'}

- name: yosys
  debian: [yosys]
  script: timed
  inputs: |
    mkdir out; cat > product.v <<'END'
    module product #(parameter W = 4) (input [W-1:0] a, b, output [2*W-1:0] p);
      assign p = a * b;
    endmodule
    END
    cat > top.v <<'END'
    module top #(parameter W = 4) (input clk, input [W-1:0] a, b, output reg [2*W-1:0] sum);
      wire [2*W-1:0] p;
      product #(W) unit (a, b, p);
      assign idle = a == 0;
      always @(posedge clk) if (!idle) sum <= sum + p;
    endmodule
    END
  command: TMPDIR=$PWD yosys -p 'read_verilog *.v; synth -top top; write_json out/top.json'
  result: holds out/top.json
  faults:
    - {kind: missing, before: rm product.v, line: 'ERROR: '}
    - {kind: truncated, before: halve top.v, line: 'ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: 'ERROR: '}
    - {kind: memory, before: sed -i 's/W = 4/W = 512/' top.v, kilobytes: 120000, line: 'bad_alloc'}

- name: freefem
  debian: [freefem++]
  script: hopeful
  inputs: |
    mkdir out; echo 'savemesh(square(20, 20), "plate.msh");' > mesh.edp; FreeFem++-nw mesh.edp
    cat > heat.edp <<'END'
    mesh Th = readmesh("plate.msh");
    Th = trunc(Th, 1, split = 1);
    fespace Vh(Th, P2);
    Vh u, v, exact = sin(pi * x) * sin(pi * y);
    solve heat(u, v) = int2d(Th)(dx(u) * dx(v) + dy(u) * dy(v)) - int2d(Th)(2 * pi^2 * exact * v) + on(1, 2, 3, 4, u = 0);
    cout << "L2 error = " << sqrt(int2d(Th)((u - exact)^2)) << endl;
    ofstream field("out/u.txt");
    field << u[];
    END
  command: FreeFem++-nw heat.edp
  result: holds out/u.txt
  faults:
    - {kind: missing, before: rm plate.msh, line: 'Error Opening file|^Exec error'}
    - {kind: malformed, before: 'sed -i "s/Vh u, v,/Vh u,/" heat.edp', line: 'does not exist|Error line number|Compile error'}
    - {kind: unwritable, before: chmod a-w out, line: 'Error opening file'}
    - {kind: memory, before: sed -i 's/split = 1/split = 30/' heat.edp, kilobytes: 450000, line: 'Segmentation fault'}

- name: minizinc
  debian: [minizinc, flatzinc]
  script: plain
  inputs: |
    echo 'marks = 7;' > ruler.dzn; cat > ruler.mzn <<'END'
    int: marks;
    array[1..marks] of var 0..marks * marks: at;
    constraint at[1] = 0 /\ forall(i in 2..marks)(at[i - 1] < at[i]);
    array[int] of var int: gaps = [at[j] - at[i] | i, j in 1..marks where i < j];
    constraint forall(i, j in index_set(gaps) where i < j)(gaps[i] != gaps[j]);
    solve minimize at[marks];
    END
  command: TMPDIR=$PWD minizinc --solver gecode -a -s ruler.mzn ruler.dzn
  result: 'true'
  faults:
    - {kind: missing, before: rm ruler.dzn, line: '^Error'}
    - {kind: malformed, before: sed -i s/7/7.5/ ruler.dzn, line: '^Error'}
    - {kind: memory, before: sed -i s/7/120/ ruler.dzn, kilobytes: 200000, line: 'out of memory'}
    - {kind: sigkill, before: sed -i s/7/14/ ruler.dzn, line: '=ERROR=', also: [application]}

- name: gretl
  debian: [gretl]
  script: terse
  inputs: |
    table 400 > survey.csv; cat > model.inp <<'END'
    open survey.csv
    ols y const x --robust
    modtest --white
    series fitted = $yhat
    matrix draws = mnormal(100, 100)
    store fitted.csv id fitted
    END
  command: gretlcli -b model.inp
  result: holds gretl/fitted.csv
  faults:
    - {kind: missing, before: rm survey.csv, line: '^Error attempting'}
    - {kind: malformed, before: sed -i 1s/x/dose/ survey.csv, line: 'is undefined'}
    - {kind: option, before: sed -i s/--robust/--hc3/ model.inp, line: 'Invalid option'}
    - {kind: memory, before: sed -i s/100/20000/g model.inp, kilobytes: 900000, line: 'Out of memory'}

- name: swarp
  debian: [swarp]
  script: dated
  inputs: |
    frame() {
      { printf '%-8s= %20s%50s' SIMPLE T '' BITPIX 16 '' NAXIS 2 '' NAXIS1 240 '' NAXIS2 240 '' CRVAL1 "$1" '' CRVAL2 2.0 '' \
          CRPIX1 120 '' CRPIX2 120 '' CDELT1 -0.0001 '' CDELT2 0.0001 '' EQUINOX 2000.0 ''
        printf '%-80s' "CTYPE1  = 'RA---TAN'" "CTYPE2  = 'DEC--TAN'" END; printf '%1680s' ''
        points 57600 1 | perl -ne 'print pack "s>", 1000 + 50 * $_'; }
    }
    mkdir out; frame 150.0 > a.fits; frame 150.01 > b.fits
  command: SWarp a.fits b.fits -NTHREADS 1 -IMAGEOUT_NAME out/stack.fits
  result: holds out/stack.fits
  faults:
    - {kind: truncated, before: halve b.fits, line: '\*Error\*'}
    - {kind: option, command: SWarp a.fits b.fits -NTHREADS 1 -IMAGEOUT_NAME out/stack.fits -COMBINE_TYPE MEAN, line: 'unknown keyword'}
    - {kind: unwritable, before: chmod a-w out, line: '\*Error\*'}
    - {kind: full, before: full out/stack.fits, line: '\*Error\*', also: [application]}

- name: libtiff
  debian: [libtiff-tools]
  script: timed
  inputs: |
    mkdir out; points 90000 1 | perl -ne 'print pack "C", 255 * $_' > pixels.raw
    raw2tiff -w 300 -l 300 -c none pixels.raw slide.tif
  command: tiffcp -c zip -t slide.tif out/tiled.tif
  result: holds out/tiled.tif
  faults:
    - {kind: truncated, before: halve slide.tif, line: '^TIFF(Fetch|Read)Directory'}
    - {kind: malformed, before: mv pixels.raw slide.tif, line: 'Not a TIFF'}
    - {kind: option, command: tiffcp -c g4 -t slide.tif out/tiled.tif, line: 'must be 1|write tile'}
    - {kind: full, before: full out/tiled.tif, line: 'Error writing', also: [application]}

- name: mrtrix
  debian: [mrtrix3]
  script: hopeful
  inputs: |
    mkdir out; points 160000 1 | perl -ne 'print pack "f<", 500 + 90 * $_' > dwi.dat
    printf '%s\n' 'mrtrix image' 'dim: 20,20,20,20' 'vox: 2,2,2,1' 'layout: +0,+1,+2,+3' 'datatype: Float32LE' 'file: dwi.dat 0' > dwi.mih
    mrconvert dwi.mih dwi.nii
    points 20 3 | awk '{ x = $1 - 0.5; y = $2 - 0.5; z = $3 - 0.5; r = sqrt(x * x + y * y + z * z)
      print x / r, y / r, z / r, (NR > 2) * 1000 }' > gradients.b
  command: dwi2tensor -nthreads 1 -grad gradients.b dwi.nii out/tensor.mif
  result: holds out/tensor.mif
  faults:
    - {kind: missing, before: rm gradients.b, line: '\[ERROR\]'}
    - {kind: truncated, before: halve dwi.nii, line: '\[ERROR\]'}
    - {kind: malformed, before: sed -i 9d gradients.b, line: '\[ERROR\]'}
    - {kind: unwritable, before: chmod a-w out, line: '\[ERROR\]'}

- name: pypy
  debian: [pypy3]
  script: plain
  inputs: |
    table 500 > sites.csv; cat > resample.py <<'END'
    import csv, json, random, sys
    with open("sites.csv") as table:
        values = [float(row["y"]) for row in csv.DictReader(table)]
    print("read", len(values), "values", flush=True)
    draws = [random.choices(values, k=len(values)) for _ in range(int(sys.argv[1]))]
    means = sorted(sum(draw) / len(draw) for draw in draws)
    with open("interval.json", "w") as output:
        json.dump([means[len(means) // 40], means[-len(means) // 40]], output)
    print("interval written")
    END
  command: pypy3 resample.py 200
  result: holds interval.json
  faults:
    - {kind: malformed, before: 'sed -i "300s/[^,]*$/NA/" sites.csv', line: '^Traceback|^ValueError'}
    - {kind: full, before: full interval.json, line: '^Traceback|^OSError'}
    - {kind: memory, command: pypy3 resample.py 2000000, kilobytes: 350000, line: '^RPython traceback|out of memory'}
    - {kind: sigkill, command: pypy3 resample.py 2000000, line: 'Killed'}

- name: xz
  debian: [xz-utils]
  script: terse
  inputs: table 30000 | xz -1 > runs.csv.xz
  command: xz -dv runs.csv.xz && xz -9 -vc runs.csv > archive.xz
  result: holds archive.xz
  faults:
    - {kind: truncated, before: halve runs.csv.xz, line: '^xz: '}
    - {kind: malformed, before: table 100 | gzip > runs.csv.xz, line: '^xz: '}
    - {kind: full, before: full archive.xz, line: '^xz: '}
    - {kind: memory, kilobytes: 200000, line: '^xz: '}
