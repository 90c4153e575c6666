package io.jobsift.processors.rejudge;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.rules.RuleFile;
import io.jobsift.processors.Rig;
import io.jobsift.processors.RigTest;
import io.jobsift.processors.Shipper;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class RejudgingTest extends RigTest {
    private static final Engine STRICTER = Engine.withSiteRules(List.of(new RuleFile("site.yaml", """
            version: 1
            reference: https://example.org/solver
            rules:
              - id: site.tangled
                role: cause
                kind: numerical
                match: 'the mesh is tangled'
                title: The mesh is tangled
                advice: Refine it.
                examples: [the mesh is tangled]
            """)));

    @Test
    void newRulesChangeTheVerdictButNoCountAndNoStoredByte() {
        job.start()
                .print("one\nthe mesh is ")
                .print("tangled\n")
                .chunk(0, "one\n")
                .print("last")
                .finish(0);
        Report before = job.report();
        List<Event> events = job.events();
        rig.pass(Duration.ofMinutes(30));
        rig.restartWith(STRICTER);
        rig.rejudge();
        rig.settle();

        assertThat(before.verdict()).isEqualTo(Verdict.VALID);
        assertThat(job.report().cause().rule()).isEqualTo("site.tangled");
        assertThat(job.report().cause().time()).isEqualTo(Rig.START);
        assertThat(job.report().revision()).isEqualTo(before.revision() + 1);
        assertThat(job.report().lines()).isEqualTo(3);
        assertThat(job.report().isFinal()).isTrue();
        assertThat(job.events()).isEqualTo(events);
        assertThat(job.stored(Shipper.LOG)).isEqualTo("one\nthe mesh is tangled\nlast");
    }

    @Test
    void theSameRulesPublishNothingAndAlertNobodyAgain() {
        job.start().print(Shipper.CRASH).finish(134);
        rig.pass(Duration.ofMinutes(30));
        List<Report> reports = job.reports();
        int incidents = rig.records(Topic.INCIDENTS).size();
        rig.rejudge();
        rig.rejudge();
        rig.settle();

        assertThat(job.reports()).isEqualTo(reports);
        assertThat(rig.records(Topic.INCIDENTS)).isNotEmpty().hasSize(incidents);
    }

    @Test
    void aNewCauseForAnOldFailureAlertsNobodyAgain() {
        job.start().print("the mesh is tangled\n").finish(1);
        rig.pass(Duration.ofMinutes(30));
        int incidents = rig.records(Topic.INCIDENTS).size();
        rig.restartWith(STRICTER);
        rig.rejudge();
        rig.settle();

        assertThat(job.report().cause().rule()).isEqualTo("site.tangled");
        assertThat(rig.records(Topic.INCIDENTS)).isNotEmpty().hasSize(incidents);
    }

    @Test
    void aRunningJobGoesOnFromWhatWasReadAgain() {
        job.start().print("the mesh is tangled\n");
        rig.restartWith(STRICTER);
        rig.rejudge();
        job.print("two\n").finish(0);

        assertThat(job.report().cause().rule()).isEqualTo("site.tangled");
        assertThat(job.counted()).isEqualTo(2);
    }
}
