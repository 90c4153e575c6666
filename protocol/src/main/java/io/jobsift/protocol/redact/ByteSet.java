package io.jobsift.protocol.redact;

import java.util.function.IntPredicate;

/** A set of bytes. */
final class ByteSet {
    static final ByteSet BLANK = new ByteSet(b -> b == ' ' || b == '\t');
    static final ByteSet ALPHANUMERIC = alphanumericAnd("");
    static final ByteSet WORD = alphanumericAnd("_-");
    static final ByteSet DOTTED_WORD = alphanumericAnd("_-.");
    static final ByteSet BASE64 = alphanumericAnd("+/=");

    private final boolean[] members = new boolean[256];

    private ByteSet(IntPredicate member) {
        for (int b = 0; b < members.length; b++) {
            members[b] = member.test(b);
        }
    }

    static ByteSet alphanumericAnd(String others) {
        return new ByteSet(b -> (b < 128 && Character.isLetterOrDigit(b)) || others.indexOf(b) >= 0);
    }

    static ByteSet of(String members) {
        return new ByteSet(b -> members.indexOf(b) >= 0);
    }

    static ByteSet visibleBut(String others) {
        return new ByteSet(b -> b > ' ' && others.indexOf(b) < 0);
    }

    boolean has(int b) {
        return b >= 0 && members[b];
    }
}
