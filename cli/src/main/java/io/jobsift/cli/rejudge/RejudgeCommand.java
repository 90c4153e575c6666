package io.jobsift.cli.rejudge;

import io.jobsift.cli.common.KafkaOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.processors.rejudge.Rejudging;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.KafkaAccess;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.apache.kafka.common.KafkaException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jobsift rejudge}. */
@Command(
        name = "rejudge",
        description = {
            "Judge the logs that Kafka still keeps again, under the rules that the processors run now.",
            "Reports get a higher revision. No line is counted again and nobody is alerted again."
        })
public final class RejudgeCommand implements Callable<Integer> {
    private static final long MIB = 1 << 20;

    @Parameters(paramLabel = "JOB", description = "Job ids or keys. An id means all its attempts.")
    private List<String> jobs = new ArrayList<>();

    @Option(names = "--all", description = "Every job.")
    private boolean all;

    @Option(
            names = "--rate",
            paramLabel = "MIB",
            description = "MiB of logs per second. They queue with live output. Default: ${DEFAULT-VALUE}.")
    private int rate = 10;

    @Mixin
    private KafkaOption kafka = new KafkaOption();

    @Override
    public Integer call() throws InterruptedException {
        if (all != jobs.isEmpty()) {
            throw new UserError("Name the jobs to judge again, or pass --all, but not both.");
        }
        if (rate < 1) {
            throw new UserError("--rate is " + rate + ", but it must be at least 1.");
        }
        Set<String> unseen = new LinkedHashSet<>(jobs);
        Set<String> named = Set.copyOf(jobs);
        Rejudging.Copied copied = copy(job -> {
            List<String> names = List.of(
                    job.job(), job.address(), job.keyed(job.owner(), true).key());
            names.forEach(unseen::remove);
            return all || names.stream().anyMatch(named::contains);
        });
        Terminal.out()
                .printf(
                        Locale.ROOT,
                        "Queued %,d bytes of %,d job%s to be judged again.%n",
                        copied.bytes(),
                        copied.jobs(),
                        copied.jobs() == 1 ? "" : "s");
        if (!unseen.isEmpty()) {
            throw new UserError(
                    "Kafka keeps no output of " + String.join(", ", unseen)
                            + ". Check the id with \"jobsift jobs\"; for an older job, pipe \"jobsift logs\" into \"jobsift check -\".");
        }
        return 0;
    }

    private Rejudging.Copied copy(Predicate<JobId> wanted) throws InterruptedException {
        KafkaAccess access = kafka.access();
        try {
            return new Rejudging(wanted, rate * MIB).run(access);
        } catch (KafkaException e) {
            throw new UserError(
                    "Cannot copy the logs at " + access + " (" + e.getMessage() + "). Run \"jobsift doctor\".", e);
        }
    }
}
