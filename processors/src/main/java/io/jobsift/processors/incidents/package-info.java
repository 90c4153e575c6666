/**
 * Turns reports into incidents of jobs, hosts and the fleet.
 * The deciding classes see only sightings, shelves and the time; Kafka Streams appears in the stages alone.
 */
@NullMarked
package io.jobsift.processors.incidents;

import org.jspecify.annotations.NullMarked;
