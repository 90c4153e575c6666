package io.jobsift.search.read;

import static java.util.Objects.requireNonNull;

import io.jobsift.analysis.evidence.ProcessSet;
import io.jobsift.analysis.evidence.Tally;
import io.jobsift.analysis.text.LineCutter;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Ids;
import io.jobsift.search.client.StoredBlock;
import io.jobsift.search.client.StoredEvent;
import io.jobsift.search.language.Clause;
import io.jobsift.search.language.MessageReader;
import io.jobsift.search.language.TextTerm;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Makes a search's hits in one job anew from its raw lines, for the messages whose events do not keep every text. */
final class Recount implements BlockLines.Sink {
    /** Of a line that a progress bar redraws, so many parts that may match are kept. */
    private static final int MOST_PARTS = 64;

    private final Clause clause;
    private final List<TextTerm> terms;
    private final Map<String, Event> replaced;
    private final int mostHits;
    private final long mostLines;
    private final MessageReader reader = new MessageReader();
    private final Map<MinuteOfTemplate, Set<String>> variants = new HashMap<>();
    private final Map<Message, Sum> sums = new LinkedHashMap<>();
    private final List<String> parts = new ArrayList<>();
    private @Nullable StoredBlock block;
    private String lastPart = "";
    private long linesRead;
    private boolean overflowed;

    private record MinuteOfTemplate(long minute, String template) {}

    /** Beyond the cap on variants, lines are one hit if the same terms are in them, so that any can stand for all. */
    private record Message(MinuteOfTemplate of, @Nullable String text, List<Boolean> terms) {}

    /** {@code replaced} has an event of each template to count. With {@link Event#OTHER_TEMPLATES}, all are counted. */
    Recount(Clause clause, Map<String, Event> replaced, int mostHits, long mostLines) {
        this.clause = clause;
        this.terms = clause.terms(true).toList();
        this.replaced = replaced;
        this.mostHits = mostHits;
        this.mostLines = mostLines;
    }

    void enter(StoredBlock next) {
        block = next;
    }

    @Override
    public void part(long number, String text, LineCutter.End end) {
        if (!overflowed && !text.isBlank()) {
            boolean mayMatch = clause.mayMatchLine(text.toLowerCase(Locale.ROOT)) && parts.size() < MOST_PARTS;
            if (mayMatch) {
                parts.add(text);
            }
            lastPart = mayMatch ? "" : text;
        }
        if (end == LineCutter.End.LINE) {
            broken(number, false);
        }
    }

    @Override
    public void broken(long number, boolean lost) {
        if (!parts.isEmpty() && !overflowed) {
            overflowed = ++linesRead > mostLines;
            reader.read(String.join("\r", parts) + (lastPart.isEmpty() ? "" : "\r" + lastPart))
                    .ifPresent(tally -> count(number, tally));
        }
        parts.clear();
        lastPart = "";
    }

    private void count(long number, Tally tally) {
        Event like = replaced.getOrDefault(tally.template(), replaced.get(Event.OTHER_TEMPLATES));
        if (like == null) {
            return;
        }
        String text = StoredEvent.isCut(tally.text()) ? uncut(tally.text()) : tally.text();
        StoredBlock from = requireNonNull(block);
        MinuteOfTemplate of = new MinuteOfTemplate(from.time().getEpochSecond() / 60, tally.template());
        List<Boolean> found = terms.stream().map(term -> term.isIn(text)).toList();
        Set<String> known = variants.computeIfAbsent(of, _of -> new HashSet<>());
        boolean ownHit = known.contains(text) || (known.size() < Tally.VARIANTS_PER_TEMPLATE && known.add(text));
        sums.computeIfAbsent(
                        new Message(of, ownHit ? text : null, found),
                        _message -> new Sum(like, from, number, text, tally))
                .add(text, tally, from);
        overflowed |= sums.size() > mostHits;
    }

    private String uncut(String start) {
        return parts.stream()
                .filter(part -> part.contains(start))
                .map(part -> part.substring(part.indexOf(start)))
                .findFirst()
                .orElse(start);
    }

    /** Those that passed the quick test, and so cost many times as much as the others. */
    long linesRead() {
        return linesRead;
    }

    /** Empty if there are too many hits, or lines to read. */
    Optional<List<Event>> hits() {
        return overflowed
                ? Optional.empty()
                : Optional.of(sums.values().stream()
                        .map(Sum::event)
                        .filter(clause::matches)
                        .toList());
    }

    private static final class Sum {
        private static final int MOST_HOSTS = 64;

        private final Event like;
        private final Instant time;
        private final String id;
        private final String source;
        private final long line;
        private final String text;
        private final Tally first;
        private final ProcessSet processes = new ProcessSet();
        private final SortedSet<String> hosts = new TreeSet<>();
        private long lines;
        private boolean varies;

        Sum(Event like, StoredBlock block, long line, String text, Tally first) {
            this.like = like;
            this.time = block.time();
            this.id = Ids.of(block.key(), block.sourceId(), line);
            this.source = block.label();
            this.line = line;
            this.text = text;
            this.first = first;
        }

        void add(String printed, Tally tally, StoredBlock from) {
            lines++;
            varies |= !printed.equals(text);
            processes.addAll(tally.speakers());
            if (hosts.size() < MOST_HOSTS) {
                List<String> named = tally.speakers().hosts();
                hosts.addAll(!named.isEmpty() ? named : from.host() != null ? List.of(from.host()) : like.host());
            }
        }

        /** The event has the site's rule, which this process does not know. */
        Event event() {
            boolean mixed = like.template().equals(Event.OTHER_TEMPLATES);
            return new Event(
                    Event.SCHEMA,
                    id,
                    lines,
                    like.key(),
                    like.cluster(),
                    like.job(),
                    like.attempt(),
                    like.owner(),
                    time,
                    text,
                    first.template(),
                    varies,
                    lines,
                    source,
                    line,
                    processes.processes(),
                    List.copyOf(hosts),
                    processes.pids(),
                    processes.rankRanges(),
                    mixed ? first.rule() : like.rule(),
                    mixed ? first.kind() : like.kind(),
                    mixed ? first.role() : like.role());
        }
    }
}
