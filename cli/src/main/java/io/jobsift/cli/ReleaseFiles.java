package io.jobsift.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes a release's man pages and shell completion from the commands themselves. The build runs it. */
public final class ReleaseFiles {
    private ReleaseFiles() {}

    /** Takes the folder that becomes {@code share}. */
    public static void main(String[] arguments) throws IOException {
        Path share = Path.of(arguments[0]);
        CommandLine root = Commands.forArguments(new String[0]);
        writePages(root, Files.createDirectories(share.resolve("man/man1")));
        Path completions = Files.createDirectories(share.resolve("bash-completion/completions"));
        Files.writeString(completions.resolve("jobsift"), AutoComplete.bash("jobsift", root));
    }

    private static void writePages(CommandLine command, Path folder) throws IOException {
        ManPage page = new ManPage(command);
        try (OutputStream file = new GZIPOutputStream(Files.newOutputStream(folder.resolve(page.name() + ".1.gz")))) {
            file.write(page.roff().getBytes(UTF_8));
        }
        for (CommandLine subcommand : command.getSubcommands().values()) {
            writePages(subcommand, folder);
        }
    }
}
