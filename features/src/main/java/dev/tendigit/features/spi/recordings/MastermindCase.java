package dev.tendigit.features.spi.recordings;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Snapshot;
import dev.tendigit.games.mastermind.Mastermind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A game of the 1978 program, played again by the rules and on our own HP-29C program. */
final class MastermindCase implements RecordedCase {
    private static final int SEED = 10;

    private final Calculator calculator = Calculator.of("hp29c");
    private final Snapshot loaded;

    MastermindCase() {
        calculator.load("mastermind");
        loaded = calculator.snapshot();
    }

    @Override
    public Optional<String> replay(String line) {
        List<String> row = RecordedCase.columns(line, 7);
        if (!(row.get(1) + row.get(2)).matches("\\d\\d")) {
            throw new InputException("digits and range are one digit each");
        }
        Mastermind rules = Mastermind.byRules(
                Decimal.parse(row.get(0)), Integer.parseInt(row.get(1)), Integer.parseInt(row.get(2)));
        calculator.restore(loaded);
        calculator.setRegister(SEED, Decimal.parse(row.get(0)));
        calculator.press(row.get(1) + " ENTER " + row.get(2) + " GSB 0");
        List<String> shown = new ArrayList<>();
        List<String> answered = new ArrayList<>();
        for (String guess : row.get(4).split(" ", -1)) {
            Outcome outcome = calculator.press(guess + " R/S");
            shown.addAll(outcome.pauses());
            shown.add(outcome.display());
            answered.add(rules.isWon() ? "over" : rules.guess(guess).toString());
        }
        answered.add(rules.turns().size() + ".");
        return RecordedCase.compare("the secret", row.get(3), rules.secret())
                .or(() -> RecordedCase.compare("the HP-29C's answers", row.get(5), String.join(" ", shown)))
                .or(() -> RecordedCase.compare("the rules' answers", row.get(5), String.join(" ", answered)))
                .or(() -> RecordedCase.compare("the next seed", Decimal.parse(row.get(6)), calculator.register(SEED)));
    }
}
