- name: clustalw
  debian: [clustalw]
  script: plain
  inputs: |
    mkdir out; family protein 8 300 > genes.fa
  command: clustalw -infile=genes.fa -align -type=protein -outfile=out/genes.aln
  result: holds out/genes.aln '^s8'
  faults:
    - {kind: malformed, before: "sed -i 's/^>s6/>s5/' genes.fa", line: '^ERROR: '}
    - {kind: option, command: clustalw -infile=genes.fa -align -type=protein -outfile=out/genes.aln -output=stockholm, line: '^ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR: '}
    - {kind: sigkill, before: family protein 60 2500 > genes.fa, line: 'Killed'}

- name: shapeit4
  debian: [shapeit4, bcftools]
  script: dated
  inputs: |
    mkdir out; variants 600 60 | bcftools view -Oz -o cohort.vcf.gz; bcftools index cohort.vcf.gz
  command: shapeit4 --input cohort.vcf.gz --region 1 --mcmc-iterations 1b,1p,2m --output out/phased.vcf
  result: holds out/phased.vcf rs600
  faults:
    - {kind: missing, before: rm cohort.vcf.gz.csi, line: 'E::idx_find|ERROR: '}
    - {kind: truncated, before: halve cohort.vcf.gz; touch cohort.vcf.gz.csi, line: 'may be truncated|E::bgzf_read'}
    - {kind: option, command: 'shapeit4 --input cohort.vcf.gz --region chr1 --mcmc-iterations 1b,1p,2m --output out/phased.vcf', line: 'ERROR: '}
    - {kind: full, before: full out/phased.vcf, line: 'ERROR: ', also: [application]}

- name: gwama
  debian: [gwama]
  script: hopeful
  inputs: |
    mkdir out
    for n in 1 2 3; do
      { echo 'MARKERNAME EA NEA BETA SE'; points 1500 2 | tail -n $((500 * n)) | sed -n 1,500p |
        awk '{ print "rs" NR, "A", "G", ($1 - 0.5) / 5, 0.03 + $2 / 20 }'; } > study$n.txt
      echo study$n.txt >> studies.in
    done
  command: GWAMA --filelist studies.in --quantitative --output out/meta
  result: holds out/meta.out '^rs500.*\s3\s'
  faults:
    - {kind: missing, before: rm study2.txt, line: '^Cannot open file'}
    - {kind: malformed, before: sed -i 1s/SE/STDERR/ study3.txt, line: 'missing mandatory column'}
    - {kind: option, command: GWAMA --filelist studies.in --quantitative --random-effects --output out/meta, line: '^Unknown command line|^Error reading'}
    - {kind: memory, before: "seq -f 'rs%.0f A G 0.01 0.05' 501 900000 >> study2.txt", kilobytes: 60000, line: 'bad_alloc'}

- name: irstlm
  debian: [irstlm]
  script: timed
  inputs: |
    corpus() { points "$1" 12 | awk '{ printf "<s>"; for (i = 1; i <= NF; i++) printf " w%d", exp($i * 9); print " </s>" }'; }
    mkdir out; corpus 4200 > all.txt; head -4000 all.txt > train.txt; tail -200 all.txt > test.txt; corpus 150000 > large.txt
  command: irstlm tlm -tr=train.txt -te=test.txt -n=3 -lm=wb -o=out/model.arpa
  result: holds out/model.arpa '^.end'
  faults:
    - {kind: missing, before: rm train.txt, line: 'cannot open'}
    - {kind: option, command: irstlm tlm -tr=train.txt -te=test.txt -n=3 -lm=katz -o=out/model.arpa, line: '^Invalid value'}
    - {kind: memory, before: mv large.txt train.txt, kilobytes: 30000, line: 'bad_alloc'}
    - {kind: sigkill, before: cat large.txt large.txt large.txt > train.txt, line: 'Killed'}

- name: flye
  debian: [flye]
  script: terse
  inputs: |
    mkdir out; genome 30000 | awk '!/^>/ { bases = bases $0 } END { srand(7); bases = bases bases
      for (i = 0; i < 100; i++) printf ">r%d\n%s\n", i, substr(bases, int(rand() * 30000) + 1, 5000 + int(rand() * 3000)) }' > reads.fasta
  command: flye --pacbio-hifi reads.fasta --out-dir out --threads 1 --stop-after assembly
  result: holds out/00-assembly/draft_assembly.fasta
  faults:
    - {kind: truncated, before: gzip reads.fasta; halve reads.fasta.gz, command: flye --pacbio-hifi reads.fasta.gz --out-dir out --threads 1 --stop-after assembly, line: '^Traceback|^EOFError'}
    - {kind: malformed, before: "sed -i 's/^>r61$/>r60/' reads.fasta", line: 'duplicated IDs'}
    - {kind: option, command: flye --pacbio-hifi reads.fasta --out-dir out --threads 1 --stop-after assembly --min-overlap 10000, line: 'No reads above'}
    - {kind: memory, kilobytes: 120000, line: 'bad_alloc'}

- name: rnahybrid
  debian: [rnahybrid]
  script: plain
  inputs: |
    family dna 6 900 > utrs.fa; printf '>mir1\nUGAGGUAGUAGGUUGUAUAGUU\n>mir2\nUAGCUUAUCAGACUGAUGUUGA\n' > mirnas.fa
  command: RNAhybrid -c -s 3utr_human -t utrs.fa -q mirnas.fa | tee sites.txt
  result: holds sites.txt '^s6:[0-9]+:mir2'
  faults:
    - {kind: missing, before: rm mirnas.fa, line: '(?i)error|could not'}
    - {kind: option, command: RNAhybrid -c -s 3utr_mouse -t utrs.fa -q mirnas.fa | tee sites.txt, line: '(?i)error|unknown'}
    - {kind: memory, command: RNAhybrid -c -s 3utr_human -m 5000000 -t utrs.fa -q mirnas.fa > sites.txt, kilobytes: 200000, line: 'Segmentation fault'}
    - {kind: sigkill, before: family dna 3000 1900 > utrs.fa, command: RNAhybrid -c -s 3utr_human -t utrs.fa -q mirnas.fa > sites.txt, line: 'Killed'}

- name: yade
  debian: [yade]
  script: hopeful
  inputs: |
    mkdir out; awk 'BEGIN { srand(8); for (i = 0; i < 125; i++)
      print i % 5 * 0.1 + rand() / 100, int(i / 5) % 5 * 0.1 + rand() / 100, int(i / 25) * 0.1 + 0.06, 0.04 }' > grains.txt
    ln -s /usr/bin/yade yadeimport.py # As a module, it starts no servers.
    cat > settle.py <<'END'
    from yadeimport import *
    from yade import export, ymport
    O.bodies.append(wall(0, axis=2, sense=1))
    O.bodies.append(ymport.text('grains.txt'))
    O.engines = [
        ForceResetter(),
        InsertionSortCollider([Bo1_Sphere_Aabb(), Bo1_Wall_Aabb()]),
        InteractionLoop([Ig2_Sphere_Sphere_ScGeom(), Ig2_Wall_Sphere_ScGeom()],
                        [Ip2_FrictMat_FrictMat_FrictPhys()], [Law2_ScGeom_FrictPhys_CundallStrack()]),
        NewtonIntegrator(gravity=(0, 0, -9.81), damping=0.4)]
    O.dt = 0.5 * PWaveTimeStep()
    for block in range(5):
        O.run(1000, True)
        print(f'step {O.iter}: kinetic energy {kineticEnergy():.4g} J', flush=True)
    export.text('out/settled.txt')
    END
  command: python3 settle.py
  result: holds out/settled.txt
  faults:
    - {kind: missing, before: rm grains.txt, line: '^Traceback|^FileNotFoundError'}
    - {kind: option, before: sed -i s/damping=/dampening=/ settle.py, line: '^Traceback|^AttributeError'}
    - {kind: full, before: full out/settled.txt, line: '^Traceback|^OSError'}
    - {kind: sigkill, before: "sed -i 's/range(5)/range(5000)/' settle.py", line: 'Killed'}

- name: gfan
  debian: [gfan]
  script: dated
  inputs: |
    echo 'Q[a,b,c,d] {a*b-c^2, b*c-d^2, c*d-a^2, a*c-b*d}' > ideal.txt
  command: gfan _bases < ideal.txt > bases.txt
  result: holds bases.txt '^\}$'
  faults:
    - {kind: truncated, before: halve ideal.txt, line: 'Assertion'}
    - {kind: malformed, before: "sed -i 's/b.c-d/b*e-d/' ideal.txt", line: '^Unknown variable|Assertion'}
    - {kind: option, command: gfan _bases --threads 2 < ideal.txt > bases.txt, line: '^UNKNOWN OPTION'}
    - {kind: sigkill, before: "echo 'Q[a,b,c,d,e] {a^5*b-c^3+d*e, b^4*c-d^3+a*e^2, c^3*d-a^2*e+b, e^3-a*b*c+1}' > ideal.txt", line: 'Killed'}

- name: gprolog
  debian: [gprolog]
  script: timed
  inputs: |
    mkdir out; awk 'BEGIN { print "exams(40)."; for (i = 1; i <= 40; i++) for (j = i + 1; j <= 40; j++)
      if (i * j % 7 == 3) printf "clash(%d, %d).\n", i, j }' > exams.pl
    cat > plan.pl <<'END'
    :- include(exams).
    apart([], _).
    apart([A-B|Rest], Slots) :- nth(A, Slots, X), nth(B, Slots, Y), X #\= Y, apart(Rest, Slots).
    main :-
        exams(N), length(Slots, N), fd_domain(Slots, 1, 12),
        findall(A-B, clash(A, B), Pairs), apart(Pairs, Slots),
        fd_labeling(Slots, [variable_method(first_fail)]),
        open('out/slots.txt', write, Out), write(Out, Slots), nl(Out), close(Out),
        format("Placed ~d exams~n", [N]).
    END
  command: gprolog --consult-file plan.pl --entry-goal main --entry-goal halt
  result: holds out/slots.txt
  faults:
    - {kind: truncated, before: halve plan.pl, line: 'syntax error|error.s.$|^compilation failed'}
    - {kind: malformed, before: "echo 'clash(7, 41).' >> exams.pl", line: 'goal main failed'}
    - {kind: unwritable, before: chmod a-w out, line: 'caused exception'}
    - {kind: memory, before: "sed -i 's/exams(40)/exams(9000000)/' exams.pl", kilobytes: 2000000, line: '^Fatal Error', also: [application, environment]}

- name: ldc
  debian: [ldc, gcc]
  script: terse
  inputs: |
    mkdir out; echo '200 400' > size.txt; points 50 3 > sources.txt
    cat > heat.d <<'END'
    import std.algorithm, std.file, std.stdio;
    void main() {
        auto size = slurp!(size_t, int)("size.txt", "%d %d")[0];
        const n = size[0];
        writefln("Grid %d x %d, %d sweeps", n, n, size[1]);
        stdout.flush();
        auto u = new double[n * n];
        u[] = 0;
        foreach (s; slurp!(double, double, double)("sources.txt", "%f %f %f"))
            u[cast(size_t)(s[0] * n) * n + cast(size_t)(s[1] * n)] = s[2];
        foreach (sweep; 1 .. size[1] + 1) {
            foreach (i; 1 .. n - 1) foreach (k; i * n + 1 .. i * n + n - 1)
                u[k] = (u[k - 1] + u[k + 1] + u[k - n] + u[k + n]) / 4;
            if (sweep % 100 == 0) { writefln("sweep %d heat %.5f", sweep, u.sum); stdout.flush(); }
        }
        auto field = File("out/field.txt", "w");
        foreach (value; u) field.writeln(value);
        field.close();
    }
    END
    ldc2 -g heat.d
  command: ./heat
  result: holds out/field.txt
  faults:
    - {kind: missing, before: rm sources.txt, line: 'ErrnoException@'}
    - {kind: malformed, before: "sed -i '20s/^0/1/' sources.txt", line: 'ArrayIndexError@'}
    - {kind: full, before: full out/field.txt, line: 'ErrnoException@'}
    - {kind: memory, before: echo 20000 400 > size.txt, kilobytes: 500000, line: 'OutOfMemoryError@'}

- name: metafor
  debian: [r-cran-metafor]
  script: plain
  inputs: |
    trials() { echo a,n1,c,n2,year; points "$1" 3 | awk '{ printf "%d,200,%d,200,%d\n", $1 * 30, $2 * 45, 1990 + $3 * 30 }'; }
    mkdir out; trials 40 > trials.csv; trials 20000 > many.csv
    cat > pool.R <<'END'
    library(metafor)
    trials <- escalc("RR", ai = a, n1i = n1, ci = c, n2i = n2, data = read.csv("trials.csv"))
    fit <- rma(yi, vi, mods = ~ year, data = trials, method = "REML")
    print(fit)
    write.csv(coef(summary(fit)), "out/pooled.csv")
    END
  command: Rscript pool.R
  result: holds out/pooled.csv year
  faults:
    - {kind: malformed, before: "sed -i '9s/^[0-9]*,/250,/' trials.csv", line: '^Error in|event counts are larger'}
    - {kind: option, before: sed -i s/REML/Hedges/ pool.R, line: '^Error in|Unknown .method'}
    - {kind: full, before: full out/pooled.csv, line: '^Warning messages|In close.connection|Problem closing'}
    - {kind: memory, before: mv many.csv trials.csv, kilobytes: 1500000, line: 'cannot allocate'}

- name: desolve
  debian: [r-cran-desolve]
  script: hopeful
  inputs: |
    mkdir out; printf 'name,value\nbeta,0.4\ngamma,0.1\ndays,200\nstep,1\n' > rates.csv
    cat > epidemic.R <<'END'
    library(deSolve)
    rates <- with(read.csv("rates.csv"), setNames(as.list(value), name))
    sir <- function(t, y, p) with(c(as.list(y), p), list(c(-beta * S * I, beta * S * I - gamma * I, gamma * I)))
    course <- ode(c(S = 0.999, I = 0.001, R = 0), seq(0, rates$days, rates$step), sir, rates, method = "lsoda")
    diagnostics(course)
    write.csv(course, "out/course.csv", row.names = FALSE)
    END
  command: Rscript epidemic.R
  result: holds out/course.csv '^200,[0-9]'
  faults:
    - {kind: missing, before: rm rates.csv, line: '^Error in|cannot open'}
    - {kind: malformed, before: "sed -i 's/gamma,0.1/gamma,/' rates.csv", line: '^DLSODA-|TOLSF|R2 = nan|Excessive precision|Returning early|Excess accuracy', also: [numerical]}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in|cannot open'}
    - {kind: sigkill, before: "sed -i 's/step,1/step,0.00005/' rates.csv", line: 'Killed'}

- name: pyresample
  debian: [python3-pyresample]
  script: dated
  inputs: |
    mkdir out; points 20000 3 > swath.txt
    python3 -c 'import numpy; numpy.save("swath.npy", numpy.loadtxt("swath.txt") * [20, 10, 40] + [0, 45, 260])'
    cat > areas.yaml <<'END'
    alps:
      description: The Alps
      projection: {proj: laea, lat_0: 50, lon_0: 10, ellps: WGS84}
      shape: {height: 200, width: 200}
      area_extent: {lower_left_xy: [-500000, -500000], upper_right_xy: [500000, 500000]}
    END
    cat > regrid.py <<'END'
    import numpy
    from pyresample import geometry, kd_tree, load_area
    area = load_area('areas.yaml', 'alps')
    lon, lat, kelvin = numpy.load('swath.npy').T.copy()
    print(f'{len(lon)} footprints onto {area.shape}', flush=True)
    grid = kd_tree.resample_gauss(geometry.SwathDefinition(lon, lat), kelvin, area, radius_of_influence=25000, sigmas=12000)
    numpy.save('out/grid.npy', grid)
    print(f'Mean brightness temperature {grid.mean():.2f} K')
    END
  command: python3 regrid.py
  result: holds out/grid.npy
  faults:
    - {kind: truncated, before: halve swath.npy, line: '^Traceback|^ValueError'}
    - {kind: malformed, before: sed -i s/laea/lambert/ areas.yaml, line: '^Traceback|^pyproj.exceptions'}
    - {kind: option, before: "sed -i \"s/'alps'/'europe'/\" regrid.py", line: '^Traceback|^pyresample.area_config'}
    - {kind: memory, before: sed -i s/200/20000/g areas.yaml, kilobytes: 2000000, line: '^Traceback|^numpy.*MemoryError'}

- name: scikit-bio
  debian: [python3-skbio]
  script: timed
  inputs: |
    mkdir out; points 30 40 | awk '{ printf "p%d", NR; for (i = 1; i <= NF; i++) printf ",%d", $i ^ 3 * 200; print "" }' > counts.csv
    cat > diversity.py <<'END'
    import pandas
    from skbio.diversity import beta_diversity
    from skbio.stats.distance import permanova
    from skbio.stats.ordination import pcoa
    counts = pandas.read_csv('counts.csv', header=None, index_col=0)
    distances = beta_diversity('braycurtis', counts.values, list(counts.index))
    axes = pcoa(distances)
    print(axes.proportion_explained.head(3), flush=True)
    print(permanova(distances, [i % 2 for i in range(len(counts))], permutations=999), flush=True)
    axes.write('out/ordination.txt')
    END
  command: python3 diversity.py
  result: holds out/ordination.txt '^p30'
  faults:
    - {kind: truncated, before: halve counts.csv, line: '^Traceback|^ValueError', also: [numerical]}
    - {kind: malformed, before: "sed -i 's/^p12,/p11,/' counts.csv", line: '^Traceback|^skbio.*Error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: sigkill, before: sed -i s/999/9999999/ diversity.py, line: 'Killed'}

- name: cod-tools
  debian: [cod-tools]
  script: terse
  inputs: |
    cat > salt.cif <<'END'
    data_salt
    _chemical_formula_sum 'Cl Na'
    _symmetry_space_group_name_H-M 'F m -3 m'
    _cell_length_a 5.640
    _cell_length_b 5.640
    _cell_length_c 5.640
    _cell_angle_alpha 90
    _cell_angle_beta 90
    _cell_angle_gamma 90
    loop_
    _atom_site_label
    _atom_site_type_symbol
    _atom_site_fract_x
    _atom_site_fract_y
    _atom_site_fract_z
    Na1 Na 0.0 0.0 0.0
    Cl1 Cl 0.5 0.5 0.5
    END
  command: cif_fillcell salt.cif > cell.cif
  result: holds cell.cif Cl1
  faults:
    - {kind: missing, before: rm salt.cif, line: 'ERROR, '}
    - {kind: truncated, before: truncate -s -9 salt.cif, line: 'ERROR, '}
    - {kind: malformed, before: "sed -i 's/F m -3 m/F m -5 m/' salt.cif", line: 'not recognised|ERROR, '}
    - {kind: option, command: cif_fillcell --supercell 2x2x2 salt.cif > cell.cif, line: 'ERROR, '}
