package dev.tendigit.games.mastermind;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Snapshot;
import dev.tendigit.games.Progress;
import dev.tendigit.games.Totals;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A way to find every secret. */
public enum Strategy {
    /** Knuth's minimax, for games of up to 50,000 secrets. */
    KNUTH(50_000),

    /** The fewest guesses in total, found by search, for games of up to 1,296 secrets. */
    OPTIMAL(1_296);

    /** The share of a solve that working out the plan counts for. */
    private static final double PLANNING = 0.9;

    private final int mostSecrets;

    Strategy(int mostSecrets) {
        this.mostSecrets = mostSecrets;
    }

    /**
     * Plays every secret by the rules, on all cores.
     *
     * @throws InputException if the game is too large for this strategy
     */
    public Totals solveAll(int digits, int range, Progress progress) {
        return solveAll(new CodeSpace(digits, range), null, progress);
    }

    /** Plays every secret against the bundled program of this model, through its keys. */
    public Totals solveAllOn(Model model, int digits, int range, Progress progress) {
        return solveAll(new CodeSpace(digits, range), model, progress);
    }

    private Totals solveAll(CodeSpace space, @Nullable Model model, Progress progress) {
        if (space.size() > mostSecrets) {
            throw new InputException("this game has " + space.size() + " secrets, and the "
                    + name().toLowerCase(Locale.ROOT) + " strategy solves games of up to " + mostSecrets);
        }
        Snapshot dealt = model == null
                ? null
                : Codemaker.dealing(model.newCalculator(), space, Decimal.ZERO)
                        .calculator
                        .snapshot();
        List<Code> secrets = space.all();
        GuessTree plan = GuessTree.of(secrets, chooser(space, secrets, share -> progress.reached(PLANNING * share)));
        int cores = Runtime.getRuntime().availableProcessors();
        AtomicInteger played = new AtomicInteger();
        return IntStream.range(0, cores)
                .parallel()
                .mapToObj(core -> {
                    Codemaker codemaker =
                            model == null ? null : Codemaker.dealing(model.newCalculator(), space, Decimal.ZERO);
                    Totals totals = Totals.NONE;
                    for (int i = core; i < secrets.size(); i += cores) {
                        if (codemaker != null) {
                            codemaker.calculator.restore(requireNonNull(dealt));
                            codemaker.hide(secrets.get(i));
                        }
                        totals = totals.plus(play(plan, secrets.get(i), codemaker));
                        progress.reached(PLANNING + (1 - PLANNING) * played.incrementAndGet() / secrets.size());
                    }
                    return totals;
                })
                .reduce(Totals.NONE, Totals::plus);
    }

    private GuessTree.Chooser chooser(CodeSpace space, List<Code> secrets, Progress progress) {
        if (this == OPTIMAL) {
            return new OptimalSearch(space, progress)::choose;
        }
        AtomicInteger choices = new AtomicInteger();
        return possible -> {
            progress.reached(Math.min(1.0, (double) choices.incrementAndGet() / secrets.size()));
            return Knuth.choose(secrets, possible);
        };
    }

    private static Totals play(GuessTree plan, Code secret, @Nullable Codemaker codemaker) {
        GuessTree next = plan;
        for (int guesses = 1; ; guesses++) {
            int score = Code.score(
                    codemaker == null ? secret.answer(next.guess()) : codemaker.answer(next.guess()), secret.length());
            if (score == 0) {
                return new Totals(1, guesses, guesses);
            }
            next = requireNonNull(next.afterScore().get(score), "an answer fits no secret");
        }
    }
}
