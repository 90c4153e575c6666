package io.jobsift.bench.accuracy;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.jobsift.schemas.CauseKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How to run one real program, clean and with faults. All commands are for bash.
 *
 * @param debian the packages that it needs, the program's own first
 * @param inputs makes the input files, before any run and outside its log
 * @param result succeeds if a run has made its whole result
 */
record Recipe(
        String name,
        List<String> debian,
        JobScript script,
        String inputs,
        String command,
        String result,
        List<Fault> faults) {
    /**
     * @param before changes the inputs, outside the log
     * @param command replaces the clean run's
     * @param kilobytes the limit on the address space
     * @param line is found in each line that would be right as the first evidence
     * @param also causes that the program's own words justify, besides those of the kind
     */
    record Fault(
            FaultKind kind,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String before,
            @Nullable String command,
            int kilobytes,
            Pattern line,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<CauseKind> also) {
        Fault {
            Objects.requireNonNull(kind, "a fault needs a kind");
            Objects.requireNonNull(line, "a fault needs a pattern for its line");
            if ((kind == FaultKind.MEMORY) != (kilobytes > 0)) {
                throw new IllegalArgumentException("a memory fault needs kilobytes, and no other fault takes them");
            }
        }
    }

    Recipe {
        Objects.requireNonNull(name, "a recipe needs a name");
        Objects.requireNonNull(debian, "a recipe needs its packages");
        Objects.requireNonNull(script, "a recipe needs a script");
        Objects.requireNonNull(inputs, "a recipe needs inputs");
        Objects.requireNonNull(command, "a recipe needs a command");
        Objects.requireNonNull(result, "a recipe needs a test of its result");
        if (faults.stream().map(Fault::kind).distinct().count() < faults.size()) {
            throw new IllegalArgumentException(name + " has two faults of one kind, whose cases would share a name");
        }
    }

    static List<Recipe> readAll(Path file) throws IOException {
        return new YAMLMapper().readerForListOf(Recipe.class).readValue(file.toFile());
    }
}
