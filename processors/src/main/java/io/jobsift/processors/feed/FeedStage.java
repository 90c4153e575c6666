package io.jobsift.processors.feed;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.processors.message.Digest;
import io.jobsift.processors.message.Routes;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.DeferredWork;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Timers;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobLine;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Acts as the shipper of other shippers' lines: it redacts them, gathers them for a moment and sends them as chunks. */
public final class FeedStage implements Stage {
    /** Nothing tells when the last line of another node has come, so a job's end waits this long for it. */
    private static final Duration END_DELAY = Duration.ofSeconds(5);

    /** These shippers send no heartbeats and their silence says nothing, so a source that is quiet for so long is closed. */
    private static final Duration LONGEST_OPEN = Duration.ofSeconds(30);

    private static final String SHIPPER = "lines";
    private static final String END = "#end/";
    private static final int FULL_BYTES = 32 * 1024;

    private final Task task;
    private final Table<Feed> feeds;
    private final Table<Senders> senders;
    private final Table<Shipment.Ended> ends;
    private final Timers timers;
    private final DeferredWork deferred;

    public FeedStage(Task task) {
        this.task = task;
        feeds = task.table("feed", Feed.class);
        senders = task.table("senders", Senders.class);
        ends = task.table("end", Shipment.Ended.class);
        timers = new Timers(task.store(), "timer");
        deferred = new DeferredWork(task, this::flush);
    }

    @Override
    public void accept(Input input) {
        JobLine line = Codec.decode(input.value(), JobLine.class);
        Senders known = hear(line, input.time());
        String owner = line.owner() == null && known.owners().size() == 1
                ? known.owners().get(0)
                : line.owner();
        JobId job = line.id().keyed(owner, line.keyedByOwner());
        JobLine.Start start = line.start();
        if (start != null) {
            ship(new Shipment.Started(job, start.info(), null));
        }
        if (line.text() != null) {
            append(job, known, line, line.text(), input.time());
        }
        if (line.end() != null) {
            // Each end is kept, for the job stage to take the worst.
            Shipment.Ended ended = new Shipment.Ended(job, line.end(), List.of());
            String key = job.address() + END + Ids.of(Json.text(ended));
            ends.put(key, ended);
            deferred.within(key, END_DELAY.toMillis());
        }
        timers.due(input.time()).forEach(key -> expire(key, input.time()));
    }

    @Override
    public void lost(Input input) {
        Routes.addressIn(input.key()).ifPresent(job -> new Digest.Unreadable().send(task, job, input.time()));
    }

    private Senders hear(JobLine line, long time) {
        String address = line.id().address();
        Senders before = senders.get(address).orElse(new Senders(List.of(), false, 0));
        List<String> owners = before.owners();
        if (line.owner() != null && !line.keyedByOwner() && owners.size() < 2 && !owners.contains(line.owner())) {
            owners = Stream.concat(owners.stream(), Stream.of(line.owner())).toList();
            new Digest.Claimed(line.id()).send(task, address, time);
        }
        // The time is kept coarsely, so that a line costs no write.
        long expiry = task.deadlines().expiry().toMillis();
        long heard = time - before.heard() > expiry / 16 ? time : before.heard();
        Senders after = new Senders(owners, before.ended() || line.end() != null, heard);
        if (!after.equals(before)) {
            senders.put(address, after);
            timers.noLaterThan(address, heard + expiry);
        }
        return after;
    }

    private void append(JobId job, Senders known, JobLine line, String text, long time) {
        String name = line.sourceName();
        String key = keyOf(job, known, name);
        // A feed that expired starts again at offset 0, which under its old id would be taken for a repeat.
        Feed feed = feeds.get(key)
                .orElseGet(() -> Feed.of(job, new Source(Ids.of(SHIPPER, key, time), name, 0, line.host()), time))
                .plus(text, task.redactor(), time);
        feeds.put(key, feed.unsent().length >= FULL_BYTES ? send(feed, true) : feed);
        deferred.within(key, 0);
        timers.noLaterThan(key, time + task.deadlines().expiry().toMillis());
    }

    /** The first feed of a name goes on when its owner becomes known. Other owners have feeds of their own. */
    private String keyOf(JobId job, Senders known, String name) {
        String first = job.address() + "/" + Ids.of(name);
        String own = job.address() + "/" + Ids.of(name, requireNonNullElse(job.owner(), ""));
        if (job.keyedByOwner() || feeds.get(own).isPresent()) {
            return own;
        }
        boolean isFirst = feeds.get(first)
                .map(feed -> Objects.equals(feed.job().owner(), job.owner())
                        || (known.owners().size() < 2 && (feed.job().owner() == null || job.owner() == null)))
                .orElse(true);
        return isFirst ? first : own;
    }

    /** The key is a feed's, or that of an end that is due. */
    private void flush(String key) {
        feeds.get(key).ifPresent(feed -> {
            boolean ended =
                    senders.get(feed.job().address()).filter(Senders::ended).isPresent();
            long openFor = task.deadlines().resolution(LONGEST_OPEN).toMillis();
            long left = feed.unsent().length > 0 ? openFor : Math.min(openFor, feed.heard() + openFor - task.now());
            boolean stillOpen = !ended && left > 0;
            feeds.put(key, send(feed, stillOpen));
            if (stillOpen) {
                deferred.within(key, left);
            }
        });
        ends.get(key).ifPresent(ended -> end(ended.job()));
    }

    /** All of a job's ends that wait go together and the bad ones first, so that no final report comes from a good one alone. */
    private void end(JobId job) {
        String address = job.address();
        for (String key : feeds.keys(address + "/")) {
            feeds.put(key, send(feeds.get(key).orElseThrow(), false));
        }
        List<Shipment.Ended> own = new ArrayList<>();
        for (String key : ends.keys(address)) {
            Shipment.Ended ended = ends.get(key).orElseThrow();
            if (Objects.equals(ended.job().owner(), job.owner())) {
                own.add(ended.ending().tellsOfFailure() ? 0 : own.size(), ended);
                ends.remove(key);
            }
        }
        own.forEach(this::ship);
    }

    /** Returns the feed as it is afterwards. */
    private Feed send(Feed feed, boolean stillOpen) {
        byte[] unsent = feed.unsent();
        if (unsent.length > 0 && !feed.open()) {
            Shipment.Opening opening = new Shipment.Opening(feed.source(), feed.length());
            ship(new Shipment.Announced(feed.job(), SHIPPER, List.of(opening), true, List.of()));
        }
        Instant time = Instant.ofEpochMilli(feed.heard());
        for (int from = 0; from < unsent.length; from += Shipment.Chunk.LARGEST) {
            byte[] bytes = Arrays.copyOfRange(unsent, from, Math.min(unsent.length, from + Shipment.Chunk.LARGEST));
            ship(new Shipment.Chunk(feed.job(), feed.source(), feed.sent() + from, time, time, bytes));
        }
        boolean open = feed.open() || unsent.length > 0;
        if (open && !stillOpen) {
            ship(new Shipment.Closed(feed.job(), feed.source(), feed.length()));
        }
        return feed.allSent(open && stillOpen);
    }

    /** The key is a feed's, or an address. */
    private void expire(String key, long now) {
        Optional<Feed> feed = feeds.get(key);
        long heard = feed.map(Feed::heard)
                .or(() -> senders.get(key).map(Senders::heard))
                .orElse(0L);
        long expiry = heard + task.deadlines().expiry().toMillis();
        if (now < expiry) {
            timers.noLaterThan(key, expiry);
        } else if (feed.isPresent()) {
            send(feed.get(), false);
            feeds.remove(key);
        } else {
            senders.remove(key);
        }
    }

    private void ship(Shipment shipment) {
        task.send(Topic.CHUNKS, shipment.key(), Frames.encode(shipment), task.now());
        task.commitSoon();
    }

    /** Who has sent lines to an address: no more than two owners are kept, as a second shows that there are several. */
    record Senders(List<String> owners, boolean ended, long heard) {}
}
