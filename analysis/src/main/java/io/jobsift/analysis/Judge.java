package io.jobsift.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.diagnose.BenchmarkChecks;
import io.jobsift.analysis.diagnose.CauseRanking;
import io.jobsift.analysis.diagnose.FindingWriter;
import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.diagnose.Missing;
import io.jobsift.analysis.diagnose.assess.Assessor;
import io.jobsift.analysis.diagnose.facts.Completion;
import io.jobsift.analysis.diagnose.facts.Endings;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.analysis.diagnose.facts.LastWords;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.analysis.evidence.ProcessSet;
import io.jobsift.analysis.evidence.Series;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.progress.BlowUp;
import io.jobsift.analysis.progress.Pace;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.text.LineCutter;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Comparison;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Progress;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one job's report: facts, then their assessment, then the ranking of causes, then words. */
final class Judge {
    private final RuleSet rules;
    private final JobFacts facts;
    private final JobStory job;
    private final List<SourceEvidence> output;
    private final List<JobHit> hits;

    Judge(RuleSet rules, JobFacts facts, Collection<Evidence> evidence) {
        this.rules = rules;
        this.facts = facts;
        Ending ending = requireNonNullElse(facts.ending(), Ending.UNKNOWN);
        // An ending can overtake the last lines. Until they are read, a sound job would seem to have broken off.
        boolean over = facts.state() == JobState.ENDED && (facts.isFinal() || Endings.bad(ending));
        job = new JobStory(rules, inOrder(evidence), over, ending);
        output = job.output();
        hits = Assessor.assess(job);
    }

    /** By name, and by content where names are equal, so that the order of arrival decides nothing. */
    static List<SourceEvidence> inOrder(Collection<Evidence> evidence) {
        return evidence.stream()
                .sorted(Comparator.comparing((Evidence each) -> each.seen().kernel)
                        .thenComparing(Evidence::source)
                        .thenComparingLong(Evidence::lines)
                        .thenComparing(each -> new TreeMap<>(each.seen().matched).toString())
                        .thenComparing(each -> each.seen().messages.toString()))
                .map(Evidence::seen)
                .toList();
    }

    Report report() {
        Progress progress = Pace.progress(output);
        Comparison comparison = facts.baseline() == null
                ? null
                : Pace.compare(facts.baseline(), progress, Pace.messages(output), job.over());
        JobHit first = CauseRanking.among(rules, hits).map(this::orLastWords).orElse(null);
        List<Finding> findings = findings(
                first,
                Stream.concat(
                                facts.observed().stream(),
                                Stream.concat(
                                        Pace.warnings(facts, progress, comparison).stream(),
                                        Pace.slowedDown(output).stream()))
                        .toList());
        Finding cause = findings.stream()
                .filter(finding -> finding.role().speaksAgainst())
                .findFirst()
                .orElse(null);
        List<Missing> missing = missing();
        Verdict verdict = verdict(findings, missing);
        JobId id = facts.id();
        int signal = Endings.signal(job.ending());
        return new Report(
                Report.SCHEMA,
                id.key(),
                id.cluster(),
                id.job(),
                id.submitted(),
                id.attempt(),
                id.owner(),
                0,
                rules.version(),
                verdict,
                facts.state(),
                facts.isFinal(),
                job.ending().exitCode(),
                job.ending().signal() == null || signal == Signals.NONE ? null : signal,
                job.ending().schedulerStateText(),
                output.stream().mapToLong(seen -> seen.lines).sum(),
                cause == null
                        ? Headline.withoutFault(verdict, facts, missing, output)
                        : Headline.of(
                                        cause,
                                        first != null
                                                        && cause.rule()
                                                                .equals(first.rule()
                                                                        .id())
                                                ? first
                                                : null)
                                + Headline.pace(cause, comparison),
                cause,
                findings,
                BenchmarkChecks.of(rules.checks(), hits, job.matched()),
                missing.stream().map(Missing::sentence).toList(),
                limits(),
                facts.info(),
                progress,
                comparison,
                null,
                null);
    }

    private List<Finding> findings(@Nullable JobHit cause, List<Finding> fromClocks) {
        FindingWriter words = new FindingWriter(hits, job.matched());
        List<Finding> findings = new ArrayList<>(fromClocks);
        findings.addAll(words.besides(cause));
        boolean failed = cause != null && cause.role().fatal();
        if (!failed && job.endedWell() && job.completion() instanceof Completion.BrokenOff count) {
            findings.add(Pace.brokenOff(count.source(), count.last()));
        }
        if (cause == null && job.endedWell() && job.completion() instanceof Completion.Unfinished run) {
            findings.add(words.of(LastWords.missingAfter(run.start())));
        }
        if (job.completion() instanceof Completion.Shown shown
                && !failed
                && !job.endedWell()
                && findings.stream().noneMatch(finding -> finding.role() == Role.FINISH)) {
            findings.add(FindingWriter.of(shown.sign()));
        }
        findings.sort(FindingWriter.FATAL_FIRST);
        if (cause != null) {
            // A job that was stopped after it had stalled died of the stall.
            boolean stalled =
                    cause.isStop() && facts.observed().stream().anyMatch(finding -> finding.role() == Role.CAUSE);
            findings.add(stalled ? 1 : 0, words.of(cause));
        }
        if (!failed) {
            BlowUp.in(output).ifPresent(blowUp -> findings.add(0, blowUp));
        }
        return findings;
    }

    /** A bare exit status names no line, so the likeliest stands in as a guess. */
    private JobHit orLastWords(JobHit cause) {
        if (cause.line() > 0 || cause.kind() != CauseKind.APPLICATION || !job.endedBadly()) {
            return cause;
        }
        Optional<JobHit> guess = LastWords.likeliest(output)
                .map(last -> last.as(
                        Role.CAUSE,
                        "The job failed with no message that a rule knows, and line " + last.line()
                                + " is among its last."));
        guess.ifPresent(found -> {
            hits.removeIf(hit -> hit.order() == found.order() && hit.position() == found.position());
            hits.add(found);
        });
        return guess.orElse(cause);
    }

    private List<Missing> missing() {
        List<Missing> missing = new ArrayList<>(facts.missing());
        if (job.over() && !job.endedWell() && !job.endedBadly()) {
            if (job.completion() instanceof Completion.BrokenOff count) {
                Series.Sample last = count.last();
                missing.add(new Missing.RestOfRun(
                        count.source().source,
                        last.line(),
                        (long) last.done(),
                        requireNonNull(last.total()).longValue()));
            } else if (job.completion() instanceof Completion.Unfinished run) {
                missing.add(new Missing.EndOfProgram(
                        run.start().source().source, run.start().hit().lastLine()));
            } else if (job.completion() instanceof Completion.NotShown) {
                missing.add(new Missing.NoEnding());
            }
        }
        if (output.stream().anyMatch(source -> source.dropped > 0)) {
            missing.add(new Missing.DroppedFindings());
        }
        return missing;
    }

    private Verdict verdict(List<Finding> findings, List<Missing> missing) {
        if (findings.stream().anyMatch(finding -> finding.role().fatal())) {
            return Verdict.INVALID;
        }
        if (findings.stream().anyMatch(finding -> finding.role() == Role.WARNING)) {
            return Verdict.SUSPECT;
        }
        return job.over() && facts.isFinal() && missing.isEmpty() ? Verdict.VALID : Verdict.UNKNOWN;
    }

    private List<String> limits() {
        List<String> limits = new ArrayList<>();
        output.stream()
                .filter(seen -> seen.longLine > 0)
                .findFirst()
                .ifPresent(seen -> limits.add("Line " + seen.longLine + " of " + seen.source + " is longer than "
                        + LineCutter.LONGEST_PART / 1024 + " KiB, and was read in parts."));
        if (output.stream().anyMatch(seen -> seen.speakers >= ProcessSet.CAPACITY)) {
            limits.add("There were too many processes to keep apart, so their counts are lower bounds.");
        }
        if (facts.baseline() != null && Pace.messages(output).size() >= SourceEvidence.MOST_MESSAGES) {
            limits.add("Only the first " + SourceEvidence.MOST_MESSAGES
                    + " distinct messages were compared with the baseline.");
        }
        return limits;
    }
}
