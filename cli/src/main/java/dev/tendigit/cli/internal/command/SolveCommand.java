package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.ProgressBar;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.play.BlackboxPrompt;
import dev.tendigit.cli.internal.play.GamePrompt;
import dev.tendigit.cli.internal.play.MastermindPrompt;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.games.Totals;
import dev.tendigit.games.blackbox.Blackbox;
import dev.tendigit.games.blackbox.Board;
import dev.tendigit.games.mastermind.Strategy;
import dev.tendigit.games.spi.GameJson;
import dev.tendigit.games.spi.Opponents;
import org.jspecify.annotations.Nullable;

/** {@code tendigit solve}. */
final class SolveCommand extends Subcommand {
    private final GameOptions options = new GameOptions(this);
    private final Option<Boolean> all =
            flag("--all", "Plays every game, and prints the totals. Blackbox is scored strictly.");
    private final Option<Strategy> strategy = value(
                    Strategy.class, "--strategy NAME", "Mastermind: knuth (the default), or with --all, optimal.")
            .byDefault(Strategy.KNUTH);
    private final Option<String> seed =
            text("--seed S", "Plays just the game that this seed deals, by following the hints.");

    SolveCommand() {
        super("Has the solver play every secret or board, or the one that a seed deals.", """
                Examples:
                  tendigit solve mastermind --seed 0
                  tendigit solve mastermind --all --on hp65
                  tendigit solve mastermind --all --strategy optimal
                  tendigit solve blackbox --all --json""");
    }

    @Override
    int run(Console console) {
        options.refuseOtherGames();
        boolean mastermind = options.game.get() == GameOptions.Game.MASTERMIND;
        Model model = options.answerer(Opponents.RULES).orElse(null);
        if (all.get() == seed.isGiven() || (!all.get() && strategy.get() != Strategy.KNUTH)) {
            throw new InputException(
                    all.get() || seed.isGiven()
                            ? "the optimal strategy needs --all"
                            : "solve takes either --all or --seed");
        }
        if (!mastermind && model != null) {
            throw new InputException("Blackbox is solved by the rules only");
        }
        if (seed.isGiven()) {
            oneGame(Decimal.parse(seed.get()), mastermind, model).playByHints(console, options.json.get());
            return Status.DONE;
        }
        Totals totals;
        try (ProgressBar bar = new ProgressBar(console)) {
            totals = !mastermind
                    ? Blackbox.solveAll(options.size.get(), options.balls.get(), bar)
                    : model == null
                            ? strategy.get().solveAll(options.digits.get(), options.range.get(), bar)
                            : strategy.get().solveAllOn(model, options.digits.get(), options.range.get(), bar);
        }
        console.println(
                options.json.get()
                        ? Json.line(GameJson.totals(totals, mastermind))
                        : String.format(
                                mastermind
                                        ? "%d games, %d guesses, mean %.4f, worst %d"
                                        : "%d games, %d points, mean %.4f, worst %d",
                                totals.games(),
                                totals.total(),
                                totals.mean(),
                                totals.worst()));
        return Status.DONE;
    }

    private GamePrompt oneGame(Decimal dealt, boolean mastermind, @Nullable Model model) {
        if (!mastermind) {
            return new BlackboxPrompt(
                    Blackbox.byRules(Board.deal(dealt, options.size.get(), options.balls.get())), true);
        }
        return new MastermindPrompt(options.mastermind(model == null ? null : model.newCalculator(), dealt));
    }
}
