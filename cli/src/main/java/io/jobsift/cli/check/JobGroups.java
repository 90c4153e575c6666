package io.jobsift.cli.check;

import io.jobsift.ingest.logs.LogNames;
import io.jobsift.schemas.ArrayTask;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Sorts logs into jobs by their paths. A standard error belongs with the logs whose paths differ from its own only in
 * the words for a stream, such as {@code a.out} and {@code a.err}, {@code a.o7} and {@code a.e7}, or {@code out/7.log}
 * and {@code err/7.log}. Any other log is a job by itself.
 */
final class JobGroups {
    private static final String NUMBERED = "(?=\\d[\\d.-]*$)";
    private static final Pattern ERROR =
            Pattern.compile("(?i)(?<![a-z])(?:(?:std)?err|errors?)(?![a-z])|\\.p?e" + NUMBERED + "|\\.er?$");
    private static final Pattern STREAM = Pattern.compile(
            "(?i)[._-]?(?<![a-z])(?:(?:std)?(?:out|err)|errors?|outputs?|logs?|txt)(?![a-z])|(?<=\\.)p?[oe]" + NUMBERED
                    + "|\\.(?:ou?|er?)$");

    private JobGroups() {}

    /** As {@link #of}, but all logs of one task of an array are one job. */
    static <T> List<List<T>> withTasks(List<T> logs, Function<T, String> pathOf) {
        Map<ArrayTask, List<T>> tasks = new LinkedHashMap<>();
        List<T> others = new ArrayList<>();
        for (T log : logs) {
            TaskFiles.of(pathOf.apply(log))
                    .map(task -> tasks.computeIfAbsent(task, _task -> new ArrayList<>()))
                    .orElse(others)
                    .add(log);
        }
        return Stream.concat(of(others, pathOf).stream(), tasks.values().stream())
                .toList();
    }

    /** In the order of the logs. The first of each group, which names the job, is no standard error if it has another. */
    static <T> List<List<T>> of(List<T> logs, Function<T, String> pathOf) {
        Map<String, List<T>> alike = new LinkedHashMap<>();
        for (T log : logs) {
            String stem = STREAM.matcher(LogNames.unpacked(pathOf.apply(log))).replaceAll("");
            alike.computeIfAbsent(stem, _stem -> new ArrayList<>()).add(log);
        }
        List<List<T>> jobs = new ArrayList<>();
        for (List<T> group : alike.values()) {
            if (group.stream().map(pathOf).map(JobGroups::errorWords).distinct().count() > 1) {
                group.sort(Comparator.comparing(pathOf.andThen(JobGroups::errorWords)));
                jobs.add(group);
            } else {
                group.forEach(log -> jobs.add(List.of(log)));
            }
        }
        return jobs;
    }

    /** They are counted, since a folder that all paths share may have such a word in its name. */
    private static long errorWords(String path) {
        return ERROR.matcher(LogNames.unpacked(path)).results().count();
    }
}
