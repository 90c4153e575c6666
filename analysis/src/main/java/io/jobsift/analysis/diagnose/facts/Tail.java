package io.jobsift.analysis.diagnose.facts;

import io.jobsift.analysis.detect.Grades;
import io.jobsift.analysis.detect.Lexicon;
import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.detect.StopReasons;
import io.jobsift.analysis.detect.Wording;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.evidence.WindowLine;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A source's last lines, each with the kind that it has among the others. */
final class Tail {
    private Tail() {}

    static List<WindowLine> of(SourceEvidence source) {
        List<WindowLine> lines = source.tail.lines();
        return lines.stream()
                .map(line -> line.kind() == LineKind.WORK && times(line.template(), lines) == 1 ? byWords(line) : line)
                .toList();
    }

    static Optional<WindowLine> last(List<WindowLine> lines, Predicate<LineKind> kinds) {
        return lines.stream().filter(line -> kinds.test(line.kind())).reduce((_earlier, later) -> later);
    }

    /** How often a template comes among some lines. */
    static long times(long template, List<WindowLine> lines) {
        return lines.stream()
                .filter(line -> line.template() == template)
                .mapToLong(WindowLine::times)
                .sum();
    }

    /** In "step 12: singular matrix" the count only says where something went wrong, unless other steps say the same. */
    private static WindowLine byWords(WindowLine line) {
        Wording wording = Lexicon.ofMessage(line.text());
        // Some programs log their progress as errors.
        if (wording.doubts()) {
            return wording.labelled() ? line : line.as(LineKind.DOUBT);
        }
        return StopReasons.score(line.text()) >= Grades.SURELY_A_REASON ? line.as(LineKind.CONTENT) : line;
    }
}
