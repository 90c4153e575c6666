package io.jobsift.analysis.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;

/** Strips what launchers and libraries put before a message, however it is stacked, into a line's fields. */
final class Prefixes {
    private static final int NO = -1;
    private static final int MOST = 8;
    private static final int LONGEST_LOGGER_HEAD = 200;
    private static final List<String> HOST_WORDS = List.of("node", "worker", "host", "gpu", "server", "master");

    private Prefixes() {}

    static void strip(Line line) {
        int start = Wrappers.skip(line);
        int at = start;
        int text = line.skipBlanks(at);
        // Blanks before a bracket, such as a frame's number, leave the line indented.
        int beforeBracket = line.at(text) == '[' ? text - start : 0;
        for (int i = 0; i < MOST && text < line.end; i++) {
            int next = prefix(line, text, text == start);
            if (next == NO) {
                break;
            }
            at = line.at(next) == ' ' ? next + 1 : next;
            text = line.skipBlanks(at);
        }
        line.from = text;
        line.indent = Math.max(beforeBracket, text - at);
    }

    private static int prefix(Line line, int at, boolean first) {
        int b = line.bytes[at];
        if (b == '[') {
            return bracketed(line, at + 1);
        }
        if (b == '(') {
            int time = enclosedTime(line, at + 1, ')');
            return time == NO ? actor(line, at + 1) : time;
        }
        if (Ascii.digit(b)) {
            int digits = line.skipDigits(at);
            if (line.at(digits) == ':' && digits - at <= 7 && line.rank() == Line.NONE && endsLabel(line, digits + 1)) {
                line.rankAt(at, digits);
                return digits + 1;
            }
            // Seconds since 1970, as "ts %.s" writes them.
            if (digits == at + 10 && line.at(digits) == '.' && line.skipDigits(digits + 1) == digits + 7) {
                return line.at(digits + 7) == ' ' ? digits + 7 : NO;
            }
        } else if (!Ascii.letter(b)) {
            return NO;
        }
        int time = Timestamps.skip(line, at);
        if (time != NO) {
            line.timeAt = at;
            return afterTime(line, time);
        }
        int logger = b >= 'A' && b <= 'W' ? logger(line, at) : NO;
        return logger == NO ? named(line, at, first) : logger;
    }

    /**
     * The head that some Python loggers put on every line, those of a traceback too: {@code E0311 10:00:01.1 77 a.py:14]}
     * and {@code ERROR 03-11 10:00:01 [a.py:14]}. That of glog in other languages stays, and only its level is read.
     */
    private static int logger(Line line, int at) {
        boolean letter = line.skipDigits(at + 1) >= at + 4 && "IWEFV".indexOf(line.bytes[at]) >= 0;
        int level = at + 1;
        while (!letter && line.at(level) >= 'A' && line.at(level) <= 'Z') {
            level++;
        }
        if (!letter && (line.at(level + 3) != '-' || line.at(level + 9) != ':' || line.at(level) != ' ')) {
            return NO;
        }
        int close = level;
        while (close < line.end && close < at + LONGEST_LOGGER_HEAD && line.bytes[close] != ']') {
            close++;
        }
        int number = close;
        while (Ascii.digit(line.bytes[number - 1])) {
            number--;
        }
        if (line.at(close) != ']' || number == close || line.at(number - 1) != ':') {
            return NO;
        }
        HeadLevel said = level(line.bytes[at], letter);
        if (!line.has(number - 4, ".py:")) {
            line.level = letter && said.isGrave() ? said : line.level;
            return NO;
        }
        line.level = said;
        // The compiler's lines go on with a frame's id, such as [0/1].
        int frame = line.skipDigits(close + 3);
        boolean compiler = line.has(close + 1, " [")
                && frame > close + 3
                && line.at(frame) == '/'
                && line.at(line.skipDigits(frame + 1)) == ']';
        return compiler ? line.skipDigits(frame + 1) + 1 : close + 1;
    }

    private static HeadLevel level(byte initial, boolean alone) {
        return switch (initial) {
            case 'F' -> HeadLevel.FATAL;
            case 'E', 'C' -> alone ? HeadLevel.LOGGED_ERROR : HeadLevel.ERROR;
            default -> HeadLevel.MILD;
        };
    }

    private static boolean endsLabel(Line line, int at) {
        return at >= line.end || line.bytes[at] == ' ';
    }

    /** Takes the mark that sets a time off, or the host and tag of a kernel line as syslog writes it. */
    private static int afterTime(Line line, int at) {
        if (line.at(at) == ':' || line.at(at) == '|') {
            return at + 1;
        }
        if (line.has(at, " -") || line.has(at, " |")) {
            return endsLabel(line, at + 2) ? at + 2 : at;
        }
        int name = line.skipName(at + 1);
        if (line.at(name) == ' ' && line.has(name, " kernel:")) {
            host(line, at + 1, name);
            return name + " kernel:".length();
        }
        return at;
    }

    private static int enclosedTime(Line line, int at, char close) {
        int time = Timestamps.skip(line, at);
        if (time == NO || line.at(time) != close) {
            return NO;
        }
        line.timeAt = at;
        return afterTime(line, time + 1);
    }

    private static int bracketed(Line line, int at) {
        int digits = line.skipDigits(at);
        if (digits > at && (line.at(digits) == ',' || line.at(digits) == ']')) {
            return line.at(digits) == ',' ? streamTag(line, digits + 1) : rankTag(line, at, digits);
        }
        int time = enclosedTime(line, at, ']');
        if (time != NO) {
            return time;
        }
        int seconds = line.skipDigits(line.skipBlanks(at));
        if (seconds > at
                && line.at(seconds) == '.'
                && line.skipDigits(seconds + 1) == seconds + 7
                && line.at(seconds + 7) == ']') {
            return seconds + 8;
        }
        int word = line.has(at, "rank") ? at + 4 : line.has(at, "default") ? at + 7 : NO;
        if (word != NO && line.skipDigits(word) > word && line.has(line.skipDigits(word), "]:")) {
            digits = line.skipDigits(word);
            // torchrun's "default" tag counts within a node, so any other label knows better.
            if (line.bytes[at] == 'r' || line.rank() == Line.NONE) {
                line.rankAt(word, digits);
            }
            return digits + 2;
        }
        int name = line.skipName(at);
        if (name > at && line.at(name) == '@' && line.at(line.skipDigits(name + 1)) == ',') {
            return streamTag(line, line.skipDigits(name + 1) + 1);
        }
        return name > at && line.at(name) == ':' ? hostAndPid(line, at, name) : NO;
    }

    /** {@code 3]<stderr>:} of Open MPI's tags. */
    private static int streamTag(Line line, int at) {
        int digits = line.skipDigits(at);
        if (digits == at || !(line.has(digits, "]<stderr>:") || line.has(digits, "]<stdout>:"))) {
            return NO;
        }
        line.rankAt(at, digits);
        return digits + "]<stderr>:".length();
    }

    /** {@code [3]} is a rank, except after {@code [host:pid]}, where it numbers a frame. */
    private static int rankTag(Line line, int at, int digits) {
        if (line.at(digits + 1) == '<') {
            return streamTag(line, at);
        }
        if ((line.pid() != Line.NONE && !line.has(at - ") [".length(), ") [")) || digits - at > 7) {
            return NO;
        }
        line.rankAt(at, digits);
        return digits + 1;
    }

    /** {@code [host:pid]}, and UCX's {@code [host:pid :0:tid]}. */
    private static int hostAndPid(Line line, int at, int name) {
        int digits = line.skipDigits(name + 1);
        int close = digits;
        while (line.at(close) == ' ' || line.at(close) == ':' || Ascii.digit(line.at(close))) {
            close++;
        }
        if (digits == name + 1 || line.at(close) != ']' || line.skipDigits(at) == name || line.endsSourceFile(name)) {
            return NO;
        }
        host(line, at, name);
        line.pidAt(name + 1, digits);
        return close + 1;
    }

    /** Ray's {@code (Actor pid=7)}, and SkyPilot's {@code (worker1, rank=1, pid=7, ip=10.0.0.1)}, whose rank is a node's. */
    private static int actor(Line line, int at) {
        int name = line.skipName(at);
        name = line.has(name, ", rank=") ? line.skipDigits(name + ", rank=".length()) : name;
        name += line.at(name) == ',' ? 1 : 0;
        int pid = line.has(name, " pid=") ? name + 5 : name == at + 3 && line.has(at, "pid=") ? at + 4 : NO;
        if (pid == NO || line.skipDigits(pid) == pid) {
            return NO;
        }
        int digits = line.skipDigits(pid);
        int close = line.has(digits, ", ip=") ? line.skipName(digits + 5) : digits;
        if (line.at(close) != ')') {
            return NO;
        }
        line.pidAt(pid, digits);
        if (close > digits) {
            host(line, digits + 5, close);
        }
        return close + 1;
    }

    /** NCCL's {@code host:pid:tid [gpu]}, pdsh's {@code host:} and PSM's {@code host.pid} glued to the text. */
    private static int named(Line line, int at, boolean first) {
        int name = line.skipName(at);
        if (line.at(name) == ':') {
            int pid = line.skipDigits(name + 1);
            if (pid > name + 1 && line.at(pid) == ':') {
                int thread = line.skipDigits(pid + 1);
                int device = line.skipDigits(thread + 2);
                if (thread > pid + 1 && line.has(thread, " [") && line.at(device) == ']') {
                    host(line, at, name);
                    line.pidAt(name + 1, pid);
                    return device + 1;
                }
            }
            if (first && endsLabel(line, name + 1) && looksLikeHost(line, at, name)) {
                host(line, at, name);
                return name + 1;
            }
        }
        return Ascii.letter(line.bytes[at]) ? glued(line, at, name) : NO;
    }

    private static int glued(Line line, int at, int name) {
        for (int dot = at + 1; dot < name; dot++) {
            if (line.bytes[dot] == '.') {
                int digits = line.skipDigits(dot + 1);
                if (digits - dot > 3
                        && digits - dot <= 8
                        && Ascii.letter(line.at(digits))
                        && Ascii.letter(line.at(digits + 1))) {
                    host(line, at, dot);
                    line.pidAt(dot + 1, digits);
                    return digits;
                }
            }
        }
        return NO;
    }

    /** Programs put their names in the same place, so only names that are plainly a node's are taken. */
    private static boolean looksLikeHost(Line line, int at, int name) {
        if (!Ascii.digit(line.bytes[name - 1]) || name - at < 4) {
            return false;
        }
        String text = new String(line.bytes, at, name - at, ISO_8859_1);
        if (Ascii.digit(line.bytes[at])) {
            return text.split("\\.").length == 4;
        }
        boolean numbered = Ascii.digit(line.bytes[name - 2]) && Ascii.digit(line.bytes[name - 3]);
        return text.indexOf('_') < 0
                && text.indexOf('.') < 0
                && line.bytes[at] >= 'a'
                && !text.startsWith("slurmstepd-")
                && (numbered || Texts.containsAny(text, HOST_WORDS));
    }

    private static void host(Line line, int from, int to) {
        line.hostFrom = from;
        line.hostTo = to;
    }
}
