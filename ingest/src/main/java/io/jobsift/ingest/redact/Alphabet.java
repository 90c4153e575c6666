package io.jobsift.ingest.redact;

import java.util.function.IntPredicate;

/** A set of bytes. */
final class Alphabet {
    static final Alphabet BLANK = new Alphabet(b -> b == ' ' || b == '\t');
    static final Alphabet ALPHANUMERIC = alphanumericAnd("");
    static final Alphabet WORD = alphanumericAnd("_-");
    static final Alphabet DOTTED_WORD = alphanumericAnd("_-.");
    static final Alphabet BASE64 = alphanumericAnd("+/=");

    private final boolean[] members = new boolean[256];

    private Alphabet(IntPredicate member) {
        for (int b = 0; b < members.length; b++) {
            members[b] = member.test(b);
        }
    }

    static Alphabet alphanumericAnd(String others) {
        return new Alphabet(b -> (b < 128 && Character.isLetterOrDigit(b)) || others.indexOf(b) >= 0);
    }

    static Alphabet visibleBut(String others) {
        return new Alphabet(b -> b > ' ' && others.indexOf(b) < 0);
    }

    boolean has(int b) {
        return b >= 0 && members[b];
    }
}
