package io.jobsift.server.otlp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.UnsafeByteOperations;
import io.javalin.http.Context;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.Json;
import io.jobsift.server.access.Caller;
import io.jobsift.server.access.Refusal;
import io.jobsift.server.intake.Intake;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** {@code POST /v1/logs}. Successes and failures are answered in the request's own encoding, as OTLP demands. */
public final class OtlpRoute {
    public static final String PATH = "/v1/logs";

    private static final String PROTOBUF = "application/x-protobuf";
    private static final String JSON = "application/json";

    private final Intake intake;
    private final Redactor redactor;

    public OtlpRoute(Intake intake, Redactor redactor) {
        this.intake = intake;
        this.redactor = redactor;
    }

    public void take(Context context) throws InterruptedException {
        boolean protobuf = isOfType(context, PROTOBUF);
        if (!protobuf && !isOfType(context, JSON)) {
            throw new Refusal(415, "Send OTLP as " + PROTOBUF + " or " + JSON + ".");
        }
        Optional<String> onlyOwner = Caller.of(context).onlyOwner();
        LogBatch.Rejected rejected = intake.take(
                context,
                body -> LogBatch.decode(
                        protobuf ? new ProtobufMessage(UnsafeByteOperations.unsafeWrap(body)) : JsonMessage.parse(body),
                        onlyOwner,
                        redactor));
        context.contentType(protobuf ? PROTOBUF : JSON).result(protobuf ? asProtobuf(rejected) : asJson(rejected));
    }

    /** The body is a {@code google.rpc.Status}. */
    public static void fail(Context context, int status, String message) {
        context.status(status);
        if (isOfType(context, PROTOBUF)) {
            context.contentType(PROTOBUF).result(encode(out -> out.writeString(2, message)));
        } else {
            context.contentType(JSON).result(Json.bytes(Map.of("message", message)));
        }
    }

    private static byte[] asProtobuf(LogBatch.Rejected rejected) {
        if (rejected.records() == 0) {
            return new byte[0];
        }
        return encode(response -> response.writeByteArray(1, encode(partial -> {
            partial.writeInt64(1, rejected.records());
            partial.writeString(2, rejected.reason());
        })));
    }

    private static byte[] asJson(LogBatch.Rejected rejected) {
        ObjectNode response = Json.mapper().createObjectNode();
        if (rejected.records() > 0) {
            response.putObject("partialSuccess")
                    .put("rejectedLogRecords", Long.toString(rejected.records()))
                    .put("errorMessage", rejected.reason());
        }
        return Json.bytes(response);
    }

    private static boolean isOfType(Context context, String type) {
        return requireNonNullElse(context.contentType(), "")
                .toLowerCase(Locale.ROOT)
                .startsWith(type);
    }

    private static byte[] encode(FieldWriter fields) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            CodedOutputStream out = CodedOutputStream.newInstance(bytes);
            fields.write(out);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private interface FieldWriter {
        void write(CodedOutputStream out) throws IOException;
    }
}
