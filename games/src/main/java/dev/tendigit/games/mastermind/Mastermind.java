package dev.tendigit.games.mastermind;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.games.Remaining;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game of Mastermind, answered by the rules or by a calculator's program. */
public final class Mastermind {
    private final CodeSpace space;
    private final Code secret;
    private final @Nullable Codemaker codemaker;
    private final List<Turn> turns = new ArrayList<>();

    /** A guess and its answer. */
    public record Turn(String guess, Answer answer) {}

    /** A good next guess, and how many secrets it is meant to tell apart. */
    public record Hint(String guess, Remaining remaining) {}

    private Mastermind(CodeSpace space, Code secret, @Nullable Codemaker codemaker) {
        this.space = space;
        this.secret = secret;
        this.codemaker = codemaker;
    }

    /**
     * A game by the rules, with the secret that the calculators deal from this seed.
     *
     * @throws InputException unless the seed is at least 0 and below 1, and digits and range are from 1 to 9
     */
    public static Mastermind byRules(Decimal seed, int digits, int range) {
        CodeSpace space = new CodeSpace(digits, range);
        return new Mastermind(space, space.deal(seed), null);
    }

    /** A game by the rules, with a secret of your own. */
    public static Mastermind withSecret(String secret, int range) {
        CodeSpace space = new CodeSpace(secret.length(), range);
        return new Mastermind(space, space.parse(secret, "secret"), null);
    }

    /** A game on this calculator, whose program it replaces. The HP-65 plays only 4 digits with a range of 6. */
    public static Mastermind on(Calculator calculator, Decimal seed, int digits, int range) {
        CodeSpace space = new CodeSpace(digits, range);
        return new Mastermind(space, space.deal(seed), Codemaker.dealing(calculator, space, seed));
    }

    /**
     * What each of these secrets would answer to one guess.
     *
     * @throws InputException unless all have the same number of digits, from 1 to 9
     */
    public static List<Answer> answers(String guess, List<String> secrets) {
        CodeSpace space = new CodeSpace(guess.length(), 9);
        Code code = space.parse(guess, "guess");
        return secrets.stream()
                .map(secret -> space.parse(secret, "secret").answer(code))
                .toList();
    }

    /**
     * Makes a guess.
     *
     * @throws InputException if it is malformed or the game is over; it then does not count
     */
    public Answer guess(String guess) {
        if (isWon()) {
            throw new InputException("the game is over");
        }
        Code code = space.parse(guess, "guess");
        Answer answer = codemaker == null ? secret.answer(code) : codemaker.answer(code);
        turns.add(new Turn(guess, answer));
        return answer;
    }

    /** The guess that Knuth's strategy would make now. Where there are too many secrets, it works from a sample. */
    public Hint hint() {
        return new MastermindAdviser(space, turns).hint();
    }

    /** The guesses so far, in order. */
    public List<Turn> turns() {
        return List.copyOf(turns);
    }

    /** Whether the last guess was the secret. */
    public boolean isWon() {
        return !turns.isEmpty() && turns.get(turns.size() - 1).answer().exact() == space.digits();
    }

    /** The secret, for the end of a game. */
    public String secret() {
        return secret.toString();
    }

    /** How many digits the secret has. */
    public int digits() {
        return space.digits();
    }

    /** The highest digit that it may have. */
    public int range() {
        return space.range();
    }
}
