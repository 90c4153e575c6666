package io.jobsift.protocol.redact;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** What counts as a secret: the built-in forms, and a site's own patterns. */
public final class Redactor {
    public static final Redactor BUILT_IN = new Redactor(List.of());

    private final List<Pattern> sitePatterns;

    private Redactor(List<Pattern> sitePatterns) {
        this.sitePatterns = sitePatterns;
    }

    /** Each RE2 pattern masks its first group, or all it matches. Throws IllegalArgumentException for a bad one. */
    public static Redactor withPatterns(List<String> patterns) {
        return new Redactor(patterns.stream().map(Redactor::compile).toList());
    }

    /** Lines are matched as bytes, so a pattern is turned into its bytes too. */
    private static Pattern compile(String pattern) {
        try {
            return Pattern.compile(new String(pattern.getBytes(UTF_8), ISO_8859_1));
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(
                    "The redaction pattern " + pattern + " is not a regular expression: " + e.getDescription(), e);
        }
    }

    public boolean hasSitePatterns() {
        return !sitePatterns.isEmpty();
    }

    public String redact(String text) {
        return new String(redact(text.getBytes(UTF_8)), UTF_8);
    }

    /** The result has the same length. */
    public byte[] redact(byte[] bytes) {
        RedactingStream stream = new RedactingStream(this);
        ByteArrayOutputStream masked = new ByteArrayOutputStream();
        masked.writeBytes(stream.accept(bytes, 0, bytes.length));
        masked.writeBytes(stream.finish());
        return masked.toByteArray();
    }

    /** Masks a line, and returns the index before which nothing can change if the line goes on. */
    int mask(MaskedLine line) {
        int settled = SecretScanner.scan(line);
        if (sitePatterns.isEmpty()) {
            return settled;
        }
        if (!line.complete()) {
            return line.start();
        }
        String text = new String(line.raw(), line.start(), line.end() - line.start(), ISO_8859_1);
        for (Pattern pattern : sitePatterns) {
            Matcher matcher = pattern.matcher(text);
            int group = Math.min(1, matcher.groupCount());
            while (matcher.find()) {
                if (matcher.start(group) >= 0) {
                    line.mask(line.start() + matcher.start(group), line.start() + matcher.end(group));
                }
            }
        }
        return settled;
    }
}
