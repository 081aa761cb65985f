package dev.tendigit.features.steps;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Stop;
import dev.tendigit.features.internal.gherkin.Example;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import dev.tendigit.formats.spi.json.ReadingJson;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import java.util.List;

/** Keys, the display, pauses, errors and budgets. Pauses, steps and time are those of the last step that pressed keys. */
public final class KeySteps {
    private final ScenarioMachine machine;

    public KeySteps(ScenarioMachine machine) {
        this.machine = machine;
    }

    @Given("a budget of {long} step(s)")
    @Example("Given a budget of 5000 steps")
    public void budget(long steps) {
        machine.bound(Stop.STEPS, steps, false);
    }

    @Given("programs are stopped after {long} step(s)")
    @Example("Given programs are stopped after 100 steps")
    public void stopAfterSteps(long steps) {
        machine.bound(Stop.STEPS, steps, true);
    }

    @Given("programs are stopped after {long} pause(s)")
    @Example("Given programs are stopped after 3 pauses")
    public void stopAfterPauses(long pauses) {
        machine.bound(Stop.PAUSES, pauses, true);
    }

    @Given("I press {string}")
    @Example("When I press \"2 ENTER 3 +\"")
    public void press(String keys) {
        machine.calculator().press(keys);
    }

    @Given("I press:")
    @Example("When I press:\n  \"\"\"\n  2 ENTER\n  3 +\n  \"\"\"")
    public void pressLines(String keys) {
        press(keys);
    }

    @Given("pressing {string} is refused with {string}")
    @Example("Then pressing \"STO 13\" is refused with \"not an operand\"")
    public void refused(String keys, String words) {
        machine.expectRefusal(() -> press(keys), words);
    }

    @Given("the display shows {string}")
    @Example("Then the display shows \"5.00\"")
    public void display(String shown) {
        expectDisplay("the display", shown);
    }

    @Given("these keys give these displays:")
    @Example(
            "Then these keys give these displays:\n  | keys    | display |\n  | 2 ENTER | 2.00    |\n  | 3 +     | 5.00    |")
    public void displays(DataTable table) {
        for (List<String> row : ScenarioMachine.rows(table.cells(), "keys", "display")) {
            machine.calculator().press(row.get(0));
            expectDisplay("the display after \"" + row.get(0) + "\"", row.get(1));
        }
    }

    private void expectDisplay(String what, String shown) {
        Calculator calculator = machine.calculator();
        String actual = calculator.describeDisplay();
        machine.expect(
                shown.equals(actual) || shown.equals(calculator.display()),
                what,
                '"' + shown + '"',
                '"' + actual + '"');
    }

    @Given("it paused on {string}")
    @Example("Then it paused on \"4.0\"")
    public void pausedOn(String shown) {
        machine.expect(
                pressed().pauses().contains(shown),
                "the pauses",
                "one on " + shown,
                pressed().pauses());
    }

    @Given("it paused on:")
    @Example("Then it paused on:\n  | 2. |\n  | 3. |")
    public void pausedOnEach(DataTable shown) {
        machine.expect("the pauses", shown.values(), pressed().pauses());
    }

    @Given("it did not pause")
    @Example("Then it did not pause")
    public void didNotPause() {
        machine.expect("the pauses", List.of(), pressed().pauses());
    }

    @Given("there is an error")
    @Example("Then there is an error")
    public void error() {
        machine.expect(machine.calculator().error(), "the error", "an error", "none");
    }

    @Given("there is no error")
    @Example("Then there is no error")
    public void noError() {
        machine.expect(!machine.calculator().error(), "the error", "none", "an error");
    }

    @Given("the display blinks")
    @Example("Then the display blinks")
    public void blinks() {
        machine.expect(machine.calculator().blinking(), "the display", "blinking", "steady");
    }

    @Given("it took {long} step(s)")
    @Example("Then it took 6 steps")
    public void steps(long steps) {
        machine.expect("the steps executed", steps, pressed().steps());
    }

    @Given("it took at most {long} step(s)")
    @Example("Then it took at most 300 steps")
    public void stepsAtMost(long steps) {
        machine.expect(
                pressed().steps() <= steps,
                "the steps executed",
                "at most " + steps,
                pressed().steps());
    }

    @Given("the real machine would need at most {number} second(s)")
    @Example("Then the real machine would need at most 20 seconds")
    public void secondsAtMost(Decimal seconds) {
        machine.expect(
                pressed().seconds() <= seconds.doubleValue(),
                "the real machine's seconds",
                "at most " + ReadingJson.brief(seconds),
                pressed().seconds());
    }

    @Given("the real machine would need {number} second(s), within {number} percent")
    @Example("Then the real machine would need 223 seconds, within 20 percent")
    public void secondsAbout(Decimal seconds, Decimal percent) {
        boolean near = Math.abs(pressed().seconds() - seconds.doubleValue())
                <= seconds.doubleValue() * percent.doubleValue() / 100;
        machine.expect(
                near,
                "the real machine's seconds",
                ReadingJson.brief(seconds) + " within " + ReadingJson.brief(percent) + "%",
                pressed().seconds());
    }

    /** Before any key, a check on pauses, steps or time would pass without having checked anything. */
    private ScenarioMachine pressed() {
        if (machine.lastOutcome().isEmpty()) {
            throw new AssertionError("no key has been pressed yet: this step is about the last one that pressed keys");
        }
        return machine;
    }
}
