- name: rsem
  debian: [rsem, bowtie2]
  script: timed
  inputs: mkdir out; genome 5000 > tx.fa; reads tx.fa 1000 > reads.fastq; rsem-prepare-reference --bowtie2 tx.fa ref
  command: rsem-calculate-expression --bowtie2 --no-bam-output reads.fastq ref out/liver
  result: holds out/liver.genes.results chr1
  faults:
    - {kind: missing, before: rm ref.grp, line: '^Cannot open ref.grp'}
    - {kind: malformed, before: sed -i s/chr1/tx1/ ref.ti, line: 'can not recognize'}
    - {kind: option, command: rsem-calculate-expression --bowtie2 --threads 2 reads.fastq ref out/liver, line: '^Unknown option'}
    - {kind: unwritable, before: chmod a-w out, line: '^Fail to create', also: [application]}

- name: htseq
  debian: [python3-htseq, bwa, samtools]
  script: dated
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 5000 > reads.fastq; bwa index ref.fa
    bwa mem ref.fa reads.fastq | samtools sort -o sample.bam
    printf 'chr1\tlab\texon\t%d\t%d\t.\t+\t.\tgene_id "g%d";\n' 100 900 1 2000 2600 2 9000 9900 3 > genes.gtf
  command: htseq-count -s no -r pos -c out/counts.tsv sample.bam genes.gtf
  result: holds out/counts.tsv g3
  faults:
    - {kind: truncated, before: halve sample.bam, line: '^Traceback|^OSError'}
    - {kind: malformed, before: "sed -i '2s/\\t/ /g' genes.gtf", line: '^Error processing|not enough values'}
    - {kind: option, command: htseq-count -s no -i gene_name -c out/counts.tsv sample.bam genes.gtf, line: '^Error processing|does not contain'}
    - {kind: full, before: full out/counts.tsv, line: 'No space left'}

- name: trim-galore
  debian: [trim-galore]
  script: plain
  inputs: mkdir out; genome 20000 > ref.fa; reads ref.fa 2000 > lib_1.fastq; cp lib_1.fastq lib_2.fastq
  command: trim_galore --paired --illumina -o out lib_1.fastq lib_2.fastq
  result: holds out/lib_2_val_2.fq '^@r1999'
  faults:
    - {kind: missing, before: rm lib_2.fastq, line: 'No such file'}
    - {kind: truncated, before: "sed -i '4001,$d' lib_2.fastq", line: 'output is truncated'}
    - {kind: malformed, before: "sed -i '2000s/.....$//' lib_1.fastq", line: 'Error in FASTQ file'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}

- name: tabix
  debian: [tabix]
  script: hopeful
  inputs: mkdir out; variants 5000 20 > calls.vcf
  command: bgzip -c calls.vcf > out/calls.vcf.gz && tabix -p vcf out/calls.vcf.gz && tabix out/calls.vcf.gz 1:1000-90000 | wc -l
  result: tabix out/calls.vcf.gz 1:500000-500000 | grep -q rs5000
  faults:
    - {kind: missing, before: rm calls.vcf, line: 'No such file'}
    - {kind: truncated, before: bgzip -c calls.vcf > out/calls.vcf.gz; halve out/calls.vcf.gz, command: tabix -p vcf out/calls.vcf.gz, line: 'Failed to read BGZF|may be truncated'}
    - {kind: malformed, before: "sed -i '900{h;d};950G' calls.vcf", line: 'Unsorted positions|tbx_index_build failed'}
    - {kind: full, before: full out/calls.vcf.gz, line: 'File write failed|^Could not write', also: [application]}

- name: openmolcas
  debian: [openmolcas]
  script: terse
  inputs: |
    mkdir scratch; printf '3\n\nO 0 0 0\nH 0 0.76 0.59\nH 0 -0.76 0.59\n' > water.xyz
    printf '%s\n' '&GATEWAY' 'Coord = water.xyz' 'Basis = 6-31G' 'Group = C1' '&SEWARD' '&SCF' 'Iterations = 50' > water.input
  command: HOME=$PWD MOLCAS_WORKDIR=$PWD/scratch MOLCAS_MEM=200 OMP_NUM_THREADS=1 pymolcas water.input
  result: holds water.ScfOrb
  faults:
    - {kind: missing, before: rm water.xyz, line: 'water.xyz not found', also: [application]}
    - {kind: malformed, before: sed -i s/0.76/0.7b/ water.xyz, line: 'Error reading geometry|xquit.*_INPUT_ERROR_'}
    - {kind: option, before: sed -i 's/= 50/= 2/' water.input, line: 'No convergence after|_NOT_CONVERGED_', also: [numerical]}
    - {kind: memory, before: sed -i s/6-31G/cc-pVQZ/ water.input, command: HOME=$PWD MOLCAS_WORKDIR=$PWD/scratch MOLCAS_MEM=1 OMP_NUM_THREADS=1 pymolcas water.input, kilobytes: 4000000, line: 'out-of-memory|_MEMORY_ERROR_'}

- name: pytorch
  debian: [python3-torch]
  script: dated
  inputs: |
    mkdir out; python3 -c 'import torch; torch.manual_seed(1); torch.save(torch.rand(512, 9), "data.pt")'; cat > train.py <<'END'
    import torch
    from torch import nn
    torch.manual_seed(1)
    data = torch.load("data.pt")
    width = 32
    model = nn.Sequential(nn.Linear(8, width), nn.ReLU(), nn.Linear(width, width), nn.ReLU(), nn.Linear(width, 1)).to("cpu")
    optimizer = torch.optim.Adam(model.parameters(), lr=0.01)
    for epoch in range(8):
        loss = nn.functional.mse_loss(model(data[:, :8]), data[:, 8:])
        optimizer.zero_grad(); loss.backward(); optimizer.step()
        print(f"epoch {epoch} loss {loss.item():.4f}", flush=True)
    torch.save(model.state_dict(), "out/model.pt")
    END
  command: OMP_NUM_THREADS=1 python3 train.py
  result: holds out/model.pt
  faults:
    - {kind: truncated, before: halve data.pt, line: '^Traceback|^\w+Error'}
    - {kind: option, before: "sed -i 's/Linear(8/Linear(9/' train.py", line: '^Traceback|^RuntimeError'}
    - {kind: full, before: full out/model.pt, line: '^Traceback|^RuntimeError', also: [application, crash]}
    - {kind: memory, before: sed -i 's/= 32/= 60000/' train.py, kilobytes: 4000000, line: '^Traceback|^RuntimeError'}

- name: dask
  debian: [python3-dask, python3-pandas]
  script: hopeful
  inputs: |
    mkdir out; for n in 1 2 3; do table 20000 > part$n.csv; done; cat > means.py <<'END'
    import dask.dataframe as dd
    plots = dd.read_csv("part*.csv")
    means = plots.groupby("site").agg({"x": "mean", "y": "std"}).compute(scheduler="threads")
    print(means, flush=True)
    means.to_csv("out/means.csv")
    END
  command: python3 means.py
  result: holds out/means.csv
  faults:
    - {kind: missing, before: rm part*.csv, line: '^Traceback|^\w+Error'}
    - {kind: malformed, before: "sed -i '9000s/[^,]*$/n.d./' part2.csv", line: '^Traceback|^ValueError'}
    - {kind: option, before: sed -i s/threads/slurm/ means.py, line: '^Traceback|^ValueError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: edger
  debian: [r-bioc-edger]
  script: timed
  inputs: |
    mkdir out; Rscript -e 'set.seed(1); write.csv(matrix(rnbinom(6000, mu = 50, size = 5), 1000), "counts.csv")'; cat > de.R <<'END'
    library(edgeR)
    group <- factor(c(1, 1, 1, 2, 2, 2))
    y <- calcNormFactors(DGEList(read.csv("counts.csv", row.names = 1), group = group))
    design <- model.matrix(~group)
    test <- glmLRT(glmFit(estimateDisp(y, design), design), coef = 2)
    print(topTags(test, 5))
    write.csv(test$table, "out/genes.csv")
    END
  command: Rscript de.R
  result: holds out/genes.csv
  faults:
    - {kind: truncated, before: "sed -i '501,$d; 500s/,[0-9]*,[0-9]*$//' counts.csv", line: '^Error|NA counts'}
    - {kind: option, before: "sed -i 's/~group/~group + I(group == 1)/' de.R", line: '^Error|not of full rank', also: [numerical]}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in|cannot open file'}
    - {kind: sigkill, before: "seq 2000 300000 | awk '{ print $1, $1 % 97, $1 % 89, $1 % 83, $1 % 79, $1 % 73, 9 }' OFS=, >> counts.csv", line: 'Killed'}

- name: rustc
  debian: [rustc]
  script: plain
  inputs: |
    mkdir out; printf 'pub fn mean(v: &[f64]) -> f64 {\n    v.iter().sum::<f64>() / v.len() as f64\n}\n' > stats.rs
    points 500 1 > values.txt; cat > main.rs <<'END'
    mod stats;
    use std::error::Error;
    fn main() {
        let text = std::fs::read_to_string("values.txt").unwrap();
        let values: Vec<f64> = text.lines().map(|line| line.parse().unwrap()).collect();
        let mut copies = vec![0.0; values.len() * 100];
        copies[..values.len()].copy_from_slice(&values);
        std::fs::write("out/mean.txt", stats::mean(&copies).to_string()).unwrap();
    }
    END
  command: rustc --edition 2021 main.rs -o mean && ./mean
  result: holds out/mean.txt
  faults:
    - {kind: missing, before: rm stats.rs, line: '^error\[E0583', also: [application]}
    - {kind: malformed, before: sed -i 200s/.*/n.a./ values.txt, line: 'panicked at'}
    - {kind: full, before: full out/mean.txt, line: 'panicked at'}
    - {kind: memory, before: "sed -i 's/ 100]/ 10000000]/' main.rs", kilobytes: 4000000, line: '^memory allocation of'}

- name: matplotlib
  debian: [python3-matplotlib]
  script: terse
  inputs: |
    mkdir out; points 2000 2 > xy.txt; cat > figure.py <<'END'
    import matplotlib.pyplot as plt, numpy as np
    plt.style.use("ggplot")
    x, y = np.loadtxt("xy.txt", unpack=True)
    plt.hexbin(x, y, gridsize=20, cmap="viridis")
    plt.xlabel(r"$\alpha$")
    plt.legend()
    plt.savefig("out/density.png", dpi=100)
    print("saved the figure")
    END
  command: HOME=$PWD MPLBACKEND=Agg python3 figure.py
  result: holds out/density.png
  faults:
    - {kind: missing, before: sed -i s/ggplot/paper.mplstyle/ figure.py, line: '^Traceback|^FileNotFoundError|^OSError'}
    - {kind: option, before: sed -i s/viridis/parula/ figure.py, line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/density.png, line: '^Traceback|^OSError'}
    - {kind: memory, before: sed -i s/dpi=100/dpi=9000/ figure.py, kilobytes: 2000000, line: '^Traceback|^MemoryError'}

- name: ncl
  debian: [ncl-ncarg, netcdf-bin]
  script: dated
  inputs: |
    mkdir out; climate | ncgen -o tas.nc; cat > mean.ncl <<'END'
    begin
      f = addfile("tas.nc", "r")
      tas = f->tas
      mean = dim_avg_n(tas, 0)
      printVarSummary(mean)
      asciiwrite("out/mean.txt", mean)
    end
    END
  command: HOME=$PWD ncl mean.ncl < /dev/null
  result: holds out/mean.txt
  faults:
    - {kind: missing, before: rm tas.nc, line: 'cannot open file|^fatal:file'}
    - {kind: malformed, before: climate | sed s/tas/t2m/g | ncgen -o tas.nc, line: 'is not in file'}
    - {kind: option, before: "sed -i 's/tas, 0/tas, 3/' mean.ncl", line: 'Invalid dimension'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}

- name: parallel
  debian: [parallel]
  script: timed
  inputs: mkdir out; for n in 1 2 3 4; do table 3000 | gzip > part$n.csv.gz; done; ls part* > parts.txt
  command: HOME=$PWD parallel --will-cite -j 2 -v -a parts.txt --halt soon,fail=1 --joblog out/jobs.tsv 'gzip -dc {} > out/{.}'
  result: holds out/part4.csv '^3000,' && holds out/part2.csv '^3000,'
  faults:
    - {kind: missing, before: rm parts.txt, line: 'Cannot open input'}
    - {kind: truncated, before: halve part2.csv.gz, line: 'unexpected end of file|This job failed'}
    - {kind: unwritable, before: chmod a-w out, line: 'Cannot write to'}
    - {kind: full, before: full out/part2.csv, line: 'No space left'}

- name: nibabel
  debian: [python3-nibabel, python3-scipy]
  script: plain
  inputs: |
    mkdir out; python3 - <<'END'
    import nibabel as nib, numpy as np
    nib.save(nib.Nifti1Image(np.random.default_rng(1).random((40, 40, 40), "float32"), np.eye(4)), "t1.nii.gz")
    END
    cat > resample.py <<'END'
    import nibabel as nib
    from nibabel import processing
    scan = nib.load("t1.nii.gz")
    print("loaded", scan.shape, flush=True)
    nib.save(processing.resample_to_output(scan, voxel_sizes=2.0), "out/t1.nii.gz")
    END
  command: python3 resample.py
  result: holds out/t1.nii.gz
  faults:
    - {kind: missing, before: rm t1.nii.gz, line: '^Traceback|^FileNotFoundError'}
    - {kind: truncated, before: halve t1.nii.gz, line: '^Traceback|^EOFError'}
    - {kind: malformed, before: gunzip t1.nii.gz; mv t1.nii t1.nii.gz, line: '^Traceback|ImageFileError:'}
    - {kind: sigkill, before: sed -i s/=2.0/=0.08/ resample.py, line: 'Killed'}

- name: minia
  debian: [minia]
  script: hopeful
  inputs: mkdir out; genome 5000 > truth.fa; reads truth.fa 2000 > reads.fastq
  command: minia -in reads.fastq -kmer-size 31 -nb-cores 1 -max-memory 500 -out out/phage
  result: holds out/phage.contigs.fa
  faults:
    - {kind: missing, before: rm reads.fastq, line: '^EXCEPTION: Unable to open'}
    - {kind: option, command: minia -in reads.fastq -k 31 -nb-cores 1 -out out/phage, line: 'Unknown parameter'}
    - {kind: unwritable, before: chmod a-w out, line: '^HDF5-DIAG|unable to create file|Permission denied'}
    - {kind: sigkill, before: genome 2000000 > truth.fa; reads truth.fa 200000 > reads.fastq, line: 'Killed'}

- name: javac
  debian: [openjdk-17-jdk-headless]
  script: terse
  inputs: |
    mkdir out; points 300 2 > xy.txt; cat > Distances.java <<'END'
    import java.nio.file.*;
    public class Distances {
        public static void main(String[] args) throws Exception {
            var rows = Files.readAllLines(Path.of("xy.txt"));
            double[] x = rows.stream().mapToDouble(row -> new Double(row.split(" ")[0])).toArray();
            double[][] gap = new double[x.length][x.length];
            for (int i = 0; i < x.length; i++) for (int j = 0; j < i; j++) gap[i][j] = Math.abs(x[i] - x[j]);
            Files.writeString(Path.of("out/gaps.txt"), java.util.Arrays.deepToString(gap));
            System.out.println(x.length + " points");
        }
    }
    END
  command: javac Distances.java && java -Xmx128m Distances
  result: holds out/gaps.txt
  faults:
    - {kind: missing, before: "sed -i '1i import org.apache.commons.math3.linear.RealMatrix;' Distances.java", line: 'error: package', also: [application]}
    - {kind: truncated, before: halve Distances.java, line: ': error: '}
    - {kind: unwritable, before: chmod a-w out, line: '^Exception in thread'}
    - {kind: memory, command: javac Distances.java && java -Xmx32g Distances, kilobytes: 12000000, line: '^Error occurred during init|Could not reserve'}
