- name: augustus
  debian: [augustus, augustus-data]
  script: dated
  inputs: |
    mkdir out; genome 15000 > contig.fa
    printf 'chr1\tb2h\texonpart\t%d\t%d\t0\t.\t.\tsrc=E;mult=5\n' 1000 1090 4000 4120 9000 9200 > hints.gff
    cp /usr/share/augustus/config/extrinsic/extrinsic.MPE.cfg evidence.cfg
  command: augustus --species=fly --softmasking=0 --progress=true --hintsfile=hints.gff --extrinsicCfgFile=evidence.cfg --outfile=out/genes.gff contig.fa
  result: holds out/genes.gff '^# command line'
  faults:
    - {kind: missing, before: rm contig.fa, line: '^augustus: ERROR|Could not open input file'}
    - {kind: option, command: augustus --species=drosophila --softmasking=0 --progress=true --outfile=out/genes.gff contig.fa, line: '^Could not find the config file|^augustus: ERROR|Species-specific configuration'}
    - {kind: unwritable, before: chmod a-w out, line: '^Could not open output file'}
    - {kind: sigkill, before: genome 900000 > contig.fa, line: 'Killed'}

- name: mustang
  debian: [mustang]
  script: hopeful
  inputs: |
    helix() { points "$1" 1 | awk -v turn="$2" '{ a = NR * turn
      printf "ATOM  %5d  CA  ALA A%4d    %8.3f%8.3f%8.3f  1.00 20.00\n", NR, NR, 2.3 * cos(a) + $1 / 5, 2.3 * sin(a), 1.5 * NR } END { print "END" }'; }
    mkdir out; helix 40 1.74 > a.pdb; helix 44 1.72 > b.pdb; helix 38 1.76 > c.pdb
  command: mustang -i a.pdb b.pdb c.pdb -F fasta -r ON -o out/fold
  result: holds out/fold.afasta '^>c' && holds out/fold.pdb '^ATOM'
  faults:
    - {kind: missing, before: rm b.pdb, line: '^Pdb File Error'}
    - {kind: malformed, before: family protein 1 44 > b.pdb, line: 'b\.pdb.* 0\D+0m residues|^Can''t Proceed'}
    - {kind: option, command: mustang -i a.pdb b.pdb c.pdb -F clustal -r ON -o out/fold, line: 'is an invalid argument'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error opening outfile'}

- name: garli
  debian: [garli]
  script: timed
  inputs: |
    mkdir out; family dna 10 400 > genes.fa
    printf '%s\n' '[general]' 'datafname = genes.fa' 'constraintfile = none' 'streefname = stepwise' 'attachmentspertaxon = 20' \
      'ofprefix = out/genes' 'randseed = 1' 'availablememory = 128' 'logevery = 10' 'saveevery = 100' 'refinestart = 1' \
      'outputeachbettertopology = 0' 'enforcetermconditions = 1' 'genthreshfortopoterm = 300' 'scorethreshforterm = 0.05' \
      'significanttopochange = 0.01' 'outputphyliptree = 0' 'outputmostlyuselessfiles = 0' 'searchreps = 1' 'datatype = nucleotide' \
      'ratematrix = 2rate' 'statefrequencies = estimate' 'ratehetmodel = gamma' 'numratecats = 4' 'invariantsites = none' \
      '[master]' 'nindivs = 4' 'holdover = 1' 'selectionintensity = 0.5' 'holdoverpenalty = 0' 'stopgen = 5000000' 'stoptime = 5000000' \
      'startoptprec = 0.5' 'minoptprec = 0.01' 'numberofprecreductions = 1' 'treerejectionthreshold = 50' 'topoweight = 1' \
      'modweight = 0.05' 'brlenweight = 0.2' 'randnniweight = 0.1' 'randsprweight = 0.3' 'limsprweight = 0.6' 'intervallength = 100' \
      'intervalstostore = 5' 'limsprrange = 6' 'meanbrlenmuts = 5' 'gammashapebrlen = 1000' 'gammashapemodel = 1000' \
      'uniqueswapbias = 0.1' 'distanceswapbias = 1' 'bootstrapreps = 0' 'inferinternalstateprobs = 0' > garli.conf
  command: OMP_NUM_THREADS=1 garli -b garli.conf < /dev/null
  result: holds out/genes.best.tre '^tree best'
  faults:
    - {kind: truncated, before: halve genes.fa, line: '^Illegal non-whitespace|^Problem reading data file as Fasta DNA|^ERROR: |^Unable to read data'}
    - {kind: option, before: "sed -i 's/= 2rate/= hky/' garli.conf", line: '^ERROR: '}
    - {kind: missing, before: rm genes.fa, line: '^ERROR: '}
    - {kind: sigkill, before: family dna 80 3000 > genes.fa, line: 'Killed'}

- name: palp
  debian: [palp]
  script: terse
  inputs: |
    mkdir out; printf '%s\n' '5 1 1 1 1 1' '6 1 1 1 1 2' '8 1 1 2 2 2' '12 1 1 2 2 6' '18 1 1 1 6 9' '24 1 1 2 8 12' '84 1 1 12 28 42' > weights.txt
  command: poly.x -g weights.txt out/hodge.txt
  result: holds out/hodge.txt 'H:11,491'
  faults:
    - {kind: missing, before: rm weights.txt, line: '^Input file .* not found'}
    - {kind: malformed, before: "sed -i '4s/ 6$/ 5/' weights.txt", line: '^Use option -l'}
    - {kind: option, command: poly.x -gx weights.txt out/hodge.txt, line: '^Unknown option'}
    - {kind: memory, kilobytes: 20000, line: '^Allocation failure'}

- name: phonopy
  debian: [python3-phonopy]
  script: plain
  inputs: |
    mkdir out; printf '%s\n' cubic 3.35 '1 0 0' '0 1 0' '0 0 1' Al 1 Direct '0 0 0' > POSCAR
    printf '%s\n' 8 1 '' 1 '0.01 0 0' '-0.06 0 0' '0.04 0 0' '0.01 0 0' '0 0 0' '0.01 0 0' '0 0 0' '0 0 0' '0 0 0' > FORCE_SETS
    mv POSCAR FORCE_SETS out
  command: env -C out OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 phonopy --dim='2 2 2' --mesh='12 12 12' -t --tmax 500 --tstep 50
  result: holds out/thermal_properties.yaml 'temperature:\ +500'
  faults:
    - {kind: missing, before: rm out/FORCE_SETS, line: 'was not found'}
    - {kind: truncated, before: halve out/FORCE_SETS, line: '^Traceback|^RecursionError'}
    - {kind: option, command: "env -C out OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 phonopy --dim='3 3 3' --mesh='12 12 12' -t --tmax 500 --tstep 50", line: '^Traceback|^RuntimeError'}
    - {kind: full, before: full out/thermal_properties.yaml, line: '^Traceback|^OSError'}

- name: galpy
  debian: [python3-galpy]
  script: hopeful
  inputs: |
    mkdir out; points 40 6 | awk '{ print 0.8 + $1 / 2, $2 / 10, 0.9 + $3 / 5, $4 / 10, $5 / 10, 6 * $6 }' > stars.txt
    cat > orbits.py <<'END'
    import sys
    import numpy as np
    from galpy.orbit import Orbit
    from galpy.potential import MWPotential2014
    stars = Orbit(np.loadtxt('stars.txt'))
    print('integrating', len(stars), 'orbits', flush=True)
    stars.integrate(np.linspace(0, 50, int(sys.argv[2])), MWPotential2014, method=sys.argv[1], numcores=1)
    print('largest energy error', np.abs(stars.E(50.) / stars.E(0.) - 1).max(), flush=True)
    np.savetxt('out/shapes.txt', np.c_[stars.e(), stars.zmax()])
    END
  command: HOME=$PWD OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 python3 orbits.py dop853_c 500
  result: holds out/shapes.txt 'e-0'
  faults:
    - {kind: truncated, before: halve stars.txt, line: '^Traceback|^ValueError'}
    - {kind: option, command: HOME=$PWD OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 python3 orbits.py rk45 500, line: '^Traceback|^ValueError'}
    - {kind: memory, command: HOME=$PWD OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 python3 orbits.py dop853_c 5000000, kilobytes: 2000000, line: '^Traceback|MemoryError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: rtklib
  debian: [rtklib]
  script: dated
  inputs: |
    mkdir out
    awk 'function head(file, text, label) { printf "%-60s%s\n", text, label > file }
      function row(a, b, c, d) { printf "   %19.12E%19.12E%19.12E%19.12E\n", a, b, c, d > "gps.nav" }
      BEGIN { r = 26560000; spin = 7.2921151467e-5; motion = sqrt(3.986005e14 / r ^ 3); tilt = 0.96; ground = 6378137
        head("gps.nav", "     2.10           N: GPS NAV DATA", "RINEX VERSION / TYPE"); head("gps.nav", "", "END OF HEADER")
        head("site.obs", "     2.10           OBSERVATION DATA    G (GPS)", "RINEX VERSION / TYPE")
        head("site.obs", "     1    C1", "# / TYPES OF OBSERV"); head("site.obs", "", "END OF HEADER")
        for (s = 1; s <= 8; s++) { node[s] = (s % 3 - 1) * 0.55; phase[s] = (s - 4.5) * 0.16
          printf "%2d 20  1  5  0  0  0.0%19.12E%19.12E%19.12E\n", s, 0, 0, 0 > "gps.nav"
          row(1, 0, 0, phase[s]); row(0, 0, 0, sqrt(r)); row(0, 0, node[s], 0); row(tilt, 0, 0, 0); row(0, 1, 2087, 0); row(2, 0, 0, 1); row(0, 4, 0, 0) }
        for (t = 0; t < 600; t += 30) { printf " 20  1  5  0%3d%11.7f  0  8G01G02G03G04G05G06G07G08\n", t / 60, t % 60 > "site.obs"
          for (s = 1; s <= 8; s++) { range = 2e7
            for (i = 0; i < 3; i++) { u = phase[s] + motion * (t - range / 299792458); o = node[s] - spin * t
              x = r * (cos(u) * cos(o) - sin(u) * cos(tilt) * sin(o)); range = sqrt(r * r - 2 * x * ground + ground * ground) }
            printf "%14.3f\n", range > "site.obs" } } }'
  command: rnx2rtkp -p 0 -m 10 -t -o out/site.pos site.obs gps.nav
  result: holds out/site.pos '^2020/01/05 00:09:30'
  faults:
    - {kind: missing, before: rm gps.nav, line: 'error : no nav data'}
    - {kind: malformed, before: gzip < site.obs > part; mv part site.obs, line: 'error : no obs data'}
    - {kind: option, command: rnx2rtkp -p 0 --mask 10 -t -o out/site.pos site.obs gps.nav, line: 'usage: rnx2rtkp'}
    - {kind: unwritable, before: chmod a-w out, line: 'error : open output file'}

- name: vpxenc
  debian: [vpx-tools]
  script: timed
  inputs: |
    clip() { echo 'YUV4MPEG2 W176 H144 F25:1 Ip A1:1 C420jpeg'; for i in $(seq "$1"); do echo FRAME; tail -c +$((i * 3)) texture | head -c 38016; done; }
    mkdir out; genome 50000 > texture; clip 12 > clip.y4m
  command: vpxenc --codec=vp9 --good --cpu-used=4 --passes=2 --target-bitrate=300 --psnr -o out/clip.webm clip.y4m
  result: holds out/clip.webm V_VP9 && vpxdec --summary --noblit out/clip.webm 2>&1 | grep -q '12 showed'
  faults:
    - {kind: truncated, before: halve clip.y4m, line: 'Error reading Y4M'}
    - {kind: option, command: vpxenc --codec=vp9 --good --cpu-used=4 --passes=2 --end-usage=q --cq-level=80 --psnr -o out/clip.webm clip.y4m, line: '^Error: Tried|^Failed to control|out of range'}
    - {kind: memory, before: "{ echo 'YUV4MPEG2 W3840 H2160 F25:1 Ip A1:1 C420jpeg'; echo FRAME; head -c 12441600 /dev/zero; } > clip.y4m", kilobytes: 200000, line: 'Memory allocation error'}
    - {kind: sigkill, command: vpxenc --codec=vp9 --best --passes=2 --target-bitrate=3000 --psnr -o out/clip.webm clip.y4m, before: "for i in $(seq 40); do tail -c +44 clip.y4m; done > more; cat more >> clip.y4m", line: 'Killed'}

- name: hfst
  debian: [hfst]
  script: plain
  inputs: |
    mkdir out
    { printf '%s\n' 'Multichar_Symbols +N +Sg +Pl' 'LEXICON Root' 'Nouns ;' 'LEXICON Nouns'
      family protein 400 9 | awk '!/^>/ { print tolower($0), "Number ;" }'
      printf '%s\n' 'LEXICON Number' '+N+Sg:0 # ;' '+N+Pl:s # ;' 'LEXICON Clitic' 'kin # ;'; } > nouns.lexc
  command: hfst-lexc -v -o out/nouns.hfst nouns.lexc
  result: holds out/nouns.hfst && hfst-fst2strings out/nouns.hfst | grep -c +Pl
  faults:
    - {kind: missing, before: rm nouns.lexc, line: 'Could not open'}
    - {kind: malformed, before: "sed -i '200s/ ;$//' nouns.lexc", line: 'syntax error'}
    - {kind: option, command: hfst-lexc -v -f xerox -o out/nouns.hfst nouns.lexc, line: 'Could not parse format'}
    - {kind: full, before: full out/nouns.hfst, line: 'Write failed', also: [application]}

- name: kernlab
  debian: [r-cran-kernlab]
  script: terse
  inputs: |
    mkdir out; table 400 > assay.csv
    cat > kernels.R <<'END'
    library(kernlab)
    set.seed(1)
    assay <- read.csv("assay.csv")
    print(ksvm(y ~ x, assay, kernel = "rbfdot", cross = 5))
    process <- gausspr(y ~ x, assay, var = 0.1)
    print(process)
    write.csv(data.frame(id = assay$id, fitted = predict(process, assay)), "out/fitted.csv")
    END
  command: OPENBLAS_NUM_THREADS=1 Rscript kernels.R
  result: holds out/fitted.csv '^"400"'
  faults:
    - {kind: malformed, before: "sed -i '250s/[^,]*$/n.d./' assay.csv", line: '^Error in '}
    - {kind: option, before: "sed -i 's/rbfdot/radial/' kernels.R", line: '^Error in |should be one of'}
    - {kind: full, before: full out/fitted.csv, line: '^Error in |No space left'}
    - {kind: sigkill, before: table 9000 > assay.csv, line: 'Killed'}

- name: mona
  debian: [mona]
  script: dated
  inputs: |
    mkdir out
    printf '%s\n' 'pred follows(var2 A, var2 B, var1 p, var1 q) = p in A <=> q in B;' > library.mona
    printf '%s\n' 'ws1s;' 'include "library.mona";' 'var2 Sent, Received;' 'const delay = 6;' \
      'export("out/channel.dfa", all1 t: follows(Sent, Received, t, t + delay));' \
      'all1 t: follows(Sent, Received, t, t + delay);' > channel.mona
  command: mona -t channel.mona
  result: holds out/channel.dfa '^end'
  faults:
    - {kind: missing, before: rm library.mona, line: '^Unable to open file'}
    - {kind: truncated, before: halve channel.mona, line: '^Error in file'}
    - {kind: memory, before: "sed -i 's/delay = 6/delay = 22/' channel.mona", kilobytes: 100000, line: 'out of memory'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error: |^Unable to write file'}

- name: yagiuda
  debian: [yagiuda]
  script: hopeful
  inputs: |
    mkdir out; env -C out first beam 8 144 145 146 0.5 6
  command: env -C out yagi beam && env -C out output beam
  result: holds out/beam.dat '^ *146'
  faults:
    - {kind: missing, before: rm out/beam, line: '^Sorry, cant find'}
    - {kind: truncated, before: halve out/beam, line: 'run-time error|^cf failed'}
    - {kind: malformed, before: "sed -i 's/^ELEMENTS.*/ELEMENTS 9/' out/beam", line: '^Check ELEMENTS|^ELEMENTS = '}
    - {kind: unwritable, before: chmod a-w out, line: 'Segmentation fault'}

- name: par2
  debian: [par2]
  script: timed
  inputs: |
    mkdir out; genome 400000 > ref.fa; table 20000 > assay.csv
  command: par2 create -t1 -B"$PWD" -b200 -r10 -n1 out/set.par2 ref.fa assay.csv
  result: holds out/set.par2 assay.csv && holds out/set.vol*.par2 RecvSlic
  faults:
    - {kind: missing, before: rm ref.fa assay.csv, line: '^You must specify a list of files'}
    - {kind: option, command: par2 create -t1 -B"$PWD" -s1001 -r10 -n1 out/set.par2 ref.fa assay.csv, line: '^Block size must be'}
    - {kind: unwritable, before: chmod a-w out, line: '^Could not create'}
    - {kind: sigkill, before: truncate -s 60M ref.fa, command: par2 create -t1 -B"$PWD" -b2000 -r30 -n1 out/set.par2 ref.fa assay.csv, line: 'Killed'}

- name: nltk
  debian: [python3-nltk]
  script: terse
  inputs: |
    mkdir out
    printf '%s\n' 'S -> NP VP' 'NP -> D N | NP PP' 'VP -> V NP | VP PP' 'PP -> P NP' "D -> 'the'" "N -> 'dog' | 'cat' | 'park'" "V -> 'saw'" "P -> 'in'" > grammar.cfg
    text='the dog saw the cat'; for i in $(seq 6); do echo "$text"; text+=' in the park'; done > corpus.txt
    cat > treebank.py <<'END'
    import nltk
    parser = nltk.ChartParser(nltk.CFG.fromstring(open('grammar.cfg').read()))
    trees = []
    for number, line in enumerate(open('corpus.txt'), 1):
        found = list(parser.parse(nltk.wordpunct_tokenize(line)))
        print('sentence', number, 'has', len(found), 'parses', flush=True)
        trees += found
    with open('out/trees.txt', 'w') as out:
        print(*trees, sep='\n', file=out)
    END
  command: OPENBLAS_NUM_THREADS=1 python3 treebank.py
  result: holds out/trees.txt park
  faults:
    - {kind: missing, before: "sed -i 's/wordpunct_tokenize/word_tokenize/' treebank.py", line: '^Traceback|^LookupError|Resource .* not found'}
    - {kind: malformed, before: "sed -i 's/^PP ->/PP =>/' grammar.cfg", line: '^Traceback|^ValueError'}
    - {kind: truncated, before: truncate -s -3 corpus.txt, line: '^Traceback|^ValueError'}
    - {kind: sigkill, before: "echo the dog saw the cat $(yes in the park | head -n 13) >> corpus.txt", line: 'Killed'}

- name: psfex
  debian: [psfex, source-extractor, python3-numpy]
  script: plain
  inputs: |
    mkdir out
    python3 - <<'END'
    import numpy as np
    rng = np.random.default_rng(1)
    y, x = np.mgrid[:512, :512]
    sky = rng.normal(100, 3, x.shape)
    for a, b, peak in rng.uniform((20, 20, 200), (492, 492, 3000), (80, 3)):
        sky += peak * np.exp(-((x - a) ** 2 + (y - b) ** 2) / 5)
    cards = dict(SIMPLE='T', BITPIX=-32, NAXIS=2, NAXIS1=512, NAXIS2=512)
    header = ''.join(f'{key:8}= {value:>20}'.ljust(80) for key, value in cards.items()) + 'END'
    open('field.fits', 'wb').write(header.ljust(2880).encode() + sky.astype('>f4').tobytes().ljust(365 * 2880, b'\0'))
    END
    printf '%s\n' X_IMAGE Y_IMAGE 'VIGNET(25,25)' FLUX_RADIUS 'FLUX_APER(1)' 'FLUXERR_APER(1)' ELONGATION FLAGS SNR_WIN > default.param
    source-extractor field.fits -FILTER N -CATALOG_TYPE FITS_LDAC -CATALOG_NAME field.cat -PHOT_APERTURES 12 -DETECT_THRESH 5
  command: psfex field.cat -PSF_DIR out -NTHREADS 1 -CHECKPLOT_DEV NULL -CHECKIMAGE_TYPE NONE
  result: holds out/field.psf PSF_MASK
  faults:
    - {kind: truncated, before: halve field.cat, line: '\*Error\*'}
    - {kind: malformed, before: "sed -i /SNR_WIN/d default.param; source-extractor field.fits -FILTER N -CATALOG_TYPE FITS_LDAC -CATALOG_NAME field.cat", line: '\*Error\*'}
    - {kind: full, before: full out/field.psf, line: '\*Error\*', also: [application]}
    - {kind: memory, command: 'psfex field.cat -PSF_DIR out -NTHREADS 1 -CHECKPLOT_DEV NULL -CHECKIMAGE_TYPE NONE -BASIS_TYPE PIXEL -BASIS_NUMBER 45 -PSF_SIZE 101,101 -PSFVAR_DEGREES 3', kilobytes: 600000, line: 'Could not allocate memory'}
