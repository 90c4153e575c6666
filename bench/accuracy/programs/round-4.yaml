- name: diamond
  debian: [diamond-aligner]
  script: timed
  inputs: family protein 30 200 > db.fa; head -6 db.fa > query.fa; diamond makedb --in db.fa -d db -p 1
  command: diamond blastp -p 1 -d db -q query.fa -o hits.tsv
  result: holds hits.tsv ^s3
  faults:
    - {kind: missing, before: rm db.dmnd, line: 'Error opening'}
    - {kind: truncated, before: halve db.dmnd, line: 'Error:'}
    - {kind: option, command: diamond blastp -p 1 -d db -q query.fa -o hits.tsv --outfmt 6 qseqid identity, line: 'Error:'}
    - {kind: full, before: full hits.tsv, line: 'No space left|Error:'}

- name: plink
  debian: [plink1.9]
  script: terse
  inputs: variants 300 20 > calls.vcf; plink1.9 --vcf calls.vcf --memory 100 --make-bed --out cohort
  command: plink1.9 --bfile cohort --memory 100 --maf 0.05 --hardy --out checks
  result: holds checks.hwe rs300
  faults:
    - {kind: missing, before: rm cohort.fam, line: '^Error'}
    - {kind: truncated, before: halve cohort.bed, line: '^Error'}
    - {kind: option, command: plink1.9 --bfile cohort --memory 100 --maf 5% --hardy --out checks, line: '^Error'}
    - {kind: unwritable, before: touch checks.hwe; chmod a-w checks.hwe, line: 'Error:'}

- name: clustalo
  debian: [clustalo]
  script: hopeful
  inputs: mkdir out; family protein 10 120 > family.fa
  command: clustalo -v --threads 1 -i family.fa -o out/family.aln
  result: holds out/family.aln s10
  faults:
    - {kind: missing, before: rm family.fa, line: '^ERROR|^FATAL'}
    - {kind: truncated, before: truncate -s 90 family.fa, line: '^FATAL'}
    - {kind: unwritable, before: chmod a-w out, line: '^FATAL'}
    - {kind: memory, before: family protein 3 6000 > family.fa, kilobytes: 150000, line: 'bad_alloc'}
    - {kind: sigkill, before: family protein 600 900 > family.fa, line: 'Killed'}

- name: psi4
  debian: [psi4]
  script: plain
  inputs: |
    cat > water.in <<'END'
    molecule {
    0 1
    O
    H 1 0.96
    H 1 0.96 2 104.5
    }
    set basis sto-3g
    set scf_type pk
    energy('scf')
    END
  command: PSI_SCRATCH=. psi4 water.in -o stdout
  result: 'true'
  faults:
    - {kind: missing, before: sed -i s/sto-3g/lab-basis/ water.in, line: '^Traceback|BasisSetNotFound'}
    - {kind: malformed, before: sed -i 's/^0 1/1 1/' water.in, line: '^Traceback|ValidationError:'}
    - {kind: option, before: sed -i s/scf_type/scf_kind/ water.in, line: 'Error: option|^Traceback|^RuntimeError|^Fatal Error'}
    - {kind: unwritable, before: mkdir -m 555 scratch, command: PSI_SCRATCH=scratch psi4 water.in -o stdout, line: '^PSIO_ERROR: (unit|5)|^Traceback|^RuntimeError|^Fatal Error'}

- name: apbs
  debian: [apbs]
  script: dated
  inputs: |
    mkdir out; echo 'ATOM 1 I ION 1 0.000 0.000 0.000 1.00 3.00' > ion.pqr; cat > ion.in <<'END'
    read mol pqr ion.pqr end
    elec name solvated
      mg-manual dime 33 33 33 glen 12 12 12 gcent mol 1 mol 1 lpbe bcfl mdh
      pdie 1 sdie 78.54 chgm spl2 srfm mol srad 1.4 swin 0.3 sdens 10 temp 298.15
      calcenergy total calcforce no
      write pot dx out/potential
    end
    print elecEnergy solvated end
    quit
    END
  command: apbs ion.in
  result: holds out/potential*.dx
  faults:
    - {kind: missing, before: rm ion.pqr, line: 'Vio_ctor|Problem opening|Error reading'}
    - {kind: option, before: sed -i 's/bcfl mdh/bcfl periodic/' ion.in, line: 'unknown BCFL|Error while parsing'}
    - {kind: unwritable, before: chmod a-w out, line: 'Vio_ctor|Problem opening'}
    - {kind: memory, before: sed -i 's/33/289/g' ion.in, kilobytes: 900000, line: 'Unable to allocate|ASSERTION FAILURE'}

- name: meep
  debian: [meep]
  script: timed
  inputs: |
    cat > guide.ctl <<'END'
    (define-param cells 10)
    (define-param duration 20)
    (set! geometry-lattice (make lattice (size 8 4 no-size)))
    (set! geometry (list (make block (center 0 0) (size infinity 1 infinity) (material (make medium (epsilon 12))))))
    (set! sources (list (make source (src (make continuous-src (frequency 0.15))) (component Ez) (center -3 0))))
    (set! pml-layers (list (make pml (thickness 1))))
    (set! resolution cells)
    (use-output-directory "out")
    (run-until duration (at-end output-efield-z))
    END
  command: meep guide.ctl
  result: holds out/ez-000020.00.h5
  faults:
    - {kind: truncated, before: halve guide.ctl, line: 'In procedure|unexpected end'}
    - {kind: unwritable, before: mkdir -m 555 out, line: 'HDF5-DIAG|unable to (create|open) file|terminate called|error opening'}
    - {kind: memory, command: meep cells=5000 guide.ctl, kilobytes: 900000, line: 'terminate called|bad_alloc'}
    - {kind: sigkill, command: meep duration=900000 guide.ctl, line: 'Killed'}

- name: proj
  debian: [proj-bin]
  script: terse
  inputs: points 12 2 | awk '{ print 47 + $1, 8 + $2 }' > stations.txt
  command: cs2cs EPSG:4326 EPSG:32632 stations.txt | tee utm.txt
  result: holds utm.txt
  faults:
    - {kind: missing, before: rm stations.txt, line: 'No such file'}
    - {kind: option, command: 'cs2cs EPSG:4326 EPSG:326320 stations.txt | tee utm.txt', line: 'crs not found|cannot instantiate|abnormally terminated'}
    - {kind: full, before: full utm.txt, line: 'No space left'}

- name: hdf5
  debian: [hdf5-tools, netcdf-bin]
  script: hopeful
  inputs: mkdir out; climate | ncgen -k nc4 -o tas.h5
  command: h5repack -v -f GZIP=6 tas.h5 out/packed.h5
  result: holds out/packed.h5
  faults:
    - {kind: missing, before: rm tas.h5, line: 'Error occurred'}
    - {kind: truncated, before: halve tas.h5, line: 'Error occurred'}
    - {kind: option, command: h5repack -v -f ZSTD=6 tas.h5 out/packed.h5, line: 'h5repack error'}
    - {kind: unwritable, before: chmod a-w out, line: 'Error occurred'}

- name: qhull
  debian: [qhull-bin]
  script: plain
  inputs: mkdir out; rbox 500 D3 > cloud.txt
  command: qdelaunay s Qt i TI cloud.txt TO out/cells.txt
  result: holds out/cells.txt
  faults:
    - {kind: missing, before: rm cloud.txt, line: '^QH6'}
    - {kind: malformed, before: 'sed -i "3,\$s/ [^ ]* *$/ 0/" cloud.txt', line: '^QH6', also: [numerical]}
    - {kind: unwritable, before: chmod a-w out, line: '^QH6'}
    - {kind: memory, before: rbox 100000 D3 > cloud.txt, kilobytes: 40000, line: '^QH6'}

- name: cadical
  debian: [cadical]
  script: dated
  inputs: mkdir out; pigeons 6 > pigeons.cnf
  # A solver's status of 20 means that it proved the formula unsatisfiable.
  command: cadical pigeons.cnf out/proof.drat; test $? = 20
  result: holds out/proof.drat
  faults:
    - {kind: missing, before: rm pigeons.cnf, line: 'error:'}
    - {kind: truncated, before: halve pigeons.cnf, line: 'error:'}
    - {kind: option, command: 'cadical --threads=2 pigeons.cnf out/proof.drat; test $? = 20', line: 'error:'}
    - {kind: sigkill, before: pigeons 13 > pigeons.cnf, line: 'Killed'}

- name: maxima
  debian: [maxima]
  script: timed
  inputs: |
    mkdir out; echo 'f: sin(x) * exp(-0.5 * x)$' > model.mac; cat > derive.mac <<'END'
    batchload("model.mac")$
    area: ratsimp(integrate(f, x, 0, 1));
    series: taylor(f, x, 0, 6);
    stringout("out/series.txt", series)$
    END
  command: maxima -b derive.mac
  result: holds out/series.txt
  faults:
    - {kind: missing, before: rm model.mac, line: 'not found in|-- an error'}
    - {kind: malformed, before: sed -i 's/sin(x) \*/sin(x)/' model.mac, line: 'incorrect syntax'}
    - {kind: unwritable, before: chmod a-w out, line: 'Lisp error|FILE-ERROR'}
    - {kind: sigkill, before: 'sed -i "s/x, 0, 6/x, 0, 90000/" derive.mac', line: 'Killed'}

- name: povray
  debian: [povray]
  script: terse
  inputs: |
    mkdir out; echo 'sphere { 0, 1 pigment { rgb <1, 0, 0> } }' > atoms.inc; cat > scene.pov <<'END'
    camera { location <0, 0, -4> look_at 0 }
    light_source { <5, 5, -5> rgb 1 }
    #include "atoms.inc"
    END
  command: povray -D +WT1 +W80 +H60 +Iscene.pov +Oout/frame.png
  result: holds out/frame.png IEND
  faults:
    - {kind: missing, before: rm atoms.inc, line: 'Parse Error|Fatal error'}
    - {kind: truncated, before: halve atoms.inc, line: 'Parse Error|Fatal error'}
    - {kind: option, command: povray -D +WT1 Resolution=80 +Iscene.pov +Oout/frame.png, line: 'Problem with option|Failed to parse'}
    - {kind: unwritable, before: chmod a-w out, line: 'Cannot create|Render failed'}

- name: miller
  debian: [miller]
  script: hopeful
  inputs: table 500 > runs.csv
  command: mlr --csv stats1 -a mean,p50 -f y -g site runs.csv > summary.csv
  result: holds summary.csv y_mean
  faults:
    - {kind: missing, before: rm runs.csv, line: 'no such file'}
    - {kind: malformed, before: 'sed -i "200s/$/,1,2/" runs.csv', line: 'length mismatch'}
    - {kind: option, command: mlr --csv stats1 -a average -f y -g site runs.csv > summary.csv, line: 'not found'}
    - {kind: memory, command: mlr --csv seqgen --start 1 --stop 90000000 then tac > summary.csv, kilobytes: 1000000, line: 'out of memory'}

- name: erlang
  debian: [erlang-base]
  script: plain
  inputs: |
    echo '{walkers, 1000}.' > settings.terms; cat > walk.escript <<'END'
    % Random walks
    main(Arguments) ->
        {ok, [{walkers, Count}]} = file:consult("settings.terms"),
        io:format("simulating ~p walkers~n", [Count]),
        Ends = [rand:normal() || _ <- lists:seq(1, Count)],
        ok = file:write_file("ends.txt", io_lib:format("~p~n", [Ends])),
        io:format("mean ~.4f~n", [lists:sum(Ends) / Count]).
    END
    sed -i '1a -mode(compile).' walk.escript
  command: escript walk.escript
  result: holds ends.txt
  faults:
    - {kind: missing, before: rm settings.terms, line: 'exception error'}
    - {kind: truncated, before: halve walk.escript, line: 'syntax error|compilation errors'}
    - {kind: full, before: full ends.txt, line: 'exception error'}
    - {kind: memory, before: sed -i s/1000/900000000/ settings.terms, kilobytes: 2500000, line: 'Cannot allocate'}

- name: numpy
  debian: [python3-numpy]
  script: dated
  inputs: |
    table 300 > runs.csv; cat > spectrum.py <<'END'
    import argparse
    import logging
    import numpy as np
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    parser = argparse.ArgumentParser()
    parser.add_argument("--size", type=int, default=100)
    size = parser.parse_args().size
    data = np.loadtxt("runs.csv", delimiter=",", skiprows=1, usecols=(2, 3))
    logging.info("read %d rows, 0 failed checks", len(data))
    values = np.linalg.eigvals(np.random.random_integers(0, 9, (size, size))).real
    np.savetxt("spectrum.txt", values)
    logging.info("largest eigenvalue %.3f", values.max())
    END
  command: python3 spectrum.py
  result: holds spectrum.txt
  faults:
    - {kind: truncated, before: 'sed -i "150,\$d" runs.csv; printf 150,s >> runs.csv', line: '^Traceback|^ValueError'}
    - {kind: option, command: python3 spectrum.py --size 1e3, line: '^usage|error: argument'}
    - {kind: full, before: full spectrum.txt, line: '^Traceback|^OSError'}
    - {kind: memory, command: python3 spectrum.py --size 40000, kilobytes: 1000000, line: '^Traceback|MemoryError'}
