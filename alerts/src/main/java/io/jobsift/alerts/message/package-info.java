/** What each type of receiver is sent. Log text stays text in all of them. */
@NullMarked
package io.jobsift.alerts.message;

import org.jspecify.annotations.NullMarked;
