package io.jobsift.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.diagnose.Assessor;
import io.jobsift.analysis.diagnose.BenchmarkChecks;
import io.jobsift.analysis.diagnose.CauseRanking;
import io.jobsift.analysis.diagnose.Endings;
import io.jobsift.analysis.diagnose.FindingWriter;
import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.diagnose.JobHit;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.analysis.evidence.Hit;
import io.jobsift.analysis.evidence.ProcessSet;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.progress.BlowUp;
import io.jobsift.analysis.progress.Pace;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.analysis.text.Ascii;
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
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one job's report from its facts and evidence. */
final class Judge {
    private static final Rule LAST_WORDS = Rule.of(
            "general.guess-last-line",
            Role.CAUSE,
            CauseKind.APPLICATION,
            Specificity.LOW,
            "The job failed after this line",
            "No known message says why it failed. Read the lines before this one, and the program's own log files.");

    private static final int LONGEST_SUMMARY = 100;

    private final RuleSet rules;
    private final JobFacts facts;
    private final List<SourceEvidence> sources;
    private final List<SourceEvidence> output;
    private final Set<String> matched = new HashSet<>();
    private final boolean over;
    private final Ending ending;
    private final List<JobHit> clues;

    Judge(RuleSet rules, JobFacts facts, Collection<Evidence> evidence) {
        this.rules = rules;
        this.facts = facts;
        sources = inOrder(evidence);
        output = sources.stream().filter(seen -> !seen.kernel).toList();
        over = facts.state() == JobState.ENDED;
        List<JobHit> found = new ArrayList<>();
        for (int order = 0; order < sources.size(); order++) {
            SourceEvidence seen = sources.get(order);
            matched.addAll(seen.matched.keySet());
            for (Hit hit : seen.hits) {
                found.add(JobHit.of(rules, seen, order, hit));
            }
        }
        Ending given = requireNonNullElse(facts.ending(), Ending.UNKNOWN);
        ending = over ? Endings.withLog(given, found) : given;
        clues = new ArrayList<>(
                Assessor.weigh(found.stream().filter(JobHit::counts).toList(), matched, over, ending));
        clues.addAll(Endings.clues(ending));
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
        Comparison comparison =
                facts.baseline() == null ? null : Pace.compare(facts.baseline(), progress, Pace.messages(output), over);
        List<Finding> findings = findings(Stream.concat(
                        facts.observed().stream(),
                        Stream.concat(
                                Pace.warnings(facts, progress, comparison).stream(), Pace.slowedDown(output).stream()))
                .toList());
        Finding cause = findings.stream()
                .filter(finding -> finding.role().speaksAgainst())
                .findFirst()
                .orElse(null);
        List<String> missing = missing();
        Verdict verdict = verdict(findings, missing);
        JobId id = facts.id();
        int signal = Endings.signal(ending);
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
                ending.exitCode(),
                ending.signal() == null || signal == Signals.NONE ? null : signal,
                ending.schedulerStateText(),
                output.stream().mapToLong(seen -> seen.lines).sum(),
                summary(verdict, cause, missing),
                cause,
                findings,
                BenchmarkChecks.of(rules.checks(), clues, matched),
                missing,
                limits(),
                facts.info(),
                progress,
                comparison,
                null,
                null);
    }

    private List<Finding> findings(List<Finding> fromClocks) {
        JobHit cause = CauseRanking.among(clues).map(this::orLastWords).orElse(null);
        FindingWriter words = new FindingWriter(clues, matched);
        List<Finding> findings = new ArrayList<>(fromClocks);
        findings.addAll(words.besides(cause));
        findings.sort(Comparator.comparing(finding -> finding.role().fatal() ? Role.CAUSE : finding.role()));
        if (cause != null) {
            findings.add(0, words.of(cause));
        }
        if (cause == null || !cause.role().fatal()) {
            BlowUp.in(output).ifPresent(blowUp -> findings.add(0, blowUp));
        }
        return findings;
    }

    /** A bare exit status names no line, so the last one printed stands in as a guess. */
    private JobHit orLastWords(JobHit cause) {
        if (cause.line() > 0 || cause.kind() != CauseKind.APPLICATION) {
            return cause;
        }
        Optional<SourceEvidence> source = output.stream()
                .filter(seen -> seen.lastWords != null)
                .max(Comparator.comparing(seen -> isStderr(seen.source)));
        if (source.isEmpty()) {
            return cause;
        }
        Hit hit =
                new Hit(LAST_WORDS.id(), 0, Role.CAUSE, CauseKind.APPLICATION, requireNonNull(source.get().lastWords));
        hit.count = 1;
        JobHit guess = new JobHit(
                LAST_WORDS,
                source.get(),
                sources.indexOf(source.get()),
                hit,
                Role.CAUSE,
                CauseKind.APPLICATION,
                Signals.NONE);
        clues.add(guess);
        return guess;
    }

    private static boolean isStderr(String source) {
        return source.contains("err") || source.matches(".*\\.e\\d+");
    }

    private List<String> missing() {
        List<String> missing = new ArrayList<>(facts.missing());
        if (over && !Endings.good(ending) && Endings.clues(ending).isEmpty() && !finished()) {
            missing.add("No exit status is known, and no line shows that the program finished.");
        }
        if (output.stream().anyMatch(seen -> seen.dropped > 0)) {
            missing.add("There were more kinds of finding than are kept.");
        }
        return missing;
    }

    /** A finish line speaks for the whole job only if no work follows it, and no more than a summary's lines. */
    private boolean finished() {
        return clues.stream()
                .anyMatch(clue ->
                        clue.role() == Role.FINISH && !clue.hit().outlived() && clue.linesAfter() <= LONGEST_SUMMARY);
    }

    private Verdict verdict(List<Finding> findings, List<String> missing) {
        if (findings.stream().anyMatch(finding -> finding.role().fatal())) {
            return Verdict.INVALID;
        }
        if (findings.stream().anyMatch(finding -> finding.role() == Role.WARNING)) {
            return Verdict.SUSPECT;
        }
        return over && facts.isFinal() && missing.isEmpty() ? Verdict.VALID : Verdict.UNKNOWN;
    }

    private String summary(Verdict verdict, @Nullable Finding cause, List<String> missing) {
        if (cause != null) {
            List<String> where = new ArrayList<>();
            if (!cause.ranks().isEmpty()
                    && cause.ranks().length() < 20
                    && !cause.title().contains("ank ")) {
                where.add((cause.ranks().chars().allMatch(Ascii::digit) ? "rank " : "ranks ") + cause.ranks());
            }
            if (!cause.hosts().isEmpty()
                    && !cause.title().contains(cause.hosts().get(0))) {
                where.add("on " + cause.hosts().get(0) + (cause.hosts().size() > 1 ? " and others" : ""));
            }
            return cause.title() + (where.isEmpty() ? "" : " (" + String.join(" ", where) + ")") + ".";
        }
        if (verdict == Verdict.VALID) {
            return "It ended well, and nothing in its output speaks against the result.";
        }
        if (over && facts.isFinal()) {
            return missing.equals(facts.missing())
                    ? "No fault seen, but some of its output is missing."
                    : "No fault seen, but nothing shows how it ended.";
        }
        return switch (facts.state()) {
            case RUNNING -> "No fault seen so far; it still runs.";
            case LOST -> "No fault seen, but its shipper has fallen silent.";
            case ENDED -> "No fault seen so far; its last output is still being read.";
        };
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
