/** Sends one message to one receiver, and says what came of it. */
@NullMarked
package io.jobsift.alerts.send;

import org.jspecify.annotations.NullMarked;
