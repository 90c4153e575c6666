- name: quantreg
  debian: [r-cran-quantreg]
  script: dated
  inputs: |
    mkdir out; table 400 > yields.csv
    cat > fit.R <<'END'
    library(quantreg)
    args <- commandArgs(TRUE)
    set.seed(1)
    d <- read.csv("yields.csv")
    cat("Read", nrow(d), "plots\n")
    fit <- rq(y ~ x + site, tau = c(0.25, 0.5, 0.75), data = d, method = args[1])
    print(summary(fit, se = "boot", R = as.numeric(args[2])))
    write.csv(coef(fit), "out/coefficients.csv")
    END
  command: Rscript fit.R br 200
  result: holds out/coefficients.csv Intercept
  faults:
    - {kind: missing, before: rm yields.csv, line: '^Error in|cannot open file'}
    - {kind: malformed, before: "sed -i '90s/[0-9.]*$/Inf/' yields.csv", line: '^Error in|in foreign function call', also: [numerical]}
    - {kind: full, before: full out/coefficients.csv, line: 'In close.connection|No space left'}
    - {kind: memory, command: Rscript fit.R br 2000000, kilobytes: 1500000, line: 'cannot allocate'}

- name: spatstat
  debian: [r-cran-spatstat]
  script: hopeful
  inputs: |
    mkdir out; points 250 2 > trees.txt
    cat > pattern.R <<'END'
    library(spatstat)
    args <- commandArgs(TRUE)
    set.seed(1)
    xy <- read.table("trees.txt")
    trees <- ppp(xy[[1]], xy[[2]], window = square(1))
    print(ppm(trees ~ x + y))
    band <- envelope(trees, Kest, nsim = as.integer(args[1]), correction = args[2])
    saveRDS(band, "out/envelope.rds")
    END
  command: Rscript pattern.R 39 border
  result: holds out/envelope.rds
  faults:
    - {kind: malformed, before: "sed -i '40s/\\./,/g' trees.txt", line: '^Error in|is not TRUE'}
    - {kind: option, command: Rscript pattern.R 39 toroidal, line: 'unrecognised correction'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in|cannot open compressed'}
    - {kind: sigkill, command: Rscript pattern.R 9999 isotropic, line: 'Killed'}

- name: mne
  debian: [python3-mne]
  script: plain
  inputs: |
    mkdir out
    python3 - <<'END'
    import mne, numpy
    data = numpy.random.default_rng(1).laplace(size=(16, 30000)) * 1e-5
    mne.io.RawArray(data, mne.create_info(16, 250, "eeg")).save("subject_raw.fif")
    END
    cat > preprocess.py <<'END'
    import sys, mne
    raw = mne.io.read_raw_fif("subject_raw.fif", preload=True)
    raw.filter(1, float(sys.argv[1]))
    raw.set_eeg_reference("average")
    epochs = mne.make_fixed_length_epochs(raw, duration=2, preload=True)
    epochs.resample(float(sys.argv[2]))
    epochs.save("out/subject-epo.fif", overwrite=True)
    END
  command: python3 preprocess.py 40 125
  result: holds out/subject-epo.fif
  faults:
    - {kind: truncated, before: halve subject_raw.fif, line: '^Traceback|^ValueError'}
    - {kind: option, command: python3 preprocess.py 140 125, line: '^Traceback|^ValueError'}
    - {kind: full, before: full out/subject-epo.fif, line: '^Traceback|^OSError'}
    - {kind: memory, command: python3 preprocess.py 40 250000, kilobytes: 1500000, line: '^Traceback|MemoryError'}

- name: numba
  debian: [python3-numba]
  script: timed
  inputs: |
    mkdir out; points 200 3 > bodies.txt
    cat > nbody.py <<'END'
    import sys
    import numpy as np
    from numba import njit

    @njit
    def kick(x, v, dt):
        for i in range(x.shape[0]):
            for j in range(x.shape[0]):
                r2 = 1e-3
                for k in range(3):
                    r2 += (x[j, k] - x[i, k]) ** 2
                for k in range(3):
                    v[i, k] += dt * (x[j, k] - x[i, k]) / r2 ** 1.5 / x.shape[0]

    x = np.loadtxt("bodies.txt")
    v = np.zeros_like(x)
    for step in range(1, int(sys.argv[1]) + 1):
        kick(x, v, 1e-3)
        x += 1e-3 * v
        if step % 100 == 0:
            print(f"step {step:6d}  kinetic energy {0.5 * (v * v).sum():.5f}", flush=True)
    np.savetxt("out/final.txt", x)
    END
  command: python3 nbody.py 500
  result: holds out/final.txt
  faults:
    - {kind: missing, before: rm bodies.txt, line: '^Traceback|^FileNotFoundError'}
    - {kind: malformed, before: points 600 1 > bodies.txt, line: '^Traceback|TypingError|No implementation of'}
    - {kind: option, command: python3 nbody.py 5e2, line: '^Traceback|^ValueError'}
    - {kind: sigkill, command: python3 nbody.py 500000, line: 'Killed'}

- name: cooler
  debian: [python3-cooler]
  script: terse
  inputs: |
    mkdir out; printf 'chr1\t2000000\n' > genome.sizes
    points 40000 2 | awk '{ printf "chr1\t%d\tchr1\t%d\n", $1 * 1999000 + 1, $2 * 1999000 + 1 }' > contacts.tsv
  command: cooler cload pairs -c1 1 -p1 2 -c2 3 -p2 4 genome.sizes:20000 contacts.tsv out/map.cool
  result: cooler info out/map.cool | grep -q '"sum".*40000'
  faults:
    - {kind: missing, before: rm genome.sizes, line: '^Traceback|^ValueError'}
    - {kind: malformed, before: printf 'chr1\t1500000\n' > genome.sizes, line: '^Traceback|BadInputError: '}
    - {kind: option, command: 'cooler cload pairs -c1 0 -p1 1 -c2 2 -p2 3 genome.sizes:20000 contacts.tsv out/map.cool', line: '^Usage: |^Error: '}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: gnat
  debian: [gnat]
  script: hopeful
  inputs: |
    mkdir out; { echo 400 4000; points 400 1; } > rod.txt
    cat > heat.adb <<'END'
    with Ada.Text_IO, Ada.Integer_Text_IO, Ada.Float_Text_IO;
    use Ada.Text_IO, Ada.Integer_Text_IO, Ada.Float_Text_IO;
    procedure Heat is
       type Field is array (Positive range <>) of Float;
       type Field_Access is access Field;
       File : File_Type;
       Cells, Steps, Spare : Integer;
       U : Field_Access;
    begin
       Open (File, In_File, "rod.txt");
       Get (File, Cells); Get (File, Steps);
       Put_Line ("Cells:" & Cells'Image & ", steps:" & Steps'Image);
       U := new Field (1 .. Cells);
       for Value of U.all loop Get (File, Value); end loop;
       Close (File);
       for Step in 1 .. Steps loop
          for I in 2 .. Cells - 1 loop
             U (I) := U (I) + 0.2 * (U (I - 1) - 2.0 * U (I) + U (I + 1));
          end loop;
          if Step mod 1000 = 0 then Put_Line ("step" & Step'Image & " centre" & U (Cells / 2)'Image); end if;
       end loop;
       Create (File, Out_File, "out/profile.txt");
       for Value of U.all loop Put (File, Value); New_Line (File); end loop;
       Close (File);
    end Heat;
    END
  command: gnatmake -O1 -gnatwa heat.adb && ./heat
  result: holds out/profile.txt
  faults:
    - {kind: truncated, before: halve rod.txt, line: '^raised '}
    - {kind: malformed, before: "sed -i '70s/.*/n.a./' rod.txt", line: '^raised '}
    - {kind: full, before: full out/profile.txt, line: '^raised '}
    - {kind: memory, before: "sed -i '1s/^400/900000000/' rod.txt", kilobytes: 1000000, line: '^raised '}

- name: smlnj
  debian: [smlnj]
  script: plain
  inputs: |
    mkdir out; points 500 1 > samples.txt
    cat > bootstrap.sml <<'END'
    val rounds = 2000;
    fun load input = case TextIO.inputLine input of
        NONE => []
      | SOME line => valOf (Real.fromString line) :: load input;
    val samples = Vector.fromList (load (TextIO.openIn "samples.txt"));
    val n = Vector.length samples;
    val seed = ref 1.0;
    fun draw () = (seed := Real.rem (!seed * 16807.0, 2147483647.0); Vector.sub (samples, floor (!seed / 2147483648.0 * real n)));
    fun resample _ = Vector.foldl (fn (_, sum) => sum + draw ()) 0.0 samples / real n;
    val means = List.tabulate (rounds, resample);
    val output = TextIO.openOut "out/means.txt";
    app (fn mean => TextIO.output (output, Real.toString mean ^ "\n")) means;
    TextIO.closeOut output;
    END
  command: sml bootstrap.sml
  result: holds out/means.txt
  faults:
    - {kind: missing, before: rm samples.txt, line: 'Fatal error'}
    - {kind: malformed, before: sed -i 1iweight samples.txt, line: 'Fatal error'}
    - {kind: truncated, before: halve bootstrap.sml, line: 'Error: syntax|Fatal error'}
    - {kind: sigkill, before: sed -i 1s/2000/2000000/ bootstrap.sml, line: 'Killed'}

- name: fplll
  debian: [fplll-tools]
  script: timed
  inputs: |
    mkdir out; latticegen -randseed 1 r 40 400 > basis.txt
  command: fplll -v -a bkz -b 12 basis.txt > out/reduced.txt
  result: '[[ -f out/reduced.txt && $(wc -l < out/reduced.txt) -ge 40 ]]'
  faults:
    - {kind: truncated, before: halve basis.txt, line: '^fplll: '}
    - {kind: option, command: fplll -v -a bkz -b 12 -f mpfr basis.txt > out/reduced.txt, line: '^fplll: |Aborted'}
    - {kind: missing, before: rm basis.txt, line: '^fplll: '}
    - {kind: sigkill, before: latticegen -randseed 1 r 70 700 > basis.txt, command: fplll -v -a bkz -b 50 basis.txt > out/reduced.txt, line: 'Killed'}

- name: gmap
  debian: [gmap]
  script: dated
  inputs: |
    mkdir out db; genome 60000 > ref.fa; gmap_build -D db -d toy -k 12 ref.fa; reads ref.fa 300 > reads.fq
  command: gsnap -D db -d toy -t 1 -A sam -o out/reads.sam reads.fq
  result: holds out/reads.sam '^r299'
  faults:
    - {kind: missing, before: rm db/toy/*positions, line: '^Positions filename|^Cannot find'}
    - {kind: sigkill, before: reads ref.fa 200000 > reads.fq, line: 'Killed'}
    - {kind: option, command: gsnap -D db -d toy -t 1 -A bam -o out/reads.sam reads.fq, line: 'not recognized'}
    - {kind: unwritable, before: chmod a-w out, line: '^Cannot open'}

- name: hhsuite
  debian: [hhsuite]
  script: terse
  inputs: |
    mkdir out; family protein 30 200 > query.a3m; family protein 8 200 > target.a3m
  command: hhalign -i query.a3m -t target.a3m -o out/pair.hhr
  result: holds out/pair.hhr Probab
  faults:
    - {kind: missing, before: rm target.a3m, line: 'ERROR: '}
    - {kind: truncated, before: halve query.a3m, line: 'ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: 'ERROR: '}
    - {kind: memory, before: family protein 4 9000 | tee query.a3m > target.a3m, kilobytes: 400000, line: 'could not allocate'}

- name: openimageio
  debian: [openimageio-tools]
  script: hopeful
  inputs: |
    mkdir out; oiiotool --pattern noise:type=uniform:min=0:max=1 640x480 3 -d half -o frame.exr
  command: oiiotool -v --threads 1 frame.exr --resize 50% --colorconvert linear sRGB -d uint8 -o out/frame.tif
  result: holds out/frame.tif
  faults:
    - {kind: truncated, before: halve frame.exr, line: 'oiiotool ERROR'}
    - {kind: option, command: oiiotool -v --threads 1 frame.exr --resize 50% --colorconvert linear ACEScct -d uint8 -o out/frame.tif, line: 'oiiotool ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: 'oiiotool ERROR'}
    - {kind: memory, command: oiiotool -v --threads 1 frame.exr --resize 4000% -d uint8 -o out/frame.tif, kilobytes: 2000000, line: 'unable to allocate'}

- name: phyx
  debian: [phyx]
  script: plain
  inputs: |
    mkdir out; for n in 300 450 600; do family dna 12 $n > gene$n.fa; done
  command: pxcat -s gene300.fa gene450.fa gene600.fa -p out/parts.txt -o all.fa && pxlssq -s all.fa && pxnj -s all.fa -o out/tree.nwk
  result: holds out/tree.nwk ';'
  faults:
    - {kind: missing, before: rm gene450.fa, line: '^Error: cannot find'}
    - {kind: truncated, before: halve gene600.fa, line: '^Error: '}
    - {kind: malformed, before: sed -i 1d gene300.fa, line: 'Segmentation fault'}
    - {kind: sigkill, before: 'for n in 300 450 600; do family dna 1500 $n > gene$n.fa; done', line: 'Killed'}

- name: vcflib
  debian: [libvcflib-tools]
  script: dated
  inputs: |
    mkdir out; variants 500 20 > calls.vcf
  command: vcffixup calls.vcf | vcffilter -f 'AC > 8' > out/common.vcf && vcflib vcfstats out/common.vcf
  result: holds out/common.vcf 'rs49[0-9]'
  faults:
    - {kind: missing, before: rm calls.vcf, line: 'could not open'}
    - {kind: truncated, before: halve calls.vcf, line: '^error: '}
    - {kind: option, command: "vcffixup calls.vcf | vcffilter -f 'MAC > 8' > out/common.vcf && vcflib vcfstats out/common.vcf", line: '^cannot compare'}
    - {kind: malformed, before: "sed -i '/^#/d' calls.vcf", line: '^error: |could not open', also: [environment]}

- name: sollya
  debian: [sollya]
  script: terse
  inputs: |
    mkdir out; printf 'f = exp(x);\ninterval = [-1/4; 1/4];\norder = 8;\n' > kernel.sollya
    cat > approximate.sollya <<'END'
    prec = 200;
    execute("kernel.sollya");
    p = fpminimax(f, order, [|D...|], interval);
    print("polynomial:", p);
    print("relative error:", dirtyinfnorm(p / f - 1, interval));
    write(p) > "out/polynomial.txt";
    quit;
    END
  command: sollya --flush approximate.sollya
  result: holds out/polynomial.txt 'x \* '
  faults:
    - {kind: missing, before: rm kernel.sollya, line: 'could not be opened|^Error in fpminimax'}
    - {kind: malformed, before: "sed -i 's/exp(x)/log(x)/' kernel.sollya", line: 'degenerated system|in -0.25 g|^Error: fpminimax', also: [numerical]}
    - {kind: unwritable, before: chmod a-w out, line: 'could not be opened'}
    - {kind: sigkill, before: sed -i s/8/120/ kernel.sollya; sed -i s/200/9000/ approximate.sollya, line: 'Killed'}

- name: openctm
  debian: [openctm-tools]
  script: timed
  inputs: |
    terrain() {
      echo OFF; echo $(($1 * $1)) $((2 * ($1 - 1) ** 2)) 0
      awk -v n="$1" 'BEGIN {
        for (i = 0; i < n * n; i++) print i % n, int(i / n), sin(i)
        for (i = 0; i < n * (n - 1); i++) if (i % n < n - 1) print 3, i, i + 1, i + n "\n" 3, i + 1, i + n + 1, i + n }'
    }
    mkdir out; terrain 60 > terrain.off; terrain 700 > fine.off; ctmconv terrain.off terrain.ply
  command: ctmconv terrain.ply out/terrain.ctm --method MG2 --calc-normals
  result: holds out/terrain.ctm OCTM
  faults:
    - {kind: truncated, before: halve terrain.ply, line: 'RPly: |^Error: '}
    - {kind: option, command: ctmconv terrain.ply out/terrain.glb --calc-normals, line: 'Error: '}
    - {kind: unwritable, before: chmod a-w out, line: 'Error: '}
    - {kind: memory, command: ctmconv fine.off out/terrain.ctm --method MG2 --calc-normals, kilobytes: 30000, line: 'Error: '}
