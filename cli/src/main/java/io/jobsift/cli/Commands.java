package io.jobsift.cli;

import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The table of commands. Only the one that is asked for is loaded, which keeps start-up short and keeps Kafka's and
 * OpenSearch's classes out of {@code check}.
 */
final class Commands {
    /** In the order of the help. The name of {@code check.FoldCommand} is {@code fold}. */
    private static final List<String> CLASSES = List.of(
            "check.CheckCommand",
            "check.FoldCommand",
            "check.RulesCommand",
            "stack.UpCommand",
            "stack.DemoCommand",
            "ship.ShipCommand",
            "ship.RunCommand",
            "ship.SlurmCommand",
            "ship.KernelCommand",
            "query.VerdictCommand",
            "query.JobsCommand",
            "query.IncidentsCommand",
            "query.ReportCommand",
            "query.SearchCommand",
            "query.LogsCommand",
            "query.OverruleCommand",
            "query.TokenCommand",
            "query.LoginCommand",
            "silence.SilenceCommand",
            "rejudge.RejudgeCommand",
            "stack.InitCommand",
            "stack.DoctorCommand",
            "stack.ProcessCommand",
            "stack.IndexCommand",
            "stack.ServeCommand",
            "stack.NotifyCommand");

    private Commands() {}

    static CommandLine forArguments(String[] arguments) {
        CommandSpec root = CommandSpec.create().name("jobsift").versionProvider(Commands::version);
        root.usageMessage()
                .description("Tells whether a cluster job's result can be trusted, and what went wrong first.");
        root.addOption(help());
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Print the version.")
                .build());
        CommandLine commandLine = new CommandLine(root);
        List<String> asked = CLASSES.stream()
                .filter(name -> arguments.length > 0 && commandName(name).equals(arguments[0]))
                .toList();
        for (String name : asked.isEmpty() ? CLASSES : asked) {
            commandLine.addSubcommand(commandName(name), withHelp(new CommandLine(load(name))));
        }
        return commandLine;
    }

    private static CommandLine withHelp(CommandLine command) {
        command.getCommandSpec().addOption(help());
        command.getSubcommands().values().forEach(Commands::withHelp);
        return command;
    }

    private static OptionSpec help() {
        return OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build();
    }

    private static String[] version() {
        return new String[] {"jobsift " + Commands.class.getPackage().getImplementationVersion()};
    }

    private static String commandName(String className) {
        return className
                .substring(className.indexOf('.') + 1, className.length() - "Command".length())
                .toLowerCase(Locale.ROOT);
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName("io.jobsift.cli." + name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("The command table names a class that is not there", e);
        }
    }
}
