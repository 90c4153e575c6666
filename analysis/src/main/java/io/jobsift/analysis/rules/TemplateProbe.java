package io.jobsift.analysis.rules;

import io.jobsift.analysis.template.Masker;
import java.util.BitSet;

/**
 * Tells whether a pattern could match a message with some template, whatever its masks stand for. Done once for a
 * template, it spares running the pattern on each of its lines. It errs towards yes, and says yes when it would take
 * long to know.
 */
final class TemplateProbe {
    private static final BitSet MASKABLE = PatternParser.of("0123456789abcdefABCDEFx -");
    private static final int STEPS_PER_CHARACTER = 200;

    private final String template;
    private int steps;

    private TemplateProbe(String template) {
        this.template = template;
        steps = STEPS_PER_CHARACTER * (template.length() + 10);
    }

    static boolean mayMatch(PatternTree pattern, String template) {
        TemplateProbe probe = new TemplateProbe(template);
        BitSet everywhere = new BitSet();
        everywhere.set(0, template.length() + 1);
        return !probe.after(pattern, everywhere).isEmpty() || probe.steps < 0;
    }

    /** Where the tree can end if it begins at one of these places, which are left as they are. */
    private BitSet after(PatternTree tree, BitSet from) {
        if (from.isEmpty() || --steps < 0 || tree == PatternTree.Anchor.ANYWHERE) {
            return from;
        }
        if (tree instanceof PatternTree.Sequence sequence) {
            BitSet reached = from;
            for (int i = 0; i < sequence.parts().size() && !reached.isEmpty(); i++) {
                reached = after(sequence.parts().get(i), reached);
            }
            return reached;
        }
        BitSet to = new BitSet(template.length() + 2);
        if (tree instanceof PatternTree.OneOf one) {
            step(one.characters(), from, to);
        } else if (tree instanceof PatternTree.Choice choice) {
            for (PatternTree alternative : choice.alternatives()) {
                to.or(after(alternative, from));
            }
        } else if (tree instanceof PatternTree.Repeat repeat) {
            repeat(repeat, from, to);
        } else {
            int place = tree == PatternTree.Anchor.START ? 0 : template.length();
            to.set(place, from.get(place));
        }
        return to;
    }

    private void repeat(PatternTree.Repeat repeat, BitSet from, BitSet to) {
        BitSet fresh = from;
        do {
            fresh = (BitSet) after(repeat.part(), fresh).clone();
            fresh.andNot(to);
            to.or(fresh);
        } while (repeat.many() && !fresh.isEmpty());
        if (repeat.optional()) {
            to.or(from);
        }
    }

    private void step(BitSet characters, BitSet from, BitSet to) {
        for (int at = from.nextSetBit(0); at >= 0 && at < template.length(); at = from.nextSetBit(at + 1)) {
            steps--;
            char c = template.charAt(at);
            if (c == Masker.MASK && characters.intersects(MASKABLE)) {
                // A mask stands for one character or many.
                to.set(at, at + 2);
            } else if (characters.get(Math.min(c, PatternTree.BEYOND_ASCII))) {
                to.set(at + Character.charCount(template.codePointAt(at)));
            }
        }
    }
}
