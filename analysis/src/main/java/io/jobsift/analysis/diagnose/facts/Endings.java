package io.jobsift.analysis.diagnose.facts;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.evidence.Occurrence;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.FailedStep;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.SchedulerState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a job's ending says by itself, where no line does. */
public final class Endings {
    private static final int TIMEOUT_COMMAND = 124;
    private static final int NOT_EXECUTABLE = 126;
    private static final int NOT_FOUND = 127;

    private Endings() {}

    /** The given ending or, if it has no status, the worst that the log reports. */
    static Ending withLog(Ending given, List<JobHit> hits, Completion completion) {
        if (given.exitCode() != null || given.signal() != null) {
            return given;
        }
        Integer status = null;
        for (JobHit hit : hits) {
            Integer reported = reported(hit);
            // A status of 0 speaks for the whole job only if no work follows it, or if it comes ahead of the output.
            boolean holds = reported != null
                    && (reported != 0
                            || hit.hit().latest().groups().containsKey("ahead")
                            || (hit.after().progress() <= 1 && hit.after().content() <= Thresholds.LINES.summary()));
            status = holds && (status == null || status == 0) ? reported : status;
        }
        boolean contradicted = status != null
                && status == 0
                && (completion instanceof Completion.BrokenOff
                        || completion instanceof Completion.Unfinished
                        || hits.stream().anyMatch(hit -> hit.rule().firm()));
        return new Ending(
                contradicted ? null : status,
                null,
                given.schedulerState(),
                given.time(),
                given.failedSteps(),
                given.peakMemoryBytes());
    }

    private static @Nullable Integer reported(JobHit hit) {
        return Signals.status(hit.hit().latest().groups().get("status"));
    }

    /** A note that a command exited with an error shows a failure, whatever the whole job's status is. */
    static JobHit withFailedStatus(JobHit hit) {
        Integer status = hit.role() == Role.NOTE ? reported(hit) : null;
        if (status == null || status == 0) {
            return hit;
        }
        int signal = Signals.ofStatus(status);
        Rule rule = signal == Signals.NONE ? ofStatus(status) : ofSignal(signal);
        return new JobHit(
                rule,
                hit.source(),
                hit.order(),
                hit.hit(),
                rule.role(),
                requireNonNullElse(Signals.kind(signal), requireNonNull(rule.kind())),
                signal,
                "");
    }

    static boolean good(Ending ending) {
        SchedulerState state = ending.schedulerState();
        boolean said = ending.exitCode() != null || (state != null && state.kind() == SchedulerState.Kind.COMPLETED);
        return said && failures(ending).isEmpty();
    }

    public static boolean bad(Ending ending) {
        return !failures(ending).isEmpty();
    }

    /** Empty unless the job failed. */
    static List<JobHit> failures(Ending ending) {
        List<JobHit> hits = new ArrayList<>();
        SchedulerState state = ending.schedulerState();
        int signal = signal(ending);
        int status = requireNonNullElse(ending.exitCode(), 0);
        boolean statusTells = signal != Signals.NONE || status != 0;
        if (state != null && isFailure(state) && !(state.kind() == SchedulerState.Kind.FAILED && statusTells)) {
            hits.add(hit(ofState(state), "scheduler state " + state.word(), Map.of(), "The scheduler says so."));
        }
        if (signal != Signals.NONE) {
            String text =
                    status == 0 ? Signals.name(signal) : "exit status " + status + " (" + Signals.name(signal) + ")";
            hits.add(hit(
                    ofSignal(signal),
                    text,
                    Map.of("signal", Integer.toString(signal)),
                    "The job's exit status says so."));
        } else if (status != 0) {
            hits.add(hit(ofStatus(status), "exit status " + status, Map.of(), "The job's exit status says so."));
        }
        return hits;
    }

    private static boolean isFailure(SchedulerState state) {
        return state.kind() == SchedulerState.Kind.OTHER
                ? !state.word().isEmpty()
                : state.kind().isFinal() && state.kind() != SchedulerState.Kind.COMPLETED;
    }

    /** A script may expect a step to exit with an error, but not to crash or to run out of memory. */
    static JobHit of(FailedStep step) {
        int status = requireNonNullElse(step.exitCode(), 0);
        int signal = step.signal() == null || step.signal() == 0 ? Signals.ofStatus(status) : step.signal();
        SchedulerState state = step.state();
        boolean memory = state != null && state.kind() == SchedulerState.Kind.OUT_OF_MEMORY;
        CauseKind kind =
                memory ? CauseKind.HOST_MEMORY : requireNonNullElse(Signals.kind(signal), CauseKind.APPLICATION);
        String who = step.id() == null
                ? "A step"
                : "Step " + step.id() + (step.name() == null ? "" : " (" + step.name() + ")");
        String what = memory
                ? " ran out of memory"
                : signal != Signals.NONE
                        ? " was ended by " + Signals.name(signal)
                        : status != 0 ? " exited with status " + status : " failed";
        Rule rule = Rule.of(
                "ending.step-failed",
                memory || kind == CauseKind.CRASH ? Role.CONSEQUENCE : Role.WARNING,
                kind,
                Specificity.LOW,
                who + what,
                "The script went on without what that step should have done. Look at the step's own output.");
        return hit(rule, who + what, Map.of(), "The scheduler recorded it, and the script's own status hides it.");
    }

    private static JobHit hit(Rule rule, String text, Map<String, String> groups, String because) {
        return JobHit.made(rule, new SourceEvidence(""), Integer.MAX_VALUE, Occurrence.nowhere(text, groups))
                .as(rule.role(), because);
    }

    public static int signal(Ending ending) {
        if (ending.signal() != null && ending.signal() != 0) {
            return ending.signal();
        }
        return ending.exitCode() == null ? Signals.NONE : Signals.ofStatus(ending.exitCode());
    }

    private static Rule ofState(SchedulerState state) {
        return switch (state.kind()) {
            case TIMEOUT, DEADLINE ->
                byScheduler(
                        "time-limit",
                        CauseKind.TIME_LIMIT,
                        Specificity.NORMAL,
                        "The job ran out of wall time",
                        "Ask for more time or restart from a checkpoint. If the output stopped long before, the job hung.");
            case OUT_OF_MEMORY ->
                byScheduler(
                        "out-of-memory",
                        CauseKind.HOST_MEMORY,
                        Specificity.HIGH,
                        "The job went over its memory limit",
                        "Ask for more memory, or put fewer processes on each node.");
            case NODE_FAIL, BOOT_FAIL ->
                byScheduler(
                        "node-failure",
                        CauseKind.NODE_FAILURE,
                        Specificity.HIGH,
                        "A node of the job failed",
                        "Submit the job again, and tell the operators if the same node fails twice.");
            case CANCELLED, PREEMPTED, REQUEUED, REVOKED ->
                byScheduler(
                        "cancelled",
                        CauseKind.CANCELLED,
                        Specificity.NORMAL,
                        "The job was " + state.word().toLowerCase(Locale.ROOT),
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
