package io.jobsift.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.cli.common.LogFile;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.SchedulerState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks Slurm's accounting how the job behind a {@code slurm-N.out} ended. Without an answer, the log decides. */
final class Accounting {
    private static final int PATIENCE_SECONDS = 5;
    private static final long CLOCK_SLACK_SECONDS = 600;
    private static final Set<String> NOT_OVER =
            Set.of("RUNNING", "PENDING", "SUSPENDED", "COMPLETING", "CONFIGURING", "REQUEUED");

    /** Set when sacct is absent or does not answer, so that hundreds of files do not each wait for it. */
    private static boolean unavailable;

    record Entry(boolean over, Ending ending) {}

    private Accounting() {}

    static Optional<Entry> lookUp(List<LogFile> files) {
        Map<String, Path> jobs = new HashMap<>();
        for (LogFile file : files) {
            Path path = file.path();
            if (path != null && file.name().contains("slurm-")) {
                Matcher name = Pattern.compile("slurm-(\\d+(?:_\\d+)?)\\.(?:out|err)(?:\\.gz|\\.zst)?")
                        .matcher(String.valueOf(path.getFileName()));
                if (name.matches()) {
                    jobs.put(name.group(1), path);
                }
            }
        }
        if (jobs.size() != 1 || unavailable) {
            return Optional.empty();
        }
        Map.Entry<String, Path> job = jobs.entrySet().iterator().next();
        return ask(job.getKey())
                .flatMap(answer -> parse(answer, job.getValue().toFile().lastModified() / 1000));
    }

    private static Optional<String> ask(String job) {
        ProcessBuilder sacct =
                new ProcessBuilder("sacct", "-n", "-P", "-X", "-j", job, "-o", "State,ExitCode,Start,End");
        sacct.environment().put("SLURM_TIME_FORMAT", "%s");
        try {
            Process process =
                    sacct.redirectError(ProcessBuilder.Redirect.DISCARD).start();
            process.getOutputStream().close();
            if (process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0) {
                return new String(process.getInputStream().readAllBytes(), UTF_8)
                        .lines()
                        .reduce((_earlier, later) -> later);
            }
            process.destroyForcibly();
        } catch (IOException absent) {
            unavailable = true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        unavailable = true;
        return Optional.empty();
    }

    /** Ids wrap and logs travel between clusters, so an entry counts only if the file was written while it ran. */
    static Optional<Entry> parse(String answer, long modified) {
        String[] fields = answer.strip().split("\\|");
        if (fields.length < 2 || !fields[1].matches("\\d{1,3}:\\d{1,3}")) {
            return Optional.empty();
        }
        if (time(fields, 2).orElse(modified) > modified + CLOCK_SLACK_SECONDS
                || time(fields, 3).orElse(modified) < modified - CLOCK_SLACK_SECONDS) {
            return Optional.empty();
        }
        String state = fields[0].split(" ")[0];
        String[] status = fields[1].split(":");
        int signal = Integer.parseInt(status[1]);
        return Optional.of(new Entry(
                !NOT_OVER.contains(state),
                new Ending(Integer.valueOf(status[0]), signal == 0 ? null : signal, new SchedulerState(state), null)));
    }

    private static OptionalLong time(String[] fields, int index) {
        return index < fields.length && fields[index].matches("\\d{1,18}")
                ? OptionalLong.of(Long.parseLong(fields[index]))
                : OptionalLong.empty();
    }
}
