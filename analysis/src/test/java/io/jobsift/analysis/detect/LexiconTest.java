package io.jobsift.analysis.detect;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.rules.Level;
import io.jobsift.analysis.template.Messages;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class LexiconTest {
    private static final List<String> PIECES = List.of(
            "error", "Failed", "A", "_", "/", "-", "--", "#", "0", ".", "...", "'", "\"", "’", ":", " ", "(", "~", "+",
            "é", "😀");

    @Property(tries = 20_000, seed = "13")
    void anyTextIsScoredAndSpacesAroundItChangeNothing(@ForAll long seed) {
        Random random = new Random(seed);
        String text = Stream.generate(() -> PIECES.get(random.nextInt(PIECES.size())))
                .limit(random.nextInt(8))
                .collect(Collectors.joining());

        assertThat(Lexicon.read("so " + text).failure())
                .as(text)
                .isEqualTo(Lexicon.read(" so " + text + "  ").failure());
        assertThat(Lexicon.read(text).closing()).isLessThan(Grades.CLOSES_RUN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Warning: few cells                                   | WARNING
            (scan:7): Scan-WARNING **: few cells                 | WARNING
            [W::read_cells] few cells                            | WARNING
            fit.py:12: UserWarning: few cells, error: none       | WARNING
            W0105 10:00:00.025000 1406 fit.cc:762] few cells     | WARNING
            I0105 10:00:00.025000 1406 fit.cc:762] warning: none | NOTE
            [INFO] few cells                                     | NOTE
            ERROR: few cells (see the warning)                   | OTHER
            cannot open lib/grid.dist-info/RECORD                | OTHER
            """)
    void theFirstLabelGivesALinesLevel(String message, Level level) {
        assertThat(Lexicon.ofMessage(message).level()).isEqualTo(level);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            cells.dat isn't a mesh file | cells.dat is not a mesh file
            the path doesn’t exist      | the path does not exist
            fit: couldnt solve it       | fit: could not solve it
            """)
    void aContractionCountsAsItsWords(String contracted, String inFull) {
        assertThat(Lexicon.ofMessage(contracted)).isEqualTo(Lexicon.ofMessage(inFull));
        assertThat(Lexicon.ofMessage(contracted).failure()).isGreaterThanOrEqualTo(Grades.COMPLAINT);
    }

    @Test
    void aRoutineThatEndsInErrorIsNoException() {
        assertThat(Lexicon.read("Grid::Mesh_InitError: Set the refinement to zero")
                        .failure())
                .isZero();
        assertThat(Lexicon.read("Grid::MeshError: the refinement is zero").failure())
                .isGreaterThanOrEqualTo(Grades.ERROR);
    }

    @Test
    void aWordInAPathANameOrAQuotationReportsNothing() {
        assertThat(Lexicon.read("reading logs/error.txt with on_error and 'cannot fail'")
                        .failure())
                .isLessThan(Grades.DOUBT);
        assertThat(Lexicon.read("JOB_FAILED").failure()).isGreaterThanOrEqualTo(Grades.ERROR);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MailUser=ana MailType=END,FAIL",
                "time, amplitude, phase, error",
                "== Error on test set ==",
                "image        energy (eV)        error (eV/A)        frozen",
                "Remapping Failure Occurred        : No",
                "No mesh connection errors were found.",
                "sum.cpp:9:20: missed: couldn't vectorize loop",
                "he said that he cannot come",
                "No warnings found.",
                "c 12 failed literals",
                "Redistribution in any form is not permitted.",
                "Read 400 seeds, 12 (3%) bad seeds",
                "Missing translation for the title",
                "Got 600 MB successfully, after a larger attempt failed.",
                "4 reads longer than 32 output.",
                "Missing pages (in the index but not in the book): 0",
                "Error test fails = 20",
                "NO. NAME VALUE ERROR SIZE",
                "norm = 1, error in norm = 0",
                "top.vhd:9:5:(assertion warning): a bit is undefined"
            })
    void aWordOfFailureThatNamesASettingOrAColumnReportsNothing(String line) {
        assertThat(Lexicon.read(Messages.template(line)).failure()).isLessThan(Grades.DOUBT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "invalid value for the width",
                "the order can only be 1 or 2",
                "give -a or -b, not both",
                "not implemented for the periodic case",
                "GridOpenError (mesh)",
                "E R R O R in the grid",
                "Unable to open     grid     for reading",
                "Received SIGTERM",
                "Please set the variable DATA_DIR",
                "Do you accept the terms? [yes|no]",
                "Enter the name of the input file:",
                "Your proxy has expired",
                "lost connection",
                "Invalid translation table",
                "100% of the jobs failed",
                "CELL 9 IS ILL-DEFINED",
                "F: End of stream in scan.dcm",
                "unknown contig: 7 in line 12",
                "mesh.dat isn't a grid file",
                "### the pivot is too odd..stop ###",
                "Program terminating at line 3"
            })
    void aRefusalNeedsNoWordSuchAsError(String line) {
        assertThat(Lexicon.read(Messages.template(line)).failure()).isGreaterThanOrEqualTo(Grades.DOUBT);
    }
}
