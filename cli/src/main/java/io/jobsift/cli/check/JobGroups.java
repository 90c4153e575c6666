package io.jobsift.cli.check;

import io.jobsift.schemas.ArrayTask;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Sorts logs into jobs by their paths. A standard output that is judged without its standard error may be VALID though
 * the job failed, so there are three ways in which the two find each other. Any other log is a job by itself.
 */
final class JobGroups {
    private record Log<T>(T file, LogPath path) {}

    private record IdInFolder(String folder, List<String> id) {}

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
    static <T> List<List<T>> of(List<T> files, Function<T, String> pathOf) {
        List<List<Log<T>>> jobs = files.stream()
                .map(file -> List.of(new Log<>(file, LogPath.of(pathOf.apply(file)))))
                .toList();
        jobs = join(jobs, LogPath::stem, JobGroups::hasBothStreams);
        jobs = join(jobs, path -> new IdInFolder(path.folder(), path.id()), JobGroups::sharesId);
        jobs = join(jobs, LogPath::folder, JobGroups::isLonePair);
        return jobs.stream().map(job -> job.stream().map(Log::file).toList()).toList();
    }

    /** Makes one job of those that have the same key, if their paths pass the test. */
    private static <T, K> List<List<Log<T>>> join(
            List<List<Log<T>>> jobs, Function<LogPath, K> key, Predicate<List<LogPath>> oneJob) {
        Map<K, List<Log<T>>> alike = new HashMap<>();
        jobs.forEach(job -> alike.computeIfAbsent(key.apply(job.get(0).path()), _key -> new ArrayList<>())
                .addAll(job));
        alike.values()
                .removeIf(logs -> !oneJob.test(logs.stream().map(Log::path).toList()));
        Set<K> joined = new HashSet<>();
        List<List<Log<T>>> result = new ArrayList<>();
        for (List<Log<T>> job : jobs) {
            K own = key.apply(job.get(0).path());
            List<Log<T>> logs = alike.get(own);
            if (logs == null) {
                result.add(job);
            } else if (joined.add(own)) {
                logs.sort(Comparator.comparingLong(log -> log.path().errorWords()));
                result.add(logs);
            }
        }
        return result;
    }

    private static boolean hasBothStreams(List<LogPath> paths) {
        return paths.stream().map(LogPath::errorWords).distinct().count() > 1;
    }

    /** A number may be a problem's size, unless Slurm's own file has it, or just one output and one standard error. */
    private static boolean sharesId(List<LogPath> paths) {
        return !paths.get(0).id().isEmpty()
                && (paths.stream().filter(LogPath::ofSlurm).count() == 1
                        || (paths.size() == 2 && hasBothStreams(paths)));
    }

    /** A folder's only two logs are one job's streams, unless their numbers differ. */
    private static boolean isLonePair(List<LogPath> paths) {
        if (paths.size() != 2 || !hasBothStreams(paths)) {
            return false;
        }
        List<String> one = paths.get(0).numbers();
        List<String> other = paths.get(1).numbers();
        return one.isEmpty() || other.isEmpty() || one.equals(other);
    }
}
