package io.jobsift.analysis.rules;

/** How much a message tells, which bends the order of causes. */
public enum Specificity {
    LOW,
    NORMAL,
    HIGH
}
