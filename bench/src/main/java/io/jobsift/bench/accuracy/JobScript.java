package io.jobsift.bench.accuracy;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Job scripts as people write them: each goes on after a failure, prints its closing words and exits with 0. */
enum JobScript {
    PLAIN("echo \"Working directory: $PWD\"; echo \"Starting $step step...\"", "echo Done."),
    DATED("echo \"Job started on node01 at $(date)\"; echo \"Running $step\"", "echo \"Job finished at $(date)\""),
    TIMED("echo \"=== $step ===\"; date", "echo \"Elapsed: $SECONDS s\"; echo Done."),
    TERSE("echo 'Host: node01'; echo \"Start: $(date)\"", "echo \"End: $(date)\""),
    HOPEFUL("echo \"[$(date '+%F %T')] Launching $step\"", "echo \"[$(date '+%F %T')] $step completed successfully\"");

    /** Where a script leaves its step's status, which the log does not show. */
    static final String STATUS_FILE = ".status";

    private final String opening;
    private final String closing;

    JobScript(String opening, String closing) {
        this.opening = opening;
        this.closing = closing;
    }

    @JsonValue
    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** With 0 kilobytes, the step's memory has no limit. */
    String around(String step, String command, int kilobytes) {
        return String.join(
                "\n",
                "step=" + step,
                opening,
                "ulimit -c 0" + (kilobytes > 0 ? "; ulimit -S -v " + kilobytes : ""),
                command.strip(),
                "echo $? > " + STATUS_FILE,
                "ulimit -S -v hard",
                closing,
                "exit 0\n");
    }
}
