package io.jobsift.ingest.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.OpenFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SizeHistoryTest {
    private static final Instant START = Instant.parse("2026-01-05T10:00:00Z");

    @Test
    void aLineThatComesWhileTheFileIsOpenedIsNotTakenForARewrite(@TempDir Path folder) throws IOException {
        Path log =
                Files.setLastModifiedTime(Files.writeString(folder.resolve("all.log"), "one\n"), FileTime.from(START));
        FileAccess overtaken = new FileAccess() {
            @Override
            public OpenFile open(Path path) throws IOException {
                Files.writeString(path, "two\n", StandardOpenOption.APPEND);
                Files.setLastModifiedTime(path, FileTime.from(START.plusSeconds(10)));
                return super.open(path);
            }
        };
        SizeHistory history = new SizeHistory(log, null);

        history.observe(new FileAccess(), START, true);
        history.observe(overtaken, START.plusSeconds(10), true);
        history.observe(new FileAccess(), START.plusSeconds(11), true);

        assertThat(history.sizeBefore(START.plusSeconds(5))).isEqualTo(4);
        assertThat(history.sizeAfter(START.plusSeconds(5))).isEqualTo(8);
    }
}
