package io.jobsift.ingest.logs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnpackerTest {
    private static final String WORK = "step 1/9\n";
    private static final String CRASH = "Segmentation fault\n";

    private final Map<String, String> logs = new LinkedHashMap<>();

    @ParameterizedTest
    @ValueSource(strings = {"gz", "xz", "bzip2", "zstd"})
    void readsEveryPartOfACompressedFile(String format) throws IOException {
        assertThat(read(joined(packed(format, text(WORK)), packed(format, text(CRASH)))))
                .isEmpty();
        assertThat(logs).containsExactly(entry("f", WORK + CRASH));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "xz", "bzip2"})
    void readsTextThatWasAppendedToACompressedFile(String format) throws IOException {
        assertThat(read(joined(packed(format, text(WORK)), text(CRASH)))).isEmpty();
        assertThat(logs).containsExactly(entry("f", WORK + CRASH));
    }

    @Test
    void saysThatTextAfterZstandardWasNotRead() throws IOException {
        assertThat(read(joined(packed("zstd", text(WORK.repeat(20_000))), text(CRASH))))
                .singleElement()
                .asString()
                .startsWith("The end of f could not be read");
    }

    @Test
    void readsTheLogsOfNestedArchivesAndLeavesOtherMembers() throws IOException {
        byte[] zip = zip(Map.of("rank0.err.xz", packed("xz", text(CRASH))));
        byte[] tar = tar(Map.of("./job.out", text(WORK), "job.sh", text(CRASH), "logs.zip", zip));

        assertThat(read(packed("gz", tar))).isEmpty();
        assertThat(logs).containsExactly(entry("f/job.out", WORK), entry("f/logs.zip/rank0.err.xz", CRASH));
    }

    @Test
    void readsWhatFollowsAnArchive() throws IOException {
        byte[] tar = tar(Map.of("job.out", text(WORK)));

        assertThat(read(joined(joined(tar, tar), text(CRASH)))).isEmpty();
        assertThat(logs).containsExactly(entry("f/job.out", WORK), entry("f/job.out (2)", WORK), entry("f", CRASH));
    }

    @Test
    void keepsTheLastWordsBeforeACut() throws IOException {
        byte[] whole = packed("gz", text(WORK + CRASH));

        assertThat(read(Arrays.copyOf(whole, whole.length - 9)))
                .singleElement()
                .asString()
                .contains("cut short");
        assertThat(logs.get("f")).contains(CRASH.strip());
    }

    @Test
    void noCutLosesALogInSilence() throws IOException {
        Map<String, byte[]> members = Map.of("a.out", text(WORK), "b.err", text(CRASH));
        for (byte[] whole : List.of(tar(members), zip(members), packed("bzip2", tar(members)))) {
            // Shorter beginnings do not show their format.
            for (int length = whole.length > 1000 ? 300 : 30; length < whole.length; length += 3) {
                logs.clear();
                List<String> missing;
                try {
                    missing = read(Arrays.copyOf(whole, length));
                } catch (IOException refused) {
                    continue;
                }
                assertThat(!missing.isEmpty() || logs.containsValue(CRASH))
                        .as("cut at %d of %d", length, whole.length)
                        .isTrue();
            }
        }
    }

    @Test
    void namesABinaryMemberAndALinkThatLeadsOutOfTheArchive() throws IOException {
        ByteArrayOutputStream link = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(link)) {
            TarArchiveEntry entry = new TarArchiveEntry("job.err", TarArchiveEntry.LF_SYMLINK);
            entry.setLinkName("/scratch/job.err");
            out.putArchiveEntry(entry);
            out.closeArchiveEntry();
        }

        assertThat(read(joined(tar(Map.of("core.out", text("\u007fELF"), "job.out", text(WORK))), link.toByteArray())))
                .satisfiesExactly(
                        first -> assertThat(first).contains("f/core.out", "binary"),
                        second -> assertThat(second).contains("f/job.err", "link to /scratch/job.err"));
    }

    @Test
    void leavesACompilersFilesOutAndReadsTextWithTheSameEndings() throws IOException {
        byte[] program = text("\u007fELF");

        assertThat(read(tar(
                        Map.of("bin/a.out", program, "main.o", program, "job.o", text(WORK), "job.e", text(CRASH)))))
                .isEmpty();
        assertThat(logs).containsOnly(entry("f/job.o", WORK), entry("f/job.e", CRASH));
    }

    @Test
    void refusesAnArchiveWithoutLogsAndEndlessLayers() throws IOException {
        byte[] layered = text(WORK);
        for (int i = 0; i < 12; i++) {
            layered = packed("gz", layered);
        }
        byte[] deep = layered;

        assertThatThrownBy(() -> read(deep)).hasMessageContaining("more than 8 layers");
        assertThatThrownBy(() -> read(zip(Map.of("data.csv", text("1"))))).hasMessageContaining("named like a log");
    }

    @Test
    void textThatBeginsLikeDeflateIsText() throws IOException {
        assertThat(read(text("x^2 = 4\n"))).isEmpty();
        assertThat(logs).containsExactly(entry("f", "x^2 = 4\n"));
    }

    private List<String> read(byte[] file) throws IOException {
        return Unpacker.read("f", new ByteArrayInputStream(file), (name, text) -> {
            try {
                logs.put(name, new String(text.readAllBytes(), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static byte[] text(String text) {
        return text.getBytes(UTF_8);
    }

    private static byte[] joined(byte[] first, byte[] second) {
        byte[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    private static byte[] packed(String format, byte[] content) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(format, file)) {
            out.write(content);
        }
        return file.toByteArray();
    }

    private static byte[] tar(Map<String, byte[]> members) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(file)) {
            for (Map.Entry<String, byte[]> member : new TreeMap<>(members).entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(member.getKey());
                entry.setSize(member.getValue().length);
                out.putArchiveEntry(entry);
                out.write(member.getValue());
                out.closeArchiveEntry();
            }
        }
        return file.toByteArray();
    }

    private static byte[] zip(Map<String, byte[]> members) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(file)) {
            for (Map.Entry<String, byte[]> member : new TreeMap<>(members).entrySet()) {
                out.putNextEntry(new ZipEntry(member.getKey()));
                out.write(member.getValue());
            }
        }
        return file.toByteArray();
    }
}
