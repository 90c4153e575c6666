package io.jobsift.server.intake;

import io.jobsift.protocol.http.Identity;
import io.jobsift.protocol.http.TokenRole;
import io.jobsift.server.access.Refusal;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/** Keeps one sender from taking the server's threads and memory, or the pipeline's time, from the others. */
final class Throttle {
    static final int MOST_AT_ONCE = 32;
    static final int MOST_AT_ONCE_OF_A_USER = 4;
    static final int MOST_AT_ONCE_OF_A_SERVICE = 16;

    /** A user who has sent nothing for so long may send that much at once. */
    static final int BURST_SECONDS = 16;

    /** Small records cost the pipeline more than their bytes. */
    static final int LEAST_RECORD_BYTES = 4096;

    private static final double NANOS_PER_SECOND = 1e9;

    private final long bytesPerSecond;
    private final LongSupplier nanoTime;
    private final Map<Identity, Account> accounts = new HashMap<>();
    private int underWay;

    Throttle(long bytesPerSecond, LongSupplier nanoTime) {
        this.bytesPerSecond = bytesPerSecond;
        this.nanoTime = nanoTime;
    }

    /** Throws {@link Refusal} with status 429 if the request has to wait. All tokens of a user share one account. */
    synchronized Permit admit(Identity sender) {
        boolean user = sender.role() == TokenRole.USER;
        Account account = accounts.computeIfAbsent(
                new Identity(sender.user(), sender.role(), null), _new -> new Account(nanoTime.getAsLong()));
        account.payOff(nanoTime.getAsLong());
        if (user && account.owedSeconds > BURST_SECONDS) {
            throw new Refusal(
                    429, "A user may ship " + (bytesPerSecond >> 10) + " KiB a second. Send this again in a moment.");
        }
        if (underWay == MOST_AT_ONCE
                || account.underWay == (user ? MOST_AT_ONCE_OF_A_USER : MOST_AT_ONCE_OF_A_SERVICE)) {
            throw new Refusal(429, "Too many batches are under way. Send this again in a moment.");
        }
        underWay++;
        account.underWay++;
        return new Permit(account);
    }

    /** One request's turn. */
    final class Permit implements AutoCloseable {
        private final Account account;

        private Permit(Account account) {
            this.account = account;
        }

        void charge(long bytes) {
            synchronized (Throttle.this) {
                account.owedSeconds += (double) bytes / bytesPerSecond;
            }
        }

        @Override
        public void close() {
            synchronized (Throttle.this) {
                underWay--;
                account.underWay--;
            }
        }
    }

    /** A leaky bucket, measured in the time that its bytes take at the allowed rate. */
    private static final class Account {
        private double owedSeconds;
        private long since;
        private int underWay;

        Account(long now) {
            since = now;
        }

        void payOff(long now) {
            owedSeconds = Math.max(0, owedSeconds - (now - since) / NANOS_PER_SECOND);
            since = now;
        }
    }
}
