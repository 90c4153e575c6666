package io.jobsift.server.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.protocol.http.TokenRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenStoreTest {
    @TempDir
    Path home;

    private Path file() {
        return TokenStore.fileIn(home);
    }

    private TokenStore store() {
        return new TokenStore(file());
    }

    @Test
    void opensAFileOfVersionOne() {
        TokenStore store = new TokenStore(Path.of("src/test/resources/formats/v1/tokens.json"));

        assertThat(store.withSecret("jst_sample-of-ana").orElseThrow())
                .extracting(Token::user, Token::operator)
                .containsExactly("ana", false);
        assertThat(store.withSecret("jst_sample-of-root").orElseThrow().operator())
                .isTrue();
    }

    @Test
    void opensAFileOfVersionTwoAndAdmitsNoTokenThatHasExpired() {
        TokenStore store = new TokenStore(Path.of("src/test/resources/formats/v2/tokens.json"));

        assertThat(store.withSecret("jst_sample-of-ana")
                        .orElseThrow()
                        .hasWriteKey(Secrets.writeKeyOf("jst_sample-of-ana")))
                .isTrue();
        assertThat(store.withSecret("jst_sample-of-nodes").orElseThrow().role()).isEqualTo(TokenRole.SHIPPER);
        assertThat(store.list()).extracting(Token::user).contains("guest");
        assertThat(store.withSecret("jst_sample-of-guest")).isEmpty();
        assertThat(store.withSession(Secrets.sessionOf("jst_sample-of-guest"))).isEmpty();
    }

    @Test
    void keepsNothingThatSignsAnyoneIn() throws IOException {
        TokenStore.Issued issued = store().issue("ana", TokenRole.USER, null);
        String session = Secrets.sessionOf(issued.secret());

        assertThat(Files.readString(file())).doesNotContain(issued.secret(), session);
        assertThat(issued.toString()).doesNotContain(issued.secret());
        assertThat(store().withSecret(issued.token().hash())).isEmpty();
        assertThat(store().withSession(issued.token().hash())).isEmpty();
        assertThat(store().withSecret(session)).isEmpty();
    }

    @Test
    void aNewFileIsPrivateAndAnOldOneKeepsItsMode() throws IOException {
        store().issue("ana", TokenRole.USER, null);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
                .isEqualTo("rw-------");

        Files.setPosixFilePermissions(file(), PosixFilePermissions.fromString("rw-r-----"));
        store().issue("bo", TokenRole.USER, null);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
                .isEqualTo("rw-r-----");
    }

    @Test
    void seesAtOnceWhatAnotherProcessIssuesAndRevokes() {
        TokenStore server = store();
        assertThat(server.list()).isEmpty();

        TokenStore.Issued ana = store().issue("ana", TokenRole.USER, null);
        TokenStore.Issued bo = store().issue("bo", TokenRole.USER, null);
        assertThat(server.withSecret(ana.secret())).contains(ana.token());

        assertThat(store().revoke(token -> token.user().equals("ana"))).containsExactly(ana.token());
        assertThat(server.withSecret(ana.secret())).isEmpty();
        assertThat(server.withSecret(bo.secret())).contains(bo.token());
    }

    @Test
    void losesNoneOfTheTokensIssuedAtOnce() {
        IntStream.range(0, 12).parallel().forEach(user -> store().issue("user" + user, TokenRole.USER, null));

        assertThat(store().list()).hasSize(12);
    }

    @Test
    void theOperatorsTokenSurvivesARestartButNotRevocation() {
        Path secretFile = home.resolve("operator.token");
        String first = store().operatorToken(secretFile, "ana");
        assertThat(store().operatorToken(secretFile, "ana")).isEqualTo(first);

        store().revoke(Token::operator);
        String second = store().operatorToken(secretFile, "ana");

        assertThat(store().withSecret(first)).isEmpty();
        assertThat(store().withSecret(second).orElseThrow().operator()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{",
                "null",
                "[]",
                "{\"schema\":1}",
                "{\"schema\":1,\"tokens\":[null]}",
                "{\"schema\":1,\"tokens\":[{}]}"
            })
    void leavesADamagedFileAloneAndSaysSo(String content) throws IOException {
        Files.writeString(file(), content);

        assertThatThrownBy(() -> store().issue("ana", TokenRole.USER, null))
                .isInstanceOf(TokenFileException.class)
                .hasMessageContaining(file() + " is not a token file");
        assertThat(file()).hasContent(content);
    }

    @Test
    void refusesTheFileOfALaterRelease() throws IOException {
        Files.writeString(file(), "{\"schema\":3,\"grants\":[]}");

        assertThatThrownBy(() -> store().list()).hasMessageContaining("has version 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "ana\nbo"})
    void refusesANameThatNoOwnerHas(String user) {
        assertThatThrownBy(() -> store().issue(user, TokenRole.USER, null)).hasMessageContaining("A user name needs");
    }
}
