package io.jobsift.search.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.schemas.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Base64;
import javax.net.ssl.SSLContext;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.TlsConfig;
import org.apache.hc.client5.http.impl.nio.PoolingAsyncClientConnectionManagerBuilder;
import org.apache.hc.client5.http.nio.AsyncClientConnectionManager;
import org.apache.hc.client5.http.ssl.ClientTlsStrategyBuilder;
import org.apache.hc.client5.http.ssl.HostnameVerificationPolicy;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.message.BasicHeader;
import org.apache.hc.core5.http2.HttpVersionPolicy;
import org.apache.hc.core5.ssl.SSLContexts;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.json.jackson.JacksonJsonpMapper;
import org.opensearch.client.transport.OpenSearchTransport;
import org.opensearch.client.transport.httpclient5.ApacheHttpClient5TransportBuilder;

/** Sets up HTTP, TLS and the login. */
final class Transports {
    private static final int CONNECTIONS = 64;

    private Transports() {}

    /** Throws {@link IllegalArgumentException} for a URL or a certificate file that cannot be used. */
    static OpenSearchTransport open(SearchAccess access, Duration patience) {
        HttpHost[] hosts = access.urls().stream().map(Transports::host).toArray(HttpHost[]::new);
        AsyncClientConnectionManager connections = connections(access.caFile());
        return ApacheHttpClient5TransportBuilder.builder(hosts)
                .setMapper(new JacksonJsonpMapper(Json.mapper().copy()))
                .setDefaultHeaders(login(access))
                .setRequestConfigCallback(request -> request.setResponseTimeout(Timeout.of(patience)))
                .setHttpClientConfigCallback(client -> client.setConnectionManager(connections)
                        .disableContentCompression()
                        .disableRedirectHandling())
                .build();
    }

    private static HttpHost host(String url) {
        try {
            HttpHost host = HttpHost.create(url.replaceFirst("/$", ""));
            if (url.matches("https?://[^@]+")) {
                return host;
            }
        } catch (URISyntaxException e) {
            throw notAUrl(url);
        }
        throw notAUrl(url);
    }

    private static IllegalArgumentException notAUrl(String url) {
        return new IllegalArgumentException("\"" + url.replaceFirst("[^/]*@", "…@")
                + "\" is not the URL of an OpenSearch node. Give one like https://os1:9200, without a login or a path");
    }

    /** Sent unasked, which saves uploading each bulk request twice. */
    private static Header[] login(SearchAccess access) {
        if (access.user() == null) {
            return new Header[0];
        }
        String pair = Base64.getEncoder().encodeToString((access.user() + ":" + access.password()).getBytes(UTF_8));
        return new Header[] {new BasicHeader(HttpHeaders.AUTHORIZATION, "Basic " + pair, true)};
    }

    private static AsyncClientConnectionManager connections(@Nullable Path caFile) {
        return PoolingAsyncClientConnectionManagerBuilder.create()
                .setTlsStrategy(ClientTlsStrategyBuilder.create()
                        .setSslContext(caFile == null ? SSLContexts.createSystemDefault() : trusting(caFile))
                        .setHostVerificationPolicy(HostnameVerificationPolicy.BOTH)
                        .buildAsync())
                .setDefaultTlsConfig(TlsConfig.custom()
                        .setVersionPolicy(HttpVersionPolicy.FORCE_HTTP_1)
                        .build())
                .setDefaultConnectionConfig(ConnectionConfig.custom()
                        .setConnectTimeout(Timeout.ofSeconds(10))
                        .setValidateAfterInactivity(TimeValue.ofSeconds(5))
                        .build())
                .setMaxConnPerRoute(CONNECTIONS)
                .setMaxConnTotal(CONNECTIONS)
                .build();
    }

    private static SSLContext trusting(Path caFile) {
        try (InputStream in = Files.newInputStream(caFile)) {
            KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
            trusted.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trusted.setCertificateEntry("ca-" + trusted.size(), certificate);
            }
            if (trusted.size() == 0) {
                throw new IllegalArgumentException(
                        caFile + " holds no certificate. Give OpenSearch's CA as a PEM file");
            }
            return SSLContexts.custom().loadTrustMaterial(trusted, null).build();
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalArgumentException(
                    "Cannot read certificates from " + caFile + ". Give OpenSearch's CA as a readable PEM file", e);
        }
    }
}
