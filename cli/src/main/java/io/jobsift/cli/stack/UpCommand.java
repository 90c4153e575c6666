package io.jobsift.cli.stack;

import io.jobsift.cli.common.Terminal;
import io.jobsift.stack.embedded.LocalStack;
import io.jobsift.stack.roles.Lifetime;
import picocli.CommandLine.Command;

/** {@code jobsift up}. */
@Command(name = "up", description = "Run the whole stack on this machine, until Ctrl-C or SIGTERM.")
public final class UpCommand extends StackCommand {
    @Override
    void use(LocalStack.Ready stack, Lifetime lifetime) {
        announce(stack);
        Terminal.out().printf("%nSend it a job with \"jobsift run -- COMMAND\" or \"jobsift ship --once FILE\".%n");
    }
}
