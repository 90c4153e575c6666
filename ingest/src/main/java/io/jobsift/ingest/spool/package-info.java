/** The bounded queue on disk between a shipper and Kafka. What enters it is sent in order and at least once. */
@NullMarked
package io.jobsift.ingest.spool;

import org.jspecify.annotations.NullMarked;
