/** Silences, which hold incidents back for a while, and the topic that stores them. */
@NullMarked
package io.jobsift.alerts.silence;

import org.jspecify.annotations.NullMarked;
