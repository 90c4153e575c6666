package io.jobsift.ingest.slurm;

import io.jobsift.ingest.logs.LogNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a batch script and its command line say of files. It is split into words, not parsed, and nothing else of it is
 * kept.
 *
 * @param mode of the job's own stdout and stderr
 * @param words those that may name a log
 */
public record BatchScript(WriteMode mode, List<Word> words) {
    static final BatchScript UNKNOWN = new BatchScript(WriteMode.UNKNOWN, List.of());

    private static final int MOST_WORDS = 100;
    private static final int LONGEST_WORD = 1024;
    private static final int LOOK_BACK = 24;
    private static final Pattern WORD = Pattern.compile("[^\\s\\p{Cntrl}<>|;&()\"'`=,:]+");
    private static final Pattern APPENDS = Pattern.compile("(?:>>|\\btee +(?:-a|--append))[\\s\"']*$");
    private static final Pattern TRUNCATES = Pattern.compile("(?:>|\\btee)[\\s\"']*$");
    private static final Pattern OPEN_MODE = Pattern.compile("--open-mode[= ]+([at])");

    /** @param mode {@link WriteMode#UNKNOWN} unless the word follows a redirection */
    public record Word(String text, WriteMode mode) {}

    /**
     * @param commandLine empty where accounting does not have it
     * @param usual the cluster's default
     */
    static BatchScript of(String script, String commandLine, WriteMode usual) {
        WriteMode mode = commandLine.isEmpty() && usual == WriteMode.TRUNCATES ? WriteMode.UNKNOWN : usual;
        // The command line overrides the script.
        Matcher option = OPEN_MODE.matcher(script + "\n" + commandLine);
        while (option.find()) {
            mode = option.group(1).equals("a") ? WriteMode.APPENDS : WriteMode.TRUNCATES;
        }
        return new BatchScript(mode, words(script.isEmpty() ? commandLine : script));
    }

    static List<Word> words(String text) {
        Map<String, WriteMode> words = new LinkedHashMap<>();
        Matcher word = WORD.matcher(text);
        while (word.find() && words.size() < MOST_WORDS) {
            String found = word.group();
            if (found.length() <= LONGEST_WORD && mayNameLog(found)) {
                WriteMode mode = modeAfter(text.substring(Math.max(0, word.start() - LOOK_BACK), word.start()));
                words.merge(
                        found,
                        mode,
                        (earlier, later) ->
                                earlier == WriteMode.UNKNOWN || later == WriteMode.TRUNCATES ? later : earlier);
            }
        }
        return words.entrySet().stream()
                .map(entry -> new Word(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** A script's {@code *.o} are a linker's, and would use up the words that are kept. */
    private static boolean mayNameLog(String word) {
        return !word.endsWith(".o")
                && LogNames.isLog(FileNamePattern.example(word.substring(word.lastIndexOf('/') + 1)));
    }

    private static WriteMode modeAfter(String before) {
        if (APPENDS.matcher(before).find()) {
            return WriteMode.APPENDS;
        }
        return TRUNCATES.matcher(before).find() ? WriteMode.TRUNCATES : WriteMode.UNKNOWN;
    }
}
