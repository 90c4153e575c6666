package io.jobsift.analysis.diagnose.facts;

import io.jobsift.analysis.detect.DataFile;
import io.jobsift.schemas.CauseKind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The kind of cause that an unknown error line most likely has, by what it talks about. */
final class CauseKeywords {
    private record Subject(CauseKind kind, Pattern words) {}

    private static final List<Subject> SUBJECTS = DataFile.entries(CauseKeywords.class, "cause-keywords.txt").stream()
            .map(entry -> entry.split(" ", 2))
            .map(entry ->
                    new Subject(CauseKind.valueOf(entry[0]), Pattern.compile("(?i)(?<![a-z/])(?:" + entry[1] + ")")))
            .toList();

    private CauseKeywords() {}

    static Optional<CauseKind> of(String text) {
        return SUBJECTS.stream()
                .filter(subject -> subject.words().matcher(text).find())
                .map(Subject::kind)
                .findFirst();
    }
}
