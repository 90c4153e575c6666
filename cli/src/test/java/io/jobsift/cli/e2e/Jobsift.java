package io.jobsift.cli.e2e;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The checkout's {@code ./jobsift}, with a home of its own and none of the caller's jobsift settings. */
final class Jobsift {
    static final Path ROOT =
            Path.of(System.getProperty("jobsift.root", "..")).toAbsolutePath().normalize();
    static final Path LAUNCHER = ROOT.resolve("jobsift");

    private final Map<String, String> environment;

    private Jobsift(Map<String, String> environment) {
        this.environment = environment;
    }

    static Jobsift at(Path home) {
        return new Jobsift(Map.of("JOBSIFT_HOME", home.toString(), "JOBSIFT_NO_BUILD", "1"));
    }

    /** With a new home, in which no stack runs. */
    static Jobsift alone() {
        return at(Scratch.folder("home"));
    }

    Jobsift with(String variable, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value);
        return new Jobsift(more);
    }

    /** For services, which in a test live too briefly for the optimising compiler to pay back. */
    Jobsift shortLived() {
        String quickCompilerOnly = "-XX:TieredStopAtLevel=1";
        return with("JOBSIFT_JAVA_OPTS", quickCompilerOnly).with("JOBSIFT_SEARCH_JAVA_OPTS", quickCompilerOnly);
    }

    /** Runs to the end with nothing on stdin. Arguments may be paths or numbers. */
    Outcome run(Object... arguments) {
        return start(arguments).finish();
    }

    Running start(Object... arguments) {
        return new Running(builder(arguments));
    }

    /** For a test that needs another working folder or its own pipes. */
    ProcessBuilder builder(Object... arguments) {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(LAUNCHER), Stream.of(arguments))
                .map(String::valueOf)
                .collect(Collectors.toCollection(ArrayList::new)));
        builder.environment().keySet().removeIf(name -> name.startsWith("JOBSIFT_"));
        builder.environment().putAll(environment);
        return builder;
    }
}
