package io.jobsift.analysis.detect;

import io.jobsift.analysis.template.Masker;
import io.jobsift.analysis.template.Shape;
import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.StoredFields;
import io.jobsift.analysis.text.Texts;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows Python tracebacks per process, however they interleave, to tell their frames and their last line. */
@StoredFields
public final class Tracebacks {
    private static final int MOST = 256;
    private static final int FORGOTTEN_AFTER_LINES = 5000;
    private static final int MOST_SOURCE_LINES = 12;
    private static final int EXCUSE_LASTS = 2;
    private static final int LONGEST_FRAME = 120;
    private static final int LONGEST_BOXED = 300;
    private static final List<String> STEERING =
            List.of("KeyError", "AttributeError", "StopIteration", "queue.Empty", "_queue.Empty");

    /** Where Python's library cleans up after a program. It prints what goes wrong there, and goes on. */
    private static final List<String> TIDYING =
            List.of("_run_finalizers (util.py", "_exitfunc (weakref.py", "main (resource_tracker.py");

    /** Where a package keeps the files that are run, and not imported. */
    private static final List<String> COMMANDS = List.of("/script/", "/scripts/", "/__main__.py");

    private static final Pattern BOXED_FRAME = Pattern.compile("│ (?:\\S*/)?([^/\\s]++) in (\\S++)");

    /** By speaker. Unlabelled processes share one entry, which counts how many of their tracebacks are open. */
    private SortedMap<Long, Trace> traces = new TreeMap<>();

    @StoredFields
    public static final class Trace {
        int open;
        long lastLine;
        public int frames;
        int frameIndent;
        int sinceFrame;
        public String innermost = "";

        /** The program goes on after it. */
        public boolean excused;

        /** The program said that it handles it. */
        boolean logged;

        /** It begins at the top of the program, as one that nothing caught does. */
        boolean fromTop;

        /** That program is a helper of the script. */
        boolean inHelper;

        /** A logger printed its lines. */
        boolean prefixed;

        /** A logger's record of an error came right before it. */
        boolean announced;

        /** It continues the exception that the hit at {@code previousHit} reports. */
        public boolean chained;

        /** It ended only a thread or a task. */
        boolean inThread;

        boolean lastInThread;

        public int previousHit = -1;

        /** Its exception is recorded. Threads that die together mix their lines, so another's may still be due. */
        public void close() {
            chained = false;
            excused = false;
            lastInThread = inThread;
            inThread &= open > 0;
        }

        public Tone tone() {
            if (logged) {
                return fromTop && !prefixed ? Tone.ANNOUNCED : Tone.LOGGED;
            }
            if (announced && !inThread) {
                return Tone.ANNOUNCED;
            }
            if (inThread) {
                return Tone.IN_THREAD;
            }
            return inHelper ? Tone.IN_HELPER : fromTop ? Tone.EXITED : Tone.UNCAUGHT;
        }
    }

    /** Takes a part of a traceback. The line before may have said that an error is dealt with, or have logged one. */
    public void structure(Line line, Shape shape, long number, boolean afterHandling, boolean afterError) {
        Trace trace = traces.get(line.speaker());
        if (trace == null) {
            if (traces.size() >= MOST) {
                traces.values().remove(Collections.min(traces.values(), Comparator.comparingLong(old -> old.lastLine)));
            }
            trace = new Trace();
            traces.put(line.speaker(), trace);
        }
        // "Exception ignored" speaks only of a traceback that comes at once.
        trace.excused &= trace.open > 0 || number - trace.lastLine <= EXCUSE_LASTS;
        trace.lastLine = number;
        switch (shape) {
            case TRACEBACK_START -> {
                trace.open++;
                trace.inHelper = false;
                trace.prefixed = line.level.goesOn();
                trace.announced = afterError || (trace.chained && trace.announced);
                trace.logged = line.level.goesOn() || afterHandling || (trace.chained && trace.logged);
                trace.frames = 0;
                trace.sinceFrame = MOST_SOURCE_LINES;
            }
            case PYTHON_FRAME -> {
                trace.frames++;
                trace.frameIndent = line.indent;
                trace.sinceFrame = 0;
                trace.innermost = frameName(line.message());
                if (trace.frames == 1) {
                    boolean module = trace.innermost.startsWith("<module>");
                    // An installed package is not the program: it caught the exception while it was being imported.
                    boolean installed = module
                            && line.message().contains("-packages/")
                            && !Texts.containsAny(line.message(), COMMANDS);
                    trace.logged |= installed;
                    trace.excused |= Texts.startsWithAny(trace.innermost, TIDYING);
                    trace.fromTop = !installed && (module || trace.innermost.startsWith("_run_module_as_main"));
                }
            }
            case CHAIN -> {
                trace.chained = true;
                trace.inThread = trace.lastInThread;
            }
            case THREAD -> trace.inThread = true;
            default -> trace.excused = true;
        }
    }

    /** The frame that was just taken is that of a helper of the script. */
    public void helperFrame(Line line) {
        Trace trace = traces.get(line.speaker());
        if (trace != null && trace.frames == 1) {
            trace.inHelper = true;
        }
    }

    /** Whether the line is the bare text of an exception that Python has just said it ignores. */
    public boolean isIgnored(Line line, long number) {
        Trace trace = traces.get(line.speaker());
        return trace != null && trace.excused && trace.open == 0 && number - trace.lastLine == 1;
    }

    /** Whether any traceback has been seen of late; if not, no other line needs a look. */
    public boolean active(long number) {
        if (traces.isEmpty()) {
            return false;
        }
        if (number % 1024 == 0) {
            traces.values().removeIf(trace -> number - trace.lastLine > FORGOTTEN_AFTER_LINES);
        }
        return true;
    }

    /** Whether the line is the source code under a frame. */
    public boolean isSource(Line line) {
        Trace trace = traces.get(line.speaker());
        if (trace != null && trace.open > 0 && isInPlainBox(line)) {
            return true;
        }
        if (trace == null || trace.frames == 0 || trace.sinceFrame >= MOST_SOURCE_LINES) {
            return false;
        }
        boolean source = line.indent > trace.frameIndent;
        // Another unlabelled process may print between a frame and its source.
        trace.sinceFrame += source ? 1 : MOST_SOURCE_LINES / 2;
        return source;
    }

    /** Where the output is not UTF-8, the Rich library draws its box with bars. */
    private static boolean isInPlainBox(Line line) {
        return line.at(line.from) == '|' && line.message().stripTrailing().endsWith("|");
    }

    /** The traceback that this line ends, if it names an exception; {@code known} if a rule already said so. */
    @Nullable
    public Trace endedBy(Line line, String template, boolean known) {
        Trace trace = traces.get(line.speaker());
        if (trace == null && known && line.speaker() != 0) {
            trace = traces.get(0L);
        }
        if (trace == null || trace.open == 0 || !(known || (trace.frames > 0 && namesException(template)))) {
            return null;
        }
        trace.open--;
        trace.sinceFrame = trace.open == 0 ? MOST_SOURCE_LINES : trace.sinceFrame;
        return trace;
    }

    /** Whether programs catch such an exception as a matter of course, to learn that something is absent. */
    public static boolean steers(String exception) {
        return Texts.startsWithAny(exception, STEERING);
    }

    /** A dotted name whose last part is in camel case, alone or before a colon. */
    private static boolean namesException(String template) {
        int colon = template.indexOf(':');
        String name = colon < 0 ? template : template.substring(0, colon);
        if (name.isEmpty()
                || !name.chars().allMatch(c -> Ascii.letter(c) || c == '.' || c == '_' || c == Masker.MASK)) {
            return false;
        }
        String last = name.substring(name.lastIndexOf('.') + 1);
        long capitals = last.chars().filter(Character::isUpperCase).count();
        boolean camel = capitals >= 2 && capitals < last.length() && Character.isUpperCase(last.charAt(0));
        boolean dotted =
                last.length() < name.length() && (capitals > 0 || last.endsWith("error") || last.equals("timeout"));
        return (camel || dotted) && !last.endsWith("Warning");
    }

    /** {@code File "/a/b.py", line 3, in f} becomes {@code f (b.py:3)}. */
    private static String frameName(String frame) {
        Matcher boxed = BOXED_FRAME.matcher(Texts.cut(frame, LONGEST_BOXED));
        if (boxed.lookingAt()) {
            return Texts.cut(boxed.group(2) + " (" + boxed.group(1) + ")", LONGEST_FRAME);
        }
        int pathEnd = frame.indexOf("\", line ");
        if (pathEnd < "File \"".length()) {
            return "";
        }
        String file = frame.substring(Math.max(frame.lastIndexOf('/', pathEnd) + 1, "File \"".length()), pathEnd);
        String[] rest = frame.substring(pathEnd + "\", line ".length()).split(",? in ", 2);
        String place = file + ":" + rest[0];
        return Texts.cut(rest.length == 2 ? rest[1] + " (" + place + ")" : place, LONGEST_FRAME);
    }

    public boolean isEmpty() {
        return traces.isEmpty();
    }
}
