- name: abpoa
  debian: [abpoa]
  script: plain
  inputs: |
    mkdir out; family dna 20 1500 > subreads.fa
  command: abpoa -r 0 -o out/consensus.fa subreads.fa
  result: holds out/consensus.fa '^[ACGT]{1000}'
  faults:
    - {kind: missing, before: rm subreads.fa, line: 'fail to open file'}
    - {kind: option, command: abpoa -m 5 -o out/consensus.fa subreads.fa, line: '^Unknown alignment mode'}
    - {kind: sigkill, before: family dna 1500 1500 > subreads.fa, line: 'Killed'}
    - {kind: memory, before: family dna 6 40000 > subreads.fa, kilobytes: 1000000, line: 'posix_memalign fail|ENOMEM'}

- name: kma
  debian: [kma]
  script: dated
  inputs: |
    mkdir out; genome 9000 > isolate.fa; reads isolate.fa 4000 > reads.fq
    tail -n +2 isolate.fa | awk 'NR % 15 == 1 { print ">gene" ++n } 1' > genes.fa
    kma index -i genes.fa -o genes
  command: kma -i reads.fq -t_db genes -o out/isolate -1t1 -t 1
  result: holds out/isolate.res '^gene9'
  faults:
    - {kind: missing, before: rm genes.comp.b, line: '^Filename:|^Error: '}
    - {kind: option, command: kma -ipe reads.fq -t_db genes -o out/isolate -1t1 -t 1, line: 'Uneven number'}
    - {kind: malformed, before: "sed -i '1i Downloading reads...' reads.fq", line: '^Cannot determine format'}
    - {kind: unwritable, before: chmod a-w out, line: '^Filename:|^Error: '}

- name: art
  debian: [art-nextgen-simulation-tools]
  script: hopeful
  inputs: |
    mkdir out; genome 30000 > ref.fa
  command: art_illumina -ss HS25 -i ref.fa -p -l 150 -f 10 -m 400 -s 20 -rs 1 -na -o out/sim
  result: holds out/sim1.fq '^@chr1' && holds out/sim2.fq '^@chr1'
  faults:
    - {kind: missing, before: rm ref.fa, line: 'can not be opened'}
    - {kind: option, command: art_illumina -ss HS25 -i ref.fa -p -l 250 -f 10 -m 400 -s 20 -rs 1 -na -o out/sim, line: '^Error: '}
    - {kind: unwritable, before: chmod a-w out, line: '^Can not open output'}
    - {kind: sigkill, command: art_illumina -ss HS25 -i ref.fa -p -l 150 -f 20000 -m 400 -s 20 -rs 1 -na -o out/sim, line: 'Killed'}

- name: quicktree
  debian: [quicktree]
  script: timed
  inputs: |
    stockholm() { echo '# STOCKHOLM 1.0'; family protein "$1" "$2" | tr -d '>' | paste -d ' ' - -; echo //; }
    mkdir out; stockholm 60 300 > family.sto; stockholm 15000 40 > superfamily.sto
  command: quicktree -in a -out t -kimura -boot 20 family.sto > out/family.nwk
  result: holds out/family.nwk ';$'
  faults:
    - {kind: truncated, before: halve family.sto, line: 'Fatal Error'}
    - {kind: option, command: quicktree -in m -out t family.sto > out/family.nwk, line: 'Fatal Error'}
    - {kind: memory, before: mv superfamily.sto family.sto, kilobytes: 150000, line: 'Fatal Error'}
    - {kind: sigkill, command: quicktree -in a -out t -kimura -boot 200000 family.sto > out/family.nwk, line: 'Killed'}

- name: indigo
  debian: [indigo-utils]
  script: terse
  inputs: |
    mkdir out
    for a in C CC OC N Cl; do for b in F O 'C(=O)O' 'C#N'; do echo "c1c($a)cc2ncc($b)cc2c1"; done; done > series.smi
  command: indigo-deco series.smi -s out/scaffold.mol -r out/rgroups.sdf
  result: holds out/scaffold.mol 'M  END' && holds out/rgroups.sdf '^\$\$\$\$'
  faults:
    - {kind: missing, before: rm series.smi, line: '^can not find'}
    - {kind: malformed, before: "sed -i '12s/c2c1$/c2c/' series.smi", line: '^SMILES loader: '}
    - {kind: option, command: indigo-deco series.smi -s out/scaffold.mol -rgroups out/rgroups.sdf, line: '^Unknown option'}
    - {kind: unwritable, before: chmod a-w out, line: 'can.?not open|can.t open'}

- name: cassbeam
  debian: [cassbeam]
  script: plain
  inputs: |
    mkdir out; awk 'BEGIN { for (i = 0; i <= 1250; i++) { r = i / 100; print r, r * r / 36, r / 18 } }' > dish.geom
    printf '%s\n' 'name = dish' 'geom = dish.geom' 'sub_h = 8.4' 'feed_x = 0.9' 'feed_y = 0' 'feed_z = 1.7' 'feedtaper = 12' \
      'feedthetamax = 9' 'legwidth = 0.25' 'legfoot = 7.5' 'legapex = 11' 'hole_radius = 2' 'roughness = 0.0003' \
      'freq = 5' 'gridsize = 64' 'pixelsperbeam = 8' 'out = out/dish' > dish.in
  command: cassbeam dish.in
  result: holds out/dish.params gain && holds out/dish.jones.dat
  faults:
    - {kind: missing, before: rm dish.geom, line: 'not found|^ERROR:'}
    - {kind: truncated, before: head -n 5 dish.in > part; mv part dish.in, line: 'not defined in|^ERROR:'}
    - {kind: unwritable, before: chmod a-w out, line: 'Segmentation fault'}
    - {kind: memory, command: cassbeam dish.in gridsize=20000, kilobytes: 500000, line: 'failed to allocate'}

- name: fricas
  debian: [fricas]
  script: dated
  inputs: |
    mkdir out; echo 'n := 4' > size.input
    cat > cyclic.input <<'END'
    )set breakmode quit
    )read size.input
    P := DMP([x0, x1, x2, x3, x4, x5, x6, x7], FRAC INT);
    v : List P := first([x0, x1, x2, x3, x4, x5, x6, x7], n);
    sums := [reduce(+, [reduce(*, [v(((i + j) rem n) + 1) for j in 1..k]) for i in 1..n]) for k in 1..n - 1];
    system := concat(sums, reduce(*, v) - 1)
    gb := groebner system;
    #gb
    file : TextFile := open("out/basis.txt", "output");
    for g in gb repeat writeLine!(file, unparse(convert(g::POLY FRAC INT)@InputForm))
    close! file
    END
  command: fricas -nosman -eval ')read cyclic.input' -eval ')quit' < /dev/null
  result: holds out/basis.txt x3
  faults:
    - {kind: missing, before: rm size.input, line: 'does not exist'}
    - {kind: malformed, before: "sed -i 's/groebner system/grobner system/' cyclic.input", line: 'There are no library operations|Cannot find a definition'}
    - {kind: unwritable, before: chmod a-w out, line: '>> Error|>> System error|not writ'}
    - {kind: sigkill, before: "echo 'n := 8' > size.input", line: 'Killed'}

- name: cliquer
  debian: [cliquer]
  script: hopeful
  inputs: |
    graph() { points $(($1 * $1)) 1 | awk -v n="$1" -v p="$2" '{ i = int((NR - 1) / n) + 1; j = (NR - 1) % n + 1 }
      i < j && $1 < p { edge[++m] = i " " j } END { print "p edge", n, m; for (k = 1; k <= m; k++) print "e", edge[k] }'; }
    mkdir out; graph 150 0.6 > contacts.clq; graph 400 0.9 > dense.clq
  command: cliquer -u contacts.clq > out/clique.txt
  result: holds out/clique.txt '^size='
  faults:
    - {kind: missing, before: rm contacts.clq, line: 'No such file'}
    - {kind: malformed, before: "sed -i '900s/.*/e 0 17/' contacts.clq", line: 'Malformed input|^Error in graph'}
    - {kind: option, command: cliquer -u -r coloring contacts.clq > out/clique.txt, line: '^Bad reordering'}
    - {kind: sigkill, before: mv dense.clq contacts.clq, line: 'Killed'}

- name: gbm
  debian: [r-cran-gbm]
  script: timed
  inputs: |
    mkdir out; table 2000 > plots.csv
    cat > boost.R <<'END'
    library(gbm)
    args <- commandArgs(TRUE)
    plots <- read.csv("plots.csv", stringsAsFactors = TRUE)
    set.seed(1)
    fit <- gbm(y ~ x + site + id, args[1], plots, n.trees = as.integer(args[2]), interaction.depth = 3, verbose = TRUE)
    best <- gbm.perf(fit, method = "OOB", plot.it = FALSE)
    print(summary(fit, n.trees = best, plotit = FALSE))
    write.csv(data.frame(id = plots$id, predicted = predict(fit, plots, n.trees = best)), "out/predicted.csv")
    END
  command: Rscript boost.R gaussian 200
  result: holds out/predicted.csv '^"2000"'
  faults:
    - {kind: option, command: Rscript boost.R bernoulli 200, line: '^ +1 +-?nan |^Error in |Cannot compute OOB', also: [numerical]}
    - {kind: malformed, before: "sed -i '1s/site/plot/' plots.csv", line: '^Error in '}
    - {kind: memory, command: Rscript boost.R gaussian 400000000, kilobytes: 1000000, line: '^Error: '}
    - {kind: sigkill, command: Rscript boost.R gaussian 200000, line: 'Killed'}

- name: plm
  debian: [r-cran-plm]
  script: terse
  inputs: |
    mkdir out
    table 1200 | awk -F, 'NR == 1 { print "firm,year,x,y"; next } { print int(($1 - 1) / 12) "," 2000 + $1 % 12 "," $3 "," $4 + int(($1 - 1) / 12) % 5 }' | gzip > firms.csv.gz
    Rscript -e 'saveRDS(read.csv("firms.csv.gz"), "firms.rds")'
    cat > panel.R <<'END'
    library(plm)
    firms <- pdata.frame(readRDS("firms.rds"), index = c("firm", "year"))
    within <- plm(y ~ x + lag(x), firms, model = "within")
    random <- plm(y ~ x + lag(x), firms, model = "random", random.method = commandArgs(TRUE))
    print(summary(random))
    print(phtest(within, random))
    write.csv(coef(summary(random)), "out/coefficients.csv")
    END
  command: Rscript panel.R swar
  result: holds out/coefficients.csv 'lag'
  faults:
    - {kind: truncated, before: halve firms.rds, line: '^Error in '}
    - {kind: malformed, before: "Rscript -e 'd <- readRDS(\"firms.rds\"); d$year <- 2000; saveRDS(d, \"firms.rds\")'", line: 'duplicate couples|^Error in |non-NA. cases'}
    - {kind: option, command: Rscript panel.R reml, line: '^Error in |not a relevant method'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}

- name: shapely
  debian: [python3-shapely]
  script: plain
  inputs: |
    mkdir out
    points 300 2 | awk '{ x = $1 * 1000; y = $2 * 1000
      printf "POLYGON ((%f %f, %f %f, %f %f, %f %f, %f %f))\n", x, y, x + 40, y, x + 40, y + 30, x, y + 30, x, y }' > parcels.wkt
    cat > dissolve.py <<'END'
    import sys
    from shapely import wkt
    from shapely.ops import unary_union
    parcels = [wkt.loads(line) for line in open('parcels.wkt')]
    print('read', len(parcels), 'parcels', flush=True)
    built = unary_union(parcels)
    margin = built.buffer(10, int(sys.argv[1])).difference(built)
    print('built area %.1f, margin %.1f in %d parts' % (built.area, margin.area, len(margin)), flush=True)
    with open('out/margin.wkt', 'w') as out:
        wkt.dump(margin, out)
    END
  command: python3 dissolve.py 8
  result: holds out/margin.wkt '\)\)\)$'
  faults:
    - {kind: truncated, before: halve parcels.wkt, line: '^ParseException|^Traceback|WKTReadingError: '}
    - {kind: malformed, before: "echo 'POLYGON ((100 100, 600 600, 600 100, 100 600, 100 100))' >> parcels.wkt", line: '^TopologyException|^Traceback|^ValueError'}
    - {kind: full, before: full out/margin.wkt, line: '^Traceback|^OSError'}
    - {kind: memory, command: python3 dissolve.py 3000000, kilobytes: 600000, line: 'bad_alloc|^Traceback'}

- name: cwebp
  debian: [webp]
  script: dated
  inputs: |
    image() { printf 'P6\n%d %d\n255\n' "$1" "$1"; genome $(($1 * $1 * 3)) | tail -n +2 | tr -d '\n'; }
    mkdir out; image 256 > tile.ppm; image 1500 > slide.ppm
  command: cwebp -q 85 -m 6 tile.ppm -o out/tile.webp
  result: holds out/tile.webp WEBPVP8
  faults:
    - {kind: truncated, before: halve tile.ppm, line: '^Truncated PNM|^Error! '}
    - {kind: option, command: cwebp -q 85 -m 6 -crop 200 200 128 128 tile.ppm -o out/tile.webp, line: '^Error! '}
    - {kind: full, before: full out/tile.webp, line: '^Error! ', also: [application]}
    - {kind: memory, command: cwebp -lossless -z 9 slide.ppm -o out/tile.webp, kilobytes: 70000, line: '^Error! |OUT_OF_MEMORY'}

- name: slsh
  debian: [slsh]
  script: hopeful
  inputs: |
    mkdir out; points 2000 2 > events.txt
    cat > fold.sl <<'END'
    require("readascii");
    define slsh_main() {
        variable t, energy, trials = integer(__argv[1]);
        if (readascii("events.txt", &t, &energy) <= 0) throw ReadError, "no events in events.txt";
        vmessage("%d events, mean energy %.3f", length(t), sum(energy) / length(t));
        variable f = 1 + [1:trials] * 0.01, power = Double_Type[trials], i;
        _for i (0, trials - 1, 1) power[i] = (sum(cos(2 * PI * f[i] * t)) ^ 2 + sum(sin(2 * PI * f[i] * t)) ^ 2) * 2 / length(t);
        vmessage("highest power %.2f at %.2f Hz", max(power), f[wherefirstmax(power)]);
        variable out = fopen("out/power.txt", "w");
        _for i (0, trials - 1, 1) () = fprintf(out, "%.2f %g\n", f[i], power[i]);
        () = fclose(out);
    }
    END
  command: slsh fold.sl 500
  result: holds out/power.txt '^6.00 '
  faults:
    - {kind: missing, before: rm events.txt, line: '^Unable to open|I/O Error'}
    - {kind: truncated, before: halve fold.sl, line: 'Expecting a PRIMARY|Syntax Error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Unable to typecast|^Traceback|Type Mismatch'}
    - {kind: memory, command: slsh fold.sl 200000000, kilobytes: 500000, line: 'Not enough memory'}

- name: regina
  debian: [regina-rexx]
  script: timed
  inputs: |
    mkdir out; table 3000 > sites.csv
    cat > totals.rexx <<'END'
    signal on notready
    parse arg digits
    numeric digits digits
    call stream 'sites.csv', 'c', 'open read'
    call linein 'sites.csv'
    n. = 0; total. = 0
    do while lines('sites.csv') > 0
      parse value linein('sites.csv') with id ',' site ',' x ',' y
      n.site = n.site + 1; total.site = total.site + y / (x + 1)
    end
    do i = 0 to 3
      site = 's'i
      say site':' n.site 'rows'
      call lineout 'out/ratios.txt', site total.site / n.site
    end
    exit 0
    notready:
      say condition('C') 'on' condition('D') 'at line' sigl':' stream(condition('D'), 'D')
      exit 8
    END
  command: regina ./totals.rexx 20
  result: holds out/ratios.txt '^s3'
  faults:
    - {kind: missing, before: rm totals.rexx, line: '^Error 3'}
    - {kind: malformed, before: "sed -i '1500s/[^,]*$/NA/' sites.csv", line: '^ +9 \+\+\+|^Error 41'}
    - {kind: full, before: full out/ratios.txt, line: '^NOTREADY'}
    - {kind: sigkill, command: regina ./totals.rexx 2000000, line: 'Killed'}

- name: recutils
  debian: [recutils]
  script: terse
  inputs: |
    mkdir out
    { printf '%s\n' '%rec: Sample' '%key: id' '%type: x,y real' '%mandatory: site x y' ''; table 400 | csv2rec; } > samples.rec
  command: recfix --check samples.rec && recsel -t Sample -e 'x > 2' -G site -p 'site,Count(id),Avg(y)' samples.rec > out/sites.rec
  result: holds out/sites.rec 'site. s3'
  faults:
    - {kind: missing, before: rm samples.rec, line: 'error: '}
    - {kind: malformed, before: "sed -i 's/^id: 250$/id: 249/' samples.rec", line: 'error: duplicated key'}
    - {kind: option, command: "recsel -t Sample -e 'x > 2 and y > 1' -G site -p 'site,Count(id),Avg(y)' samples.rec > out/sites.rec", line: 'error: '}
    - {kind: full, before: full out/sites.rec, line: 'write error', also: [application]}
