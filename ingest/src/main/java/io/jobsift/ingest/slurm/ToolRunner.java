package io.jobsift.ingest.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs one of Slurm's commands, with times as numbers and none of the caller's output settings. */
final class ToolRunner {
    private final Duration patience;

    ToolRunner(Duration patience) {
        this.patience = patience;
    }

    String run(List<String> command) throws IOException, InterruptedException {
        Path out = Files.createTempFile("jobsift-slurm", ".out");
        Path err = Files.createTempFile("jobsift-slurm", ".err");
        try {
            ProcessBuilder builder =
                    new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
            builder.environment().keySet().removeIf(name -> name.startsWith("SQUEUE_") || name.startsWith("SACCT_"));
            builder.environment().put("SLURM_TIME_FORMAT", "%s");
            // Otherwise a long list of an array's tasks is cut short.
            builder.environment().put("SLURM_BITSTR_LEN", "0");
            Process process = start(builder);
            if (!process.waitFor(patience.toSeconds(), TimeUnit.SECONDS)) {
                process.destroyForcibly();
                throw new IOException(command.get(0) + " gave no answer in " + patience.toSeconds() + " seconds");
            }
            if (process.exitValue() != 0) {
                String said = new String(Files.readAllBytes(err), UTF_8)
                        .lines()
                        .findFirst()
                        .orElse("no reason given");
                throw new IOException(command.get(0) + " failed: " + said);
            }
            return new String(Files.readAllBytes(out), UTF_8);
        } finally {
            Files.deleteIfExists(out);
            Files.deleteIfExists(err);
        }
    }

    private static Process start(ProcessBuilder builder) throws IOException {
        try {
            return builder.start();
        } catch (IOException e) {
            throw new IOException(builder.command().get(0) + " cannot be started. Is it on the PATH?", e);
        }
    }
}
