package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.jobsift.schemas.Event;
import io.jobsift.schemas.Json;
import io.jobsift.search.client.Page;
import io.jobsift.search.read.Overview;
import io.jobsift.search.read.SearchHits;
import io.jobsift.server.api.Problem;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Queries in the forms of Kibana's and Lucene's manuals, on shipped logs, against a plain scan of the same lines. */
class QueryTableIT {
    private static final String OWNER = Shipped.newId("table");
    private static final String CONFIG = "config "
            + IntStream.range(0, 250).mapToObj(i -> "key" + i + "=value").collect(Collectors.joining(" "))
            + " tailword";
    private static final String BAR = " 45%|████▌     | 45/100 [00:04<00:05, 10.00it/s]";
    private static final List<Printed> LINES = new ArrayList<>();
    private static Visitor visitor;

    /** A rank of -1 is none. */
    private record Printed(String job, String host, int rank, String text) {}

    @BeforeAll
    static void ship() throws IOException {
        visitor = Visitor.of(Stack.shared(), OWNER);
        for (String job : List.of("q", "other")) {
            StringBuilder log = new StringBuilder();
            List<String> texts = messages(job.equals("q"));
            for (int i = 0; i < texts.size(); i++) {
                // Only where nothing is folded does each process have hits of its own.
                String text = texts.get(i);
                Printed line = new Printed(
                        job,
                        text.startsWith("step") ? "" : "n0" + (1 + i % 3) + (job.equals("q") ? 2 : 3),
                        text.startsWith("step") ? -1 : i,
                        text);
                LINES.add(line);
                log.append(line.rank() < 0 ? "" : "[rank" + line.rank() + "]: [" + line.host() + ":77] ")
                        .append(text)
                        .append('\n');
            }
            LINES.add(new Printed(job, "", -1, "RuntimeError: worker gave up"));
            visitor.ship(
                    job,
                    job + ".log",
                    log + "\r 44%|████▍     | 44/100 [00:04<00:05, 10.00it/s]\r" + BAR
                            + "RuntimeError: worker gave up\n");
        }
    }

    private static List<String> messages(boolean first) {
        List<String> texts = new ArrayList<>(List.of(
                "PMIX ERROR: NOMEM in file gds_shmem.c at line 1966",
                "NOMEM while growing the heap",
                "will retry the request",
                "disk quota is nearly used",
                "peer 10.4.5.9 is ready",
                "peer 10.5.4.9 is ready",
                "sizes 10 4 5 9",
                "child left with code -9",
                "child left with code 9",
                "写入失败因为磁盘空间不足请清理",
                "the quick brown fox",
                "a brown and quick dog",
                "module not found",
                "open(/scratch/a.h5): No such file or directory",
                "copy source: /data/in host: relay7 done",
                "gcc -O2 -c solver.c",
                "is it mounted?",
                "*** stack check ***",
                CONFIG));
        if (first) {
            texts.addAll(List.of("test the text", "rank:0 is the leader", "sum (1+1):2"));
        }
        IntStream.rangeClosed(1, first ? 940 : 30)
                .forEach(step -> texts.add(String.format(Locale.ROOT, "step %d/20000 loss %.4f", step, 3.0 / step)));
        return texts;
    }

    private static Predicate<Printed> has(String regex) {
        Pattern pattern = Pattern.compile("(?i)(?<![a-z0-9])(?:" + regex + ")(?![a-z0-9])");
        return line -> pattern.matcher(line.text()).find();
    }

    private static Predicate<Printed> job(String job) {
        return line -> line.job().equals(job);
    }

    private static Predicate<Printed> host(String regex) {
        return line -> line.host().matches(regex);
    }

    private static Predicate<Printed> ranks(int least, int most) {
        return line -> line.rank() >= least && line.rank() <= most;
    }

    private static Arguments row(String query, Predicate<Printed> meaning) {
        return arguments(query, meaning);
    }

    static Stream<Arguments> queries() {
        Predicate<Printed> all = _line -> true;
        Predicate<Printed> nomem = has("nomem");
        Predicate<Printed> heap = nomem.and(has("shmem").negate());
        Predicate<Printed> quick = has("quick");
        return Stream.of(
                row("NOMEM", nomem),
                row("brown quick", quick),
                row("\"quick brown\"", has("quick brown")),
                row("'quick brown'", has("quick brown")),
                row("“quick brown”", has("quick brown")),
                row("message: quota", has("quota")),
                row("message:\"brown fox\"", has("fox")),
                row("text:(fox OR dog)", quick),
                row("text:(+quick +\"brown fox\")", has("fox")),
                row("NOMEM -shmem", heap),
                row("NOMEM !shmem", heap),
                row("NOMEM NOT shmem", heap),
                row("NOMEM AND NOT shmem", heap),
                row("NOMEM && !(shmem || pmix)", heap),
                row("+NOMEM -\"in file\"", heap),
                row("!retry", has("retry").negate()),
                row("NOT retry", has("retry").negate()),
                row("-owner:x", all),
                row("-job:q", job("other")),
                row("owner:" + OWNER + " not NOMEM", nomem.negate()),
                row("fox || quota", has("fox|quota")),
                row("fox||quota", has("fox|quota")),
                row("fox or dog and job:q", has("fox").or(has("dog").and(job("q")))),
                row("(fox or dog) and job:q", quick.and(job("q"))),
                row("owner : " + OWNER, all),
                row("job:'q'", job("q")),
                row("job:“q”", job("q")),
                row("job: \"q\"", job("q")),
                row("JOB:q", job("q")),
                row("job:(q or other)", all),
                row("job:oth*", job("other")),
                row("job:q host:n0?2", host("n0.2")),
                row("host:n01*", host("n01.")),
                row("host:(n012 OR n023)", host("n012|n023")),
                row("host:(n0* and not n01*)", host("n0[23].")),
                row("host: *", host(".+")),
                row("_exists_:host", host(".+")),
                row("not host:*", host("")),
                row("*", all),
                row("*:*", all),
                row("rank:0", ranks(0, 0)),
                row("rank >= 10 and rank < 15", ranks(10, 14)),
                row("rank:[1 TO 5]", ranks(1, 5)),
                row("rank:{1 TO 5}", ranks(2, 4)),
                row("rank:[1 TO 5}", ranks(1, 4)),
                row("rank:[10 TO *]", ranks(10, 999)),
                row("rank:>10", ranks(11, 999)),
                row("rank:(>=10 AND <12)", ranks(10, 11)),
                row("rank:(+>=10 +<12)", ranks(10, 11)),
                row("@timestamp>now-1h", all),
                row("@timestamp < now-2w", all.negate()),
                row("time > 2020-12-29 16:00 NOMEM", nomem),
                row("@timestamp:[2020-01-01 TO now]", all),
                row("time<\"2020-01-01T00:00:00Z\"", all.negate()));
    }

    static Stream<Arguments> texts() {
        return Stream.of(
                row("te?t", has("te.t")),
                row("qu*k", has("quick")),
                row("*omem", has("nomem")),
                row("gds_shm*", has("gds_shmem")),
                row("10.4.5.*", has("10\\.4\\.5\\.9")),
                row("peer -10.4.5.*", has("10\\.5\\.4\\.9")),
                row("\"code -9\"", has("code -9")),
                row("\"code 9\"", has("code 9")),
                row("child -\"code -9\"", has("code 9")),
                row("空间不足", line -> line.text().contains("空间不足")),
                row("\\(1\\+1\\)\\:2", has("sum")),
                row("module not found", has("module")),
                row("No such file or directory", has("directory")),
                row("copy source: /data/in host: relay7 done", has("relay7")),
                row("source: /data/in", has("relay7")),
                row("gcc -O2", has("gcc")),
                row("-O2 -c", has("gcc")),
                row("is it mounted?", has("mounted")),
                row("*** stack check ***", has("stack")),
                row("[rank0]: [n012:77] PMIX ERROR: NOMEM in file gds_shmem.c at line 1966", has("pmix")),
                row("OR: NOMEM in file gds_shm", has("pmix")),
                row(BAR + "RuntimeError: worker gave up", has("gave up")),
                row("RuntimeError: worker gave up", has("gave up")),
                row(CONFIG, has("config")),
                row("key248=value key249=value tailword", has("config")),
                row("step 999999/20000 loss 9.9999", _line -> false),
                row("step 777/20000 loss 0.0039", has("step 777")),
                row("\"step 25\"", has("step 25")),
                row("\"step 25\" job:q", has("step 25").and(job("q"))),
                row("loss 0.004*", has("loss 0\\.004\\d")),
                row("loss -\"step 500\"", has("loss").and(has("step 500").negate())),
                row("template:\"step #/# loss #.#\"", has("loss")));
    }

    private static HttpResponse<String> ask(String route, String query, String more) {
        return visitor.get("/api/v1" + route + "?q=" + Visitor.encode(query) + more);
    }

    private static SearchHits hits(String query, String more) {
        HttpResponse<String> answer = ask("/search", query, more);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return Json.read(answer.body().getBytes(UTF_8), SearchHits.class);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"queries", "texts"})
    void countsWhatAPlainScanCounts(String query, Predicate<Printed> meaning) {
        SearchHits hits = hits(query, "");

        assertThat(hits.lines())
                .as("%s: %s", query, hits.notes())
                .isEqualTo(LINES.stream().filter(meaning).count());
        assertThat(hits.notes()).noneMatch(note -> note.contains("could not be checked"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            quikc~                  ; 5  ; Fuzzy
            quikc~1 fox             ; 5  ; Fuzzy
            "fox quick"~5           ; 11 ; proximity
            quick^2 fox             ; 5  ; Boosts
            (quick fox)^4           ; 11 ; Boosts
            job:/joh?n(ath[oa]n)/   ; 4  ; Regular expressions
            /[mb]oat/               ; 0  ; Regular expressions
            user:{ first: "Alice" } ; 5  ; Nested
            datastream.*: logs      ; 0  ; no wildcard
            job:{aida TO carmen}    ; 4  ; no order
            _exists_:title          ; 9  ; not a field
            @timestamp > now-1d/d   ; 13 ; not a time
            fox | dog               ; 4  ; ||
            fox AND                 ; 7  ; missing
            """)
    void pointsAtWhatIsNotSupported(String query, int position, String words) {
        Problem problem = Json.read(ask("/search", query, "").body().getBytes(UTF_8), Problem.class);

        assertThat(problem.position()).isEqualTo(position);
        assertThat(problem.error()).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            NOMEM and not onwer:x    ; Did you mean owner?
            hots:n012                ; Did you mean host?
            host=n012                ; write host:VALUE
            NOMEM not shmem          ; write NOT
            gcc -O2                  ; taken for text
            time<2020-01-01 12:00    ; taken as UTC
            """)
    void saysHowADoubtfulQueryWasRead(String query, String words) {
        assertThat(hits(query, "").notes()).singleElement().asString().contains(words);
    }

    @Test
    void offersTheSameMessageWithOtherNumbers() {
        assertThat(hits(hits("step 999999/20000 loss 9.9999", "").similar(), "").lines())
                .isEqualTo(970);
    }

    @Test
    void pagesFacetsAndExportsAgreeOnHitsThatWereRecounted() {
        String query = "NOMEM or 0.01*";
        long expected = LINES.stream().filter(has("nomem|0\\.01\\d*")).count();
        List<Event> paged = new ArrayList<>();
        for (String after = ""; after != null; ) {
            Page<Event> page = hits(query, "&limit=7&after=" + after).page();
            paged.addAll(page.items());
            after = page.next();
        }
        Overview overview = Json.read(ask("/search/overview", query, "").body().getBytes(UTF_8), Overview.class);

        assertThat(paged).doesNotHaveDuplicates();
        assertThat(List.of(
                        paged.stream().mapToLong(Event::count).sum(),
                        overview.histogram().stream()
                                .mapToLong(Overview.Bar::lines)
                                .sum(),
                        overview.facets().get(0).values().stream()
                                .mapToLong(Overview.Value::lines)
                                .sum()))
                .containsOnly(expected);
        assertThat(ask("/exports/search.csv", query, "").body())
                .hasLineCount(1 + paged.size())
                .contains(",ranks", ",0\r\n");
        assertThat(ask("/exports/search.csv", query, "&limit=2").body()).contains("# This export was cut");
    }
}
