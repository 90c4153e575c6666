package io.jobsift.cli.common;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.config.UserError;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What the files of one job show.
 *
 * @param missing in words, what could not be read of them
 */
public record JobLogs(List<Evidence> evidence, List<String> missing) {
    /** Throws {@link UserError} if none of the files can be read. */
    public static JobLogs read(Engine engine, List<LogFile> files) {
        return read(engine, files, UnaryOperator.identity());
    }

    /** The engine sees each log's text through the filter. */
    public static JobLogs read(Engine engine, List<LogFile> files, UnaryOperator<InputStream> filter) {
        List<Evidence> evidence = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (LogFile file : files) {
            missing.addAll(file.read((name, text) -> {
                SourceReader reader = engine.readerWithoutTallies(name);
                LogFile.forEachBlock(filter.apply(text), (bytes, length) -> reader.read(bytes, 0, length, null));
                evidence.add(reader.finish());
            }));
        }
        if (evidence.isEmpty() && !missing.isEmpty()) {
            throw new UserError(String.join("\n", missing));
        }
        return new JobLogs(evidence, missing);
    }
}
