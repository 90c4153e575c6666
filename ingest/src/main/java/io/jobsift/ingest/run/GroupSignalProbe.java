package io.jobsift.ingest.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A bystander that tells how a signal came. A terminal, {@code killpg} and a scheduler signal every process, so the
 * command has that signal already, and a second one would make {@code mpirun} skip its clean-up.
 */
final class GroupSignalProbe {
    /** A scheduler signals processes one after another. */
    private static final long SPREAD_MILLIS = 30;

    private final Process process;
    private final Set<String> seen = new HashSet<>();

    private GroupSignalProbe(Process process) {
        this.process = process;
    }

    /** It names each signal it gets, answers each line it is sent, and ends with its input. */
    static GroupSignalProbe start(List<String> signals) throws IOException {
        StringBuilder script = new StringBuilder("trap '' QUIT; ");
        signals.forEach(name -> script.append("trap 'echo %s; hit=1' %s; ".formatted(name, name)));
        script.append("while hit=; read -r line && echo . || [ -n \"$hit\" ]; do :; done");
        return new GroupSignalProbe(new ProcessBuilder("/bin/sh", "-c", script.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start());
    }

    /** Whether the probe got this signal too. */
    synchronized boolean saw(String signal) throws InterruptedException {
        Thread.sleep(SPREAD_MILLIS);
        try {
            process.getOutputStream().write('\n');
            process.getOutputStream().flush();
            String line = process.inputReader(UTF_8).readLine();
            while (line != null && !line.equals(".")) {
                seen.add(line);
                line = process.inputReader(UTF_8).readLine();
            }
        } catch (IOException gone) {
            return false;
        }
        return seen.remove(signal);
    }
}
