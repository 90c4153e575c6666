package io.jobsift.ingest.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts a command with its arguments' exact bytes, which Java garbles when the locale cannot express them. */
final class Argv {
    private Argv() {}

    /** @param command the last arguments of this process */
    static List<String> exact(List<String> command) {
        if (command.stream().allMatch(Argv::isAscii)) {
            return command;
        }
        try {
            String all = Files.readString(Path.of("/proc/self/cmdline"), ISO_8859_1);
            List<String> raw = List.of(all.substring(0, all.length() - 1).split("\0", -1));
            return throughShell(raw.subList(raw.size() - command.size(), raw.size()));
        } catch (IOException notLinux) {
            return command;
        }
    }

    /** The arguments travel as parameters, in octal where they must; the script holds nothing of them. */
    private static List<String> throughShell(List<String> raw) {
        StringBuilder decode = new StringBuilder();
        StringBuilder exec = new StringBuilder("exec");
        List<String> parameters = new ArrayList<>();
        for (String argument : raw) {
            int number = parameters.size() + 1;
            if (isAscii(argument)) {
                parameters.add(argument);
                exec.append(" \"${").append(number).append("}\"");
            } else {
                parameters.add(argument.chars()
                        .mapToObj(b -> b >= 128 || b == '\\' ? "\\0" + Integer.toOctalString(b) : Character.toString(b))
                        .collect(Collectors.joining()));
                // The dot keeps a last newline.
                decode.append("jobsift_%d=$(printf %%b. \"${%d}\"); ".formatted(number, number));
                exec.append(" \"${jobsift_").append(number).append("%.}\"");
            }
        }
        // Unlike dash, bash hands exported functions on.
        String shell = Files.isExecutable(Path.of("/bin/bash")) ? "/bin/bash" : "/bin/sh";
        return Stream.concat(Stream.of(shell, "-c", decode.append(exec).toString(), "jobsift"), parameters.stream())
                .toList();
    }

    private static boolean isAscii(String text) {
        return text.chars().allMatch(c -> c < 128);
    }
}
