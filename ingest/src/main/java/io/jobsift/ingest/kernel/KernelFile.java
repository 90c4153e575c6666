package io.jobsift.ingest.kernel;

import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.FileFacts;
import io.jobsift.ingest.file.OpenFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/** A kernel log file, read from its start. Repeats do no harm, so after any rotation it simply starts again. */
public final class KernelFile implements KernelLog {
    private static final int HEAD_BYTES = 256;

    private final Path path;
    private final KernelFormats formats;
    private final boolean follow;
    private final FileAccess access = new FileAccess();
    private final byte[] buffer = new byte[64 * 1024];
    private LineSplitter lines = new LineSplitter();
    private OpenFile file;
    private long offset;
    private byte[] head = {};
    private boolean exhausted;

    public KernelFile(Path path, KernelFormats formats, boolean follow) throws IOException {
        this.path = path;
        this.formats = formats;
        this.follow = follow;
        this.file = access.open(path);
    }

    @Override
    public List<KernelLine> poll() throws IOException {
        byte[] headNow = Arrays.copyOf(buffer, file.read(0, buffer, HEAD_BYTES));
        if (file.size() < offset
                || headNow.length < head.length
                || !Arrays.equals(head, 0, head.length, headNow, 0, head.length)) {
            restart();
        }
        head = headNow;
        int count = file.read(offset, buffer, buffer.length);
        offset += count;
        if (count > 0) {
            return parse(lines.accept(buffer, count));
        }
        exhausted = !follow;
        if (follow && !isReplaced()) {
            return List.of();
        }
        List<KernelLine> last = parse(lines.finish());
        if (follow) {
            OpenFile next = access.open(path);
            file.close();
            file = next;
            restart();
        }
        return last;
    }

    /** The old file is read on until its successor has been written to. */
    private boolean isReplaced() throws IOException {
        FileFacts facts = access.statIfThere(path);
        return facts != null && !facts.key().equals(file.key()) && facts.size() > 0;
    }

    private void restart() {
        offset = 0;
        head = new byte[0];
        lines = new LineSplitter();
    }

    private List<KernelLine> parse(List<String> text) {
        Instant now = Instant.now();
        return text.stream().flatMap(line -> formats.parse(line, now).stream()).toList();
    }

    @Override
    public boolean isExhausted() {
        return exhausted;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
