package io.jobsift.processors.job;

import io.jobsift.analysis.diagnose.Missing;
import io.jobsift.processors.message.Coverage;
import io.jobsift.processors.runtime.Meters;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Text;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;

/** A job's sources and shippers, an entry each. It keeps the job's counts of those still awaited. */
final class SourceLedger {
    static final int MOST = 20_000;

    private static final int MOST_LISTED = 20;
    private static final int LONGEST_NAME = 1000;

    private final Meters meters;
    private final Table<Entry> sources;
    private final Table<Shipper> shippers;

    SourceLedger(Task task) {
        meters = task.meters();
        sources = task.table("source", Entry.class).cached();
        shippers = task.table("shipper", Shipper.class);
    }

    /** The source's entry, made if it is new; none for a source beyond the cap. */
    Optional<Entry> enrol(TrackedJob job, Source source) {
        Optional<Entry> known = find(job, source);
        if (known.isPresent()) {
            return known;
        }
        if (job.sources >= MOST) {
            meters.overflow("sources");
            job.miss("the sources after the first " + MOST);
            return Optional.empty();
        }
        Entry entry = new Entry(source, 0, Coverage.NONE, -1, 0);
        sources.put(keyOf(job, source), entry);
        job.sources++;
        job.openSources++;
        return Optional.of(entry);
    }

    Optional<Entry> find(TrackedJob job, Source source) {
        return sources.get(keyOf(job, source));
    }

    void replace(TrackedJob job, Entry before, Entry after) {
        if (!after.equals(before)) {
            sources.put(keyOf(job, after.source()), after);
            job.openSources += (after.open() ? 1 : 0) - (before.open() ? 1 : 0);
        }
    }

    /** Returns whether it is news. A mere repeat changes nothing, so a spool that is sent again reopens nothing. */
    boolean announce(TrackedJob job, Shipment.Announced announced) {
        int known = job.sources;
        boolean more = false;
        for (Shipment.Opening opening : announced.sources()) {
            Entry entry = enrol(job, opening.source()).orElse(null);
            if (entry != null
                    && opening.length()
                            > Math.max(entry.announced(), entry.reach().closed())) {
                replace(
                        job,
                        entry,
                        new Entry(entry.source(), opening.length(), entry.reach(), entry.judged(), entry.alarm()));
                more = true;
            }
        }
        boolean opens = more || job.sources > known;
        boolean news = change(
                job,
                announced.shipper(),
                was -> new Shipper(was.name(), was.expected(), announced.last() || (was.done() && !opens)));
        for (String what : announced.missing()) {
            news |= job.miss(what);
        }
        return news || opens;
    }

    /** Returns whether it is news. */
    boolean expect(TrackedJob job, List<String> names) {
        boolean news = false;
        for (String name : names) {
            news |= change(job, name, was -> new Shipper(name, true, was.done()));
        }
        return news;
    }

    /** A step is awaited like a shipper, from the first word of it until its end. Returns whether it is news. */
    boolean step(TrackedJob job, Step step, boolean ended) {
        return change(job, "of step " + step.id(), was -> new Shipper(was.name(), true, was.done() || ended));
    }

    /** What has not arrived. Open sources count only once the job's output should be complete. */
    List<Missing> missing(TrackedJob job, boolean over) {
        SortedSet<Missing> parts = new TreeSet<>(Comparator.comparing(Missing::sentence));
        for (Entry entry : sources.values(job.key + "/")) {
            entry.reach().gaps().forEach(gap -> parts.add(new Missing.Unread(Text.cut(gap, LONGEST_NAME))));
            if (over && entry.open()) {
                parts.add(entry.shortfall());
            }
        }
        if (over && job.awaitedShippers > 0) {
            shippers.values(job.key + "/").stream()
                    .filter(Shipper::awaited)
                    .forEach(
                            shipper -> parts.add(new Missing.LastAnnouncement(Text.cut(shipper.name(), LONGEST_NAME))));
        }
        List<Missing> listed = new ArrayList<>(parts.stream().limit(MOST_LISTED).toList());
        if (parts.size() > MOST_LISTED) {
            listed.add(new Missing.FurtherParts(parts.size() - MOST_LISTED));
        }
        return listed;
    }

    void forget(String jobKey) {
        sources.removeAll(jobKey + "/");
        shippers.removeAll(jobKey + "/");
    }

    private boolean change(TrackedJob job, String name, Function<Shipper, Shipper> change) {
        String key = job.key + "/" + name;
        Optional<Shipper> known = shippers.get(key);
        if (known.isEmpty() && job.shippers >= MOST) {
            meters.overflow("shippers");
            return job.miss("the shippers after the first " + MOST);
        }
        Shipper before = known.orElse(new Shipper(name, false, false));
        Shipper after = change.apply(before);
        if (after.equals(before)) {
            return false;
        }
        shippers.put(key, after);
        job.shippers += known.isEmpty() ? 1 : 0;
        job.awaitedShippers += (after.awaited() ? 1 : 0) - (before.awaited() ? 1 : 0);
        return true;
    }

    private static String keyOf(TrackedJob job, Source source) {
        return job.key + "/" + source.id();
    }

    /**
     * One source.
     *
     * @param judged how many of its bytes the stored evidence covers, or -1
     * @param alarm the worst that it has shown on its own
     */
    record Entry(Source source, long announced, Coverage reach, long judged, int alarm) {
        boolean open() {
            return !reach.whole() || reach.read() < announced || judged != reach.read();
        }

        Missing shortfall() {
            long absent = Math.max(announced, reach.claimed()) - reach.read();
            String label = Text.cut(source.label(), LONGEST_NAME);
            return absent > 0 ? new Missing.LastBytes(label, absent) : new Missing.Unclosed(label, reach.read());
        }
    }

    record Shipper(String name, boolean expected, boolean done) {
        boolean awaited() {
            return expected && !done;
        }
    }
}
