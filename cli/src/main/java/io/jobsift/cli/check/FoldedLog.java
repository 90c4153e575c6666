package io.jobsift.cli.check;

import io.jobsift.analysis.evidence.ProcessSet;
import io.jobsift.analysis.evidence.Tally;
import io.jobsift.schemas.Role;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tallies of a job's files, added up in the order in which messages first appear, in bounded memory. */
final class FoldedLog {
    private static final int MOST_MESSAGES = 100_000;
    private static final int MOST_CHARACTERS = 16 << 20;
    private static final Key OVERFLOW = new Key(0, 0);
    private static final String OVERFLOW_TEXT = "(all other messages)";

    private final Map<Key, Sum> sums = new LinkedHashMap<>();
    private long characters;

    /**
     * One row of the folded log.
     *
     * @param line the first
     * @param folded it stands for the variants of its template that have no row, and {@code text} is the first of them
     */
    record Message(
            long count,
            long line,
            String text,
            int processes,
            String source,
            long lastLine,
            String template,
            boolean folded,
            List<String> hosts,
            String ranks,
            @Nullable String rule,
            @Nullable Role role) {}

    private record Key(long template, long variant) {}

    private static final class Sum {
        private final String source;
        private final Tally first;
        private long count;
        private long lastLine;

        private Sum(String source, Tally first) {
            this.source = source;
            this.first = first;
        }
    }

    void add(String source, List<Tally> tallies) {
        for (Tally tally : tallies) {
            Key key = new Key(tally.templateId(), tally.variantId());
            boolean full = sums.size() >= MOST_MESSAGES || characters >= MOST_CHARACTERS;
            Sum sum = sums.computeIfAbsent(
                    full && !sums.containsKey(key) ? OVERFLOW : key, _key -> new Sum(source, tally));
            if (sum.count == 0) {
                characters += tally.text().length();
            } else {
                sum.first.speakers().addAll(tally.speakers());
            }
            sum.count += tally.count();
            sum.lastLine = sum.source.equals(source) ? Math.max(sum.lastLine, tally.lastLine()) : sum.lastLine;
        }
    }

    boolean overflowed() {
        return sums.containsKey(OVERFLOW);
    }

    Stream<Message> messages() {
        return sums.entrySet().stream().map(entry -> {
            Sum sum = entry.getValue();
            Tally first = sum.first;
            ProcessSet who = first.speakers();
            boolean rest = entry.getKey().equals(OVERFLOW);
            return new Message(
                    sum.count,
                    first.firstLine(),
                    rest ? OVERFLOW_TEXT : first.text(),
                    who.processes(),
                    sum.source,
                    sum.lastLine,
                    rest ? OVERFLOW_TEXT : first.template(),
                    rest || first.variantId() == Tally.OTHER_VARIANTS,
                    who.hosts(),
                    who.ranks(),
                    rest ? null : first.rule(),
                    rest ? null : first.role());
        });
    }
}
