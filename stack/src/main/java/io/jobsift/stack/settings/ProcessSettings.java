package io.jobsift.stack.settings;

import io.jobsift.analysis.Engine;
import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Keys;
import io.jobsift.processors.ProcessorSettings;
import io.jobsift.processors.runtime.Deadlines;
import io.jobsift.schemas.KafkaAccess;
import java.nio.file.Path;
import java.util.List;

/** Reads the {@code process} section. */
public final class ProcessSettings {
    private ProcessSettings() {}

    public static ProcessorSettings of(
            Configuration configuration, KafkaAccess kafka, Path stateFolder, int replication) {
        return new ProcessorSettings(
                kafka,
                stateFolder,
                configuration.get(Keys.THREADS).orElse(1),
                replication,
                deadlines(configuration),
                RedactionSettings.redactor(List.of(), List.of()));
    }

    public static Engine engine(Configuration configuration) {
        return RuleFolders.engine(configuration.list(Keys.RULES));
    }

    private static Deadlines deadlines(Configuration configuration) {
        Deadlines usual = Deadlines.DEFAULT;
        return new Deadlines(
                configuration.get(Keys.CLOSE_AFTER).orElse(usual.close()),
                configuration.get(Keys.LOST_AFTER).orElse(usual.lost()),
                configuration.get(Keys.STALL_AFTER).orElse(usual.stall()),
                configuration.get(Keys.EXPIRE_AFTER).orElse(usual.expiry()));
    }
}
