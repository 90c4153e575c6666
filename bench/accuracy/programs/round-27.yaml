- name: mcmcpack
  debian: [r-cran-mcmcpack]
  script: dated
  inputs: |
    mkdir out; table 400 > plots.csv
    cat > posterior.R <<'END'
    library(MCMCpack)
    draws <- as.numeric(commandArgs(TRUE)[1])
    thin <- as.numeric(commandArgs(TRUE)[2])
    plots <- read.csv("plots.csv")
    chain <- MCMCregress(y ~ x + site, data = plots, burnin = 500, mcmc = draws, thin = thin, verbose = draws / 2, seed = 1)
    print(summary(chain))
    write.csv(as.matrix(chain), "out/draws.csv")
    END
  command: Rscript posterior.R 4000 2
  result: holds out/draws.csv sigma2
  faults:
    - {kind: missing, before: rm plots.csv, line: '^Error in file|cannot open file'}
    - {kind: option, command: Rscript posterior.R 4000 7, line: '^Error: '}
    - {kind: memory, command: Rscript posterior.R 200000000 1, kilobytes: 1500000, line: '^Error: cannot allocate'}
    - {kind: sigkill, command: Rscript posterior.R 40000000 1000, line: 'Killed'}

- name: gensim
  debian: [python3-gensim]
  script: timed
  inputs: |
    mkdir out; points 1500 20 | awk '{ for (i = 1; i <= NF; i++) printf "w%d%s", $i * $i * 400, i < NF ? " " : "\n" }' > corpus.txt
    cat > embed.py <<'END'
    import logging, sys
    from gensim.models import Word2Vec
    from gensim.models.word2vec import LineSentence
    logging.basicConfig(format="%(asctime)s : %(levelname)s : %(message)s", level=logging.INFO)
    model = Word2Vec(LineSentence(sys.argv[1]), vector_size=int(sys.argv[2]), epochs=3, workers=1)
    model.wv.save_word2vec_format("out/vectors.txt")
    END
  command: python3 embed.py corpus.txt 32
  result: holds out/vectors.txt '^w1 '
  faults:
    - {kind: truncated, before: gzip corpus.txt; halve corpus.txt.gz, command: python3 embed.py corpus.txt.gz 32, line: '^Traceback|^EOFError'}
    - {kind: malformed, before: "sed -i '700s/w/\\xe9/' corpus.txt", line: '^Traceback|^UnicodeDecodeError'}
    - {kind: full, before: full out/vectors.txt, line: '^Traceback|^OSError'}
    - {kind: memory, command: python3 embed.py corpus.txt 2000000, kilobytes: 1500000, line: '^Traceback|MemoryError'}

- name: dendropy
  debian: [python3-dendropy]
  script: plain
  inputs: |
    mkdir out
    points 200 8 | awk '{ printf "((ant:%s,%s:%s):%s,(%s:%s,moth:%s):%s,(fly:%s,flea:0.2):0.1);\n",
      $1, $8 < 0.8 ? "bee" : "wasp", $2, $3, $8 < 0.8 ? "wasp" : "bee", $4, $5, $6, $7 }' | tr -s '\n' > boot.tre
    cat > consensus.py <<'END'
    import dendropy
    trees = dendropy.TreeList.get(path="boot.tre", schema="newick")
    print(f"Read {len(trees)} trees on {len(trees.taxon_namespace)} taxa", flush=True)
    tree = trees.consensus(min_freq=0.5)
    print(tree.as_ascii_plot(width=60), flush=True)
    tree.write(path="out/consensus.nex", schema="nexus")
    END
  command: python3 consensus.py
  result: holds out/consensus.nex TREE
  faults:
    - {kind: truncated, before: halve boot.tre, line: '^Traceback|Error parsing'}
    - {kind: malformed, before: "sed -i '60s/moth/ant/' boot.tre", line: '^Traceback|Error parsing'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}
    - {kind: sigkill, before: 'for i in $(seq 500); do cat boot.tre; done > all; mv all boot.tre', line: 'Killed'}

- name: iminuit
  debian: [python3-iminuit]
  script: hopeful
  inputs: |
    mkdir out; table 300 > scan.csv
    cat > fit.py <<'END'
    import json, sys
    import numpy as np
    from iminuit import Minuit
    from iminuit.cost import LeastSquares
    x, y = np.loadtxt("scan.csv", delimiter=",", skiprows=1, usecols=(2, 3), unpack=True)
    fit = Minuit(LeastSquares(x, y, 0.29, lambda x, offset, slope: offset + slope * x), offset=0, slope=1)
    fit.limits[sys.argv[1]] = (0, 10)
    fit.migrad()
    fit.minos()
    print(fit, flush=True)
    with open("out/fit.json", "w") as file:
        json.dump(fit.values.to_dict(), file)
    END
  command: python3 fit.py slope
  result: "holds out/fit.json 'slope.: 2'"
  faults:
    - {kind: missing, before: rm scan.csv, line: '^Traceback|^FileNotFoundError'}
    - {kind: malformed, before: "sed -i '90s/,[^,]*$/,nan/' scan.csv", line: ' nan |NOT pos', also: [numerical]}
    - {kind: option, command: python3 fit.py gain, line: '^Traceback|^KeyError'}
    - {kind: full, before: full out/fit.json, line: '^Traceback|^OSError'}

- name: pytables
  debian: [python3-tables]
  script: terse
  inputs: |
    mkdir out; python3 - <<'END'
    import numpy as np, tables
    with tables.open_file("raw.h5", "w") as file:
        for name in "ux", "uy", "pressure":
            file.create_carray("/fields", name, obj=np.random.default_rng(1).random((300, 300)), createparents=True)
    END
  command: ptrepack -v --complevel=5 --complib=zlib raw.h5:/fields out/packed.h5:/
  result: ptdump out/packed.h5 | grep -q uy
  faults:
    - {kind: missing, before: rm raw.h5, line: '^Traceback|^OSError'}
    - {kind: truncated, before: halve raw.h5, line: '^Traceback|HDF5ExtError|truncated file|^Unable to open|unable to (open|read)'}
    - {kind: option, command: 'ptrepack -v --complevel=5 --complib=gzip raw.h5:/fields out/packed.h5:/', line: '^ptrepack: error|^usage: '}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^OSError'}

- name: indelible
  debian: [indelible]
  script: dated
  inputs: |
    cat > control.txt <<'END'
    [TYPE] NUCLEOTIDE 1
    [SETTINGS]
      [randomseed] 11
    [MODEL] drift
      [submodel] HKY 2.5
      [statefreq] 0.3 0.2 0.2 0.3
      [indelmodel] NB 0.4 1
      [indelrate] 0.05
    [TREE] clade ((A:0.1,B:0.1):0.1,(C:0.2,D:0.1):0.1);
    [PARTITIONS] gene [clade drift 1000]
    [EVOLVE] gene 5 sim
    END
  command: indelible
  result: holds sim_TRUE.phy '^D'
  faults:
    - {kind: missing, before: rm control.txt, line: 'ERROR in|There is no control file'}
    - {kind: malformed, before: "sed -i 's/D:0.1)/D:0.1/' control.txt", line: 'ERROR in|do not match'}
    - {kind: option, before: "sed -i 's/HKY 2.5/HKY85 2.5/' control.txt", line: 'ERROR in|There is no NUCLEOTIDE'}
    - {kind: memory, before: "sed -i 's/drift 1000/drift 90000000/' control.txt", kilobytes: 300000, line: 'bad_alloc'}

- name: ea-utils
  debian: [ea-utils]
  script: hopeful
  inputs: |
    mkdir out; genome 30000 > ref.fa; printf '>adapter\nAGATCGGAAGAGCACACGTC\n' > adapters.fa
    reads ref.fa 4000 | sed '2~12s/.\{20\}$/AGATCGGAAGAGCACACGTC/' > r1.fq; reads ref.fa 4000 > r2.fq
  command: fastq-mcf -P 33 -q 20 -l 40 -o out/r1.fq -o out/r2.fq adapters.fa r1.fq r2.fq
  result: holds out/r1.fq '^@r3999' && holds out/r2.fq '^@r3999'
  faults:
    - {kind: missing, before: rm adapters.fa, line: '^Error opening'}
    - {kind: truncated, before: halve r2.fq, line: 'corrupt quality|^Malformed fastq|rows in mate file'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error opening'}
    - {kind: full, before: full out/r2.fq, line: '^Error during file close', also: [application]}

- name: swarm
  debian: [swarm]
  script: plain
  inputs: |
    amplicons() { family dna "$1" 200 | paste - - | awk '!seen[$2]++ { print $1 "_" (NR % 17 + 1); print $2 }'; }
    mkdir out; amplicons 500 > amplicons.fa; amplicons 6000 > many.fa
  command: swarm -d 1 -f -t 1 -o out/otus.txt -w out/seeds.fa amplicons.fa
  result: holds out/otus.txt
  faults:
    - {kind: malformed, before: "sed -i '300s/A/N/' amplicons.fa", line: '^Error: '}
    - {kind: option, command: swarm -d 2 -f -t 1 -o out/otus.txt amplicons.fa, line: '^Error: '}
    - {kind: unwritable, before: chmod a-w out, line: '^Error: '}
    - {kind: sigkill, command: swarm -d 40 -t 1 -o out/otus.txt many.fa, line: 'Killed'}

- name: freesasa
  debian: [freesasa]
  script: timed
  inputs: |
    mkdir out; points 1500 3 | awk 'BEGIN { split("N CA C O CB", atom) } { name = atom[(NR - 1) % 5 + 1]
      if (NR == 1500) name = "CX"
      printf "ATOM  %5d  %-3s ALA A%4d    %8.3f%8.3f%8.3f  1.00  0.00           %s  \n",
        NR, name, (NR + 4) / 5, $1 * 35, $2 * 35, $3 * 35, substr(name, 1, 1) }' > model.pdb
  command: freesasa --n-threads=1 --format=rsa --output=out/model.rsa model.pdb
  result: holds out/model.rsa ^TOTAL
  faults:
    - {kind: missing, before: rm model.pdb, line: 'error: could not open'}
    - {kind: malformed, before: "sed -i 's/^ATOM  /atom  /' model.pdb", line: 'error: (input had|invalid input)'}
    - {kind: full, before: full out/model.rsa, line: 'error: No space left'}
    - {kind: sigkill, command: freesasa --n-threads=1 --resolution=200000 --format=rsa --output=out/model.rsa model.pdb, line: 'Killed'}

- name: mpsolve
  debian: [mpsolve]
  script: terse
  inputs: |
    polynomial() { printf 'Degree=%d;\nMonomial;\nReal;\nInteger;\n\n' "$1"; points $(($1 + 1)) 1 | awk '{ print int($1 * 900) + 1 }'; }
    mkdir out; polynomial 60 > char.pol; polynomial 4000 > large.pol
  command: mpsolve -j 1 -Ga -o 30 char.pol > out/roots.txt
  result: '[[ -f out/roots.txt && $(wc -l < out/roots.txt) -ge 60 ]]'
  faults:
    - {kind: truncated, before: halve char.pol, line: 'encountered an error'}
    - {kind: malformed, before: "sed -i '20s/$/,5/' char.pol", line: 'encountered an error'}
    - {kind: option, command: mpsolve -j 1 -Gr -o 30 char.pol > out/roots.txt, line: 'encountered an error'}
    - {kind: sigkill, command: mpsolve -j 1 -Ga -o 3000 large.pol > out/roots.txt, line: 'Killed'}

- name: gdcm
  debian: [libgdcm-tools]
  script: plain
  inputs: |
    mkdir out; { printf 'P5\n256 256\n255\n'; genome 70000 | head -c 65536; } > slice.pgm; gdcmimg slice.pgm slice.dcm
  command: gdcmconv --jpegls slice.dcm out/slice.dcm && gdcminfo out/slice.dcm
  result: holds out/slice.dcm DICM
  faults:
    - {kind: missing, before: rm slice.dcm, line: '^Could not read'}
    - {kind: truncated, before: truncate -s 500 slice.dcm, line: 'Assertion'}
    - {kind: unwritable, before: chmod a-w out, line: 'Assertion'}
    - {kind: full, before: full out/slice.dcm, command: gdcmconv --jpegls slice.dcm out/slice.dcm, line: 'Assertion', also: [application]}

- name: chicken
  debian: [chicken-bin]
  script: dated
  inputs: |
    mkdir out; echo '((cells . 200) (steps . 400) (rate . 0.2))' > params.scm
    cat > heat.scm <<'END'
    (import (chicken format))
    (define params (call-with-input-file "params.scm" read))
    (define (param name) (cdr (assq name params)))
    (define cells (param 'cells))
    (define rod (make-vector cells 0.0))
    (vector-set! rod 0 100.0)
    (define (sweep! rate)
      (do ((i 1 (+ i 1))) ((= i (- cells 1)))
        (let ((here (vector-ref rod i)))
          (vector-set! rod i (+ here (* rate (+ (vector-ref rod (- i 1)) (vector-ref rod (+ i 1)) (* -2 here))))))))
    (do ((step 1 (+ step 1))) ((> step (param 'steps)))
      (sweep! (param 'rate))
      (when (zero? (modulo step 100)) (printf "step ~a: T(5) = ~a~%~!" step (vector-ref rod 5))))
    (call-with-output-file "out/rod.txt" (lambda (port) (write rod port)))
    END
  command: csi -s heat.scm
  result: holds out/rod.txt
  faults:
    - {kind: truncated, before: halve params.scm, line: '^Error: '}
    - {kind: malformed, before: "sed -i 's/0.2/fast/' params.scm", line: '^Error: '}
    - {kind: unwritable, before: chmod a-w out, line: '^Error: '}
    - {kind: memory, before: "sed -i 's/200/90000000/' params.scm", kilobytes: 400000, line: 'out of memory'}

- name: bioperl
  debian: [libbio-perl-perl]
  script: hopeful
  inputs: |
    mkdir out; genome 20000 > ref.fa; reads ref.fa 600 > reads.fq
    cat > translate.pl <<'END'
    use strict;
    use warnings;
    use Bio::SeqIO;
    $| = 1;
    my $in = Bio::SeqIO->new(-file => 'reads.fq', -format => 'fastq');
    my $out = Bio::SeqIO->new(-file => '>out/peptides.txt', -format => $ARGV[0]);
    my $count = 0;
    while (my $read = $in->next_seq) {
        $out->write_seq($read->translate);
        print "$count reads translated\n" unless ++$count % 200;
    }
    END
  command: perl translate.pl fasta
  result: holds out/peptides.txt r599
  faults:
    - {kind: missing, before: rm reads.fq, line: 'EXCEPTION: |^MSG: '}
    - {kind: truncated, before: halve reads.fq, line: 'EXCEPTION: |^MSG: '}
    - {kind: option, command: perl translate.pl faa, line: 'cannot be found|^Exception|EXCEPTION: |^MSG: '}
    - {kind: unwritable, before: chmod a-w out, line: 'EXCEPTION: |^MSG: '}

- name: netpbm
  debian: [netpbm]
  script: terse
  inputs: |
    mkdir out; pgmnoise -randomseed=1 600 400 > frame.pgm
  command: pamscale -filter=lanczos 0.5 frame.pgm | pnmnorm | pnmtopng > out/frame.png
  result: holds out/frame.png IEND
  faults:
    - {kind: truncated, before: halve frame.pgm, line: '^pamscale: End of file'}
    - {kind: option, command: pamscale -filter=bicubic 0.5 frame.pgm | pnmnorm | pnmtopng > out/frame.png, line: '^pamscale: No such filter'}
    - {kind: full, before: full out/frame.png, line: '^pnmtopng: ', also: [application]}
    - {kind: memory, command: pamenlarge 40 frame.pgm | pnmrotate 15 > out/frame.pgm, kilobytes: 200000, line: 'Failed to allocate'}

- name: andi
  debian: [andi]
  script: timed
  inputs: |
    mkdir out; family dna 6 30000 > strains.fa
  command: andi -t 1 -v -m JC strains.fa > out/distances.phy
  result: holds out/distances.phy '^s6 ' && ! grep -q nan out/distances.phy
  faults:
    - {kind: missing, before: rm strains.fa, line: 'No such file'}
    - {kind: malformed, before: sed -i 1d strains.fa, line: 'File must start'}
    - {kind: memory, before: 'genome 4000000 > one; cat one one > strains.fa', kilobytes: 80000, line: 'Out of memory'}
    - {kind: sigkill, before: family dna 400 5000 > strains.fa, line: 'Killed'}
