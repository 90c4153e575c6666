package io.jobsift.bench.accuracy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.jobsift.bench.accuracy.Recipe.Fault;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Runs a recipe clean and with each of its faults, and labels the runs that went as planned. */
final class Planter {
    /** The statuses that bash gives for SIGBUS and SIGSEGV. */
    private static final Set<Integer> CRASHES = Set.of(135, 139);

    private final Recipe recipe;
    private final String functions;
    private final Path inputs;

    @SuppressWarnings("ArrayRecordComponent") // a log need not be text, and is never compared
    private record Run(byte[] log, int status, boolean hasResult) {
        boolean succeeded() {
            return status == 0 && hasResult;
        }

        String outcome() {
            return "The step ended with status " + status + (hasResult ? "" : " and without its result") + ".";
        }
    }

    private Planter(Recipe recipe, String functions, Path inputs) {
        this.recipe = recipe;
        this.functions = functions;
        this.inputs = inputs;
    }

    /** @param functions shell functions that a recipe may call to make and damage its inputs */
    static List<Planting> plant(Recipe recipe, String functions) throws IOException, InterruptedException {
        try (Scratch inputs = Scratch.create().forShell()) {
            return new Planter(recipe, functions, inputs.path()).plantAll();
        }
    }

    private List<Planting> plantAll() throws IOException, InterruptedException {
        Path log = inputs.resolve(".inputs.log");
        if (!new Shell(inputs).run(preparation(recipe.inputs()), log)) {
            return List.of(new Planting.Dropped(recipe.name(), Files.readAllBytes(log), "Its inputs were not made."));
        }
        Run clean = run("", recipe.script().around(recipe.name(), recipe.command(), 0), false);
        if (!clean.succeeded()) {
            // The faulted runs would fail too, but not for the reason that their labels give.
            return List.of(new Planting.Dropped(recipe.name(), clean.log(), "No clean run. " + clean.outcome()));
        }
        Label valid = new Label(
                List.of(Verdict.VALID), List.of(), List.of(), null, null, 0, "A clean run, which made its result.");
        List<Planting> plantings = new ArrayList<>();
        plantings.add(new Planting.Labelled(recipe.name() + "-clean", clean.log(), valid));
        for (Fault fault : recipe.faults()) {
            plantings.add(plantFault(fault));
        }
        return plantings;
    }

    private Planting plantFault(Fault fault) throws IOException, InterruptedException {
        String name = recipe.name() + "-" + fault.kind().label();
        String command = Objects.requireNonNullElse(fault.command(), recipe.command());
        String script = recipe.script().around(recipe.name(), command, fault.kilobytes());
        Run run = run(fault.before(), script, fault.kind() == FaultKind.SIGKILL);
        if (run.succeeded()) {
            return new Planting.Dropped(name, run.log(), "The program survived the fault.");
        }
        List<Place> evidence = linesWith(fault.line(), run.log());
        if (evidence.isEmpty()) {
            return new Planting.Dropped(name, run.log(), "No line matches the pattern. " + run.outcome());
        }
        Set<CauseKind> causes = new LinkedHashSet<>(fault.kind().causes());
        causes.addAll(fault.also());
        if (CRASHES.contains(run.status())) {
            causes.add(CauseKind.CRASH);
        }
        String why =
                "Planted fault: " + fault.kind().description() + ", in `" + command.strip() + "`. " + run.outcome();
        Label failed =
                new Label(List.of(Verdict.INVALID, Verdict.SUSPECT), List.copyOf(causes), evidence, null, null, 0, why);
        return new Planting.Labelled(name, run.log(), failed);
    }

    private Run run(String before, String script, boolean killInMidRun) throws IOException, InterruptedException {
        try (Scratch work = Scratch.create().forShell()) {
            Shell shell = new Shell(work.path());
            Path aside = work.path().resolve(".aside.log");
            if (!shell.run(preparation("cp -a '" + inputs + "'/. .\n" + before), aside)) {
                throw new IOException("Cannot prepare a run of " + recipe.name() + ": " + Files.readString(aside));
            }
            Path log = work.path().resolve(CaseFolder.LOG);
            shell.runJob(script, log, killInMidRun);
            String status = Files.readString(work.path().resolve(JobScript.STATUS_FILE));
            boolean hasResult = shell.run(functions + "\n" + recipe.result(), aside);
            return new Run(Files.readAllBytes(log), Integer.parseInt(status.strip()), hasResult);
        }
    }

    private String preparation(String commands) {
        return "set -e\n" + functions + "\n" + commands;
    }

    /** Lines end at LF alone, as they do for jobsift's line numbers. */
    private static List<Place> linesWith(Pattern pattern, byte[] log) {
        String[] lines = new String(log, ISO_8859_1).split("\n", -1);
        return IntStream.range(0, lines.length)
                .filter(index -> pattern.matcher(lines[index]).find())
                .mapToObj(index -> new Place(CaseFolder.LOG, index + 1L))
                .toList();
    }
}
