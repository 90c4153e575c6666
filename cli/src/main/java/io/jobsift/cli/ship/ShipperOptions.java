package io.jobsift.cli.ship;

import io.jobsift.cli.common.KafkaOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.Units;
import io.jobsift.config.UserError;
import io.jobsift.ingest.DistinctNotices;
import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.spool.KafkaOutlet;
import io.jobsift.ingest.spool.Spool;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.JobId;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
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

/** What all shipping commands share: Kafka, the home, the spool and redaction. */
final class ShipperOptions {
    private static final Path SITE_PATTERNS = Path.of("/etc/jobsift/redact.txt");

    @Mixin
    private KafkaOption kafka = new KafkaOption();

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
        return kafka;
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
    Shipper open() {
        // A bad configuration is the user's to mend now, not a reason to wait for Kafka.
        kafka.configuration();
        return open(new DistinctNotices(ShipperOptions::say));
    }

    Shipper open(Consumer<String> notices) {
        Redactor redactor = redactor();
        long limit = spoolLimit == null ? Spool.DEFAULT_LIMIT : parsed("--spool-limit", spoolLimit, Units::size);
        Spool spool = Spool.open(kafka.home(), limit, new KafkaOutlet(kafka::access), notices);
        return new Shipper(kafka.home(), spool, redactor, Clock.systemUTC(), notices);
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

    private Redactor redactor() {
        List<String> all = new ArrayList<>(patterns);
        for (Path file : Stream.concat(Stream.of(SITE_PATTERNS).filter(Files::exists), patternFiles.stream())
                .toList()) {
            try {
                Files.readAllLines(file).stream()
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .forEach(all::add);
            } catch (IOException e) {
                throw UserError.cannotRead(file, e);
            }
        }
        try {
            return Redactor.withPatterns(all);
        } catch (IllegalArgumentException e) {
            throw new UserError(e.getMessage() + ".", e);
        }
    }
}
