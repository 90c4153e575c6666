/** Turns reports into incidents of jobs, hosts and the fleet. The deciding classes see only sightings, tables and the time. */
@NullMarked
package io.jobsift.processors.incidents;

import org.jspecify.annotations.NullMarked;
