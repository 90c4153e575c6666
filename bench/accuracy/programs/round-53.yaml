- name: cython
  debian: [cython3]
  script: timed
  inputs: |
    mkdir out; echo 'ctypedef double real' > precision.pxd
    cat > energy.pyx <<'END'
    from libc.math cimport sqrt
    from precision cimport real
    def potential(real[:] x):
        cdef real total = 0
        cdef Py_ssize_t i, j
        with nogil:
            for i in range(x.shape[0]):
                for j in range(i):
                    total += 1 / sqrt(1 + (x[i] - x[j]) ** 2)
        return total
    END
  command: cython3 -o out/energy.c energy.pyx
  result: holds out/energy.c PyInit_energy
  faults:
    - {kind: missing, before: rm precision.pxd, line: '^Error compiling|not found'}
    - {kind: malformed, before: sed -i 's/cdef real total/total/' energy.pyx, line: '^Error compiling|not allowed without gil'}
    - {kind: option, command: cython3 -X bounds_check=False -o out/energy.c energy.pyx, line: '^Error in compiler'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}

- name: cc65
  debian: [cc65]
  script: plain
  inputs: |
    mkdir out
    cat > sieve.c <<'END'
    #include <stdio.h>
    #define LIMIT 8000
    static char crossed[LIMIT];
    int main(void) {
      unsigned i, j, count = 0;
      for (i = 2; i < LIMIT; i++) if (!crossed[i]) { count++; for (j = 2 * i; j < LIMIT; j += i) crossed[j] = 1; }
      printf("%u primes\n", count);
      return 0;
    }
    END
  command: cl65 -O -t sim6502 -o out/sieve sieve.c && sim65 -c -x 50000000 out/sieve
  result: holds out/sieve sim65
  faults:
    - {kind: malformed, before: sed -i 's/for (i = 2/for (unsigned i = 2/' sieve.c, line: 'Error:'}
    - {kind: option, command: cl65 -O -t sim6502 -o out/sieve sieve.c && sim65 -c -x 500000 out/sieve, line: '^Error:', also: [time-limit]}
    - {kind: missing, command: cl65 -O -t sim6502 -C board.cfg -o out/sieve sieve.c && sim65 -c -x 50000000 out/sieve, line: 'Error:'}
    - {kind: unwritable, before: chmod a-w out, line: 'Error:'}

- name: pgdbf
  debian: [pgdbf, shapelib]
  script: dated
  inputs: |
    mkdir out; dbfcreate census -s TOWN 16 -n PEOPLE 8 0
    for i in $(seq 60); do dbfadd census.dbf "Town$i" "${i}00"; done; dbfadd census.dbf $'Orl\xe9ans' 116000
  command: pgdbf -s latin1 census.dbf > out/census.sql && wc -l out/census.sql
  result: holds out/census.sql '^COMMIT'
  faults:
    - {kind: missing, before: rm census.dbf, line: '^Unable to open'}
    - {kind: truncated, before: halve census.dbf, line: '^Unable to read'}
    - {kind: option, command: pgdbf -s utf-8 census.dbf > out/census.sql && wc -l out/census.sql, line: '^iconv failed|^Invalid multibyte'}
    - {kind: malformed, before: table 100 > census.dbf, line: '^The field array size'}

- name: gifsicle
  debian: [gifsicle, netpbm]
  script: terse
  inputs: |
    mkdir out; for i in 1 2 3 4 5; do pgmnoise -randomseed $i 160 120 | pamtogif > frame$i.gif; done
  command: gifsicle -O2 --delay 10 --loopcount --colors 64 frame{1..5}.gif -o out/movie.gif && gifsicle -I out/movie.gif
  result: gifsicle -I out/movie.gif | grep -q '5 images'
  faults:
    - {kind: missing, before: rm frame3.gif, line: 'No such file'}
    - {kind: truncated, before: halve frame5.gif, line: 'read error'}
    - {kind: malformed, before: pgmnoise 160 120 | pnmtopng > frame2.gif, line: 'not in GIF format'}
    - {kind: memory, command: "gifsicle -O2 --delay 10 --loopcount --colors 64 --scale 100 frame{1..5}.gif -o out/movie.gif && gifsicle -I out/movie.gif", kilobytes: 150000, line: 'Out of memory'}

- name: pyorbital
  debian: [python3-pyorbital]
  script: hopeful
  inputs: |
    mkdir out
    cat > elements.txt <<'END'
    ISS (ZARYA)
    1 25544U 98067A   08264.51782528 -.00002182  00000-0 -11606-4 0  2927
    2 25544  51.6416 247.4627 0006703 130.5360 325.0288 15.72125391563537
    END
    cat > passes.py <<'END'
    import sys, datetime
    from pyorbital.orbital import Orbital
    name, first, second = open('elements.txt').read().splitlines()
    orbit = Orbital(name, line1=first, line2=second)
    passes = orbit.get_next_passes(datetime.datetime(2008, 9, 21), int(sys.argv[1]), 11.3, 48.1, 0.6)
    print(len(passes), 'passes of', name)
    with open('out/passes.txt', 'w') as out:
        for rise, fall, top in passes:
            print(rise, fall, file=out)
    END
  command: /usr/bin/python3 passes.py 24
  result: holds out/passes.txt 2008-09
  faults:
    - {kind: malformed, before: sed -i 's/51.6416/51.6400/' elements.txt, line: '^Traceback|^pyorbital.*Error'}
    - {kind: truncated, before: truncate -s -20 elements.txt, line: '^Traceback|^pyorbital.*Error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: sigkill, command: /usr/bin/python3 passes.py 20000, line: 'Killed'}

- name: neo
  debian: [python3-neo]
  script: plain
  inputs: |
    mkdir out; perl -e 'srand 4; print pack "s<*", map { rand(400) - 200 } 1 .. 400000' > probe.raw
    cat > epoch.py <<'END'
    import sys, neo, quantities
    reader = neo.io.RawBinarySignalIO('probe.raw', dtype='int16', sampling_rate=10000, nb_channel=4)
    signal = reader.read_segment().analogsignals[0]
    print(signal.shape, 'samples over', signal.duration, flush=True)
    segment = neo.Segment()
    segment.analogsignals.append(signal.time_slice(2 * quantities.s, 8 * quantities.Quantity(1, sys.argv[1])))
    block = neo.Block()
    block.segments.append(segment)
    neo.io.NeoMatlabIO('out/epoch.mat').write_block(block)
    END
  command: /usr/bin/python3 epoch.py s
  result: holds out/epoch.mat MATLAB
  faults:
    - {kind: truncated, before: halve probe.raw, line: '^Traceback|^ValueError'}
    - {kind: missing, before: rm probe.raw, line: '^Traceback|^IndexError'}
    - {kind: option, command: /usr/bin/python3 epoch.py S, line: '^Traceback|^AssertionError|^ValueError'}
    - {kind: memory, before: truncate -s 600M probe.raw, kilobytes: 1600000, line: '^Traceback|MemoryError'}

- name: grace
  debian: [grace]
  script: timed
  inputs: |
    mkdir out; points 100 1 | awk '{ print NR, 5 * exp(-NR / 30) + $1 / 10 }' > signal.dat
    printf '%s\n' 'fit formula "y = a0 * exp(-x / a1)"' 'fit with 2 parameters' 'a0 = 1' 'a1 = 10' 'nonlfit(s0, 20)' 'copy s0 to s1' 's1.y = a0 * exp(-s1.x / a1)' 'write s1 file "out/fit.dat"' 'title "Relaxation"' > fit.bat
  command: gracebat -nosafe signal.dat -batch fit.bat -hdevice EPS -printfile out/signal.eps
  result: holds out/signal.eps Relaxation && holds out/fit.dat '^1 4\.'
  faults:
    - {kind: missing, before: rm signal.dat, line: '^Can''t stat'}
    - {kind: malformed, before: "sed -i '1s/(-x/(-t/' fit.bat", line: '^syntax error|^error in fcn'}
    - {kind: option, command: gracebat -nosafe signal.dat -batch fit.bat -hdevice TIFF -printfile out/signal.eps, line: '^Unknown or unsupported'}
    - {kind: unwritable, before: chmod a-w out, line: '^Can''t write'}

- name: dar
  debian: [dar]
  script: hopeful
  inputs: |
    mkdir out project; for i in 1 2 3 4; do table ${i}0000 > project/run$i.csv; done
    dar -Q -c backup -R project -zgzip -s 300k; rm -r project
  command: dar -Q -x backup -R out -O
  result: holds out/run4.csv '^40000,' && holds out/run1.csv '^10000,'
  faults:
    - {kind: missing, before: rm backup.2.dar, line: 'not restored \(user choice'}
    - {kind: truncated, before: 'halve "$(ls backup.*.dar | tail -n 1)"', line: '^Error met|^FATAL'}
    - {kind: malformed, before: dd if=/dev/zero of=backup.2.dar bs=4096 seek=20 count=1 conv=notrunc, line: '^Error while restoring'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error while restoring'}

- name: mujs
  debian: [mujs]
  script: dated
  inputs: |
    mkdir out; echo '{"people": 5000, "days": 60, "contact": 0.3, "recovery": 0.1}' > outbreak.json
    cat > outbreak.js <<'END'
    var model = JSON.parse(read('outbreak.json')), people = [], ill = 20;
    for (var i = 0; i < model.people; i++) people.push({ state: i < ill ? 'I' : 'S' });
    for (var day = 1; day <= model.days; day++) {
      var risk = model.contact * ill / model.people;
      people.forEach(function (person) {
        if (person.state == 'S' && Math.random() < risk) { person.state = 'I'; ill++; }
        else if (person.state == 'I' && Math.random() < model.recovery) { person.state = 'R'; ill--; }
      });
      if (day % 20 == 0) print('day', day, 'ill', ill);
    }
    END
  command: mujs outbreak.js > out/curve.txt && cat out/curve.txt
  result: holds out/curve.txt 'day 60'
  faults:
    - {kind: truncated, before: halve outbreak.json, line: '^SyntaxError'}
    - {kind: missing, before: rm outbreak.json, line: '^Error:'}
    - {kind: memory, before: sed -i s/5000/50000000/ outbreak.json, kilobytes: 100000, line: '^out of memory'}
    - {kind: sigkill, before: sed -i s/60/600000/ outbreak.json, line: 'Killed'}

- name: pyclustering
  debian: [python3-pyclustering]
  script: terse
  inputs: |
    mkdir out; points 300 3 > samples.txt
    cat > medoids.py <<'END'
    import sys
    from pyclustering.cluster.center_initializer import random_center_initializer
    from pyclustering.cluster.kmedoids import kmedoids
    from pyclustering.utils import read_sample
    samples = read_sample('samples.txt')
    start = random_center_initializer(samples, int(sys.argv[1]), random_state=1).initialize(return_index=True)
    clusters = kmedoids(samples, start).process().get_clusters()
    print('cluster sizes', [len(cluster) for cluster in clusters])
    with open('out/clusters.txt', 'w') as out:
        print(*clusters, sep='\n', file=out)
    END
  command: MPLCONFIGDIR=$PWD /usr/bin/python3 medoids.py 4
  result: holds out/clusters.txt 299
  faults:
    - {kind: malformed, before: "sed -i 's/ /,/g' samples.txt", line: '^Traceback|^ValueError'}
    - {kind: option, command: MPLCONFIGDIR=$PWD /usr/bin/python3 medoids.py 400, line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/clusters.txt, line: '^Traceback|^OSError'}
    - {kind: sigkill, before: points 40000 3 > samples.txt, line: 'Killed'}

- name: 7z
  debian: [p7zip-full]
  script: plain
  inputs: |
    mkdir out; for i in 1 2 3; do table ${i}0000 > wave$i.csv; done; 7z a survey.7z wave*.csv
  command: 7z x -y -oout survey.7z
  result: holds out/wave3.csv '^30000,'
  faults:
    - {kind: truncated, before: halve survey.7z, line: 'ERROR|^Unexpected end'}
    - {kind: malformed, before: dd if=/dev/zero of=survey.7z bs=512 seek=100 count=1 conv=notrunc, line: '^ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR'}
    - {kind: memory, before: rm survey.7z; truncate -s 150M wave0.bin; 7z a -mx=1 -md=128m -mmt=1 survey.7z wave*; rm wave0.bin, kilobytes: 100000, line: '^ERROR'}

- name: minpack.lm
  debian: [r-cran-minpack.lm]
  script: timed
  inputs: |
    mkdir out; points 48 1 | awk 'BEGIN { print "hour,density" } { print NR "," 2 / (1 + exp(-0.3 * (NR - 20))) + $1 / 20 }' > growth.csv
    cat > growth.R <<'END'
    library(minpack.lm)
    growth <- read.csv("growth.csv")
    fit <- nlsLM(density ~ top / (1 + exp(-rate * (hour - middle))), growth, list(top = 1, rate = 0.1, middle = 10), trace = TRUE)
    print(summary(fit))
    write.csv(coef(summary(fit)), "out/parameters.csv")
    END
  command: Rscript growth.R
  result: holds out/parameters.csv 'middle",[0-9]'
  faults:
    - {kind: option, before: sed -i 's/middle = 10/middle = 72000/' growth.R, line: '^Error in |singular gradient', also: [numerical]}
    - {kind: malformed, before: "sed -i '35s/,.*/,OVRFLW/' growth.csv", line: '^Error in '}
    - {kind: truncated, before: "sed -i '4,$d' growth.csv", line: 'Improper input|^Error in ', also: [numerical]}
    - {kind: missing, before: rm growth.csv, line: '^Error in |cannot open'}

- name: rtsne
  debian: [r-cran-rtsne]
  script: hopeful
  inputs: |
    mkdir out; points 300 20 > profiles.txt
    cat > embed.R <<'END'
    library(Rtsne)
    set.seed(1)
    profiles <- as.matrix(read.table("profiles.txt"))
    map <- Rtsne(profiles, perplexity = 30, theta = 0.5, max_iter = 300, verbose = TRUE)
    write.csv(map$Y, "out/map.csv")
    END
  command: Rscript embed.R
  result: holds out/map.csv '^"300",'
  faults:
    - {kind: malformed, before: head -n 5 profiles.txt > again.txt; cat again.txt >> profiles.txt, line: '^Error in |Remove duplicates'}
    - {kind: option, before: sed -i 's/perplexity = 30/perplexity = 150/' embed.R, line: '^Error in |too large'}
    - {kind: memory, before: points 20000 20 > profiles.txt; sed -i 's/theta = 0.5/theta = 0/' embed.R, kilobytes: 1000000, line: '^Error in |bad_alloc'}
    - {kind: sigkill, before: points 10000 20 > profiles.txt, line: 'Killed'}

- name: h5utils
  debian: [h5utils]
  script: terse
  inputs: |
    mkdir out; points 120 160 | h5fromtxt -d ez field.h5
  command: h5topng -v -Z -c bluered -S 2 -d ez -o out/field.png field.h5
  result: holds out/field.png IEND
  faults:
    - {kind: truncated, before: halve field.h5, line: '^HDF5-DIAG|unable to open file|truncated|^h5topng error'}
    - {kind: option, command: h5topng -v -Z -c bluered -S 2 -d hz -o out/field.png field.h5, line: '^HDF5-DIAG|unable to open dataset|not found|doesn''t exist|^h5topng error'}
    - {kind: malformed, before: rm field.h5; points 120 160 | h5fromtxt -n 12x10x160 -d ez field.h5, line: '^h5topng error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error creating'}

- name: seqinr
  debian: [r-cran-seqinr]
  script: dated
  inputs: |
    mkdir out; family dna 6 300 | sed '/^>/!s/T[AG]/CA/g' > genes.fa
    cat > selection.R <<'END'
    library(seqinr)
    genes <- read.alignment("genes.fa", format = "fasta")
    rates <- kaks(genes)
    print(round(rates$ka / rates$ks, 2))
    write.csv(as.matrix(rates$ka), "out/ka.csv")
    END
  command: Rscript selection.R
  result: holds out/ka.csv 's6",[0-9]'
  faults:
    - {kind: missing, before: rm genes.fa, line: '^Error in |not readable'}
    - {kind: malformed, before: "sed -i '/^>/!s/.$//' genes.fa", line: 'not a multiple of 3|^Error in '}
    - {kind: option, before: sed -i 's/"fasta"/"clustal"/' selection.R, line: '^Error in |not in CLUSTAL'}
    - {kind: full, before: full out/ka.csv, line: 'No space left'}
