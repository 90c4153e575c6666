package io.jobsift.protocol.http;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.ServerAccess;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.UnknownHostException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A shipper's calls to a server. Each failure is an {@link IOException} whose message is a sentence for the user. */
public final class ServerClient {
    public static final String CALLER_PATH = "/api/v1/caller";
    public static final String SHIPMENTS_PATH = "/api/v1/shipments";

    private static final Duration ANSWERS_WITHIN = Duration.ofSeconds(60);
    private static final int LONGEST_ANSWER = 1 << 20;

    private final ServerAccess server;

    public ServerClient(ServerAccess server) {
        this.server = server;
    }

    /** The server answered, but not with a success. */
    public static final class RefusedException extends IOException {
        private static final long serialVersionUID = 1;

        private final int status;

        public RefusedException(int status, String message) {
            super(message);
            this.status = status;
        }

        public int status() {
            return status;
        }

        /** Whether it is the token that is refused, so that asking again will not help. */
        public boolean isDenial() {
            return status == HttpURLConnection.HTTP_UNAUTHORIZED || status == HttpURLConnection.HTTP_FORBIDDEN;
        }
    }

    public Identity identity() throws IOException {
        return answer(server.request("GET", CALLER_PATH, ANSWERS_WITHIN), null, Identity.class);
    }

    /** Returns once Kafka has the records of a {@link RecordBatch}. */
    public Receipt ship(byte[] batch) throws IOException {
        HttpURLConnection request = server.request("POST", SHIPMENTS_PATH, ANSWERS_WITHIN);
        request.setRequestProperty("Content-Type", RecordBatch.CONTENT_TYPE);
        request.setDoOutput(true);
        return answer(request, batch, Receipt.class);
    }

    private <T> T answer(HttpURLConnection request, byte @Nullable [] body, Class<T> type) throws IOException {
        int status;
        byte[] answer;
        try {
            if (body != null) {
                request.getOutputStream().write(body);
            }
            status = request.getResponseCode();
            try (InputStream in =
                    status < HttpURLConnection.HTTP_BAD_REQUEST ? request.getInputStream() : request.getErrorStream()) {
                answer = in == null ? new byte[0] : in.readNBytes(LONGEST_ANSWER);
            }
        } catch (IOException e) {
            String reason = e instanceof UnknownHostException ? "unknown host" : e.getMessage();
            throw new IOException(
                    "Cannot reach the server at " + server + " (" + reason + "). Check its address, and that it runs.",
                    e);
        }
        try {
            if (status == HttpURLConnection.HTTP_OK) {
                return Json.read(answer, type);
            }
            throw new RefusedException(
                    status,
                    "The server at " + server + " answered " + status + ": "
                            + Json.read(answer, JsonNode.class).path("error").asText());
        } catch (FormatException notOurs) {
            throw new RefusedException(
                    status,
                    "The answer of " + server + " (status " + status
                            + ") is not that of a jobsift server. Check its address and any proxy before it.");
        }
    }
}
