package io.jobsift.processors.incidents;

import io.jobsift.analysis.next.HostAttribution;
import io.jobsift.processors.runtime.Text;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.HostNames;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What is wrong with one job.
 *
 * @param cause equal for jobs that one fault could have hit together
 * @param text for the job's own incident
 * @param hosts those that the evidence names
 */
record JobFault(
        Verdict verdict,
        CauseKind kind,
        String rule,
        String cause,
        String title,
        String text,
        List<String> hosts,
        HostAttribution blame) {
    /** An outage of these shows in many different messages, so the kind alone is the cause. */
    static final Set<CauseKind> SHARED = Set.of(CauseKind.STORAGE, CauseKind.FABRIC, CauseKind.NODE_FAILURE);

    private static final Pattern NUMBER = Pattern.compile("\\d[\\d.,]*");
    private static final int LONGEST_RULE = 128;
    private static final int LONGEST_TITLE = 200;
    private static final int LONGEST_QUOTE = 400;

    /** Empty unless jobsift itself holds the job INVALID or SUSPECT; a person's overruling changes no incident. */
    static Optional<JobFault> in(Report report) {
        Verdict verdict = report.computedVerdict();
        if (verdict != Verdict.INVALID && verdict != Verdict.SUSPECT) {
            return Optional.empty();
        }
        Finding cause = causeOf(report);
        CauseKind kind = cause.kindAsCause();
        List<String> allocation = report.info().hosts();
        HostAttribution blame =
                verdict == Verdict.INVALID ? HostAttribution.of(cause, allocation) : HostAttribution.NONE;
        String title = Text.line(cause.title(), LONGEST_TITLE);
        return Optional.of(new JobFault(
                verdict,
                kind,
                Text.line(cause.rule(), LONGEST_RULE),
                SHARED.contains(kind)
                        ? kind.label()
                        : Ids.of(kind, cause.rule(), NUMBER.matcher(title).replaceAll("#")),
                title,
                describe(report, cause),
                blame.hosts().isEmpty() ? namedHosts(cause, allocation) : blame.hosts(),
                blame));
    }

    /** A report that has no cause and is still not sound says why in its summary. */
    private static Finding causeOf(Report report) {
        return Stream.concat(Stream.ofNullable(report.cause()), report.findings().stream())
                .filter(finding -> finding.role().speaksAgainst())
                .findFirst()
                .orElseGet(() ->
                        Finding.withoutLine(CauseKind.APPLICATION, "", Role.WARNING, report.summary(), "", "", ""));
    }

    private static List<String> namedHosts(Finding cause, List<String> allocation) {
        return cause.hosts().stream()
                .limit(AffectedJobs.MOST_LISTED)
                .flatMap(name -> allocation.isEmpty() ? Stream.of(name) : HostNames.in(allocation, name).stream())
                .filter(HostNames::isPlain)
                .distinct()
                .toList();
    }

    private static String describe(Report report, Finding cause) {
        String job = "Job " + report.job() + (report.owner() == null ? "" : " of " + report.owner());
        String verdict = Text.line(job, LONGEST_QUOTE) + " is " + report.computedVerdict() + ": "
                + Text.line(report.summary(), LONGEST_QUOTE);
        if (cause.line() == null) {
            return verdict;
        }
        return verdict + (cause.fromKernel() ? " The kernel" : " Line " + cause.line()) + " says: "
                + Text.line(cause.text().strip(), LONGEST_QUOTE);
    }
}
