- name: fastml
  debian: [fastml]
  script: dated
  inputs: |
    mkdir out; family protein 8 120 > genes.fa; family protein 150 900 > many.fa
  command: fastml -s genes.fa -mj -qf -x out/tree.newick -y out/tree.anc -j out/joint.fa -k out/marginal.fa -d out/joint.prob -e out/marginal.prob
  result: holds out/marginal.fa '^>N1'
  faults:
    - {kind: missing, before: rm genes.fa, line: '^error unable|^System Error|Assertion'}
    - {kind: truncated, before: halve genes.fa, line: '^s5 length|^not all sequences|Assertion'}
    - {kind: malformed, before: "sed -i '6s/^./7/' genes.fa", line: 'contained the character|was not one of|Assertion'}
    - {kind: sigkill, before: mv many.fa genes.fa, line: 'Killed'}

- name: bcalm
  debian: [bcalm]
  script: hopeful
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 4000 > reads.fq
  command: bcalm -in reads.fq -kmer-size 31 -abundance-min 2 -nb-cores 1 -max-memory 500 -out out/graph
  result: holds out/graph.unitigs.fa LN
  faults:
    - {kind: missing, before: rm reads.fq, line: '^HDF5-DIAG|unable to open attribute|^EXCEPTION'}
    - {kind: option, command: bcalm -in reads.fq -kmer-size 301 -nb-cores 1 -out out/graph, line: '^EXCEPTION'}
    - {kind: unwritable, before: chmod a-w out, line: '^HDF5-DIAG|unable to (create|open) file'}
    - {kind: memory, kilobytes: 150000, line: 'EXCEPTION: Pool|bad_alloc'}

- name: glimmer
  debian: [tigr-glimmer]
  script: plain
  inputs: |
    mkdir out; genome 200000 > contigs.fa
    tigr-glimmer long-orfs -n -t 1.15 contigs.fa orfs.txt; tigr-glimmer extract -t contigs.fa orfs.txt > train.fa
    tigr-glimmer build-icm -r model.icm < train.fa
  command: tigr-glimmer glimmer3 -o50 -g110 -t30 contigs.fa model.icm out/genes
  result: holds out/genes.predict '^orf'
  faults:
    - {kind: truncated, before: halve model.icm, line: '^ERROR'}
    - {kind: option, command: tigr-glimmer glimmer3 -z 99 contigs.fa model.icm out/genes, line: '^ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR|errno = 13'}
    - {kind: memory, before: genome 12000000 > contigs.fa, kilobytes: 40000, line: 'Standard Exception|bad_alloc'}

- name: phylip
  debian: [phylip]
  script: terse
  inputs: |
    aligned() { echo "$1 600"; family dna "$1" 600 | paste - - | awk '{ printf "%-10s%s\n", substr($1, 2), $2 }'; }
    aligned 10 > infile; aligned 120 > many.phy; echo Y > answers
  command: phylip dnaml < answers
  result: holds outtree ';'
  faults:
    - {kind: missing, before: rm infile, line: 'find input file|^ERROR'}
    - {kind: truncated, before: halve infile, line: '^ERROR'}
    - {kind: malformed, before: "sed -i '5s/ACG/AJG/' infile", line: '^ERROR'}
    - {kind: sigkill, before: mv many.phy infile, line: 'Killed'}

- name: deseq2
  debian: [r-bioc-deseq2]
  script: timed
  inputs: |
    mkdir out; Rscript -e 'set.seed(1); m <- matrix(rnbinom(3000, mu = exp(runif(500, 2, 7)), size = 5), 500,
      dimnames = list(paste0("g", 1:500), paste0("s", 1:6))); write.csv(m, "counts.csv")'
    printf '%s\n' sample,batch,condition s1,a,control s2,b,control s3,a,control s4,b,treated s5,a,treated s6,b,treated > samples.csv
    cat > genes.R <<'END'
    library(DESeq2)
    counts <- as.matrix(read.csv("counts.csv", row.names = 1))
    samples <- read.csv("samples.csv", row.names = 1)
    fit <- DESeq(DESeqDataSetFromMatrix(counts, samples, ~ batch + condition))
    changes <- results(fit, contrast = c("condition", "treated", "control"))
    summary(changes)
    write.csv(as.data.frame(changes), "out/changes.csv")
    END
  command: Rscript genes.R
  result: holds out/changes.csv g500
  faults:
    - {kind: truncated, before: halve counts.csv, line: '^Error in|NA values are not'}
    - {kind: malformed, before: "sed -i 's/,b,control/,a,control/; s/,a,treated/,b,treated/' samples.csv", line: '^Error in|is not full rank'}
    - {kind: option, before: sed -i s/treated/knockout/ genes.R, line: '^Error in|was expecting'}
    - {kind: full, before: full out/changes.csv, line: '^Error in|No space left'}

- name: xmds2
  debian: [xmds2, g++]
  script: dated
  inputs: |
    cat > pulse.xmds <<'END'
    <?xml version="1.0" encoding="UTF-8"?>
    <simulation xmds-version="2">
      <name>pulse</name>
      <features><benchmark/><fftw plan="estimate"/><validation kind="run-time"/>
        <arguments><argument name="span" type="real" default_value="2"/></arguments></features>
      <geometry><propagation_dimension>z</propagation_dimension>
        <transverse_dimensions><dimension name="t" lattice="256" domain="(-10, 10)"/></transverse_dimensions></geometry>
      <vector name="field" type="complex"><components>u</components>
        <initialisation><![CDATA[ u = 2 / cosh(t); ]]></initialisation></vector>
      <sequence><integrate algorithm="ARK45" interval="span" tolerance="1e-7"><samples>10</samples>
        <operators><integration_vectors>field</integration_vectors>
          <operator kind="ip"><operator_names>L</operator_names><![CDATA[ L = -0.5 * i * kt * kt; ]]></operator>
          <![CDATA[ du_dz = L[u] + i * mod2(u) * u; ]]></operators></integrate></sequence>
      <output format="hdf5"><sampling_group basis="t" initial_sample="yes"><moments>power</moments>
        <dependencies>field</dependencies><![CDATA[ power = mod2(u); ]]></sampling_group></output>
    </simulation>
    END
    xmds2 pulse.xmds
  command: ./pulse --span=2
  result: holds pulse.h5 && holds pulse.xsil power
  faults:
    - {kind: truncated, before: rm pulse; halve pulse.xmds, command: xmds2 pulse.xmds && ./pulse, line: '^XML Parser error'}
    - {kind: malformed, before: rm pulse; sed -i 's/cosh(t)/cosh(t \/ width)/' pulse.xmds, command: xmds2 pulse.xmds && ./pulse, line: ': error: |^FATAL ERROR'}
    - {kind: full, before: full pulse.h5, line: '^HDF5-DIAG|unable to create file|file write failed|No space left'}
    - {kind: sigkill, command: ./pulse --span=5000, line: 'Killed'}

- name: comet
  debian: [comet-ms]
  script: hopeful
  inputs: |
    mkdir out; family protein 60 400 > proteins.fa; comet-ms -p
    sed 's/^database_name.*/database_name = proteins.fa/; s/^num_threads.*/num_threads = 1/' comet.params.new > comet.params
    points 200 40 | awk '{ printf "BEGIN IONS\nTITLE=scan%d\nSCANS=%d\nPEPMASS=%.4f\nCHARGE=2+\n", NR, NR, 500 + $1 * 500
      for (i = 2; i <= NF; i++) printf "%.4f %.1f\n", 150 + 22 * (i + $i), 100 + 900 * $i; print "END IONS" }' > run.mgf
  command: comet-ms -Pcomet.params -Nout/run run.mgf
  result: holds out/run.pep.xml search_hit
  faults:
    - {kind: missing, before: rm proteins.fa, line: 'Error - cannot read'}
    - {kind: malformed, before: sed -i 1d comet.params, line: 'from version unknown|Please update', also: [environment]}
    - {kind: unwritable, before: chmod a-w out, line: 'Error - cannot write'}
    - {kind: memory, before: "sed -i 's/^fragment_bin_tol.*/fragment_bin_tol = 0.01/' comet.params", kilobytes: 40000, line: 'bad_alloc'}

- name: qtltools
  debian: [qtltools, tabix]
  script: timed
  inputs: |
    mkdir out; variants 1000 60 | bgzip > genotypes.vcf.gz; tabix -p vcf genotypes.vcf.gz
    { printf '#chr\tstart\tend\tid\tgid\tstrand'; printf '\tp%d' {0..59}; echo
      points 8 60 | awk '{ print 1, NR * 10000, NR * 10000 + 1, "g" NR, "g" NR, "+", $0 }' | tr ' ' '\t'; } | bgzip > genes.bed.gz
    tabix -p bed genes.bed.gz
  command: QTLtools cis --vcf genotypes.vcf.gz --bed genes.bed.gz --permute 100 --out out/cis.txt
  result: holds out/cis.txt '^g8'
  faults:
    - {kind: missing, before: rm genes.bed.gz, line: 'Failed to open|ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: 'ERROR: '}
    - {kind: option, command: QTLtools cis --vcf genotypes.vcf.gz --bed genes.bed.gz --permute 100 --region chr1:1-90000 --out out/cis.txt, line: 'ERROR: '}
    - {kind: sigkill, command: QTLtools cis --vcf genotypes.vcf.gz --bed genes.bed.gz --permute 200000 --out out/cis.txt, line: 'Killed'}

- name: openems
  debian: [openems]
  script: plain
  inputs: |
    space() { local lines=$(seq -s, 0 "$1") box='<Primitives><Box Priority="0"><P1 X="8" Y="8" Z="8"/><P2 X="8" Y="8" Z="12"/></Box></Primitives>'
      cat <<END
    <?xml version="1.0" encoding="UTF-8"?>
    <openEMS>
    <FDTD NumberOfTimesteps="$2" endCriteria="1e-3" f_max="2e10">
    <Excitation Type="1" f0="1e10"/>
    <BoundaryCond xmin="MUR" xmax="MUR" ymin="MUR" ymax="MUR" zmin="PEC" zmax="PEC"/>
    </FDTD>
    <ContinuousStructure CoordSystem="0">
    <Properties>
    <Excitation Name="feed" Type="0" Excite="0,0,1">$box</Excitation>
    <ProbeBox Name="voltage" Type="0" Weight="1">$box</ProbeBox>
    </Properties>
    <RectilinearGrid DeltaUnit="0.001" CoordSystem="0">
    <XLines>$lines</XLines>
    <YLines>$lines</YLines>
    <ZLines>$lines</ZLines>
    </RectilinearGrid>
    </ContinuousStructure>
    </openEMS>
    END
    }
    space 20 1500 > dipole.xml; space 400 3000 > fine.xml; space 60 900000 > long.xml
  command: openEMS dipole.xml --numThreads=1
  result: holds voltage '^[1-9]'
  faults:
    - {kind: truncated, before: halve dipole.xml, line: 'File-Loading failed'}
    - {kind: malformed, before: sed -i /ZLines/d dipole.xml, line: 'Grid invalid|at least 3 disc-lines'}
    - {kind: memory, before: mv fine.xml dipole.xml, kilobytes: 900000, line: 'bad_alloc'}
    - {kind: sigkill, before: mv long.xml dipole.xml, line: 'Killed'}

- name: survival
  debian: [r-cran-survival]
  script: terse
  inputs: |
    mkdir out; table 400 | awk '{ print $0 "," (NR == 1 ? "days,died" : int(rand() * 900) + 1 "," (rand() < 0.7)) }' > cohort.csv
    cat > hazards.R <<'END'
    library(survival)
    cohort <- read.csv("cohort.csv")
    cat("Patients:", nrow(cohort), "\n")
    fit <- coxph(Surv(days, died) ~ x + site, cohort, ties = "efron")
    print(summary(fit))
    print(cox.zph(fit))
    saveRDS(fit, "out/fit.rds")
    END
  command: R --no-save --quiet -f hazards.R
  result: holds out/fit.rds
  faults:
    - {kind: missing, before: rm cohort.csv, line: '^Error in|cannot open file'}
    - {kind: malformed, before: "sed -i -E '40s/,[0-9]+,([01])$/,lost,\\1/' cohort.csv", line: '^Error in'}
    - {kind: option, before: sed -i s/efron/discrete/ hazards.R, line: '^Error in|should be one of'}
    - {kind: memory, before: "table 30000 | awk -F, -v OFS=, 'NR > 1 { $2 = \"c\" NR } { print $0, (NR == 1 ? \"days,died\" : NR \",1\") }' > cohort.csv", kilobytes: 1200000, line: 'cannot allocate vector'}

- name: lavaan
  debian: [r-cran-lavaan]
  script: hopeful
  inputs: |
    mkdir out; points 300 8 | awk 'BEGIN { print "a1,a2,a3,b1,b2,b3" }
      { for (i = 1; i <= 6; i++) printf "%.3f%s", $i + (i < 4 ? $7 : $8 + $7 / 2), (i < 6 ? "," : "\n") }' > items.csv
    printf 'verbal =~ a1 + a2 + a3\nspatial =~ b1 + b2 + b3\n' > model.txt
    cat > factors.R <<'END'
    library(lavaan)
    fit <- cfa(readLines("model.txt"), read.csv("items.csv"), se = "bootstrap", bootstrap = 20)
    summary(fit, fit.measures = TRUE)
    write.csv(parameterEstimates(fit), "out/estimates.csv")
    END
  command: Rscript factors.R
  result: holds out/estimates.csv spatial
  faults:
    - {kind: truncated, before: truncate -s 33 model.txt, line: '^Error in|incomplete final line'}
    - {kind: malformed, before: sed -i 1d items.csv, line: '^Error in|lavaan ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in|cannot open the connection'}
    - {kind: sigkill, before: sed -i 's/= 20/= 20000/' factors.R, line: 'Killed'}

- name: igraph
  debian: [python3-igraph]
  script: dated
  inputs: |
    mkdir out; python3 -c 'import igraph, random; random.seed(1); igraph.Graph.Barabasi(500, 3).write_graphml("contacts.graphml")'
    cat > groups.py <<'END'
    import logging
    import igraph
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    graph = igraph.Graph.Read_GraphML("contacts.graphml")
    logging.info("%d vertices, %d edges", graph.vcount(), graph.ecount())
    groups = graph.community_walktrap().as_clustering() if graph.vcount() < 1000 else graph.community_multilevel()
    logging.info("%d groups, modularity %.3f", len(groups), groups.modularity)
    graph.vs["group"] = groups.membership
    graph.vs["reach"] = [max(row) for row in graph.distances(mode="all")]
    graph.write_gml("out/groups.gml")
    END
  command: python3 groups.py
  result: holds out/groups.gml reach
  faults:
    - {kind: truncated, before: halve contacts.graphml, line: '^Traceback|InternalError'}
    - {kind: option, before: "sed -i 's/\"all\"/\"both ways\"/' groups.py", line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/groups.gml, line: '^Traceback|InternalError', also: [application]}
    - {kind: memory, before: "python3 -c 'import igraph; igraph.Graph.Barabasi(30000, 2).write_graphml(\"contacts.graphml\")'", kilobytes: 1200000, line: '^Traceback|^MemoryError'}

- name: gnucobol
  debian: [gnucobol3]
  script: timed
  inputs: |
    mkdir out; points 2000 1 | awk '{ printf "%06d%08d\n", NR, $1 * 1e6 }' > claims.dat
    cat > totals.cob <<'END'
    identification division. program-id. totals.
    environment division. input-output section. file-control.
        select claims assign to "claims.dat" organization line sequential.
        select ledger assign to "out/ledger.dat" organization line sequential.
    data division. file section.
    fd claims. 01 claim. 05 claim-id pic 9(6). 05 amount pic 9(6)v99.
    fd ledger. 01 ledger-line pic z(11)9.99.
    working-storage section. 01 total pic 9(12)v99 value 0. 01 at-last pic 9 value 0.
    procedure division.
        display "TOTALS: READING CLAIMS"
        open input claims output ledger
        perform until at-last = 1
            read claims at end move 1 to at-last
            not at end add amount to total
                move total to ledger-line
                write ledger-line
            end-read
        end-perform
        close claims ledger
        display "TOTALS: SUM OF CLAIMS " total
        stop run.
    END
  command: cobc -x -free -debug totals.cob && ./totals
  result: holds out/ledger.dat && [[ $(wc -l < out/ledger.dat) == 2000 ]]
  faults:
    - {kind: missing, before: rm claims.dat, line: ': error: '}
    - {kind: malformed, before: "sed -i '900s/........$/     N\\/A/' claims.dat", line: ': error: '}
    - {kind: unwritable, before: chmod a-w out, line: ': error: '}
    - {kind: full, before: full out/ledger.dat, line: ': error: ', also: [application]}

- name: nifti
  debian: [nifti-bin]
  script: plain
  inputs: |
    mkdir out; nifti_tool -make_im -prefix bold.nii -new_dim 4 32 32 16 20 0 0 0 -new_datatype 16
  command: nifti_tool -debug 2 -cbl -prefix out/steady.nii -infiles 'bold.nii[4..19]'
  result: holds out/steady.nii && [[ $(stat -c %s out/steady.nii) -gt 1048576 ]]
  faults:
    - {kind: missing, before: rm bold.nii, line: 'ERROR .nifti_image_read'}
    - {kind: truncated, before: halve bold.nii, line: 'WARNING: nifti_read_buffer|number missing|failed to read brick'}
    - {kind: option, command: "nifti_tool -debug 2 -cbl -prefix out/steady.nii -infiles 'bold.nii[4..199]'", line: 'NIFTI ERROR|failed sub-brick'}
    - {kind: unwritable, before: chmod a-w out, line: 'cannot open output'}

- name: potrace
  debian: [potrace]
  script: terse
  inputs: |
    mkdir out; { echo P1 200 200; points 200 200 | awk '{ for (i = 1; i <= NF; i++) printf "%d ", ($i < 0.4); print "" }'; } > mask.pbm
  command: potrace --progress --tty dumb -b geojson -o out/outlines.json mask.pbm
  result: holds out/outlines.json Polygon
  faults:
    - {kind: malformed, before: gzip mask.pbm; mv mask.pbm.gz mask.pbm, line: 'format not recognized'}
    - {kind: option, command: potrace --progress --tty dumb -b shapefile -o out/outlines.json mask.pbm, line: 'unrecognized backend'}
    - {kind: missing, before: rmdir out, line: 'No such file'}
    - {kind: memory, before: "{ echo P4 16000 16000; head -c 32000000 /dev/zero; } > mask.pbm", kilobytes: 50000, line: 'Cannot allocate memory'}
