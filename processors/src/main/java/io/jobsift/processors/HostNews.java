package io.jobsift.processors;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.JobId;
import java.util.Locale;
import java.util.regex.Pattern;

/** What the host stage is told, on {@link Topic#BY_HOST}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = HostNews.Said.class, name = "said"),
    @JsonSubTypes.Type(value = HostNews.Allocation.class, name = "allocation")
})
sealed interface HostNews {
    Pattern ADDRESS = Pattern.compile("[0-9.]+");

    /** Schedulers use short names where syslog may use full ones. */
    static String keyOf(String cluster, String host) {
        int dot = host.indexOf('.');
        String name = dot <= 0 || ADDRESS.matcher(host).matches() ? host : host.substring(0, dot);
        return cluster + "/" + Text.cut(name, JobId.LONGEST_NAME).toLowerCase(Locale.ROOT);
    }

    /** A kernel line that could bear on a job. */
    record Said(HostMessage message) implements HostNews {}

    /** A job has the host from {@code start} to {@code end}, in epoch milliseconds. */
    record Allocation(String job, long start, long end, boolean wantsAnswer) implements HostNews {
        private static final long SECOND = 1000;

        /** Schedulers and syslog both cut times to whole seconds, so the first and last second count in full. */
        boolean covers(HostMessage message) {
            long second = message.time().getEpochSecond();
            return end > 0 && second >= start / SECOND && second <= end / SECOND;
        }
    }
}
