- name: blast
  debian: [ncbi-blast+]
  script: plain
  inputs: |
    mkdir out; family protein 30 200 > db.fa; makeblastdb -in db.fa -dbtype prot -out db
    { head -4 db.fa; echo '>empty'; sed -n 5,6p db.fa; } > query.fa
  command: blastp -query query.fa -db db -outfmt 6 -out out/hits.tsv
  result: holds out/hits.tsv ^s3
  faults:
    - {kind: missing, before: rm db.p*, line: 'Database error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error|argument error'}
    - {kind: option, command: blastp -query query.fa -db db -threads 2 -out out/hits.tsv, line: '^USAGE|^Error'}
    - {kind: full, before: full out/hits.tsv, line: 'terminate called|iostream error', also: [application]}

- name: muscle
  debian: [muscle]
  script: dated
  inputs: mkdir out; family protein 8 100 > family.fa
  command: muscle -align family.fa -output out/family.afa -threads 1
  result: holds out/family.afa
  faults:
    - {kind: missing, before: rm family.fa, line: 'Fatal error|Cannot open'}
    - {kind: option, command: muscle -in family.fa -out out/family.afa, line: 'Invalid command|Unknown option'}
    - {kind: memory, before: family protein 4 9000 > family.fa, kilobytes: 200000, line: 'Fatal error|myalloc'}
    - {kind: sigkill, before: family protein 150 600 > family.fa, line: 'Killed'}

- name: vcftools
  debian: [vcftools]
  script: terse
  inputs: mkdir out; variants 300 12 > calls.vcf
  command: vcftools --vcf calls.vcf --maf 0.05 --freq --out out/calls
  result: holds out/calls.frq 30000
  faults:
    - {kind: missing, before: rm calls.vcf, line: 'stat error|^Error'}
    - {kind: malformed, before: sed -i '1s/4.2/9.0/' calls.vcf, line: '^Error|You are using version'}
    - {kind: option, command: vcftools --vcf calls.vcf --min-maf 0.05 --freq --out out/calls, line: '^Error'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error'}

- name: gromacs
  debian: [gromacs]
  script: timed
  inputs: |
    printf '#include "oplsaa.ff/forcefield.itp"\n#include "oplsaa.ff/spce.itp"\n[ system ]\nwater\n[ molecules ]\n' > topol.top
    gmx solvate -cs spc216 -box 2 2 2 -o water.gro -p topol.top
    printf 'integrator = md\nnsteps = 100\ndt = 0.001\nrcoulomb = 0.8\nrvdw = 0.8\ncoulombtype = reaction-field\n' > md.mdp
    gmx grompp -f md.mdp -c water.gro -p topol.top -o md.tpr -maxwarn 3
  command: gmx mdrun -nt 1 -v -deffnm md
  result: holds md.gro
  faults:
    - {kind: missing, before: rm md.tpr, line: 'Error in user input|Invalid input|Required option'}
    - {kind: truncated, before: halve md.tpr, line: 'Fatal error|no longer supported'}
    - {kind: option, command: gmx mdrun -nt 1 -v -deffnm md -steps 50, line: 'Error in user input|Invalid command-line|Unknown command-line'}
    - {kind: full, before: full md.edr, command: gmx mdrun -nt 1 -v -nobackup -deffnm md, line: 'input/output error|Cannot write'}
    - {kind: sigkill, command: gmx mdrun -nt 1 -v -deffnm md -nsteps 5000000, line: 'Killed'}

- name: mopac
  debian: [mopac]
  script: hopeful
  inputs: printf 'PM7\nwater\n\nO 0 1 0 1 0.12 1\nH 0 1 0.78 1 -0.47 1\nH 0 1 -0.78 1 -0.47 1\n' > water.mop
  command: mopac water.mop; cat water.out
  result: holds water.out 'FINAL HEAT OF FORMATION'
  faults:
    - {kind: missing, before: rm water.mop, line: 'does not exist'}
    - {kind: malformed, before: sed -i 's/^O /Qq /' water.mop, line: 'not contain any atoms|UNRECOGNIZED ELEMENT|Faulty line'}
    - {kind: option, before: sed -i 's/PM7/PM7 TIGHTOPT/' water.mop, line: 'UNRECOGNIZED KEY|Errors detected'}
    - {kind: truncated, before: 'sed -i "3,\$d" water.mop', line: 'MISSING OR EMPTY|not contain any atoms', also: [environment]}

- name: iverilog
  debian: [iverilog]
  script: plain
  inputs: |
    mkdir out; cat > counter.v <<'END'
    module counter(input clk, output reg [7:0] count);
      initial count = 0;
      always @(posedge clk) count <= count + 1;
    endmodule
    END
    cat > bench.v <<'END'
    module bench;
      reg clk = 0;
      wire [3:0] count;
      counter unit(clk, count);
      always #5 clk = ~clk;
      always @(negedge clk) $display("t=%0t count=%0d", $time, count);
      initial begin
        $dumpfile("out/wave.vcd");
        $dumpvars;
        #100 $display("checks: 10, errors: 0");
        $finish;
      end
    endmodule
    END
  command: iverilog -Wall -o sim bench.v counter.v && vvp sim
  result: holds out/wave.vcd '#100'
  faults:
    - {kind: missing, before: rm counter.v, line: 'No such file|error: Unknown module'}
    - {kind: truncated, before: halve counter.v, line: 'syntax error'}
    - {kind: option, command: iverilog -g2017 -o sim bench.v counter.v && vvp sim, line: 'Unknown/Unsupported'}
    - {kind: unwritable, before: chmod a-w out, line: 'VCD Error'}

- name: gmt
  debian: [gmt]
  script: dated
  inputs: mkdir out; points 400 3 > soundings.xyz
  command: gmt surface soundings.xyz -R0/1/0/1 -I0.02 -Gout/depth.nc -Vi
  result: holds out/depth.nc
  faults:
    - {kind: missing, before: rm soundings.xyz, line: 'ERROR'}
    - {kind: option, command: gmt surface soundings.xyz -R1/0/0/1 -I0.02 -Gout/depth.nc -Vi, line: 'ERROR'}
    - {kind: unwritable, before: chmod a-w out, line: 'Could not find file|WRITE_ERROR'}
    - {kind: memory, command: gmt surface soundings.xyz -R0/1/0/1 -I0.00005 -Gout/depth.nc, kilobytes: 900000, line: 'Could not reallocate'}

- name: netcdf
  debian: [netcdf-bin]
  script: terse
  inputs: mkdir out; climate > tas.cdl
  command: ncgen -o tas.nc tas.cdl && nccopy -d 5 tas.nc out/packed.nc && ncdump -h out/packed.nc
  result: holds out/packed.nc
  faults:
    - {kind: missing, before: rm tas.cdl, line: 'can''t open|No such file'}
    - {kind: truncated, before: halve tas.cdl, line: 'syntax error'}
    - {kind: option, command: 'ncgen -o tas.nc tas.cdl && nccopy -c level/4 tas.nc out/packed.nc', line: 'Invalid dimension'}
    - {kind: unwritable, before: chmod a-w out, line: 'Permission denied'}

- name: gmsh
  debian: [gmsh]
  script: timed
  inputs: |
    mkdir out; cat > part.geo <<'END'
    SetFactory("OpenCASCADE");
    Box(1) = {0, 0, 0, 1, 1, 1};
    Sphere(2) = {1, 1, 1, 0.5};
    BooleanDifference(3) = { Volume{1}; Delete; }{ Volume{2}; Delete; };
    END
  command: gmsh -3 part.geo -clmax 0.2 -o out/part.msh
  result: holds out/part.msh EndElements
  faults:
    - {kind: missing, before: echo 'Merge "flange.step";' >> part.geo, line: '^Error +: Unable'}
    - {kind: malformed, before: 'sed -i "s/Volume{2}/Volume{7}/" part.geo', line: '^Error +: (Unknown|''part)'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error +: Unable'}
    - {kind: sigkill, command: gmsh -3 part.geo -clmax 0.004 -o out/part.msh, line: 'Killed'}

- name: z3
  debian: [z3]
  script: hopeful
  inputs: |
    cat > schedule.smt2 <<'END'
    (declare-const start Int)
    (declare-const finish Int)
    (assert (and (>= start 0) (>= finish (+ start 7)) (<= finish 20)))
    (minimize finish)
    (check-sat)
    (get-model)
    END
  command: z3 -st schedule.smt2
  result: 'true'
  faults:
    - {kind: missing, before: rm schedule.smt2, line: 'failed to open'}
    - {kind: malformed, before: sed -i 2d schedule.smt2, line: 'unknown constant'}
    - {kind: option, command: z3 -st threads=2 schedule.smt2, line: '^ERROR'}
    - kind: memory
      before: echo '(declare-const a (_ BitVec 4096)) (declare-const b (_ BitVec 4096)) (assert (= (bvmul a b) (bvadd a (bvudiv b a) (_ bv77 4096)))) (check-sat)' > schedule.smt2
      kilobytes: 150000
      line: 'out of memory'

- name: lpsolve
  debian: [lp-solve]
  script: plain
  inputs: |
    mkdir out; cat > plan.lp <<'END'
    max: 143 wheat + 60 barley;
    money: 120 wheat + 210 barley <= 15000;
    barn: 110 wheat + 30 barley <= 4000;
    land: wheat + barley <= 75;
    int wheat, barley;
    END
  command: lp_solve -S4 -v5 plan.lp -wfmps out/plan.mps
  result: holds out/plan.mps ENDATA
  faults:
    - {kind: missing, before: rm plan.lp, line: '^Usage of'}
    - {kind: truncated, before: halve plan.lp, line: 'syntax error|Unable to read'}
    - {kind: option, command: lp_solve -S4 --threads 2 plan.lp -wfmps out/plan.mps, line: '^Usage of'}
    - {kind: malformed, before: sed -i 's/<= 75/=< 7 5 barley wheat * 2/' plan.lp, line: 'on line|Unable to read'}

- name: sox
  debian: [sox]
  script: dated
  inputs: sox -n -r 44100 -b 16 call.wav synth 2 sine 300-3000
  command: sox -V3 call.wav -r 16000 resampled.flac gain 1
  result: holds resampled.flac
  faults:
    - {kind: missing, before: rm call.wav, line: 'FAIL'}
    - {kind: truncated, before: truncate -s 30 call.wav, line: 'FAIL'}
    - {kind: option, command: sox call.wav -r 16000 resampled.flac highpass steep, line: 'FAIL'}
    - {kind: full, before: full resampled.flac, line: 'FAIL'}

- name: graphviz
  debian: [graphviz]
  script: terse
  inputs: |
    mkdir out
    { echo 'digraph steps { node [shape=roundbox];'; seq 60 | awk '{ print "n" int($1 / 2) " -> n" $1 ";" }'; echo '}'; } > steps.dot
  command: dot -Tsvg steps.dot -o out/steps.svg
  result: holds out/steps.svg '</svg>'
  faults:
    - {kind: missing, before: rm steps.dot, line: '^Error'}
    - {kind: truncated, before: halve steps.dot, line: '^Error'}
    - {kind: option, command: dot -Temf steps.dot -o out/steps.svg, line: 'not recognized'}
    - {kind: unwritable, before: chmod a-w out, line: '^Error'}

- name: php
  debian: [php-cli]
  script: timed
  inputs: |
    echo '{"samples": 1000, "label": null}' > settings.json; cat > walk.php <<'END'
    <?php
    $settings = json_decode(file_get_contents("settings.json"), true, 8, JSON_THROW_ON_ERROR);
    echo "label length: ", strlen($settings["label"]), ", seed: ", $settings["seed"], "\n";
    $path = [0];
    for ($i = 1; $i < $settings["samples"]; $i++) {
        $path[] = $path[$i - 1] + mt_rand(-1, 1);
    }
    file_put_contents("walk.txt", implode("\n", $path));
    echo "walked ", count($path), " steps\n";
    END
  command: php walk.php
  result: holds walk.txt
  faults:
    - {kind: missing, before: rm walk.php, line: 'Could not open'}
    - {kind: truncated, before: halve settings.json, line: 'Fatal error'}
    - {kind: full, before: full walk.txt, line: 'No space left'}
    - {kind: memory, before: sed -i 's/1000/900000000/' settings.json, kilobytes: 250000, line: 'Cannot allocate|Out of memory'}

- name: lua
  debian: [lua5.4]
  script: hopeful
  inputs: |
    echo 'return {cells = 200, sweeps = 500}' > settings.lua; cat > heat.lua <<'END'
    io.stdout:setvbuf("line")
    local settings = require("settings")
    print("cells: " .. settings.cells)
    local u = {}
    for i = 1, settings.cells do u[i] = i == 1 and 1.0 or 0.0 end
    for sweep = 1, settings.sweeps do
      local change = 0
      for i = 2, #u - 1 do
        local new = (u[i - 1] + u[i + 1]) / 2
        change, u[i] = math.max(change, math.abs(new - u[i])), new
      end
      if sweep % 100 == 0 then print(("sweep %d/%d  max error %.3e"):format(sweep, settings.sweeps, change)) end
    end
    local out = assert(io.open("heat.txt", "w"))
    assert(out:write(table.concat(u, "\n")))
    assert(out:close())
    END
  command: lua5.4 heat.lua
  result: holds heat.txt
  faults:
    - {kind: missing, before: rm settings.lua, line: 'module ''settings'' not found'}
    - {kind: malformed, before: sed -i 's/sweeps/steps/' settings.lua, line: 'bad ''for'' limit'}
    - {kind: full, before: full heat.txt, line: 'No space left'}
    - {kind: memory, before: sed -i 's/200/900000000/' settings.lua, kilobytes: 60000, line: 'not enough memory'}
