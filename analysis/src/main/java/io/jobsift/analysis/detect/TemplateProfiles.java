package io.jobsift.analysis.detect;

import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.text.Line;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The profiles of recent templates under one set of rules. It is bounded, thread-safe, and changes no result. */
public final class TemplateProfiles {

    private static final int MOST_BYTES = 16 << 20;

    /** What a profile takes besides its text. */
    private static final int BYTES_EACH = 250;

    private final RuleSet rules;
    private final Map<Long, TemplateProfile> profiles = new ConcurrentHashMap<>();
    private final AtomicLong bytes = new AtomicLong();

    public TemplateProfiles(RuleSet rules) {
        this.rules = rules;
    }

    public RuleSet rules() {
        return rules;
    }

    /** {@code id} is the hash of the line's template. */
    public TemplateProfile of(long id, Line line) {
        TemplateProfile profile = profiles.get(id);
        if (profile == null) {
            profile = new TemplateProfile(id, line, rules);
            if (bytes.addAndGet(BYTES_EACH + (long) profile.text.length()) > MOST_BYTES) {
                bytes.set(0);
                profiles.clear();
            }
            profiles.put(id, profile);
        }
        return profile;
    }
}
