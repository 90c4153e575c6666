package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Report;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that need no server, as a user runs them. */
class CheckIT {
    private static final String CRASH = "step 1/9\n[n1:7] Signal: Segmentation fault (11)\n";

    private final Jobsift jobsift = Jobsift.alone();

    @TempDir
    Path folder;

    record Row(long count, long line, String text, int processes) {}

    private Path file(String name, String text) throws IOException {
        return file(name, text.getBytes(UTF_8));
    }

    private Path file(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes);
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(text.getBytes(UTF_8));
        }
        return packed.toByteArray();
    }

    @Test
    void theReportPutsTheAnswerFirstAndLogTextCannotDriveTheTerminal() throws IOException {
        Path log = file("job.log", "free(): invalid pointer \u009b2J\u202e\u001b[2J\n");

        String report = jobsift.run("check", log).expect(20).stdout();

        assertThat(report)
                .startsWith("INVALID  job.log  ")
                .contains("Cause     line 1  free(): invalid pointer", "Next  ");
        assertThat(report).doesNotContain("\u001b", "\u009b", "\u202e");
    }

    @Test
    void packedFilesAndStdinGiveThePlainFilesAnswer() throws IOException {
        ProcessBuilder piped = jobsift.builder("check", "--json", "-")
                .redirectInput(file("in", gzip(CRASH)).toFile());

        assertThat(List.of(
                        jobsift.run("check", "--json", file("a.gz", gzip(CRASH))),
                        jobsift.run("check", "--json", file("a.zst", Zstd.compress(CRASH.getBytes(UTF_8)))),
                        new Running(piped).finish()))
                .allSatisfy(outcome -> assertThat(
                                outcome.expect(20).json(Report.class).cause().line())
                        .isEqualTo(2));
    }

    @Test
    void aPackedFileThatIsCutShortIsNeverValid() throws IOException {
        byte[] whole = gzip(IntStream.range(0, 50_000)
                .mapToObj(step -> "step " + step + "\n")
                .collect(Collectors.joining()));

        Outcome outcome = jobsift.run(
                "check", "--json", "--exit-code", 0, file("cut.gz", Arrays.copyOf(whole, whole.length / 2)));

        assertThat(outcome.expect(30).json(Report.class).missing())
                .singleElement()
                .asString()
                .contains("cut short");
    }

    @Test
    void aFolderIsOneJobAndEachKeepsAJobsStreamsTogether() throws IOException {
        file("run.o7", "Total wall time: 0:00:07\n");
        file("run.e7", CRASH);
        file("run.sh", "Segmentation fault\n");

        assertThat(jobsift.run("check", "--json", folder)
                        .expect(20)
                        .json(Report.class)
                        .cause()
                        .source())
                .isEqualTo("run.e7");
        file("run.o8", "Total wall time: 0:00:08\n");
        assertThat(jobsift.run("check", "--each", folder).expect(20).stdout())
                .contains("INVALID  run.o7  crash", "VALID    run.o8", "1 VALID, 1 INVALID");
    }

    @Test
    void aFoldersPackedLogsAreReadAndWhatCannotBeIsMissing() throws Exception {
        file("job.out", "Total wall time: 0:00:07\n");
        Files.createSymbolicLink(folder.resolve("rank1.err"), Path.of("gone"));
        assertThat(jobsift.run("check", "--json", "--exit-code", 0, folder)
                        .expect(30)
                        .json(Report.class)
                        .missing())
                .containsExactly("rank1.err could not be read: it is a link to gone, which is not there.");

        new Running(new ProcessBuilder("xz", file("job.err", CRASH).toString()))
                .finish()
                .expect(0);
        assertThat(jobsift.run("check", "--exit-code", 0, folder).expect(20).stdout())
                .contains("job.err.xz:2");
    }

    @Test
    void anArraysTasksGetOneReport() throws IOException {
        for (int task = 1; task <= 6; task++) {
            file("fit_77_" + task + ".out", "Total wall time: 0:00:07\n");
            file("fit_77_" + task + ".err", task == 3 || task == 4 ? CRASH : "");
        }
        Files.createSymbolicLink(folder.resolve("fit_77_9.out"), Path.of("gone"));
        file("other.log", "Total wall time: 0:00:07\n");

        List<Report> reports = jobsift.run("check", "--each", "--arrays", "--json", folder)
                .expect(2)
                .jsonLines(Report.class);
        assertThat(reports).extracting(Report::job).containsExactly("other.log", "77");
        assertThat(reports.get(1).tasks().rerun()).hasToString("3-4,9");

        Files.delete(folder.resolve("fit_77_9.out"));
        assertThat(jobsift.run("check", "--each", "--arrays", folder).expect(20).stdout())
                .contains("INVALID  77  An array of 6 tasks: 2 INVALID, 4 VALID.", "fit_77_3.err:2", "--array=3-4");
    }

    @Test
    void anArchiveIsReadLikeAFolder() throws Exception {
        file("a.out", "Total wall time: 0:00:07\n");
        file("b.out", "Total wall time: 0:00:07\n");
        file("b.err.gz", gzip(CRASH));
        Path archive = folder.resolve("sweep.tar.gz");
        new Running(new ProcessBuilder(
                        "tar", "-czf", archive.toString(), "-C", folder.toString(), "a.out", "b.out", "b.err.gz"))
                .finish()
                .expect(0);

        jobsift.run("check", "--exit-code", 0, archive).expect(20);
        assertThat(jobsift.run("check", "--each", archive).expect(20).stdout()).contains("1 VALID, 1 INVALID");
    }

    @Test
    void badInputGetsOneSentenceAndStatusTwo() throws IOException {
        byte[] noise = new byte[5000];
        new Random(1).nextBytes(noise);

        assertThat(jobsift.run("check", folder).expect(2).stderr())
                .contains("no logs in")
                .hasLineCount(1);
        assertThat(jobsift.run("check", folder.resolve("absent.log")).expect(2).stderr())
                .contains("no such file")
                .hasLineCount(1);
        assertThat(jobsift.run("fold", file("core", noise)).expect(2).stderr())
                .contains("binary")
                .hasLineCount(1);
    }

    @Test
    void slurmsAccountingEndsAJobOnlyIfTheFileIsFromItsTime() throws IOException {
        Path log = file("slurm-41.out", "step 1/9\n");
        long now = Files.getLastModifiedTime(log).to(TimeUnit.SECONDS);
        Files.setPosixFilePermissions(file("sacct", """
                        #!/bin/bash
                        declare JobID=41 JobIDRaw=41 $ANSWER
                        for option; do
                            [[ $option == --delimiter=* ]] && delimiter=${option#*=}
                            [[ $option == --format=* ]] && IFS=, read -ra columns <<<"${option#*=}"
                        done
                        for column in "${columns[@]}"; do printf %s "${!column}$delimiter"; done
                        """), PosixFilePermissions.fromString("rwx------"));
        Jobsift onCluster = jobsift.with("PATH", folder + ":" + System.getenv("PATH"));

        Report report = onCluster
                .with("ANSWER", "State=TIMEOUT ExitCode=0:0 Start=" + (now - 60) + " End=" + now)
                .run("check", "--json", log)
                .expect(20)
                .json(Report.class);

        assertThat(report.cause().kind()).isEqualTo(CauseKind.TIME_LIMIT);
        onCluster
                .with("ANSWER", "State=COMPLETED ExitCode=0:0 Start=1000 End=2000")
                .run("check", log)
                .expect(30);
    }

    @Test
    void foldCountsEveryLineOnce() throws IOException {
        Path log = file("job.log", "[a:1] hello\n[a:2] hello\n\n10%\r20%\nlast");

        assertThat(jobsift.run("fold", "--json", log).expect(0).jsonLines(Row.class))
                .containsExactly(
                        new Row(2, 1, "hello", 2),
                        new Row(1, 3, "", 1),
                        new Row(1, 4, "20%", 1),
                        new Row(1, 5, "last", 1));
    }

    @Test
    void aHugeLineAndMillionsOfDistinctLinesFitTheHeap() throws IOException {
        String hundred = "y".repeat(100);
        Path huge = folder.resolve("huge.log");
        Path distinct = folder.resolve("distinct.log");
        try (PrintWriter line = new PrintWriter(huge.toFile(), UTF_8);
                PrintWriter lines = new PrintWriter(distinct.toFile(), UTF_8)) {
            for (int i = 0; i < 2_000_000; i++) {
                line.print(hundred);
                char[] word = Integer.toString(i).toCharArray();
                for (int at = 0; at < word.length; at++) {
                    word[at] += 'g' - '0';
                }
                lines.println(word);
            }
            line.print(" double free or corruption (out)");
        }

        assertThat(jobsift.run("check", "--json", huge)
                        .expect(20)
                        .json(Report.class)
                        .limits())
                .hasSize(1);
        assertThat(jobsift.run("check", "--json", distinct)
                        .expect(30)
                        .json(Report.class)
                        .lines())
                .isEqualTo(2_000_000);
        Path head = Files.write(
                folder.resolve("head.log"), Files.readAllLines(distinct).subList(0, 120_000));
        List<Row> rows = jobsift.run("fold", "--json", head).expect(0).jsonLines(Row.class);
        assertThat(rows).hasSize(100_001);
        assertThat(rows.stream().mapToLong(Row::count).sum()).isEqualTo(120_000);
    }

    @Test
    void aSitesRulesAreTestedExplainedAndUsed() throws IOException {
        file(
                "site.yaml",
                "- {id: site.seats, role: cause, kind: environment, title: No licence, match: no seats left, examples: [no seats left]}\n");
        Path log = file("job.log", "[n1:7] no seats left\n");

        assertThat(jobsift.run("rules", "test", folder).expect(0).stdout()).contains("1 of 1");
        assertThat(jobsift.run("rules", "explain", "--rules", folder, "3: no seats left")
                        .expect(0)
                        .stdout())
                .contains("site.seats");
        jobsift.run("check", "--exit-code", 0, "--rules", folder, log).expect(20);
        Path settings = file("settings", "process: {rules: [" + folder + "]}\n");
        jobsift.with("JOBSIFT_CONFIG", settings.toString())
                .run("check", "--exit-code", 0, log)
                .expect(20);

        file("site.yaml", "- id: site.seats\n  role: bad\n  match: x\n");
        assertThat(jobsift.run("check", "--rules", folder, log).expect(2).stderr())
                .contains("site.yaml:2: \"bad\" is no role");
    }
}
