package io.jobsift.ingest.tail;

import java.io.IOException;
import java.io.InputStream;

/** Opens a pipe or a packed file only when it is needed. */
public interface StreamOpener {
    InputStream open() throws IOException;
}
