/** The Kafka consumers of the notifier. */
@NullMarked
package io.jobsift.alerts.kafka;

import org.jspecify.annotations.NullMarked;
