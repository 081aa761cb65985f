package dev.tendigit.features.steps;

import dev.tendigit.core.Calculator;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;

/**
 * Gives a step class of your own the calculator that the built-in steps work. Ask for it in your constructor, and
 * Cucumber's PicoContainer supplies one for each scenario.
 *
 * <pre>{@code
 * public RootSteps(ScenarioCalculator calculator) {
 *     this.calculator = calculator;
 * }
 *
 * public void solve(int from, int to) {
 *     calculator.get().press(from + " ENTER " + to + " GSB 0");
 * }
 * }</pre>
 */
public final class ScenarioCalculator {
    private final ScenarioMachine machine;

    /** For Cucumber to call. */
    public ScenarioCalculator(MachineSteps builtIn) {
        machine = builtIn.machine();
    }

    /**
     * The scenario's calculator as of now. Keys that are pressed on it count as those of {@code I press} do: for the
     * budgets, and for the pauses, steps and time that later steps ask about.
     *
     * @throws AssertionError if no step has switched one on yet
     */
    public Calculator get() {
        return machine.calculator();
    }
}
