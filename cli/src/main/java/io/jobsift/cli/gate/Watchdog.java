package io.jobsift.cli.gate;

import static java.util.Objects.requireNonNull;

import io.jobsift.analysis.progress.Quantities;
import io.jobsift.cli.common.ReportPrinter;
import io.jobsift.cli.common.Terminal;
import io.jobsift.ingest.run.Supervisor;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Carries out {@code --gate}, {@code --stop} and {@code --stop-after-silence}. If judging fails, the command runs on and
 * is not stopped for what it prints, and a gate stays shut.
 */
final class Watchdog implements Supervisor {
    private final @Nullable LiveJudge judge;
    private final boolean gate;
    private final @Nullable DoomClock doom;
    private final @Nullable Duration longestSilence;
    private Duration silence = Duration.ZERO;
    private boolean stopped;
    private @Nullable Throwable failure;

    /** A null grace or silence never stops the command. The judge is needed for a gate and for a grace. */
    Watchdog(@Nullable LiveJudge judge, boolean gate, @Nullable Duration grace, @Nullable Duration longestSilence) {
        this.judge = judge;
        this.gate = gate;
        this.doom = grace == null ? null : new DoomClock(grace, requireNonNull(judge)::running);
        this.longestSilence = longestSilence;
    }

    @Override
    public synchronized void output(String source, byte[] bytes) {
        silence = Duration.ZERO;
        attempt(() -> {
            if (judge != null) {
                judge.read(source, bytes);
            }
            if (doom != null) {
                doom.output(source, bytes);
            }
            return Optional.empty();
        });
    }

    /** The rules of the pack {@code jobsift} know these clauses. */
    @Override
    public synchronized Optional<String> reasonToStop(Duration watched) {
        silence = silence.plus(watched);
        Optional<String> reason = longestSilence != null && silence.compareTo(longestSilence) >= 0
                ? Optional.of(
                        "it has printed nothing for " + Quantities.duration((double) longestSilence.toSeconds()) + ".")
                : attempt(() -> Optional.ofNullable(doom)
                        .flatMap(clock -> clock.advance(watched))
                        .map(fatal ->
                                "it has done no work since line " + fatal.line() + " of " + fatal.source() + "."));
        stopped |= reason.isPresent();
        return reason;
    }

    @Override
    public synchronized int exitStatus(int status, Ending ending, List<String> missing) {
        int judged = gate ? verdict(ending, missing).exitStatus() : status;
        return stopped ? Verdict.INVALID.exitStatus() : judged;
    }

    private Verdict verdict(Ending ending, List<String> missing) {
        Optional<Report> report =
                attempt(() -> Optional.of(requireNonNull(judge).ended(ending, missing)));
        if (report.isEmpty()) {
            Terminal.err().println(Terminal.safe("UNKNOWN  jobsift could not judge the command: " + failure));
            return Verdict.UNKNOWN;
        }
        if (report.get().verdict() != Verdict.VALID) {
            ReportPrinter.print(report.get(), Terminal.err());
        }
        return report.get().verdict();
    }

    /** Empty once anything has failed, since the readers may then have lost their place. */
    private <T> Optional<T> attempt(Supplier<Optional<T>> work) {
        try {
            return failure == null ? work.get() : Optional.empty();
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
            failure = e;
            return Optional.empty();
        }
    }
}
