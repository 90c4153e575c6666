package io.jobsift.cli.e2e;

import io.jobsift.schemas.KafkaAccess;
import io.jobsift.stack.embedded.Broker;
import io.jobsift.stack.embedded.ReservedPorts;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialAlteration;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;

/** A broker that demands SCRAM over TLS, and allows each role exactly what {@code deploy/kafka/acls.txt} lists. */
final class SecuredKafka implements AutoCloseable {
    /** The role that may do everything. It may also log in with PLAIN, as Debian's rsyslog has to. */
    static final String STACK = "stack";

    private final Certificate certificate;
    private final int port;
    private final Broker broker;

    SecuredKafka(Certificate certificate) throws IOException, InterruptedException, ExecutionException {
        this.certificate = certificate;
        port = ReservedPorts.any();
        int innerPort = ReservedPorts.any();
        String inner = "127.0.0.1:" + innerPort;
        String controller = "127.0.0.1:" + ReservedPorts.any();
        broker = Broker.start(
                Scratch.folder("kafka"),
                innerPort,
                Map.of(
                        "listeners",
                        "SECURED://127.0.0.1:" + port + ",CLIENTS://" + inner + ",CONTROLLER://" + controller,
                        "listener.security.protocol.map",
                        "SECURED:SASL_SSL,CLIENTS:PLAINTEXT,CONTROLLER:PLAINTEXT",
                        "controller.quorum.voters",
                        "1@" + controller,
                        "sasl.enabled.mechanisms",
                        "SCRAM-SHA-512,PLAIN",
                        "listener.name.secured.plain.sasl.jaas.config",
                        "org.apache.kafka.common.security.plain.PlainLoginModule required user_%s=\"%s\";"
                                .formatted(user(STACK), password(STACK)),
                        "listener.name.secured.scram-sha-512.sasl.jaas.config",
                        "org.apache.kafka.common.security.scram.ScramLoginModule required;",
                        "ssl.keystore.location",
                        certificate.keyStore().toString(),
                        "ssl.keystore.password",
                        Certificate.PASSWORD,
                        "authorizer.class.name",
                        "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                        "super.users",
                        "User:ANONYMOUS;User:" + user(STACK)));
        grant(inner);
    }

    static String user(String role) {
        return "jobsift-" + role;
    }

    static String password(String role) {
        return "password of " + role;
    }

    /** The configuration's {@code kafka} section, to which a login can be appended. */
    String section() {
        return "kafka:\n  bootstrap: 127.0.0.1:" + port + "\n  ca_file: " + certificate.pem() + "\n";
    }

    @Override
    public void close() {
        broker.close();
    }

    private static void grant(String bootstrap) throws IOException, InterruptedException, ExecutionException {
        List<String[]> rows = Files.readAllLines(Jobsift.ROOT.resolve("deploy/kafka/acls.txt")).stream()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(line -> line.split(" +"))
                .toList();
        ScramCredentialInfo scram = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);
        List<UserScramCredentialAlteration> logins = Stream.concat(
                        Stream.of(STACK), rows.stream().map(row -> row[0]))
                .distinct()
                .<UserScramCredentialAlteration>map(
                        role -> new UserScramCredentialUpsertion(user(role), scram, password(role)))
                .toList();
        try (Admin admin = Admin.create(KafkaAccess.plain(bootstrap).toProperties())) {
            admin.alterUserScramCredentials(logins).all().get();
            admin.createAcls(rows.stream().flatMap(SecuredKafka::bindings).toList())
                    .all()
                    .get();
        }
    }

    private static Stream<AclBinding> bindings(String[] row) {
        ResourcePattern resource = new ResourcePattern(
                ResourceType.fromString(row[1].replace('-', '_')),
                row[3],
                PatternType.fromString(row[2].toUpperCase(Locale.ROOT)));
        return Stream.of(row[4].split(","))
                .map(operation -> AclOperation.fromString(operation.replaceAll("(?<=.)([A-Z])", "_$1")))
                .map(operation -> new AclBinding(
                        resource,
                        new AccessControlEntry("User:" + user(row[0]), "*", operation, AclPermissionType.ALLOW)));
    }
}
