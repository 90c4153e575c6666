- name: kohonen
  debian: [r-cran-kohonen]
  script: plain
  inputs: |
    mkdir out; points 400 8 > spectra.txt
    cat > map.R <<'END'
    library(kohonen)
    set.seed(1)
    spectra <- as.matrix(read.table("spectra.txt"))
    map <- som(spectra, grid = somgrid(6, 6, "hexagonal"), rlen = 100)
    summary(map)
    write.csv(map$unit.classif, "out/units.csv")
    END
  command: Rscript map.R
  result: holds out/units.csv '^"400",'
  faults:
    - {kind: malformed, before: "sed -i '77s/^[^ ]*/n.d./' spectra.txt", line: '^Error in '}
    - {kind: option, before: "sed -i 's/(6, 6/(30, 30/' map.R", line: '^Error in |cannot take a sample'}
    - {kind: missing, before: rmdir out, line: '^Error in |cannot open'}
    - {kind: sigkill, before: sed -i 's/rlen = 100/rlen = 500000/' map.R, line: 'Killed'}

- name: opencolorio
  debian: [opencolorio-tools]
  script: hopeful
  inputs: |
    mkdir out
    awk 'BEGIN { print "LUT_3D_SIZE 9"; for (i = 0; i < 729; i++) print (i % 9 / 8) ^ 0.8, (int(i / 9) % 9 / 8) ^ 0.9, int(i / 81) / 8 }' > camera.cube
  command: ociobakelut --lut camera.cube --sat 1.1 --cubesize 17 --format cinespace out/display.csp
  result: holds out/display.csp '^17 17 17'
  faults:
    - {kind: missing, before: rm camera.cube, line: '^OCIO Error'}
    - {kind: truncated, before: halve camera.cube, line: '^OCIO Error|failed with'}
    - {kind: option, command: ociobakelut --lut camera.cube --sat 1.1 --cubesize 17 --format csp out/display.csp, line: '^OCIO Error'}
    - {kind: memory, command: ociobakelut --lut camera.cube --sat 1.1 --cubesize 513 --format cinespace out/display.csp, kilobytes: 600000, line: '^OCIO Error'}

- name: pcl
  debian: [pcl-tools]
  script: timed
  inputs: mkdir out; points 5000 3 > scan.xyz; pcl_xyz2pcd scan.xyz scan.pcd
  command: pcl_outlier_removal scan.pcd out/kept.pcd -method statistical -mean_k 20 -std_dev_mul 2
  result: holds out/kept.pcd '^POINTS 4[0-9]{3}'
  faults:
    - {kind: missing, before: rm scan.pcd, line: 'Could not find file'}
    - {kind: truncated, before: halve scan.pcd, line: 'Corrupted PCD'}
    - {kind: option, command: pcl_outlier_removal scan.pcd out/kept.pcd -method sor -mean_k 20 -std_dev_mul 2, line: 'not a valid filter'}
    - {kind: unwritable, before: chmod a-w out, line: 'Error during open'}

- name: lemon
  debian: [liblemon-utils]
  script: dated
  inputs: |
    mkdir out
    points 3000 3 | awk 'BEGIN { print "p min 200 3000\nn 1 40\nn 200 -40" }
      { print "a", int($1 * 200) + 1, int($2 * 200) + 1, 0, 20, int($3 * 50) + 1 }' > supply.min
  command: dimacs-solver supply.min out/flow.txt 2>&1 | tee report.txt
  result: holds report.txt 'Min flow cost'
  faults:
    - {kind: missing, before: rm supply.min, line: 'IoError'}
    - {kind: malformed, before: sed -i '/^p /d' supply.min, line: 'FormatError'}
    - {kind: unwritable, before: chmod a-w out, line: 'IoError'}
    - {kind: memory, before: sed -i 's/^p min 200/p min 90000000/' supply.min, command: dimacs-solver supply.min out/flow.txt, kilobytes: 300000, line: 'bad_alloc'}

- name: pyobjcryst
  debian: [python3-pyobjcryst]
  script: terse
  inputs: |
    mkdir out; cp /usr/lib/python3/dist-packages/pyobjcryst/tests/testdata/CaTiO3.cif phase.cif
    cat > powder.py <<'END'
    import sys, numpy
    from pyobjcryst import loadCrystal
    from pyobjcryst.powderpattern import PowderPattern
    crystal = loadCrystal('phase.cif')
    print(crystal.GetSpaceGroup().GetName(), crystal.GetVolume(), flush=True)
    pattern = PowderPattern()
    pattern.SetWavelength(float(sys.argv[1]))
    pattern.SetPowderPatternX(numpy.radians(numpy.linspace(10, 90, 4000)))
    pattern.SetPowderPatternObs(numpy.ones(4000))
    pattern.AddPowderPatternDiffraction(crystal)
    numpy.savetxt('out/pattern.txt', pattern.GetPowderPatternCalc())
    END
  command: /usr/bin/python3 powder.py 1.5406
  result: holds out/pattern.txt '^[1-9]'
  faults:
    - {kind: truncated, before: truncate -s 300 phase.cif, line: '^Traceback|ObjCrystException'}
    - {kind: option, command: /usr/bin/python3 powder.py 154.06, line: '^Traceback|ObjCrystException'}
    - {kind: missing, before: rm phase.cif, line: '^Traceback|^FileNotFoundError'}
    - {kind: full, before: full out/pattern.txt, line: '^Traceback|^OSError'}

- name: fann
  debian: [libfann-dev, gcc]
  script: plain
  inputs: |
    mkdir out; points 300 3 | awk 'BEGIN { print 300, 3, 1 } { print; print ($1 * $2 + $3) / 2 }' > train.data
    cat > train.c <<'END'
    #include <floatfann.h>
    #include <stdlib.h>
    int main(int argc, char **argv) {
      struct fann_train_data *data = fann_read_train_from_file("train.data");
      struct fann *net = fann_create_standard(4, 3, atoi(argv[1]), atoi(argv[1]), 1);
      if (!data || !net) return 1;
      fann_train_on_data(net, data, 500, 100, 0.00001);
      return fann_save(net, "out/model.net") != 0;
    }
    END
    gcc -o train train.c -lfloatfann -lm
  command: ./train 8
  result: holds out/model.net '^connections'
  faults:
    - {kind: truncated, before: halve train.data, line: '^FANN Error'}
    - {kind: unwritable, before: chmod a-w out, line: '^FANN Error'}
    - {kind: memory, command: ./train 20000, kilobytes: 500000, line: '^FANN Error'}
    - {kind: sigkill, command: ./train 1000, line: 'Killed'}

- name: xraydb
  debian: [python3-xraydb]
  script: dated
  inputs: |
    mkdir out; printf '%s\n' 'SiO2 2.2' 'Fe2O3 5.24' 'Ca5(PO4)3OH 3.16' > samples.txt
    cat > attenuation.py <<'END'
    import sys, numpy, xraydb
    energies = numpy.linspace(5000, 20000, int(sys.argv[1]))
    columns = [energies]
    for line in open('samples.txt'):
        formula, density = line.split()
        print('attenuation of', formula, flush=True)
        columns.append(xraydb.material_mu(formula, energies, density=float(density), kind=sys.argv[2]))
    numpy.savetxt('out/mu.txt', numpy.transpose(columns))
    END
  command: /usr/bin/python3 attenuation.py 200 total
  result: holds out/mu.txt '^2\.0+e\+04'
  faults:
    - {kind: option, command: /usr/bin/python3 attenuation.py 200 compton, line: '^Traceback|^ValueError'}
    - {kind: malformed, before: sed -i s/Fe2O3/Fe2Oz3/ samples.txt, line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/mu.txt, line: '^Traceback|^OSError'}
    - {kind: memory, command: /usr/bin/python3 attenuation.py 60000000 total, kilobytes: 1500000, line: '^Traceback|MemoryError'}

- name: ete
  debian: [python3-ete3]
  script: hopeful
  inputs: |
    mkdir out
    echo '(((human:0.1,chimp:0.1):0.2,(mouse:0.3,rat:0.3):0.1):0.2,(chicken:0.5,finch:0.4):0.2,frog:0.9);' > species.nwk
    echo '(((human:0.1,mouse:0.2):0.1,(chimp:0.3,rat:0.3):0.1):0.2,(chicken:0.4,finch:0.4):0.2,frog:0.8);' > gene.nwk
    cat > compare.py <<'END'
    import sys
    from ete3 import Tree
    species, gene = Tree('species.nwk'), Tree('gene.nwk')
    for tree in species, gene:
        tree.set_outgroup(sys.argv[1])
    print('Robinson-Foulds distance %d of %d' % tuple(species.robinson_foulds(gene)[:2]), flush=True)
    gene.write(outfile='out/rooted.nwk')
    END
  command: /usr/bin/python3 compare.py frog
  result: holds out/rooted.nwk frog
  faults:
    - {kind: missing, before: rm gene.nwk, line: '^Traceback|^ete3.*Error'}
    - {kind: truncated, before: halve species.nwk, line: '^Traceback|^ete3.*Error'}
    - {kind: malformed, before: sed -i s/rat/mouse/ gene.nwk, line: '^Traceback|^ete3.*Error'}
    - {kind: option, command: /usr/bin/python3 compare.py xenopus, line: '^Traceback|^ValueError'}

- name: piler
  debian: [piler]
  script: timed
  inputs: |
    mkdir out
    awk 'BEGIN { for (f = 0; f < 8; f++) for (i = 1; i < 6; i++) for (j = i + 1; j <= 6; j++) {
      a = f * 60000 + i * 9000; b = f * 60000 + j * 9000
      printf "chr1\tpals\thit\t%d\t%d\t700\t+\t.\tTarget chr1 %d %d; maxe 0.02\n", a, a + 800, b, b + 800 } }' > hits.gff
  command: piler2 -trs hits.gff -out out/families.gff
  result: holds out/families.gff 'Family 7'
  faults:
    - {kind: missing, before: rm hits.gff, line: 'FATAL ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: 'FATAL ERROR'}
    - {kind: malformed, before: sed -i 's/Target /Target=/' hits.gff, line: 'FATAL ERROR'}
    - {kind: option, command: piler2 -trs hits.gff -output out/families.gff, line: 'Command line error'}

- name: phat
  debian: [phat-utils]
  script: terse
  inputs: |
    mkdir out
    awk -v n=30 'BEGIN { for (i = 0; i < n; i++) print 0
      c = n; for (i = 0; i < n; i++) for (j = i + 1; j < n; j++) { print 1, i, j; e[i, j] = c++ }
      for (i = 0; i < n; i++) for (j = i + 1; j < n; j++) for (k = j + 1; k < n; k++) print 2, e[i, j], e[i, k], e[j, k] }' > complex.txt
  command: phat --ascii --verbose complex.txt out/pairs.txt
  result: holds out/pairs.txt '^435$'
  faults:
    - {kind: missing, before: rm complex.txt, line: '^Error opening'}
    - {kind: option, command: phat --verbose complex.txt out/pairs.txt, line: 'bad_alloc', also: [host-memory]}
    - {kind: malformed, before: "sed -i '900s/$/ 99999999/' complex.txt", line: 'Segmentation fault'}
    - {kind: memory, before: yes 0 | head -n 9000000 >> complex.txt, kilobytes: 150000, line: 'bad_alloc'}

- name: mrgingham
  debian: [mrgingham, netpbm]
  script: plain
  inputs: |
    mkdir out
    awk 'BEGIN { print "P1 11 11"; for (i = 0; i < 121; i++) print (i + 1) % 2 }' | pamenlarge 40 | pamdepth 255 |
      pnmpad -white -left 80 -right 80 -top 80 -bottom 80 | pnmrotate -background white 8 | pnmtopng > board.png
  command: mrgingham --gridn 10 board.png | tee out/corners.vnl
  result: "[[ $(grep -c '^board.png [0-9]' out/corners.vnl) == 100 ]]"
  faults:
    - {kind: missing, before: rm board.png, line: 'matched no files'}
    - {kind: truncated, before: halve board.png, line: '^libpng error|Couldn''t open'}
    - {kind: option, command: mrgingham --gridn 10 --jobs 0 board.png | tee out/corners.vnl, line: '^The job count'}
    - {kind: memory, before: pbmmake -gray 14000 14000 | pnmtopng > board.png, command: mrgingham --gridn 10 board.png, kilobytes: 900000, line: 'cv::Exception|Insufficient memory'}

- name: astap
  debian: [astap-cli, python3-astropy]
  script: dated
  inputs: |
    mkdir night
    /usr/bin/python3 - <<'END'
    import numpy
    from astropy.io import fits
    random = numpy.random.default_rng(1)
    y, x = numpy.mgrid[:600, :800]
    sky = random.normal(1000, 10, x.shape)
    for a, b, peak in random.uniform((20, 20, 500), (780, 580, 9000), (60, 3)):
        sky += peak * numpy.exp(-((x - a) ** 2 + (y - b) ** 2) / 6)
    fits.writeto('night/field.fits', sky.astype('uint16'))
    END
  command: astap_cli -f night/field.fits -extract 20
  result: holds night/field.csv '^[0-9]'
  faults:
    - {kind: missing, before: rm night/field.fits, line: 'Error, accessing'}
    - {kind: malformed, before: gzip night/field.fits; mv night/field.fits.gz night/field.fits, line: 'Error, accessing', also: [environment]}
    - {kind: unwritable, before: chmod a-w night, line: '^Exception at|^Access denied'}
    - {kind: option, command: astap_cli -f night/field.fits -r 30 -fov 1 -d catalogue, line: '^Error, no star'}

- name: mrcfile
  debian: [python3-mrcfile]
  script: timed
  inputs: |
    mkdir out
    /usr/bin/python3 -c "import mrcfile, numpy; mrcfile.write('tomogram.mrc', numpy.random.default_rng(1).random((64, 64, 64), 'f'), voxel_size=2.1)"
    cat > bin.py <<'END'
    import sys, mrcfile
    with mrcfile.open('tomogram.mrc') as source:
        z, y, x = source.data.shape
        binned = source.data.reshape(z // 2, 2, y // 2, 2, x // 2, 2).mean((1, 3, 5))
        with mrcfile.new('out/binned.mrc', binned.astype(sys.argv[1])) as out:
            out.voxel_size = source.voxel_size.x * 2
    END
  command: /usr/bin/python3 bin.py float32 && mrcfile-validate out/binned.mrc
  result: holds out/binned.mrc MAP && (($(stat -c %s out/binned.mrc) > 100000))
  faults:
    - {kind: truncated, before: halve tomogram.mrc, line: '^Traceback|^ValueError'}
    - {kind: malformed, before: dd if=/dev/zero of=tomogram.mrc bs=4 seek=52 count=2 conv=notrunc, line: '^Traceback|^ValueError'}
    - {kind: option, command: /usr/bin/python3 bin.py float64 && mrcfile-validate out/binned.mrc, line: '^Traceback|^ValueError'}
    - {kind: memory, before: "/usr/bin/python3 -c \"import mrcfile; mrcfile.new_mmap('tomogram.mrc', (800, 800, 800), 2, overwrite=True).close()\"", kilobytes: 1200000, line: '^Traceback|^MemoryError'}

- name: rpart
  debian: [r-cran-rpart]
  script: hopeful
  inputs: |
    mkdir out; table 500 > train.csv; table 50 > new.csv
    cat > tree.R <<'END'
    library(rpart)
    set.seed(1)
    tree <- rpart(y ~ x + site, read.csv("train.csv", stringsAsFactors = TRUE), method = "anova")
    printcp(tree)
    write.csv(predict(tree, read.csv("new.csv", stringsAsFactors = TRUE)), "out/predicted.csv")
    END
  command: Rscript tree.R
  result: holds out/predicted.csv '^"50",'
  faults:
    - {kind: malformed, before: "sed -i '20s/,s[0-9],/,s9,/' new.csv", line: '^Error in |new levels'}
    - {kind: option, before: sed -i 's/"anova"/"regression"/' tree.R, line: '^Error in |Invalid method'}
    - {kind: truncated, before: truncate -s 0 new.csv, line: '^Error in |no lines'}
    - {kind: full, before: full out/predicted.csv, line: 'No space left'}

- name: aribas
  debian: [aribas]
  script: terse
  inputs: |
    mkdir out; printf '%s\n' 521 523 607 1277 1279 > exponents.txt
    cat > mersenne.ari <<'END'
    function lucas(p: integer): boolean;
    var m, s, i: integer;
    begin
      m := 2**p - 1; s := 4;
      for i := 3 to p do s := (s * s - 2) mod m; end;
      return s = 0;
    end;
    function main(): integer;
    var source, out: file; p: integer;
    begin
      open_read(source, "exponents.txt"); open_write(out, "out/tested.txt");
      while readln(source, p) > 0 do
        writeln("testing exponent ", p); flush();
        writeln(out, p, " ", lucas(p));
      end;
      close(out);
      return 0;
    end;
    main().
    END
  command: aribas -b mersenne.ari
  result: holds out/tested.txt '^1279 true'
  faults:
    - {kind: malformed, before: sed -i 's/mod m; end;/mod m;/' mersenne.ari, line: '^error in line|syntax error'}
    - {kind: option, before: sed -i s/1277/82589933/ exponents.txt, line: 'arithmetic overflow', also: [numerical]}
    - {kind: unwritable, before: chmod a-w out, line: 'output file expected'}
    - {kind: sigkill, before: sed -i s/1277/44497/ exponents.txt, line: 'Killed'}
