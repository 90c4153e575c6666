package io.jobsift.analysis.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A rule file, already read. */
public record RuleFile(String name, String text) {
    /** From UTF-8, or from UTF-16 with a byte order mark. */
    public static RuleFile of(String name, byte[] bytes) {
        boolean wide = bytes.length > 1 && (bytes[0] & 0xfe) == 0xfe && (bytes[1] & 0xfe) == 0xfe;
        String text = new String(bytes, wide ? java.nio.charset.StandardCharsets.UTF_16 : UTF_8);
        return new RuleFile(name, text.startsWith("\ufeff") ? text.substring(1) : text);
    }
}
