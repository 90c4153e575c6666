- name: hisat2
  debian: [hisat2]
  script: dated
  inputs: genome 20000 > ref.fa; reads ref.fa 500 > reads.fq; hisat2-build ref.fa ref
  command: hisat2 -x ref -U reads.fq -S aln.sam
  result: holds aln.sam ^r499
  faults:
    - {kind: missing, before: rm ref.*.ht2, line: 'does not exist'}
    - {kind: truncated, before: truncate -s -60 reads.fq, line: '^Error: Read'}
    - {kind: option, command: hisat2 -x ref -U reads.fq --rna-strandness reverse -S aln.sam, line: '^Error:'}
    - {kind: full, before: full aln.sam, line: '^Error while flushing', also: [application]}

- name: prodigal
  debian: [prodigal]
  script: hopeful
  inputs: mkdir out; genome 40000 > contigs.fa
  command: prodigal -i contigs.fa -f gff -o out/genes.gff -a out/proteins.faa
  result: holds out/genes.gff CDS
  faults:
    - {kind: missing, before: rm contigs.fa, line: '^Error:'}
    - {kind: truncated, before: truncate -s 9000 contigs.fa, line: '^Error:'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error:'}
    - {kind: memory, kilobytes: 30000, line: '^Error:'}

- name: phyml
  debian: [phyml]
  script: plain
  inputs: |
    phylip() { echo "$1 $2"; family dna "$1" "$2" | tr -d '>' | paste -d ' ' - -; }
    mkdir data; phylip 8 200 > data/genes.phy; phylip 200 2000 > large.phy
  # Debian's wrapper starts the MPI build unless it is told to use one processor.
  command: PHYMLCPUS=1 phyml -i data/genes.phy -m HKY85 -b 0 --r_seed 1
  result: holds data/genes.phy_phyml_tree.txt s8
  faults:
    - {kind: missing, before: rm data/genes.phy, line: 'does not exist'}
    - {kind: truncated, before: halve data/genes.phy, line: 'Err\.:|Observed sequence length'}
    - {kind: unwritable, before: chmod a-w data, line: 'Segmentation fault'}
    - {kind: sigkill, before: mv large.phy data/genes.phy, line: 'Killed'}

- name: jellyfish
  debian: [jellyfish]
  script: timed
  inputs: genome 20000 > ref.fa; reads ref.fa 500 > reads.fq
  command: jellyfish count -m 21 -s 1M -C -o mers.jf reads.fq && jellyfish stats mers.jf
  result: holds mers.jf
  faults:
    - {kind: missing, before: rm reads.fq, line: 'terminate called|what\(\)'}
    - {kind: malformed, before: gzip reads.fq; mv reads.fq.gz reads.fq, line: 'terminate called|what\(\)'}
    - {kind: option, command: jellyfish count -m 21 -s 1MB -C -o mers.jf reads.fq && jellyfish stats mers.jf, line: '^Invalid'}
    - {kind: memory, command: jellyfish count -m 21 -s 4G -C -o mers.jf reads.fq, kilobytes: 500000, line: 'terminate called|Failed to allocate'}

- name: mpqc
  debian: [mpqc]
  script: terse
  inputs: |
    cat > water.in <<'END'
    method: HF
    basis: STO-3G
    molecule:
      O  0.00 0.00  0.37
      H  0.78 0.00 -0.18
      H -0.78 0.00 -0.18
    END
  command: mpqc water.in
  result: 'true'
  faults:
    - {kind: missing, before: sed -i s/STO-3G/lab-basis/ water.in, line: 'couldn''t find|KeyVal: error|EXCEPTION RAISED'}
    - {kind: truncated, before: truncate -s -11 water.in, line: 'syntax error'}
    - {kind: malformed, before: sed -i 's/ O / Oq /' water.in, line: 'bad element'}
    - {kind: option, before: sed -i s/HF/CCSD/ water.in, line: 'invalid method'}

- name: nec2c
  debian: [nec2c]
  script: dated
  inputs: |
    mkdir out; cat > dipole.nec <<'END'
    CM A half-wave dipole
    CE
    GW 1 21 0 0 -0.25 0 0 0.25 0.001
    GE 0
    EX 0 1 11 0 1 0
    FR 0 1 0 0 300 0
    RP 0 19 1 1000 0 0 10 0
    EN
    END
  command: nec2c -i dipole.nec -o out/dipole.txt
  result: holds out/dipole.txt 'TOTAL RUN TIME'
  faults:
    - {kind: missing, before: rm dipole.nec, line: 'No such file'}
    - {kind: option, command: nec2c -i dipole.nec -o out/dipole.txt -j 4, line: 'invalid option'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}
    - {kind: memory, before: sed -i 's/GW 1 21/GW 1 5001/' dipole.nec, kilobytes: 200000, line: 'allocation request'}

- name: mpb
  debian: [mpb]
  script: hopeful
  inputs: |
    cat > rods.ctl <<'END'
    (set! geometry-lattice (make lattice (size 1 1 no-size)))
    (set! geometry (list (make cylinder (center 0 0 0) (radius 0.2) (height infinity)
                               (material (make dielectric (epsilon 12))))))
    (set! k-points (interpolate 1 (list (vector3 0 0 0) (vector3 0.5 0 0))))
    (set-param! num-bands 4)
    (set-param! resolution 16)
    (run-tm)
    END
  command: mpb rods.ctl
  result: holds rods-epsilon.h5
  faults:
    - {kind: malformed, before: sed -i 's/ (radius 0.2)//' rods.ctl, line: '^Backtrace|In procedure error|no value for property'}
    - {kind: full, before: full rods-epsilon.h5, line: 'HDF5-DIAG|unable to create file|file write failed|No space left|CHECK failure'}
    - {kind: memory, command: mpb resolution=6000 rods.ctl, kilobytes: 900000, line: 'out of memory'}
    - {kind: sigkill, command: mpb resolution=256 num-bands=12 rods.ctl, line: 'Killed'}

- name: geographiclib
  debian: [geographiclib-tools]
  script: plain
  inputs: points 12 4 | awk '{ print 40 + $1, $2 - 74, 51 + $3, $4 }' > routes.txt
  command: GeodSolve -i --input-file routes.txt
  result: 'true'
  faults:
    - {kind: missing, before: rm routes.txt, line: 'Cannot open'}
    - {kind: truncated, before: truncate -s -18 routes.txt, line: '^ERROR'}
    - {kind: malformed, before: sed -i '5s/^40/140/' routes.txt, line: '^ERROR'}
    - {kind: option, command: GeodSolve -i -e WGS84 0 --input-file routes.txt, line: '^Error'}

- name: spatialite
  debian: [spatialite-bin]
  script: timed
  inputs: |
    mkdir out
    {
      echo 'CREATE TABLE wells (id INTEGER PRIMARY KEY); BEGIN;'
      echo "SELECT AddGeometryColumn('wells', 'geom', 4326, 'POINT', 'XY');"
      points 200 2 | awk '{ print "INSERT INTO wells VALUES (" NR ", MakePoint(" $1 ", " $2 ", 4326));" }'
      echo 'COMMIT;'
    } | spatialite survey.db
    spatialite_tool -e -shp wells -d survey.db -t wells -g geom -c UTF-8 --type POINT; rm survey.db
  command: spatialite_tool -i -shp wells -d out/survey.db -t wells -c UTF-8 -s 4326
  result: test "$(spatialite out/survey.db 'SELECT count(*) FROM wells')" = 200
  faults:
    - {kind: missing, before: rm wells.shx, line: 'shapefile error|cause:'}
    - {kind: truncated, before: halve wells.shp, line: 'is corrupted|Some ERROR'}
    - {kind: option, command: spatialite_tool -i -shp wells -d out/survey.db -t wells -c ANSI -s 4326, line: 'shapefile error|cause:'}
    - {kind: unwritable, before: chmod a-w out, line: 'cannot open'}

- name: minisat
  debian: [minisat]
  script: terse
  inputs: pigeons 6 > pigeons.cnf
  # A solver's status of 20 means that it proved the formula unsatisfiable.
  command: minisat pigeons.cnf answer.txt; test $? = 20
  result: holds answer.txt UNSAT
  faults:
    - {kind: missing, before: rm pigeons.cnf, line: '^ERROR'}
    - {kind: truncated, before: halve pigeons.cnf, line: 'PARSE ERROR'}
    - {kind: memory, before: echo '90000000 0' >> pigeons.cnf, kilobytes: 100000, line: 'INDETERMINATE', also: [application]}
    - {kind: sigkill, before: pigeons 13 > pigeons.cnf, line: 'Killed'}

- name: gap
  debian: [gap-core]
  script: dated
  inputs: |
    mkdir out; echo 'degree := 6;;' > settings.g; cat > classes.g <<'END'
    Read("settings.g");
    group := SymmetricGroup(degree);;
    Print("order ", Size(group), "\n");
    orders := Collected(List(Elements(group), Order));;
    PrintTo("out/orders.txt", orders, "\n");
    QUIT;
    END
  command: gap -q -b classes.g
  result: holds out/orders.txt
  faults:
    - {kind: missing, before: rm settings.g, line: '^Error,'}
    - {kind: malformed, before: sed -i 's/group :=/group =/' classes.g, line: '^Error,'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error,'}
    - {kind: memory, before: sed -i s/6/12/ settings.g, kilobytes: 400000, line: '^Panic'}

- name: vips
  debian: [libvips-tools]
  script: hopeful
  inputs: vips gaussnoise noise.v 400 300; vips cast noise.v slide.tif uchar; rm noise.v
  command: vips resize slide.tif small.png 0.5 --vips-progress --vips-concurrency 1
  result: holds small.png IEND
  faults:
    - {kind: missing, before: rm slide.tif, line: 'does not exist'}
    - {kind: truncated, before: halve slide.tif, line: '^magick2vips'}
    - {kind: option, command: vips resize slide.tif small.png 0.5 --kernel bicubic, line: 'has no member'}
    - {kind: full, before: full small.png, line: 'not enough data|write error|No space left'}

- name: datamash
  debian: [datamash]
  script: plain
  inputs: table 500 > runs.csv
  command: datamash -t, -H -s -g site mean x median y < runs.csv > summary.csv
  result: holds summary.csv ^s3
  faults:
    - {kind: truncated, before: truncate -s -12 runs.csv, line: 'invalid input'}
    - {kind: malformed, before: 'sed -i "200s/[^,]*$/NA/" runs.csv', line: 'invalid numeric'}
    - {kind: option, command: 'datamash -t, -H -s -g station mean x median y < runs.csv > summary.csv', line: 'not found'}
    - {kind: full, before: full summary.csv, line: 'No space left'}
    - {kind: memory, command: seq 90000000 | datamash median 1 > summary.csv, kilobytes: 30000, line: 'memory exhausted'}

- name: guile
  debian: [guile-3.0]
  script: timed
  inputs: |
    echo '((cells . 1000) (rate . 3.7))' > settings.scm; cat > logistic.scm <<'END'
    (define settings (call-with-input-file "settings.scm" read))
    (define cells (assq-ref settings 'cells))
    (define orbit (make-vector cells 0.5))
    (format #t "iterating ~a times~%" cells)
    (do ((i 1 (+ i 1))) ((= i cells))
      (let ((x (vector-ref orbit (- i 1))))
        (vector-set! orbit i (* (assq-ref settings 'rate) x (- 1 x)))))
    (call-with-output-file "orbit.txt" (lambda (port) (write orbit port)))
    END
  command: guile logistic.scm
  result: holds orbit.txt
  faults:
    - {kind: missing, before: rm settings.scm, line: '^Backtrace|In procedure open-file'}
    - {kind: malformed, before: sed -i s/rate/growth/ settings.scm, line: '^Backtrace|Wrong type'}
    - {kind: full, before: full orbit.txt, line: '^Backtrace|^ERROR|No space left'}
    - {kind: memory, before: sed -i s/1000/900000000/ settings.scm, kilobytes: 500000, line: 'Failed to expand|[Oo]ut of [Mm]emory'}

- name: swipl
  debian: [swi-prolog-core]
  script: terse
  inputs: |
    echo 'limit(1000).' > settings.terms; cat > squares.pl <<'END'
    :- initialization(main, main).
    main :-
        open('settings.terms', read, In), read(In, limit(Limit)), close(In),
        format("searching up to ~d~n", [Limit]),
        findall(N-Square, (between(1, Limit, N), Square is N * N, Unused = N), Squares),
        open('squares.txt', write, Out), print(Out, Squares), close(Out).
    END
  command: swipl squares.pl
  result: holds squares.txt
  faults:
    - {kind: missing, before: rm settings.terms, line: '^ERROR'}
    - {kind: truncated, before: halve squares.pl, line: '^ERROR'}
    - {kind: full, before: full squares.txt, line: '^ERROR'}
    - {kind: memory, before: sed -i s/1000/900000000/ settings.terms, kilobytes: 100000, line: '^ERROR'}
