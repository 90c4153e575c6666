package io.jobsift.cli.common;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.analysis.evidence.SourceReader;
import java.util.ArrayList;
import java.util.List;

/**
 * What the files of one job show.
 *
 * @param missing in words, what could not be read of them
 */
public record JobLogs(List<Evidence> evidence, List<String> missing) {
    public static JobLogs read(Engine engine, List<LogFile> files) {
        List<Evidence> evidence = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (LogFile file : files) {
            SourceReader reader = engine.readerWithoutTallies(file.name());
            file.read((bytes, length) -> reader.read(bytes, 0, length, null)).ifPresent(missing::add);
            evidence.add(reader.finish());
        }
        return new JobLogs(evidence, missing);
    }
}
