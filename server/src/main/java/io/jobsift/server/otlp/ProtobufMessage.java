package io.jobsift.server.otlp;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import io.jobsift.schemas.FormatException;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * Reads fields straight from the bytes. The generated classes would refuse a whole batch for one byte of invalid UTF-8,
 * which job output has, and would take fifty times its size in memory for a batch of empty records.
 */
record ProtobufMessage(ByteString bytes) implements OtlpMessage {
    @Override
    public void forEach(OtlpField field, Consumer<OtlpMessage> visitor) {
        scan(field, in -> visitor.accept(new ProtobufMessage(in.readBytes())));
    }

    @Override
    public Optional<String> scalar(OtlpField field) {
        AtomicReference<String> last = new AtomicReference<>();
        scan(
                field,
                in -> last.set(
                        switch (field) {
                            case BOOLEAN -> Boolean.toString(in.readBool());
                            case INTEGER -> Long.toString(in.readInt64());
                            case DOUBLE -> Double.toString(in.readDouble());
                            default -> in.readBytes().toStringUtf8();
                        }));
        return Optional.ofNullable(last.get());
    }

    private void scan(OtlpField field, ValueReader reader) {
        CodedInputStream in = bytes.newCodedInput();
        in.enableAliasing(true);
        try {
            for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
                if (WireFormat.getTagFieldNumber(tag) == field.number()
                        && WireFormat.getTagWireType(tag) == wireType(field)) {
                    reader.read(in);
                } else if (!in.skipField(tag)) {
                    throw new FormatException("The body is not OTLP in protobuf: a group ends that never began");
                }
            }
        } catch (IOException e) {
            throw new FormatException("The body is not OTLP in protobuf: it is cut off or damaged", e);
        }
    }

    private static int wireType(OtlpField field) {
        return switch (field) {
            case BOOLEAN, INTEGER -> WireFormat.WIRETYPE_VARINT;
            case DOUBLE -> WireFormat.WIRETYPE_FIXED64;
            default -> WireFormat.WIRETYPE_LENGTH_DELIMITED;
        };
    }

    private interface ValueReader {
        void read(CodedInputStream in) throws IOException;
    }
}
