package io.jobsift.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import java.io.PrintWriter;
import picocli.CommandLine;

/** The {@code jobsift} command. */
public final class Main {
    private static final int OWN_FAILURE = 1;
    private static final int USAGE_ERROR = 2;

    private Main() {}

    public static void main(String[] arguments) {
        int status = commandLine(arguments).execute(arguments);
        Terminal.out().flush();
        System.exit(status);
    }

    private static CommandLine commandLine(String[] arguments) {
        return Commands.forArguments(arguments)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(Terminal.out(), true, UTF_8))
                .setErr(new PrintWriter(Terminal.err(), true, UTF_8))
                .setParameterExceptionHandler((failure, _arguments) -> usageError(failure))
                .setExecutionExceptionHandler((failure, _command, _parsed) -> failed(failure));
    }

    private static int usageError(CommandLine.ParameterException failure) {
        if (failure.getCommandLine().getParseResult().originalArgs().isEmpty()) {
            failure.getCommandLine().usage(Terminal.err());
            return USAGE_ERROR;
        }
        String command = failure.getCommandLine().getCommandSpec().qualifiedName();
        Terminal.err().println(Terminal.safe(failure.getMessage() + ". See \"" + command + " --help\"."));
        CommandLine.UnmatchedArgumentException.printSuggestions(failure, Terminal.err());
        return USAGE_ERROR;
    }

    private static int failed(Exception failure) {
        Terminal.out().flush();
        if (failure instanceof UserError) {
            String.valueOf(failure.getMessage()).lines().map(Terminal::safe).forEach(Terminal.err()::println);
            return USAGE_ERROR;
        }
        Terminal.err().println(Terminal.safe("jobsift failed: " + failure));
        if (System.getenv("JOBSIFT_DEBUG") == null) {
            Terminal.err().println("Set JOBSIFT_DEBUG=1 to see where.");
        } else {
            failure.printStackTrace(Terminal.err());
        }
        return OWN_FAILURE;
    }
}
