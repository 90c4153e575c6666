package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The shipped rsyslog settings, with the real rsyslogd and its Kafka module. */
class RsyslogSystemIT {
    private final Stack stack = Stack.shared();
    private final Path folder = Scratch.folder("rsyslog");

    @Test
    void outputEndsAndKernelLinesBecomeVerdicts() throws IOException {
        Files.write(
                folder.resolve("rsyslog-clean.out"),
                "a \"quoted\"\tword \\ \u001b[1mGröße\u001b[0m\nworking\nworking\n".getBytes(ISO_8859_1));
        Files.writeString(folder.resolve("rsyslog-crash.out"), "working\ndouble free or corruption (out)\n");
        Files.writeString(folder.resolve("rsyslog-killed.out"), "working\nKilled\n");
        Files.writeString(
                folder.resolve("kern.log"),
                "<3>%s rsyslog-n1 kernel: Out of memory: Killed process 4242 (solver) total-vm:9000kB%n"
                        .formatted(Instant.ofEpochSecond(Instant.now().getEpochSecond())));
        Files.writeString(
                folder.resolve("all.jsonl"), """
                {"job": "rsyslog-killed", "start": {"hosts": ["rsyslog-n1"], "time": "%s"}}
                {"job": "rsyslog-clean", "end": {"exit_code": 0}}
                {"job": "rsyslog-crash", "end": {"exit_code": 0}}
                {"job": "rsyslog-killed", "end": {"exit_code": 137}}
                """.formatted(Instant.now().minusSeconds(60)));

        try (Running rsyslog = startRsyslog();
                Reports reports = new Reports(stack.kafka())) {
            rsyslog.awaitThat(() -> reports.isFinal("rsyslog-clean", report -> report.lines() == 3)
                    && reports.isFinal("rsyslog-crash", report -> report.lines() == 2)
                    && reports.isFinal(
                            "rsyslog-killed",
                            report -> report.cause() != null
                                    && report.cause().text().contains("process 4242")));
        }

        assertThat(verdict("rsyslog-clean").verdict()).isEqualTo(Verdict.VALID);
        assertThat(verdict("rsyslog-crash").cause().line()).isEqualTo(2);
        assertThat(verdict("rsyslog-killed").cause().kind()).isEqualTo(CauseKind.HOST_MEMORY);
        assertThat(stack.run("logs", "rsyslog-crash").expect(0).stdout())
                .isEqualTo(Files.readString(folder.resolve("rsyslog-crash.out")));
    }

    private Report verdict(String job) {
        return stack.run("verdict", job, "--wait", 120, "--json").json(Report.class);
    }

    /** A file of syslog lines stands in for the kernel, which a test cannot make speak. */
    private Running startRsyslog() throws IOException {
        Path settings = Files.writeString(
                folder.resolve("rsyslog.conf"), """
                global(workDirectory="%s" localHostname="rsyslog-n1")
                include(file="%s")
                input(type="imfile" file="%s" tag="kernel" needParse="on" ruleset="jobsift-kernel")
                """.formatted(folder, shippedSettings(), folder.resolve("kern.log")));
        ProcessBuilder builder = new ProcessBuilder("/usr/sbin/rsyslogd", "-n", "-iNONE", "-f", settings.toString());
        builder.environment().put("JOBSIFT_KAFKA", stack.kafka().bootstrap());
        builder.environment().put("JOBSIFT_OUTPUT", folder + "/*.out");
        builder.environment().put("JOBSIFT_RECORDS", folder + "/*.jsonl");
        return new Running(builder);
    }

    /** With the login that their comment describes. */
    private Path shippedSettings() throws IOException {
        Path shipped = Jobsift.ROOT.resolve("deploy/rsyslog/jobsift.conf");
        Matcher secured = Pattern.compile("ca_file: (.*)\n  user: (.*)\n  password: (.*)")
                .matcher(Files.readString(stack.configuration()));

        String text = Files.readString(shipped);
        String login =
                text.substring(text.indexOf("\"security.protocol"), text.indexOf("PASSWORD\"") + "PASSWORD\"".length());
        login = secured.find()
                ? login.replace("PASSWORD", secured.group(3))
                        .replace("USER", secured.group(2))
                        .replace("CA_FILE", secured.group(1))
                : login.replace("sasl_ssl\", \"ssl.ca.location=CA_FILE", "sasl_plaintext")
                        .replace("PASSWORD", stack.endpoints().kafkaPassword())
                        .replace("USER", stack.endpoints().kafkaUser());
        return Files.writeString(
                folder.resolve("jobsift.conf"), text.replace("confParam=[", "confParam=[" + login + ", "));
    }
}
