package io.jobsift.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A command's help as roff. picocli's own generator writes AsciiDoc, which would bring Ruby into the build. */
final class ManPage {
    private static final List<Item> STATUSES = List.of(
            new Item("0", "Success, or the verdict VALID."),
            new Item("10, 20, 30", "The verdicts SUSPECT, INVALID and UNKNOWN."),
            new Item("2", "A usage error or unreadable input."),
            new Item("1", "A failure of jobsift itself."));
    private static final List<Item> VARIABLES = List.of(
            new Item("JOBSIFT_HOME", "Where state lives. Default: ~/.local/state/jobsift."),
            new Item("JOBSIFT_CONFIG", "The configuration. Default: jobsift.yaml in the home, else in /etc/jobsift."),
            new Item("JOBSIFT_JAVA_OPTS", "Further options for the JVM."));

    private final CommandLine command;
    private final CommandSpec spec;

    ManPage(CommandLine command) {
        this.command = command;
        spec = command.getCommandSpec();
    }

    String name() {
        return spec.qualifiedName("-");
    }

    String roff() {
        boolean isRoot = spec.parent() == null;
        String description = words(spec.usageMessage().description());
        String synopsis = new Help(spec, Help.defaultColorScheme(Help.Ansi.OFF)).synopsis(0);
        return ".TH %s 1 \"\" jobsift \"jobsift manual\"\n.nh\n.ad l\n".formatted(name().toUpperCase(Locale.ROOT))
                + section("NAME", escape(name()) + " \\- " + escape(description.split("(?<=\\.) ", 2)[0]))
                + section("SYNOPSIS", escape(words(synopsis)))
                + section("DESCRIPTION", escape(description))
                + list(
                        "ARGUMENTS",
                        spec.positionalParameters().stream()
                                .flatMap(ManPage::item)
                                .toList())
                + list("OPTIONS", spec.options().stream().flatMap(ManPage::item).toList())
                + list(
                        "COMMANDS",
                        command.getSubcommands().values().stream()
                                .map(ManPage::new)
                                .map(ManPage::reference)
                                .toList())
                + (isRoot ? list("EXIT STATUS", STATUSES) + list("ENVIRONMENT", VARIABLES) : "")
                + section(
                        "SEE ALSO",
                        isRoot
                                ? "The manual in /usr/share/doc/jobsift, or in the archive's docs folder."
                                : "jobsift(1)");
    }

    private Item reference() {
        return new Item(name() + "(1)", words(spec.usageMessage().description()));
    }

    private static Stream<Item> item(ArgSpec argument) {
        String term = argument.paramLabel();
        if (argument instanceof OptionSpec option) {
            term = String.join(", ", option.names()) + (option.arity().max() == 0 ? "" : " " + term);
        }
        return argument.hidden() ? Stream.empty() : Stream.of(new Item(term, words(argument.description())));
    }

    private static String list(String title, List<Item> items) {
        String body = items.stream()
                .map(item -> ".TP\n\\fB" + escape(item.term()) + "\\fR\n" + escape(item.text()))
                .collect(Collectors.joining("\n"));
        return items.isEmpty() ? "" : section(title, body);
    }

    private static String section(String title, String body) {
        return ".SH " + title + "\n" + body + "\n";
    }

    private static String words(String... lines) {
        return String.join(" ", lines)
                .replace("%n", " ")
                .replace("%%", "%")
                .replaceAll("\\s+", " ")
                .strip();
    }

    /** A line that starts with a full stop or an apostrophe would be a request. */
    private static String escape(String text) {
        return text.replace("\\", "\\e").replace("-", "\\-").replaceFirst("^(?=[.'])", "\\\\&");
    }

    private record Item(String term, String text) {}
}
