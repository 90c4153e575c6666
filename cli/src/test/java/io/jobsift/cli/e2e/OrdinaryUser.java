package io.jobsift.cli.e2e;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs programs without root's rights, also when the tests have them. */
final class OrdinaryUser {
    private static final String NOBODY = "65534";

    private OrdinaryUser() {}

    /** Gives the folder to that user, and returns the command line. */
    static List<String> command(Path folder, String... command) {
        if (!System.getProperty("user.name").equals("root")) {
            return List.of(command);
        }
        Running.program("chown", "-R", NOBODY, folder.toString()).expect(0);
        Stream<String> drop = Stream.of("setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups");
        return Stream.concat(drop, Stream.of(command)).toList();
    }
}
