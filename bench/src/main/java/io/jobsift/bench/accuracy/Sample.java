package io.jobsift.bench.accuracy;

import java.util.List;

/** The jobs of one round, if this machine has what it takes to get them all. */
sealed interface Sample {
    record Whole(List<Job> jobs) implements Sample {}

    /** @param remedy names what is missing and how to get it */
    record Lacking(String remedy) implements Sample {}
}
