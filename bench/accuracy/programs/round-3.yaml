- name: kallisto
  debian: [kallisto]
  script: terse
  inputs: genome 20000 > ref.fa; reads ref.fa 2000 > reads.fq; kallisto index -i ref.idx ref.fa
  command: kallisto quant -i ref.idx -o quant --single -l 200 -s 20 reads.fq
  result: holds quant/abundance.tsv 'chr1.*2000'
  faults:
    - {kind: missing, before: rm reads.fq, line: '^Error'}
    - {kind: truncated, before: truncate -s 3 ref.idx, line: 'terminate called|bad_alloc', also: [host-memory]}
    - {kind: option, command: kallisto quant -i ref.idx -o quant --single reads.fq, line: '^Error'}
    - {kind: unwritable, before: mkdir -m 555 quant, line: '^Error'}

- name: iqtree
  debian: [iqtree]
  script: hopeful
  inputs: mkdir out; family dna 10 300 > aln.fa; sed -n '2s/^/>twin\n/p' aln.fa >> aln.fa
  command: iqtree2 -s aln.fa -m HKY -fast -seed 1 -T 1 --prefix out/run
  result: holds out/run.treefile
  faults:
    - {kind: missing, before: rm aln.fa, line: 'ERROR'}
    - {kind: truncated, before: halve aln.fa, line: 'ERROR: \S'}
    - {kind: option, command: iqtree2 -s aln.fa -m GTRGAMMA -T 1 --prefix out/run, line: 'ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: 'ERROR'}
    - {kind: sigkill, before: family dna 200 1000 > aln.fa, command: iqtree2 -s aln.fa -m GTR+G -T 1 --prefix out/run, line: 'Killed'}

- name: fastp
  debian: [fastp]
  script: plain
  inputs: mkdir out; genome 20000 > ref.fa; reads ref.fa 2000 | gzip > reads.fq.gz
  command: fastp -w 1 -i reads.fq.gz -o out/trimmed.fq
  result: holds out/trimmed.fq r1999
  faults:
    - {kind: missing, before: rm reads.fq.gz, line: '^ERROR'}
    - {kind: malformed, before: 'zcat reads.fq.gz | sed "4000s/.....$//" | gzip > bad.gz; mv bad.gz reads.fq.gz', line: '^ERROR'}
    - {kind: option, command: fastp -w 1 -i reads.fq.gz -o out/trimmed.fq --min_length 50, line: '^undefined option|^usage'}
    - {kind: memory, kilobytes: 25000, line: 'terminate called|bad_alloc'}

- name: packmol
  debian: [packmol]
  script: dated
  inputs: |
    mkdir out; printf '3\nwater\nO 0 0 0.12\nH 0 0.78 -0.47\nH 0 -0.78 -0.47\n' > water.xyz
    cat > box.inp <<'END'
    tolerance 2.0
    filetype xyz
    output out/box.xyz
    structure water.xyz
      number 100
      inside box 0. 0. 0. 16. 16. 16.
    end structure
    END
  command: packmol < box.inp
  result: holds out/box.xyz
  faults:
    - {kind: missing, before: rm water.xyz, line: 'STOP 1|ERROR|Could not find'}
    - {kind: truncated, before: sed -i '$d' water.xyz, line: '^At line|runtime error'}
    - {kind: option, before: sed -i 's/^tolerance/distance/' box.inp, line: 'STOP 1|ERROR'}
    - {kind: memory, before: sed -i 's/number 100/number 90000000/' box.inp, kilobytes: 300000, line: 'Error allocating'}

- name: calculix
  debian: [calculix-ccx]
  script: timed
  inputs: |
    printf '*NODE, NSET=NALL\n1,0,0,0\n2,1,0,0\n3,1,1,0\n4,0,1,0\n5,0,0,1\n6,1,0,1\n7,1,1,1\n8,0,1,1\n' > nodes.inp
    cat > block.inp <<'END'
    *INCLUDE, INPUT=nodes.inp
    *ELEMENT, TYPE=C3D8, ELSET=EALL
    1,1,2,3,4,5,6,7,8
    *NSET, NSET=BASE
    1,2,3,4
    *BOUNDARY
    BASE,1,3
    *MATERIAL, NAME=STEEL
    *ELASTIC
    210000,0.3
    *SOLID SECTION, ELSET=EALL, MATERIAL=STEEL
    *STEP, NAME=LOAD
    *STATIC
    *CLOAD
    7,3,100
    *NODE PRINT, NSET=NALL
    U
    *END STEP
    END
  command: ccx -i block
  result: holds block.dat displacements
  faults:
    - {kind: missing, before: rm nodes.inp, line: '\*ERROR'}
    - {kind: truncated, before: halve nodes.inp, line: '\*ERROR'}
    - {kind: malformed, before: 'sed -i "3s/.*/1,5,6,7,8,1,2,3,4/" block.inp', line: '\*ERROR', also: [numerical]}
    - {kind: unwritable, before: mkdir block.dat, line: '\*ERROR'}

- name: vina
  debian: [autodock-vina]
  script: terse
  inputs: |
    atoms() {
      awk -v size="$1" '{ printf "ATOM  %5d  C   UNK A   1    %8.3f%8.3f%8.3f  1.00  0.00     0.000 C \n", NR, $1 * size, $2 * size, $3 * size }'
    }
    mkdir out; points 40 3 | atoms 12 > receptor.pdbqt
    { echo ROOT; printf '0 0 0\n1.5 0 0\n2 1.4 0\n' | atoms 1; echo ENDROOT; echo TORSDOF 0; } > ligand.pdbqt
    printf '%s\n' center_{x,y,z}=6 size_{x,y,z}=12 cpu=1 exhaustiveness=1 seed=1 > box.conf
  command: vina --config box.conf --receptor receptor.pdbqt --ligand ligand.pdbqt --out out/poses.pdbqt
  result: holds out/poses.pdbqt ENDMDL
  faults:
    - {kind: missing, before: rm receptor.pdbqt, line: '^Error'}
    - {kind: malformed, before: sed -i '3s/C $/Xx/' ligand.pdbqt, line: 'parsing error'}
    - {kind: unwritable, before: chmod a-w out, line: 'Error: could not'}
    - {kind: memory, before: sed -i 's/=12/=400/' box.conf, kilobytes: 300000, line: 'insufficient memory'}

- name: eccodes
  debian: [libeccodes-tools, libeccodes-data]
  script: hopeful
  inputs: |
    for _ in 1 2 3; do cat /usr/share/eccodes/samples/regular_ll_sfc_grib2.tmpl; done > forecast.grib
  command: grib_set -v -s centre=kwbc forecast.grib edited.grib
  result: holds edited.grib
  faults:
    - {kind: missing, before: rm forecast.grib, line: 'No such file'}
    - {kind: truncated, before: halve forecast.grib, line: 'ERROR'}
    - {kind: option, command: grib_set -v -s center_name=kwbc forecast.grib edited.grib, line: 'ERROR'}
    - {kind: full, before: full edited.grib, line: 'No space left'}

- name: osmium
  debian: [osmium-tool]
  script: plain
  inputs: |
    { echo '<osm version="0.6">'
      points 2000 2 | awk '{ printf "<node id=\"%d\" version=\"1\" lat=\"%s\" lon=\"%s\"/>\n", NR, $1, $2 }'
      echo '</osm>'; } > region.osm
  command: osmium sort -v -O region.osm -o sorted.osm.pbf
  result: holds sorted.osm.pbf
  faults:
    - {kind: missing, before: rm region.osm, line: 'No such file'}
    - {kind: truncated, before: halve region.osm, line: 'parsing error'}
    - {kind: option, command: osmium sort -v -s fastest region.osm -o sorted.osm.pbf, line: 'Unknown strategy'}
    - {kind: full, before: full sorted.osm.pbf, line: 'No space left'}

- name: octave
  debian: [octave]
  script: dated
  inputs: |
    mkdir -p out .local/share; points 50 3 > samples.txt; cat > fit.m <<'END'
    n = 200;
    data = load("samples.txt");
    printf("loaded %d samples\n", rows(data));
    weights = data(:, 1:2) \ data(:, 3)
    grid = ones(n);
    scale = 1:3;
    if (scale | 0) printf("relative error %.4f\n", norm(data(:, 1:2) * weights - data(:, 3)) / norm(data(:, 3))); end
    save("out/weights.txt", "weights");
    END
  command: octave-cli fit.m
  result: holds out/weights.txt
  faults:
    - {kind: missing, before: rm samples.txt, line: '^error: load'}
    - {kind: malformed, before: points 50 2 > samples.txt, line: 'out of bound'}
    - {kind: unwritable, before: chmod a-w out, line: '^error: save'}
    - {kind: memory, before: sed -i 1s/200/30000/ fit.m, kilobytes: 1500000, line: 'out of memory'}

- name: metis
  debian: [metis]
  script: timed
  inputs: |
    ring() { awk -v n="$1" 'BEGIN { print n, n; for (i = 0; i < n; i++) print (i + n - 1) % n + 1, (i + 1) % n + 1 }'; }
    ring 2000 > ring.graph; ring 600000 > large.graph
  command: gpmetis ring.graph 4
  result: holds ring.graph.part.4
  faults:
    - {kind: missing, before: rm ring.graph, line: 'does not exist'}
    - {kind: truncated, before: halve ring.graph, line: 'Premature end'}
    - {kind: option, command: gpmetis -ptype=spectral ring.graph 4, line: 'Invalid option'}
    - {kind: memory, before: mv large.graph ring.graph, kilobytes: 40000, line: 'allocation failed'}

- name: csdp
  debian: [coinor-csdp]
  script: terse
  inputs: |
    mkdir out; printf '2\n1\n2\n1 1\n0 1 1 2 1\n1 1 1 1 1\n2 1 2 2 1\n' > cut.dat-s
  command: csdp cut.dat-s out/cut.sol
  result: holds out/cut.sol
  faults:
    - {kind: missing, before: rm cut.dat-s, line: 'Couldn''t open'}
    - {kind: truncated, before: truncate -s 8 cut.dat-s, line: 'SDPA file|Giving up'}
    - {kind: unwritable, before: chmod a-w out, line: 'Failed to open'}
    - {kind: memory, before: sed -i 3s/2/20000/ cut.dat-s, kilobytes: 900000, line: 'allocation failed'}

- name: ghostscript
  debian: [ghostscript]
  script: hopeful
  inputs: |
    cat > plots.ps <<'END'
    %!PS
    /Frutiger findfont 14 scalefont setfont
    1 1 3 { 72 700 moveto (Figure ) show 3 string cvs show 72 72 400 400 rectstroke showpage } for
    END
  command: gs -dBATCH -dNOPAUSE -sDEVICE=pdfwrite -o plots.pdf plots.ps
  result: holds plots.pdf %%EOF
  faults:
    - {kind: missing, before: rm plots.ps, line: '^Error|Last OS error'}
    - {kind: truncated, before: halve plots.ps, line: '^Error'}
    - {kind: option, command: gs -dBATCH -dNOPAUSE -sDEVICE=pdf -o plots.pdf plots.ps, line: 'Unknown device'}
    - {kind: full, before: full plots.pdf, line: '^Error|Last OS error'}

- name: zstd
  debian: [zstd]
  script: plain
  inputs: table 20000 > runs.csv; zstd --rm runs.csv
  command: zstd -dc runs.csv.zst > runs.csv && zstd -v -22 -c runs.csv > archive.zst
  result: holds archive.zst
  faults:
    - {kind: missing, before: rm runs.csv.zst, line: 'can''t stat'}
    - {kind: truncated, before: halve runs.csv.zst, line: 'Read error'}
    - {kind: full, before: full archive.zst, line: 'No space left'}
    - {kind: memory, command: zstd -dc runs.csv.zst | zstd --ultra -22 > archive.zst, kilobytes: 100000, line: 'not enough memory'}

- name: gfortran
  debian: [gfortran]
  script: dated
  inputs: |
    mkdir out; printf '&run\n cells = 1000\n steps = 400\n/\n' > run.nml; cat > diffuse.f90 <<'END'
    program diffuse
      integer :: cells, steps, step
      real, allocatable :: u(:)
      namelist /run/ cells, steps
      open(10, file='run.nml', status='old')
      read(10, run)
      allocate(u(cells))
      u = 0
      u(1) = 1
      do step = 1, steps
        u(2:cells-1) = u(2:cells-1) + 0.2 * (u(1:cells-2) - 2 * u(2:cells-1) + u(3:cells))
        if (mod(step, 100) == 0) print *, 'step', step, ' heat', sum(u)
        flush(6)
      end do
      open(11, file='out/heat.dat')
      write(11, *) u
      close(11)
      stop
    end program
    END
    gfortran -g -o diffuse diffuse.f90
  command: ./diffuse
  result: holds out/heat.dat
  faults:
    - {kind: missing, before: rm run.nml, line: '^At line|runtime error'}
    - {kind: malformed, before: sed -i s/steps/nsteps/ run.nml, line: '^At line|runtime error'}
    - {kind: memory, before: sed -i s/1000/900000000/ run.nml, kilobytes: 300000, line: 'Error allocating'}
    - {kind: sigkill, before: sed -i s/1000/600000/ run.nml; sed -i s/400/900000/ run.nml, line: 'Killed'}

- name: sbcl
  debian: [sbcl]
  script: timed
  inputs: |
    echo '(:samples 10000 :bins 10)' > settings.sexp; cat > sample.lisp <<'END'
    (defun draw (bins unused) (random bins))
    (let* ((settings (with-open-file (in "settings.sexp") (read in)))
           (counts (make-array (getf settings :bins) :initial-element 0)))
      (format t "drawing ~a samples~%" (getf settings :samples))
      (dotimes (i (getf settings :samples)) (incf (aref counts (draw (length counts) i))))
      (with-open-file (out "counts.txt" :direction :output :if-exists :append :if-does-not-exist :create)
        (print counts out)))
    END
  command: sbcl --non-interactive --load sample.lisp
  result: holds counts.txt
  faults:
    - {kind: missing, before: rm settings.sexp, line: '^Unhandled|^ +The file|^ +No such file'}
    - {kind: truncated, before: halve settings.sexp, line: '^Unhandled|^ +end of file'}
    - {kind: full, before: full counts.txt, line: '^Unhandled|^ +Couldn''t write|^ +No space left'}
    - {kind: memory, kilobytes: 300000, line: 'ENOMEM|fatal error|Can''t allocate'}
