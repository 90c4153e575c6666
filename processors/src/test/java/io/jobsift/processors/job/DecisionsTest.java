package io.jobsift.processors.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.Rig;
import io.jobsift.processors.RigTest;
import io.jobsift.processors.Shipper;
import io.jobsift.schemas.Decision;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Overrule;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import org.junit.jupiter.api.Test;

class DecisionsTest extends RigTest {
    @Test
    void aDecisionReplacesTheVerdictKeepsTheComputedOneAndCanBeWithdrawn() {
        job.start().print(Shipper.CRASH).finish(0);
        decide(Verdict.VALID, job.report());
        job.print("late\n").close();

        assertThat(job.report().verdict()).isEqualTo(Verdict.VALID);
        assertThat(job.report().overrule()).isEqualTo(new Overrule(Verdict.INVALID, "only at exit", "ana", Rig.START));

        decide(null, job.report());
        assertThat(job.report().verdict()).isEqualTo(Verdict.INVALID);
        assertThat(job.report().overrule()).isNull();
    }

    @Test
    void aJobCanBeOverruledAfterItsStateHasExpired() {
        job.start().print(Shipper.CRASH).finish(0);
        Report seen = job.report();
        rig.pass(Rig.DEADLINES.expiry().plusMinutes(5));
        decide(Verdict.SUSPECT, seen);
        decide(Verdict.VALID, seen);

        assertThat(job.report().verdict()).isEqualTo(Verdict.VALID);
        assertThat(job.report().revision()).isEqualTo(seen.revision() + 2);
        assertThat(job.report().cause()).isEqualTo(seen.cause());
        assertThat(job.report().timing().seen()).isEqualTo(seen.timing().seen());
    }

    @Test
    void aDecisionAboutAnExpiredJobDoesNotPassToANewOneOfThatName() {
        Report seen = job.start().print("one\n").finish(1).report();
        rig.pass(Rig.DEADLINES.expiry().plusMinutes(5));
        decide(Verdict.VALID, seen);
        rig.job("4711").start().print(Shipper.CRASH).finish(0);

        assertThat(job.report().verdict()).isEqualTo(Verdict.INVALID);
    }

    private void decide(Verdict verdict, Report seen) {
        rig.send(
                Topic.DECISIONS,
                seen.key(),
                Json.bytes(new Decision(Decision.SCHEMA, verdict, "only at exit", "ana", rig.now(), seen)));
    }
}
