package io.jobsift.bench.accuracy;

/** What came of one run of a recipe. */
sealed interface Planting {
    String name();

    byte[] log();

    @SuppressWarnings("ArrayRecordComponent") // a log need not be text, and is never compared
    record Labelled(String name, byte[] log, Label label) implements Planting {}

    /** The run did not go as planned, so no label follows from the plan. */
    @SuppressWarnings("ArrayRecordComponent")
    record Dropped(String name, byte[] log, String reason) implements Planting {}
}
