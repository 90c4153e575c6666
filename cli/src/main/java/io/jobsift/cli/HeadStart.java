package io.jobsift.cli;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.JobFacts;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.ReportJson;
import java.util.List;

/** Loads the classes that {@code check} needs for its report on another core, while the log is being read. */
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
            ReportJson.bytes(empty);
        }
    }
}
