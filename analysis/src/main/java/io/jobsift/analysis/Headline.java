package io.jobsift.analysis;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.diagnose.Missing;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.LastWords;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.progress.Pace;
import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.Texts;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Comparison;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The report's one sentence. */
final class Headline {
    private static final int LONGEST_QUOTE = 160;
    private static final int LONGEST_RANKS = 20;

    private Headline() {}

    /** A general title says nothing that the program's own error does not say better. */
    static String of(Finding cause, @Nullable JobHit hit) {
        boolean vague = hit != null
                && hit.line() > 0
                && hit.low()
                && hit.rule().role() != Role.CONSEQUENCE
                && (hit.rule().general() || hit.kind() == CauseKind.APPLICATION)
                && hit.rule().role().fatal();
        String what = hit != null && vague ? quote(hit) : cause.title();
        List<String> where = new ArrayList<>();
        if (!cause.ranks().isEmpty() && cause.ranks().length() < LONGEST_RANKS && !what.contains("ank ")) {
            where.add((cause.ranks().chars().allMatch(Ascii::digit) ? "rank " : "ranks ") + cause.ranks());
        }
        if (!cause.hosts().isEmpty() && !what.contains(cause.hosts().get(0))) {
            where.add("on " + cause.hosts().get(0) + (cause.hosts().size() > 1 ? " and others" : ""));
        }
        return what + (where.isEmpty() ? "" : " (" + String.join(" ", where) + ")") + ".";
    }

    /** A line that ends in a colon has its reason on the next. */
    private static String quote(JobHit hit) {
        String text = hit.at().text();
        if (text.endsWith(":")) {
            text += hit.hit().context.stream()
                    .filter(line -> line.position() > hit.position())
                    .findFirst()
                    .map(line -> " " + line.text())
                    .orElse("");
        }
        String quote = "“" + Texts.cut(text, LONGEST_QUOTE) + "”";
        return hit.rule().general() && !LastWords.isLastLine(hit)
                ? "It reported " + quote
                : hit.rule().title() + ": " + quote;
    }

    static String withoutFault(Verdict verdict, JobFacts facts, List<Missing> missing, List<SourceEvidence> output) {
        if (verdict == Verdict.VALID) {
            return "It ended well, and nothing in its output speaks against the result.";
        }
        if (facts.state() == JobState.ENDED && facts.isFinal()) {
            return ended(missing, output);
        }
        return switch (facts.state()) {
            case RUNNING -> "No fault seen so far; it still runs.";
            case LOST -> "No fault seen, but its shipper has fallen silent.";
            case ENDED -> "No fault seen so far; its last output is still being read.";
        };
    }

    private static String ended(List<Missing> missing, List<SourceEvidence> output) {
        String settle =
                " Its exit status (--exit-code), the scheduler's state or its other output files would settle it.";
        for (Missing reason : missing) {
            if (reason instanceof Missing.RestOfRun rest) {
                return "No fault seen, but it stops at " + rest.done() + " of " + rest.total() + "." + settle;
            }
            if (reason instanceof Missing.EndOfProgram run) {
                return "No fault seen, but the program that began at line " + run.line() + " never reported its end."
                        + settle;
            }
        }
        if (!missing.contains(new Missing.NoEnding())) {
            return "No fault seen, but some of its output is missing. Reading the rest would settle it.";
        }
        return notALog(output)
                .map(what ->
                        "This does not look like a job's output: " + what + ". Give the files that the job printed to.")
                .orElse((isSignless(output)
                                ? "No line tells of progress, a result or an error, so this may not be a job's output."
                                : "No fault seen, but nothing shows how it ended.")
                        + settle);
    }

    private static Optional<String> notALog(List<SourceEvidence> output) {
        long lines = output.stream().mapToLong(SourceEvidence::position).sum();
        if (3 * output.stream().mapToLong(source -> source.binary).sum() > lines) {
            return Optional.of("it is not text");
        }
        if (4 * output.stream().mapToLong(source -> source.code).sum() > lines) {
            return Optional.of("it reads like a script or source code");
        }
        return Optional.empty();
    }

    private static boolean isSignless(List<SourceEvidence> output) {
        return output.stream().anyMatch(source -> source.lines > 0)
                && output.stream()
                        .allMatch(source -> source.hits.isEmpty()
                                && source.closings.isEmpty()
                                && source.counts().work() == 0
                                && source.counts().openings() == 0);
    }

    /** A job that is far slower than its baseline says so, whatever its first cause is. */
    static String pace(Finding cause, @Nullable Comparison comparison) {
        return Pace.slowerThanBaseline(comparison)
                .filter(title -> !cause.role().fatal() && !title.equals(cause.title()))
                .map(title -> " " + title + ".")
                .orElse("");
    }
}
