package io.jobsift.search.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CompletionTest {
    private static List<String> complete(String typed) {
        return Completion.of(typed, (field, prefix) -> List.of(prefix + "1", prefix + " 2"));
    }

    @Test
    void goesOnWithAFieldsName() {
        assertThat(complete("NOMEM (r")).containsExactly("NOMEM (rank:", "NOMEM (rule:", "NOMEM (role:");
    }

    @Test
    void goesOnWithValuesAndQuotesThoseThatNeedIt() {
        assertThat(complete("x host:n")).containsExactly("x host:n1", "x host:\"n 2\"");
        assertThat(complete("kind:gpu")).containsExactly("kind:gpu-memory", "kind:gpu");
        assertThat(complete("nothing:n")).isEmpty();
    }
}
