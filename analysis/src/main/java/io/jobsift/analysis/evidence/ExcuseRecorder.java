package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.detect.OpenBlocks;
import io.jobsift.analysis.detect.PythonWarnings;
import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.detect.Tracebacks;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.schemas.Role;
import java.util.ArrayList;
import java.util.List;

/** Marks the hits that a later line takes back or tells better. */
final class ExcuseRecorder {
    private static final int LONGEST_WARNING = 12;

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

    /** The current line ends a Python warning, whose text may have read like errors. */
    void warningAbove() {
        if (seen.hits.stream()
                .noneMatch(
                        hit -> seen.position() - hit.lastPosition < LONGEST_WARNING && isOf(hit, Detector.COMPLAINT))) {
            return;
        }
        List<WindowLine> above = seen.tail.last(LONGEST_WARNING);
        for (int i = above.size() - 1; i >= 0; i--) {
            WindowLine line = above.get(i);
            if (line.kind() == LineKind.WORK || PythonWarnings.isLast(line.text())) {
                return;
            }
            if (PythonWarnings.isFirst(line.text())) {
                for (Hit hit : seen.hits) {
                    hit.inWarnings += hit.lastPosition > line.position() ? 1 : 0;
                }
                return;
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

    /** A chain that stops short of the program's top was caught. If it ends in a harmless exception, its links are harmless. */
    private void linksFrom(Hit first, Hit last) {
        for (Hit link : seen.hits) {
            if (link.lastPosition >= first.lastPosition
                    && link.lastPosition < last.lastPosition
                    && link.lastSpeaker == last.lastSpeaker
                    && link.latest().tone() == Tone.UNCAUGHT) {
                link.excused++;
            }
        }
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
            if (hit.role == Role.NOISE && trace.tone() == Tone.UNCAUGHT) {
                linksFrom(previous, hit);
            } else if (isBareException(previous) != isBareException(hit) && hit.role.fatal()) {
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
