package io.jobsift.protocol.http;

import java.util.List;

/**
 * The answer to a batch, once Kafka has it.
 *
 * @param refused why each of the other records will never be taken; a reason is given once
 */
public record Receipt(int stored, List<String> refused) {
    public Receipt {
        refused = List.copyOf(refused);
    }
}
