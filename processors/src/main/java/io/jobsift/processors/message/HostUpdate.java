package io.jobsift.processors.message;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.jobsift.processors.runtime.Text;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.HostNames;
import io.jobsift.schemas.JobId;
import org.jspecify.annotations.Nullable;

/** What the host stage is told, on {@link Topic#BY_HOST}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = HostUpdate.Said.class, name = "said"),
    @JsonSubTypes.Type(value = HostUpdate.Allocation.class, name = "allocation")
})
public sealed interface HostUpdate {

    /** Schedulers use short names where syslog may use full ones. */
    static String keyOf(String cluster, String host) {
        return cluster + "/" + Text.cut(HostNames.identity(host), JobId.LONGEST_NAME);
    }

    /** A kernel line that could bear on a job. */
    record Said(HostMessage message) implements HostUpdate {}

    /** A job has the host from {@code start} to {@code end}, in epoch milliseconds. The first release stored no {@code id}. */
    public record Allocation(
            String job,
            long start,
            long end,
            boolean wantsAnswer,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            JobId id)
            implements HostUpdate {
        private static final long SECOND = 1000;

        /** Schedulers and syslog both cut times to whole seconds, so the first and last second count in full. */
        public boolean covers(HostMessage message) {
            long second = message.time().getEpochSecond();
            return end > 0 && second >= start / SECOND && second <= end / SECOND;
        }
    }
}
