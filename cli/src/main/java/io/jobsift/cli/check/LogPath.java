package io.jobsift.cli.check;

import io.jobsift.ingest.logs.LogNames;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a log's path says about the job that wrote it.
 *
 * @param stem the path without the words for a stream
 * @param folder the same for its folder
 * @param errorWords how many words name standard error; a folder that all paths share may have one too
 * @param numbers those in the file's name
 * @param ofSlurm it has the name that Slurm gives by default
 */
record LogPath(String stem, String folder, long errorWords, List<String> numbers, boolean ofSlurm) {
    private static final int SHORTEST_ID = 4;
    private static final String NUMBERED = "(?=\\d[\\d.-]*$)";
    private static final String BEFORE_WORD = "(?<![a-z])(?:std|my)?";
    private static final String AFTER_WORD = "s?(?:file)?(?![a-z])";
    private static final Pattern ERROR =
            Pattern.compile("(?i)" + BEFORE_WORD + "err(?:or)?" + AFTER_WORD + "|\\.p?e" + NUMBERED + "|\\.er?$");
    private static final Pattern STREAM = Pattern.compile("(?i)[._-]?" + BEFORE_WORD
            + "(?:out(?:put)?|err(?:or)?|log|txt)" + AFTER_WORD + "|(?<=\\.)p?[oe]" + NUMBERED + "|\\.(?:ou?|er?)$");
    private static final Pattern NUMBER = Pattern.compile("\\d++");

    static LogPath of(String path) {
        String plain = LogNames.unpacked(path);
        int start = plain.lastIndexOf('/') + 1;
        String name = plain.substring(start);
        return new LogPath(
                STREAM.matcher(plain).replaceAll(""),
                STREAM.matcher(plain.substring(0, start)).replaceAll("").replace("//", "/"),
                ERROR.matcher(plain).results().count(),
                NUMBER.matcher(name).results().map(MatchResult::group).toList(),
                LogNames.isSlurmDefault(name));
    }

    /** The first number that is long enough for a job's id, and those after it, such as an array's index. */
    List<String> id() {
        return numbers.stream()
                .dropWhile(number -> number.length() < SHORTEST_ID)
                .toList();
    }
}
