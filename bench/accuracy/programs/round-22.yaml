- name: bagel
  debian: [bagel]
  script: dated
  inputs: |
    cat > water.json <<'END'
    { "bagel": [
      { "title": "molecule", "basis": "svp", "df_basis": "svp-jkfit", "angstrom": true,
        "geometry": [
          { "atom": "O", "xyz": [0.000, 0.000, 0.117] },
          { "atom": "H", "xyz": [0.000, 0.757, -0.469] },
          { "atom": "H", "xyz": [0.000, -0.757, -0.469] } ] },
      { "title": "hf", "thresh": 1.0e-8 },
      { "title": "mp2", "frozen": true },
      { "title": "print", "file": "water.molden", "orbitals": true }
    ] }
    END
    points 8 2 | awk '{ printf "{ \"atom\": \"Ne\", \"xyz\": [%f, %f, %d] },\n", $1, $2, 3 * NR }' > neon
    sed 's/svp/cc-pvqz/g; /"geometry"/r neon' water.json > cluster.json
  command: BAGEL_NUM_THREADS=1 BAGEL water.json
  result: holds water.molden Occup
  faults:
    - {kind: missing, before: "sed -i 's|\"svp\"|\"basis/custom.json\"|' water.json", line: 'ERROR: EXCEPTION|You can also specify'}
    - {kind: truncated, before: halve water.json, line: 'ERROR: EXCEPTION'}
    - {kind: option, before: "sed -i 's/\"thresh\"/\"charge\": 1, \"thresh\"/' water.json", line: 'ERROR: EXCEPTION'}
    - {kind: sigkill, before: mv cluster.json water.json, line: 'Killed'}

- name: gyoto
  debian: [gyoto-bin]
  script: plain
  inputs: |
    mkdir out; cat > scene.xml <<'END'
    <?xml version="1.0" encoding="UTF-8" standalone="no"?>
    <Scenery>
      <Metric kind="KerrBL"><Mass unit="sunmass">4e6</Mass><Spin>0.6</Spin></Metric>
      <Screen>
        <Distance unit="kpc">8</Distance><Time unit="yr">30e3</Time>
        <FieldOfView unit="microas">150</FieldOfView><Inclination unit="degree">70</Inclination>
        <PALN unit="degree">180</PALN><Resolution>16</Resolution>
      </Screen>
      <Astrobj kind="FixedStar">
        <Radius>3</Radius><Position>9 1.57 0.5</Position>
        <Spectrum kind="PowerLaw"><Exponent>0</Exponent><Constant>0.001</Constant></Spectrum>
      </Astrobj>
      <Quantities>Intensity</Quantities>
    </Scenery>
    END
  command: gyoto scene.xml out/image.fits
  result: holds out/image.fits SIMPLE
  faults:
    - {kind: truncated, before: halve scene.xml, line: '^In gyoto.C: Error'}
    - {kind: malformed, before: "sed -i 's/unit=\"kpc\"/unit=\"kg\"/' scene.xml", line: '^In gyoto.C: Error'}
    - {kind: unwritable, before: chmod a-w out, line: '^FITSIO status|^failed to create'}
    - {kind: memory, command: gyoto --resolution=20000 scene.xml out/image.fits, kilobytes: 1000000, line: 'bad_alloc'}

- name: xppaut
  debian: [xppaut]
  script: hopeful
  inputs: |
    mkdir out; cat > cell.ode <<'END'
    par a=0.7, b=0.8, eps=0.08, drive=0.5
    v'=v-v^3/3-w+drive
    w'=eps*(v+a-b*w)
    init v=-1, w=1
    @ total=200, dt=0.01, nout=10, maxstor=100000, bounds=1000
    done
    END
  command: xppaut cell.ode -silent -outfile out/trace.dat
  result: holds out/trace.dat '^200 '
  faults:
    - {kind: malformed, before: "sed -i 's/+drive/+(drive*gain/' cell.ode", line: 'illegal expression|^ERROR compiling'}
    - {kind: option, before: "sed -i 's/dt=0.01/dt=5/' cell.ode", line: '-nan|is NaN at|Integration not completed', also: [numerical]}
    - {kind: unwritable, before: chmod a-w out, line: 'Unable to open'}
    - {kind: sigkill, before: "sed -i 's/total=200/total=5000000/; s/nout=10/nout=10000/' cell.ode", line: 'Killed'}

- name: minimac4
  debian: [minimac4, tabix]
  script: timed
  inputs: |
    mkdir out; variants 2000 100 | sed '/^1/s,/,|,g' | bgzip > panel.vcf.gz; tabix panel.vcf.gz
    variants 2000 20 | sed '/^1/s,/,|,g' | awk '/^#/ || NR % 5 == 0' | bgzip > study.vcf.gz; tabix study.vcf.gz
    minimac4 --compress-reference panel.vcf.gz > panel.msav
  command: minimac4 panel.msav study.vcf.gz -O vcf -o out/imputed.vcf
  result: holds out/imputed.vcf rs1990
  faults:
    - {kind: missing, before: rm study.vcf.gz.tbi, line: '^Error: '}
    - {kind: truncated, before: halve panel.msav, line: '^Error: ', also: [environment]}
    - {kind: option, command: minimac4 panel.msav study.vcf.gz -O vcf -o out/imputed.vcf --region chr1:1-200000, line: '^Error: '}
    - {kind: full, before: full out/imputed.vcf, line: '^Error: ', also: [application]}

- name: bali-phy
  debian: [bali-phy]
  script: dated
  inputs: |
    mkdir out; family dna 6 120 > genes.fasta
  command: bali-phy genes.fasta --seed 1 --iterations 10 --name out/genes
  result: '[[ $(wc -l < out/genes-1/C1.trees) -ge 10 ]]'
  faults:
    - {kind: malformed, before: "sed -i '6s/^..../AC!J/' genes.fasta", line: 'Error! |not in alphabet'}
    - {kind: option, command: "bali-phy genes.fasta --seed 1 --iterations 10 --name out/genes --smodel lg08", line: 'Error! '}
    - {kind: unwritable, before: chmod a-w out, line: 'Error! '}
    - {kind: sigkill, before: family dna 30 800 > genes.fasta, line: 'Killed'}

- name: cmtk
  debian: [cmtk]
  script: plain
  inputs: |
    mkdir out; export CMTK_WRITE_UNCOMPRESSED=1
    cmtk mk_phantom_3d -D 48,48,48 -o atlas.nii sphere 24,24,24 14 100 box 10,10,10 20,22,24 200
    cmtk mk_phantom_3d -D 48,48,48 -o subject.nii sphere 26,23,24 14 100 box 12,9,10 22,21,24 200
  command: cmtk registration -v --dofs 6 --exploration 4 --accuracy 0.5 -o out/affine.xform atlas.nii subject.nii
  result: holds out/affine.xform/registration xlate
  faults:
    - {kind: missing, before: rm subject.nii, line: '^ERROR: '}
    - {kind: truncated, before: halve subject.nii, line: '^ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR: '}
    - {kind: memory, before: "CMTK_WRITE_UNCOMPRESSED=1 cmtk mk_phantom_3d -D 400,400,400 -o atlas.nii box 90,90,90 200,220,240 200", kilobytes: 300000, line: '^Caught signal 11', also: [crash]}

- name: stilts
  debian: [stilts]
  script: hopeful
  inputs: |
    mkdir out; { echo id,ra,dec; points 5000 2 | awk '{ print NR "," 150 + $1 "," 2 + $2 }'; } > optical.csv
    awk -F, 'NR == 1; NR > 1 && NR % 2 { printf "%d,%.5f,%.5f\n", $1, $2 + 0.0001, $3 }' optical.csv > radio.csv
  command: stilts tskymatch2 in1=optical.csv in2=radio.csv ifmt1=csv ifmt2=csv ra1=ra dec1=dec ra2=ra dec2=dec error=2 out=out/pairs.csv
  result: holds out/pairs.csv '^4998,'
  faults:
    - {kind: missing, before: rm radio.csv, line: '^Error: '}
    - {kind: malformed, before: "sed -i '900s/$/,17.2/' radio.csv", line: '^Error: |Wrong number of columns'}
    - {kind: option, command: stilts tskymatch2 in1=optical.csv in2=radio.csv ifmt1=csv ifmt2=csv ra1=RAJ2000 dec1=DEJ2000 ra2=ra dec2=dec error=2 out=out/pairs.csv, line: '^Error: |is unknown'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error: '}

- name: cjxl
  debian: [libjxl-tools]
  script: timed
  inputs: |
    picture() { printf 'P6\n%d %d\n255\n' "$1" "$1"; genome 30000 > tile; for ((i = 0; i <= $1 * $1 / 10000; i++)); do cat tile; done | head -c $((3 * $1 * $1)); }
    mkdir out; picture 400 > slide.ppm; picture 3000 > large.ppm
  command: cjxl slide.ppm out/slide.jxl -d 1 -e 7 --num_threads=1
  result: holds out/slide.jxl
  faults:
    - {kind: truncated, before: halve slide.ppm, line: 'JXL_FAILURE'}
    - {kind: option, command: cjxl slide.ppm out/slide.jxl -d 1 -e 12 --num_threads=1, line: '^Invalid flag value'}
    - {kind: full, before: full out/slide.jxl, line: 'Could not write'}
    - {kind: memory, before: mv large.ppm slide.ppm, kilobytes: 300000, line: 'JXL_CHECK|Illegal instruction', also: [crash, application]}

- name: gstat
  debian: [r-cran-gstat]
  script: terse
  inputs: |
    mkdir out; Rscript -e 'set.seed(1); soil <- data.frame(x = runif(300, 0, 1000), y = runif(300, 0, 1000))' \
      -e 'soil$zinc <- 5 + drop(rnorm(300) %*% chol(0.3 * exp(-as.matrix(dist(soil)) / 70) + diag(0.1, 300)))' \
      -e 'write.csv(soil, "soil.csv", row.names = FALSE)'
    cat > krige.R <<'END'
    library(sp)
    library(gstat)
    args <- commandArgs(TRUE)
    soil <- read.csv("soil.csv")
    coordinates(soil) <- ~x + y
    model <- fit.variogram(variogram(zinc ~ 1, soil), vgm(0.3, args[1], 70, 0.1))
    print(model)
    side <- seq(0, 1000, length.out = as.integer(args[2]))
    grid <- expand.grid(x = side, y = side)
    coordinates(grid) <- ~x + y
    map <- krige(zinc ~ 1, soil, grid, model)
    print(summary(map$var1.pred))
    write.csv(as.data.frame(map), "out/map.csv")
    END
  command: Rscript krige.R Exp 40
  result: holds out/map.csv '^"1600",1000,1000,[0-9]'
  faults:
    - {kind: malformed, before: "sed -n '30p' soil.csv > again; cat again >> soil.csv", line: '^There were .* warnings|NaN', also: [numerical]}
    - {kind: option, command: Rscript krige.R Exponential 40, line: '^Error in vgm'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in file|cannot open'}
    - {kind: memory, command: Rscript krige.R Exp 12000, kilobytes: 1200000, line: 'cannot allocate'}

- name: cobra
  debian: [python3-cobra]
  script: dated
  inputs: |
    mkdir out; python3 - <<'END'
    import cobra
    model = cobra.Model("chain")
    pools = [cobra.Metabolite(f"m{i}", compartment="c") for i in range(30)]
    steps = {"uptake": {pools[0]: 1}, "growth": {pools[-1]: -1}}
    steps.update({f"r{i}_{j}": {pools[i]: -1, pools[j]: 1} for i in range(29) for j in (i + 1, i + 2) if j < 30})
    for name, parts in steps.items():
        reaction = cobra.Reaction(name, upper_bound=10)
        reaction.add_metabolites(parts)
        model.add_reactions([reaction])
    model.objective = "growth"
    cobra.io.write_sbml_model(model, "model.xml")
    END
    cat > flux.py <<'END'
    import sys
    import cobra
    model = cobra.io.read_sbml_model("model.xml")
    model.reactions.growth.lower_bound = float(sys.argv[1])
    print(model.summary(), flush=True)
    samples = cobra.sampling.sample(model, int(sys.argv[2]), method="achr", seed=1)
    samples.to_csv("out/samples.csv")
    print("Mean growth", samples.growth.mean())
    END
  command: python3 flux.py 1 50
  result: holds out/samples.csv '^49,'
  faults:
    - {kind: truncated, before: halve model.xml, line: '^Traceback|^cobra.io.sbml.CobraSBMLError'}
    - {kind: malformed, before: "sed -i '0,/species=\"M_m0\"/s//species=\"M_m0_e\"/' model.xml", line: '^Traceback|^KeyError|^cobra.io.sbml.CobraSBMLError'}
    - {kind: full, before: full out/samples.csv, line: '^Traceback|^OSError'}
    - {kind: sigkill, command: python3 flux.py 1 200000, line: 'Killed'}

- name: toulbar2
  debian: [toulbar2]
  script: plain
  inputs: |
    problem() { awk -v n="$1" 'BEGIN { srand(7); print "rotamers", n, 4, n * (n - 1) / 2, 1000000
      for (i = 0; i < n; i++) printf "4%s", i < n - 1 ? " " : "\n"
      for (i = 0; i < n; i++) for (j = i + 1; j < n; j++) {
        print 2, i, j, 0, 16; for (a = 0; a < 4; a++) for (b = 0; b < 4; b++) print a, b, int(rand() * 20) } }'; }
    mkdir out; problem 12 > design.wcsp; problem 70 > large.wcsp; toulbar2 design.wcsp -w=known.sol
  command: toulbar2 design.wcsp -w=out/best.sol
  result: holds out/best.sol && cmp out/best.sol known.sol
  faults:
    - {kind: missing, before: rm design.wcsp, line: '^Could not open'}
    - {kind: truncated, before: halve design.wcsp, line: 'EOF reached'}
    - {kind: unwritable, before: chmod a-w out, line: '^Could not open'}
    - {kind: sigkill, before: mv large.wcsp design.wcsp, line: 'Killed'}

- name: lrs
  debian: [lrslib]
  script: hopeful
  inputs: |
    cloud() { printf 'cloud\nV-representation\nbegin\n%d %d integer\n' "$1" $(($2 + 1))
      points "$1" "$2" | awk '{ printf "1"; for (i = 1; i <= NF; i++) printf " %d", $i * 1000; print "" }'; printf 'end\nvolume\n'; }
    mkdir out; cloud 40 5 > cloud.ext; cloud 150 12 > large.ext; cloud 50000 40 > wide.ext
  command: lrs cloud.ext out/facets.ine
  result: holds out/facets.ine 'facets=[0-9]'
  faults:
    - {kind: missing, before: rm cloud.ext, line: 'bad input file|lrs_setup failed'}
    - {kind: memory, before: mv wide.ext cloud.ext, kilobytes: 30000, line: 'Segmentation fault'}
    - {kind: unwritable, before: chmod a-w out, line: 'bad output file|lrs_setup failed'}
    - {kind: sigkill, before: mv large.ext cloud.ext, line: 'Killed'}

- name: raku
  debian: [rakudo]
  script: timed
  inputs: |
    mkdir out; table 2000 > samples.csv; cat > means.raku <<'END'
    sub MAIN(Str $file, Int :$draws = 20) {
        my %sites;
        for $file.IO.lines.skip -> $line {
            my ($id, $site, $x, $y) = $line.split(',');
            %sites{$site}.push: $y - 2 * $x;
        }
        my @rows = %sites.sort.map: -> (:key($site), :value(@all)) {
            my @means = (@all.roll(+@all).sum / @all xx $draws).sort;
            say "$site: {+@all} samples";
            join ',', $site, @means.head, @means.tail;
        };
        spurt 'out/means.csv', @rows.join("\n") ~ "\n";
    }
    END
  command: raku means.raku samples.csv
  result: holds out/means.csv '^s3,'
  faults:
    - {kind: missing, before: rm samples.csv, line: '^Failed to open'}
    - {kind: malformed, before: "sed -i '700s/[^,]*$/NA/' samples.csv", line: '^Cannot convert'}
    - {kind: option, command: raku means.raku --draws=1e3 samples.csv, line: '^Usage:|^  means.raku '}
    - {kind: full, before: full out/means.csv, line: '^Failed to write'}

- name: clojure
  debian: [clojure]
  script: terse
  inputs: |
    mkdir out; echo '{:walkers 2000 :steps 100 :seed 1 :output "out/walks.txt"}' > walk.edn
    cat > walk.clj <<'END'
    (require '[clojure.edn :as edn] '[clojure.string :as string])
    (let [{:keys [walkers steps seed output]} (edn/read-string (slurp "walk.edn"))
          random (java.util.Random. seed)
          _ (println "Walking" walkers "particles for" steps "steps")
          paths (mapv (fn [_] (vec (reductions + (repeatedly steps #(.nextGaussian random))))) (range walkers))
          ends (map peek paths)]
      (println "Mean square displacement" (/ (reduce + (map #(* % %) ends)) walkers))
      (spit output (string/join "\n" ends)))
    END
  command: clojure walk.clj
  result: holds out/walks.txt
  faults:
    - {kind: truncated, before: halve walk.edn, line: '^Execution error|^EOF while'}
    - {kind: malformed, before: "sed -i 's/:steps/:step/' walk.edn", line: '^Execution error|^Cannot invoke'}
    - {kind: full, before: full out/walks.txt, line: '^Execution error|^No space left'}
    - {kind: memory, before: "sed -i 's/2000/2000000/' walk.edn", command: JAVA_TOOL_OPTIONS=-Xmx64m clojure walk.clj, kilobytes: 8000000, line: 'OutOfMemoryError|^Java heap space'}

- name: idba
  debian: [idba]
  script: terse
  inputs: |
    pairs() { genome "$1" | awk -v n="$2" '!/^>/ { bases = bases $0 } END {
      srand(8); mate["A"] = "T"; mate["C"] = "G"; mate["G"] = "C"; mate["T"] = "A"
      for (i = 0; i < n; i++) {
        at = int(rand() * (length(bases) - 340)) + 1; end = at + 280 + int(rand() * 40); back = ""
        for (j = 0; j < 100; j++) back = back mate[substr(bases, end - j, 1)]
        printf ">r%d/1\n%s\n>r%d/2\n%s\n", i, substr(bases, at, 100), i, back } }'; }
    pairs 10000 1500 > reads.fa; pairs 3000000 50000 > deep.fa
  command: idba -r reads.fa -o out --num_threads 1 --mink 20 --maxk 40
  result: holds out/scaffold.fa '^>'
  faults:
    - {kind: missing, before: rm reads.fa, line: '^terminate called|istream is invalid'}
    - {kind: option, command: idba -r reads.fa -o out --num_threads 1 --mink 20 --maxk 400, line: '^maxk is too large|^Usage: '}
    - {kind: unwritable, before: mkdir out; chmod a-w out, line: '^open .* failed'}
    - {kind: memory, before: mv deep.fa reads.fa, kilobytes: 100000, line: 'bad_alloc'}
