package io.jobsift.analysis.text;

import java.util.List;

/**
 * Finds what a log collector put before each line: syslog and journalctl, kubectl, Compose, CRI, GitLab, GitHub Actions,
 * Airflow and a mail's quotation marks. A wrapper names no process of the job, so only its time is kept.
 */
final class Wrappers {
    private static final int NO = -1;
    private static final int MOST = 4;
    private static final int LONGEST = 200;
    private static final List<String> AIRFLOW_RELAYS =
            List.of("subprocess.py:", "logging_mixin.py:", "ssh.py:", "docker.py:");

    private Wrappers() {}

    /** Where the line that the job printed begins. */
    static int skip(Line line) {
        int at = line.start;
        for (int i = 0; i < MOST && at < line.end; i++) {
            int next = wrapper(line, at);
            if (next == NO || !(next == line.end || line.at(next) == ' ')) {
                break;
            }
            at = Math.min(line.end, next + 1);
        }
        return at;
    }

    private static int wrapper(Line line, int at) {
        if (line.bytes[at] == '>') {
            return at + 1;
        }
        if (line.has(at, "[pod/")) {
            int close = find(line, at, ']');
            return close == NO ? NO : close + 1;
        }
        if (line.bytes[at] == '[') {
            return airflow(line, at + 1);
        }
        int time = Timestamps.skip(line, at);
        int next = time == NO ? compose(line, at) : afterTime(line, at, time);
        if (next != NO && time != NO) {
            line.timeAt = at;
        }
        return next == NO && time == NO ? actions(line, at) : next;
    }

    /** CRI's {@code stderr F}, GitLab's {@code 01E}, and syslog's {@code host program[pid]:}. */
    private static int afterTime(Line line, int time, int at) {
        if ((line.has(at, " stdout ") || line.has(at, " stderr ")) && "FP".indexOf(line.at(at + 8)) >= 0) {
            return at + 9;
        }
        if (line.at(at - 1) == 'Z' && line.skipDigits(at + 1) == at + 3 && "OE".indexOf(line.at(at + 3)) >= 0) {
            return at + 4;
        }
        int host = line.skipName(at + 1);
        int program = line.skipName(host + 1);
        if (line.at(at) != ' '
                || line.at(at + 1) == '-'
                || host == at + 1
                || line.at(host) != ' '
                || program == host + 1) {
            return NO;
        }
        if (line.at(program) == ':') {
            // Without a PID it could be a program's own "fatal error:", so the time and the host must look like
            // syslog's.
            boolean syslogs = line.at(time + 10) == 'T' || (Ascii.letter(line.at(time)) && line.at(time + 9) == ':');
            boolean kernel = line.has(host, " kernel:");
            return syslogs && !kernel && line.at(at + 1) >= 'a' && Ascii.digit(line.at(host - 1)) ? program + 1 : NO;
        }
        int pid = line.skipDigits(program + 1);
        return line.at(program) == '[' && pid > program + 1 && line.has(pid, "]:") ? pid + 2 : NO;
    }

    /** {@code time] {subprocess.py:93} INFO -}. The level says which stream the task wrote to, and nothing of its words. */
    private static int airflow(Line line, int at) {
        int time = Timestamps.skip(line, at);
        if (time == NO
                || !line.has(time, "] {")
                || AIRFLOW_RELAYS.stream().noneMatch(file -> line.has(time + 3, file))) {
            return NO;
        }
        int close = line.skipDigits(line.skipName(time + 3) + 1);
        if (!line.has(close, "} INFO -") && !line.has(close, "} WARNING -")) {
            return NO;
        }
        line.timeAt = at;
        return find(line, close, '-') + 1;
    }

    /** {@code service-1  |}, or a container's own name. A table's row has further bars. */
    private static int compose(Line line, int at) {
        int name = line.skipName(at);
        int bar = line.skipBlanks(name);
        int replica = name;
        while (replica > at && Ascii.digit(line.bytes[replica - 1])) {
            replica--;
        }
        boolean numbered = replica < name && replica > at + 1 && "-_".indexOf(line.bytes[replica - 1]) >= 0;
        if (line.at(at) < 'a' || bar == name || line.at(bar) != '|') {
            return NO;
        }
        return numbered || (bar > name + 1 && find(line, bar + 1, '|') == NO) ? bar + 1 : NO;
    }

    /** The job, the step and a time, with tabs between them, as {@code gh run view --log} prints them. */
    private static int actions(Line line, int at) {
        int job = find(line, at, '\t');
        int step = job == NO ? NO : find(line, job + 1, '\t');
        if (step == NO) {
            return NO;
        }
        // The first line of each step has a byte order mark.
        int start = line.at(step + 1) == (byte) 0xef ? step + 4 : step + 1;
        int time = Timestamps.skip(line, start);
        if (time == NO || line.at(time - 1) != 'Z') {
            return NO;
        }
        line.timeAt = start;
        return time;
    }

    private static int find(Line line, int from, char wanted) {
        int last = Math.min(line.end, from + LONGEST);
        for (int at = from; at < last; at++) {
            if (line.bytes[at] == wanted) {
                return at;
            }
        }
        return NO;
    }
}
