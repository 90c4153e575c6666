package io.jobsift.config.yaml;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

final class YamlReaderTest {
    @Test
    void keepsTextAsWrittenWithItsLine() {
        assertThat(YamlReader.read("f", "# first\n- 010\n- no\n- ~\n"))
                .contains(new YamlValue.Sequence(
                        2,
                        List.of(
                                new YamlValue.Scalar(2, "010", false),
                                new YamlValue.Scalar(3, "no", false),
                                new YamlValue.Scalar(4, "~", true))));
    }

    @Test
    void aFileSavedOnWindowsReadsLikeAnyOther() {
        Optional<YamlValue> clean = YamlReader.read("f", "a: b\nc: d\n");

        assertThat(YamlReader.read("f", YamlReader.decode("a: b\r\nc: d\r\n".getBytes(UTF_16))))
                .isEqualTo(clean);
        assertThat(YamlReader.read("f", YamlReader.decode("\ufeffa: b\r\nc: d".getBytes(UTF_8))))
                .isEqualTo(clean);
    }

    @Test
    void aliasesCannotMakeASmallFileHuge() {
        String text =
                "a: &a [" + "x,".repeat(2000) + "]\nb: &b [" + "*a,".repeat(20) + "]\nc: [" + "*b,".repeat(20) + "]";

        assertThatThrownBy(() -> YamlReader.read("f", text))
                .isInstanceOf(YamlError.class)
                .hasMessageContaining("more than 500000 values");
    }
}
