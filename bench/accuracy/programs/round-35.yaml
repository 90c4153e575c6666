- name: skesa
  debian: [skesa]
  script: dated
  inputs: |
    mkdir out; genome 10000 > ref.fa; reads ref.fa 3000 > reads.fq
  command: skesa --cores 1 --memory 3 --steps 3 --reads reads.fq --contigs_out out/contigs.fa
  result: holds out/contigs.fa '^>Contig'
  faults:
    - {kind: malformed, before: sed -i 2000d reads.fq, line: '^Invalid fastq'}
    - {kind: option, command: skesa --cores 1 --memory 1 --steps 3 --reads reads.fq --contigs_out out/contigs.fa, line: '^Memory provided is insufficient'}
    - {kind: full, before: full out/contigs.fa, line: '^Can''t write to file'}
    - {kind: sigkill, before: genome 400000 > ref.fa; reads ref.fa 120000 > reads.fq, line: 'Killed'}

- name: ssearch
  debian: [fasta3]
  script: plain
  inputs: |
    mkdir out; family protein 40 300 > library.fa; head -n 2 library.fa > query.fa
  command: ssearch36 -q -T 1 -z 11 -b 5 -d 0 -s BL62 -m 0 -m 'F8 out/hits.tsv' query.fa library.fa
  result: holds out/hits.tsv '^s1.s1'
  faults:
    - {kind: missing, before: rm library.fa, line: 'cannot open library'}
    - {kind: truncated, before: ': > query.fa', line: 'cannot open library', also: [environment]}
    - {kind: option, command: "ssearch36 -q -T 1 -z 11 -b 5 -d 0 -s BL62 -m 0 -m 'F8 out/hits.tsv' query.fa 'library.fa 12'", line: 'cannot open library', also: [environment]}
    - {kind: sigkill, before: family protein 400 3000 > library.fa; cp library.fa query.fa, line: 'Killed'}

- name: dwgsim
  debian: [dwgsim]
  script: terse
  inputs: |
    mkdir out; genome 50000 > ref.fa; printf 'chr1\t1000\t20000\nchr1\t30000\t45000\n' > targets.bed
  command: dwgsim -z 1 -N 2000 -x targets.bed ref.fa out/sim
  result: holds out/sim.bfast.fastq.gz && (($(zcat out/sim.bfast.fastq.gz | wc -l) == 16000))
  faults:
    - {kind: missing, before: rm ref.fa, line: 'fail to open file'}
    - {kind: malformed, before: sed -i 2s/chr1/1/ targets.bed, line: '^Error: contig not found'}
    - {kind: option, command: dwgsim -z 1 -N 2000 -r 5 -x targets.bed ref.fa out/sim, line: '^Error: command line option'}
    - {kind: sigkill, command: dwgsim -z 1 -N 20000000 -x targets.bed ref.fa out/sim, line: 'Killed'}

- name: qsopt-ex
  debian: [qsopt-ex]
  script: hopeful
  inputs: |
    mkdir out
    points 30 20 | awk '{ row = ""; for (j = 1; j <= NF; j++) row = row (j > 1 ? " + " : "") int($j * 90 + 1) " x" j }
      NR == 1 { print "Maximize\n profit: " row "\nSubject To"; next } { print " c" NR ": " row " <= 1000" } END { print "End" }' > plan.lp
  command: esolver -L -O out/plan.sol plan.lp
  result: holds out/plan.sol OPTIMAL
  faults:
    - {kind: missing, before: rm plan.lp, line: 'No such file|^Unable to open'}
    - {kind: truncated, before: halve plan.lp, line: '^plan.lp [0-9]+:|^LP Error|^Missing "End"'}
    - {kind: malformed, before: "sed -i '12s/<= 1000/<= NA/' plan.lp", line: '^plan.lp [0-9]+:|^LP Error|^No right hand side'}
    - {kind: unwritable, before: chmod a-w out, line: 'Segmentation fault', also: [crash]}

- name: macaulay2
  debian: [macaulay2]
  script: timed
  inputs: |
    mkdir out; printf '%s\n' 'n = 5' 'R = ZZ/32003[x_1..x_n]' 'I = ideal random(R^1, R^{4:-2})' > ideal.m2
    cat > betti.m2 <<'END'
    load "./ideal.m2"
    print("resolving an ideal with " | toString numgens I | " generators")
    B = betti res I
    print B
    "out/betti.txt" << B << endl << close
    END
  command: OPENBLAS_NUM_THREADS=1 M2 --script betti.m2
  result: holds out/betti.txt 'total:'
  faults:
    - {kind: missing, before: rm ideal.m2, line: 'error: file not found'}
    - {kind: malformed, before: "sed -i 's/ZZ.32003/ZZ\\/32004/' ideal.m2", line: 'error: ZZ/n'}
    - {kind: memory, before: "sed -i 's/n = 5/n = 40/; s/4:-2/30:-7/' ideal.m2", kilobytes: 1000000, line: 'out of memory'}
    - {kind: full, before: full out/betti.txt, line: 'error: closing output file', also: [application]}

- name: geepack
  debian: [r-cran-geepack]
  script: plain
  inputs: |
    mkdir out; table 600 > visits.csv
    cat > gee.R <<'END'
    library(geepack)
    visits <- read.csv("visits.csv")
    visits$person <- (visits$id - 1) %/% 6
    fit <- geeglm(y ~ x + site, id = person, data = visits, family = gaussian, corstr = "exchangeable")
    print(summary(fit))
    write.csv(coef(summary(fit)), "out/effects.csv")
    END
  command: OPENBLAS_NUM_THREADS=1 Rscript gee.R
  result: holds out/effects.csv sites3
  faults:
    - {kind: truncated, before: truncate -s 24 visits.csv, line: '^Error in |incomplete final line|contrasts can be'}
    - {kind: option, before: sed -i s/gaussian/binomial/ gee.R, line: '^Error in '}
    - {kind: memory, before: "table 30000 > visits.csv; sed -i 's/% 6$/% 15000/' gee.R", kilobytes: 1000000, line: 'bad_alloc'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error in |cannot open'}

- name: stiff
  debian: [stiff]
  script: dated
  inputs: |
    mkdir out
    { printf '%-80s' 'SIMPLE  =                    T' 'BITPIX  =                   16' 'NAXIS   =                    2' \
        'NAXIS1  =                  240' 'NAXIS2  =                  240' END; printf '%2400s' ''; genome 120000 | head -c 115200; } > field.fits
  command: stiff field.fits -NTHREADS 1 -WRITE_XML N -OUTFILE_NAME out/field.tif
  result: holds out/field.tif STIFF
  faults:
    - {kind: missing, before: rm field.fits, line: 'no FITS data', also: [application]}
    - {kind: truncated, before: halve field.fits, line: 'while reading'}
    - {kind: option, command: stiff field.fits -NTHREADS 1 -WRITE_XML N -COMPRESSION_TYPE ZSTD -OUTFILE_NAME out/field.tif, line: 'unknown keyword'}
    - {kind: full, before: full out/field.tif, line: 'Error writing TIFF|cannot open for writing', also: [environment]}

- name: bart
  debian: [bart]
  script: hopeful
  inputs: |
    mkdir out; export OMP_NUM_THREADS=1; bart phantom -x 64 -s 4 -k kspace; bart ecalib -m 1 kspace maps
  command: OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 bart pics -S -l1 -r 0.005 -i 30 kspace maps out/image
  result: holds out/image.cfl '[A-z]'
  faults:
    - {kind: truncated, before: halve kspace.cfl, line: 'ERROR: '}
    - {kind: malformed, before: bart phantom -x 48 -s 4 -k kspace, line: 'Assertion'}
    - {kind: unwritable, before: chmod a-w out, line: '^Creating cfl file|Permission denied'}
    - {kind: sigkill, command: OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 bart pics -S -l1 -r 0.005 -i 300000 kspace maps out/image, line: 'Killed'}

- name: saxon
  debian: [libsaxonhe-java]
  script: terse
  inputs: |
    mkdir out; table 500 | awk -F, 'NR == 1 { print "<runs>"; next } { print "<run site=\"" $2 "\"><y>" $4 "</y></run>" } END { print "</runs>" }' > runs.xml
    cat > means.xq <<'END'
    <means>{
      for $run in /runs/run
      group by $site := string($run/@site)
      return <site name="{$site}">{avg($run/y)}</site>
    }</means>
    END
  command: java -Xmx32m -cp /usr/share/java/Saxon-HE.jar net.sf.saxon.Query -t -s:runs.xml -q:means.xq -o:out/means.xml
  result: holds out/means.xml '</means>'
  faults:
    - {kind: truncated, before: halve runs.xml, line: '^Error on line|SXXP0003'}
    - {kind: malformed, before: "sed -i '200s/<y>[^<]*/<y>n.d./' runs.xml", line: '^Validation error|FORG0001'}
    - {kind: memory, before: "{ echo '<runs>'; yes \"$(sed -n 2p runs.xml)\" | head -n 1000000; echo '</runs>'; } > more.xml; mv more.xml runs.xml", kilobytes: 8000000, line: 'Java heap space'}
    - {kind: full, before: full out/means.xml, line: 'Failure writing|No space left'}

- name: svt-av1
  debian: [svt-av1]
  script: timed
  inputs: |
    mkdir out; genome 40000 > noise
    { echo 'YUV4MPEG2 W128 H96 F30:1 Ip A1:1 C420jpeg'; for i in $(seq 10); do echo FRAME; tail -c +$((i * 97)) noise | head -c 18432; done; } > cells.y4m
  command: SvtAv1EncApp --lp 1 --preset 10 --crf 35 -i cells.y4m -b out/cells.ivf
  result: holds out/cells.ivf AV01
  faults:
    - {kind: missing, before: rm cells.y4m, line: 'Invalid Input File', also: [application]}
    - {kind: malformed, before: sed -i 1s/C420jpeg/C444/ cells.y4m, line: 'chroma format not supported'}
    - {kind: option, command: SvtAv1EncApp --lp 1 --preset 10 --crf 85 -i cells.y4m -b out/cells.ivf, line: 'CRF must be'}
    - {kind: memory, before: "{ echo 'YUV4MPEG2 W3840 H2160 F30:1 Ip A1:1 C420jpeg'; echo FRAME; head -c 12441600 /dev/zero; } > cells.y4m", kilobytes: 400000, line: 'allocate memory failed'}

- name: cogent3
  debian: [python3-cogent3]
  script: hopeful
  inputs: |
    mkdir out; family dna 5 600 > genes.fasta; echo '((s1,s3),s2,(s4,s5));' > genes.tree
    cat > fit.py <<'END'
    import sys
    from cogent3 import get_model, load_aligned_seqs, load_tree
    genes = load_aligned_seqs('genes.fasta', moltype='dna')
    print('fitting', sys.argv[1], 'to', genes.num_seqs, 'sequences', flush=True)
    function = get_model(sys.argv[1]).make_likelihood_function(load_tree('genes.tree'))
    function.set_alignment(genes)
    function.optimise(local=True, show_progress=False)
    print(function)
    function.get_annotated_tree().write('out/fitted.tree', with_distances=True)
    END
  command: NUMBA_DISABLE_JIT=1 OPENBLAS_NUM_THREADS=1 python3 fit.py HKY85
  result: holds out/fitted.tree s5
  faults:
    - {kind: truncated, before: halve genes.fasta, line: '^Traceback|^ValueError'}
    - {kind: malformed, before: sed -i s/s4/s9/ genes.tree, line: '^Traceback|^AssertionError'}
    - {kind: option, command: NUMBA_DISABLE_JIT=1 OPENBLAS_NUM_THREADS=1 python3 fit.py HKY, line: '^Traceback|^ValueError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: pike
  debian: [pike8.0-core]
  script: plain
  inputs: |
    mkdir out; table 2000 > runs.csv
    cat > boot.pike <<'END'
    int main(int argc, array(string) argv) {
        array(float) ys = ({});
        foreach ((Stdio.FILE("runs.csv")->read() / "\n" - ({""}))[1..], string row) ys += ({(float)(row / ",")[3]});
        write("read %d rows\n", sizeof(ys));
        array(float) means = allocate((int)argv[1]);
        foreach (means; int i;) { float sum = 0.0; foreach (ys, float y) sum += random(ys); means[i] = sum / sizeof(ys); }
        Stdio.write_file("out/means.txt", sprintf("%{%f\n%}", sort(means)));
        return 0;
    }
    END
  command: pike8.0 boot.pike 100
  result: holds out/means.txt
  faults:
    - {kind: missing, before: rm runs.csv, line: '^Failed to open'}
    - {kind: malformed, before: "sed -i '900s/,/;/g' runs.csv", line: 'out of array range'}
    - {kind: memory, command: pike8.0 boot.pike 100000000, kilobytes: 500000, line: '^Out of memory'}
    - {kind: sigkill, command: pike8.0 boot.pike 1000000, line: 'Killed'}

- name: netgen-lvs
  debian: [netgen-lvs]
  script: dated
  inputs: |
    mkdir out
    { echo '* inverter chain'; echo '.subckt chain n0 n12 vdd gnd'
      for i in $(seq 12); do echo "Mp$i n$i n$((i - 1)) vdd vdd pfet w=2u l=0.2u"; echo "Mn$i n$i n$((i - 1)) gnd gnd nfet w=1u l=0.2u"; done
      echo .ends; } > schematic.spice
    cp schematic.spice layout.spice; printf '%s\n' 'permute default' 'property default' > setup.tcl
  command: netgen-lvs -batch lvs 'layout.spice chain' 'schematic.spice chain' setup.tcl out/lvs.txt < /dev/null
  result: holds out/lvs.txt 'match uniquely'
  faults:
    - {kind: missing, before: rm layout.spice, line: '^Error in SPICE file read'}
    - {kind: truncated, before: halve layout.spice, line: '^Missing .ENDS'}
    - {kind: option, command: "netgen-lvs -batch lvs 'layout.spice top' 'schematic.spice chain' setup.tcl out/lvs.txt < /dev/null", line: '^Cannot find cell'}
    - {kind: unwritable, before: chmod a-w out, line: '^Not logging data', also: [application]}

- name: autoclass
  debian: [autoclass]
  script: terse
  inputs: |
    mkdir out; points 300 2 | awk '{ print $1 + NR % 3 * 2, $2 }' > stars.db2
    printf '%s\n' 'num_db2_format_defs 2' 'number_of_attributes 2' "separator_char ' '" \
      '0 real location "colour" error 0.001' '1 real location "magnitude" error 0.001' > stars.hd2
    printf '%s\n' 'model_index 0 1' 'single_normal_cn 0 1' > stars.model
    printf '%s\n' 'max_n_tries = 6' 'interactive_p = false' 'break_on_warnings_p = false' 'force_new_search_p = true' > out/stars.s-params
  command: autoclass -search stars.db2 stars.hd2 stars.model out/stars.s-params < /dev/null
  result: holds out/stars.results-bin
  faults:
    - {kind: missing, before: rm stars.hd2, line: '^ERROR: header file'}
    - {kind: malformed, before: "sed -i '150s/ .*/ NA/' stars.db2", line: '^ERROR\[1\]|Error Messages from Data Base'}
    - {kind: option, before: sed -i s/max_n_tries/max_tries/ out/stars.s-params, line: '^ERROR: undefined'}
    - {kind: sigkill, before: "points 30000 2 > stars.db2; sed -i 's/= 6/= 600/' out/stars.s-params", line: 'Killed'}

- name: qpdf
  debian: [qpdf]
  script: timed
  inputs: |
    mkdir out
    printf '%s\n' '%PDF-1.4' '1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj' '2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj' \
      '3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << >> >> endobj' 'trailer << /Root 1 0 R /Size 4 >>' > draft.pdf
    qpdf --warning-exit-0 draft.pdf figure1.pdf; cp figure1.pdf figure2.pdf
  command: qpdf --verbose --empty --pages figure1.pdf 1 figure2.pdf 1 -- out/figures.pdf
  result: holds out/figures.pdf '/Count 2'
  faults:
    - {kind: missing, before: rm figure2.pdf, line: 'No such file'}
    - {kind: truncated, before: halve figure2.pdf, line: 'file is damaged|unable to find trailer'}
    - {kind: option, command: qpdf --verbose --empty --pages figure1.pdf 1-4 figure2.pdf 1 -- out/figures.pdf, line: 'error in numeric range'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}
