package io.jobsift.cli.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.jobsift.config.UserError;
import io.jobsift.schemas.Check;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import io.jobsift.server.api.Api;
import io.jobsift.server.api.Problem;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** The exit status when the pipeline is in trouble, which a real stack cannot be brought to at will. */
class VerdictCommandTest {
    private record Answer(int status, boolean current, Object body) {}

    private static Answer report(Verdict verdict, boolean isFinal, boolean current, Check... checks) {
        return new Answer(
                200,
                current,
                new Report(
                        1,
                        "k",
                        "local",
                        "7",
                        0,
                        0,
                        "ana",
                        1,
                        "r",
                        verdict,
                        JobState.ENDED,
                        isFinal,
                        0,
                        null,
                        null,
                        3,
                        "",
                        null,
                        List.of(),
                        List.of(checks),
                        List.of(),
                        List.of(),
                        JobInfo.NONE,
                        null,
                        null,
                        null,
                        null));
    }

    /** The last answer is repeated. */
    private static int status(String options, Answer... answers) throws Exception {
        Deque<Answer> left = new ArrayDeque<>(List.of(answers));
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            Answer answer = left.size() > 1 ? left.remove() : left.element();
            exchange.getResponseHeaders().add(Api.CURRENT_HEADER, Boolean.toString(answer.current()));
            exchange.sendResponseHeaders(answer.status(), 0);
            exchange.getResponseBody().write(Json.bytes(answer.body()));
            exchange.close();
        });
        server.start();
        try {
            String arguments = "7 --json --token t --server http://127.0.0.1:"
                    + server.getAddress().getPort() + " " + options;
            return CommandLine.populateCommand(new VerdictCommand(), arguments.split(" "))
                    .call();
        } finally {
            server.stop(0);
        }
    }

    @Test
    void aValidReportThatMayBeOutdatedDoesNotPassTheGate() throws Exception {
        assertThat(status("--wait 1", report(Verdict.VALID, true, false))).isEqualTo(30);
    }

    @Test
    void waitsThroughAnOutageAndAnEarlierAttempt() throws Exception {
        assertThat(status(
                        "--wait 240",
                        new Answer(503, false, Problem.of("OpenSearch is away.")),
                        report(Verdict.VALID, true, false),
                        report(Verdict.INVALID, true, true)))
                .isEqualTo(20);
    }

    @Test
    void doesNotWaitForARefusedTokenToGetBetter() {
        assertThatThrownBy(() -> status("--wait 9999", new Answer(401, false, Problem.of("Bad token."))))
                .isInstanceOf(UserError.class)
                .hasMessage("Bad token.");
    }

    @Test
    void aFailedCheckFailsTheCommandOnlyOnRequest() throws Exception {
        Answer uneven = report(Verdict.VALID, true, true, new Check("even", Check.Status.FAIL, ""));

        assertThat(status("", uneven)).isZero();
        assertThat(status("--require-checks", uneven)).isEqualTo(40);
    }
}
