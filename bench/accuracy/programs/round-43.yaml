- name: t-coffee
  debian: [t-coffee]
  script: dated
  inputs: |
    mkdir out; family protein 8 120 | sed '4s/.....//; 10s/.//40' > family.fa
  command: HOME=$PWD t_coffee family.fa -multi_core no -outfile out/family.aln -output clustalw
  result: holds out/family.aln '^s8 '
  faults:
    - {kind: missing, before: rm family.fa, line: 'ERROR: '}
    - {kind: option, command: HOME=$PWD t_coffee family.fa -multi_core no -method slowpair -outfile out/family.aln -output clustalw, line: 'ERROR: '}
    - {kind: malformed, before: sed -i '/>/d' family.fa, line: 'ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: '^CANNOT WRITE|ERROR: '}

- name: link-grammar
  debian: [link-grammar, link-grammar-dictionaries-en]
  script: plain
  inputs: |
    mkdir out grammar; cp -r /usr/share/link-grammar/en grammar
    printf '%s\n' 'The cells grew quickly in the warm medium.' 'We measured the protein after two days.' 'The drug reduced the pain in most patients.' > corpus.txt
  command: LC_ALL=C.UTF-8 link-parser ./grammar/en -constituents=1 -graphics=0 -spell=0 < corpus.txt > out/trees.txt
  result: holds out/trees.txt 'NP most'
  faults:
    - {kind: truncated, before: halve grammar/en/4.0.dict, line: 'Error: While parsing|^Expecting a'}
    - {kind: missing, before: rm grammar/en/4.0.affix, line: 'Error: Could not open'}
    - {kind: option, command: LC_ALL=C.UTF-8 link-parser ./grammar/en -trees=1 -graphics=0 -spell=0 < corpus.txt > out/trees.txt, line: 'Error: There is no'}
    - {kind: sigkill, before: "yes 'The cells that we grew in the warm medium divided quickly.' | head -50000 > corpus.txt", line: 'Killed'}

- name: ns2
  debian: [ns2]
  script: timed
  inputs: |
    mkdir out; printf '%s\n' '0 2 10Mb 2ms' '1 2 10Mb 2ms' '2 3 1Mb 20ms' > links.txt
    cat > dumbbell.tcl <<'END'
    set ns [new Simulator]
    for {set i 0} {$i < 4} {incr i} { set node($i) [$ns node] }
    set links [open links.txt]
    while {[gets $links link] > 0} {
      lassign $link from to rate delay
      $ns duplex-link $node($from) $node($to) $rate $delay [lindex $argv 0]
    }
    foreach i {0 1} {
      set tcp($i) [$ns create-connection TCP/Reno $node($i) TCPSink $node(3) $i]
      $ns at 0.1 "[$tcp($i) attach-app FTP] start"
    }
    proc finish {} {
      global tcp
      set report [open out/flows.txt w]
      foreach i {0 1} {
        puts "flow $i: [$tcp($i) set ack_] packets acknowledged, [$tcp($i) set nrexmitpack_] sent again"
        puts $report "$i [$tcp($i) set ack_]"
      }
      close $report
      exit 0
    }
    $ns at [lindex $argv 1] finish
    $ns run
    END
  command: ns dumbbell.tcl RED 60
  result: holds out/flows.txt '^1 [0-9]{4}'
  faults:
    - {kind: truncated, before: sed -i 3d links.txt, line: 'no-slot.. default handler .tcl|no target for slot'}
    - {kind: option, command: ns dumbbell.tcl FIFO 60, line: '^invalid command name'}
    - {kind: full, before: full out/flows.txt, line: 'no space left'}
    - {kind: sigkill, command: ns dumbbell.tcl RED 600000, line: 'Killed'}

- name: pomegranate
  debian: [python3-pomegranate]
  script: hopeful
  inputs: |
    mkdir out; points 1500 2 | awk '{ print $1 + $2 + int(NR / 50) % 2 * 1.5 }' > current.txt
    cat > channel.py <<'END'
    import sys
    import numpy as np
    from pomegranate import HiddenMarkovModel, NormalDistribution
    np.random.seed(1)
    sweeps = np.loadtxt('current.txt').reshape(5, -1, 1)
    model = HiddenMarkovModel.from_samples(NormalDistribution, 2, sweeps, algorithm=sys.argv[1], max_iterations=10, verbose=True)
    print('levels', sorted(round(state.distribution.parameters[0], 2) for state in model.states[:2]))
    with open('out/channel.json', 'w') as file:
        file.write(model.to_json())
    END
  command: OPENBLAS_NUM_THREADS=1 /usr/bin/python3 channel.py baum-welch
  result: holds out/channel.json NormalDistribution
  faults:
    - {kind: truncated, before: head -703 current.txt > part; mv part current.txt, line: '^Traceback|^ValueError'}
    - {kind: malformed, before: "sed -i '400s/.*/clipped/' current.txt", line: '^Traceback|^ValueError'}
    - {kind: option, command: OPENBLAS_NUM_THREADS=1 /usr/bin/python3 channel.py labeled, line: '^Traceback|^TypeError'}
    - {kind: full, before: full out/channel.json, line: '^Traceback|^OSError'}

- name: cartopy
  debian: [python3-cartopy, python3-matplotlib, python3-scipy]
  script: terse
  inputs: |
    mkdir out; points 2592 1 | awk '{ printf "%.2f%s", 300 - (int((NR - 1) / 72) - 17.5) ^ 2 / 6 + 3 * $1, NR % 72 ? " " : "\n" }' > tas.txt
    cat > polar.py <<'END'
    import sys
    import cartopy.crs as ccrs
    import matplotlib.pyplot as plt
    import numpy as np
    tas = np.loadtxt('tas.txt')
    axes = plt.axes(projection=ccrs.Orthographic(10, float(sys.argv[1])))
    axes.imshow(tas, extent=(-180, 180, -90, 90), transform=ccrs.PlateCarree(), regrid_shape=int(sys.argv[2]))
    axes.gridlines()
    plt.savefig('out/tas.png')
    print(f'mapped {tas.size} cells, {tas.min()} to {tas.max()} K')
    END
  command: HOME=$PWD MPLBACKEND=agg OPENBLAS_NUM_THREADS=1 /usr/bin/python3 polar.py 60 200
  result: holds out/tas.png IEND
  faults:
    - {kind: option, command: HOME=$PWD MPLBACKEND=agg OPENBLAS_NUM_THREADS=1 /usr/bin/python3 polar.py 160 200, line: '^Traceback|CRSError: '}
    - {kind: memory, command: HOME=$PWD MPLBACKEND=agg OPENBLAS_NUM_THREADS=1 /usr/bin/python3 polar.py 60 20000, kilobytes: 2000000, line: '^Traceback|MemoryError: '}
    - {kind: truncated, before: halve tas.txt, line: '^Traceback|^ValueError'}
    - {kind: unwritable, before: chmod a-w out, line: '^Traceback|^PermissionError'}

- name: pfstools
  debian: [pfstools]
  script: plain
  inputs: |
    mkdir out
    perl -e 'print "PF\n256 128\n-1.0\n", pack "f<*", map { exp(4 * sin($_ % 768 / 90) * cos($_ / 30000)) } 1 .. 98304' > sky.pfm
  command: set -o pipefail; pfsinpfm sky.pfm | pfspanoramic polar+angular --verbose -w 200 -h 200 -o 2 | pfsoutrgbe out/probe.hdr
  result: holds out/probe.hdr '^-Y 200'
  faults:
    - {kind: missing, before: rm sky.pfm, line: 'error: '}
    - {kind: truncated, before: halve sky.pfm, line: 'error: '}
    - {kind: option, command: set -o pipefail; pfsinpfm sky.pfm | pfspanoramic polar+fisheye --verbose -w 200 -h 200 -o 2 | pfsoutrgbe out/probe.hdr, line: 'error: '}
    - {kind: memory, command: set -o pipefail; pfsinpfm sky.pfm | pfspanoramic polar+angular --verbose -w 20000 -h 20000 -o 2 | pfsoutrgbe out/probe.hdr, kilobytes: 600000, line: '^terminate called|what..: '}

- name: parmed
  debian: [python3-parmed]
  script: dated
  inputs: |
    mkdir out
    printf '%s\n' '[ defaults ]' '1 2 yes 0.5 0.8333' '[ atomtypes ]' 'OW 8 15.9994 0 A 0.315 0.636' 'HW 1 1.008 0 A 0 0' > water.itp
    printf '%s\n' '#include "water.itp"' '[ moleculetype ]' 'SOL 2' '[ atoms ]' '1 OW 1 SOL OW 1 -0.834' '2 HW 1 SOL HW1 1 0.417' \
      '3 HW 1 SOL HW2 1 0.417' '[ bonds ]' '1 2 1 0.09572 502416' '1 3 1 0.09572 502416' '[ angles ]' '2 1 3 1 104.52 628.02' \
      '[ system ]' water '[ molecules ]' 'SOL 200' > water.top
    points 200 3 | awk 'BEGIN { print "water\n600"; split("OW HW1 HW2", name) }
      { for (i = 1; i <= 3; i++) printf "%5dSOL  %5s%5d%8.3f%8.3f%8.3f\n", NR, name[i], 3 * NR - 3 + i, 3 * $1 + (i == 2) * 0.096 - (i == 3) * 0.024, 3 * $2 + (i == 3) * 0.093, 3 * $3 }
      END { print "3.0 3.0 3.0" }' > water.gro
    printf '%s\n' 'gromber water.top water.gro' summary 'outparm out/water.prmtop out/water.rst7' > convert.in
  command: HOME=$PWD OPENBLAS_NUM_THREADS=1 parmed -O -i convert.in
  result: holds out/water.prmtop 'FLAG BOND_FORCE' && holds out/water.rst7
  faults:
    - {kind: missing, before: rm water.itp, line: '^Action gromber failed|PreProcessorError'}
    - {kind: truncated, before: halve water.gro, line: '^Action gromber failed|GromacsError'}
    - {kind: malformed, before: sed -i '/^HW/d' water.itp, line: '^Traceback|^KeyError'}
    - {kind: full, before: full out/water.rst7, line: '^Traceback|^OSError|^Action outparm failed'}

- name: primecount
  debian: [primecount]
  script: hopeful
  inputs: |
    mkdir out
  command: primecount 1e13 --status --time --threads=1 | tee out/pi.txt
  result: holds out/pi.txt 346065536839
  faults:
    - {kind: option, command: primecount 1e13 --status --time --threads=1 --method=lmo | tee out/pi.txt, line: 'unrecognized option'}
    - {kind: malformed, command: 'primecount 10,000,000,000,000 --status --time --threads=1 | tee out/pi.txt', line: 'invalid option'}
    - {kind: memory, command: primecount 1e26 --status --time --threads=1 | tee out/pi.txt, kilobytes: 200000, line: 'bad_alloc'}
    - {kind: sigkill, command: primecount 1e19 --status --time --threads=1 > out/pi.txt, line: 'Killed'}

- name: cohomcalg
  debian: [cohomcalg]
  script: timed
  inputs: |
    mkdir out
    cat > dp1.in <<'END'
    vertex u1 | GLSM: ( 1, 0 );
    vertex u2 | GLSM: ( 1, 0 );
    vertex u3 | GLSM: ( 1, 1 );
    vertex u4 | GLSM: ( 0, 1 );
    srideal [u1*u2, u3*u4];
    ambientcohom O( 0, 0 );
    ambientcohom O( -3, -2 );
    ambientcohom O( 5, 3 );
    END
  command: cohomcalg --nomonomfile dp1.in | tee out/dimensions.txt
  result: holds out/dimensions.txt '\( *18, +0, +0 *\)'
  faults:
    - {kind: truncated, before: halve dp1.in, line: '^ERROR: '}
    - {kind: malformed, before: "sed -i 's/u3.u4/u3*u5/' dp1.in", line: '^ERROR: '}
    - {kind: missing, before: rm dp1.in, line: '^ERROR: '}
    - {kind: option, command: cohomcalg --nomonomfile --maxverts=3 dp1.in | tee out/dimensions.txt, line: '^ERROR: '}

- name: mopac7
  debian: [mopac7-bin]
  script: plain
  inputs: |
    printf '%s\n' 'AM1 PRECISE' formaldehyde '' 'O 0.0 0 0.0 0 0.0 0 0 0 0' 'C 1.2 1 0.0 0 0.0 0 1 0 0' \
      'H 1.1 1 120.0 1 0.0 0 2 1 0' 'H 1.1 1 120.0 1 180.0 1 2 1 3' '' > ch2o.dat
  command: run_mopac7 ch2o && cat ch2o.OUT
  result: holds ch2o.OUT 'FINAL HEAT OF FORMATION = +-31\.[45]'
  faults:
    - {kind: missing, before: rm ch2o.dat, line: '^error : '}
    - {kind: option, before: sed -i s/AM1/PM6/ ch2o.dat, line: 'UNRECOGNIZED KEY-WORDS|CALCULATION STOPPED'}
    - {kind: malformed, before: "sed -i '7s/2 1 3/2 2 3/' ch2o.dat", line: 'ILL-DEFINED'}
    - {kind: truncated, before: truncate -s 20 ch2o.dat, line: 'MISSING OR EMPTY', also: [environment]}

- name: cif2hkl
  debian: [cif2hkl]
  script: terse
  inputs: |
    mkdir out
    {
      echo data_NaCl; printf '_cell_length_%s 5.6402\n' a b c; printf '_cell_angle_%s 90\n' alpha beta gamma
      echo "_symmetry_space_group_name_H-M 'F m -3 m'"; echo loop_
      printf '_atom_site_%s\n' label type_symbol fract_x fract_y fract_z occupancy U_iso_or_equiv
      printf '%s\n' 'Na1 Na 0.0 0.0 0.0 1.0 0.02' 'Cl1 Cl 0.5 0.5 0.5 1.0 0.02'
    } > salt.cif
  command: cif2hkl --verbose --powder --mode XRA --lambda 1.54 -o out/salt.hkl salt.cif
  result: holds out/salt.hkl '^ *2 +0 +0 .* 2\.82'
  faults:
    - {kind: missing, before: rm salt.cif, line: 'ERROR: '}
    - {kind: malformed, before: "sed -i 's/F m -3 m/F q -3 m/' salt.cif", line: 'ERROR: '}
    - {kind: unwritable, before: chmod a-w out, line: '^At line |Fortran runtime error'}
    - {kind: option, command: cif2hkl --verbose --powder --mode XRA --lambda CuKa -o out/salt.hkl salt.cif, line: '^At line |Fortran runtime error'}

- name: tilemaker
  debian: [tilemaker, perl]
  script: dated
  inputs: |
    mkdir out
    # Writes OpenStreetMap's PBF: a header block, then one block of tagged nodes
    cat > pbf.pl <<'END'
    use Compress::Zlib;
    sub varint { my $n = shift; $n < 128 ? chr $n : chr($n & 127 | 128) . varint($n >> 7) }
    sub number { varint($_[0] << 3) . varint($_[1]) }
    sub bytes { varint($_[0] << 3 | 2) . varint(length $_[1]) . $_[1] }
    sub block {
      my $blob = number(2, length $_[1]) . bytes(3, compress($_[1]));
      print pack('N/a*', bytes(1, $_[0]) . number(3, length $blob)), $blob;
    }
    sub deltas { my $last = 0; join '', map { my $d = $_ - $last; $last = $_; varint($d < 0 ? -2 * $d - 1 : 2 * $d) } @_ }
    while (<STDIN>) { my @p = split; push @lat, int 1e7 * (50 + $p[0] / 5); push @lon, int 1e7 * (8 + $p[1] / 5) }
    block('OSMHeader', bytes(4, 'OsmSchema-V0.6') . bytes(4, 'DenseNodes'));
    $nodes = bytes(1, deltas(1 .. @lat)) . bytes(8, deltas(@lat)) . bytes(9, deltas(@lon)) . bytes(10, "\1\2\0" x @lat);
    block('OSMData', bytes(1, join '', map { bytes(1, $_) } '', 'natural', 'tree') . bytes(2, bytes(2, $nodes)));
    END
    points 3000 2 | perl pbf.pl > trees.osm.pbf
    echo '{"layers": {"trees": {"minzoom": 10, "maxzoom": 12}}, "settings": {"minzoom": 10, "maxzoom": 12, "basezoom": 12,
      "include_ids": false, "compress": "none", "name": "trees", "version": "1", "description": "Trees"}}' > config.json
    cat > process.lua <<'END'
    node_keys = {"natural"}
    function node_function(node)
      node:Layer("trees", false)
      node:Attribute("kind", node:Find("natural"))
    end
    function way_function(way) end
    END
  command: tilemaker --input trees.osm.pbf --bbox 8,50,8.2,50.2 --threads 1 --output out/trees.mbtiles
  result: holds out/trees.mbtiles '^.tree([^s]|$)'
  faults:
    - {kind: truncated, before: halve trees.osm.pbf, line: '^terminate called|what..: '}
    - {kind: malformed, before: sed -i s/trees/forest/ process.lua, line: '^lua runtime error'}
    - {kind: missing, before: rm config.json, line: 't open .json'}
    - {kind: unwritable, before: chmod a-w out, line: '^terminate called|what..: '}

- name: miniasm
  debian: [miniasm]
  script: hopeful
  inputs: |
    mkdir out
    genome 60000 | awk '!/^>/ { bases = bases $0 } END { for (i = 0; i < 105; i++) print ">r" i "\n" substr(bases, 500 * i + 1, 8000) }' > reads.fa
    cat > overlaps.awk <<'END'
    BEGIN {
      OFS = "\t"
      for (i = 0; i < n; i++) for (j = i + 1; j < n && j < i + 13; j++) {
        size = 8000 - 500 * (j - i); print "r" i, 8000, 8000 - size, 8000, "+", "r" j, 8000, 0, size, size, size, 255
      }
    }
    END
    awk -v n=105 -f overlaps.awk > overlaps.paf
  command: miniasm -f reads.fa overlaps.paf > out/assembly.gfa
  result: holds out/assembly.gfa '^S.utg.*[ACGT]{50}.LN:i:5[0-9]{4}'
  faults:
    - {kind: missing, before: rm overlaps.paf, line: 'could not open'}
    - {kind: truncated, before: halve reads.fa, line: 'Assertion '}
    - {kind: sigkill, before: awk -v n=300000 -f overlaps.awk > overlaps.paf, line: 'Killed'}
    - {kind: option, command: miniasm -f overlaps.paf > out/assembly.gfa, line: '^Usage: '}

- name: dawg
  debian: [dawg]
  script: timed
  inputs: |
    mkdir out
    printf '%s\n' 'Tree = ((human:0.1,chimp:0.1):0.2,(mouse:0.2,rat:0.2):0.1);' 'Length = 2000' 'Model = "HKY"' 'Params = {2.0}' \
      'Freqs = {0.3, 0.2, 0.2, 0.3}' 'Lambda = 0.05' 'GapModel = "NB"' 'GapParams = {1, 0.5}' 'Reps = 20' 'Seed = 1' > mammals.dawg
  command: dawg -o out/replicates.fas mammals.dawg
  result: holds out/replicates.fas && test "$(grep -c '^>rat' out/replicates.fas)" = 20
  faults:
    - {kind: truncated, before: truncate -s 40 mammals.dawg, line: '^ALERT: |^Error: Parsing'}
    - {kind: option, before: sed -i s/HKY/GTR/ mammals.dawg, line: '^Error: GTR'}
    - {kind: memory, before: sed -i s/2000/900000000/ mammals.dawg, kilobytes: 300000, line: '^terminate called|what..: '}
    - {kind: sigkill, before: sed -i s/2000/3000000/ mammals.dawg, line: 'Killed'}

- name: medcon
  debian: [medcon]
  script: terse
  inputs: |
    mkdir out; perl -e 'print pack "s<*", map { 1000 + 900 * sin($_ % 64 / 10) * cos($_ / 9000) } 1 .. 65536' > pet.i33
    printf '%s\n' '!INTERFILE :=' '!imaging modality := nucmed' '!version of keys := 3.3' '!name of data file := pet.i33' \
      '!type of data := Tomographic' '!total number of images := 16' 'imagedata byte order := LITTLEENDIAN' \
      '!SPECT STUDY (general) :=' '!number of images/energy window := 16' '!process status := Reconstructed' \
      '!matrix size [1] := 64' '!matrix size [2] := 64' '!number format := signed integer' '!number of bytes per pixel := 2' \
      'scaling factor (mm/pixel) [1] := 4' 'scaling factor (mm/pixel) [2] := 4' '!SPECT STUDY (reconstructed data) :=' \
      '!number of slices := 16' 'slice thickness (pixels) := 1' '!END OF INTERFILE :=' > pet.h33
  command: medcon -f pet.h33 -c nifti -o out/pet
  result: holds out/pet.nii && test "$(stat -c %s out/pet.nii)" -gt 131072
  faults:
    - {kind: truncated, before: halve pet.i33, line: 'Truncated image file'}
    - {kind: missing, before: rm pet.i33, line: 't find specified image file'}
    - {kind: malformed, before: sed -i 1d pet.h33, line: 'format unknown|No images found|Error reading file'}
    - {kind: unwritable, before: chmod a-w out, line: 'cannot open output|Writing header data failed'}
