package io.jobsift.analysis.diagnose;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.detect.Numbers;
import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.evidence.Counters;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Role;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Decides what each finding counts as in one job, from what the job did after it and how it ended. */
public final class Assessor {
    /** An error followed by at most this many ordinary lines is among a job's last words. */
    private static final int LAST_WORDS = 3;

    /** Other processes print on for about this long before a launcher notices that one has died. */
    private static final int WINDING_DOWN = 10;

    private static final Set<CauseKind> OF_THE_MACHINE =
            EnumSet.of(CauseKind.GPU, CauseKind.NODE_FAILURE, CauseKind.STORAGE, CauseKind.FABRIC);
    private static final Set<CauseKind> REQUEUED_FOR =
            EnumSet.of(CauseKind.NODE_FAILURE, CauseKind.CANCELLED, CauseKind.TIME_LIMIT);

    private final List<JobHit> clues;
    private final Set<String> matched;
    private final boolean over;
    private final boolean endedWell;
    private final List<JobHit> finishes;
    private final List<JobHit> restarts;
    private final List<JobHit> proofs;
    private final boolean failed;

    private Assessor(List<JobHit> clues, Set<String> matched, boolean over, Ending ending) {
        this.clues = clues;
        this.matched = matched;
        this.over = over;
        endedWell = Endings.good(ending);
        boolean endedBadly = !Endings.clues(ending).isEmpty();
        finishes = clues.stream().filter(clue -> clue.role() == Role.FINISH).toList();
        restarts = clues.stream().filter(clue -> !endedBadly && isRestart(clue)).toList();
        proofs = clues.stream().filter(this::provesFailure).toList();
        failed = endedBadly || !proofs.isEmpty();
    }

    public static List<JobHit> weigh(List<JobHit> clues, Set<String> matched, boolean over, Ending ending) {
        Assessor standing = new Assessor(clues, matched, over, ending);
        return clues.stream().map(clue -> clue.as(standing.role(clue))).toList();
    }

    /** A new attempt began here, and it ended well. A requeued job appends to its file with no word of that. */
    private boolean isRestart(JobHit clue) {
        boolean requeued = clue.role() == Role.CAUSE
                && REQUEUED_FOR.contains(clue.kind())
                && clue.hit().outlived();
        return (clue.rule().setting().restart() || requeued)
                && !clue.seen().kernel
                && (endedWell || finishedAfter(clue));
    }

    private boolean beforeRestart(JobHit clue) {
        return restarts.stream()
                .anyMatch(restart -> restart.order() == clue.order()
                        && (clue.hit().lastLine <= restart.hit().lastLine
                                || (clue.hit().outlived()
                                        && clue.hit().lastOrdinal - restart.hit().lastOrdinal <= WINDING_DOWN)));
    }

    private boolean provesFailure(JobHit clue) {
        if (clue.seen().kernel || !clue.role().fatal() || excused(clue) || beforeRestart(clue)) {
            return false;
        }
        if (clue.hit().latest().uncaught() && (!outlived(clue) || onlySeemsOutlived(clue))) {
            return true;
        }
        // A script may stop a helper step of its own; a job that was stopped from outside does not end with status 0.
        boolean stoppedByScript = endedWell && clue.role() == Role.CONSEQUENCE && clue.kind() == CauseKind.CANCELLED;
        return clue.rule().firm() && !handled(clue) && !stoppedByScript;
    }

    /** Buffered output comes out after the traceback of the process that wrote it, and then ends short of its total. */
    private boolean onlySeemsOutlived(JobHit clue) {
        boolean last = clues.stream()
                .noneMatch(other -> other.order() == clue.order()
                        && other.role() == Role.CAUSE
                        && !other.rule().guess()
                        && other.hit().lastLine > clue.hit().lastLine);
        return over && last && Counters.stoppedShort(clue.seen()) && !Counters.carriesOn(clue.seen(), clue.line());
    }

    /** Any exception can be caught, whatever its rule says: this one was, if the job went on to end well. */
    private boolean handled(JobHit clue) {
        Tone tone = clue.hit().latest().tone();
        boolean workedOn = outlived(clue) && !Counters.stoppedShort(clue.seen()) && (endedWell || finishedAfter(clue));
        // A later step of a script works too, so an uncaught exception needs work on both sides.
        return workedOn
                && tone != Tone.PLAIN
                && (tone != Tone.UNCAUGHT || Counters.carriesOn(clue.seen(), clue.line()));
    }

    private Role role(JobHit clue) {
        if (clue.seen().kernel) {
            return ofKernel(clue);
        }
        if (excused(clue) && clue.role().speaksAgainst()) {
            boolean diedOfIt = failed
                    && clue.hit().excused == 0
                    && clue.role() == Role.CAUSE
                    && !outlived(clue)
                    && clue.linesAfter() <= LAST_WORDS;
            return diedOfIt ? Role.CAUSE : Role.NOISE;
        }
        if (!clue.role().fatal() || provesFailure(clue)) {
            return clue.role();
        }
        Role survived = requireNonNullElse(clue.rule().survived(), Role.WARNING);
        if (beforeRestart(clue)) {
            return survived;
        }
        return clue.rule().id().equals(Rule.NAN) ? ofNan(clue) : ofSurvivable(clue, survived);
    }

    private Role ofSurvivable(JobHit clue, Role survived) {
        Tone tone = clue.hit().latest().tone();
        if (outlived(clue)) {
            if (tone == Tone.UNCAUGHT) {
                return failed && justBeforeFailure(clue) ? clue.role() : survived;
            }
            boolean dealtWith = tone == Tone.LOGGED || tone == Tone.PRINTED;
            return dealtWith
                            && (clue.rule().id().equals(Rule.EXCEPTION)
                                    || (clue.rule().firm() && clue.kind() == CauseKind.ENVIRONMENT))
                    ? Role.NOISE
                    : survived;
        }
        if (failed) {
            return clue.role();
        }
        boolean grave = survived == Role.WARNING;
        if (!over
                || tone == Tone.IN_THREAD
                || clue.linesAfter() > (grave && !endedWell && !clue.rule().general() ? WINDING_DOWN : LAST_WORDS)) {
            return survived;
        }
        if (inTeardown(clue)) {
            return grave ? Role.WARNING : Role.NOISE;
        }
        if (endedWell) {
            return grave || (clue.rule().general() && clue.seen().work == 0 && clue.linesAfter() == 0)
                    ? ofLastWords(clue)
                    : clue.rule().general() ? Role.WARNING : Role.NOISE;
        }
        return !grave && clue.rule().guess() && clue.linesAfter() > 0 ? Role.WARNING : clue.role();
    }

    /** A script's status is that of its last command, so a 0 does not outweigh an error that nothing followed. */
    private Role ofLastWords(JobHit clue) {
        boolean nothingDone = clue.linesAfter() <= 1 || clue.seen().work == 0;
        return clue.role() == Role.CAUSE && nothingDone && finishes.isEmpty() ? Role.CAUSE : Role.WARNING;
    }

    /** It came after the work was over, and is no reason to doubt what was written: a full disk still is. */
    private boolean inTeardown(JobHit clue) {
        SourceEvidence seen = clue.seen();
        boolean saidSo = seen.concluded > 0 && seen.concluded < clue.line() && !Counters.stoppedShort(seen);
        // Without a status, an error long after a finish line may well be that of the script's next program.
        boolean finished = finishes.stream()
                .filter(finish ->
                        finish.order() == clue.order() && !finish.hit().outlived())
                .anyMatch(finish -> endedWell || finish.linesAfter() - clue.linesAfter() <= WINDING_DOWN);
        return clue.kind() != CauseKind.STORAGE && (finished || (endedWell && (saidSo || Counters.reachedTotal(seen))));
    }

    private boolean justBeforeFailure(JobHit clue) {
        return clue.linesAfter() <= WINDING_DOWN
                || proofs.stream()
                        .anyMatch(proof -> proof.role() == Role.CONSEQUENCE && clue.shortlyBefore(proof, WINDING_DOWN));
    }

    /** A kernel speaks of every job on its host, so it explains a failure and never makes one. */
    private Role ofKernel(JobHit clue) {
        if (clue.role().fatal() && failed) {
            return clue.role();
        }
        return OF_THE_MACHINE.contains(clue.kind()) && clue.role().speaksAgainst() ? Role.WARNING : Role.NOISE;
    }

    private Role ofNan(JobHit clue) {
        String breakage = clue.hit().latest().groups().getOrDefault(Numbers.Breakage.GROUP, "");
        boolean result = breakage.equals(Numbers.Breakage.RESULT.name());
        if (clue.hit().outlived()) {
            return result ? Role.WARNING : Role.NOISE;
        }
        boolean stays = clue.hit().lastLine > clue.hit().latest().line();
        if (breakage.equals(Numbers.Breakage.GRADIENT.name())) {
            return stays && over ? clue.role() : stays ? Role.WARNING : Role.NOISE;
        }
        return (result && (stays || over)) || (failed && clue.at().ordinal() > 0) ? clue.role() : Role.WARNING;
    }

    private boolean excused(JobHit clue) {
        return (clue.hit().excused > 0 && clue.hit().excused >= clue.hit().count)
                || clue.rule().setting().unlessSeen().stream().anyMatch(matched::contains);
    }

    /** A later step of a script can finish after an earlier one died of an exception, so that proves nothing. */
    private boolean outlived(JobHit clue) {
        boolean loggedAndWentOn = clue.hit().latest().tone() == Tone.LOGGED && endedWell && clue.linesAfter() > 0;
        return clue.hit().outlived() || loggedAndWentOn || (!clue.hit().latest().uncaught() && finishedAfter(clue));
    }

    private boolean finishedAfter(JobHit clue) {
        return finishes.stream()
                .anyMatch(finish -> finish.order() == clue.order() && finish.hit().lastLine > clue.hit().lastLine);
    }
}
