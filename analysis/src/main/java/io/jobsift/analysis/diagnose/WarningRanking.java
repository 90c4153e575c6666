package io.jobsift.analysis.diagnose;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses the cause of a job that nothing fatal speaks against. */
final class WarningRanking {
    private WarningRanking() {}

    /** A failed write, else the earliest that is sure of itself, else the earliest. A tool's own words right after it say more. */
    static Optional<JobHit> first(List<JobHit> inOrder) {
        List<JobHit> warnings =
                inOrder.stream().filter(hit -> hit.role() == Role.WARNING).toList();
        return warnings.stream()
                .filter(hit -> isSure(hit)
                        && hit.kind() == CauseKind.STORAGE
                        && hit.rule().role() == Role.CAUSE)
                .findFirst()
                .or(() -> warnings.stream().filter(WarningRanking::isSure).findFirst())
                .or(() -> warnings.stream()
                        .min(Comparator.comparing(hit -> hit.rule().complaint())))
                .map(found -> toolsWordsAfter(found, warnings).orElse(found));
    }

    private static boolean isSure(JobHit hit) {
        Rule rule = hit.rule();
        return rule.guess()
                ? rule.role().fatal() && !rule.complaint() && hit.after().work() == 0
                : !hit.low() && rule.role() != Role.CONSEQUENCE;
    }

    private static Optional<JobHit> toolsWordsAfter(JobHit found, List<JobHit> warnings) {
        return warnings.stream()
                .filter(other -> found.rule().general()
                        && !other.rule().general()
                        && isSure(other)
                        && found.shortlyBefore(other, 1))
                .findFirst();
    }
}
