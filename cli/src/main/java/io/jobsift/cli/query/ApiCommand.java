package io.jobsift.cli.query;

import io.jobsift.cli.common.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;

/** A command that only talks to the API. */
abstract class ApiCommand implements Callable<Integer> {
    @Mixin
    private ServerOptions server;

    /** Returns the exit status. */
    abstract int run(ApiClient api) throws ApiFailure, InterruptedException;

    @Override
    public final Integer call() throws InterruptedException {
        try {
            return run(server.client());
        } catch (ApiFailure e) {
            throw e.asUserError();
        }
    }

    /** Says something beside the answer, after what has been printed of it. */
    static void note(String text) {
        Terminal.out().flush();
        Terminal.err().println(Terminal.safe(text));
    }
}
