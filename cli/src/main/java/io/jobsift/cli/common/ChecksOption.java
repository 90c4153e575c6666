package io.jobsift.cli.common;

import io.jobsift.schemas.Check;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import picocli.CommandLine.Option;

/** Turns a report into the command's exit status. */
public final class ChecksOption {
    private static final int CHECKS_NOT_PASSED = 40;

    @Option(
            names = "--require-checks",
            description = "Exit with 40 if the job is VALID but one of its benchmark's checks did not pass.")
    private boolean required;

    public int exitStatus(Report report) {
        boolean passed = report.checks().stream().allMatch(check -> check.status() == Check.Status.PASS);
        if (required && !passed && report.verdict() == Verdict.VALID) {
            return CHECKS_NOT_PASSED;
        }
        return report.verdict().exitStatus();
    }
}
