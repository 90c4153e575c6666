- name: evolver
  debian: [evolver-nox]
  script: plain
  inputs: |
    mkdir out
    printf '%s\n' vertices '1 0 0 0' '2 1 0 0' '3 0 1 0' '4 0 0 1' edges '1 1 2' '2 2 3' '3 3 1' '4 1 4' '5 2 4' '6 3 4' \
      faces '1 -3 -2 -1' '2 1 5 -4' '3 2 6 -5' '4 3 4 -6' bodies '1 1 2 3 4 volume 1' > drop.fe
    printf '%s\n' 'g 5' '{ r; u; g 10 } 3' 'dump "out/drop.dmp"' 'quit 0' > relax.cmd
  command: evolver-nox-d -x -f relax.cmd drop.fe < /dev/null
  result: holds out/drop.dmp '^bodies'
  faults:
    - {kind: missing, before: rm drop.fe, line: '^Cannot open datafile'}
    - {kind: malformed, before: "sed -i 's/^3 2 6 -5/3 2 6 5/' drop.fe", line: '^drop.fe Line|^DATAFILE ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR 1006'}
    - {kind: sigkill, before: "sed -i 's/g 10 } 3/g 200 } 8/' relax.cmd", line: 'Killed'}

- name: travis
  debian: [travis]
  script: dated
  inputs: |
    argon() { points $((216 * $1)) 3 | awk '{ i = (NR - 1) % 216; if (!i) print "216\nframe"
      print "Ar", i % 6 * 4 + $1, int(i / 6) % 6 * 4 + $2, int(i / 36) * 4 + $3 }'; }
    mkdir out; argon 50 > argon.xyz
    { printf '%s\n' no yes 2400 '' '' '' rdf; yes '' | head -n 60; } > answers.txt
  command: env -C out travis -p ../argon.xyz -i ../answers.txt < /dev/null
  result: holds out/rdf_*.csv
  faults:
    - {kind: missing, before: rm argon.xyz, line: 'File does not exist'}
    - {kind: truncated, before: head -n 100 argon.xyz > part; mv part argon.xyz, line: 'Unexpected end of file|^Error reading first'}
    - {kind: option, before: "sed -i 's/^rdf$/rfd/' answers.txt", line: 'Unknown Function: "rfd"'}
    - {kind: unwritable, before: chmod a-w out, line: 'Could not open file|Be sure to have writing permission'}

- name: opsin
  debian: [libopsin-java]
  script: hopeful
  inputs: |
    mkdir out
    for a in chloro bromo methyl nitro hydroxy; do for b in 'benzoic acid' pyridine hexan-1-ol naphthalene; do echo "2-$a$b"; done; done > names.txt
    sed -i '7i compound 12b' names.txt
  command: java -Xmx256m -jar /usr/share/java/opsin-cli.jar -o smi names.txt out/library.smi
  result: holds out/library.smi '^OC1=CC2'
  faults:
    - {kind: missing, before: rm names.txt, line: 'FileNotFoundException'}
    - {kind: option, command: java -Xmx256m -jar /usr/share/java/opsin-cli.jar -o sdf names.txt out/library.smi, line: '^Unrecognised output format'}
    - {kind: full, before: full out/library.smi, line: 'No space left on device'}
    - {kind: memory, kilobytes: 700000, line: '^Error occurred during initialization|^Could not reserve'}

- name: centrifuge
  debian: [centrifuge]
  script: timed
  inputs: |
    mkdir out; genome 40000 > ref.fa; reads ref.fa 3000 > reads.fq; printf 'chr1\t562\n' > taxa.map
    printf '%s\t|\t%s\t|\t%s\t|\n' 1 1 'no rank' 561 1 genus 562 561 species > nodes.dmp
    printf '%s\t|\t%s\t|\t\t|\tscientific name\t|\n' 1 root 561 Escherichia 562 'Escherichia coli' > names.dmp
    centrifuge-build --conversion-table taxa.map --taxonomy-tree nodes.dmp --name-table names.dmp ref.fa db
  command: centrifuge -t -x db -U reads.fq -S out/hits.tsv --report-file out/report.tsv
  result: holds out/report.tsv coli && holds out/hits.tsv '^r2999'
  faults:
    - {kind: missing, before: rm db.1.cf, line: '^Could not locate'}
    - {kind: truncated, before: halve db.1.cf, line: 'died with signal 11', also: [crash]}
    - {kind: malformed, before: "sed -i '4000s/.\\{20\\}$//' reads.fq", line: '^Error: Read r999'}
    - {kind: full, before: full out/hits.tsv, line: '^Error while flushing', also: [application]}

- name: adapterremoval
  debian: [adapterremoval]
  script: terse
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 5000 > r1.fq; sed '2~4y/ACGT/TGCA/' r1.fq > r2.fq; gzip r1.fq r2.fq
  command: AdapterRemoval --file1 r1.fq.gz --file2 r2.fq.gz --basename out/lib --trimns --trimqualities --collapse
  result: holds out/lib.settings 'Number of retained reads' && holds out/lib.pair1.truncated '^@r4999'
  faults:
    - {kind: truncated, before: halve r2.fq.gz, line: '^Error reading FASTQ|partial FASTQ record'}
    - {kind: malformed, before: "zcat r2.fq.gz | sed '4001,4004d' | gzip > part; mv part r2.fq.gz", line: '^ERROR: Input --file1'}
    - {kind: option, command: AdapterRemoval --file1 r1.fq.gz --file2 r2.fq.gz --basename out/lib --trim-ns --collapse, line: '^ERROR: Unknown argument'}
    - {kind: full, before: full out/lib.pair1.truncated, line: '^ERROR: Unhandled exception|No space left on device'}

- name: prinseq
  debian: [prinseq-lite]
  script: plain
  inputs: |
    mkdir out; genome 50000 > ref.fa; reads ref.fa 1500 > reads.fq
  command: prinseq-lite -fastq reads.fq -min_qual_mean 25 -lc_method dust -lc_threshold 7 -derep 1 -out_good out/good -out_bad null
  result: holds out/good.fastq "^$(tail -n 4 reads.fq | head -n 1)$"
  faults:
    - {kind: missing, before: rm reads.fq, line: '^ERROR: '}
    - {kind: malformed, before: cp ref.fa reads.fq, line: '^ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR: '}
    - {kind: sigkill, before: reads ref.fa 200000 > reads.fq, line: 'Killed'}

- name: delly
  debian: [delly, samtools]
  script: dated
  inputs: |
    mkdir out; genome 60000 > ref.fa; samtools faidx ref.fa
    awk '!/^>/ { s = s $0 } END { srand(7); OFS = "\t"
      print "@SQ", "SN:chr1", "LN:60000"; print "@RG", "ID:a", "SM:tumour"; for (i = 0; i < 100; i++) q = q "I"
      for (i = 0; i < 8000; i++) { a = int(rand() * 56000) + 1; b = a + 270 + int((rand() + rand()) * 30)
        if ((a > 29900 && a <= 30000) || (b > 29900 && b <= 30000)) continue
        a += a > 30000 ? 2000 : 0; b += b > 30000 ? 2000 : 0
        print "r" i, 99, "chr1", a, 60, "100M", "=", b, b + 100 - a, substr(s, a, 100), q, "RG:Z:a"
        print "r" i, 147, "chr1", b, 60, "100M", "=", a, a - b - 100, substr(s, b, 100), q, "RG:Z:a" } }' ref.fa | samtools sort -o sample.bam
    samtools index sample.bam
  command: delly call -g ref.fa -o out/sv.bcf sample.bam
  result: holds out/sv.bcf && zgrep -aq DEL00000000 out/sv.bcf
  faults:
    - {kind: missing, before: rm sample.bam.bai, line: 'Could not retrieve index|^Fail to open index'}
    - {kind: truncated, before: halve sample.bam, line: 'EOF marker is absent|Failed to read BGZF'}
    - {kind: malformed, before: "sed -i 's/^>chr1/>1/' ref.fa; samtools faidx ref.fa", line: 'is NOT present'}
    - {kind: option, command: delly call -g ref.fa -q high -o out/sv.bcf sample.bam, line: '^terminate called|is invalid'}

- name: bolt-lmm
  debian: [bolt-lmm]
  script: hopeful
  inputs: |
    mkdir out
    LC_ALL=C awk 'BEGIN { srand(8); n = 600; m = 1000; code[0] = 3; code[1] = 2; code[2] = 0; printf "%c%c%c", 108, 27, 1 > "cohort.bed"
      for (j = 0; j < m; j++) { print 1 + int(j / 250), "rs" j, 0, 100000 * (j + 1), "A", "G" > "cohort.bim"; effect = (rand() - 0.5) / 6
        for (i = 0; i < n; i++) { g = (rand() < 0.3) + (rand() < 0.3); y[i] += g * effect; byte += code[g] * 4 ^ (i % 4)
          if (i % 4 == 3) { printf "%c", byte > "cohort.bed"; byte = 0 } } }
      print "FID IID height" > "traits.txt"
      for (i = 0; i < n; i++) { print i + 1, i + 1, 0, 0, 1, -9 > "cohort.fam"; print i + 1, i + 1, y[i] + 3 * rand() > "traits.txt" } }'
  command: bolt --bfile cohort --phenoFile traits.txt --phenoCol height --lmmInfOnly --numThreads 1 --statsFile out/height.stats
  result: holds out/height.stats '^rs999'
  faults:
    - {kind: truncated, before: halve cohort.bed, line: '^ERROR: '}
    - {kind: option, command: bolt --bfile cohort --phenoFile traits.txt --phenoCol weight --lmmInfOnly --numThreads 1 --statsFile out/height.stats, line: '^ERROR: '}
    - {kind: malformed, before: "sed -i '300s/[^ ]*$/1,72/;301s/ [^ ]*$//' traits.txt", line: '^ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR: '}

- name: nlme
  debian: [r-cran-nlme]
  script: timed
  inputs: |
    mkdir out
    table 600 | awk -F, -v OFS=, 'NR > 1 { $2 = "s" $1 % 30; $4 += $1 % 30 / 10 } 1' > growth.csv
    cat > mixed.R <<'END'
    library(nlme)
    growth <- read.csv("growth.csv")
    cat(nrow(growth), "observations\n")
    fit <- lme(y ~ x, growth, random = ~ 1 | site, correlation = corAR1(), control = lmeControl(msVerbose = TRUE))
    print(summary(fit))
    null <- simulate(lme(y ~ x, growth, random = ~ 1 | site), nsim = as.integer(commandArgs(TRUE)), seed = 1)
    write.csv(summary(fit)$tTable, "out/effects.csv")
    END
  command: Rscript mixed.R 20
  result: holds out/effects.csv '^"x"'
  faults:
    - {kind: missing, before: rm growth.csv, line: '^Error in |cannot open file'}
    - {kind: malformed, before: "sed -i '300s/[^,]*$//' growth.csv", line: '^Error in |missing values in object'}
    - {kind: truncated, before: halve mixed.R, line: '^Error: '}
    - {kind: sigkill, command: Rscript mixed.R 100000, line: 'Killed'}

- name: survey
  debian: [r-cran-survey]
  script: terse
  inputs: |
    mkdir out
    table 2000 | awk -F, -v OFS=, '{ print $0, NR == 1 ? "psu,weight" : $1 % 80 "," 1 + $1 % 7 / 3 }' > households.csv
    cat > estimate.R <<'END'
    library(survey)
    households <- read.csv("households.csv")
    design <- svydesign(~psu, strata = ~site, weights = ~weight, data = households, nest = TRUE)
    print(svymean(~y, design))
    boot <- as.svrepdesign(design, type = "bootstrap", replicates = as.integer(commandArgs(TRUE)))
    fit <- svyglm(I(y > 10) ~ x, boot, family = binomial)
    print(summary(fit))
    write.csv(coef(summary(fit)), "out/odds.csv")
    END
  command: Rscript estimate.R 10
  result: holds out/odds.csv '^"x"'
  faults:
    - {kind: malformed, before: "sed -i '700s/,s[0-9],/,s9,/' households.csv", line: '^Error in |has only one PSU'}
    - {kind: truncated, before: head -n 700 households.csv | head -c -12 > part; mv part households.csv, line: '^Error in '}
    - {kind: memory, command: Rscript estimate.R 5000000, kilobytes: 1000000, line: '^Error: '}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}

- name: openturns
  debian: [python3-openturns]
  script: plain
  inputs: |
    mkdir out; table 300 | cut -d, -f3,4 > loads.csv
    cat > beam.py <<'END'
    import sys
    import openturns as ot
    loads = ot.Sample.ImportFromCSVFile('loads.csv', ',')
    print('read', loads.getSize(), 'loads', flush=True)
    load = ot.NormalFactory().build(loads.getMarginal(1))
    inputs = ot.ComposedDistribution([load, ot.LogNormal(3, float(sys.argv[1]))])
    margin = ot.SymbolicFunction(['load', 'strength'], ['strength - load'])
    runs = margin(inputs.getSample(int(sys.argv[2])))
    print('probability of failure', runs.computeEmpiricalCDF([0]), flush=True)
    runs.exportToCSVFile('out/margins.csv')
    END
  command: python3 beam.py 0.1 20000
  result: holds out/margins.csv y0
  faults:
    - {kind: missing, before: rm loads.csv, line: '^Traceback|FileNotFoundException'}
    - {kind: option, command: python3 beam.py -0.1 20000, line: '^Traceback|^TypeError'}
    - {kind: malformed, before: "sed -i 's/,/;/' loads.csv", line: '^Traceback|^TypeError'}
    - {kind: memory, command: python3 beam.py 0.1 500000000, kilobytes: 2000000, line: '^Traceback|bad_alloc'}

- name: c2x
  debian: [c2x]
  script: dated
  inputs: |
    mkdir out
    { printf '%s\n' silicon 5.43 '0 0.5 0.5' '0.5 0 0.5' '0.5 0.5 0' Si 2 Direct '0 0 0' '0.25 0.25 0.25' '' '24 24 24'; points 2304 6; } > CHGCAR
  command: c2x -v -c -i=48,48,48 --cube CHGCAR out/density.cube
  result: holds out/density.cube && [[ $(wc -w < out/density.cube) -gt 110592 ]]
  faults:
    - {kind: truncated, before: halve CHGCAR, line: '^Error reading'}
    - {kind: option, command: 'c2x -v -c -i=48,48,48 --cub CHGCAR out/density.cube', line: '^Invalid option'}
    - {kind: memory, command: 'c2x -v -c -i=960,960,960 --cube CHGCAR out/density.cube', kilobytes: 1000000, line: 'Malloc error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error, unable to open'}

- name: unikmer
  debian: [unikmer]
  script: hopeful
  inputs: |
    mkdir out; genome 100000 | gzip > assembly.fa.gz
  command: unikmer count --verbose -j 1 -k 31 -K -s -o out/assembly assembly.fa.gz
  result: holds out/assembly.unik && [[ $(stat -c %s out/assembly.unik) -gt 400000 ]]
  faults:
    - {kind: truncated, before: halve assembly.fa.gz, line: 'unexpected EOF'}
    - {kind: missing, before: rm assembly.fa.gz, line: 'no such file'}
    - {kind: option, command: unikmer count --verbose -j 1 -k 71 -K -s -o out/assembly assembly.fa.gz, line: 'should be <=64'}
    - {kind: memory, before: genome 12000000 | gzip -1 > assembly.fa.gz, kilobytes: 1000000, line: 'out of memory|cannot allocate memory'}

- name: probcons
  debian: [probcons]
  script: timed
  inputs: |
    mkdir out; family protein 8 200 > family.fa
  command: probcons -v -c 2 family.fa > out/family.aln
  result: holds out/family.aln '^>s8'
  faults:
    - {kind: malformed, before: "sed -i '6s/^/1 /' family.fa", line: '^ERROR: '}
    - {kind: option, command: probcons -v -c 10 family.fa > out/family.aln, line: '^ERROR: '}
    - {kind: memory, before: family protein 8 9000 > family.fa, kilobytes: 500000, line: 'bad_alloc'}
    - {kind: sigkill, before: family protein 60 600 > family.fa, line: 'Killed'}

- name: mpmath
  debian: [python3-mpmath]
  script: terse
  inputs: |
    mkdir out; points 8 1 > couplings.txt
    cat > gap.py <<'END'
    import sys
    from mpmath import mp, mpf, quad, findroot, sqrt, nstr
    mp.dps = int(sys.argv[1])
    gaps = []
    for line in open('couplings.txt'):
        g = mpf(line) + 0.5
        gap = findroot(lambda d: g * quad(lambda e: 1 / sqrt(e * e + d * d), [0, 1]) - 1, 2 * mp.exp(-1 / g))
        value, error = quad(lambda e: sqrt(e * e + gap * gap) - e, [0, 1], error=True)
        print('g', nstr(g, 6), 'gap', nstr(gap, 12), 'energy', nstr(value, 12), 'error', nstr(error, 3), flush=True)
        gaps.append(str(gap))
    with open('out/gaps.txt', 'w') as out:
        print(*gaps, sep='\n', file=out)
    END
  command: python3 gap.py 25
  result: holds out/gaps.txt '^[01]\.'
  faults:
    - {kind: malformed, before: "sed -i '5s/[.]/,/' couplings.txt", line: '^Traceback|^ValueError'}
    - {kind: missing, before: rm gap.py, line: 'No such file'}
    - {kind: full, before: full out/gaps.txt, line: '^Traceback|^OSError'}
    - {kind: sigkill, command: python3 gap.py 2000, line: 'Killed'}
