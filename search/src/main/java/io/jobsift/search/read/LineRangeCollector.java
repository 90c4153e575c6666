package io.jobsift.search.read;

import io.jobsift.analysis.text.LineCutter;
import io.jobsift.analysis.text.Texts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a range of lines as a terminal leaves them: of one with carriage returns, what was printed last. */
final class LineRangeCollector implements BlockLines.Sink {
    static final int LONGEST_LINE = 4096;

    private final long first;
    private final long last;
    private final @Nullable Quote quote;
    private final List<LogLine> lines = new ArrayList<>();
    private @Nullable String shown;
    private boolean cut;
    private boolean quoted;
    private boolean continues;

    /** The line of {@code quote} shows that text, also if a progress bar was drawn over it or it stands far out. */
    LineRangeCollector(long first, long last, @Nullable Quote quote) {
        this.first = first;
        this.last = last;
        this.quote = quote;
    }

    @Override
    public void part(long number, String text, LineCutter.End end) {
        if (number < first || number > last) {
            return;
        }
        int at = quote == null || quote.line() != number || quoted ? -1 : quote.indexIn(text);
        if (at >= 0 || shown == null || (!quoted && !continues && !text.isBlank())) {
            quoted = at >= 0;
            shown = at > LONGEST_LINE / 2
                    ? Texts.around(text, at, LONGEST_LINE)
                    : text.substring(0, Math.min(text.length(), LONGEST_LINE));
            cut = text.length() > LONGEST_LINE || continues;
        }
        continues = end == LineCutter.End.LIMIT;
        if (end == LineCutter.End.LINE) {
            broken(number, false);
        }
    }

    @Override
    public void broken(long number, boolean lost) {
        if (shown != null) {
            lines.add(new LogLine(number, shown, cut || lost));
        }
        shown = null;
        quoted = false;
        continues = false;
    }

    List<LogLine> lines() {
        return List.copyOf(lines);
    }
}
