/** Delivering incidents, straight from Kafka. */
@NullMarked
package io.jobsift.alerts;

import org.jspecify.annotations.NullMarked;
