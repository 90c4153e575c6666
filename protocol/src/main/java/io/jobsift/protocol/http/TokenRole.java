package io.jobsift.protocol.http;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a token allows. */
public enum TokenRole {
    /** Reads, changes and ships the jobs of one owner. */
    USER,
    /** Does all that for every owner. */
    OPERATOR,
    /** Ships for every owner, and reads nothing. */
    SHIPPER;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
