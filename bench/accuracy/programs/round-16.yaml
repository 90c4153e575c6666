- name: picard
  debian: [picard-tools, bwa, samtools]
  script: dated
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 5000 > reads.fastq; bwa index ref.fa
    bwa mem -R '@RG\tID:a\tSM:a\tLB:a' ref.fa reads.fastq > raw.sam; samtools sort -o sorted.bam raw.sam
  command: PicardCommandLine MarkDuplicates I=sorted.bam O=out/marked.bam M=out/metrics.txt
  result: holds out/metrics.txt PERCENT_DUP
  faults:
    - {kind: missing, before: rm sorted.bam, line: '^Exception in thread'}
    - {kind: truncated, before: halve sorted.bam, line: '^Exception in thread'}
    - {kind: malformed, before: samtools view -b -o sorted.bam raw.sam, line: '^Exception in thread'}
    - {kind: full, before: full out/marked.bam, line: '^Exception in thread|No space left'}

- name: bbmap
  debian: [bbmap]
  script: hopeful
  inputs: mkdir out; genome 20000 > ref.fa; reads ref.fa 2000 > reads.fastq
  command: bbmap.sh -Xmx400m threads=1 nodisk k=11 ref=ref.fa in=reads.fastq out=out/mapped.sam
  result: holds out/mapped.sam '^r1999\b'
  faults:
    - {kind: malformed, before: "sed -i '4000s/.....$//' reads.fastq", line: '^java.lang.Exception|^Mismatch between'}
    - {kind: option, command: bbmap.sh -Xmx400m threads=1 nodisk k=11 minident=0.9 ref=ref.fa in=reads.fastq out=out/mapped.sam, line: 'Unknown parameter'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}
    - {kind: memory, command: bbmap.sh -Xmx400m threads=1 nodisk k=15 ref=ref.fa in=reads.fastq out=out/mapped.sam, kilobytes: 16000000, line: 'OutOfMemoryError|ran out of memory'}

- name: mosdepth
  debian: [mosdepth, libhts-dev, bwa, samtools]
  script: terse
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 5000 > reads.fastq; bwa index ref.fa
    bwa mem ref.fa reads.fastq | samtools sort -o sample.bam; samtools index sample.bam
    printf 'chr1\t%d\t%d\n' 100 900 2000 2600 9000 9900 > exons.bed
  command: mosdepth --by exons.bed --thresholds 1,10,30 out/sample sample.bam
  result: holds out/sample.mosdepth.summary.txt total_region
  faults:
    - {kind: missing, before: rm sample.bam.bai, line: 'Could not retrieve index|^index not found|must be indexed'}
    - {kind: malformed, before: "sed -i s/2600/2,600/ exons.bed", line: 'invalid integer'}
    - {kind: option, command: mosdepth --by exons.bed --chrom 1 out/sample sample.bam, line: 'chromosome 1 not found', also: [environment]}
    - {kind: unwritable, before: chmod a-w out, line: 'error opening', also: [application]}

- name: biopython
  debian: [python3-biopython]
  script: plain
  inputs: |
    mkdir out; family dna 12 601 > genes.fa; cat > tree.py <<'END'
    from Bio import AlignIO, Phylo
    from Bio.Phylo.TreeConstruction import DistanceCalculator, DistanceTreeConstructor
    genes = AlignIO.read("genes.fa", "fasta")
    print(len(genes), "sequences,", sum(g.seq.translate().count("*") for g in genes), "stop codons", flush=True)
    tree = DistanceTreeConstructor(DistanceCalculator("identity"), "nj").build_tree(genes)
    Phylo.write(tree, "out/genes.nwk", "newick")
    END
  command: python3 tree.py
  result: holds out/genes.nwk s12
  faults:
    - {kind: truncated, before: halve genes.fa, line: '^Traceback|^ValueError'}
    - {kind: option, before: sed -i s/identity/kimura/ tree.py, line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/genes.nwk, line: '^Traceback|^OSError'}
    - {kind: sigkill, before: family dna 900 601 > genes.fa, line: 'Killed'}

- name: wtdbg2
  debian: [wtdbg2]
  script: timed
  inputs: |
    mkdir out; long() { genome "$1" | awk -v n="$2" '!/^>/ { b = b $0 } END { srand(7)
      for (i = 0; i < n; i++) printf ">r%d\n%s\n", i, substr(b, int(rand() * (length(b) - 8000)) + 1, 8000) }'; }
    long 60000 150 > long.fa; long 600000 5000 > deep.fa
  command: wtdbg2 -x ont -g 60k -t 1 -i long.fa -fo out/asm && wtpoa-cns -t 1 -i out/asm.ctg.lay.gz -fo out/asm.fa
  result: holds out/asm.fa ctg1
  faults:
    - {kind: missing, before: rm long.fa, line: '^Cannot open|^No such file'}
    - {kind: option, command: wtdbg2 -x hifi -g 60k -t 1 -i long.fa -fo out/asm, line: 'cannot recognize'}
    - {kind: unwritable, before: chmod a-w out, line: '^Cannot open|^Permission denied'}
    - {kind: sigkill, command: wtdbg2 -x ont -g 600k -t 1 -i deep.fa -fo out/asm, line: 'Killed'}

- name: gpaw
  debian: [gpaw, gpaw-data]
  script: dated
  inputs: |
    mkdir out; printf '2\n\nH 0 0 0\nH 0 0 0.74\n' > h2.xyz; cat > scf.py <<'END'
    from ase.io import read
    from gpaw import GPAW, PW
    atoms = read("h2.xyz")
    atoms.center(vacuum=2.0)
    atoms.calc = GPAW(mode=PW(250), xc="PBE", maxiter=100)
    print("energy", atoms.get_potential_energy())
    atoms.calc.write("out/h2.gpw")
    END
  command: OMP_NUM_THREADS=1 python3 scf.py
  result: holds out/h2.gpw
  faults:
    - {kind: missing, before: sed -i 3s/H/Pu/ h2.xyz, line: '^Traceback|^FileNotFoundError'}
    - {kind: option, before: sed -i s/maxiter=100/maxiter=3/ scf.py, line: 'Did not converge|^Traceback', also: [numerical]}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: memory, before: sed -i s/vacuum=2.0/vacuum=40.0/ scf.py, kilobytes: 1500000, line: '^Traceback|MemoryError'}

- name: mdtraj
  debian: [python3-mdtraj]
  script: hopeful
  inputs: |
    mkdir out; python3 - <<'END'
    import mdtraj as md, numpy as np
    top = md.Topology(); chain = top.add_chain()
    for n in range(100):
        top.add_atom("CA", md.element.carbon, top.add_residue("ALA", chain))
    run = md.Trajectory(np.random.default_rng(1).random((200, 100, 3)) * 3, top)
    run[0].save("protein.pdb"); run.save("run.xtc")
    END
    cat > rmsd.py <<'END'
    import mdtraj as md, numpy as np
    run = md.load("run.xtc", top="protein.pdb")
    print(run, flush=True)
    rmsd = md.rmsd(run, run, 0, atom_indices=run.topology.select("name CA and resid 0 to 80"))
    np.savetxt("out/rmsd.txt", rmsd)
    END
  command: python3 rmsd.py
  result: holds out/rmsd.txt
  faults:
    - {kind: missing, before: rm run.xtc, line: '^Traceback|^OSError'}
    - {kind: truncated, before: halve run.xtc, line: 'xdrfile error|^RuntimeError'}
    - {kind: malformed, before: sed -i 40d protein.pdb, line: '^Traceback|^ValueError'}
    - {kind: option, before: "sed -i 's/name CA and/(name CA and/' rmsd.py", line: '^Traceback|^IndexError|ParseException:|^ValueError'}

- name: scipy
  debian: [python3-scipy]
  script: timed
  inputs: |
    mkdir out; table 300 > plots.csv; cat > cluster.py <<'END'
    import numpy as np
    from scipy import io, optimize
    from scipy.cluster import hierarchy
    xy = np.genfromtxt("plots.csv", delimiter=",", skip_header=1, usecols=(2, 3))
    fit, _ = optimize.curve_fit(lambda x, a, b, c: a * x ** b + c, *xy.T, maxfev=500)
    print("fit", fit, flush=True)
    groups = hierarchy.fcluster(hierarchy.linkage(xy, "ward"), 4, "maxclust")
    io.savemat("out/groups.mat", {"fit": fit, "groups": groups})
    END
  command: OPENBLAS_NUM_THREADS=1 python3 cluster.py
  result: holds out/groups.mat
  faults:
    - {kind: malformed, before: "sed -i '40s/[^,]*$/NA/' plots.csv", line: '^Traceback|^ValueError', also: [numerical]}
    - {kind: option, before: sed -i s/maxfev=500/maxfev=5/ cluster.py, line: '^Traceback|^RuntimeError', also: [numerical]}
    - {kind: full, before: full out/groups.mat, line: '^Traceback|^OSError'}
    - {kind: memory, before: table 60000 > plots.csv, kilobytes: 2000000, line: '^Traceback|MemoryError'}

- name: geopandas
  debian: [python3-geopandas]
  script: terse
  inputs: |
    mkdir out; points 500 2 > wells.txt; python3 - <<'END'
    import geopandas as gp, numpy as np
    x, y = np.loadtxt("wells.txt", unpack=True)
    gp.GeoDataFrame({"depth_below_ground": x * 90}, geometry=gp.points_from_xy(x + 14, y + 50), crs=4326).to_file("wells.geojson")
    END
    cat > zones.py <<'END'
    import geopandas as gp
    wells = gp.read_file("wells.geojson")
    zones = wells.to_crs("EPSG:32633")
    zones["geometry"] = zones.buffer(500)
    print(len(zones), "zones", flush=True)
    zones.to_file("out/zones.shp")
    END
  command: python3 zones.py
  result: holds out/zones.shp
  faults:
    - {kind: missing, before: rm wells.geojson, line: '^Traceback|No such file'}
    - {kind: truncated, before: halve wells.geojson, line: '^Traceback|Failed to read'}
    - {kind: option, before: sed -i s/32633/326330/ zones.py, line: '^Traceback|CRSError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|Permission denied'}

- name: data.table
  debian: [r-cran-data.table]
  script: plain
  inputs: |
    mkdir out; table 2000 > plots.csv; cat > pairs.R <<'END'
    library(data.table)
    plots <- fread("plots.csv")
    pairs <- plots[plots, on = "site", allow.cartesian = TRUE]
    means <- pairs[, .(n = .N, gap = mean(abs(y - i.y))), by = site]
    print(means)
    fwrite(means, "out/means.csv")
    END
  command: Rscript pairs.R
  result: holds out/means.csv && test "$(grep -c ,250000, out/means.csv)" = 4
  faults:
    - {kind: malformed, before: "sed -i '900s/,/;/g' plots.csv", line: '^Warning message|^In fread|Stopped early'}
    - {kind: option, before: "sed -i 's/, allow.cartesian = TRUE//' pairs.R", line: '^Error in|Join results in'}
    - {kind: full, before: full out/means.csv, line: '^Error in|No space left'}
    - {kind: memory, before: table 60000 > plots.csv, kilobytes: 2000000, line: 'cannot allocate'}

- name: mgcv
  debian: [r-cran-mgcv]
  script: dated
  inputs: |
    mkdir out; table 500 > plots.csv; cat > smooth.R <<'END'
    library(mgcv)
    plots <- read.csv("plots.csv", stringsAsFactors = TRUE)
    model <- gam(y ~ s(x, k = 10) + site, data = plots, method = "REML")
    print(summary(model))
    gam.check(model)
    saveRDS(model, "out/model.rds")
    END
  command: Rscript smooth.R
  result: holds out/model.rds
  faults:
    - {kind: missing, before: rm plots.csv, line: '^Error in|cannot open file'}
    - {kind: option, before: "sed -i 's/k = 10/k = 900/' smooth.R", line: '^Error in|fewer unique'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in|cannot open compressed'}
    - {kind: sigkill, before: "table 50000 > plots.csv; sed -i 's/k = 10/k = 400/' smooth.R", line: 'Killed'}

- name: g++
  debian: [g++]
  script: hopeful
  inputs: |
    mkdir out; cat > grid.h <<'END'
    #include <vector>
    struct Grid {
        std::vector<double> cells;
        explicit Grid(int n) : cells(n, 0.0) {}
        void relax() { for (int i = 1; i + 1 < cells.size(); i++) cells[i] = (cells[i - 1] + cells[i + 1]) / 2; }
    };
    END
    cat > heat.cpp <<'END'
    #include <cstdio>
    #include "grid.h"
    int main() {
        double error = 0;
        Grid grid(100);
        grid.cells[0] = 1;
        for (int step = 0; step < 1000; step++) grid.relax();
        std::printf("middle %g\n", grid.cells[50]);
    }
    END
  command: g++ -O2 -Wall -std=c++17 heat.cpp -o out/heat && out/heat
  result: holds out/heat
  faults:
    - {kind: missing, command: g++ -O2 -Wall -std=c++17 heat.cpp -o out/heat -lmkl_rt, line: 'cannot find -lmkl|^collect2'}
    - {kind: truncated, before: halve grid.h, line: ' error: '}
    - {kind: option, command: g++ -O2 -Wall -std=c++17 -qopenmp heat.cpp -o out/heat, line: 'unrecognized command'}
    - {kind: memory, before: "sed -i '1i #include <bits/stdc++.h>' heat.cpp", kilobytes: 120000, line: 'virtual memory exhausted|out of memory'}

- name: pdflatex
  debian: [texlive-latex-base]
  script: plain
  inputs: |
    mkdir out; table 30 | sed 's/,/ \& /g; s/$/ \\\\/' > rows.tex; cat > report.tex <<'END'
    \documentclass{article}
    \usepackage{amsmath}
    \begin{document}
    \section{Results}
    The fit $y = 2x + \epsilon$ follows \cite{smith}; see Table~\ref{plots}.
    \begin{table}[h]\begin{tabular}{rlrr}
    \input{rows.tex}
    \end{tabular}\caption{Plots}\label{plots}\end{table}
    \end{document}
    END
  command: HOME=$PWD pdflatex -interaction=nonstopmode -halt-on-error -output-directory out report.tex
  result: holds out/report.pdf
  faults:
    - {kind: missing, before: rm rows.tex, line: '^! LaTeX Error'}
    - {kind: truncated, before: "sed -i '6,$d' report.tex", line: '^! Emergency|job aborted'}
    - {kind: malformed, before: "sed -i '12s/s3/s_3/' rows.tex", line: '^! Missing'}
    - {kind: unwritable, before: chmod a-w out, line: 'can.t write on|Permission denied'}

- name: x265
  debian: [x265]
  script: timed
  inputs: |
    mkdir out; { echo 'YUV4MPEG2 W128 H128 F25:1 Ip A1:1 C420'
      for n in $(seq 20); do echo FRAME; seq "$n" 9000 | head -c 24576; done; } > clip.y4m
  command: x265 --input clip.y4m --preset medium --crf 24 --pools 1 --output out/clip.hevc
  result: holds out/clip.hevc
  faults:
    - {kind: missing, before: rm clip.y4m, line: 'unable to open input'}
    - {kind: option, command: x265 --input clip.y4m --preset quick --crf 24 --pools 1 --output out/clip.hevc, line: 'unrecognized'}
    - {kind: unwritable, before: chmod a-w out, line: 'failed to open output'}
    - {kind: sigkill, before: truncate -s 5G wide.yuv, command: x265 --input wide.yuv --input-res 1920x1080 --fps 25 --pools 1 --output out/clip.hevc, line: 'Killed'}

- name: ipopt
  debian: [coinor-libipopt-dev, gcc]
  script: terse
  inputs: |
    mkdir out; echo 'max_iter 200' > ipopt.opt; echo '4 3 3' > start.txt; cat > design.c <<'END'
    #include <math.h>
    #include <stdio.h>
    #include <coin/IpStdCInterface.h>
    Bool f(Index n, Number *x, Bool fresh, Number *v, UserDataPtr u) { *v = 0; while (n--) *v += x[n] * x[n] - log(x[n]); return 1; }
    Bool df(Index n, Number *x, Bool fresh, Number *v, UserDataPtr u) { while (n--) v[n] = 2 * x[n] - 1 / x[n]; return 1; }
    Bool none() { return 1; }
    int main(void) {
        Number x[3], low[] = {-1e20, -1e20, -1e20}, high[] = {9, 9, 9};
        fscanf(fopen("start.txt", "r"), "%lf %lf %lf", x, x + 1, x + 2);
        IpoptProblem p = CreateIpoptProblem(3, low, high, 0, 0, 0, 0, 0, 0, f, none, df, none, none);
        AddIpoptStrOption(p, "hessian_approximation", "limited-memory");
        if (IpoptSolve(p, x, 0, 0, 0, 0, 0, 0)) return 1;
        fprintf(fopen("out/x.txt", "w"), "%g %g %g\n", x[0], x[1], x[2]);
    }
    END
    gcc -w design.c -o design -lipopt -lm
  command: ./design
  result: holds out/x.txt
  faults:
    - {kind: missing, before: echo 'linear_solver ma57' >> ipopt.opt, line: '^Exception of type|not available|libhsl.so|^EXIT: Invalid', also: [application]}
    - {kind: malformed, before: echo '4 -3 3' > start.txt, line: 'Invalid number|[Ee]rror in an|evaluation error', also: [numerical]}
    - {kind: option, before: echo 'max_iter 2' > ipopt.opt, line: '^EXIT: Maximum', also: [numerical]}
    - {kind: unwritable, before: echo 'output_file out/ipopt.out' >> ipopt.opt; chmod a-w out, line: '^Error opening'}
