package io.jobsift.processors.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.processors.message.Digest;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.DeferredWork;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Timers;
import io.jobsift.processors.source.Shipments;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobLine;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/** Acts as the shipper of other shippers' lines: it gathers them for a moment and sends them on as chunks. */
public final class FeedStage implements Stage {
    /** Nothing tells when the last line of another node has come, so a job's end waits this long for it. */
    static final Duration END_DELAY = Duration.ofSeconds(5);

    private static final String SHIPPER = "lines";
    private static final int FULL_BYTES = 32 * 1024;

    private final Task task;
    private final Table<Feed> feeds;
    private final Table<Shipment.Ended> ends;
    private final Timers timers;
    private final DeferredWork deferred;

    public FeedStage(Task task) {
        this.task = task;
        feeds = task.table("feed", Feed.class);
        ends = task.table("end", Shipment.Ended.class);
        timers = new Timers(task.store(), "timer");
        deferred = new DeferredWork(task.context(), task.store(), this::flush);
    }

    @Override
    public void accept(Input input) {
        JobLine line = Codec.decode(input.value(), JobLine.class);
        JobLine.Start start = line.start();
        if (start != null) {
            ship(new Shipment.Started(line.id(), start.info(), null));
        }
        if (line.text() != null) {
            append(line, line.text(), input.time());
        }
        if (line.end() != null) {
            ends.put(line.id().key(), new Shipment.Ended(line.id(), line.end(), List.of()));
            deferred.within(line.id().key(), END_DELAY.toMillis());
        }
        timers.due(input.time()).forEach(key -> feeds.get(key).ifPresent(feed -> expire(key, feed, input.time())));
    }

    @Override
    public void lost(Input input) {
        Shipments.jobOf(input.key()).ifPresent(job -> new Digest.Unreadable().send(task, job, input.time()));
    }

    private void append(JobLine line, String text, long time) {
        String name = line.sourceName();
        String key = line.id().key() + "/" + Ids.of(name);
        // A feed that expired starts again at offset 0, which under its old id would be taken for a repeat.
        Feed feed = feeds.get(key)
                .orElseGet(() -> new Feed(
                        line.id(),
                        new Source(Ids.of(SHIPPER, name, time), name, 0, line.host()),
                        0,
                        new byte[0],
                        time));
        byte[] bytes = (text.endsWith("\n") ? text : text + "\n").getBytes(UTF_8);
        byte[] unsent = Arrays.copyOf(feed.unsent(), feed.unsent().length + bytes.length);
        System.arraycopy(bytes, 0, unsent, feed.unsent().length, bytes.length);
        feed = new Feed(feed.job(), feed.source(), feed.sent(), unsent, time);
        if (unsent.length >= FULL_BYTES) {
            send(key, feed);
        } else {
            feeds.put(key, feed);
            deferred.within(key, 0);
        }
        timers.noLaterThan(key, time + task.deadlines().expiry().toMillis());
    }

    /** The key is a feed's, or that of a job whose end is due. */
    private void flush(String key) {
        feeds.keys(key).forEach(feedKey -> feeds.get(feedKey).ifPresent(feed -> send(feedKey, feed)));
        ends.get(key).ifPresent(ended -> {
            ship(ended);
            ends.remove(key);
        });
    }

    /** The source is closed each time: these shippers send no heartbeats, and their silence says nothing. */
    private void send(String key, Feed feed) {
        byte[] unsent = feed.unsent();
        if (unsent.length == 0) {
            return;
        }
        long length = feed.sent() + unsent.length;
        Instant time = Instant.ofEpochMilli(feed.heard());
        ship(new Shipment.Announced(
                feed.job(), SHIPPER, List.of(new Shipment.Opening(feed.source(), length)), true, List.of()));
        for (int from = 0; from < unsent.length; from += Shipment.Chunk.LARGEST) {
            byte[] bytes = Arrays.copyOfRange(unsent, from, Math.min(unsent.length, from + Shipment.Chunk.LARGEST));
            ship(new Shipment.Chunk(feed.job(), feed.source(), feed.sent() + from, time, time, bytes));
        }
        ship(new Shipment.Closed(feed.job(), feed.source(), length));
        feeds.put(key, new Feed(feed.job(), feed.source(), length, new byte[0], feed.heard()));
    }

    private void expire(String key, Feed feed, long now) {
        long expiry = feed.heard() + task.deadlines().expiry().toMillis();
        if (now < expiry) {
            timers.noLaterThan(key, expiry);
        } else {
            send(key, feed);
            feeds.remove(key);
        }
    }

    private void ship(Shipment shipment) {
        task.send(
                Topic.CHUNKS,
                shipment.key(),
                Frames.encode(shipment),
                task.context().currentSystemTimeMs());
    }

    @SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on.
    record Feed(JobId job, Source source, long sent, byte[] unsent, long heard) {}
}
