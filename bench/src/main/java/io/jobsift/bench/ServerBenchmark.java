package io.jobsift.bench;

import io.jobsift.bench.JobLog.Mix;
import io.jobsift.bench.JobLog.Recipe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The rate of {@code ship --once} through the server with a user's token, against that straight to Kafka. */
final class ServerBenchmark {
    private static final int ROUNDS = 9;

    private ServerBenchmark() {}

    static void run(Lab lab) throws IOException, InterruptedException {
        Jobs jobs = lab.jobs(new Recipe(Mix.FAILING, lab.scaled(1_000_000)), 1, 1);
        try (Stack stack = new Stack(lab, Map.of())) {
            Stack.Route server = stack.throughServerAs("ana");
            stack.ship(jobs, Stack.Route.KAFKA);
            stack.ship(jobs, server);
            List<Timed> direct = new ArrayList<>();
            List<Timed> served = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                direct.add(stack.ship(jobs, Stack.Route.KAFKA));
                served.add(stack.ship(jobs, server));
            }
            double toKafka = jobs.lines() / Samples.median(direct, Timed::wall);
            double toServer = jobs.lines() / Samples.median(served, Timed::wall);
            Lab.row("straight to Kafka", "%,.0f lines a second", toKafka);
            Lab.row("through the server", "%,.0f lines a second", toServer);
            Lab.row("=> the server's rate against Kafka's", "%.2f", toServer / toKafka);
        }
    }
}
