package dev.tendigit.features.steps;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.features.internal.gherkin.Example;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import dev.tendigit.workshop.Finding;
import dev.tendigit.workshop.Review;
import dev.tendigit.workshop.compare.Comparison;
import dev.tendigit.workshop.compare.Verdict;
import dev.tendigit.workshop.compare.VerdictReport;
import dev.tendigit.workshop.sweep.Cases;
import io.cucumber.java.en.Given;
import java.util.List;
import java.util.function.Predicate;

/** The program as a whole: its size, what {@code check} says of it, and whether another does the same. */
public final class ProgramSteps {
    private final ScenarioMachine machine;

    public ProgramSteps(ScenarioMachine machine) {
        this.machine = machine;
    }

    @Given("the program has at most {int} step(s)")
    @Example("Then the program has at most 49 steps")
    public void lengthAtMost(int steps) {
        int length = program().instructions().size();
        machine.expect(length <= steps, "the length of the program", "at most " + steps, length);
    }

    @Given("check finds nothing")
    @Example("Then check finds nothing")
    public void noFindings() {
        expectNo(finding -> true);
    }

    @Given("check finds no mistake(s)")
    @Example("Then check finds no mistakes")
    public void noMistakes() {
        expectNo(Finding::mistake);
    }

    /** Empty memory is short and has no mistakes, so a scenario that forgot its program would pass. */
    private Listing program() {
        Listing program = machine.program();
        if (program.instructions().isEmpty()) {
            throw new AssertionError("there is no program in memory");
        }
        return program;
    }

    private void expectNo(Predicate<Finding> unwanted) {
        List<String> found = Review.of(program()).findings().stream()
                .filter(unwanted)
                .map(finding -> (finding.line() > 0 ? "line " + finding.line() : "step " + finding.step()) + ": "
                        + (finding.mistake() ? "" : "note: ") + finding.message())
                .toList();
        if (!found.isEmpty()) {
            throw new AssertionError("check finds, in the program:\n  " + String.join("\n  ", found));
        }
    }

    @Given("it agrees with {string} on {string} for {string}")
    @Example("Then it agrees with \"old.29c\" on \"{a} ENTER {b} GSB 0\" for \"a=1..100 b=6,10,15\"")
    public void agrees(String other, String keys, String cases) {
        compare(other, keys, cases, 0);
    }

    @Given("it agrees with {string} on {string} for {string} within {number}")
    @Example("Then it agrees with \"old.29c\" on \"{x} GSB 0\" for \"x=0..1:0.05\" within 1e-8")
    public void nearlyAgrees(String other, String keys, String cases, Decimal share) {
        compare(other, keys, cases, share.doubleValue());
    }

    private void compare(String other, String keys, String cases, double share) {
        Verdict verdict = Comparison.of(machine.calculator(), machine.withProgram(other))
                .within(share)
                .run(keys, cases(cases));
        if (!verdict.agrees()) {
            throw new AssertionError(String.join("\n", new VerdictReport("the program", other, verdict).lines()));
        }
    }

    private static Cases cases(String text) {
        Cases cases = Cases.ONE;
        for (String each : text.strip().split(",?\\s+(?:and\\s+)?(?=\\w+\\s*=)", -1)) {
            String[] sides = each.split("=", 2);
            if (sides.length < 2) {
                throw new InputException(
                        "cases are written as \"a=1..100 b=6,10,15\", unlike " + InputException.quote(each));
            }
            cases = cases.and(sides[0].strip(), sides[1].strip());
        }
        return cases;
    }
}
