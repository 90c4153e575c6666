- name: bppml
  debian: [bppsuite]
  script: dated
  inputs: |
    mkdir out; family dna 6 600 > genes.fa
    echo '((s1:0.1,s3:0.1):0.1,(s2:0.1,(s4:0.1,s5:0.1):0.1):0.1,s6:0.1);' > start.dnd
    printf '%s\n' alphabet=DNA input.sequence.file=genes.fa input.sequence.format=Fasta input.sequence.sites_to_use=all \
      init.tree=user input.tree.file=start.dnd 'model=HKY85(kappa=2)' 'rate_distribution=Gamma(n=4,alpha=0.5)' \
      optimization.tolerance=0.001 optimization.profiler=none optimization.message_handler=none \
      output.tree.file=out/genes.dnd output.estimates=out/genes.params > ml.bpp
  command: bppml param=ml.bpp
  result: holds out/genes.dnd s6 && holds out/genes.params 'Log likelihood'
  faults:
    - {kind: missing, before: rm start.dnd, line: '^File does not exists'}
    - {kind: truncated, before: truncate -s -200 genes.fa, line: '^SequenceException'}
    - {kind: option, command: bppml param=ml.bpp model=HKY, line: '^Model .* unknown'}
    - {kind: unwritable, before: chmod a-w out, line: 'failed to write to stream|^Problem writing tree'}

- name: segemehl
  debian: [segemehl]
  script: timed
  inputs: |
    mkdir out; genome 60000 > ref.fa; reads ref.fa 1500 > reads.fq; segemehl -x ref.idx -d ref.fa < /dev/null
  command: segemehl -t 1 -i ref.idx -d ref.fa -q reads.fq -o out/reads.sam < /dev/null
  result: holds out/reads.sam '^r1499'
  faults:
    - {kind: malformed, before: sed -i 2000d reads.fq, line: 'fastq error'}
    - {kind: missing, before: rm reads.fq, line: '^Couldnt open'}
    - {kind: unwritable, before: chmod a-w out, line: 'Segmentation fault', also: [crash]}
    - {kind: sigkill, before: reads ref.fa 150000 > reads.fq, line: 'Killed'}

- name: daligner
  debian: [daligner, dazzdb]
  script: plain
  inputs: |
    mkdir out scratch; genome 50000 > ref.fasta; fasta2DAM ref ref.fasta
    dsimulator ref -c10 -m4000 -s500 -x2000 -r1 > long.fasta; fasta2DB long long.fasta; DBsplit -s50 long
  command: env -C out daligner -v -T1 -M2 -P../scratch ../long ../long
  result: holds out/long.long.las && LAcheck long out/long.long.las
  faults:
    - {kind: missing, before: rm .long.idx, line: 'Cannot open'}
    - {kind: truncated, before: halve .long.bps, line: 'Read of .bps file failed'}
    - {kind: option, command: env -C out daligner -v -T1 -M2 -e0.15 -P../scratch ../long ../long, line: 'Average correlation must be'}
    - {kind: unwritable, before: chmod a-w scratch, line: 'Could not create directory'}

- name: phybin
  debian: [phybin]
  script: hopeful
  inputs: |
    mkdir out trees
    for i in $(seq 12); do
      echo "((A:0.1,B:0.2):0.1,(C:0.1,D:0.3):0.2,(E:0.1,F:0.$i):0.1);" > "trees/a$i.tr"
      echo "((A:0.1,C:0.2):0.1,(B:0.1,D:0.3):0.2,(E:0.1,F:0.$i):0.1);" > "trees/b$i.tr"
    done
  command: phybin --complete --editdist=1 -o out/bins trees
  result: holds out/bins/cluster2_12.txt
  faults:
    - {kind: missing, before: rm -r trees, line: '^phybin: No file'}
    - {kind: truncated, before: halve trees/b7.tr, line: '^phybin: parse error'}
    - {kind: option, command: phybin --complete --editdist=0.5 -o out/bins trees, line: '^phybin: Prelude.read'}
    - {kind: unwritable, before: chmod a-w out, line: 'permission denied'}

- name: cddlib
  debian: [libcdd-tools]
  script: terse
  inputs: |
    mkdir out
    { printf '%s\n' V-representation begin '30 5 integer'; points 30 4 | awk '{ printf "1 %d %d %d %d\n", $1 * 99, $2 * 99, $3 * 99, $4 * 99 }'; echo end; } > out/cloud.ext
  command: scdd_gmp out/cloud.ext
  result: holds out/cloud.ine '^end'
  faults:
    - {kind: missing, before: rm out/cloud.ext, line: 'file .*not found|^\*Input Error'}
    - {kind: malformed, before: sed -i s/integer/float/ out/cloud.ext, line: '^\*Input Error'}
    - {kind: unwritable, before: chmod a-w out, line: 'Segmentation fault', also: [crash]}
    - {kind: sigkill, before: "{ printf '%s\\n' V-representation begin '150 10 integer'; points 150 9 | sed 's/0\\./1/g; s/^/1 /'; echo end; } > out/cloud.ext", line: 'Killed'}

- name: yacas
  debian: [yacas]
  script: plain
  inputs: |
    mkdir out; printf '%s\n' 'order := 7;' 'potential(x) := Sin(x) * Exp(-x);' > model.ys
    cat > series.ys <<'END'
    Load("model.ys");
    Echo("expanding to order", order);
    series := Taylor(x, 0, order) potential(x);
    Echo("value at 1/2:", N(Subst(x, 1/2) series));
    ToFile("out/series.txt") Echo(series);
    END
  command: HOME=$PWD yacas -pc series.ys < /dev/null
  result: holds out/series.txt 'x\^7'
  faults:
    - {kind: missing, before: rm model.ys, line: '^Error in file|File not found'}
    - {kind: malformed, before: "sed -i 's/Exp(-x)/Exp(-x/' model.ys", line: '^Error in file|closing bracket'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in file|File not found'}
    - {kind: sigkill, before: "sed -i 's/:= 7/:= 40/; s/Sin(x)/Tan(Sin(x))/' model.ys", line: 'Killed'}

- name: amelia
  debian: [r-cran-amelia]
  script: hopeful
  inputs: |
    mkdir out; table 500 | awk -F, -v OFS=, 'NR > 1 && NR % 9 == 0 { $3 = "NA" } NR % 9 == 4 { $4 = "NA" } 1' > survey.csv
    cat > impute.R <<'END'
    library(Amelia)
    set.seed(1)
    survey <- read.csv("survey.csv")
    filled <- amelia(survey, m = 3, idvars = "id", noms = "site")
    print(filled)
    write.amelia(filled, file.stem = "out/filled")
    END
  command: OPENBLAS_NUM_THREADS=1 Rscript impute.R
  result: holds out/filled3.csv '^"500"'
  faults:
    - {kind: malformed, before: "sed -i '250s/[^,]*$/refused/' survey.csv", line: '^Amelia Error Code|^ The following variable'}
    - {kind: option, before: "sed -i 's/noms = \"site\"/noms = \"region\"/' impute.R", line: '^Amelia Error Code|^ One of the variable names'}
    - {kind: full, before: full out/filled3.csv, line: '^Error in |No space left'}
    - {kind: sigkill, before: "sed -i 's/m = 3/m = 20000/' impute.R", line: 'Killed'}

- name: dynare
  debian: [dynare]
  script: timed
  inputs: |
    mkdir out
    cat > out/growth.mod <<'END'
    var c k a;
    varexo e;
    parameters alpha beta delta rho;
    alpha = 0.33; beta = 0.99; delta = 0.025; rho = 0.95;
    model;
    1/c = beta/c(+1)*(alpha*exp(a(+1))*k^(alpha-1)+1-delta);
    k = exp(a)*k(-1)^alpha+(1-delta)*k(-1)-c;
    a = rho*a(-1)+e;
    end;
    initval;
    k = 28; c = 2.3; a = 0;
    end;
    vcov = [0.0001];
    order = 2;
    END
  command: env -C out OPENBLAS_NUM_THREADS=1 dynare++ --threads 1 --sim 10 --per 50 growth.mod
  result: holds out/growth.mat dyn_mean
  faults:
    - {kind: truncated, before: halve out/growth.mod, line: 'Parse error'}
    - {kind: malformed, before: "sed -i 's/rho = 0.95/rho = 9.5/' out/growth.mod", line: '^Caught .*Kord exception', also: [numerical]}
    - {kind: memory, command: env -C out OPENBLAS_NUM_THREADS=1 dynare++ --threads 1 --sim 10 --per 90000000 growth.mod, kilobytes: 1000000, line: 'bad_alloc'}
    - {kind: unwritable, before: chmod a-w out, line: '^Couldn''t open'}

- name: elki
  debian: [elki]
  script: dated
  inputs: |
    mkdir out; points 2000 3 > cloud.txt
  command: java -jar /usr/share/java/elki.jar KDDCLIApplication -verbose -dbc.in cloud.txt -algorithm clustering.hierarchical.extraction.ExtractFlatClusteringFromHierarchy -algorithm AGNES -hierarchical.minclusters 4 -resulthandler ResultWriter -out out/clusters
  result: grep -rq ID=2000 out/clusters
  faults:
    - {kind: missing, before: rm cloud.txt, line: 'does not exist!'}
    - {kind: option, command: java -jar /usr/share/java/elki.jar KDDCLIApplication -verbose -dbc.in cloud.txt -algorithm clustering.hierarchical.extraction.ExtractFlatClusteringFromHierarchy -algorithm AGNES -hierarchical.minclusters 0 -resulthandler ResultWriter -out out/clusters, line: 'were not processed|configuration errors prevented|Constraint Error|has to be greater'}
    - {kind: memory, before: points 20000 3 > cloud.txt, command: java -Xmx200m -jar /usr/share/java/elki.jar KDDCLIApplication -verbose -dbc.in cloud.txt -algorithm clustering.hierarchical.extraction.ExtractFlatClusteringFromHierarchy -algorithm AGNES -hierarchical.minclusters 4 -resulthandler ResultWriter -out out/clusters, kilobytes: 8000000, line: 'Java heap space'}
    - {kind: unwritable, before: chmod a-w out, line: 'Input/Output error while writing|FileNotFoundException'}

- name: opensta
  debian: [opensta]
  script: terse
  inputs: |
    mkdir out
    cat > cells.lib <<'END'
    library (cells) {
      delay_model : table_lookup; time_unit : "1ns"; capacitive_load_unit (1, pf);
      input_threshold_pct_rise : 50; input_threshold_pct_fall : 50; output_threshold_pct_rise : 50; output_threshold_pct_fall : 50;
      slew_lower_threshold_pct_rise : 20; slew_lower_threshold_pct_fall : 20; slew_upper_threshold_pct_rise : 80; slew_upper_threshold_pct_fall : 80;
      cell (INV) {
        pin (A) { direction : input; capacitance : 0.01; }
        pin (Y) { direction : output; function : "!A";
          timing () { related_pin : "A"; timing_sense : negative_unate;
            cell_rise (scalar) { values ("0.12"); } cell_fall (scalar) { values ("0.10"); }
            rise_transition (scalar) { values ("0.05"); } fall_transition (scalar) { values ("0.04"); } } }
      }
    }
    END
    { echo 'module chain (n0, n20); input n0; output n20;'; for i in $(seq 20); do echo "INV u$i (.A(n$((i - 1))), .Y(n$i));"; done; echo endmodule; } > chain.v
    printf '%s\n' 'read_liberty cells.lib' 'read_verilog chain.v' 'link_design chain' 'create_clock -name clk -period 5' \
      'set_input_delay -clock clk 0.5 n0' 'set_output_delay -clock clk 0.5 n20' report_wns report_tns 'report_checks > out/paths.rpt' > timing.tcl
  command: sta -no_init -exit timing.tcl < /dev/null
  result: holds out/paths.rpt 'slack \(MET\)'
  faults:
    - {kind: missing, before: rm cells.lib, line: '^Error: cannot read'}
    - {kind: truncated, before: halve chain.v, line: '^Error: .*syntax error'}
    - {kind: option, before: sed -i s/-period/-frequency/ timing.tcl, line: '^Error: .*not a known keyword'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error: cannot write'}

- name: splash
  debian: [splash]
  script: hopeful
  inputs: |
    mkdir out; { echo '# x y z mass h density'; points 3000 3 | sed 's/$/ 0.000333 0.08 1.0/'; } > out/snap_001
  command: env -C out OMP_NUM_THREADS=1 splash to grid --periodic=yes --npix=32,32,32 snap_001 < /dev/null
  result: holds out/snap_001_density_grid.dat 'E[-+]0'
  faults:
    - {kind: missing, before: rm out/snap_001, line: 'file not found'}
    - {kind: option, command: 'env -C out OMP_NUM_THREADS=1 splash -f gadget to grid --periodic=yes --npix=32,32,32 snap_001 < /dev/null', line: 'ERROR READING'}
    - {kind: memory, command: 'env -C out OMP_NUM_THREADS=1 splash to grid --periodic=yes --npix=900,900,900 snap_001 < /dev/null', kilobytes: 800000, line: 'NOT ENOUGH MEMORY'}
    - {kind: unwritable, before: chmod a-w out, line: 'ERROR OPENING FILE'}

- name: rav1e
  debian: [rav1e]
  script: plain
  inputs: |
    mkdir out; genome 40000 > noise
    { echo 'YUV4MPEG2 W128 H96 F30:1 Ip A1:1 C420jpeg'; for i in $(seq 10); do echo FRAME; tail -c +$((i * 211)) noise | head -c 18432; done; } > lapse.y4m
  command: rav1e -y --threads 1 --speed 10 --quantizer 120 -o out/lapse.ivf lapse.y4m
  result: holds out/lapse.ivf AV01 && (($(stat -c %s out/lapse.ivf) > 1000))
  faults:
    - {kind: malformed, before: sed -i 1d lapse.y4m, line: 'Could not input video'}
    - {kind: full, before: full out/lapse.ivf, line: 'No space left'}
    - {kind: memory, before: "{ echo 'YUV4MPEG2 W7680 H4320 F30:1 Ip A1:1 C420jpeg'; echo FRAME; head -c 49766400 /dev/zero; } > lapse.y4m", kilobytes: 300000, line: '^memory allocation of'}
    - {kind: sigkill, before: "for i in $(seq 30); do tail -n +2 lapse.y4m; done > rest; cat rest >> lapse.y4m", command: rav1e -y --threads 1 --speed 0 --quantizer 20 -o out/lapse.ivf lapse.y4m, line: 'Killed'}

- name: openfst
  debian: [libfst-tools]
  script: terse
  inputs: |
    mkdir out; printf '%s\n' '<eps> 0' 'A 1' 'C 2' 'G 3' 'T 4' > bases.syms
    family dna 200 30 | awk '!/^>/ { from = 0; for (i = 1; i <= length; i++) { print from, ++n, substr($0, i, 1), 0.5; from = n } print n }' > paths.txt
  command: fstcompile --acceptor --isymbols=bases.syms paths.txt paths.fst && fstdeterminize paths.fst single.fst && fstminimize single.fst out/small.fst && fstinfo out/small.fst
  result: holds out/small.fst && fstprint out/small.fst | grep -c .
  faults:
    - {kind: malformed, before: "sed -i '700s/ [ACGT] / N /' paths.txt", line: '^FATAL: '}
    - {kind: missing, before: rm bases.syms, line: '^ERROR: '}
    - {kind: full, before: full out/small.fst, line: 'Write failed', also: [application]}
    - {kind: memory, before: "printf '%s\\n' '1 1 A 1' '0 1 A 1' '0 7000 A 2' '7000 7000 A 3' '7000 1 C 1' >> paths.txt", kilobytes: 200000, line: '^Memory allocation failed'}

- name: deap
  debian: [python3-deap]
  script: dated
  inputs: |
    mkdir out; points 40 2 > cities.txt
    cat > tour.py <<'END'
    import math
    import random
    import sys
    from deap import algorithms, base, creator, tools
    random.seed(1)
    cities = [tuple(map(float, line.split())) for line in open('cities.txt')]
    creator.create('Length', base.Fitness, weights=(-1.0,))
    creator.create('Tour', list, fitness=creator.Length)
    box = base.Toolbox()
    box.register('evaluate', lambda t: (sum(math.dist(cities[a], cities[b]) for a, b in zip(t, t[1:] + t[:1])),))
    box.register('mate', tools.cxOrdered)
    box.register('mutate', tools.mutShuffleIndexes, indpb=0.05)
    box.register('select', tools.selTournament, tournsize=3)
    stats = tools.Statistics(lambda tour: tour.fitness.values[0])
    stats.register('min', min)
    tours = [creator.Tour(random.sample(range(len(cities)), len(cities))) for _ in range(100)]
    best = tools.HallOfFame(1)
    algorithms.eaMuPlusLambda(tours, box, 100, 200, float(sys.argv[1]), 0.3, int(sys.argv[2]), stats, best)
    with open('out/tour.txt', 'w') as out:
        print(*best[0], file=out)
    END
  command: OPENBLAS_NUM_THREADS=1 python3 tour.py 0.6 20
  result: holds out/tour.txt 39
  faults:
    - {kind: malformed, before: "sed -i '17s/$/ 0.5/' cities.txt", line: '^Traceback|^ValueError'}
    - {kind: option, command: OPENBLAS_NUM_THREADS=1 python3 tour.py 0.9 20, line: '^Traceback|^AssertionError'}
    - {kind: full, before: full out/tour.txt, line: '^Traceback|^OSError'}
    - {kind: sigkill, command: OPENBLAS_NUM_THREADS=1 python3 tour.py 0.6 20000, line: 'Killed'}

- name: lrzip
  debian: [lrzip]
  script: timed
  inputs: |
    mkdir out; table 40000 > runs.csv; lrzip -q -p1 runs.csv
  command: lrzip -d -f -v -p1 -o out/runs.csv runs.csv.lrz
  result: holds out/runs.csv && cmp runs.csv out/runs.csv
  faults:
    - {kind: truncated, before: halve runs.csv.lrz, line: '^Partial read|^Stream read u8 failed'}
    - {kind: malformed, before: dd if=/dev/zero of=runs.csv.lrz bs=512 seek=100 count=1 conv=notrunc, line: '^Failed to decompress'}
    - {kind: missing, before: rm runs.csv.lrz, line: '^Failed to stat'}
    - {kind: option, command: lrzip -d -f -v -p0 -o out/runs.csv runs.csv.lrz, line: '^Must have at least'}
