- name: epiestim
  debian: [r-cran-epiestim]
  script: dated
  inputs: |
    mkdir out; points 60 1 | awk 'BEGIN { print "day,cases" } { print NR "," int(2 + 80 * exp(-((NR - 30) / 12) ^ 2) * (0.8 + $1 * 0.4)) }' > cases.csv
    cat > spread.R <<'END'
    library(EpiEstim)
    cases <- read.csv("cases.csv")$cases
    fit <- estimate_R(cases, method = "parametric_si", config = make_config(list(mean_si = 4.7, std_si = 2.9)))
    print(tail(fit$R[, 1:4]))
    write.csv(fit$R, "out/reproduction.csv")
    END
  command: Rscript spread.R
  result: holds out/reproduction.csv ',54,60,'
  faults:
    - {kind: malformed, before: "sed -i '40s/,.*/,-12/' cases.csv", line: '^Error in |non negative integer'}
    - {kind: option, before: sed -i 's/"parametric_si"/"uncertain_si"/' spread.R, line: '^Error in |requires to specify'}
    - {kind: truncated, before: "sed -i '6,$d' cases.csv", line: '^Error in |t_start must be'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}

- name: dicelab
  debian: [dicelab]
  script: plain
  inputs: |
    mkdir out; echo 'sum(keep high 3 4#d6) + sum(2#d8)' > score.dice
  command: dicelab -c -f score.dice > out/distribution.txt && head -n 5 out/distribution.txt
  result: holds out/distribution.txt '^ *34\s'
  faults:
    - {kind: missing, before: rm score.dice, line: '^Could not open'}
    - {kind: truncated, before: halve score.dice, line: 'syntax error'}
    - {kind: malformed, before: sed -i 's/2#d8/bonus/' score.dice, line: 'not found'}
    - {kind: sigkill, before: sed -i 's/3 4#d6/30 40#d20/' score.dice, line: 'Killed'}

- name: snpstats
  debian: [r-bioc-snpstats]
  script: hopeful
  inputs: |
    mkdir out; for part in bed bim fam; do cp /usr/lib/R/site-library/snpStats/extdata/sample.$part cohort.$part; done
    cat > association.R <<'END'
    library(snpStats)
    cohort <- read.plink("cohort")
    print(summary(cohort$genotypes)$cols)
    set.seed(1)
    status <- rbinom(nrow(cohort$fam), 1, 0.5)
    tests <- single.snp.tests(status, snp.data = cohort$genotypes)
    write.csv(p.value(tests, df = 1), "out/p.csv")
    END
  command: Rscript association.R
  result: holds out/p.csv 'IGR.*,0\.'
  faults:
    - {kind: missing, before: rm cohort.bed, line: '^Error in '}
    - {kind: truncated, before: halve cohort.bed, line: '^Error in '}
    - {kind: malformed, before: gzip cohort.bed; mv cohort.bed.gz cohort.bed, line: '^Error in |does not appear'}
    - {kind: option, before: "sed -i 's/df = 1/df = 3/' association.R", line: '^Error in '}

- name: pysolid
  debian: [python3-pysolid]
  script: timed
  inputs: |
    mkdir out; echo '34.0 -118.0 2020-11-01 2020-11-04' > station.txt
    cat > tides.py <<'END'
    import sys, datetime, numpy, pysolid
    lat, lon, first, last = open('station.txt').read().split()
    first, last = map(datetime.datetime.fromisoformat, (first, last))
    times, east, north, up = pysolid.calc_solid_earth_tides_point(float(lat), float(lon), first, last, step_sec=int(sys.argv[1]))
    numpy.savetxt('out/tides.txt', numpy.c_[east, north, up])
    END
  command: /usr/bin/python3 tides.py 300
  result: holds out/tides.txt 'e-0'
  faults:
    - {kind: malformed, before: sed -i 's/34.0 -118.0/-118.0 34.0/' station.txt, line: 'input contained no data|^Traceback|^IndexError|^Check arguments'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: full, before: full out/tides.txt, line: '^Traceback|^OSError'}
    - {kind: sigkill, before: sed -i 's/2020-11-04/2030-11-04/' station.txt, command: /usr/bin/python3 tides.py 10, line: 'Killed'}

- name: polymake
  debian: [polymake]
  script: terse
  inputs: |
    mkdir out; points 40 4 | awk '{ printf "1"; for (i = 1; i <= NF; i++) printf " %d", $i * 1000; print "" }' > points.txt
    cat > hull.pl <<'END'
    use application "polytope";
    open my $in, "<", "points.txt" or die "points.txt: $!";
    my $hull = new Polytope(POINTS => new Matrix<Rational>(<$in>));
    print "f-vector ", $hull->F_VECTOR, "\nvolume ", $hull->VOLUME, "\n";
    save($hull, "out/hull.poly");
    END
  command: HOME=$PWD polymake --script hull.pl
  result: holds out/hull.poly VOLUME
  faults:
    - {kind: malformed, before: "sed -i '17s/ [0-9]*$//' points.txt", line: 'ERROR:'}
    - {kind: option, before: sed -i 's/>VOLUME/>LATTICE_VOLUMES/' hull.pl, line: 'ERROR:'}
    - {kind: unwritable, before: chmod a-w out, line: 'could not rename|ERROR:'}
    - {kind: sigkill, before: "points 200 10 | sed 's/0\\.0*//g; s/^/1 /' > points.txt", line: 'Killed'}

- name: fastjet
  debian: [libfastjet-dev, g++]
  script: plain
  inputs: |
    mkdir out; points 600 3 | awk '{ x = 20 * $1 - 10; y = 20 * $2 - 10; z = 60 * $3 - 30; print x, y, z, sqrt(x * x + y * y + z * z + 0.02) }' > event.dat
    cat > jets.cc <<'END'
    #include <fastjet/ClusterSequence.hh>
    #include <fstream>
    int main(int, char **argv) {
      std::vector<fastjet::PseudoJet> particles;
      std::ifstream in("event.dat");
      for (double x, y, z, e; in >> x >> y >> z >> e;) particles.emplace_back(x, y, z, e);
      fastjet::JetDefinition definition(fastjet::kt_algorithm, atof(argv[1]));
      fastjet::ClusterSequence sequence(particles, definition);
      std::cout << "Clustered with " << definition.description() << std::endl;
      std::ofstream out("out/jets.txt");
      for (auto &jet : sorted_by_pt(sequence.exclusive_jets(6))) out << "jet " << jet.pt() << ' ' << jet.rap() << '\n';
    }
    END
    g++ -o jets jets.cc -lfastjet
  command: ./jets 0.6
  result: holds out/jets.txt '^jet'
  faults:
    - {kind: truncated, before: truncate -s 100 event.dat, line: 'fastjet::Error|Aborted'}
    - {kind: option, command: ./jets 6000, line: 'fastjet::Error|Aborted'}
    - {kind: memory, before: 'for i in $(seq 2000); do cat event.dat; done > pileup.dat; mv pileup.dat event.dat', kilobytes: 200000, line: 'bad_alloc'}
    - {kind: sigkill, before: "points 900000 4 | awk '{ print $1 - 0.5, $2 - 0.5, $3 - 0.5, 1 + $4 }' > event.dat", line: 'Killed'}

- name: bio3d
  debian: [r-cran-bio3d]
  script: timed
  inputs: |
    mkdir out; cp /usr/lib/R/site-library/bio3d/examples/hivp.{pdb,dcd} .
    cat > motions.R <<'END'
    library(bio3d)
    protein <- read.pdb("hivp.pdb")
    frames <- read.dcd("hivp.dcd")
    alpha <- atom.select(protein, elety = "CA")
    fitted <- fit.xyz(protein$xyz, frames, alpha$xyz, alpha$xyz)
    print(pca.xyz(fitted[, alpha$xyz]))
    write.csv(rmsf(fitted), "out/rmsf.csv")
    END
  command: Rscript motions.R
  result: holds out/rmsf.csv '^"198",[0-9]'
  faults:
    - {kind: missing, before: rm hivp.dcd, line: '^Error in |No input DCD'}
    - {kind: truncated, before: truncate -s 200 hivp.dcd, line: '^Error in |invalid ''ncol'''}
    - {kind: option, before: sed -i 's/"CA"/"Ca"/' motions.R, line: '^Error in '}
    - {kind: malformed, before: table 200 > hivp.pdb, line: '^Error in '}

- name: fitdistrplus
  debian: [r-cran-fitdistrplus]
  script: terse
  inputs: |
    mkdir out; points 400 1 | awk '{ print 7 * (-log($1)) ^ 0.5 }' > wind.txt
    cat > wind.R <<'END'
    library(fitdistrplus)
    speed <- scan("wind.txt")
    fit <- fitdist(speed, "weibull")
    print(summary(fit))
    print(gofstat(fit))
    write.csv(bootdist(fit, niter = 101)$CI, "out/intervals.csv")
    END
  command: Rscript wind.R
  result: holds out/intervals.csv 'scale",[0-9]'
  faults:
    - {kind: malformed, before: sed -i '90s/.*/-999/' wind.txt, line: '^ *Error in |must be positive'}
    - {kind: option, before: sed -i 's/"weibull"/"beta"/' wind.R, line: '^ *Error in |must be in'}
    - {kind: full, before: full out/intervals.csv, line: 'No space left'}
    - {kind: sigkill, before: sed -i 's/101/100001/' wind.R, line: 'Killed'}

- name: meshsdfilter
  debian: [meshsdfilter-tools]
  script: hopeful
  inputs: |
    mkdir out
    points 900 1 | awk '{ print "v", (NR - 1) % 30, int((NR - 1) / 30), $1 / 3 }
      END { for (i = 1; i < 870; i++) if (i % 30) printf "f %d %d %d\nf %d %d %d\n", i, i + 1, i + 31, i, i + 31, i + 30 }' > scan.obj
    printf '%s\n' 'Lambda 2' 'Eta 1.5' 'Mu 1.5' 'Nu 0.3' 'MeshUpdateClosenessWeight 0.001' 'MeshUpdateIterations 20' 'OuterIterations 3' > options.txt
  command: MeshDenoiser options.txt scan.obj out/smooth.obj
  result: holds out/smooth.obj '^f '
  faults:
    - {kind: missing, before: rm scan.obj, line: 'cannot not open|^Error:'}
    - {kind: option, before: sed -i 's/Nu 0.3/Nu 0/' options.txt, line: '^Error:|^Invalid filter'}
    - {kind: truncated, before: truncate -s 9000 scan.obj, line: 'Assertion|Aborted'}
    - {kind: unwritable, before: chmod a-w out, line: 'cannot open|^Error:'}

- name: ratpoints
  debian: [ratpoints]
  script: dated
  inputs: echo '1 4 10 10 5 2 1' > curve.txt
  command: ratpoints "$(cat curve.txt)" 10000 | tee points.txt
  result: holds points.txt 'rational point'
  faults:
    - {kind: malformed, before: "echo '1 4 10 10/3 5 2 1' > curve.txt", line: '^Too many'}
    - {kind: option, command: ratpoints "$(cat curve.txt)" 10000 -l 5 -u 2 | tee points.txt, line: '^Incorrect interval'}
    - {kind: truncated, before: truncate -s 1 curve.txt, line: 'must have degree'}
    - {kind: sigkill, command: ratpoints "$(cat curve.txt)" 10000000, line: 'Killed'}

- name: rgfa
  debian: [ruby-rgfa]
  script: plain
  inputs: |
    mkdir out
    family dna 120 80 | awk 'BEGIN { OFS = "\t"; print "H", "VN:Z:1.0" } !/^>/ { print "S", ++n, $0 }
      END { for (i = 1; i < n; i++) print "L", i, "+", i + 1, "+", "0M" }' > graph.gfa
  command: rgfa-mergelinear graph.gfa > out/merged.gfa
  result: "[[ -f out/merged.gfa && $(grep -c '^S' out/merged.gfa) == 1 ]]"
  faults:
    - {kind: missing, before: rm graph.gfa, line: 'No such file'}
    - {kind: malformed, before: "sed -i '50s/^S\\t49/S\\t48/' graph.gfa", line: 'Error when adding|already exists'}
    - {kind: truncated, before: truncate -s -8 graph.gfa, line: 'NoMethodError'}
    - {kind: full, before: full out/merged.gfa, line: 'No space left'}

- name: huge
  debian: [r-cran-huge]
  script: hopeful
  inputs: |
    mkdir out; points 120 30 > expression.txt
    cat > network.R <<'END'
    library(huge)
    set.seed(1)
    levels <- huge.npn(as.matrix(read.table("expression.txt")))
    path <- huge(levels, method = "glasso", nlambda = 8)
    best <- huge.select(path, criterion = "ebic")
    print(best)
    write.csv(as.matrix(best$refit), "out/graph.csv")
    END
  command: Rscript network.R
  result: holds out/graph.csv '^"30",'
  faults:
    - {kind: missing, before: rm expression.txt, line: '^Error in |cannot open'}
    - {kind: option, before: sed -i 's/"glasso"/"mb"/' network.R, line: '^Error in |must be of a vector'}
    - {kind: memory, before: points 20 15000 > expression.txt, kilobytes: 1500000, line: 'cannot allocate'}
    - {kind: sigkill, before: points 120 2000 > expression.txt, line: 'Killed'}

- name: ifeffit
  debian: [ifeffit]
  script: timed
  inputs: |
    mkdir out
    awk 'BEGIN { print "# copper foil\n#------\n# energy mu"; for (e = 8800; e < 9900; e += 2) {
      k = e > 8979 ? sqrt(0.2625 * (e - 8979)) : 0
      print e, 0.3 + (0.5 + atan2(e - 8979, 3) / 3.1416) * (1 + 0.1 * sin(4.5 * k) * exp(-k / 6)) } }' > copper.xmu
    cat > reduce.iff <<'END'
    read_data(file = copper.xmu, type = xmu, group = cu)
    spline(energy = cu.energy, xmu = cu.xmu, rbkg = 1.0, kweight = 1)
    fftf(real = cu.chi, kmin = 2, kmax = 13, dk = 1, kweight = 2)
    show e0, edge_step
    write_data(file = out/copper.rsp, cu.r, cu.chir_mag)
    END
  command: ifeffit -x reduce.iff
  result: holds out/copper.rsp '^ +[0-9.]+ +0\.[1-9]'
  faults:
    - {kind: missing, before: rm copper.xmu, line: 'read_data: error|\*\*\* +copper'}
    - {kind: malformed, before: "sed -i '4,$s/ .*//' copper.xmu", line: 'no xmu array'}
    - {kind: option, before: sed -i 's/real = cu.chi/real = cu.chik/' reduce.iff, line: 'no real or imaginary'}
    - {kind: unwritable, before: chmod a-w out, line: 'write_data: error'}

- name: savvy
  debian: [savvy-util]
  script: dated
  inputs: mkdir out; variants 2000 40 > cohort.vcf
  command: sav import --phasing none cohort.vcf out/cohort.sav && sav stat-index out/cohort.sav
  result: holds out/cohort.sav && sav export out/cohort.sav | grep -q rs2000
  faults:
    - {kind: missing, before: rm cohort.vcf, line: '^Error:'}
    - {kind: truncated, before: halve cohort.vcf, line: '^Error:'}
    - {kind: malformed, before: "sed -i '900s/\\tGT\\t/\\tGT:DP\\t/' cohort.vcf", line: 'not in header'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error:'}

- name: mathgl
  debian: [mathgl]
  script: terse
  inputs: |
    mkdir out; points 40 40 > height.dat
    printf '%s\n' "read height 'height.dat'" 'smooth height' "title 'Surface'" 'rotate 50 60' 'zrange 0 1' 'light on' 'box' 'surf height' "write 'out/surface.png'" > surface.mgl
  command: mglconv -n surface.mgl
  result: holds out/surface.png IEND && (($(stat -c %s out/surface.png) > 40000))
  faults:
    - {kind: missing, before: rm height.dat, line: '^Read: no file'}
    - {kind: malformed, before: sed -i 's/^surf /surface /' surface.mgl, line: '[Ww]rong command'}
    - {kind: unwritable, before: chmod a-w out, line: 'couldn''t open'}
    - {kind: memory, before: sed -i '1i setsize 12000 9000' surface.mgl, kilobytes: 1000000, line: 'bad_alloc'}
