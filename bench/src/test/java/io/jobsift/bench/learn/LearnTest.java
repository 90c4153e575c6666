package io.jobsift.bench.learn;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.detect.StopReasons;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class LearnTest {
    @Test
    void aMessageStopsTheProgramIfAnExitFollowsIt() {
        String code = """
                printf("Reading %s\\n", name);
                cells = count(grid);
                faces = 6 * cells;
                if (cells < 2) {
                    fprintf(stderr, "only %d cells "
                                    "in the grid\\n", cells);
                    exit(1);
                }
                if (faces > MOST) {
                    puts("many faces");
                    return;
                }
                """;

        assertThat(SourceCode.messages(code))
                .containsExactly(new Message("Reading a_b", false), new Message("only a_b cells in the grid", true));
    }

    @Test
    void otherLanguagesAreReadAlike() {
        assertThat(SourceCode.messages("raise ValueError(f'grid {name} is folded')"))
                .containsExactly(new Message("grid a_b is folded", true));
        assertThat(SourceCode.messages("write(*,'(a,i4)') 'grid is folded at', cell\nstop 1"))
                .containsExactly(new Message("grid is folded at a_b", true));
        assertThat(SourceCode.messages("std::cout << \"Made \" << cells << \" cells\" << std::endl;"))
                .containsExactly(new Message("Made a_b cells", false));
    }

    @Test
    void onlyScientificPackagesAndToolsOfModerateSizeAreTaken() {
        String entry = """
                Package: NAME
                Files:
                 0f 700 NAME_1.0-1.dsc
                 0f SIZE NAME_1.0.orig.tar.gz
                Package-List:
                 NAME-bin deb SECTION optional arch=any
                Directory: pool/NAME

                """;
        String index = entry.replace("NAME", "mesher").replace("SIZE", "9000").replace("SECTION", "science")
                + entry.replace("NAME", "atlas").replace("SIZE", "90000000").replace("SECTION", "science")
                + entry.replace("NAME", "sorter").replace("SIZE", "9000").replace("SECTION", "utils")
                + entry.replace("NAME", "suite").replace("SIZE", "9000000").replace("SECTION", "utils")
                + entry.replace("NAME", "chess").replace("SIZE", "9000").replace("SECTION", "games");

        assertThat(SourcePackage.ofJobs(index))
                .containsExactly(
                        new SourcePackage(List.of("mesher-bin"), "pool/mesher/mesher_1.0.orig.tar.gz"),
                        new SourcePackage(List.of("sorter-bin"), "pool/sorter/sorter_1.0.orig.tar.gz"));
    }

    @Test
    void onlyWordsThatManyPackagesUseGetAWeight() {
        Model model = Model.fit(IntStream.range(0, 20)
                .mapToObj(number -> "own" + (char) ('a' + number))
                .map(own -> List.of(
                        Example.of(new Message("smooth " + own, false)),
                        Example.of(new Message("folded " + own, true))))
                .toList());

        assertThat(StopReasons.score(StopReasons.features("folded grid"), model.weights()))
                .isPositive();
        assertThat(StopReasons.score(StopReasons.features("smooth grid"), model.weights()))
                .isNegative();
        assertThat(StopReasons.score(StopReasons.features("unfolded"), model.weights()))
                .as("a new word that ends like a known one")
                .isPositive();
        assertThat(model.weights().keySet()).noneMatch(feature -> feature.contains("own"));
    }
}
