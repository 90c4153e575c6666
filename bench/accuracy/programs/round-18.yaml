- name: seqtk
  debian: [seqtk]
  script: hopeful
  inputs: mkdir out; genome 20000 > ref.fa; reads ref.fa 5000 | gzip > reads.fq.gz; seq -f r%g 0 2 4998 > names.txt
  command: seqtk subseq reads.fq.gz names.txt > out/kept.fq && seqtk sample -s 11 out/kept.fq 1000 > out/sample.fq && seqtk fqchk out/sample.fq | sed -n 1,8p
  result: holds out/sample.fq
  faults:
    - {kind: missing, before: rm reads.fq.gz, line: 'failed to open the input'}
    - {kind: option, command: seqtk subsample -s 11 reads.fq.gz 1000 > out/sample.fq, line: 'unrecognized command'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}
    - {kind: memory, command: seqtk sample -s 11 reads.fq.gz 400000000 > out/sample.fq, kilobytes: 1000000, line: 'Could not allocate'}

- name: pysam
  debian: [python3-pysam, bwa, samtools]
  script: dated
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 5000 > reads.fastq; bwa index ref.fa
    bwa mem ref.fa reads.fastq | samtools sort -o sample.bam; samtools index sample.bam; touch -d '1 hour ago' sample.bam.bai
    cat > region.py <<'END'
    import pysam
    with pysam.AlignmentFile("sample.bam") as bam, pysam.AlignmentFile("out/region.bam", "wb", template=bam) as out:
        print("mapped", bam.mapped, "unmapped", bam.unmapped, flush=True)
        kept = failed = 0
        for read in bam.fetch("chr1", 1000, 18000):
            if read.is_qcfail or read.mapping_quality < 20:
                failed += 1
            else:
                kept += 1
                out.write(read)
    print(f"kept {kept} reads, {failed} failed QC")
    END
  command: python3 region.py
  result: holds out/region.bam && test "$(samtools view -c out/region.bam)" -gt 4000
  faults:
    - {kind: missing, before: rm sample.bam.bai, line: 'Could not retrieve index|^Traceback|^ValueError'}
    - {kind: truncated, before: halve sample.bam, line: '^Traceback|^OSError'}
    - {kind: option, before: sed -i s/chr1/1/ region.py, line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/region.bam, line: 'File write failed|^Traceback|^OSError'}

- name: limma
  debian: [r-bioc-limma]
  script: plain
  inputs: |
    mkdir out; points 2000 6 | awk 'BEGIN { print "gene\ta\tb\tc\td\te\tf" }
      { printf "g%d", NR; for (i = 1; i <= 6; i++) printf "\t%d", (20 + $i * 40) * (NR % 30 + 1); print "" }' > counts.tsv
    printf 'sample,group\na,ctl\nb,ctl\nc,ctl\nd,drug\ne,drug\nf,drug\n' > samples.csv; cat > de.R <<'END'
    library(limma)
    counts <- as.matrix(read.delim("counts.tsv", row.names = 1))
    design <- model.matrix(~ 0 + group, read.csv("samples.csv"))
    fit <- lmFit(voom(counts, design), design)
    fit <- eBayes(contrasts.fit(fit, makeContrasts(groupdrug - groupctl, levels = design)))
    print(summary(decideTests(fit)))
    print(topTable(fit))
    write.csv(topTable(fit, number = Inf), "out/genes.csv")
    END
  command: Rscript de.R
  result: holds out/genes.csv logFC
  faults:
    - {kind: truncated, before: "sed -i '$d' samples.csv", line: '^Error in|row dimension of design'}
    - {kind: malformed, before: "sed -i 's/^g77\\b/g76/' counts.tsv", line: '^Error in|duplicate .row.names'}
    - {kind: option, before: sed -i s/groupdrug/grouptreated/ de.R, line: '^Error in'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in|cannot open'}

- name: pdb2pqr
  debian: [pdb2pqr, python3-rdkit]
  script: timed
  inputs: |
    mkdir out; python3 - <<'END'
    from rdkit import Chem
    from rdkit.Chem import AllChem
    peptide = Chem.AddHs(Chem.MolFromSequence("AKDSGEV"))
    AllChem.EmbedMolecule(peptide, randomSeed=1)
    Chem.MolToPDBFile(Chem.RemoveHs(peptide), "peptide.pdb", flavor=2)
    END
  command: pdb2pqr --ff=AMBER peptide.pdb out/peptide.pqr
  result: holds out/peptide.pqr VAL
  faults:
    - {kind: malformed, before: "sed -i -E '/ (N  |CA |C  ) (ASP|SER) /d' peptide.pdb", line: '^WARNING:Missing atom|^CRITICAL|^Traceback|^ValueError'}
    - {kind: truncated, before: truncate -s 0 peptide.pdb, line: '^Traceback|^RuntimeError', also: [environment]}
    - {kind: option, command: pdb2pqr --ff=AMBER --neutraln peptide.pdb out/peptide.pqr, line: '^Traceback|^RuntimeError'}
    - {kind: full, before: full out/peptide.pqr, line: '^Traceback|^OSError'}

- name: qutip
  debian: [python3-qutip]
  script: terse
  inputs: |
    mkdir out; echo '{"levels": 12, "nsteps": 5000, "end": 20, "loss": 0.1}' > cavity.json; cat > cavity.py <<'END'
    import json, numpy as np, qutip as qt
    p = json.load(open("cavity.json"))
    a = qt.tensor(qt.destroy(p["levels"]), qt.qeye(2))
    s = qt.tensor(qt.qeye(p["levels"]), qt.destroy(2))
    H = 6 * a.dag() * a + 5 * s.dag() * s + 0.3 * (a.dag() + a) * (s + s.dag())
    start = qt.tensor(qt.basis(p["levels"], 4), qt.basis(2, 1))
    run = qt.mesolve(H, start, np.linspace(0, p["end"], 50), [p["loss"] ** 0.5 * a], [a.dag() * a],
                     options=qt.Options(nsteps=p["nsteps"]), progress_bar=True)
    np.savetxt("out/photons.txt", run.expect[0])
    END
  command: HOME=$PWD QUTIP_NUM_PROCESSES=1 OPENBLAS_NUM_THREADS=1 python3 cavity.py
  result: holds out/photons.txt
  faults:
    - {kind: malformed, before: "sed -i 's/0.1}/0.1,}/' cavity.json", line: '^Traceback|JSONDecodeError:'}
    - {kind: option, before: sed -i s/5000/5/ cavity.json, line: 'Excess work done|^Traceback|^Exception: ODE', also: [numerical]}
    - {kind: memory, before: sed -i s/12/6000/ cavity.json, kilobytes: 2000000, line: 'MemoryError'}
    - {kind: sigkill, before: "sed -i 's/12/150/; s/5000/5000000/; s/: 20/: 2000/' cavity.json", line: 'Killed'}

- name: meshio
  debian: [python3-meshio]
  script: hopeful
  inputs: |
    mkdir out; { printf '$MeshFormat\n2.2 0 8\n$EndMeshFormat\n$Nodes\n300\n'; points 300 3 | nl -w1 -s' '
      printf '$EndNodes\n$Elements\n297\n'; seq 297 | awk '{ print $1, 4, 2, 1, 1, $1, $1 + 1, $1 + 2, $1 + 3 }'
      echo '$EndElements'; } > part.msh
    printf 'import sys\nfrom meshio._cli import main\nsys.exit(main())\n' > convert.py
  command: python3 convert.py info part.msh && python3 convert.py convert --ascii part.msh out/part.vtu
  result: holds out/part.vtu '</VTKFile>'
  faults:
    - {kind: missing, before: rm part.msh, line: '^Traceback|ReadError: File'}
    - {kind: truncated, before: halve part.msh, line: '^Traceback|^ValueError'}
    - {kind: malformed, before: sed -i 1d part.msh, line: '^Error: Couldn'}
    - {kind: option, command: python3 convert.py convert part.msh out/part.foam, line: '^Traceback|ReadError: Could'}

- name: pulp
  debian: [python3-pulp, coinor-cbc]
  script: dated
  inputs: |
    mkdir out; table 60 > items.csv; cat > plan.py <<'END'
    import csv, pulp
    items = list(csv.DictReader(open("items.csv")))
    take = pulp.LpVariable.dicts("take", [i["id"] for i in items], cat="Binary")
    plan = pulp.LpProblem("field plan", pulp.LpMaximize)
    plan += pulp.lpSum(float(i["y"]) * take[i["id"]] for i in items)
    plan += pulp.lpSum(float(i["x"]) * take[i["id"]] for i in items) <= 70
    plan.solve(pulp.COIN_CMD())
    print("Status:", pulp.LpStatus[plan.status])
    if plan.status == 1:
        plan.to_json("out/plan.json")
    END
  command: python3 plan.py
  result: holds out/plan.json
  faults:
    - {kind: missing, before: sed -i s/COIN_CMD/CPLEX_CMD/ plan.py, line: '^Traceback|PulpSolverError: PuLP'}
    - {kind: malformed, before: "sed -i '20s/[^,]*$/nan/' items.csv", line: '^Bad image|read with 1 errors|errors on input|model not valid|^Traceback|PulpSolverError: Pulp'}
    - {kind: option, before: "sed -i 's/<= 70/>= 700/' plan.py", line: '^Problem is infeasible|^Status: Infeasible', also: [numerical]}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: terra
  debian: [r-cran-terra]
  script: timed
  inputs: |
    mkdir out; Rscript -e 'library(terra); set.seed(1)
      r <- rast(nrows = 300, ncols = 300, xmin = 14, xmax = 15, ymin = 50, ymax = 51, vals = runif(90000) * 900)
      writeRaster(r, "dem.tif")'
    cat > slope.R <<'END'
    library(terra)
    dem <- crop(rast("dem.tif"), ext(14.1, 14.9, 50.1, 50.9))
    slope <- terrain(project(dem, "EPSG:32633"), "slope")
    print(slope)
    print(summary(slope))
    writeRaster(slope, "out/slope.tif")
    END
  command: Rscript slope.R
  result: holds out/slope.tif
  faults:
    - {kind: missing, before: rm dem.tif, line: '^Error in|file does not exist|No such file'}
    - {kind: truncated, before: halve dem.tif, line: '^Error: |TIFFFillStrip|TIFFReadEncodedStrip'}
    - {kind: option, before: "sed -i 's/14.1, 14.9, 50.1, 50.9/50.1, 50.9, 14.1, 14.9/' slope.R", line: 'extents do not overlap'}
    - {kind: unwritable, before: chmod a-w out, line: 'cannot write file'}

- name: osmosis
  debian: [osmosis]
  script: plain
  inputs: |
    mkdir out; { echo '<?xml version="1.0"?><osm version="0.6">'
      points 3000 2 | awk '{ printf "<node id=\"%d\" version=\"1\" timestamp=\"2020-01-01T00:00:00Z\" lat=\"%f\" lon=\"%f\"/>\n", NR, 50 + $1, 14 + $2 }'
      echo '</osm>'; } > region.osm
    printf 'town\n1\n14.1 50.1\n14.9 50.1\n14.5 50.9\n14.1 50.1\nEND\nEND\n' > town.poly
  command: osmosis --read-xml region.osm --bounding-polygon file=town.poly --sort --write-xml out/town.osm
  result: holds out/town.osm '</osm>'
  faults:
    - {kind: missing, before: rm town.poly, line: '^SEVERE: Thread|Unable to read from polygon|FileNotFoundException'}
    - {kind: truncated, before: halve region.osm, line: '^SEVERE: Thread|Unable to unzip|ZipException'}
    - {kind: option, command: osmosis --read-xml region.osm --bounding-poly file=town.poly --write-xml out/town.osm, line: '^SEVERE|Task type bounding-poly'}
    - {kind: full, before: full out/town.osm, line: '^SEVERE: (Unable|Thread)|No space left|Unable to write data'}

- name: x264
  debian: [x264]
  script: terse
  inputs: |
    mkdir out; { echo 'YUV4MPEG2 W128 H128 F25:1 Ip A1:1 C420'
      for n in $(seq 20); do echo FRAME; seq "$n" 9000 | head -c 24576; done; } > clip.y4m
  command: x264 --threads 1 --crf 22 --profile high -o out/clip.264 clip.y4m
  result: holds out/clip.264
  faults:
    - {kind: malformed, before: sed -i 1s/W128/W127/ clip.y4m, line: '\[error\]'}
    - {kind: option, command: x264 --threads 1 --qp 0 --profile high -o out/clip.264 clip.y4m, line: '\[error\]'}
    - {kind: full, before: full out/clip.264, line: '^aborted at input', also: [application]}
    - {kind: memory, before: truncate -s 5G wide.yuv, command: x264 --threads 1 --preset slower --input-res 7680x4320 -o out/clip.264 wide.yuv, kilobytes: 1500000, line: 'malloc of size'}

- name: pillow
  debian: [python3-pil]
  script: hopeful
  inputs: |
    mkdir out scans; python3 - <<'END'
    from PIL import Image
    for n in range(6):
        Image.effect_mandelbrot((600, 400), (-2, -1, 1, 1), 20 + n).convert("RGB").save(f"scans/plate{n}.jpg")
    END
    cat > tiles.py <<'END'
    from PIL import Image
    for n in range(6):
        scan = Image.open(f"scans/plate{n}.jpg")
        print(f"[{n + 1}/6]", scan.filename, scan.size, scan.mode, flush=True)
        scan.resize((256, 256), Image.ANTIALIAS).save(f"out/plate{n}.png")
    END
  command: python3 tiles.py
  result: holds out/plate5.png
  faults:
    - {kind: truncated, before: halve scans/plate3.jpg, line: '^Traceback|^OSError'}
    - {kind: malformed, before: "echo '<html>Moved</html>' > scans/plate4.jpg", line: '^Traceback|^PIL.UnidentifiedImageError'}
    - {kind: full, before: full out/plate2.png, line: '^Traceback|^OSError'}
    - {kind: memory, before: "sed -i 's/256, 256/40000, 40000/' tiles.py", kilobytes: 1000000, line: '^Traceback|^MemoryError'}

- name: lme4
  debian: [r-cran-lme4]
  script: dated
  inputs: |
    mkdir out; table 600 > plots.csv; cat > mixed.R <<'END'
    library(lme4)
    plots <- read.csv("plots.csv")
    model <- lmer(y ~ x + (x | site), data = plots)
    print(summary(model))
    spread <- bootMer(model, fixef, nsim = 3, seed = 1)
    saveRDS(list(model, spread), "out/model.rds")
    END
  command: Rscript mixed.R
  result: holds out/model.rds
  faults:
    - {kind: missing, before: "sed -i '1a library(lmerTools)' mixed.R", line: 'no package called'}
    - {kind: malformed, before: "sed -i 's/,s[0-9],/,s0,/' plots.csv", line: '^Error: grouping'}
    - {kind: option, before: "sed -i 's/lmer(y/glmer(family = binomial, y/' mixed.R", line: '^Error in'}
    - {kind: sigkill, before: "sed -i 's/nsim = 3/nsim = 30000/' mixed.R", line: 'Killed'}

- name: networkx
  debian: [python3-networkx]
  script: timed
  inputs: |
    mkdir out; links() { points "$2" 2 | awk -v n="$1" '{ print int($1 * n), int($2 * n), 1 + NR % 5 }'; }
    links 100 900 > links.txt; links 5000 60000 > large.txt; cat > central.py <<'END'
    import sys, networkx as nx
    graph = nx.read_weighted_edgelist(sys.argv[1])
    print(graph, flush=True)
    nx.set_node_attributes(graph, nx.eigenvector_centrality(graph, max_iter=500), "eigen")
    nx.set_node_attributes(graph, nx.betweenness_centrality(graph, weight="weight"), "between")
    print("diameter", nx.diameter(graph))
    nx.write_gml(graph, "out/graph.gml")
    END
  command: python3 central.py links.txt
  result: holds out/graph.gml
  faults:
    - {kind: missing, before: rm links.txt, line: '^Traceback|^FileNotFoundError'}
    - {kind: malformed, before: "sed -i '1i from to weight' links.txt", line: '^Traceback|^ValueError|^TypeError'}
    - {kind: option, before: sed -i s/=500/=2/ central.py, line: '^Traceback|failed to converge', also: [numerical]}
    - {kind: sigkill, command: python3 central.py large.txt, line: 'Killed'}

- name: go
  debian: [golang-go]
  script: plain
  inputs: |
    mkdir out; table 500 > plots.csv; printf 'module sums\n\ngo 1.19\n' > go.mod; cat > main.go <<'END'
    package main

    import ("encoding/csv"; "flag"; "fmt"; "log"; "os")

    func main() {
        bins := flag.Int("bins", 100, "histogram size")
        flag.Parse()
        file, err := os.Open("plots.csv")
        if err != nil { log.Fatal(err) }
        rows, err := csv.NewReader(file).ReadAll()
        if err != nil { log.Fatal(err) }
        log.Printf("read %d rows", len(rows))
        counts := make([]int, *bins)
        for i := range rows { counts[i%*bins]++ }
        if err := os.WriteFile("out/counts.txt", []byte(fmt.Sprintln(counts)), 0o644); err != nil { panic(err) }
    }
    END
  command: HOME=$PWD GOPROXY=off go build -v -o sums . && ./sums -bins 50
  result: holds out/counts.txt
  faults:
    - {kind: missing, before: rm go.mod, line: 'go.mod file not found'}
    - {kind: malformed, before: "sed -i '200s/,/;/' plots.csv", line: 'wrong number of fields'}
    - {kind: unwritable, before: chmod a-w out, line: '^panic: open'}
    - {kind: memory, before: HOME=$PWD GOPROXY=off go build -o sums ., command: ./sums -bins 2000000000, kilobytes: 3000000, line: 'out of memory'}

- name: tar
  debian: [tar, gzip]
  script: terse
  inputs: |
    mkdir out run; for n in 1 2 3 4 5 6; do table $((n * 2000)) > run/part$n.csv; done
    echo 0.01 > run/error_rates.txt; tar --sort=name -czf run.tar.gz run; rm -r run
  command: tar -xzvf run.tar.gz && tar --totals -cvf out/tables.tar "$PWD"/run/part{1,3,6}.csv
  result: holds out/tables.tar part6 && holds out/tables.tar part3
  faults:
    - {kind: missing, command: tar -xzvf run.tar.gz run/part1.csv run/part7.csv && tar -cvf out/tables.tar run, line: 'Not found in archive'}
    - {kind: truncated, before: halve run.tar.gz, line: 'unexpected end of file|Unexpected EOF'}
    - {kind: malformed, before: gunzip run.tar.gz; mv run.tar run.tar.gz, line: 'not in gzip format'}
    - {kind: full, before: full out/tables.tar, line: 'No space left'}
