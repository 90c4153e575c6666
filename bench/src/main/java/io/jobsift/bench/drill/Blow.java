package io.jobsift.bench.drill;

import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;

/** One fault, with its victim and its length drawn. */
final class Blow {
    /** Either side of the ten seconds after which Kafka gives up on a broker or a member of a group. */
    private static final int FEWEST_SECONDS = 5;

    private static final int MOST_SECONDS = 15;

    private final Fault fault;
    private final Cluster cluster;
    private final SplittableRandom random;
    private final Node node;
    private final Part victim;
    private final int seconds;

    Blow(Fault fault, Cluster cluster, SplittableRandom random) {
        this.fault = fault;
        this.cluster = cluster;
        this.random = random;
        node = any(cluster.nodes());
        victim = fault.kind() == Cluster.Kind.SHIPPER ? node.shipper() : any(cluster.parts(fault.kind()));
        seconds = random.nextInt(FEWEST_SECONDS, MOST_SECONDS + 1);
    }

    /** Blows that could get in each other's way take turns. Returns when the fault is repaired. */
    void deal(Workload workload) throws IOException, InterruptedException {
        synchronized (fault.kind() == Cluster.Kind.BROKER ? cluster.parts(fault.kind()) : victim) {
            victim.awaitReady();
            Background.Work repair = strike(workload);
            workload.crashOn(node);
            Thread.sleep(seconds * 1000L);
            repair.run();
        }
    }

    @Override
    public String toString() {
        return fault + " " + seconds + " s";
    }

    private Background.Work strike(Workload workload) throws IOException, InterruptedException {
        return switch (fault) {
            case KILL_BROKER, KILL_PROCESSOR, KILL_INDEXER, KILL_NOTIFIER, KILL_SERVER, KILL_SHIPPER, KILL_OPENSEARCH ->
                kill(List.of(victim));
            case KILL_ALL_BROKERS -> kill(cluster.parts(Cluster.Kind.BROKER));
            case PAUSE_BROKER,
                    PAUSE_PROCESSOR,
                    PAUSE_INDEXER,
                    PAUSE_NOTIFIER,
                    PAUSE_SERVER,
                    PAUSE_SHIPPER,
                    PAUSE_OPENSEARCH -> {
                victim.signal("STOP");
                yield () -> victim.signal("CONT");
            }
            case WIPE_PROCESSOR -> {
                victim.kill();
                Folders.delete(cluster.launcher().home(victim.toString()));
                yield victim::start;
            }
            case SKEW_SHIPPER -> {
                int hours = random.nextInt(2, 12);
                node.setClock(hours);
                yield () -> swingClockBack(hours, workload);
            }
            case STOP_OPENSEARCH -> {
                victim.closeInput();
                yield victim::start;
            }
            case BLOCK_OPENSEARCH -> {
                // The second is what a full disk sets.
                String block = any(List.of("write", "read_only_allow_delete"));
                cluster.block(block, true);
                yield () -> cluster.block(block, false);
            }
            case OVERLOAD_OPENSEARCH -> {
                cluster.proxy().refuse();
                yield () -> {
                    Patience.await("a request to refuse", () -> cluster.proxy().refusals() > 0);
                    cluster.proxy().relent();
                };
            }
            case WRITE_GARBAGE -> {
                Garbage.writeEverywhere(cluster.kafka(), random);
                yield () -> {};
            }
        };
    }

    /** The clock has been ahead. It is now as far behind, and then right. */
    private void swingClockBack(int hours, Workload workload) throws IOException, InterruptedException {
        node.setClock(-hours);
        workload.crashOn(node);
        Thread.sleep(FEWEST_SECONDS * 1000L);
        node.setClock(0);
    }

    private static Background.Work kill(List<Part> victims) {
        victims.forEach(Part::kill);
        return () -> {
            for (Part part : victims) {
                part.start();
            }
        };
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
