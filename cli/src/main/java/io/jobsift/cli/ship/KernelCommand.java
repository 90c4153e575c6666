package io.jobsift.cli.ship;

import io.jobsift.config.Units;
import io.jobsift.config.UserError;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.kernel.KernelFile;
import io.jobsift.ingest.kernel.KernelFormats;
import io.jobsift.ingest.kernel.KernelJournal;
import io.jobsift.ingest.kernel.KernelLog;
import io.jobsift.ingest.kernel.KernelShipper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jobsift kernel}. */
@Command(
        description = "Send kernel messages, which then join the jobs that ran on that node at that time.",
        sortOptions = false)
public final class KernelCommand implements Callable<Integer> {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    @Parameters(
            paramLabel = "PATH",
            arity = "0..1",
            description = "A file in syslog's or dmesg's format, or a folder of journal files. Default: the journal.")
    private @Nullable Path path;

    @Option(names = "--once", description = "Send what is there, and return when Kafka has it.")
    private boolean once;

    @Option(
            names = "--host",
            paramLabel = "HOST",
            description = "The node's name. Default: the log's, else this machine's.")
    private @Nullable String host;

    @Option(names = "--since", paramLabel = "TIME", description = "Leave out messages older than this. Default: 1d.")
    private String since = "1d";

    @Mixin
    private ServiceOptions service = new ServiceOptions();

    @Mixin
    private ShipperOptions options = new ShipperOptions();

    @Override
    public Integer call() throws InterruptedException {
        if (host != null) {
            ShipperOptions.checkedName("--host", host);
        }
        Instant earliest = Instant.now().minus(ShipperOptions.parsed("--since", since, Units::duration));
        if (once) {
            options.requireDestination();
        }
        // Only a follower resumes: --once sends all it is given, and the pipeline drops repeats.
        String logName =
                once ? null : path == null ? "journal" : path.toAbsolutePath().toString();
        try (Shipper shipper = options.open(new OwnerClaim.Everyone())) {
            KernelShipper kernel = new KernelShipper(shipper, options.cluster(), host, logName, earliest);
            try (KernelLog log = open(kernel.since())) {
                return once ? sendOnce(shipper, kernel, log) : Service.run(shipper, service, () -> kernel.tick(log));
            }
        } catch (IOException e) {
            throw ShipperOptions.explained(e);
        }
    }

    private KernelLog open(Instant from) throws IOException {
        if (path == null || Files.isDirectory(path)) {
            return new KernelJournal(path, from, !once);
        }
        try {
            return new KernelFile(path, KernelFormats.local(), !once);
        } catch (IOException e) {
            throw UserError.cannotRead(path, e);
        }
    }

    private int sendOnce(Shipper shipper, KernelShipper kernel, KernelLog log)
            throws IOException, InterruptedException {
        while (!log.isExhausted()) {
            shipper.spool().awaitRoom(PATIENCE);
            kernel.tick(log);
        }
        shipper.spool().flush(PATIENCE);
        ShipperOptions.say(
                kernel.sent() == 0
                        ? "Found no kernel message with a time in the last " + since
                                + ". Pass --since to look further back."
                        : "Shipped " + kernel.sent() + " kernel messages.");
        return 0;
    }
}
