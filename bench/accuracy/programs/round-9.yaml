- name: mummer
  debian: [mummer]
  script: timed
  inputs: mkdir out; genome 40000 > ref.fa; sed '1s/chr1/contig1/; 100,120d; 300s/A/C/g' ref.fa > draft.fa
  command: nucmer -p out/draft ref.fa draft.fa
  result: holds out/draft.delta '^>'
  faults:
    - {kind: missing, before: rm draft.fa, line: '^ERROR|draft\.fa$'}
    - {kind: malformed, before: sed -i 1d ref.fa, line: 'empty sequence|^ERROR'}
    - {kind: option, command: nucmer --threads 4 -p out/draft ref.fa draft.fa, line: 'Unknown option'}
    - {kind: memory, before: genome 6000000 > ref.fa, kilobytes: 60000, line: 'not enough memory'}

- name: freebayes
  debian: [freebayes, samtools]
  script: hopeful
  inputs: |
    mkdir out; genome 6000 > ref.fa
    awk -v OFS='\t' '!/^>/ { bases = bases $0 } END {
      print "@HD", "VN:1.0", "SO:coordinate"; print "@SQ", "SN:chr1", "LN:6000"
      for (i = 500; i < 6000; i += 500) bases = substr(bases, 1, i - 1) (substr(bases, i, 1) == "A" ? "C" : "A") substr(bases, i + 1)
      for (i = 0; i < 100; i++) quality = quality "I"
      for (i = 1; i < 5900; i += 4) print "r" i, 0, "chr1", i, 60, "100M", "*", 0, 0, substr(bases, i, 100), quality
    }' ref.fa | samtools view -b -o aln.bam
  command: freebayes -f ref.fa -v out/calls.vcf aln.bam
  result: holds out/calls.vcf '^chr1.5500'
  faults:
    - {kind: missing, before: rm aln.bam, line: 'Failed to open|^ERROR'}
    - {kind: malformed, before: sed -i 1s/chr1/1/ ref.fa, line: 'unable to find', also: [environment]}
    - {kind: truncated, before: halve aln.bam, line: 'EOF marker|E::bgzf_read'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR'}

- name: kmc
  debian: [kmc]
  script: dated
  inputs: mkdir out work; genome 20000 > ref.fa; reads ref.fa 3000 | gzip > reads.fq.gz
  command: kmc -k21 -t1 -m2 -n64 reads.fq.gz out/kmers work
  result: holds out/kmers.kmc_suf
  faults:
    - {kind: missing, before: rm reads.fq.gz, line: '^Error'}
    - {kind: truncated, before: halve reads.fq.gz, line: 'Floating point exception', also: [crash]}
    - {kind: unwritable, before: chmod a-w work, line: '^Error'}
    - {kind: memory, kilobytes: 300000, line: 'bad_alloc'}

- name: chemps2
  debian: [chemps2]
  script: plain
  inputs: |
    chain() {
      echo " &FCI NORB= $1,NELEC= $1,MS2= 0,"; echo "  ORBSYM=$(printf '1,%.0s' $(seq $1))"; echo '  ISYM=1,'; echo ' /'
      for i in $(seq $1); do echo " 4.0 $i $i $i $i"; done
      for i in $(seq 2 $1); do echo " -1.0 $i $((i - 1)) 0 0"; done; echo ' 0.0 0 0 0 0'
    }
    settings() {
      printf '%s\n' "FCIDUMP = $2" 'GROUP = 0' 'MULTIPLICITY = 1' "NELECTRONS = $1" 'IRREP = 0' "SWEEP_STATES = $3" \
        'SWEEP_ENERGY_CONV = 1e-6' 'SWEEP_MAX_SWEEPS = 3' 'SWEEP_NOISE_PREFAC = 0.0' 'SWEEP_DVDSON_RTOL = 1e-5' \
        'NOCC = 0' "NACT = $1" 'NVIR = 0' 'TMP_FOLDER = .'
    }
    chain 6 > hubbard.fcidump; settings 6 hubbard.fcidump 30 > dmrg.in
    chain 24 > long.fcidump; settings 24 long.fcidump 800 > long.in
  command: chemps2 --file=dmrg.in
  result: 'true'
  faults:
    - {kind: missing, before: rm hubbard.fcidump, line: 'Unable to retrieve|Invalid option'}
    - {kind: option, before: sed -i 's/GROUP = 0/GROUP = 8/' dmrg.in, line: 'Invalid option'}
    - {kind: memory, before: mv long.in dmrg.in; sed -i s/800/9000/ dmrg.in, kilobytes: 300000, line: 'bad_alloc'}
    - {kind: sigkill, before: mv long.in dmrg.in, line: 'Killed'}

- name: ghdl
  debian: [ghdl, ghdl-mcode]
  script: terse
  inputs: |
    seq 200 > stimulus.txt; cat > bench.vhd <<'END'
    library ieee; use ieee.std_logic_1164.all, ieee.numeric_std.all, std.textio.all;
    entity bench is generic (cycles : natural := 10); end;
    architecture sim of bench is
      signal sample : unsigned(7 downto 0);
      signal level : natural;
    begin
      level <= to_integer(sample);
      process
        file stimulus : text open read_mode is "stimulus.txt";
        variable row : line;
        variable value : natural;
      begin
        while not endfile(stimulus) loop
          readline(stimulus, row); read(row, value);
          sample <= to_unsigned(value, 8);
          for i in 1 to cycles loop wait for 1 ns; end loop;
        end loop;
        report "last level " & integer'image(level);
        wait;
      end process;
    end;
    END
  command: ghdl -a bench.vhd && ghdl -r bench --vcd=waves.vcd
  result: holds waves.vcd b11001000
  faults:
    - {kind: missing, before: rm stimulus.txt, line: 'cannot open file'}
    - {kind: malformed, before: sed -i '90s/.*/xx/' stimulus.txt, line: 'assertion fail'}
    - {kind: truncated, before: halve bench.vhd, line: '^bench\.vhd:.*end of file'}
    - {kind: sigkill, command: ghdl -a bench.vhd && ghdl -r bench -gcycles=90000000, line: 'Killed'}

- name: ecm
  debian: [gmp-ecm]
  script: timed
  inputs: echo '2^521-1' > prime.txt; echo '2^137-1' > numbers.txt
  command: ecm -sigma 1:7 -inp numbers.txt -save residues.txt 2000
  result: holds residues.txt
  faults:
    - {kind: missing, before: rm numbers.txt, line: 'Can''t find'}
    - {kind: unwritable, before: mkdir out; chmod a-w out, command: 'ecm -sigma 1:7 -inp numbers.txt -save out/residues.txt 2000', line: 'Could not open'}
    - {kind: memory, command: 'ecm -sigma 1:7 -inp numbers.txt -save residues.txt 2000 1e13', kilobytes: 60000, line: 'Assertion', also: [crash, application]}
    - {kind: sigkill, command: 'ecm -sigma 1:7 -inp numbers.txt -save residues.txt 43e6', line: 'Killed'}

- name: eprover
  debian: [eprover]
  script: dated
  inputs: |
    cat > group.ax <<'END'
    fof(identity, axiom, ![X]: mult(e, X) = X).
    fof(inverse, axiom, ![X]: mult(inv(X), X) = e).
    fof(associative, axiom, ![X, Y, Z]: mult(mult(X, Y), Z) = mult(X, mult(Y, Z))).
    END
    cat > goal.p <<'END'
    include('group.ax').
    fof(exponent, axiom, ![X]: mult(X, X) = e).
    fof(abelian, conjecture, ![X, Y]: mult(X, Y) = mult(Y, X)).
    END
    sed 's/mult(X, X)/mult(X, mult(X, mult(X, mult(X, X))))/' goal.p > hard.p
  command: eprover --auto -s --proof-object --print-statistics goal.p
  result: 'true'
  faults:
    - {kind: missing, before: rm group.ax, line: 'Cannot stat|No such file'}
    - {kind: truncated, before: truncate -s -20 group.ax, line: '^eprover: '}
    - {kind: memory, before: mv hard.p goal.p, kilobytes: 40000, line: 'limit exceeded|ResourceOut|Out of Memory'}
    - {kind: sigkill, before: mv hard.p goal.p, line: 'Killed'}

- name: libsvm
  debian: [libsvm-tools]
  script: hopeful
  inputs: |
    mkdir out; labelled() { points "$1" 3 | awk '{ print ($1 + $2 + $3 > 1.5 ? 1 : -1), "1:" $1, "2:" $2 }'; }
    labelled 500 > train.txt; labelled 60000 > all.txt
  command: svm-train -c 10 train.txt out/model.txt
  result: holds out/model.txt
  faults:
    - {kind: malformed, before: 'sed -i "200s/2:.*/2:NA/" train.txt', line: 'Wrong input'}
    - {kind: option, command: svm-train -s 1 -n 0.999 train.txt out/model.txt, line: '^ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: 'can''t save'}
    - {kind: sigkill, before: mv all.txt train.txt, line: 'Killed'}

- name: harminv
  debian: [harminv]
  script: plain
  inputs: |
    ring() { points "$1" 1 | awk '{ print exp(-NR / 900) * sin(0.9 * NR) + $1 / 1000 }'; }
    ring 600 > probe.txt; ring 60000 > long.txt
  command: harminv -v 0.1-0.2 < probe.txt
  result: 'true'
  faults:
    - {kind: malformed, before: sed -i '1i field' probe.txt, line: 'invalid input|no data read'}
    - {kind: option, command: 'harminv -v 0.1:0.2 < probe.txt', line: 'invalid argument'}
    - {kind: memory, command: harminv -v -f 9000 0.1-0.2 < long.txt, kilobytes: 400000, line: 'out of memory'}
    - {kind: sigkill, command: harminv -v -f 1500 0.1-0.2 < long.txt, line: 'Killed'}

- name: osmctools
  debian: [osmctools]
  script: terse
  inputs: |
    mkdir out; points 4000 2 | awk 'BEGIN { print "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">" }
      { printf "<node id=\"%d\" lat=\"%.6f\" lon=\"%.6f\"/>\n", NR, 47 + $1, 8 + $2 } END { print "</osm>" }' > region.osm
    osmconvert region.osm -o=region.pbf; printf 'town\n1\n 8.2 47.2\n 8.8 47.2\n 8.8 47.8\n 8.2 47.2\nEND\nEND\n' > town.poly
  command: osmconvert -v region.pbf -B=town.poly --hash-memory=40 -o=out/town.osm
  result: holds out/town.osm '<node'
  faults:
    - {kind: missing, before: rm town.poly, line: 'osmconvert Error'}
    - {kind: truncated, before: halve region.pbf, line: 'osmconvert Error'}
    - {kind: full, before: full out/town.osm, line: 'osmconvert Error', also: [application]}
    - {kind: memory, command: osmconvert -v region.pbf --all-to-nodes --max-objects=200000000 -o=out/town.osm, kilobytes: 400000, line: 'osmconvert Error'}

- name: dcmtk
  debian: [dcmtk]
  script: timed
  inputs: |
    mkdir out; points 16384 1 | perl -ne 'print pack "S<", 4000 * $_' > pixels.raw
    printf '%s\n' '(0008,0016) UI =SecondaryCaptureImageStorage' '(0008,0018) UI [1.2.3.4]' '(0028,0002) US 1' \
      '(0028,0004) CS [MONOCHROME2]' '(0028,0010) US 128' '(0028,0011) US 128' '(0028,0100) US 16' '(0028,0101) US 12' \
      '(0028,0102) US 11' '(0028,0103) US 0' '(7fe0,0010) OW =pixels.raw' > slice.dump
    dump2dcm +te slice.dump slice.dcm
  command: dcm2pnm -v +Wm +on slice.dcm out/slice.png
  result: holds out/slice.png
  faults:
    - {kind: missing, before: rm slice.dcm, line: '^[EF]: '}
    - {kind: truncated, before: halve slice.dcm, line: '^[EF]: '}
    - {kind: malformed, before: 'dcmodify -e "(0028,0010)" slice.dcm', line: '^[EF]: '}
    - {kind: option, command: dcm2pnm -v +Wi 2 +on slice.dcm out/slice.png, line: '^[EF]: '}

- name: teem
  debian: [teem-apps]
  script: hopeful
  inputs: mkdir out; points 8000 1 > voxels.txt; teem-unu make -i voxels.txt -t float -s 20 20 20 -e ascii | teem-unu save -f nrrd -e gzip -o scan.nrrd
  command: teem-unu resample -i scan.nrrd -s x2 x2 x2 -k cubic:0,0.5 -o out/fine.nrrd
  result: holds out/fine.nrrd
  faults:
    - {kind: truncated, before: halve scan.nrrd, line: 'error parsing|trouble reading|but received'}
    - {kind: option, command: teem-unu resample -i scan.nrrd -s x2 x2 -o out/fine.nrrd, line: 'sampling sizes'}
    - {kind: full, before: full out/fine.nrrd, line: 'error saving|couldn''t write|fwrite wrote', also: [application]}
    - {kind: memory, command: teem-unu resample -i scan.nrrd -s x40 x40 x40 -o out/fine.nrrd, kilobytes: 300000, line: 'error resampling|trouble allocating|calloc'}

- name: polyml
  debian: [polyml]
  script: dated
  inputs: |
    points 300 1 > weights.txt; cat > total.sml <<'END'
    val input = TextIO.openIn "weights.txt";
    fun read sum = case TextIO.inputLine input of NONE => sum | SOME line => read (sum + valOf (Real.fromString line));
    val total = read 0.0;
    val SOME size = Int.fromString "1000";
    val grid = Array.array (size, total);
    val () = print "grid filled\n";
    val output = TextIO.openOut "total.txt";
    val () = (TextIO.output (output, Real.toString (Array.sub (grid, 0))); TextIO.closeOut output);
    END
  command: poly --script total.sml
  result: holds total.txt
  faults:
    - {kind: missing, before: rm weights.txt, line: '^Exception'}
    - {kind: malformed, before: sed -i '120s/.*/missing/' weights.txt, line: '^Exception'}
    - {kind: full, before: full total.txt, line: '^Exception'}
    - {kind: memory, before: sed -i s/1000/400000000/ total.sml, kilobytes: 500000, line: 'Run out of store'}

- name: gforth
  debian: [gforth]
  script: plain
  inputs: |
    echo ': square dup * ;' > maths.fs; cat > squares.fs <<'END'
    require maths.fs
    1000 constant size
    size cells allocate throw constant table
    : fill size 0 do i square table i cells + ! loop ;
    fill .( table filled) cr
    s" squares.bin" w/o create-file throw constant output
    table size cells output write-file throw
    output close-file throw
    END
  command: gforth squares.fs -e bye
  result: holds squares.bin
  faults:
    - {kind: missing, before: rm maths.fs, line: '^squares\.fs:|>>>'}
    - {kind: malformed, before: 'sed -i "s/dup //" maths.fs', line: '^squares\.fs:|>>>'}
    - {kind: full, before: full squares.bin, line: '^squares\.fs:|>>>', also: [application]}
    - {kind: memory, before: sed -i s/1000/200000000/ squares.fs, kilobytes: 300000, line: '^squares\.fs:|>>>'}

- name: rrdtool
  debian: [rrdtool]
  script: terse
  inputs: |
    mkdir out; rrdtool create load.rrd --start 1700000000 --step 60 DS:load:GAUGE:120:U:U RRA:AVERAGE:0.5:1:2000
    points 300 1 | awk '{ print 1700000000 + 60 * NR ":" $1 }' > samples.txt
  command: xargs rrdtool update load.rrd < samples.txt && rrdtool graph out/load.png -s 1700000000 -e 1700018000 DEF:l=load.rrd:load:AVERAGE LINE:l#0000ff
  result: holds out/load.png
  faults:
    - {kind: missing, before: rm load.rrd, line: '^ERROR'}
    - {kind: truncated, before: halve load.rrd, line: '^ERROR'}
    - {kind: malformed, before: sed -i 100p samples.txt, line: '^ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR'}
