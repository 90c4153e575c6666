package io.jobsift.stack.roles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;

/** Where a long-running command's log goes. Call one of these before any class asks for a logger. */
public final class LoggingSetup {
    private static final String PREFIX = "org.slf4j.simpleLogger.";

    private LoggingSetup() {}

    /** For a role, whose service manager collects stderr. */
    public static void toStderr() {
        setUnlessGiven("defaultLogLevel", "warn");
        setUnlessGiven("log.io.jobsift", "info");
        setUnlessGiven("showDateTime", "true");
        setUnlessGiven("dateTimeFormat", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX");
    }

    /** Whatever libraries print goes to the file as well. Only what is written to the descriptors reaches the user. */
    public static void toFile(Path file) throws IOException {
        toStderr();
        PrintStream log = new PrintStream(new RollingLog(file), true, UTF_8);
        System.setOut(log);
        System.setErr(log);
    }

    private static void setUnlessGiven(String name, String value) {
        System.getProperties().putIfAbsent(PREFIX + name, value);
    }
}
