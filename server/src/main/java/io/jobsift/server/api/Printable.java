package io.jobsift.server.api;

import java.util.regex.Pattern;

/** Log text for a file that may end up in a terminal or an XML parser. */
final class Printable {
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\x{2028}-\\x{202e}\\x{2066}-\\x{2069}\\x{fffe}\\x{ffff}]");

    private Printable() {}

    static String of(String text) {
        return UNPRINTABLE.matcher(text.replace('\t', ' ')).replaceAll("\ufffd");
    }
}
