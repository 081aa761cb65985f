package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.ProgressBar;
import dev.tendigit.cli.internal.io.Status;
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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Has the solver play every secret or board, or the one that a seed deals.", footer = """

        Examples:
          tendigit solve mastermind --seed 0
          tendigit solve mastermind --all --on hp65
          tendigit solve mastermind --all --strategy optimal
          tendigit solve blackbox --all --json""")
final class SolveCommand extends Subcommand {
    @Mixin
    GameOptions options = new GameOptions();

    @Option(names = "--all", description = "Plays every game, and prints the totals. Blackbox is scored strictly.")
    boolean all;

    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            description = "Mastermind: knuth (the default), or with --all, optimal.")
    Strategy strategy = Strategy.KNUTH;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "Plays just the game that this seed deals, by following the hints.")
    @Nullable
    String seed;

    @Override
    int run(Console console) {
        options.refuseOtherGames();
        boolean mastermind = options.game == GameOptions.Game.MASTERMIND;
        Model model = options.answerer(Opponents.RULES).orElse(null);
        if (all == (seed != null) || (!all && strategy != Strategy.KNUTH)) {
            throw new InputException(
                    all || seed == null ? "solve takes either --all or --seed" : "the optimal strategy needs --all");
        }
        if (!mastermind && model != null) {
            throw new InputException("Blackbox is solved by the rules only");
        }
        if (seed != null) {
            oneGame(Decimal.parse(seed), mastermind, model).playByHints(console, options.json);
            return Status.DONE;
        }
        Totals totals;
        try (ProgressBar bar = new ProgressBar(console)) {
            totals = !mastermind
                    ? Blackbox.solveAll(options.size, options.balls, bar)
                    : model == null
                            ? strategy.solveAll(options.digits, options.range, bar)
                            : strategy.solveAllOn(model, options.digits, options.range, bar);
        }
        console.println(
                options.json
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
            return new BlackboxPrompt(Blackbox.byRules(Board.deal(dealt, options.size, options.balls)), true);
        }
        return new MastermindPrompt(options.mastermind(model == null ? null : model.newCalculator(), dealt));
    }
}
