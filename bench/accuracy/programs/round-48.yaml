- name: alfa
  debian: [alfa]
  script: plain
  inputs: |
    mkdir out
    awk 'BEGIN { srand(1); n = split("4340.47 47 4861.33 100 4958.91 130 5006.84 390 5875.66 12 6562.77 286 6583.5 40", line)
      for (w = 4200; w < 6800; w += 0.5) { f = 1 + rand() / 5; for (i = 1; i < n; i += 2) if ((w - line[i]) ^ 2 < 100) f += line[i + 1] * exp(-(w - line[i]) ^ 2 / 2); print w, f } }' > nebula.txt
  command: alfa -g 50 -o out/ nebula.txt
  result: holds out/nebula.txt_fit.fits LINES
  faults:
    - {kind: missing, before: rm nebula.txt, line: 'does not exist'}
    - {kind: malformed, before: "sed -i 's/^\\(.\\)\\(...\\)/0.\\1\\2/; s/\\.5 /5 /' nebula.txt", line: 'no reference lines detected|no known emission lines'}
    - {kind: unwritable, before: chmod a-w out, line: 'CFITSIO error'}
    - {kind: sigkill, command: alfa -g 50000 -o out/ nebula.txt, line: 'Killed'}

- name: proalign
  debian: [proalign]
  script: dated
  inputs: |
    mkdir out; family protein 4 120 > kinases.fa; echo '((s1:0.1,s2:0.1):0.05,(s3:0.1,s4:0.1):0.05);' > guide.nwk
  command: proalign -nogui -seqfile=kinases.fa -treefile=guide.nwk -outfile=out/kinases.pir
  result: holds out/kinases.pir s4
  faults:
    - {kind: missing, before: rm kinases.fa, line: 't exist'}
    - {kind: malformed, before: sed -i s/s3/S3_human/ guide.nwk, line: 't match'}
    - {kind: truncated, before: halve guide.nwk, line: 't match'}
    - {kind: unwritable, before: chmod a-w out, line: 'FileNotFoundException'}

- name: why3
  debian: [why3]
  script: timed
  inputs: |
    mkdir out
    cat > isqrt.mlw <<'END'
    module Isqrt
      use int.Int
      use ref.Ref
      let isqrt (n: int) : int
        requires { n >= 0 }
        ensures { result * result <= n < (result + 1) * (result + 1) }
      = let root = ref 0 in
        let steps = ref 0 in
        while (!root + 1) * (!root + 1) <= n do
          invariant { !root >= 0 /\ !root * !root <= n }
          variant { n - !root }
          root := !root + 1
        done;
        !root
    end
    END
  command: why3 execute isqrt.mlw --use=Isqrt 'isqrt 2000' && why3 extract -D ocaml64 isqrt.mlw -o out/isqrt.ml
  result: holds out/isqrt.ml 'let isqrt'
  faults:
    - {kind: malformed, before: "sed -i 's/:= !root/:= root/' isqrt.mlw", line: 'line 12, char|^This expression has type'}
    - {kind: truncated, before: halve isqrt.mlw, line: '^File |^syntax error'}
    - {kind: option, command: why3 execute isqrt.mlw --use=Isqrt 'isqrt 2000' && why3 extract -D ocaml isqrt.mlw -o out/isqrt.ml, line: '^anomaly'}
    - {kind: full, before: full out/isqrt.ml, line: '^anomaly'}

- name: cutesv
  debian: [cutesv, samtools]
  script: terse
  inputs: |
    mkdir out work; genome 30000 > ref.fa; samtools faidx ref.fa
    awk '!/^>/ { s = s $0 } END { OFS = "\t"; print "@HD", "VN:1.6", "SO:coordinate"; print "@SQ", "SN:chr1", "LN:30000"
      for (i = 0; i < 30; i++) { p = 8000 + 40 * i; print "r" i, 0, "chr1", p, 60, 10000 - p "M300D2000M", "*", 0, 0, substr(s, p, 10000 - p) substr(s, 10300, 2000), "*" } }' ref.fa | samtools view -b -o long.bam
    samtools index long.bam
  command: cuteSV -t 1 --genotype long.bam ref.fa out/sv.vcf work
  result: holds out/sv.vcf SVTYPE=DEL
  faults:
    - {kind: missing, before: rm long.bam.bai, line: 'Could not retrieve index|^Traceback|^ValueError'}
    - {kind: truncated, before: halve long.bam, line: '^Traceback|^OSError'}
    - {kind: malformed, before: "sed -i 's/>chr1/>1/' ref.fa; samtools faidx ref.fa", line: '^Traceback|^KeyError'}
    - {kind: unwritable, before: chmod a-w work, line: '^Traceback|^PermissionError'}

- name: spim
  debian: [spim]
  script: hopeful
  inputs: |
    mkdir out
    cat > sum.s <<'END'
            .data
    label:  .asciiz "sum of squares = "
    table:  .word 3, 1, 4, 1, 5, 9, 2, 6
            .text
            .globl main
    main:   la $t0, table
            li $t1, 8
            li $t2, 0
    next:   lw $t3, 0($t0)
            mul $t3, $t3, $t3
            addu $t2, $t2, $t3
            addi $t0, $t0, 4
            addi $t1, $t1, -1
            bnez $t1, next
            la $a0, label
            li $v0, 4
            syscall
            move $a0, $t2
            li $v0, 1
            syscall
            li $a0, 10
            li $v0, 11
            syscall
            jr $ra
    END
  command: spim -file sum.s | tee out/sum.txt
  result: holds out/sum.txt '= 173'
  faults:
    - {kind: missing, before: rm sum.s, line: '^Cannot open file'}
    - {kind: malformed, before: "sed -i 's/t0, 4/t0, 1/' sum.s", line: '^Exception occurred|Unaligned address|Address error', also: [crash]}
    - {kind: option, command: spim -bare -file sum.s | tee out/sum.txt, line: 'syntax error'}
    - {kind: truncated, before: halve sum.s, line: '^Attempt to execute', also: [crash]}

- name: propka
  debian: [python3-propka, tm-align]
  script: plain
  inputs: |
    zcat /usr/share/doc/tm-align/examples/5eep.pdb.gz > enzyme.pdb
  command: propka3 enzyme.pdb
  result: holds enzyme.pka 'SUMMARY OF THIS'
  faults:
    - {kind: missing, before: rm enzyme.pdb, line: '^Traceback|^FileNotFoundError'}
    - {kind: malformed, before: "sed -i -E '/^ATOM +200 /s/^(.{30}).{8}/\\1********/' enzyme.pdb", line: '^Traceback|^ValueError'}
    - {kind: option, command: propka3 --chain H enzyme.pdb, line: '^Traceback|^ValueError'}
    - {kind: full, before: full enzyme.pka, line: '^Traceback|^OSError'}

- name: mmb
  debian: [mmb]
  script: dated
  inputs: |
    cp /usr/share/mmb/parameters.csv .
    printf '%s\n' 'firstStage 1' 'lastStage 1' 'reportingInterval 0.5' 'numReportingIntervals 3' 'temperature 10' 'RNA A 1 GCGAAAGC' \
      'baseInteraction A 1 WatsonCrick A 8 WatsonCrick Cis' 'baseInteraction A 2 WatsonCrick A 7 WatsonCrick Cis' > hairpin.dat
  command: MMB -C hairpin.dat
  result: holds last.1.pdb ATOM
  faults:
    - {kind: missing, before: rm hairpin.dat, line: '^CRITICAL'}
    - {kind: malformed, before: sed -i s/GCGAAAGC/GCGTAAGC/ hairpin.dat, line: 'Assertion'}
    - {kind: option, before: sed -i 's/A 8 W/A 18 W/' hairpin.dat, line: '^CRITICAL'}
    - {kind: sigkill, before: sed -i 's/Intervals 3/Intervals 3000/' hairpin.dat, line: 'Killed'}

- name: rdp-classifier
  debian: [rdp-classifier]
  script: timed
  inputs: |
    mkdir out model
    printf '%s\n' '0*Root*-1*0*rootrank' '1*Bacteria*0*1*domain' '2*Alpha*1*2*genus' '3*Beta*1*2*genus' > taxa.txt
    family dna 8 600 > amplicons.fa
    awk '/^>/ { $0 = $0 "\tRoot;Bacteria;" (NR % 4 == 1 ? "Alpha" : "Beta") } 1' amplicons.fa > known.fa
    java -cp /usr/share/java/rdp_classifier.jar edu.msu.cme.rdp.classifier.train.ClassifierTraineeMaker -t taxa.txt -s known.fa -o model
    printf '%s\n' bergeyTree=bergeyTrainingTree.xml probabilityList=genus_wordConditionalProbList.txt probabilityIndex=wordConditionalProbIndexArr.txt \
      wordPrior=logWordPrior.txt classifierVersion=1 > model/model.properties
  command: rdp_classifier -t model/model.properties -o out/taxa.tsv amplicons.fa
  result: holds out/taxa.tsv '^s8.*genus'
  faults:
    - {kind: missing, before: rm model/logWordPrior.txt, line: '^Exception in thread'}
    - {kind: truncated, before: halve model/bergeyTrainingTree.xml, line: 'Fatal Error|^Exception in thread|^Caused by'}
    - {kind: malformed, before: sed -i 1d amplicons.fa, line: '^Exception in thread'}
    - {kind: option, command: rdp_classifier -t model/model.properties -f tsv -o out/taxa.tsv amplicons.fa, line: '^Command Error'}

- name: vgam
  debian: [r-cran-vgam]
  script: terse
  inputs: |
    mkdir out; table 400 | awk -F, 'NR == 1 { print $0 ",count"; next } { print $0 "," int(-log(rand()) * (1 + $3)) }' > catch.csv
    cat > fit.R <<'END'
    library(VGAM)
    catch <- read.csv("catch.csv")
    fit <- vglm(count ~ x + site, negbinomial, data = catch, trace = TRUE)
    print(summary(fit))
    write.csv(coef(fit), "out/coefficients.csv")
    END
  command: Rscript fit.R
  result: holds out/coefficients.csv sites3
  faults:
    - {kind: malformed, before: "sed -i '50s/[0-9]*$/-999/' catch.csv", line: '^Error in |must be 0 or positive'}
    - {kind: option, before: sed -i s/negbinomial/posnegbinomial/ fit.R, line: '^Error in |must be positive'}
    - {kind: missing, before: rm catch.csv, line: '^Error in |cannot open file'}
    - {kind: memory, before: "sed -i 's/x + site/x + factor(id)/; s/^fit <-/catch <- catch[rep(1:400, 500), ]\\n&/' fit.R", kilobytes: 900000, line: 'cannot allocate'}

- name: onnx
  debian: [python3-onnx]
  script: hopeful
  inputs: |
    mkdir out
    cat > export.py <<'END'
    import numpy, onnx
    from onnx import helper, numpy_helper
    weights = numpy_helper.from_array(numpy.ones((64, 10), 'f'), 'w')
    nodes = [helper.make_node('MatMul', ['x', 'w'], ['h']), helper.make_node('Relu', ['h'], ['y'])]
    x, y = (helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, size]) for name, size in [('x', 64), ('y', 10)])
    model = helper.make_model(helper.make_graph(nodes, 'net', [x], [y], [weights]), opset_imports=[helper.make_opsetid('', 13)])
    onnx.save(model, 'net.onnx', save_as_external_data=True, location='net.weights')
    END
    /usr/bin/python3 export.py
    cat > upgrade.py <<'END'
    import sys, onnx, onnx.version_converter
    model = onnx.load('net.onnx')
    onnx.checker.check_model(model, full_check=True)
    model = onnx.version_converter.convert_version(model, int(sys.argv[1]))
    print(onnx.helper.printable_graph(model.graph))
    onnx.save(model, 'out/net.onnx')
    END
  command: /usr/bin/python3 upgrade.py 15
  result: holds out/net.onnx Relu
  faults:
    - {kind: missing, before: rm net.weights, line: '^Traceback|^FileNotFoundError'}
    - {kind: truncated, before: halve net.onnx, line: '^Traceback|DecodeError:'}
    - {kind: malformed, before: "sed -i 's/(64, 10)/(10, 64)/' export.py; /usr/bin/python3 export.py", line: '^Traceback|InferenceError:'}
    - {kind: option, command: /usr/bin/python3 upgrade.py 21, line: '^Traceback|^RuntimeError'}

- name: wsclean
  debian: [wsclean, casacore-tools]
  script: plain
  inputs: |
    mkdir out
    writems msname=field.ms ra=10:00:00 dec=50.00.00 starttime=23Mar2016/12:00:00 nant=8 ntime=40 timestep=60 nchan=4 autocorr=false
    taql 'update field.ms set UVW=[2000*rand()-1000, 2000*rand()-1000, 10*rand()], DATA=complex(1+rand()/10, 0), FLAG=F, WEIGHT=1'
    taql 'update field.ms/ANTENNA set POSITION=[3828763+100*rownumber(), 442449, 5064923]'
  command: wsclean -j 1 -size 128 128 -scale 10asec -niter 100 -name out/field field.ms
  result: holds out/field-image.fits
  faults:
    - {kind: missing, before: rm -r field.ms/SPECTRAL_WINDOW, line: 'An exception occured|>>>'}
    - {kind: option, command: wsclean -j 1 -size 128 128 -scale 10asec -niter 100 -data-column CORRECTED_DATA -name out/field field.ms, line: 'An exception occured|>>>'}
    - {kind: unwritable, before: chmod a-w out, line: 'An exception occured|>>>'}
    - {kind: memory, command: wsclean -j 1 -size 16384 16384 -scale 1asec -niter 100 -name out/field field.ms, kilobytes: 1500000, line: 'An exception occured|>>>'}

- name: pcb-rnd
  debian: [pcb-rnd, pcb-rnd-doc]
  script: dated
  inputs: |
    mkdir out; zcat /usr/share/doc/pcb-rnd/tutorial/15_no_sch/step6.lht.gz > board.lht
  command: pcb-rnd -x gerber --verbose --gerberfile out/board board.lht
  result: cat out/board*.gbr | grep -q M02
  faults:
    - {kind: missing, before: rm board.lht, line: 'Export load error|^Error:|^Can not load'}
    - {kind: truncated, before: halve board.lht, line: 'Export load error|^Error loading|^IO error|^Can not load'}
    - {kind: option, command: pcb-rnd -x rs274x --verbose --gerberfile out/board board.lht, line: '^Invalid exporter'}
    - {kind: unwritable, before: chmod a-w out, line: 'Could not open'}

- name: ocrad
  debian: [ocrad, netpbm]
  script: timed
  inputs: |
    mkdir out; printf '%s\n' 'SAMPLE 1042' 'DEPTH 35 METRES' | pbmtext | pamenlarge 3 > page.pbm
  command: ocrad -v -F utf8 -o out/page.txt page.pbm
  result: holds out/page.txt 1042
  faults:
    - {kind: truncated, before: halve page.pbm, line: 'End-of-file'}
    - {kind: malformed, before: pamtotiff page.pbm > page.tif; mv page.tif page.pbm, line: 'Bad magic number'}
    - {kind: option, command: ocrad -v -F utf-8 -o out/page.txt page.pbm, line: 'bad output format'}
    - {kind: unwritable, before: chmod a-w out, line: 'already exists'}

- name: polylib
  debian: [polylib-utils]
  script: terse
  inputs: |
    mkdir out
    printf '%s\n' '# 0 <= j <= i <= N' '3 5' '1 0 1 0 0' '1 1 -1 0 0' '1 -1 0 1 0' '# N >= 1' '1 3' '1 1 -1' > loops.in
  command: pp64 < loops.in | tee out/vertices.txt
  result: holds out/vertices.txt '^. P,  P .$'
  faults:
    - {kind: truncated, before: halve loops.in, command: pp64 < loops.in > out/vertices.txt && cat out/vertices.txt, line: 'Segmentation fault', also: [crash]}
    - {kind: malformed, before: sed -i 's/^3 5/3 6/' loops.in, line: 'not enough columns'}
    - {kind: missing, before: rm loops.in, line: 'No such file'}
    - {kind: full, before: full out/vertices.txt, line: 'No space left'}

- name: doxygen
  debian: [doxygen]
  script: hopeful
  inputs: |
    mkdir out src
    cat > kernels.awk <<'END'
    BEGIN {
      print "/** @file */"
      for (i = 1; i <= n; i++) printf "/** Grid of level %d. */\nstruct Grid%d {\n  /** Smooths the field.\n   * @param sweeps how often */\n  void relax(int sweeps);\n%s};\n", i, i, i == 2 ? "  int cells;\n" : ""
    }
    END
    awk -v n=3 -f kernels.awk > src/grid.h
    printf '%s\n' 'PROJECT_NAME = multigrid' 'INPUT = src' 'OUTPUT_DIRECTORY = out' 'GENERATE_LATEX = NO' 'HAVE_DOT = NO' > Doxyfile
  command: doxygen Doxyfile
  result: holds out/html/structGrid3.html relax
  faults:
    - {kind: missing, before: rm -r src, line: '^warning: (tag INPUT|source)'}
    - {kind: option, before: echo 'INPUT_ENCODING = ANSI' >> Doxyfile, line: '^error:'}
    - {kind: unwritable, before: chmod a-w out, line: '^error:'}
    - {kind: memory, before: awk -v n=40000 -f kernels.awk > src/grid.h, kilobytes: 400000, line: '^terminate called|what..:'}
