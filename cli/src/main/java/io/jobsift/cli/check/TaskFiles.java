package io.jobsift.cli.check;

import io.jobsift.ingest.follow.JobNames;
import io.jobsift.ingest.logs.LogNames;
import io.jobsift.schemas.ArrayTask;
import io.jobsift.schemas.ArrayTasks;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells from a log's name which task of which array wrote it. */
final class TaskFiles {
    /** What {@code %A_%a} or {@code %A-%a} leaves in a name, where no other number follows it. */
    private static final Pattern ARRAY_AND_INDEX = Pattern.compile("(?<![A-Za-z\\d])(\\d+)[_.-]0*(\\d{1,7})\\D*$");

    private TaskFiles() {}

    static Optional<ArrayTask> of(String path) {
        String name = LogNames.unpacked(path.substring(path.lastIndexOf('/') + 1));
        Matcher numbers = ARRAY_AND_INDEX.matcher(name);
        return JobNames.usualId(name)
                .or(() -> numbers.find() ? Optional.of(numbers.group(1) + "_" + numbers.group(2)) : Optional.empty())
                .flatMap(ArrayTask::of)
                .filter(task -> task.index() <= ArrayTasks.HIGHEST_INDEX);
    }
}
