package io.jobsift.cli.check;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.cli.common.Colour;
import io.jobsift.cli.common.LogFile;
import io.jobsift.cli.common.LogFiles;
import io.jobsift.cli.common.RulesOption;
import io.jobsift.cli.common.Terminal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Print a log with its repeats folded. The counts add up to its lines.")
final class FoldCommand implements Callable<Integer> {
    private static final int UNREADABLE = 2;

    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "The files or folders of one job, plain or packed; - is stdin.")
    private List<Path> paths = List.of();

    @Option(names = "--json", description = "Print each message as one line of JSON.")
    private boolean json;

    @Mixin
    private RulesOption rules;

    @Override
    public Integer call() {
        Engine engine = rules.engine();
        FoldedLog log = new FoldedLog();
        List<String> sources = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (LogFile file : LogFiles.named(paths)) {
            missing.addAll(file.read((name, text) -> {
                SourceReader reader = engine.reader(name, null);
                sources.add(name);
                LogFile.forEachBlock(text, (bytes, length) -> {
                    reader.read(bytes, 0, length, null);
                    log.add(name, reader.takeTallies());
                });
                reader.countLastLine();
                log.add(name, reader.takeTallies());
            }));
        }
        log.messages().forEach(message -> print(message, sources.size() > 1));
        Terminal.out().flush();
        if (log.overflowed()) {
            Terminal.err().println("There are too many different messages to list; the last row counts the rest.");
        }
        missing.stream().map(Terminal::safe).forEach(Terminal.err()::println);
        return missing.isEmpty() ? 0 : UNREADABLE;
    }

    private void print(FoldedLog.Message message, boolean withSource) {
        if (json) {
            Terminal.printJson(message);
            return;
        }
        String place = withSource ? message.source() + ":" + message.line() : Long.toString(message.line());
        String who = message.processes() > 1 ? "  [" + message.processes() + " processes]" : "";
        Terminal.out()
                .printf(
                        "%8s %9s  %s%s%n",
                        Terminal.safe(place),
                        message.count() > 1 ? message.count() + "×" : "",
                        Terminal.safe(message.folded() ? message.template() : message.text()),
                        who.isEmpty() ? "" : Colour.FAINT.paint(who));
    }
}
