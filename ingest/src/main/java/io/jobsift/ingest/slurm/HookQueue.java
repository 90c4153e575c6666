package io.jobsift.ingest.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.schemas.SchedulerState;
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
        SchedulerState shown = SlurmValues.state(get.apply("JOBSTATE"));
        // The hook runs when a job changes its size, and when an attempt is over: any other state means a requeue.
        SchedulerState state = shown.kind().isFinal() || shown.kind() == SchedulerState.Kind.RESIZING
                ? shown
                : SchedulerState.Kind.REQUEUED.state();
        boolean task = SlurmValues.number(get.apply("ARRAYTASKID")) != null;
        List<String> hosts = SlurmValues.hosts(get.apply("NODES"));
        return Optional.of(new SlurmJob(
                task
                        ? get.apply("ARRAYJOBID") + "_" + get.apply("ARRAYTASKID")
                        : variables.getOrDefault("HETJOBID", get.apply("JOBID")),
                get.apply("JOBID"),
                submitted,
                null,
                state,
                SlurmValues.uid(get.apply("UID")),
                get.apply("USERNAME"),
                SlurmValues.info(
                        get.apply("JOBNAME"),
                        hosts,
                        get.apply("PROCS"),
                        get.apply("LIMIT"),
                        get.apply("START"),
                        "",
                        null),
                JobOutput.of(
                        get.apply("BATCH").equals("yes"),
                        hosts.isEmpty() ? "" : hosts.get(0),
                        get.apply("WORK_DIR"),
                        get.apply("STDOUT"),
                        get.apply("STDERR"),
                        "",
                        variables.getOrDefault("ORIGINAL_SLUID", get.apply("SLUID"))),
                SlurmValues.ending(state, get.apply("EXITCODE"), get.apply("DERIVED_EC"), get.apply("END"))));
    }
}
