package io.jobsift.cli;

import io.jobsift.config.settings.Endpoints;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.kafka.common.protocol.ApiKeys;

/** Loads the classes that a shipper needs, for the launcher's class archive. It reads no settings and sends nothing. */
final class WarmUp {
    private static final Pattern WANTED = Pattern.compile("(io/jobsift/(config|ingest|cli/(ship|common))/.*"
            + "|org/apache/kafka/(clients(/producer/.*|/[^/]*)"
            + "|common/((compress|config|header|internals|metrics|network|protocol|record|security|utils)/.*|[^/]*))"
            + "|net/jpountz/.*|org/slf4j/.*)\\.class");

    private WarmUp() {}

    public static void main(String[] arguments) throws IOException {
        for (String command : List.of("ship", "run")) {
            Commands.forArguments(new String[] {command}).parseArgs(command, "--help");
        }
        JobId job = new JobId("local", "none", 0, 0, null);
        Frames.encode(new Shipment.Started(job, JobInfo.NONE, null));
        Json.read(Json.bytes(Endpoints.of("", "", "", Optional.empty(), "", Optional.empty())), Endpoints.class);
        // This one loads the description of every request that Kafka knows.
        ApiKeys.values();
        for (String jar : System.getProperty("java.class.path").split(":")) {
            try (ZipFile classes = new ZipFile(jar)) {
                classes.stream()
                        .map(ZipEntry::getName)
                        .filter(WANTED.asMatchPredicate())
                        .forEach(WarmUp::load);
            }
        }
    }

    private static void load(String file) {
        try {
            Class.forName(file.replace(".class", "").replace('/', '.'), false, WarmUp.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError e) {
            System.err.println("Left out of the archive: " + e);
        }
    }
}
