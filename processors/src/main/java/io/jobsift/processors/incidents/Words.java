package io.jobsift.processors.incidents;

import java.util.regex.Pattern;

/** Text from logs and schedulers, made fit for a message and for state of a known size. */
final class Words {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

    private Words() {}

    /** One printable line of at most {@code longest} characters. */
    static String line(String text, int longest) {
        String cut = text.length() <= longest ? text : text.substring(0, longest - 1) + "…";
        return UNPRINTABLE.matcher(cut).replaceAll(" ");
    }

    static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
