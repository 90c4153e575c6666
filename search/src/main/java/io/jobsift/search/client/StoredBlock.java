package io.jobsift.search.client;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.github.luben.zstd.Zstd;
import io.jobsift.protocol.LogBlock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A {@link LogBlock} as a document. Its bytes are compressed here, which costs far less than leaving it to OpenSearch.
 *
 * @param host that printed it, where its shipper said so
 * @param lastLine the number of the line in which the last byte lies
 */
@SuppressWarnings("ArrayRecordComponent") // Written once and read once.
public record StoredBlock(
        int schema,
        String key,
        @Nullable String owner,
        String sourceId,
        String label,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String host,
        Instant time,
        long offset,
        long end,
        int length,
        long firstLine,
        long lastLine,
        byte[] zstd) {
    private static final int SCHEMA = 1;
    private static final int FASTEST = 1;

    public static StoredBlock of(LogBlock block) {
        byte[] bytes = block.bytes();
        boolean endsALine = bytes.length > 0 && bytes[bytes.length - 1] == '\n';
        return new StoredBlock(
                SCHEMA,
                block.job().key(),
                block.job().owner(),
                block.source().id(),
                block.source().label(),
                block.source().host(),
                block.time(),
                block.offset(),
                block.offset() + bytes.length,
                bytes.length,
                block.firstLine(),
                block.firstLine() + block.newlines() - (endsALine ? 1 : 0),
                Zstd.compress(bytes, FASTEST));
    }

    public byte[] bytes() {
        return Zstd.decompress(zstd, length);
    }
}
