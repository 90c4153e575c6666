- name: kraken2
  debian: [kraken2]
  script: hopeful
  inputs: |
    mkdir -p out db/taxonomy; genome 20000 | sed '1s/$/|kraken:taxid|2/' > ref.fa; reads ref.fa 2000 > reads.fq
    printf '%s\t|\t%s\t|\t%s\t|\n' 1 1 'no rank' 2 1 species > db/taxonomy/nodes.dmp
    printf '%s\t|\t%s\t|\t\t|\tscientific name\t|\n' 1 root 2 'Bacterium fictum' > db/taxonomy/names.dmp
    kraken2-build --no-masking --add-to-library ref.fa --db db; kraken2-build --build --db db
  command: kraken2 --db db --report out/report.txt --output out/reads.kraken reads.fq
  result: holds out/report.txt fictum
  faults:
    - {kind: missing, before: rm db/taxo.k2d, line: 'necessary file'}
    - {kind: truncated, before: halve db/hash.k2d, line: 'Error reading'}
    - {kind: malformed, before: sed -i 1d reads.fq, line: 'unrecognized file format'}
    - {kind: option, command: kraken2 --db db --paired --report out/report.txt --output out/reads.kraken reads.fq, line: '--paired requires'}

- name: mmseqs2
  debian: [mmseqs2]
  script: dated
  inputs: mkdir out; family protein 60 200 > proteins.fa
  command: mmseqs easy-linclust proteins.fa out/clusters work --min-seq-id 0.8 --threads 1
  result: holds out/clusters_cluster.tsv
  faults:
    - {kind: malformed, before: sed -i '/>/d' proteins.fa, line: 'have no entry|check your input|^Error'}
    - {kind: option, command: mmseqs easy-linclust proteins.fa out/clusters work --min-seq-id 80 --threads 1, line: '^Error in argument|^usage: '}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}
    - {kind: memory, command: mmseqs easy-cluster proteins.fa out/clusters work --threads 1, kilobytes: 300000, line: 'bad_alloc'}

- name: fastqc
  debian: [fastqc]
  script: timed
  inputs: mkdir out; genome 20000 > ref.fa; reads ref.fa 5000 | gzip > reads.fq.gz
  command: fastqc -d . -o out reads.fq.gz
  result: holds out/reads_fastqc.html
  faults:
    - {kind: missing, before: rm reads.fq.gz, line: '^Skipping'}
    - {kind: truncated, before: halve reads.fq.gz, line: '^Failed to process|SequenceFormatException'}
    - {kind: malformed, before: reads ref.fa 5000 | sed 12003d | gzip > reads.fq.gz, line: '^Failed to process|SequenceFormatException'}
    - {kind: unwritable, before: chmod a-w out, line: '^Exception|^Caused by'}

- name: paml
  debian: [paml]
  script: plain
  inputs: |
    mkdir out; { echo ' 5 300'; family dna 5 300 | sed 's/^>//; /^s/!s/T\([AG]\)/C\1/g' | paste - - | sed 's/\t/   /'; } > genes.phy
    echo '((s1, s3), s2, (s4, s5));' > genes.tree
    printf '%s\n' 'seqfile = genes.phy' 'treefile = genes.tree' 'outfile = out/codeml.txt' 'noisy = 3' 'seqtype = 1' \
      'CodonFreq = 2' 'model = 0' 'NSsites = 0' 'fix_kappa = 0' 'kappa = 2' 'fix_omega = 0' 'omega = 0.4' > codeml.ctl
  command: codeml codeml.ctl
  result: holds out/codeml.txt '^omega'
  faults:
    - {kind: missing, before: rm genes.tree, line: 'not found'}
    - {kind: truncated, before: halve genes.phy, line: 'EOF at site'}
    - {kind: malformed, before: sed -i s/s4/s9/ genes.tree, line: 'Species s9\?'}
    - {kind: sigkill, before: sed -i 's/NSsites = 0/NSsites = 8 7 3 2 9 10/' codeml.ctl, line: 'Killed'}

- name: macs
  debian: [macs]
  script: terse
  inputs: |
    mkdir out; points 20000 2 | awk -v OFS='\t' '{ at = int(NR % 2 ? 900000 * $1 : 30000 * int(30 * $1) + 300 * $2)
      print "chr1", at, at + 50, "r" NR, 60, ($2 < 0.5 ? "+" : "-") }' | gzip > chip.bed.gz
  command: macs2 callpeak -t chip.bed.gz -f BED -g 1e6 --nomodel --extsize 150 --tempdir . -n chip --outdir out
  result: holds out/chip_peaks.narrowPeak
  faults:
    - {kind: missing, before: rm chip.bed.gz, line: '^Traceback|^FileNotFoundError'}
    - {kind: truncated, before: halve chip.bed.gz, line: '^Traceback|^EOFError'}
    - {kind: option, command: macs2 callpeak -t chip.bed.gz -f BED -g hg38 --nomodel --tempdir . -n chip --outdir out, line: '^ERROR'}
    - {kind: full, before: full out/chip_peaks.narrowPeak, line: '^Traceback|^OSError'}

- name: cp2k
  debian: [cp2k, cp2k-data]
  script: hopeful
  inputs: |
    printf '%s\n' 2 hydrogen 'H 2.0 2.0 1.63' 'H 2.0 2.0 2.37' > h2.xyz; cat > h2.inp <<'END'
    &GLOBAL
      PROJECT h2
      RUN_TYPE ENERGY
    &END GLOBAL
    &FORCE_EVAL
      &DFT
        BASIS_SET_FILE_NAME BASIS_MOLOPT
        POTENTIAL_FILE_NAME GTH_POTENTIALS
        &MGRID
          CUTOFF 100
        &END MGRID
        &XC
          &XC_FUNCTIONAL PADE
          &END XC_FUNCTIONAL
        &END XC
      &END DFT
      &SUBSYS
        &CELL
          ABC 4 4 4
        &END CELL
        &TOPOLOGY
          COORD_FILE_NAME h2.xyz
          COORD_FILE_FORMAT XYZ
        &END TOPOLOGY
        &KIND H
          BASIS_SET DZVP-MOLOPT-SR-GTH
          POTENTIAL GTH-PADE-q1
        &END KIND
      &END SUBSYS
    &END FORCE_EVAL
    END
  command: cp2k.psmp -i h2.inp
  result: holds h2-RESTART.wfn
  faults:
    - {kind: missing, before: rm h2.xyz, line: '\[ABORT\]|not found\.'}
    - {kind: option, before: sed -i s/CUTOFF/CUT_OFF/ h2.inp, line: '\[ABORT\]|unknown keyword'}
    - {kind: memory, before: sed -i 's/CUTOFF 100/CUTOFF 40000/' h2.inp, kilobytes: 1500000, line: 'Error allocating'}
    - {kind: sigkill, before: sed -i 's/ENERGY/GEO_OPT/; s/CUTOFF 100/CUTOFF 900/' h2.inp, line: 'Killed'}

- name: openfoam
  debian: [openfoam]
  script: dated
  inputs: |
    mkdir 0 constant system
    file() { { echo "FoamFile { version 2.0; format ascii; class $2; object ${1#*/}; }"; printf '%s\n' "${@:3}"; } > "$1"; }
    file system/controlDict dictionary 'startFrom startTime; startTime 0; stopAt endTime; endTime 0.1; deltaT 0.005;' \
      'writeControl runTime; writeInterval 0.1;'
    file system/blockMeshDict dictionary 'scale 0.1;' 'vertices ((0 0 0) (1 0 0) (1 1 0) (0 1 0) (0 0 1) (1 0 1) (1 1 1) (0 1 1));' \
      'blocks (hex (0 1 2 3 4 5 6 7) (16 16 1) simpleGrading (1 1 1));' \
      'boundary (lid { type wall; faces ((3 7 6 2)); } walls { type wall; faces ((0 4 7 3) (2 6 5 1) (1 5 4 0)); });'
    file system/fvSchemes dictionary 'ddtSchemes { default Euler; }' 'gradSchemes { default Gauss linear; }' \
      'divSchemes { default Gauss linear; }' 'laplacianSchemes { default Gauss linear orthogonal; }' \
      'interpolationSchemes { default linear; }' 'snGradSchemes { default orthogonal; }'
    file system/fvSolution dictionary 'solvers { "p.*" { solver PCG; preconditioner DIC; tolerance 1e-6; relTol 0; }' \
      'U { solver smoothSolver; smoother symGaussSeidel; tolerance 1e-5; relTol 0; } }' 'PISO { nCorrectors 2; pRefCell 0; pRefValue 0; }'
    file constant/transportProperties dictionary 'nu 0.01;'
    file 0/p volScalarField 'dimensions [0 2 -2 0 0 0 0]; internalField uniform 0;' \
      'boundaryField { "lid|walls" { type zeroGradient; } defaultFaces { type empty; } }'
    file 0/U volVectorField 'dimensions [0 1 -1 0 0 0 0]; internalField uniform (0 0 0);' \
      'boundaryField { lid { type fixedValue; value uniform (1 0 0); } walls { type noSlip; } defaultFaces { type empty; } }'
  command: export WM_PROJECT_DIR=/usr/share/openfoam; blockMesh && icoFoam
  result: holds 0.1/U
  faults:
    - {kind: missing, before: rm 0/p, line: 'FOAM FATAL|cannot find file'}
    - {kind: option, before: sed -i 's/solver PCG/solver CG/' system/fvSolution, line: 'FOAM FATAL|Unknown symmetric'}
    - {kind: memory, before: sed -i 's/16 16 1/3000 3000 1/' system/blockMeshDict, kilobytes: 600000, line: 'cannot satisfy memory'}
    - {kind: sigkill, before: sed -i 's/16 16 1/120 120 1/' system/blockMeshDict; sed -i s/0.005/0.00005/ system/controlDict, line: 'Killed'}

- name: pspp
  debian: [pspp]
  script: timed
  inputs: |
    mkdir out; table 300 > trial.csv; cat > trial.sps <<'END'
    GET DATA /TYPE=TXT /FILE='trial.csv' /DELIMITERS=',' /FIRSTCASE=2 /VARIABLES=id F4 site A2 x F8.3 y F8.3.
    DESCRIPTIVES x y.
    REGRESSION /VARIABLES=x /DEPENDENT=y.
    SAVE OUTFILE='out/trial.sav'.
    END
  command: pspp trial.sps
  result: holds out/trial.sav
  faults:
    - {kind: missing, before: rm trial.csv, line: '^error: '}
    - {kind: malformed, before: sed -i s/DEPENDENT=y/DEPENDENT=yield/ trial.sps, line: ': error: '}
    - {kind: unwritable, before: chmod a-w out, line: '^error: '}
    - {kind: full, before: full out/trial.sav, line: '^error: ', also: [application]}

- name: grass
  debian: [grass-core]
  script: plain
  inputs: |
    mkdir out; { printf '%s\n' 'north: 600' 'south: 0' 'east: 600' 'west: 0' 'rows: 60' 'cols: 60'; points 60 60; } > dem.asc
    grass -c XY terrain -e
    printf '%s\n' 'set -e' 'r.in.ascii input=dem.asc output=dem' 'g.region raster=dem res=10' \
      'r.watershed elevation=dem threshold=50 accumulation=flow' 'r.out.ascii input=flow output=out/flow.asc' > flow.sh
  command: TMPDIR=$PWD grass terrain/PERMANENT --exec sh flow.sh
  result: holds out/flow.asc
  faults:
    - {kind: truncated, before: halve dem.asc, line: 'ERROR: '}
    - {kind: option, before: sed -i s/threshold=50/threshold=-5/ flow.sh, line: 'ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: 'ERROR: '}
    - {kind: memory, before: sed -i s/res=10/res=0.04/ flow.sh, kilobytes: 800000, line: 'ERROR: '}

- name: xgboost
  debian: [xgboost]
  script: terse
  inputs: |
    mkdir out; points 3000 3 | awk '{ print ($1 + $2 + $3 > 1.5), "0:" $1, "1:" $2 }' > train.txt
    printf '%s\n' 'objective = binary:logistic' 'eval_metric = error' 'eta = 0.3' 'nthread = 1' 'num_round = 10' 'eval_train = 1' \
      'data = "train.txt?format=libsvm"' 'model_out = "out/model.json"' > train.conf
  command: xgboost train.conf
  result: holds out/model.json
  faults:
    - {kind: missing, before: rm train.txt, line: '^Error running|parser error|No such file'}
    - {kind: malformed, before: sed -i 's/^0/-1/' train.txt, line: '^Error running|label must be'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error running|Permission denied'}
    - {kind: sigkill, command: xgboost train.conf num_round=900000 max_depth=14 num_parallel_tree=8, line: 'Killed'}

- name: pandas
  debian: [python3-pandas]
  script: hopeful
  inputs: |
    table 800 | gzip > visits.csv.gz; cat > pairs.py <<'END'
    import pandas as pd
    visits = pd.read_csv("visits.csv.gz")
    high = visits[visits.x > 5]
    high["ratio"] = high.y / high.x
    pairs = high.merge(visits, on="site")
    print(pairs.groupby("site").mean())
    pairs.to_csv("pairs.csv", index=False)
    END
  command: python3 pairs.py
  result: holds pairs.csv
  faults:
    - {kind: truncated, before: halve visits.csv.gz, line: '^Traceback|^EOFError'}
    - {kind: malformed, before: 'table 800 | sed "500s/$/,7/" | gzip > visits.csv.gz', line: '^Traceback|ParserError'}
    - {kind: full, before: full pairs.csv, line: '^Traceback|^OSError'}
    - {kind: memory, before: table 90000 | gzip > visits.csv.gz, kilobytes: 1200000, line: '^Traceback|MemoryError'}

- name: gnuastro
  debian: [gnuastro]
  script: dated
  inputs: |
    mkdir out; points 30 2 | awk '{ print NR, 300 * $1, 300 * $2, 1, 5, 1, 30, 0.7, -10, 5 }' > galaxies.txt
    astmkprof galaxies.txt --mergedsize=300,300 --oversample=1 --zeropoint=0 -o model.fits
    astarithmetic model.fits -h1 10 mknoise-sigma --envseed -o field.fits
  command: astnoisechisel -N1 field.fits -o out/detected.fits
  result: holds out/detected.fits
  faults:
    - {kind: missing, before: rm field.fits, line: '^astnoisechisel: '}
    - {kind: truncated, before: halve field.fits, line: 'FITSIO status|^Error reading|Error in CFITSIO'}
    - {kind: option, command: astnoisechisel -N1 --qthresh=30 field.fits -o out/detected.fits, line: '^astnoisechisel: '}
    - {kind: unwritable, before: chmod a-w out, line: '^astnoisechisel: '}

- name: xsltproc
  debian: [xsltproc]
  script: timed
  inputs: |
    runs() { echo '<runs>'; points "$1" 1 | awk '{ print "<run id=\"" NR "\"><energy>" $1 "</energy></run>" }'; echo '</runs>'; }
    mkdir out; runs 400 > runs.xml; cat > table.xsl <<'END'
    <xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
      <xsl:output method="text"/>
      <xsl:template match="/">
        <xsl:for-each select="runs/run"><xsl:value-of select="concat(@id, ',', energy, '&#10;')"/></xsl:for-each>
      </xsl:template>
    </xsl:stylesheet>
    END
  command: xsltproc --nonet --timing -o out/runs.csv table.xsl runs.xml
  result: holds out/runs.csv
  faults:
    - {kind: missing, before: rm table.xsl, line: 'failed to load|cannot parse'}
    - {kind: truncated, before: halve runs.xml, line: 'parser error|unable to parse'}
    - {kind: full, before: full out/runs.csv, line: 'I/O error'}
    - {kind: malformed, before: sed -i s/concat/join/ table.xsl, line: 'join not found|XPath error|^runtime error'}

- name: luajit
  debian: [luajit]
  script: plain
  inputs: |
    echo 'return { walkers = 1000, steps = 100 }' > settings.lua; cat > walk.lua <<'END'
    local settings = require "settings"
    local walkers, spread = {}, 0
    for i = 1, settings.walkers do walkers[i] = { x = 0 } end
    print("placed " .. #walkers .. " walkers"); io.flush()
    for _, walker in ipairs(walkers) do
      for _ = 1, settings.steps do walker.x = walker.x + math.random() - 0.5 end
      spread = spread + walker.x ^ 2
    end
    local output = assert(io.open("spread.txt", "w"))
    assert(output:write(spread / #walkers, "\n")); assert(output:close())
    END
  command: luajit walk.lua
  result: holds spread.txt
  faults:
    - {kind: missing, before: rm settings.lua, line: '^luajit: '}
    - {kind: malformed, before: sed -i s/steps/step/ settings.lua, line: '^luajit: '}
    - {kind: memory, before: sed -i s/1000/1e8/ settings.lua, kilobytes: 200000, line: '^luajit: '}
    - {kind: sigkill, before: sed -i 's/100 /1e9 /' settings.lua, line: 'Killed'}

- name: clp
  debian: [coinor-clp]
  script: terse
  inputs: |
    blend() {
      points "$1" "$1" | awk 'BEGIN { print "NAME blend FREE\nROWS\n N cost" } NR == 1 { for (i = 1; i <= NF; i++) print " G need" i; print "COLUMNS" }
        { print " x" NR, "cost 1"; for (i = 1; i <= NF; i++) print " x" NR, "need" i, $i }
        END { print "RHS"; for (i = 1; i <= NR; i++) print " rhs need" i, 1; print "ENDATA" }'
    }
    mkdir out; blend 40 > blend.mps; blend 900 > large.mps
  command: clp blend.mps -dualsimplex -solution out/blend.sol
  result: holds out/blend.sol x1
  faults:
    - {kind: missing, before: rm blend.mps, line: 'Unable to open'}
    - {kind: truncated, before: halve blend.mps, line: 'Bad image|too many errors|errors when importing|errors on input'}
    - {kind: unwritable, before: chmod a-w out, line: 'Unable to open'}
    - {kind: memory, before: mv large.mps blend.mps, kilobytes: 30000, line: 'failed to map segment', also: [environment]}
