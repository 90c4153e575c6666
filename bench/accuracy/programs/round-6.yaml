- name: featurecounts
  debian: [subread]
  script: hopeful
  inputs: |
    mkdir out; genome 20000 > ref.fa
    reads ref.fa 500 | paste - - - - | awk -v OFS='\t' 'BEGIN { print "@SQ", "SN:chr1", "LN:20000" }
      { print "r" NR, 0, "chr1", NR * 30, 60, "100M", "*", 0, 0, $2, $4 }' > aln.sam
    for i in $(seq 9); do printf 'chr1\tlab\texon\t%d000\t%d800\t.\t+\t.\tgene_id "g%d";\n' $i $i $i; done > genes.gtf
  command: featureCounts -a genes.gtf -o out/counts.txt aln.sam
  result: holds out/counts.txt ^g9
  faults:
    - {kind: missing, before: rm aln.sam, line: '^ERROR'}
    - {kind: malformed, before: sed -i s/gene_id/ID/ genes.gtf, line: '^ERROR'}
    - {kind: option, command: featureCounts -p -a genes.gtf -o out/counts.txt aln.sam, line: '^ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR'}

- name: cdhit
  debian: [cd-hit]
  script: plain
  inputs: mkdir out; family protein 40 150 > family.fa
  command: cd-hit -i family.fa -o out/distinct.fa -c 0.9
  result: holds out/distinct.fa.clstr Cluster
  faults:
    - {kind: missing, before: rm family.fa, line: '^Fatal Error|Failed to open'}
    - {kind: option, command: cd-hit -i family.fa -o out/distinct.fa -c 0.4, line: '^Fatal Error|Too low'}
    - {kind: unwritable, before: chmod a-w out, line: '^Fatal Error|opening failed'}
    - {kind: memory, kilobytes: 40000, line: 'bad_alloc'}

- name: seqkit
  debian: [seqkit]
  script: terse
  inputs: genome 20000 > ref.fa; reads ref.fa 2000 > reads.fq; gzip -k reads.fq
  command: seqkit rmdup -j 1 -s reads.fq.gz -o unique.fq
  result: holds unique.fq
  faults:
    - {kind: missing, before: rm reads.fq.gz, line: 'ERRO'}
    - {kind: truncated, before: halve reads.fq.gz, line: 'ERRO'}
    - {kind: malformed, before: sed '400s/.....$//' reads.fq | gzip > reads.fq.gz, line: 'ERRO'}
    - {kind: unwritable, before: touch unique.fq; chmod a-w unique.fq, line: 'ERRO'}

- name: megahit
  debian: [megahit]
  script: dated
  inputs: mkdir out; genome 5000 > ref.fa; reads ref.fa 1000 > reads.fq
  command: megahit -t 1 -m 500000000 --k-list 21,41 -r reads.fq -o out/assembly
  result: holds out/assembly/final.contigs.fa
  faults:
    - {kind: missing, before: rm reads.fq, line: 'Cannot find'}
    - {kind: option, command: 'megahit -t 1 -m 500000000 --k-list 20,40 -r reads.fq -o out/assembly', line: 'must be odd'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: sigkill, before: 'genome 40000 > ref.fa; reads ref.fa 600000 > reads.fq', line: 'Error occurs|Exit code -9'}

- name: elk
  debian: [elk-lapw]
  script: timed
  inputs: |
    cp /usr/share/elk-lapw/species/Al.in .; cat > elk.in <<'END'
    tasks
      0

    avec
      3.83 3.83 0
      3.83 0 3.83
      0 3.83 3.83

    atoms
      1
      'Al.in'
      1
      0 0 0 0 0 0

    rgkmax
      4.0

    ngridk
      2 2 2
    END
  command: elk-lapw
  result: holds INFO.OUT 'Convergence targets achieved'
  faults:
    - {kind: missing, before: sed -i s/Al.in/Al-lab.in/ elk.in, line: '^Error'}
    - {kind: truncated, before: halve Al.in, line: '^At line|runtime error'}
    - {kind: option, before: sed -i s/ngridk/kpoints/ elk.in, line: '^Error'}
    - {kind: sigkill, before: sed -i 's/2 2 2/30 30 30/; s/4\.0/8.0/' elk.in, line: 'Killed'}

- name: getdp
  debian: [getdp]
  script: hopeful
  inputs: |
    mkdir out
    awk 'BEGIN {
      print "$MeshFormat\n2.2 0 8\n$EndMeshFormat\n$Nodes\n51"
      for (i = 1; i <= 51; i++) print i, (i - 1) / 50, 0, 0
      print "$EndNodes\n$Elements\n51"
      for (i = 1; i <= 50; i++) print i, 1, 2, 1, 1, i, i + 1
      print "51 15 2 2 2 1\n$EndElements"
    }' > rod.msh
    cat > rod.pro <<'END'
    Group { Rod = Region[1]; Sink = Region[2]; }
    Function { k[Rod] = 40; }
    Constraint { { Name Cold; Case { { Region Sink; Value 0; } } } }
    Jacobian { { Name J; Case { { Region All; Jacobian Vol; } } } }
    Integration { { Name I; Case { { Type Gauss; Case { { GeoElement Line; NumberOfPoints 2; } } } } } }
    FunctionSpace { { Name H; Type Form0;
      BasisFunction { { Name s; NameOfCoef t; Function BF_Node; Support Rod; Entity NodesOf[All]; } }
      Constraint { { NameOfCoef t; EntityType NodesOf; NameOfConstraint Cold; } } } }
    Formulation { { Name Heat; Type FemEquation; Quantity { { Name T; Type Local; NameOfSpace H; } }
      Equation { Integral { [ k[] * Dof{d T}, {d T} ]; In Rod; Jacobian J; Integration I; }
                 Integral { [ -1, {T} ]; In Rod; Jacobian J; Integration I; } } } }
    Resolution { { Name Steady; System { { Name A; NameOfFormulation Heat; } }
      Operation { Generate[A]; Solve[A]; SaveSolution[A]; } } }
    PostProcessing { { Name Fields; NameOfFormulation Heat;
      Quantity { { Name T; Value { Term { [ {T} ]; In Rod; Jacobian J; } } } } } }
    PostOperation { { Name Map; NameOfPostProcessing Fields;
      Operation { Print[ T, OnElementsOf Rod, File "out/heat.pos" ]; } } }
    END
  command: getdp rod.pro -solve Steady -pos Map
  result: holds out/heat.pos
  faults:
    - {kind: missing, before: rm rod.msh, line: 'Error +:'}
    - {kind: malformed, before: 'sed -i "s/k\[Rod\]/k[Sink]/" rod.pro', line: 'Error +:'}
    - {kind: option, command: getdp rod.pro -solve Transient -pos Map, line: 'Error +:'}
    - {kind: unwritable, before: chmod a-w out, line: 'Error +:'}

- name: yorick
  debian: [yorick]
  script: plain
  inputs: |
    mkdir out; points 200 1 > signal.txt; cat > spectrum.i <<'END'
    size = 256;
    signal = array(double, 200);
    count = read(open("signal.txt"), signal);
    write, format="read %d samples\n", count;
    padded = array(complex, size); padded(1:200) = signal;
    power = abs(fft(padded, 1))^2;
    save, createb("out/power.pdb"), power;
    quit;
    END
  command: yorick -batch spectrum.i
  result: holds out/power.pdb
  faults:
    - {kind: missing, before: rm signal.txt, line: '^ERROR'}
    - {kind: malformed, before: sed -i 's/abs(fft/abs((fft/' spectrum.i, line: '^SYNTAX|^ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR'}
    - {kind: memory, before: sed -i s/256/900000000/ spectrum.i, kilobytes: 500000, line: '^ERROR'}

- name: grads
  debian: [grads]
  script: dated
  inputs: |
    mkdir out; points 7200 1 | perl -ne 'print pack "f", 280 + $_' > tas.dat; cat > tas.ctl <<'END'
    dset ^tas.dat
    undef -999
    xdef 30 linear 0 12
    ydef 20 linear -85.5 9
    zdef 1 levels 1000
    tdef 12 linear jan2000 1mo
    vars 1
    tas 0 99 air temperature
    endvars
    END
    cat > mean.gs <<'END'
    'open tas.ctl'
    'define mean = ave(tas, t=1, t=12)'
    say result
    'set sdfwrite out/mean.nc'
    'sdfwrite mean'
    say result
    'quit'
    END
  command: grads -blc 'run mean.gs'
  result: holds out/mean.nc
  faults:
    - {kind: missing, before: rm tas.dat, line: 'Open Error'}
    - {kind: truncated, before: halve tas.dat, line: 'I/O Error|Error reading'}
    - {kind: malformed, before: sed -i /^ydef/d tas.ctl, line: 'Open Error'}
    - {kind: unwritable, before: chmod a-w out, line: 'ncwrite error|Permission denied'}

- name: gpsbabel
  debian: [gpsbabel]
  script: terse
  inputs: |
    points 300 2 | awk 'BEGIN { print "lat,lon" } { print 47 + $1 "," 8 + $2 }' > fixes.csv
    gpsbabel -t -i unicsv -f fixes.csv -o gpx -F track.gpx
  command: gpsbabel -t -i gpx -f track.gpx -x simplify,count=50 -o unicsv -F track.csv
  result: holds track.csv ^50,
  faults:
    - {kind: missing, before: rm track.gpx, line: 'Cannot open'}
    - {kind: truncated, before: halve track.gpx, line: 'Read error'}
    - {kind: option, command: gpsbabel -t -i gpx -f track.gpx -o parquet -F track.csv, line: 'not recognized'}
    - {kind: unwritable, before: touch track.csv; chmod a-w track.csv, line: 'Cannot open'}

- name: cvc5
  debian: [cvc5]
  script: timed
  inputs: |
    factors() {
      echo "(set-option :produce-models true) (declare-const p (_ BitVec $1)) (declare-const q (_ BitVec $1))"
      echo "(assert (= (bvmul ((_ zero_extend $1) p) ((_ zero_extend $1) q)) (_ bv$2 $(($1 * 2)))))"
      echo '(check-sat) (get-model)'
    }
    factors 8 30551 > factors.smt2; factors 32 9223372036854775783 > hard.smt2; factors 2000 30551 > wide.smt2
  command: cvc5 factors.smt2
  result: 'true'
  faults:
    - {kind: missing, before: rm factors.smt2, line: '\(error'}
    - {kind: truncated, before: halve factors.smt2, line: '\(error'}
    - {kind: option, command: cvc5 --timeout=600 factors.smt2, line: '\(error'}
    - {kind: memory, before: mv wide.smt2 factors.smt2, kilobytes: 200000, line: 'was terminated|bad_alloc'}
    - {kind: sigkill, before: mv hard.smt2 factors.smt2, line: 'Killed'}

- name: singular
  debian: [singular-ui, singular-modules, singular-data]
  script: hopeful
  inputs: |
    mkdir out; echo 'ideal i = x2+y+z-1, x+y2+z-1, x+y+z2-1;' > system.sing; cat > basis.sing <<'END'
    ring r = 0, (x, y, z), dp;
    < "system.sing";
    option(prot);
    ideal g = std(i);
    write(":w out/basis.txt", g);
    quit;
    END
  command: Singular -t basis.sing
  result: holds out/basis.txt z2
  faults:
    - {kind: missing, before: rm system.sing, line: 'cannot open|error occurred.* line 2:'}
    - {kind: malformed, before: sed -i s/y2/w2/ system.sing, line: '`w2` is not|error occurred.* line 1:'}
    - {kind: unwritable, before: chmod a-w out, line: 'Error for link|cannot write|error occurred'}
    - {kind: memory, before: 'echo "ideal i = maxideal(9000);" > system.sing', kilobytes: 200000, line: 'no more memory'}

- name: tesseract
  debian: [tesseract-ocr, tesseract-ocr-eng, ghostscript]
  script: plain
  inputs: |
    mkdir out
    gs -q -sDEVICE=pnggray -r150 -g900x200 -o page.png \
      -c '/Times-Roman 18 selectfont 20 50 moveto (The samples were dried overnight and weighed.) show showpage'
  command: OMP_THREAD_LIMIT=1 tesseract page.png out/page
  result: holds out/page.txt samples
  faults:
    - {kind: missing, before: rm page.png, line: '^Error'}
    - {kind: truncated, before: halve page.png, line: '^libpng error|^Error in pixRead'}
    - {kind: option, command: OMP_THREAD_LIMIT=1 tesseract page.png out/page -l english, line: '^Error opening|^Failed loading'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error'}

- name: xmlstarlet
  debian: [xmlstarlet]
  script: dated
  inputs: |
    records() { echo '<runs>'; table "$1" | awk -F, 'NR > 1 { print "<run site=\"" $2 "\"><y>" $4 "</y></run>" }'; echo '</runs>'; }
    records 300 > runs.xml; records 200000 > many.xml
  command: xmlstarlet sel -t -m //run -v @site -o , -v y -n runs.xml > runs.csv
  result: holds runs.csv ^s3
  faults:
    - {kind: missing, before: rm runs.xml, line: 'failed to load'}
    - {kind: truncated, before: halve runs.xml, line: '^runs.xml:'}
    - {kind: full, before: full runs.csv, line: 'No space left'}
    - {kind: memory, before: mv many.xml runs.xml, kilobytes: 80000, line: 'out of memory'}

- name: tcl
  debian: [tcl]
  script: terse
  inputs: |
    table 300 > runs.csv; cat > bins.tcl <<'END'
    set counts [lrepeat [lindex $argv 0] 0]
    set runs [open runs.csv]; gets $runs
    while {[gets $runs line] >= 0} {
        set bin [expr {int([lindex [split $line ,] 3])}]
        lset counts $bin [expr {[lindex $counts $bin] + 1}]
    }
    puts "binned into [llength $counts] bins"
    set out [open counts.txt w]; puts $out $counts; close $out
    END
  command: tclsh bins.tcl 30
  result: holds counts.txt
  faults:
    - {kind: missing, before: rm runs.csv, line: 'couldn''t open'}
    - {kind: malformed, before: 'sed -i "200s/[^,]*$/NA/" runs.csv', line: 'expected number'}
    - {kind: full, before: full counts.txt, line: 'no space left'}
    - {kind: memory, command: tclsh bins.tcl 200000000, kilobytes: 300000, line: 'unable to alloc'}

- name: perl
  debian: [perl]
  script: timed
  inputs: |
    genome 20000 > ref.fa; cat > words.pl <<'END'
    use strict;
    use warnings;
    my $size = shift;
    open my $in, '<', 'ref.fa' or die "ref.fa: $!";
    my $bases = join '', map { chomp; /^>/ ? () : $_ } <$in>;
    print "read ", length $bases, " bases\n";
    my @counts = (0) x 4**$size;
    for my $start (0 .. length($bases) - $size) {
        my $code = 0;
        $code = $code * 4 + index 'ACGT', $_ for split //, substr $bases, $start, $size;
        $counts[$code]++;
    }
    open my $out, '>', 'counts.txt' or die "counts.txt: $!";
    print $out "$_\n" for @counts;
    close $out or die "counts.txt: $!";
    END
  command: perl words.pl 4
  result: holds counts.txt
  faults:
    - {kind: missing, before: sed -i '2a use Lab::Sequences;' words.pl, line: 'Can''t locate|BEGIN failed'}
    - {kind: truncated, before: halve words.pl, line: 'Missing right|syntax error'}
    - {kind: full, before: full counts.txt, line: 'No space left'}
    - {kind: memory, command: perl words.pl 15, kilobytes: 300000, line: 'Out of memory'}
