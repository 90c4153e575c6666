package io.jobsift.ingest.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.jobsift.ingest.FakeKafka;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.StateFile;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class KernelLogTest {
    private static final Instant NOW = Instant.parse("2027-01-01T10:00:00Z");
    private static final KernelFormats FORMATS =
            new KernelFormats(ZoneOffset.UTC, Instant.parse("2026-12-31T00:00:00Z"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2026-12-31T01:00:07.000000+01:00 n1 kernel: [    7.000000] NVRM: Xid 79|n1",
                "2026-12-31T00:00:07+0000 n1 kernel: NVRM: Xid 79|n1",
                "Dec 31 00:00:07 n1 kernel: NVRM: Xid 79|n1",
                "[    7.000000] NVRM: Xid 79|",
                "[Thu Dec 31 00:00:07 2026] NVRM: Xid 79|",
                "2026-12-31T00:00:07,000000+00:00 NVRM: Xid 79|"
            })
    void readsEachFormat(String line, String host) {
        assertThat(FORMATS.parse(line, NOW))
                .contains(new KernelLine(host, Instant.parse("2026-12-31T00:00:07Z"), "NVRM: Xid 79"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Dec 31 00:00:07 n1 ana[12]: kernel: NVRM: Xid 79",
                "NVRM: Xid 79",
                "Xyz 99 00:00:07 n1 kernel: a",
                ""
            })
    void leavesOutOtherProgramsLinesAndThoseWithoutATime(String line) {
        assertThat(FORMATS.parse(line, NOW)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"hi\"", "[104,105]"})
    void readsAJournalEntryWithTextOrBytes(String message) {
        assertThat(KernelJournal.parse(
                        "{\"__REALTIME_TIMESTAMP\":\"7000000\",\"_HOSTNAME\":\"n1\",\"MESSAGE\":" + message + "}"))
                .contains(new KernelLine("n1", Instant.ofEpochSecond(7), "hi"));
    }

    /** Version 239 does not know {@code --boot=all}, and 251 needs it. */
    @ParameterizedTest
    @CsvSource({"239,-eq 0", "251,-eq 1"})
    void followsTheMergedJournalOfOldAndNewSystemd(int version, String bootOptions) throws Exception {
        Path journalctl = Files.writeString(folder.resolve("journalctl"), """
                #!/bin/sh
                [ "$1" = --version ] && exec echo "systemd %d (%<d.4)"
                [ "$(echo "$*" | grep -c -e --boot=all)" %s ] || exit 1
                echo '{"__REALTIME_TIMESTAMP":"7000000","MESSAGE":"hi"}'
                exec sleep 60
                """.formatted(version, bootOptions));
        Files.setPosixFilePermissions(journalctl, PosixFilePermissions.fromString("rwx------"));

        try (KernelJournal journal = new KernelJournal(journalctl.toString(), null, Instant.EPOCH, true)) {
            assertThat(await().until(journal::poll, lines -> !lines.isEmpty()))
                    .extracting(KernelLine::text)
                    .containsExactly("hi");
        }
    }

    @Test
    void followsAFileThroughRotationAndTruncation() throws IOException {
        Path path = Files.writeString(folder.resolve("kern.log"), "[1.000000] one\n");
        List<KernelLine> lines = new ArrayList<>();
        try (KernelFile log = new KernelFile(path, FORMATS, true)) {
            lines.addAll(log.poll());
            Files.writeString(
                    Files.move(path, folder.resolve("kern.log.1")), "[2.000000] two\n", StandardOpenOption.APPEND);
            Files.writeString(path, "[3.000000] three\n");
            for (int i = 0; i < 3; i++) {
                lines.addAll(log.poll());
            }
            Files.writeString(path, "[4.000000] four, which is longer\n");
            lines.addAll(log.poll());
        }

        assertThat(lines).extracting(KernelLine::text).containsExactly("one", "two", "three", "four, which is longer");
    }

    @Test
    void sendsRedactedMessagesUnderTheShortHostNameAndResumes() throws Exception {
        FakeKafka kafka = new FakeKafka();
        Path path = Files.writeString(
                folder.resolve("kern.log"), "2020-01-01T12:00:00Z n1.example.org kernel: cifs: password=abc\n");
        try (Shipper shipper = kafka.shipper(folder, 1 << 20, Clock.systemUTC());
                KernelFile log = new KernelFile(path, FORMATS, true)) {
            new KernelShipper(shipper, "local", null, "kern", Instant.EPOCH).tick(log);
            shipper.spool().flush(Duration.ofMinutes(1));
            shipper.spool().deferredWrites().settle();

            assertThat(new KernelShipper(shipper, "local", null, "kern", Instant.EPOCH).since())
                    .isEqualTo("2020-01-01T11:50:00Z");
        }
        assertThat(kafka.entries())
                .map(entry -> Json.read(entry.value(), HostMessage.class))
                .containsExactly(
                        new HostMessage(1, "local", "n1", Instant.parse("2020-01-01T12:00:00Z"), "cifs: password=***"));
    }

    @Test
    void opensItsStateOfVersionOne() throws IOException {
        assertThat(StateFile.read(Path.of("src/test/resources/formats/v1/kernel.json"), KernelShipper.State.class))
                .contains(new KernelShipper.State(1, NOW));
    }
}
