package io.jobsift.analysis.detect;

import io.jobsift.analysis.detect.Lexicon.Section;
import io.jobsift.analysis.rules.Level;
import java.util.Set;

/**
 * What a message's words say.
 *
 * @param failure how surely it reports that something failed
 * @param unsoftened the same, without the words that make light of it
 * @param closing how surely it reports that a run is over
 * @param level what it calls itself
 * @param sections those of the {@link Lexicon} that apply to it
 */
public record Wording(int failure, int unsoftened, int closing, Level level, Set<Section> sections) {
    public static final Wording NONE = new Wording(0, 0, 0, Level.OTHER, Set.of());

    /** Scripts print the date between their steps, and at their end. */
    static final Wording DATE = new Wording(0, 0, Grades.CLOSES_PART, Level.OTHER, Set.of(Section.EPILOGUE));

    /** Some of its words make light of a failure, or only name a value or an option. */
    public boolean softened() {
        return sections.contains(Section.SOFTENING) || sections.contains(Section.VALUE);
    }

    /** It gives a measured value. */
    public boolean measures() {
        return sections.contains(Section.MEASURE);
    }

    /** It says that the program stops for the failure. */
    public boolean givesUp() {
        return sections.contains(Section.FATAL);
    }

    /** It names itself a failure, and does not only read like one. */
    public boolean labelled() {
        return sections.contains(Section.LABEL);
    }

    /** It is about damaged input, or about opening or finding a file that it names and needs. */
    public boolean namesFile() {
        return sections.contains(Section.DAMAGE) || (sections.contains(Section.FILE) && !isAboutSpare());
    }

    /** It is about something that a program can do without, such as a cache. */
    public boolean isAboutSpare() {
        return sections.contains(Section.SPARE);
    }

    /** It reports an error that the program deals with. */
    public boolean handles() {
        return sections.contains(Section.HANDLING);
    }

    /** It says that the program tries again, or goes on in another way. */
    public boolean recovers() {
        return sections.contains(Section.RECOVERY);
    }

    /** It is a logger's record of an error. */
    public boolean logsError() {
        return sections.contains(Section.LOGGER);
    }

    /** It announces further work. */
    public boolean opens() {
        return sections.contains(Section.OPENING);
    }

    /** It is a warning or a note. */
    public boolean remark() {
        return sections.contains(Section.HELP) || sections.contains(Section.REMARK);
    }

    /** Scripts, schedulers and trackers print the like around any job. */
    public boolean epilogue() {
        return sections.contains(Section.EPILOGUE) || sections.contains(Section.REPORT);
    }

    /** It speaks of a report on the whole job, which a script may print before its program too. */
    public boolean reports() {
        return sections.contains(Section.REPORT);
    }

    /** It has words of failure, and is more than a remark. */
    public boolean doubts() {
        return failure >= Grades.DOUBT && !remark();
    }
}
