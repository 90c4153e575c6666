package io.jobsift.ingest.slurm;

import io.jobsift.schemas.Ids;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * The output of a Slurm tool. Users choose job names and paths, which may hold any separator and any newline, so the
 * separator is random and rows are told by counting fields.
 */
final class DelimitedRows {
    private DelimitedRows() {}

    static String newSeparator() {
        return "|" + Ids.of(UUID.randomUUID()).substring(0, 12) + "|";
    }

    /** One row's fields, by column. One that was not asked for is empty. */
    record Row(List<String> columns, List<String> fields) {
        String get(String column) {
            int index = columns.indexOf(column);
            return index < 0 ? "" : fields.get(index);
        }
    }

    /** Each field is followed by the separator, and each row by a newline. */
    static List<Row> rows(String text, String separator, List<String> columns) throws IOException {
        List<String> fields = List.of(text.split(Pattern.quote(separator), -1));
        if (fields.size() % columns.size() != 1
                || !fields.get(fields.size() - 1).isBlank()) {
            throw new IOException("Slurm's answer does not have the columns that were asked for");
        }
        List<Row> rows = new ArrayList<>();
        for (int from = 0; from + columns.size() < fields.size(); from += columns.size()) {
            List<String> row = new ArrayList<>(fields.subList(from, from + columns.size()));
            row.set(0, row.get(0).strip());
            rows.add(new Row(columns, row));
        }
        return rows;
    }
}
