package io.jobsift.search.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.search.client.QueryException;
import io.jobsift.search.language.Clause.And;
import io.jobsift.search.language.Clause.Between;
import io.jobsift.search.language.Clause.Exists;
import io.jobsift.search.language.Clause.Is;
import io.jobsift.search.language.Clause.Not;
import io.jobsift.search.language.Clause.Or;
import java.time.Instant;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryParserTest {
    private static final Instant NOW = Instant.parse("2026-03-01T12:00:00Z");

    private static final Interpretation.Printed NOTHING_PRINTED = new Interpretation.Printed() {
        @Override
        public boolean hasTemplate(String template) {
            return false;
        }

        @Override
        public boolean has(Clause text) {
            return false;
        }
    };

    private static Clause parse(String text) {
        return QueryParser.parse(text, NOW).clause();
    }

    private static Clause word(String text) {
        return new Words(text, false);
    }

    private static Clause all(Clause... parts) {
        return new And(List.of(parts));
    }

    private static Clause any(Clause... parts) {
        return new Or(List.of(parts));
    }

    @Test
    void bareWordsMustAllMatch() {
        assertThat(parse("out memory"))
                .isEqualTo(all(word("out"), word("memory")))
                .isEqualTo(parse("out AND memory"));
    }

    @Test
    void andBindsTighterThanOr() {
        assertThat(parse("a b or c")).isEqualTo(any(all(word("a"), word("b")), word("c")));
        assertThat(parse("a (b or c)")).isEqualTo(all(word("a"), any(word("b"), word("c"))));
    }

    @Test
    void notBetweenPlainWordsIsAWord() {
        assertThat(parse("file not found")).isEqualTo(all(word("file"), word("not"), word("found")));
        assertThat(parse("file NOT found"))
                .isEqualTo(parse("file and not found"))
                .isEqualTo(all(word("file"), new Not(word("found"))));
        assertThat(parse("file not owner:ana"))
                .isEqualTo(all(word("file"), new Not(new Is(Field.OWNER, "ana", false))));
    }

    @Test
    void aFieldAppliesToEachValueInItsBrackets() {
        assertThat(parse("host:(n1 or n2*) x"))
                .isEqualTo(all(any(new Is(Field.HOST, "n1", false), new Is(Field.HOST, "n2*", true)), word("x")));
    }

    @Test
    void quotesKeepStarsAndOperatorsAsText() {
        assertThat(parse("job:\"a* or \\\"b\\\"\"")).isEqualTo(new Is(Field.JOB, "a* or \"b\"", false));
    }

    @Test
    void rangesCanBeWrittenInSeveralWays() {
        assertThat(parse("rank:3-7")).isEqualTo(parse("rank:[3 TO 7]")).isEqualTo(new Between(Field.RANK, 3L, 7L));
        assertThat(parse("count>9"))
                .isEqualTo(parse("count >= 10"))
                .isEqualTo(parse("count:>=10"))
                .isEqualTo(parse("count:[10 to *]"));
        assertThat(parse("time>=2h"))
                .isEqualTo(new Between(Field.TIME, NOW.minusSeconds(7200).toEpochMilli(), null));
        assertThat(parse("rule:*")).isEqualTo(new Exists(Field.RULE));
    }

    @Test
    void marksInsideAndBetweenWordsNeedNoQuotes() {
        assertThat(parse("(MPI_Init() = file.c:12)")).isEqualTo(all(word("MPI_Init()"), word("file.c:12")));
    }

    @Test
    void remembersAWordThatLooksLikeAField() {
        assertThat(QueryParser.parse("NOMEM and not onwer:x", NOW).doubts())
                .singleElement()
                .asString()
                .endsWith("Did you mean owner?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a (b or c   | 2 | never closed
            a "b        | 2 | never closed
            a) b        | 1 | closes nothing
            a or        | 4 | missing
            and a       | 0 | missing
            ()          | 1 | missing
            host:       | 5 | value of host
            rank:x      | 5 | whole number
            pid:9999999999 | 4 | whole number
            rank:7-3    | 5 | ends before
            kind:oom    | 5 | host-memory
            host>3      | 5 | no order
            time>soon   | 5 | not a time
            """)
    void pointsAtTheFault(String query, int position, String words) {
        assertThatThrownBy(() -> parse(query))
                .isInstanceOfSatisfying(
                        QueryException.class,
                        fault -> assertThat(fault.position()).hasValue(position))
                .hasMessageContaining(words);
    }

    @Test
    void refusesWhatIsPastALimit() {
        assertThatThrownBy(() -> parse("a".repeat(QueryParser.LONGEST + 1))).hasMessageContaining("4096 characters");
        assertThatThrownBy(() -> parse("(".repeat(2000))).hasMessageContaining("16 deep");
        assertThatThrownBy(() -> parse("not ".repeat(1000))).hasMessageContaining("16 deep");
        assertThatThrownBy(() -> parse("a ".repeat(101))).hasMessageContaining("100 terms");
        assertThatThrownBy(() -> parse("a*".repeat(9))).hasMessageContaining("wildcards");
    }

    @Property(tries = 5000, seed = "6")
    void noTextFailsWithAnythingButTheParsersOwnMessage(@ForAll("texts") String text) {
        try {
            Clause clause = Interpretation.of(text, NOW, NOTHING_PRINTED).clause();
            assertThat(clause.query(TextTerm::candidates, TextTerm::candidatesWithAnyNumbers)
                            .toJsonString())
                    .doesNotContain("query_string\":");
            Interpretation.ofFragment(text + "x").clause().terms(true).forEach(term -> term.isIn(text));
        } catch (QueryException e) {
            assertThat(e.position().orElseThrow()).isBetween(0, text.length());
        }
    }

    @Property(tries = 1000, seed = "6")
    void aQuotedValueIsReadBackAsItself(@ForAll("texts") String value) {
        assertThat(parse(Field.term("job", value))).isEqualTo(new Is(Field.JOB, value, false));
    }

    @Provide
    Arbitrary<String> texts() {
        Arbitrary<String> pieces = Arbitraries.of(
                "(",
                ")",
                "\"",
                "\\",
                " ",
                " ",
                ":",
                "*",
                "<",
                ">=",
                "[",
                "]",
                " to ",
                "-",
                "and",
                " or ",
                "not ",
                "NOT",
                "!",
                "+",
                "||",
                "&&",
                "?",
                "'",
                "“",
                "{",
                "}",
                "~",
                "_exists_:",
                "空",
                "host:",
                "rank:",
                "time",
                "count",
                "kind:",
                "text:",
                "folded:",
                "7",
                "99999999999999999999",
                "2h",
                "9999w",
                "2026-02-30",
                "2026-03-01T",
                "a",
                "\n",
                "\ud800");
        return Arbitraries.frequencyOf(
                        Tuple.of(6, pieces), Tuple.of(1, Arbitraries.strings().ofMaxLength(4)))
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10.4.5.*      | from 10.4.5.9:80    | true
            10.4.5.*      | from 10.5.4.9       | false
            10.4.5.*      | sizes 10 4 5 9      | false
            "code -9"     | exit code -9        | true
            "code -9"     | exit code 9         | false
            "code 9"      | exit code -9        | false
            "node 9"      | on node-9           | true
            0.25          | loss 0.25           | true
            0.25          | at 0:25             | false
            gds_shm*      | in gds_shmem.c      | true
            gds_shm*      | shmem or gds        | false
            n0?2          | on n012             | true
            空间不足      | 错误：磁盘空间不足了 | true
            *a*a*a*a*a*b  | aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa | false
            """)
    void theMarksOfANumberCountAndOthersDoNot(String query, String message, boolean found) {
        assertThat(((TextTerm) parse(query)).isIn(message)).isEqualTo(found);
    }
}
