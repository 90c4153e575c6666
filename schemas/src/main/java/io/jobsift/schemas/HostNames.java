package io.jobsift.schemas;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Host names as logs and schedulers spell them. */
public final class HostNames {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,127}");
    private static final Pattern ADDRESS = Pattern.compile("[0-9.]+");
    /** Every machine is localhost, and Slurm reads ALL and DEFAULT as every node. */
    private static final Set<String> NO_ONE_HOST = Set.of("localhost", "all", "default", "127.0.0.1", "0.0.0.0");

    private HostNames() {}

    /** Whether it names one host and means nothing else to a shell or to Slurm. No other name is ever blamed. */
    public static boolean isPlain(String name) {
        return PLAIN.matcher(name).matches() && !NO_ONE_HOST.contains(identity(name));
    }

    /** The same for {@code n012} and {@code N012.example.org}. */
    public static String identity(String name) {
        int dot = name.indexOf('.');
        return (dot <= 0 || ADDRESS.matcher(name).matches() ? name : name.substring(0, dot)).toLowerCase(Locale.ROOT);
    }

    /** The allocation's own spelling of a printed name, if exactly one of its hosts answers to it. */
    public static Optional<String> in(List<String> allocation, String printed) {
        if (allocation.contains(printed)) {
            return Optional.of(printed);
        }
        String wanted = identity(printed);
        List<String> alike = allocation.stream()
                .filter(host -> identity(host).equals(wanted))
                .toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }
}
