package io.jobsift.stack.settings;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import io.jobsift.alerts.routing.AlertRoute;
import io.jobsift.alerts.routing.Receiver;
import io.jobsift.alerts.routing.Routing;
import io.jobsift.config.UserError;
import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Key;
import io.jobsift.config.settings.Keys;
import io.jobsift.config.settings.Spelling;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Turns the {@code alerts} section into a routing. */
public final class AlertSettings {
    private AlertSettings() {}

    public static Routing of(Configuration configuration) {
        List<Receiver> receivers = records(configuration, Keys.RECEIVERS, Receiver.class);
        List<AlertRoute> routes = records(configuration, Keys.ROUTES, AlertRoute.class);
        try {
            return new Routing(receivers, routes)
                    .plus(configuration.list(Keys.WEBHOOKS), configuration.list(Keys.ALERTMANAGERS));
        } catch (IllegalArgumentException e) {
            throw new UserError(e.getMessage() + ". See the alerts section of the configuration.", e);
        }
    }

    private static <T> List<T> records(Configuration configuration, Key<String> key, Class<T> type) {
        List<String> fields = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getName)
                .map(name -> name.replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT))
                .toList();
        UserError wrongShape =
                configuration.refuse(key, "must be a list of entries with " + String.join(", ", fields) + ".");
        try {
            JsonNode list = Json.mapper().readTree(configuration.get(key).orElse("[]"));
            if (!list.isArray() || !list.valueStream().allMatch(JsonNode::isObject)) {
                throw wrongShape;
            }
            List<T> records = new ArrayList<>();
            for (JsonNode item : list) {
                item.fieldNames().forEachRemaining(field -> checkField(configuration, key, field, fields));
                records.add(Json.mapper()
                        .readerFor(type)
                        .with(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
                        .readValue(item));
            }
            return records;
        } catch (ValueInstantiationException e) {
            throw configuration.refuse(
                    key, "is wrong: " + requireNonNullElse(e.getCause(), e).getMessage() + ".");
        } catch (InvalidFormatException e) {
            throw configuration.refuse(key, complaint(e));
        } catch (IOException e) {
            throw wrongShape;
        }
    }

    private static void checkField(Configuration configuration, Key<String> key, String field, List<String> fields) {
        if (!fields.contains(field)) {
            throw configuration.refuse(key, "has no field " + field + ". " + Spelling.advice(field, fields, fields));
        }
    }

    /** Only a wrong choice is quoted, since an address may be a secret. */
    private static String complaint(InvalidFormatException failure) {
        Object[] choices = failure.getTargetType().getEnumConstants();
        if (choices == null) {
            return "has a malformed " + failure.getPath().get(0).getFieldName() + ".";
        }
        return "has \"" + failure.getValue() + "\", which is none of " + Json.text(choices) + ".";
    }
}
