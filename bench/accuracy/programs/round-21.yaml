- name: tree-puzzle
  debian: [tree-puzzle]
  script: dated
  inputs: |
    phylip() { echo "$1 600"; family dna "$1" 600 | paste - - | awk '{ printf "%-10s %s\n", substr($1, 2), $2 }'; }
    mkdir out; phylip 12 > genes.phy; phylip 90 > many.phy; echo y > answers
  command: tree-puzzle -randseed1 -prefix=out/genes genes.phy < answers
  result: holds out/genes.tree
  faults:
    - {kind: truncated, before: halve genes.phy, line: '^Unable to proceed'}
    - {kind: malformed, before: "sed -i '6s/^s5/s4/' genes.phy", line: '^Unable to proceed'}
    - {kind: unwritable, before: chmod a-w out, line: 'not created, please enter|^Too many trials'}
    - {kind: sigkill, before: mv many.phy genes.phy, line: 'Killed'}

- name: stacks
  debian: [stacks]
  script: hopeful
  inputs: |
    mkdir out; genome 600 > ref.fa; reads ref.fa 6000 > fish.fq
  command: stacks ustacks -f fish.fq -i 1 -o out -m 3 -M 2 -p 1
  result: holds out/fish.tags.tsv consensus
  faults:
    - {kind: missing, before: rm fish.fq, line: 'Error opening input|^Error: '}
    - {kind: option, command: stacks ustacks -f fish.fq -i 1 -o out -m 3 -M 2 -p 1 --model_type diploid, line: '^Unknown model type'}
    - {kind: full, before: full out/fish.tags.tsv, line: 'Aborted. ', also: [application]}
    - {kind: memory, before: genome 2000000 > ref.fa; reads ref.fa 400000 > fish.fq, kilobytes: 50000, line: 'bad_alloc'}

- name: porechop
  debian: [porechop]
  script: plain
  inputs: |
    mkdir out; genome 20000 > ref.fa
    reads ref.fa 150 | sed '2~4s/^.\{28\}/AATGTACTTCGTTCAGTTACGTATTGCT/' > reads.fastq
  command: porechop -i reads.fastq -o out/trimmed.fastq -t 1
  result: holds out/trimmed.fastq '^@r149'
  faults:
    - {kind: truncated, before: gzip reads.fastq; halve reads.fastq.gz, command: porechop -i reads.fastq.gz -o out/trimmed.fastq -t 1, line: '^Traceback|^EOFError'}
    - {kind: option, command: porechop -i reads.fastq -b out -t 1, line: 'Error: no barcodes'}
    - {kind: full, before: full out/trimmed.fastq, line: '^Traceback|^OSError'}
    - {kind: sigkill, before: reads ref.fa 8000 > reads.fastq, line: 'Killed'}

- name: pilon
  debian: [pilon, bwa, samtools]
  script: timed
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 5000 > reads.fastq; sed '50~40s/A/C/' ref.fa > draft.fa
    bwa index draft.fa; bwa mem draft.fa reads.fastq | samtools sort -o reads.bam; samtools index reads.bam
  command: pilon --genome draft.fa --unpaired reads.bam --outdir out --output polished --changes
  result: holds out/polished.fasta chr1_pilon
  faults:
    - {kind: missing, before: rm reads.bam.bai, line: '^Exception in thread'}
    - {kind: truncated, before: halve reads.bam; touch reads.bam.bai, line: '^Exception in thread'}
    - {kind: option, command: 'pilon --genome draft.fa --unpaired reads.bam --outdir out --output polished --fix snp,indel', line: '^Error: '}
    - {kind: memory, before: genome 3000000 > draft.fa, command: _JAVA_OPTIONS=-Xmx160m pilon --genome draft.fa --unpaired reads.bam --outdir out --output polished, kilobytes: 8000000, line: 'OutOfMemoryError'}

- name: proteinortho
  debian: [proteinortho, ncbi-blast+]
  script: terse
  inputs: |
    cp /usr/share/doc/proteinortho/examples/[CEL].faa .
  command: proteinortho6.pl -cpus=1 -p=blastp+ -project=genes C.faa E.faa L.faa
  result: holds genes.proteinortho.tsv '^3'
  faults:
    - {kind: missing, before: rm L.faa, line: 'I cannot find'}
    - {kind: malformed, before: sed -i 1d E.faa, line: 'blastp. failed|^BLAST options error'}
    - {kind: option, command: proteinortho6.pl -cpus=1 -p=psiblast -project=genes C.faa E.faa L.faa, line: 'is not supported'}
    - {kind: sigkill, before: 'for n in C E L; do family protein 400 600 | sed "s/^>/>$n/" > $n.faa; done', line: 'Killed|blastp. failed'}

- name: autogrid
  debian: [autogrid]
  script: plain
  inputs: |
    mkdir out; points 300 3 | awk '{ type = NR % 3 ? "C" : "OA"
      printf "ATOM  %5d  %-3s ALA A%4d    %8.3f%8.3f%8.3f  1.00  0.00    %6.3f %-2s\n",
        NR, substr(type, 1, 1), NR, $1 * 25, $2 * 25, $3 * 25, NR % 3 ? 0.1 : -0.2, type }' > receptor.pdbqt
    printf '%s\n' 'npts 20 20 20' 'gridfld out/site.maps.fld' 'spacing 0.375' 'receptor_types C OA' 'ligand_types C OA' \
      'receptor receptor.pdbqt' 'gridcenter 12 12 12' 'smooth 0.5' 'map out/site.C.map' 'map out/site.OA.map' \
      'elecmap out/site.e.map' 'dsolvmap out/site.d.map' 'dielectric -0.1465' > site.gpf
  command: autogrid4 -p site.gpf
  result: '[[ $(wc -l < out/site.d.map) -gt 9261 ]]'
  faults:
    - {kind: missing, before: rm receptor.pdbqt, line: 'ERROR: '}
    - {kind: malformed, before: "sed -i '100s/C $/Zn/' receptor.pdbqt", line: 'ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: 'ERROR: '}
    - {kind: sigkill, before: "sed -i 's/20 20 20/126 126 126/' site.gpf", line: 'Killed'}

- name: espresso
  debian: [quantum-espresso]
  script: dated
  inputs: |
    mkdir out; ld1.x <<'END'
    &input title='Si', zed=14, rel=0, config='[Ne] 3s2 3p2', iswitch=3, dft='PZ' /
    &inputp pseudotype=1, file_pseudopw='Si.UPF', lloc=1, tm=.true. /
    2
    3S 1 0 2.00 0.00 2.20 2.20
    3P 2 1 2.00 0.00 2.20 2.20
    END
    cat > scf.in <<'END'
    &control calculation='scf', prefix='si', pseudo_dir='.', outdir='out' /
    &system ibrav=2, celldm(1)=10.26, nat=2, ntyp=1, ecutwfc=16 /
    &electrons conv_thr=1e-8 /
    ATOMIC_SPECIES
    Si 28.086 Si.UPF
    ATOMIC_POSITIONS alat
    Si 0.00 0.00 0.00
    Si 0.25 0.25 0.25
    K_POINTS automatic
    4 4 4 1 1 1
    END
  command: pw.x -in scf.in
  result: holds out/si.xml total_energy
  faults:
    - {kind: truncated, before: halve Si.UPF, line: '^At line|^Fortran runtime error'}
    - {kind: option, before: "sed -i 's/conv_thr/mixing_mode=\"pulay\", conv_thr/' scf.in", line: 'Error in routine|unknown mixing'}
    - {kind: unwritable, before: chmod a-w out, line: '^check_writable_dir fail|Error in routine|cannot be created'}
    - {kind: memory, before: "sed -i 's/10.26/60/; s/=16/=90/' scf.in", kilobytes: 900000, line: 'Error allocating'}

- name: neuron
  debian: [neuron]
  script: hopeful
  inputs: |
    mkdir out; printf 'create soma, axon\nsoma { L = 20  diam = 20  insert hh }\naxon { L = 2000  diam = 1  nseg = 101  insert hh }\nconnect axon(0), soma(1)\n' > cell.hoc
    cat > run.hoc <<'END'
    xopen("cell.hoc")
    access soma
    objref clamp, trace, file
    clamp = new IClamp(0.5)
    { clamp.dur = 1e9  clamp.amp = 0.3  trace = new Vector()  trace.record(&axon.v(1)) }
    proc simulate() {
        finitialize(-65)
        for block = 1, $1 {
            while (t < 50 * block) fadvance()
            printf("t = %.0f ms, v = %.2f mV\n", t, axon.v(1))
        }
        file = new File()
        file.wopen("out/trace.dat")
        trace.printf(file)
        file.close()
    }
    simulate(8)
    END
  command: nrniv -nogui run.hoc
  result: holds out/trace.dat
  faults:
    - {kind: missing, before: rm cell.hoc, line: '^nrniv: '}
    - {kind: malformed, before: "sed -i '3s/insert hh/insert nav16/' cell.hoc", line: '^nrniv: '}
    - {kind: unwritable, before: chmod a-w out, line: '^nrniv: '}
    - {kind: sigkill, before: "sed -i 's/simulate(8)/simulate(80000)/' run.hoc", line: 'Killed'}

- name: cdo
  debian: [cdo]
  script: timed
  inputs: |
    mkdir out; cdo -f nc -setname,tas -settaxis,2000-01-01,12:00:00,1day -duplicate,80 -random,r72x36,1 daily.nc
    printf 'gridtype = lonlat\nxsize = 36\nysize = 18\nxfirst = 0\nxinc = 10\nyfirst = -85\nyinc = 10\n' > grid.txt
  command: cdo -L remapcon,grid.txt -monmean -selname,tas daily.nc out/monthly.nc
  result: holds out/monthly.nc && [[ $(cdo -s ntime out/monthly.nc) == 3 ]]
  faults:
    - {kind: missing, before: rm daily.nc, line: 'Open failed|No such file'}
    - {kind: option, command: 'cdo -L remapcon,grid.txt -monmean -selname,t2m daily.nc out/monthly.nc', line: 't2m not found|No variables selected'}
    - {kind: full, before: full out/monthly.nc, line: 'No space left'}
    - {kind: memory, command: 'cdo -L remapcon,r18000x9000 -monmean -selname,tas daily.nc out/monthly.nc', kilobytes: 1000000, line: 'bad_alloc'}

- name: mice
  debian: [r-cran-mice]
  script: terse
  inputs: |
    mkdir out; table 300 | awk -F, -v OFS=, 'NR > 1 { if (NR % 7 == 0) $3 = "NA"; if (NR % 11 == 0) $4 = "NA" } { print $0, (NR > 1 ? 1 : "wave") }' > survey.csv
    cat > impute.R <<'END'
    library(mice)
    survey <- read.csv("survey.csv", stringsAsFactors = TRUE)
    imputed <- mice(survey, m = 3, maxit = 5, method = "pmm", seed = 1)
    print(summary(pool(with(imputed, lm(y ~ x + site)))))
    saveRDS(imputed, "out/imputed.rds")
    END
  command: Rscript impute.R
  result: holds out/imputed.rds
  faults:
    - {kind: malformed, before: "sed -i 's/,/;/g' survey.csv", line: '^Error: '}
    - {kind: option, before: sed -i s/pmm/forest/ impute.R, line: 'Error in get'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in|cannot open compressed'}
    - {kind: memory, before: "table 30000 | sed '2,$s/^/p/; 2~7s/[^,]*$/NA/' > survey.csv", kilobytes: 1200000, line: 'cannot allocate vector'}

- name: sfepy
  debian: [python3-sfepy]
  script: plain
  inputs: |
    mkdir out; python3 -c 'from sfepy.mesh.mesh_generators import gen_block_mesh
    gen_block_mesh([1, 1, 1], [8, 8, 8], [0.5, 0.5, 0.5]).write("block.mesh")'
    cat > heat.py <<'END'
    filename_mesh = "block.mesh"
    regions = {"Omega": "all", "Left": ("vertices in x < 0.001", "facet"), "Right": ("vertices in x > 0.999", "facet")}
    fields = {"temperature": ("real", 1, "Omega", 1)}
    variables = {"t": ("unknown field", "temperature", 0), "s": ("test field", "temperature", "t")}
    ebcs = {"hot": ("Left", {"t.0": 100.0}), "cold": ("Right", {"t.0": 0.0})}
    materials = {"steel": ({"k": 45.0},)}
    equations = {"heat": "dw_laplace.2.Omega(steel.k, s, t) = 0"}
    solvers = {"ls": ("ls.scipy_direct", {}), "newton": ("nls.newton", {"i_max": 1, "eps_a": 1e-8})}
    options = {"output_dir": "out"}
    END
  command: sfepy-run simple heat.py
  result: holds out/block.vtk POINT_DATA
  faults:
    - {kind: truncated, before: halve block.mesh, line: '^Traceback|^ValueError'}
    - {kind: malformed, before: sed -i s/0.999/1.999/ heat.py, line: '^Traceback|^ValueError'}
    - {kind: option, before: sed -i s/scipy_direct/pardiso/ heat.py, line: '^Traceback|^KeyError'}
    - {kind: full, before: full out/block.vtk, line: '^Traceback|^OSError'}

- name: symphony
  debian: [coinor-symphony]
  script: hopeful
  inputs: |
    mkdir out; knapsack() { points $(($2 + 1)) "$1" | awk '
      { printf "%s", (NR == 1 ? "Minimize\n cost:" : " c" NR ":")
        for (i = 1; i <= NF; i++) printf " %s %d x%d", (NR == 1 ? "-" : "+"), 500 + $i * 500, i
        print (NR == 1 ? "\nSubject To" : " <= " NF * 250) }
      END { print "Binaries"; for (i = 1; i <= NF; i++) print " x" i; print "End" }'; }
    knapsack 20 3 > plan.lp; knapsack 200 25 > large.lp
  command: symphony -L plan.lp | tee out/plan.txt
  result: holds out/plan.txt '^x[0-9]'
  faults:
    - {kind: missing, before: rm plan.lp, line: '^terminate called', also: [crash]}
    - {kind: malformed, before: "sed -i '5s/<= .*/<= NA/' plan.lp", line: 'problem is infeasible|^No Solution Found', also: [numerical]}
    - {kind: option, command: symphony -F plan.lp | tee out/plan.txt, line: 'Unknown image|^Errors in reading|^Fatal errors'}
    - {kind: sigkill, command: symphony -L large.lp, line: 'Killed'}

- name: dipy
  debian: [python3-dipy]
  script: dated
  inputs: |
    mkdir out; for end in nii bval bvec; do cp /usr/lib/python3/dist-packages/dipy/data/files/small_64D.$end dwi.$end; done
    python3 -c 'import nibabel as n; i = n.load("dwi.nii"); n.save(n.Nifti1Image((i.get_fdata()[..., 0] > 0).astype("u1"), i.affine), "mask.nii")'
  command: dipy_fit_dti dwi.nii dwi.bval dwi.bvec mask.nii --out_dir out
  result: holds out/fa.nii.gz && holds out/evals.nii.gz
  faults:
    - {kind: missing, before: rm mask.nii, line: '^Traceback|^OSError'}
    - {kind: truncated, before: halve dwi.nii, line: '^Traceback|^OSError'}
    - {kind: malformed, before: sed -i 30d dwi.bvec, line: '^Traceback|^OSError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: otb
  debian: [otb-bin, gdal-bin]
  script: terse
  inputs: |
    mkdir out; { printf 'ncols 200\nnrows 200\nxllcorner 500000\nyllcorner 5000000\ncellsize 10\n'; points 200 200; } > scene.asc
    gdal_translate -q -a_srs EPSG:32632 -scale 0 1 0 255 scene.asc scene.tif
  command: ITK_GLOBAL_DEFAULT_NUMBER_OF_THREADS=1 otbcli_MeanShiftSmoothing -in scene.tif -fout out/smooth.tif -spatialr 3 -maxiter 10
  result: holds out/smooth.tif
  faults:
    - {kind: truncated, before: halve scene.tif, line: '^ERROR 1: |FATAL'}
    - {kind: missing, before: rmdir out, line: '^ERROR 4: |FATAL'}
    - {kind: full, before: full out/smooth.tif, line: '^ERROR 1: '}
    - {kind: sigkill, before: gdal_translate -q -outsize 3000 3000 -r cubic scene.tif large.tif; mv large.tif scene.tif, line: 'Killed'}

- name: enblend
  debian: [enblend, python3-pil]
  script: timed
  inputs: |
    mkdir out; cat > tiles.py <<'END'
    import sys
    from PIL import Image
    size = int(sys.argv[1])
    scene = Image.effect_mandelbrot((2 * size, size), (-2, -1, 1, 1), 20).convert("RGBA")
    scene.save("scene.png")
    for n in range(3):
        box = (n * size // 2, 0, n * size // 2 + size, size)
        tile = Image.new("RGBA", scene.size)
        tile.paste(scene.crop(box), box)
        tile.save(f"tile{n}.tif")
    END
    python3 tiles.py 400
  command: enblend -v -o out/mosaic.tif tile0.tif tile1.tif tile2.tif
  result: |
    holds out/mosaic.tif && python3 -c 'from PIL import Image, ImageChops, ImageStat
    exit(max(ImageStat.Stat(ImageChops.difference(Image.open("out/mosaic.tif"), Image.open("scene.png"))).mean) > 1)'
  faults:
    - {kind: truncated, before: halve tile2.tif, line: 'Bogus .StripByteCounts|error: Read error'}
    - {kind: option, command: enblend -v --compression=zstd -o out/mosaic.tif tile0.tif tile1.tif tile2.tif, line: 'unrecognized compression'}
    - {kind: full, before: full out/mosaic.tif, line: 'Error writing TIFF|error opening output|^Unable to open', also: [application, environment]}
    - {kind: memory, before: python3 tiles.py 2400, kilobytes: 200000, line: 'out of memory|bad_alloc'}
