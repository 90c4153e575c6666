package io.jobsift.analysis.rules;

import org.jspecify.annotations.Nullable;

/**
 * One of a benchmark's own conditions, decided by which rules matched.
 *
 * @param when the rule that shows that the benchmark ran
 * @param pass the rule that shows that the condition holds
 * @param fail the rule that shows that it does not; it outranks {@code pass}
 * @param allEqual a pattern with one group: the condition holds if all its values in {@code when}'s group
 *     {@code values} are equal
 */
public record CheckRule(
        String name,
        String when,
        @Nullable String pass,
        @Nullable String fail,
        @Nullable String allEqual,
        String title) {}
