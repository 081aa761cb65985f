package dev.tendigit.features.steps;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Model;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.features.internal.gherkin.Example;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.json.StateJson;
import io.cucumber.java.Before;
import io.cucumber.java.BeforeStep;
import io.cucumber.java.ParameterType;
import io.cucumber.java.Scenario;
import io.cucumber.java.en.Given;
import java.util.List;

/** Machines, programs and cards. Cucumber treats Given, When and Then alike, so every step is declared as a Given. */
public final class MachineSteps {
    private final ScenarioMachine machine;

    public MachineSteps(ScenarioMachine machine) {
        this.machine = machine;
    }

    ScenarioMachine machine() {
        return machine;
    }

    /** These two hooks are for Cucumber's own runners, as under JUnit. {@code tendigit test} does the same itself. */
    @Before(order = Integer.MIN_VALUE / 2)
    public void findFiles(Scenario scenario) {
        machine.enter(scenario.getUri(), ReadOptions.NONE, scenario::log, file -> {}, null);
    }

    @BeforeStep
    public void beginStep() {
        machine.beginStep(0);
    }

    /** The name on a calculator's case: letters, and then a number. */
    @ParameterType("[A-Z][A-Za-z]*-?\\d+[A-Z]*")
    public Model model(String name) {
        return Model.named(name);
    }

    @Given("a(n) {model}")
    @Example("Given an HP-29C")
    public void switchOn(Model model) {
        machine.switchOn(model);
    }

    @Given("the program {string}")
    @Example("Given the program \"mastermind\"")
    public void program(String name) {
        machine.load(name);
    }

    @Given("the program:")
    @Example("Given the program:\n  \"\"\"\n  LBL 1\n  x^2\n  RTN\n  \"\"\"")
    public void listing(String text) {
        machine.loadDocString(text);
    }

    @Given("the state:")
    @Example("Given the state:\n  \"\"\"\n  (the JSON of a state file)\n  \"\"\"")
    public void state(String json) {
        Snapshot state = StateJson.read(InputFile.ofText("the state", json));
        machine.switchOn(state.model()).restore(state);
    }

    @Given("the card {string}:")
    @Example("Given the card \"double.65\":\n  \"\"\"\n  LBL A\n  2\n  *\n  RTN\n  \"\"\"")
    public void card(String name, String text) {
        machine.giveCard(name, text);
    }

    @Given("I read the card {string}")
    @Example("When I read the card \"regression-1\"")
    public void readCard(String name) {
        if (machine.calculator().awaitsCard() && machine.calculator().writesCard()) {
            throw new InputException("the calculator is waiting for a card to write, not one to read");
        }
        machine.calculator().press(":run :card \"" + name + "\"");
    }

    @Given("I write the card {string}")
    @Example("When I write the card \"copy.card\"")
    public void writeCard(String name) {
        Driver calculator = machine.calculator();
        calculator.press(
                (calculator.awaitsCard() && calculator.writesCard() ? "" : ":prgm ") + ":card \"" + name + "\"");
        if (calculator.programMode() && !calculator.awaitsCard()) {
            calculator.press(":run");
        }
    }

    @Given("the program has {int} step(s)")
    @Example("Then the program has 7 steps")
    public void length(int steps) {
        machine.expect(
                "the length of the program",
                steps,
                machine.calculator().program().instructions().size());
    }

    @Given("step {int} is {string}")
    @Example("Then step 1 is \"LBL 0\"")
    public void step(int step, String nameOrKeycodes) {
        Instruction instruction = instructionAt(step);
        // Case matters only where it tells two instructions apart, as LBL a from LBL A.
        boolean exact = machine.calculator().model().instructions().stream()
                .anyMatch(each -> each.mnemonic().equals(nameOrKeycodes));
        boolean matches = (exact
                        ? instruction.mnemonic().equals(nameOrKeycodes)
                        : instruction.mnemonic().equalsIgnoreCase(nameOrKeycodes))
                || instruction.keycodes().equals(nameOrKeycodes);
        machine.expect(
                matches, "step " + step, nameOrKeycodes, instruction.mnemonic() + " (" + instruction.keycodes() + ")");
    }

    @Given("step {int} is stored as octal {int}, decimal {int}")
    @Example("Then step 2 is stored as octal 36, decimal 30")
    public void code(int step, int octal, int decimal) {
        int code = instructionAt(step).code();
        machine.expect(
                "the code of step " + step,
                "octal " + octal + ", decimal " + decimal,
                "octal " + Integer.toOctalString(code) + ", decimal " + code);
    }

    @Given("the next step is {int}")
    @Example("Then the next step is 31")
    public void nextStep(int step) {
        machine.expect("the next step", step, machine.calculator().nextStep());
    }

    private Instruction instructionAt(int step) {
        Calculator calculator = machine.calculator();
        MachineModel model = MachineModel.of(calculator.model());
        List<Instruction> steps = calculator.program().instructions();
        return model.checkStep(step) <= steps.size() ? steps.get(step - 1) : model.filler();
    }
}
