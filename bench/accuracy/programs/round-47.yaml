- name: siril
  debian: [siril]
  script: plain
  inputs: |
    mkdir out lights
    for i in 1 2 3 4 5; do
      perl -e 'print "P5\n300 200\n65535\n", pack "n*", map { 1000 + rand(50) + 20000 * exp(-(($_ % 50 - 25) ** 2 + (int($_ / 300) % 50 - 25) ** 2) / 6) } 0 .. 59999' > lights/frame$i.pgm
    done
    printf '%s\n' 'requires 1.0.0' 'cd lights' 'convert light -out=..' 'cd ..' 'stack light rej 3 3 -norm=addscale -out=out/stacked' > stack.ssf
  command: siril-cli -d "$PWD" -s stack.ssf
  result: holds out/stacked.fit
  faults:
    - {kind: missing, before: rm -r lights, line: 'No such file|Error in line'}
    - {kind: malformed, before: "sed -i '2s/300 200/200 300/' lights/frame3.pgm", line: 'Stacking error|Opening image 2 failed'}
    - {kind: option, before: sed -i 's/rej 3 3/average/' stack.ssf, line: 'is invalid|Error in line'}
    - {kind: unwritable, before: chmod a-w out, line: 'FITS error|Could not save'}

- name: pocketsphinx
  debian: [pocketsphinx, pocketsphinx-en-us, flite]
  script: dated
  inputs: |
    mkdir out; flite -voice slt -t 'the water in the river is very cold this morning' -o interview.wav
  command: pocketsphinx_continuous -infile interview.wav > out/transcript.txt
  result: holds out/transcript.txt morning
  faults:
    - {kind: missing, before: rm interview.wav, line: '^ERROR: |^FATAL:'}
    - {kind: malformed, before: flite -voice kal -t 'the water in the river is very cold this morning' -o interview.wav, line: '^ERROR: |^FATAL:'}
    - {kind: option, command: pocketsphinx_continuous -samprate 44100 -infile interview.wav > out/transcript.txt, line: '^ERROR: |^FATAL:'}
    - {kind: memory, kilobytes: 80000, line: '^[cm]alloc.* failed'}

- name: cadabra2
  debian: [cadabra2]
  script: timed
  inputs: |
    mkdir out
    cat > gamma.cdb <<'END'
    {m,n,p,q,r,s,t,u,v,w,a,b,c,d,e,f,g,h}::Indices(vector).
    {m,n,p,q,r,s,t,u,v,w,a,b,c,d,e,f,g,h}::Integer(0..10).
    \Gamma{#}::GammaMatrix(metric=\delta).
    \delta_{m n}::KroneckerDelta.
    ex:= \Gamma_{m n} \Gamma_{p q} \Gamma_{n r};
    for i in range(2):
        join_gamma(ex)
        distribute(ex)
        eliminate_kronecker(ex)
    sort_product(ex)
    canonicalise(ex);
    with open('out/product.tex', 'w') as out:
        out.write(ex._latex_())

    END
  command: cadabra2 gamma.cdb
  result: holds out/product.tex Gamma
  faults:
    - {kind: malformed, before: "sed -i '5s/;/ + A_{m};/' gamma.cdb", line: '^Traceback|^RuntimeError'}
    - {kind: option, before: sed -i 's/metric=/signature=/' gamma.cdb, line: '^Traceback|^RuntimeError'}
    - {kind: missing, before: rm gamma.cdb, line: '^Traceback|^FileNotFoundError'}
    - {kind: full, before: full out/product.tex, line: '^Traceback|^OSError'}

- name: osra
  debian: [osra]
  script: terse
  inputs: |
    mkdir out
    # A drawing of ethylcyclohexane
    perl -e '@p = (255) x 90000; @v = map { [110 + 45 * cos($_ * 1.0472), 150 + 45 * sin($_ * 1.0472)] } reverse 0 .. 6; push @v, [200, 150], [222, 111];
      for $i (1 .. $#v) { for $t (0 .. 100) { ($x, $y) = map { int($v[$i][$_] + ($v[$i - 1][$_] - $v[$i][$_]) * $t / 100) } 0, 1; $p[$y * 300 + $x + $_] = 0 for 0, 1, 300, 301 } }
      print "P5\n300 300\n255\n", pack "C*", @p' > figure.pgm
  command: osra -f smi -w out/figure.smi figure.pgm && cat out/figure.smi
  result: holds out/figure.smi C1
  faults:
    - {kind: missing, before: rm figure.pgm, line: 't open file'}
    - {kind: truncated, before: halve figure.pgm, line: '^poppler/error|^Cannot open file', also: [environment]}
    - {kind: option, command: osra -f smi --rotate left -w out/figure.smi figure.pgm && cat out/figure.smi, line: '^PARSE ERROR|t read argument'}
    - {kind: unwritable, before: chmod a-w out, line: '^Cannot open file'}

- name: saint
  debian: [saint]
  script: hopeful
  inputs: |
    seq 40 | awk '{ print "P" $1 "\t" 200 + 10 * $1 "\tgene" $1 }' > prey.dat
    printf '%s\t%s\t%s\n' ip1 baitA T ip2 baitA T ip3 baitB T ip4 baitB T ip5 ctrl1 C ip6 ctrl2 C ip7 ctrl3 C > bait.dat
    awk '{ for (i = 1; i <= 40; i++) print $1 "\t" $2 "\tP" i "\t" int(1 + 4 * rand() + ($3 == "T" && i % 5 == 0) * 30) }' bait.dat > inter.dat
  command: saint-reformat inter.dat prey.dat bait.dat && saint-spc-ctrl interaction.new prey.new bait.new 200 1000 0 1 0
  result: holds RESULT/unique_interactions P40
  faults:
    - {kind: missing, before: rm prey.dat, line: '^Cannot locate'}
    - {kind: truncated, before: halve prey.dat, line: 'are missing from the prey file'}
    - {kind: option, command: saint-reformat inter.dat prey.dat bait.dat && saint-spc-ctrl interaction.new prey.new bait.new 200 1000, line: '^usage:'}
    - {kind: sigkill, command: saint-reformat inter.dat prey.dat bait.dat && saint-spc-ctrl interaction.new prey.new bait.new 200000 10000 0 1 0, line: 'Killed'}

- name: sdcc
  debian: [sdcc, sdcc-libraries]
  script: plain
  inputs: |
    mkdir out; echo '#define TAPS 16' > filter.h
    cat > logger.c <<'END'
    #include <8051.h>
    #include "filter.h"
    unsigned char history[TAPS];
    unsigned char smooth(unsigned char sample, unsigned char channel) {
        unsigned int sum = sample;
        for (unsigned char i = 1; i < TAPS; i++) sum += history[i - 1] = history[i];
        history[TAPS - 1] = sample;
        return sum / TAPS;
    }
    void main(void) { for (;;) P2 = smooth(P1, 0); }
    END
  command: sdcc -mmcs51 --iram-size 128 -o out/ logger.c && packihx out/logger.ihx > out/logger.hex
  result: holds out/logger.hex ':00000001FF'
  faults:
    - {kind: missing, before: rm filter.h, line: 'fatal error'}
    - {kind: truncated, before: halve logger.c, line: 'syntax error'}
    - {kind: option, command: sdcc -mmcs51 --iram-size 16 -o out/ logger.c && packihx out/logger.ihx > out/logger.hex, line: 'ASlink-Error'}
    - {kind: unwritable, before: chmod a-w out, line: 'Failed to open'}

- name: spectral
  debian: [python3-spectral]
  script: dated
  inputs: |
    mkdir out
    perl -e 'srand 1; print pack "f<*", map { sin(($_ % 20) * (1 + int($_ / 20000)) / 7) + rand 0.2 } 0 .. 99999' > scene.img
    printf '%s\n' ENVI 'samples = 100' 'lines = 50' 'bands = 20' 'header offset = 0' 'data type = 4' 'interleave = bip' 'byte order = 0' > scene.hdr
    cat > classify.py <<'END'
    import spectral
    cube = spectral.envi.open('scene.hdr').load()
    reduced = spectral.principal_components(cube).reduce(fraction=0.99).transform(cube)
    classes, centres = spectral.kmeans(reduced, 5, 20)
    spectral.envi.save_classification('out/classes.hdr', classes, force=True)
    END
  command: /usr/bin/python3 classify.py
  result: holds out/classes.img
  faults:
    - {kind: missing, before: rm scene.img, line: '^Traceback|^spectral.io.envi'}
    - {kind: truncated, before: halve scene.img, line: '^Traceback|^EOFError'}
    - {kind: malformed, before: sed -i /bands/d scene.hdr, line: '^Traceback|^spectral.io.envi'}
    - {kind: full, before: full out/classes.img, line: '^Traceback|^OSError'}

- name: ska
  debian: [ska]
  script: timed
  inputs: |
    mkdir out; family dna 3 20000 > all.fa; for i in 1 2 3; do grep -A1 "^>s$i" all.fa > s$i.fa; done; reads s3.fa 4000 > s3.fq
  command: ska fasta -o s1 s1.fa && ska fasta -o s2 s2.fa && ska fastq -o s3 s3.fq && ska distance -o out/isolates s1.skf s2.skf s3.skf
  result: holds out/isolates.distances.tsv s3
  faults:
    - {kind: truncated, before: halve s3.fq, line: '^Error:'}
    - {kind: malformed, before: sed -i 1d s2.fa, line: '^Error:'}
    - {kind: option, command: ska fasta -o s1 s1.fa && ska fasta -o s2 s2.fa && ska fastq -k 21 -o s3 s3.fq && ska distance -o out/isolates s1.skf s2.skf s3.skf, line: 'different kmer sizes'}
    - {kind: memory, before: genome 3000000 > s2.fa, kilobytes: 100000, line: '^terminate called|what..:'}

- name: cgns
  debian: [cgns-convert]
  script: terse
  inputs: |
    mkdir out
    cat > duct.awk <<'END'
    BEGIN {
      print 1; print n, n, n
      for (axis = 0; axis < 3; axis++) for (i = 0; i < n ^ 3; i++) print int(i / n ^ axis) % n / n
    }
    END
    awk -v n=12 -f duct.awk > duct.xyz
  command: plot3d_to_cgns -f duct.xyz out/duct.cgns && cgnscheck out/duct.cgns
  result: holds out/duct.cgns CoordinateZ && cgns_to_vtk -a out/duct.cgns && holds Zone1.vtk '^0.91666[0-9]* 0.91666[0-9]* 0.91666'
  faults:
    - {kind: truncated, before: halve duct.xyz, line: 'coordinate range is 0'}
    - {kind: option, command: plot3d_to_cgns -u duct.xyz out/duct.cgns && cgnscheck out/duct.cgns, line: '^found [0-9]+ blocks|probably incorrect'}
    - {kind: unwritable, before: chmod a-w out, line: 'File-open error'}
    - {kind: memory, before: awk -v n=150 -f duct.awk > duct.xyz, kilobytes: 90000, line: 'calloc failed'}

- name: binaryen
  debian: [binaryen]
  script: hopeful
  inputs: |
    mkdir out
    cat > kernels.awk <<'END'
    BEGIN {
      print "(module (memory 1)"
      for (i = 1; i <= n; i++) printf "(func $k%d (export \"k%d\") (param $x i32) (result i32) (i32.add (i32.mul (i32.extend8_s (local.get $x)) (i32.const %d)) (i32.load (i32.const 8))))\n", i, i, i
      print ")"
    }
    END
    awk -v n=200 -f kernels.awk > kernels.wat; wasm-as --enable-sign-ext kernels.wat -o kernels.wasm
  command: wasm-opt -O3 --enable-sign-ext --metrics kernels.wasm -o out/kernels.wasm
  result: holds out/kernels.wasm k200
  faults:
    - {kind: truncated, before: halve kernels.wasm, line: 'parse exception|^Fatal:'}
    - {kind: option, command: wasm-opt -O3 --mvp-features --metrics kernels.wasm -o out/kernels.wasm, line: 'wasm-validator error|^Fatal:'}
    - {kind: unwritable, before: chmod a-w out, line: '^Failed opening'}
    - {kind: sigkill, before: awk -v n=300000 -f kernels.awk > kernels.wat; wasm-as --enable-sign-ext kernels.wat -o kernels.wasm, line: 'Killed'}

- name: lutefisk
  debian: [lutefisk]
  script: plain
  inputs: |
    mkdir out
    cp /usr/share/doc/lutefisk/examples/Lutefisk.qtof_params Lutefisk.params; cp /usr/share/doc/lutefisk/examples/Qtof_ELVISLIVESK.dta peptide.dta
  command: lutefisk -o out/peptide.lut peptide.dta
  result: holds out/peptide.lut VESK
  faults:
    - {kind: missing, before: rm peptide.dta, line: '^Cannot open'}
    - {kind: truncated, before: truncate -s 40 peptide.dta, line: '^Too few data points|^No potential candidate'}
    - {kind: option, before: "sed -i '/^Fragmentation Pattern/s/ Q / X /' Lutefisk.params", line: 'fragmentation pattern\?|^Quitting'}
    - {kind: unwritable, before: chmod a-w out, line: '^Cannot open'}

- name: magic
  debian: [magic]
  script: dated
  inputs: |
    mkdir out
    printf '%s\n' magic 'tech scmos' 'timestamp 1' '<< polysilicon >>' 'rect 4 -2 6 0' 'rect 4 4 6 6' '<< ndiffusion >>' 'rect 0 0 4 4' 'rect 6 0 10 4' \
      '<< ntransistor >>' 'rect 4 0 6 4' '<< labels >>' 'rlabel polysilicon 5 5 5 5 1 gate' '<< end >>' > switch.mag
    printf '%s\n' 'load switch' 'select top cell' 'drc check' 'drc catchup' 'drc count total' 'extract all' 'ext2spice -o out/switch.spice' 'gds write out/switch.gds' 'quit -noprompt' > extract.tcl
  command: magic -dnull -noconsole -T scmos extract.tcl
  result: holds out/switch.spice nfet && holds out/switch.gds gate
  faults:
    - {kind: missing, before: rm switch.mag, line: 't be read|^No such file'}
    - {kind: truncated, before: halve switch.mag, line: 'contained format error'}
    - {kind: option, command: magic -dnull -noconsole -T sky130A extract.tcl, line: '^Could not find file|^Failed to load technology'}
    - {kind: full, before: full out/switch.gds, line: '^I/O error'}

- name: dieharder
  debian: [dieharder]
  script: timed
  inputs: |
    mkdir out; { printf '%s\n' 'type: d' 'count: 400000' 'numbit: 32'; perl -e 'srand 1; print int rand 2 ** 32, "\n" for 1 .. 400000'; } > stream.txt
  command: dieharder -g 202 -f stream.txt -d 100 -t 10000 -p 20 | tee out/report.txt
  result: holds out/report.txt 'sts_monobit.*(PASSED|WEAK)'
  faults:
    - {kind: missing, before: rm stream.txt, line: 'file_input..: Error'}
    - {kind: truncated, before: truncate -s 1000000 stream.txt, line: 'file_input..: Error'}
    - {kind: malformed, before: "sed -i 1,3d stream.txt", line: 'file_input..: Error'}
    - {kind: sigkill, command: dieharder -g 202 -f stream.txt -a > out/report.txt, line: 'Killed'}

- name: basex
  debian: [basex]
  script: terse
  inputs: |
    mkdir out
    table 2000 | awk -F, 'BEGIN { print "<samples>" } NR > 1 { printf "<sample site=\"%s\"><x>%s</x><y>%s</y></sample>\n", $2, $3, $4 } END { print "</samples>" }' > samples.xml
    cat > means.xq <<'END'
    for $sample in doc('samples.xml')//sample
    group by $site := $sample/@site
    return <site name="{$site}" mean="{avg($sample/y)}"/>
    END
  command: basex -V -o out/means.xml means.xq
  result: holds out/means.xml 'name="s3"'
  faults:
    - {kind: truncated, before: halve samples.xml, line: '^Error:|^Stopped at|^.FO[A-Z]{2}[0-9]{4}'}
    - {kind: malformed, before: "sed -i '700s/<y>[^<]*/<y>NA/' samples.xml", line: '^Error:|^Stopped at|^.FO[A-Z]{2}[0-9]{4}'}
    - {kind: full, before: full out/means.xml, line: 'No space left'}
    - {kind: missing, before: rm samples.xml, line: '^Error:|^Stopped at|^.FO[A-Z]{2}[0-9]{4}'}

- name: lamarc
  debian: [lamarc]
  script: hopeful
  inputs: |
    mkdir out
    {
      echo '<lamarc version="2.1"><chains><initial><number>2</number><samples>100</samples><discard>100</discard><interval>10</interval></initial>'
      echo '<final><number>1</number><samples>300</samples><discard>100</discard><interval>10</interval></final></chains>'
      echo '<format><verbosity>normal</verbosity><progress-reports>normal</progress-reports><seed>1005</seed><results-file>out/theta.txt</results-file></format>'
      echo '<data><region name="locus"><population name="island">'
      family dna 8 300 | paste - - | tr -d '>' | awk '{ print "<individual name=\"" $1 "\"><sample name=\"" $1 "a\"><datablock type=\"DNA\">" $2 "</datablock></sample></individual>" }'
      echo '</population></region></data></lamarc>'
    } > infile.xml
  command: lamarc infile.xml -b
  result: holds out/theta.txt MLE
  faults:
    - {kind: truncated, before: halve infile.xml, line: '^Error reading'}
    - {kind: malformed, before: "sed -i -E '7s/[ACGT]{10}</</' infile.xml", line: '^Data Error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Unable to open'}
    - {kind: sigkill, before: "sed -i 's/>300</>300000</' infile.xml", line: 'Killed'}
