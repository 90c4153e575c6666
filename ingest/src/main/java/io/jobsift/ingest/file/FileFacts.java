package io.jobsift.ingest.file;

import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;

/**
 * What one {@code stat} tells of a file.
 *
 * @param key device and inode, which a later file may reuse
 */
public record FileFacts(String key, long size, Instant modified) {
    /** As {@code equals}, which in a record is slow without the optimising compiler. Every poll of a file asks this. */
    public boolean isSameAs(FileFacts other) {
        return size == other.size && modified.equals(other.modified) && key.equals(other.key);
    }

    public static FileFacts of(BasicFileAttributes attributes) {
        return new FileFacts(
                String.valueOf(attributes.fileKey()),
                attributes.size(),
                attributes.lastModifiedTime().toInstant());
    }
}
