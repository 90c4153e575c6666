package io.jobsift.analysis.rules;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.text.Ascii;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ending;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Signals by number, name and description, as on Linux. */
public final class Signals {
    public static final int NONE = 0;
    public static final int ABORT = 6;
    public static final int KILL = 9;

    private static final List<String> NAMES = List.of(
            "", "HUP", "INT", "QUIT", "ILL", "TRAP", "ABRT", "BUS", "FPE", "KILL", "USR1", "SEGV", "USR2", "PIPE",
            "ALRM", "TERM", "STKFLT", "CHLD", "CONT", "STOP", "TSTP", "TTIN", "TTOU", "URG", "XCPU", "XFSZ");
    private static final List<String> DESCRIPTIONS = List.of(
            "",
            "hangup",
            "interrupt",
            "quit",
            "illegal",
            "trace",
            "abort",
            "bus",
            "floating",
            "kill",
            "user defined signal 1",
            "segmentation",
            "user defined signal 2",
            "broken pipe",
            "alarm",
            "terminat",
            "stack fault",
            "child",
            "continued",
            "stopped",
            "stopped",
            "stopped",
            "stopped",
            "urgent",
            "cpu time",
            "file size");

    private Signals() {}

    /** The signal that a match's {@code signal}, {@code exit} or {@code status} group tells of. */
    public static int of(Map<String, String> groups) {
        String signal = groups.get("signal");
        if (signal != null) {
            return parse(signal);
        }
        Integer status = status(groups.getOrDefault("exit", groups.get("status")));
        return status == null ? NONE : ofStatus(status);
    }

    /** Whether the signal is known only from a shell's exit status. */
    public static boolean isFromShell(Map<String, String> groups) {
        return requireNonNullElse(status(groups.get("exit")), 0) > Ending.SIGNALLED;
    }

    public static @Nullable Integer status(@Nullable String text) {
        if (text == null || text.isEmpty()) {
            return text == null ? null : Integer.valueOf(0);
        }
        boolean number = text.length() < 9
                && !text.equals("-")
                && text.chars().skip(text.startsWith("-") ? 1 : 0).allMatch(Ascii::digit);
        return number ? Integer.valueOf(text) : null;
    }

    /** Python reports death by a signal as its negative, shells add 128, and PBS 256. But -1 is many a program's "failed". */
    public static int ofStatus(int status) {
        int signal = status < -1 ? -status : status > Ending.SIGNALLED ? status % Ending.SIGNALLED : NONE;
        return signal < NAMES.size() ? signal : NONE;
    }

    private static int parse(String text) {
        Integer number = status(text.strip());
        if (number != null) {
            return number > Ending.SIGNALLED ? ofStatus(number) : Math.abs(number);
        }
        String lower = text.strip().toLowerCase(Locale.ROOT);
        for (int signal = 1; signal < NAMES.size(); signal++) {
            String name = NAMES.get(signal).toLowerCase(Locale.ROOT);
            if (lower.equals(name) || lower.startsWith("sig" + name) || lower.startsWith(DESCRIPTIONS.get(signal))) {
                return signal;
            }
        }
        return NONE;
    }

    public static String name(int signal) {
        return signal > 0 && signal < NAMES.size() ? "SIG" + NAMES.get(signal) : "signal " + signal;
    }

    /** Whether the process brought it on itself by a faulty instruction. */
    public static boolean fault(int signal) {
        return kind(signal) == CauseKind.CRASH && signal != ABORT;
    }

    public static @Nullable CauseKind kind(int signal) {
        return switch (name(signal)) {
            case "SIGILL", "SIGTRAP", "SIGABRT", "SIGBUS", "SIGFPE", "SIGSEGV" -> CauseKind.CRASH;
            case "SIGKILL" -> CauseKind.HOST_MEMORY;
            case "SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGUSR1" -> CauseKind.CANCELLED;
            // LSF and Grid Engine send SIGUSR2 when the run time is up.
            case "SIGXCPU", "SIGUSR2" -> CauseKind.TIME_LIMIT;
            case "SIGALRM" -> CauseKind.HANG;
            case "SIGXFSZ" -> CauseKind.STORAGE;
            default -> null;
        };
    }
}
