package io.jobsift.server.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.search.client.QueryException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    @Test
    void keepsAValueFromBecomingAParameterOrAPath() {
        assertThat(Address.line("a/b", "x&line=1#2 +", 7).href())
                .isEqualTo("/jobs/a%2Fb/log?line=7&source=x%26line%3D1%232%20%2B");
    }

    @Test
    void aChangedFilterStartsAtTheFirstPage() {
        Address second = Address.of("/").with("owner", "ana").with("after", "cursor");

        assertThat(second.filter("kind", "gpu").href()).isEqualTo("/?kind=gpu&owner=ana");
        assertThat(second.filter("owner", " ").href()).isEqualTo("/");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "x", "1.5", "99999999999999999999"})
    void refusesWhatIsNoLineNumber(String value) {
        assertThatThrownBy(() -> Address.of("/").with("line", value).number("line"))
                .isInstanceOf(QueryException.class)
                .hasMessageContaining("is not a line number");
    }
}
