package io.jobsift.ingest.slurm;

import io.jobsift.ingest.ThisHost;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks {@code squeue}, {@code sacct}, {@code scontrol} and {@code sinfo}, about this cluster alone in a federation. */
public final class SlurmTools implements Scheduler {
    private static final Duration CONTROLLER_PATIENCE = Duration.ofSeconds(60);
    private static final Duration BRIEF_PATIENCE = Duration.ofSeconds(10);
    private static final int IDS_PER_CALL = 500;
    private static final Pattern VERSION = Pattern.compile("(\\d\\d)\\.(\\d\\d)\\.");
    private static final Pattern MAIL_USER = Pattern.compile("(?m)^ +MailUser=(\\S{1,255}) MailType=");

    /** The columns that came later, with the version that brought them. */
    private static final Map<String, Integer> LATER_IN_QUEUE = Map.of("SLUID", 2511);

    private static final Map<String, Integer> LATER_IN_ACCOUNTING =
            Map.of("SubmitLine", 2108, "StdOut", 2405, "StdErr", 2405, "SLUID", 2511);

    private final ToolRunner patient = new ToolRunner(CONTROLLER_PATIENCE);
    private final ToolRunner brief = new ToolRunner(BRIEF_PATIENCE);
    private final Map<String, String> hostNames = new HashMap<>();
    private @Nullable Map<String, String> settings;
    private @Nullable Integer version;

    /** The name of the cluster that the tools talk to. */
    public String cluster() throws IOException, InterruptedException {
        String name = setting("ClusterName");
        if (name.isEmpty()) {
            throw new IOException("scontrol shows no ClusterName");
        }
        return name;
    }

    /** Whether the controller shows this user only their own jobs, unless they are one of its operators. */
    public boolean hidesJobsFrom(String user) throws IOException, InterruptedException {
        return setting("PrivateData").contains("jobs")
                && !user.equals("root")
                && !setting("SlurmUser").startsWith(user + "(");
    }

    private String setting(String name) throws IOException, InterruptedException {
        if (settings == null) {
            settings = patient.run(List.of("scontrol", "show", "config"))
                    .lines()
                    .map(line -> line.split(" *= *", 2))
                    .filter(pair -> pair.length == 2)
                    .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1].strip(), (first, _second) -> first));
        }
        return settings.getOrDefault(name, "");
    }

    private List<String> columns(List<String> always, Map<String, Integer> later) throws InterruptedException {
        if (version == null) {
            Matcher shown = VERSION.matcher(answer("squeue", "--version"));
            version = shown.find() ? Integer.parseInt(shown.group(1) + shown.group(2)) : 0;
        }
        int known = version;
        return Stream.concat(
                        always.stream(),
                        later.keySet().stream().filter(column -> later.getOrDefault(column, 0) <= known))
                .toList();
    }

    @Override
    public List<SlurmJob> queue() throws IOException, InterruptedException {
        return queue("--all");
    }

    /** The job, or the tasks of the array. */
    List<SlurmJob> queued(String id) throws IOException, InterruptedException {
        return queue("--jobs=" + id);
    }

    private List<SlurmJob> queue(String which) throws IOException, InterruptedException {
        List<String> columns = columns(QueueFormat.COLUMNS, LATER_IN_QUEUE);
        String separator = DelimitedRows.newSeparator();
        String format = columns.stream().map(column -> column + ":" + separator).collect(Collectors.joining(","));
        String text =
                patient.run(List.of("squeue", "--noheader", "--local", which, "--states=all", "--Format=" + format));
        return HeterogeneousJobs.merge(DelimitedRows.rows(text, separator, columns).stream()
                .map(QueueFormat::parse)
                .toList());
    }

    @Override
    public List<SlurmJob> endedSince(Instant time) throws IOException, InterruptedException {
        long seconds = Math.max(1, Duration.between(time, Instant.now()).toSeconds());
        return sacct(patient, "--allocations", "--starttime=now-" + seconds, "--endtime=now").stream()
                .map(AccountingFormat.Attempt::job)
                .filter(job -> job.ending() != null)
                .toList();
    }

    @Override
    public List<AccountingFormat.Attempt> accounted(Collection<String> ids) throws IOException, InterruptedException {
        List<String> all = List.copyOf(ids);
        List<AccountingFormat.Attempt> attempts = new ArrayList<>();
        for (int from = 0; from < all.size(); from += IDS_PER_CALL) {
            attempts.addAll(sacct(
                    brief, "--jobs=" + String.join(",", all.subList(from, Math.min(all.size(), from + IDS_PER_CALL)))));
        }
        return attempts;
    }

    private List<AccountingFormat.Attempt> sacct(ToolRunner runner, String... which)
            throws IOException, InterruptedException {
        List<String> columns = columns(AccountingFormat.COLUMNS, LATER_IN_ACCOUNTING);
        String separator = DelimitedRows.newSeparator();
        List<String> command =
                new ArrayList<>(List.of("sacct", "--noheader", "--local", "--allusers", "--duplicates", "--parsable"));
        command.addAll(List.of("--delimiter=" + separator, "--format=" + String.join(",", columns)));
        command.addAll(List.of(which));
        List<AccountingFormat.Attempt> attempts =
                AccountingFormat.parse(DelimitedRows.rows(runner.run(command), separator, columns));
        Map<SlurmJob.Key, String> commandLines = new HashMap<>();
        attempts.forEach(attempt -> commandLines.putIfAbsent(attempt.job().key(), attempt.commandLine()));
        return HeterogeneousJobs.merge(
                        attempts.stream().map(AccountingFormat.Attempt::job).toList())
                .stream()
                .map(job -> new AccountingFormat.Attempt(job, commandLines.getOrDefault(job.key(), "")))
                .toList();
    }

    @Override
    public String script(SlurmJob job) throws InterruptedException {
        return answer("scontrol", "--local", "write", "batch_script", job.rawId(), "-");
    }

    @Override
    public Optional<String> mailUser(SlurmJob job) throws InterruptedException {
        Matcher user = MAIL_USER.matcher(answer("scontrol", "--local", "show", "job", job.id()));
        return user.find() ? Optional.of(user.group(1)) : Optional.empty();
    }

    @Override
    public String hostName(String node) throws InterruptedException {
        if (!hostNames.containsKey(node)) {
            hostNames.put(node, "");
            answer("sinfo", "--noheader", "--local", "--all", "--Node", "--format=%N %n")
                    .lines()
                    .map(line -> line.split(" "))
                    .filter(pair -> pair.length == 2)
                    .forEach(pair -> hostNames.put(pair[0], ThisHost.withoutDomain(pair[1])));
        }
        return hostNames.getOrDefault(node, "");
    }

    @Override
    public WriteMode usualWriteMode() throws InterruptedException {
        try {
            return setting("JobFileAppend").matches("1|(?i)yes") ? WriteMode.APPENDS : WriteMode.TRUNCATES;
        } catch (IOException e) {
            return WriteMode.UNKNOWN;
        }
    }

    /** Empty if the command fails. */
    private String answer(String... command) throws InterruptedException {
        try {
            return brief.run(List.of(command));
        } catch (IOException e) {
            return "";
        }
    }
}
