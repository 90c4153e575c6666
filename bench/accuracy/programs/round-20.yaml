- name: beast
  debian: [beast-mcmc]
  script: dated
  inputs: |
    mkdir out; family dna 10 400 > genes.fa
    { echo '<beast><taxa id="taxa">'; seq -f '<taxon id="s%g"/>' 10; echo '</taxa><alignment id="genes" dataType="nucleotide">'
      paste - - < genes.fa | sed -E 's|>(.*)\t(.*)|<sequence><taxon idref="\1"/>\2</sequence>|'; cat <<'END'
    </alignment>
    <patterns id="patterns"><alignment idref="genes"/></patterns>
    <constantSize id="constant" units="substitutions">
      <populationSize><parameter id="size" value="0.1" lower="0" upper="100"/></populationSize></constantSize>
    <coalescentSimulator id="start"><taxa idref="taxa"/><constantSize idref="constant"/></coalescentSimulator>
    <treeModel id="tree"><coalescentTree idref="start"/><rootHeight><parameter id="height"/></rootHeight>
      <nodeHeights internalNodes="true"><parameter id="heights"/></nodeHeights></treeModel>
    <coalescentLikelihood id="coalescent"><model><constantSize idref="constant"/></model>
      <populationTree><treeModel idref="tree"/></populationTree></coalescentLikelihood>
    <HKYModel id="hky"><frequencies><frequencyModel dataType="nucleotide">
      <frequencies><parameter value="0.25 0.25 0.25 0.25"/></frequencies></frequencyModel></frequencies>
      <kappa><parameter id="kappa" value="2" lower="0"/></kappa></HKYModel>
    <siteModel id="sites"><substitutionModel><HKYModel idref="hky"/></substitutionModel></siteModel>
    <treeLikelihood id="data"><patterns idref="patterns"/><treeModel idref="tree"/><siteModel idref="sites"/></treeLikelihood>
    <operators id="moves">
      <scaleOperator scaleFactor="0.75" weight="1"><parameter idref="kappa"/></scaleOperator>
      <scaleOperator scaleFactor="0.75" weight="1"><parameter idref="height"/></scaleOperator>
      <uniformOperator weight="5"><parameter idref="heights"/></uniformOperator>
      <narrowExchange weight="5"><treeModel idref="tree"/></narrowExchange></operators>
    <mcmc id="mcmc" chainLength="10000" autoOptimize="true">
      <joint id="joint"><prior><coalescentLikelihood idref="coalescent"/></prior>
        <likelihood><treeLikelihood idref="data"/></likelihood></joint>
      <operators idref="moves"/>
      <log logEvery="1000"><column label="Joint" dp="4" width="12"><joint idref="joint"/></column></log>
      <logTree logEvery="1000" nexusFormat="true" fileName="out/genes.trees"><treeModel idref="tree"/></logTree></mcmc>
    </beast>
    END
    } > genes.xml
  command: beast-mcmc -seed 1 -threads 0 genes.xml
  result: holds out/genes.trees STATE_10000
  faults:
    - {kind: truncated, before: halve genes.xml, line: '^Fatal error|^SEVERE|must be terminated'}
    - {kind: malformed, before: "sed -i 's/idref=\"s7\"/idref=\"S7\"/' genes.xml", line: '^SEVERE|not been previously declared'}
    - {kind: unwritable, before: chmod a-w out, line: '^SEVERE|^Error parsing|can not be opened'}
    - {kind: sigkill, before: "sed -i 's/\"10000\"/\"90000000\"/; s/\"1000\"/\"3000\"/' genes.xml", line: 'Killed'}

- name: eagle
  debian: [bio-eagle]
  script: timed
  inputs: |
    mkdir out; variants 600 20 | awk -v OFS='\t' '!/^#/ { $2 *= 50 } 1' > cohort.vcf
    printf 'chr position COMBINED_rate(cM/Mb) Genetic_Map(cM)\n1 1 1 0\n1 5000000 1 5\n' > map.txt
  command: bio-eagle --vcf cohort.vcf --geneticMapFile map.txt --outPrefix out/phased --vcfOutFormat v --numThreads 1
  result: holds out/phased.vcf rs600
  faults:
    - {kind: missing, before: rm map.txt, line: '^ERROR: '}
    - {kind: malformed, before: "sed -i '400,$s/^1/2/' cohort.vcf", line: 'is not defined in the header|^ERROR: '}
    - {kind: option, command: bio-eagle --vcf cohort.vcf --geneticMapFile map.txt --outPrefix out/phased --chrom 2 --numThreads 1, line: 'Read M = 0 variants|Segmentation fault'}
    - {kind: unwritable, before: chmod a-w out, line: 'Failed to open file'}

- name: flexbar
  debian: [flexbar]
  script: hopeful
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 4000 > reads.fastq; printf '>truseq\nAGATCGGAAGAGCACACGTCT\n' > adapters.fa
  command: flexbar -r reads.fastq -a adapters.fa -t out/trimmed -q TAIL -qf i1.8 -n 1 --stdout-log
  result: holds out/trimmed.fastq '^@r3999'
  faults:
    - {kind: missing, before: rm adapters.fa, line: '^ERROR: '}
    - {kind: malformed, before: "sed -i '6002s/A/./' reads.fastq", line: '^ERROR: '}
    - {kind: option, command: flexbar -r reads.fastq -a adapters.fa -t out/trimmed -q TAIL -qf phred33 -n 1 --stdout-log, line: 'not in the list of allowed values'}
    - {kind: sigkill, before: reads ref.fa 100000 > reads.fastq; family dna 96 40 > adapters.fa, line: 'Killed'}

- name: treetime
  debian: [python3-treetime, fasttree]
  script: plain
  inputs: |
    mkdir out; family dna 14 600 > genes.fa; fasttree -nt -nosupport genes.fa > genes.nwk
    { echo name,date; seq 13 | awk '{ printf "s%d,%.2f\n", $1, 2000 + 4 * log($1) }'; } > dates.csv
  command: treetime --aln genes.fa --tree genes.nwk --dates dates.csv --outdir out
  result: holds out/timetree.nexus
  faults:
    - {kind: truncated, before: halve genes.fa, line: '^Traceback|MissingDataError: '}
    - {kind: malformed, before: sed -i s/^s/sample_/ dates.csv, line: '^Traceback|ERROR: ALMOST NO VALID'}
    - {kind: option, command: treetime --aln genes.fa --tree genes.nwk --dates dates.csv --outdir out --reroot outgroup, line: '^ERROR: '}
    - {kind: full, before: full out/timetree.nexus, line: '^Traceback|^OSError'}

- name: brian
  debian: [python3-brian]
  script: dated
  inputs: |
    mkdir out; cat > network.py <<'END'
    from brian2 import *
    prefs.codegen.target = "numpy"
    seed(1)
    tau = 10 * ms
    cells = NeuronGroup(400, "dv/dt = (1.1 - v) / tau : 1", threshold="v > 1", reset="v = 0")
    cells.v = "rand()"
    links = Synapses(cells, cells, on_pre="v += 0.002")
    links.connect(p=0.05)
    spikes = SpikeMonitor(cells)
    trace = StateMonitor(cells, "v", record=[0])
    run(0.3 * second, report="text")
    print(spikes.num_spikes, "spikes")
    savetxt("out/spikes.txt", spikes.t / ms)
    END
  command: python3 network.py
  result: holds out/spikes.txt
  faults:
    - {kind: malformed, before: "sed -i 's| / tau||' network.py", line: '^ERROR |^Traceback|DimensionMismatchError: |BrianObjectException: '}
    - {kind: missing, before: rmdir out, line: '^ERROR |^Traceback|^FileNotFoundError'}
    - {kind: memory, before: "sed -i 's/record=.0./record=True/; s/0.3 /300 /; s/(400/(4000/; s/p=0.05/p=0.001/' network.py", kilobytes: 900000, line: '^ERROR |^Traceback|MemoryError: |BrianObjectException: '}
    - {kind: option, before: "sed -i 's/reset=/method=\"rk45\", reset=/' network.py", line: '^ERROR |^Traceback|^ValueError|BrianObjectException: '}

- name: sumo
  debian: [sumo]
  script: hopeful
  inputs: |
    mkdir out; netgenerate --grid --grid.number 4 --default-junction-type traffic_light -o city.net.xml
    cat > demand.rou.xml <<'END'
    <routes>
      <flow id="east" from="A0B0" to="C3D3" begin="0" end="600" number="250"/>
      <flow id="west" from="D0C0" to="B3A3" begin="0" end="600" number="250"/>
    </routes>
    END
  command: sumo -v -X never -n city.net.xml -r demand.rou.xml --time-to-teleport 40 --tripinfo-output out/trips.xml
  result: holds out/trips.xml west.249
  faults:
    - {kind: truncated, before: halve city.net.xml, line: '^Error: |net-file failed'}
    - {kind: malformed, before: sed -i s/B3A3/B9A9/ demand.rou.xml, line: '^Error: '}
    - {kind: unwritable, before: chmod a-w out, line: '^Error: '}
    - {kind: sigkill, before: "sed -i 's/600/6000000/; s/250/900000/' demand.rou.xml", line: 'Killed'}

- name: ocrmypdf
  debian: [ocrmypdf, tesseract-ocr-eng, ghostscript]
  script: plain
  inputs: |
    mkdir out; gs -q -sDEVICE=pdfimage8 -r150 -o scan.pdf -c '/Times-Roman 20 selectfont
      72 700 moveto (Field notes from the northern survey) show showpage 72 700 moveto (Rainfall was low in May) show showpage'
  command: ocrmypdf -j 1 -l eng --sidecar out/scan.txt scan.pdf out/scan.pdf
  result: holds out/scan.pdf '%%EOF'
  faults:
    - {kind: missing, command: ocrmypdf -j 1 -l isl --sidecar out/scan.txt scan.pdf out/scan.pdf, line: 'does not have language data'}
    - {kind: truncated, before: halve scan.pdf, line: '^InputFileError'}
    - {kind: full, before: full out/scan.pdf, line: '^An exception occurred|^Traceback|^OSError'}
    - {kind: memory, command: ocrmypdf -j 1 -l eng --oversample 2400 --max-image-mpixels 2000 scan.pdf out/scan.pdf, kilobytes: 600000, line: '^An exception occurred|^Traceback|^MemoryError'}

- name: pymatgen
  debian: [python3-pymatgen]
  script: terse
  inputs: |
    mkdir out; cat > POSCAR <<'END'
    rock salt
    5.64
    0.0 0.5 0.5
    0.5 0.0 0.5
    0.5 0.5 0.0
    Na Cl
    1 1
    direct
    0.0 0.0 0.0
    0.5 0.5 0.5
    END
    cat > ewald.py <<'END'
    from pymatgen.analysis.ewald import EwaldSummation
    from pymatgen.core import Structure
    salt = Structure.from_file("POSCAR")
    print("space group", salt.get_space_group_info(), flush=True)
    salt.add_oxidation_state_by_element({"Na": 1, "Cl": -1})
    salt.make_supercell(2)
    print(EwaldSummation(salt))
    salt.to(filename="out/salt.cif")
    END
  command: python3 ewald.py
  result: holds out/salt.cif
  faults:
    - {kind: truncated, before: halve POSCAR, line: '^Traceback|^ValueError|^IndexError'}
    - {kind: malformed, before: "sed -i '/^Na Cl/d' POSCAR", line: 'UserWarning: Elements in POSCAR|^Traceback|^KeyError|^ValueError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: memory, before: "sed -i 's/supercell(2)/supercell(22)/' ewald.py", kilobytes: 2000000, line: '^Traceback|MemoryError'}

- name: mkgmap
  debian: [mkgmap]
  script: dated
  inputs: |
    mkdir out; streets() { echo '<osm version="0.6">'; points "$1" 2 | awk '
      { printf "<node id=\"%d\" lat=\"%.6f\" lon=\"%.6f\"/>\n", NR, 50 + $1 / 50, 8 + $2 / 50 }
      END { for (i = 1; i < NR; i += 2)
        printf "<way id=\"%d\"><nd ref=\"%d\"/><nd ref=\"%d\"/><tag k=\"highway\" v=\"residential\"/></way>\n", i, i, i + 1 }'
      echo '</osm>'; }
    streets 400 > town.osm; streets 200000 > region.osm
  command: mkgmap --max-jobs=1 --route --output-dir=out town.osm
  result: holds out/63240001.img
  faults:
    - {kind: missing, before: rm town.osm, line: '^SEVERE .Main.'}
    - {kind: truncated, before: halve town.osm, line: '^SEVERE|FormatException: |SAXParseException'}
    - {kind: unwritable, before: chmod a-w out, line: 'Could not create file'}
    - {kind: memory, command: JAVA_TOOL_OPTIONS=-Xmx32m mkgmap --max-jobs=1 --route --output-dir=out region.osm, kilobytes: 8000000, line: 'Out of memory|OutOfMemoryError'}

- name: barrnap
  debian: [barrnap, hmmer]
  script: hopeful
  inputs: |
    mkdir out; { genome 30000; hmmemit -c /usr/share/barrnap/db/bac.hmm | sed '/^>/!y/Uu/Tt/'; } > contigs.fa
  command: barrnap --threads 1 --outseq out/rrna.fa contigs.fa > out/rrna.gff
  result: holds out/rrna.fa 16S
  faults:
    - {kind: missing, before: rm contigs.fa, line: 'ERROR: '}
    - {kind: malformed, before: "sed -i '200s/^/<br>/' contigs.fa", line: 'ERROR: '}
    - {kind: option, command: barrnap --threads 1 --kingdom fungi --outseq out/rrna.fa contigs.fa > out/rrna.gff, line: 'ERROR: '}
    - {kind: sigkill, before: 'for n in $(seq 200); do sed "s/^>/>c$n/" contigs.fa; done > many.fa; mv many.fa contigs.fa', line: 'Killed'}

- name: phast
  debian: [phast]
  script: plain
  inputs: |
    mkdir out; family dna 6 3000 > genes.fa; echo '((s1,(s3,s6)),(s2,(s4,s5)));' > species.nwk
  command: phyloFit --tree species.nwk --subst-mod REV --nrates 4 --out-root out/neutral genes.fa
  result: holds out/neutral.mod TREE
  faults:
    - {kind: truncated, before: halve species.nwk, line: '^ERROR: '}
    - {kind: option, command: phyloFit --tree species.nwk --subst-mod GTR --out-root out/neutral genes.fa, line: '^ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR: '}
    - {kind: sigkill, command: phyloFit --tree species.nwk --subst-mod U3 --out-root out/neutral genes.fa, line: 'Killed'}

- name: vegan
  debian: [r-cran-vegan]
  script: terse
  inputs: |
    mkdir out; points 24 15 | awk '{ for (i = 1; i <= NF; i++) $i = int($i ^ 3 * 40) } 1' > species.txt; table 24 > sites.csv
    cat > community.R <<'END'
    library(vegan)
    set.seed(1)
    species <- read.table("species.txt")
    sites <- read.csv("sites.csv")
    fit <- metaMDS(species, distance = "bray", trymax = 20)
    print(adonis2(species ~ site, sites, permutations = 199))
    write.csv(scores(fit, "sites"), "out/scores.csv")
    END
  command: Rscript community.R
  result: holds out/scores.csv NMDS1
  faults:
    - {kind: truncated, before: halve sites.csv, line: '^Error in|must have the same number'}
    - {kind: malformed, before: "sed -i '9s/^[0-9]*/NA/' species.txt", line: '^Error in|missing value where'}
    - {kind: full, before: full out/scores.csv, line: 'In close.connection|No space left'}
    - {kind: sigkill, before: points 500 15 > species.txt, line: 'Killed'}

- name: getfem
  debian: [python3-getfem]
  script: timed
  inputs: |
    mkdir out; cat > heat.py <<'END'
    import getfem as gf, numpy as np
    side = np.linspace(0, 1, 21)
    mesh = gf.Mesh("cartesian", side, side)
    mesh.set_region(1, mesh.outer_faces())
    space = gf.MeshFem(mesh, 1)
    space.set_fem(gf.Fem("FEM_QK(2,2)"))
    rule = gf.MeshIm(mesh, gf.Integ("IM_GAUSS_PARALLELEPIPED(2,4)"))
    model = gf.Model("real")
    model.add_fem_variable("u", space)
    model.add_nonlinear_term(rule, "(1 + sqr(u)) * Grad_u.Grad_Test_u - 20 * Test_u")
    model.add_Dirichlet_condition_with_multipliers(rule, "u", 2, 1)
    model.solve("noisy", "max_res", 1e-9, "max_iter", 30)
    space.export_to_vtk("out/heat.vtk", "ascii", model.variable("u"), "u")
    END
  command: python3 heat.py
  result: holds out/heat.vtk POINT_DATA
  faults:
    - {kind: malformed, before: "sed -i 's/sqr(u))/sqr(u)/' heat.py", line: '^.1 . sqr|^Unbalanced|^logic_error|^Traceback|^RuntimeError|^Error in assembly'}
    - {kind: option, before: sed -i s/FEM_QK/FEM_Q/ heat.py, line: '^logic_error|^Traceback|^RuntimeError|^Unknown method'}
    - {kind: missing, before: rmdir out, line: '^logic_error|^Traceback|^RuntimeError|^impossible to write'}
    - {kind: memory, before: "sed -i 's/1, 21/1, 4001/' heat.py", kilobytes: 300000, line: 'cannot allocate memory|bad_alloc|^Traceback|^RuntimeError|MemoryError'}

- name: raster3d
  debian: [raster3d]
  script: timed
  inputs: |
    mkdir out; { printf '%s\n' 'Space-filling model' '400 400' '0 0' 4 '1 1 1' T 25 0.15 0.05 0.25 4 '1 1 1' \
        '1 0 0 0' '0 1 0 0' '0 0 1 0' '-0.5 -0.5 -0.5 1.6' 3 '*' '*' '*'
      points 500 6 | awk '{ print 2; print $1, $2, $3, 0.04, $4, $5, $6 }'; } > model.r3d
  command: render -png out/model.png < model.r3d
  result: holds out/model.png IEND
  faults:
    - {kind: truncated, before: truncate -s 70 model.r3d, line: '^At line|^Fortran runtime error'}
    - {kind: malformed, before: "sed -i '300s/0.04/n.a./' model.r3d", line: '^At line|^Fortran runtime error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Could not open output'}
    - {kind: option, command: render -size 12000x9000 -png out/model.png < model.r3d, line: 'Expand MAXNTX|ERROR >'}

- name: dcm2niix
  debian: [dcm2niix, python3-nibabel]
  script: terse
  inputs: |
    mkdir out dicom; cp /usr/lib/python3/dist-packages/nibabel/tests/data/[01].dcm dicom
  command: dcm2niix -z n -f scan -o out dicom
  result: holds out/scan.nii
  faults:
    - {kind: missing, before: rm dicom/*, line: '^Error: '}
    - {kind: truncated, before: halve dicom/0.dcm; halve dicom/1.dcm, line: '^FileSize <|not large enough'}
    - {kind: option, command: dcm2niix -z n -b all -f scan -o out dicom, line: 'Error: invalid option'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error: '}
