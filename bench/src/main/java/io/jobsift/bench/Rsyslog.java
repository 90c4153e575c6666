package io.jobsift.bench;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;

/** The line-by-line pipeline: imfile, then omelasticsearch in bulks, one small document to a line. */
final class Rsyslog {
    private static final String MAPPING = """
            {"settings": {"number_of_replicas": 0},
             "mappings": {"properties": {"time": {"type": "date"}, "message": {"type": "text", "norms": false}}}}
            """;

    private static final String CONFIGURATION = """
            global(workDirectory="%s")
            module(load="imfile")
            module(load="omelasticsearch")
            template(name="document" type="list" option.jsonf="on") {
              property(outname="time" name="timereported" dateFormat="rfc3339" format="jsonf")
              property(outname="message" name="msg" format="jsonf")
            }
            ruleset(name="jobs" queue.type="fixedArray" queue.size="100000" queue.dequeueBatchSize="5000") {
              action(type="omelasticsearch" server="%s" serverport="%d" uid="%s" pwd="%s" searchIndex="%s" searchType=""
                     esVersion.major="8" template="document" bulkmode="on" action.resumeRetryCount="-1")
            }
            input(type="imfile" file="%s" tag="job" ruleset="jobs")
            """;

    private final Lab lab;
    private final Stack stack;
    private int indices;

    Rsyslog(Lab lab, Stack stack) {
        this.lab = lab;
        this.stack = stack;
    }

    /** Is charged for its own process and OpenSearch's, but not for the idle rest of the stack. */
    Cost ship(JobLog log) throws IOException, InterruptedException {
        String index = "rsyslog-" + ++indices;
        Stack.send(request(index)
                .header("Content-Type", "application/json")
                .PUT(HttpRequest.BodyPublishers.ofString(MAPPING)));
        Path work = lab.folder("rsyslog");
        Path configuration = Files.writeString(
                work.resolve("rsyslog.conf"),
                CONFIGURATION.formatted(
                        work,
                        stack.opensearch().getHost(),
                        stack.opensearch().getPort(),
                        stack.opensearchLogin().user(),
                        stack.opensearchLogin().password(),
                        index,
                        log.file()));
        stack.settle();
        double opensearch = stack.opensearchCpu();
        long start = System.nanoTime();
        Cost cost;
        try (Daemon daemon = lab.start(lab.command("/usr/sbin/rsyslogd", "-n", "-iNONE", "-f", configuration))) {
            Lab.await("rsyslog's lines", () -> daemon.handle().isAlive() && count(index, "") >= log.lines());
            double wall = Lab.secondsSince(start);
            stack.settle();
            cost = new Cost(log.lines(), wall, daemon.cpu(), 0, stack.opensearchCpu() - opensearch);
        }
        Lab.expect("rsyslog's lines", count(index, ""), log.lines());
        Lab.expect("rsyslog's burst lines", count(index, "?q=message:PMIX_ERR_NOMEM"), log.burstLines());
        Stack.send(request(index).DELETE());
        return cost;
    }

    private long count(String index, String query) throws IOException, InterruptedException {
        return Stack.send(request(index + "/_count" + query)).path("count").asLong();
    }

    private HttpRequest.Builder request(String path) {
        return stack.searchRequest("/" + path);
    }
}
