package io.jobsift.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.LineScanner;
import io.jobsift.analysis.text.SearchedText;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The tuned searches answer as the plain ones would. */
class ShortcutsTest {
    @Property(tries = 500, seed = "3")
    void aHaystackHasWhatItsTextContains(@ForAll long seed) {
        Random random = new Random(seed);
        String text = letters(random, random.nextInt(30));
        String word = letters(random, random.nextInt(4));

        assertThat(new SearchedText(text).has(word)).isEqualTo(text.contains(word));
    }

    @Property(tries = 500, seed = "4")
    void aSweepStopsAtTheFirstControlCharacter(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = new byte[random.nextInt(40)];
        random.nextBytes(bytes);
        int from = random.nextInt(bytes.length + 1);
        int first = from;
        while (first < bytes.length && Byte.toUnsignedInt(bytes[first]) >= ' ') {
            first++;
        }

        assertThat(new LineScanner().toControl(bytes, from, bytes.length)).isEqualTo(first);
    }

    @Property(tries = 2000, seed = "5")
    void linesShareALayoutOnlyIfTheyDifferInNothingButDigits(@ForAll long seed) {
        Random random = new Random(seed);
        int length = 1 + random.nextInt(30);
        byte[] one = new byte[length + Long.BYTES];
        for (int i = 0; i < length; i++) {
            one[i] = printable(random);
        }
        byte[] other = Arrays.copyOf(one, one.length);
        int at = random.nextInt(length);
        other[at] = printable(random);

        LineScanner sweep = new LineScanner();
        assertThat(sweep.layoutOf(one, 0, length) == sweep.layoutOf(other, 0, length))
                .isEqualTo(one[at] == other[at] || (Ascii.digit(one[at]) && Ascii.digit(other[at])));
    }

    private static byte printable(Random random) {
        return (byte) (random.nextBoolean() ? '/' + random.nextInt(12) : ' ' + random.nextInt(224));
    }

    private static String letters(Random random, int length) {
        StringBuilder text = new StringBuilder();
        random.ints(length, 0, 4).forEach(letter -> text.append("ab ✓".charAt(letter)));
        return text.toString();
    }
}
