package io.jobsift.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StorageTest {
    @TempDir
    Path folder;

    @Test
    void aFileIsPrivateUnlessAskedAndNoDraftStays() throws IOException {
        Path file = folder.resolve("state");

        AtomicFile.write(file, "one".getBytes(UTF_8));
        AtomicFile.write(file, "two".getBytes(UTF_8), AtomicFile.Option.DURABLE);

        assertThat(file).hasContent("two");
        assertThat(mode(file)).isEqualTo("rw-------");
        assertThat(folder.toFile().list()).containsExactly("state");
    }

    @Test
    void aReplacedFileCanKeepItsMode() throws IOException {
        Path file = Files.createFile(folder.resolve("tokens"));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));

        AtomicFile.write(file, new byte[1], AtomicFile.Option.KEEP_OWNERSHIP);

        assertThat(mode(file)).isEqualTo("rw-r-----");
    }

    @Test
    void aLockHasOneHolderAndTheNextWaitsForIt() throws Exception {
        Path path = PrivateFolder.create(folder.resolve("a/b")).resolve("lock");
        LockFile first = LockFile.take(path);
        FutureTask<LockFile> second = new FutureTask<>(() -> LockFile.take(path));
        new Thread(second).start();

        assertThat(LockFile.tryTake(path)).isNull();
        assertThat(second).isNotDone();
        first.close();
        second.get().close();
        assertThat(mode(folder.resolve("a"))).isEqualTo("rwx------");
    }

    private static String mode(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }
}
