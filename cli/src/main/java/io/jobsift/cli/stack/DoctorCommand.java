package io.jobsift.cli.stack;

import io.jobsift.cli.common.DestinationOption;
import io.jobsift.cli.common.KafkaOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.stack.doctor.CheckResult;
import io.jobsift.stack.doctor.Doctor;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jobsift doctor}. */
@Command(
        name = "doctor",
        description = "Say what is wrong with a set-up. It changes nothing, and exits with 2 if a check fails.")
public final class DoctorCommand implements Callable<Integer> {
    private static final int SET_UP_IS_WRONG = 2;

    @Option(names = "--json", description = "Print one JSON object per check.")
    private boolean json;

    @Mixin
    private RoleOptions.OpenSearch opensearch = new RoleOptions.OpenSearch();

    @Mixin
    private DestinationOption destination = new DestinationOption();

    private boolean failed;

    @Override
    public Integer call() throws InterruptedException {
        KafkaOption kafka = destination.kafka();
        new Doctor(this::print)
                .examine(kafka.home(), destination.servers(), () -> opensearch.over(kafka.configuration()));
        return failed ? SET_UP_IS_WRONG : 0;
    }

    private void print(CheckResult result) {
        failed |= result.status() == CheckResult.Status.FAIL;
        if (json) {
            Terminal.printJson(result);
        } else {
            Terminal.out().printf("%-6s%-15s%s%n", result.status(), result.check(), Terminal.safe(result.detail()));
        }
        Terminal.out().flush();
    }
}
