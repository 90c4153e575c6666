package io.jobsift.cli.query;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.type.TypeReference;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.schemas.Event;
import io.jobsift.search.read.SearchHits;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jobsift search}. */
@Command(
        description = "Search what jobs printed, newest first. A hit is one message of one job in one minute.",
        footer = {
            "",
            "Examples:",
            "  jobsift search NOMEM --since 2h",
            "  jobsift search '\"out of memory\" host:n01* not owner:ana'",
            "  jobsift search 'kind:(gpu or fabric) rank:0-7 count>100'",
            "  jobsift search -- '[n012:4410] PMIX ERROR: NOMEM in file gds_shmem.c'"
        })
public final class SearchCommand extends ApiCommand {
    private static final TypeReference<SearchHits> HITS = new TypeReference<>() {};
    private static final int CONTEXT_OF_A_FAULT = 60;

    @Parameters(
            paramLabel = "QUERY",
            arity = "1..*",
            description = "Words, \"phrases\" and field:value with and, or, not, - and brackets; or a pasted line.")
    private List<String> words;

    @Mixin
    private ListOptions list;

    @Option(names = "--json", description = "Print each hit as a JSON object on a line.")
    private boolean json;

    @Option(names = "--format", paramLabel = "FORM", description = "text, json or csv.")
    private @Nullable OutputFormat format;

    private @Nullable SearchHits last;

    @Override
    int run(ApiClient api) throws ApiFailure {
        OutputFormat form = OutputFormat.chosen(format, json);
        if (form == OutputFormat.JUNIT) {
            throw new UserError("Hits have no JUnit form. Use text, json or csv.");
        }
        String query = String.join(" ", words);
        try {
            if (form == OutputFormat.CSV) {
                list.export(api, ApiPath.of("/exports/search.csv").with("q", query));
            } else {
                print(api, ApiPath.of("/search").with("q", query), form);
            }
            return 0;
        } catch (ApiFailure e) {
            Integer position = e.position();
            if (position == null) {
                throw e;
            }
            throw new UserError(e.getMessage() + "\n" + pointAt(query, position), e);
        }
    }

    private void print(ApiClient api, ApiPath search, OutputFormat form) throws ApiFailure {
        TextTable table = new TextTable("AGE", "JOB", "WHERE", "LINES", "TEXT");
        long total = list.read(
                search,
                page -> {
                    last = api.get(page, HITS);
                    return last.page();
                },
                form == OutputFormat.JSON ? Terminal::printJson : event -> add(event, table));
        table.print(Terminal.out());
        SearchHits hits = requireNonNull(last);
        if (form == OutputFormat.TEXT) {
            note(
                    total == 0
                            ? "Nothing was found."
                            : counted(hits.lines(), "line") + " in " + counted(total, "hit") + ".");
        }
        list.explain(total);
        hits.notes().forEach(ApiCommand::note);
        if (hits.similar() != null && form == OutputFormat.TEXT) {
            note("For the same message with other numbers, search for: " + hits.similar());
        }
    }

    private static void add(Event event, TextTable table) {
        table.add(
                TextTable.age(event.time()),
                event.job().isEmpty() ? null : event.job(),
                event.fromKernel() ? event.source() : event.source() + ":" + event.line(),
                event.count(),
                event.folded() ? event.text() + "  (and similar)" : event.text());
    }

    private static String counted(long count, String thing) {
        return String.format(Locale.ROOT, "%,d %s%s", count, thing, count == 1 ? "" : "s");
    }

    /** The part of the query around the position, and under it a caret. */
    static String pointAt(String query, int position) {
        int at = Math.min(position, query.length());
        int start = Math.max(0, at - CONTEXT_OF_A_FAULT);
        String shown = Terminal.safe(query.substring(start, Math.min(query.length(), at + CONTEXT_OF_A_FAULT)));
        return "  " + shown + "\n  " + " ".repeat(query.codePointCount(start, at)) + "^";
    }
}
