package io.jobsift.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code bench/run}. It ends with a failure as soon as a program gives a wrong answer. */
@Command(
        name = "bench/run",
        description = "Measure jobsift beside its peers. Also: bench/run accuracy, bench/run drill, bench/run soak.")
public final class Bench implements Callable<Integer> {
    @Parameters(paramLabel = "NAME", description = "Any of ${COMPLETION-CANDIDATES}, in any case. Default: all.")
    private List<Name> names = new ArrayList<>();

    @Option(names = "--scale", paramLabel = "FRACTION", description = "Shrink the work, to try the benchmarks out.")
    private double scale = 1;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    enum Name {
        CHECK,
        READER,
        PIPELINE,
        THREADS,
        ALERTS,
        FLEET,
        HEAP,
        SEARCH,
        SERVER,
        SHIPPER
    }

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Bench())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        if (!(scale >= 0.01 && scale <= 1)) {
            System.err.println("--scale needs a fraction from 0.01 to 1.");
            return 2;
        }
        try (Lab lab = new Lab(Path.of(System.getProperty("jobsift.root")), scale)) {
            for (Name name : names.isEmpty() ? List.of(Name.values()) : names) {
                lab.announce(name.toString().toLowerCase(Locale.ROOT));
                run(name, lab);
            }
        }
        return 0;
    }

    private static void run(Name name, Lab lab) throws Exception {
        switch (name) {
            case CHECK -> new CheckBenchmark(lab).run();
            case READER -> ReaderBenchmark.run();
            case PIPELINE -> PipelineBenchmark.run(lab);
            case THREADS -> ThreadsBenchmark.run(lab);
            case ALERTS -> AlertBenchmark.run(lab);
            case FLEET -> FleetBenchmark.run(lab);
            case HEAP -> HeapBenchmark.run(lab);
            case SEARCH -> SearchBenchmark.run(lab);
            case SERVER -> ServerBenchmark.run(lab);
            case SHIPPER -> ShipperBenchmark.run(lab);
        }
    }
}
