package io.jobsift.searchnode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.opensearch.Version;
import org.opensearch.client.node.NodeClient;
import org.opensearch.common.network.NetworkService;
import org.opensearch.common.settings.Settings;
import org.opensearch.common.util.PageCacheRecycler;
import org.opensearch.common.util.concurrent.ThreadContext;
import org.opensearch.core.common.io.stream.NamedWriteableRegistry;
import org.opensearch.core.indices.breaker.CircuitBreakerService;
import org.opensearch.core.rest.RestStatus;
import org.opensearch.plugins.ActionPlugin;
import org.opensearch.plugins.NetworkPlugin;
import org.opensearch.plugins.Plugin;
import org.opensearch.rest.BytesRestResponse;
import org.opensearch.rest.RestChannel;
import org.opensearch.rest.RestHandler;
import org.opensearch.rest.RestRequest;
import org.opensearch.telemetry.tracing.Tracer;
import org.opensearch.threadpool.ThreadPool;
import org.opensearch.transport.SharedGroupFactory;
import org.opensearch.transport.Transport;
import org.opensearch.transport.netty4.Netty4Transport;

/** Keeps the machine's other users out: HTTP needs the login, and the port for other nodes hangs up on everyone. */
public final class LockPlugin extends Plugin implements ActionPlugin, NetworkPlugin {
    static final String TRANSPORT = "closed";
    static final String PASSWORD_FILE = "password";

    private static final String USER = "jobsift";

    private final byte[] expected;

    /** The password lies in the node's folder, since any user can read a command line. */
    public LockPlugin(Settings settings) throws IOException {
        String password = Files.readString(Path.of(settings.get("path.home"), PASSWORD_FILE))
                .strip();
        expected = Base64.getEncoder().encode((USER + ":" + password).getBytes(UTF_8));
    }

    @Override
    public UnaryOperator<RestHandler> getRestHandlerWrapper(ThreadContext context) {
        return handler -> new RestHandler.Wrapper(handler) {
            @Override
            public void handleRequest(RestRequest request, RestChannel channel, NodeClient client) throws Exception {
                if (admits(request)) {
                    super.handleRequest(request, channel, client);
                } else {
                    channel.sendResponse(refusal());
                }
            }
        };
    }

    /** A single node calls itself without the network, but it cannot be told not to listen. */
    @Override
    public Map<String, Supplier<Transport>> getTransports(
            Settings settings,
            ThreadPool threads,
            PageCacheRecycler pages,
            CircuitBreakerService breakers,
            NamedWriteableRegistry writeables,
            NetworkService network,
            Tracer tracer) {
        return Map.of(
                TRANSPORT,
                () ->
                        new Netty4Transport(
                                settings,
                                Version.CURRENT,
                                threads,
                                network,
                                pages,
                                writeables,
                                breakers,
                                new SharedGroupFactory(settings),
                                tracer) {
                            @Override
                            protected ChannelHandler getServerChannelInitializer(String name) {
                                return new HangUp();
                            }
                        });
    }

    private boolean admits(RestRequest request) {
        String given = requireNonNullElse(request.header("Authorization"), "").replaceFirst("(?i)^Basic +", "");
        return MessageDigest.isEqual(expected, given.getBytes(UTF_8));
    }

    private static BytesRestResponse refusal() {
        BytesRestResponse refusal = new BytesRestResponse(
                RestStatus.UNAUTHORIZED,
                "This needs opensearch_user and opensearch_password from the stack's endpoints.json.\n");
        refusal.addHeader("WWW-Authenticate", "Basic realm=\"jobsift\"");
        return refusal;
    }

    private static final class HangUp extends ChannelInitializer<Channel> {
        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // Nothing reads from the channel, whether or not it closes.
        protected void initChannel(Channel channel) {
            channel.close();
        }
    }
}
