version: 1
reference: https://cran.r-project.org/manuals.html
rules:
  - id: r.memory
    role: cause
    kind: host-memory
    match: 'cannot allocate (?:vector|memory block) of size|vector memory (?:exhausted|limit of)|cons memory exhausted'
    title: R ran out of memory
    advice: Ask for more memory. Forked workers each come to hold their own copy of the data.
    examples:
      - 'Error: cannot allocate vector of size 37.3 Gb'

  - id: r.package
    role: cause
    kind: environment
    match: 'there is no package called|package or namespace load failed|unable to load shared object'
    survived: warning
    title: An R package could not be loaded
    advice: Install it for this R version, and check R_LIBS_USER and the modules it was built with.
    examples:
      - 'Error in library(terra) : there is no package called ‘terra’'

  - id: r.file-missing
    role: cause
    kind: environment
    match: 'cannot open (?:the connection$|compressed file)|cannot change working directory'
    survived: warning
    title: R could not open a file or a folder
    advice: Check the path from the job's working folder. The warning beside this line names the file.
    examples:
      - 'Error in file(file, "rt") : cannot open the connection'

  - id: r.error
    role: cause
    kind: application
    match: '^Error in .+ :(?: |$)|^Error in `.+`:$|^(?:Erreur dans|Fehler in|Errore in|Erro em|Error en|Ошибка в|错误于) ?[\w.:]+\(.*\) ?:(?: |$)'
    unless: '^Error in (?:routine|user input) |^Error in (?:un)?serialize\(|^Error in x\$\.self\$finalize\(\)'
    specificity: low
    survived: warning
    title: R raised an error
    advice: The message after the call gives the reason. options(error = traceback) shows the calls that led there.
    examples:
      - 'Erreur dans abs_path(input) : '
      - 'Error in fit$coef[, 3] : subscript out of bounds'
      - 'Error in `select()`:'
    counterexamples:
      - 'Error in x$.self$finalize() : attempt to apply non-function'

  - id: r.halted
    role: consequence
    kind: application
    match: '^Execution halted|^(?:Ausführung angehalten|Ejecución interrumpida|Exécution arrêtée|Esecuzione interrotta|Execução interrompida|Выполнение остановлено|停止执行|実行が停止されました|실행이 정지되었습니다)$'
    title: The R script stopped on an error
    advice: The error is printed just above.
    examples:
      - 'Exécution arrêtée'
      - 'Execution halted'

  - id: r.fault
    role: cause
    kind: crash
    match: '\*\*\* caught (?:segfault|bus error|illegal operation) \*\*\*|C stack usage +\d+ is too close to the limit'
    title: R faulted
    advice: Reinstall compiled packages for this R version and CPU. For the C stack, look for runaway recursion.
    examples:
      - ' *** caught segfault ***'

  - id: r.workers-failed
    role: warning
    kind: application
    match: 'scheduled cores? .*(?:did not deliver|encountered errors? in user code)|parallel function calls? did not deliver|function calls? resulted in an error|parallel jobs? did not deliver|Chain \d+ finished unexpectedly|chain\(s\) finished unexpectedly|some chains had errors'
    explains: [application]
    title: Some of R's parallel workers gave no result
    advice: Their entries are NULL or errors. Workers that deliver nothing were usually killed for memory.
    examples:
      - '  scheduled cores 2, 5 did not deliver results, all values of the jobs will be affected'

  - id: r.worker-lost
    role: consequence
    kind: host-memory
    match: 'Error in (?:un)?serialize\(.*\) ?: +error (?:reading from|writing to) connection|^Error in (?:un)?serialize\(.*\) ?: *$|Post-mortem diagnostic: No process exists'
    specificity: high
    title: An R cluster worker went away
    advice: It was most likely killed for memory. Start the cluster with outfile = "" to see its output.
    examples:
      - 'Error in unserialize(node$con) : error reading from connection'

  - id: r.not-converged
    role: warning
    kind: numerical
    match: 'algorithm did not converge|Model failed to converge|divergent transitions after warmup|The largest R-hat is |transitions ended with a divergence|There (?:were|was) [1-9]\d* divergences? after tuning|The rhat statistic is larger than 1\.(?:0[5-9]|[1-9])'
    title: An R calculation is not reliable
    advice: Check the fit's diagnostics and the input before using the result.
    examples:
      - 'There were 12 divergences after tuning.'
      - 'glm.fit: algorithm did not converge '

  - id: r.startup
    role: noise
    match: '^R is a collaborative project|The following objects? (?:is|are) masked (?:from|by)|was built under R version|Setting LC_\w+ failed, using "C"|^Residual standard error: |^alternative hypothesis: |^No Hauck-Donner effect found|Estimate +Std\. Error|::\S+ +masks \w+::|tidyverse_conflicts\(\)|to force all conflicts to become errors|^Error in x\$\.self\$finalize\(\) : attempt to apply non-function|^Error: Within$|Bioconductor version cannot be validated|^Loading required (?:package|namespace): |^Attaching package: '
    title: R's start-up messages and model summaries
    examples:
      - 'Loading required package: parallel'
      - 'Error: Within'
      - 'alternative hypothesis: the fit is inconsistent'
      - 'The following objects are masked from ‘package:stats’:'
      - '✖ dplyr::lag()    masks stats::lag()'
      - 'No Hauck-Donner effect found in any of the estimates'
      - 'R is a collaborative project with many contributors.'

  - id: r.gbm-no-validation
    role: noise
    match: '^\d+ +\d+\.\d{4} +-?nan +[01]\.\d{4} +-?\d+\.\d{4}$'
    title: gbm has no deviance to show where no data is held out
    reference: https://cran.r-project.org/package=gbm
    examples:
      - '    20        0.9125            -nan     0.1000    0.0031'

  - id: r.sampler-rejects
    role: noise
    match: 'The current Metropolis proposal is about to be rejected|Exception: \w+_(?:lpdf|lpmf|lcdf|lccdf): .*but must be|Error evaluating the log probability at the initial value|Log probability evaluates to log\(0\)'
    title: Stan rejected a proposal, as it does during warm-up
    reference: https://mc-stan.org/learn-stan/diagnostics-warnings.html
    examples:
      - 'Chain 2 Exception: gamma_lpdf: Random variable is 0, but must be positive finite!'

  - id: r.warnings
    role: note
    lines: 1
    match: '^(?:In addition: )?Warning messages?:'
    title: R lists its warnings
    examples:
      - "Warning message:"

  - id: r.warning-text
    role: note
    lines: 1
    after: r.warnings
    match: '^In \S.{0,300}\) :$'
    title: R names the call that warned
    examples:
      - "Warning message:\nIn chisq.test(x) :"

  - id: r.warning-line
    role: note
    after: r.warnings
    match: '^In \S.{0,300}\) : '
    title: R names the call that warned, and the warning
    examples:
      - "Warning message:\nIn log(x) : NaNs produced"

  - id: r.report-written
    role: finish
    match: '^Output created: \S+\.(?:html|pdf|docx|md)$'
    title: R Markdown or Quarto wrote its report
    reference: https://rmarkdown.rstudio.com/
    examples:
      - 'Output created: fit.html'

  - id: r.sampler-reason
    role: noise
    after: r.sampler-rejects
    match: '^Exception: '
    title: Why Stan rejected a proposal
    examples:
      - "The current Metropolis proposal is about to be rejected because of the following issue:\nException: the scale is 0"

  - id: r.rows-dropped
    role: warning
    kind: application
    match: 'Stopped early on line \d+\. Expected \d+ fields|Discarded single-line footer|EOF within quoted string|number of items read is not a multiple of the number of columns'
    title: R read only a part of a table
    advice: >-
      The analysis ran on the rows that were read. Mend the line that the message names, or set the quote and
      separator.
    examples:
      - '  Stopped early on line 90. Expected 4 fields but found 1.'

  - id: r.target-failed
    role: cause
    kind: application
    survived: warning
    match: '^\S{0,3} ?errored (?:target|branch) \S+'
    title: A target of the pipeline failed
    advice: >-
      tar_meta(fields = error) shows its message.
    reference: https://books.ropensci.org/targets/debugging.html
    examples:
      - '✖ errored target fit_model'
