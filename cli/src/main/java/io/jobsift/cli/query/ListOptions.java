package io.jobsift.cli.query;

import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.search.client.Page;
import io.jobsift.search.client.Paging;
import io.jobsift.server.api.Api;
import java.util.Locale;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How much of a list to print. */
final class ListOptions {
    @Option(names = "--limit", paramLabel = "N", description = "Print at most this many, the newest. Default: 500.")
    private int limit = 500;

    @Mixin
    private TimeOptions time;

    interface Pages<T> {
        Page<T> fetch(ApiPath target) throws ApiFailure;
    }

    /** Hands over page after page up to the limit, and says if there is more. Returns how many match in all. */
    <T> long read(ApiPath list, Pages<T> pages, Consumer<T> each) throws ApiFailure {
        int left = limit();
        Page<T> page;
        String after = null;
        do {
            page = pages.fetch(time.limit(list)
                    .with("limit", Math.min(left, Paging.LARGEST))
                    .with("after", after));
            page.items().forEach(each);
            left -= page.items().size();
            after = page.next();
        } while (after != null && left > 0 && !Terminal.out().checkError());
        return page.total();
    }

    void export(ApiClient api, ApiPath export) throws ApiFailure {
        explain(download(api, time.limit(export).with("limit", limit())));
    }

    /** Copies an export to stdout, and returns how many match in all. */
    static long download(ApiClient api, ApiPath export) throws ApiFailure {
        return api.send("GET", export, null, answer -> {
            answer.getInputStream().transferTo(Terminal.out());
            return answer.getHeaderFieldLong(Api.TOTAL_HEADER, 0);
        });
    }

    /** Says if the list is cut, or may be empty because of a time's zone. */
    void explain(long total) {
        time.explain(total);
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
}
