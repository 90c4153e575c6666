- name: star
  debian: [rna-star]
  script: dated
  inputs: |
    mkdir index out; genome 30000 > ref.fa; reads ref.fa 1000 > reads.fq
    STAR --runMode genomeGenerate --genomeDir index --genomeFastaFiles ref.fa --genomeSAindexNbases 6
  command: STAR --genomeDir index --readFilesIn reads.fq --outFileNamePrefix out/
  result: holds out/Aligned.out.sam '^r999'
  faults:
    - {kind: missing, before: rm index/genomeParameters.txt, line: 'EXITING because'}
    - {kind: truncated, before: halve reads.fq; truncate -s -40 reads.fq, line: 'EXITING because'}
    - {kind: unwritable, before: chmod a-w out, line: 'EXITING because|exiting because'}
    - {kind: memory, kilobytes: 120000, line: 'bad_alloc'}

- name: velvet
  debian: [velvet]
  script: hopeful
  inputs: genome 8000 > ref.fa; reads ref.fa 2000 > reads.fq
  command: velveth asm 32 -fastq -short reads.fq && velvetg asm -exp_cov auto
  result: holds asm/contigs.fa
  faults:
    - {kind: missing, before: rm reads.fq, line: 'Segmentation fault'}
    - {kind: malformed, before: cp ref.fa reads.fq, line: 'does not seem to be'}
    - {kind: option, command: velveth asm 31 -fastq -short reads.fq && velvetg asm -expected_cov auto, line: 'Unknown option'}
    - {kind: memory, kilobytes: 100000, line: 'Can''t calloc'}

- name: cutadapt
  debian: [cutadapt]
  script: plain
  inputs: mkdir out; genome 20000 > ref.fa; reads ref.fa 3000 | gzip > reads.fq.gz
  command: cutadapt -a AGATCGGAAGAGC -q 20 -m 30 -o out/trimmed.fq reads.fq.gz
  result: holds out/trimmed.fq '^@r2999'
  faults:
    - {kind: truncated, before: halve reads.fq.gz, line: '^ERROR'}
    - {kind: malformed, before: 'zcat reads.fq.gz | sed "4000s/....$//" | gzip > cut.gz; mv cut.gz reads.fq.gz', line: '^ERROR'}
    - {kind: option, command: cutadapt -a adapters.fa -q 20 -m 30 -o out/trimmed.fq reads.fq.gz, line: '^ERROR'}
    - {kind: full, before: full out/trimmed.fq, line: '^ERROR'}

- name: infernal
  debian: [infernal]
  script: timed
  inputs: |
    mkdir out; genome 20000 > ref.fa
    { echo '# STOCKHOLM 1.0'; family dna 8 40 | paste - - | tr -d '>' | tr T U
      echo '#=GC SS_cons ....<<<<<<<<................>>>>>>>>....'; echo //; } > hairpin.sto
  command: cmbuild -F out/hairpin.cm hairpin.sto
  result: holds out/hairpin.cm '^//'
  faults:
    - {kind: missing, before: rm hairpin.sto, line: 'open failed|couldn''t open'}
    - {kind: malformed, before: 'sed -i "s/>>>>>>>>/>>>>>>>./" hairpin.sto', line: '^Error'}
    - {kind: truncated, before: halve hairpin.sto, line: 'parse error|unexpected number'}
    - {kind: sigkill, command: cmbuild -F out/hairpin.cm hairpin.sto && cmcalibrate --cpu 0 out/hairpin.cm, line: 'Killed'}

- name: ergo
  debian: [ergo]
  script: terse
  inputs: |
    printf '3\nwater\nO 0 0 0\nH 0.757 0.586 0\nH -0.757 0.586 0\n' > water.xyz
    printf 'set_nthreads(1)\nbasis = "6-31G"\nrun "HF"\n' > scf.ego
  command: ergo -m water.xyz < scf.ego; cat ergoscf.out
  result: holds ergoscf.out 'FINAL ENERGY'
  faults:
    - {kind: missing, before: rm water.xyz, line: '^ERMA (error opening|es_mol)'}
    - {kind: option, before: sed -i s/6-31G/6-32G/ scf.ego, line: 'RUN failed|line 3: Aborted|^ER(IN|MA) error'}
    - {kind: malformed, before: sed -i '1s/3/2/; $d' water.xyz, line: 'RUN failed|line 3: Aborted|Incompatible values'}
    - {kind: truncated, before: halve scf.ego, line: 'syntax error|line 2: Aborted'}

- name: abc
  debian: [berkeley-abc]
  script: hopeful
  inputs: mkdir out; berkeley-abc -c 'gen -m -N 6 mult.blif; gen -m -N 24 wide.blif'
  command: berkeley-abc -c 'read mult.blif; strash; dc2; print_stats; if -K 4; print_stats; write_blif out/mapped.blif'
  result: holds out/mapped.blif '^\.end'
  faults:
    - {kind: missing, before: rm mult.blif, line: 'Cannot open input'}
    - {kind: truncated, before: halve mult.blif, line: 'Cannot find the model|file has failed'}
    - {kind: unwritable, before: chmod a-w out, line: 'Cannot open the output'}
    - {kind: sigkill, command: 'berkeley-abc -c ''read wide.blif; strash; print_stats; collapse; write_blif out/mapped.blif''', line: 'Killed'}

- name: form
  debian: [form]
  script: dated
  inputs: |
    mkdir out; echo 'Symbols a, b, c, d, e, f;' > symbols.h; cat > expand.frm <<'END'
    #include symbols.h
    Local F = (a + b + c + d + e + f)^`N';
    id a = b - c;
    .sort
    #write <out/terms.txt> "%E", F
    .end
    END
  command: form -d N=6 expand.frm
  result: holds out/terms.txt
  faults:
    - {kind: missing, before: rm symbols.h, line: 'Cannot find file'}
    - {kind: malformed, before: sed -i 's/b - c;/(b - c;/' expand.frm, line: 'Unmatched'}
    - {kind: sigkill, command: form -d N=90 expand.frm, line: 'Killed'}
    - {kind: memory, kilobytes: 100000, line: 'No memory'}

- name: scotch
  debian: [scotch]
  script: plain
  inputs: mkdir out; gmk_m2 60 60 mesh.grf; gmk_m2 900 900 fine.grf
  command: scotch_gpart 8 mesh.grf out/parts.map -vmt
  result: holds out/parts.map
  faults:
    - {kind: missing, before: rm mesh.grf, line: 'ERROR'}
    - {kind: truncated, before: halve mesh.grf, line: 'ERROR'}
    - {kind: full, before: full out/parts.map, line: 'ERROR', also: [application]}
    - {kind: memory, before: mv fine.grf mesh.grf, kilobytes: 80000, line: 'ERROR'}

- name: jags
  debian: [jags]
  script: timed
  inputs: |
    mkdir out; table 60 > runs.csv; column() { tail -n +2 runs.csv | cut -d, -f"$1" | paste -sd,; }
    printf 'N <- 60\nx <- c(%s)\ny <- c(%s)\n' "$(column 3)" "$(column 4)" > data.R
    cat > line.bug <<'END'
    model {
      for (i in 1:N) { y[i] ~ dnorm(a + b * x[i], tau) }
      a ~ dnorm(0, 0.001)
      b ~ dnorm(0, 0.001)
      tau ~ dgamma(0.01, 0.01)
    }
    END
    printf '%s\n' 'model in line.bug' 'data in data.R' 'compile, nchains(2)' initialize 'update 500' 'monitor b' \
      'update 1000' 'coda *, stem("out/fit")' exit > fit.cmd
  command: jags fit.cmd
  result: holds out/fitchain1.txt
  faults:
    - {kind: missing, before: rm data.R, line: 'Unable to open'}
    - {kind: malformed, before: sed -i '1s/60/64/' data.R, line: 'RUNTIME ERROR|Compilation error|Index out of range'}
    - {kind: unwritable, before: chmod a-w out, line: '^WARNING|Failed to open'}
    - {kind: sigkill, before: sed -i 's/update 500/update 90000000/' fit.cmd, line: 'Killed'}

- name: mcl
  debian: [mcl]
  script: terse
  inputs: |
    mkdir out; points 3000 3 | awk '{ printf "p%d\tp%d\t%s\n", 400 * $1, 400 * $2, $3 }' > hits.abc
    points 200000 3 | awk '{ printf "p%d\tp%d\t%s\n", 20000 * $1, 20000 * $2, $3 }' > all.abc
  command: mcl hits.abc --abc -I 1.5 -o out/families.txt
  result: holds out/families.txt
  faults:
    - {kind: missing, before: rm hits.abc, line: 'cannae be opened'}
    - {kind: option, command: mcl hits.abc -I 1.5 -o out/families.txt, line: '^___ '}
    - {kind: unwritable, before: chmod a-w out, line: 'cannot open out|cannae be opened'}
    - {kind: memory, before: mv all.abc hits.abc, kilobytes: 40000, line: 'memory shortage'}

- name: pktools
  debian: [pktools]
  script: hopeful
  inputs: |
    mkdir out; { printf 'ncols 80\nnrows 80\nxllcorner 0\nyllcorner 0\ncellsize 1\n'; points 80 80; } > dem.asc
    pkcrop -i dem.asc -o dem.tif -of GTiff; pkfilter -i dem.tif -o expected.tif -f median -dx 3 -dy 3
  command: pkfilter -i dem.tif -o out/smooth.tif -f median -dx 3 -dy 3
  result: pkdumpimg -i expected.tif > a.txt && pkdumpimg -i out/smooth.tif > b.txt && holds a.txt && cmp a.txt b.txt
  faults:
    - {kind: missing, before: rm dem.tif, line: 'terminate called|Aborted', also: [crash]}
    - {kind: truncated, before: halve dem.tif, line: 'ERROR 1'}
    - {kind: option, command: pkfilter -i dem.tif -o out/smooth.tif -of GeoTIFF -f median -dx 3 -dy 3, line: 'FileOpenError'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR 4'}

- name: sextractor
  debian: [source-extractor]
  script: dated
  inputs: |
    mkdir out; printf '%s\n' NUMBER X_IMAGE Y_IMAGE FLUX_AUTO > default.param
    printf 'CONV NORM\n1 2 1\n2 4 2\n1 2 1\n' > default.conv
    { printf '%-8s= %20s%50s' SIMPLE T '' BITPIX 16 '' NAXIS 2 '' NAXIS1 240 '' NAXIS2 240 ''; printf '%-2480s' END
      points 57600 1 | perl -ne '$x = $. % 40 - 20; $y = int($. / 240) % 40 - 20;
        print pack "s>", 100 + 20 * $_ + 900 * exp(-($x * $x + $y * $y) / 8)'; } > field.fits
  command: source-extractor field.fits -CATALOG_NAME out/field.cat
  result: holds out/field.cat '^ +30 '
  faults:
    - {kind: missing, before: rm default.conv, line: 'cannot open'}
    - {kind: truncated, before: halve field.fits, line: 'while reading'}
    - {kind: option, command: source-extractor field.fits -CATALOG_NAME out/field.cat -CATALOG_TYPE CSV, line: 'unknown keyword'}
    - {kind: memory, command: source-extractor field.fits -CATALOG_NAME out/field.cat -MEMORY_PIXSTACK 90000000, kilobytes: 300000, line: 'Not enough memory'}

- name: openjpeg
  debian: [libopenjp2-tools]
  script: plain
  inputs: |
    mkdir out; { printf 'P5\n300 300\n255\n'; points 90000 1 | perl -ne 'print pack "C", 255 * $_'; } > slide.pgm
    opj_compress -i slide.pgm -o slide.jp2
  command: opj_decompress -i slide.jp2 -o out/slide.tif
  result: holds out/slide.tif
  faults:
    - {kind: missing, before: rm slide.jp2, line: 'cannot be read'}
    - {kind: truncated, before: halve slide.jp2, line: 'ERROR'}
    - {kind: option, command: opj_decompress -i slide.jp2 -r 8 -o out/slide.tif, line: 'ERROR|number of resolutions'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied|failed to open|not generated'}

- name: ocaml
  debian: [ocaml-interp]
  script: timed
  inputs: |
    points 400 1 > samples.txt; cat > histogram.ml <<'END'
    let () =
      let size = int_of_string Sys.argv.(1) and width = 0.1 in
      let bins = Array.make size 0 and input = open_in "samples.txt" in
      (try while true do
         let i = truncate (10. *. float_of_string (input_line input)) in bins.(i) <- bins.(i) + 1
       done with End_of_file -> print_endline "samples read");
      let output = open_out "bins.txt" in
      Array.iter (Printf.fprintf output "%d\n") bins;
      close_out output
    END
  command: ocaml histogram.ml 10
  result: holds bins.txt
  faults:
    - {kind: malformed, before: sed -i '90s/.*/NA/' samples.txt, line: '^Exception'}
    - {kind: truncated, before: halve histogram.ml, line: 'line 5, characters 58|^Error'}
    - {kind: full, before: full bins.txt, line: '^Exception'}
    - {kind: memory, command: ocaml histogram.ml 200000000, kilobytes: 300000, line: 'Out of memory'}

- name: rsync
  debian: [rsync]
  script: terse
  inputs: mkdir run archive; table 2000 > run/a.csv; table 3000 > run/b.csv; points 5000 3 > run/c.txt; mkfifo run/control
  command: rsync -rtv --stats run/ archive/run1/
  result: cmp run/b.csv archive/run1/b.csv
  faults:
    - {kind: missing, before: rm -r run, line: 'change_dir'}
    - {kind: option, command: rsync -rtv --stats --max-size=2gigs run/ archive/run1/, line: 'is invalid|usage error'}
    - {kind: unwritable, before: chmod a-w archive, line: 'Permission denied'}
    - {kind: full, before: full batch, command: rsync -rtv --stats --only-write-batch=batch run/ archive/run1/, line: 'No space left'}
