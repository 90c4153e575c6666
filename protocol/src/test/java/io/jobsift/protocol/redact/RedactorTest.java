package io.jobsift.protocol.redact;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

final class RedactorTest {
    /** Each secret stands between « and ». */
    static List<String> secrets() {
        return List.of(
                "HF_TOKEN=«abcdef123456»",
                "export DB_PASSWORD=«a,b&c!» next",
                "PGPASSWORD=«1234» psql",
                "MYSQL_PWD=«hunter2»",
                "AWS_SECRET_ACCESS_KEY=«wJalr/K7MDENG+bPx»",
                "wandb.api_key = '«two words»' rest",
                "Namespace(lr=0.1, hub_token='«abcdef»', seed=1)",
                "{\"password\": \"«a\\\"b»\", \"user\": \"ana\"}",
                "  api_key: «abc123»",
                "password: «hunter2»",
                "token=«abcdef»,loss=nan",
                "login(token=«abcdef»)",
                "train.py --api-key «abc123» --epochs 3",
                "train.py --password=«abc123»",
                "git clone https://ana:«p@ss»@example.org/x.git",
                "https://«0123456789abcdef0123456789»@example.org/x.git",
                "GET https://example.org/a?sig=«abc%2F»&x=1&X-Amz-Signature=«00ff»",
                "body={\\\"password\\\": \\\"«a\\\\\\\"b»\\\", \\\"user\\\": \\\"ana\\\"}",
                "\\\\\\\"api_key\\\\\\\":\\\\\\\"«abc»\\\\\\\"",
                "\\\"HF_TOKEN=«abcdef»\\\" next",
                "Login(password=b'«hunter2»')",
                "argv: ['train.py', '--api-key', '«abc123»', '--lr', '0.1']",
                "[\\\"--token\\\",\\\"«abc123»\\\"]",
                "[train.py, --password, «abc123»]",
                "\033[1;32mapi_key\033[0m=\033[33m«abc»\033[0m«123»\033[0m rest",
                "using \033[1mhf_«" + "aB3".repeat(11) + "»\033[0m",
                "HOME=/h\0DB_PASSWORD=«abc»\0USER=ana",
                "  wandb_api_key ...................... «abcdef»",
                "+ curl -s -u ana1:«p@ss» https://example.org",
                "curl -uana:«pass» --proxy-user 'bo:«two words»' example.org",
                "['curl', '--user', 'ana:«pass»', 'example.org']",
                "+ wandb login «0123456789abcdef»",
                "wandb login --relogin --host=https://example.org «local-0123abcd» && train",
                "['wandb', 'login', '«0123456789abcdef»']",
                "sshpass -p «hunter» ssh -p 22 n1",
                "DB_PASS=«1234» PASSWORD=«25.1ms»",
                "invalid token: «a81bc0ffee»",
                "Authorization: Bearer «abc.def»",
                "using hf_«" + "aB3".repeat(11) + "» now",
                "ghp_«" + "x1".repeat(18) + "»",
                "id AKIA«" + "Q7".repeat(8) + "»",
                "-----BEGIN RSA PRIVATE KEY-----\n«" + "MIIE".repeat(16) + "»\n«AbC=»\n-----END RSA PRIVATE KEY-----\n"
                        + "f0".repeat(20));
    }

    static List<String> ordinary() {
        return List.of(
                "max_tokens=512 tokenizer=gpt2 tokens_per_sec=9000",
                "pad_token=[PAD] eos_token='</s>' loss_per_token=nan token=17",
                "use_auth_token=True hub_token=<HUB_TOKEN> password=None",
                "PWD=/home/ana key=value forward_pass=0.2 phase=train",
                "SyntaxError: invalid token: expected a name",
                "ana@n1's password: Permission denied, please try again.",
                "see https://example.org:8443/a@b and tcp://10.0.0.1:29500",
                "hf_hub_download task-0123456789012345678901234567890123456789",
                "[n012:04410] PMIX ERROR: NOMEM in file gds_shmem.c at line 1056",
                "PASSWORD= is empty",
                "latency per token: 41.7ms",
                "time/token=12µs tok.token=1,024 ms/token: 3.5",
                "BACKWARD_PASS=25.1ms FORWARD_PASS=12 EVAL_PASS=0.3s",
                "invalid token: semicolon",
                "SyntaxError: Unexpected token: ';'",
                "next token: Paris",
                "  wandb_api_key ...................... None",
                "Checking password ... ok",
                "wandb: Use `wandb login --relogin` to force relogin, or run wandb login first",
                "docker run -u 1000:1000 image; python -u a:b; mkdir -p out",
                "error: option '--token' is required",
                "\033[32mmax_tokens\033[0m=512",
                "-------------------------- é\t=");
    }

    @ParameterizedTest
    @MethodSource("secrets")
    void masksASecretAndNothingElse(String marked) {
        String expected = Pattern.compile("«(.*?)»")
                .matcher(marked)
                .replaceAll(secret -> "*".repeat(secret.group(1).length()));

        assertThat(Redactor.BUILT_IN.redact(plain(marked))).isEqualTo(expected);
    }

    @ParameterizedTest
    @MethodSource("ordinary")
    void leavesOrdinaryTextAlone(String line) {
        assertThat(Redactor.BUILT_IN.redact(line)).isEqualTo(line);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void masksTheSameInUtf16(Charset charset) {
        String text = "\ufeffTOKEN=abcdef\r\n"
                + secrets().stream()
                        .filter(line -> !line.contains("\0"))
                        .map(RedactorTest::plain)
                        .collect(Collectors.joining("\r\n"));
        byte[] bytes = text.getBytes(charset);
        RedactingStream stream = new RedactingStream(Redactor.BUILT_IN);
        ByteArrayOutputStream masked = new ByteArrayOutputStream();

        for (int i = 0; i < bytes.length; i++) {
            masked.writeBytes(stream.accept(bytes, i, 1));
        }
        masked.writeBytes(stream.finish());

        assertThat(masked.toString(charset))
                .isEqualTo(Redactor.BUILT_IN.redact(text))
                .doesNotContain("abcdef");
    }

    @Test
    void masksASitesPatternOrItsFirstGroup() {
        Redactor redactor = Redactor.withPatterns(List.of("patient (\\d+)", "LIC-\\w+", "Schlüssel (\\w+)"));

        assertThat(redactor.redact("é patient 123 has LIC-a1\n")).isEqualTo("é patient *** has ******\n");
        assertThat(redactor.redact("Schlüssel \033[1mabc")).isEqualTo("Schlüssel \033[1m***");
        assertThatThrownBy(() -> Redactor.withPatterns(List.of("("))).hasMessageContaining("not a regular expression");
    }

    @Test
    void holdsBackOnlyWhatMayBecomeASecret() {
        RedactingStream stream = new RedactingStream(Redactor.BUILT_IN);

        assertThat(accept(stream, "TOKEN=abc\nSegmentation fault")).isEqualTo("TOKEN=***\nSegmentation fault");
        assertThat(accept(stream, " at https://ana:pa")).isEqualTo(" at https");
        assertThat(accept(stream, "ss@host/")).isEqualTo("://ana:****@host/");
    }

    @Test
    void findsASecretAnywhereInAVeryLongLine() {
        String line = "some text API_KEY=0123456789abcdef ".repeat(10_000);

        assertThat(Redactor.BUILT_IN.redact(line)).isEqualTo(line.replace("0123456789abcdef", "*".repeat(16)));
    }

    @Property(tries = 400, seed = "1")
    void givesTheSameOutputHoweverTheInputIsCutAndWhereverItRestarts(@ForAll long seed) {
        Random random = new Random(seed);
        Redactor redactor = random.nextInt(4) == 0 ? Redactor.withPatterns(List.of("ana\\S*")) : Redactor.BUILT_IN;
        List<String> parts = Stream.concat(secrets().stream().map(RedactorTest::plain), ordinary().stream())
                .toList();
        StringBuilder text = new StringBuilder();
        boolean oneLongLine = random.nextInt(40) == 0;
        for (int i = 0; i < (oneLongLine ? 5000 : 12); i++) {
            String part =
                    parts.get(random.nextInt(parts.size())).replace("é", "e").replace("µ", "u");
            part = random.nextBoolean() ? part : part.substring(0, random.nextInt(part.length()));
            text.append(
                    oneLongLine
                            ? part.replace("\n", " ") + " "
                            : part + List.of("\n", "\r", " ", "").get(random.nextInt(4)));
        }
        String whole = redactor.redact(text.toString());

        RedactingStream stream = new RedactingStream(redactor);
        StringBuilder pieces = new StringBuilder();
        int restart = 0;
        for (int from = 0; from < text.length(); ) {
            int to = Math.min(text.length(), from + 1 + random.nextInt(oneLongLine ? 9000 : 4));
            pieces.append(accept(stream, text.substring(from, to)));
            restart = random.nextInt(50) == 0 ? (int) stream.restart() : restart;
            from = to;
        }

        assertThat(pieces + new String(stream.finish(), UTF_8)).isEqualTo(whole).hasSameSizeAs(text);
        assertThat(redactor.redact(text.substring(restart))).isEqualTo(whole.substring(restart));
    }

    private static String plain(String marked) {
        return marked.replaceAll("[«»]", "");
    }

    private static String accept(RedactingStream stream, String text) {
        return new String(stream.accept(text.getBytes(UTF_8), 0, text.length()), UTF_8);
    }
}
