package io.jobsift.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A made-up log of a large MPI job, and what it is known to hold.
 *
 * @param burstLines those that say {@code PMIX_ERR_NOMEM}
 * @param crashLine where the heap's corruption is reported; 0 in a healthy log
 */
record JobLog(Path file, long lines, long burstLines, long crashLine) {
    static final String CRASH = "double free or corruption (out)";

    /** What to look for with a tool that only matches lines. */
    static final List<String> TEN_WORDS = List.of(
            "ERROR", "error", "fatal", "Segmentation", "Killed", "Traceback", "corruption", "abort", "NaN", "timeout");

    enum Mix {
        /** Progress, NCCL's trace and chatter, with PMIx bursts and a crash after nine tenths. */
        FAILING,
        /** The same, with a random word at the end of every line outside the bursts, so that none of them folds. */
        DISTINCT,
        /** The same with half its lines as real logs have them: progress bars, tables, long lines and paths. */
        VARIED,
        /** No bursts and no crash. */
        HEALTHY
    }

    record Recipe(Mix mix, int lines, int ranks) {
        Recipe(Mix mix, int lines) {
            this(mix, lines, 4096);
        }
    }

    /** The same recipe and seed give the same bytes. */
    static JobLog write(Recipe recipe, long seed, Path file) throws IOException {
        Printer printer = new Printer(recipe, seed);
        try (Writer out = Files.newBufferedWriter(file, ISO_8859_1)) {
            while (printer.lines() < recipe.lines()) {
                out.append(printer.next());
            }
        }
        return new JobLog(file, printer.lines(), printer.burstLines(), printer.crashLine());
    }

    long linesWithTheTenWords() {
        return burstLines + (crashLine == 0 ? 0 : 3);
    }

    /** Fails unless every line was counted, the bursts in full, and the crash was found. */
    void verify(Report report) {
        Lab.expect("the lines of " + file, report.lines(), lines);
        Lab.expect("what is missing of " + file, report.missing(), List.of());
        Lab.expect("the verdict on " + file, report.verdict(), crashLine == 0 ? Verdict.VALID : Verdict.INVALID);
        Lab.expect("the burst lines of " + file, linesOf(report, "PMIX_ERR_NOMEM"), burstLines);
        if (crashLine > 0) {
            List<Long> places = report.findings().stream()
                    .filter(finding -> CRASH.equals(finding.text()))
                    .map(Finding::line)
                    .toList();
            Lab.expect("the crash's line in " + file, places, List.of(crashLine));
        }
    }

    private static long linesOf(Report report, String word) {
        return report.findings().stream()
                .filter(finding -> String.valueOf(finding.text()).contains(word))
                .mapToLong(Finding::count)
                .sum();
    }
}
