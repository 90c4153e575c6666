package io.jobsift.ingest.slurm;

import java.util.ArrayList;
import java.util.List;

/** Slurm's short form for lists of nodes, such as {@code gpu[01-03,07],login1}. */
public final class HostList {
    /** A shipment holds about 1 MiB, so a larger allocation is cut here. */
    private static final int MOST_HOSTS = 20_000;

    private HostList() {}

    public static List<String> expand(String list) {
        List<String> hosts = new ArrayList<>();
        int start = 0;
        boolean inBrackets = false;
        for (int i = 0; i <= list.length(); i++) {
            char c = i < list.length() ? list.charAt(i) : ',';
            inBrackets = c == '[' || (inBrackets && c != ']' && i < list.length());
            if (c == ',' && !inBrackets) {
                expand("", list.substring(start, i).strip(), hosts);
                start = i + 1;
            }
        }
        return hosts;
    }

    private static void expand(String done, String rest, List<String> hosts) {
        int open = rest.indexOf('[');
        int close = rest.indexOf(']');
        if (open < 0 || close < open) {
            if (!(done + rest).isEmpty() && hosts.size() < MOST_HOSTS) {
                hosts.add(done + rest);
            }
            return;
        }
        for (String range : rest.substring(open + 1, close).split(",")) {
            if (range.matches("\\d{1,9}(-\\d{1,9})?")) {
                String[] ends = range.split("-");
                int last = Integer.parseInt(ends[ends.length - 1]);
                for (int n = Integer.parseInt(ends[0]); n <= last && hosts.size() < MOST_HOSTS; n++) {
                    expand(
                            done + rest.substring(0, open) + padded(String.valueOf(n), ends[0].length()),
                            rest.substring(close + 1),
                            hosts);
                }
            }
        }
    }

    static String padded(String number, int width) {
        return "0".repeat(Math.max(0, width - number.length())) + number;
    }
}
