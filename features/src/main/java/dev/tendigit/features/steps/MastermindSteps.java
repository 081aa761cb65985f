package dev.tendigit.features.steps;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.Model;
import dev.tendigit.features.internal.gherkin.Example;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import dev.tendigit.games.mastermind.Answer;
import dev.tendigit.games.mastermind.Mastermind;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Mastermind, by the rules or on a calculator. */
public final class MastermindSteps {
    private final ScenarioMachine machine;
    private @Nullable Mastermind game;

    public MastermindSteps(ScenarioMachine machine) {
        this.machine = machine;
    }

    @Given("a game of Mastermind with seed {number}, {int} digit(s) and range {int}")
    @Example("Given a game of Mastermind with seed 0, 4 digits and range 6")
    public void byRules(Decimal seed, int digits, int range) {
        game = Mastermind.byRules(seed, digits, range);
    }

    @Given("a game of Mastermind on the {model} with seed {number}, {int} digit(s) and range {int}")
    @Example("Given a game of Mastermind on the HP-65 with seed 0, 4 digits and range 6")
    public void onCalculator(Model model, Decimal seed, int digits, int range) {
        game = Mastermind.on(machine.switchOn(model), seed, digits, range);
    }

    @Given("a game of Mastermind with the secret {string}")
    @Example("Given a game of Mastermind with the secret \"15221\"")
    public void withSecret(String secret) {
        game = Mastermind.withSecret(secret, 9);
    }

    @Given("I guess {string}")
    @Example("When I guess \"1111\"")
    public void guess(String guess) {
        game().guess(guess);
    }

    @Given("the answer is {int} exact and {int} misplaced")
    @Example("Then the answer is 1 exact and 0 misplaced")
    public void answer(int exact, int misplaced) {
        List<Mastermind.Turn> turns = game().turns();
        machine.expect(
                "the answer",
                new Answer(exact, misplaced),
                turns.isEmpty() ? "no guess yet" : turns.get(turns.size() - 1).answer());
    }

    @Given("these guesses get these answers:")
    @Example("Then these guesses get these answers:\n  | guess | answer |\n  | 1222  | 0.1    |")
    public void answers(DataTable table) {
        ScenarioMachine.rows(table.cells(), "guess", "answer")
                .forEach(row -> machine.expect(
                        "the answer to " + row.get(0),
                        row.get(1),
                        game().guess(row.get(0)).toString()));
    }

    @Given("guessing {string} is refused with {string}")
    @Example("Then guessing \"1230\" is refused with \"from 1 to 6\"")
    public void refused(String guess, String words) {
        machine.expectRefusal(() -> guess(guess), words);
    }

    @Given("the hint is {string}, with {int} secret(s) left")
    @Example("Then the hint is \"1122\", with 1296 secrets left")
    public void hint(String guess, int left) {
        Mastermind.Hint hint = game().hint();
        machine.expect("the hint, and the secrets left", List.of(guess, (long) left), List.of(hint.guess(), (long)
                hint.remaining().count()));
    }

    @Given("the game is won in {int} guess(es)")
    @Example("Then the game is won in 6 guesses")
    public void won(int guesses) {
        machine.expect(
                "the game",
                "won in " + guesses,
                (game().isWon() ? "won in " : "open after ") + game().turns().size());
    }

    private Mastermind game() {
        if (game == null) {
            throw new AssertionError("there is no game yet: start with \"Given a game of Mastermind with …\"");
        }
        return game;
    }
}
