package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import io.jobsift.schemas.Action;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Tasks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's recipes, with a real Slurm, a real mail server and a real Snakemake. */
final class SweepSystemIT {
    private static final Path JOBSIFT = Jobsift.ROOT.resolve("cli/target/release/bin/jobsift");
    private static final String FIT = """
            import os, signal, sys, time
            task = int(os.environ.get("SLURM_ARRAY_TASK_ID", 0)) if sys.argv[1] == "buggy" else 0
            for step in range(1, 7):
                diverged = task in (11, 40) and step > 2 or sys.argv[1] == "4000"
                print(f"step {step}/6 loss {float('nan') if diverged else 1 / step:.3f}", flush=True)
                if step == 3 and task in (3, 4, 5):
                    raise ValueError(f"bad rate {task / 10}")
                if step == 3 and task in (17, 58):
                    os.kill(os.getpid(), signal.SIGKILL)
                if step == 3 and task in (1, 2):
                    time.sleep(600)
            """;

    /** Sixty JVMs would take most of a minute, so only tasks that need it for their status have a gate. */
    private static final String TASK = "case $SLURM_ARRAY_TASK_ID in 11|40|3) gate='" + JOBSIFT
            + " run --gate --';; esac;" + " $gate python3 -S fit.py ";

    @TempDir
    Path folder;

    @Test
    void aSweepHasOneReportOneIncidentForEachCauseOneMailAndAGate() throws IOException {
        try (SlurmCluster slurm = new SlurmCluster(folder);
                MailServer mail = new MailServer()) {
            Files.writeString(slurm.work().resolve("fit.py"), FIT);
            try (Stack stack = Stack.configured("alerts: {receivers: [" + mail.receiver() + "]}\n", "up");
                    Running reader = stack.jobsift()
                            .with("PATH", slurm.tools() + ":" + System.getenv("PATH"))
                            .start("slurm", "--interval", 1, "--hook-dir", slurm.hookFolder())) {
                String sweep = slurm.submit(
                        "root",
                        TASK + "buggy",
                        "--array=1-60%20",
                        "--time=10",
                        "--mail-user=ana@lab.example",
                        "--mail-type=END");
                String blocked = slurm.submit("root", "touch blocked", "--dependency=afterok:" + sweep);
                for (String task : List.of(sweep + "_1", sweep + "_2")) {
                    Shipped.report(stack, task, report -> report.lines() == 3);
                    slurm.run("scontrol", "update", "JobId=" + task, "EndTime=now+1");
                }
                mailsSingleJobsOnceItsServerIsBack(stack, mail);

                Tasks tasks = stack.run("verdict", sweep, "--wait", 200, "--json")
                        .expect(20)
                        .json(Report.class)
                        .tasks();
                assertThat(tasks.counts()).isEqualTo(new Tasks.Counts(51, 0, 9, 0));
                assertThat(tasks.groups())
                        .extracting(group -> group.tasks().text(), Tasks.Group::kind, Tasks.Group::action)
                        .hasSize(4)
                        .contains(
                                tuple("3-5", CauseKind.APPLICATION, Action.FIX),
                                tuple("11,40", CauseKind.NUMERICAL, Action.FIX),
                                tuple("1-2", CauseKind.TIME_LIMIT, Action.MORE_TIME));
                String rerun = stack.run("verdict", sweep, "--rerun").expect(20).stdout();
                assertThat(rerun).isEqualTo("1-5,11,17,40,58\n");
                Report fromOneFile = stack.jobsift()
                        .with("PATH", slurm.tools() + ":" + System.getenv("PATH"))
                        .run(
                                "check",
                                "--each",
                                "--arrays",
                                "--json",
                                slurm.work().resolve("slurm-" + sweep + "_60.out"))
                        .expect(30)
                        .json(Report.class);
                assertThat(fromOneFile.tasks().rerun()).hasToString("1-59");
                stack.run("overrule", sweep, "VALID", "--reason", "Most are fine.")
                        .expect(2);
                assertThat(mail.awaitOneTo("ana@lab.example"))
                        .contains("ana@lab.example\nArray " + sweep + " is INVALID", "--array=" + rerun.strip());
                List<CauseKind> causes =
                        tasks.groups().stream().map(Tasks.Group::kind).toList();
                assertThat(await().atMost(Running.PATIENCE)
                                .until(() -> incidentsOf(stack, sweep), kinds -> kinds.containsAll(causes)))
                        .containsExactlyInAnyOrderElementsOf(causes);

                String diverged = slurm.submit("root", TASK + "buggy", "--array=11");
                String alsoBlocked = slurm.submit("root", "touch blocked", "--dependency=afterok:" + diverged);
                String mended = slurm.submit("root", TASK + "mended", "--array=" + rerun.strip());
                slurm.submit("root", "touch started", "--dependency=afterok:" + mended);
                reader.awaitThat(() -> Files.exists(slurm.work().resolve("started")));
                stack.run("verdict", mended, "--wait", 200).expect(0);
                await().atMost(Running.PATIENCE)
                        .pollInterval(Duration.ofMillis(500))
                        .until(() -> slurm.run("squeue", "-h", "-o", "%r", "-j", blocked + "," + alsoBlocked)
                                .equals("DependencyNeverSatisfied\n".repeat(2)));
                assertThat(slurm.work().resolve("blocked")).doesNotExist();
                assertThat(mail.await(4))
                        .hasSize(4)
                        .filteredOn(text -> text.contains("Array " + sweep + " "))
                        .hasSize(1);
            }
        }
    }

    private static List<CauseKind> incidentsOf(Stack stack, String array) {
        return stack.run("incidents", "--json").expect(0).jsonLines(Incident.class).stream()
                .filter(incident -> incident.jobs().get(0).startsWith(array + "_"))
                .map(Incident::kind)
                .toList();
    }

    /** The address that the server refuses holds up no other. */
    private void mailsSingleJobsOnceItsServerIsBack(Stack stack, MailServer mail) throws IOException {
        Path log = Files.writeString(folder.resolve("job.log"), "refining\ndouble free or corruption (out)\n");
        for (String owner : List.of("nobody", "bo")) {
            stack.run("ship", log, "--once", "--job", "of-" + owner, "--owner", owner, "--exit-code", 134)
                    .expect(0);
        }
        stack.process().awaitThat(() -> stack.process().stderr().contains("Cannot deliver to the receiver mail"));
        mail.start();

        assertThat(mail.awaitOneTo("bo@example.org"))
                .startsWith("bo@example.org\nJob of-bo is INVALID: crash\n")
                .containsSubsequence("1  refining", "2  double free", "Action: fix", "/jobs/");
    }

    @Test
    void snakemakeRetriesARunThatExitsWithZeroAndIsBroken() throws IOException {
        String recipes = Files.readString(Jobsift.ROOT.resolve("docs/recipes.md"));
        Files.writeString(
                folder.resolve("Snakefile"), recipes.split("```python\n")[1].split("```")[0]);
        Files.writeString(folder.resolve("fit.py"), FIT);
        ProcessBuilder snakemake = new ProcessBuilder("snakemake", "--cores", "1").directory(folder.toFile());
        snakemake.environment().merge("PATH", JOBSIFT.getParent().toString(), (rest, first) -> first + ":" + rest);
        snakemake.environment().put("JOBSIFT_HOME", folder.resolve("home").toString());

        try (Running workflow = new Running(snakemake)) {
            assertThat(workflow.finish().expect(0).stderr()).contains("INVALID", "Trying to restart job");
        }
        assertThat(folder.resolve("fit.txt"))
                .content()
                .contains("step 6/6 loss 0.167")
                .doesNotContain("nan");
    }
}
