package dev.tendigit.workshop.sweep;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.spi.driver.Driver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** The machine that every case starts from, and the keys that are pressed on it. */
final class PreparedKeys {
    private final Driver original;
    private final KeyTemplate keys;
    private final Cases cases;

    PreparedKeys(Calculator calculator, String keys, Cases cases) {
        original = Driver.of(calculator).twin();

        this.keys = new KeyTemplate(keys, cases.names());
        this.cases = cases;
        checkKeys();
    }

    /** Reads the keys with each sample of each name, so that what can be refused beforehand is. */
    private void checkKeys() {
        int columns = cases.rows().names().size();
        List<String> usual = new ArrayList<>(Collections.nCopies(columns, "1"));
        cases.values()
                .forEach(values ->
                        usual.add(values.samples().stream().findFirst().orElse("1")));
        checkKeys(usual);
        for (int name = columns; name < usual.size(); name++) {
            List<String> values = new ArrayList<>(usual);
            for (String sample : cases.values().get(name - columns).samples()) {
                values.set(name, sample);
                checkKeys(values);
            }
        }
    }

    private void checkKeys(List<String> values) {
        try {
            original.parse(keys.fill(values), 1);
        } catch (InputException refusal) {
            throw refusal(values, refusal);
        }
    }

    /** A column would count in the keys as they were filled in, which the user has never seen. */
    private InputException refusal(List<String> values, InputException refusal) {
        return values.isEmpty()
                ? refusal
                : refusal.map(fault -> fault.at(fault.file().isEmpty() ? Location.NOWHERE : fault.location())
                        .about(cases.describe(values)));
    }

    boolean uses(int name) {
        return keys.uses(name);
    }

    /** Runs one case after another on a calculator of its own. */
    Function<List<String>, Case> newRunner(boolean recordsStops) {
        Driver calculator = original.twin();
        List<Readout> stops = new ArrayList<>();
        List<Decimal> paused = new ArrayList<>();
        if (recordsStops) {
            calculator.onPause(shown -> {
                if (paused.size() < Driver.MOST_PAUSES_KEPT) {
                    paused.add(calculator.x());
                }
            });
            calculator.setStopListener(() -> stops.add(new Readout(calculator)));
        }
        CaseRunner runner = new CaseRunner(keys, cases.names().size(), original.twin(), calculator);
        return values -> {
            try {
                stops.clear();
                paused.clear();
                Outcome outcome = runner.press(values);
                return new Case(cases, values, calculator, outcome, List.copyOf(stops), List.copyOf(paused));
            } catch (InputException refusal) {
                throw refusal(values, refusal);
            }
        };
    }
}
