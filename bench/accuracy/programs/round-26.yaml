- name: rqtl
  debian: [r-cran-qtl]
  script: dated
  inputs: |
    mkdir out; Rscript -e 'library(qtl); set.seed(1); map <- sim.map(rep(80, 5), 9, include.x = FALSE, eq.spacing = TRUE)
      write.cross(sim.cross(map, n.ind = 150, type = "f2", model = c(2, 30, 0.7, 0), missing.prob = 0.02), "csv", "cross")'
    cat > scan.R <<'END'
    library(qtl)
    args <- commandArgs(TRUE)
    set.seed(2)
    cross <- read.cross("csv", file = "cross.csv")
    summary(cross)
    cross <- calc.genoprob(cross, step = as.numeric(args[1]), error.prob = 0.001)
    lod <- scanone(cross, method = "em")
    perms <- scanone(cross, method = "em", n.perm = as.integer(args[2]))
    summary(lod, perms = perms, alpha = 0.1, pvalues = TRUE)
    write.csv(lod, "out/lod.csv")
    END
  command: Rscript scan.R 2 40
  result: holds out/lod.csv D5M9
  faults:
    - {kind: missing, before: rm cross.csv, line: '^Error in|cannot open'}
    - {kind: malformed, before: "sed -i '3s/,10,/,10cM,/' cross.csv", line: '^Error in|missing marker positions|we see these value'}
    - {kind: full, before: full out/lod.csv, line: '^Error in|No space left'}
    - {kind: sigkill, command: Rscript scan.R 2 4000, line: 'Killed'}

- name: phangorn
  debian: [r-cran-phangorn]
  script: hopeful
  inputs: |
    mkdir out; family dna 14 500 > genes.fa
    cat > tree.R <<'END'
    library(phangorn)
    set.seed(1)
    genes <- read.phyDat("genes.fa", format = "fasta")
    genes
    fit <- pml(NJ(dist.ml(genes)), genes, k = 4)
    fit <- optim.pml(fit, model = commandArgs(TRUE)[1], optGamma = TRUE, rearrangement = "NNI")
    fit
    write.tree(fit$tree, "out/genes.nwk")
    END
  command: Rscript tree.R HKY
  result: holds out/genes.nwk s14
  faults:
    - {kind: truncated, before: halve genes.fa, line: '^Error in|different length'}
    - {kind: option, command: Rscript tree.R HKY85, line: '^Error in|should be one of'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in|cannot open'}
    - {kind: memory, before: family dna 16000 100 > genes.fa, kilobytes: 900000, line: 'cannot allocate'}

- name: gudhi
  debian: [python3-gudhi]
  script: terse
  inputs: |
    mkdir out; points 250 3 > cloud.xyz
    cat > persistence.py <<'END'
    import sys
    import gudhi
    import numpy as np

    cloud = np.loadtxt("cloud.xyz")
    print(f"{len(cloud)} points in {cloud.shape[1]} dimensions", flush=True)
    tree = gudhi.RipsComplex(points=cloud, max_edge_length=float(sys.argv[1])).create_simplex_tree(max_dimension=3)
    print(f"Rips complex with {tree.num_simplices()} simplices", flush=True)
    tree.compute_persistence(homology_coeff_field=int(sys.argv[2]))
    for dimension in range(3):
        bars = tree.persistence_intervals_in_dimension(dimension)
        print(f"H{dimension}: {len(bars)} bars, longest {np.ptp(bars, axis=1).max():.4f}")
        np.savetxt(f"out/h{dimension}.txt", bars)
    END
  command: python3 persistence.py 0.35 11
  result: holds out/h2.txt
  faults:
    - {kind: missing, before: rm cloud.xyz, line: '^Traceback|^FileNotFoundError'}
    - {kind: option, command: python3 persistence.py 0.35 12, line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/h2.txt, line: '^Traceback|^OSError'}
    - {kind: memory, command: python3 persistence.py 2 11, kilobytes: 900000, line: '^Traceback|^MemoryError'}

- name: photutils
  debian: [python3-photutils, python3-scipy]
  script: timed
  inputs: |
    mkdir out; python3 - <<'END'
    import numpy as np
    from astropy.io import fits
    rng = np.random.default_rng(1)
    y, x = np.mgrid[:300, :300]
    sky = rng.normal(100, 3, x.shape)
    for cx, cy, peak in rng.uniform([2, 2, 50], [298, 298, 900], (40, 3)):
        sky += peak * np.exp(-((x - cx) ** 2 + (y - cy) ** 2) / 4.5)
    sky[40, :9] = np.nan
    for n in range(3):
        fits.writeto(f"frame{n}.fits", (sky + rng.normal(0, 1, x.shape)).astype("f4"))
    END
    cat > phot.py <<'END'
    import sys
    from astropy import log
    from astropy.io import fits
    from astropy.stats import sigma_clipped_stats
    from photutils.aperture import CircularAperture, aperture_photometry
    from photutils.detection import DAOStarFinder

    for n in range(3):
        image = fits.getdata(f"frame{n}.fits")
        _, sky, noise = sigma_clipped_stats(image)
        stars = DAOStarFinder(fwhm=3.5, threshold=float(sys.argv[1]) * noise)(image - sky)
        log.info(f"frame {n}: sky {sky:.2f}, noise {noise:.2f}, {len(stars)} stars")
        apertures = CircularAperture(list(zip(stars["xcentroid"], stars["ycentroid"])), r=5)
        aperture_photometry(image - sky, apertures).write(f"out/frame{n}.ecsv", overwrite=True)
    END
  command: python3 phot.py 5
  result: holds out/frame2.ecsv aperture_sum
  faults:
    - {kind: truncated, before: halve frame1.fits, line: 'may have been truncated|^Traceback|^TypeError'}
    - {kind: malformed, before: "printf 'SAMPLE' | dd of=frame2.fits conv=notrunc", line: '^Traceback|^OSError'}
    - {kind: option, command: python3 phot.py 5000, line: 'No sources were found|^Traceback|^TypeError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: topcom
  debian: [topcom]
  script: plain
  inputs: |
    mkdir out; topcom-cyclic 9 3 > polytope.dat
  command: topcom-points2triangs -v < polytope.dat > out/triangulations.txt
  result: '[[ -f out/triangulations.txt && $(wc -l < out/triangulations.txt) -gt 500 ]]'
  faults:
    - {kind: truncated, before: truncate -s 60 polytope.dat, line: '^terminate called|what[(][)]'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}
    - {kind: memory, before: topcom-cube 7 > polytope.dat, kilobytes: 60000, line: 'bad_alloc'}
    - {kind: sigkill, before: topcom-cyclic 15 4 > polytope.dat, line: 'Killed'}

- name: nim
  debian: [nim, gcc, libc6-dev]
  script: dated
  inputs: |
    mkdir out; table 400 > samples.csv
    cat > bootstrap.nim <<'END'
    import std/[os, parsecsv, random, stats, strformat, strutils]

    proc readColumn(path, name: string): seq[float] =
      var csv: CsvParser
      csv.open(path)
      csv.readHeaderRow()
      while csv.readRow():
        result.add parseFloat(csv.rowEntry(name))
      csv.close()

    let values = readColumn("samples.csv", "y")
    var means = newSeq[float](parseInt(paramStr(1)))
    for mean in means.mitems:
      for _ in values: mean += sample(values) / values.len.float
    echo &"{values.len} rows, mean {means.mean:.4f}, standard error {means.standardDeviation:.4f}"
    writeFile("out/means.txt", means.join("\n"))
    END
  command: nim c -r --nimcache:cache bootstrap.nim 2000
  result: holds out/means.txt
  faults:
    - {kind: missing, before: rm samples.csv, line: '\.nim\(11\) bootstrap|unhandled exception'}
    - {kind: malformed, before: "sed -i '200s/[^,]*$/n.d./' samples.csv", line: '\.nim\(11\) bootstrap|unhandled exception'}
    - {kind: full, before: full out/means.txt, line: '\.nim\(16\) bootstrap|unhandled exception'}
    - {kind: memory, command: 'nim c -r --nimcache:cache bootstrap.nim 400000000', kilobytes: 1500000, line: '^out of memory'}

- name: elixir
  debian: [elixir]
  script: hopeful
  inputs: |
    mkdir out; for n in 1 2 3; do table 2000 > part$n.csv; done
    cat > sites.exs <<'END'
    require Logger

    defmodule Sites do
      def sums(path) do
        path |> File.stream!() |> Stream.drop(1) |> Enum.reduce(%{}, fn line, sums ->
          [id, site, _x, y] = line |> String.trim() |> String.split(",")
          value = String.to_float(y)
          Map.update(sums, site, value, &(&1 + value))
        end)
      end
    end

    totals =
      1..3
      |> Task.async_stream(&Sites.sums("part#{&1}.csv"), timeout: :infinity, max_concurrency: 1)
      |> Enum.reduce(%{}, fn {:ok, sums}, all -> Map.merge(all, sums, fn _, a, b -> a + b end) end)

    Logger.info("summed #{map_size(totals)} sites")
    File.write!("out/totals.csv", Enum.map(totals, fn {site, sum} -> "#{site},#{sum}\n" end))
    END
  command: elixir sites.exs
  result: holds out/totals.csv s3
  faults:
    - {kind: missing, before: rm part2.csv, line: '\[error\] Task|^\*\* \(File.Error'}
    - {kind: truncated, before: truncate -s -12 part3.csv, line: '\[error\] Task|^\*\* \(MatchError'}
    - {kind: full, before: full out/totals.csv, line: '^\*\* \(File.Error'}
    - {kind: sigkill, before: table 2000000 > part1.csv; ln -f part1.csv part2.csv, line: 'Killed'}

- name: tm-align
  debian: [tm-align]
  script: terse
  inputs: |
    chain() { awk -v n="$1" -v seed="$2" 'BEGIN { srand(seed); for (i = 1; i <= n; i++)
      printf "ATOM  %5d  CA  ALA A%4d    %8.3f%8.3f%8.3f  1.00  0.00           C\n", i, i,
        2.3 * cos(1.745 * i) + 10 * int(i / 20) % 90 + rand(), 2.3 * sin(1.745 * i) + 10 * int(i / 180) + rand(),
        1.5 * (int(i / 20) % 2 ? 20 - i % 20 : i % 20); print "TER" }'; }
    mkdir out; chain 140 1 > model.pdb; chain 150 2 > native.pdb; chain 3000 3 > large1.pdb; chain 2900 4 > large2.pdb
  command: TMalign model.pdb native.pdb -m out/rotation.txt
  result: holds out/rotation.txt otation
  faults:
    - {kind: missing, before: rm native.pdb, line: '^At line|^Fortran runtime error'}
    - {kind: malformed, before: "sed -i 's/ CA / CB /' model.pdb", line: 'SIGFPE|Floating point exception', also: [crash, numerical]}
    - {kind: unwritable, before: chmod a-w out, line: '^At line|^Fortran runtime error'}
    - {kind: sigkill, before: mv large1.pdb model.pdb; mv large2.pdb native.pdb, line: 'Killed'}

- name: fityk
  debian: [fityk]
  script: timed
  inputs: |
    mkdir out; points 800 1 | awk '{ x = 20 + NR / 40
      print x, 30 + 400 * exp(-(x - 26) ^ 2 / 0.3) + 250 * exp(-(x - 33) ^ 2 / 0.5) + 12 * $1 }' > powder.xy
    cat > peaks.fit <<'END'
    @0 < 'powder.xy'
    guess %first = Gaussian [24:28]
    guess %second = PseudoVoigt [31:35]
    F += Constant(~20)
    fit
    info errors
    info peaks > 'out/powder.peaks'
    END
  command: cfityk -n -q peaks.fit
  result: holds out/powder.peaks second
  faults:
    - {kind: missing, before: rm powder.xy, line: 'Error: '}
    - {kind: truncated, before: halve powder.xy, line: 'Error: '}
    - {kind: option, before: "sed -i 's/PseudoVoigt/PsVoigt/' peaks.fit", line: 'Error: '}
    - {kind: unwritable, before: chmod a-w out, line: 'Error: '}

- name: sga
  debian: [sga]
  script: plain
  inputs: |
    mkdir out; genome 10000 > ref.fa; reads ref.fa 2000 > reads.fastq
    cat > assemble.sh <<'END'
    set -e
    sga preprocess -o clean.fastq reads.fastq
    sga index -a "${2-sais}" clean.fastq
    sga filter -x 1 clean.fastq
    sga overlap -m "$1" clean.filter.pass.fa
    sga assemble -m "$1" -o out/draft clean.filter.pass.asqg.gz
    END
  command: bash assemble.sh 45
  result: holds out/draft-contigs.fa contig
  faults:
    - {kind: missing, before: rm reads.fastq, line: '^Error: '}
    - {kind: malformed, before: "sed -i '2~4y/T/U/' reads.fastq", line: '^(Reads|Bases) kept:\s0 |input file is empty'}
    - {kind: option, command: bash assemble.sh 45 ropebwt2, line: 'unrecognized algorithm'}
    - {kind: memory, before: reads ref.fa 120000 > reads.fastq, kilobytes: 60000, line: 'bad_alloc'}

- name: ngmlr
  debian: [ngmlr]
  script: dated
  inputs: |
    long() { grep -v '>' ref.fa | tr -d '\n' | awk -v n="$1" '{ srand(1); for (i = 0; i < n; i++) {
      read = substr($0, int(rand() * 90000) + 1, 3000); gsub(/ACGT/, "AGT", read); quality = read; gsub(/./, "5", quality)
      printf "@r%d\n%s\n+\n%s\n", i, read, quality } }'; }
    mkdir out; genome 100000 > ref.fa; long 30 > reads.fastq; long 3000 > many.fastq
  command: ngmlr -t 1 -x ont --skip-write -r ref.fa -q reads.fastq -o out/reads.sam
  result: holds out/reads.sam '^r29'
  faults:
    - {kind: missing, before: rm ref.fa, line: 'does not exist'}
    - {kind: truncated, before: truncate -s -900 reads.fastq, line: 'Length of read not equal'}
    - {kind: unwritable, before: chmod a-w out, line: '^Unable to open'}
    - {kind: memory, kilobytes: 200000, line: 'bad_alloc'}

- name: maude
  debian: [maude]
  script: terse
  inputs: |
    cat > tokens.maude <<'END'
    mod TOKENS is
      protecting NAT .
      sort State .
      op <_,_,_> : Nat Nat Nat -> State [ctor] .
      vars A B C : Nat .
      rl [take] : < s A, B, C > => < A, s B, C > .
      rl [pass] : < A, s B, C > => < A, B, s C > .
      rl [free] : < A, B, s C > => < s A, B, C > .
    endm
    END
    printf '%s\n' 'load tokens.maude' 'search in TOKENS : < 40, 0, 0 > =>* < A, B, C > such that A + B + C =/= 40 .' \
      'search [1] in TOKENS : < 40, 0, 0 > =>* < 0, 0, C > .' quit > verify.maude
  command: maude -batch -xml-log=verify.xml verify.maude
  result: holds verify.xml '<assignment>'
  faults:
    - {kind: missing, before: rm tokens.maude, line: '^Warning: '}
    - {kind: malformed, before: "sed -i 's/B, s C > [.]/B s C > ./' tokens.maude", line: '^Warning: '}
    - {kind: memory, before: sed -i s/40/9000/g verify.maude, kilobytes: 150000, line: 'bad_alloc'}
    - {kind: sigkill, before: sed -i s/40/9000/g verify.maude, line: 'Killed'}

- name: astrometry
  debian: [astrometry.net, python3-astropy]
  script: hopeful
  inputs: |
    mkdir out; python3 - <<'END'
    import numpy as np
    from astropy.table import Table
    rng = np.random.default_rng(1)
    ra, dec, mag = rng.uniform([149, -1, 8], [151, 1, 15], (2000, 3)).T
    Table({"RA": ra, "DEC": dec, "MAG": mag}).write("catalog.fits")
    x, y = (150.4 - ra) * 1250, (dec + 0.4) * 1250
    field = Table({"X": x, "Y": y, "MAG": mag})[(x > 0) & (x < 1000) & (y > 0) & (y < 1000)]
    field.sort("MAG")
    field.write("field.xyls", format="fits")
    END
    build-astrometry-index -i catalog.fits -o index.fits -P 4 -S MAG -E -I 1
    printf 'cpulimit 20\nadd_path .\nindex index.fits\n' > engine.cfg
  command: solve-field --config "$PWD/engine.cfg" --no-plots --no-remove-lines --uniformize 0 -w 1000 -e 1000 -D out field.xyls
  result: holds out/field.wcs CRVAL1
  faults:
    - {kind: missing, before: rm index.fits, line: 't find index|^Failed to parse'}
    - {kind: truncated, before: halve index.fits, line: 't find table|Failed to (read|load|add)'}
    - {kind: option, command: solve-field --config "$PWD/engine.cfg" --no-plots --no-remove-lines --uniformize 0 -w 1000 -e 1000 -L 20 -H 40 -D out field.xyls, line: '[Dd]id not solve', also: [numerical]}
    - {kind: unwritable, before: chmod a-w out, line: 'Failed to open output|Permission denied'}

- name: scala
  debian: [scala]
  script: timed
  inputs: |
    mkdir out classes; printf 'cells=200\nsteps=2000\n' > heat.conf
    cat > Heat.scala <<'END'
    import java.nio.file.{Files, Paths}
    import scala.io.Source

    object Heat {
      def main(args: Array[String]): Unit = {
        val conf = Source.fromFile("heat.conf").getLines().map(_.split("=")).map { case Array(k, v) => k -> v.toInt }.toMap
        val (cells, steps) = (conf("cells"), conf("steps"))
        var rod = Array.tabulate(cells)(i => if (i == cells / 2) 100.0 else 0.0)
        for (step <- 1 to steps) {
          val old = rod
          rod = Array.tabulate(cells)(i => if (i == 0 || i == cells - 1) 0.0 else old(i) / 2 + (old(i - 1) + old(i + 1)) / 4)
          if (step % 500 == 0) println(f"step $step%6d  peak ${rod.max}%.5f")
        }
        Files.write(Paths.get("out/rod.txt"), rod.mkString("\n").getBytes)
      }
    }
    END
    scalac -d classes Heat.scala
  command: scala -cp classes Heat
  result: holds out/rod.txt
  faults:
    - {kind: truncated, before: halve heat.conf; truncate -s -3 heat.conf, line: '^scala.MatchError'}
    - {kind: option, command: scala -cp classes heat, line: '^No such file or class'}
    - {kind: full, before: full out/rod.txt, line: 'No space left'}
    - {kind: memory, before: sed -i 1s/200/90000000/ heat.conf, kilobytes: 8000000, line: 'OutOfMemoryError'}

- name: kissplice
  debian: [kissplice]
  script: plain
  inputs: |
    mkdir work; genome 1800 > long.fa; sed 14,15d long.fa > short.fa; reads long.fa 1500 > liver.fq; reads short.fa 1500 > brain.fq
  command: kissplice -r liver.fq -r brain.fq -k 31 -o out -d work
  result: cat out/*_coherents_type_1.fa | grep -q bcc
  faults:
    - {kind: missing, before: rm brain.fq, line: 'does not exist|FATAL ERROR'}
    - {kind: option, command: kissplice -r liver.fq -r brain.fq -k 131 -o out -d work, line: '^Problem with|EXCEPTION: '}
    - {kind: unwritable, before: mkdir out; chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: sigkill, before: genome 2000000 > long.fa; reads long.fa 200000 > liver.fq, line: 'Killed|Problem with', also: [application]}
