package io.jobsift.bench.accuracy;

import io.jobsift.schemas.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** The totals over some graded jobs, for jobsift and for grep. */
record Score(List<Grade> grades) {
    long right() {
        return count(grade -> grade.mistakes().isEmpty());
    }

    long good() {
        return count(grade -> grade.job().label().good());
    }

    long failed() {
        return count(Score::isFailed);
    }

    long falseValid() {
        return count(Grade::falseValid);
    }

    long falseAlarms() {
        return count(Grade::falseAlarm);
    }

    long finished() {
        return count(Score::isFinished);
    }

    long finishedButUnknown() {
        return count(grade -> isFinished(grade) && grade.answer().is(Verdict.UNKNOWN));
    }

    long grepMisses() {
        return count(grade -> isFailed(grade) && !grade.grepFlags());
    }

    /** As for jobsift, flagging a good job is no false alarm if its label accepts an alarm too. */
    long grepFalseAlarms() {
        return count(grade -> grade.job().label().good() && !acceptsAlarm(grade) && grade.grepFlags());
    }

    String summary() {
        String undecided =
                finished() == 0 ? "" : ", " + finishedButUnknown() + " of " + finished() + " finished jobs UNKNOWN";
        return String.format(
                Locale.ROOT,
                "  jobsift  %d/%d right (%.0f%%), %d false VALID, %d false alarms on %d good jobs%s%n"
                        + "  grep     misses %d of %d failed jobs, %d false alarms on %d good jobs",
                right(),
                grades.size(),
                100.0 * right() / grades.size(),
                falseValid(),
                falseAlarms(),
                good(),
                undecided,
                grepMisses(),
                failed(),
                grepFalseAlarms(),
                good());
    }

    private static boolean isFailed(Grade grade) {
        return !grade.job().label().good();
    }

    private static boolean acceptsAlarm(Grade grade) {
        List<Verdict> verdicts = grade.job().label().verdict();
        return verdicts.contains(Verdict.SUSPECT) || verdicts.contains(Verdict.INVALID);
    }

    private static boolean isFinished(Grade grade) {
        return grade.job().label().good() && grade.job().label().ended() == Label.Ended.FINISHED;
    }

    private long count(Predicate<Grade> test) {
        return grades.stream().filter(test).count();
    }
}
