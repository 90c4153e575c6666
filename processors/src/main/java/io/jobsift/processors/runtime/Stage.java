package io.jobsift.processors.runtime;

import org.jspecify.annotations.Nullable;

/** The work of one stage on one partition. It is made anew whenever the task starts, so its fields never outlive an abort. */
public interface Stage {
    /** Throws {@link FormatException} for a record that it cannot use. */
    void accept(Input input);

    /** Called after a record has gone to the dead letters. */
    default void lost(Input input) {}

    /** Whether its records come from shippers that do not redact, so that the dead letters must. */
    default boolean takesUnredacted() {
        return false;
    }

    /** The partition goes elsewhere, or the process ends. */
    default void close() {}

    /**
     * A record.
     *
     * @param key empty if it has none, as is the value
     * @param reread the round of reading again that it belongs to, if it is a copy made for that
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Input(
            String key, byte[] value, long time, @Nullable String reread) {
        /** Marks a copy; its value names the round. */
        public static final String REREAD_HEADER = "jobsift.reread";
    }
}
