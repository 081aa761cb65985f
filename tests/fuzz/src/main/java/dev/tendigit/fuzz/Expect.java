package dev.tendigit.fuzz;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.json.StateJson;

/** What the targets hold the readers to. Any exception that escapes a target is a finding. */
final class Expect {
    /** Twenty faults, with a line before and after. */
    private static final int MOST_LINES = 22;

    private Expect() {}

    static void that(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }

    static void oneLine(InputException refusal) {
        that(String.valueOf(refusal.getMessage()).lines().count() == 1, "the message has several lines");
    }

    static void faultsOf(String file, InputException refusal) {
        that(refusal.lines().stream().allMatch(line -> line.startsWith(file)), "a fault does not name the file");
        that(refusal.lines().size() <= MOST_LINES, "the message is too long");
    }

    static void survivesTheStateFile(Calculator calculator) {
        Calculator copy = calculator.model().newCalculator();
        copy.restore(StateJson.read(InputFile.ofText("state", StateJson.write(calculator.snapshot()))));
        that(copy.panel().equals(calculator.panel()), "the state file changes the display");
        that(
                copy.program().instructions().equals(calculator.program().instructions()),
                "the state file changes the steps");
    }
}
