package io.jobsift.processors;

import org.jspecify.annotations.Nullable;

/** The work of one stage on one partition. It is made anew whenever the task starts, so its fields never outlive an abort. */
interface Stage {
    /** Throws {@link FormatException} for a record that it cannot use. */
    void accept(Input input);

    /** Called after a record has gone to the dead letters. */
    default void lost(Input input) {}

    /**
     * A record.
     *
     * @param key empty if it has none, as is the value
     * @param reread the round of reading again that it belongs to, if it is a copy made for that
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Input(
            String key, byte[] value, long time, @Nullable String reread) {}
}
