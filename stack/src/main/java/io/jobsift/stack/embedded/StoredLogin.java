package io.jobsift.stack.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.config.settings.Login;
import io.jobsift.storage.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The login of the embedded broker or node. Its password is made once for a home, and kept with mode 600. */
public final class StoredLogin {
    private static final String USER = "jobsift";

    private StoredLogin() {}

    public static Login in(Path file) throws IOException {
        if (!Files.exists(file)) {
            byte[] random = new byte[24];
            new SecureRandom().nextBytes(random);
            Files.createDirectories(file.getParent());
            AtomicFile.write(
                    file, (HexFormat.of().formatHex(random) + "\n").getBytes(UTF_8), AtomicFile.Option.DURABLE);
        }
        return new Login(USER, Files.readString(file).strip());
    }
}
