package io.jobsift.processors;

import io.jobsift.analysis.Engine;

/** What all stages of a process share. */
record Setup(Engine engine, Deadlines deadlines, Meters meters) {}
