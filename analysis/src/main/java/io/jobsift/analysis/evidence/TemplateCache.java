package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.TemplateProfiles;
import io.jobsift.analysis.template.Masker;
import io.jobsift.analysis.text.Line;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One reader's templates by their hash. When it is full it starts again, which changes no result. */
public final class TemplateCache {
    private static final int MOST = 16 * 1024;
    private static final int MOST_CHARACTERS = 2 << 20;
    private static final int FIRST_SIZE = 16;

    private final TemplateProfiles profiles;
    private @Nullable Template[] slots = new Template[FIRST_SIZE];
    private int size;
    private int characters;
    private int generation;

    public TemplateCache(TemplateProfiles profiles) {
        this.profiles = profiles;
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
                return add(new Template(profiles.of(id, line)));
            }
            if (known.profile.id == id) {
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
        characters += template.profile.text.length();
        return template;
    }

    private void place(Template template) {
        int mask = slots.length - 1;
        int slot = (int) template.profile.id & mask;
        while (slots[slot] != null) {
            slot = (slot + 1) & mask;
        }
        slots[slot] = template;
    }
}
