package io.jobsift.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The API's answer times over a million events. */
final class SearchBenchmark {
    private static final int ROUNDS = 10;

    private SearchBenchmark() {}

    static void run(Lab lab) throws IOException, InterruptedException {
        // A log of this length makes a little over 10,000 events.
        Jobs jobs = lab.jobs(new JobLog.Recipe(JobLog.Mix.FAILING, 45_000), 1, lab.scaled(100));
        try (Stack stack = new Stack(lab, Map.of())) {
            long events = EventLoader.load(stack, jobs);
            stack.settle();
            Lab.expect(
                    "the events found",
                    stack.get("/search?limit=1").path("page").path("total"),
                    events);
            Lab.row("events", "%,d", events);
            measure(stack, jobs, "/search", "the first 100 hits");
            measure(stack, jobs, "/search/overview", "histogram and facets");
        }
    }

    private static void measure(Stack stack, Jobs jobs, String route, String name)
            throws IOException, InterruptedException {
        Samples all = new Samples();
        Map<String, Samples> byKind = new TreeMap<>();
        Random random = new Random(1);
        for (int round = 0; round < ROUNDS; round++) {
            for (Query query : queries(jobs, random)) {
                // A time range that moves keeps OpenSearch from answering out of its request cache.
                String address = route + "?since=1d&q=" + URLEncoder.encode(query.text(), UTF_8);
                long start = System.nanoTime();
                JsonNode answer = stack.get(address);
                double millis = Lab.secondsSince(start) * 1000;
                all.add(millis);
                byKind.computeIfAbsent(query.kind(), _kind -> new Samples()).add(millis);
                query.verify(answer);
            }
        }
        byKind.forEach((kind, samples) -> Lab.row(name + ": " + kind, "%.0f ms", samples.median()));
        Lab.row("=> " + name, "%.0f ms median, %.0f ms at the 99th percentile", all.median(), all.percentile(99));
    }

    private static List<Query> queries(Jobs jobs, Random random) throws IOException {
        String id = Integer.toString(1 + random.nextInt(jobs.byId().size()));
        JobLog log = requireNonNull(jobs.byId().get(id));
        List<String> chatter = Files.readAllLines(log.file()).stream()
                .filter(line -> line.contains(" DEBUG "))
                .toList();
        String line = chatter.get(random.nextInt(chatter.size()));
        String[] words = line.substring(line.indexOf("DEBUG")).split(" ");
        int rank = random.nextInt(4000);
        return List.of(
                new Query("everything", "", jobs.lines()),
                new Query("a folded word", "NOMEM", jobs.burstLines()),
                new Query("a job", "job:" + id, log.lines()),
                new Query("a pasted line", line, null),
                new Query("two words", words[1] + " " + words[3], null),
                new Query("a phrase", '"' + words[1] + " " + words[2] + '"', null),
                new Query("a wildcard", words[3].substring(0, 3) + "*", null),
                new Query("ranks, with a not", "rank:" + rank + "-" + (rank + 95) + " and not NCCL", null));
    }

    /** {@code lines} is how many it must find, where that is known; else it must find some. */
    private record Query(String kind, String text, @Nullable Long lines) {
        void verify(JsonNode answer) {
            long found = linesOf(answer);
            Lab.expect("the search for " + text, found, lines == null ? Math.max(1, found) : lines);
        }

        private static long linesOf(JsonNode answer) {
            return (answer.has("histogram")
                            ? answer.get("histogram").findValues("lines")
                            : List.of(answer.path("lines")))
                    .stream().mapToLong(JsonNode::asLong).sum();
        }
    }
}
