- name: abyss
  debian: [abyss]
  script: dated
  inputs: genome 5000 > truth.fa; reads truth.fa 2000 > reads.fastq
  command: abyss-pe name=phage k=31 B=20M j=1 se=reads.fastq unitigs
  result: holds phage-unitigs.fa
  faults:
    - {kind: missing, before: rm reads.fastq, line: 'No such file'}
    - {kind: truncated, before: halve reads.fastq, line: 'must be the same length'}
    - {kind: option, command: abyss-pe name=phage k=127 B=20M j=1 se=reads.fastq unitigs, line: 'file is empty|Assertion'}
    - {kind: memory, command: abyss-pe name=phage k=31 B=20G j=1 se=reads.fastq unitigs, kilobytes: 1000000, line: '^terminate called|bad_alloc'}

- name: bowtie
  debian: [bowtie]
  script: timed
  inputs: mkdir out; genome 20000 > ref.fa; reads ref.fa 1000 > reads.fastq; bowtie-build -q ref.fa ref
  command: bowtie -S -v 2 --best -x ref reads.fastq out/hits.sam
  result: holds out/hits.sam '^r999\b'
  faults:
    - {kind: missing, before: rm ref.*.ebwt, line: 'Could not locate'}
    - {kind: malformed, before: "sed -i '2000s/.....$//' reads.fastq", line: 'Too few quality'}
    - {kind: option, command: bowtie -S -v 5 --best -x ref reads.fastq out/hits.sam, line: 'arg must be'}
    - {kind: full, before: full out/hits.sam, line: 'Error while flushing', also: [application]}

- name: emboss
  debian: [emboss]
  script: plain
  inputs: mkdir out; family dna 2 600 > pair.fa; head -2 pair.fa > a.fa; tail -2 pair.fa > b.fa
  command: needle -asequence a.fa -bsequence b.fa -gapopen 10 -gapextend 0.5 -outfile out/pair.needle
  result: holds out/pair.needle Identity
  faults:
    - {kind: missing, before: rm b.fa, line: 'Failed to open|Unable to read'}
    - {kind: option, command: needle -asequence a.fa -bsequence b.fa -gapopen 10 -gapextend 0.5 -aformat sto -outfile out/pair.needle, line: 'Unknown alignment format|Validation failed'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied|Unable to open'}
    - {kind: memory, before: genome 30000 > a.fa; cp a.fa b.fa, kilobytes: 1000000, line: 'Sequences too big', also: [application]}

- name: skewer
  debian: [skewer]
  script: hopeful
  inputs: mkdir out; genome 20000 > ref.fa; reads ref.fa 2000 | sed '4~4s/F/5/g' > reads.fastq
  command: skewer -x AGATCGGAAGAGC -q 20 -l 30 -o out/lib reads.fastq
  result: holds out/lib-trimmed.fastq '^@r1999'
  faults:
    - {kind: missing, before: rm reads.fastq, line: 'Can not open'}
    - {kind: truncated, before: gzip reads.fastq; halve reads.fastq.gz, command: skewer -x AGATCGGAAGAGC -q 20 -l 30 -o out/lib reads.fastq.gz, line: 'unexpected end of file|Malformed fastq'}
    - {kind: option, command: skewer -x AGATCGGAAGAGC -f phred33 -q 20 -l 30 -o out/lib reads.fastq, line: 'unknown format'}
    - {kind: unwritable, before: chmod a-w out, line: '[Cc]an not open'}

- name: primer3
  debian: [primer3]
  script: terse
  inputs: |
    mkdir out; family dna 5 500 | awk '/^>/ { print "SEQUENCE_ID=" substr($0, 2); next }
      { print "SEQUENCE_TEMPLATE=" $0 "\nSEQUENCE_TARGET=220,30\nPRIMER_PRODUCT_SIZE_RANGE=100-300\nPRIMER_NUM_RETURN=1\n=" }' > targets.txt
  command: primer3_core --strict_tags targets.txt | tee out/primers.txt
  result: test "$(grep -c '^PRIMER_PAIR_0_PENALTY' out/primers.txt)" = 5
  faults:
    - {kind: missing, before: rm targets.txt, line: 'Error opening'}
    - {kind: truncated, before: halve targets.txt, line: 'not terminated'}
    - {kind: malformed, before: "sed -i '15s/220,30/2200,30/' targets.txt", line: '^PRIMER_ERROR'}
    - {kind: option, before: sed -i s/NUM_RETURN/NUM_RESULTS/ targets.txt, line: 'Unrecognized tag'}

- name: openmm
  debian: [python3-simtk]
  script: dated
  inputs: |
    mkdir out; python3 - <<'END'
    from openmm import Vec3, app
    box = app.Modeller(app.Topology(), [])
    box.addSolvent(app.ForceField("tip3p.xml"), boxSize=Vec3(1.5, 1.5, 1.5))
    with open("water.pdb", "w") as out:
        app.PDBFile.writeFile(box.topology, box.positions, out)
    END
    cat > md.py <<'END'
    import sys
    import openmm as mm
    from openmm import app
    pdb = app.PDBFile("water.pdb")
    system = app.ForceField("tip3p.xml").createSystem(pdb.topology, nonbondedMethod=app.CutoffPeriodic, nonbondedCutoff=0.7)
    sim = app.Simulation(pdb.topology, system, mm.LangevinMiddleIntegrator(300, 1, 0.001), mm.Platform.getPlatformByName("Reference"))
    sim.context.setPositions(pdb.positions)
    sim.minimizeEnergy(maxIterations=60)
    sim.context.setVelocitiesToTemperature(300, 1)
    sim.reporters.append(app.StateDataReporter(sys.stdout, 20, step=True, potentialEnergy=True, temperature=True))
    sim.step(100)
    sim.saveState("out/state.xml")
    END
  command: python3 md.py
  result: holds out/state.xml Positions
  faults:
    - {kind: malformed, before: sed -i 40d water.pdb, line: '^Traceback|^ValueError'}
    - {kind: option, before: sed -i s/Reference/CUDA/ md.py, line: '^Traceback|no registered Platform'}
    - {kind: full, before: full out/state.xml, line: '^Traceback|^OSError'}
    - {kind: sigkill, before: "sed -i 's/step(100)/step(1000000)/' md.py", line: 'Killed'}

- name: scilab
  debian: [scilab-cli]
  script: timed
  inputs: |
    mkdir out; table 400 > plots.csv; cat > fit.sce <<'END'
    d = csvRead("plots.csv", ",", ".", "double", [], [], [], 1);
    x = d(:, 3); y = d(:, 4);
    K = exp(-(x * ones(x') - ones(x) * x') .^ 2) + 0.1 * eye(length(x), length(x));
    w = K \ y;
    mprintf("fitted %d points, residual %g\n", length(x), norm(K * w - y));
    csvWrite(w, "out/weights.csv");
    END
  command: HOME=$PWD scilab-cli -nb -quit -f fit.sce
  result: holds out/weights.csv
  faults:
    - {kind: missing, before: rm plots.csv, line: '^at line|does not exist'}
    - {kind: malformed, before: "sed -i '200s/,/;/g' plots.csv", line: '^at line|column structure|Inconsistency'}
    - {kind: unwritable, before: chmod a-w out, line: 'at line +6|can not open'}
    - {kind: memory, before: table 40000 > plots.csv, kilobytes: 3000000, line: '^at line|Can not allocate'}

- name: gdl
  debian: [gnudatalanguage]
  script: plain
  inputs: |
    mkdir out; points 4096 2 > signal.txt; cat > spectrum.pro <<'END'
    pro spectrum
      data = dblarr(2, 4096)
      openr, unit, 'signal.txt', /get_lun
      readf, unit, data
      free_lun, unit
      padded = dblarr(8192L)
      padded[0] = reform(data[1, *])
      power = abs(fft(padded, /double)) ^ 2
      print, 'total power', total(power)
      openw, unit, 'out/power.txt', /get_lun
      printf, unit, power
      free_lun, unit
    end
    END
  command: HOME=$PWD gdl -e spectrum
  result: holds out/power.txt
  faults:
    - {kind: truncated, before: halve signal.txt, line: 'End of file encountered'}
    - {kind: option, before: "sed -i 's|/double|/precise|' spectrum.pro", line: 'not allowed in call'}
    - {kind: unwritable, before: chmod a-w out, line: 'Error opening file|Permission denied'}
    - {kind: memory, before: sed -i s/8192L/819200000L/ spectrum.pro, kilobytes: 2000000, line: 'requires more memory'}

- name: rasterio
  debian: [python3-rasterio]
  script: hopeful
  inputs: |
    mkdir out; python3 - <<'END'
    import numpy as np, rasterio
    bands = np.random.default_rng(1).integers(0, 60, (2, 300, 300), dtype="uint16")
    with rasterio.open("scene.tif", "w", "GTiff", 300, 300, 2, "EPSG:32633", rasterio.Affine(30, 0, 5e5, 0, -30, 5e6), "uint16") as out:
        out.write(bands)
    END
    cat > ndvi.py <<'END'
    import numpy as np, rasterio
    from rasterio.vrt import WarpedVRT
    with rasterio.open("scene.tif") as scene, WarpedVRT(scene, crs="EPSG:4326") as warped:
        red, nir = warped.read().astype("float32")
        profile = warped.profile | {"driver": "GTiff", "count": 1, "dtype": "float32", "nodata": -9999, "tiled": False}
    ndvi = np.nan_to_num((nir - red) / (nir + red), nan=-9999)
    with rasterio.open("out/ndvi.tif", "w", **profile) as out:
        out.write(ndvi, 1)
    print("wrote", ndvi.shape, "pixels")
    END
  command: python3 ndvi.py
  result: holds out/ndvi.tif
  faults:
    - {kind: missing, before: rm scene.tif, line: '^Traceback|No such file'}
    - {kind: truncated, before: halve scene.tif, line: '^ERROR 1|^Traceback|^rasterio.*Error'}
    - {kind: option, before: sed -i s/4326/43260/ ndvi.py, line: 'crs not found|^Traceback|^rasterio.*Error'}
    - {kind: full, before: full out/ndvi.tif, line: 'No space left'}

- name: scikit-image
  debian: [python3-skimage]
  script: terse
  inputs: |
    mkdir out; python3 - <<'END'
    import numpy as np
    from skimage import filters, io
    for n in range(3):
        field = filters.gaussian(np.random.default_rng(n).random((200, 200)), 4)
        io.imsave(f"well{n}.tif", (field * 60000).astype("uint16"))
    END
    cat > nuclei.py <<'END'
    from skimage import filters, io, measure, restoration, transform
    for n in range(3):
        image = transform.rescale(io.imread(f"well{n}.tif"), 2)
        image = restoration.denoise_tv_chambolle(image, weight=0.01, max_num_iter=5)
        labels = measure.label(image > filters.threshold_otsu(image))
        areas = measure.regionprops_table(labels, properties=["label", "area"])["area"]
        print(f"well {n}: {len(areas)} objects, mean area {areas.mean():.1f}", flush=True)
        io.imsave(f"out/labels{n}.tif", labels.astype("uint16"))
    END
  command: OPENBLAS_NUM_THREADS=1 python3 nuclei.py
  result: holds out/labels2.tif
  faults:
    - {kind: truncated, before: halve well1.tif, line: '^Traceback|^ValueError'}
    - {kind: option, before: sed -i s/max_num_iter/iterations/ nuclei.py, line: '^Traceback|^TypeError'}
    - {kind: memory, before: "sed -i 's/, 2)$/, 200)/' nuclei.py", kilobytes: 2000000, line: '^Traceback|MemoryError'}
    - {kind: sigkill, before: "sed -i 's/max_num_iter=5/eps=0, max_num_iter=5000000/' nuclei.py", line: 'Killed'}

- name: timbl
  debian: [timbl]
  script: dated
  inputs: |
    mkdir out; cases() { points "$1" 8 | awk '{ for (i = 1; i <= 8; i++) printf "v%d,", $i * 6; print ($1 + $2 > 1 ? "noun" : "verb") }'; }
    cases 1200 > all.data; head -1000 all.data > train.data; tail -200 all.data > test.data; cases 60000 > large.data
  command: timbl -f train.data -t test.data -k 3 -mM -o out/tagged.txt
  result: holds out/tagged.txt noun
  faults:
    - {kind: missing, before: rm train.data, line: 'unable to find'}
    - {kind: malformed, before: "sed -i 's/^v.,//' test.data", line: '^Error: mismatch'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error: can.t open'}
    - {kind: sigkill, before: cp large.data train.data; sed s/v1/v7/g large.data > test.data, line: 'Killed'}

- name: cryptominisat
  debian: [cryptominisat]
  script: plain
  inputs: mkdir out; pigeons 6 > schedule.cnf
  command: cryptominisat5 --threads 1 --dumpresult out/answer.txt schedule.cnf; test $? = 20
  result: holds out/answer.txt UNSAT
  faults:
    - {kind: missing, before: rm schedule.cnf, line: '^ERROR! Could not open'}
    - {kind: malformed, before: "sed -i '50s/ /,/' schedule.cnf", line: '^ERROR!|At line 50'}
    - {kind: option, command: cryptominisat5 --threads 1 --timeout 600 --dumpresult out/answer.txt schedule.cnf, line: '^terminate called|unrecognised option'}
    - {kind: sigkill, before: pigeons 14 > schedule.cnf, command: cryptominisat5 --threads 1 --dumpresult out/answer.txt schedule.cnf, line: 'Killed'}

- name: emcee
  debian: [python3-emcee, python3-h5py]
  script: timed
  inputs: |
    mkdir out; table 100 > plots.csv; cat > sample.py <<'END'
    import emcee, numpy as np
    np.random.seed(1)
    x, y = np.genfromtxt("plots.csv", delimiter=",", skip_header=1, usecols=(2, 3), unpack=True)
    def log_prob(p):
        return -0.5 * np.sum((y - p[0] * x - p[1]) ** 2 / 0.09)
    walkers = 8
    sampler = emcee.EnsembleSampler(walkers, 2, log_prob, backend=emcee.backends.HDFBackend("out/chain.h5"))
    sampler.run_mcmc([2, 0.5] + 0.01 * np.random.randn(walkers, 2), 150)
    print("acceptance fraction", sampler.acceptance_fraction.mean())
    np.savetxt("out/posterior.txt", sampler.get_chain(discard=50, flat=True))
    END
  command: python3 sample.py
  result: holds out/posterior.txt
  faults:
    - {kind: malformed, before: "sed -i '40s/[^,]*$/NA/' plots.csv", line: '^Traceback|returned NaN', also: [numerical]}
    - {kind: truncated, before: python3 sample.py; rm out/posterior.txt; halve out/chain.h5, line: '^Traceback|^OSError'}
    - {kind: option, before: "sed -i 's/walkers = 8/walkers = 3/' sample.py", line: '^Traceback|^RuntimeError'}
    - {kind: sigkill, before: "sed -i 's/, 150)/, 150000)/' sample.py", line: 'Killed'}

- name: bamtools
  debian: [bamtools, bowtie, samtools]
  script: hopeful
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 5000 > reads.fastq; bowtie-build -q ref.fa ref
    bowtie -S -x ref reads.fastq | samtools view -b -o aligned.bam
  command: bamtools sort -in aligned.bam -out out/sorted.bam && bamtools index -in out/sorted.bam && bamtools stats -in out/sorted.bam
  result: holds out/sorted.bam.bai && test "$(bamtools count -in out/sorted.bam)" = 5000
  faults:
    - {kind: missing, before: rm aligned.bam, line: 'could not open'}
    - {kind: malformed, before: samtools view -h -o aligned.sam aligned.bam; mv aligned.sam aligned.bam, line: 'could not open', also: [environment]}
    - {kind: option, command: bamtools sort -threads 4 -in aligned.bam -out out/sorted.bam, line: '^ERROR: Some problems|unrecognized argument'}
    - {kind: unwritable, before: chmod a-w out, line: 'could not open'}

- name: cvxopt
  debian: [python3-cvxopt]
  script: terse
  inputs: |
    mkdir out; points 200 20 > returns.txt; cat > portfolio.py <<'END'
    from cvxopt import matrix, solvers, spdiag
    returns = matrix([[float(x) for x in line.split()] for line in open("returns.txt")])
    n, days = returns.size
    risk = returns * returns.T / days
    answer = solvers.qp(risk, matrix(0.0, (n, 1)), spdiag([-1.0] * n), matrix(0.0, (n, 1)), matrix(1.0, (1, n)), matrix(1.0),
                        options={"maxiters": 100})
    if answer["status"] == "optimal":
        with open("out/weights.txt", "w") as out:
            out.writelines(f"{w:.6f}\n" for w in answer["x"])
    END
  command: OPENBLAS_NUM_THREADS=1 python3 portfolio.py
  result: holds out/weights.txt
  faults:
    - {kind: truncated, before: halve returns.txt, line: '^Traceback|^TypeError'}
    - {kind: option, before: "sed -i 's/: 100/: 2/' portfolio.py", line: '^Terminated .maximum', also: [numerical]}
    - {kind: full, before: full out/weights.txt, line: '^Traceback|^OSError'}
    - {kind: memory, before: points 5 30000 > returns.txt, kilobytes: 1500000, line: '^Traceback|^MemoryError'}
