package io.jobsift.ingest.logs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogFolderTest {
    @TempDir
    Path top;

    @Test
    void followsLinksButListsNoFileTwiceAndNoNeighboursLogs() throws IOException {
        for (String file : new String[] {"job/run.out", "job/run.err.xz", "job/run.sh", "ranks/0.err", "other/x.log"}) {
            Files.createDirectories(top.resolve(file).getParent());
            Files.createFile(top.resolve(file));
        }
        Path job = top.resolve("job");
        Files.createSymbolicLink(job.resolve("ranks"), Path.of("../ranks"));
        Files.createSymbolicLink(job.resolve("latest.log"), Path.of("run.out"));
        Files.createSymbolicLink(job.resolve("up"), Path.of(".."));
        Files.createSymbolicLink(top.resolve("ranks/loop"), Path.of("."));
        Files.createSymbolicLink(job.resolve("gone.err"), Path.of("nowhere"));
        Files.createSymbolicLink(job.resolve("POTCAR"), Path.of("nowhere"));

        LogFolder folder = LogFolder.list(job, below -> LogNames.isLog(below.toString()));

        assertThat(folder.logs())
                .map(log -> job.relativize(log).toString())
                .containsExactly("ranks/0.err", "run.err.xz", "run.out");
        assertThat(folder.unreadable()).containsOnlyKeys(List.of(job.resolve("gone.err")));
    }

    @Test
    void listsStreamsWithShortEndingsButNoObjectsOrMeshes() throws IOException {
        List<String> streams = List.of("errfile", "errors", "fit.Rout", "job.e", "job.o", "outfile");
        for (String stream : streams) {
            Files.writeString(top.resolve(stream), "step 1/9\n");
        }
        Files.writeString(top.resolve("main.o"), "\u007fELF");
        Files.write(top.resolve("mac.o"), HexFormat.of().parseHex("cffaedfe07000001"));
        Files.writeString(top.resolve("mesh.e"), "CDF\u0002");

        LogFolder folder = LogFolder.list(top, below -> LogNames.isLog(below.toString()));

        assertThat(folder.logs()).map(log -> top.relativize(log).toString()).isEqualTo(streams);
        assertThat(folder.unreadable()).isEmpty();
    }
}
