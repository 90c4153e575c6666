package io.jobsift.cli.silence;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.type.TypeReference;
import io.jobsift.alerts.silence.Silence;
import io.jobsift.alerts.silence.SilenceRequest;
import io.jobsift.cli.query.ApiClient;
import io.jobsift.cli.query.ApiFailure;
import io.jobsift.cli.query.ApiPath;
import io.jobsift.search.client.Page;
import java.net.URLEncoder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For whoever has a token. */
record ServerSilences(ApiClient api) implements SilenceStore {
    private static final TypeReference<Page<Silence>> LIST = new TypeReference<>() {};
    private static final TypeReference<Silence> ONE = new TypeReference<>() {};

    @Override
    public List<Silence> read() {
        return call("GET", "", null, LIST).items();
    }

    @Override
    public Silence add(SilenceRequest request) {
        return call("POST", "", request, ONE);
    }

    @Override
    public Silence end(String id) {
        return call("DELETE", "/" + URLEncoder.encode(id, UTF_8), null, ONE);
    }

    private <T> T call(String method, String rest, @Nullable SilenceRequest body, TypeReference<T> type) {
        try {
            return api.send(method, ApiPath.of("/silences" + rest), body, answer -> ApiClient.json(answer, type));
        } catch (ApiFailure e) {
            throw e.asUserError();
        }
    }
}
