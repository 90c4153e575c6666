package io.jobsift.cli.ship;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.ingest.spool.Spool;
import io.jobsift.storage.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;

/** A shipper's gauges as a file for node_exporter's textfile collector, so that no node need open a port. */
final class MetricsFile {
    private MetricsFile() {}

    /** The collector never sees half a file. */
    static void write(Path file, Spool spool) throws IOException {
        String text = gauge("jobsift_spool_bytes", "Bytes that wait in the spool for Kafka.", spool.spooledBytes())
                + gauge("jobsift_spool_full", "1 while the spool takes no more.", spool.hasRoom() ? 0 : 1)
                + gauge(
                        "jobsift_shipper_ready",
                        "0 while Kafka takes nothing.",
                        spool.trouble().isEmpty() ? 1 : 0);
        AtomicFile.write(file, text.getBytes(UTF_8), AtomicFile.Option.READABLE_BY_ALL);
    }

    private static String gauge(String name, String help, long value) {
        return "# HELP " + name + " " + help + "\n# TYPE " + name + " gauge\n" + name + " " + value + "\n";
    }
}
