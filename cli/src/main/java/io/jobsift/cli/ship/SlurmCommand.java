package io.jobsift.cli.ship;

import io.jobsift.config.UserError;
import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.slurm.SlurmReader;
import io.jobsift.ingest.slurm.SlurmTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jobsift slurm}. */
@Command(
        description = "Follow every job of a Slurm cluster: its owner, nodes, output files and end.",
        sortOptions = false)
public final class SlurmCommand implements Callable<Integer> {
    private static final int LONGEST_INTERVAL = 120;

    @Option(
            names = "--interval",
            paramLabel = "SECONDS",
            description = "The pause between two calls of squeue, from 1 to 120. Default: 10.")
    private int intervalSeconds = 10;

    @Option(
            names = "--hook-dir",
            paramLabel = "DIR",
            description = "Where the job completion hook leaves its records, if it is installed.")
    private @Nullable Path hookFolder;

    @Mixin
    private ServiceOptions service = new ServiceOptions();

    @Mixin
    private ShipperOptions options = new ShipperOptions();

    @Override
    public Integer call() throws InterruptedException {
        if (intervalSeconds < 1 || intervalSeconds > LONGEST_INTERVAL) {
            throw new UserError("--interval needs 1 to 120 seconds, since Slurm soon forgets a job that has ended.");
        }
        if (hookFolder != null && !(Files.isDirectory(hookFolder) && Files.isWritable(hookFolder))) {
            throw new UserError(
                    hookFolder + " is not a folder that this user can write to. Create it, or leave out --hook-dir.");
        }
        SlurmTools slurm = new SlurmTools();
        String cluster = cluster(slurm);
        SlurmReader.Settings settings =
                new SlurmReader.Settings(cluster, Duration.ofSeconds(intervalSeconds), hookFolder);
        try (Shipper shipper = options.open(new OwnerClaim.Everyone());
                SlurmReader reader = SlurmReader.open(shipper, slurm, settings, SlurmCommand::inBackground)) {
            ShipperOptions.say("Following the cluster " + cluster + ", asking Slurm every " + intervalSeconds + " s.");
            warnOfHiddenJobs(slurm);
            return Service.run(shipper, service, () -> {
                reader.tick();
                return false;
            });
        } catch (IOException e) {
            throw ShipperOptions.explained(e);
        }
    }

    private String cluster(SlurmTools slurm) throws InterruptedException {
        Optional<String> chosen = options.chosenCluster();
        try {
            return chosen.isPresent() ? chosen.get() : slurm.cluster();
        } catch (IOException e) {
            throw new UserError("Cannot ask Slurm (" + IoFailures.of(e) + "). Run this where squeue works.", e);
        }
    }

    private static void warnOfHiddenJobs(SlurmTools slurm) throws InterruptedException {
        String user = System.getProperty("user.name");
        try {
            if (slurm.hidesJobsFrom(user)) {
                ShipperOptions.say("This cluster has PrivateData=jobs, so Slurm shows " + user
                        + " only their own jobs unless they are one of its operators. Run this as root to follow all.");
            }
        } catch (IOException e) {
            ShipperOptions.say("Cannot tell whether Slurm shows " + user + " all jobs (" + IoFailures.of(e) + ").");
        }
    }

    private static void inBackground(Runnable question) {
        Thread thread = new Thread(question, "jobsift-slurm");
        thread.setDaemon(true);
        thread.start();
    }
}
