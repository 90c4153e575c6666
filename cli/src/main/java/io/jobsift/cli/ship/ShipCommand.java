package io.jobsift.cli.ship;

import io.jobsift.cli.common.BaselineOption;
import io.jobsift.config.Units;
import io.jobsift.config.UserError;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.follow.Discovery;
import io.jobsift.ingest.follow.Follower;
import io.jobsift.ingest.follow.JobName;
import io.jobsift.ingest.follow.JobNames;
import io.jobsift.ingest.follow.NamedJob;
import io.jobsift.ingest.tail.JobTraits;
import io.jobsift.schemas.JobInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jobsift ship}. */
@Command(description = "Send log files to the pipeline, and follow them as they grow.", sortOptions = false)
public final class ShipCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "PATH",
            description = "Files, folders and quoted globs. With --once also packed files, and - for stdin.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--job",
            paramLabel = "ID",
            description = "The job that all files belong to. Default: by their names.")
    private @Nullable String job;

    @Option(names = "--once", description = "Send what is there, end the job, and return when Kafka has it.")
    private boolean once;

    @Option(names = "--no-end", description = "With --once, leave the job running: a later call resumes its files.")
    private boolean noEnd;

    @Option(names = "--exit-code", paramLabel = "N", description = "With --once, the status that the job ended with.")
    private @Nullable Integer exitCode;

    @Mixin
    private ServiceOptions service = new ServiceOptions();

    @Mixin
    private BaselineOption baseline = new BaselineOption();

    @Option(names = "--pending", description = "Take no PATH, and only send what earlier commands left in the spool.")
    private boolean pending;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "With --once or --pending, give up when Kafka has taken nothing for so long. Default: 30.")
    private int timeoutSeconds = 30;

    @Option(
            names = "--end-after",
            paramLabel = "TIME",
            description = "While following, end a job whose files have been quiet for so long, such as 2h.")
    private @Nullable String endAfter;

    @Option(
            names = "--pattern",
            paramLabel = "REGEX",
            description = "Find each file's job in its name or path: the first group is the id.")
    private @Nullable String pattern;

    @Option(
            names = "--attempt",
            paramLabel = "N",
            description = "Which attempt of the job this is. Default: this home's latest, or the next after a rerun.")
    private @Nullable Integer attempt;

    @Option(names = "--owner", paramLabel = "USER", description = "Whose job it is. Default: the user who ships it.")
    private String owner = System.getProperty("user.name");

    @Option(names = "--name", paramLabel = "NAME", description = "The job's name, which its runs have in common.")
    private @Nullable String name;

    @Option(names = "--host", paramLabel = "HOST", description = "The machine that printed the files.")
    private @Nullable String host;

    @Mixin
    private ShipperOptions options = new ShipperOptions();

    @Override
    public Integer call() throws InterruptedException {
        checkUsage();
        try {
            return once || pending ? sendOnce() : follow();
        } catch (IOException e) {
            throw ShipperOptions.explained(e);
        }
    }

    private void checkUsage() {
        refuse(paths.isEmpty() && !pending, "Name a file, a folder or a glob to ship.");
        refuse(!paths.isEmpty() && pending, "--pending takes no PATH. Any ship sends what is pending, too.");
        refuse(!once && (noEnd || exitCode != null), "--no-end and --exit-code need --once.");
        refuse(noEnd && exitCode != null, "A job with an exit code has ended. Leave out --no-end or --exit-code.");
        refuse(once && endAfter != null, "--end-after is for following. Leave it out, or --once.");
        refuse(job != null && pattern != null, "--job names every file's job. Leave it out, or --pattern.");
        refuse(attempt != null && (attempt < 0 || attempt > 999_999), "--attempt needs a number from 0 to 999999.");
        ShipperOptions.checkedName("--owner", owner);
        if (host != null) {
            ShipperOptions.checkedName("--host", host);
        }
        refuse(timeoutSeconds < 1, "--timeout needs at least 1 second.");
        refuse(paths.contains(Batch.STDIN) && (!once || job == null), "Shipping stdin needs --once and --job.");
    }

    private static void refuse(boolean wrong, String message) {
        if (wrong) {
            throw new UserError(message);
        }
    }

    private int sendOnce() throws IOException {
        Batch batch = Batch.of(paths, names(), options.kafka().home());
        JobTraits traits = traits();
        options.requireDestination();
        Duration patience = Duration.ofSeconds(timeoutSeconds);
        try (Shipper shipper = options.open(OwnerClaim.of(owner))) {
            List<String> receipts = new ArrayList<>();
            for (JobName jobName : batch.jobs()) {
                try (NamedJob named = new NamedJob(shipper, jobName, traits, new FileAccess())) {
                    long bytes = batch.send(jobName, named, patience);
                    if (noEnd) {
                        named.pause();
                    } else {
                        named.end(exitCode);
                    }
                    receipts.add(String.format(
                            Locale.ROOT,
                            "Shipped %,d new bytes as job %s, attempt %d.",
                            bytes,
                            jobName.job(),
                            named.job().attempt()));
                }
            }
            shipper.spool().flush(patience);
            receipts.forEach(ShipperOptions::say);
            Service.sweep(shipper);
        }
        return 0;
    }

    private int follow() throws IOException, InterruptedException {
        List<Discovery> places = new ArrayList<>();
        for (Path path : paths) {
            Discovery place = Batch.discovery(path, names(), options.kafka().home());
            places.add(place);
            if (place.isOneFile()) {
                checkFollowable(path);
            }
        }
        Duration quiet = endAfter == null ? null : ShipperOptions.parsed("--end-after", endAfter, Units::duration);
        Follower.Settings settings = new Follower.Settings(names(), traits(), quiet, job == null, Batch::isFollowable);
        try (Shipper shipper = options.open(OwnerClaim.of(owner));
                Follower follower = new Follower(shipper, places, settings, new FileAccess())) {
            return Service.run(shipper, service, () -> {
                follower.tick();
                return false;
            });
        }
    }

    private static void checkFollowable(Path path) throws IOException {
        if (Files.notExists(path)) {
            ShipperOptions.say("Waiting for " + path + " to appear.");
        } else {
            Batch.requireLog(path);
            refuse(
                    Batch.isStream(path),
                    "Cannot follow " + path + ": it is compressed or a pipe. Ship it with --once.");
        }
    }

    private JobNames names() {
        try {
            return new JobNames(
                    options.cluster(),
                    job == null ? null : ShipperOptions.checkedName("--job", job),
                    attempt,
                    owner,
                    pattern);
        } catch (IllegalArgumentException e) {
            throw new UserError(String.valueOf(e.getMessage()), e);
        }
    }

    private JobTraits traits() {
        JobInfo info = new JobInfo(name, host == null ? List.of() : List.of(host), null, null, null);
        return new JobTraits(info, baseline.redacted(options.redactor()), host);
    }
}
