package io.jobsift.search.language;

import java.util.List;
import java.util.stream.IntStream;

/** Whole words next to each other. The marks between them do not count, but for a number's sign and those inside a number. */
final class Words extends TextTerm {
    private final List<String> patterns;

    Words(String text, boolean wildcards) {
        super(text, wildcards ? Token.withWildcards(text) : Token.of(text));
        patterns = tokens.stream().map(Token::pattern).toList();
    }

    @Override
    public boolean indexDecides() {
        if (tokens.isEmpty()) {
            return true;
        }
        Token first = tokens.get(0);
        if (first.isNegative(true)) {
            return false;
        }
        return tokens.size() == 1
                ? first.askedPattern().equals(first.pattern())
                : tokens.stream().noneMatch(Token::isPattern)
                        && tokens.stream().skip(1).noneMatch(Token::startsWithDigit);
    }

    @Override
    public boolean isIn(String message) {
        if (tokens.isEmpty()) {
            return message.equals(text);
        }
        List<Token> printed = Token.of(message);
        return IntStream.rangeClosed(0, printed.size() - tokens.size())
                .anyMatch(start -> IntStream.range(0, tokens.size())
                        .allMatch(i -> fits(i, printed.get(start + i), start + i == 0)));
    }

    private boolean fits(int index, Token printed, boolean firstPrinted) {
        Token typed = tokens.get(index);
        if (!Glob.matches(patterns.get(index), printed.word())) {
            return false;
        }
        if (index == 0) {
            return !typed.isNegative(true) || printed.isNegative(firstPrinted);
        }
        boolean insideANumber = tokens.get(index - 1).endsWithDigit()
                && printed.startsWithDigit()
                && typed.gap().chars().noneMatch(Character::isWhitespace);
        return insideANumber
                ? typed.gap().equals(printed.gap())
                : !typed.startsWithDigit() || typed.isNegative(false) == printed.isNegative(false);
    }
}
