package io.jobsift.processors.runtime;

import io.jobsift.analysis.Engine;
import io.jobsift.protocol.redact.Redactor;

/** What all stages of a process share. */
public record Environment(Engine engine, Deadlines deadlines, Redactor redactor, Meters meters) {}
