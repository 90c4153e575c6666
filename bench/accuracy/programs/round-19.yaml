- name: flash
  debian: [flash]
  script: plain
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 3000 > reads.fastq
    awk 'NR % 2 { print; next } { print substr($0, 1, 70) }' reads.fastq > r1.fastq
    awk 'NR % 2 { print; next } { for (i = 100; i > 30; i--) printf "%s", substr($0, i, 1); print "" }' reads.fastq |
      sed '2~4y/ACGT/TGCA/' > r2.fastq
  command: flash -t 1 -M 35 -d out r1.fastq r2.fastq
  result: holds out/out.extendedFrags.fastq '^@r2999'
  faults:
    - {kind: missing, before: rm r2.fastq, line: 'ERROR: '}
    - {kind: truncated, before: halve r2.fastq, line: 'ERROR: '}
    - {kind: option, command: flash -t 1 -m 50 -M 35 -d out r1.fastq r2.fastq, line: 'ERROR: '}
    - {kind: full, before: full out/out.extendedFrags.fastq, line: 'ERROR: '}

- name: deeptools
  debian: [python3-deeptools, bwa, samtools]
  script: timed
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 5000 > reads.fastq; bwa index ref.fa
    bwa mem ref.fa reads.fastq | samtools sort -o chip.bam; samtools index chip.bam
  command: HOME=$PWD bamCoverage -b chip.bam -o out/chip.bw --binSize 20 --normalizeUsing CPM -p 1
  result: holds out/chip.bw
  faults:
    - {kind: missing, before: rm chip.bam.bai, line: 'Could not retrieve index|does not appear to have an index'}
    - {kind: truncated, before: halve chip.bam, line: 'does not exist', also: [environment]}
    - {kind: option, command: HOME=$PWD bamCoverage -b chip.bam -o out/chip.bw --extendReads -p 1, line: 'library is not paired-end'}
    - {kind: unwritable, before: chmod a-w out, line: 'be opened for writing'}

- name: ape
  debian: [r-cran-ape]
  script: hopeful
  inputs: |
    mkdir out; family dna 14 500 > genes.fa; cat > tree.R <<'END'
    library(ape)
    genes <- read.dna("genes.fa", format = "fasta")
    print(genes)
    build <- function(x) root(nj(dist.dna(x, model = "K80")), "s1")
    tree <- build(genes)
    tree$node.label <- boot.phylo(tree, genes, build, B = 100)
    write.tree(tree, "out/genes.nwk")
    END
  command: Rscript tree.R
  result: holds out/genes.nwk s14
  faults:
    - {kind: truncated, before: halve genes.fa, line: '^Error in|not of the same length'}
    - {kind: option, before: "sed -i 's/\"s1\"/\"outgroup\"/' tree.R", line: '^Error in|outgroup not in labels'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in|cannot open'}
    - {kind: sigkill, before: family dna 400 2000 > genes.fa, line: 'Killed'}

- name: mdanalysis
  debian: [python3-mdanalysis]
  script: dated
  inputs: |
    mkdir out; python3 - <<'END'
    import MDAnalysis as mda, numpy as np
    u = mda.Universe.empty(300, 300, atom_resindex=range(300), trajectory=True)
    u.add_TopologyAttr("name", ["OW"] * 300); u.add_TopologyAttr("resname", ["SOL"] * 300)
    u.add_TopologyAttr("resid", range(1, 301)); u.dimensions = [30, 30, 30, 90, 90, 90]
    with mda.Writer("run.xtc", 300) as out:
        for n in range(50):
            u.atoms.positions = np.random.default_rng(n).random((300, 3)) * 30
            out.write(u.atoms)
    u.atoms.write("water.gro"); u.atoms[:290].write("other.gro")
    END
    cat > rdf.py <<'END'
    import MDAnalysis as mda, numpy as np
    from MDAnalysis.analysis.rdf import InterRDF
    u = mda.Universe("water.gro", "run.xtc")
    oxygen = u.select_atoms("resname SOL and name OW")
    rdf = InterRDF(oxygen, oxygen, nbins=75, exclusion_block=(1, 1)).run(verbose=True)
    np.savetxt("out/rdf.txt", rdf.rdf)
    END
  command: HOME=$PWD OPENBLAS_NUM_THREADS=1 python3 rdf.py
  result: holds out/rdf.txt
  faults:
    - {kind: truncated, before: halve water.gro, line: '^Traceback|^OSError|^Error: Couldn'}
    - {kind: malformed, before: mv other.gro water.gro, line: '^Traceback|^ValueError'}
    - {kind: option, before: sed -i s/resname/residue/ rdf.py, line: '^Traceback|SelectionError: Unknown'}
    - {kind: full, before: full out/rdf.txt, line: '^Traceback|^OSError'}

- name: healpy
  debian: [python3-healpy]
  script: terse
  inputs: |
    mkdir out; HOME=$PWD python3 -c 'import healpy as hp, numpy as np
    hp.write_map("sky.fits", np.random.default_rng(1).normal(size=12 * 64 ** 2))'
    cat > spectrum.py <<'END'
    import logging, healpy as hp
    logging.basicConfig(level=logging.INFO)
    sky = hp.ud_grade(hp.read_map("sky.fits"), 32)
    sky = hp.smoothing(hp.remove_dipole(sky), fwhm=0.05, verbose=False)
    hp.write_cl("out/cl.fits", hp.anafast(sky))
    END
  command: HOME=$PWD OMP_NUM_THREADS=1 python3 spectrum.py
  result: holds out/cl.fits
  faults:
    - {kind: truncated, before: halve sky.fits, line: 'may have been truncated|^Traceback|^ValueError'}
    - {kind: option, before: "sed -i 's/, 32)/, 50)/' spectrum.py", line: '^Traceback|^ValueError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: memory, before: "sed -i 's/, 32)/, 8192)/' spectrum.py", kilobytes: 2000000, line: '^Traceback|MemoryError'}

- name: mumps
  debian: [mumps-test]
  script: timed
  inputs: |
    mkdir out; system() { echo "$1"; echo $(($1 * 3)); points "$1" 2 | awk -v n="$1" '
      { print NR, NR, 9.0; print NR, int($1 * n) + 1, -1.0; print NR, int($2 * n) + 1, -1.0 }'; seq "$1"; }
    system 40 > system.txt; system 60000 > large.txt
  command: OPENBLAS_NUM_THREADS=1 /usr/lib/mumps/dsimpletest < system.txt | tee out/solve.txt
  result: holds out/solve.txt 'Solution is'
  faults:
    - {kind: truncated, before: halve system.txt, line: '^At line|^Fortran runtime error'}
    - {kind: malformed, before: "sed -i -E 's/^7 ([0-9]+) .*/7 \\1 0/' system.txt", line: 'structurally singular|ERROR RETURN', also: [numerical]}
    - {kind: memory, before: mv large.txt system.txt, kilobytes: 1200000, line: 'ERROR RETURN', also: [application]}
    - {kind: sigkill, command: OPENBLAS_NUM_THREADS=1 /usr/lib/mumps/dsimpletest < large.txt, line: 'Killed'}

- name: sympy
  debian: [python3-sympy]
  script: plain
  inputs: |
    mkdir out; printf 'x**2 + y**2 - 4\nx*y - 1\n' > equations.txt; cat > roots.py <<'END'
    import sympy as sp
    x, y = sp.symbols("x y")
    system = [sp.sympify(line) for line in open("equations.txt")]
    print("Jacobian:", sp.Matrix(system).jacobian([x, y]), flush=True)
    root = sp.nsolve(system, [x, y], [2, 0.5], maxsteps=50)
    print("root:", list(root))
    print("max error:", max(abs(e.subs(zip((x, y), root))) for e in system))
    with open("out/root.tex", "w") as out:
        out.write(sp.latex(root))
    END
  command: python3 roots.py
  result: holds out/root.tex
  faults:
    - {kind: missing, before: "sed -i '1a import symengine_extras' roots.py", line: '^Traceback|^ModuleNotFoundError'}
    - {kind: malformed, before: "sed -i 's/x\\*y/2x y/' equations.txt", line: '^ValueError|^Traceback|^SyntaxError|SympifyError: Sympify'}
    - {kind: option, before: "sed -i 's/2, 0.5/1, 1/' roots.py", line: '^Traceback|^ZeroDivisionError', also: [numerical]}
    - {kind: sigkill, before: "sed -i '4a sp.expand((x + y + sp.sin(x) + 1) ** 200)' roots.py", line: 'Killed'}

- name: sf
  debian: [r-cran-sf]
  script: hopeful
  inputs: |
    mkdir out; points 300 2 > wells.txt; Rscript -e 'library(sf)
      st_write(st_as_sf(cbind(read.table("wells.txt") + 14, well = 1:300), coords = 1:2, crs = 4326), "wells.shp")'
    printf 'name,wkt\nnorth,"POLYGON((14 14,15 14,15 15,14 15,14 14))"\n' > zones.csv; cat > clip.R <<'END'
    library(sf)
    wells <- st_read("wells.shp")
    zones <- st_as_sf(read.csv("zones.csv"), wkt = "wkt", crs = 4326)
    inside <- st_intersection(wells, zones)
    st_write(inside, "out/inside.gpkg")
    END
  command: Rscript clip.R
  result: holds out/inside.gpkg
  faults:
    - {kind: missing, before: rm wells.shx, line: '^Error: Cannot open|Unable to open'}
    - {kind: malformed, before: "sed -i 's/15 14,15 15/15 15,15 14/' zones.csv", line: '^Error in|is not valid'}
    - {kind: option, before: sed -i s/4326/3857/ clip.R, line: '^Error in|is not TRUE'}
    - {kind: unwritable, before: chmod a-w out, line: '^Creating dataset .* failed|^Error in|Creation failed|unable to open database'}

- name: saga
  debian: [saga]
  script: dated
  inputs: |
    mkdir out; { printf 'ncols 60\nnrows 60\nxllcorner 0\nyllcorner 0\ncellsize 30\nNODATA_value -9999\n'; points 60 60; } > dem.asc
  command: HOME=$PWD saga_cmd -f=q -c=1 ta_morphometry 0 -ELEVATION dem.asc -SLOPE out/slope.sgrd
  result: holds out/slope.sdat
  faults:
    - {kind: missing, before: rm dem.asc, line: '^Error:'}
    - {kind: malformed, before: "sed -i 1,2d dem.asc", line: '^Error:', also: [environment]}
    - {kind: option, command: HOME=$PWD saga_cmd -f=q -c=1 ta_morphometry 99 -ELEVATION dem.asc -SLOPE out/slope.sgrd, line: '^Error: select a tool'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}

- name: opencv
  debian: [python3-opencv]
  script: timed
  inputs: |
    mkdir out; python3 -c 'import cv2, numpy as np
    cv2.imwrite("cells.png", np.random.default_rng(1).integers(0, 255, (300, 300, 3), dtype="uint8"))'
    cat > count.py <<'END'
    import cv2
    gray = cv2.cvtColor(cv2.imread("cells.png"), cv2.COLOR_BGR2GRAY)
    gray = cv2.GaussianBlur(cv2.resize(gray, None, fx=2, fy=2), (5, 5), 0)
    level, mask = cv2.threshold(gray, 0, 255, cv2.THRESH_OTSU)
    print("threshold", level, "objects", cv2.connectedComponents(mask)[0])
    cv2.imwrite("out/mask.png", mask)
    END
  command: OPENBLAS_NUM_THREADS=1 python3 count.py
  result: holds out/mask.png
  faults:
    - {kind: missing, before: rm cells.png, line: 'can.t open/read file|^Traceback|^cv2.error'}
    - {kind: truncated, before: halve cells.png, line: '^libpng error|^Traceback|^cv2.error'}
    - {kind: option, before: "sed -i 's/(5, 5)/(4, 4)/' count.py", line: '^Traceback|^cv2.error'}
    - {kind: memory, before: "sed -i 's/fx=2, fy=2/fx=200, fy=200/' count.py", kilobytes: 2500000, line: '^Traceback|^cv2.error'}

- name: lame
  debian: [lame, python3]
  script: terse
  inputs: |
    mkdir out; python3 - <<'END'
    import random, wave
    random.seed(1)
    with wave.open("call.wav", "wb") as out:
        out.setparams((1, 2, 44100, 0, "NONE", ""))
        out.writeframes(random.randbytes(400000))
    END
  command: lame -V 2 call.wav out/call.mp3
  result: holds out/call.mp3
  faults:
    - {kind: missing, before: rm call.wav, line: '^System error|^Could not (open|find)|init infile'}
    - {kind: malformed, before: "printf '\\x07' | dd of=call.wav bs=1 seek=22 conv=notrunc", line: '^Unsupported number|init infile'}
    - {kind: unwritable, before: chmod a-w out, line: 'init outfile'}
    - {kind: full, before: full out/call.mp3, line: 'Error writing mp3', also: [application]}

- name: glmnet
  debian: [r-cran-glmnet]
  script: plain
  inputs: |
    mkdir out; points 200 12 > assay.txt; cat > lasso.R <<'END'
    library(glmnet)
    assay <- read.table("assay.txt")
    x <- sapply(assay[-1], as.numeric)
    set.seed(1)
    fit <- cv.glmnet(x, assay$V1 + x[, 1] > 1, family = "binomial", type.measure = "class", nfolds = 80, alpha = 1)
    print(fit)
    saveRDS(fit, "out/lasso.rds")
    END
  command: OPENBLAS_NUM_THREADS=1 Rscript lasso.R
  result: holds out/lasso.rds
  faults:
    - {kind: missing, before: rmdir out, line: '^Error in|cannot open'}
    - {kind: malformed, before: "sed -i '40s/[^ ]*$/n.d./' assay.txt", line: 'NAs introduced|^Error in|has missing values'}
    - {kind: option, before: "sed -i 's/nfolds = 80/nfolds = 2/' lasso.R", line: '^Error in|nfolds must be'}
    - {kind: memory, before: "sed -i '3a x <- x[, rep(1:11, 400000)]' lasso.R", kilobytes: 2000000, line: 'cannot allocate'}

- name: ggplot2
  debian: [r-cran-ggplot2]
  script: dated
  inputs: |
    mkdir out; table 400 > plots.csv; cat > figure.R <<'END'
    library(ggplot2)
    plots <- read.csv("plots.csv")
    figure <- ggplot(plots, aes(x, y, colour = site)) + geom_point() + geom_smooth(size = 1) + scale_y_continuous(limits = c(0, 18))
    ggsave("out/figure.pdf", figure)
    END
  command: Rscript figure.R
  result: holds out/figure.pdf '/Type /Page '
  faults:
    - {kind: truncated, before: truncate -s 0 plots.csv, line: '^Error in|no lines available'}
    - {kind: malformed, before: sed -i 1s/site/Site/ plots.csv, line: '^Error in|^! |^Caused by error'}
    - {kind: option, before: "sed -i 's/, figure)/, figure, width = 1200, height = 800)/' figure.R", line: '^Error in|^! Dimensions'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in|cannot open file'}

- name: cmake
  debian: [cmake, make, gcc, libc6-dev]
  script: hopeful
  inputs: |
    mkdir out src; printf '#include <math.h>\nint main(int n, char **v) { int unused; return erf(n) > 2; }\n' > src/model.c
    cat > src/CMakeLists.txt <<'END'
    cmake_minimum_required(VERSION 2.8)
    project(model C)
    include(CheckCCompilerFlag)
    include(CheckIncludeFile)
    check_c_compiler_flag(-xHost HAVE_XHOST)
    check_include_file(mkl.h HAVE_MKL)
    find_package(Threads REQUIRED)
    add_executable(model model.c)
    target_compile_options(model PRIVATE -Wall)
    target_link_libraries(model m)
    install(TARGETS model)
    END
  command: cmake -S src -B build -DCMAKE_INSTALL_PREFIX=out && cmake --build build && cmake --install build
  result: holds out/bin/model
  faults:
    - {kind: missing, before: sed -i s/Threads/Kokkos/ src/CMakeLists.txt, line: '^CMake Error|By not providing|Could not find a package'}
    - {kind: malformed, before: "sed -i /target_link/d src/CMakeLists.txt", line: 'ld: .* in function|undefined reference|^collect2', also: [environment]}
    - {kind: option, command: cmake -S src -B build -DCMAKE_C_FLAGS=-march=zen9 && cmake --build build, line: 'cc - broken|^CMake Error|not able to compile|error: bad value'}
    - {kind: unwritable, before: chmod a-w out, line: '^CMake Error|cannot create directory'}

- name: pandoc
  debian: [pandoc]
  script: terse
  inputs: |
    mkdir out; printf '@article{smith, author = {Ann Smith}, title = {Plots},\n  journal = {Ecology}, year = {2020}}\n' > refs.bib
    cat > report.md <<'END'
    ---
    author: Field team
    ---

    # Results

    The fit $y = \frac{2x}{3}$ follows @smith and @jones.
    END
  command: pandoc -s --citeproc --bibliography refs.bib report.md -o out/report.html
  result: holds out/report.html '</html>'
  faults:
    - {kind: missing, command: pandoc report.md --pdf-engine=tectonic -o out/report.pdf, line: 'tectonic not found'}
    - {kind: truncated, before: halve refs.bib, line: '^Error reading bibliography|unexpected end of input'}
    - {kind: malformed, before: "sed -i 's/Field team/Field team: north/' report.md", line: '^YAML parse exception|mapping values are not'}
    - {kind: full, before: full out/report.html, line: 'No space left'}
