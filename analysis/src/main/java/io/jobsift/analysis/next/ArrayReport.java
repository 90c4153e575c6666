package io.jobsift.analysis.next;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.ArrayTasks;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Check;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Tasks;
import io.jobsift.schemas.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes one report of an array's tasks, in one pass and in time that grows with their number. */
public final class ArrayReport {
    /** The most tasks that a report covers. The list of those to rerun then always fits into a Kafka record. */
    public static final int MOST_TASKS = 100_000;

    /** Further causes are told apart by their kind alone. */
    private static final int MOST_CAUSES = 25;

    private static final int LONGEST_LISTS = 700_000;
    private static final List<Verdict> WORST_FIRST =
            List.of(Verdict.INVALID, Verdict.SUSPECT, Verdict.UNKNOWN, Verdict.VALID);
    private static final List<Check.Status> WORST_CHECK_FIRST =
            List.of(Check.Status.FAIL, Check.Status.UNKNOWN, Check.Status.PASS);

    private final BitSet known = new BitSet();
    private final BitSet over = new BitSet();
    private final Map<Verdict, BitSet> verdicts = new EnumMap<>(Verdict.class);
    private final Map<TaskCause, Members> causes = new HashMap<>();
    private final Map<String, Check> checks = new TreeMap<>();
    private final Peers peers = new Peers();
    private long lines;

    /** The tasks of one cause, with the first of the worst as their example. */
    private record Members(BitSet indices, Verdict verdict, Tasks.Example example) {}

    /** Tasks that the scheduler knows of. The array is not VALID until each has a VALID report. */
    public void expect(ArrayTasks tasks) {
        known.or(tasks.indices());
    }

    /** Takes each task once, by rising index. */
    public void add(TaskSummary task) {
        known.set(task.index());
        over.set(task.index(), task.over());
        with(task.verdict()).set(task.index());
        lines += task.lines();
        for (Check check : task.checks()) {
            checks.merge(
                    check.name(),
                    new Check(check.name(), check.status(), "Task " + task.index() + ": " + check.detail()),
                    (first, next) ->
                            WORST_CHECK_FIRST.indexOf(next.status()) < WORST_CHECK_FIRST.indexOf(first.status())
                                    ? next
                                    : first);
        }
        if (task.fault() != null) {
            addFault(task, task.fault());
        } else if (task.over()) {
            peers.add(task);
        }
    }

    private void addFault(TaskSummary task, Tasks.Example fault) {
        CauseKind kind = fault.cause().kindAsCause();
        TaskCause exact = TaskCause.of(kind, fault.cause().rule(), fault.cause().text());
        causes.merge(
                        causes.size() < MOST_CAUSES || causes.containsKey(exact) ? exact : TaskCause.any(kind),
                        new Members(new BitSet(), task.verdict(), fault),
                        (first, next) -> rank(next.verdict()) < rank(first.verdict())
                                ? new Members(first.indices(), next.verdict(), next.example())
                                : first)
                .indices()
                .set(task.index());
    }

    /** The key of an array's report, which no job has. */
    public static String key(JobId array) {
        return Ids.of("array", array.address(), requireNonNullElse(array.owner(), ""));
    }

    /**
     * The report, at revision 0 and without timing.
     *
     * @param complete no task is expected that has not been named
     */
    public Report report(JobId array, JobInfo info, String rulesVersion, boolean complete) {
        int total = known.cardinality();
        int unfinished = total - over.cardinality();
        BitSet rerun = (BitSet) known.clone();
        rerun.andNot(with(Verdict.VALID));
        int invalid = with(Verdict.INVALID).cardinality();
        int suspect = with(Verdict.SUSPECT).cardinality();
        int valid = with(Verdict.VALID).cardinality();
        Tasks.Counts counts = new Tasks.Counts(valid, suspect, invalid, total - valid - suspect - invalid);

        List<String> missing = new ArrayList<>();
        if (unfinished > 0) {
            missing.add(unfinished + " of " + total + " tasks are pending, still run or have no report.");
        } else if (!complete) {
            missing.add("More tasks may still come.");
        }
        List<String> limits = new ArrayList<>();
        if (total > MOST_TASKS) {
            missing.add("The array has more than " + MOST_TASKS + " tasks, and only so many are judged together.");
        }
        Tasks tasks = fitting(new Tasks(total, unfinished, counts, groups(), ArrayTasks.of(rerun), outliers()), limits);
        Verdict verdict = invalid > 0
                ? Verdict.INVALID
                : suspect > 0
                        ? Verdict.SUSPECT
                        : rerun.isEmpty() && missing.isEmpty() ? Verdict.VALID : Verdict.UNKNOWN;
        boolean ended = unfinished == 0 && complete;
        Finding cause = tasks.groups().isEmpty()
                ? null
                : tasks.groups().get(0).example().cause();
        return new Report(
                Report.SCHEMA,
                key(array),
                array.cluster(),
                array.job(),
                array.submitted(),
                0,
                array.owner(),
                0,
                rulesVersion,
                verdict,
                ended ? JobState.ENDED : JobState.RUNNING,
                ended,
                null,
                null,
                null,
                lines,
                summary(tasks),
                cause,
                Stream.ofNullable(cause).toList(),
                List.copyOf(checks.values()),
                missing,
                limits,
                info,
                null,
                null,
                null,
                null,
                null,
                null,
                tasks);
    }

    private List<Tasks.Group> groups() {
        return causes.values().stream()
                .sorted(Comparator.comparingInt((Members members) -> rank(members.verdict()))
                        .thenComparingInt(members -> -members.indices().cardinality())
                        .thenComparingInt(members -> members.indices().nextSetBit(0)))
                .map(members -> new Tasks.Group(
                        members.verdict(),
                        members.example().cause().kindAsCause(),
                        members.example().cause().title(),
                        members.example().cause().action(),
                        members.indices().cardinality(),
                        ArrayTasks.of(members.indices()),
                        members.example()))
                .toList();
    }

    private List<Tasks.Outliers> outliers() {
        return peers.outliers().entrySet().stream()
                .map(odd ->
                        new Tasks.Outliers(odd.getKey(), odd.getValue().cardinality(), ArrayTasks.of(odd.getValue())))
                .toList();
    }

    /** Only {@code rerun} is always there. */
    private static Tasks fitting(Tasks tasks, List<String> limits) {
        long length = Stream.of(
                        Stream.of(tasks.rerun()),
                        tasks.groups().stream().map(Tasks.Group::tasks),
                        tasks.outliers().stream().map(Tasks.Outliers::tasks))
                .flatMap(lists -> lists)
                .mapToLong(list -> String.valueOf(list).length())
                .sum();
        if (length <= LONGEST_LISTS) {
            return tasks;
        }
        limits.add("The tasks of each cause are too scattered to list.");
        return new Tasks(
                tasks.total(),
                tasks.unfinished(),
                tasks.counts(),
                tasks.groups().stream()
                        .map(group -> new Tasks.Group(
                                group.verdict(),
                                group.kind(),
                                group.title(),
                                group.action(),
                                group.count(),
                                null,
                                group.example()))
                        .toList(),
                tasks.rerun(),
                tasks.outliers().stream()
                        .map(odd -> new Tasks.Outliers(odd.text(), odd.count(), null))
                        .toList());
    }

    private static String summary(Tasks tasks) {
        Tasks.Counts counts = tasks.counts();
        String verdicts = Stream.of(
                        Map.entry(Verdict.INVALID, counts.invalid()),
                        Map.entry(Verdict.SUSPECT, counts.suspect()),
                        Map.entry(Verdict.UNKNOWN, counts.unknown()),
                        Map.entry(Verdict.VALID, counts.valid()))
                .filter(count -> count.getValue() > 0)
                .map(count -> count.getValue() + " " + count.getKey())
                .collect(Collectors.joining(", "));
        return "An array of " + tasks.total() + (tasks.total() == 1 ? " task: " : " tasks: ") + verdicts + "."
                + (tasks.unfinished() == 0 ? "" : " Not finished: " + tasks.unfinished() + ".")
                + (tasks.outliers().isEmpty() ? "" : " Some differ from their peers.");
    }

    private BitSet with(Verdict verdict) {
        return verdicts.computeIfAbsent(verdict, _verdict -> new BitSet());
    }

    private static int rank(Verdict verdict) {
        return WORST_FIRST.indexOf(verdict);
    }
}
