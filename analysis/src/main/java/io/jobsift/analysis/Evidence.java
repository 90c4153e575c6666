package io.jobsift.analysis;

/** All that one source has shown so far. A later one of the same source replaces it. Its bytes are versioned and under 900 KiB, usually a few. */
public final class Evidence {
    private Evidence() {}

    public String source() {
        throw new UnsupportedOperationException();
    }

    public long lines() {
        throw new UnsupportedOperationException();
    }

    public byte[] toBytes() {
        throw new UnsupportedOperationException();
    }

    public static Evidence fromBytes(byte[] bytes) {
        throw new UnsupportedOperationException();
    }
}
