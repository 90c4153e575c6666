package io.jobsift.analysis;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Role;
import java.util.List;

/** Decides what each error that a program can outlive counts as in one job. */
final class Standing {
    /** An error followed by at most this many ordinary lines is among a job's last words. */
    private static final int LAST_WORDS = 3;

    private final boolean over;
    private final boolean endedWell;
    private final boolean failed;
    private final List<Clue> finishes;

    private Standing(List<Clue> clues, boolean over, Ending ending) {
        this.over = over;
        endedWell = Endings.good(ending);
        finishes = clues.stream().filter(clue -> clue.role() == Role.FINISH).toList();
        failed = !Endings.clues(ending).isEmpty() || clues.stream().anyMatch(this::provesFailure);
    }

    static List<Clue> weigh(List<Clue> clues, boolean over, Ending ending) {
        Standing standing = new Standing(clues, over, ending);
        return clues.stream().map(clue -> clue.as(standing.role(clue))).toList();
    }

    private boolean provesFailure(Clue clue) {
        if (clue.seen().kernel || !clue.role().fatal() || excused(clue)) {
            return false;
        }
        return clue.rule().firm() || (clue.hit().latest().uncaught() && !outlived(clue));
    }

    private Role role(Clue clue) {
        Role survived = clue.rule().survived();
        if (clue.seen().kernel) {
            return ofKernel(clue);
        }
        if (!clue.role().fatal() || provesFailure(clue)) {
            return clue.role();
        }
        if (survived == null || excused(clue)) {
            return Role.NOISE;
        }
        if (clue.rule().id().equals(Rule.NAN)) {
            return ofNan(clue);
        }
        if (outlived(clue)) {
            return survived;
        }
        if (failed) {
            return clue.role();
        }
        boolean lastWords = over && clue.linesAfter() <= LAST_WORDS;
        if (!lastWords) {
            return survived;
        }
        if (endedWell || (clue.rule().guess() && survived == Role.NOISE && clue.linesAfter() > 0)) {
            return survived == Role.NOISE || clue.linesAfter() > 1 ? Role.WARNING : clue.role();
        }
        return clue.role();
    }

    /** A kernel speaks of every job on its host, so it explains a failure and never makes one. */
    private Role ofKernel(Clue clue) {
        if (clue.role().fatal() && failed) {
            return clue.role();
        }
        boolean machine = clue.kind() == CauseKind.GPU
                || clue.kind() == CauseKind.NODE_FAILURE
                || clue.kind() == CauseKind.STORAGE
                || clue.kind() == CauseKind.FABRIC;
        return machine && (clue.role().fatal() || clue.role() == Role.WARNING) ? Role.WARNING : Role.NOISE;
    }

    private Role ofNan(Clue clue) {
        boolean result = clue.hit().latest().groups().containsKey(Clue.RESULT);
        if (clue.hit().outlived()) {
            return result ? Role.WARNING : Role.NOISE;
        }
        boolean stays = over || clue.hit().lastLine > clue.hit().latest().line();
        return (result && stays) || failed ? clue.role() : Role.WARNING;
    }

    private static boolean excused(Clue clue) {
        return clue.hit().excused > 0 && clue.hit().excused >= clue.hit().count;
    }

    private boolean outlived(Clue clue) {
        if (clue.hit().outlived()) {
            return true;
        }
        // A later step of a script can finish after an earlier one died of an exception.
        return !clue.hit().latest().uncaught()
                && finishes.stream()
                        .anyMatch(finish ->
                                finish.order() == clue.order() && finish.hit().lastLine > clue.hit().lastLine);
    }
}
