package io.jobsift.analysis.detect;

import io.jobsift.analysis.rules.Detector;
import org.jspecify.annotations.Nullable;

/** What the scores of the {@link Lexicon} amount to. */
public final class Grades {
    public static final int DOUBT = 2;
    public static final int COMPLAINT = 4;
    public static final int ERROR = 6;

    /** What {@code ERROR:} before a sentence scores. It stays an error beside one word that makes light of it. */
    static final int LOGGED_ERROR = 14;

    /** The score of {@link StopReasons} from which a message is a doubt. */
    static final double READS_LIKE_A_REASON = 0.5;

    /** The same for the last line of a short log, where a good run has its result. */
    public static final double FAINTLY_A_REASON = -0.5;

    /** The score for a line with a word of failure, of which other words make light. */
    static final double OUTWEIGHS_SOFTENING = 1;

    /** And for any other line that has such words. */
    static final double OUTWEIGHS_ANY_SOFTENING = 2.5;

    /** The score from which a complaint is not dismissed by the output that follows it. */
    static final double OUTWEIGHS_LATER_OUTPUT = 1;

    /** The score from which a few lines may follow it. */
    public static final double SURELY_A_REASON = 2;

    /** A result or a saved file, which may well be a run's last line. */
    public static final int HINTS_AT_END = 1;

    /** A part is over, perhaps the last. */
    public static final int CLOSES_PART = 2;

    /** The run or the job is over. */
    public static final int CLOSES_RUN = 4;

    private Grades() {}

    static @Nullable Detector ofFailure(Wording wording) {
        if (wording.failure() >= ERROR) {
            return wording.givesUp() ? Detector.FATAL : Detector.ERROR;
        }
        return wording.failure() >= COMPLAINT ? Detector.COMPLAINT : null;
    }
}
