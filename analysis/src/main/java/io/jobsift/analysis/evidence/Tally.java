package io.jobsift.analysis.evidence;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import org.jspecify.annotations.Nullable;

/**
 * How often a source printed one message since the last tallies were taken. Every line is in exactly one tally.
 *
 * @param templateId the same for messages that differ only in numbers, addresses or ids
 * @param variantId the same for equal messages; {@link #OTHER_VARIANTS} for those beyond the cap
 * @param text the first of these lines, without its prefixes
 */
public record Tally(
        long templateId,
        long variantId,
        String template,
        String text,
        long count,
        long firstLine,
        long lastLine,
        ProcessSet speakers,
        @Nullable String rule,
        @Nullable CauseKind kind,
        @Nullable Role role) {
    public static final long OTHER_VARIANTS = 0;
    public static final int VARIANTS_PER_TEMPLATE = 20;
}
