/** Wires the stages of the packages below into one Kafka Streams application, and runs it. */
@NullMarked
package io.jobsift.processors;

import org.jspecify.annotations.NullMarked;
