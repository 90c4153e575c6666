package io.jobsift.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import io.jobsift.bench.JobLog.Mix;
import io.jobsift.bench.JobLog.Recipe;
import io.jobsift.bench.Turns.Entrant;
import io.jobsift.schemas.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;
import java.util.stream.Collectors;

/** {@code jobsift check} beside the tools that people read logs with today, as whole processes. */
final class CheckBenchmark {
    private static final String TEN_WORDS = String.join("|", JobLog.TEN_WORDS);
    private static final int INVALID = 20;

    private final Lab lab;
    private final int lines;

    /** The JVM that only prints a word. */
    static final class Word {
        private Word() {}

        public static void main(String[] arguments) {
            System.out.println("word");
        }
    }

    CheckBenchmark(Lab lab) {
        this.lab = lab;
        lines = lab.scaled(2_000_000);
    }

    void run() throws IOException, InterruptedException {
        startUp();
        Entrant usual = againstGrepAndSort(Mix.FAILING, 11);
        againstGrepAndSort(Mix.VARIED, 3);
        againstGrepAndSort(Mix.DISTINCT, 3);
        againstSlowPeers(usual);
        tenTimesLonger(usual);
        shortJobs();
    }

    private void startUp() throws IOException, InterruptedException {
        JobLog log = lab.log(new Recipe(Mix.FAILING, 50));
        // The first check of a new build writes the class archive.
        check(log);
        String classes = System.getProperty("java.class.path").split(":")[0];
        Turns turns = new Turns();
        Entrant check = turns.add(() -> check(log));
        Entrant word = turns.add(() -> lab.time(lab.command(Lab.jdk("java"), "-cp", classes, Word.class.getName()))
                .endedWith(0));
        turns.take(15);
        check.print("check, 50 lines");
        word.print("a JVM that prints a word");
        Lab.row("=> wall against that JVM", "%.1f", check.wall() / word.wall());
    }

    private Entrant againstGrepAndSort(Mix mix, int rounds) throws IOException, InterruptedException {
        JobLog log = lab.log(new Recipe(mix, lines));
        Turns turns = new Turns();
        Entrant check = turns.add(() -> check(log));
        Entrant grep = turns.add(() -> {
            Timed run =
                    lab.time(lab.command("grep", "-cE", TEN_WORDS, log.file())).endedWith(0);
            Lab.expect("grep", run.text(), log.linesWithTheTenWords());
            return run;
        });
        Entrant sort = turns.add(() -> sort(log));
        turns.take(rounds);
        check.print("check, %,d lines, %s".formatted(lines, mix));
        grep.print("grep -cE, ten words");
        sort.print("sort | uniq -c");
        Lab.row("=> CPU against grep", "%.1f", check.cpu() / grep.cpu());
        Lab.row("=> wall against sort | uniq -c", "%.2f", check.wall() / sort.wall());
        return check;
    }

    private Timed sort(JobLog log) throws IOException, InterruptedException {
        Timed run = lab.time(lab.command("sh", "-c", "sort \"$0\" | uniq -c", log.file()))
                .endedWith(0);
        // To sort, a progress bar's carriage return ends no line.
        try (Scanner counted = new Scanner(run.output(), ISO_8859_1).useDelimiter("\n")) {
            long sum = counted.tokens()
                    .map(String::stripLeading)
                    .mapToLong(line -> Long.parseLong(line, 0, line.indexOf(' '), 10))
                    .sum();
            Lab.expect("sort | uniq -c", sum, log.lines());
        }
        return run;
    }

    /** They get a tenth of the lines, and are compared by CPU time per line. */
    private void againstSlowPeers(Entrant usual) throws IOException, InterruptedException {
        JobLog log = lab.log(new Recipe(Mix.FAILING, lines / 10));
        Path rules = Files.writeString(
                lab.folder("sec").resolve("rules.sec"),
                JobLog.TEN_WORDS.stream()
                        .map(word -> "type=Single\nptype=SubStr\npattern=" + word + "\ndesc=" + word
                                + "\naction=write - %s\n")
                        .collect(Collectors.joining("\n")));
        Turns turns = new Turns();
        Entrant lnav = turns.add(
                () -> printsMatches(log, lab.command("lnav", "-n", "-c", ":filter-in (?-i)" + TEN_WORDS, log.file())));
        Entrant sec = turns.add(() -> printsMatches(
                log, lab.command("sec", "--conf=" + rules, "--input=" + log.file(), "--notail", "--fromstart")));
        turns.take(3);
        lnav.print("lnav, ten words, %,d lines".formatted(log.lines()));
        sec.print("SEC, ten rules, %,d lines".formatted(log.lines()));
        Lab.row("=> CPU per line against lnav", "%.2f", usual.cpu() / (10 * lnav.cpu()));
        Lab.row("=> CPU per line against SEC", "%.2f", usual.cpu() / (10 * sec.cpu()));
    }

    private Timed printsMatches(JobLog log, ProcessBuilder peer) throws IOException, InterruptedException {
        String name = peer.command().get(0);
        Timed run = lab.time(peer).endedWith(0);
        Lab.expect(name, run.lines(), log.linesWithTheTenWords());
        return run;
    }

    private void tenTimesLonger(Entrant usual) throws IOException, InterruptedException {
        JobLog log = JobLog.write(
                new Recipe(Mix.FAILING, 10 * lines), 1, lab.folder("long").resolve("job.log"));
        Turns turns = new Turns();
        Entrant check = turns.add(() -> check(log));
        turns.take(3);
        Files.delete(log.file());
        check.print("check, %,d lines".formatted(log.lines()));
        Lab.row("=> wall against a tenth of the lines", "%.1f", check.wall() / usual.wall());
    }

    private void shortJobs() throws IOException, InterruptedException {
        Jobs jobs = lab.jobs(new Recipe(Mix.FAILING, 100), 1, lab.scaled(2000));
        Turns turns = new Turns();
        Entrant check = turns.add(() -> {
            Timed run = lab.time(lab.jobsift("check", "--json", "--exit-code", 0, "--each", jobs.folder()))
                    .endedWith(INVALID);
            List<Report> reports = run.reports();
            Lab.expect("the number of reports", reports.size(), jobs.byId().size());
            for (Report report : reports) {
                String id = report.job().replaceFirst(".*slurm-(\\d+)\\.out", "$1");
                requireNonNull(jobs.byId().get(id), id).verify(report);
            }
            return run;
        });
        turns.take(3);
        check.print("check --each, %,d logs of 100 lines".formatted(jobs.byId().size()));
    }

    private Timed check(JobLog log) throws IOException, InterruptedException {
        Timed run = lab.time(lab.jobsift("check", "--json", "--exit-code", 0, log.file()))
                .endedWith(INVALID);
        log.verify(run.reports().get(0));
        return run;
    }
}
