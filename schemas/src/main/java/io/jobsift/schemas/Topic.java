package io.jobsift.schemas;

import java.util.Map;

/** The topics that roles share. Keys are UTF-8; values are JSON unless they are frames. */
public enum Topic {
    /** Shipments in frames, and the processors' ticks, which have no value. */
    CHUNKS("jobsift.chunks", false),
    /** JSON lines from other shippers. */
    LINES("jobsift.lines", false),
    /** {@link HostMessage}s. */
    HOST_MESSAGES("jobsift.host-messages", false),
    /** {@link Decision}s. */
    DECISIONS("jobsift.decisions", true),
    /** Log blocks in frames, under their source's key. */
    LOGS("jobsift.logs", false),
    /** The processors' own: other shippers' lines under their job's key. */
    LINES_BY_JOB("jobsift.lines-by-job", false),
    /** The processors' own: all that is learnt of a job, under its key. */
    DIGESTS("jobsift.digests", false),
    /** The processors' own: kernel lines and allocations under their host. */
    BY_HOST("jobsift.by-host", false),
    /** The processors' own: valid runs, and requests for them, under owner, name and size. */
    BY_NAME("jobsift.by-name", false),
    /** {@link Event}s. */
    EVENTS("jobsift.events", false),
    /** {@link Report}s. */
    JOBS("jobsift.jobs", true),
    /** What the processors tell each other of jobs in trouble, by cluster. Its records are no contract. */
    SIGHTINGS("jobsift.sightings", false),
    /** {@link Incident}s, each followed by a null value a day or two after it has resolved. */
    INCIDENTS("jobsift.incidents", true),
    /** The processors' own: what the reports of an array's tasks say, under the array's key. */
    BY_ARRAY("jobsift.by-array", false),
    /** The {@link Report}s that owners are mailed: of jobs that ended badly or stalled, and of arrays that ended. */
    NOTICES("jobsift.notices", false),
    /** Silences, by id. */
    SILENCES("jobsift.silences", true),
    /** Records that could not be read or stored, unchanged, with the headers {@code topic} and {@code reason}. */
    DEAD_LETTERS("jobsift.dead-letters", false);

    private final String topicName;
    private final boolean compacted;

    Topic(String topicName, boolean compacted) {
        this.topicName = topicName;
        this.compacted = compacted;
    }

    public String topicName() {
        return topicName;
    }

    /** Its records hold reports, so the indexer deletes them when reports are past their retention. */
    public boolean quotesReports() {
        return this == JOBS || this == DECISIONS;
    }

    /**
     * The settings to create it with. The broker stamps what comes from nodes, so that no node's clock is trusted.
     */
    public Map<String, String> settings() {
        boolean fromNodes = this == CHUNKS || this == LINES || this == HOST_MESSAGES;
        return Map.of(
                "cleanup.policy", quotesReports() ? "compact,delete" : compacted ? "compact" : "delete",
                "message.timestamp.type", fromNodes ? "LogAppendTime" : "CreateTime");
    }
}
