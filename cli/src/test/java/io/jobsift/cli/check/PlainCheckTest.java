package io.jobsift.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class PlainCheckTest {
    @ParameterizedTest
    @ValueSource(strings = {"a.log", "-", "a b --json", "--exit-code 137 a", "a --each --exit-code 007 --json b"})
    void readsACommandLineAsPicocliDoes(String line) {
        CheckCommand expected = CommandLine.populateCommand(new CheckCommand(), line.split(" "));

        assertThat(PlainCheck.of(List.of(("check " + line).split(" "))).orElseThrow())
                .usingRecursiveComparison()
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check",
                "fold a",
                "check a --help",
                "check -- a",
                "check a --json --json",
                "check a --exit-code",
                "check a --exit-code -1",
                "check a --exit-code=1",
                "check a --exit-code 99999999999",
                "check a --baseline b"
            })
    void leavesAnyOtherToPicocli(String line) {
        assertThat(PlainCheck.of(List.of(line.split(" ")))).isEmpty();
    }
}
