package io.jobsift.ingest.slurm;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Rows as Slurm's tools print them, from {@code Column=value} pairs between spaces. A later pair wins. */
final class SlurmRows {
    private SlurmRows() {}

    static DelimitedRows.Row row(String pairs) {
        Map<String, String> fields = new LinkedHashMap<>();
        Stream.of(pairs.split(" +(?=([A-Z]|exit_|tres-)[A-Za-z]*=)"))
                .map(pair -> pair.split("=", 2))
                .forEach(pair -> fields.put(pair[0], pair[1]));
        return new DelimitedRows.Row(List.copyOf(fields.keySet()), List.copyOf(fields.values()));
    }

    static SlurmJob queued(String pairs) {
        return QueueFormat.parse(
                row("JobID=7 SubmitTime=100 RestartCnt=0 UserName=ana NodeList=n1 BatchHost=n1 WorkDir=/work"
                        + " State=RUNNING exit_code=0 DerivedEC=0 " + pairs));
    }

    static List<AccountingFormat.Attempt> accounted(String... rows) {
        return AccountingFormat.parse(Stream.of(rows)
                .map(pairs -> row("JobIDRaw=7 User=ana NodeList=n1 Submit=100 State=COMPLETED ExitCode=0:0 " + pairs))
                .toList());
    }
}
