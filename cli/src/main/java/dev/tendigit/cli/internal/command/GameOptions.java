package dev.tendigit.cli.internal.command;

import static java.util.Objects.requireNonNull;

import dev.tendigit.cli.internal.run.ModelIds;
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
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Which game, of what size, and who answers. */
final class GameOptions {
    enum Game {
        MASTERMIND,
        BLACKBOX
    }

    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    @Parameters(paramLabel = "GAME", description = "mastermind or blackbox.")
    Game game = Game.MASTERMIND;

    @Option(
            names = "--digits",
            paramLabel = "N",
            description = "Mastermind: the secret's digits, 1 to 9 (${DEFAULT-VALUE}).")
    int digits = 4;

    @Option(
            names = "--range",
            paramLabel = "N",
            description = "Mastermind: the highest digit, 1 to 9 (${DEFAULT-VALUE}).")
    int range = 6;

    @Option(names = "--size", paramLabel = "N", description = "Blackbox: the cells across, 5 to 12 (${DEFAULT-VALUE}).")
    int size = Board.USUAL_SIZE;

    @Option(names = "--balls", paramLabel = "N", description = "Blackbox: the number of balls (${DEFAULT-VALUE}).")
    int balls = Board.USUAL_BALLS;

    @Option(
            names = {"--on", "-m", "--model"},
            paramLabel = "WHO",
            completionCandidates = ModelIds.class,
            description = "Who answers: rules, or one of ${COMPLETION-CANDIDATES}.")
    @Nullable
    String on;

    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    /** The calculator that answers, or nothing for the rules. */
    Optional<Model> answerer(String usual) {
        String name = Objects.requireNonNullElse(on, usual);
        if (!name.equalsIgnoreCase(Opponents.RULES) && MachineModel.find(name) == null) {
            throw new InputException(
                    "--on takes " + MachineModel.ids() + " or rules, not " + InputException.quote(name));
        }
        return Optional.ofNullable(MachineModel.find(name));
    }

    /** A game of this size on the calculator, or with none, by the rules. */
    Mastermind mastermind(@Nullable Calculator calculator, Decimal seed) {
        return calculator == null
                ? Mastermind.byRules(seed, digits, range)
                : Mastermind.on(calculator, seed, digits, range);
    }

    /** An option of the other game would be passed over in silence. */
    void refuseOtherGames() {
        for (String option : game == Game.MASTERMIND
                ? List.of("--size", "--balls", "--board", "--strict")
                : List.of("--digits", "--range", "--strategy")) {
            if (has(option)) {
                throw new InputException(
                        option + " is not an option of " + game.name().toLowerCase(Locale.ROOT));
            }
        }
    }

    private boolean has(String option) {
        return requireNonNull(command).commandLine().getParseResult().hasMatchedOption(option);
    }
}
