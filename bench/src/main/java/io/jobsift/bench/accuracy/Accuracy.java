package io.jobsift.bench.accuracy;

import io.jobsift.schemas.FormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bench/run accuracy}. It ends with a failure if a round could not be measured, whatever the scores are. */
@Command(
        name = "bench/run accuracy",
        sortOptions = false,
        description =
                "Score \"jobsift check\" on real output, round by round, beside grep -iE '" + FailureGrep.WORDS + "'.")
public final class Accuracy implements Callable<Integer> {
    @Option(names = "--rounds", split = ",", paramLabel = "N", description = "Only these rounds. Default: all.")
    private List<Integer> rounds = new ArrayList<>();

    @Option(names = "--programs", split = ",", paramLabel = "NAME", description = "Only these recipes. Default: all.")
    private List<String> programs = new ArrayList<>();

    @Option(
            names = "--clones",
            paramLabel = "DIR",
            description = "Score the public logs too, from the clones in DIR/OWNER+NAME.")
    private @Nullable Path clones;

    @Option(names = "--no-programs", description = "Plant nothing: score only the public logs.")
    private boolean noPrograms;

    @Option(names = "--plant", paramLabel = "DIR", description = "Only plant, into DIR/round-N, and score nothing.")
    private @Nullable Path plantInto;

    @Option(names = "--cases", paramLabel = "DIR", description = "Only score this folder, such as a planted round.")
    private @Nullable Path cases;

    @Option(names = "--misses", description = "List each job that jobsift got wrong.")
    private boolean misses;

    @Option(
            names = "--command",
            paramLabel = "FILE",
            description = "The jobsift to score. Default: the one built here.")
    private Path command = Path.of(System.getProperty("jobsift.release"), "bin", "jobsift");

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    private final Path data = Path.of(System.getProperty("jobsift.root"), "bench", "accuracy");
    private boolean incomplete;

    public static void main(String[] arguments) {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
        System.exit(new CommandLine(new Accuracy()).execute(arguments));
    }

    @Override
    public Integer call() throws InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            if (cases != null) {
                if (!Files.isDirectory(cases)) {
                    throw new IOException("There is no folder " + cases + ".");
                }
                measure(cases.toString(), new Sample.Whole(new CaseFolder(cases).read()));
            } else if (plantInto != null) {
                plantOnly(plantInto);
            } else {
                measurePrograms(scratch.path().resolve("programs"));
                measurePublicLogs(scratch.path().resolve("public"));
            }
            return incomplete ? 1 : 0;
        } catch (IOException | FormatException e) {
            System.err.println(e.getMessage());
            return 2;
        }
    }

    private void plantOnly(Path folder) throws IOException, InterruptedException {
        for (Round round : Round.in(data.resolve("programs"), ".yaml", rounds)) {
            Path target = folder.resolve(round.name());
            if (Files.exists(target)) {
                throw new IOException(target + " exists. Remove it, so that no old case is taken for a new one.");
            }
            List<Job> jobs = jobsOf(target.toString(), PlantedRound.plant(round.file(), programs, target));
            long clean = jobs.stream().filter(job -> job.label().good()).count();
            System.out.println(target + ": " + clean + " clean and " + (jobs.size() - clean) + " failed runs");
        }
    }

    private void measurePrograms(Path folder) throws IOException, InterruptedException {
        if (noPrograms) {
            return;
        }
        List<Score> scores = new ArrayList<>();
        for (Round round : Round.in(data.resolve("programs"), ".yaml", rounds)) {
            Sample sample = PlantedRound.plant(round.file(), programs, folder.resolve(round.name()));
            scores.add(measure("Programs, " + round.name(), sample));
        }
        printTotal("Programs", scores);
    }

    private void measurePublicLogs(Path folder) throws IOException, InterruptedException {
        if (clones == null) {
            System.out.println("Public logs: not scored. Pass --clones DIR.");
            return;
        }
        PublicLabels labels = new PublicLabels(clones);
        List<Score> scores = new ArrayList<>();
        for (Round round : Round.in(data.resolve("public"), ".jsonl", rounds)) {
            Sample sample = labels.read(round.file(), folder.resolve(round.name()));
            scores.add(measure("Public logs, " + round.name(), sample));
        }
        printTotal("Public logs", scores);
    }

    private Score measure(String title, Sample sample) throws IOException, InterruptedException {
        Checker checker = new Checker(command);
        List<Grade> grades = new ArrayList<>();
        for (Job job : jobsOf(title, sample)) {
            grades.add(checker.grade(job));
        }
        Score score = new Score(grades);
        if (!grades.isEmpty()) {
            System.out.println(title + "\n" + score.summary());
        }
        for (Grade grade : grades) {
            if (misses && !grade.mistakes().isEmpty()) {
                System.out.println("    " + grade.job().name() + ": " + String.join("; ", grade.mistakes()));
            }
        }
        return score;
    }

    private List<Job> jobsOf(String title, Sample sample) {
        if (sample instanceof Sample.Whole whole && !whole.jobs().isEmpty()) {
            return whole.jobs();
        }
        incomplete = true;
        System.err.println(
                title + ": " + (sample instanceof Sample.Lacking lacking ? lacking.remedy() : "It has no jobs."));
        return List.of();
    }

    private static void printTotal(String title, List<Score> scores) {
        List<Score> measured =
                scores.stream().filter(score -> !score.grades().isEmpty()).toList();
        if (measured.size() > 1) {
            Score total = new Score(
                    measured.stream().flatMap(score -> score.grades().stream()).toList());
            System.out.println(title + ", these " + measured.size() + " rounds together\n" + total.summary());
        }
    }
}
