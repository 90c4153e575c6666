/** Turns evidence into findings: facts, then an assessment of each hit, then the ranking of causes. */
@NullMarked
package io.jobsift.analysis.diagnose;

import org.jspecify.annotations.NullMarked;
