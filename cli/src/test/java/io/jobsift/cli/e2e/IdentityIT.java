package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whose a job is, and how it ended, when several shippers use one id. */
final class IdentityIT {
    private final Stack stack = Stack.shared();
    private final String job = Shipped.newId("identity");

    @TempDir
    private Path folder;

    @Test
    void twoOwnersWhoShipOneIdHaveTwoJobs() throws IOException {
        ship(stack.jobsift(), "double free or corruption (out)", "--exit-code", 134);
        ship(stack.jobsift(), "the result of bob", "--exit-code", 0, "--owner", "bob");

        stack.run("verdict", job, "--wait", 60).expect(Verdict.INVALID.exitStatus());
        stack.run("verdict", job, "--wait", 60, "--owner", "bob").expect(Verdict.VALID.exitStatus());
        assertThat(stack.run("logs", job).stdout()).isEqualTo("double free or corruption (out)\n");
        assertThat(stack.run("logs", job, "--owner", "bob").stdout()).isEqualTo("the result of bob\n");
    }

    @Test
    void aSecondShipperThatEndsWellDoesNotUndoACrash() throws IOException {
        ship(stack.jobsift(), "one", "--exit-code", 139);
        ship(stack.admit(Jobsift.at(folder.resolve("home"))), "two", "--exit-code", 0);

        stack.run("verdict", job, "--wait", 60).expect(Verdict.INVALID.exitStatus());
    }

    @Test
    void anEndThatNamesNoOwnerEndsTheOnlyJobOfItsId() throws IOException {
        ship(stack.jobsift(), "one", "--no-end");
        Shipped.report(stack, job, report -> report.lines() == 1);
        try (var producer =
                new KafkaProducer<>(stack.kafka().toProperties(), new StringSerializer(), new StringSerializer())) {
            String end = "{\"job\": \"%s\", \"end\": {\"exit_code\": 3}}".formatted(job);
            assertThat(producer.send(new ProducerRecord<>(Topic.LINES.topicName(), end)))
                    .succeedsWithin(Running.PATIENCE);
        }

        assertThat(Shipped.finalReport(stack, job).exitCode()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--owner", "--host"})
    void aNameThatThePipelineWouldRefuseIsRefusedAtOnce(String option) throws IOException {
        Path log = Files.writeString(folder.resolve("job.log"), "one\n");

        assertThat(stack.run("ship", "--once", "--job", job, option, "x".repeat(256), log)
                        .expect(2)
                        .stderr())
                .contains(option + " needs 1 to 255 characters");
    }

    private void ship(Jobsift jobsift, String line, Object... options) throws IOException {
        Path log = Files.writeString(Files.createTempFile(folder, "job", ".log"), line + "\n");
        jobsift.run(Stream.concat(Stream.of("ship", "--once", "--job", job, log), Stream.of(options))
                        .toArray())
                .expect(0);
    }
}
