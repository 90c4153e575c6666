package io.jobsift.schemas;

/**
 * One {@code jobsift run} inside a scheduler's job.
 *
 * @param id tells it from the job's other steps
 * @param program what it runs
 */
public record Step(String id, String program) {
    public Step {
        JobId.checkName("step", id);
        JobId.checkName("program", program);
    }
}
