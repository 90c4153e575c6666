package io.jobsift.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.analysis.detect.TemplateProfiles;
import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.LastWords;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.analysis.next.NextSteps;
import io.jobsift.analysis.progress.Pace;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleArchive;
import io.jobsift.analysis.rules.RuleFile;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.config.yaml.YamlError;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The analysis under one set of rules. It is thread-safe. */
public final class Engine {
    private final RuleSet rules;
    private final TemplateProfiles profiles;

    private static final class BuiltIn {
        static final Engine ENGINE = new Engine(RuleArchive.load());

        private BuiltIn() {}
    }

    private Engine(RuleSet rules) {
        this.rules = rules;
        profiles = new TemplateProfiles(rules);
    }

    public static Engine builtIn() {
        return BuiltIn.ENGINE;
    }

    /** The built-in rules with a site's additions, overrides and mutes. Throws {@link YamlError}. */
    public static Engine withSiteRules(List<RuleFile> files) {
        return files.isEmpty() ? builtIn() : new Engine(builtIn().rules.with(files));
    }

    public String rulesVersion() {
        return rules.version();
    }

    public List<Rule> rules() {
        return rules.rules();
    }

    /** A reader that keeps tallies, for a source's label and the host that printed it, if known. */
    public SourceReader reader(String source, @Nullable String host) {
        SourceReader.State state = new SourceReader.State(new SourceEvidence(source));
        state.host = host;
        return new SourceReader(profiles, state, true);
    }

    /** A faster reader that gives evidence alone. */
    public SourceReader readerWithoutTallies(String source) {
        return new SourceReader(profiles, new SourceReader.State(new SourceEvidence(source)), false);
    }

    /** Goes on from {@link SourceReader#save}, also under other rules. Throws {@link FormatException} for other bytes. */
    public SourceReader resume(byte[] saved) {
        return new SourceReader(profiles, Json.read(saved, SourceReader.State.class), true);
    }

    /** Whether a kernel line could bear on a job; the others need not be kept. */
    public boolean bearsOnJobs(String kernelLine) {
        return explain(kernelLine).stream()
                .anyMatch(rule -> !rule.guess() && rule.role().speaksAgainst());
    }

    /** What a host's kernel said while a job ran there. Order and repeats do not matter. */
    public Evidence hostEvidence(String host, Collection<HostMessage> messages) {
        SourceReader.State state = new SourceReader.State(new SourceEvidence(Finding.KERNEL + host));
        state.seen.kernel = true;
        state.host = host;
        SourceReader reader = new SourceReader(profiles, state, false);
        messages.stream()
                .distinct()
                .sorted(Comparator.comparing(HostMessage::time).thenComparing(HostMessage::text))
                .forEach(message -> {
                    byte[] line = (message.text().replace('\n', ' ') + "\n").getBytes(UTF_8);
                    reader.read(line, 0, line.length, message.time());
                });
        return reader.finish();
    }

    /** The report, at revision 0 and without timing. The order of the evidence does not matter. */
    public Report judge(JobFacts facts, Collection<Evidence> evidence) {
        return NextSteps.add(new Judge(rules, facts, evidence).report(), facts.ending(), evidence);
    }

    public Baseline baseline(String name, Collection<Evidence> evidence) {
        List<SourceEvidence> output =
                Judge.inOrder(evidence).stream().filter(seen -> !seen.kernel).toList();
        return new Baseline(name, Pace.progress(output), Pace.messages(output));
    }

    /** The rules that the lines of a text count under, in the order in which they first do. */
    public List<Rule> explain(String text) {
        SourceReader reader = readerWithoutTallies("");
        byte[] bytes = text.getBytes(UTF_8);
        reader.read(bytes, 0, bytes.length, null);
        SourceEvidence seen = reader.finish().seen();
        return Stream.concat(
                        seen.hits.stream().map(hit -> JobHit.of(rules, seen, 0, hit)),
                        LastWords.doubted(rules, seen, 0, seen.counts()).stream())
                .filter(JobHit::counts)
                .map(JobHit::rule)
                .distinct()
                .toList();
    }

    /** Every example of every rule, as whole lines. */
    public List<String> exampleLines() {
        return rules().stream()
                .flatMap(rule -> rule.examples().stream())
                .flatMap(String::lines)
                .filter(line -> !line.isBlank())
                .toList();
    }
}
