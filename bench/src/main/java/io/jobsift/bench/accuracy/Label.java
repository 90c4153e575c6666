package io.jobsift.bench.accuracy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Verdict;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The right answers for one job. Any entry of a list is right, and an empty list leaves that part open.
 *
 * @param advice text that the cause's advice must hold
 * @param exitCode absent if a reader of the log would not know it
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Label(
        List<Verdict> verdict,
        List<CauseKind> cause,
        List<Place> causeLines,
        @Nullable Ended ended,
        @Nullable String advice,
        @Nullable Integer exitCode,
        @Nullable String why) {
    /** What a careful reader sees at the end of the log. */
    enum Ended {
        @JsonProperty("finished")
        FINISHED,
        @JsonProperty("failed")
        FAILED,
        @JsonProperty("cut-off")
        CUT_OFF,
        @JsonProperty("unclear")
        UNCLEAR
    }

    Label {
        if (verdict.isEmpty()) {
            throw new IllegalArgumentException("a label needs a verdict");
        }
    }

    /** Whether nothing in the log has to count against the job. */
    boolean good() {
        return verdict.contains(Verdict.VALID);
    }

    /** A good job may be UNKNOWN if nothing shows how it ended, and may not be VALID if it stops in mid-run. */
    Set<Verdict> acceptedVerdicts() {
        Set<Verdict> accepted = EnumSet.copyOf(verdict);
        if (good() && exitCode == null && ended != Ended.FINISHED) {
            accepted.add(Verdict.UNKNOWN);
        }
        if (ended == Ended.CUT_OFF) {
            accepted.remove(Verdict.VALID);
        }
        return accepted;
    }

    /** Most scripts exit with 0 whatever failed in them, so a failed job of unknown status is tried with 0 too. */
    boolean needsTrialWithZero() {
        return exitCode == null && ended == Ended.FAILED;
    }
}
