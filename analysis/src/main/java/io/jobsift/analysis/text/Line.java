package io.jobsift.analysis.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A view of one printed line, split into its prefixes' fields and its message. One instance is reused. */
public final class Line {
    public static final int NONE = -1;

    /** The longest line whose places can be packed. */
    public static final int LONGEST_PACKED = 1000;

    private static final List<String> SOURCE_FILES =
            List.of(".c", ".cc", ".cpp", ".cxx", ".cu", ".h", ".hpp", ".py", ".f90", ".F90");
    private static final int LONGEST_NAME = 80;
    private static final int PLACE_BITS = 10;
    private static final int REMEMBERED_HOSTS = 1024;
    private static final List<HeadLevel> LEVELS = List.of(HeadLevel.values());

    public byte[] bytes = new byte[0];

    public int start;
    public int end;

    /** Where the message begins. */
    public int from;

    /** The blanks before the message. */
    public int indent;

    int hostFrom;
    int hostTo;
    int timeAt;

    public HeadLevel level = HeadLevel.NONE;

    private int pidFrom;
    private int pidTo;
    private int rankFrom;
    private int rankTo;
    private long variant;

    private @Nullable String[] hosts = new String[0];

    public static Line of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        Line line = new Line();
        line.set(bytes, 0, TerminalCodes.clean(bytes, 0, bytes.length, bytes));
        return line;
    }

    public void set(byte[] newBytes, int newStart, int newEnd) {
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
        level = HeadLevel.NONE;
        Prefixes.strip(this);
    }

    /** Sets it to a line whose parts lie where those of another did. */
    public void set(byte[] newBytes, int newStart, long textPlaces, long labelPlaces) {
        bytes = newBytes;
        start = newStart;
        end = newStart + place(textPlaces, 0);
        from = newStart + place(textPlaces, 1);
        indent = place(textPlaces, 2);
        timeAt = place(textPlaces, 3) == 0 ? NONE : newStart + place(textPlaces, 3) - 1;
        level = LEVELS.get(place(textPlaces, 4));
        hostFrom = newStart + place(labelPlaces, 0);
        hostTo = newStart + place(labelPlaces, 1);
        pidFrom = newStart + place(labelPlaces, 2);
        pidTo = newStart + place(labelPlaces, 3);
        rankFrom = newStart + place(labelPlaces, 4);
        rankTo = newStart + place(labelPlaces, 5);
        variant = 0;
    }

    /** A hash of which of its message's numbers are 0; never 0 itself. */
    public long zeros() {
        long hash = 0;
        int at = from;
        while (at < end) {
            int after = skipDigits(at);
            if (after > at) {
                hash = Hashes.mix(hash, after == at + 1 && bytes[at] == '0' ? 1 : 2);
            }
            at = after + 1;
        }
        return hash | 1;
    }

    /** How often {@code >} stands among the prefixes right before its message. */
    public int quotationMarks() {
        int marks = 0;
        for (int at = from - 1; at >= start && (bytes[at] == ' ' || bytes[at] == '\t' || bytes[at] == '>'); at--) {
            marks += bytes[at] == '>' ? 1 : 0;
        }
        return marks;
    }

    /** Where its message and time lie, counted from its start and packed into a number. */
    public long textPlaces() {
        return packed(
                end - start, from - start, indent, timeAt == NONE ? 0 : timeAt - start + 1, LEVELS.indexOf(level));
    }

    /** The same of its host, PID and rank. */
    public long labelPlaces() {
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

    public int pid() {
        return pidFrom == pidTo ? NONE : number(pidFrom, pidTo);
    }

    void rankAt(int first, int after) {
        rankFrom = first;
        rankTo = after;
    }

    public int rank() {
        return rankFrom == rankTo ? NONE : number(rankFrom, rankTo);
    }

    /** The hash of the message as it is; never 0. */
    public long variant() {
        if (variant == 0) {
            variant = Hashes.mix(1, this, from, end) | 1;
        }
        return variant;
    }

    /** The byte, or 0 past the end. */
    public int at(int index) {
        return index < end ? bytes[index] : 0;
    }

    public boolean has(int index, String text) {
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

    public int skipDigits(int index) {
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

    public boolean isEmpty() {
        return from == end;
    }

    public String message() {
        return new String(bytes, from, end - from, UTF_8);
    }

    /** The message, up to a number of bytes. */
    public String message(int longest) {
        return new String(bytes, from, messageLength(longest), UTF_8);
    }

    /** How many of the message's bytes fit a limit, without half a character. */
    public int messageLength(int longest) {
        int last = Math.min(end, from + longest);
        while (last < end && last > from && (bytes[last] & 0xc0) == 0x80) {
            last--;
        }
        return last - from;
    }

    /** Recent names are reused, which saves making and hashing a string for each line. */
    @Nullable
    public String host() {
        if (hostTo == hostFrom) {
            return null;
        }
        if (hosts.length == 0) {
            hosts = new String[REMEMBERED_HOSTS];
        }
        int slot = (int) Hashes.mix(0, this, hostFrom, hostTo) & (REMEMBERED_HOSTS - 1);
        String host = hosts[slot];
        if (host == null || host.length() != hostTo - hostFrom || !has(hostFrom, host)) {
            host = new String(bytes, hostFrom, hostTo - hostFrom, ISO_8859_1);
            hosts[slot] = host;
        }
        return host;
    }

    /** Who printed it: above 0 for a rank, below 0 for a host and PID, 0 if the line does not say. */
    public long speaker() {
        if (rankFrom != rankTo) {
            return rank() + 1L;
        }
        return pidFrom == pidTo && hostTo == hostFrom ? 0 : Hashes.mix(pid(), this, hostFrom, hostTo) | Long.MIN_VALUE;
    }

    /** A hash of the host, the PID and the rank, given the line's {@link #speaker}. */
    public long labels(long speaker) {
        return speaker > 0 ? Hashes.mix(speaker << Integer.SIZE ^ pid(), this, hostFrom, hostTo) : speaker;
    }

    /** Whether the name that ends at {@code after} is that of a source file. */
    public boolean endsSourceFile(int after) {
        if (after - 4 < start || (bytes[after - 2] != '.' && bytes[after - 3] != '.' && bytes[after - 4] != '.')) {
            return false;
        }
        for (String extension : SOURCE_FILES) {
            if (has(after - extension.length(), extension)) {
                return true;
            }
        }
        return false;
    }

    int skipName(int at) {
        int next = at;
        int last = Math.min(end, at + LONGEST_NAME);
        while (next < last) {
            int b = bytes[next];
            if (!Ascii.alphanumeric(b) && b != '-' && b != '.' && b != '_') {
                break;
            }
            next++;
        }
        return next;
    }
}
