package io.jobsift.schemas;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a job said, however many processes said it.
 *
 * @param kind null for noise and finish lines that have none
 * @param source null, like {@code line}, where no line shows it
 * @param line of the first occurrence, counting LF from 1
 * @param count lines
 * @param hosts those that the message names, else those that printed it; at most 64
 * @param ranks as ranges, such as {@code 0-95,97}
 * @param detail what the lines around it add, such as a backtrace's frames
 * @param guess no rule knows this message; it is only the most likely line
 * @param time when the first occurrence was written, in the pipeline
 * @param action what to do about it, if it is the cause
 * @param because why it has this role in this job; empty in reports of the first release
 */
public record Finding(
        @Nullable CauseKind kind,
        String rule,
        Role role,
        String title,
        @Nullable String source,
        @Nullable Long line,
        String text,
        long count,
        int processes,
        List<String> hosts,
        String ranks,
        String advice,
        String reference,
        @Nullable String detail,
        boolean guess,
        @Nullable Instant time,
        String because,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Action action) {
    /** How the source of a kernel's message begins; its host follows. */
    public static final String KERNEL = "kernel:";

    public Finding {
        hosts = List.copyOf(hosts);
        because = requireNonNullElse(because, "");
    }

    /** Without an action, which only a cause gets. */
    public Finding(
            @Nullable CauseKind kind,
            String rule,
            Role role,
            String title,
            @Nullable String source,
            @Nullable Long line,
            String text,
            long count,
            int processes,
            List<String> hosts,
            String ranks,
            String advice,
            String reference,
            @Nullable String detail,
            boolean guess,
            @Nullable Instant time,
            String because) {
        this(
                kind, rule, role, title, source, line, text, count, processes, hosts, ranks, advice, reference, detail,
                guess, time, because, null);
    }

    public Finding withAction(Action newAction) {
        return new Finding(
                kind, rule, role, title, source, line, text, count, processes, hosts, ranks, advice, reference, detail,
                guess, time, because, newAction);
    }

    /** As a cause, a finding that names no kind is the program's own. */
    public CauseKind kindAsCause() {
        return requireNonNullElse(kind, CauseKind.APPLICATION);
    }

    /** Whether a host's kernel said it, in which case {@code line} is no line of the job's log. */
    public boolean fromKernel() {
        return source != null && source.startsWith(KERNEL);
    }

    /** A finding that no line shows, such as a scheduler's end state or a stall. */
    public static Finding withoutLine(
            CauseKind kind, String rule, Role role, String title, String text, String advice, String because) {
        return new Finding(
                kind, rule, role, title, null, null, text, 0, 0, List.of(), "", advice, "", null, false, null, because);
    }
}
