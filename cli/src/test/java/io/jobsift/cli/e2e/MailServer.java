package io.jobsift.cli.e2e;

import io.jobsift.stack.embedded.ReservedPorts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A real SMTP server on loopback, which greylists, and knows no user {@code nobody}. Needs Debian's python3-aiosmtpd. */
final class MailServer implements AutoCloseable {
    private static final String SCRIPT = """
            import email, email.policy, sys
            from aiosmtpd.controller import Controller

            class Handler:
                greylist = set()

                async def handle_RCPT(self, server, session, envelope, address, options):
                    if address.startswith("nobody@"):
                        return "550 5.1.1 No such user"
                    if address not in self.greylist:
                        self.greylist.add(address)
                        return "450 4.2.0 Try again later"
                    envelope.rcpt_tos.append(address)
                    return "250 OK"

                async def handle_DATA(self, server, session, envelope):
                    mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
                    print(*envelope.rcpt_tos, mail["Subject"], mail.get_content(), sep="\\n", end="\\f", flush=True)
                    return "250 OK"

            Controller(Handler(), hostname="127.0.0.1", port=int(sys.argv[1])).start()
            sys.stdin.read()
            """;

    private final int port = ReservedPorts.any();
    private Running server;

    void start() {
        server = new Running(new ProcessBuilder("/usr/bin/python3", "-c", SCRIPT, String.valueOf(port)));
    }

    /** An entry of {@code alerts.receivers}. */
    String receiver() {
        return "{name: mail, type: email, url: \"smtp://127.0.0.1:%d\", from: jobsift@example.org, domain: example.org}"
                .formatted(port);
    }

    /** Each as its recipients, its subject and its text. */
    List<String> mails() {
        return Stream.of(server.stdout().split("\f"))
                .filter(mail -> !mail.isEmpty())
                .toList();
    }

    List<String> await(int count) {
        server.awaitThat(() -> mails().size() >= count);
        return mails();
    }

    /** Mails of different jobs come in any order. */
    String awaitOneTo(String address) {
        server.awaitThat(() -> firstTo(address).isPresent());
        return firstTo(address).orElseThrow();
    }

    private Optional<String> firstTo(String address) {
        return mails().stream().filter(mail -> mail.startsWith(address + "\n")).findFirst();
    }

    @Override
    public void close() {
        if (server != null) {
            server.close();
        }
    }
}
