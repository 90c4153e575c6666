/**
 * Delivers incidents straight from Kafka, at least once, so that a search outage silences nothing.
 * Each receiver has its own thread and consumer group, and no state outside Kafka.
 */
@NullMarked
package io.jobsift.alerts;

import org.jspecify.annotations.NullMarked;
