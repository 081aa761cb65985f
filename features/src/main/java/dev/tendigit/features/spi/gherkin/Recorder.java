package dev.tendigit.features.spi.gherkin;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Program;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.formats.spi.json.StateJson;
import dev.tendigit.session.spi.LoadedProgram;
import dev.tendigit.session.spi.Session;
import dev.tendigit.session.spi.files.Spool;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes what is keyed as a feature that passes, wherever it is run: programs and cards go into it whole. */
public final class Recorder implements Session.Listener, AutoCloseable {
    private static final String TITLE = "Feature: Recorded keys";
    private static final String DOC_STRING = "      \"\"\"";
    private static final Pattern RECORDED_LINE = Pattern.compile(
            "|" + TITLE + "|  Scenario: Recording \\d+|      \\| .* \\||    ("
                    + "Given an \\S+|And the (program|state):|Given the card \".*\":|(Given|And) programs are stopped after \\d+ (steps|pauses)"
                    + "|When I press(:| \".*\")|Then it paused on:|Then the display shows \".*\"|And there is an error)");

    private final Spool feature = new Spool();
    private final Session session;
    private final Map<String, String> cards = new LinkedHashMap<>();

    /** Where the scenario so far leaves the machine. Null before its first step. */
    private @Nullable Snapshot reached;

    private int scenarios;

    /** Records what is pressed in this session from now on. */
    public Recorder(Session session) {
        this.session = session;
        session.setListener(this);
        feature.append(TITLE + "\n");
    }

    /** Whether a feature has only lines such as are recorded, and so no work of its owner's. */
    public static boolean isRecording(String text) {
        boolean inDocString = false;
        for (String line : text.lines().toList()) {
            if (line.equals(DOC_STRING)) {
                inDocString = !inDocString;
            } else if (!inDocString && !RECORDED_LINE.matcher(line).matches()) {
                return false;
            }
        }
        return text.startsWith(TITLE);
    }

    @Override
    public void loaded(LoadedProgram card) {
        cards.putIfAbsent(card.name(), card.listing().toListing());
    }

    @Override
    public Outcome press(String keys, Supplier<Outcome> press) {
        Driver calculator = session.calculator();
        Snapshot before = calculator.snapshot();
        Program program = calculator.program();

        cards.clear();

        Outcome outcome = press.get();
        Stop stop = outcome.stopped().orElse(null);
        // A scenario cannot stop where a breakpoint or Ctrl-C did. It picks the machine up again after such a line.
        if (stop == null || stop == Stop.STEPS || stop == Stop.PAUSES) {
            if (!before.equals(reached)) {
                startScenario(before, program, calculator);
            }
            cards.forEach((name, listing) -> step("Given the card \"" + name.replace("\"", "\\\"") + "\":", listing));
            describe(calculator, keys, outcome);
            reached = calculator.snapshot();
        }
        return outcome;
    }

    private void startScenario(Snapshot start, Program program, Driver calculator) {
        feature.append("\n  Scenario: Recording " + ++scenarios + "\n");
        step("Given an " + start.model().name());
        Calculator plain = start.model().newCalculator();
        if (!plain.snapshot().equals(start)) {
            plain.load(program);
            boolean justLoaded = plain.snapshot().equals(start);
            step(
                    justLoaded ? "And the program:" : "And the state:",
                    justLoaded ? program.toListing() : StateJson.write(start));
        }
        if (calculator.maxSteps() != Calculator.DEFAULT_MAX_STEPS) {
            step("And programs are stopped after " + calculator.maxSteps() + " steps");
        }
        if (calculator.maxPauses() != Calculator.DEFAULT_MAX_PAUSES) {
            step("And programs are stopped after " + calculator.maxPauses() + " pauses");
        }
    }

    private void describe(Driver calculator, String keys, Outcome outcome) {
        if (outcome.stopped().isPresent()) {
            step("Given programs are stopped after " + calculator.maxSteps() + " steps");
            step("And programs are stopped after " + calculator.maxPauses() + " pauses");
        }
        String line = keys.strip().replaceAll("[\\p{Cntrl}&&[^\\n]]|[\\u0085\\u2028\\u2029]", " ");
        if (line.chars().anyMatch(c -> c == '"' || c == '\\' || c == '\n')) {
            step("When I press:", line);
        } else {
            step("When I press \"" + line + "\"");
        }
        if (!outcome.pauses().isEmpty()) {
            step("Then it paused on:");
            outcome.pauses().forEach(shown -> step("  | " + shown + " |"));
        }
        step("Then the display shows \"" + outcome.display() + "\"");
        if (calculator.error()) {
            step("And there is an error");
        }
    }

    private void step(String text) {
        feature.append("    " + text + "\n");
    }

    private void step(String text, String docString) {
        step(text);
        Stream.of("\"\"\"", docString.replace("\"\"\"", "\\\"\\\"\\\""), "\"\"\"")
                .flatMap(String::lines)
                .forEach(line -> feature.append(line.isEmpty() ? "\n" : "      " + line + "\n"));
    }

    /** The feature so far, which grows as keys are pressed. */
    public Spool feature() {
        return feature;
    }

    /** If nothing has been keyed, records the machine as it stands, so that the feature has a scenario. */
    public void pinDownIfEmpty() {
        Driver calculator = session.calculator();
        if (scenarios == 0) {
            startScenario(calculator.snapshot(), calculator.program(), calculator);
            step("Then the display shows \"" + calculator.display() + "\"");
            reached = calculator.snapshot();
        }
    }

    @Override
    public void close() {
        feature.close();
    }
}
