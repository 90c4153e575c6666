package io.jobsift.ingest.follow;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.ingest.file.NamedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class DiscoveryTest {
    @TempDir
    Path folder;

    @Test
    void followsALinkToAFolderElsewhereOnceAndWaitsForALinkToNothing(@TempDir Path elsewhere) throws IOException {
        Files.createFile(elsewhere.resolve("a.log"));
        Files.createSymbolicLink(elsewhere.resolve("back"), folder);
        Files.createSymbolicLink(folder.resolve("one"), elsewhere);
        Files.createSymbolicLink(folder.resolve("two"), elsewhere);
        Files.createSymbolicLink(folder.resolve("b.log"), folder.resolve("later"));

        assertThat(new Discovery(folder, _file -> true, folder.resolve("home")).newFiles(Instant.now(), _problem -> {}))
                .extracting(file -> file.path().getFileName().toString())
                .containsExactlyInAnyOrder("a.log", "b.log");
    }

    @Test
    void aFileThatMayBeAnObjectIsFoundOnceItHoldsText() throws IOException {
        Path object = Files.createFile(folder.resolve("main.o"));
        Path output = Files.createFile(folder.resolve("job.o"));
        Discovery place = new Discovery(folder, _file -> true, folder.resolve("home"));
        assertThat(place.newFiles(Instant.now(), _problem -> {})).isEmpty();

        Files.writeString(object, "\u007fELF");
        Files.writeString(output, "step 1/9\n");

        assertThat(place.newFiles(Instant.now(), _problem -> {}))
                .extracting(NamedFile::name)
                .containsExactly("job.o");
        assertThat(place.newFiles(Instant.now(), _problem -> {})).isEmpty();
    }

    @Test
    void soIsALinkWithSuchANameWhoseFileComesLater(@TempDir Path elsewhere) throws IOException {
        Files.createSymbolicLink(folder.resolve("job.e"), elsewhere.resolve("later"));
        Discovery place = new Discovery(folder, _file -> true, folder.resolve("home"));
        assertThat(place.newFiles(Instant.now(), _problem -> {})).isEmpty();

        Files.writeString(elsewhere.resolve("later"), "Segmentation fault\n");

        assertThat(place.newFiles(Instant.now(), _problem -> {}))
                .extracting(NamedFile::name)
                .containsExactly("job.e");
    }

    @ParameterizedTest
    @CsvSource({
        ".,a.log run/b.log",
        "*.log,a.log",
        "*/*.log,b.log",
        "**/*.log,a.log b.log",
        "a.*,a.dat a.log",
        "a.dat,a.dat"
    })
    void findsEachFileOnceAndNothingHiddenOrInTheHome(String given, String names) throws IOException {
        for (String name : List.of("a.log", "a.dat", ".hidden.log", "run/b.log", "home/c.log")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.createFile(folder.resolve(name));
        }
        Discovery place =
                new Discovery(folder.resolve(given), file -> file.toString().endsWith(".log"), folder.resolve("home"));

        assertThat(place.newFiles(Instant.now(), _problem -> {}))
                .extracting(NamedFile::name)
                .containsExactly(names.split(" "));
        assertThat(place.newFiles(Instant.now(), _problem -> {})).isEmpty();
    }
}
