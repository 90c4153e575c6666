package io.jobsift.stack.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.config.UserError;
import io.jobsift.config.settings.Endpoints;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class PortsTest {
    private static final Path VERSION_ONE = Path.of("src/test/resources/formats/v1");

    @TempDir
    private Path folder;

    @Test
    void aPortThatAnotherProgramTookIsReplaced() throws IOException {
        Path file = folder.resolve("ports.json");
        try (ServerSocket other = listen()) {
            PrivateJson.write(file, new Ports(1, 0, other.getLocalPort(), 0));

            Ports chosen = Ports.choose(file, 0);

            assertThat(List.of(chosen.api(), chosen.kafka(), chosen.opensearch()))
                    .doesNotHaveDuplicates()
                    .doesNotContain(0, other.getLocalPort());
            assertThat(Ports.read(file)).isEqualTo(chosen);
        }
    }

    @Test
    void chosenPortsGoToNobodyElseBeforeTheirServersListen() throws IOException {
        Ports chosen = Ports.choose(folder.resolve("ports.json"), 0);
        List<Integer> ours = List.of(chosen.api(), chosen.kafka(), chosen.opensearch());

        for (int i = 0; i < 30_000; i++) {
            try (ServerSocket other = listen()) {
                assertThat(other.getLocalPort()).isNotIn(ours);
            }
        }

        for (int port : ours) {
            try (ServerSocket server = new ServerSocket(port, 1, InetAddress.getByName(Ports.LOOPBACK))) {
                assertThat(server.getLocalPort()).isEqualTo(port);
            }
        }
    }

    @Test
    void aKeptPortThatIsReservedForAnotherServerIsReplaced() throws IOException {
        Path file = folder.resolve("ports.json");
        int reserved = ReservedPorts.any();
        PrivateJson.write(file, new Ports(1, 0, reserved, 0));

        assertThat(Ports.choose(file, 0).kafka()).isNotEqualTo(reserved);
    }

    @Test
    void aPortThatWasAskedForIsNeverReplaced() throws IOException {
        try (ServerSocket other = listen()) {
            assertThatThrownBy(() -> Ports.choose(folder.resolve("ports.json"), other.getLocalPort()))
                    .isInstanceOf(UserError.class)
                    .hasMessageContaining("--port");
        }
    }

    @Test
    void theHomeOfALaterReleaseIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("ports.json"), "{\"schema\":2}");

        assertThatThrownBy(() -> Ports.choose(file, 0)).hasMessageContaining("a later release");
    }

    @Test
    void filesOfVersionOneStillOpen() throws IOException {
        assertThat(Ports.read(VERSION_ONE.resolve("ports.json"))).isEqualTo(new Ports(1, 8470, 40111, 40112));
        assertThat(Endpoints.in(VERSION_ONE).orElseThrow().kafka()).isEqualTo("127.0.0.1:40111");
    }

    private static ServerSocket listen() throws IOException {
        return new ServerSocket(0, 1, InetAddress.getByName(Ports.LOOPBACK));
    }
}
