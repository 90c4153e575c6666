package io.jobsift.analysis.evidence;

/**
 * The last line with one template whose words say that something is over.
 *
 * @param strength see {@link Grades}
 * @param counts the source's, up to and with this line
 * @param times how often it came, with other output between
 * @param ofEpilogue a script, a scheduler or a tracker printed it, and not the program
 */
public record Closing(
        long line,
        long position,
        long template,
        String text,
        int strength,
        LineCounts counts,
        long times,
        boolean ofEpilogue) {}
