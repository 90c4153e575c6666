/** Reads incidents in order for one receiver, decides what it has yet to hear, and commits what it took. */
@NullMarked
package io.jobsift.alerts.delivery;

import org.jspecify.annotations.NullMarked;
