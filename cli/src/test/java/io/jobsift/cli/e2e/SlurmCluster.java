package io.jobsift.cli.e2e;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;

/**
 * A real Slurm with accounting and two nodes, in namespaces of its own, so that it meets no other. Its tools are wrapped to enter them, which
 * lets jobsift stay outside, where Kafka is. Needs root.
 */
final class SlurmCluster implements AutoCloseable {
    private final Path folder;
    private final Running daemons;

    /** Other users must be able to reach the folder. */
    SlurmCluster(Path folder) throws IOException {
        this.folder = folder;
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.setPosixFilePermissions(Files.createDirectory(work()), PosixFilePermissions.fromString("rwxrwxrwx"));
        Files.createDirectory(hookFolder());
        String hook = Files.readString(Jobsift.ROOT.resolve("deploy/slurm/jobsift-jobcomp"));
        Path installed = script(
                folder.resolve("hook"),
                hook.replace("/var/spool/jobsift-slurm", hookFolder().toString()));
        daemons = new Running(new ProcessBuilder(
                "unshare",
                "-n",
                "-u",
                "-m",
                "bash",
                Shipped.resource("slurm-cluster.sh", folder).toString(),
                folder.toString(),
                installed.toString()));
        daemons.awaitThat(() -> daemons.stdout().contains("ready"));
        Files.createDirectory(tools());
        for (String tool : List.of("sbatch", "squeue", "scontrol", "scancel", "sacct", "sinfo")) {
            script(
                    tools().resolve(tool),
                    "#!/bin/sh\nSLURM_CONF=%s/slurm.conf exec nsenter -t %d -n -u -m /usr/bin/%s \"$@\"\n"
                            .formatted(folder, daemons.process().pid(), tool));
        }
    }

    Path work() {
        return folder.resolve("work");
    }

    Path hookFolder() {
        return folder.resolve("ended");
    }

    /** To put first on the PATH. */
    Path tools() {
        return folder.resolve("tools");
    }

    /** Returns the job's id. */
    String submit(String user, String script, String... options) {
        return sbatch(
                user,
                Stream.concat(Stream.of("--wrap=" + script), Stream.of(options)).toArray(String[]::new));
    }

    /** For a script whose {@code #SBATCH} lines matter. */
    String submitFile(String user, String name, String script) throws IOException {
        Path file = script(work().resolve(name), script);
        Files.setOwner(
                file, file.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(user));
        return sbatch(user, file.toString());
    }

    private String sbatch(String user, String... options) {
        Stream<String> common = Stream.of(
                "--parsable",
                "--uid=" + user,
                "--chdir=" + work(),
                "--export=PATH=/usr/bin:/bin,SLURM_CONF,HOME=" + work());
        return run("sbatch", Stream.concat(common, Stream.of(options)).toArray(String[]::new))
                .strip();
    }

    String run(String tool, String... arguments) {
        Stream<String> command = Stream.concat(Stream.of(tools().resolve(tool).toString()), Stream.of(arguments));
        return Running.program(command.toArray(String[]::new)).expect(0).stdout();
    }

    private static Path script(Path file, String text) throws IOException {
        return Files.setPosixFilePermissions(
                Files.writeString(file, text), PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    @Override
    public void close() {
        daemons.finish();
    }
}
