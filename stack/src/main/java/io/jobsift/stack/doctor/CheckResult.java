package io.jobsift.stack.doctor;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** One thing that {@code doctor} looked at. With {@code --json} it is printed as it is. */
public record CheckResult(String check, Status status, String detail) {
    static CheckResult ok(String check, String detail) {
        return new CheckResult(check, Status.OK, detail);
    }

    static CheckResult warn(String check, String detail) {
        return new CheckResult(check, Status.WARN, detail);
    }

    static CheckResult fail(String check, String detail) {
        return new CheckResult(check, Status.FAIL, detail);
    }

    public enum Status {
        OK,
        WARN,
        FAIL;

        @JsonValue
        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
