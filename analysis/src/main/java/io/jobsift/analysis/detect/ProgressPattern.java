package io.jobsift.analysis.detect;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.template.Masker;
import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.SearchedText;
import io.jobsift.analysis.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a template tells progress: {@code step 5/100}, a percentage, a tqdm bar or simulated time.
 *
 * @param series what it counts, such as {@code step} or {@code bar:training}
 */
public record ProgressPattern(String series, String unit, Pattern values) {
    /** The unit of a table's rows, which are sampled for their values and tell no progress. */
    public static final String ROW = "row";

    /** How the series of a plain {@code 3 of 12} begins. A script's loop counts like that too. */
    public static final String ITEMS = "items:";

    public static final String BAR = "bar:";

    private static final int LOOKED_AT = 300;
    private static final int LONGEST_GAP = 16;
    private static final int LONGEST_SERIES = 30;
    private static final String NUMBER = "(\\d{1,15}+(?:\\.\\d{1,17}+)?(?:e[-+]?\\d{1,3}+)?)";
    private static final List<String> WORDS = List.of(
            "step",
            "iter",
            "it ",
            "epoch",
            "batch",
            "cycle",
            "time",
            "#%",
            "t = ",
            "t=",
            "round",
            "sweep",
            "frame",
            "#/#",
            "# of #",
            "# out of #");

    /** Patterns are compiled only if a log has progress. */
    private static final class Known {
        private static final String COUNTER =
                "(?<![a-z])(?<!max.)(?<!num.)(?<!per.)(?<!total.)(step|timestep|iter|iteration|it|epoch|batch|cycle|round|sweep|frame)(?: number|\\(train\\))?+[ :=\\[(']{0,24}+";
        private static final String NO_FILE_NAME = "(?!\\d{1,15}+\\.[a-z]{2})";
        static final Pattern BAR =
                Pattern.compile("%(?:[|┣][^|┫]*+[|┫]|(?= \\S++ \\[\\d)) {0,8}+" + NUMBER + "[kmg]?/" + NUMBER);
        static final Pattern COUNT = Pattern.compile(
                COUNTER + "#?" + NO_FILE_NAME + NUMBER + "(?:\\]?(?: {0,8}+/ {0,12}+| of )" + NUMBER + ")?");
        static final Pattern TIME =
                Pattern.compile("(?:^time|^t|sim(?:ulation|ulated)?[ _]time) {0,8}+[=:] {0,12}+" + NUMBER + "(?!:\\d)");
        static final Pattern PERCENT = Pattern.compile(
                "(?:(?<=progress)[ :=]{1,8}+|^|\\[=*+>[-. ]*+\\] {1,4}+|(?<![\\d.])(?=[\\d.]{1,8}+ ?% (?:done|complete)))"
                        + NUMBER + " ?%");
        static final Pattern SHARE_OF_DATA = Pattern.compile(
                "[\\d.]{1,20}+ ?% (?:\\([\\d,]++\\) )?of (?=.*\\b(?:is|are|was|were|has|have|had)\\b)(?!.*(?:done|complete|finish|process))");
        static final Pattern ITEM = Pattern.compile(
                "^(?:.{0,60}?\\d:\\d++:\\d++(?:[,.]\\d++)?+|[^\\d]{1,40}= ?\\d[\\d.e-]{0,20}+)?[^\\d]{0,70}?(?<![\\w./:-])(\\d{1,12}+)(?:/| of | out of )(\\d{1,12}+)(?![\\w/.-]| \\d++:\\d)");
        static final Pattern BRACKETED =
                Pattern.compile("\\[ {0,12}+(\\d{1,12}+)/(\\d{1,12}+) ?\\( {0,3}+\\d{1,3}+%\\)]");
        static final Pattern PLACE = Pattern.compile(
                "rank|channel|proc(?!essed|essing)|thread|node|task|worker|gpu|device|core|cpu|\\bpe\\b|\\bline\\b"
                        + "|accura|correct|passed|right|score|produced|^\\W*+1/1 +1:");
        static final Pattern DONE = Pattern.compile(" \\S{1,20}+ (?:completed|finished|done)\\W*+$");
        static final Pattern SHARE =
                Pattern.compile("(?<![\\w./:-])(\\d{1,12}+) ?/ {0,8}+(\\d{1,12}+)(?![\\w/-]|\\.\\d)");
        static final Pattern GROUPED =
                Pattern.compile("(?<![\\d.,])\\d{1,3}+(?:,\\d{3})*+(?: ?/ ?| of )\\d{1,3}+(?:,\\d{3})++(?![\\d.])");
        static final Pattern GROUPED_MASKS = Pattern.compile("(?<![\\d.,])1(?:,1)*+(?: ?/ ?| of )1(?:,1)++(?![\\d.])");
        static final Pattern FIRST_EPOCH = Pattern.compile("\\bepoch 0: *+\\d{1,3}+$");
        static final Pattern TRANSFER = Pattern.compile("\\d ?[kMG]?i?B/s]");
        static final Pattern FIRST_COLUMN = Pattern.compile(NUMBER);
        static final Pattern ELAPSED = Pattern.compile("\\[(?:(\\d{1,6}+):)?(\\d\\d):(\\d\\d)<");

        private Known() {}
    }

    /** What a line says; {@code seconds} is a bar's own elapsed time. */
    public record Value(
            double done, @Nullable Double total, @Nullable Double seconds) {}

    /** Tables with different numbers of columns are different series. */
    public static ProgressPattern ofRow(String template) {
        return new ProgressPattern(ROW + Numbers.columns(template), ROW, Known.FIRST_COLUMN);
    }

    /** For a template in lower case; null if it tells no progress. */
    public static @Nullable ProgressPattern of(SearchedText words) {
        String template = words.text();
        if (!words.hasAny(WORDS) || template.indexOf(Masker.MASK) < 0) {
            return null;
        }
        String sample = ungrouped(Texts.cut(template, LOOKED_AT).replace(Masker.MASK, '1'), Known.GROUPED_MASKS);
        Matcher bar = Known.BAR.matcher(sample);
        if (sample.indexOf('%') >= 0 && bar.find()) {
            return new ProgressPattern(label(BAR, sample.substring(0, bar.start())), "step", Known.BAR);
        }
        Matcher count = Known.COUNT.matcher(sample);
        if (count.find()) {
            return new ProgressPattern(count.group(1), "step", Known.COUNT);
        }
        if (Known.TIME.matcher(sample).find()) {
            return new ProgressPattern("time", "time", Known.TIME);
        }
        if (sample.contains("%") && isPercentOfWork(sample)) {
            return new ProgressPattern("percent", "percent", Known.PERCENT);
        }
        Matcher bracketed = Known.BRACKETED.matcher(sample);
        if (sample.contains("%)]") && bracketed.find()) {
            return new ProgressPattern(label(ITEMS, sample.substring(0, bracketed.start())), "step", Known.BRACKETED);
        }
        Matcher item = Known.ITEM.matcher(sample);
        return item.find() && countsWork(sample, item.end())
                ? new ProgressPattern(label(ITEMS, sample.substring(0, item.start(1))), "step", Known.ITEM)
                : null;
    }

    /** "40% done" is one, and "40% of reads were trimmed" is a result. */
    private static boolean isPercentOfWork(String sample) {
        return Known.PERCENT.matcher(sample).find()
                && !Known.SHARE_OF_DATA.matcher(sample).lookingAt();
    }

    /** "Rank 3 of 8" and "331 of 500 right" count no work, though "3 of 8 tasks done" does. */
    private static boolean countsWork(String sample, int countEnd) {
        return Known.DONE.matcher(sample.substring(countEnd)).lookingAt()
                || !Known.PLACE
                        .matcher(sample.substring(0, Math.min(sample.length(), countEnd + 8)))
                        .find();
    }

    @Nullable
    public Value read(String message) {
        String text = readable(message);
        Matcher found = values.matcher(text);
        if (!found.find()) {
            return null;
        }
        int first = values == Known.COUNT ? 2 : 1;
        double done = Double.parseDouble(found.group(first));
        String total = unit.equals("percent") ? "100" : found.groupCount() > first ? found.group(first + 1) : null;
        // In a run of one epoch, the count within it is that of the whole.
        Optional<Value> inner = "1".equals(total) ? innerCountOf(text) : Optional.empty();
        if (inner.isPresent()) {
            return inner.get();
        }
        Matcher elapsed = Known.ELAPSED.matcher(text);
        Double seconds = null;
        if (elapsed.find()) {
            double hours = Double.parseDouble(requireNonNullElse(elapsed.group(1), "0"));
            seconds = hours * 3600 + Integer.parseInt(elapsed.group(2)) * 60 + Integer.parseInt(elapsed.group(3));
        }
        Double whole = total == null ? null : Double.valueOf(total);
        return Double.isFinite(done) && (whole == null || Double.isFinite(whole))
                ? new Value(done, whole, seconds)
                : null;
    }

    /** The count that follows a message's first, such as that of the batches within an epoch. */
    public static Optional<Value> innerCount(String message) {
        return innerCountOf(readable(message));
    }

    private static Optional<Value> innerCountOf(String text) {
        Matcher outer = Known.COUNT.matcher(text);
        Matcher inner = Known.SHARE.matcher(text);
        boolean follows = outer.find() && inner.find(outer.end()) && inner.start() - outer.end() <= LONGEST_GAP;
        return follows && countsWork(text.substring(outer.end()), inner.end() - outer.end())
                ? Optional.of(new Value(Double.parseDouble(inner.group(1)), Double.valueOf(inner.group(2)), null))
                : Optional.empty();
    }

    /** Whether a bar's label shows that more rounds are due, as in {@code Epoch 3/50: 100%|###| 184/184}. */
    public static boolean isBarOfEarlyRound(String message) {
        String text = readable(message);
        Matcher bar = Known.BAR.matcher(text);
        if (!bar.find()) {
            return false;
        }
        String label = text.substring(0, bar.start());
        Matcher round = Known.SHARE.matcher(label);
        return round.find()
                ? Long.parseLong(round.group(1)) + 1 < Long.parseLong(round.group(2))
                : Known.FIRST_EPOCH.matcher(label).find();
    }

    /** Whether a message is the bar of a download or a copy. */
    public static boolean isTransfer(String message) {
        return Known.TRANSFER.matcher(message).find();
    }

    private static String readable(String message) {
        return ungrouped(Texts.cut(message, LOOKED_AT).toLowerCase(Locale.ROOT), Known.GROUPED);
    }

    /** Takes the commas out of a count such as {@code 900/12,000}. */
    private static String ungrouped(String text, Pattern count) {
        return text.indexOf(',') < 0
                ? text
                : count.matcher(text).replaceAll(found -> found.group().replace(",", ""));
    }

    private static String label(String sort, String words) {
        StringBuilder label = new StringBuilder(sort);
        words.chars().filter(Ascii::letter).forEach(label::appendCodePoint);
        return Texts.cut(label.toString(), LONGEST_SERIES);
    }
}
