package io.jobsift.ingest.tail;

import io.jobsift.ingest.file.OpenFile;
import java.io.IOException;
import java.nio.file.Path;

/** What a {@link FileTail} needs of its job. */
interface TailFamily {
    /** Whether the file is another tail's. */
    boolean isTaken(OpenFile file, FileTail asker) throws IOException;

    /** A rotated file that was written after the tail's own, and that nobody may have read. */
    void found(Path rotated);

    /** The tail's path or key may have changed. */
    void moved(FileTail tail);
}
