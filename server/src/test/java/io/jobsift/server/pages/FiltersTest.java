package io.jobsift.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.search.Events;
import org.junit.jupiter.api.Test;

class FiltersTest {
    @Test
    void eachTermComesBackWholeWhateverItsValue() {
        String awkward = Events.term("job", "a\" and host:\"b\\");
        String query = Filters.parse("")
                .with(awkward)
                .with("not role:noise")
                .with(awkward)
                .query();

        assertThat(Filters.parse(query).terms()).containsExactly(awkward, "not role:noise");
        assertThat(Filters.parse(query).without(awkward).query()).isEqualTo("not role:noise");
    }

    @Test
    void aFilterWrittenByHandKeepsItsMeaningWhenNarrowed() {
        assertThat(Filters.parse("host:a or host:b").with("owner:ana").query())
                .isEqualTo("(host:a or host:b) and owner:ana");
    }
}
