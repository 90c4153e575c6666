package io.jobsift.cli.ship;

import io.jobsift.cli.common.DestinationOption;
import io.jobsift.cli.common.KafkaOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.Units;
import io.jobsift.config.UserError;
import io.jobsift.ingest.DistinctNotices;
import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.spool.KafkaOutlet;
import io.jobsift.ingest.spool.Outlet;
import io.jobsift.ingest.spool.ServerOutlet;
import io.jobsift.ingest.spool.Spool;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.JobId;
import io.jobsift.stack.settings.RedactionSettings;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What all shipping commands share: where to send, the home, the spool and redaction. */
final class ShipperOptions {

    @Mixin
    private DestinationOption destination = new DestinationOption();

    @Option(
            names = "--cluster",
            paramLabel = "NAME",
            description = "The cluster's name. Default: JOBSIFT_CLUSTER, else Slurm's name for it, else local.")
    private @Nullable String cluster;

    @Option(
            names = "--redact",
            paramLabel = "REGEX",
            description = "Also mask this pattern's first group, or all it matches. May be repeated.")
    private List<String> patterns = new ArrayList<>();

    @Option(
            names = "--redact-file",
            paramLabel = "FILE",
            description = "A file of such patterns, one to a line, besides /etc/jobsift/redact.txt.")
    private List<Path> patternFiles = new ArrayList<>();

    @Option(
            names = "--spool-limit",
            paramLabel = "SIZE",
            description = "How much to keep on disk while Kafka is away, such as 200MiB. Default: 1GiB.")
    private @Nullable String spoolLimit;

    KafkaOption kafka() {
        return destination.kafka();
    }

    /** Throws {@link UserError} if neither a server nor Kafka is known. */
    void requireDestination() {
        if (destination.serverUrl().isEmpty()) {
            kafka().access();
        }
    }

    Optional<String> chosenCluster() {
        return Stream.of(cluster, System.getenv("JOBSIFT_CLUSTER"), System.getenv("SLURM_CLUSTER_NAME"))
                .filter(name -> name != null && !name.isEmpty())
                .findFirst()
                .map(name -> checkedName("--cluster", name));
    }

    String cluster() {
        return chosenCluster().orElse("local");
    }

    static String checkedName(String option, String name) {
        if (name.isEmpty() || name.length() > JobId.LONGEST_NAME) {
            throw new UserError(option + " needs 1 to " + JobId.LONGEST_NAME + " characters.");
        }
        return name;
    }

    /** Notices go to stderr, each once. */
    Shipper open(OwnerClaim claim) {
        Consumer<String> notices = new DistinctNotices(ShipperOptions::say);
        Outlet outlet = outlet(claim, notices);
        if (outlet instanceof ServerOutlet server) {
            checkToken(server);
        }
        return open(outlet, notices);
    }

    /** It waits for no server. While the configuration is wrong, output stays in the spool. */
    Shipper openForRun(Consumer<String> notices) {
        Outlet outlet;
        try {
            outlet = outlet(OwnerClaim.OWN, notices);
        } catch (UserError wrongConfiguration) {
            outlet = new KafkaOutlet(() -> {
                throw wrongConfiguration;
            });
        }
        return open(outlet, notices);
    }

    private Shipper open(Outlet outlet, Consumer<String> notices) {
        Redactor redactor = redactor();
        long limit = spoolLimit == null ? Spool.DEFAULT_LIMIT : parsed("--spool-limit", spoolLimit, Units::size);
        Spool spool = Spool.open(kafka().home(), limit, outlet, notices);
        return new Shipper(kafka().home(), spool, redactor, Clock.systemUTC(), notices);
    }

    Redactor redactor() {
        return RedactionSettings.redactor(patterns, patternFiles);
    }

    static <T> T parsed(String option, String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new UserError(option + " needs " + e.getMessage() + ", not " + text + ".", e);
        }
    }

    /** Failures that name a file are the home's: those of logs are reported where they are read. */
    static UserError explained(IOException failure) {
        return new UserError(
                failure instanceof FileSystemException named
                        ? "Cannot use " + named.getFile() + ": " + IoFailures.of(failure) + ". Pass another --home."
                        : IoFailures.of(failure),
                failure);
    }

    static void say(String sentence) {
        Terminal.err().println(Terminal.safe(sentence));
    }

    /** The way is chosen once, so that no job is split between two pipelines. */
    private Outlet outlet(OwnerClaim claim, Consumer<String> notices) {
        return destination
                .serverUrl()
                .<Outlet>map(
                        url -> new ServerOutlet(() -> destination.servers().access(url), claim::objection, notices))
                .orElseGet(() -> new KafkaOutlet(kafka()::access));
    }

    /** A server that is away is waited for, like Kafka. A token that will not do is the user's to mend now. */
    private static void checkToken(ServerOutlet outlet) {
        try {
            outlet.connect();
        } catch (IOException e) {
            if (e instanceof Outlet.Refusal) {
                throw new UserError(String.valueOf(e.getMessage()), e);
            }
        }
    }
}
