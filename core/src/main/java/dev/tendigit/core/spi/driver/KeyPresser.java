package dev.tendigit.core.spi.driver;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.notation.KeyAction;
import dev.tendigit.core.spi.notation.Keystrokes;
import dev.tendigit.core.spi.notation.Vocabulary;
import dev.tendigit.core.spi.program.Listing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Presses a line of keys on a machine, and runs each program that a key starts. */
final class KeyPresser {
    /** Told whenever a key has run a program to a stop, or has given an error. */
    Runnable stopListener = () -> {};

    private final Driver driver;
    private final Machine machine;
    private final Runner runner;
    private final NumberWatcher numbers;
    private final Storage storage;

    KeyPresser(Driver driver, Machine machine, Runner runner, NumberWatcher numbers, Storage storage) {
        this.driver = driver;
        this.machine = machine;
        this.runner = runner;
        this.numbers = numbers;
        this.storage = storage;
    }

    Outcome press(Keystrokes keystrokes) {
        Tally tally = runner.begin(keystrokes.hints());
        // A card can only be judged as it is passed, and then the keys before it have to be taken back.
        Snapshot before = keystrokes.cards().isEmpty() ? null : machine.snapshot();
        DeferredWrites cards = new DeferredWrites(storage);
        try {
            List<KeyAction> strokes = keystrokes.strokes();
            for (int i = 0; i < strokes.size() && !tally.isCancelled(); i++) {
                runner.history.touch();
                KeyAction.After after =
                        i + 1 < strokes.size() && strokes.get(i + 1) instanceof KeyAction.After next ? next : null;
                if (strike(strokes.get(i), after, tally, cards)) {
                    i += 2;
                }
            }
            cards.commit();
            return tally.finish(machine);
        } catch (InputException refusal) {
            if (before != null) {
                machine.restore(before);
                numbers.reset();
            }
            throw refusal;
        } finally {
            runner.end();
        }
    }

    /** Presses keys until one of them ends the pause. */
    void pressInPause(Keystrokes keystrokes) {
        Tally tally = new Tally(machine, List.of());
        for (KeyAction stroke : keystrokes.strokes()) {
            if (machine.pausing) {
                runner.history.touch();
                strike(stroke, null, tally, storage);
            }
        }
    }

    /** Tells whether a run has swallowed the key that was to come after so long. */
    private boolean strike(KeyAction stroke, KeyAction.@Nullable After after, Tally tally, Storage cards) {
        if (stroke instanceof KeyAction.Keys word) {
            numbers.beforeWord(word, tally);
            return pressWord(word.keys(), after, tally);
        }
        if (stroke instanceof KeyAction.Card card) {
            driver.passCard(card.file(), cards);
            tally.noted(driver.notes());
            return runOn(false, after, tally);
        } else if (stroke == KeyAction.Switch.CATCH) {
            machine.catchesPause = true;
        } else if (stroke == KeyAction.Switch.WAIT) {
            boolean wasPausing = machine.pausing;
            machine.endPause();
            return wasPausing && runOn(false, after, tally);
        } else if (stroke == KeyAction.Switch.POWER_CYCLE) {
            machine.powerCycle();
            numbers.reset();
        } else if (stroke instanceof KeyAction.ForgetCalls) {
            machine.calls = machine.program.lowered().calls().atLabel();
        } else if (stroke instanceof KeyAction.Switch) {
            machine.setProgramMode(stroke == KeyAction.Switch.PRGM);
        }
        return false;
    }

    /** Runs the program if it has just been started, and tells whether it swallowed the key that was to come. */
    private boolean runOn(boolean resumed, KeyAction.@Nullable After after, Tally tally) {
        if (!machine.running || runner.isInPause()) {
            return false;
        }
        numbers.beforeRun(tally);
        boolean swallowed = runner.run(tally, resumed, Long.MIN_VALUE, after);
        numbers.afterRun();
        if (!machine.pausing) {
            stopListener.run();
        }
        return swallowed;
    }

    private boolean pressWord(List<Key> word, KeyAction.@Nullable After after, Tally tally) {
        if (word.size() > 1 && machine.swallowsKey()) {
            machine.error = false;
        }
        List<Key> keys = Vocabulary.after(machine.prefix, word);
        boolean swallowed = false;
        for (int i = 0; i < keys.size(); i++) {
            boolean resumed = machine.running && keys.get(i).is("R/S");
            Listing program = machine.program.listing();
            numbers.beforeKey(keys.get(i), tally);
            machine.press(keys.get(i));
            runner.breakpoints.follow(program);
            runner.breakpoints.startAfresh();
            runner.reportPause(tally);
            if (machine.running) {
                swallowed = runOn(resumed, i == keys.size() - 1 ? after : null, tally);
            } else if (machine.error && machine.prefix.isEmpty()) {
                stopListener.run();
            }
        }
        return swallowed;
    }
}
