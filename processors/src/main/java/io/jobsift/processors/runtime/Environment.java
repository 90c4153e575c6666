package io.jobsift.processors.runtime;

import io.jobsift.analysis.Engine;

/** What all stages of a process share. */
public record Environment(Engine engine, Deadlines deadlines, Meters meters) {}
