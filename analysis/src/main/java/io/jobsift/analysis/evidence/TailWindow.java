package io.jobsift.analysis.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.text.Line;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A source's last messages. Of a run with one template only the last is kept. A long stretch of asides keeps its
 * first lines and its last, so that the program's own last lines stay.
 */
public final class TailWindow {
    static final int LONGEST_TEXT = 200;
    private static final int MOST = 24;
    private static final int MOST_ASIDES = 12;

    private final @Nullable Slot[] slots = new Slot[MOST];
    private int newest;

    /** Most lines are soon overwritten, so their text stays bytes. */
    private static final class Slot {
        long line;
        long position;
        long template;
        long times;
        LineKind kind = LineKind.CONTENT;
        byte[] bytes = new byte[0];
        int length;
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static TailWindow of(List<WindowLine> lines) {
        TailWindow window = new TailWindow();
        for (WindowLine line : lines) {
            Slot slot = window.slot(line.line(), line.position(), line.template(), line.kind());
            slot.bytes = line.text().getBytes(UTF_8);
            slot.length = slot.bytes.length;
            slot.times = line.times();
        }
        return window;
    }

    void add(Line line, long number, long position, long template, LineKind kind) {
        Slot slot = slot(number, position, template, kind);
        slot.length = line.messageLength(LONGEST_TEXT);
        if (slot.bytes.length < slot.length) {
            slot.bytes = new byte[Math.min(LONGEST_TEXT, 2 * slot.length)];
        }
        System.arraycopy(line.bytes, line.from, slot.bytes, 0, slot.length);
    }

    private Slot slot(long line, long position, long template, LineKind kind) {
        Slot slot = slots[newest];
        long before = slot != null && slot.template == template ? slot.times : 0;
        if (slot != null
                && slot.template != template
                && !(kind.isAside() && slot.kind.isAside() && hasEnoughAsides())) {
            newest = newest + 1 == MOST ? 0 : newest + 1;
            slot = slots[newest];
        }
        if (slot == null) {
            slot = new Slot();
            slots[newest] = slot;
        }
        slot.line = line;
        slot.position = position;
        slot.template = template;
        slot.kind = kind;
        slot.times = before + 1;
        return slot;
    }

    /** They are counted back to the program's last line. */
    private boolean hasEnoughAsides() {
        int asides = 0;
        for (int back = 0; back < MOST && asides < MOST_ASIDES; back++) {
            Slot slot = slotBack(back);
            if (slot == null || !(slot.kind.isAside() || slot.kind == LineKind.FINDING)) {
                break;
            }
            asides += slot.kind.isAside() ? 1 : 0;
        }
        return asides == MOST_ASIDES;
    }

    private @Nullable Slot slotBack(int back) {
        return slots[(newest - back + MOST) % MOST];
    }

    /** The oldest first. */
    @JsonValue
    public List<WindowLine> lines() {
        return last(MOST);
    }

    List<WindowLine> last(int count) {
        List<WindowLine> lines = new ArrayList<>();
        for (int back = count - 1; back >= 0; back--) {
            Slot slot = slotBack(back);
            if (slot != null) {
                lines.add(new WindowLine(
                        slot.line,
                        slot.position,
                        slot.template,
                        slot.kind,
                        new String(slot.bytes, 0, slot.length, UTF_8),
                        slot.times));
            }
        }
        return lines;
    }
}
