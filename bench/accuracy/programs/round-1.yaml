- name: bowtie2
  debian: [bowtie2]
  script: dated
  inputs: |
    genome 20000 > ref.fa; reads ref.fa 2000 > reads.fq; bowtie2-build -q ref.fa ref
    printf '@short\nA\n+\nI\n' >> reads.fq
  command: bowtie2 -x ref -U reads.fq -S aln.sam
  result: holds aln.sam ^r1999
  faults:
    - {kind: missing, before: rm ref.*.bt2, line: 'does not exist'}
    - {kind: truncated, before: halve reads.fq, line: '^Error: Read'}
    - {kind: full, before: full aln.sam, line: '^Error while flushing', also: [application]}
    - {kind: sigkill, before: reads ref.fa 150000 > reads.fq, command: bowtie2 --very-sensitive-local -x ref -U reads.fq -S aln.sam, line: 'Killed|value 137'}

- name: fasttree
  debian: [fasttree]
  script: plain
  inputs: family dna 20 300 > aln.fa
  command: fasttree -nt -gtr -out tree.nwk aln.fa
  result: holds tree.nwk ';'
  faults:
    - {kind: missing, before: rm aln.fa, line: 'Cannot read'}
    - {kind: truncated, before: halve aln.fa; truncate -s -40 aln.fa, line: 'Wrong number|may be truncated'}
    - {kind: option, command: fasttree -nt -model gtr -out tree.nwk aln.fa, line: 'Unknown or incorrect'}
    - {kind: memory, before: family dna 500 3000 > aln.fa, kilobytes: 20000, line: 'Out of memory'}

- name: bedtools
  debian: [bedtools]
  script: timed
  inputs: |
    mkdir out; genome 20000 > ref.fa
    seq 100 100 20000 | awk '{ print "chr1\t" $1 "\t" $1 + 60 }' > peaks.bed
  command: bedtools getfasta -fi ref.fa -bed peaks.bed -fo out/peaks.fa
  result: holds out/peaks.fa chr1:19900
  faults:
    - {kind: missing, before: rm peaks.bed, line: '^Error'}
    - {kind: malformed, before: sed -i '50s/\t5060/\t60/' peaks.bed, line: '^Error'}
    - {kind: option, command: bedtools getfasta -fi ref.fa -bed peaks.bed -out out/peaks.fa, line: 'ERROR: Unrecognized'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error'}

- name: lammps
  debian: [lammps]
  script: terse
  inputs: |
    mkdir out; cat > in.melt <<'END'
    units lj
    atom_style atomic
    lattice fcc 0.8442
    region box block 0 5 0 5 0 5
    create_box 1 box
    create_atoms 1 box
    mass 1 1.0
    velocity all create 3.0 87287
    pair_style lj/cut 2.5
    pair_coeff 1 1 1.0 1.0 2.5
    fix 1 all nve
    thermo 50
    run 250
    write_data out/final.data
    END
  command: lmp -in in.melt
  result: holds out/final.data Velocities
  faults:
    - {kind: missing, before: sed -i 's/^pair_coeff.*/include pair.settings/' in.melt, line: '^ERROR'}
    - {kind: malformed, before: sed -i 's/^pair_coeff.*/pair_coeff 1 1 1.0/' in.melt, line: '^ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR'}
    - {kind: memory, before: sed -i 's/0 5/0 200/g' in.melt, kilobytes: 600000, line: '^ERROR'}
    - {kind: sigkill, before: sed -i 's/^run.*/run 500000/' in.melt, line: 'Killed'}

- name: xtb
  debian: [xtb]
  script: hopeful
  inputs: printf '3\nwater\nO 0 0 0.12\nH 0 0.78 -0.47\nH 0 -0.78 -0.47\n' > water.xyz
  command: xtb water.xyz --opt
  result: holds xtbopt.xyz energy
  faults:
    - {kind: missing, before: rm water.xyz, line: 'ERROR|abnormal termination|^-\d-'}
    - {kind: truncated, before: sed -i '$d' water.xyz, line: 'ERROR|abnormal termination|^-\d-'}
    - {kind: option, command: xtb water.xyz --opt --alpb seawater, line: 'ERROR|abnormal termination|^-\d-'}
    - {kind: unwritable, before: touch xtbopt.log; chmod a-w xtbopt.log, line: '^At line|runtime error'}

- name: ngspice
  debian: [ngspice]
  script: dated
  inputs: |
    mkdir out; echo '.model dmod d(is=1e-14)' > models.lib
    cat > rectifier.cir <<'END'
    Half-wave rectifier
    .include models.lib
    v1 in 0 sin(0 5 50)
    d1 in load dmod
    r1 load 0 1k
    c1 load 0 10u
    .tran 0.1m 60m
    .end
    END
  command: ngspice -b -r out/wave.raw rectifier.cir
  result: holds out/wave.raw Binary
  faults:
    - {kind: missing, before: rm models.lib, line: 'Could not find include'}
    - {kind: malformed, before: sed -i 's/^d1 .*/x1 in load bridge/' rectifier.cir, line: 'unknown subckt'}
    - {kind: option, command: ngspice -b --raw-output out/wave.raw rectifier.cir, line: 'unrecognized option|No such file'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}

- name: nco
  debian: [nco, netcdf-bin]
  script: plain
  inputs: mkdir out; climate | ncgen -k nc4 -o tas.nc
  command: ncra -D 1 -v tas tas.nc out/mean.nc
  result: holds out/mean.nc
  faults:
    - {kind: missing, before: rm tas.nc, line: 'ERROR file'}
    - {kind: truncated, before: halve tas.nc, line: 'ERROR(?! NCO will)'}
    - {kind: option, command: ncra -D 1 -v pr tas.nc out/mean.nc, line: 'ERROR nco_xtr'}
    - {kind: unwritable, before: chmod a-w out, line: 'ERROR(?! NCO will)'}

- name: gdal
  debian: [gdal-bin]
  script: timed
  inputs: |
    mkdir out
    gdal_create -outsize 400 400 -ot Float32 -burn 7 -a_srs EPSG:4326 -a_ullr 8 48 9 47 dem.tif
  command: gdalwarp -t_srs EPSG:32632 -ot Byte -dstnodata -9999 dem.tif out/utm.tif
  result: holds out/utm.tif
  faults:
    - {kind: missing, before: rm dem.tif, line: '^ERROR'}
    - {kind: truncated, before: halve dem.tif, line: 'ERROR 1'}
    - {kind: option, command: 'gdalwarp -t_srs EPSG:326320 dem.tif out/utm.tif', line: '^ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR'}

- name: cbc
  debian: [coinor-cbc]
  script: terse
  inputs: |
    mkdir out
    terms() { points 90 1 | sed -n "$1~3p" | awk '{ printf " + %d x%d\n", $1 * 90 + 10, NR }'; }
    { echo Maximize; echo ' value:'; terms 1; echo 'Subject To'; echo ' weight:'; terms 2; echo ' <= 600'
      echo ' volume:'; terms 3; echo ' <= 600'; echo Binaries; seq -f ' x%g' 30; echo End; } > pack.lp
    cbc pack.lp -presolve off -export pack.mps
    [[ -f pack.mps ]] || gunzip pack.mps.gz
  command: cbc pack.mps -solve -solution out/pack.sol
  result: holds out/pack.sol ^Optimal
  faults:
    - {kind: missing, before: rm pack.mps, line: 'Unable to open'}
    - {kind: truncated, before: halve pack.mps, line: 'Bad image|too many errors|errors on input'}
    - {kind: option, command: cbc pack.mps -optimise -write out/pack.sol, line: 'No match for'}
    - {kind: unwritable, before: chmod a-w out, line: 'Unable to open'}

- name: tetgen
  debian: [tetgen]
  script: hopeful
  inputs: |
    cat > cube.smesh <<'END'
    8 3 0 0
    1 0 0 0
    2 1 0 0
    3 1 1 0
    4 0 1 0
    5 0 0 1
    6 1 0 1
    7 1 1 1
    8 0 1 1
    6 0
    4 1 2 3 4
    4 5 6 7 8
    4 1 2 6 5
    4 2 3 7 6
    4 3 4 8 7
    4 4 1 5 8
    0
    0
    END
  command: tetgen -pq1.4a0.001 cube.smesh
  result: holds cube.1.ele Generated
  faults:
    - {kind: missing, before: rm cube.smesh, line: 'terminate called|Aborted'}
    - {kind: malformed, before: sed -i 's/^4 2 3 7 6/4 2 3 17 6/' cube.smesh, line: 'Invalid vertex'}
    - {kind: memory, command: tetgen -pq1.4a0.00000001 cube.smesh, kilobytes: 40000, line: 'terminate called|Aborted', also: [application]}
    - {kind: sigkill, command: tetgen -pq1.4a0.00000001 cube.smesh, line: 'Killed'}

- name: pari
  debian: [pari-gp]
  script: dated
  inputs: |
    mkdir out; seq 1000001 2 1000041 > numbers.txt
    cat > factor.gp <<'END'
    default(parisizemax, 2000000000);
    size = 600000;
    {
      numbers = readvec("numbers.txt");
      print("read ", #numbers, " numbers");
      squares = vector(size, i, i^2);
      for (i = 1, #numbers, write("out/factors.txt", factor(numbers[i])));
      print("sum of squares: ", vecsum(squares));
    }
    END
  command: gp -q factor.gp
  result: holds out/factors.txt
  faults:
    - {kind: missing, before: rm numbers.txt, line: 'at top-level|error opening'}
    - {kind: malformed, before: 'sed -i "1s/$/,,7/" numbers.txt', line: 'syntax error'}
    - {kind: unwritable, before: chmod a-w out, line: 'at top-level|error opening'}
    - {kind: memory, before: sed -i 's/= 600000/= 60000000/' factor.gp, kilobytes: 200000, line: 'not enough memory|at top-level|stack overflows'}

- name: imagemagick
  debian: [imagemagick]
  script: plain
  inputs: 'convert -seed 1 -size 300x300 plasma: frame.png'
  command: convert -verbose frame.png -resize 50% -sharpen 0x1 small.jpg
  result: holds small.jpg
  faults:
    - {kind: missing, before: rm frame.png, line: 'unable to open'}
    - {kind: truncated, before: halve frame.png, line: '@ error/'}
    - {kind: option, command: convert -verbose frame.png -resize half small.jpg, line: 'invalid argument'}
    - {kind: full, before: full small.jpg, line: '@ error/'}

- name: jq
  debian: [jq]
  script: timed
  inputs: |
    rows() { seq "$1" | awk '{ printf "{\"site\": \"s%d\", \"value\": %d}\n", $1 % 4, $1 }'; }
    rows 500 > runs.jsonl; rows 200000 > many.jsonl
    echo 'group_by(.site) | map({site: .[0].site, mean: (map(.value) | add / length)})' > mean.jq
  command: jq -s -f mean.jq runs.jsonl > means.json
  result: holds means.json mean
  faults:
    - {kind: missing, before: rm mean.jq, line: 'Could not open'}
    - {kind: truncated, before: halve runs.jsonl, line: 'parse error'}
    - {kind: full, before: full means.json, line: 'No space left'}
    - {kind: memory, before: mv many.jsonl runs.jsonl, kilobytes: 30000, line: 'cannot allocate'}

- name: r
  debian: [r-base-core]
  script: terse
  inputs: |
    table 200 > data.csv; cat > fit.R <<'END'
    draws <- as.numeric(commandArgs(TRUE)[1])
    data <- read.csv("data.csv")
    cat("rows:", nrow(data), "\n")
    model <- lm(y ~ x, data)
    print(summary(model))
    print(chisq.test(table(data$site[1:20], data$x[1:20] > 5)))
    noise <- rnorm(draws)
    write.csv(data.frame(fitted = fitted(model), spread = sd(noise)), "fitted.csv")
    END
  command: Rscript fit.R 1000
  result: holds fitted.csv
  faults:
    - {kind: missing, before: rm data.csv, line: '^Error|cannot open file'}
    - {kind: malformed, before: 'sed -i "s/,/;/g" data.csv', line: '^Error'}
    - {kind: full, before: full fitted.csv, line: '^Error in|No space left'}
    - {kind: memory, command: Rscript fit.R 1e9, kilobytes: 1000000, line: '^Error'}

- name: ruby
  debian: [ruby]
  script: hopeful
  inputs: |
    table 300 > data.csv; cat > totals.rb <<'END'
    require "csv"
    require "json"
    require "optparse"
    $stdout.sync = true
    BINS = 100
    OptionParser.new { |parser| parser.on("--bins N", Integer) { |n| BINS = n } }.parse!
    rows = CSV.read("data.csv", headers: true)
    puts "loaded #{rows.size} rows"
    counts = Array.new(BINS, 0)
    rows.each { |row| counts[(Float(row["x"]) / 10.1 * BINS).to_i] += 1 }
    File.write("counts.json", JSON.generate(counts))
    puts "wrote #{BINS} bins"
    END
  command: ruby totals.rb --bins 50
  result: holds counts.json
  faults:
    - {kind: malformed, before: sed -i '90s/s/"s/' data.csv, line: 'MalformedCSVError'}
    - {kind: option, command: ruby totals.rb --buckets 50, line: 'invalid option'}
    - {kind: full, before: full counts.json, line: 'No space left'}
    - {kind: memory, command: ruby totals.rb --bins 900000000, kilobytes: 1000000, line: 'NoMemoryError'}
