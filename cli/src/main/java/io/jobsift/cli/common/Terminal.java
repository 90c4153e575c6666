package io.jobsift.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.schemas.Json;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;

/** Standard output and error, in UTF-8 whatever the locale. Log text goes through {@link #safe} first. */
public final class Terminal {
    private static final PrintStream OUT =
            new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16), false, UTF_8);
    private static final PrintStream ERR = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);

    private Terminal() {}

    /** Buffered: flushed when the command returns, so a command that streams flushes by itself. */
    public static PrintStream out() {
        return OUT;
    }

    public static PrintStream err() {
        return ERR;
    }

    /** One object on one line. */
    public static void printJson(Object value) {
        OUT.writeBytes(Json.bytes(value));
        OUT.write('\n');
    }

    /** Whether stdout may be coloured. Java cannot ask about one stream, so the launcher script tells. */
    public static boolean colours() {
        String refused = System.getenv("NO_COLOR");
        return stdoutIsTerminal() && (refused == null || refused.isEmpty());
    }

    public static boolean stdoutIsTerminal() {
        return Boolean.getBoolean("jobsift.stdout.terminal");
    }

    public static boolean stderrIsTerminal() {
        return Boolean.getBoolean("jobsift.stderr.terminal");
    }

    /** The text with control and direction characters replaced, so that it cannot drive the terminal. */
    public static String safe(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean drives = Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
            safe.append(c == '\t' ? ' ' : drives ? '\ufffd' : c);
        }
        return safe.toString();
    }
}
