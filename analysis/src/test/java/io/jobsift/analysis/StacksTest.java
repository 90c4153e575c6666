package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.steps;
import static io.jobsift.analysis.Logs.traceback;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Finding;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A stack's frames are no sign that the program went on, and no errors of their own. */
final class StacksTest {
    private static final String CUT =
            "Traceback (most recent call last):\n  File \"/work/fit.py\", line 8, in fit\n    sa";

    @Test
    void aTracebackThatTheOutputEndsInIsAFailure() {
        assertThat(answer(steps(99, 100) + CUT, 0)).isEqualTo("INVALID application 3");
    }

    @Test
    void oneThatPythonSaidItIgnoresIsNot() {
        assertThat(answer(steps(99, 100) + "Exception ignored in: <function close>\n" + CUT, 0))
                .isEqualTo("VALID");
    }

    @Test
    void numberedFramesBelowAHeadingDismissNothing() {
        String frames = IntStream.rangeClosed(1, 30)
                .mapToObj(frame -> " [" + frame + "] refine(mesh::Mesh)\n    @ Main ./mesh.jl:12\n")
                .collect(Collectors.joining());

        assertThat(answer("ERROR: the mesh is folded\nStacktrace:\n" + frames, null))
                .isEqualTo("INVALID application 1");
    }

    @Test
    void codeInABoxOfBarsIsNoError() {
        String boxed = """
                +------ Traceback (most recent call last) ------+
                | /work/fit.py:8 in fit                         |
                |    7     error: cannot read the grid          |
                +-----------------------------------------------+
                KeyError: 'lr'
                """;

        assertThat(Logs.check(boxed, 0).findings()).extracting(Finding::line).containsExactly(5L);
    }

    @Test
    void theFirstOfTwoProgramsThatDiedOfOneExceptionIsTheCause() {
        String first = traceback("", "KeyError: 1").replace("in fit", "in <module>");

        assertThat(answer(first + steps(1, 100) + first.replace(": 1", ": 2"), 0))
                .isEqualTo("INVALID application 4");
    }

    @Test
    void anExceptionInAStartUpFileIsNotTheProgramsOwn() {
        String startUp = """
                Error processing line 1 of /opt/env/site-packages/mesh-nspkg.pth:

                  Traceback (most recent call last):
                    File "/usr/lib/python3.11/site.py", line 186, in addpackage
                      exec(line)
                  ModuleNotFoundError: No module named 'mesh'

                Remainder of file ignored
                """;

        assertThat(answer(startUp, 0)).isEqualTo("VALID");
        assertThat(answer(startUp + traceback("", "KeyError: 'depth'"), 0)).startsWith("INVALID application");
    }

    @Test
    void anExceptionWhilePythonCleansUpSparesTheResult() {
        String tidying = """
                Traceback (most recent call last):
                  File "/usr/lib/python3.11/multiprocessing/util.py", line 300, in _run_finalizers
                    finalizer()
                OSError: [Errno 39] Directory not empty: '/tmp/pymp-k2'
                """;

        assertThat(answer(steps(99, 100) + tidying, 0)).isEqualTo("VALID");
        assertThat(answer(steps(99, 100) + tidying.replace("_run_finalizers", "<module>"), 0))
                .startsWith("INVALID");
    }

    @Test
    void aMissingAttributeThatWasBeingHandledIsNotTheCause() {
        String first = traceback("", "AttributeError: 'str' object has no attribute 'seek'");
        String log = first + "\nDuring handling of the above exception, another exception occurred:\n\n"
                + traceback("", "ValueError: the third column is empty");

        assertThat(answer(log, 0))
                .isEqualTo("INVALID application " + log.lines().count());
    }

    @Test
    void aTracebackFromWithinTheProgramIsOutlivedByMoreThanABufferOfWork() {
        String caught = traceback("", "IndexError: list index out of range");

        assertThat(answer(caught + steps(1, 40), null)).startsWith("INVALID");
        assertThat(answer(caught + steps(1, 40).replace("\n", "\nsent to a client\n".repeat(9)), null))
                .startsWith("SUSPECT");
    }

    @Test
    void thePlacesOfAComplaintAreNoWorkAfterIt() {
        String places = IntStream.range(3, 9)
                .mapToObj(line -> "(in solve at line " + line + " of file run.in)\n")
                .collect(Collectors.joining());

        assertThat(answer("Name q is not defined.\n" + places, 0)).isEqualTo("SUSPECT application 1");
    }
}
