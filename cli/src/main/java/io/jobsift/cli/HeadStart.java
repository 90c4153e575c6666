package io.jobsift.cli;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.JobFacts;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import java.util.List;

/** Loads what {@code check} will need on another core while the command line is parsed, which is most of a short run. */
final class HeadStart implements Runnable {
    private final boolean json;

    private HeadStart(boolean json) {
        this.json = json;
    }

    static void begin(boolean json) {
        Thread thread = new Thread(new HeadStart(json), "head-start");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        Report empty = Engine.builtIn()
                .judge(JobFacts.ended(new JobId("local", "none", 0, 0, null), Ending.ofExitCode(1), null), List.of());
        if (json) {
            Json.bytes(empty);
        }
    }
}
