package dev.tendigit.features.spi.gherkin;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Program;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Stop;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ProgramCodec;
import dev.tendigit.formats.spi.json.StateJson;
import dev.tendigit.session.spi.files.Spool;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes what is keyed as a feature that passes, wherever it is run: programs and cards go into it whole. */
public final class Recorder implements AutoCloseable {
    private final Spool feature = new Spool();
    private final ProgramCodec codec;
    private final List<Listing> passed = new ArrayList<>();
    private final Map<String, String> cards = new LinkedHashMap<>();

    /** Where the scenario so far leaves the machine. Null before its first step. */
    private @Nullable Snapshot reached;

    private int scenarios;

    /** A recorder of a calculator that reads its cards in this way. */
    public Recorder(ProgramCodec codec) {
        this.codec = codec;
        feature.append("Feature: Recorded keys\n");
    }

    /** The same way of reading cards, but noting each one. */
    public ProgramCodec watching() {
        return new ProgramCodec() {
            @Override
            public Listing load(Storage storage, String name, MachineModel model) {
                Listing card = codec.load(storage, name, model);
                cards.putIfAbsent(name, codec.text(card));
                passed.add(card);
                return card;
            }

            @Override
            public Listing parse(String text, MachineModel model) {
                return codec.parse(text, model);
            }

            @Override
            public void writeCard(Storage storage, String name, Listing memory) {
                codec.writeCard(storage, name, memory);
                passed.add(memory);
            }

            @Override
            public String text(Listing listing) {
                return codec.text(listing);
            }
        };
    }

    /** Presses a line of keys by the given means, and records it. */
    public Outcome record(Driver calculator, String keys, Supplier<Outcome> press) {
        Snapshot before = calculator.snapshot();
        Program program = calculator.program();

        cards.clear();
        passed.clear();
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

    /** The programs that the last line read from cards, or wrote to them. */
    public List<Listing> cardsPassed() {
        return List.copyOf(passed);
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

    /** The feature so far. If nothing was keyed, it pins down the machine as it stands. */
    public Spool feature(Driver calculator) {
        if (scenarios == 0) {
            startScenario(calculator.snapshot(), calculator.program(), calculator);
            step("Then the display shows \"" + calculator.display() + "\"");
            reached = calculator.snapshot();
        }
        return feature;
    }

    @Override
    public void close() {
        feature.close();
    }
}
