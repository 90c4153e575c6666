package io.jobsift.processors.incidents;

import static io.jobsift.processors.incidents.SampleJob.NOON;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A made-up day of 1,000 hosts, 10,000 jobs and 200 owners, as the reports of its jobs. The page on alerts describes
 * it; change both together.
 */
final class SimulatedDay {
    static final String CRASHER = "user7";

    private static final int HOSTS = 1_000;
    private static final int JOBS = 10_000;
    private static final int OWNERS = 200;
    private static final int DAY = 86_400;
    private static final int OUTAGE = 20 * 60;
    private static final List<CauseKind> HOST_FAULTS = List.of(CauseKind.GPU, CauseKind.FABRIC, CauseKind.STORAGE);
    /** The share of jobs that meet each kind on a healthy machine, in thousandths. */
    private static final Map<CauseKind, Integer> BACKGROUND = new TreeMap<>(Map.ofEntries(
            Map.entry(CauseKind.APPLICATION, 50),
            Map.entry(CauseKind.TIME_LIMIT, 40),
            Map.entry(CauseKind.CANCELLED, 40),
            Map.entry(CauseKind.HOST_MEMORY, 20),
            Map.entry(CauseKind.CRASH, 15),
            Map.entry(CauseKind.ENVIRONMENT, 15),
            Map.entry(CauseKind.GPU_MEMORY, 10),
            Map.entry(CauseKind.SLOWDOWN, 10),
            Map.entry(CauseKind.NUMERICAL, 5),
            Map.entry(CauseKind.LAUNCHER, 5),
            Map.entry(CauseKind.HANG, 5),
            Map.entry(CauseKind.GPU, 5),
            Map.entry(CauseKind.FABRIC, 5),
            Map.entry(CauseKind.STORAGE, 5),
            Map.entry(CauseKind.NODE_FAILURE, 2)));

    final List<BadHost> badHosts = new ArrayList<>();
    final List<Report> reports = new ArrayList<>();
    final Set<String> outageJobs = new HashSet<>();

    private final SplittableRandom random;
    private final double badHostRate;
    private final int outageStart;
    private int jobs;

    /** {@code badHostRate} is the share of its jobs that a bad host breaks. */
    SimulatedDay(long seed, double badHostRate) {
        this.random = new SplittableRandom(seed);
        this.badHostRate = badHostRate;
        outageStart = random.nextInt(2 * 3600, 22 * 3600);
        int[] bad = random.ints(0, HOSTS).distinct().limit(HOST_FAULTS.size()).toArray();
        for (int i = 0; i < bad.length; i++) {
            badHosts.add(new BadHost(host(bad[i]), HOST_FAULTS.get(i), random.nextInt(8 * 3600)));
        }
        while (jobs < JOBS) {
            submit();
        }
        reports.sort(Comparator.comparing(report -> report.timing().updated()));
    }

    /** One job, or an array whose tasks start together, pack four to a host and share their owner's mistakes. */
    private void submit() {
        String owner = random.nextInt(25) == 0 ? CRASHER : "user" + (int) (OWNERS * Math.pow(random.nextDouble(), 2));
        int start = random.nextInt(DAY);
        int first = random.nextInt(HOSTS);
        int tasks = random.nextInt(100) == 0 ? random.nextInt(5, 40) : 1;
        int width = tasks > 1 || random.nextBoolean() ? 1 : 2 << (int) (6 * Math.pow(random.nextDouble(), 2));
        int seconds = (int) (120 * Math.pow(90, random.nextDouble()));
        CauseKind own = owner.equals(CRASHER) ? pick(List.of(CauseKind.CRASH, CauseKind.GPU)) : background();
        int rule = random.nextInt(3);
        for (int task = 0; task < tasks && jobs < JOBS; task++) {
            int from = first + task / 4;
            List<String> hosts = IntStream.range(from, from + width)
                    .mapToObj(SimulatedDay::host)
                    .toList();
            List<Fault> faults = faultsOfTheMachine(hosts, start, start + seconds);
            if (own != null) {
                faults.add(new Fault(start + seconds / 2 + random.nextInt(30), own, rule, pick(hosts), false));
            }
            run("job" + jobs++, owner, hosts, start, start + seconds, faults);
        }
    }

    private List<Fault> faultsOfTheMachine(List<String> hosts, int start, int end) {
        List<Fault> faults = new ArrayList<>();
        for (BadHost bad : badHosts) {
            if (hosts.contains(bad.name()) && end > bad.since() && random.nextDouble() < badHostRate) {
                faults.add(new Fault(
                        random.nextInt(Math.max(start, bad.since()), end),
                        bad.kind(),
                        random.nextInt(3),
                        bad.name(),
                        false));
            }
        }
        // A job notices the outage at its next write, which comes every five minutes on average.
        int noticed = Math.max(start, outageStart) + (int) (-300 * Math.log(1 - random.nextDouble()));
        if (random.nextInt(10) < 6 && noticed < Math.min(end, outageStart + OUTAGE)) {
            faults.add(new Fault(noticed, CauseKind.STORAGE, random.nextInt(3), pick(hosts), true));
        }
        return faults;
    }

    private void run(String name, String owner, List<String> hosts, int start, int end, List<Fault> faults) {
        SampleJob job = new SampleJob(name, owner, hosts).seenAt(at(start));
        reports.add(job.running(at(start)));
        Fault fault =
                faults.stream().min(Comparator.comparingInt(Fault::second)).orElse(null);
        if (fault == null) {
            add(job.ended(at(end)));
            return;
        }
        if (fault.ofOutage()) {
            outageJobs.add(name);
        }
        Role role = fault.kind() == CauseKind.SLOWDOWN ? Role.WARNING : Role.CAUSE;
        job.finds(SampleJob.finding(
                fault.kind(), fault.kind().label() + "." + "abc".charAt(fault.rule()), role, named(fault, hosts), 1));
        add(job.running(at(fault.second())));
        add(job.ended(at(role == Role.WARNING ? end : fault.second() + 20)));
    }

    /** The right host in 6 cases of 10; else with a peer, a peer alone, every host, or none. */
    private List<String> named(Fault fault, List<String> hosts) {
        List<String> peers =
                hosts.stream().filter(host -> !host.equals(fault.host())).toList();
        String peer = peers.isEmpty() ? fault.host() : pick(peers);
        return switch (random.nextInt(10)) {
            case 0 -> Stream.of(fault.host(), peer).distinct().toList();
            case 1 -> List.of(peer);
            case 2 -> hosts;
            case 3 -> List.of();
            default -> List.of(fault.host());
        };
    }

    private @Nullable CauseKind background() {
        int draw = random.nextInt(1000);
        for (Map.Entry<CauseKind, Integer> kind : BACKGROUND.entrySet()) {
            draw -= kind.getValue();
            if (draw < 0) {
                return kind.getKey();
            }
        }
        return null;
    }

    private void add(Report report) {
        if (report.timing().updated().isBefore(at(DAY))) {
            reports.add(report);
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String host(int number) {
        return "n" + number % HOSTS;
    }

    static Instant at(int second) {
        return NOON.plusSeconds(second);
    }

    record BadHost(String name, CauseKind kind, int since) {}

    private record Fault(int second, CauseKind kind, int rule, String host, boolean ofOutage) {}
}
