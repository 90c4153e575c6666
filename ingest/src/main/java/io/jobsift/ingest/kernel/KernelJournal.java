package io.jobsift.ingest.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The kernel's messages in systemd's journal, through {@code journalctl}. */
public final class KernelJournal implements KernelLog {
    private static final Pattern VERSION = Pattern.compile("systemd (\\d{1,5})");
    private static final int FIRST_TO_FOLLOW_ONE_BOOT = 250;

    private final Process process;
    private final boolean follow;
    private final LineSplitter lines = new LineSplitter();
    private final byte[] buffer = new byte[64 * 1024];
    private boolean exhausted;

    /** @param folder of journal files, such as those that nodes forward; null for this machine's */
    public KernelJournal(@Nullable Path folder, Instant since, boolean follow) throws IOException {
        this("journalctl", folder, since, follow);
    }

    KernelJournal(String program, @Nullable Path folder, Instant since, boolean follow) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                program,
                "--output=json",
                "--output-fields=MESSAGE,_HOSTNAME",
                "--no-pager",
                "--no-tail",
                "--merge",
                "--since=@" + Math.max(0, since.getEpochSecond()),
                "_TRANSPORT=kernel"));
        if (folder != null) {
            command.add("--directory=" + folder);
        }
        this.follow = follow;
        try {
            if (follow) {
                command.add("--follow");
                if (followsOneBoot(program)) {
                    command.add("--boot=all");
                }
            }
            this.process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            throw new IOException("journalctl cannot be started. Name a kernel log file instead.", e);
        }
    }

    /**
     * From systemd 250 on, {@code --follow} implies {@code --boot}, which some versions then refuse beside
     * {@code --merge}. Much older ones do not know {@code --boot=all}.
     */
    private static boolean followsOneBoot(String program) throws IOException {
        try (InputStream answer =
                new ProcessBuilder(program, "--version").start().getInputStream()) {
            Matcher version = VERSION.matcher(new String(answer.readAllBytes(), UTF_8));
            return version.lookingAt() && Integer.parseInt(version.group(1)) >= FIRST_TO_FOLLOW_ONE_BOOT;
        }
    }

    @Override
    public List<KernelLine> poll() throws IOException, InterruptedException {
        if (follow && process.isAlive() && process.getInputStream().available() == 0) {
            return List.of();
        }
        int count = process.getInputStream().read(buffer);
        if (count >= 0) {
            return lines.accept(buffer, count).stream()
                    .flatMap(line -> parse(line).stream())
                    .toList();
        }
        if (process.waitFor() != 0 || follow) {
            throw new IOException("journalctl ended with status " + process.exitValue()
                    + ", for the reason that it gives above. You can name a kernel log file instead.");
        }
        exhausted = true;
        return List.of();
    }

    /** The journal gives text that is not UTF-8 as an array of bytes. */
    static Optional<KernelLine> parse(String json) {
        JsonNode entry;
        try {
            entry = Json.read(json.getBytes(UTF_8), JsonNode.class);
        } catch (FormatException notAnEntry) {
            return Optional.empty();
        }
        JsonNode message = entry.path("MESSAGE");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        message.forEach(value -> bytes.write(value.asInt()));
        String text = message.isTextual() ? message.asText() : bytes.toString(UTF_8);
        long micros = entry.path("__REALTIME_TIMESTAMP").asLong();
        return text.isEmpty() || micros == 0
                ? Optional.empty()
                : Optional.of(new KernelLine(
                        entry.path("_HOSTNAME").textValue(), Instant.EPOCH.plus(micros, ChronoUnit.MICROS), text));
    }

    @Override
    public boolean isExhausted() {
        return exhausted;
    }

    @Override
    public void close() {
        process.destroy();
    }
}
