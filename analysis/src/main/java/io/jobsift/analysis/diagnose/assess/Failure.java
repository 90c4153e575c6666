package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import java.util.List;

/**
 * Whether the job is known to have failed, whatever its lesser errors amount to.
 *
 * @param proofs the hits that show it
 */
record Failure(boolean known, List<JobHit> proofs) {
    static final Failure UNDECIDED = new Failure(false, List.of());
}
