package io.jobsift.search.language;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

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
    FOLDED(Type.CHOICE),
    TIME(Type.TIME);

    enum Type {
        WORDS,
        NAME,
        CHOICE,
        NUMBER,
        TIME
    }

    private final Type type;

    Field(Type type) {
        this.type = type;
    }

    static Optional<Field> named(String name) {
        return Arrays.stream(values())
                .filter(field -> field.label().equalsIgnoreCase(name))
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
}
