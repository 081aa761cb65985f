package dev.tendigit.features.internal.gherkin;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.ExecutedStep;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Note;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Program;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Stop;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.model.Models;
import dev.tendigit.core.spi.program.Filing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.Choices;
import dev.tendigit.formats.spi.json.Readout;
import dev.tendigit.formats.spi.loader.Loader;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The machine of one scenario, and what its keys have done. Every failure tells where the machine stands. */
public final class Bench {
    private static final int STEPS_SHOWN = 8;

    private Storage files = Filing.NO_FILES;
    private Consumer<String> log = note -> {};
    private @Nullable Calculator calculator;
    private final List<Outcome> outcomes = new ArrayList<>();
    private long maxSteps = Calculator.DEFAULT_MAX_STEPS;
    private long maxPauses = Calculator.DEFAULT_MAX_PAUSES;
    private final Set<Stop> expectedStops = new HashSet<>();
    private @Nullable Run lastRun;

    /** The last keys that executed steps. Pressing them again is how the steps are found, so that a pass pays nothing. */
    private record Run(Snapshot before, String keys) {}

    /** Starts a scenario of this feature. The log takes the notes on the programs that it reads. */
    public void enter(URI feature, Consumer<String> log) {
        this.log = log;
        files = new FeatureFiles(feature);
    }

    /** Puts a card among the scenario's files, in the place of any other of that name. */
    public void giveCard(String name, byte[] contents) {
        files.writeAll(Map.of(name, contents));
    }

    public Loader loader() {
        return new Loader(files);
    }

    public Calculator switchOn(Model model) {
        calculator = model.newCalculator(files);
        outcomes.clear();
        lastRun = null;
        return calculator;
    }

    public Calculator calculator() {
        if (calculator == null) {
            throw new AssertionError("there is no calculator yet: start with "
                    + Model.all().stream()
                            .map(model -> "\"Given an " + model.name() + "\"")
                            .collect(Collectors.joining(" or ")));
        }
        return calculator;
    }

    /** The model in use, as a choice for the loader. Until there is one, a program says which it needs. */
    public Choices choices() {
        return calculator == null ? Choices.NONE : Choices.of(Models.of(calculator.model()));
    }

    public void load(Program program) {
        (calculator == null ? switchOn(program.model()) : calculator).load(program);
        note(program.notes());
    }

    /** Bounds each key. Reaching a bound fails the scenario, unless it is expected. */
    public void bound(Stop stop, long bound, boolean expected) {
        maxSteps = stop == Stop.STEPS ? bound : maxSteps;
        maxPauses = stop == Stop.PAUSES ? bound : maxPauses;
        expectedStops.remove(stop);
        if (expected) {
            expectedStops.add(stop);
        }
    }

    /** Forgets earlier keys, so that pauses, steps and time are those of one Gherkin step. */
    public void startPressing() {
        outcomes.clear();
    }

    public void press(String keys) {
        Snapshot before = calculator().snapshot();
        List<Note> earlier = calculator().notes();
        Outcome outcome = bounded(calculator()).press(keys);
        if (!calculator().notes().equals(earlier)) {
            note(calculator().notes());
        }
        outcomes.add(outcome);
        lastRun = outcome.steps() > 0 ? new Run(before, keys) : lastRun;
        if (outcome.stopped().filter(stop -> !expectedStops.contains(stop)).isPresent()) {
            throw failure("the program was still running after " + outcome.steps() + " steps and "
                    + outcome.pauses().size() + " pauses");
        }
    }

    public void note(List<Note> notes) {
        notes.forEach(note -> log.accept(note.toString()));
    }

    private Calculator bounded(Calculator machine) {
        machine.setMaxSteps(maxSteps);
        machine.setMaxPauses(maxPauses);
        return machine;
    }

    public List<String> pauses() {
        return outcomes.stream().flatMap(outcome -> outcome.pauses().stream()).toList();
    }

    public long steps() {
        return outcomes.stream().mapToLong(Outcome::steps).sum();
    }

    public double seconds() {
        return outcomes.stream().mapToDouble(Outcome::seconds).sum();
    }

    public void expect(String what, Object expected, Object actual) {
        expect(expected.equals(actual), what, expected, actual);
    }

    public void expect(boolean holds, String what, Object expected, Object actual) {
        if (!holds) {
            throw failure(what + "\n  expected: " + expected + "\n  actual:   " + actual);
        }
    }

    /** Checks that an action is refused with a message that has these words in it. */
    public void expectRefusal(Runnable action, String words) {
        String message = "nothing was refused";
        boolean refused = false;
        try {
            action.run();
        } catch (InputException refusal) {
            message = String.valueOf(refusal.getMessage());
            refused = true;
        }
        expect(refused && message.contains(words), "the refusal", "one that says \"" + words + "\"", message);
    }

    private AssertionError failure(String what) {
        if (calculator == null) {
            return new AssertionError(what);
        }
        return new AssertionError(what + "\ndisplay: " + calculator.describeDisplay() + "\nstack: "
                + Readout.stack(calculator) + lastSteps());
    }

    private String lastSteps() {
        if (lastRun == null) {
            return "\nlast steps: none were executed";
        }
        Calculator again = bounded(lastRun.before().model().newCalculator(files));
        again.restore(lastRun.before());
        Deque<ExecutedStep> steps = new ArrayDeque<>();
        again.onStep(step -> {
            steps.addLast(step);
            if (steps.size() > STEPS_SHOWN) {
                steps.removeFirst();
            }
        });
        again.press(lastRun.keys());
        return steps.stream()
                .map(step -> "\n  " + Step.row(step.step(), step.instruction()))
                .collect(Collectors.joining("", "\nlast steps:", ""));
    }

    /** The rows of a table below its heading, which must be these column names. */
    public static List<List<String>> rows(List<List<@Nullable String>> table, String... heading) {
        List<List<String>> rows = table.stream()
                .map(row -> row.stream().map(cell -> cell == null ? "" : cell).toList())
                .toList();
        if (rows.size() < 2
                || !rows.get(0).stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .toList()
                        .equals(List.of(heading))) {
            throw new AssertionError("the table needs the heading | " + String.join(" | ", heading)
                    + " | and at least one row below it");
        }
        return rows.subList(1, rows.size());
    }
}
