package io.jobsift.schemas;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The answer about one job: the same from {@code check}, {@code verdict}, the API and {@link Topic#JOBS}.
 *
 * @param revision rises with every change
 * @param isFinal the job is over and all its output was read, or {@code missing} says what was not
 * @param findings the cause first, then by importance
 * @param missing what was not seen, in words
 * @param limits which of the analysis's limits were hit, in words
 * @param timing null outside the pipeline
 * @param next null without a cause
 * @param tasks only in the report of a whole array
 */
public record Report(
        int schema,
        String key,
        String cluster,
        String job,
        long submitted,
        int attempt,
        @Nullable String owner,
        long revision,
        String rulesVersion,
        Verdict verdict,
        JobState state,
        @JsonProperty("final") boolean isFinal,
        @Nullable Integer exitCode,
        @Nullable Integer signal,
        @Nullable String schedulerState,
        long lines,
        String summary,
        @Nullable Finding cause,
        List<Finding> findings,
        List<Check> checks,
        List<String> missing,
        List<String> limits,
        JobInfo info,
        @Nullable Progress progress,
        @Nullable Comparison comparison,
        @Nullable Overrule overrule,
        @Nullable Timing timing,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable NextStep next,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable TaskEnd taskEnd,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Tasks tasks) {
    public static final int SCHEMA = 1;

    public Report {
        requireNonNull(key, "key");
        requireNonNull(cluster, "cluster");
        requireNonNull(job, "job");
        requireNonNull(verdict, "verdict");
        requireNonNull(state, "state");
        requireNonNull(summary, "summary");
        requireNonNull(info, "info");
        findings = List.copyOf(findings);
        checks = List.copyOf(checks);
        missing = List.copyOf(missing);
        limits = List.copyOf(limits);
    }

    /** As the judge makes it, before the next step is worked out. */
    public Report(
            int schema,
            String key,
            String cluster,
            String job,
            long submitted,
            int attempt,
            @Nullable String owner,
            long revision,
            String rulesVersion,
            Verdict verdict,
            JobState state,
            boolean isFinal,
            @Nullable Integer exitCode,
            @Nullable Integer signal,
            @Nullable String schedulerState,
            long lines,
            String summary,
            @Nullable Finding cause,
            List<Finding> findings,
            List<Check> checks,
            List<String> missing,
            List<String> limits,
            JobInfo info,
            @Nullable Progress progress,
            @Nullable Comparison comparison,
            @Nullable Overrule overrule,
            @Nullable Timing timing) {
        this(
                schema,
                key,
                cluster,
                job,
                submitted,
                attempt,
                owner,
                revision,
                rulesVersion,
                verdict,
                state,
                isFinal,
                exitCode,
                signal,
                schedulerState,
                lines,
                summary,
                cause,
                findings,
                checks,
                missing,
                limits,
                info,
                progress,
                comparison,
                overrule,
                timing,
                null,
                null,
                null);
    }

    /** With what follows from its findings. */
    public Report with(@Nullable Action action, @Nullable NextStep newNext, @Nullable TaskEnd newTaskEnd) {
        Finding acted = cause == null || action == null ? cause : cause.withAction(action);
        List<Finding> all = findings.stream()
                .map(finding -> acted != null
                                && finding.rule().equals(acted.rule())
                                && Objects.equals(finding.source(), acted.source())
                                && Objects.equals(finding.line(), acted.line())
                        ? acted
                        : finding)
                .toList();
        return new Report(
                schema,
                key,
                cluster,
                job,
                submitted,
                attempt,
                owner,
                revision,
                rulesVersion,
                verdict,
                state,
                isFinal,
                exitCode,
                signal,
                schedulerState,
                lines,
                summary,
                acted,
                all,
                checks,
                missing,
                limits,
                info,
                progress,
                comparison,
                overrule,
                timing,
                newNext,
                newTaskEnd,
                tasks);
    }

    public JobId id() {
        JobId named = new JobId(cluster, job, submitted, attempt, owner);
        return named.keyed(owner, !key.equals(named.address()));
    }

    /** The verdict before anyone overruled it. */
    public Verdict computedVerdict() {
        return overrule == null ? verdict : overrule.computed();
    }

    /** This report as the pipeline publishes it, under a person's decision if there is one. */
    public Report published(long newRevision, Timing newTiming, @Nullable Decision decision) {
        Verdict shown = computedVerdict();
        Overrule mark = null;
        String said = summary;
        if (decision != null
                && decision.verdict() != null
                && decision.verdict() != Verdict.INVALID
                && failedSince(decision.report())) {
            said += " This came after " + decision.by() + " overruled it as " + decision.verdict()
                    + ", so that no longer applies.";
        } else if (decision != null && decision.verdict() != null) {
            mark = new Overrule(shown, decision.reason(), decision.by(), decision.at());
            shown = decision.verdict();
        }
        return new Report(
                schema,
                key,
                cluster,
                job,
                submitted,
                attempt,
                owner,
                newRevision,
                rulesVersion,
                shown,
                state,
                isFinal,
                exitCode,
                signal,
                schedulerState,
                lines,
                said,
                cause,
                findings,
                checks,
                missing,
                limits,
                info,
                progress,
                comparison,
                mark,
                newTiming,
                next,
                taskEnd,
                tasks);
    }

    /** Whether the job has failed in a way that an earlier report could not show. New rules alone are no such way. */
    private boolean failedSince(Report earlier) {
        boolean wentOn = !earlier.isFinal || lines > earlier.lines || rulesVersion.equals(earlier.rulesVersion);
        return wentOn
                && findings.stream()
                        .filter(finding -> finding.role().fatal())
                        .anyMatch(finding -> earlier.findings.stream()
                                .noneMatch(seen ->
                                        seen.role().fatal() && seen.rule().equals(finding.rule())));
    }
}
