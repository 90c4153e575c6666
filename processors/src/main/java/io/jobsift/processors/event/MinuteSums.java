package io.jobsift.processors.event;

import static java.util.Objects.requireNonNull;

import io.jobsift.analysis.evidence.ProcessSet;
import io.jobsift.analysis.evidence.Tally;
import io.jobsift.processors.message.LineCount;
import io.jobsift.processors.runtime.Meters;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** One minute of one job while counts are added to it. */
final class MinuteSums {
    private static final int VARIANTS_PER_MINUTE = 20_000;

    private final List<MinuteStore.Page> pages;
    private final Meters meters;
    private final Map<Sum.Message, Sum> sums = new LinkedHashMap<>();
    private final Map<Sum.Message, Growing> growing = new LinkedHashMap<>();
    private final Map<Long, Integer> variantsByTemplate = new HashMap<>();
    private int variants;

    MinuteSums(List<MinuteStore.Page> pages, Meters meters) {
        this.pages = pages;
        this.meters = meters;
        pages.forEach(page -> page.sums().forEach(this::admit));
    }

    /** As they were stored. */
    List<MinuteStore.Page> pages() {
        return pages;
    }

    static long minuteOf(long time) {
        return TimeUnit.MILLISECONDS.toMinutes(time);
    }

    void add(LineCount count, String source, long time) {
        Sum.Message message = messageOf(count);
        if (!sums.containsKey(message)) {
            admit(new Sum(message, time, source, count.withoutSpeakers(), 0, new ProcessSet().toBytes(), 0));
        }
        growing.computeIfAbsent(message, key -> new Growing(requireNonNull(sums.get(key))))
                .add(count, source);
        meters.counted(count.lines());
    }

    /** How many sums counts were added to. */
    int changed() {
        return growing.size();
    }

    List<Sum> sums() {
        growing.forEach((message, sum) -> sums.put(message, sum.sum()));
        return List.copyOf(sums.values());
    }

    /** The event that the lines are counted on, as the caps allow. */
    private Sum.Message messageOf(LineCount count) {
        long template = count.templateId();
        Integer known = variantsByTemplate.get(template);
        if (template == LineCount.OTHER_TEMPLATES
                || (known == null && variantsByTemplate.size() >= LineCount.templateCap(count.rule()))) {
            meters.overflow("templates");
            return new Sum.Message(LineCount.OTHER_TEMPLATES, Tally.OTHER_VARIANTS);
        }
        Sum.Message own = new Sum.Message(template, count.variantId());
        boolean room =
                known == null || known == 0 || (known < Tally.VARIANTS_PER_TEMPLATE && variants < VARIANTS_PER_MINUTE);
        return room || sums.containsKey(own) ? own : new Sum.Message(template, Tally.OTHER_VARIANTS);
    }

    void admit(Sum sum) {
        sums.put(sum.message(), sum);
        int named = sum.message().variant() == Tally.OTHER_VARIANTS ? 0 : 1;
        variants += named;
        if (sum.message().template() != LineCount.OTHER_TEMPLATES) {
            variantsByTemplate.merge(sum.message().template(), named, Integer::sum);
        }
    }

    private static final class Growing {
        private final Sum before;
        private final ProcessSet processes;
        private String source;
        private LineCount first;
        private long lines;

        Growing(Sum before) {
            this.before = before;
            processes = ProcessSet.fromBytes(before.speakers());
            source = before.source();
            first = before.first();
            lines = before.lines();
        }

        void add(LineCount count, String from) {
            lines += count.lines();
            processes.addAll(ProcessSet.fromBytes(count.speakers()));
            int order = from.compareTo(source);
            if (order < 0 || (order == 0 && count.firstLine() < first.firstLine())) {
                source = from;
                first = count.withoutSpeakers();
            }
        }

        Sum sum() {
            return new Sum(
                    before.message(), before.time(), source, first, lines, processes.toBytes(), before.written());
        }
    }
}
