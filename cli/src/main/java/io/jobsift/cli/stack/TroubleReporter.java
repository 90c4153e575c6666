package io.jobsift.cli.stack;

import io.jobsift.cli.common.Terminal;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Tells the user when a role stops working and when it works again, but not of a hiccup between two looks. */
final class TroubleReporter {
    static final Duration INTERVAL = Duration.ofSeconds(5);

    private final Consumer<String> user;
    private List<String> told = List.of();
    private boolean troubledBefore;

    TroubleReporter(Consumer<String> user) {
        this.user = user;
    }

    static TroubleReporter toTerminal() {
        return new TroubleReporter(line -> Terminal.err().println(Terminal.safe(line)));
    }

    void see(List<String> troubles) {
        if (troubles.isEmpty() && !told.isEmpty()) {
            user.accept("All is working again.");
            told = troubles;
        } else if (troubledBefore) {
            troubles.stream().filter(trouble -> !told.contains(trouble)).forEach(user);
            told = troubles;
        }
        troubledBefore = !troubles.isEmpty();
    }
}
