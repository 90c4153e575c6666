/** The commands that send logs to Kafka: ship, run, slurm and kernel. */
@NullMarked
package io.jobsift.cli.ship;

import org.jspecify.annotations.NullMarked;
