/** The Kafka Streams topology around the analysis, and fleet incidents. */
@NullMarked
package io.jobsift.processors;

import org.jspecify.annotations.NullMarked;
