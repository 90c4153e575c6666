package io.jobsift.analysis.diagnose.assess;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import java.util.Optional;

/** One reason for a hit to count as it does. */
interface Policy {
    /** The hit with its role and its reason, if this policy decides them. */
    Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure);
}
