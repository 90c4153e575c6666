package io.jobsift.ingest.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.schemas.JobInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The folder in which the job completion hook leaves one file for each ended attempt: its environment, NUL-separated. */
final class HookQueue {
    private static final int MOST_AT_ONCE = 1000;

    private HookQueue() {}

    record Item(Path file, SlurmJob job) {}

    /** Oldest first. A file that is no record is renamed to {@code NAME.bad}. */
    static List<Item> read(Path folder, Consumer<String> notices) throws IOException {
        List<Path> files;
        try (Stream<Path> entries = Files.list(folder)) {
            files = entries.filter(file -> file.toString().endsWith(".v1"))
                    .sorted()
                    .limit(MOST_AT_ONCE)
                    .toList();
        }
        List<Item> items = new ArrayList<>();
        for (Path file : files) {
            Optional<SlurmJob> job = parse(new String(Files.readAllBytes(file), UTF_8));
            if (job.isPresent()) {
                items.add(new Item(file, job.get()));
            } else {
                notices.accept(file + " is not a job's record, and is set aside.");
                Files.move(file, file.resolveSibling(file.getFileName() + ".bad"), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        return items;
    }

    static Optional<SlurmJob> parse(String record) {
        Map<String, String> variables = new HashMap<>();
        for (String variable : record.split("\0")) {
            int equals = variable.indexOf('=');
            if (equals > 0) {
                variables.put(variable.substring(0, equals), variable.substring(equals + 1));
            }
        }
        Function<String, String> get = name -> variables.getOrDefault(name, "");
        Instant submitted = SlurmValues.time(get.apply("SUBMIT"));
        if (submitted == null
                || SlurmValues.number(get.apply("JOBID")) == null
                || SlurmValues.uid(get.apply("UID")) < 0) {
            return Optional.empty();
        }
        // The hook runs only when an attempt is over, so any other state means that it will run again.
        String state = SlurmJob.isFinal(get.apply("JOBSTATE")) ? get.apply("JOBSTATE") : "REQUEUED";
        boolean task = SlurmValues.number(get.apply("ARRAYTASKID")) != null;
        List<String> hosts = SlurmValues.hosts(get.apply("NODES"));
        Integer minutes = SlurmValues.number(get.apply("LIMIT"));
        return Optional.of(new SlurmJob(
                task ? get.apply("ARRAYJOBID") + "_" + get.apply("ARRAYTASKID") : get.apply("JOBID"),
                get.apply("JOBID"),
                submitted,
                null,
                state,
                SlurmValues.uid(get.apply("UID")),
                get.apply("USERNAME"),
                new JobInfo(
                        get.apply("JOBNAME"),
                        hosts,
                        SlurmValues.number(get.apply("PROCS")),
                        minutes == null ? null : minutes * 60L,
                        SlurmValues.time(get.apply("START"))),
                new SlurmJob.Output(
                        get.apply("BATCH").equals("yes"),
                        hosts.isEmpty() ? "" : hosts.get(0),
                        get.apply("WORK_DIR"),
                        get.apply("STDOUT"),
                        get.apply("STDERR")),
                SlurmValues.ending(state, get.apply("EXITCODE"), get.apply("END"))));
    }
}
