package io.jobsift.bench.accuracy;

import java.nio.file.Path;
import java.util.List;

/** One job's output files, and the right answers for them. */
record Job(String name, List<Path> files, Label label) {}
