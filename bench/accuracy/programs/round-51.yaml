- name: tcc
  debian: [tcc, libc6-dev]
  script: plain
  inputs: |
    mkdir out; echo '#define STEPS 100000' > settings.h
    cat > pendulum.c <<'END'
    #include <math.h>
    #include <stdio.h>
    #include "settings.h"
    int main(void) {
      double angle = 1, speed = 0;
      for (int i = 0; i < STEPS; i++) { speed -= 1e-4 * sin(angle); angle += 1e-4 * speed; }
      printf("angle %.6f energy %.6f\n", angle, speed * speed / 2 - cos(angle));
      return 0;
    }
    END
  command: tcc -Wall -o out/pendulum pendulum.c -lm && out/pendulum
  result: holds out/pendulum ELF
  faults:
    - {kind: missing, before: rm settings.h, line: 'error:'}
    - {kind: option, command: tcc -Wall -o out/pendulum pendulum.c && out/pendulum, line: 'error:'}
    - {kind: malformed, before: "sed -i 's/speed = 0;/speed = 0/' pendulum.c", line: 'error:'}
    - {kind: unwritable, before: chmod a-w out, line: 'error:'}

- name: shapelib
  debian: [shapelib]
  script: dated
  inputs: |
    mkdir out; shpcreate wells point; dbfcreate wells -s NAME 12 -n DEPTH 8 2
    points 40 3 | while read -r x y depth; do shpadd wells "$x" "$y"; dbfadd wells.dbf "w${x#0.}" "$depth"; done
  command: shpsort wells out/sorted DEPTH && shpinfo out/sorted
  result: shpdump out/sorted | grep -q '^Shape:39'
  faults:
    - {kind: missing, before: rm wells.shx, line: '^Unable to open|^Couldn''t open'}
    - {kind: truncated, before: halve wells.shp, line: 'Error in fread|Segmentation fault'}
    - {kind: option, command: shpsort wells out/sorted ELEVATION && shpinfo out/sorted, line: '^ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: 'Failed to create|couldn''t create'}

- name: simpy
  debian: [python3-simpy3]
  script: hopeful
  inputs: |
    mkdir out; points 800 2 > patients.txt
    cat > clinic.py <<'END'
    import sys, simpy
    env = simpy.Environment()
    doctors = simpy.Resource(env, int(sys.argv[1]))
    waits = []
    def visit(length):
        arrived = env.now
        with doctors.request() as turn:
            yield turn
            waits.append(env.now - arrived)
            yield env.timeout(length)
    def door():
        for gap, length in [line.split() for line in open('patients.txt')] * int(sys.argv[2]):
            yield env.timeout(float(gap))
            env.process(visit(2.5 * float(length)))
    env.process(door())
    env.run()
    print(len(waits), 'patients, mean wait', round(sum(waits) / len(waits), 3))
    with open('out/waits.txt', 'w') as out:
        print(*waits, sep='\n', file=out)
    END
  command: /usr/bin/python3 clinic.py 3 2
  result: holds out/waits.txt
  faults:
    - {kind: malformed, before: "sed -i '300s/^/-/' patients.txt", line: '^Traceback|^ValueError'}
    - {kind: option, command: /usr/bin/python3 clinic.py 0 2, line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/waits.txt, line: '^Traceback|^OSError'}
    - {kind: sigkill, command: /usr/bin/python3 clinic.py 3 5000, line: 'Killed'}

- name: xdelta3
  debian: [xdelta3]
  script: timed
  inputs: |
    mkdir out; table 20000 > release1.csv; table 30000 | sed 's/,s3,9/,s5,9/' > release2.csv
    xdelta3 -e -s release1.csv release2.csv update.vcdiff
  command: xdelta3 -d -v -f -s release1.csv update.vcdiff out/release2.csv
  result: holds out/release2.csv '^30000,'
  faults:
    - {kind: truncated, before: halve update.vcdiff, line: 'nothing to output'}
    - {kind: malformed, before: "sed -i 's/,s1,/,s7,/' release1.csv", line: 'checksum mismatch'}
    - {kind: missing, before: rm release1.csv, line: 'open failed'}
    - {kind: full, before: full out/release2.csv, line: 'write failed'}

- name: wavpack
  debian: [wavpack, sox]
  script: terse
  inputs: |
    mkdir out; sox -R -n -r 48000 -b 16 -c 2 hydrophone.wav synth 8 pinknoise vol 0.3
  command: wavpack -y -hh -m hydrophone.wav -o out/hydrophone.wv
  result: holds out/hydrophone.wv wvpk && wvunpack -q -v out/hydrophone.wv
  faults:
    - {kind: truncated, before: halve hydrophone.wav, line: 'couldn''t read'}
    - {kind: malformed, before: sox hydrophone.wav -e ima-adpcm logger.wav; mv logger.wav hydrophone.wav, line: 'unsupported'}
    - {kind: unwritable, before: chmod a-w out, line: 'can''t create'}
    - {kind: sigkill, before: sox -R -n -r 48000 -b 16 -c 2 hydrophone.wav synth 90 pinknoise vol 0.3, command: wavpack -y -hh -x6 -m hydrophone.wav -o out/hydrophone.wv, line: 'Killed'}

- name: ploticus
  debian: [ploticus]
  script: dated
  inputs: |
    mkdir out; table 200 > yields.csv
  command: ploticus -prefab scat data=yields.csv delim=comma header=yes x=x y=y corr=yes -svg -o out/yields.svg
  result: holds out/yields.svg 'r = 0\.99'
  faults:
    - {kind: missing, before: rm yields.csv, line: 'Cannot open'}
    - {kind: malformed, before: "sed -i 's/,/;/g' yields.csv", line: 'No such data field'}
    - {kind: option, command: ploticus -prefab scatter data=yields.csv delim=comma header=yes x=x y=y corr=yes -svg -o out/yields.svg, line: 'Cannot open'}
    - {kind: unwritable, before: chmod a-w out, line: 'Cannot open'}

- name: asciidoctor
  debian: [asciidoctor]
  script: plain
  inputs: |
    mkdir out; table 30 > results.csv
    printf '%s\n' '= Field campaign' ':toc:' '' '== Methods' '' 'Four sites were sampled.' '' '== Results' '' '[%header,format=csv]' '|===' 'include::results.csv[]' '|===' > report.adoc
  command: asciidoctor --timings --failure-level WARN -D out report.adoc
  result: holds out/report.html '>30<'
  faults:
    - {kind: missing, before: rm results.csv, line: 'ERROR'}
    - {kind: malformed, before: "sed -i 's/Four sites/Four sites near Orl\\xe9ans/' report.adoc", line: 'FAILED'}
    - {kind: option, command: asciidoctor --timings --failure-level WARN -b pdf -D out report.adoc, line: 'FAILED'}
    - {kind: full, before: full out/report.html, line: 'No space left'}

- name: uncertainties
  debian: [python3-uncertainties, python3-numpy]
  script: timed
  inputs: |
    mkdir out; points 40 1 | awk '{ print 5 + $1, 0.05 }' > gains.txt
    cat > propagate.py <<'END'
    import numpy
    from uncertainties import covariance_matrix, unumpy
    values, sigmas = numpy.loadtxt('gains.txt', unpack=True)
    gains = unumpy.uarray(values, sigmas)
    levels = 10 * unumpy.log10(gains / gains.mean())
    print('mean gain', gains.mean(), 'first channel', levels[0], 'dB', flush=True)
    numpy.savetxt('out/covariance.txt', covariance_matrix(levels))
    END
  command: /usr/bin/python3 propagate.py
  result: holds out/covariance.txt '^[0-9]'
  faults:
    - {kind: malformed, before: "sed -i '12s/ .*/ -999/' gains.txt", line: '^Traceback|^uncertainties.core'}
    - {kind: missing, before: rm gains.txt, line: '^Traceback|^FileNotFoundError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: sigkill, before: "points 900 1 | awk '{ print 5 + $1, 0.05 }' > gains.txt", line: 'Killed'}

- name: cmprsk
  debian: [r-cran-cmprsk]
  script: terse
  inputs: |
    mkdir out; points 300 4 | awk 'BEGIN { print "months,event,age,treated" } { print 60 * $1 "," int(3 * $2) "," 40 + 30 * $3 "," ($4 < 0.5) }' > cohort.csv
    cat > relapse.R <<'END'
    library(cmprsk)
    cohort <- read.csv("cohort.csv")
    fit <- crr(cohort$months, cohort$event, model.matrix(~ age + treated, cohort)[, -1], failcode = 1)
    print(summary(fit))
    write.csv(summary(fit)$coef, "out/hazards.csv")
    END
  command: Rscript relapse.R
  result: holds out/hazards.csv 'treated",-?[0-9]'
  faults:
    - {kind: malformed, before: "sed -i -E '50s/,[^,]*,([01])$/,NA,\\1/' cohort.csv", line: '^Error in |differing number'}
    - {kind: option, before: "sed -i 's/age + treated/age + treated + I(1 - treated)/' relapse.R", line: '^Error in |exactly singular', also: [numerical]}
    - {kind: missing, before: rmdir out, line: '^Error in |cannot open'}
    - {kind: sigkill, before: "points 40000 4 | awk '{ print 60 * $1 \",\" int(3 * $2) \",\" 40 + 30 * $3 \",\" ($4 < 0.5) }' >> cohort.csv", line: 'Killed'}

- name: psych
  debian: [r-cran-psych]
  script: hopeful
  inputs: |
    mkdir out; points 400 10 | awk '{ for (i = 3; i <= 10; i++) printf "%d%s", 1 + 2.5 * ($i + $(i < 7 ? 1 : 2)), i < 10 ? " " : "\n" }' > answers.txt
    cat > factors.R <<'END'
    library(psych)
    answers <- read.table("answers.txt")
    fit <- fa(answers, nfactors = 2, rotate = "varimax", fm = "ml")
    print(fit)
    write.csv(unclass(fit$loadings), "out/loadings.csv")
    END
  command: Rscript factors.R
  result: holds out/loadings.csv 'V8",-?[0-9]'
  faults:
    - {kind: malformed, before: "sed -i 's/^[0-9]/3/' answers.txt", line: '^Likely variables|^Error in |missing values \(NAs\)|deviation is zero', also: [numerical]}
    - {kind: option, before: sed -i 's/nfactors = 2/nfactors = 12/' factors.R, line: 'too many factors|^Error in '}
    - {kind: missing, before: rm answers.txt, line: '^Error in |cannot open'}
    - {kind: full, before: full out/loadings.csv, line: 'No space left'}

- name: qvalue
  debian: [r-bioc-qvalue]
  script: plain
  inputs: |
    mkdir out; points 3000 1 | awk 'BEGIN { print "gene,p" } { print "g" NR "," (NR % 5 ? $1 : $1 ^ 8) }' > tests.csv
    cat > discoveries.R <<'END'
    library(qvalue)
    tests <- read.csv("tests.csv")
    fit <- qvalue(tests$p, fdr.level = 0.05)
    summary(fit)
    write.qvalue(fit, "out/qvalues.txt")
    END
  command: Rscript discoveries.R
  result: holds out/qvalues.txt lfdr
  faults:
    - {kind: malformed, before: "awk -F, 'NR == 1 { print; next } { print $1 \",\" (-log($2 + 1e-30) / log(10)) }' tests.csv > scores.csv; mv scores.csv tests.csv", line: '^Error in |not in valid range'}
    - {kind: truncated, before: "awk -F, 'NR == 1 || $2 < 0.05' tests.csv > hits.csv; mv hits.csv tests.csv", line: '^Error in |missing or infinite', also: [numerical]}
    - {kind: option, before: sed -i 's/0.05/5/' discoveries.R, line: '^Error in '}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}

- name: jpegtran
  debian: [libjpeg-turbo-progs]
  script: timed
  inputs: |
    mkdir out; perl -e 'srand 2; print "P6\n640 480\n255\n", pack "C*", map { $_ % 1920 / 9 + rand 40 } 1 .. 921600' > slide.ppm; cjpeg slide.ppm > slide.jpg
  command: jpegtran -progressive -rotate 90 -crop 320x320+16+16 -outfile out/slide.jpg slide.jpg
  result: holds out/slide.jpg JFIF
  faults:
    - {kind: truncated, before: halve slide.jpg, line: '^Premature end'}
    - {kind: option, command: jpegtran -progressive -rotate 90 -crop 320x320+500+16 -outfile out/slide.jpg slide.jpg, line: '^Invalid crop'}
    - {kind: full, before: full out/slide.jpg, line: 'write error'}
    - {kind: memory, before: "{ echo 'P5 10000 10000 255'; head -c 100000000 /dev/zero; } | cjpeg > slide.jpg", kilobytes: 100000, line: '^Insufficient memory'}

- name: deoptim
  debian: [r-cran-deoptim]
  script: dated
  inputs: |
    mkdir out; points 60 2 | awk 'BEGIN { print "dose,rate" } { print 10 * $1 "," 40 * $1 / (2 + 10 * $1) + $2 / 10 }' > assay.csv
    cat > calibrate.R <<'END'
    library(DEoptim)
    set.seed(1)
    assay <- read.csv("assay.csv")
    misfit <- function(p) sum((assay$rate - p[1] * assay$dose / (p[2] + assay$dose))^2)
    fit <- DEoptim(misfit, c(0, 0.1), c(20, 20), DEoptim.control(NP = 30, itermax = 60, trace = 10))
    summary(fit)
    write.csv(fit$optim$bestmem, "out/best.csv")
    END
  command: Rscript calibrate.R
  result: holds out/best.csv par2
  faults:
    - {kind: malformed, before: "sed -i '20s/,.*/,/' assay.csv", line: '^Error in |NaN value', also: [numerical]}
    - {kind: option, before: "sed -i 's/c(0, 0.1), c(20, 20)/c(0, 20), c(0.1, 10)/' calibrate.R", line: '^Error in |''lower'' >'}
    - {kind: memory, before: "sed -i 's/NP = 30, itermax = 60/NP = 5000, itermax = 100000, storepopfrom = 1/' calibrate.R", kilobytes: 900000, line: 'cannot allocate'}
    - {kind: sigkill, before: "sed -i 's/NP = 30, itermax = 60/NP = 3000, itermax = 5000/' calibrate.R", line: 'Killed'}

- name: ezdxf
  debian: [python3-ezdxf]
  script: terse
  inputs: |
    mkdir out
    /usr/bin/python3 -c "import ezdxf; d = ezdxf.new(); [d.modelspace().add_circle((i, i % 7), 0.4) for i in range(400)]; d.saveas('plate.dxf')"
    cat > holes.py <<'END'
    import sys, ezdxf
    drawing = ezdxf.readfile('plate.dxf')
    drawing.layers.new(sys.argv[1])
    space = drawing.modelspace()
    for number, hole in enumerate(space.query('CIRCLE'), 1):
        space.add_text(str(number), dxfattribs={'layer': sys.argv[1], 'insert': hole.dxf.center})
    print('numbered', number, 'holes')
    drawing.saveas('out/plate.dxf')
    END
  command: XDG_CONFIG_HOME=$PWD /usr/bin/python3 holes.py LABELS
  result: holds out/plate.dxf '^EOF'
  faults:
    - {kind: truncated, before: halve plate.dxf, line: '^Traceback|^ezdxf.*Error'}
    - {kind: malformed, before: gzip plate.dxf; mv plate.dxf.gz plate.dxf, line: '^Traceback|^OSError'}
    - {kind: option, command: XDG_CONFIG_HOME=$PWD /usr/bin/python3 holes.py holes/labels, line: '^Traceback|^ezdxf.*Error'}
    - {kind: full, before: full out/plate.dxf, line: '^Traceback|^OSError'}

- name: gle
  debian: [gle-graphics]
  script: hopeful
  inputs: |
    mkdir out; seq 60 | awk '{ print $1, exp(-$1 / 20) }' > decay.dat
    printf '%s\n' 'size 12 9' 'begin graph' '  title "Decay"' '  data "decay.dat"' '  yaxis log' '  d1 line marker circle' 'end graph' > decay.gle
  command: gle -d eps -o out/decay.eps decay.gle
  result: holds out/decay.eps showpage
  faults:
    - {kind: missing, before: rm decay.dat, line: '^>>'}
    - {kind: malformed, before: "sed -i '30s/ .*/ -0.01/' decay.dat", line: '^>>'}
    - {kind: option, before: sed -i 's/marker circle/marker disc/' decay.gle, line: '^>>'}
    - {kind: unwritable, before: chmod a-w out, line: '^Failed to create'}
