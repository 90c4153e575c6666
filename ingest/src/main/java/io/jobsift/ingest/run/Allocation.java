package io.jobsift.ingest.run;

import io.jobsift.ingest.slurm.HostList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a scheduler's environment says of the job that a command runs in.
 *
 * @param job null outside a job
 * @param hosts empty where they are not named
 */
public record Allocation(
        @Nullable String job,
        @Nullable String name,
        List<String> hosts,
        @Nullable Integer size) {
    private static final Allocation NONE = new Allocation(null, null, List.of(), null);

    /** Flux comes first, as it runs inside the others' jobs. */
    public static Allocation of(Map<String, String> environment) {
        Variables variables = new Variables(environment);
        if (variables.has("FLUX_JOB_ID")) {
            return new Allocation(variables.text("FLUX_JOB_ID"), null, List.of(), variables.number("FLUX_JOB_SIZE"));
        }
        if (variables.has("SLURM_JOB_ID")) {
            return slurm(variables);
        }
        if (variables.has("PBS_JOBID")) {
            return pbs(variables);
        }
        return variables.has("LSB_JOBID") ? lsf(variables) : NONE;
    }

    private static Allocation slurm(Variables variables) {
        return new Allocation(
                variables.has("SLURM_ARRAY_JOB_ID") && variables.has("SLURM_ARRAY_TASK_ID")
                        ? variables.text("SLURM_ARRAY_JOB_ID") + "_" + variables.text("SLURM_ARRAY_TASK_ID")
                        : variables.text("SLURM_JOB_ID"),
                variables.textOrNull("SLURM_JOB_NAME"),
                HostList.expand(variables.text("SLURM_JOB_NODELIST")),
                variables.number("SLURM_NTASKS"));
    }

    /** {@code 12[3].server} is task {@code 12_3}, as in the names of its files. */
    private static Allocation pbs(Variables variables) {
        String job = variables.text("PBS_JOBID").replaceFirst("\\..*", "").replaceFirst("\\[(\\d+)]", "_$1");
        List<String> slots = lines(variables.text("PBS_NODEFILE"));
        return new Allocation(
                job,
                variables.textOrNull("PBS_JOBNAME"),
                slots.stream().distinct().toList(),
                slots.isEmpty() ? null : slots.size());
    }

    private static Allocation lsf(Variables variables) {
        String index = variables.text("LSB_JOBINDEX");
        String[] hostsAndCounts = variables.text("LSB_MCPU_HOSTS").strip().split("\\s+");
        return new Allocation(
                variables.text("LSB_JOBID") + (index.isEmpty() || index.equals("0") ? "" : "_" + index),
                variables.textOrNull("LSB_JOBNAME"),
                IntStream.range(0, hostsAndCounts.length / 2)
                        .mapToObj(i -> hostsAndCounts[2 * i])
                        .toList(),
                variables.number("LSB_DJOB_NUMPROC"));
    }

    private static List<String> lines(String file) {
        try {
            return Files.readAllLines(Path.of(file)).stream()
                    .filter(line -> !line.isBlank())
                    .toList();
        } catch (IOException | InvalidPathException e) {
            return List.of();
        }
    }

    private record Variables(Map<String, String> values) {
        String text(String name) {
            return values.getOrDefault(name, "");
        }

        boolean has(String name) {
            return !text(name).isEmpty();
        }

        @Nullable
        String textOrNull(String name) {
            return has(name) ? text(name) : null;
        }

        @Nullable
        Integer number(String name) {
            return text(name).matches("\\d{1,9}") ? Integer.valueOf(text(name)) : null;
        }
    }
}
