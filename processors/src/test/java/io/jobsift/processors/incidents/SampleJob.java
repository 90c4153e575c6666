package io.jobsift.processors.incidents;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.Timing;
import io.jobsift.schemas.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the reports that the job stage would publish. */
final class SampleJob {
    static final Instant NOON = Instant.parse("2026-03-02T12:00:00Z");

    private final JobId id;
    private final List<String> hosts;
    private Instant seen = NOON;
    private @Nullable Instant lastOutput;
    private @Nullable Finding cause;

    SampleJob(String name, String owner, List<String> hosts) {
        this.id = new JobId("hpc", name, 0, 0, owner);
        this.hosts = hosts;
    }

    static SampleJob on(String name, String owner, String... hosts) {
        return new SampleJob(name, owner, List.of(hosts));
    }

    static Finding finding(CauseKind kind, String rule, Role role, List<String> named, long count) {
        return new Finding(
                kind,
                rule,
                role,
                "Title of " + rule,
                "job.log",
                18L,
                "line of " + rule,
                count,
                1,
                named,
                "",
                "",
                "",
                null,
                false,
                null,
                "");
    }

    SampleJob seenAt(Instant time) {
        seen = time;
        return this;
    }

    SampleJob lastWrote(Instant time) {
        lastOutput = time;
        return this;
    }

    SampleJob finds(@Nullable Finding finding) {
        cause = finding;
        return this;
    }

    SampleJob fails(CauseKind kind, String... named) {
        return finds(finding(kind, "test." + kind.label(), Role.CAUSE, List.of(named), 1));
    }

    Report running(Instant now) {
        return report(now, null);
    }

    Report ended(Instant now) {
        return report(now, now);
    }

    Report report(Instant now, @Nullable Instant ended) {
        Verdict sound = ended == null ? Verdict.UNKNOWN : Verdict.VALID;
        return new Report(
                Report.SCHEMA,
                id.key(),
                id.cluster(),
                id.job(),
                0,
                0,
                id.owner(),
                1,
                "rules",
                cause == null ? sound : cause.role().fatal() ? Verdict.INVALID : Verdict.SUSPECT,
                ended == null ? JobState.RUNNING : JobState.ENDED,
                ended != null,
                null,
                null,
                null,
                20,
                cause == null ? "Nothing is wrong." : cause.title() + ".",
                cause,
                Stream.ofNullable(cause).toList(),
                List.of(),
                List.of(),
                List.of(),
                new JobInfo(null, hosts, null, null, null),
                null,
                null,
                null,
                new Timing(seen, now, ended, lastOutput == null ? now : lastOutput));
    }
}
