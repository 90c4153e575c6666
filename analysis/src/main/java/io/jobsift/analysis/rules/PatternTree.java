package io.jobsift.analysis.rules;

import java.util.BitSet;
import java.util.List;

/** The structure of a valid RE2 pattern, loosened: it matches all that the pattern does, and perhaps more. */
sealed interface PatternTree {
    /** The bit that stands for every character beyond ASCII. */
    int BEYOND_ASCII = 128;

    /** One character of a set. A bit above {@link #BEYOND_ASCII} says which one it is. */
    record OneOf(BitSet characters) implements PatternTree {}

    record Sequence(List<PatternTree> parts) implements PatternTree {}

    record Choice(List<PatternTree> alternatives) implements PatternTree {}

    /** {@code times} is the largest count written out, or 1 for {@code ?}, {@code *} and {@code +}. */
    record Repeat(PatternTree part, boolean optional, boolean many, int times) implements PatternTree {}

    enum Anchor implements PatternTree {
        START,
        END,
        /** A word boundary or a flag, which is taken to hold anywhere. */
        ANYWHERE
    }

    /** An upper bound on the pattern's length with its counted repeats written out. */
    default double size() {
        if (this instanceof Repeat repeat) {
            return repeat.times() * repeat.part().size();
        }
        List<PatternTree> parts = this instanceof Sequence sequence
                ? sequence.parts()
                : this instanceof Choice choice ? choice.alternatives() : List.of();
        return 1 + parts.stream().mapToDouble(PatternTree::size).sum();
    }
}
