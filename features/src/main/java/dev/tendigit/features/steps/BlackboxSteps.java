package dev.tendigit.features.steps;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.Model;
import dev.tendigit.features.internal.gherkin.Example;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import dev.tendigit.games.blackbox.Blackbox;
import dev.tendigit.games.blackbox.Board;
import dev.tendigit.games.blackbox.Port;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import org.jspecify.annotations.Nullable;

/** Blackbox, by the rules or on the HP-29C. */
public final class BlackboxSteps {
    private final ScenarioMachine machine;
    private @Nullable Blackbox game;

    public BlackboxSteps(ScenarioMachine machine) {
        this.machine = machine;
    }

    @Given("a game of Blackbox with the balls {string}")
    @Example("Given a game of Blackbox with the balls \"3,2 4,5 4,7 8,8\"")
    public void byRules(String balls) {
        ofSize(Board.USUAL_SIZE, balls);
    }

    @Given("a game of Blackbox of size {int} with the balls {string}")
    @Example("Given a game of Blackbox of size 5 with the balls \"1,1 3,4\"")
    public void ofSize(int size, String balls) {
        game = Blackbox.byRules(Board.parse(size, balls));
    }

    @Given("a game of Blackbox with seed {number}")
    @Example("Given a game of Blackbox with seed 0.5")
    public void dealt(Decimal seed) {
        game = Blackbox.byRules(Board.deal(seed, Board.USUAL_SIZE, Board.USUAL_BALLS));
    }

    @Given("a game of Blackbox on the {model} with the balls {string}")
    @Example("Given a game of Blackbox on the HP-29C with the balls \"3,2 4,5 4,7 8,8\"")
    public void onCalculator(Model model, String balls) {
        game = Blackbox.on(machine.switchOn(model), Board.parse(Board.USUAL_SIZE, balls));
    }

    @Given("I fire at {word}")
    @Example("When I fire at W4")
    public void fire(String port) {
        game().fire(Port.parse(port));
    }

    @Given("a ray from {word} gives {word}")
    @Example("Then a ray from W4 gives S1")
    public void ray(String port, String result) {
        machine.expect(
                "the ray from " + port, result, game().fire(Port.parse(port)).result());
    }

    @Given("these rays give these results:")
    @Example("Then these rays give these results:\n  | port | result |\n  | N6   | R      |")
    public void rays(DataTable table) {
        ScenarioMachine.rows(table.cells(), "port", "result").forEach(row -> ray(row.get(0), row.get(1)));
    }

    @Given("I mark {string}")
    @Example("When I mark \"3,2 4,5\"")
    public void mark(String cells) {
        Board.parse(game().board().size(), cells).balls().forEach(game()::mark);
    }

    @Given("I am done")
    @Example("When I am done")
    public void done() {
        game().done(false);
    }

    @Given("I am done, scoring strictly")
    @Example("When I am done, scoring strictly")
    public void doneStrictly() {
        game().done(true);
    }

    @Given("being done is refused with {string}")
    @Example("Then being done is refused with \"4 balls\"")
    public void refused(String words) {
        machine.expectRefusal(this::done, words);
    }

    @Given("I missed {int} ball(s)")
    @Example("Then I missed 0 balls")
    public void missed(int balls) {
        machine.expect(
                "the balls missed",
                balls,
                game().verdict().<Object>map(Blackbox.Verdict::missed).orElse("the game is not over"));
    }

    @Given("the score is {int}")
    @Example("Then the score is 2")
    public void score(int score) {
        machine.expect("the score", score, game().score());
    }

    private Blackbox game() {
        if (game == null) {
            throw new AssertionError("there is no game yet: start with \"Given a game of Blackbox with …\"");
        }
        return game;
    }
}
