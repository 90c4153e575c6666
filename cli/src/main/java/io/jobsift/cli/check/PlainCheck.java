package io.jobsift.cli.check;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Reads the commonest command lines of {@code check} without picocli, whose start takes longer than a short log. */
public final class PlainCheck {
    private static final int LONGEST_STATUS = 9;

    private PlainCheck() {}

    /** Empty for any other command line, a wrong one included: those are picocli's to read and to explain. */
    public static Optional<Callable<Integer>> of(List<String> arguments) {
        if (arguments.isEmpty() || !arguments.get(0).equals("check")) {
            return Optional.empty();
        }
        List<Path> paths = new ArrayList<>();
        Integer exitCode = null;
        boolean each = false;
        boolean json = false;
        for (Iterator<String> rest = arguments.listIterator(1); rest.hasNext(); ) {
            String argument = rest.next();
            if (argument.equals("--json") && !json) {
                json = true;
            } else if (argument.equals("--each") && !each) {
                each = true;
            } else if (argument.equals("--exit-code") && exitCode == null && rest.hasNext()) {
                exitCode = status(rest.next());
                if (exitCode == null) {
                    return Optional.empty();
                }
            } else if (isPath(argument)) {
                paths.add(Path.of(argument));
            } else {
                return Optional.empty();
            }
        }
        return paths.isEmpty() ? Optional.empty() : Optional.of(new CheckCommand(paths, exitCode, each, json));
    }

    private static @Nullable Integer status(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return null;
            }
        }
        return text.isEmpty() || text.length() > LONGEST_STATUS ? null : Integer.valueOf(text);
    }

    private static boolean isPath(String argument) {
        try {
            return argument.equals("-")
                    || (!argument.startsWith("-")
                            && !Path.of(argument).toString().isEmpty());
        } catch (InvalidPathException e) {
            return false;
        }
    }
}
