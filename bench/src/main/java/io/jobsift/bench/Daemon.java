package io.jobsift.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A program that runs until it is closed. What it uses is read from {@code /proc}. */
final class Daemon implements AutoCloseable {
    private final Process process;
    private final Path output;

    Daemon(ProcessBuilder command, Path output) throws IOException {
        this.output = output;
        process = command.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
    }

    /** Fails with the program's last words if it has ended. */
    ProcessHandle handle() throws IOException {
        if (!process.isAlive()) {
            throw new IOException("A program ended with " + process.exitValue() + ": " + Files.readString(output));
        }
        return process.toHandle();
    }

    /** Seconds so far, user and system, without its children's. */
    double cpu() throws IOException {
        return cpu(handle());
    }

    static double cpu(ProcessHandle process) {
        return process.info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }

    double peakMegabytes() throws IOException {
        String status = Files.readString(Path.of("/proc/" + handle().pid() + "/status"));
        return Long.parseLong(status.replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024.0;
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
