package io.jobsift.analysis.evidence;

import io.jobsift.schemas.FormatException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import org.roaringbitmap.IntIterator;
import org.roaringbitmap.RoaringBitmap;

/** The stored form of a set of ranks or PIDs: runs, as variable-length differences. No member costs over 4 bytes. */
final class RunLengths {
    private static final int LARGEST = 1 << 24;

    private RunLengths() {}

    /** Each run is its distance from the last, doubled, plus 1 if its further length follows. A 0 ends the set. */
    static void write(RoaringBitmap set, ByteArrayOutputStream out) {
        int last = -1;
        IntIterator members = set.getIntIterator();
        int next = members.hasNext() ? members.next() : -1;
        while (next >= 0) {
            int first = next;
            int end = first;
            next = members.hasNext() ? members.next() : -1;
            while (next == end + 1) {
                end = next;
                next = members.hasNext() ? members.next() : -1;
            }
            writeNumber((first - last) << 1 | (end > first ? 1 : 0), out);
            if (end > first) {
                writeNumber(end - first, out);
            }
            last = end;
        }
        out.write(0);
    }

    /** Adds the stored set's members, and returns how many there are. */
    static int read(ByteBuffer in, RoaringBitmap into) {
        long last = -1;
        for (int run = readNumber(in); run != 0; run = readNumber(in)) {
            long first = Math.max(0, last + (run >> 1));
            last = first + ((run & 1) == 0 ? 0 : readNumber(in));
            if (last > LARGEST) {
                throw new FormatException("A rank or PID is out of range");
            }
            if (first == last) {
                into.add((int) first);
            } else {
                into.add(first, last + 1);
            }
        }
        return into.getCardinality();
    }

    static void writeNumber(int number, ByteArrayOutputStream out) {
        int rest = number;
        while (rest >= 0x80) {
            out.write((rest & 0x7f) | 0x80);
            rest >>>= 7;
        }
        out.write(rest);
    }

    static int readNumber(ByteBuffer in) {
        int number = 0;
        for (int shift = 0; shift < 28 && in.hasRemaining(); shift += 7) {
            byte b = in.get();
            number |= (b & 0x7f) << shift;
            if (b >= 0) {
                return number;
            }
        }
        throw new FormatException("A set of processes is cut short");
    }
}
