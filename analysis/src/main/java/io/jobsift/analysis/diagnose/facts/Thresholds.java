package io.jobsift.analysis.diagnose.facts;

/**
 * The distances that the diagnosis goes by. They count lines that show a program alive, so warnings and a script's
 * closing lines are no distance at all.
 *
 * @param lastWords an error that at most this many lines follow is among a program's last words
 * @param windingDown other processes print on for about this long before a launcher notices that one has died
 * @param near how far a vague error may lie from the failure that it is taken to explain
 * @param wentOn this many lines after a mere complaint show that the program got over it
 * @param wentFar the same for an error that does not name itself one
 * @param afterPart the most lines that may follow the words that close a part, if they are to close the run
 * @param afterRun the same for words that close a run, and for a counter at its total
 * @param summary the same for a tool's own finish line or a reported exit status
 * @param period closing words that recur mean something only if they come this far apart
 * @param rounds a message that comes this often is a loop's
 */
public record Thresholds(
        int lastWords,
        int windingDown,
        int near,
        int wentOn,
        int wentFar,
        int afterPart,
        int afterRun,
        int summary,
        int period,
        int rounds) {
    public static final Thresholds LINES = new Thresholds(3, 10, 6, 25, 200, 3, 12, 50, 20, 3);
}
