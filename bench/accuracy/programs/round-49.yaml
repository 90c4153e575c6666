- name: fop
  debian: [fop]
  script: dated
  inputs: |
    mkdir out
    {
      echo '<root xmlns="http://www.w3.org/1999/XSL/Format"><layout-master-set>'
      echo '<simple-page-master master-name="a4" page-height="297mm" page-width="210mm" margin="20mm"><region-body/></simple-page-master></layout-master-set>'
      echo '<page-sequence master-reference="a4"><flow flow-name="xsl-region-body"><block font-family="Arial" font-weight="bold">Field report</block>'
      table 150 | sed 's|.*|<block>&</block>|'
      echo '</flow></page-sequence></root>'
    } > report.fo
  command: fop -fo report.fo -pdf out/report.pdf
  result: holds out/report.pdf %%EOF
  faults:
    - {kind: truncated, before: halve report.fo, line: '^.Fatal Error|^.ERROR|SAXParseException;'}
    - {kind: malformed, before: "sed -i '3s/\"a4\"/\"letter\"/' report.fo", line: '^.ERROR|ValidationException:'}
    - {kind: missing, before: rm report.fo, line: '^.ERROR'}
    - {kind: full, before: full out/report.pdf, line: '^.ERROR|No space left'}

- name: draco
  debian: [draco]
  script: timed
  inputs: |
    mkdir out
    cat > terrain.awk <<'END'
    BEGIN {
      print "ply\nformat ascii 1.0\nelement vertex " n * n "\nproperty float x\nproperty float y\nproperty float z"
      print "element face " (n - 1) * (n - 1) "\nproperty list uchar int vertex_indices\nend_header"
      for (i = 0; i < n * n; i++) print i % n, int(i / n), sin(i / 7)
      for (i = 0; i < n * (n - 1); i++) if (i % n < n - 1) print 4, i, i + 1, i + n + 1, i + n
    }
    END
    awk -v n=60 -f terrain.awk > terrain.ply
  command: draco_encoder -i terrain.ply -o out/terrain.drc -qp 14
  result: holds out/terrain.drc DRACO
  faults:
    - {kind: missing, before: rm terrain.ply, line: '^Failed loading'}
    - {kind: option, command: draco_encoder -i terrain.ply -o out/terrain.drc -qp 32, line: '^Error:'}
    - {kind: unwritable, before: chmod a-w out, line: 'No file writer|^Failed to create'}
    - {kind: memory, before: awk -v n=900 -f terrain.awk > terrain.ply, kilobytes: 100000, line: '^terminate called|what..:'}

- name: freesas
  debian: [python3-freesas]
  script: terse
  inputs: |
    awk 'BEGIN { srand(1); for (q = 0.05; q < 3; q += 0.01) { x = 3 * q; f = 100 * (3 * (sin(x) - x * cos(x)) / x ^ 3) ^ 2; e = 0.02 + f / 100; print q, f + e * 3 * (rand() - 0.5), e } }' > lysozyme.dat
  command: free_bift -m 100 -n 50 lysozyme.dat
  result: holds lysozyme.out Dmax
  faults:
    - {kind: sigkill, command: free_bift -m 100000 -n 200 lysozyme.dat, line: 'Killed'}
    - {kind: malformed, before: "sed -i 's/ [^ ]*$//' lysozyme.dat", line: 'AssertionError'}
    - {kind: truncated, before: "sed -i '4,$d' lysozyme.dat", line: 'IndexError'}
    - {kind: full, before: full lysozyme.out, line: '^Traceback|^OSError'}

- name: sptk
  debian: [sptk]
  script: hopeful
  inputs: |
    mkdir out; perl -e 'srand 1; print pack "s<*", map { 6000 * sin($_ / 9) + 3000 * sin($_ / 2.3) + rand 500 } 1 .. 16000' > vowel.raw
  command: sptk x2x +sf vowel.raw | sptk frame -l 400 -p 80 | sptk window -l 400 -L 512 | sptk mcep -l 512 -m 24 -a 0.42 > out/vowel.mcep; sptk vstat -l 25 -o 1 out/vowel.mcep | sptk x2x +fa5
  result: '[[ -f out/vowel.mcep && $(stat -c %s out/vowel.mcep) -ge 20000 ]]'
  faults:
    - {kind: missing, before: rm vowel.raw, line: '^Cannot open file'}
    - {kind: malformed, before: dd if=/dev/zero of=vowel.raw bs=2000 seek=8 count=1 conv=notrunc, line: 'periodogram has', also: [numerical]}
    - {kind: option, command: sptk x2x +sf vowel.raw | sptk frame -l 400 -p 80 | sptk window -l 400 | sptk mcep -l 400 -m 24 -a 0.42 > out/vowel.mcep; sptk vstat -l 25 -o 1 out/vowel.mcep | sptk x2x +fa5, line: 'power of 2|periodogram has'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}

- name: abcl
  debian: [abcl]
  script: plain
  inputs: |
    mkdir out; points 400 1 > sample.txt
    cat > bootstrap.lisp <<'END'
    (defun sample (path)
      (with-open-file (in path) (coerce (loop for x = (read in nil) while x collect x) 'vector)))
    (defun resampled-mean (xs)
      (/ (loop repeat (length xs) sum (aref xs (random (length xs)))) (length xs)))
    (let* ((xs (sample "sample.txt"))
           (means (sort (loop repeat 200 collect (resampled-mean xs)) #'<)))
      (format t "~d values, 90% interval ~,3f to ~,3f~%" (length xs) (nth 10 means) (nth 189 means))
      (with-open-file (out "out/means.txt" :direction :output :if-exists :supersede) (format out "~{~f~%~}" means)))
    END
  command: abcl --noinit --batch --load bootstrap.lisp
  result: holds out/means.txt '^0'
  faults:
    - {kind: missing, before: rm sample.txt, line: '^Error loading|Debugger invoked|does not exist'}
    - {kind: malformed, before: sed -i '100s/.*/NA/' sample.txt, line: '^Error loading|Debugger invoked|is not of type'}
    - {kind: truncated, before: halve bootstrap.lisp, line: '^Error loading|END-OF-FILE'}
    - {kind: sigkill, before: sed -i 's/repeat 200/repeat 2000000/' bootstrap.lisp, line: 'Killed'}

- name: sigrok
  debian: [sigrok-cli]
  script: dated
  inputs: |
    mkdir out
    perl -e 'print "rx\n", "1\n" x 50; for (unpack "C*", "T=21.5 RH=40\n") { $byte = $_; print "$_\n" x 10 for 0, map({ $byte >> $_ & 1 } 0 .. 7), 1, 1 }' > capture.csv
    sigrok-cli -I csv:samplerate=96000 -i capture.csv -o capture.sr
  command: sigrok-cli -i capture.sr -P uart:rx=rx:baudrate=9600 -B uart=rx > out/serial.txt && cat out/serial.txt
  result: holds out/serial.txt RH=40
  faults:
    - {kind: truncated, before: halve capture.sr, line: '^Error:'}
    - {kind: malformed, before: rm capture.sr; sigrok-cli -I csv -i capture.csv -o capture.sr, line: 'Cannot set|SamplerateError:|Traceback'}
    - {kind: option, command: sigrok-cli -i capture.sr -P uart:rx=rx:baud=9600 -B uart=rx > out/serial.txt && cat out/serial.txt, line: '^Unknown option'}
    - {kind: missing, before: rm capture.sr, line: '^sr: |^Error:'}

- name: mkvmerge
  debian: [mkvtoolnix]
  script: timed
  inputs: |
    mkdir out
    perl -e 'print pack("A4VA8VvvVVvvA4V", "RIFF", 320036, "WAVEfmt", 16, 1, 1, 16000, 32000, 2, 16, "data", 320000), pack "s<*", map { 9000 * sin($_ / 8) } 1 .. 160000' > dive.wav
    printf '%s\n' 1 '00:00:01,000 --> 00:00:03,000' 'Descent begins' '' 2 '00:00:05,000 --> 00:00:08,000' 'First call' > notes.srt
    printf '%s\n' CHAPTER01=00:00:00.000 CHAPTER01NAME=Surface CHAPTER02=00:00:04.000 CHAPTER02NAME=Bottom > chapters.txt
  command: mkvmerge -o out/dive.mkv --chapters chapters.txt dive.wav --language 0:eng notes.srt
  result: holds out/dive.mkv 'First call'
  faults:
    - {kind: missing, before: rm notes.srt, line: '^Error:'}
    - {kind: malformed, before: "sed -i 's/00:00:04.000/0:04/' chapters.txt", line: '^Error:'}
    - {kind: option, command: mkvmerge -o out/dive.mkv --webm --chapters chapters.txt dive.wav --language 0:eng notes.srt, line: '^Error:'}
    - {kind: full, before: full out/dive.mkv, line: '^Error:'}

- name: nitime
  debian: [python3-nitime]
  script: terse
  inputs: |
    mkdir out; points 600 5 > regions.txt
    cat > coherence.py <<'END'
    import numpy
    from nitime.analysis import CoherenceAnalyzer, FilterAnalyzer
    from nitime.timeseries import TimeSeries
    series = TimeSeries(numpy.loadtxt('regions.txt').T, sampling_interval=2.0)
    filtered = FilterAnalyzer(series, lb=0.02, ub=0.15).fir
    mean = CoherenceAnalyzer(filtered).coherence.mean(axis=-1)
    print(mean.round(3))
    numpy.savetxt('out/coherence.txt', mean)
    END
  command: /usr/bin/python3 coherence.py
  result: holds out/coherence.txt e-01
  faults:
    - {kind: truncated, before: "sed -i '41,$d' regions.txt", line: '^Traceback|^ValueError'}
    - {kind: option, before: sed -i 's/ub=0.15/ub=15/' coherence.py, line: '^Traceback|^ValueError'}
    - {kind: memory, before: points 600 3000 > regions.txt, kilobytes: 1500000, line: '^Traceback|MemoryError:'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: bison
  debian: [bison]
  script: hopeful
  inputs: |
    mkdir out
    cat > units.y <<'END'
    %{
    int yylex(void);
    void yyerror(const char *);
    %}
    %define api.value.type {double}
    %token NUMBER
    %left '+' '-'
    %%
    sum: sum '+' sum { $$ = $1 + $3; }
       | sum '-' sum { $$ = $1 - $3; }
       | product
       ;
    product: product '*' product { $$ = $1 * $3; }
       | '(' sum ')' { $$ = $2; }
       | NUMBER
       ;
    END
  command: bison -d -o out/units.c units.y && wc -l out/units.h
  result: holds out/units.c yyparse
  faults:
    - {kind: malformed, before: sed -i /%token/d units.y, line: 'error:'}
    - {kind: truncated, before: halve units.y, line: 'error:'}
    - {kind: option, command: bison -L fortran -d -o out/units.c units.y && wc -l out/units.h, line: 'error:'}
    - {kind: full, before: full out/units.c, line: 'input/output error'}

- name: readstat
  debian: [readstat]
  script: plain
  inputs: |
    mkdir out; table 3000 > survey.csv
    echo '{"type": "SPSS", "variables": [{"type": "NUMERIC", "name": "id"}, {"type": "STRING", "name": "site"}, {"type": "NUMERIC", "name": "x"}, {"type": "NUMERIC", "name": "y"}]}' > survey.json
    readstat survey.csv survey.json survey.sav
  command: readstat survey.sav out/survey.dta
  result: readstat out/survey.dta - | grep -q '^3000'
  faults:
    - {kind: truncated, before: halve survey.sav, line: '^Error processing'}
    - {kind: malformed, before: gzip survey.sav; mv survey.sav.gz survey.sav, line: '^Error processing'}
    - {kind: missing, before: rm survey.sav, line: '^Error processing'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error (opening|processing)'}

- name: borg
  debian: [borgbackup]
  script: dated
  inputs: |
    mkdir run; table 20000 > run/samples.csv; genome 200000 > run/assembly.fa
    echo 'export BORG_BASE_DIR=$PWD BORG_PASSPHRASE=example' > borg.env
    . ./borg.env; borg init -e repokey store; rm -r .cache .config
  command: . ./borg.env; borg create --stats --list -C zstd,3 store::run1 run
  result: . ./borg.env; borg list store::run1 | grep -q samples.csv
  faults:
    - {kind: missing, before: rm -r store, line: 'does not exist'}
    - {kind: truncated, before: halve store/data/0/0, line: 'Data integrity error|^Traceback'}
    - {kind: unwritable, before: chmod -R a-w store, line: 'Failed to create/acquire|^Traceback'}
    - {kind: sigkill, before: head -c 60M /dev/urandom > run/raw.bin, command: '. ./borg.env; borg create --stats --list -C lzma,9 store::run1 run', line: 'Killed'}

- name: rocketcea
  debian: [rocketcea]
  script: timed
  inputs: |
    mkdir out
    cat > sweep.py <<'END'
    from rocketcea.cea_obj import CEA_Obj, add_new_fuel
    add_new_fuel('blend', open('blend.card').read())
    engine = CEA_Obj(oxName='LOX', fuelName='blend')
    with open('out/isp.txt', 'w') as out:
        for ratio in (2.6, 3.0, 3.4):
            isp, cstar, chamber = engine.get_IvacCstrTc(Pc=1000, MR=ratio, eps=40)
            print(f'O/F {ratio}: Isp {isp:.1f} s, c* {cstar:.0f} ft/s, Tc {chamber:.0f} R')
            print(ratio, isp, file=out)
    END
    printf '%s\n' 'fuel CH4(L) C 1 H 4 wt%=100.0' 'h,cal=-21390.0 t(k)=111.66' > blend.card
  command: HOME=$PWD /usr/bin/python3 sweep.py
  result: holds out/isp.txt '^3.4 3[0-9][0-9]'
  faults:
    - {kind: option, before: sed -i s/LOX/LO2x/ sweep.py, line: '^ERROR|^Traceback|^Exception'}
    - {kind: malformed, before: sed -i 's/-21390.0/-2139000.0/' blend.card, line: 'Isp 0.0 s', also: [numerical]}
    - {kind: missing, before: rm blend.card, line: '^Traceback|^FileNotFoundError'}
    - {kind: full, before: full out/isp.txt, line: '^Traceback|^OSError'}

- name: pls
  debian: [r-cran-pls]
  script: terse
  inputs: |
    mkdir out; points 80 30 | awk '{ print $1 + 2 * $2 - $3 + rand() / 10, $0 }' > spectra.txt
    cat > calibrate.R <<'END'
    library(pls)
    spectra <- read.table("spectra.txt")
    fit <- plsr(V1 ~ ., ncomp = 6, data = spectra, validation = "CV")
    summary(fit)
    write.csv(drop(coef(fit)), "out/coefficients.csv")
    END
  command: Rscript calibrate.R
  result: holds out/coefficients.csv 'V31",-?[0-9]'
  faults:
    - {kind: option, before: sed -i 's/ncomp = 6/ncomp = 60/' calibrate.R, line: '^Error in |Invalid number of components'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}
    - {kind: malformed, before: "sed -i '20s/[^ ]*$/Inf/' spectra.txt", line: 'NaN', also: [numerical]}
    - {kind: sigkill, before: points 3000 300 > spectra.txt; sed -i s/CV/LOO/ calibrate.R, line: 'Killed'}

- name: lttoolbox
  debian: [lttoolbox, lttoolbox-dev]
  script: hopeful
  inputs: |
    mkdir out
    {
      echo '<dictionary><alphabet>abcdefghijklmnopqrstuvwxyz</alphabet><sdefs><sdef n="n"/><sdef n="sg"/><sdef n="pl"/></sdefs><pardefs><pardef n="noun">'
      echo '<e><p><l></l><r><s n="n"/><s n="sg"/></r></p></e><e><p><l>s</l><r><s n="n"/><s n="pl"/></r></p></e>'
      echo '</pardef></pardefs><section id="main" type="standard">'
      printf '<e><i>%s</i><par n="noun"/></e>\n' river stone bird cloud field lake hill tree road
      echo '</section></dictionary>'
    } > nouns.dix
    echo 'rivers stone birds' > corpus.txt
  command: lt-comp lr nouns.dix nouns.bin && lt-proc nouns.bin corpus.txt out/analysed.txt
  result: holds out/analysed.txt 'bird<n><pl>'
  faults:
    - {kind: truncated, before: halve nouns.dix, line: 'parser error|^Error'}
    - {kind: malformed, before: "sed -i '6s/noun/nuon/' nouns.dix", line: '^Error'}
    - {kind: missing, before: rm corpus.txt, line: '^Error'}
    - {kind: option, command: lt-comp nouns.dix nouns.bin && lt-proc nouns.bin corpus.txt out/analysed.txt, line: '^USAGE:'}

- name: nasm
  debian: [nasm]
  script: plain
  inputs: |
    mkdir out; echo '%define LANES 4' > simd.inc
    cat > dot.asm <<'END'
    %include "simd.inc"
    global dot
    section .text
    dot:
        xorps xmm0, xmm0
    .next:
        movups xmm1, [rdi]
        movups xmm2, [rsi]
        mulps xmm1, xmm2
        addps xmm0, xmm1
        add rdi, 4 * LANES
        add rsi, 4 * LANES
        sub rdx, LANES
        jg .next
        haddps xmm0, xmm0
        haddps xmm0, xmm0
        ret
    END
  command: nasm -f elf64 -o out/dot.o dot.asm && wc -c out/dot.o
  result: holds out/dot.o dot.next
  faults:
    - {kind: missing, before: rm simd.inc, line: 'error:'}
    - {kind: option, command: nasm -f elf32 -o out/dot.o dot.asm && wc -c out/dot.o, line: 'error:'}
    - {kind: malformed, before: sed -i 's/jg .next/jg .loop/' dot.asm, line: 'error:'}
    - {kind: full, before: full out/dot.o, line: 'error:'}
