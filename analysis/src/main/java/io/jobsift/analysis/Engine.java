package io.jobsift.analysis;

import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.Report;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The analysis under one set of rules. It is thread-safe. */
public final class Engine {
    private Engine() {}

    public static Engine builtIn() {
        throw new UnsupportedOperationException();
    }
    /** The built-in rules with a site's additions, overrides and mutes. Throws RuleFileException, whose message names file, line and reason. */
    public static Engine withSiteRules(List<RuleFile> files) {
        throw new UnsupportedOperationException();
    }

    public String rulesVersion() {
        throw new UnsupportedOperationException();
    }
    /** A reader that keeps tallies, for a source's label and the host that printed it, if known. */
    public SourceReader reader(String source, @Nullable String host) {
        throw new UnsupportedOperationException();
    }
    /** Goes on from {@link SourceReader#save}, also under other rules. Throws FormatException for other bytes. */
    public SourceReader resume(byte[] saved) {
        throw new UnsupportedOperationException();
    }
    /** Whether a kernel line could bear on a job; the others need not be kept. */
    public boolean bearsOnJobs(String kernelLine) {
        throw new UnsupportedOperationException();
    }
    /** What a host's kernel said while a job ran there. Order and repeats do not matter. */
    public Evidence hostEvidence(String host, Collection<HostMessage> messages) {
        throw new UnsupportedOperationException();
    }
    /** The report, at revision 0 and without timing. It includes the slowdown and time-limit warnings. The order of the evidence does not matter. */
    public Report judge(JobFacts facts, Collection<Evidence> evidence) {
        throw new UnsupportedOperationException();
    }

    public Baseline baseline(String name, Collection<Evidence> evidence) {
        throw new UnsupportedOperationException();
    }
    /** Every example of every rule, as whole lines. */
    public List<String> exampleLines() {
        throw new UnsupportedOperationException();
    }
}
