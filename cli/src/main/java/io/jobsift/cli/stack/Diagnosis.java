package io.jobsift.cli.stack;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** One thing that {@code doctor} looked at. With {@code --json} it is printed as it is. */
record Diagnosis(String check, Status status, String detail) {
    static Diagnosis ok(String check, String detail) {
        return new Diagnosis(check, Status.OK, detail);
    }

    static Diagnosis warn(String check, String detail) {
        return new Diagnosis(check, Status.WARN, detail);
    }

    static Diagnosis fail(String check, String detail) {
        return new Diagnosis(check, Status.FAIL, detail);
    }

    enum Status {
        OK,
        WARN,
        FAIL;

        @JsonValue
        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
