package io.jobsift.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.rules.RuleArchive;
import io.jobsift.schemas.Role;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class BuiltInRulesTest {
    private final Engine engine = Engine.builtIn();

    @Test
    void everyRuleMatchesItsExamplesAndNoCounterexample() {
        assertThat(engine.rules().stream()
                        .flatMap(rule -> RuleExamples.failures(engine, rule).stream())
                        .collect(Collectors.joining("\n")))
                .isEmpty();
    }

    @Test
    void everyRuleHasAReferenceAndEveryFaultHasAdvice() {
        assertThat(engine.rules())
                .allSatisfy(rule -> assertThat(rule.reference()).as(rule.id()).startsWith("http"));
        assertThat(engine.rules())
                .filteredOn(rule -> rule.role().fatal() || rule.role() == Role.WARNING)
                .allSatisfy(rule -> assertThat(rule.advice()).as(rule.id()).isNotBlank());
    }

    @Test
    void noHarmlessMessageExcusesAnExceptionThatQuotesItAndEndsTheProgram() {
        assertThat(engine.rules().stream()
                        .filter(rule -> rule.role() == Role.NOISE || rule.role() == Role.NOTE)
                        .flatMap(rule -> rule.examples().stream())
                        .flatMap(String::lines))
                .isNotEmpty()
                .allSatisfy(message -> assertThat(Logs.answer(Logs.exited("RuntimeError: " + message) + "Done.\n", 0))
                        .as(message)
                        .startsWith("INVALID"));
    }

    @Test
    void noRuleRunsOnEveryLine() {
        assertThat(RuleArchive.load().compiled())
                .filteredOn(rule -> rule.required().contains(List.of()))
                .map(rule -> rule.rule().id())
                .isEmpty();
    }
}
