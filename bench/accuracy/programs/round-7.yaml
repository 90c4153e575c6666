- name: stringtie
  debian: [stringtie]
  script: dated
  inputs: |
    mkdir out; genome 20000 > ref.fa
    reads ref.fa 900 | paste - - - - | awk -v OFS='\t' 'BEGIN { print "@HD", "VN:1.0", "SO:coordinate"; print "@SQ", "SN:chr1", "LN:20000" }
      { print "r" NR, 0, "chr1", NR * 10, 60, "100M", "*", 0, 0, $2, $4 }' > aln.sam
    for i in $(seq 8); do
      printf 'chr1\tlab\texon\t%d000\t%d800\t.\t+\t.\tgene_id "g%d"; transcript_id "t%d";\n' $i $i $i $i
    done > genes.gtf
  command: stringtie -v -G genes.gtf -o out/transcripts.gtf aln.sam
  result: holds out/transcripts.gtf FPKM
  faults:
    - {kind: missing, before: rm genes.gtf, line: '^Error'}
    - {kind: malformed, before: 'sed -i "400s/\t3980\t/\t15\t/" aln.sam', line: '^Error|found at position'}
    - {kind: option, command: stringtie -v -f 10 -G genes.gtf -o out/transcripts.gtf aln.sam, line: 'isoform fraction'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error'}

- name: mash
  debian: [mash]
  script: hopeful
  inputs: mkdir out; genome 50000 > ref.fa; reads ref.fa 2000 | gzip > reads.fq.gz
  command: mash sketch -k 11 -o out/panel ref.fa reads.fq.gz
  result: holds out/panel.msh
  faults:
    - {kind: missing, before: rm reads.fq.gz, line: '^ERROR'}
    - {kind: malformed, before: echo '<html>Not Found</html>' > ref.fa, line: 'Segmentation fault'}
    - {kind: option, command: mash sketch -k 51 -o out/panel ref.fa reads.fq.gz, line: '^ERROR'}
    - {kind: full, before: full out/panel.msh, line: 'terminate called|No space left'}

- name: vsearch
  debian: [vsearch]
  script: plain
  inputs: family dna 60 250 > amplicons.fa; family dna 600 1500 > many.fa
  command: vsearch --threads 1 --cluster_fast amplicons.fa --id 0.9 --centroids otus.fa
  result: holds otus.fa
  faults:
    - {kind: missing, before: rm amplicons.fa, line: 'Fatal error'}
    - {kind: malformed, before: sed -i 40s/A/-/ amplicons.fa, line: 'Fatal error'}
    - {kind: memory, command: vsearch --threads 1 --cluster_fast amplicons.fa --id 0.9 --wordlength 15 --centroids otus.fa, kilobytes: 300000, line: 'Fatal error'}
    - {kind: sigkill, command: vsearch --threads 1 --allpairs_global many.fa --id 0.9 --uc pairs.uc, line: 'Killed'}

- name: gemmi
  debian: [gemmi]
  script: terse
  inputs: |
    mkdir out
    points 60 3 | awk 'BEGIN { print "CRYST1   20.000   20.000   20.000  90.00  90.00  90.00 P 1           1" }
      { printf "ATOM  %5d  CA  GLY A%4d    %8.3f%8.3f%8.3f  1.00 20.00           C\n", NR, NR, 20 * $1, 20 * $2, 20 * $3 }' > model.pdb
    gemmi convert model.pdb model.cif
  command: gemmi sfcalc -v --dmin=2 --to-mtz=out/model.mtz model.cif
  result: holds out/model.mtz
  faults:
    - {kind: missing, before: rm model.cif, line: 'ERROR'}
    - {kind: truncated, before: halve model.cif, line: 'ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: 'ERROR'}
    - {kind: memory, command: gemmi sfcalc -v --dmin=0.05 --to-mtz=out/model.mtz model.cif, kilobytes: 300000, line: 'ERROR'}

- name: wannier90
  debian: [wannier90]
  script: timed
  inputs: |
    cat > cell.win <<'END'
    num_wann = 1
    num_iter = 10
    mp_grid = 2 2 2
    write_hr = true
    begin unit_cell_cart
    4 0 0
    0 4 0
    0 0 4
    end unit_cell_cart
    begin atoms_frac
    H 0 0 0
    end atoms_frac
    begin projections
    H:s
    end projections
    END
    { echo 'begin kpoints'; printf '%s\n' {0,0.5}\ {0,0.5}\ {0,0.5}; echo 'end kpoints'; } >> cell.win
    wannier90.x -pp cell
    awk 'BEGIN { print "overlaps\n1 8 6" } /begin nnkpts/, /end nnkpts/ { if (NF == 5) print $0 "\n0.9 0.0" }' cell.nnkp > cell.mmn
    { echo projections; echo 1 8 1; seq -f '1 1 %g 1.0 0.0' 8; } > cell.amn
    seq -f '1 %g -1.5' 8 > cell.eig; rm cell.wout
  command: wannier90.x cell; cat cell.wout
  result: holds cell_hr.dat
  faults:
    - {kind: missing, before: rm cell.amn, line: 'Error: Problem|Exiting\.\.'}
    - {kind: truncated, before: halve cell.mmn, line: 'Error: Problem|Exiting\.\.'}
    - {kind: option, before: sed -i s/num_iter/max_iter/ cell.win, line: 'Unrecognised keyword|Error: examine'}
    - {kind: unwritable, before: touch cell_hr.dat; chmod a-w cell_hr.dat, line: '^At line|runtime error'}

- name: gnucap
  debian: [gnucap, gnucap-default-plugins0]
  script: hopeful
  inputs: |
    mkdir out; echo '.model rect d (is=1e-14 rs=1)' > parts.lib; cat > supply.ckt <<'END'
    Half-wave rectifier
    .include parts.lib
    V1 1 0 sin (0 5 50)
    D1 1 2 rect
    C1 2 0 100u
    R1 2 0 1k
    .print tran v(2)
    .tran 1m 40m > out/ripple.dat
    .status
    .end
    END
  command: gnucap -b supply.ckt
  result: holds out/ripple.dat '^ *0\.04'
  faults:
    - {kind: missing, before: rm parts.lib, line: 'No such file'}
    - {kind: malformed, before: sed -i s/rect/rectifier/ parts.lib, line: 'can''t find', also: [environment]}
    - {kind: unwritable, before: chmod a-w out, line: 'can''t open'}
    - {kind: sigkill, before: sed -i 's/1m 40m/100 90000 dtmax=1u/' supply.ckt, line: 'Killed'}

- name: harp
  debian: [harp, netcdf-bin]
  script: plain
  inputs: |
    mkdir out; column() { points 900 3 | cut -d' ' -f"$1" | paste -sd,; }
    ncgen -o orbit.nc <<END
    netcdf orbit { dimensions: time = 900;
    variables: double latitude(time); latitude:units = "degree_north";
      double longitude(time); longitude:units = "degree_east";
      double datetime(time); datetime:units = "days since 2000-01-01";
      double temperature(time); temperature:units = "K"; :Conventions = "HARP-1.0";
    data: latitude = $(column 1); longitude = $(column 2); datetime = $(column 3); temperature = $(column 3); }
    END
  command: harpconvert -a 'bin_spatial(11,0,0.1,11,0,0.1)' orbit.nc out/grid.nc
  result: holds out/grid.nc
  faults:
    - {kind: missing, before: rm orbit.nc, line: '^ERROR'}
    - {kind: option, command: 'harpconvert -a ''derive(temperature [hPa])'' orbit.nc out/grid.nc', line: '^ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: '^ERROR'}
    - {kind: memory, command: 'harpconvert -a ''bin_spatial(9001,0,0.001,9001,0,0.001)'' orbit.nc out/grid.nc', kilobytes: 300000, line: '^ERROR'}

- name: routino
  debian: [routino]
  script: dated
  inputs: |
    mkdir out; points 400 2 | awk 'BEGIN { print "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">" }
      { printf "<node id=\"%d\" lat=\"%.6f\" lon=\"%.6f\"/>\n", NR, 47 + $1 / 10, 8 + $2 / 10 }
      END {
        for (i = 1; i < NR; i++)
          printf "<way id=\"%d\"><nd ref=\"%d\"/><nd ref=\"%d\"/><tag k=\"highway\" v=\"residential\"/></way>\n", i, i, i + 1
        print "</osm>"
      }' > town.osm
  command: planetsplitter --loggable --dir=out town.osm
  result: holds out/nodes.mem
  faults:
    - {kind: missing, before: rm town.osm, line: 'Cannot open'}
    - {kind: truncated, before: halve town.osm, line: 'Error on line'}
    - {kind: unwritable, before: chmod a-w out, line: 'Cannot open'}
    - {kind: option, command: planetsplitter --loggable --dir=out --max-iterations 3 town.osm, line: '^Usage|^Error with'}

- name: mapserver
  debian: [mapserver-bin]
  script: terse
  inputs: |
    mkdir out; echo 'CONFIG ENV MS_MAP_PATTERN "." END END' > site.conf
    { printf 'ncols 30\nnrows 30\nxllcorner 0\nyllcorner 0\ncellsize 1\n'; points 30 30; } > rain.asc
    cat > rain.map <<'MAPFILE'
    MAP
      EXTENT 0 0 30 30
      SIZE 200 200
      IMAGETYPE png
      LAYER
        NAME "rain"
        TYPE RASTER
        STATUS DEFAULT
        DATA "rain.asc"
        PROCESSING "SCALE=0,1"
      END
    END
    MAPFILE
  command: map2img -conf site.conf -m rain.map -map_debug 2 -o out/rain.png
  result: holds out/rain.png
  faults:
    - {kind: missing, before: rm rain.asc, line: 'Unable to access|Failed to draw'}
    - {kind: truncated, before: halve rain.asc, line: 'Unable to access|Failed to draw', also: [environment]}
    - {kind: malformed, before: sed -i s/RASTER/GRIDDED/ rain.map, line: 'Parsing error'}
    - {kind: unwritable, before: chmod a-w out, line: 'Unable to access'}

- name: clingo
  debian: [gringo]
  script: timed
  inputs: |
    cat > rota.lp <<'END'
    #const people = 5.
    #const shifts = 5.
    1 { works(P, S) : S = 1..shifts } 1 :- P = 1..people.
    :- works(P, S), works(Q, S), P < Q.
    :- works(P, S), away(P, S).
    #show works/2.
    END
  # Status 10 means that it found a model.
  command: clingo rota.lp; test $? = 10
  result: 'true'
  faults:
    - {kind: missing, before: 'echo ''#include "leave.lp".'' >> rota.lp', line: 'error: file|^ +leave.lp|ERROR'}
    - {kind: malformed, before: 'sed -i "s/P < Q/P < R/" rota.lp', line: 'error: unsafe|is unsafe|ERROR'}
    - {kind: memory, before: sed -i 's/= 5/= 2000/' rota.lp, kilobytes: 120000, line: 'bad_alloc'}
    - {kind: sigkill, before: sed -i '1s/5/17/; 2s/5/16/' rota.lp, line: 'Killed'}

- name: normaliz
  debian: [normaliz-bin]
  script: hopeful
  inputs: |
    cone() { echo "amb_space $(($2 + 1))"; echo "polytope $1"; points "$1" "$2" | awk -v r="$3" '{ for (i = 1; i <= NF; i++) $i = int($i * r) } 1'; }
    cone 12 3 6 > cone.in; cone 60 9 30 > hard.in
  command: normaliz -c -x=1 cone
  result: holds cone.out 'Hilbert basis'
  faults:
    - {kind: truncated, before: halve cone.in, line: 'Some error|BadInputException'}
    - {kind: option, command: normaliz -c -x=1 --HilbertBases cone, line: '^Error'}
    - {kind: missing, before: rm cone.in, line: '^error'}
    - {kind: sigkill, before: mv hard.in cone.in, line: 'Killed'}

- name: flac
  debian: [flac]
  script: plain
  inputs: |
    points 80000 1 | perl -ne 'print pack "s<", 8000 * $_' |
      flac -s --force-raw-format --endian=little --sign=signed --channels=1 --bps=16 --sample-rate=16000 -o call.flac -
  command: flac -d -f -o call.wav call.flac
  result: holds call.wav
  faults:
    - {kind: missing, before: rm call.flac, line: 'ERROR|error occurred'}
    - {kind: truncated, before: halve call.flac, line: 'Got error|ERROR during'}
    - {kind: option, command: 'flac -d -f --until=1:30 -o call.wav call.flac', line: 'ERROR'}
    - {kind: full, before: full call.wav, line: 'ERROR|DECODER_ABORTED', also: [application]}

- name: poppler
  debian: [poppler-utils, ghostscript]
  script: dated
  inputs: |
    mkdir out
    gs -q -sDEVICE=pdfwrite -o paper.pdf -c '/Times-Roman 18 selectfont 3 { 72 700 moveto (Methods and results) show showpage } repeat'
  command: pdftoppm -progress -r 40 -png paper.pdf out/page
  # A page that could not be drawn is written as one pixel.
  result: test $(stat -c %s out/page-3.png) -gt 500
  faults:
    - {kind: truncated, before: halve paper.pdf, line: 'Syntax Error'}
    - {kind: option, command: pdftoppm -progress -r 40 -f 5 -l 8 -png paper.pdf out/page, line: 'Wrong page range'}
    - {kind: unwritable, before: chmod a-w out, line: 'Could not write'}
    - {kind: memory, command: pdftoppm -progress -r 2000 -png paper.pdf out/page, kilobytes: 300000, line: 'Out of memory'}

- name: chez
  debian: [chezscheme]
  script: terse
  inputs: |
    points 300 1 > steps.txt; cat > walk.ss <<'END'
    (define bins (make-vector (string->number (cadr (command-line))) 0))
    (define steps
      (with-input-from-file "steps.txt"
        (lambda () (let next ([x (read)]) (if (eof-object? x) '() (cons x (next (read))))))))
    (printf "read ~a steps\n" (length steps))
    (time (for-each (lambda (x) (let ([i (exact (floor (* x 10)))]) (vector-set! bins i (+ 1 (vector-ref bins i))))) steps))
    (with-output-to-file "bins.txt" (lambda () (write bins)) 'truncate)
    END
  command: chezscheme --script walk.ss 10
  result: holds bins.txt
  faults:
    - {kind: missing, before: rm steps.txt, line: '^Exception'}
    - {kind: malformed, before: sed -i '200s/.*/NA/' steps.txt, line: '^Exception'}
    - {kind: full, before: full bins.txt, line: '^Exception'}
    - {kind: memory, command: chezscheme --script walk.ss 200000000, kilobytes: 300000, line: 'out of memory'}

- name: gawk
  debian: [gawk]
  script: timed
  inputs: |
    table 300 > runs.csv; table 4000 > many.csv; cat > pairs.awk <<'END'
    BEGIN { FS = "\," }
    NR > 1 { x[++n] = $3 }
    END {
        print "read", n, "rows"
        for (i = 1; i <= n; i++) for (j = 1; j < i; j++) gap[i, j] = (x[i] - x[j]) ^ 2
        for (pair in gap) sum += gap[pair]
        print sum / length(gap) > "spread.txt"
    }
    END
  command: gawk -f pairs.awk runs.csv
  result: holds spread.txt
  faults:
    - {kind: missing, before: rm runs.csv, line: 'fatal'}
    - {kind: truncated, before: halve pairs.awk, line: 'END OF FILE|must contain complete'}
    - {kind: full, before: full spread.txt, line: 'fatal'}
    - {kind: memory, before: mv many.csv runs.csv, kilobytes: 80000, line: 'fatal'}
