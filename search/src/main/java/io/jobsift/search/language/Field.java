package io.jobsift.search.language;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Role;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** What the query language can ask about. A field's name in a query is its name in the index. */
public enum Field {
    JOB(Type.NAME),
    OWNER(Type.NAME),
    CLUSTER(Type.NAME),
    HOST(Type.NAME),
    PID(Type.NUMBER),
    RANK(Type.NUMBER),
    RULE(Type.NAME),
    KIND(Type.CHOICE),
    ROLE(Type.CHOICE),
    TEXT(Type.WORDS),
    SOURCE(Type.NAME),
    LINE(Type.NUMBER),
    COUNT(Type.NUMBER),
    ATTEMPT(Type.NUMBER),
    KEY(Type.NAME),
    TEMPLATE(Type.NAME),
    FOLDED(Type.CHOICE),
    TIME(Type.TIME);

    enum Type {
        WORDS,
        NAME,
        CHOICE,
        NUMBER,
        TIME
    }

    private static final Map<String, String> KIBANAS_NAMES = Map.of("message", "text", "@timestamp", "time");

    private final Type type;

    Field(Type type) {
        this.type = type;
    }

    static Optional<Field> named(String name) {
        String own = KIBANAS_NAMES.getOrDefault(name.toLowerCase(Locale.ROOT), name);
        return Arrays.stream(values())
                .filter(field -> field.label().equalsIgnoreCase(own))
                .findFirst();
    }

    public static List<String> labels() {
        return Arrays.stream(values()).map(Field::label).toList();
    }

    /** The query that selects one value of a field, quoted so that the value stays text. */
    public static String term(String field, String value) {
        boolean plain = value.matches("[\\w.-]+") && !value.matches("(?i)and|or|not");
        return field + ":" + (plain ? value : '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"');
    }

    Type type() {
        return type;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The largest number that the index can compare it with. */
    long largest() {
        return this == LINE || this == COUNT ? Long.MAX_VALUE - 1 : Integer.MAX_VALUE - 1;
    }

    List<String> choices() {
        return switch (this) {
            case KIND -> Arrays.stream(CauseKind.values()).map(CauseKind::label).toList();
            case ROLE -> Arrays.stream(Role.values()).map(Role::label).toList();
            case FOLDED -> List.of("true", "false");
            default -> List.of();
        };
    }

    /** Its values in an event, unless they are numbers or times. */
    public Stream<String> names(Event event) {
        return switch (this) {
            case JOB -> Stream.of(event.job());
            case OWNER -> Stream.ofNullable(event.owner());
            case CLUSTER -> Stream.of(event.cluster());
            case HOST -> event.host().stream();
            case RULE -> Stream.ofNullable(event.rule());
            case KIND -> Stream.ofNullable(event.kind()).map(CauseKind::label);
            case ROLE -> Stream.ofNullable(event.role()).map(Role::label);
            case TEXT -> Stream.of(event.text());
            case SOURCE -> Stream.of(event.source());
            case KEY -> Stream.of(event.key());
            case TEMPLATE -> Stream.of(event.template());
            case FOLDED -> Stream.of(Boolean.toString(event.folded()));
            case PID, RANK, LINE, COUNT, ATTEMPT, TIME -> Stream.empty();
        };
    }

    /** Whether the event has a number or a time of this field in the range, whose ends are inclusive. */
    boolean reaches(Event event, long least, long most) {
        LongPredicate inside = number -> number >= least && number <= most;
        return switch (this) {
            case PID -> event.pid().stream().anyMatch(inside::test);
            case RANK ->
                least <= most && event.rank().stream().anyMatch(ranks -> ranks.lte() >= least && ranks.gte() <= most);
            case LINE -> inside.test(event.line());
            case COUNT -> inside.test(event.count());
            case ATTEMPT -> inside.test(event.attempt());
            case TIME -> inside.test(event.time().toEpochMilli());
            default -> false;
        };
    }
}
