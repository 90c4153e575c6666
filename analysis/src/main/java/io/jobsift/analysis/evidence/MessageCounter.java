package io.jobsift.analysis.evidence;

import static java.util.Objects.requireNonNull;

import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.template.Messages;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.Texts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts lines by message, between two takings. */
final class MessageCounter {
    private final @Nullable String sourceHost;
    private final List<Counter> touched = new ArrayList<>();
    private int round;

    /** A template's counters: one for each of its first variants, and one for the rest. */
    static final class Counts {
        private final int round;
        private final long[] variants = new long[Tally.VARIANTS_PER_TEMPLATE];
        private final List<Counter> counters = new ArrayList<>(1);
        private final List<Counter> others = new ArrayList<>(0);

        private Counts(int round) {
            this.round = round;
        }
    }

    private static final class Counter {
        private final Template template;
        private final long variant;
        private final @Nullable Rule rule;
        private String text = "";
        private long count;
        private long firstLine;
        private long lastLine;
        private @Nullable ProcessSet speakers;

        private Counter(Template template, long variant, @Nullable Rule rule) {
            this.template = template;
            this.variant = variant;
            this.rule = rule;
        }
    }

    MessageCounter(@Nullable String sourceHost) {
        this.sourceHost = sourceHost;
    }

    void count(Line line, Template template, @Nullable Rule rule, long number) {
        Counter counter = counter(template, line.variant(), rule);
        if (counter.speakers == null) {
            counter.speakers = new ProcessSet();
            counter.text = line.message(Messages.LONGEST_TEXT);
            counter.firstLine = number;
            counter.count = 0;
            touched.add(counter);
        }
        counter.count++;
        counter.lastLine = number;
        String host = line.host();
        counter.speakers.add(host == null ? sourceHost : host, line.pid(), line.rank());
    }

    private Counter counter(Template template, long variant, @Nullable Rule rule) {
        Counts counts = template.counts;
        if (counts == null || counts.round != round) {
            counts = new Counts(round);
            template.counts = counts;
        }
        int known = counts.counters.size();
        for (int i = 0; i < known; i++) {
            if (counts.variants[i] == variant) {
                return counts.counters.get(i);
            }
        }
        if (known < counts.variants.length) {
            counts.variants[known] = variant;
            counts.counters.add(new Counter(template, variant, rule));
            return counts.counters.get(known);
        }
        if (counts.others.isEmpty()) {
            counts.others.add(new Counter(template, Tally.OTHER_VARIANTS, rule));
        }
        return counts.others.get(0);
    }

    void forgetVariants() {
        round++;
    }

    List<Tally> take() {
        List<Tally> tallies = new ArrayList<>(touched.size());
        for (Counter counter : touched) {
            Rule rule = counter.rule;
            tallies.add(new Tally(
                    counter.template.profile.id,
                    counter.variant,
                    Texts.cut(counter.template.profile.text, Messages.LONGEST_TEXT),
                    counter.text,
                    counter.count,
                    counter.firstLine,
                    counter.lastLine,
                    requireNonNull(counter.speakers),
                    rule == null ? null : rule.id(),
                    rule == null ? null : rule.kind(),
                    rule == null ? null : rule.role()));
            counter.speakers = null;
            counter.text = "";
        }
        touched.clear();
        return tallies;
    }
}
