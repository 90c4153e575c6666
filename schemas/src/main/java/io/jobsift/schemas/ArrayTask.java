package io.jobsift.schemas;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Task {@code index} of the job array {@code array}. Every shipper spells its id as {@code 12_3}. */
public record ArrayTask(String array, int index) {
    private static final Pattern ID = Pattern.compile("(\\d+)_(0|[1-9]\\d{0,8})");

    /** Empty for an id of another form. */
    public static Optional<ArrayTask> of(String job) {
        Matcher id = ID.matcher(job);
        return id.matches() ? Optional.of(new ArrayTask(id.group(1), Integer.parseInt(id.group(2)))) : Optional.empty();
    }

    /** The task's own job id. */
    public String job() {
        return array + "_" + index;
    }
}
