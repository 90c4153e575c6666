package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobInfo;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds what Slurm tells only when it is asked about particular jobs: the batch script, the mail address and the steps.
 * It asks once for each submission, and once for each end.
 */
final class JobDetails {
    /** A reader that starts on a full cluster spreads its questions over many rounds. Ended jobs cannot wait. */
    private static final int SUBMISSIONS_PER_ROUND = 100;

    /** The controller passes an end on to accounting up to some seconds later. Each pause is longer than the last. */
    private static final int LAG_RETRIES = 4;

    private static final Duration LAG_PAUSE = Duration.ofMillis(700);
    private static final Duration ACCOUNTING_PAUSE = Duration.ofMinutes(1);

    /** @param stdout like {@code stderr}, for accounting that does not have the pattern itself, as before Slurm 24.05 */
    private record Submission(BatchScript script, @Nullable String mailUser, String stdout, String stderr) {}

    private final Scheduler scheduler;
    private final Clock clock;
    private final Map<String, Submission> submissions = new HashMap<>();
    private final Map<SlurmJob.Key, Optional<Ending>> endings = new HashMap<>();
    private Instant accountingAwayUntil = Instant.MIN;

    JobDetails(Scheduler scheduler, Clock clock) {
        this.scheduler = scheduler;
        this.clock = clock;
    }

    /**
     * Asks what is not known yet of these jobs, and forgets all others.
     *
     * @param listed the ids that the controller knows
     */
    void learn(List<SlurmJob> jobs, Set<String> listed) throws InterruptedException {
        submissions.keySet().retainAll(jobs.stream().map(SlurmJob::submissionId).collect(Collectors.toSet()));
        endings.keySet().retainAll(jobs.stream().map(SlurmJob::key).collect(Collectors.toSet()));
        List<SlurmJob> ended = jobs.stream()
                .filter(job -> job.ending() != null && job.hasRun() && !endings.containsKey(job.key()))
                .toList();
        Collection<SlurmJob> unknown = unknownSubmissions(jobs, listed);
        Map<SlurmJob.Key, AccountingFormat.Attempt> accounted = new HashMap<>();
        List<SlurmJob> wanted = Stream.concat(ended.stream(), unknown.stream().filter(JobDetails::mayShareOutput))
                .toList();
        for (int tries = 0; !wanted.isEmpty() && tries <= LAG_RETRIES; tries++) {
            Thread.sleep(tries * LAG_PAUSE.toMillis());
            boolean answered = account(wanted, accounted);
            wanted = ended.stream()
                    .filter(job -> answered && lacksFailedStep(job, accounted.get(job.key())))
                    .toList();
        }
        ended.forEach(job -> endings.put(
                job.key(),
                Optional.ofNullable(accounted.get(job.key()))
                        .map(attempt -> attempt.job().ending())));
        for (SlurmJob job : unknown) {
            AccountingFormat.Attempt attempt = accounted.get(job.key());
            String line = attempt == null ? "" : attempt.commandLine();
            submissions.put(
                    job.submissionId(), listed.contains(job.id()) ? fromController(job, line) : fromDisk(job, line));
        }
    }

    private Submission fromController(SlurmJob job, String commandLine) throws InterruptedException {
        BatchScript script = BatchScript.of(scheduler.script(job), commandLine, scheduler.usualWriteMode());
        // Other tasks of its array may be known to accounting alone.
        JobOutput output = job.output();
        boolean usual = output.stdout().endsWith("/slurm-" + job.rawId() + ".out");
        return new Submission(
                script,
                scheduler.mailUser(job).orElse(null),
                usual ? "" : output.stdout(),
                output.stderr().equals(output.stdout()) ? "" : output.stderr());
    }

    private Submission fromDisk(SlurmJob job, String commandLine) throws InterruptedException {
        SubmitLine line = SubmitLine.of(job, commandLine);
        return new Submission(
                BatchScript.of(line.script(), commandLine, scheduler.usualWriteMode()),
                null,
                line.pattern("output"),
                line.pattern("error"));
    }

    /** One job for each, the ended ones first, then those that run. */
    private Collection<SlurmJob> unknownSubmissions(List<SlurmJob> jobs, Set<String> listed) {
        Map<String, SlurmJob> unknown = new LinkedHashMap<>();
        List<SlurmJob> byNeed = jobs.stream()
                .filter(job -> job.output().batch() && (job.hasRun() || job.ending() == null))
                .filter(job -> !submissions.containsKey(job.submissionId()))
                .sorted(Comparator.comparing((SlurmJob job) -> !listed.contains(job.id()))
                        .thenComparing(job -> job.ending() == null)
                        .thenComparing(job -> !job.hasRun()))
                .toList();
        for (SlurmJob job : byNeed) {
            if (job.ending() != null || unknown.size() < SUBMISSIONS_PER_ROUND) {
                unknown.putIfAbsent(job.submissionId(), job);
            }
        }
        return unknown.values();
    }

    private static boolean mayShareOutput(SlurmJob job) {
        return OutputFiles.named(job).stream().anyMatch(file -> !file.exclusive());
    }

    private boolean account(List<SlurmJob> jobs, Map<SlurmJob.Key, AccountingFormat.Attempt> into)
            throws InterruptedException {
        if (clock.instant().isBefore(accountingAwayUntil)) {
            return false;
        }
        try {
            scheduler
                    .accounted(jobs.stream().map(SlurmJob::id).distinct().toList())
                    .forEach(attempt -> into.put(attempt.job().key(), attempt));
            return true;
        } catch (IOException noAccounting) {
            accountingAwayUntil = clock.instant().plus(ACCOUNTING_PAUSE);
            return false;
        }
    }

    private static boolean lacksFailedStep(SlurmJob job, AccountingFormat.@Nullable Attempt accounted) {
        Ending recorded = accounted == null ? null : accounted.job().ending();
        return !requireNonNull(job.ending()).failedSteps().isEmpty()
                && (recorded == null
                        || lostItsStep(job, recorded)
                        || recorded.failedSteps().stream().anyMatch(step -> step.id() == null));
    }

    /** In a first attempt, the controller's word on the steps stands even if accounting has none that failed. */
    private static boolean lostItsStep(SlurmJob job, Ending accounted) {
        return accounted.failedSteps().isEmpty() && Objects.equals(job.restarts(), 0);
    }

    SlurmJob addTo(SlurmJob job) throws InterruptedException {
        Submission submission = submissions.getOrDefault(
                job.submissionId(), new Submission(job.output().script(), null, "", ""));
        JobOutput output = job.output().orPatterns(submission.stdout(), submission.stderr());
        boolean namesHost = job.hasRun() && FileNamePattern.namesTheNode(output.stdout() + output.stderr());
        SlurmJob detailed = job.with(
                job.info().updatedBy(new JobInfo(null, List.of(), null, null, null, null, submission.mailUser(), null)),
                output.with(namesHost ? scheduler.hostName(output.host()) : "", submission.script()));
        Ending ending = job.ending();
        Ending accounted = endings.getOrDefault(job.key(), Optional.empty()).orElse(null);
        if (ending == null || accounted == null) {
            return detailed;
        }
        boolean lost = lostItsStep(job, accounted);
        return detailed.with(
                job.state(),
                ending.withSteps(lost ? ending.failedSteps() : accounted.failedSteps(), accounted.peakMemoryBytes()));
    }
}
