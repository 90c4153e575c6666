package io.jobsift.ingest.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.ingest.IoFailures;
import io.jobsift.schemas.Ending;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One run of a command. The command starts first; all that shipping needs is set up beside it. */
public final class Launch {
    private static final int NOT_EXECUTABLE = 126;
    private static final int NOT_FOUND = 127;

    /** How long children of the command, such as a {@code tee}, get to close its output. */
    private static final Duration STRAGGLERS = Duration.ofMillis(500);

    /** The longest that shipping delays the exit, even if the home's file system hangs. */
    private static final Duration LONGEST_DELAY = Duration.ofSeconds(15);

    private static final Duration HURRIED_DELAY = Duration.ofSeconds(3);
    private static final Duration GLANCE = Duration.ofMillis(20);

    private static final Duration TICK = Duration.ofMillis(250);

    private final List<String> command;
    private final Supervisor supervisor;
    private final Consumer<String> warnings;
    private final Capture capture = new Capture();
    private final List<String> missing = new ArrayList<>();
    private final Forwarder forwarder = Forwarder.install();

    private Launch(List<String> command, Supervisor supervisor, Consumer<String> warnings) {
        this.command = command;
        this.supervisor = supervisor;
        this.warnings = warnings;
    }

    /**
     * Returns the exit status that the supervisor makes of the command's. If a signal that this process got has killed
     * the command, this process dies by it too, so that a shell's loop stops at Ctrl-C.
     *
     * @param command the last arguments of this process
     */
    public static int run(
            List<String> command, Supervisor supervisor, Callable<Recording> setUp, Consumer<String> warnings)
            throws InterruptedException {
        return new Launch(command, supervisor, warnings).supervise(setUp);
    }

    private int supervise(Callable<Recording> setUp) throws InterruptedException {
        Recorder recorder = new Recorder(capture, setUp, warnings);
        Thread recording = new Thread(recorder, "jobsift-recorder");
        recording.setDaemon(true);
        int status = execute(recording);
        Optional<String> signal = forwarder.received(status - Ending.SIGNALLED);
        Ending ending = new Ending(status, signal.isPresent() ? status - Ending.SIGNALLED : null, null, Instant.now());
        recorder.end(ending, missing);
        int judged = supervisor.exitStatus(status, ending, missing);
        long start = System.nanoTime();
        while (recording.isAlive()
                && System.nanoTime() - start < patience(recorder).toNanos()) {
            recording.join(GLANCE.toMillis());
        }
        if (signal.isPresent() && !signal.get().equals("XCPU")) {
            // That one would dump the JVM's core over the command's.
            SignalHandlers.dieBy(signal.get());
        }
        return judged;
    }

    private Duration patience(Recorder recorder) {
        if (!forwarder.isHurried()) {
            return LONGEST_DELAY;
        }
        return recorder.hasSpooled() ? Duration.ZERO : HURRIED_DELAY;
    }

    private int execute(Thread recording) throws InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(Argv.exact(command)).inheritIO();
        builder.environment().remove("_JAVA_SR_SIGNUM");
        ProcessFamily family = supervisor.equals(Supervisor.NONE) ? null : new ProcessFamily(builder.environment());
        List<Relay> relays = attachRelays(builder);
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            recording.start();
            return failedToStart(e);
        }
        forwarder.to(process);
        relays.forEach(Relay::start);
        recording.start();
        if (family != null && !relays.isEmpty()) {
            watch(process, family, relays);
        }
        int status = process.waitFor();
        forwarder.hurryOnSignal();
        finish(relays);
        return status;
    }

    /** Time is counted in ticks, so that a job that the scheduler suspended does not wake up to a long silence. */
    private void watch(Process process, ProcessFamily family, List<Relay> relays) throws InterruptedException {
        while (!process.waitFor(TICK.toMillis(), TimeUnit.MILLISECONDS)) {
            Optional<String> reason =
                    supervisor.reasonToStop(relays.stream().anyMatch(Relay::isHeldUp) ? Duration.ZERO : TICK);
            if (reason.isPresent()) {
                tell("jobsift: stopping the command: " + reason.get());
                family.stop(process);
                return;
            }
        }
    }

    /** Says something on stderr, and puts it into the job's record as if the command had. */
    private void tell(String message) throws InterruptedException {
        warnings.accept(message);
        byte[] line = (message + "\n").getBytes(UTF_8);
        supervisor.output(Capture.Channel.STDERR.sourceName(), line);
        capture.add(Capture.Channel.STDERR, line);
    }

    private List<Relay> attachRelays(ProcessBuilder builder) {
        try {
            Relay out = new Relay(Capture.Channel.STDOUT, capture, supervisor);
            Relay err = new Relay(Capture.Channel.STDERR, capture, supervisor);
            builder.redirectOutput(out.file()).redirectError(err.file());
            return List.of(out, err);
        } catch (IOException e) {
            missing.add("The command's output could not be copied on this system: " + IoFailures.of(e) + ".");
            return List.of();
        }
    }

    private int failedToStart(IOException failure) throws InterruptedException {
        String reason = IoFailures.of(failure).replaceFirst("(?s).*error(=\\d+,|: \\d+) ", "");
        tell("jobsift: " + command.get(0) + ": " + reason);
        return IoFailures.of(failure).matches("(?s).*error(=|: )2\\b.*") ? NOT_FOUND : NOT_EXECUTABLE;
    }

    /** A slow reader of the output is waited for, as the command would have waited. */
    private void finish(List<Relay> relays) throws InterruptedException {
        long deadline = System.nanoTime() + STRAGGLERS.toNanos();
        for (Relay relay : relays) {
            relay.await(Duration.ofNanos(deadline - System.nanoTime()));
        }
        relays.forEach(Relay::leave);
        for (Relay relay : relays) {
            while (!relay.await(GLANCE)) {
                if (forwarder.isHurried()) {
                    missing.add("jobsift was stopped before it had read all of the output.");
                    break;
                }
            }
            relay.missing().ifPresent(missing::add);
        }
    }
}
