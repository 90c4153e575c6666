package io.jobsift.analysis.detect;

import io.jobsift.analysis.rules.Level;
import io.jobsift.analysis.text.DateLines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Scores a template by its words, their emphasis and their place. The words and weights are in {@code lexicon.txt}. */
public final class Lexicon {
    private static final Map<Section, Level> LEVELS =
            Map.of(Section.WARNING, Level.WARNING, Section.NOTE, Level.NOTE, Section.GRAVE, Level.OTHER);
    private static final Lexicon BUILT_IN = new Lexicon();

    private final Vocabulary vocabulary = new Vocabulary();

    /** By a word's number, the phrases that have it for a key. */
    private final List<Phrase[]> byKey = new ArrayList<>();

    enum Section {
        HARMLESS,
        MEANT,
        FAILURE,
        FAINT,
        SOFTENING,
        VALUE,
        FATAL,
        LABEL,
        FILE,
        DAMAGE,
        SPARE,
        HANDLING,
        RECOVERY,
        LOGGER,
        CLOSING,
        REPORT,
        TIMING,
        RESULT,
        MEASURE,
        HELP,
        OPENING,
        WARNING,
        NOTE,
        GRAVE,
        REMARK,
        EPILOGUE;

        boolean isAboutFailure() {
            return this == FAILURE
                    || this == SOFTENING
                    || this == VALUE
                    || this == FAINT
                    || this == FATAL
                    || this == LABEL;
        }

        /** Whether it speaks for a line on which its phrases add up to so much. */
        boolean applies(int sum) {
            return switch (this) {
                case SOFTENING, VALUE -> sum < 0;
                case HANDLING -> sum > 1;
                default -> sum > 0;
            };
        }
    }

    /** The words that give a line's level, and the index after them. */
    private record Label(Level level, int end) {}

    private Lexicon() {
        Section section = Section.HARMLESS;
        for (String entry : DataFile.entries(Lexicon.class, "lexicon.txt")) {
            if (entry.charAt(0) == '[') {
                section = Section.valueOf(entry.substring(1, entry.length() - 1).toUpperCase(Locale.ROOT));
                continue;
            }
            List<String> parts = Arrays.asList(entry.split(" "));
            file(new Phrase(section, Integer.parseInt(parts.get(0)), parts.subList(1, parts.size()), vocabulary));
        }
    }

    private void file(Phrase phrase) {
        while (byKey.size() <= vocabulary.size()) {
            byKey.add(new Phrase[0]);
        }
        BitSet keys = phrase.keys();
        for (int key = keys.nextSetBit(0); key >= 0; key = keys.nextSetBit(key + 1)) {
            Phrase[] phrases = Arrays.copyOf(byKey.get(key), byKey.get(key).length + 1);
            phrases[phrases.length - 1] = phrase;
            byKey.set(key, phrases);
        }
    }

    public static Wording read(String template) {
        Wording wording = BUILT_IN.score(template, new Words(template));
        boolean saysMore = wording.failure() > 0 || wording.closing() > Grades.CLOSES_PART || wording.opens();
        return !saysMore && DateLines.isOne(template) ? Wording.DATE : wording;
    }

    /** The same for a message as it was printed, which also shows whether a count of failures is 0. */
    public static Wording ofMessage(String message) {
        return read(FailureCounts.templateOf(message));
    }

    /** What a warning says after its label. */
    public static Wording ofWarning(String message) {
        String template = FailureCounts.templateOf(message);
        Words line = new Words(template);
        Label label = BUILT_IN.firstLabel(line);
        if (label.level() != Level.WARNING) {
            return Wording.NONE;
        }
        line.dropFirst(label.end());
        return BUILT_IN.score(template, line);
    }

    private Label firstLabel(Words line) {
        int[] words = vocabulary.numbersOf(line);
        for (int at = 0; at < words.length; at++) {
            for (Phrase phrase : byKey.get(words[at])) {
                Level level = LEVELS.get(phrase.section);
                int end = level == null ? Phrase.NO : phrase.match(words, line.capitals, at - phrase.lead);
                if (level != null && end != Phrase.NO) {
                    return new Label(level, end);
                }
            }
        }
        return new Label(Level.OTHER, 0);
    }

    /** A template's words, with a stand-in for each that is harmless where it stands. */
    static List<String> wordsWithHarmlessAs(String standIn, String template) {
        Words line = new Words(template);
        BUILT_IN.add(BUILT_IN.vocabulary.numbersOf(line), line.capitals, false, new EnumMap<>(Section.class)).stream()
                .filter(at -> !Words.MARKS.contains(line.words.get(at)))
                .forEach(at -> line.words.set(at, standIn));
        return line.words;
    }

    /** Each phrase counts once, and words that are harmless where they stand count for no failure. */
    private Wording score(String template, Words line) {
        Map<Section, Integer> sums = new EnumMap<>(Section.class);
        int[] words = vocabulary.numbersOf(line);
        BitSet harmless = add(words, line.capitals, false, sums);
        for (int at = harmless.nextSetBit(0); at >= 0; at = harmless.nextSetBit(at + 1)) {
            if (!Vocabulary.isMark(words[at])) {
                words[at] = Vocabulary.OTHER;
            }
        }
        add(words, line.capitals, true, sums);
        addHead(Heads.of(template), sums);
        int unsoftened = sums.getOrDefault(Section.FAILURE, 0) + sums.getOrDefault(Section.VALUE, 0);
        int firm = unsoftened + sums.getOrDefault(Section.SOFTENING, 0);
        int failure = Math.max(firm, Math.min(Grades.DOUBT, firm + sums.getOrDefault(Section.FAINT, 0)));
        Set<Section> sections = applying(sums);
        if (sections.contains(Section.HELP) || (failure > 0 && Tables.onlyNames(template))) {
            failure = 0;
            unsoftened = 0;
            sections.add(Section.VALUE);
        }
        int closing = sums.getOrDefault(Section.CLOSING, 0)
                + sums.getOrDefault(Section.REPORT, 0)
                + (line.hasNumber ? sums.getOrDefault(Section.TIMING, 0) : 0)
                + Math.max(0, Math.min(sums.getOrDefault(Section.RESULT, 0), Grades.CLOSES_RUN - 1));
        boolean hasLevel = sums.containsKey(Section.WARNING) || sums.containsKey(Section.NOTE);
        return new Wording(
                failure >= Grades.DOUBT && line.isParagraph() ? Math.min(firm, Grades.DOUBT) : failure,
                unsoftened,
                closing,
                hasLevel ? firstLabel(line).level() : Level.OTHER,
                Set.copyOf(sections));
    }

    private static Set<Section> applying(Map<Section, Integer> sums) {
        Set<Section> sections = EnumSet.noneOf(Section.class);
        sums.forEach((section, sum) -> {
            if (section.applies(sum)) {
                sections.add(section);
            }
        });
        return sections;
    }

    /** A logger's level of error weighs the same wherever it stands. */
    private static void addHead(Heads.Mark mark, Map<Section, Integer> sums) {
        switch (mark) {
            case ERROR -> {
                sums.merge(Section.FAILURE, Grades.LOGGED_ERROR, Math::max);
                sums.merge(Section.LABEL, 1, Integer::sum);
            }
            case HINT -> sums.merge(Section.FAILURE, Grades.COMPLAINT, Integer::sum);
            case CROSS -> sums.merge(Section.FAILURE, Grades.COMPLAINT - 1, Integer::sum);
            case NONE -> {}
        }
    }

    /** Adds the phrases about failures, or all the others. Returns where those have found harmless words. */
    private BitSet add(int[] words, BitSet capitals, boolean failures, Map<Section, Integer> sums) {
        BitSet harmless = new BitSet();
        BitSet meant = new BitSet();
        List<Phrase> counted = new ArrayList<>();
        for (int at = 0; at < words.length; at++) {
            for (Phrase phrase : byKey.get(words[at])) {
                int start = at - phrase.lead;
                int end =
                        phrase.section.isAboutFailure() == failures ? phrase.match(words, capitals, start) : Phrase.NO;
                if (end == Phrase.NO) {
                    continue;
                }
                if (phrase.section == Section.HARMLESS) {
                    harmless.set(start, end);
                } else if (phrase.section == Section.MEANT) {
                    meant.set(start, end);
                } else if (!counted.contains(phrase)) {
                    counted.add(phrase);
                    sums.put(phrase.section, sums.getOrDefault(phrase.section, 0) + phrase.weight);
                }
            }
        }
        harmless.andNot(meant);
        return harmless;
    }
}
