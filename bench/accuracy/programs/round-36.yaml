- name: hyphy
  debian: [hyphy-pt, hyphy-common]
  script: plain
  inputs: |
    mkdir out; family dna 5 150 | sed '/^>/!s/T[AG]/CA/g' > gene.fa; echo '((s1,s3),s2,(s4,s5));' > gene.nwk
  command: /usr/lib/hyphy/bin/hyphy LIBPATH=/usr/share/hyphy CPU=1 slac --alignment gene.fa --tree gene.nwk --samples 0 --output out/slac.json < /dev/null
  result: holds out/slac.json '"MLE"'
  faults:
    - {kind: missing, before: rm gene.fa, line: '^Error:|^Could not find source'}
    - {kind: malformed, before: sed -i s/s4/s9/ gene.nwk, line: '^Error:|^The leaf of the tree'}
    - {kind: truncated, before: halve gene.nwk, line: '^Error:|^Illegal right hand side'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error:|^Could not create'}

- name: vt
  debian: [vt]
  script: hopeful
  inputs: |
    mkdir out; { echo '>1'; yes A | head -n 31000 | tr -d '\n' | fold -w 60; echo; } > ref.fa
    variants 300 4 | sed 's/\tA\tG\t/\tAA\tAG\t/' > calls.vcf
  command: vt normalize -r ref.fa -o out/normal.vcf calls.vcf
  result: holds out/normal.vcf rs300
  faults:
    - {kind: missing, before: rm ref.fa, line: 'Failed to open the file|Cannot load genome'}
    - {kind: malformed, before: "sed -i '150s/\\tAA\\t/\\tCC\\t/' calls.vcf", line: 'reference bases not consistent|Normalization not performed'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied|Cannot open VCF'}
    - {kind: option, command: vt normalize -w 10k -r ref.fa -o out/normal.vcf calls.vcf, line: 'Couldn''t read argument'}

- name: spoa
  debian: [spoa]
  script: timed
  inputs: |
    mkdir out; family dna 12 800 > copies.fa
  command: spoa -l 1 -r 0 copies.fa > out/consensus.fa
  result: holds out/consensus.fa '^[ACGT]{100}'
  faults:
    - {kind: missing, before: rm copies.fa, line: 'unable to open file'}
    - {kind: option, command: spoa -l 1 -g 8 -r 0 copies.fa > out/consensus.fa, line: 'gap opening penalty'}
    - {kind: memory, before: family dna 3 30000 > copies.fa, kilobytes: 500000, line: 'insufficient memory'}
    - {kind: sigkill, before: family dna 600 2000 > copies.fa, line: 'Killed'}

- name: lighter
  debian: [lighter]
  script: dated
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 6000 > reads.fq
  command: lighter -r reads.fq -K 17 20000 -t 1 -od out
  result: holds out/reads.cor.fq '^@r5999'
  faults:
    - {kind: missing, before: rm reads.fq, line: '^ERROR: Could not access'}
    - {kind: option, command: lighter -r reads.fq -K 51 20000 -t 1 -od out, line: '^K-mer length must'}
    - {kind: memory, command: lighter -r reads.fq -k 17 3000000000 0.1 -t 1 -od out, kilobytes: 500000, line: 'bad_alloc'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR: Could not access'}

- name: sat4j
  debian: [sat4j]
  script: terse
  inputs: |
    mkdir out; pigeons 6 > holes.cnf
  command: java -Xmx64m -jar /usr/share/java/org.sat4j.core.jar holes.cnf | tee out/answer.txt
  result: holds out/answer.txt '^s UNSATISFIABLE'
  faults:
    - {kind: missing, before: rm holes.cnf, line: '^FATAL '}
    - {kind: sigkill, before: pigeons 13 > holes.cnf, command: java -Xmx64m -jar /usr/share/java/org.sat4j.core.jar holes.cnf > out/answer.txt, line: 'Killed'}
    - {kind: malformed, before: sed -i 1d holes.cnf, line: '^FATAL '}
    - {kind: memory, before: pigeons 160 > holes.cnf, kilobytes: 8000000, line: 'OutOfMemoryError'}

- name: frobby
  debian: [frobby]
  script: plain
  inputs: |
    mkdir out; { echo '40 5'; points 40 5 | awk '{ for (i = 1; i <= NF; i++) $i = int($i * 30) } 1'; } > ideal.4ti2
  command: frobby irrdecom -time -iformat 4ti2 -oformat m2 < ideal.4ti2 > out/components.m2
  result: holds out/components.m2 '\);'
  faults:
    - {kind: truncated, before: halve ideal.4ti2, line: 'SYNTAX ERROR'}
    - {kind: malformed, before: "sed -i '20s/ /,/g' ideal.4ti2", line: 'SYNTAX ERROR'}
    - {kind: option, command: frobby irrdecom -time -iformat 4ti2 -oformat sage < ideal.4ti2 > out/components.m2, line: '^ERROR: No format'}
    - {kind: sigkill, before: "{ echo '300 14'; points 300 14 | sed 's/0\\./1/g'; } > ideal.4ti2", line: 'Killed'}

- name: msm
  debian: [r-cran-msm]
  script: hopeful
  inputs: |
    mkdir out; { echo patient,years,state; points 900 1 | awk '{ t = (NR - 1) % 6; s = t ? s + ($1 < 0.25 && s < 3) - ($1 > 0.85 && s == 2) : 1; print int((NR - 1) / 6) "," t "," s }'; } > visits.csv
    cat > stages.R <<'END'
    library(msm)
    visits <- read.csv("visits.csv")
    print(statetable.msm(state, patient, data = visits))
    start <- rbind(c(0, 0.2, 0), c(0.1, 0, 0.2), c(0, 0, 0))
    fit <- msm(state ~ years, subject = patient, data = visits, qmatrix = start, control = list(trace = 1))
    print(fit)
    write.csv(unclass(pmatrix.msm(fit, t = 5)), "out/five-years.csv")
    END
  command: OPENBLAS_NUM_THREADS=1 Rscript stages.R
  result: holds out/five-years.csv 'State 3'
  faults:
    - {kind: missing, before: rm visits.csv, line: '^Error in |cannot open file'}
    - {kind: malformed, before: "sed -i '300s/,[0-9],/,0.5,/' visits.csv", line: '^Error in |not ordered by time'}
    - {kind: option, before: "sed -i 's/c(0.1, 0, 0.2)/c(0.1, 0, 0)/' stages.R", line: '^Error in |is not finite|Data may be inconsistent', also: [numerical]}
    - {kind: full, before: full out/five-years.csv, line: 'No space left'}

- name: funtools
  debian: [funtools]
  script: dated
  inputs: |
    mkdir out
    { printf '%-80s' 'SIMPLE  =                    T' 'BITPIX  =                    8' 'NAXIS   =                    2' \
        'NAXIS1  =                  240' 'NAXIS2  =                  240' END; printf '%2400s' ''; genome 60000 | head -c 57600; } > counts.fits
    echo 'annulus(120,120,0,40,n=4)' > source.reg
  command: funcnts counts.fits @source.reg 'annulus(120,120,60,90)' > out/profile.txt
  result: holds out/profile.txt net_counts
  faults:
    - {kind: missing, before: rm counts.fits, line: '^ERROR: can''t open'}
    - {kind: truncated, before: halve counts.fits, line: '^ERROR: unexpected EOF'}
    - {kind: malformed, before: sed -i s/annulus/ring/ source.reg, line: '^ERROR: can''t find'}
    - {kind: option, command: "funcnts 'counts.fits[EVENTS]' @source.reg 'annulus(120,120,60,90)' > out/profile.txt", line: '^ERROR: can''t FunOpen'}

- name: rapper
  debian: [raptor2-utils]
  script: terse
  inputs: |
    mkdir out
    table 500 | awk -F, 'NR == 1 { print "@prefix lab: <urn:lab:> ."; next } { print "lab:run" $1 " lab:site \"" $2 "\" ; lab:yield " $4 " ." }' > runs.ttl
  command: rapper -f noNet -i turtle -o ntriples file://$PWD/runs.ttl > out/runs.nt
  result: holds out/runs.nt run500
  faults:
    - {kind: missing, before: rm runs.ttl, line: '^rapper: Error'}
    - {kind: truncated, before: halve runs.ttl, line: '^rapper: Error'}
    - {kind: malformed, before: sed -i 1d runs.ttl, line: '^rapper: Error'}
    - {kind: option, command: rapper -f noNet -i turtle -o jsonld file://$PWD/runs.ttl > out/runs.nt, line: '^rapper: invalid argument'}

- name: plzip
  debian: [plzip]
  script: timed
  inputs: |
    mkdir out; table 30000 > runs.csv
  command: plzip -v -f -n 1 -6 -o out/runs.csv.lz runs.csv
  result: holds out/runs.csv.lz && plzip -t out/runs.csv.lz
  faults:
    - {kind: unwritable, before: chmod a-w out, line: 'Can''t create output'}
    - {kind: full, before: full out/runs.csv.lz, command: plzip -v -n 1 -6 -c runs.csv > out/runs.csv.lz, line: 'No space left'}
    - {kind: memory, before: truncate -s 70M runs.csv, command: plzip -v -f -n 1 -9 -o out/runs.csv.lz runs.csv, kilobytes: 200000, line: 'Not enough memory'}
    - {kind: sigkill, before: table 900000 > runs.csv, line: 'Killed'}

- name: nlopt
  debian: [python3-nlopt, python3-numpy]
  script: dated
  inputs: |
    mkdir out; points 200 2 | awk '{ print $1 * 5, 3 * exp(-4 * $1) + $2 / 20 }' > decay.txt
    cat > fit.py <<'END'
    import sys
    import nlopt
    import numpy
    t, y = numpy.loadtxt('decay.txt', unpack=True)
    search = nlopt.opt(getattr(nlopt, sys.argv[1]), 2)
    search.set_min_objective(lambda p, _: float(((p[0] * numpy.exp(-p[1] * t) - y) ** 2).sum()))
    search.set_lower_bounds([0, 0])
    search.set_upper_bounds([10, float(sys.argv[2])])
    search.set_maxeval(int(sys.argv[3]))
    print(search.get_algorithm_name(), flush=True)
    best = search.optimize([1, 1])
    print('squared error', search.last_optimum_value(), 'after', search.get_numevals(), 'evaluations')
    numpy.savetxt('out/best.txt', best)
    END
  command: OPENBLAS_NUM_THREADS=1 python3 fit.py GN_ISRES 5 4000
  result: holds out/best.txt
  faults:
    - {kind: malformed, before: "sed -i '90s/ .*//' decay.txt", line: '^Traceback|^ValueError'}
    - {kind: option, command: OPENBLAS_NUM_THREADS=1 python3 fit.py GN_ISRES 0.5 4000, line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/best.txt, line: '^Traceback|^OSError'}
    - {kind: sigkill, command: OPENBLAS_NUM_THREADS=1 python3 fit.py GN_ISRES 5 40000000, line: 'Killed'}

- name: calc
  debian: [calc]
  script: hopeful
  inputs: |
    mkdir out; echo 'exponents = list(521, 523, 607, 1279, 1283);' > range.cal
    cat > mersenne.cal <<'END'
    read "./range.cal";
    define lehmer(p) { local m = 2^p - 1, s = 4, i; for (i = 2; i < p; i++) s = (s^2 - 2) % m; return s == 0; }
    out = fopen("out/primes.txt", "w");
    for (k = 0; k < size(exponents); k++) { print "testing", exponents[k]; if (lehmer(exponents[k])) fprintf(out, "%d\n", exponents[k]); }
    fclose(out);
    END
  command: HOME=$PWD calc -q -u -f mersenne.cal < /dev/null
  result: holds out/primes.txt 1279
  faults:
    - {kind: missing, before: rm range.cal, line: 'Cannot open'}
    - {kind: malformed, before: "sed -i 's/523,/523/' range.cal", line: 'Missing operator'}
    - {kind: memory, before: sed -i s/607/2000000011/ range.cal, kilobytes: 100000, line: '^Not enough memory'}
    - {kind: sigkill, before: sed -i s/607/216091/ range.cal, line: 'Killed'}

- name: hugs
  debian: [hugs]
  script: plain
  inputs: |
    mkdir out; points 300 1 > sample.txt
    cat > Gini.hs <<'END'
    import Data.List (sort)
    main :: IO ()
    main = do
      xs <- fmap (sort . map read . lines) (readFile "sample.txt") :: IO [Double]
      let n = fromIntegral (length xs)
      putStrLn ("read " ++ show (length xs) ++ " values")
      let gini = 2 * sum (zipWith (*) [1 ..] xs) / (n * sum xs) - (n + 1) / n
      putStrLn ("Gini coefficient " ++ show gini)
      writeFile "out/gini.txt" (show gini ++ "\n")
    END
  command: runhugs Gini.hs
  result: holds out/gini.txt '^0\.'
  faults:
    - {kind: missing, before: rm sample.txt, line: '^Program error'}
    - {kind: malformed, before: sed -i 100s/.*/NA/ sample.txt, line: '^Program error'}
    - {kind: memory, before: points 300000 1 > sample.txt, kilobytes: 500000, line: 'Error occurred|Garbage collection fails'}
    - {kind: unwritable, before: chmod a-w out, line: '^Program error'}

- name: apophenia
  debian: [apophenia-bin]
  script: terse
  inputs: |
    mkdir out; table 2000 > runs.csv
  command: apop_text_to_db runs.csv runs out/runs.db && apop_db_to_crosstab out/runs.db runs site 'id % 3' 'avg(y)' > out/means.tsv
  result: holds out/means.tsv s3
  faults:
    - {kind: missing, before: rm runs.csv, line: 'Trouble opening'}
    - {kind: malformed, before: sed -i 1s/site/place/ runs.csv, line: 'no such column'}
    - {kind: option, command: "apop_text_to_db runs.csv runs out/runs.db && apop_db_to_crosstab out/runs.db runs site 'id % 3' 'mean(y)' > out/means.tsv", line: 'no such function'}
    - {kind: unwritable, before: chmod a-w out, line: 'didn''t open|Permission denied'}

- name: splat
  debian: [splat]
  script: timed
  inputs: |
    mkdir out; printf '%s\n' mast 40.5 74.5 100 > out/mast.qth
    printf '%s\n' 15.0 0.005 301.0 450.0 5 1 0.5 0.9 > out/mast.lrp
  command: env -C out HOME=$PWD splat -t mast -L 10 -R 2 -o loss.ppm
  result: holds out/loss.ppm '^P6'
  faults:
    - {kind: missing, before: rm out/mast.qth, line: 'ERROR: Transmitter site'}
    - {kind: option, command: env -C out HOME=$PWD splat -r mast -L 10 -R 2 -o loss.ppm, line: 'ERROR: No transmitter'}
    - {kind: unwritable, before: chmod a-w out, line: 'Segmentation fault', also: [crash]}
    - {kind: sigkill, command: env -C out HOME=$PWD splat -t mast -L 10 -R 60 -o loss.ppm, line: 'Killed'}
