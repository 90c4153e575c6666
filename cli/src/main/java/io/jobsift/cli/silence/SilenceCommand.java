package io.jobsift.cli.silence;

import picocli.CommandLine.Command;

/** {@code jobsift silence}. */
@Command(
        name = "silence",
        description = "Hold back notifications for a while.",
        subcommands = {AddCommand.class, ListCommand.class, ExpireCommand.class})
public final class SilenceCommand {}
