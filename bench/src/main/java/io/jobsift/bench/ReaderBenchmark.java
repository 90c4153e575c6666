package io.jobsift.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.protocol.Shipment;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The reader's loop once it is compiled, in nanoseconds a line: with tallies as in the pipeline, and as in check. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-XX:+UseSerialGC", "-Xmx512m"})
public class ReaderBenchmark {
    private static final int LINES = 500_000;

    @Param({"FAILING", "DISTINCT"})
    public String mix = "";

    @Param({"false", "true"})
    public boolean tallies;

    private byte[] log = new byte[0];

    static void run() throws RunnerException {
        OptionsBuilder options = new OptionsBuilder();
        options.include(ReaderBenchmark.class.getName())
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true);
        for (RunResult result : new Runner(options.build()).run()) {
            Lab.row(
                    result.getParams().getParam("mix") + ", tallies "
                            + result.getParams().getParam("tallies"),
                    "%.0f ns a line",
                    result.getPrimaryResult().getScore());
        }
    }

    @Setup
    public void print() {
        Printer printer = new Printer(new JobLog.Recipe(JobLog.Mix.valueOf(mix), LINES), 1);
        StringBuilder text = new StringBuilder();
        while (printer.lines() < LINES) {
            text.append(printer.next());
        }
        log = text.toString().getBytes(ISO_8859_1);
    }

    @Benchmark
    @OperationsPerInvocation(LINES)
    public void read(Blackhole sink) {
        Engine engine = Engine.builtIn();
        SourceReader reader = tallies ? engine.reader("job.log", null) : engine.readerWithoutTallies("job.log");
        for (int at = 0; at < log.length; at += Shipment.Chunk.LARGEST) {
            reader.read(log, at, Math.min(Shipment.Chunk.LARGEST, log.length - at), null);
            sink.consume(reader.takeTallies());
        }
        Lab.expect("the lines read", reader.finish().lines(), LINES);
    }
}
