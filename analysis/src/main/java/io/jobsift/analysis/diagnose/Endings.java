package io.jobsift.analysis.diagnose;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.evidence.Hit;
import io.jobsift.analysis.evidence.Occurrence;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What a job's ending says by itself, where no line does. */
public final class Endings {
    private static final int TIMEOUT_COMMAND = 124;
    private static final int NOT_EXECUTABLE = 126;
    private static final int NOT_FOUND = 127;
    private static final Set<String> NOT_FAILED = Set.of("COMPLETED", "COMPLETING", "RUNNING", "PENDING");

    private Endings() {}

    /** The given ending, with the last exit status that the log reports if it has none. */
    public static Ending withLog(Ending given, List<JobHit> clues) {
        if (given.exitCode() != null || given.signal() != null) {
            return given;
        }
        Integer status = null;
        for (JobHit clue : clues.stream()
                .sorted(Comparator.comparingInt(JobHit::order).thenComparingLong(each -> each.hit().lastLine))
                .toList()) {
            Integer reported = Signals.status(clue.hit().latest().groups().get("status"));
            // A status of 0 speaks for the whole job only if no work follows it.
            status = reported == null ? status : reported == 0 && clue.hit().outlived() ? null : reported;
        }
        boolean contradicted = status != null
                && status == 0
                && clues.stream().anyMatch(clue -> clue.rule().firm());
        return new Ending(contradicted ? null : status, null, given.schedulerState(), given.time());
    }

    public static boolean good(Ending ending) {
        boolean said = ending.exitCode() != null || state(ending).equals("COMPLETED");
        return said && clues(ending).isEmpty();
    }

    public static int signal(Ending ending) {
        if (ending.signal() != null && ending.signal() != 0) {
            return ending.signal();
        }
        return ending.exitCode() == null ? Signals.NONE : Signals.ofStatus(ending.exitCode());
    }

    /** Empty unless the job failed. */
    public static List<JobHit> clues(Ending ending) {
        List<JobHit> clues = new ArrayList<>();
        String state = state(ending);
        int signal = signal(ending);
        int status = requireNonNullElse(ending.exitCode(), 0);
        boolean statusTells = signal != Signals.NONE || status != 0;
        if (!state.isEmpty() && !NOT_FAILED.contains(state) && !(state.equals("FAILED") && statusTells)) {
            clues.add(clue(ofState(state), "scheduler state " + state, Map.of()));
        }
        if (signal != Signals.NONE) {
            String text =
                    status == 0 ? Signals.name(signal) : "exit status " + status + " (" + Signals.name(signal) + ")";
            clues.add(clue(ofSignal(signal), text, Map.of("signal", Integer.toString(signal))));
        } else if (status != 0) {
            clues.add(clue(ofStatus(status), "exit status " + status, Map.of()));
        }
        return clues;
    }

    /** {@code sacct} writes {@code CANCELLED by 1000} and {@code CANCELLED+}. */
    private static String state(Ending ending) {
        return requireNonNullElse(ending.schedulerStateText(), "")
                .toUpperCase(Locale.ROOT)
                .split("[ +]", -1)[0];
    }

    private static JobHit clue(Rule rule, String text, Map<String, String> groups) {
        Hit hit = new Hit(rule.id(), 0, rule.role(), rule.kind(), new Occurrence(0, 0, text, groups, Tone.PLAIN, null));
        return JobHit.of(rule, new SourceEvidence(""), Integer.MAX_VALUE, hit);
    }

    private static Rule ofState(String state) {
        return switch (state) {
            case "TIMEOUT", "DEADLINE" ->
                byScheduler(
                        "time-limit",
                        CauseKind.TIME_LIMIT,
                        Specificity.NORMAL,
                        "The job ran out of wall time",
                        "Ask for more time or restart from a checkpoint. If the output stopped long before, the job hung.");
            case "OUT_OF_MEMORY" ->
                byScheduler(
                        "out-of-memory",
                        CauseKind.HOST_MEMORY,
                        Specificity.HIGH,
                        "The job went over its memory limit",
                        "Ask for more memory, or put fewer processes on each node.");
            case "NODE_FAIL", "BOOT_FAIL" ->
                byScheduler(
                        "node-failure",
                        CauseKind.NODE_FAILURE,
                        Specificity.HIGH,
                        "A node of the job failed",
                        "Submit the job again, and tell the operators if the same node fails twice.");
            case "CANCELLED", "PREEMPTED", "REQUEUED", "REVOKED" ->
                byScheduler(
                        "cancelled",
                        CauseKind.CANCELLED,
                        Specificity.NORMAL,
                        "The job was " + state.toLowerCase(Locale.ROOT),
                        "The scheduler's accounting shows who or what stopped it.");
            default ->
                Rule.of(
                        "ending.failed",
                        Role.CONSEQUENCE,
                        CauseKind.APPLICATION,
                        Specificity.LOW,
                        "The scheduler counts the job as failed",
                        "The scheduler's accounting has the reason.");
        };
    }

    private static Rule byScheduler(String name, CauseKind kind, Specificity specificity, String title, String advice) {
        return Rule.of("ending." + name, Role.CAUSE, kind, specificity, title, advice);
    }

    private static Rule ofSignal(int signal) {
        String advice = signal == Signals.KILL
                ? "This is most often the kernel's OOM killer. Compare the job's peak memory with its limit."
                : Signals.kind(signal) == CauseKind.CRASH
                        ? "Build with -g and run under a debugger or a sanitizer to see where."
                        : "Nothing in the log says who sent it. The scheduler's accounting may.";
        return Rule.of(
                "ending.signal",
                Role.CONSEQUENCE,
                CauseKind.APPLICATION,
                Specificity.NORMAL,
                "The job was ended by " + Signals.name(signal),
                advice);
    }

    private static Rule ofStatus(int status) {
        if (status == TIMEOUT_COMMAND) {
            return Rule.of(
                    "ending.timeout",
                    Role.CONSEQUENCE,
                    CauseKind.HANG,
                    Specificity.NORMAL,
                    "The timeout command stopped the job",
                    "Status 124 is that of timeout. The last lines show where the job was.");
        }
        if (status == NOT_EXECUTABLE || status == NOT_FOUND) {
            return Rule.of(
                    "ending.not-found",
                    Role.CONSEQUENCE,
                    CauseKind.ENVIRONMENT,
                    Specificity.NORMAL,
                    "A command could not be run",
                    "Shells use 126 and 127 for a program that is not executable or not found. Check modules and PATH.");
        }
        return Rule.of(
                "ending.status",
                Role.CONSEQUENCE,
                CauseKind.APPLICATION,
                Specificity.LOW,
                "The job exited with status " + status,
                "No known message says why. Read the last lines, and the program's own log files.");
    }
}
