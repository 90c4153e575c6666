package io.jobsift.stack.roles;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Tells the user when a role stops working and when it works again, but not of a hiccup between two looks. */
public final class TroubleReporter {
    private static final Duration INTERVAL = Duration.ofSeconds(5);

    private final Consumer<String> user;
    private List<String> told = List.of();
    private boolean troubledBefore;

    public TroubleReporter(Consumer<String> user) {
        this.user = user;
    }

    /** Waits a few seconds, and then looks once. */
    public void look(HealthMonitor monitor, Lifetime lifetime) throws InterruptedException {
        Thread.sleep(INTERVAL.toMillis());
        List<String> troubles = monitor.troubles();
        if (!lifetime.stopping()) {
            see(troubles);
        }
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
