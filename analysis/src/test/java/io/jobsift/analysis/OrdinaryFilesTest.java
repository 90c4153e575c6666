package io.jobsift.analysis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.text.LineCutter;
import io.jobsift.schemas.Report;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OrdinaryFilesTest {
    /** Not every encoding has the first line's characters, so it lies outside the lines that the report quotes. */
    private static final String LOG =
            "größe 😀\nmesh\ngrid\n" + Logs.steps(1, 3) + "\n[n1:7] Signal: Segmentation fault (11)\n";

    static Stream<byte[]> savedDifferently() {
        return Stream.of(
                LOG.replace("\n", "\r\n").getBytes(UTF_8),
                ("\ufeff" + LOG).getBytes(UTF_8),
                ("\ufeff" + LOG).getBytes(UTF_16LE),
                ("\ufeff" + LOG.replace("\n", "\r\n")).getBytes(UTF_16BE),
                LOG.getBytes(UTF_16LE),
                LOG.getBytes(ISO_8859_1),
                LOG.strip().getBytes(UTF_8),
                LOG.replace("Signal", "\u001b[1;31mSig\u001b[0mnal").getBytes(UTF_8),
                LOG.replace("[n1", "\0\0\0\u001b]0;title\u0007[n1").getBytes(UTF_8),
                LOG.replace("fault", "fx\bault").getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("savedDifferently")
    void theWayALogWasSavedChangesNoPartOfItsReport(byte[] log) {
        assertThat(Logs.check(Engine.builtIn(), log, null)).isEqualTo(Logs.check(LOG, null));
    }

    @Test
    void aMessageAnywhereInALongLineIsFoundAndTheLimitIsNamed() {
        for (int before : List.of(100, LineCutter.LONGEST_PART - 10, 5 * LineCutter.LONGEST_PART)) {
            Report report = Logs.check(
                    "ok\n" + "y".repeat(before) + " double free or corruption (out) " + "y".repeat(40_000) + "\n", 0);

            assertThat(Logs.answer(report)).isEqualTo("INVALID crash 2");
            assertThat(report.cause().count()).isEqualTo(1);
            assertThat(report.cause().text()).contains("double free");
            assertThat(report.limits()).singleElement().asString().contains("Line 2");
        }
    }
}
