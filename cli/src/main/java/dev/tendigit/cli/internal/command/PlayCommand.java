package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.ProgressBar;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.play.BlackboxPrompt;
import dev.tendigit.cli.internal.play.GamePrompt;
import dev.tendigit.cli.internal.play.MastermindPrompt;
import dev.tendigit.cli.internal.play.RayChart;
import dev.tendigit.cli.internal.run.Pace;
import dev.tendigit.cli.internal.run.Speed;
import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Model;
import dev.tendigit.core.Subscription;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.games.blackbox.Blackbox;
import dev.tendigit.games.blackbox.Board;
import dev.tendigit.games.spi.Opponents;
import dev.tendigit.games.spi.Seeds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code tendigit play}. */
final class PlayCommand extends Subcommand {
    private final GameOptions options = new GameOptions(this);
    private final Option<String> seed =
            text("--seed S", "At least 0 and below 1. By default one is picked, and printed.");
    private final Option<String> board =
            text("--board CELLS", "Blackbox: the balls themselves, such as \"3,2 4,5 4,7 8,8\".");
    private final Option<Boolean> strict =
            flag("--strict", "Blackbox: scores by position, even where no ray could tell.");
    private final Option<Boolean> rays =
            flag("--rays", "Blackbox: draws the board with the answer at every port, and plays nothing.");
    private final Option<Speed> speed = value(
                    Speed.class, "--speed max|real", "real makes the calculator take its time.")
            .byDefault(Speed.MAX);

    PlayCommand() {
        super("Plays Mastermind (by default on a calculator) or Blackbox (by the rules).", """
                On a pipe, moves come one a line. Mastermind: a guess, hint, help, quit.
                Blackbox: fire W4, mark 3,2, hint, help, done, quit.

                Examples:
                  tendigit play mastermind --seed 0 --on hp65
                  tendigit play blackbox --size 10 --balls 5""");
    }

    @Override
    int run(Console console) {
        options.refuseOtherGames();
        boolean mastermind = options.game.get() == GameOptions.Game.MASTERMIND;
        Calculator calculator = options.answerer(mastermind ? Opponents.USUAL_FOR_MASTERMIND : Opponents.RULES)
                .map(Model::newCalculator)
                .orElse(null);
        boolean slow = calculator != null && speed.get() == Speed.REAL;
        Decimal dealt = seed.isGiven() ? Decimal.parse(seed.get()) : Seeds.pick();
        if (rays.get()) {
            RayChart chart = new RayChart(blackbox(calculator, dealt));
            notePickedSeed(dealt, console);
            (options.json.get() ? List.of(Json.line(chart.json())) : chart.rows()).forEach(console::println);
            return Status.DONE;
        }
        String caption = (calculator == null
                        ? "by the rules"
                        : "on the " + calculator.model().name())
                + (board.isGiven() ? "" : ", seed " + ReadingJson.brief(dealt));
        GamePrompt table =
                calculator != null && slow ? dealAtRealSpeed(calculator, dealt, console) : deal(calculator, dealt);
        if (console.isInteractive() && !options.json.get()) {
            table.playAtTerminal(console, caption, slow);
        } else {
            notePickedSeed(dealt, console);
            table.playOnPipe(console, options.json.get());
        }
        return Status.DONE;
    }

    private void notePickedSeed(Decimal dealt, Console console) {
        if (!seed.isGiven() && !board.isGiven()) {
            console.note("seed " + ReadingJson.brief(dealt));
        }
    }

    private GamePrompt deal(@Nullable Calculator calculator, Decimal dealt) {
        return options.game.get() == GameOptions.Game.MASTERMIND
                ? new MastermindPrompt(options.mastermind(calculator, dealt))
                : new BlackboxPrompt(blackbox(calculator, dealt), strict.get());
    }

    /** A deal can take minutes. Another calculator deals first, at full speed, to tell how many. */
    private GamePrompt dealAtRealSpeed(Calculator calculator, Decimal dealt, Console console) {
        Calculator trial = calculator.model().newCalculator();
        deal(trial, dealt);
        double seconds = trial.totalSeconds();
        if (seconds >= 1) {
            console.note(
                    "the " + calculator.model().name() + " is dealing, which takes it " + Math.round(seconds) + " s");
        }
        Pace.keep(Driver.of(calculator));
        try (ProgressBar bar = new ProgressBar(console)) {
            Subscription progress = calculator.onStep(step -> bar.reached(calculator.totalSeconds() / seconds));
            GamePrompt table = deal(calculator, dealt);
            progress.close();
            return table;
        }
    }

    private Blackbox blackbox(@Nullable Calculator calculator, Decimal dealt) {
        Board hidden = board.isGiven()
                ? Board.parse(options.size.get(), board.get())
                : Board.deal(dealt, options.size.get(), options.balls.get());
        if (calculator == null) {
            return Blackbox.byRules(hidden);
        }
        boolean usual = options.size.get() == Board.USUAL_SIZE && options.balls.get() == Board.USUAL_BALLS;
        return !board.isGiven() && usual ? Blackbox.on(calculator, dealt) : Blackbox.on(calculator, hidden);
    }
}
