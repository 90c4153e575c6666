package io.jobsift.bench.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the messages in source code of any common language, and whether the program stops after each. It goes by the
 * look of statements, and leaves out the messages of which it cannot tell.
 */
final class SourceCode {
    private static final int LONGEST_STATEMENT = 900;
    private static final int STATEMENTS_AHEAD = 4;
    private static final String OWNER = "(?:\\w++[.:]++)*+";
    private static final String UNFINISHED = ",(+&\\<";
    private static final Pattern CONTINUATION = Pattern.compile("<<|[\"&]|[+$] ");
    private static final Pattern GIVES_UP = Pattern.compile(
            "(?i)(?:if ?\\(.*\\) ?)?" + OWNER
                    + "(?:throw|raise|die|croak|panic|stop|exit|call \\w*(?:error|fatal|abort|die)\\w*|\\w*(?:fatal|abort|errx)\\w*)\\b");
    private static final Pattern PRINTS = Pattern.compile("(?i)(?:\\(void\\) ?)?" + OWNER
            + "(?:f?printf|f?puts|print|println|cout|cerr|clog|write|echo|message|cat|info|warn|warning|log)\\b");
    private static final Pattern FAILS = Pattern.compile("(?i)" + OWNER
            + "(?:(?:call )?_?exit[ (]*+(?:-?[1-9]|exit_failure)|abort ?\\(|(?:call )?mpi_abort|(?:error )?stop\\b"
            + "|return[ (]*+(?:-[1-9]|exit_failure))");
    private static final Pattern MAY_LEAVE = Pattern.compile(
            "(?i)exit|abort|usage|\\b(?:return|go ?to|throw|raise|die|stop|break|continue)\\b|err\\w*+ ?=");

    private SourceCode() {}

    static List<Message> messages(String code) {
        List<String> statements = statements(code);
        List<Message> messages = new ArrayList<>();
        for (int at = 0; at < statements.size(); at++) {
            String statement = statements.get(at);
            if (statement.length() > LONGEST_STATEMENT || !Literals.areIn(statement)) {
                continue;
            }
            boolean prints = PRINTS.matcher(statement).lookingAt();
            // Of several lines before an exit, any may be the reason, and the others help or advice.
            boolean aloneBeforeExit = prints && !is(PRINTS, statements, at - 1) && is(FAILS, statements, at + 1);
            if (aloneBeforeExit || GIVES_UP.matcher(statement).lookingAt()) {
                Literals.lines(statement).stream().limit(1).forEach(line -> messages.add(new Message(line, true)));
            } else if (prints && goesOn(statements.subList(at, Math.min(statements.size(), at + STATEMENTS_AHEAD)))) {
                Literals.lines(statement).forEach(line -> messages.add(new Message(line, false)));
            }
        }
        return messages;
    }

    private static boolean is(Pattern kind, List<String> statements, int at) {
        return at >= 0
                && at < statements.size()
                && kind.matcher(statements.get(at)).lookingAt();
    }

    private static boolean goesOn(List<String> statements) {
        return statements.stream()
                .noneMatch(statement -> statement.length() > LONGEST_STATEMENT
                        || MAY_LEAVE.matcher(Literals.without(statement)).find());
    }

    private static List<String> statements(String code) {
        List<String> statements = new ArrayList<>();
        for (String line :
                code.lines().map(String::strip).filter(text -> !text.isEmpty()).toList()) {
            int last = statements.size() - 1;
            if (last >= 0 && continues(statements.get(last), line)) {
                statements.set(last, statements.get(last) + " " + line);
            } else {
                statements.add(line);
            }
        }
        return statements;
    }

    private static boolean continues(String statement, String line) {
        return statement.length() <= LONGEST_STATEMENT
                && (UNFINISHED.indexOf(statement.charAt(statement.length() - 1)) >= 0
                        || CONTINUATION.matcher(line).lookingAt());
    }
}
