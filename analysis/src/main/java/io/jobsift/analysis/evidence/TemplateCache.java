package io.jobsift.analysis.evidence;

import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.template.Masker;
import io.jobsift.analysis.text.Line;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A bounded cache of templates by their hash. When it is full it starts again, which changes no result. */
public final class TemplateCache {
    private static final int MOST = 8192;
    private static final int MOST_CHARACTERS = 2 << 20;
    private static final int FIRST_SIZE = 64;

    private final RuleSet rules;
    private @Nullable Template[] slots = new Template[FIRST_SIZE];
    private int size;
    private int characters;
    private int generation;

    public TemplateCache(RuleSet rules) {
        this.rules = rules;
    }

    /** How often it has started again. */
    int generation() {
        return generation;
    }

    Template of(Line line) {
        long id = Masker.hash(line);
        int mask = slots.length - 1;
        for (int slot = (int) id & mask; ; slot = (slot + 1) & mask) {
            Template known = slots[slot];
            if (known == null) {
                return add(new Template(id, line, rules));
            }
            if (known.id == id) {
                return known;
            }
        }
    }

    private Template add(Template template) {
        if (size == MOST || characters > MOST_CHARACTERS) {
            Arrays.fill(slots, null);
            size = 0;
            characters = 0;
            generation++;
        } else if (2 * size >= slots.length) {
            @Nullable Template[] old = slots;
            slots = new Template[2 * old.length];
            for (Template known : old) {
                if (known != null) {
                    place(known);
                }
            }
        }
        place(template);
        size++;
        characters += template.text.length();
        return template;
    }

    private void place(Template template) {
        int mask = slots.length - 1;
        int slot = (int) template.id & mask;
        while (slots[slot] != null) {
            slot = (slot + 1) & mask;
        }
        slots[slot] = template;
    }
}
