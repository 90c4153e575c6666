package io.jobsift.analysis.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.FormatException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** The processes that printed a message. It is mutable and bounded; within its bounds, merges commute. */
public final class ProcessSet {
    /** Ranks, PIDs and hosts are charged against this, which keeps the stored form under 600 KiB. */
    public static final int CAPACITY = 140_000;

    private static final int HOST_COST = 24;
    private static final int LARGEST_ID = 1 << 22;
    private static final int MOST_LISTED = 64;
    private static final int MOST_RANGES = 256;
    private static final byte VERSION = 1;

    private final RoaringBitmap ranks = new RoaringBitmap();

    /** By host; under "" where the line named none. */
    private final Map<String, RoaringBitmap> pids = new HashMap<>();

    private int size;

    /** Adds what is known of one process, and returns how much of the capacity that took. */
    int add(@Nullable String host, int pid, int rank) {
        int before = size;
        if (size >= CAPACITY) {
            return 0;
        }
        if (rank >= 0 && rank < LARGEST_ID && ranks.checkedAdd(rank)) {
            size++;
        }
        boolean hasPid = pid >= 0 && pid < LARGEST_ID;
        if (host != null || hasPid) {
            RoaringBitmap onHost = pidsOn(requireNonNullElse(host, ""));
            size += hasPid && onHost.checkedAdd(pid) ? 1 : 0;
        }
        return size - before;
    }

    public void addAll(ProcessSet other) {
        if (size < CAPACITY) {
            size += union(ranks, other.ranks);
        }
        for (Map.Entry<String, RoaringBitmap> host : new TreeMap<>(other.pids).entrySet()) {
            if (size < CAPACITY) {
                int added = union(pidsOn(host.getKey()), host.getValue());
                size += added;
            }
        }
    }

    private static int union(RoaringBitmap into, RoaringBitmap more) {
        int before = into.getCardinality();
        into.or(more);
        return into.getCardinality() - before;
    }

    private RoaringBitmap pidsOn(String host) {
        RoaringBitmap onHost = pids.get(host);
        if (onHost == null) {
            onHost = new RoaringBitmap();
            pids.put(host, onHost);
            size += HOST_COST;
        }
        return onHost;
    }

    /** At least 1. */
    public int processes() {
        int byPid = 0;
        for (RoaringBitmap onHost : pids.values()) {
            byPid += Math.max(1, onHost.getCardinality());
        }
        return Math.max(1, Math.max(ranks.getCardinality(), byPid));
    }

    /** Sorted, at most 64. */
    public List<String> hosts() {
        return pids.keySet().stream()
                .filter(host -> !host.isEmpty())
                .sorted()
                .limit(MOST_LISTED)
                .toList();
    }

    /** Sorted, at most 64. */
    public List<Integer> pids() {
        RoaringBitmap all = new RoaringBitmap();
        pids.values().forEach(all::or);
        return all.stream().limit(MOST_LISTED).boxed().toList();
    }

    /** Sorted, at most 256. */
    public List<Event.Range> rankRanges() {
        List<Event.Range> ranges = new ArrayList<>();
        long first = ranks.isEmpty() ? -1 : ranks.first();
        while (first >= 0 && ranges.size() < MOST_RANGES) {
            int after = (int) ranks.nextAbsentValue((int) first);
            ranges.add(new Event.Range((int) first, after - 1));
            first = ranks.nextValue(after);
        }
        return ranges;
    }

    /** Such as {@code 0-95,97}; it ends in {@code ,…} if there are more than 256 ranges. */
    public String ranks() {
        StringJoiner text = new StringJoiner(",");
        int last = -1;
        for (Event.Range range : rankRanges()) {
            text.add(range.gte() == range.lte() ? Integer.toString(range.gte()) : range.gte() + "-" + range.lte());
            last = range.lte();
        }
        return (last >= 0 && last < ranks.last() ? text.add("…") : text).toString();
    }

    @JsonValue
    public byte[] toBytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(VERSION);
        RunLengths.write(ranks, out);
        new TreeMap<>(pids).forEach((host, onHost) -> {
            byte[] name = host.getBytes(UTF_8);
            RunLengths.writeNumber(name.length, out);
            out.writeBytes(name);
            RunLengths.write(onHost, out);
        });
        return out.toByteArray();
    }

    /** Throws {@link FormatException} for bytes that {@link #toBytes} did not write. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static ProcessSet fromBytes(byte[] bytes) {
        if (bytes.length == 0 || bytes[0] != VERSION) {
            throw new FormatException("Not a set of processes of version " + VERSION);
        }
        ByteBuffer in = ByteBuffer.wrap(bytes, 1, bytes.length - 1);
        ProcessSet speakers = new ProcessSet();
        speakers.size = RunLengths.read(in, speakers.ranks);
        while (in.hasRemaining()) {
            int length = RunLengths.readNumber(in);
            if (length > in.remaining()) {
                throw new FormatException("A set of processes is cut short");
            }
            byte[] name = new byte[length];
            in.get(name);
            int added = RunLengths.read(in, speakers.pidsOn(new String(name, UTF_8)));
            speakers.size += added;
        }
        return speakers;
    }
}
