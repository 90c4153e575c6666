package io.jobsift.cli.query;

import com.fasterxml.jackson.core.type.TypeReference;
import io.jobsift.cli.common.Terminal;
import io.jobsift.schemas.Incident;
import io.jobsift.search.client.Page;
import io.jobsift.server.api.ListedIncident;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jobsift incidents}. */
@Command(description = "List incidents: those that are firing, then the rest, newest first.")
public final class IncidentsCommand extends ApiCommand {
    private static final TypeReference<Page<ListedIncident>> INCIDENTS = new TypeReference<>() {};

    @Mixin
    private ListOptions list;

    @Option(names = "--status", paramLabel = "STATUS", description = "Only firing or only resolved ones.")
    private @Nullable String status;

    @Option(names = "--scope", paramLabel = "SCOPE", description = "Only those of a job, a host or the fleet.")
    private @Nullable String scope;

    @Option(names = "--json", description = "Print each incident as a JSON object on a line.")
    private boolean json;

    @Override
    int run(ApiClient api) throws ApiFailure {
        TextTable table = new TextTable("STATUS", "SCOPE", "KIND", "JOBS", "AGE", "WHAT");
        long total = list.read(
                ApiPath.of("/incidents").with("status", status).with("scope", scope),
                page -> api.get(page, INCIDENTS),
                json ? Terminal::printJson : incident -> add(incident, table));
        table.print(Terminal.out());
        list.explain(total);
        if (total == 0 && !json) {
            note("No incidents were found.");
        }
        return 0;
    }

    private static void add(ListedIncident listed, TextTable table) {
        Incident incident = listed.incident();
        ListedIncident.Silenced silenced = listed.silenced();
        String prefix = silenced == null
                ? ""
                : "Silenced by " + silenced.by() + " until " + silenced.until().truncatedTo(ChronoUnit.SECONDS) + ". ";
        table.add(
                incident.status().label(),
                incident.scope().label(),
                incident.kind().label(),
                incident.jobCount(),
                TextTable.age(incident.started()),
                prefix
                        + incident.text()
                        + (incident.suggestion() == null ? "" : " Consider: " + incident.suggestion()));
    }
}
