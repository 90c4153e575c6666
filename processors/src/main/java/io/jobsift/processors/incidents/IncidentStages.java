package io.jobsift.processors.incidents;

import org.apache.kafka.streams.Topology;

/** The part of the topology that writes {@link Topic#INCIDENTS}. */
public final class IncidentStages {
    private IncidentStages() {}

    /** {@code parentNode} forwards every published report as a {@code Record<String, Report>} under its job's key. */
    public static void addTo(Topology topology, String parentNode) {}
}
