package io.jobsift.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.alerts.silence.Silence;
import io.jobsift.alerts.silence.SilenceRequest;
import io.jobsift.protocol.http.Identity;
import io.jobsift.protocol.http.Receipt;
import io.jobsift.schemas.Action;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Check;
import io.jobsift.schemas.Comparison;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.NextStep;
import io.jobsift.schemas.Overrule;
import io.jobsift.schemas.Progress;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.TaskEnd;
import io.jobsift.schemas.Tasks;
import io.jobsift.schemas.Timing;
import io.jobsift.schemas.Verdict;
import io.jobsift.search.client.Page;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.read.CauseCost;
import io.jobsift.search.read.HeatMap;
import io.jobsift.search.read.LogLine;
import io.jobsift.search.read.LogSource;
import io.jobsift.search.read.LossReport;
import io.jobsift.search.read.Overview;
import io.jobsift.search.read.Search;
import io.jobsift.search.read.SearchHits;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class OpenApiTest {
    private static final JsonNode DESCRIPTION = Api.description();
    /** It is never asked anything. */
    private static final Search SEARCH = Search.open(SearchAccess.plain("http://opensearch.invalid"));

    private static final Map<String, Class<?>> RECORDS = Stream.of(
                    Report.class,
                    Finding.class,
                    Check.class,
                    JobInfo.class,
                    Progress.class,
                    Progress.Point.class,
                    Comparison.class,
                    Overrule.class,
                    Timing.class,
                    Action.class,
                    NextStep.class,
                    NextStep.Line.class,
                    TaskEnd.class,
                    Tasks.class,
                    Tasks.Counts.class,
                    Tasks.Example.class,
                    Tasks.Group.class,
                    Tasks.Outliers.class,
                    Event.class,
                    Event.Range.class,
                    ListedIncident.Silenced.class,
                    Silence.class,
                    Silence.Conditions.class,
                    SilenceRequest.class,
                    Identity.class,
                    Receipt.class,
                    ListedIncident.class,
                    SearchHits.class,
                    Overview.class,
                    Overview.Bar.class,
                    Overview.Facet.class,
                    Overview.Value.class,
                    HeatMap.class,
                    HeatMap.Row.class,
                    CauseCost.class,
                    LossReport.class,
                    LossReport.Cost.class,
                    LossReport.Share.class,
                    LossReport.Unexplained.class,
                    LogSource.class,
                    LogLine.class,
                    Overruling.class,
                    Problem.class,
                    Verdict.class,
                    JobState.class,
                    CauseKind.class,
                    Role.class)
            .collect(Collectors.toMap(
                    type -> type.getName().replaceAll(".*\\.(Search|Listed(?=Incident$))?|\\$", ""), type -> type));

    @AfterAll
    static void close() {
        SEARCH.close();
    }

    private static String operation(String method, String path, Stream<String> parameters) {
        return method.toUpperCase(Locale.ROOT) + " " + path + " "
                + parameters.sorted().toList();
    }

    private static Stream<String> fields(Class<?> type) {
        return Json.mapper()
                .getSerializationConfig()
                .introspect(Json.mapper().constructType(type))
                .findProperties()
                .stream()
                .flatMap(field -> field.getAccessor().hasAnnotation(JsonUnwrapped.class)
                        ? fields(field.getRawPrimaryType())
                        : Stream.of(field.getName()));
    }

    private static JsonNode resolved(JsonNode reference) {
        return DESCRIPTION.at(reference.asText().substring(1));
    }

    @Test
    void describesExactlyTheRoutesAndTheParametersThatTheyTake() {
        List<String> described = DESCRIPTION
                .get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(method -> operation(
                                method.getKey(),
                                path.getKey(),
                                method.getValue()
                                        .get("parameters")
                                        .valueStream()
                                        .map(parameter -> resolved(parameter.get("$ref")))
                                        .filter(parameter ->
                                                parameter.get("in").asText().equals("query"))
                                        .map(parameter -> parameter.get("name").asText()))))
                .toList();

        assertThat(new Api(SEARCH, null, null, null)
                        .routes().stream()
                                .map(route ->
                                        operation(route.method().name(), route.path(), route.parameters().stream())))
                .containsExactlyInAnyOrderElementsOf(described);
        assertThat(DESCRIPTION.at("/servers/0/url").asText()).isEqualTo(Api.PREFIX);
    }

    @Test
    void describesExactlyTheFieldsOfEachRecord() {
        assertThat(DESCRIPTION.at("/components/schemas").properties())
                .hasSizeGreaterThan(RECORDS.size())
                .allSatisfy(schema -> {
                    Class<?> type = schema.getKey().endsWith("Page") ? Page.class : RECORDS.get(schema.getKey());
                    if (type.isEnum()) {
                        assertThat(schema.getValue().get("enum"))
                                .isEqualTo(Json.mapper().valueToTree(type.getEnumConstants()));
                    } else {
                        assertThat(schema.getValue().get("properties").fieldNames())
                                .toIterable()
                                .as(schema.getKey())
                                .containsExactlyInAnyOrderElementsOf(
                                        fields(type).toList());
                    }
                });
    }

    @Test
    void refersOnlyToWhatItHolds() {
        assertThat(DESCRIPTION.findValues("$ref"))
                .isNotEmpty()
                .noneMatch(reference -> resolved(reference).isMissingNode());
    }
}
