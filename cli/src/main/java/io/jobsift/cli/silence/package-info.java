/**
 * The command {@code silence}.
 * It talks to Kafka alone, so it works while search or the server is down.
 */
@NullMarked
package io.jobsift.cli.silence;

import org.jspecify.annotations.NullMarked;
