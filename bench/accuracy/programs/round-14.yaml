- name: prank
  debian: [prank]
  script: plain
  inputs: mkdir out; family dna 8 200 > genes.fa
  command: prank -d=genes.fa -o=out/genes -iterate=2 -nomafft -noanchors -nobppa
  result: holds out/genes.best.fas s8
  faults:
    - {kind: missing, before: rm genes.fa, line: '^Failed to open'}
    - {kind: option, command: prank -d=genes.fa -o=out/genes -codon -nomafft -noanchors -nobppa, line: 'not multiple of three'}
    - {kind: malformed, before: "sed -i 's/>s5/>s4/' genes.fa; echo '(((s1:0.1,s2:0.1):0.1,(s3:0.1,s4:0.1):0.1):0.1,((s5:0.1,s6:0.1):0.1,(s7:0.1,s8:0.1):0.1):0.1);' > genes.nwk", command: prank -d=genes.fa -t=genes.nwk -o=out/genes -nomafft -noanchors -nobppa, line: 'defined more than once|^The guide tree has|Now exiting'}
    - {kind: sigkill, before: family dna 60 1500 > genes.fa, line: 'Killed'}

- name: fastani
  debian: [fastani]
  script: dated
  inputs: |
    mkdir out; family dna 3 90000 | awk '/^>/ { file = substr($0, 2) ".fna" } { print > file }'
    printf '%s\n' s2.fna s3.fna > references.txt
  command: fastANI -q s1.fna --rl references.txt -t 1 -o out/ani.tsv
  result: holds out/ani.tsv s3.fna
  faults:
    - {kind: missing, before: rm s3.fna, line: 'Could not open'}
    - {kind: malformed, before: "sed -i 's/$/,isolate/' references.txt", line: 'Could not open', also: [environment]}
    - {kind: option, command: fastANI -q s1.fna --rl references.txt --minFrag 50 -o out/ani.tsv, line: '^fastANI is a fast|^Example usage|^SYNOPSIS', also: [application]}
    - {kind: memory, before: genome 15000000 > s2.fna, kilobytes: 60000, line: '^terminate called|Aborted', also: [crash]}

- name: last
  debian: [last-align]
  script: timed
  inputs: mkdir out; genome 40000 > ref.fa; reads ref.fa 500 > reads.fq; lastdb ref ref.fa
  command: lastal -v -Q1 ref reads.fq > out/reads.maf
  result: holds out/reads.maf r499
  faults:
    - {kind: missing, before: rm ref.suf, line: 'can.t open file'}
    - {kind: truncated, before: halve reads.fq, line: 'bad FASTQ data'}
    - {kind: option, command: lastal -v -Q1 -f sam ref reads.fq > out/reads.maf, line: 'bad option value'}
    - {kind: full, before: full out/reads.maf, line: 'write error', also: [application]}

- name: beagle
  debian: [beagle]
  script: hopeful
  inputs: mkdir out; variants 300 20 > cohort.vcf
  command: java -Xmx200m -jar /usr/share/beagle/beagle.jar gt=cohort.vcf out=out/phased nthreads=1
  result: holds out/phased.vcf.gz && zgrep -q rs300 out/phased.vcf.gz
  faults:
    - {kind: truncated, before: halve cohort.vcf, line: '^Exception in thread'}
    - {kind: malformed, before: "sed -i '90s,0/0,0/2,' cohort.vcf", line: '^Exception in thread|^Caused by'}
    - {kind: option, command: java -Xmx200m -jar /usr/share/beagle/beagle.jar gtgl=cohort.vcf out=out/phased nthreads=1, line: '^Exception in thread'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error opening|Permission denied'}

- name: abinit
  debian: [abinit, abinit-data]
  script: terse
  inputs: |
    cp /usr/share/abinit/psp/14si.pspnc .; cat > si.abi <<'END'
    acell 3*10.18
    rprim 0 0.5 0.5  0.5 0 0.5  0.5 0.5 0
    ntypat 1  znucl 14  natom 2  typat 1 1
    pseudos "14si.pspnc"
    xred 0 0 0  0.25 0.25 0.25
    ecut 6
    ngkpt 2 2 2  nshiftk 1  shiftk 0 0 0
    nstep 15  toldfe 1e-6  diemac 12
    END
  command: OMP_NUM_THREADS=1 abinit si.abi
  result: holds si.abo 'Calculation completed'
  faults:
    - {kind: missing, before: rm 14si.pspnc, line: '^--- !ERROR|Fortran open returned|Cannot open file'}
    - {kind: truncated, before: halve 14si.pspnc, line: '^At line 253|Fortran runtime error'}
    - {kind: option, before: "echo 'tolvrs 1e-10' >> si.abi", line: '^--- !ERROR|Only one of the tol'}
    - {kind: sigkill, before: sed -i 's/ecut 6/ecut 60/; s/ngkpt 2 2 2/ngkpt 12 12 12/' si.abi, line: 'Killed'}

- name: rdkit
  debian: [python3-rdkit]
  script: plain
  inputs: |
    mkdir out; printf '%s\n' 'CC(=O)Oc1ccccc1C(=O)O aspirin' 'Cn1cnc2c1c(=O)n(C)c(=O)n2C caffeine' 'CC(=O)[O-].[Na+] acetate' \
      'CC(C)Cc1ccc(cc1)C(C)C(=O)O ibuprofen' 'c1ccc2[nH]ccc2c1 indole' 'CC(=O)Nc1ccc(O)cc1 paracetamol' > ligands.smi
    cat > embed.py <<'END'
    from rdkit import Chem
    from rdkit.Chem import AllChem
    with Chem.SDWriter("out/ligands.sdf") as writer:
        for mol in Chem.SmilesMolSupplier("ligands.smi", titleLine=False):
            mol = Chem.AddHs(mol)
            AllChem.EmbedMultipleConfs(mol, numConfs=3, randomSeed=1)
            energies = [energy for _, energy in AllChem.UFFOptimizeMoleculeConfs(mol)]
            print(f"{mol.GetProp('_Name')}: lowest energy {min(energies):.2f} kcal/mol", flush=True)
            writer.write(mol, confId=energies.index(min(energies)))
    END
  command: python3 embed.py
  result: holds out/ligands.sdf paracetamol
  faults:
    - {kind: missing, before: rm ligands.smi, line: '^Traceback|^OSError', also: [application]}
    - {kind: malformed, before: "sed -i 's/.nH./n/' ligands.smi", line: 'kekulize|Could not sanitize|^Traceback|ArgumentError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^OSError', also: [application]}
    - {kind: sigkill, before: sed -i s/numConfs=3/numConfs=5000/ embed.py, line: 'Killed'}

- name: xarray
  debian: [python3-xarray, python3-netcdf4]
  script: dated
  inputs: |
    mkdir out; python3 - <<'END'
    import numpy as np, pandas as pd, xarray as xr
    tas = np.random.default_rng(1).normal(285, 8, (365, 18, 36)).astype("f4")
    tas[:, 0, 0] = np.nan
    grid = {"time": pd.date_range("2001-01-01", periods=365), "lat": np.arange(-85.0, 90, 10), "lon": np.arange(0.0, 360, 10)}
    xr.DataArray(tas, coords=grid, dims=list(grid), name="tas").to_netcdf("tas.nc")
    END
    cat > monthly.py <<'END'
    import numpy as np, xarray as xr
    tas = xr.open_dataset("tas.nc")["tas"]
    step = 5
    fine = tas.reindex(lat=np.arange(-85, 85, step), lon=np.arange(0, 350, step), method="nearest")
    spread = fine.groupby("time.month").std()
    spread.to_netcdf("out/spread.nc")
    print("wrote", dict(spread.sizes))
    END
  command: OPENBLAS_NUM_THREADS=1 python3 monthly.py
  result: holds out/spread.nc
  faults:
    - {kind: truncated, before: halve tas.nc, line: '^Traceback|^OSError'}
    - {kind: option, before: sed -i s/nearest/bilinear/ monthly.py, line: '^Traceback|^ValueError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: memory, before: sed -i 's/step = 5/step = 0.1/' monthly.py, kilobytes: 1500000, line: '^Traceback|MemoryError: '}

- name: statsmodels
  debian: [python3-statsmodels]
  script: timed
  inputs: |
    mkdir out; table 400 > plots.csv; cat > mixed.py <<'END'
    import pandas as pd
    import statsmodels.formula.api as smf
    plots = pd.read_csv("plots.csv")
    fit = smf.mixedlm("y ~ x", plots, groups=plots["site"]).fit()
    print(fit.summary())
    fit.conf_int().to_csv("out/intervals.csv")
    END
  command: OPENBLAS_NUM_THREADS=1 python3 mixed.py
  result: holds out/intervals.csv Intercept
  faults:
    - {kind: missing, before: rm plots.csv, line: '^Traceback|^FileNotFoundError'}
    - {kind: malformed, before: "sed -i '200s/[^,]*$/n.d./' plots.csv", line: '^Traceback|^ValueError'}
    - {kind: option, before: "sed -i 's/y ~ x/y ~ x + depth/' mixed.py", line: '^Traceback|NameError: '}
    - {kind: full, before: full out/intervals.csv, line: '^Traceback|^OSError'}

- name: graphicsmagick
  debian: [graphicsmagick]
  script: hopeful
  inputs: mkdir out; for n in 1 2 3; do gm convert -size 300x200 "gradient:gray${n}0-white" -swirl 200 "tile$n.png"; done
  command: gm convert -verbose tile1.png tile2.png tile3.png +append -resize 50% -normalize out/strip.tif
  result: holds out/strip.tif
  faults:
    - {kind: missing, before: rm tile2.png, line: 'Unable to open'}
    - {kind: truncated, before: halve tile3.png, line: 'Read Exception'}
    - {kind: option, command: gm convert -verbose tile1.png tile2.png tile3.png +append -resize 50% -auto-level out/strip.tif, line: 'Unrecognized option'}
    - {kind: full, before: full out/strip.tif, line: 'file size exceeded', also: [application]}

- name: sdpa
  debian: [sdpa]
  script: terse
  inputs: |
    maxcut() { awk -v n="$1" 'BEGIN { srand(7); print n "\n1\n" n; for (i = 1; i <= n; i++) printf "1%s", i < n ? " " : "\n"
      for (i = 1; i <= n; i++) for (j = i + 1; j <= n; j++) if (rand() < 8 / n) print 0, 1, i, j, -0.25
      for (i = 1; i <= n; i++) print i, 1, i, i, 1 }'; }
    mkdir out; maxcut 40 > cut.dat-s; maxcut 3000 > large.dat-s
  command: OPENBLAS_NUM_THREADS=1 sdpa -ds cut.dat-s -o out/cut.out
  result: holds out/cut.out 'phase.value *= pdOPT'
  faults:
    - {kind: missing, before: rm cut.dat-s, line: '^Cannot Open Data'}
    - {kind: malformed, before: sed -i 3s/40/30/ cut.dat-s, line: '^out of range'}
    - {kind: unwritable, before: chmod a-w out, line: '^Cannot Open Result', also: [application]}
    - {kind: memory, before: mv large.dat-s cut.dat-s, kilobytes: 600000, line: '^Memory Exhausted'}

- name: racket
  debian: [racket]
  script: plain
  inputs: |
    mkdir out; points 2000 1 > samples.txt; cat > bootstrap.rkt <<'END'
    #lang racket/base
    (require racket/file)
    (define samples (list->vector (map string->number (file->lines "samples.txt"))))
    (define n (vector-length samples))
    (define means (make-vector 200 0.0))
    (random-seed 1)
    (for ([i (vector-length means)])
      (vector-set! means i (/ (for/sum ([j n]) (vector-ref samples (random n))) n)))
    (display-lines-to-file (vector->list means) "out/means.txt" #:exists 'append)
    (printf "resampled ~a values ~a times\n" n (vector-length means))
    END
  command: racket bootstrap.rkt
  result: holds out/means.txt
  faults:
    - {kind: missing, before: rm samples.txt, line: 'cannot open input|No such file'}
    - {kind: malformed, before: sed -i '700s/.*/NA/' samples.txt, line: 'contract violation|expected: number'}
    - {kind: full, before: full out/means.txt, line: '^error writing|No space left'}
    - {kind: memory, before: sed -i 's/vector 200/vector 200000000/' bootstrap.rkt, kilobytes: 800000, line: '^out of memory'}

- name: elastix
  debian: [elastix]
  script: dated
  inputs: |
    blob() { printf '%s\n' 'ObjectType = Image' 'NDims = 2' 'DimSize = 64 64' 'ElementType = MET_UCHAR' "ElementDataFile = $1.raw" > "$1.mhd"
      LC_ALL=C awk -v at="$2" 'BEGIN { for (i = 0; i < 4096; i++) printf "%c", 1 + int(120 * exp(-((i % 64 - at) ^ 2 + (int(i / 64) - 32) ^ 2) / 150)) }' > "$1.raw"; }
    mkdir out; blob fixed 30; blob moving 35
    printf '(%s)\n' 'Registration "MultiResolutionRegistration"' 'Transform "TranslationTransform"' 'Metric "AdvancedMeanSquares"' \
      'Optimizer "AdaptiveStochasticGradientDescent"' 'ImageSampler "Random"' 'NewSamplesEveryIteration "true"' \
      'NumberOfSpatialSamples 500' 'NumberOfResolutions 2' 'MaximumNumberOfIterations 30' 'ResultImageFormat "mha"' > shift.txt
  command: elastix -f fixed.mhd -m moving.mhd -p shift.txt -out out -threads 1
  result: holds out/result.0.mha
  faults:
    - {kind: missing, before: rm moving.mhd, line: 'could not read moving|ImageFileReaderException|Could not create IO|file doesn.t exist'}
    - {kind: malformed, before: "echo 'Offset = 500 500' | cat - moving.mhd > new.mhd; mv new.mhd moving.mhd", line: '^Offset defined prior|MET_Read Failed|Error parsing|Cannot parse|could not read moving|File cannot be read', also: [environment]}
    - {kind: option, before: sed -i s/TranslationTransform/RigidTransform/ shift.txt, line: '^Error: |is not installed|error occurred while creating|could not be created: Rigid', also: [environment]}
    - {kind: sigkill, before: sed -i 's/Iterations 30/Iterations 9000/; s/Samples 500/Samples 50000/' shift.txt, line: 'Killed'}

- name: fpack
  debian: [libcfitsio-bin]
  script: timed
  inputs: |
    mkdir out; for n in 1 2 3; do
      { printf '%-8s= %20s%50s' SIMPLE T '' BITPIX 16 '' NAXIS 2 '' NAXIS1 120 '' NAXIS2 120 ''; printf '%-2480s' END
        points 4000 1 | head -c 28800; } > "frame$n.fits"
    done
  command: fpack -v -r frame1.fits frame2.fits frame3.fits
  result: holds frame3.fits.fz ZIMAGE
  faults:
    - {kind: missing, before: rm frame2.fits, line: 'can.t find or read'}
    - {kind: truncated, before: halve frame3.fits, line: '^FITSIO status|^Error reading'}
    - {kind: malformed, before: "sed -i '1s/  16 /  12 /' frame2.fits", line: '^FITSIO status|^Illegal value'}
    - {kind: unwritable, before: cp *.fits out; chmod a-w out, command: fpack -v -r out/frame1.fits out/frame2.fits out/frame3.fits, line: '^FITSIO status|^failed to create', also: [application]}

- name: liblinear
  debian: [liblinear-tools]
  script: hopeful
  inputs: |
    mkdir out; points 2000 12 | awk '{ printf "%d", ($1 + $2 + $12 > 1.5 ? 1 : -1); for (i = 1; i < 12; i++) printf " %d:%s", i, $i; print "" }' > train.svm
  command: liblinear-train -s 1 -c 1 train.svm out/train.model
  result: holds out/train.model nr_feature
  faults:
    - {kind: malformed, before: "sed -i '900s/ 1:/ 0:/' train.svm", line: '^Wrong input format'}
    - {kind: option, command: liblinear-train -s 1 -C train.svm out/train.model, line: 'only available for|^Usage'}
    - {kind: full, before: full out/train.model, line: 'can.t save model', also: [application]}
    - {kind: memory, before: "sed -i 's/ 11:/ 536870912:/' train.svm", kilobytes: 500000, line: 'Segmentation fault', also: [crash]}

- name: snap-aligner
  debian: [snap-aligner]
  script: terse
  inputs: mkdir out; genome 40000 > ref.fa; reads ref.fa 500 > reads.fq; snap-aligner index ref.fa index -t1
  command: snap-aligner single index reads.fq -t 1 -o out/reads.sam
  result: holds out/reads.sam r499
  faults:
    - {kind: missing, before: rm index/GenomeIndexHash, line: 'Unable to open genome'}
    - {kind: truncated, before: halve reads.fq, line: 'record larger than buffer'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied|^failed to open'}
    - {kind: memory, kilobytes: 60000, line: 'bad_alloc'}
