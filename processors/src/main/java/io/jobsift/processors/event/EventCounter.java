package io.jobsift.processors.event;

import static java.util.Objects.requireNonNull;

import io.jobsift.analysis.evidence.ProcessSet;
import io.jobsift.analysis.evidence.Tally;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.message.LineCount;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Timers;
import io.jobsift.processors.runtime.Watermark;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Topic;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Counts each message per job and minute. A digest's counts are only appended at first, and folded into events in bulk:
 * a flood touches the same few hundred events in every chunk.
 */
public final class EventCounter {
    /** So many batches are folded without waiting for the next report. */
    private static final int MOST_PENDING = 200;

    private static final int VARIANTS_PER_MINUTE = 20_000;
    private static final long MINUTE = 60_000;

    /** An event with this many bytes of scattered processes costs OpenSearch as much as ten others. */
    private static final int WIDE_BYTES = 128;

    /** When so many wide events change together, they are written together, at most this much later. */
    private static final int MANY_WIDE = 200;

    private static final long LONGEST_PUT_OFF_MILLIS = 30_000;

    /** How far behind the watermark a minute still takes lines. */
    private static final long OPEN_MILLIS = 2 * MINUTE;

    private final Task task;
    private final Watermark watermark;
    private final Timers timers;
    private final Table<Pending> pending;
    private final Table<Totals> totals;
    private final Table<Variants> variants;
    private final Table<Sum> sums;
    private final Table<PutOff> putOff;

    public EventCounter(Task task, Watermark watermark) {
        this.task = task;
        this.watermark = watermark;
        timers = new Timers(task.store(), "minute-timer");
        pending = task.table("pending", Pending.class);
        totals = task.table("minute", Totals.class);
        variants = task.table("variants", Variants.class);
        sums = task.table("sum", Sum.class);
        putOff = task.table("put-off", PutOff.class);
    }

    public void add(CountedJob job, Digest.Counted counted, long time) {
        pending.put(
                job.key + "/" + job.pendingBatches, new Pending(counted.source().label(), time, counted.counts()));
        if (++job.pendingBatches >= MOST_PENDING) {
            publish(job);
        }
    }

    /** Writes what has changed, but for what is put off until {@link CountedJob#eventsDue}. Nothing is for a finished job. */
    public void publish(CountedJob job) {
        Map<Long, Minute> minutes = new TreeMap<>();
        for (int i = 0; i < job.pendingBatches; i++) {
            String key = job.key + "/" + i;
            Pending batch = pending.get(key).orElseThrow();
            pending.remove(key);
            // The sums of an old minute are gone, and its events must not start again from zero.
            long time = batch.time() + OPEN_MILLIS < watermark.now() ? watermark.now() : batch.time();
            Minute minute = minutes.computeIfAbsent(time / MINUTE, number -> new Minute(job, number));
            for (LineCount count :
                    Codec.decode(batch.counts(), LineCount.Batch.class).counts()) {
                minute.add(count, batch.source(), time);
            }
        }
        job.pendingBatches = 0;
        job.changedEvents = minutes.values().stream()
                .mapToInt(minute -> minute.touched.size())
                .sum();
        long now = task.context().currentSystemTimeMs();
        boolean due = job.finished() || (job.eventsDue > 0 && now >= job.eventsDue);
        for (Minute minute : minutes.values()) {
            if (minute.publish(!due) && job.eventsDue == 0) {
                job.eventsDue = now + LONGEST_PUT_OFF_MILLIS;
            }
        }
        if (due && job.eventsDue > 0) {
            for (String key : putOff.keys(job.key + "/")) {
                PutOff event = putOff.get(key).orElseThrow();
                putOff.remove(key);
                send(
                        key,
                        job,
                        event.message(),
                        event.sum(),
                        ProcessSet.fromBytes(event.sum().speakers()));
            }
            job.eventsDue = 0;
        }
    }

    /** The count rises with every change, and so serves as the version. */
    private void send(String key, CountedJob job, Message message, Sum sum, ProcessSet speakers) {
        LineCount first = sum.first();
        boolean mixed = message.template() == LineCount.OTHER_TEMPLATES;
        Event event = new Event(
                Event.SCHEMA,
                Ids.of(key),
                sum.lines(),
                job.key,
                job.id.cluster(),
                job.id.job(),
                job.id.attempt(),
                job.id.owner(),
                Instant.ofEpochMilli(sum.time()),
                first.text(),
                mixed ? LineCount.OTHER_TEMPLATES_TEXT : first.template(),
                message.variant() == Tally.OTHER_VARIANTS,
                sum.lines(),
                sum.source(),
                first.firstLine(),
                speakers.processes(),
                speakers.hosts(),
                speakers.pids(),
                speakers.rankRanges(),
                mixed ? null : first.rule(),
                mixed ? null : first.kind(),
                mixed ? null : first.role());
        task.send(Topic.EVENTS, event.id(), Json.bytes(event), job.updated);
    }

    public void dropOldMinutes() {
        for (String minute : timers.due(watermark.now())) {
            totals.remove(minute);
            variants.removeAll(minute + "/");
            sums.removeAll(minute + "/");
        }
    }

    /** One minute of one job while batches are folded into it. */
    private final class Minute {
        private final CountedJob job;
        private final long number;
        private final String key;
        private final Map<Long, Set<Long>> named = new HashMap<>();
        private final Map<Message, Growing> touched = new LinkedHashMap<>();
        private int templateCount;
        private int variantCount;

        Minute(CountedJob job, long number) {
            this.job = job;
            this.number = number;
            this.key = job.key + "/" + number;
            totals.get(key).ifPresent(known -> {
                templateCount = known.templates();
                variantCount = known.variants();
            });
        }

        void add(LineCount count, String source, long time) {
            int variantsBefore = variantCount;
            Message message = admit(count);
            Growing event = touched.get(message);
            if (event == null) {
                Optional<Sum> sum = variantCount > variantsBefore ? Optional.empty() : sums.get(keyOf(message));
                event = new Growing(sum.orElseGet(() -> new Sum(time, source, count, 0, new ProcessSet().toBytes())));
                touched.put(message, event);
            }
            event.add(count, source);
        }

        /** The event that the lines are counted on, as the caps allow. */
        private Message admit(LineCount count) {
            long template = count.templateId();
            Set<Long> ids = template == LineCount.OTHER_TEMPLATES ? null : variantsOf(template, count.rule());
            if (ids == null) {
                task.meters().overflow("templates");
                return new Message(LineCount.OTHER_TEMPLATES, Tally.OTHER_VARIANTS);
            }
            boolean room =
                    ids.isEmpty() || (ids.size() < Tally.VARIANTS_PER_TEMPLATE && variantCount < VARIANTS_PER_MINUTE);
            if (room && count.variantId() != Tally.OTHER_VARIANTS && ids.add(count.variantId())) {
                variantCount++;
            }
            return new Message(template, ids.contains(count.variantId()) ? count.variantId() : Tally.OTHER_VARIANTS);
        }

        private @Nullable Set<Long> variantsOf(long template, @Nullable String rule) {
            if (!named.containsKey(template)) {
                Optional<Variants> known = variants.get(key + "/" + template);
                if (known.isEmpty() && templateCount >= LineCount.templateCap(rule)) {
                    return null;
                }
                templateCount += known.isEmpty() ? 1 : 0;
                named.put(template, new TreeSet<>(known.map(Variants::ids).orElse(List.of())));
            }
            return named.get(template);
        }

        /** Returns whether it put an event off. A message's first occurrence never is. */
        boolean publish(boolean mayPutOff) {
            totals.put(key, new Totals(templateCount, variantCount));
            named.forEach((template, ids) -> variants.put(key + "/" + template, new Variants(List.copyOf(ids))));
            timers.noLaterThan(key, (number + 1) * MINUTE + OPEN_MILLIS);

            Map<Message, Sum> wide = new LinkedHashMap<>();
            touched.forEach((message, growing) -> {
                Sum sum = growing.sum();
                sums.put(keyOf(message), sum);
                task.meters().counted(growing.added);
                boolean shown = growing.before.lines() > 0 || message.variant() == Tally.OTHER_VARIANTS;
                if (mayPutOff && shown && sum.speakers().length >= WIDE_BYTES) {
                    wide.put(message, sum);
                } else {
                    write(message, sum);
                }
            });
            if (wide.size() < MANY_WIDE) {
                wide.forEach(this::write);
                return false;
            }
            wide.forEach((message, sum) -> putOff.put(keyOf(message), new PutOff(message, sum)));
            return true;
        }

        private void write(Message message, Sum sum) {
            Growing growing = requireNonNull(touched.get(message));
            if (job.eventsDue > 0 && growing.before.lines() > 0) {
                putOff.remove(keyOf(message));
            }
            send(keyOf(message), job, message, sum, growing.speakers);
        }

        private String keyOf(Message message) {
            return key + "/" + message.template() + "/" + message.variant();
        }
    }

    /** An event while lines are added to it. Its place is the smallest, in whatever order sources arrive. */
    private static final class Growing {
        private final Sum before;
        private final ProcessSet speakers;
        private String source;
        private LineCount first;
        private long added;

        Growing(Sum before) {
            this.before = before;
            speakers = ProcessSet.fromBytes(before.speakers());
            source = before.source();
            first = before.first();
        }

        void add(LineCount count, String from) {
            added += count.lines();
            speakers.addAll(ProcessSet.fromBytes(count.speakers()));
            int order = from.compareTo(source);
            if (order < 0 || (order == 0 && count.firstLine() < first.firstLine())) {
                source = from;
                first = count;
            }
        }

        Sum sum() {
            return new Sum(before.time(), source, first.withoutSpeakers(), before.lines() + added, speakers.toBytes());
        }
    }

    record Message(long template, long variant) {}

    /** It has its own copy of the sum, since that goes with its minute. */
    record PutOff(Message message, Sum sum) {}

    @SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on.
    record Pending(String source, long time, byte[] counts) {}

    record Totals(int templates, int variants) {}

    record Variants(List<Long> ids) {}

    @SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on.
    record Sum(long time, String source, LineCount first, long lines, byte[] speakers) {}
}
