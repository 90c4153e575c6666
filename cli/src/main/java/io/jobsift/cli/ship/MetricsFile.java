package io.jobsift.cli.ship;

import io.jobsift.ingest.spool.Outbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A shipper's gauges as a file for node_exporter's textfile collector, so that no node need open a port. */
final class MetricsFile {
    private MetricsFile() {}

    /** The collector never sees half a file. */
    static void write(Path file, Outbox outbox) throws IOException {
        String text = gauge("jobsift_spool_bytes", "Bytes that wait in the spool for Kafka.", outbox.spooledBytes())
                + gauge("jobsift_spool_full", "1 while the spool takes no more.", outbox.hasRoom() ? 0 : 1)
                + gauge(
                        "jobsift_shipper_ready",
                        "0 while Kafka takes nothing.",
                        outbox.trouble().isEmpty() ? 1 : 0);
        Path draft = Files.writeString(file.resolveSibling(file.getFileName() + ".new"), text);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static String gauge(String name, String help, long value) {
        return "# HELP " + name + " " + help + "\n# TYPE " + name + " gauge\n" + name + " " + value + "\n";
    }
}
