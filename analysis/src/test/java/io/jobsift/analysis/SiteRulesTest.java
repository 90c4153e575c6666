package io.jobsift.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.analysis.rules.Bearing;
import io.jobsift.analysis.rules.CompiledRule;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.analysis.rules.Layer;
import io.jobsift.analysis.rules.Level;
import io.jobsift.analysis.rules.RequiredText;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleArchive;
import io.jobsift.analysis.rules.RuleFile;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.analysis.template.Messages;
import io.jobsift.config.yaml.YamlError;
import io.jobsift.schemas.Role;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SiteRulesTest {
    private static final String BURST = "[n1:7] PMIX ERROR: PMIX_ERR_NOMEM in file gds_shmem.c at line 12\n";

    private static String answer(String rules, String log) {
        return Logs.answer(
                Logs.check(Engine.withSiteRules(List.of(new RuleFile("site.yaml", rules))), log.getBytes(UTF_8), 0));
    }

    @Test
    void aSiteAddsTightensAndMutesRules() {
        assertThat(answer(
                        "- {id: site.licence, role: cause, kind: environment, match: 'no \\d+ seats', title: No licence}",
                        "no 12 seats\n"))
                .isEqualTo("INVALID environment 1");
        assertThat(answer("- {id: pmix.nomem, role: cause}", BURST)).isEqualTo("INVALID launcher 1");
        assertThat(answer("- {id: pmix.nomem, mute: true}", BURST)).isEqualTo("VALID");
    }

    @Test
    void aPatternWithoutFixedTextStillSeesEveryLine() {
        assertThat(answer(
                        "- {id: site.code, role: warning, kind: gpu, match: '^E\\d{4}$', title: A code}",
                        "E12\nE1234\n"))
                .isEqualTo("SUSPECT gpu 2");
    }

    @Test
    void aRuleMayAskForALinesLevel() {
        String rule =
                "- {id: site.drift, role: warning, kind: numerical, match: drift, levels: [warning], title: Drift}";

        assertThat(answer(rule, "INFO drift is small\ndrift 12\n[W] drift is large\n"))
                .isEqualTo("SUSPECT numerical 3");
    }

    @Test
    void onlyMutingOrItsNameExcusesAnExceptionThatEndedTheProgram() {
        String log = Logs.exited("OSError: [Errno 28] No space left on device: 'plot.png'");

        assertThat(answer("- {id: site.plot, role: noise, match: 'plot.png', title: A plot}", log))
                .isEqualTo("INVALID storage 4");
        assertThat(answer("- {id: site.plot, role: noise, match: 'OSError: .*plot.png', title: A plot}", log))
                .isEqualTo("VALID");
        assertThat(answer(
                        "- {id: pmix.nomem, mute: true}",
                        Logs.exited("RuntimeError: " + BURST.substring(7).strip())))
                .isEqualTo("VALID");
    }

    @Test
    void siteRulesChangeTheRulesVersion() {
        Engine site = Engine.withSiteRules(List.of(new RuleFile("site.yaml", "- {id: pmix.nomem, mute: true}")));

        assertThat(site.rulesVersion()).isNotEqualTo(Engine.builtIn().rulesVersion());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            rol: cause           | site.yaml:3: "rol" is not a field
            role: fatal          | site.yaml:3: "fatal" is no role
            match: '(a)\\1'      | site.yaml:3: not an RE2 pattern
            match: 'a*'          | site.yaml:3: the pattern matches empty text
            match: '(a{999}){999}' | site.yaml:3: the pattern is too large
            after: no.such       | site.yaml:3: there is no rule no.such
            title: [a, b]        | site.yaml:3: "title" must be text
            lines: many          | site.yaml:3: "lines" is a number
            title: 'open         | this is not YAML
            """)
    void aBadRuleFileIsRefusedWithFileLineAndReason(String field, String reason) {
        RuleFile file = new RuleFile("site.yaml", "# a comment\n- id: pmix.nomem\n  " + field + "\n");

        assertThatThrownBy(() -> Engine.withSiteRules(List.of(file)))
                .isInstanceOf(YamlError.class)
                .hasMessageContaining(reason);
    }

    @Property(tries = 400, seed = "11")
    void aDamagedRuleFileIsReadOrRefusedButNeverCrashes(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(
                "version: 1\nrules:\n- id: s.a\n  role: cause\n  kind: gpu\n  title: T\n  match: '(?i)ab(?P<host>c|[d-f]{2})\\s+x\\x41[[:alpha:]]'\n  examples: [abc x]\n");
        for (int i = random.nextInt(3); i >= 0; i--) {
            text.insert(random.nextInt(text.length()), "[]{}()|\\'\"*&!:-?#\n ^+".charAt(random.nextInt(21)));
        }

        Throwable failure = org.assertj.core.api.Assertions.catchThrowable(
                () -> new RuleSet("", List.of(), List.of()).with(List.of(new RuleFile("s.yaml", text.toString()))));

        assertThat(failure == null || failure instanceof YamlError)
                .as("%s gave %s", text, failure)
                .isTrue();
    }

    /** The filter that picks candidate rules must never hide a match, whatever numbers and ids stand next to it. */
    @Test
    void aRuleIsACandidateForEveryLineThatItsPatternMatches() {
        RuleSet rules = RuleArchive.load();
        for (CompiledRule rule : rules.compiled()) {
            for (String example :
                    rule.rule().examples().stream().flatMap(String::lines).toList()) {
                for (String line :
                        List.of(example, "12" + Messages.of(example) + "34", example.replaceAll("\\d+", "-9c"))) {
                    if (rule.rule().detector().usesPattern() && rule.match(Messages.of(line)) != null) {
                        assertThat(rules.candidates(
                                        Messages.template(line),
                                        RequiredText.searchable(
                                                Messages.template(line).toLowerCase(Locale.ROOT)),
                                        rule.rule().levels().get(0)))
                                .as("%s on %s", rule.rule().id(), line)
                                .contains(rule);
                    }
                }
            }
        }
    }

    @Property(tries = 3000, seed = "5")
    void randomPatternsAreCandidatesForWhatTheyMatch(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> atoms = List.of(
                "bad",
                "ok ",
                "error",
                " ",
                "-",
                "1",
                "e",
                "\\d",
                "\\S",
                "\\w",
                "\\s",
                ".",
                "[^ a-c]",
                "[B-Ee]",
                "\\x41",
                "\\b",
                "^",
                "$",
                "é",
                "😀",
                "#",
                "(?i)",
                "(a|bad )",
                "\\Q|\\E",
                "|");
        List<String> words =
                List.of("bad", "ok ", "error", "ERROR", " ", "  ", "-", "1", "23", "e", "0x", "A", "é", "😀", "#", "|");
        String pattern = Stream.generate(() -> atoms.get(random.nextInt(atoms.size()))
                        + List.of("", "", "", "+", "?", "{2}").get(random.nextInt(6)))
                .limit(1 + random.nextInt(4))
                .collect(Collectors.joining())
                .replaceAll("(\\||\\(\\?i\\))(?:[+?]|\\{2})", "$1");
        Rule rule = new Rule(
                "s",
                Role.NOTE,
                null,
                Layer.TOOL,
                Detector.PATTERN,
                Bearing.RESULT,
                pattern,
                null,
                List.of(Level.values()),
                Rule.Setting.NONE,
                Specificity.NORMAL,
                null,
                List.of(),
                "",
                "",
                List.of(),
                "",
                List.of(),
                List.of());
        CompiledRule compiled = new CompiledRule(rule, RequiredText.of(pattern));

        for (int i = 0; i < 20; i++) {
            String line = Stream.generate(() -> words.get(random.nextInt(words.size())))
                    .limit(1 + random.nextInt(6))
                    .collect(Collectors.joining());
            String template = Messages.template(line);
            assertThat(compiled.match(Messages.of(line)) == null
                            || compiled.mayMatch(template, RequiredText.searchable(template.toLowerCase(Locale.ROOT))))
                    .as("%s on %s", pattern, line)
                    .isTrue();
        }
    }
}
