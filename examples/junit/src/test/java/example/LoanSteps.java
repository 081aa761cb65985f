package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tendigit.features.steps.ScenarioCalculator;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;

/** Cucumber makes one of these for each scenario, and hands it the calculator that the built-in steps work. */
public class LoanSteps {
    private final ScenarioCalculator calculator;
    private int amount;
    private int percent;
    private int months;

    public LoanSteps(ScenarioCalculator calculator) {
        this.calculator = calculator;
    }

    @When("I borrow {int} at {int}% for {int} year(s)")
    public void borrow(int amount, int percent, int years) {
        this.amount = amount;
        this.percent = percent;
        months = 12 * years;
        calculator.get().press(amount + " ENTER " + percent + " ENTER " + months + " GSB 0");
    }

    @Then("the payments clear the debt")
    public void clear() {
        double payment = calculator.get().x().doubleValue();
        double debt = amount;
        for (int month = 0; month < months; month++) {
            debt += debt * percent / 1200 - payment;
        }
        assertEquals(0, debt, 0.005);
    }
}
