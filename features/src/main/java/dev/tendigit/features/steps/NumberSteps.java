package dev.tendigit.features.steps;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.spi.driver.WatchedValue;
import dev.tendigit.features.internal.gherkin.Example;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import dev.tendigit.formats.spi.json.ReadingJson;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.ParameterType;
import io.cucumber.java.en.Given;
import java.util.Locale;
import java.util.stream.Stream;

/** The stack, registers, flags and modes. Numbers are compared in all ten digits, unless a tolerance is given. */
public final class NumberSteps {
    private final ScenarioMachine machine;

    public NumberSteps(ScenarioMachine machine) {
        this.machine = machine;
    }

    @ParameterType("[-+]?[.\\d]+(?:[eE][-+]?\\d+)?")
    public Decimal number(String text) {
        return Decimal.parse(text);
    }

    @ParameterType("[XYZT]|LAST ?X|[Rr] ?\\.?\\d{1,3}|register \\S+")
    public String place(String name) {
        return name;
    }

    @Given("{place} is set to {number}")
    @Example("Given register 10 is set to 0.5")
    public void set(String place, Decimal value) {
        WatchedValue cell = cell(place);
        if (cell.level() == null) {
            machine.calculator().setRegister(cell.register(), value);
        } else {
            machine.calculator().set(cell.level(), value);
        }
    }

    @Given("{place} is {number}")
    @Example("Then X is 1")
    public void is(String place, Decimal value) {
        machine.expect(place, expected(value), ReadingJson.brief(get(place)));
    }

    /** Minus zero differs from zero only on a model that has it. */
    private String expected(Decimal value) {
        return ReadingJson.brief(machine.calculator().model().held(value));
    }

    @Given("{place} is {number} within {number}")
    @Example("Then register 13 is 3.1416 within 0.0001")
    public void isAbout(String place, Decimal value, Decimal tolerance) {
        boolean near =
                get(place).toBigDecimal().subtract(value.toBigDecimal()).abs().compareTo(tolerance.toBigDecimal()) <= 0;
        expect(place, near, ReadingJson.brief(value) + " within " + ReadingJson.brief(tolerance));
    }

    @Given("{place} is above {number}")
    @Example("Then X is above 0")
    public void isAbove(String place, Decimal bound) {
        expect(place, get(place).compareTo(bound) > 0, "above " + ReadingJson.brief(bound));
    }

    @Given("{place} is below {number}")
    @Example("Then R3 is below 1e-8")
    public void isBelow(String place, Decimal bound) {
        expect(place, get(place).compareTo(bound) < 0, "below " + ReadingJson.brief(bound));
    }

    /** Both ends are included. */
    @Given("{place} is between {number} and {number}")
    @Example("Then R.5 is between 1.41 and 1.42")
    public void isBetween(String place, Decimal least, Decimal most) {
        expect(
                place,
                get(place).compareTo(least) >= 0 && get(place).compareTo(most) <= 0,
                "between " + ReadingJson.brief(least) + " and " + ReadingJson.brief(most));
    }

    private void expect(String place, boolean holds, String expected) {
        machine.expect(holds, place, expected, ReadingJson.brief(get(place)));
    }

    @Given("the stack is {number}, {number}, {number}, {number}")
    @Example("Then the stack is 4, 3, 2, 1")
    public void stack(Decimal x, Decimal y, Decimal z, Decimal t) {
        machine.expect(
                "X, Y, Z and T",
                Stream.of(x, y, z, t).map(this::expected).toList(),
                Stream.of("X", "Y", "Z", "T")
                        .map(this::get)
                        .map(ReadingJson::brief)
                        .toList());
    }

    @Given("the registers are:")
    @Example("Then the registers are:\n  | register | value |\n  | 1        | 42    |\n  | .5       | -0.25 |")
    public void registers(DataTable table) {
        ScenarioMachine.rows(table.cells(), "register", "value")
                .forEach(row -> is("register " + row.get(0), Decimal.parse(row.get(1))));
    }

    @Given("flag {int} is {word}")
    @Example("Then flag 1 is on")
    public void flag(int flag, String onOrOff) {
        Calculator calculator = machine.calculator();
        int index = calculator.model().flags().indexOf(flag);
        machine.expect(
                "flag " + flag,
                onOrOff,
                index < 0 ? "no such flag" : calculator.flags().get(index) ? "on" : "off");
    }

    @Given("the angle mode is {word}")
    @Example("Then the angle mode is RAD")
    public void angle(String mode) {
        machine.expect(
                "the angle mode",
                mode.toUpperCase(Locale.ROOT),
                machine.calculator().angle().name());
    }

    private Decimal get(String place) {
        return cell(place).in(machine.calculator());
    }

    /** After the word "register" comes a number, or any name that the repl takes. */
    private WatchedValue cell(String place) {
        String name = place.replaceFirst("^register ", "").replaceFirst("^(?=[.\\d])", "R");
        return WatchedValue.required(name, machine.calculator().program());
    }
}
