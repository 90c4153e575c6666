package io.jobsift.bench.learn;

import io.jobsift.analysis.detect.Grades;
import io.jobsift.analysis.detect.StopReasons;
import io.jobsift.bench.accuracy.Programs;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bench/run learn}. The programs of the accuracy benchmark are left out, and serve as the test. */
@Command(
        name = "bench/run learn",
        sortOptions = false,
        description = "Learn from Debian's source code how programs say why they stop, and rewrite stop-reasons.txt.")
public final class Learn implements Callable<Integer> {
    /** So that no large package's habits prevail. */
    private static final int MOST_OF_A_KIND = 500;

    private static final String WEIGHTS = "analysis/src/main/resources/io/jobsift/analysis/detect/stop-reasons.txt";
    private static final List<String> HEAD = List.of(
            "# Written by \"bench/run learn\". An entry is a weight and a word, a pair of words or an affix.",
            "# ^ is a message's start, $ its end, * the rest of a word, and _ a number, name, path or quotation.");

    private final Path root = Path.of(System.getProperty("jobsift.root"));

    @Option(names = "--mirror", paramLabel = "URL", required = true, description = "A mirror of Debian 12.")
    private String mirror = "";

    @Option(names = "--cache", paramLabel = "DIR", description = "Keeps the downloads. Default: bench/target/sources.")
    private Path cache = root.resolve("bench/target/sources");

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Learn()).execute(arguments));
    }

    @Override
    public Integer call() {
        try {
            learn(new Mirror(mirror, cache));
            return 0;
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
            System.err.println("Nothing was learnt from " + mirror + ": " + e);
            return 2;
        }
    }

    private void learn(Mirror sources) throws IOException {
        Set<String> benchmarked = Programs.packages(root.resolve("bench/accuracy/programs"));
        List<List<Example>> training = new ArrayList<>();
        List<List<Example>> test = new ArrayList<>();
        List<SourcePackage> listed = sources.packages();
        listed.parallelStream()
                .flatMap(source -> read(sources, source).stream())
                .forEachOrdered(read -> (Collections.disjoint(read.source().binaries(), benchmarked) ? training : test)
                        .add(read.examples()));
        int lacking = listed.size() - training.size() - test.size();
        Model model = Model.fit(training.stream().map(Learn::belowAComplaint).toList());
        Files.write(
                root.resolve(WEIGHTS),
                Stream.concat(HEAD.stream(), model.entries().stream()).toList());
        System.out.println("Learnt " + model.weights().size() + " weights from " + training.size()
                + " packages, and tested on " + test.size() + " others. The mirror lacks " + lacking + ".");
        List<Example> unseen = test.stream().flatMap(List::stream).toList();
        Predicate<Example> byLexicon = example -> example.wording().failure() >= Grades.DOUBT;
        report("The lexicon", unseen, byLexicon);
        report(
                "With the weights",
                unseen,
                byLexicon.or(example -> StopReasons.isDoubt(
                        StopReasons.score(example.features(), model.weights()), example.wording())));
    }

    private record Read(SourcePackage source, List<Example> examples) {}

    /** Empty if the mirror lacks the package. */
    private static Optional<Read> read(Mirror sources, SourcePackage source) {
        try {
            return Optional.of(new Read(source, sample(sources.messagesOf(source))));
        } catch (FileNotFoundException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(source.archive() + " cannot be read", e);
        }
    }

    private static List<Example> sample(Set<Message> messages) {
        List<Message> mixed = new ArrayList<>(messages);
        // A rule knows usage messages, and the word is common in reports of memory.
        mixed.removeIf(message -> message.text().toLowerCase(Locale.ROOT).contains("usage"));
        Collections.shuffle(mixed, new Random(0));
        return Stream.of(true, false)
                .flatMap(stops -> mixed.stream()
                        .filter(message -> message.stops() == stops)
                        .limit(MOST_OF_A_KIND))
                .map(Example::of)
                .toList();
    }

    /** The weights are asked only where the lexicon is unsure. */
    private static List<Example> belowAComplaint(List<Example> examples) {
        return examples.stream()
                .filter(example -> example.wording().failure() < Grades.COMPLAINT)
                .toList();
    }

    private static void report(String title, List<Example> examples, Predicate<Example> doubts) {
        System.out.println(title + ": doubts " + share(examples, true, doubts) + " reasons for stopping, and "
                + share(examples, false, doubts) + " other messages.");
    }

    private static String share(List<Example> examples, boolean stops, Predicate<Example> doubts) {
        List<Example> all =
                examples.stream().filter(example -> example.stops() == stops).toList();
        return String.format(
                Locale.ROOT,
                "%.1f%% of %,d",
                100.0 * all.stream().filter(doubts).count() / all.size(),
                all.size());
    }
}
