package io.jobsift.cli.stack;

import io.jobsift.cli.common.Terminal;
import io.jobsift.cli.demo.DemoFeed;
import io.jobsift.stack.embedded.LocalStack;
import io.jobsift.stack.roles.KafkaPipeline;
import io.jobsift.stack.roles.Lifetime;
import java.io.IOException;
import java.time.Duration;
import picocli.CommandLine.Command;

/** {@code jobsift demo}. */
@Command(name = "demo", description = "Run the stack, fed with a small made-up fleet of jobs that end well and badly.")
public final class DemoCommand extends StackCommand {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(1);

    @Override
    void use(LocalStack.Ready stack, Lifetime lifetime) throws IOException, InterruptedException {
        int ended = lifetime.add(new DemoFeed(stack.kafka())).play();
        try (KafkaPipeline pipeline = new KafkaPipeline(stack.kafka())) {
            if (!pipeline.catchUp(LONGEST_WAIT)) {
                Terminal.err().println("The demo's jobs are still being read; the pages will fill shortly.");
            }
        }
        announce(stack);
        Terminal.out().printf("""

                The made-up cluster "demo" has run %d jobs, and one still runs. Open the pages, or try in another terminal:

                  jobsift jobs
                  jobsift verdict 4714
                  jobsift verdict 4790
                  jobsift incidents
                  jobsift search NOMEM
                  jobsift logs 4800 --follow
                """, ended);
    }
}
