package io.jobsift.server.otlp;

import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The attributes that say where a log record belongs. A record's own outrank those of its resource. */
final class LogAttributes {
    static final LogAttributes NONE = new LogAttributes(Map.of());

    private static final List<String> JOB = List.of("jobsift.job", "slurm.job.id", "k8s.job.name");
    private static final List<String> CLUSTER = List.of("jobsift.cluster", "k8s.cluster.name");
    private static final List<String> HOST = List.of("host.name", "k8s.node.name");
    private static final List<String> SOURCE = List.of("jobsift.source", "log.iostream", "log.file.name");
    private static final String POD = "k8s.pod.name";
    private static final String OWNER = "jobsift.owner";
    private static final String ATTEMPT = "jobsift.attempt";
    private static final String EXIT_CODE = "jobsift.exit_code";
    private static final Set<String> READ = Stream.of(
                    JOB, CLUSTER, HOST, SOURCE, List.of(POD, OWNER, ATTEMPT, EXIT_CODE))
            .flatMap(List::stream)
            .collect(Collectors.toSet());

    private final Map<String, String> values;

    private LogAttributes(Map<String, String> values) {
        this.values = values;
    }

    /** These, and over them those in a field of the message. */
    LogAttributes with(OtlpMessage message, OtlpField field) {
        Map<String, String> merged = new HashMap<>(values);
        message.forEach(
                field,
                pair -> pair.scalar(OtlpField.KEY)
                        .filter(READ::contains)
                        .ifPresent(key -> AnyValues.text(pair, OtlpField.VALUE)
                                .filter(value -> !value.isEmpty())
                                .ifPresent(value -> merged.put(key, value))));
        return new LogAttributes(merged);
    }

    /** Throws {@link IllegalArgumentException} with the reason if they name no job. */
    JobId job(Optional<String> onlyOwner) {
        String job = first(JOB)
                .orElseThrow(() ->
                        new IllegalArgumentException("A record needs one of the attributes " + String.join(", ", JOB)));
        String owner = onlyOwner.orElse(values.get(OWNER));
        if (owner != null && owner.length() > JobId.LONGEST_NAME) {
            throw new IllegalArgumentException(OWNER + " has at most " + JobId.LONGEST_NAME + " characters");
        }
        return new JobId(
                first(CLUSTER).orElse(JobLine.DEFAULT_CLUSTER),
                job,
                0,
                number(ATTEMPT).orElse(0),
                owner);
    }

    /** A name that is too long is cut, since refusing it would lose a line of a job that is known. */
    Optional<String> host() {
        return first(HOST).map(LogAttributes::cut);
    }

    /** The pods of one job can share a host and a file's name. */
    Optional<String> source() {
        Optional<String> pod = Optional.ofNullable(values.get(POD));
        return first(SOURCE)
                .map(name -> pod.map(prefix -> prefix + "/").orElse("") + name)
                .or(() -> pod)
                .map(LogAttributes::cut);
    }

    /** Throws {@link IllegalArgumentException} if it is no number. */
    Optional<Integer> exitCode() {
        return number(EXIT_CODE);
    }

    private Optional<String> first(List<String> names) {
        return names.stream().filter(values::containsKey).findFirst().map(values::get);
    }

    private Optional<Integer> number(String name) {
        Optional<String> text = Optional.ofNullable(values.get(name));
        if (text.isPresent() && !text.get().matches("\\d{1,9}")) {
            throw new IllegalArgumentException(name + " must be a whole number from 0");
        }
        return text.map(Integer::valueOf);
    }

    private static String cut(String name) {
        return name.substring(Math.max(0, name.length() - JobId.LONGEST_NAME));
    }
}
