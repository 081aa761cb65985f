package dev.tendigit.formats.internal.posted;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.notation.KeyAction;
import dev.tendigit.core.spi.notation.Keystrokes;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Presses a program's examples in turn on one machine, so that the outputs on its page are the machine's own. */
final class WorkedExample {
    private WorkedExample() {}

    /**
     * A row for each example: its keys, what the machine showed, and its comment. A pause is in single quotes.
     *
     * @throws InputException if an example would not give its reader what it gives here
     */
    static List<List<String>> rows(Listing listing, PrintedKeys printed) {
        Driver calculator = Driver.switchOn(listing.model(), Storage.NONE);
        calculator.load(listing);
        List<List<String>> rows = new ArrayList<>();
        for (Usage.Example example : listing.heading().usage().examples()) {
            try {
                Keystrokes keys = calculator.parse(example.keys(), 1);
                String shown = keys.strokes().isEmpty() ? "" : press(keys, calculator);
                rows.add(List.of(printed.of(keys), shown, example.comment()));
            } catch (InputException refusal) {
                throw refusal.map(fault -> fault.at(Location.of(listing.names().file()))
                        .about("the example " + InputException.quote(example.keys())));
            }
        }
        return rows;
    }

    private static String press(Keystrokes keys, Driver calculator) {
        boolean hasCalls = Graph.lower(calculator.program()).calls().levels() > 0;
        if (hasCalls && keys.strokes().contains(new KeyAction.ForgetCalls())) {
            throw new InputException(
                    "no key of the " + calculator.model().name() + " calls that label: tie it to a letter");
        }
        Outcome outcome = calculator.press(keys);
        if (outcome.stopped().isPresent()) {
            throw new InputException("the program was still running after " + outcome.steps() + " steps");
        }
        List<String> shown = outcome.pauses().stream()
                .map(pause -> "'" + pause + "'")
                .collect(Collectors.toCollection(ArrayList::new));
        // A pause that has been caught is still on the display.
        if (shown.isEmpty() || !keys.strokes().contains(KeyAction.Switch.CATCH)) {
            shown.add(calculator.describeDisplay());
        }
        return String.join(" ", shown);
    }
}
