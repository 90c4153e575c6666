- name: xtandem
  debian: [tandem-mass]
  script: dated
  inputs: |
    mkdir out; family protein 20 400 > proteins.fa
    # The b and y ions of the first protein's tryptic peptides, as MGF
    sed -n 2p proteins.fa | perl -ne '
      @mass{split //, "GASPVTCLINDQKEMHFRYW"} = qw(57.0215 71.0371 87.0320 97.0528 99.0684 101.0477 103.0092 113.0841 113.0841 114.0429
        115.0269 128.0586 128.0950 129.0426 131.0405 137.0589 147.0684 156.1011 163.0633 186.0793);
      for (grep { length > 8 } /(\w*?[KR])/g) {
        $sum = 0; @b = map { $sum += $mass{$_} } split //; pop @b;
        printf "BEGIN IONS\nPEPMASS=%.4f\nCHARGE=2+\n", ($sum + 20.025) / 2;
        printf "%.3f %d\n", $_, 50 + $_ % 50 for sort { $a <=> $b } map { $_ + 1.007, $sum - $_ + 19.018 } @b;
        print "END IONS\n";
      }' > run.mgf
    echo '<?xml version="1.0"?><bioml><taxon label="yeast"><file format="peptide" URL="proteins.fa"/></taxon></bioml>' > taxonomy.xml
    {
      echo '<?xml version="1.0"?><bioml>'
      printf '<note type="input" label="%s">%s</note>\n' 'list path, taxonomy information' taxonomy.xml 'protein, taxon' yeast \
        'spectrum, path' run.mgf 'output, path' out/run.xml 'output, path hashing' no 'output, proteins' yes 'output, results' all \
        'protein, cleavage site' '[RK]|{P}' 'spectrum, fragment monoisotopic mass error' 0.4 \
        'spectrum, parent monoisotopic mass error plus' 2 'spectrum, parent monoisotopic mass error minus' 2
      echo '</bioml>'
    } > input.xml
  command: tandem input.xml
  result: holds out/run.xml '<domain '
  faults:
    - {kind: missing, before: rm proteins.fa, line: 'contained incorrect entries|^An error was detected'}
    - {kind: truncated, before: truncate -s 30 run.mgf, line: '^No input spectra'}
    - {kind: option, before: sed -i s/yeast/human/ input.xml, line: 'did not contain|^An error was detected'}
    - {kind: malformed, before: "sed -i '4s/<.note>/<note>/' input.xml", line: 'XML Parsing error|^Fatal error', also: [environment]}

- name: ismrmrd
  debian: [ismrmrd-tools]
  script: plain
  inputs: |
    ismrmrd_generate_cartesian_shepp_logan -m 64 -c 4 -o scan.h5 > /dev/null
  command: ismrmrd_recon_cartesian_2d scan.h5
  result: holds scan.h5 image_series
  faults:
    - {kind: truncated, before: halve scan.h5, line: '^ERROR: |^terminate called|what..: |^ISMRMRD HDF5 Error'}
    - {kind: missing, before: rm scan.h5, line: '^ERROR: |^terminate called|what..: |^ISMRMRD HDF5 Error'}
    - {kind: unwritable, before: chmod a-w scan.h5, line: '^ERROR: |^terminate called|what..: |^ISMRMRD HDF5 Error'}
    - {kind: memory, command: ismrmrd_generate_cartesian_shepp_logan -m 4096 -c 32 -o big.h5 && ismrmrd_recon_cartesian_2d big.h5, kilobytes: 900000, line: '^ERROR: |^terminate called|what..: |^ISMRMRD HDF5 Error'}

- name: konclude
  debian: [konclude]
  script: timed
  inputs: |
    mkdir out
    cat > anatomy.awk <<'END'
    BEGIN {
      print "Prefix(:=<urn:anatomy#>)\nOntology(<urn:anatomy>\nTransitiveObjectProperty(:partOf)"
      for (i = 1; i <= n; i++) {
        printf "SubClassOf(:Organ%d ObjectSomeValuesFrom(:partOf :Organ%d))\n", i, i / 3
        printf "EquivalentClasses(:Part%d ObjectSomeValuesFrom(:partOf :Organ%d))\n", i, i
      }
      print ")"
    }
    END
    awk -v n=200 -f anatomy.awk > anatomy.ofn
  command: timeout 20 Konclude classification -w 2 -i anatomy.ofn -o out/classes.owl.xml
  result: holds out/classes.owl.xml Part199
  faults:
    - {kind: missing, before: rm anatomy.ofn, line: '^.error. '}
    - {kind: truncated, before: halve anatomy.ofn, line: '^.error. '}
    - {kind: memory, before: awk -v n=100000 -f anatomy.awk > anatomy.ofn, kilobytes: 700000, line: 'bad_alloc'}
    - {kind: sigkill, before: awk -v n=100000 -f anatomy.awk > anatomy.ofn, line: 'Killed'}

- name: gappa
  debian: [gappa]
  script: hopeful
  inputs: |
    mkdir out
    cat > kernel.g <<'END'
    @rnd = float<ieee_32, ne>;
    x = rnd(xx);
    y rnd= 1 + x * (1 + x * 0.5);
    exact = 1 + x * (1 + x * 0.5);
    { x in [0, 0.25] -> |y - exact| <= 1b-22 /\ y in ? }
    END
  command: gappa -Bcoq kernel.g > out/kernel.v
  result: holds out/kernel.v Qed
  faults:
    - {kind: truncated, before: halve kernel.g, line: '^Error'}
    - {kind: malformed, before: sed -i s/1b-22/1b-32/ kernel.g, line: '^Error'}
    - {kind: option, command: gappa -Bisabelle kernel.g > out/kernel.v, line: '^Error'}
    - {kind: missing, before: rm kernel.g, line: '^Error'}

- name: scheme48
  debian: [scheme48]
  script: terse
  inputs: |
    mkdir out; points 2000 1 > sample.txt
    cat > moments.scm <<'END'
    (define (read-all port) (let ((x (read port))) (if (eof-object? x) '() (cons x (read-all port)))))
    (define sample (call-with-input-file "sample.txt" read-all))
    (define (moment k)
      (do ((rest sample (cdr rest)) (sum 0 (+ sum (expt (car rest) k)))) ((null? rest) (/ sum (length sample)))))
    (define moments (map moment '(1 2 3 4)))
    (call-with-output-file "out/moments.txt" (lambda (port) (write moments port) (newline port)))
    (display (length sample)) (display " values") (newline)
    END
    printf '%s\n' ',batch on' ',open floatnums' ',load moments.scm' ',exit 0' > job.in
  command: scheme48 -h 4000000 < job.in
  result: holds out/moments.txt '^\(0?\.[45]'
  faults:
    - {kind: malformed, before: "sed -i '700s/.*/NA/' sample.txt", line: '^assertion-violation'}
    - {kind: truncated, before: halve moments.scm, line: '^error: '}
    - {kind: full, before: full out/moments.txt, line: '^error: '}
    - {kind: memory, command: scheme48 -h 400000000 < job.in, before: yes 0.5 | head -6000000 > sample.txt, kilobytes: 60000, line: 'out of memory'}

- name: auto-07p
  debian: [auto-07p, gfortran]
  script: plain
  inputs: |
    cat > tank.f90 <<'END'
    subroutine func(ndim, u, icp, par, ijac, f, dfdu, dfdp)
      integer :: ndim, icp(*), ijac
      double precision :: u(ndim), par(*), f(ndim), dfdu(*), dfdp(*)
      f(1) = -u(1) + par(1) * (1 - u(1)) * exp(u(2))
      f(2) = -3 * u(2) + 14 * par(1) * (1 - u(1)) * exp(u(2))
    end
    subroutine stpnt(ndim, u, par, t)
      integer :: ndim
      double precision :: u(ndim), par(*), t
      par(1) = 0; u = 0
    end
    END
    printf 'subroutine %s\nend\n' bcnd icnd fopt pvls >> tank.f90
    printf '%s\n' 'NDIM=2, IPS=1, IRS=0, ILP=1, ICP=[1], NTST=20, NCOL=4, IAD=3, ISP=2, ISW=1' 'NMX=100, NPR=20, ITMX=8, ITNW=5, NWTN=3, JAC=0' \
      'EPSL=1e-6, EPSU=1e-6, EPSS=1e-4, DS=0.01, DSMIN=0.005, DSMAX=0.05, IADS=1' > c.tank
    printf '%s\n' "steady = run(e='tank', c='tank')" "cycles = run(steady('HB1'), IPS=2, ICP=[1, 11], NMX=30)" "save(steady + cycles, 'tank')" > tank.auto
  command: HOME=$PWD auto-07p tank.auto
  result: holds b.tank PERIOD && ! holds b.tank NaN
  faults:
    - {kind: missing, before: rm c.tank, line: '^AUTO Runtime Error'}
    - {kind: truncated, before: halve tank.f90, line: 'Error: '}
    - {kind: malformed, before: sed -i 's/u = 0/u = 40/; s/par(1) = 0/par(1) = 5/' tank.f90, line: ' MX |^Traceback|^KeyError', also: [numerical]}
    - {kind: option, before: sed -i 's/NCOL=4/NCOL=9/' c.tank, line: 'NaN', also: [numerical]}

- name: emmax
  debian: [emmax]
  script: dated
  inputs: |
    mkdir out
    points 500 120 | awk '{ printf "1 rs%d 0 %d", NR, 100 * NR; for (i = 1; i <= NF; i++) printf " %d", 1 + ($i < 0.3); print "" }' > study.tped
    seq 60 | awk '{ print "f" $1, "p" $1, 0, 0, 1, -9 }' > study.tfam
    points 60 1 | awk '{ print "f" NR, "p" NR, 160 + 20 * $1 }' > height.txt
    awk 'BEGIN { for (i = 0; i < 60; i++) for (j = 0; j < 60; j++) printf "%s%s", i == j ? 1 : int(i / 4) == int(j / 4) ? 0.5 : 0, j < 59 ? "\t" : "\n" }' > study.kinf
  command: OPENBLAS_NUM_THREADS=1 emmax -v -d 10 -t study -p height.txt -k study.kinf -o out/height
  result: holds out/height.ps '^rs500'
  faults:
    - {kind: truncated, before: halve study.tped, line: '^ERROR: '}
    - {kind: malformed, before: sed -i 17d height.txt, line: '^ERROR: '}
    - {kind: missing, before: rm study.kinf, line: '^ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR: '}

- name: segyio
  debian: [segyio-bin]
  script: hopeful
  inputs: |
    mkdir out
    # A cube of 20 by 20 traces, each of 100 IEEE samples
    perl -e 'print pack "A3200 x16 n x2 n x2 n x374", "", 4000, 100, 5;
      for $i (1 .. 20) { for $x (1 .. 20) { print pack "x114 n n x70 N N x44 f>*", 100, 4000, $i, $x, map { sin(($_ + $i) / 5) } 1 .. 100 } }' > cube.sgy
  command: segyio-crop -v -i 5 -I 14 -x 5 -X 14 cube.sgy out/part.sgy && segyio-catr -n -t 1 -t 100 out/part.sgy
  result: holds out/part.sgy && test "$(stat -c %s out/part.sgy)" = 67600
  faults:
    - {kind: truncated, before: truncate -s 3400 cube.sgy, line: '^Unable to read'}
    - {kind: missing, before: rm cube.sgy, line: '^Unable to'}
    - {kind: option, command: segyio-crop -v -i 14 -I 5 -x 5 -X 14 cube.sgy out/part.sgy && segyio-catr -n -t 1 -t 100 out/part.sgy, line: '^Invalid iline'}
    - {kind: full, before: full out/part.sgy, line: '^Unable to'}

- name: octomap
  debian: [octomap-tools]
  script: timed
  inputs: |
    mkdir out
    points 6000 2 | awk 'NR % 2000 == 1 { print "NODE", NR / 4000, 0, 0, 0, 0, 0 } { print 5 * cos(6.28 * $1), 5 * sin(6.28 * $1), 2 * $2 }' > scans.log
    log2graph scans.log scans.graph > /dev/null 2>&1
  command: graph2tree -i scans.graph -o out/room.bt -res 0.1
  result: holds out/room.bt '^size [0-9]{4}'
  faults:
    - {kind: truncated, before: halve scans.graph, line: 'ERROR: |Assertion'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR: '}
    - {kind: memory, command: graph2tree -i scans.graph -o out/room.bt -res 0.001, kilobytes: 200000, line: 'terminate called|what..: '}
    - {kind: option, command: graph2tree -i scans.graph -o out/room.bt -res 0.1 -clamping 0.9 0.1, line: '^ERROR: '}

- name: metamath
  debian: [metamath]
  script: terse
  inputs: |
    mkdir out
    cat > logic.mm <<'END'
    $c ( ) -> wff |- $. $v p q r $.
    wp $f wff p $. wq $f wff q $. wr $f wff r $.
    wi $a wff ( p -> q ) $.
    ax-1 $a |- ( p -> ( q -> p ) ) $.
    ax-2 $a |- ( ( p -> ( q -> r ) ) -> ( ( p -> q ) -> ( p -> r ) ) ) $.
    ${ min $e |- p $. maj $e |- ( p -> q ) $. ax-mp $a |- q $. $}
    END
    cat > theorems.mm <<'END'
    $[ logic.mm $]
    ${ a1i.1 $e |- p $.
       a1i $p |- ( q -> p ) $= wp wq wp wi a1i.1 wp wq ax-1 ax-mp $. $}
    ${ a2i.1 $e |- ( p -> ( q -> r ) ) $.
       a2i $p |- ( ( p -> q ) -> ( p -> r ) ) $= wp wq wr wi wi wp wq wi wp wr wi wi a2i.1 wp wq wr ax-2 ax-mp $. $}
    END
  command: metamath 'set scroll continuous' 'read theorems.mm' 'verify proof *' 'save proof * /compressed' 'write source "out/all.mm"' exit < /dev/null
  result: holds out/all.mm '\( wi ax-2 ax-mp \)' && holds out/all.mm '\( wi ax-1 ax-mp \)'
  faults:
    - {kind: missing, before: rm logic.mm, line: '^.Error'}
    - {kind: truncated, before: halve theorems.mm, line: '^.Error|is incomplete'}
    - {kind: malformed, before: sed -i 's/wr ax-2/ax-1/' theorems.mm, line: '^.Error'}
    - {kind: unwritable, before: chmod a-w out, line: '^.Sorry|^.Error'}

- name: cg3
  debian: [cg3]
  script: plain
  inputs: |
    mkdir out
    printf '%s\n' 'DELIMITERS = "<.>" ;' 'LIST Det = det ;' 'LIST Noun = n ;' 'LIST Verb = v ;' SECTION \
      'SELECT Noun IF (-1C Det) ;' 'REMOVE Noun IF (-1C Noun) (0 Verb) ;' 'MAP (@subj) TARGET Noun IF (1C Verb) ;' > english.cg3
    for i in $(seq 200); do printf '"<the>"\n\t"the" det\n"<plants>"\n\t"plant" n pl\n\t"plant" v sg\n"<flower>"\n\t"flower" n sg\n\t"flower" v pl\n"<.>"\n\t"." sent\n'; done > corpus.txt
  command: cg-comp english.cg3 english.bin && vislcg3 -v -g english.bin -I corpus.txt -O out/tagged.txt
  result: holds out/tagged.txt @subj
  faults:
    - {kind: malformed, before: sed -i /LIST.Verb/d english.cg3, line: 'Error: '}
    - {kind: truncated, before: cg-comp english.cg3 english.bin > /dev/null 2>&1; halve english.bin, command: vislcg3 -v -g english.bin -I corpus.txt -O out/tagged.txt, line: '^terminate called|what..: '}
    - {kind: missing, before: rm corpus.txt, line: 'Error: '}
    - {kind: unwritable, before: chmod a-w out, line: 'Error: '}

- name: qepcad
  debian: [qepcad]
  script: dated
  inputs: |
    mkdir out
    printf '%s\n' '[When is a quartic never negative?]' '(p,q,r,x)' 3 '(A x)[x^4 + p x^2 + q x + r >= 0].' finish > quartic.in
  command: qepcad -noecho < quartic.in | tee out/formula.txt
  result: holds out/formula.txt '^256 r'
  faults:
    - {kind: truncated, before: truncate -s 65 quartic.in, command: qepcad -noecho < quartic.in > out/formula.txt, line: 'Segmentation fault', also: [crash]}
    - {kind: malformed, before: sed -i 's/q x/s x/' quartic.in, line: '^Error RPFACTREAD'}
    - {kind: option, command: qepcad -noecho +N20000 < quartic.in | tee out/formula.txt, line: '^Failure occurred|^Reason for the failure', also: [host-memory]}
    - {kind: memory, command: qepcad -noecho +N500000000 < quartic.in | tee out/formula.txt, kilobytes: 500000, line: '^Failure occurred|^Reason for the failure'}

- name: earth
  debian: [r-cran-earth]
  script: hopeful
  inputs: |
    mkdir out; table 400 > yield.csv
    cat > mars.R <<'END'
    library(earth)
    set.seed(1)
    plots <- read.csv("yield.csv", stringsAsFactors = TRUE)
    fit <- earth(y ~ x + site, data = plots, degree = as.integer(commandArgs(TRUE)[1]), nfold = 3, trace = 1)
    print(summary(fit))
    write.csv(coef(fit), "out/terms.csv")
    END
  command: Rscript mars.R 2
  result: holds out/terms.csv Intercept
  faults:
    - {kind: malformed, before: "sed -i '90s/[^,]*$/NA/' yield.csv", line: '^Error'}
    - {kind: option, command: Rscript mars.R 12, line: '^Error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}
    - {kind: sigkill, before: table 900000 > yield.csv, line: 'Killed'}

- name: gerbv
  debian: [gerbv]
  script: timed
  inputs: |
    mkdir out
    {
      printf '%s\n' '%FSLAX24Y24*%' '%MOIN*%' '%ADD10C,0.010*%' '%ADD11R,0.060X0.060*%' 'G01*'
      points 100 3 | awk '{ printf "D10*\nX%dY%dD02*\nX%dY%dD01*\nD11*\nX%dY%dD03*\n", 3e4 * $1, 2e4 * $2, 3e4 * $3, 2e4 * $2, 3e4 * $3, 2e4 * $2 }'
      echo 'M02*'
    } > top.gbr
  command: HOME=$PWD gerbv -x png -D 300 -o out/top.png top.gbr
  result: holds out/top.png IEND && test "$(stat -c %s out/top.png)" -gt 3000
  faults:
    - {kind: missing, before: rm top.gbr, line: 'CRITICAL|Could not read'}
    - {kind: malformed, before: sed -i /ADD/d top.gbr, line: 'CRITICAL|Missing apertures'}
    - {kind: option, command: HOME=$PWD gerbv -x tiff -D 300 -o out/top.png top.gbr, line: '^Unrecognized'}
    - {kind: full, before: full out/top.png, line: 'CRITICAL', also: [application]}

- name: freecontact
  debian: [freecontact]
  script: terse
  inputs: |
    mkdir out; family protein 600 50 | grep -v '>' > family.aln
  command: OPENBLAS_NUM_THREADS=1 freecontact -a 1 --parprof evfold -f family.aln > out/contacts.txt
  result: holds out/contacts.txt '^49 . 50 '
  faults:
    - {kind: sigkill, before: family protein 2000 400 | grep -v '>' > family.aln, line: 'Killed'}
    - {kind: option, command: OPENBLAS_NUM_THREADS=1 freecontact -a 1 --parprof evfold --pseudocnt 0 --pscount-weight 0 -f family.aln > out/contacts.txt, line: '^terminate called|what..: '}
    - {kind: memory, before: family protein 100 1500 | grep -v '>' > family.aln, kilobytes: 800000, line: '^terminate called|what..: '}
    - {kind: missing, before: rm family.aln, line: '^terminate called|what..: '}
