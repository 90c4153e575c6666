package io.jobsift.cli.common;

import io.jobsift.schemas.Report;
import java.io.PrintStream;

/** A report for a person: the answer first, then the evidence, then what to do. */
public final class ReportPrinter {
    private ReportPrinter() {}

    public static void print(Report report, PrintStream out) {
        throw new UnsupportedOperationException();
    }
}
