package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import io.jobsift.analysis.template.Messages;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.LogBlock;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Timing;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import io.jobsift.search.client.Viewer;
import io.jobsift.search.read.Search;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Writes to the indexer's topics in the processors' place, for owners, times and gaps that shipping cannot choose. */
final class IndexedRecords implements AutoCloseable {
    static final Source LOG = new Source("s1", "job.log", 0, null);

    private final Producer<String, byte[]> producer;
    private final Search search;

    IndexedRecords(Stack stack) {
        producer = new KafkaProducer<>(stack.kafka().toProperties(), new StringSerializer(), new ByteArraySerializer());
        search = Search.open(stack.search());
    }

    /** A job of an owner who has no others in any run. */
    static JobId newJob(String name) {
        return new JobId("lab", name, System.currentTimeMillis(), 0, name + "-" + System.nanoTime());
    }

    Search search() {
        return search;
    }

    void send(Topic topic, String key, byte[] value) {
        producer.send(new ProducerRecord<>(topic.topicName(), key, value));
    }

    /** Line n is printed by the host n{@code n}, by PID 100 + n and by the ranks 10n to 10n + 9. */
    void event(JobId job, Instant time, int line, String text, long count, boolean folded) {
        event(job, time, line, "n" + line, text, count, folded);
    }

    void event(JobId job, Instant time, int line, String host, String text, long count, boolean folded) {
        String id = Ids.of(job.key(), line);
        boolean fatal = text.contains("NOMEM");
        send(
                Topic.EVENTS,
                id,
                Json.bytes(new Event(
                        1,
                        id,
                        count,
                        job.key(),
                        job.cluster(),
                        job.job(),
                        0,
                        job.owner(),
                        time,
                        text,
                        Messages.template(text),
                        folded,
                        count,
                        LOG.label(),
                        line,
                        1,
                        List.of(host),
                        List.of(100 + line),
                        List.of(new Event.Range(10 * line, 10 * line + 9)),
                        fatal ? "pmix.nomem" : null,
                        fatal ? CauseKind.HOST_MEMORY : null,
                        fatal ? Role.CAUSE : null)));
    }

    void block(JobId job, Instant time, long offset, long firstLine, String text) {
        int newlines = (int) text.chars().filter(c -> c == '\n').count();
        send(
                Topic.LOGS,
                job.key(),
                Frames.encode(new LogBlock(job, LOG, offset, firstLine, newlines, time, text.getBytes(UTF_8))));
    }

    /** Sends a final report of two hours on two hosts, and returns as soon as it shows. */
    void end(JobId job, Instant time, String text) {
        String host = job.owner() + "-host";
        Finding cause = new Finding(
                CauseKind.GPU,
                "rule-of-" + job.owner(),
                Role.CAUSE,
                "A GPU failed",
                LOG.label(),
                1L,
                text,
                1,
                1,
                List.of(host),
                "",
                "",
                "",
                null,
                false,
                time,
                "");
        JobInfo info = new JobInfo(null, List.of(host, "other"), 2, null, time.minus(Duration.ofHours(2)));
        send(
                Topic.JOBS,
                job.key(),
                Json.bytes(new Report(
                        1,
                        job.key(),
                        job.cluster(),
                        job.job(),
                        job.submitted(),
                        0,
                        job.owner(),
                        1,
                        "r",
                        Verdict.INVALID,
                        JobState.ENDED,
                        true,
                        1,
                        null,
                        null,
                        1,
                        text,
                        cause,
                        List.of(cause),
                        List.of(),
                        List.of(),
                        List.of(),
                        info,
                        null,
                        null,
                        null,
                        new Timing(time, time, time, time))));
        await().atMost(Running.PATIENCE)
                .pollInterval(Duration.ofMillis(50))
                .until(() -> search.jobs().find(Viewer.OPERATOR, job.key()).isPresent());
    }

    /** It is resolved and names no host, so it can be mistaken for none of another test's. */
    String fleetIncident(Instant time, String text, JobId... jobs) {
        return incident(Ids.of(jobs[0].key(), "incident"), Incident.Scope.FLEET, null, time, text, jobs);
    }

    String incident(String id, Incident.Scope scope, String coveredBy, Instant time, String text, JobId... jobs) {
        send(
                Topic.INCIDENTS,
                id,
                Json.bytes(new Incident(
                        1,
                        id,
                        1,
                        Incident.Status.RESOLVED,
                        scope,
                        "lab",
                        Stream.of(jobs).map(JobId::job).toList(),
                        Stream.of(jobs).map(JobId::key).toList(),
                        jobs.length,
                        List.of(),
                        Stream.of(jobs).map(JobId::owner).toList(),
                        CauseKind.GPU,
                        "gpu",
                        text,
                        null,
                        text,
                        coveredBy,
                        time,
                        time)));
        await().atMost(Running.PATIENCE)
                .until(() -> search.incidents().find(Viewer.OPERATOR, id).isPresent());
        return id;
    }

    /** What came before the final report must show with it, so the report must not overtake it on the way to Kafka. */
    IndexedRecords flushed() {
        producer.flush();
        return this;
    }

    @Override
    public void close() {
        producer.close();
        search.close();
    }
}
