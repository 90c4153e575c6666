- name: forecast
  debian: [r-cran-forecast]
  script: dated
  inputs: |
    mkdir out; demand() { echo month,load; points "$1" 1 | awk '{ printf "%d,%.2f\n", NR, 100 + NR / 3 + 12 * sin(NR * 0.5236) + 6 * $1 }'; }
    demand 60 > demand.csv
    cat > predict.R <<'END'
    library(forecast)
    load <- ts(read.csv("demand.csv")$load, frequency = 12)
    model <- auto.arima(load, ic = "aicc", trace = TRUE)
    print(accuracy(model))
    ahead <- forecast(model, h = 12, bootstrap = TRUE, npaths = 200)
    write.csv(as.data.frame(ahead), "out/ahead.csv")
    END
  command: Rscript predict.R
  result: holds out/ahead.csv Forecast
  faults:
    - {kind: malformed, before: "sed -i '1s/load/Load/' demand.csv", line: '^Error in ts|must have one or more'}
    - {kind: option, before: sed -i s/aicc/hqic/ predict.R, line: '^Error in match'}
    - {kind: full, before: full out/ahead.csv, line: 'In close.connection|No space left'}
    - {kind: memory, before: sed -i s/200/2e8/ predict.R, kilobytes: 1500000, line: 'cannot allocate vector'}

- name: pdl
  debian: [pdl]
  script: plain
  inputs: |
    mkdir out; perl -MPDL -e 'srand(1); wfits(random(300, 300) * 1000, "frame$_.fits") for 1 .. 4'
    cat > stack.pl <<'END'
    use strict; use warnings; use PDL; use PDL::Image2D;
    $| = 1;
    my @frames = map { print "Reading frame$_.fits\n"; rfits("frame$_.fits") } 1 .. 4;
    my $median = cat(@frames)->mv(2, 0)->medover;
    my $smooth = conv2d($median, ones(5, 5) / 25);
    printf "mean %.2f, rms %.2f\n", (stats $smooth)[0, 1];
    wfits($smooth, "out/stack.fits");
    END
  command: perl stack.pl
  result: holds out/stack.fits BITPIX
  faults:
    - {kind: missing, before: rm frame3.fits, line: '^FITS file .* not found'}
    - {kind: malformed, before: "perl -MPDL -e 'wfits(random(300, 280), q(frame2.fits))'", line: '^bad arguments|^The dimensions of|at stack.pl line'}
    - {kind: unwritable, before: chmod a-w out, line: '^Unable to create'}
    - {kind: memory, before: "sed -i 's/ones(5, 5)/ones(20000, 20000)/' stack.pl", kilobytes: 600000, line: '^Out of memory'}

- name: sortmerna
  debian: [sortmerna]
  script: hopeful
  inputs: |
    mkdir out; family dna 20 1500 > rrna.fasta; reads rrna.fasta 500 > reads.fastq
  command: sortmerna --ref rrna.fasta --reads reads.fastq --workdir work --aligned out/rrna --fastx --threads 1
  result: holds out/rrna.fq '^@r'
  faults:
    - {kind: missing, before: rm rrna.fasta, line: 'ERROR|has not been found'}
    - {kind: malformed, before: "printf '>stub\\nACGTAC\\n' >> rrna.fasta", line: 'ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: 'ERROR'}
    - {kind: sigkill, before: reads rrna.fasta 60000 > reads.fastq, line: 'Killed'}

- name: theseus
  debian: [theseus]
  script: terse
  inputs: |
    mkdir out; ensemble() { points $(($1 * $2)) 3 | awk -v n="$2" '{ i = (NR - 1) % n + 1
      if (i == 1) printf "MODEL     %4d\n", (NR - 1) / n + 1
      printf "ATOM  %5d  CA  ALA A%4d    %8.3f%8.3f%8.3f  1.00 10.00           C\n", i, i, 2.3 * cos(i * 1.75) + $1 * (1 + i % 5 / 4), 2.3 * sin(i * 1.75) + $2, i * 1.5 + $3
      if (i == n) print "ENDMDL" } END { print "END" }'; }
    ensemble 12 60 > models.pdb
  command: theseus -r out/fit models.pdb
  result: '[[ $(grep -c ^ATOM out/fit_sup.pdb) == 720 ]]'
  faults:
    - {kind: missing, before: rm models.pdb, line: 'ERROR'}
    - {kind: truncated, before: truncate -s 30000 models.pdb, line: 'WARNING1005'}
    - {kind: option, command: theseus -s 110-190 -r out/fit models.pdb, line: 'ERROR3'}
    - {kind: unwritable, before: chmod a-w out, line: 'ERROR'}

- name: openscad
  debian: [openscad]
  script: plain
  inputs: |
    mkdir out; echo 'module pore(r) { sphere(r, $fn = 10); }' > shapes.scad
    cat > foam.scad <<'END'
    use <shapes.scad>
    cells = 2;
    echo(cells = cells);
    intersection() {
        cube(cells * 10);
        for (x = [1 : cells], y = [1 : cells]) translate([x * 8, y * 8, 5]) pore(5);
    }
    END
  command: openscad -o out/foam.stl foam.scad
  result: holds out/foam.stl endsolid
  faults:
    - {kind: missing, before: rm shapes.scad, line: 't open library|unknown module|top level object is empty'}
    - {kind: truncated, before: halve foam.scad, line: '^ERROR: |t parse file'}
    - {kind: full, before: full out/foam.stl, line: '^ERROR: '}
    - {kind: sigkill, command: openscad -D cells=20 -o out/foam.stl foam.scad, line: 'Killed'}

- name: groovy
  debian: [groovy]
  script: dated
  inputs: |
    mkdir out; table 2000 > samples.csv
    cat > summary.groovy <<'END'
    def rows = new File('samples.csv').readLines().drop(1)*.split(',')
    println "Read ${rows.size()} samples"
    new File('out/means.tsv').withWriter { out ->
        rows.groupBy { it[1] }.each { site, group ->
            def mean = group.sum { it[3].toDouble() } / group.size()
            println "$site: ${group.size()} samples"
            out << "$site\t$mean\n"
        }
    }
    END
  command: groovy summary.groovy
  result: holds out/means.tsv s0
  faults:
    - {kind: missing, before: rm samples.csv, line: 'FileNotFoundException'}
    - {kind: malformed, before: "sed -i '700s/[^,]*$/n.d./' samples.csv", line: 'NumberFormatException'}
    - {kind: unwritable, before: chmod a-w out, line: 'FileNotFoundException'}
    - {kind: memory, before: table 1500000 > samples.csv, command: JAVA_OPTS=-Xmx64m groovy summary.groovy, kilobytes: 8000000, line: 'OutOfMemoryError'}

- name: fpc
  debian: [fp-compiler]
  script: timed
  inputs: |
    mkdir out; echo '200 0.2 4000' > rod.txt
    cat > heat.pas <<'END'
    program heat;
    {$mode objfpc}
    var f: text; u, v: array of double; n, steps, i, s: longint; r: double;
    begin
      assign(f, 'rod.txt'); reset(f); readln(f, n, r, steps); close(f);
      setlength(u, n + 2); setlength(v, n + 2); u[n div 2] := 1;
      for s := 1 to steps do begin
        for i := 1 to n do v[i] := u[i] + r * (u[i - 1] - 2 * u[i] + u[i + 1]);
        for i := 1 to n do u[i] := v[i];
        if s mod 500 = 0 then writeln('step ', s:6, '  peak ', u[n div 2]:12)
      end;
      assign(f, 'out/profile.txt'); rewrite(f);
      for i := 1 to n do writeln(f, i, ' ', u[i]);
      close(f)
    end.
    END
  command: fpc -O2 heat.pas && ./heat
  result: holds out/profile.txt '^200 '
  faults:
    - {kind: truncated, before: halve heat.pas, line: 'Error: Illegal|Fatal: Syntax'}
    - {kind: malformed, before: "sed -i 's/0.2/0,2/' rod.txt", line: '^Runtime error'}
    - {kind: full, before: full out/profile.txt, line: '^Runtime error', also: [application]}
    - {kind: memory, before: sed -i s/200/200000000/ rod.txt, kilobytes: 800000, line: '^Runtime error', also: [application]}

- name: pyfai
  debian: [pyfai]
  script: terse
  inputs: |
    mkdir out; python3 -c 'import fabio, numpy
    for n in range(3): fabio.edfimage.EdfImage(numpy.random.default_rng(n).poisson(40, (195, 487)).astype("i4")).write(f"frame{n}.edf")'
    printf '%s\n' 'Detector: Pilatus100k' 'Distance: 0.1' 'Poni1: 0.016' 'Poni2: 0.04' 'Rot1: 0' 'Rot2: 0' 'Rot3: 0' 'Wavelength: 1e-10' > beam.poni
    cat > reduce.py <<'END'
    import fabio, pyFAI
    geometry = pyFAI.load("beam.poni")
    print(geometry, flush=True)
    for n in range(3):
        geometry.integrate1d(fabio.open(f"frame{n}.edf").data, 300, unit="q_nm^-1", filename=f"out/frame{n}.dat")
        print("integrated frame", n, flush=True)
    END
  command: python3 reduce.py
  result: |
    holds out/frame2.dat q_nm && awk '!/^#/ { sum += $2; n++ } END { exit sum / n < 38 }' out/frame1.dat
  faults:
    - {kind: truncated, before: halve frame1.edf, line: '^Data stream is incomplete'}
    - {kind: malformed, before: sed -i /Wavelength/d beam.poni, line: '^Traceback|^RuntimeError'}
    - {kind: option, before: "sed -i 's/q_nm^-1/q_nm/' reduce.py", line: '^Unable to recognize|^Traceback|^AttributeError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: pymol
  debian: [pymol]
  script: hopeful
  inputs: |
    mkdir out; pymol -cq -d 'fab ACDEFGHIKLMNPQRSTVWY, helix, ss=1; save helix.pdb'
    printf '%s\n' 'load helix.pdb' 'hide everything' 'show sticks, helix' 'color marine, helix' 'orient helix' 'get_area helix' 'ray 300, 200' 'png out/helix.png' 'save out/heavy.pdb, helix and not hydro' > figure.pml
  command: pymol -c figure.pml
  result: holds out/helix.png && holds out/heavy.pdb ATOM
  faults:
    - {kind: missing, before: rm helix.pdb, line: 'failed to open file|^ Selector-Error'}
    - {kind: malformed, before: sed -i 's/and not hydro/and not (hydro/' figure.pml, line: '^Error: '}
    - {kind: unwritable, before: chmod a-w out, line: 'ScenePNG-Error|^Traceback|^PermissionError'}
    - {kind: memory, before: "sed -i 's/300, 200/20000, 20000/' figure.pml", kilobytes: 1500000, line: 'bad_alloc'}

- name: dsdp
  debian: [dsdp]
  script: plain
  inputs: |
    mkdir out; cut_problem() { points $(($1 * 4)) 1 | awk -v n="$1" '
      BEGIN { print n "\n1\n" n; for (i = 1; i <= n; i++) printf "1 "; print "" }
      { i = int((NR - 1) / 4) + 1; j = i + 1 + (NR % 4) * 7; if (j <= n) print 0, 1, i, j, -$1 }
      END { for (i = 1; i <= n; i++) print i, 1, i, i, 1 }'; }
    cut_problem 80 > cut.dat-s; cut_problem 9000 > large.dat-s
  command: dsdp5 cut.dat-s -save out/cut.sol
  result: holds out/cut.sol
  faults:
    - {kind: missing, before: rm cut.dat-s, line: '^Cannot open file'}
    - {kind: malformed, before: "sed -i '50s/^0 1/0 3/' cut.dat-s", line: '^Data Error|^Problem reading'}
    - {kind: memory, before: mv large.dat-s cut.dat-s, kilobytes: 400000, line: '^DSDP Error in function: DSDP(GetLAPACK|XMatCreate)|insufficient memory'}
    - {kind: sigkill, before: mv large.dat-s cut.dat-s, line: 'Killed'}

- name: smalt
  debian: [smalt]
  script: dated
  inputs: |
    mkdir out; genome 100000 > ref.fa; reads ref.fa 2000 > reads.fq; smalt index -k 13 -s 4 ref ref.fa
  command: smalt map -f sam -o out/reads.sam ref reads.fq
  result: holds out/reads.sam '^r1999'
  faults:
    - {kind: missing, before: rm ref.smi, line: 'ERROR: '}
    - {kind: truncated, before: halve reads.fq, line: 'ERROR: '}
    - {kind: option, command: smalt map -f paf -o out/reads.sam ref reads.fq, line: '^Command line error'}
    - {kind: full, before: full out/reads.sam, line: '^ERROR when closing|^Error message from|No space left'}

- name: mono
  debian: [mono-mcs]
  script: terse
  inputs: |
    mkdir out; points 500 2 > sites.txt
    cat > Nearest.cs <<'END'
    using System; using System.IO; using System.Linq;
    class Nearest {
        static void Main() {
            var sites = File.ReadLines("sites.txt").Select(l => l.Split(' ').Select(double.Parse).ToArray()).ToArray();
            int n = sites.Length, unused = 0;
            Console.WriteLine("{0} sites", n);
            var distance = new double[n, n];
            using (var file = new StreamWriter("out/nearest.txt"))
                for (int i = 0; i < n; i++) {
                    for (int j = 0; j < n; j++)
                        distance[i, j] = Math.Sqrt(Math.Pow(sites[i][0] - sites[j][0], 2) + Math.Pow(sites[i][1] - sites[j][1], 2));
                    file.WriteLine("{0} {1}", i, Enumerable.Range(0, n).Where(j => j != i).Min(j => distance[i, j]));
                }
        }
    }
    END
  command: mcs Nearest.cs && mono Nearest.exe
  result: holds out/nearest.txt '^499 '
  faults:
    - {kind: truncated, before: truncate -s 4505 sites.txt, line: '^Unhandled Exception|IndexOutOfRange'}
    - {kind: option, command: 'mcs -r:MathNet.Numerics.dll Nearest.cs && mono Nearest.exe', line: '^error CS|^Compilation failed'}
    - {kind: full, before: full out/nearest.txt, line: '^Unhandled Exception|Disk full'}
    - {kind: memory, before: points 20000 2 > sites.txt, kilobytes: 1500000, line: '^Unhandled Exception|OutOfMemory'}

- name: prottest
  debian: [prottest]
  script: timed
  inputs: |
    mkdir out; family protein 8 120 > genes.fasta
  command: prottest -i "$PWD/genes.fasta" -o "$PWD/out/models.txt" -JTT -WAG -LG -G -BIC -threads 1 -log disabled
  result: holds out/models.txt 'Best model'
  faults:
    - {kind: missing, before: rm genes.fasta, line: 'No such file'}
    - {kind: truncated, before: truncate -s 700 genes.fasta, line: 'parse exception'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}
    - {kind: sigkill, before: family protein 120 900 > genes.fasta, line: 'exit value: 137', also: [application]}

- name: lmfit
  debian: [python3-lmfit]
  script: hopeful
  inputs: |
    mkdir out; points 300 1 | awk '{ x = NR / 30; print x, 8 * exp(-(x - 5) ^ 2) + $1 }' > spectrum.dat
    cat > peak.py <<'END'
    import numpy
    from lmfit.model import save_modelresult
    from lmfit.models import ConstantModel, GaussianModel
    x, y = numpy.loadtxt("spectrum.dat", unpack=True)
    model = GaussianModel() + ConstantModel()
    for start in range(2):
        fit = model.fit(y, x=x, center=4.5 + start % 2, sigma=1, amplitude=10, c=0)
    print(fit.fit_report(), flush=True)
    save_modelresult(fit, "out/peak.json")
    END
  command: python3 peak.py
  result: holds out/peak.json amplitude
  faults:
    - {kind: missing, before: rm spectrum.dat, line: '^Traceback|^FileNotFoundError'}
    - {kind: malformed, before: "sed -i '90s/ .*/ nan/' spectrum.dat", line: '^Traceback|^ValueError', also: [numerical]}
    - {kind: full, before: full out/peak.json, line: '^Traceback|^OSError'}
    - {kind: sigkill, before: "sed -i 's/range(2)/range(90000)/' peak.py", line: 'Killed'}

- name: gffread
  debian: [gffread]
  script: timed
  inputs: |
    mkdir out; genome 60000 > ref.fa
    awk -v OFS='\t' 'BEGIN { print "##gff-version 3"; for (i = 1; i <= 50; i++) { at = i * 1000
      print "chr1", "trial", "mRNA", at, at + 700, ".", "+", ".", "ID=t" i
      for (e = 0; e < 2; e++) print "chr1", "trial", "exon", at + e * 500, at + e * 500 + 200, ".", "+", ".", "Parent=t" i } }' > genes.gff3
  command: gffread -E -g ref.fa -w out/transcripts.fa genes.gff3
  result: holds out/transcripts.fa '^>t50'
  faults:
    - {kind: truncated, before: halve ref.fa, line: 'error: improper'}
    - {kind: malformed, before: sed -i 1s/chr1/1/ ref.fa, line: 't find fasta record|^Error: no genomic'}
    - {kind: option, command: gffread -E -g ref.fa -w out/transcripts.fa --min-length 200 genes.gff3, line: '^Error: invalid|^gffread v.* Usage:'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error creating'}
