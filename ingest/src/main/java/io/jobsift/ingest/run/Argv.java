package io.jobsift.ingest.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Undoes what Java does to a process that it starts: it garbles arguments that the locale cannot express, closes
 * descriptors above 2, and blocks SIGQUIT. Each remedy ends in {@code exec}, so the command is still our own child.
 */
final class Argv {
    private static final List<String> UNBLOCK = List.of("/usr/bin/env", "--default-signal=QUIT", "--");
    private static final int ACCESS_MODE = 3;

    private Argv() {}

    /** @param command the last arguments of this process */
    static List<String> exact(List<String> command) throws InterruptedException {
        String redirections = redirections(System.getProperty("jobsift.descriptors", ""));
        List<String> start = redirections.isEmpty() && command.stream().allMatch(Argv::isAscii)
                ? command
                : throughShell(rawBytes(command), redirections);
        return start.get(0).contains("=") || !canUnblock()
                ? start
                : Stream.concat(UNBLOCK.stream(), start.stream()).toList();
    }

    /** GNU coreutils can from 8.31 on. */
    private static boolean canUnblock() throws InterruptedException {
        try {
            return new ProcessBuilder(Stream.concat(UNBLOCK.stream(), Stream.of("/bin/true"))
                                    .toList())
                            .redirectError(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException e) {
            return false;
        }
    }

    /** One character for each byte. */
    private static List<String> rawBytes(List<String> command) {
        try {
            String all = Files.readString(Path.of("/proc/self/cmdline"), ISO_8859_1);
            List<String> raw = List.of(all.substring(0, all.length() - 1).split("\0", -1));
            return raw.subList(raw.size() - command.size(), raw.size());
        } catch (IOException notLinux) {
            return command.stream()
                    .map(argument -> new String(argument.getBytes(UTF_8), ISO_8859_1))
                    .toList();
        }
    }

    private static String redirections(String descriptors) {
        return Stream.of(descriptors.split(","))
                .filter(number -> number.matches("\\d+"))
                .map(Argv::redirection)
                .collect(Collectors.joining());
    }

    /** Empty for what cannot be opened again without a wait or a side effect, such as a socket or a device. */
    private static String redirection(String number) {
        Path descriptor =
                Path.of("/proc", String.valueOf(ProcessHandle.current().pid()), "fd", number);
        try {
            if (!Files.isRegularFile(descriptor)
                    && !Files.readSymbolicLink(descriptor).toString().startsWith("pipe:")) {
                return "";
            }
            String flags = Files.readAllLines(Path.of("/proc/self/fdinfo", number))
                    .get(1)
                    .replaceAll("\\D", "");
            String mode = List.of("<", ">>", "<>", "<").get((int) (Long.parseLong(flags, 8) & ACCESS_MODE));
            return "{ exec " + number + mode + descriptor + "; } 2>/dev/null; ";
        } catch (IOException | NumberFormatException e) {
            return "";
        }
    }

    /** The arguments travel as parameters, in octal where they must; the script holds nothing of them. */
    private static List<String> throughShell(List<String> raw, String redirections) {
        StringBuilder script = new StringBuilder(redirections);
        StringBuilder exec = new StringBuilder("exec --");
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
                script.append("printf -v jobsift_")
                        .append(number)
                        .append(" %b \"${")
                        .append(number)
                        .append("}\"; ");
                exec.append(" \"$jobsift_").append(number).append('"');
            }
        }
        return Stream.concat(Stream.of("bash", "-c", script.append(exec).toString(), "jobsift"), parameters.stream())
                .toList();
    }

    private static boolean isAscii(String text) {
        return text.chars().allMatch(c -> c < 128);
    }
}
