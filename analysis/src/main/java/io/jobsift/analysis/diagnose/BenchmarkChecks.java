package io.jobsift.analysis.diagnose;

import static java.util.Objects.requireNonNullElse;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.evidence.Occurrence;
import io.jobsift.analysis.rules.CheckRule;
import io.jobsift.schemas.Check;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Answers the benchmarks' own conditions from the rules that matched. */
public final class BenchmarkChecks {
    private BenchmarkChecks() {}

    public static List<Check> of(List<CheckRule> checks, List<JobHit> hits, Set<String> matched) {
        return checks.stream()
                .filter(check -> matched.contains(check.when()))
                .map(check -> answer(check, hits, matched))
                .toList();
    }

    private static Check answer(CheckRule check, List<JobHit> hits, Set<String> matched) {
        if (check.fail() != null && matched.contains(check.fail())) {
            return new Check(check.name(), Check.Status.FAIL, check.title() + ": no" + where(check.fail(), hits));
        }
        if (check.pass() != null && matched.contains(check.pass())) {
            return new Check(check.name(), Check.Status.PASS, check.title() + ": yes" + where(check.pass(), hits));
        }
        SortedSet<String> values =
                check.allEqual() == null ? new TreeSet<>() : values(check.allEqual(), check.when(), hits);
        if (values.isEmpty()) {
            return new Check(check.name(), Check.Status.UNKNOWN, check.title() + ": the log does not say");
        }
        boolean equal = values.size() == 1;
        String detail = check.title()
                + (equal ? ": yes, " : ": no, ")
                + String.join(" and ", values)
                + where(check.when(), hits);
        return new Check(check.name(), equal ? Check.Status.PASS : Check.Status.FAIL, detail);
    }

    private static SortedSet<String> values(String pattern, String rule, List<JobHit> hits) {
        SortedSet<String> values = new TreeSet<>();
        last(rule, hits).map(at -> at.groups().get("values")).ifPresent(text -> {
            for (Matcher value = Pattern.compile(pattern).matcher(text); value.find(); ) {
                values.add(requireNonNullElse(value.group(Math.min(1, value.groupCount())), ""));
            }
        });
        return values;
    }

    private static String where(String rule, List<JobHit> hits) {
        return last(rule, hits).map(at -> " (line " + at.line() + ")").orElse("");
    }

    private static Optional<Occurrence> last(String rule, List<JobHit> hits) {
        return hits.stream()
                .filter(hit -> hit.rule().id().equals(rule))
                .max(JobHit.BY_PLACE)
                .map(hit -> hit.hit().latest());
    }
}
