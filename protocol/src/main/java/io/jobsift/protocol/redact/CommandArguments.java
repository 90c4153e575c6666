package io.jobsift.protocol.redact;

import static io.jobsift.protocol.redact.SecretScanner.UNDECIDED;

import java.util.List;

/** Secrets in a command, whether it is printed as a shell's line or as a list of arguments. */
final class CommandArguments {
    private static final int LONGEST_LOOK_BACK = 512;
    private static final int LONGEST_USER = 128;
    private static final int MOST_OPTIONS = 4;
    private static final ByteSet UNQUOTED = ByteSet.visibleBut("\"'\\");
    private static final ByteSet USER = ByteSet.visibleBut("\"':");
    private static final ByteSet QUOTE = ByteSet.of("\"'");
    private static final List<String> USER_OPTIONS = List.of("-u", "-U", "--user", "--proxy-user");

    private CommandArguments() {}

    /** At a dash, as in {@code --api-key X}, {@code curl -u name:X} and {@code sshpass -p X}. */
    static int afterOption(MaskedLine line, int dash) {
        if (ByteSet.WORD.has(line.at(dash - 1))) {
            return dash + 1;
        }
        int end = line.skip(dash, ByteSet.WORD);
        int value = nextArgument(line, dash, end);
        if (isUserOption(line, dash, end) && follows(line, dash, "curl")) {
            return afterUser(line, value < 0 ? end : value, dash + 1);
        }
        if (value < 0 || line.at(line.afterQuote(value)) == '-') {
            return dash + 1;
        }
        if (line.at(dash + 1) == '-') {
            SecretName name = SecretName.before(line, end);
            return name == null ? dash + 1 : SecretValues.mask(line, name.kind(), value);
        }
        boolean password = end == dash + 2
                && line.at(dash + 1) == 'p'
                && (isAfter(line, dash, "sshpass ") || follows(line, dash, "docker login"));
        return password ? SecretValues.mask(line, SecretName.Kind.PASSWORD, value) : dash + 1;
    }

    /** At {@code wandb}, whose {@code login} takes the key as its first argument that is no option. */
    static int afterWandb(MaskedLine line, int program) {
        int word = line.has(program, "wandb") ? nextArgument(line, program, program + "wandb".length()) : -1;
        if (word < 0 || !line.has(line.afterQuote(word), "login")) {
            return program + 1;
        }
        for (int i = 0; i < MOST_OPTIONS; i++) {
            int start = line.afterQuote(word);
            word = nextArgument(line, start, line.skip(start, UNQUOTED));
            if (word < 0) {
                break;
            }
            if (line.at(line.afterQuote(word)) != '-') {
                // The options on the way may hold secrets too, so the scan goes on before them.
                return SecretValues.mask(line, SecretName.Kind.TOKEN_OR_WORD, word) == UNDECIDED
                        ? UNDECIDED
                        : program + 1;
            }
        }
        return program + 1;
    }

    private static boolean isUserOption(MaskedLine line, int dash, int end) {
        // A short option may have its value attached.
        return line.has(dash, "-u")
                || (end - dash <= "--proxy-user".length() && USER_OPTIONS.contains(line.text(dash, end)));
    }

    private static int afterUser(MaskedLine line, int argument, int otherwise) {
        int start = line.afterQuote(argument);
        int colon = start;
        while (USER.has(line.at(colon)) && colon - start < LONGEST_USER) {
            colon++;
        }
        if (line.at(colon) != ':') {
            return otherwise;
        }
        int end = colon + 1;
        while (end < line.end() && line.at(end) != (start > argument ? line.at(start - 1) : ' ')) {
            end++;
        }
        if (line.awaits(end)) {
            return UNDECIDED;
        }
        end = start > argument ? Math.min(end, line.beforeQuote(end + 1)) : end;
        line.mask(colon + 1, end);
        return end;
    }

    /** Where the argument after the one between these indices begins, with its quote; -1 if none does. */
    private static int nextArgument(MaskedLine line, int start, int end) {
        int closed = line.afterQuote(end);
        boolean quoted = closed > end;
        boolean listed = line.at(closed) == ',' && (quoted || line.at(start - 1) == '[' || line.at(start - 2) == ',');
        int next = line.skip(listed ? closed + 1 : closed, ByteSet.BLANK);
        boolean alike = !quoted || QUOTE.has(line.at(line.afterQuote(next) - 1));
        return next > closed && next < line.end() && alike ? next : -1;
    }

    private static boolean isAfter(MaskedLine line, int index, String text) {
        return line.has(index - text.length(), text);
    }

    private static boolean follows(MaskedLine line, int index, String program) {
        return line.text(Math.max(line.start(), index - LONGEST_LOOK_BACK), index)
                .contains(program);
    }
}
