package io.jobsift.bench.drill;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes the commands of one drill: small JVMs from a private release, each with a home and a log in one folder. */
final class Launcher {
    private static final List<String> SMALL =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx512m", "-XX:MetaspaceSize=128m");

    private final Path folder;
    private final Path release;

    Launcher(Path folder) throws IOException {
        this.folder = folder;
        release = Folders.copyRelease(folder);
        Files.createDirectories(folder.resolve("logs"));
    }

    Path home(String name) {
        return folder.resolve(name);
    }

    Path log(String name) {
        return folder.resolve("logs").resolve(name + ".log");
    }

    Path configuration() {
        return folder.resolve("jobsift.yaml");
    }

    String searchClassPath() {
        return release + "/lib/opensearch/*";
    }

    Part part(String name, ProcessBuilder command, Patience.Condition ready) {
        return new Part(name, command, log(name), ready);
    }

    ProcessBuilder java(String classPath, String mainClass, Object... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(SMALL);
        command.addAll(List.of("-XX:-UsePerfData", "-Dlog4j2.disable.jmx=true", "-cp", classPath, mainClass));
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        return new ProcessBuilder(command);
    }

    ProcessBuilder jobsift(String home, Object... arguments) {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(Stream.of(release.resolve("bin/jobsift")), Stream.of(arguments))
                        .map(Object::toString)
                        .toList());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.startsWith("JOBSIFT_"));
        environment.put("JOBSIFT_HOME", home(home).toString());
        environment.put("JOBSIFT_CONFIG", configuration().toString());
        environment.put("JOBSIFT_JAVA_OPTS", String.join(" ", SMALL));
        return builder;
    }

    /** Returns the PID that the command had. Throws unless it succeeds. */
    long run(String name, ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log(name).toFile()))
                .start();
        int status = process.waitFor();
        if (status != 0) {
            throw new IOException(command.command() + " ended with status " + status + ". See " + log(name));
        }
        return process.pid();
    }
}
