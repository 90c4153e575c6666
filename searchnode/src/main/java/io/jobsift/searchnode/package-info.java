/** The OpenSearch node of {@code jobsift up}. It runs apart, because its libraries differ from Kafka's. */
@NullMarked
package io.jobsift.searchnode;

import org.jspecify.annotations.NullMarked;
