package io.jobsift.analysis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** A view of one printed line, split into its prefixes' fields and its message. One instance is reused. */
final class Line {
    static final int NONE = -1;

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
    int pid;
    int rank;
    int timeAt;

    /** A logger printed it at a level that says the program goes on. */
    boolean logged;

    private int pidFrom;
    private int pidTo;
    private int rankFrom;
    private int rankTo;
    private long variant;

    /** Where a line's parts lie, counted from its start. */
    record Places(
            int end,
            int from,
            int indent,
            int hostFrom,
            int hostTo,
            int pidFrom,
            int pidTo,
            int rankFrom,
            int rankTo,
            int timeAt,
            boolean logged) {}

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

    /** Sets it to a line whose parts are known to lie at these places. */
    void set(byte[] newBytes, int newStart, Places places) {
        bytes = newBytes;
        start = newStart;
        end = start + places.end();
        from = start + places.from();
        indent = places.indent();
        hostFrom = start + places.hostFrom();
        hostTo = start + places.hostTo();
        pidAt(start + places.pidFrom(), start + places.pidTo());
        rankAt(start + places.rankFrom(), start + places.rankTo());
        timeAt = places.timeAt() == NONE ? NONE : start + places.timeAt();
        logged = places.logged();
        variant = 0;
    }

    Places places() {
        return new Places(
                end - start,
                from - start,
                indent,
                hostFrom - start,
                hostTo - start,
                pidFrom - start,
                pidTo - start,
                rankFrom - start,
                rankTo - start,
                timeAt == NONE ? NONE : timeAt - start,
                logged);
    }

    void pidAt(int first, int after) {
        pidFrom = first;
        pidTo = after;
        pid = first == after ? NONE : number(first, after);
    }

    void rankAt(int first, int after) {
        rankFrom = first;
        rankTo = after;
        rank = first == after ? NONE : number(first, after);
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
        if (rank != NONE) {
            return rank + 1L;
        }
        if (pid == NONE && hostTo == hostFrom) {
            return 0;
        }
        return Masker.mix(pid, this, hostFrom, hostTo) | Long.MIN_VALUE;
    }
}
