package io.jobsift.analysis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** A view of one printed line, split into its prefixes' fields and its message. One instance is reused. */
final class Line {
    static final int NONE = -1;

    /** The longest line whose places can be packed. */
    static final int LONGEST_PACKED = 1000;

    private static final int PLACE_BITS = 10;
    private static final int REMEMBERED_HOSTS = 1024;

    byte[] bytes = new byte[0];

    int start;
    int end;

    /** Where the message begins. */
    int from;

    /** The blanks before the message. */
    int indent;

    int hostFrom;
    int hostTo;
    int timeAt;

    /** A logger printed it at a level that says the program goes on. */
    boolean logged;

    private int pidFrom;
    private int pidTo;
    private int rankFrom;
    private int rankTo;
    private long variant;

    private @Nullable String[] hosts = new String[0];

    static Line of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        Line line = new Line();
        line.set(bytes, 0, Cleaner.clean(bytes, 0, bytes.length, bytes));
        return line;
    }

    void set(byte[] newBytes, int newStart, int newEnd) {
        bytes = newBytes;
        start = newStart;
        end = newEnd;
        while (end > start && (bytes[end - 1] == ' ' || bytes[end - 1] == '\t')) {
            end--;
        }
        hostFrom = start;
        hostTo = start;
        pidAt(start, start);
        rankAt(start, start);
        variant = 0;
        timeAt = NONE;
        logged = false;
        Prefixes.strip(this);
    }

    /** Sets it to a line whose parts lie where those of another did. */
    void set(byte[] newBytes, int newStart, long textPlaces, long labelPlaces) {
        bytes = newBytes;
        start = newStart;
        end = newStart + place(textPlaces, 0);
        from = newStart + place(textPlaces, 1);
        indent = place(textPlaces, 2);
        timeAt = place(textPlaces, 3) == 0 ? NONE : newStart + place(textPlaces, 3) - 1;
        logged = place(textPlaces, 4) == 1;
        hostFrom = newStart + place(labelPlaces, 0);
        hostTo = newStart + place(labelPlaces, 1);
        pidFrom = newStart + place(labelPlaces, 2);
        pidTo = newStart + place(labelPlaces, 3);
        rankFrom = newStart + place(labelPlaces, 4);
        rankTo = newStart + place(labelPlaces, 5);
        variant = 0;
    }

    /** Where its message and time lie, counted from its start and packed into a number. */
    long textPlaces() {
        return packed(end - start, from - start, indent, timeAt == NONE ? 0 : timeAt - start + 1, logged ? 1 : 0);
    }

    /** The same of its host, PID and rank. */
    long labelPlaces() {
        return packed(
                hostFrom - start, hostTo - start, pidFrom - start, pidTo - start, rankFrom - start, rankTo - start);
    }

    private static long packed(int... places) {
        long packed = 0;
        for (int i = 0; i < places.length; i++) {
            packed |= (long) places[i] << (i * PLACE_BITS);
        }
        return packed;
    }

    private static int place(long packed, int index) {
        return (int) (packed >>> (index * PLACE_BITS)) & ((1 << PLACE_BITS) - 1);
    }

    void pidAt(int first, int after) {
        pidFrom = first;
        pidTo = after;
    }

    int pid() {
        return pidFrom == pidTo ? NONE : number(pidFrom, pidTo);
    }

    void rankAt(int first, int after) {
        rankFrom = first;
        rankTo = after;
    }

    int rank() {
        return rankFrom == rankTo ? NONE : number(rankFrom, rankTo);
    }

    /** The hash of the message as it is; never 0. */
    long variant() {
        if (variant == 0) {
            variant = Masker.mix(1, this, from, end) | 1;
        }
        return variant;
    }

    /** The byte, or 0 past the end. */
    int at(int index) {
        return index < end ? bytes[index] : 0;
    }

    boolean has(int index, String text) {
        if (index < start || index + text.length() > end) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if (bytes[index + i] != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    int skipDigits(int index) {
        int next = index;
        while (next < end && Ascii.digit(bytes[next])) {
            next++;
        }
        return next;
    }

    int skipBlanks(int index) {
        int next = index;
        while (next < end && (bytes[next] == ' ' || bytes[next] == '\t')) {
            next++;
        }
        return next;
    }

    /** The value of up to nine digits. */
    int number(int first, int after) {
        int value = 0;
        for (int i = first; i < after && i < first + 9; i++) {
            value = value * 10 + bytes[i] - '0';
        }
        return value;
    }

    boolean isEmpty() {
        return from == end;
    }

    String message() {
        return new String(bytes, from, end - from, UTF_8);
    }

    /** The message, up to a number of bytes. */
    String message(int longest) {
        int last = Math.min(end, from + longest);
        while (last < end && last > from && (bytes[last] & 0xc0) == 0x80) {
            last--;
        }
        return new String(bytes, from, last - from, UTF_8);
    }

    /** Recent names are reused, which saves making and hashing a string for each line. */
    @Nullable
    String host() {
        if (hostTo == hostFrom) {
            return null;
        }
        if (hosts.length == 0) {
            hosts = new String[REMEMBERED_HOSTS];
        }
        int slot = (int) Masker.mix(0, this, hostFrom, hostTo) & (REMEMBERED_HOSTS - 1);
        String host = hosts[slot];
        if (host == null || host.length() != hostTo - hostFrom || !has(hostFrom, host)) {
            host = new String(bytes, hostFrom, hostTo - hostFrom, ISO_8859_1);
            hosts[slot] = host;
        }
        return host;
    }

    /** Who printed it: above 0 for a rank, below 0 for a host and PID, 0 if the line does not say. */
    long speaker() {
        if (rankFrom != rankTo) {
            return rank() + 1L;
        }
        return pidFrom == pidTo && hostTo == hostFrom ? 0 : Masker.mix(pid(), this, hostFrom, hostTo) | Long.MIN_VALUE;
    }

    /** A hash of the host, the PID and the rank, given the line's {@link #speaker}. */
    long labels(long speaker) {
        return speaker > 0 ? Masker.mix(speaker << Integer.SIZE ^ pid(), this, hostFrom, hostTo) : speaker;
    }
}
