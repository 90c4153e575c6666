package io.jobsift.search.client;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.opensearch.client.opensearch._types.FieldValue;
import org.opensearch.client.opensearch._types.SortOptions;
import org.opensearch.client.opensearch._types.SortOrder;
import org.opensearch.client.opensearch.core.SearchRequest;
import org.opensearch.client.opensearch.core.SearchResponse;
import org.opensearch.client.opensearch.core.search.Hit;

/** A total order of documents, and the cursors that page through it without a limit on depth. */
public final class CursorOrder {
    private final List<Key> keys;

    public record Key(String field, SortOrder direction, boolean numeric) {}

    /** What a cursor holds. */
    private record Place(List<String> values) {
        Place {
            values = List.copyOf(values);
        }
    }

    public CursorOrder(Key... keys) {
        this.keys = List.of(keys);
    }

    public static Key rising(String number) {
        return new Key(number, SortOrder.Asc, true);
    }

    public static Key falling(String number) {
        return new Key(number, SortOrder.Desc, true);
    }

    public static Key alphabetical(String keyword) {
        return new Key(keyword, SortOrder.Asc, false);
    }

    public List<SortOptions> options() {
        return keys.stream()
                .map(key -> SortOptions.of(
                        sort -> sort.field(field -> field.field(key.field()).order(key.direction()))))
                .toList();
    }

    /** Asks for one document more than the page holds, to learn whether there is a next page. */
    public SearchRequest.Builder request(SearchRequest.Builder search, Paging paging) {
        search.sort(options()).size(paging.limit() + 1).trackTotalHits(total -> total.enabled(true));
        return paging.after() == null ? search : search.searchAfter(decode(paging.after()));
    }

    public <T> Page<T> page(SearchResponse<T> response, Paging paging) {
        List<Hit<T>> hits = response.hits().hits();
        String next = hits.size() > paging.limit()
                ? encode(hits.get(paging.limit() - 1).sort())
                : null;
        List<T> items = documents(response);
        return new Page<>(
                items.subList(0, Math.min(items.size(), paging.limit())),
                requireNonNull(response.hits().total()).value(),
                next);
    }

    /** The same with further items that the index does not hold. {@code place} gives an item's value of each key. */
    public <T> Page<T> page(
            SearchResponse<T> response, Paging paging, List<T> further, Function<T, List<FieldValue>> place) {
        List<FieldValue> after = paging.after() == null ? null : decode(paging.after());
        List<T> items = Stream.concat(
                        documents(response).stream(),
                        further.stream().filter(item -> after == null || compare(place.apply(item), after) > 0))
                .sorted(Comparator.comparing(place, this::compare))
                .toList();
        return new Page<>(
                items.subList(0, Math.min(items.size(), paging.limit())),
                requireNonNull(response.hits().total()).value() + further.size(),
                items.size() > paging.limit() ? encode(place.apply(items.get(paging.limit() - 1))) : null);
    }

    private int compare(List<FieldValue> one, List<FieldValue> other) {
        for (int i = 0; i < keys.size(); i++) {
            int order = keys.get(i).numeric()
                    ? Long.compare(one.get(i).longValue(), other.get(i).longValue())
                    : one.get(i).stringValue().compareTo(other.get(i).stringValue());
            if (order != 0) {
                return keys.get(i).direction() == SortOrder.Asc ? order : -order;
            }
        }
        return 0;
    }

    public static <T> List<T> documents(SearchResponse<T> response) {
        return response.hits().hits().stream()
                .map(hit -> requireNonNull(hit.source()))
                .toList();
    }

    private static String encode(List<FieldValue> values) {
        Place place = new Place(
                values.stream().map(value -> String.valueOf(value._get())).toList());
        return Base64.getUrlEncoder().withoutPadding().encodeToString(Json.bytes(place));
    }

    private List<FieldValue> decode(String cursor) {
        try {
            List<String> values = Json.read(Base64.getUrlDecoder().decode(cursor), Place.class)
                    .values();
            if (values.size() != keys.size()) {
                throw notACursor();
            }
            return IntStream.range(0, values.size())
                    .mapToObj(i -> keys.get(i).numeric()
                            ? FieldValue.of(Long.parseLong(values.get(i)))
                            : FieldValue.of(values.get(i)))
                    .toList();
        } catch (FormatException | IllegalArgumentException e) {
            throw notACursor();
        }
    }

    private static QueryException notACursor() {
        return new QueryException("\"after\" is not a cursor of this list. Begin again at its first page.");
    }
}
