package io.jobsift.cli.query;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.cli.common.Terminal;
import java.io.PrintStream;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Prints one source's bytes, which come cut anywhere: unchanged, or filtered, or made safe for a terminal. */
final class LinePrinter {
    /** A longer line is taken as several, so that a progress bar that never ends its line cannot fill the memory. */
    private static final int LONGEST_LINE = 16 << 20;

    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*[mK]");

    private final PrintStream out;
    /** Bytes as Latin-1, here and below, which keeps them exact and makes the search a fast one of the JDK's. */
    private final String wanted;

    private final boolean toTerminal;
    private final StringBuilder unfinished = new StringBuilder();

    LinePrinter(PrintStream out, @Nullable String wanted, boolean toTerminal) {
        this.out = out;
        this.wanted = wanted == null ? "" : new String(wanted.getBytes(UTF_8), ISO_8859_1);
        this.toTerminal = toTerminal;
    }

    /** {@code wholeLines} holds back an unfinished line, so that another source's cannot land inside it. */
    void print(byte[] bytes, boolean wholeLines) {
        if (!wholeLines && !toTerminal && wanted.isEmpty() && unfinished.isEmpty()) {
            out.writeBytes(bytes);
            return;
        }
        String text = new String(bytes, ISO_8859_1);
        int start = 0;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
            String line = text.substring(start, end + 1);
            printLine(unfinished.isEmpty() ? line : unfinished + line);
            unfinished.setLength(0);
            start = end + 1;
        }
        unfinished.append(text, start, text.length());
        if (unfinished.length() > LONGEST_LINE) {
            finish();
        }
    }

    void finish() {
        if (!unfinished.isEmpty()) {
            printLine(wanted.isEmpty() ? unfinished.toString() : unfinished + "\n");
            unfinished.setLength(0);
        }
    }

    private void printLine(String line) {
        if (!line.contains(wanted)) {
            return;
        }
        byte[] bytes = line.getBytes(ISO_8859_1);
        if (toTerminal) {
            COLOUR.matcher(new String(bytes, UTF_8))
                    .replaceAll("")
                    .lines()
                    .map(Terminal::safe)
                    .forEach(out::println);
        } else {
            out.writeBytes(bytes);
        }
    }
}
