package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import java.util.List;

/**
 * What Slurm knows of where a job prints.
 *
 * @param host Slurm's name for the node of the batch script
 * @param stdout a file name pattern; empty for the default
 * @param stderr likewise; empty for the same as stdout
 * @param comment that of {@code --comment}
 * @param sluid the unique id that Slurm gives from 25.11 on; else empty
 * @param hostName the machine's own name for {@code host}, if that was asked for; else empty
 * @param components the raw ids of a heterogeneous job's other components
 */
public record JobOutput(
        boolean batch,
        String host,
        String workDir,
        String stdout,
        String stderr,
        String comment,
        String sluid,
        String hostName,
        List<String> components,
        BatchScript script) {

    /** Version 1 of the stored form ends with {@code stderr}. */
    public JobOutput {
        comment = requireNonNullElse(comment, "");
        sluid = requireNonNullElse(sluid, "");
        hostName = requireNonNullElse(hostName, "");
        components = List.copyOf(requireNonNullElse(components, List.of()));
        script = requireNonNullElse(script, BatchScript.UNKNOWN);
    }

    static JobOutput of(
            boolean batch, String host, String workDir, String stdout, String stderr, String comment, String sluid) {
        return new JobOutput(batch, host, workDir, stdout, stderr, comment, sluid, "", List.of(), BatchScript.UNKNOWN);
    }

    JobOutput with(String newHostName, BatchScript newScript) {
        return new JobOutput(batch, host, workDir, stdout, stderr, comment, sluid, newHostName, components, newScript);
    }

    /** With these patterns where it has none. */
    JobOutput orPatterns(String otherStdout, String otherStderr) {
        return new JobOutput(
                batch,
                host,
                workDir,
                stdout.isEmpty() ? otherStdout : stdout,
                stderr.isEmpty() ? otherStderr : stderr,
                comment,
                sluid,
                hostName,
                components,
                script);
    }

    JobOutput withComponents(List<String> rawIds) {
        return new JobOutput(batch, host, workDir, stdout, stderr, comment, sluid, hostName, rawIds, script);
    }
}
