package io.jobsift.processors.incidents;

import io.jobsift.schemas.Incident;

/** Where incidents go. */
interface IncidentSink {
    void publish(Incident incident);

    /** The incident is resolved and will never change again, so the topic need not keep it. */
    void forget(String id);
}
