package io.jobsift.cli.query;

import com.fasterxml.jackson.core.type.TypeReference;
import io.jobsift.config.UserError;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Report;
import io.jobsift.server.api.Api;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The job that a command is about. */
final class JobArgument {
    static final TypeReference<Report> REPORT = new TypeReference<>() {};

    @Parameters(
            index = "0",
            paramLabel = "JOB",
            description = "A job's id, which means its latest attempt, or an attempt's key.")
    private String job;

    @Option(
            names = "--cluster",
            paramLabel = "NAME",
            description = "The job's cluster, where several use the same ids.")
    private @Nullable String cluster;

    @Option(
            names = "--owner",
            paramLabel = "USER",
            description = "The job's owner, where several have used the id. Default: you, if you have.")
    private @Nullable String owner;

    /** {@code current} says that the report reflects all that was shipped before it was asked for. */
    record Found(Report report, boolean current) {}

    /** Waits for the pipeline to catch up, and for up to so many seconds for the report to be final. */
    Found find(ApiClient api, long seconds) throws ApiFailure {
        if (job.isEmpty() || job.length() > JobId.LONGEST_NAME) {
            throw new UserError("A job's id has 1 to " + JobId.LONGEST_NAME + " characters.");
        }
        return api.send(
                "GET",
                ApiPath.of("/verdict")
                        .with("job", job)
                        .with("cluster", cluster)
                        .with("owner", owner)
                        .with("prefer_owner", System.getProperty("user.name"))
                        .with("wait", seconds),
                null,
                answer -> new Found(
                        ApiClient.json(answer, REPORT), "true".equals(answer.getHeaderField(Api.CURRENT_HEADER))));
    }
}
