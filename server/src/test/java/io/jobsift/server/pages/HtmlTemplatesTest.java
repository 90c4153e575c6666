package io.jobsift.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HtmlTemplatesTest {
    /** The content security policy would block the last three silently. */
    @Test
    void noTemplateWritesRawHtmlOrInlineCode() throws IOException {
        try (Stream<Path> templates = Files.list(Path.of("src/main/jte"))) {
            assertThat(templates)
                    .isNotEmpty()
                    .allSatisfy(template -> assertThat(template)
                            .content(UTF_8)
                            .doesNotContain("$unsafe", "<script>", " style=")
                            .doesNotContainPattern(" on[a-z]+="));
        }
    }
}
