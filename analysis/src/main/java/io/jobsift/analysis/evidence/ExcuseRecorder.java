package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.OpenBlocks;
import io.jobsift.analysis.detect.Tracebacks;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import java.util.ArrayList;
import java.util.List;

/** Marks the hits that a later line takes back or tells better. */
final class ExcuseRecorder {
    private final RuleSet rules;
    private final SourceEvidence seen;

    ExcuseRecorder(RuleSet rules, SourceEvidence seen) {
        this.rules = rules;
        this.seen = seen;
    }

    /** The current line says that the program tries again, or goes on in another way. */
    void guessAbove() {
        for (Hit hit : seen.hits) {
            if (hit.lastPosition == seen.position() - 1
                    && (isOf(hit, Detector.ERROR) || isOf(hit, Detector.COMPLAINT))) {
                hit.excused++;
            }
        }
    }

    private boolean isBareException(Hit hit) {
        return isOf(hit, Detector.TRACEBACK);
    }

    private boolean isOf(Hit hit, Detector detector) {
        Rule rule = rules.rule(detector);
        return rule != null && rule.id().equals(hit.rule);
    }

    /** A chain of exceptions is one error, which its most telling line stands for. */
    void ended(Tracebacks.Trace trace, Hit hit, int index) {
        if (hit.frames == 0 && trace.frames > 0) {
            hit.frames = trace.frames;
            hit.functions = new ArrayList<>(List.of(trace.innermost));
        }
        if (trace.excused) {
            hit.excused++;
        } else if (trace.chained && trace.previousHit != OpenBlocks.NO_HIT) {
            Hit previous = seen.hits.get(trace.previousHit);
            if (isBareException(previous) != isBareException(hit) && hit.role.fatal()) {
                (isBareException(hit) ? hit : previous).excused++;
            } else if (isBareException(hit) && Tracebacks.steers(previous.first.text())) {
                previous.excused++;
                trace.previousHit = index;
            }
        }
        if (!trace.chained || trace.previousHit == OpenBlocks.NO_HIT || !isBareException(hit)) {
            trace.previousHit = index;
        }
        trace.close();
    }
}
