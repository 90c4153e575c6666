package io.jobsift.stack.roles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RollingLogTest {
    @Test
    void keepsTheNewestLinesInTwoFilesAcrossARestart(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.log");
        for (String line : List.of("1111", "2222", "3333", "4444", "5555")) {
            try (RollingLog log = new RollingLog(file, 8)) {
                log.write(line.getBytes(UTF_8));
            }
        }

        assertThat(folder.resolve("a.log.1")).hasContent("33334444");
        assertThat(file).hasContent("5555");
        assertThat(folder.toFile().list()).hasSize(2);
    }
}
