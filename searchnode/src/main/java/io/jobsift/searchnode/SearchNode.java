package io.jobsift.searchnode;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.opensearch.analysis.common.CommonAnalysisPlugin;
import org.opensearch.common.settings.Settings;
import org.opensearch.env.Environment;
import org.opensearch.node.Node;
import org.opensearch.node.NodeValidationException;
import org.opensearch.transport.Netty4Plugin;

/**
 * A single OpenSearch node on loopback that lives as long as its standard input stays open. The kernel closes that
 * pipe however the parent dies, so the node never outlives it.
 */
public final class SearchNode extends Node {
    private static final long CLOSE_MILLIS = 10_000;

    private SearchNode(Settings settings) {
        super(
                new Environment(settings, null),
                List.of(Netty4Plugin.class, CommonAnalysisPlugin.class, LockPlugin.class),
                true);
    }

    /** Takes its folder, which holds its password, and its port. It writes its PID to the file {@code ready} there once it can search. */
    public static void main(String[] arguments) {
        try {
            serve(Path.of(arguments[0]), Integer.parseInt(arguments[1]));
        } catch (Throwable failure) {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }

    private static void serve(Path folder, int port) throws IOException, NodeValidationException, InterruptedException {
        Thread parent = new Thread(SearchNode::awaitParent, "parent");
        parent.start();
        // The node of a killed stack may still be closing.
        try (FileChannel lock =
                FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            try (SearchNode node = new SearchNode(settings(folder, port))) {
                node.start();
                node.awaitIndices();
                Files.writeString(
                        folder.resolve("ready"),
                        Long.toString(ProcessHandle.current().pid()));
                parent.join();
            }
            Runtime.getRuntime().halt(0);
        }
    }

    /** Returns when the parent is gone, and sees to it that a start or a close that hangs cannot keep the node alive. */
    private static void awaitParent() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            System.err.println("Lost the parent: " + e);
        }
        CompletableFuture.delayedExecutor(CLOSE_MILLIS, TimeUnit.MILLISECONDS)
                .execute(() -> Runtime.getRuntime().halt(1));
    }

    /** An index that stays broken must not keep the others from being used, so the wait has an end. */
    private void awaitIndices() {
        client().admin()
                .cluster()
                .prepareHealth()
                .setWaitForYellowStatus()
                .setTimeout("2m")
                .get();
    }

    private static Settings settings(Path folder, int port) {
        return Settings.builder()
                .put("path.home", folder.toString())
                .put("cluster.name", "jobsift")
                .put("node.name", "jobsift")
                .put("discovery.type", "single-node")
                .put("network.host", "127.0.0.1")
                .put("http.port", port)
                .put("transport.port", 0)
                .put("http.type", "netty4")
                .put("transport.type", LockPlugin.TRANSPORT)
                .put("cluster.default_number_of_replicas", 0)
                // The defaults are percentages, which a laptop with many free gigabytes can pass.
                .put("cluster.routing.allocation.disk.watermark.low", "512mb")
                .put("cluster.routing.allocation.disk.watermark.high", "256mb")
                .put("cluster.routing.allocation.disk.watermark.flood_stage", "128mb")
                // It counts garbage as used, which refuses requests on a small heap that is not full.
                .put("indices.breaker.total.use_real_memory", false)
                .build();
    }
}
