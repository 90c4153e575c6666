- name: pydicom
  debian: [python3-pydicom, python3-numpy]
  script: dated
  inputs: |
    mkdir out; cp "$(dpkg -L python3-pydicom | grep '/CT_small.dcm$')" slice.dcm
    cat > hounsfield.py <<'END'
    import numpy, pydicom
    scan = pydicom.dcmread('slice.dcm')
    print(scan.Modality, scan.Rows, 'x', scan.Columns, flush=True)
    units = scan.pixel_array * float(scan.RescaleSlope) + float(scan.RescaleIntercept)
    print('mean', round(units.mean(), 1), 'HU')
    numpy.save('out/slice.npy', units)
    END
  command: /usr/bin/python3 hounsfield.py
  result: holds out/slice.npy NUMPY
  faults:
    - {kind: truncated, before: halve slice.dcm, line: '^Traceback|^ValueError'}
    - {kind: malformed, before: tail -c +133 slice.dcm > bare.dcm; mv bare.dcm slice.dcm, line: '^Traceback|^pydicom.errors'}
    - {kind: option, before: "sed -i 's/slice.dcm./&, stop_before_pixels=True/' hounsfield.py", line: '^Traceback|^AttributeError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: gocr
  debian: [gocr, netpbm]
  script: hopeful
  inputs: |
    mkdir out; printf '%s\n' 'Station 14 rainfall 23 mm' 'Station 15 rainfall 41 mm' | pbmtext | pamenlarge 3 | pamdepth 255 | pamtopnm > ledger.pgm
  command: gocr -i ledger.pgm -o out/ledger.txt && cat out/ledger.txt
  result: holds out/ledger.txt 41
  faults:
    - {kind: missing, before: rm ledger.pgm, line: '^ERROR'}
    - {kind: truncated, before: halve ledger.pgm, line: 'ERROR reading'}
    - {kind: malformed, before: pnmtopng ledger.pgm > ledger.png; mv ledger.png ledger.pgm, line: '^read-PNM-error'}
    - {kind: memory, before: pbmmake -white 12000 12000 > ledger.pgm, kilobytes: 100000, line: 'memory failed'}

- name: gsw
  debian: [python3-gsw]
  script: plain
  inputs: |
    mkdir out; seq 5 5 1000 | awk '{ print $1, 4 + 16 * exp(-$1 / 300), 34.5 + $1 / 2000 }' > cast.txt
    cat > heights.py <<'END'
    import sys, gsw, numpy
    pressure, temperature, salinity = numpy.loadtxt('cast.txt', unpack=True)
    absolute = gsw.SA_from_SP(salinity, pressure, float(sys.argv[1]), float(sys.argv[2]))
    conservative = gsw.CT_from_t(absolute, temperature, pressure)
    squared, middle = gsw.Nsquared(absolute, conservative, pressure, float(sys.argv[2]))
    print('strongest stratification at', middle[squared.argmax()], 'dbar', flush=True)
    numpy.savetxt('out/heights.txt', gsw.geo_strf_dyn_height(absolute, conservative, pressure, p_ref=500))
    END
  command: /usr/bin/python3 heights.py 150 30
  result: holds out/heights.txt '^[0-9]'
  faults:
    - {kind: malformed, before: tac cast.txt > upcast.txt; cat upcast.txt >> cast.txt, line: 'RuntimeWarning|^Traceback|^ValueError'}
    - {kind: option, command: /usr/bin/python3 heights.py 30 150, line: '^Traceback|^ValueError'}
    - {kind: truncated, before: "sed -i '91,$d; 90s/ [^ ]*$//' cast.txt", line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/heights.txt, line: '^Traceback|^OSError'}

- name: odc
  debian: [odc]
  script: timed
  inputs: |
    mkdir out; table 5000 | sed '1c seqno:INTEGER,statid:STRING,obsvalue:REAL,fg_depar:REAL' > reports.csv; odc import reports.csv reports.odb
  command: odc sql 'select statid, count(*), avg(obsvalue)' -i reports.odb -o out/means.txt -f ascii && cat out/means.txt
  result: holds out/means.txt 's3.*1250'
  faults:
    - {kind: truncated, before: halve reports.odb, line: 'decode failure'}
    - {kind: malformed, before: cp reports.csv reports.odb, line: 'decode failure'}
    - {kind: option, command: "odc sql 'select statid, count(*), avg(an_depar)' -i reports.odb -o out/means.txt -f ascii && cat out/means.txt", line: 'UserError'}
    - {kind: missing, before: rm reports.odb, line: 'Cannot open'}

- name: espeak-ng
  debian: [espeak-ng]
  script: terse
  inputs: |
    mkdir out; seq 12 | sed 's/.*/Trial &. Press the left key when you hear the tone./' > prompts.txt
  command: espeak-ng -v en-us -s 150 -f prompts.txt -w out/prompts.wav && wc -c out/prompts.wav
  result: holds out/prompts.wav WAVE
  faults:
    - {kind: missing, before: rm prompts.txt, line: '^Failed to stat'}
    - {kind: option, command: espeak-ng -v mb-us1 -s 150 -f prompts.txt -w out/prompts.wav && wc -c out/prompts.wav, line: '^Cannot find|was not found|^Error:'}
    - {kind: unwritable, before: chmod a-w out, line: '^Can''t write'}
    - {kind: sigkill, before: "seq 20000 | sed 's/.*/Trial &. Press the left key./' > prompts.txt", line: 'Killed'}

- name: ragel
  debian: [ragel]
  script: dated
  inputs: |
    mkdir out; echo '%%{ machine bases; base = [ACGT]; }%%' > bases.rl
    cat > motif.rl <<'END'
    %%{
      machine motif;
      include bases "bases.rl";
      action hit { hits++; }
      main := base* 'A' base{4} 'T' @hit;
      write data;
    }%%
    int count(const char *p, const char *pe) {
      int cs, hits = 0;
      %% write init;
      %% write exec;
      return hits;
    }
    END
  command: ragel -s -G2 -o out/motif.c motif.rl
  result: holds out/motif.c 'return hits'
  faults:
    - {kind: missing, before: rm bases.rl, line: 'include:'}
    - {kind: malformed, before: sed -i 's/@hit/@found/' motif.rl, line: 'lookup of'}
    - {kind: unwritable, before: chmod a-w out, line: 'error opening'}
    - {kind: memory, before: "sed -i 's/{4}/{24}/' motif.rl", kilobytes: 100000, line: 'bad_alloc'}

- name: f2c
  debian: [f2c, libf2c2-dev, gcc]
  script: plain
  inputs: |
    mkdir out; { echo 50; points 50 1; } > flux.dat
    cat > total.f <<'END'
          PROGRAM TOTAL
          REAL FLUX(100), SUM
          OPEN (10, FILE='flux.dat', STATUS='OLD')
          READ (10, *) N
          READ (10, *) (FLUX(I), I = 1, N)
          SUM = 0
          DO 10 I = 1, N
             SUM = SUM + FLUX(I)
       10 CONTINUE
          WRITE (*, *) 'TOTAL FLUX', SUM
          END
    END
  command: f2c -C total.f && gcc -o total total.c -lf2c -lm && ./total > out/total.txt && cat out/total.txt
  result: holds out/total.txt 'TOTAL FLUX'
  faults:
    - {kind: malformed, before: "sed -i 's/REAL FLUX(100), SUM/REAL, DIMENSION(100) :: FLUX/' total.f", line: '^Error on line'}
    - {kind: truncated, before: halve flux.dat, line: 'end of file|Aborted'}
    - {kind: missing, before: rm flux.dat, line: '^open:'}
    - {kind: option, before: "{ echo 150; points 150 1; } > flux.dat", line: '^Subscript out|^Attempt to access|Aborted'}

- name: matchit
  debian: [r-cran-matchit]
  script: hopeful
  inputs: |
    mkdir out; points 500 3 | awk 'BEGIN { print "treated,age,income" } { print ($1 < 0.1 + 0.3 * $2) "," 20 + 50 * $2 "," 90 * $3 }' > people.csv
    cat > match.R <<'END'
    library(MatchIt)
    people <- read.csv("people.csv")
    matched <- matchit(treated ~ age + income, people, method = "nearest", distance = "mahalanobis")
    print(summary(matched))
    write.csv(match.data(matched), "out/matched.csv")
    END
  command: Rscript match.R
  result: holds out/matched.csv subclass
  faults:
    - {kind: malformed, before: "sed -i '40s/[^,]*$//' people.csv", line: '^Error:'}
    - {kind: option, before: sed -i 's/treated ~ age + income/age ~ treated + income/' match.R, line: '^Error:'}
    - {kind: missing, before: sed -i s/nearest/optimal/ match.R, line: '^Error:'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}

- name: bc
  debian: [bc]
  script: terse
  inputs: |
    mkdir out; echo 'scale = 200; terms = 40' > settings.bc
    cat > series.bc <<'END'
    define zeta(s) {
      auto k, sum
      for (k = 1; k <= terms; k++) sum += 1 / k ^ s
      return sum
    }
    print "ratio ", zeta(4) / (4 * a(1)) ^ 4, "\n"
    END
  command: bc -lq settings.bc series.bc < /dev/null > out/ratio.txt && cat out/ratio.txt
  result: holds out/ratio.txt 'ratio \.0111'
  faults:
    - {kind: missing, before: rm settings.bc, line: 'is unavailable'}
    - {kind: option, command: bc -q settings.bc series.bc < /dev/null > out/ratio.txt && cat out/ratio.txt, line: '^Runtime error'}
    - {kind: malformed, before: sed -i 's/k = 1/k = 0/' series.bc, line: '^Runtime error', also: [numerical]}
    - {kind: sigkill, before: sed -i s/200/50000/ settings.bc, line: 'Killed'}

- name: indexlr
  debian: [btllib-tools]
  script: timed
  inputs: |
    mkdir out; genome 50000 > genome.fa; reads genome.fa 2000 > reads.fq
  command: indexlr -k 21 -w 20 -t 1 --id --pos -o out/minimizers.tsv reads.fq && wc -l out/minimizers.tsv
  result: holds out/minimizers.tsv '^r1999'
  faults:
    - {kind: missing, before: rm reads.fq, line: 'ERROR'}
    - {kind: malformed, before: sed -i 4002d reads.fq, line: 'ERROR'}
    - {kind: option, command: indexlr -k 21 -t 1 --id --pos -o out/minimizers.tsv reads.fq && wc -l out/minimizers.tsv, line: 'missing option'}
    - {kind: full, before: full out/minimizers.tsv, line: 'ERROR'}

- name: coin
  debian: [r-cran-coin]
  script: dated
  inputs: |
    mkdir out; table 120 > plots.csv
    cat > permute.R <<'END'
    library(coin)
    set.seed(1)
    plots <- read.csv("plots.csv", stringsAsFactors = TRUE)
    test <- oneway_test(y ~ site, plots, distribution = approximate(nresample = 5000))
    print(test)
    writeLines(format(as.numeric(pvalue(test))), "out/p.txt")
    END
  command: Rscript permute.R
  result: holds out/p.txt '^[0-9]'
  faults:
    - {kind: option, before: sed -i s/oneway_test/wilcox_test/ permute.R, line: '^Error in |two-sample problem'}
    - {kind: malformed, before: "sed -i '1s/site/Site/' plots.csv", line: '^Error in '}
    - {kind: memory, before: sed -i s/5000/500000000/ permute.R, kilobytes: 1200000, line: 'cannot allocate'}
    - {kind: sigkill, before: table 60000 > plots.csv; sed -i s/5000/100000/ permute.R, line: 'Killed'}

- name: flintqs
  debian: [flintqs]
  script: plain
  inputs: |
    mkdir out
    /usr/bin/python3 -c 'print((2 ** 61 - 1) * (2 ** 89 - 1))' > number.txt
  command: QuadraticSieve < number.txt > out/factors.txt; tail -n 12 out/factors.txt
  result: holds out/factors.txt '^2305843009213693951$'
  faults:
    - {kind: truncated, before: halve number.txt, line: 'Aborted', also: [crash]}
    - {kind: missing, before: rm number.txt, line: 'number.txt: No such file'}
    - {kind: memory, before: "/usr/bin/python3 -c 'print((2 ** 127 - 1) * (2 ** 107 - 1) * (2 ** 61 - 1))' > number.txt", kilobytes: 20000, line: 'Aborted', also: [application, crash]}
    - {kind: sigkill, before: "/usr/bin/python3 -c 'print((2 ** 127 - 1) * (2 ** 107 - 1))' > number.txt", line: 'Killed'}

- name: exrmaketiled
  debian: [openexr, pfstools]
  script: hopeful
  inputs: |
    mkdir out; perl -e 'srand 3; print "PF\n256 256\n-1\n", pack "f<*", map { rand 4 } 1 .. 196608' > sky.pfm; pfsinpfm sky.pfm | pfsoutexr sky.exr
  command: exrmaketiled -v -m -t 64 64 -z zip sky.exr out/sky.exr
  result: holds out/sky.exr tiledesc
  faults:
    - {kind: truncated, before: halve sky.exr, line: '^Error reading'}
    - {kind: malformed, before: cp sky.pfm sky.exr, line: '^Cannot read'}
    - {kind: option, command: exrmaketiled -v -m -t 64 64 -z lzw sky.exr out/sky.exr, line: '^Unknown compression'}
    - {kind: full, before: full out/sky.exr, line: '^Failed to write'}

- name: swig
  debian: [swig]
  script: timed
  inputs: |
    mkdir out
    printf '%s\n' '#include <vector>' 'class Grid {' 'public:' '  Grid(int cells);' '  Grid &operator=(const Grid &other);' '  std::vector<double> solve(double tolerance) const;' '};' > grid.h
    printf '%s\n' '%module grid' '%{' '#include "grid.h"' '%}' '%include <std_vector.i>' '%template(Doubles) std::vector<double>;' '%include "grid.h"' > grid.i
  command: swig -c++ -python -o out/grid_wrap.cxx grid.i
  result: holds out/grid_wrap.cxx Grid_solve
  faults:
    - {kind: missing, before: rm grid.h, line: 'Error:'}
    - {kind: malformed, before: sed -i 's/Grid(int cells)/GRID_API explicit &/' grid.h, line: 'Error:'}
    - {kind: option, command: swig -python -o out/grid_wrap.cxx grid.i, line: 'Error:'}
    - {kind: unwritable, before: chmod a-w out, line: '^Unable to open'}

- name: codec2
  debian: [codec2, sox]
  script: terse
  inputs: |
    mkdir out; sox -R -n -r 8000 -b 16 -c 1 -e signed voice.raw synth 10 sawtooth 110-220 vol 0.3
  command: c2enc 1300 voice.raw out/voice.c2 && c2dec 1300 out/voice.c2 out/heard.raw && wc -c out/*
  result: holds out/heard.raw
  faults:
    - {kind: missing, before: rm voice.raw, line: '^Error opening'}
    - {kind: option, command: c2enc 4800 voice.raw out/voice.c2 && c2dec 4800 out/voice.c2 out/heard.raw && wc -c out/*, line: '^Error in mode'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error opening'}
    - {kind: sigkill, before: head -c 80M /dev/urandom > voice.raw, line: 'Killed'}
