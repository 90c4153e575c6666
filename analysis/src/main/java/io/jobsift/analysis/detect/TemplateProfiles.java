package io.jobsift.analysis.detect;

import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.text.Line;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** The profiles of recent templates under one set of rules. It is bounded, thread-safe, and changes no result. */
public final class TemplateProfiles {
    private static final int SLOTS = 16 * 1024;
    private static final int LONGEST_KEPT = 400;

    private final RuleSet rules;
    private final AtomicReferenceArray<@Nullable TemplateProfile> slots = new AtomicReferenceArray<>(SLOTS);

    public TemplateProfiles(RuleSet rules) {
        this.rules = rules;
    }

    public RuleSet rules() {
        return rules;
    }

    /** {@code id} is the hash of the line's template. */
    public TemplateProfile of(long id, Line line) {
        int slot = (int) id & (SLOTS - 1);
        TemplateProfile profile = slots.get(slot);
        if (profile == null || profile.id != id) {
            profile = new TemplateProfile(id, line, rules);
            if (profile.text.length() <= LONGEST_KEPT) {
                slots.lazySet(slot, profile);
            }
        }
        return profile;
    }
}
