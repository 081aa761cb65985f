package dev.tendigit.games.spi;

/** Who answers in a game: a calculator, by its model's id, or the rules. */
public final class Opponents {
    public static final String RULES = "rules";

    /** The machine for which the program of 1978 was written. */
    public static final String USUAL_FOR_MASTERMIND = "hp29c";

    private Opponents() {}
}
