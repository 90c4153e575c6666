version: 1
reference: https://www.gnu.org/prep/standards/html_node/Errors.html
rules:
  - id: convention.bad-option
    role: cause
    kind: application
    specificity: low
    survived: warning
    match: '(?i)\b(?:unrecogni[sz]ed|unknown|invalid|illegal|unsupported|no such|unexpected|bad) (?:command[ -]line )?(?:option|flag|switch|argument)s?(?: --|:| [''\"‘`-])|option (?:requires an argument|\S+ (?:requires an argument|is ambiguous|is unknown|not recogni[sz]ed))|flag provided but not defined'
    unless: '(?i)(?:^|[^-\w])(?:ignor|skipp)|\bif\b|^-'
    levels: [note, other]
    title: The program refused its command line
    advice: >-
      Compare the command in the job script with the program's help. Options often change between versions.
    examples:
      - "mesher: unrecognized option '--fine'"
      - "Unknown option: -q"
      - 'mesher: unrecognized option ''--ignore-warnings'''
    counterexamples:
      - "WARNING: unknown option 'x' ignored"

  - id: convention.usage
    role: consequence
    kind: application
    specificity: low
    survived: warning
    unless: '\$\{?[A-Z]+_[A-Z]+'   # A module tells how to call its program, by a variable that it sets.
    match: '^(?:[\w./-]+: )?(?i:usage)(?: of \S*[/._]\S*| \(\w+\))? ?:(?:$|\s+(?:[^\d\s]|\d+[a-z]{4}))|^(?i:syntax|format): \S+ (?:\w+ )?[\[<][\w-]|^Use (?:-h or )?--help for more|^(?:USAGE|Usage|SYNOPSIS)$|^Try [''\"‘`]?\S+(?: \S+)? (?:--help|-h|-help)[''\"’`]? (?:for|to|or)|^(?i:valid syntax|intended usage|<usage>|uso|utilisation|aufruf): \S+ [\[<]|^Please run (?:this script|it) as |^Use --help for usage|\d\. Usage:$'
    title: The program printed how to call it, and did no work
    advice: >-
      Compare the command in the job script with this message. An empty variable is a common reason.
    examples:
      - 'mesher v2.1. Usage:'
      - 'Uso: solver <input_file>'
      - "Usage: mesher [options] FILE"
      - "mesher: Usage:"
      - "Syntax: mesher [infile] [outfile]"
      - "Try 'mesher --help' for more information."
    counterexamples:
      - "Usage: 45% of 2 TB"

  - id: convention.child-failed
    role: consequence
    kind: application
    specificity: low
    survived: warning
    match: '(?i)returned (?:a )?non-zero (?:exit )?(?:status|code):? (?P<exit>-?\d+)|\b(?:exited|exiting|failed|ended|finished|completed|terminated|died|returned|stopped) with (?:an? )?(?:non-?zero )?(?:(?:exit|return|error|status)?[ _-]?(?:code|status)|(?:exit|return) value)[ :=(]+(?P<exit2>-?[1-9]\d*)\b|\b(?:exit|return)[ _-]?(?:code|status)(?: is| was)? ?[:=] ?\"?(?P<exit3>[1-9]\d{0,2})\"?\]?\.?$|\bexit value: (?P<exit6>[1-9]\d{0,2})\b|(?:\b(?:exit|return)[ _-]?(?:code|status)|\bretcode)(?: ?[:=] ?| )(?P<exit4>-?[1-9]\d{0,2})(?:[.!]?$|[)\]]|,? \w+=)|(?:^|[ (\[])(?:exit=|exit: |rc=|rc: )(?P<exit5>[1-9]\d{0,2})(?:$|[)\]]|,? \w+=)|\(exit (?P<exit7>[1-9]\d{0,2})\)|\b(?:command|program|script|python|mpirun|srun|job) (?:returned|exited) (?P<exit8>[1-9]\d{0,2})\.?$|\b(?:done|finished|ended)\W+status=(?P<exit9>[1-9]\d{0,2})\b'
    unless: '(?i)\bif\b|retry|\bexpected|http|\bwill\b|^1 The return code|^Exit[ _]status ?[:=]|^Exit_status'
    title: 'A command of the script exited with status {exit}'
    advice: >-
      The script reports this itself. The command's own message comes before this line, or is in another file.
    examples:
      - 'exit status 3'
      - 'mesher ended (rc=1)'
      - 'Job ended at 10:00 with exit code 1'
      - '[done] exit_code=1 time=33s'
      - '=== END (exit=1) ==='
      - 'Done (exit 2)'
      - 'Done, status=1'
      - 'Command returned 127'
      - "Command 'mesher' returned non-zero exit status 1."
      - "solver finished with exit code 3"
      - "Exit code: 2"
      - 'The mesher unexpectedly exited with code 3'
    counterexamples:
      - "Trial 6 finished with value: 2.08"
      - "finished with exit code 0"

  - id: convention.exited-well
    role: note
    match: '(?i)\b(?:exited|exiting|ended|finished|completed|terminated|done) with (?:exit|return)?[ _-]?(?:code|status)(?: code)?[ :=(]+(?P<status>0)\b|(?:\b|_)(?:exit|return)[ _-]?(?:code|status)(?: is| was)? ?[:= ] ?\"?(?P<status2>0)(?::0)?(?:[\"\]),. ]|$)'
    unless: '^(?:\+|echo )|^Requeue=\d'
    title: The script reports a status of 0
    examples:
      - "solver finished with exit code 0"
      - "Script done on 2026-01-05 10:00:00+00:00 [COMMAND_EXIT_CODE=\"0\"]"
    counterexamples:
      - 'Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0'
      - "finished with exit code 01x"

  - id: convention.recorded-failure
    role: consequence
    kind: application
    specificity: low
    match: 'COMMAND_EXIT_CODE="(?P<status>[1-9]\d*)"'
    title: 'The recorded command exited with status {status}'
    advice: >-
      The command's own message comes before this line.
    reference: https://man7.org/linux/man-pages/man1/script.1.html
    examples:
      - "Script done on 2026-01-05 10:00:00+00:00 [COMMAND_EXIT_CODE=\"2\"]"

  - id: convention.share-failed
    role: cause
    kind: application
    specificity: low
    survived: warning
    match: '(?:^|: )[1-9]\d* ?(?:/|of|out of) ?\d+ (?:(?:jobs|tasks|runs|workers|processes) )?failed\b'
    title: Some of a step's parallel parts failed
    advice: Read the logs of those parts. What comes after may have worked on an incomplete result.
    examples:
      - 'run.pl: 3 / 20 failed, log is in exp/log/decode.*.log'
      - '2 of 16 tasks failed'
    counterexamples:
      - '0 of 16 tasks failed'

  - id: convention.some-failed
    role: warning
    kind: application
    specificity: low
    match: '(?i)(?:^|[ ,=(])[1-9]\d* (?:tests?|jobs?|tasks?|runs?|checks?|cases?|trials?) (?:have )?failed|\b[1-9]\d* failed, \d+ (?:passed|succeeded)|\d+ (?:passed|succeeded), [1-9]\d* failed|^FAILED \((?:failures|errors)=[1-9]|^[1-9]\d* (?:samples?|simulations?|files?) (?:failed[.!]?$|could not be (?:processed|read|converted))|(?:^|[.!:\]] )[1-9]\d* files? failed (?:during|to) |^(?:finished|completed|ended) with [1-9]\d* errors?\b|^FAILED: [1-9]\d* (?:of|out of) \d|\b(?:success(?:ful|es)?|succeeded|passed|completed): *\d[\d/]* *[|,; ] *(?:failed|failures): *[1-9]|\breceived \d+ results and [1-9]\d* failures|^(?:total |number of )?failed (?:runs|jobs|tasks|tests|experiments) *: *[1-9]\d*$|(?:^|: )[1-9]\d* error(?:s|\(s\))? (?:found|detected|occurred|encountered)\W*$'
    unless: '^\D*0 (?:out )?of \d+ \w+ (?:have )?failed\D*$'
    title: Some of its parts failed
    advice: >-
      Find those parts in the lines before, and check whether the result needs them.
    examples:
      - '2 error(s) detected'
      - 'Success: 493/540 | Failed: 47'
      - '12 files could not be processed'
      - "3 tests failed out of 40"
      - "== 2 failed, 9 passed in 3.1s =="
      - '[INFO] Scoring is over. 2 files failed to load.'
      - 'Number of failed runs: 4'
      - '3 tests failed, 0 of 5 skipped'
    counterexamples:
      - "0 tests failed out of 40"
      - 'Result: 0 out of 12 tests failed.'

  - id: convention.item-failed
    role: warning
    layer: general
    kind: application
    match: '(?i)^(?:error: )?(?:failed to process|error (?:while )?processing) (?:the )?(?:file|sample|input) |(?:^|[-:\]] )(?:run|sample|case|fold|simulation|experiment) \S*0\S* (?:has )?(?:failed|crashed|timed out)(?:[!.:]|$| with| after)|^skipping .{1,120} (?:due to|because of) (?:an? )?(?:error|exception)|^aborting run 0|^some (?:tasks|jobs|runs|samples) failed|^there were errors (?:during|in|while)'
    unless: '(?i)retry|trying again'
    title: The program left out one of its inputs
    advice: It went on with the others, so the result lacks this one. The lines around say why.
    examples:
      - 'Sample S12 failed with cache size 4'
      - 'Sample S12 failed'
      - 'Skipping a.txt due to error'
      - "Failed to process file lane2.fq.gz"

  - id: convention.file-skipped
    role: warning
    layer: general
    kind: application
    match: '(?i)\b(?:missing|invalid|malformed|error|cannot|could not|unable|failed)\b.{0,80}\bskipping (?:this |the )?(?:input )?file\W*$|^(?:\S+: )?(?:failed to|unable to|cannot|can''t|could not|couldn''t) (?:open|read|load|parse) (?:the )?(?:dataset |input |file |image )*\S*[./]\S*[,.;] +skipping'
    unless: '(?i)retry|trying again|config|cache|\.so\b'
    title: The program left out a file that it could not read
    advice: It went on with the others, so the result lacks this one. Repair the file or make it again.
    examples:
      - 'Unable to open scans/17.tif, skipping.'
      - 'The header is missing a column! Skipping file.'
    counterexamples:
      - 'Unable to load plugins/fast.so, skipping.'

  - id: convention.nothing-processed
    role: warning
    kind: application
    specificity: low
    match: '(?i)(?:^|: |\bonly )0 (?:molecules|sequences?|reads|records|frames|images|structures|atoms|points|files|samples) (?:were |was )?(?:converted|found|read|loaded|processed|written)\.?$|\bno (?:valid )?(?:results?|output) (?:files? )?(?:in|found|produced|written|generated|was|were)\b|^(?:processed|read|loaded|converted|wrote) 0 (?:molecules|sequences|reads|records|frames|images|structures|atoms|points|files|samples)\.?$|^Found 0 images belonging to|^no input files (?:were )?found|^(?:the )?output file (?:is empty|(?:was )?not (?:created|written))|^0 reads; of these:|^Number of input reads \|\s+0$|^Found 0 files belonging to|^0 reads$|\] Query is Empty!'
    unless: '(?i)\bif\b|previous|existing|cached|yet|passed|given|specified|provided'
    title: The program had nothing to work on, or produced nothing
    advice: >-
      Check that its input exists, is not empty and has the format that it expects.
    examples:
      - 'Found 0 files belonging to 0 classes.'
      - 'Warning: [blastn] Query is Empty!'
      - '0 reads; of these:'
      - 'Output file not created'
      - 'Processed 0 reads'
      - "0 records converted"
      - "WARNING: No result file in trial_1"
    counterexamples:
      - "10 records converted"

  - id: convention.json-error
    role: cause
    kind: application
    specificity: low
    survived: warning
    match: '^\{.*["''](?:@|log\.)?(?:level|severity|levelname)["'']: ?["''](?:error|ERROR|fatal|FATAL|critical|CRITICAL)["'']|^(?:(?:[{\[<]|\w+=)(?:.{0,60}[ ,])?)?["'']?(?:stat|[Ss]tatus|state|outcome)["'']?(?:=["'']?|: ?["''])(?:error|ERROR|failed|FAILED|failure|FAILURE)\b|^\{ ?["''](?:success|ok)["'']: ?[Ff]alse|^\{ ?["'']error["'']: ?(?:["''][^"'']|\{["''])|^(?:\w+=\S+ ){0,3}(?:level|lvl)=(?:error|ERROR|fatal|FATAL|panic|crit) '
    title: The program logged an error
    advice: >-
      Read the record's message, and look it up in the program's manual or source.
    reference: https://opentelemetry.io/docs/specs/otel/logs/data-model/
    examples:
      - '{"error": "the grid is folded"}'
      - '{"success": false, "cells": 7}'
      - '[struct stat="ERROR", msg="the grid is folded"]'
      - "{'sample': 7, 'status': 'FAILED'}"
      - 'status=error step=mesh'
      - 'time="2026-03-10T09:12:44Z" level=fatal msg="the grid is folded"'
      - "{\"level\":\"error\",\"msg\":\"the mesh is folded\"}"
    counterexamples:
      - "{\"level\":\"info\",\"msg\":\"no error\"}"
      - 'Lines with status=error are counted below'

  - id: convention.backtrace
    role: consequence
    kind: application
    specificity: low
    survived: warning
    match: '^(?:Backtrace|Stack trace|Stacktrace):$|^Obtained \d+ stack frames'
    title: The program printed a backtrace
    advice: >-
      Read the message before or after the frames.
    examples:
      - "Backtrace:"

  - id: convention.interrupted
    role: cause
    layer: general
    kind: cancelled
    survived: warning
    unless: '(?i)\bif\b|\bcan be\b|tensorboard|server|daemon|monitor'
    match: '(?i)\bkeyboard interrupt(?:ion)?\b.{0,30}\b(?:exiting|stopping|shutting down)|\binterrupted by (?:the )?user\b|^stopped by (?:the )?user\b|\b(?:received|caught) sig(?:term|int|xcpu)\b.{0,30}\b(?:exiting|stopping|aborting)|\b(?:received|caught) signal (?:2|15)\b.{0,30}\b(?:exiting|stopping|aborting)|^interrupted[.!]*$|\b(?:interrupt|termination|terminate|sigint|sigterm) signal (?:was )?(?:received|caught)\b.{0,30}\b(?:exit|stop|abort|quit|shut)|\b(?:received|caught|got) (?:an? )?(?:interrupt|ctrl[-+]c|termination signal)\b.{0,30}\b(?:exit|stop|abort|quit|shut)|\bctrl[-+]c (?:was )?(?:pressed|detected|received|caught)|\b(?:cancell?ed|aborted|terminated) by (?:the )?user\W*$'
    title: The program was interrupted, and stopped early
    advice: It got SIGINT, from a person or from a launcher. What it saved is from an unfinished run.
    reference: https://man7.org/linux/man-pages/man7/signal.7.html
    examples:
      - 'Interrupt signal received, stopping at the next step'
      - 'Received signal 15, saving the state and exiting'
      - 'Received SIGTERM, exiting'
      - 'Keyboard interrupt, stopping.'
      - 'Run interrupted by user'

  - id: convention.execution-halted
    role: consequence
    kind: application
    specificity: low
    match: '^% Execution halted at: '
    title: IDL or GDL stopped on an error
    advice: The line before gives the reason, and this one the routine and its line.
    reference: https://github.com/gnudatalanguage/gdl
    examples:
      - '% Execution halted at: FIT                  6 /scratch/fit.pro'

  - id: convention.signal-trace
    role: consequence
    kind: crash
    match: '\*\*\* (?P<signal>SIG[A-Z]+) \(@0x\w+\) received by PID \d+|^FatalError: `(?P<signal2>Termination signal|Segmentation fault)` is detected|\*\*\* (?P<signal3>SIG[A-Z]+) received at time=\d+'
    title: A process reported the signal that ended it
    advice: For a fault, read the stack below this line. For SIGTERM, find who sent it.
    reference: https://github.com/google/glog
    examples:
      - '*** SIGTERM received at time=1767600000 on cpu 3 ***'
      - '*** SIGTERM (@0x3e800001ef9) received by PID 7866 (TID 0x7fd2759b0700) from PID 7929; stack trace: ***'

  - id: convention.earlier-step-missing
    role: warning
    layer: general
    kind: environment
    match: '(?i)(?:not found|does not exist|is missing)\W+(?:please )?run \S.{0,60} first'
    title: The program lacks what an earlier step should have made
    advice: It went on without it or did nothing. Run the step that it names, and then this one again.
    examples:
      - '[WARN] out/base.json not found. Run train.py first.'

  - id: convention.help
    role: consequence
    kind: application
    specificity: low
    survived: warning
    match: '(?i)^#?\s*\[?--?h(?:elp)?\]?(?:[ ,|]+--?help)?\s[\s:-]*(?:\w+ ){0,3}(?:help|usage)\b|^(?:\S+: )?[\w./-]+ (?:\[options?(?:\.\.\.)?\]|\{options\}|\[-\w[^\]]{0,40}\] \[-\w)|(?:^|[.;] )(?:try|type|run with) [''"`]?(?:\S+ )?(?:-h|--help)[''"]?(?:\.?$| for (?:help|more|usage))|^(?:try|type|call) .{0,40}(?:-h|--help)\b.{0,40} for (?:usage|further information|help\.$)'
    unless: '^(?i:usage):|^Try \S+ --help'
    title: The program printed its help, and did no work
    advice: >-
      Compare the command in the job script with this text. An empty variable is a common reason.
    examples:
      - '  -h, --help    show this help message'
      - '/usr/bin/mesher [options] grid out'
      - "An input file is required. Try 'mesher -h'."
      - 'Call ''mesher -h'' or ''man mesher'' for usage instructions'
      - 'Try ''mesher grid refine -h'' for help.'
    counterexamples:
      - '--help=false'

  - id: convention.session-left
    role: noise
    match: '^[\w.-]+ ?> ?(?:exit|quit|stop|EXIT|QUIT|STOP)\W*$'
    title: A script's last command, echoed at the prompt of the program that reads it
    examples:
      - 'solver> exit'

  - id: convention.error-file
    role: noise
    layer: general
    match: '(?i)^\W*(?:(?:job|slurm|pbs|log) )?error ?: *\S*(?:\.err(?:or)?|\.e\d*|\.log|err\w*\.(?:txt|out)|/dev/null)$'
    title: A script names the file that its errors go to
    examples:
      - 'Error: logs/fit_12.err'
    counterexamples:
      - 'ERROR: reads.fq'
      - 'Error: ERR_NO_DEVICE'
      - 'Error: ValueError'

  - id: convention.errors-counted
    role: consequence
    kind: application
    specificity: low
    survived: warning
    match: '^(?:\d+ warnings?(?:,| and) )?[1-9]\d{0,2} errors?(?: generated)?\.?$'
    title: The program counted errors in its input
    advice: They are listed above this line. A compiler writes no result then.
    examples:
      - '2 errors'
      - '3 warnings and 1 error generated.'
    counterexamples:
      - '2 warnings, 0 errors'
