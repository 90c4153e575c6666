package io.jobsift.analysis.detect;

import io.jobsift.analysis.template.Masker;
import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a template, in lower case, shows of a job's numerical results. */
public final class Numbers {
    private static final int LOOKED_AT = 600;
    private static final int MOST_BROKEN = 32;
    private static final int FEWEST_COLUMNS = 3;
    private static final List<String> ARRAY_STARTS = List.of("[[", "[ nan", "[nan");

    /** Patterns are compiled only if a log has something that is not a number. */
    private static final class Known {
        private static final String MAIN = "loss|energ|etot|resid|result";
        private static final String RESULT = MAIN + "|norm|error|temp|press|sum|total|value|rms|mean|courant|cfl"
                + "|force|objective|perplexity|ppl|mse|mae|accuracy|delta|diff|solution|mass|velocity|integral|average|avg"
                + "|cost|likelihood|lnl";
        /** What stands between a name and its value, a table's bars included. */
        private static final String GAP = "[ =:(\\['\"|│]";

        static final Pattern OF_MAIN = Pattern.compile(MAIN, Pattern.CASE_INSENSITIVE);
        static final Pattern BROKEN = Pattern.compile(
                "(?<![a-z_/.\"'#-])[-+]?(nan|nanq|inf|infinity)(?![a-z_/\"'-])(?!\\.[a-z])(?! ?-+>| to [-#]| ?it/s| ?s/it| ?norm| values?| counts?| iter| steps| checks?| guard| detect| found| or | and | in |:| *=)");
        static final Pattern NAMED = Pattern.compile(
                "(?:" + RESULT + ")[^ =:]{0,20}(?: ?\\([^)]{0,20}+\\))?(?: is| of)?" + GAP + "{1,40}+(?:tensor\\()?$");
        static final Pattern EXCUSED = Pattern.compile(
                "(?:best|min|max|fill|missing|default|limit|clip|timeout|scale|threshold|tol)[a-z_ /'\"-]{0,24}" + GAP
                        + "{1,40}+$");
        /** A bar cannot tell the time that is left until it has two rounds to go by. */
        static final Pattern TIME_LEFT =
                Pattern.compile("(?:#:#<|\\beta|remaining|time left)[ =:]*+(?:(?:inf|nan|#):)*+$");

        static final Pattern FINITE_LOSS = Pattern.compile("loss" + GAP + "{1,4}+#");
        static final Pattern GRADIENT = Pattern.compile("(?:grad|gnorm)[a-z_ /'\"-]{0,24}+" + GAP + "{0,40}+$");
        static final Pattern LABELLED =
                Pattern.compile("(?:[=:] *+|(?<!\\bof|\\bno|\\bfor|\\bwith|\\bor|\\band|\\ba|\\bon|#|[,;]) ++)$");
        static final Pattern VALUE =
                Pattern.compile(" *+[-+]?(?:#(?:\\.#?)?(?:[ed]?[-+]#)?|(?<![a-z])(?:nanq?|na|infinity|inf)(?![a-z]))");

        private Known() {}
    }

    /** How sure it is that a NaN or infinity in a message is a result gone wrong. */
    public enum Breakage {
        NONE,
        /** Under a name that may be a side metric, or in an array that may be input. */
        POSSIBLE,
        /** As a gradient's norm, which overflows now and then under loss scaling. */
        GRADIENT,
        /** As an infinity in a row of numbers, which a bound or a change is until there is something to measure. */
        UNBOUNDED,
        /** As a loss, an energy or the like, or in a row of numbers. */
        RESULT;

        /** The group under which an occurrence keeps it. */
        public static final String GROUP = "breakage";
    }

    private Numbers() {}

    /** Whether it is a table's row: several numbers and hardly a letter. */
    public static boolean isRow(String template) {
        int columns = 0;
        int letters = 0;
        for (int i = 0; i < template.length() && letters <= 12; i++) {
            char c = template.charAt(i);
            letters += Ascii.letter(c) ? 1 : 0;
            columns += c == Masker.MASK && (i == 0 || template.charAt(i - 1) == ' ' || template.charAt(i - 1) == '\t')
                    ? 1
                    : 0;
        }
        return columns >= FEWEST_COLUMNS && letters <= Math.min(12, columns + 1);
    }

    /** Whether it begins as a row of a matrix of whole numbers that NumPy prints, which is one value and no work. */
    public static boolean isOfMatrix(String template) {
        return template.startsWith("[") && !Texts.hasAny(template, c -> "[] #".indexOf(c) < 0);
    }

    /** Whether a message speaks of what a run is judged by, such as its loss or its energy. */
    public static boolean namesMainQuantity(String message) {
        return Known.OF_MAIN.matcher(message).find();
    }

    /** Whether a message that has a broken number has a NaN, and not only an infinity. */
    public static boolean hasNan(String message) {
        return message.toLowerCase(Locale.ROOT).contains("nan");
    }

    static int columns(String row) {
        int columns = 1;
        for (int at = row.indexOf(' '); at >= 0; at = row.indexOf(' ', at + 1)) {
            columns++;
        }
        return columns;
    }

    public static Breakage breakage(String template, boolean progress) {
        if (!template.contains("nan")
                && (!template.contains("inf") || !template.replace("info", "").contains("inf"))) {
            return Breakage.NONE;
        }

        Breakage worst = Breakage.NONE;
        Matcher broken = Known.BROKEN.matcher(template);
        for (int found = 0; found < MOST_BROKEN && broken.find(); found++) {
            String before = template.substring(Math.max(0, broken.start() - 60), broken.start());
            Breakage one = breakage(template, before, progress, broken.group(1).startsWith("nan"));
            worst = one.compareTo(worst) > 0 ? one : worst;
        }
        return worst;
    }

    private static Breakage breakage(String text, String before, boolean progress, boolean nan) {
        boolean assigned = nan && before.stripTrailing().endsWith("=");
        if (!assigned && Known.TIME_LEFT.matcher(before).find()) {
            return Breakage.NONE;
        }
        if (Known.GRADIENT.matcher(before).find()) {
            return Breakage.GRADIENT;
        }
        if (Known.EXCUSED.matcher(before).find()
                && !(nan && (progress || before.contains("max") || before.contains("min")))) {
            return Breakage.NONE;
        }
        if (Known.NAMED.matcher(before).find()) {
            return isBesideFiniteLoss(text, before) ? Breakage.POSSIBLE : Breakage.RESULT;
        }
        if (isRow(form(text))) {
            // A row with columns left out is a preview of data, in which a NaN is a gap.
            if (text.contains(" ... ")) {
                return Breakage.NONE;
            }
            // An array that is printed whole may be such data too.
            if (nan && Texts.startsWithAny(text, ARRAY_STARTS)) {
                return Breakage.POSSIBLE;
            }
            return nan ? Breakage.RESULT : Breakage.UNBOUNDED;
        }
        return assigned || (progress && Known.LABELLED.matcher(before).find()) ? Breakage.POSSIBLE : Breakage.NONE;
    }

    /** A metric is undefined while a class is absent, and training goes on unharmed. */
    private static boolean isBesideFiniteLoss(String text, String before) {
        String name = before.substring(before.lastIndexOf(Masker.MASK) + 1);
        return Known.FINITE_LOSS.matcher(text).find() && !namesMainQuantity(name);
    }

    /** The same for a line's finite and broken forms. */
    public static String form(String template) {
        return Known.VALUE
                .matcher(Texts.cut(template, LOOKED_AT))
                .replaceAll(" #")
                .strip();
    }
}
