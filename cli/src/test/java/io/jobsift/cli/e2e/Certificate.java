package io.jobsift.cli.e2e;

import java.nio.file.Path;
import java.util.stream.Stream;

/** A new self-signed certificate for 127.0.0.1. */
record Certificate(Path keyStore, Path pem) {
    static final String PASSWORD = "test-only";

    static Certificate create() {
        Path folder = Scratch.folder("certificate");
        Certificate certificate = new Certificate(folder.resolve("server.p12"), folder.resolve("ca.pem"));
        certificate.keytool("-genkeypair", "-keyalg", "EC", "-dname", "CN=test", "-ext", "san=ip:127.0.0.1");
        certificate.keytool("-exportcert", "-rfc", "-file", certificate.pem.toString());
        return certificate;
    }

    private void keytool(String... arguments) {
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        Stream<String> store = Stream.of("-keystore", keyStore.toString(), "-storepass", PASSWORD);
        Running.program(Stream.of(Stream.of(keytool), Stream.of(arguments), store)
                        .flatMap(part -> part)
                        .toArray(String[]::new))
                .expect(0);
    }
}
