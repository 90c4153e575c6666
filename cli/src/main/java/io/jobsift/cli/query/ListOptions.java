package io.jobsift.cli.query;

import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.search.client.Page;
import io.jobsift.search.client.Paging;
import io.jobsift.server.api.Api;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How much of a list to print. */
final class ListOptions {
    @Option(names = "--limit", paramLabel = "N", description = "Print at most this many, the newest. Default: 500.")
    private int limit = 500;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            description = "From an age such as 15m, 2h or 7d, or from an ISO 8601 time.")
    private @Nullable String since;

    @Option(names = "--until", paramLabel = "TIME", description = "Up to such a time.")
    private @Nullable String until;

    interface Pages<T> {
        Page<T> fetch(ApiPath target) throws ApiFailure;
    }

    /** Hands over page after page up to the limit, and says if there is more. Returns how many match in all. */
    <T> long read(ApiPath list, Pages<T> pages, Consumer<T> each) throws ApiFailure {
        int left = limit();
        Page<T> page;
        String after = null;
        do {
            page = pages.fetch(
                    inTime(list).with("limit", Math.min(left, Paging.LARGEST)).with("after", after));
            page.items().forEach(each);
            left -= page.items().size();
            after = page.next();
        } while (after != null && left > 0 && !Terminal.out().checkError());
        return page.total();
    }

    void export(ApiClient api, ApiPath export) throws ApiFailure {
        noteIfCut(download(api, inTime(export).with("limit", limit())));
    }

    /** Copies an export to stdout, and returns how many match in all. */
    static long download(ApiClient api, ApiPath export) throws ApiFailure {
        return api.send("GET", export, null, answer -> {
            answer.getInputStream().transferTo(Terminal.out());
            return answer.getHeaderFieldLong(Api.TOTAL_HEADER, 0);
        });
    }

    void noteIfCut(long total) {
        if (total > limit) {
            ApiCommand.note(String.format(
                    Locale.ROOT, "These are the first %,d of %,d. Raise --limit to see more.", limit, total));
        }
    }

    private int limit() {
        if (limit < 1) {
            throw new UserError("--limit must be at least 1.");
        }
        return limit;
    }

    private ApiPath inTime(ApiPath target) {
        return target.with("since", since).with("until", until);
    }
}
