package io.jobsift.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.search.language.Field;
import org.junit.jupiter.api.Test;

class FacetFiltersTest {
    @Test
    void eachTermComesBackWholeWhateverItsValue() {
        String awkward = Field.term("job", "a\" and host:\"b\\");
        String query = FacetFilters.parse("")
                .with(awkward)
                .with("not role:noise")
                .with(awkward)
                .query();

        assertThat(FacetFilters.parse(query).terms()).containsExactly(awkward, "not role:noise");
        assertThat(FacetFilters.parse(query).without(awkward).query()).isEqualTo("not role:noise");
    }

    @Test
    void aFilterWrittenByHandKeepsItsMeaningWhenNarrowed() {
        assertThat(FacetFilters.parse("host:a or host:b").with("owner:ana").query())
                .isEqualTo("(host:a or host:b) and owner:ana");
    }
}
