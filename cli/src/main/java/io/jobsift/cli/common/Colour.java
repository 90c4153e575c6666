package io.jobsift.cli.common;

import io.jobsift.schemas.Verdict;

/** The few colours that commands use. They only repeat what the words say. */
public enum Colour {
    GREEN("1;32"),
    YELLOW("1;33"),
    RED("1;31"),
    BOLD("1"),
    FAINT("2");

    private final String code;

    Colour(String code) {
        this.code = code;
    }

    public static Colour of(Verdict verdict) {
        return switch (verdict) {
            case VALID -> GREEN;
            case SUSPECT -> YELLOW;
            case INVALID -> RED;
            case UNKNOWN -> BOLD;
        };
    }

    /** The text in this colour if stdout is a terminal, else as it is. */
    public String paint(String text) {
        return Terminal.colours() ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
    }
}
