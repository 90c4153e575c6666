package io.jobsift.bench.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.search.client.Page;
import io.jobsift.search.read.LogSource;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;

/** What the server tells an operator. Every call throws if the server does not answer 200. */
record Api(String server, String token) {
    /** The newest first. */
    List<Report> latestReports(int count) throws IOException, InterruptedException {
        return page("/jobs?limit=" + count, Report.class).items();
    }

    List<Report> reports() throws IOException, InterruptedException {
        return all("/jobs", Report.class);
    }

    List<Incident> incidents() throws IOException, InterruptedException {
        return all("/incidents", Incident.class);
    }

    List<Event> events(String key) throws IOException, InterruptedException {
        return all("/jobs/" + key + "/events", Event.class);
    }

    List<LogSource> sources(String key) throws IOException, InterruptedException {
        return page("/jobs/" + key + "/sources", LogSource.class).items();
    }

    byte[] log(String key, LogSource source) throws IOException, InterruptedException {
        return get("/jobs/" + key + "/log?source=" + URLEncoder.encode(source.id(), UTF_8));
    }

    private <T> List<T> all(String route, Class<T> type) throws IOException, InterruptedException {
        Page<T> page = page(route + "?limit=1000", type);
        List<T> items = new ArrayList<>(page.items());
        while (page.next() != null) {
            page = page(route + "?limit=1000&after=" + page.next(), type);
            items.addAll(page.items());
        }
        return items;
    }

    private <T> Page<T> page(String route, Class<T> type) throws IOException, InterruptedException {
        ObjectMapper json = Json.mapper();
        return json.readValue(get(route), json.getTypeFactory().constructParametricType(Page.class, type));
    }

    private byte[] get(String route) throws IOException, InterruptedException {
        return Loopback.body(Loopback.request(server + "/api/v1" + route).header("Authorization", "Bearer " + token));
    }
}
