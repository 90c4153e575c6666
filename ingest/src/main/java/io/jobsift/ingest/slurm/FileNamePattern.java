package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.file.FolderListing;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The patterns of {@code --output}, such as {@code %x-%j.out}. */
final class FileNamePattern {
    private static final Pattern PLACEHOLDER = Pattern.compile("%(\\d{0,2})([%AabJjNnrSstux])");
    private static final Pattern DIFFERS_BY_STEP = Pattern.compile("%\\d{0,2}[JNnst]|\\*");
    private static final Pattern NAMES_THE_JOB =
            Pattern.compile("%\\d{0,2}[JjS]|%\\d{0,2}A.*%\\d{0,2}a|%\\d{0,2}a.*%\\d{0,2}A");
    private static final Pattern NODE = Pattern.compile("%\\d{0,2}N");
    private static final String NO_TASK = "4294967294";
    private static final int WIDEST_PADDING = 10;

    private FileNamePattern() {}

    /**
     * The names that the batch script's pattern may stand for. Slurm 25.11 added {@code %r} and {@code %S}, and made
     * {@code %N} its own name for the node rather than the machine's. Nodes may run an older one than the controller.
     */
    static List<String> ofScript(SlurmJob job, String pattern) {
        if (pattern.contains("\\")) {
            return List.of(pattern.replace("\\", ""));
        }
        return Stream.of(expand(job, pattern, true), expand(job, pattern, false))
                .distinct()
                .toList();
    }

    /** Whether no other job's pattern gives the same name. */
    static boolean namesTheJob(String pattern) {
        return NAMES_THE_JOB.matcher(pattern.replace("%%", "")).find();
    }

    static boolean namesTheNode(String pattern) {
        return NODE.matcher(pattern).find();
    }

    /** Whether it stands for one name for each step, task or node, or has a star. */
    static boolean hasWildcard(String pattern) {
        return DIFFERS_BY_STEP.matcher(pattern).find();
    }

    /** The names in a folder that a step's pattern may stand for. A star stands for any text. */
    static List<String> matches(SlurmJob job, String pattern, FolderListing folder) {
        Matcher wildcard = DIFFERS_BY_STEP.matcher(pattern);
        StringBuilder regex = new StringBuilder();
        String prefix = null;
        int from = 0;
        while (wildcard.find()) {
            String plain = expand(job, pattern.substring(from, wildcard.start()), true);
            prefix = prefix == null ? plain : prefix;
            regex.append(com.google.re2j.Pattern.quote(plain))
                    .append(
                            switch (pattern.charAt(wildcard.end() - 1)) {
                                case '*' -> ".*";
                                case 'J' -> "0*" + job.rawId() + "(?:\\.\\d+)?";
                                case 'N' -> "[\\w.-]+";
                                default -> "\\d+";
                            });
            from = wildcard.end();
        }
        String rest = expand(job, pattern.substring(from), true);
        // Users write the pattern, so it gets the engine that runs in linear time.
        com.google.re2j.Pattern names = com.google.re2j.Pattern.compile(regex + com.google.re2j.Pattern.quote(rest));
        return folder.startingWith(requireNonNullElse(prefix, rest)).stream()
                .filter(names::matches)
                .toList();
    }

    /** One name of the form that the pattern gives. */
    static String example(String pattern) {
        return PLACEHOLDER.matcher(pattern).replaceAll("0");
    }

    private static String expand(SlurmJob job, String pattern, boolean since2511) {
        if (pattern.indexOf('%') < 0) {
            return pattern;
        }
        String task = job.task().map(known -> String.valueOf(known.index())).orElse(NO_TASK);
        JobOutput output = job.output();
        return PLACEHOLDER.matcher(pattern).replaceAll(match -> {
            int width = match.group(1).isEmpty() ? 0 : Math.min(WIDEST_PADDING, Integer.parseInt(match.group(1)));
            return Matcher.quoteReplacement(
                    switch (match.group(2)) {
                        case "A" -> HostList.padded(job.submissionId(), width);
                        case "a" -> HostList.padded(task, width);
                        case "b" -> HostList.padded(task.substring(task.length() - 1), width);
                        case "J", "j" -> HostList.padded(job.rawId(), width);
                        case "n", "t" -> HostList.padded("0", width);
                        case "N" -> since2511 || output.hostName().isEmpty() ? output.host() : output.hostName();
                        case "r" ->
                            since2511
                                    ? HostList.padded(String.valueOf(requireNonNullElse(job.restarts(), 0)), width)
                                    : match.group();
                        case "S" -> since2511 && !output.sluid().isEmpty() ? output.sluid() : match.group();
                        case "s" -> "batch";
                        case "u" -> job.user();
                        case "x" -> requireNonNullElse(job.info().name(), "");
                        default -> "%";
                    });
        });
    }
}
