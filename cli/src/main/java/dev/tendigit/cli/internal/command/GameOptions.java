package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.options.OptionGroup;
import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.games.blackbox.Board;
import dev.tendigit.games.mastermind.Mastermind;
import dev.tendigit.games.spi.Opponents;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which game, of what size, and who answers. */
final class GameOptions extends OptionGroup {
    enum Game {
        MASTERMIND,
        BLACKBOX
    }

    final Option<Game> game = parameter(Game.class, "GAME", "mastermind or blackbox.");
    final Option<Integer> digits = value(Integer.class, "--digits N", "Mastermind: the secret's digits, 1 to 9 (4).")
            .byDefault(4);
    final Option<Integer> range = value(Integer.class, "--range N", "Mastermind: the highest digit, 1 to 9 (6).")
            .byDefault(6);
    final Option<Integer> size = value(
                    Integer.class, "--size N", "Blackbox: the cells across, 5 to 12 (" + Board.USUAL_SIZE + ").")
            .byDefault(Board.USUAL_SIZE);
    final Option<Integer> balls = value(
                    Integer.class, "--balls N", "Blackbox: the number of balls (" + Board.USUAL_BALLS + ").")
            .byDefault(Board.USUAL_BALLS);
    final Option<String> on =
            modelId("--on, -m, --model WHO", "Who answers: rules, or one of ${COMPLETION-CANDIDATES}.");
    final Option<Boolean> json = flag("--json", "Prints JSON.");

    GameOptions(OptionGroup owner) {
        super(owner);
    }

    /** The calculator that answers, or nothing for the rules. */
    Optional<Model> answerer(String usual) {
        String name = Objects.requireNonNullElse(on.orNull(), usual);
        if (!name.equalsIgnoreCase(Opponents.RULES) && MachineModel.find(name) == null) {
            throw new InputException(
                    "--on takes " + MachineModel.ids() + " or rules, not " + InputException.quote(name));
        }
        return Optional.ofNullable(MachineModel.find(name));
    }

    /** A game of this size on the calculator, or with none, by the rules. */
    Mastermind mastermind(@Nullable Calculator calculator, Decimal seed) {
        return calculator == null
                ? Mastermind.byRules(seed, digits.get(), range.get())
                : Mastermind.on(calculator, seed, digits.get(), range.get());
    }

    /** An option of the other game would be passed over in silence. */
    void refuseOtherGames() {
        for (String option : game.get() == Game.MASTERMIND
                ? List.of("--size", "--balls", "--board", "--strict", "--rays")
                : List.of("--digits", "--range", "--strategy")) {
            if (isGiven(option)) {
                throw new InputException(
                        option + " is not an option of " + game.get().name().toLowerCase(Locale.ROOT));
            }
        }
    }
}
