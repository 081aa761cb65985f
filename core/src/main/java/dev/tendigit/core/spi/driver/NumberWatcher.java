package dev.tendigit.core.spi.driver;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.notation.KeyAction;
import dev.tendigit.core.spi.notation.NumberAdvice;
import dev.tendigit.core.spi.notation.Numeral;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.StackMove;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows the numbers that are keyed, from one line to the next. {@code 2 3 +} is how 23 is keyed and added, so it gets
 * a hint only because the sum takes a Y that nobody put there.
 */
final class NumberWatcher {
    /** How far a program is followed, to see whether it takes such a number. */
    private static final int STEPS_AHEAD = 200;

    private static final List<StackRegister> LEVELS =
            List.of(StackRegister.X, StackRegister.Y, StackRegister.Z, StackRegister.T);

    private final Machine machine;

    /** One bit for each level of the stack, set while nobody has put a number there. */
    private int unfilled;

    /** The word that last typed into the open number, or null. */
    private KeyAction.@Nullable Keys lastNumber;

    /** The number that was open when the last word began, or null. */
    private KeyAction.@Nullable Keys openBeforeWord;

    /** The words that last ran together, until they get their hint or a program has run. */
    private @Nullable Pair joined;

    private record Pair(KeyAction.Keys first, KeyAction.Keys second) {}

    NumberWatcher(Machine machine) {
        this.machine = machine;
        reset();
    }

    /** Starts from a machine whose past is not known: a level that holds zero is taken to be unfilled. */
    void reset() {
        unfilled = 0;
        for (int level = machine.entry.isOpen() ? 1 : 0; level < LEVELS.size(); level++) {
            unfilled |= machine.stack.get(LEVELS.get(level)) == Packed.ZERO ? 1 << level : 0;
        }
        lastNumber = machine.entry.isOpen() ? new KeyAction.Keys(List.of(), 0, machine.entry.typed(), false) : null;
        openBeforeWord = null;
        joined = null;
    }

    void copy(NumberWatcher other) {
        unfilled = other.unfilled;
        lastNumber = other.lastNumber;
        joined = other.joined;
    }

    /** A number has been put in this level by other means than keys. */
    void filled(StackRegister level) {
        unfilled &= ~(1 << level.ordinal());
    }

    /** Looks at a word that is about to be pressed. A line that has a hint already gets no second one. */
    void beforeWord(KeyAction.Keys word, Tally tally) {
        KeyAction.Keys earlier = machine.programMode || machine.entry.isOpen() ? lastNumber : null;
        openBeforeWord = earlier;
        Command first = machine.prefix.then(word.keys().get(0)).command();
        Action action = first == null ? null : first.action();
        if (earlier != null && earlier.rekeyed() && (action == EntryKey.CHS || action == EntryKey.EEX)) {
            continueRekeyed(earlier, word, action == EntryKey.CHS, tally);
        }
        if (earlier != null
                && action == EntryKey.CHS
                && hasWrittenExponent(earlier)
                && word.keys().size() == 1) {
            hint(word, NumberAdvice.signOfExponent(earlier.number()), tally);
        }
        if (word.number().isEmpty()) {
            lastNumber = action == EntryKey.CHS ? earlier : null;
            return;
        }
        boolean digitOfExponent = machine.entry.isExponentOpen()
                && earlier != null
                && earlier.number().length() == 1;
        if (earlier != null && !machine.programMode && !digitOfExponent) {
            joined = !tally.hints().isEmpty() ? null : new Pair(earlier, word);
        }
        lastNumber = word;
    }

    private static boolean hasWrittenExponent(KeyAction.Keys word) {
        Numeral numeral = word.keys().isEmpty() ? null : Numeral.parse(word.number());
        return numeral != null && !numeral.exponent().isEmpty();
    }

    /** On an earlier line, a number got an exponent that its author did not write. A CHS is meant for the number. */
    private void continueRekeyed(KeyAction.Keys number, KeyAction.Keys word, boolean changesSign, Tally tally) {
        if (changesSign && !machine.programMode) {
            machine.entry.close();
        } else {
            hint(
                    word,
                    InputException.quote(number.number()) + " was keyed with an exponent, on which "
                            + Key.names(word.keys()) + " now works; write both on one line",
                    tally);
        }
    }

    /** Looks at a key that is about to be pressed. */
    void beforeKey(Key key, Tally tally) {
        Command command = unfilled == 0 || machine.programMode || machine.swallowsKey()
                ? null
                : machine.prefix.then(key).command();
        if (command != null) {
            follow(command.operation(), machine, tally);
        }
    }

    /** A key has started the program. It is tried on a copy, so that the real run keeps its full speed. */
    void beforeRun(Tally tally) {
        // A number that a suspended program has left open was typed by no word.
        if (openBeforeWord != null && !openBeforeWord.keys().isEmpty() && joinsOpenNumber()) {
            hint(
                    openBeforeWord,
                    "R/S does not end a number on the " + machine.model.name() + ", so step " + machine.nextStep()
                            + " goes on typing " + InputException.quote(machine.entry.typed())
                            + "; ENTER before R/S keeps them apart",
                    tally);
        }
        if (joined != null && unfilled != 0) {
            Machine copy = Driver.newMachine(machine.model);
            copy.copy(machine);
            for (int i = 0; i < STEPS_AHEAD && copy.running && joined != null && unfilled != 0; i++) {
                follow(copy.program.lowered().step(copy.address, copy.prefix).operation(), copy, tally);
                copy.step();
            }
        }
    }

    /** Whether the next step adds to an open number. A CHS in the mantissa does what it would do after it. */
    private boolean joinsOpenNumber() {
        if (!machine.model.runsWithNumberOpen() || !machine.entry.isOpen() || machine.singleStep) {
            return false;
        }
        Action action = machine.program
                .lowered()
                .step(machine.address, machine.prefix)
                .operation()
                .action();
        return action instanceof EntryKey && (action != EntryKey.CHS || machine.entry.isExponentOpen());
    }

    /** A program has run, and left its result in X. */
    void afterRun() {
        reset();
        filled(StackRegister.X);
    }

    private void follow(Operation operation, Machine on, Tally tally) {
        boolean types = operation.action() instanceof EntryKey;
        if (joined != null && !types && takesUnfilled(operation, on)) {
            hint(
                    joined.second(),
                    NumberAdvice.runTogether(
                            joined.first().number(), joined.second().number()),
                    tally);
            joined = null;
        }
        if (!(types && on.entry.isOpen())) {
            unfilled = unfilledAfter(operation.move(on.stack.liftEnabled));
        }
    }

    private boolean takesUnfilled(Operation operation, Machine on) {
        Places reads = operation.footprint().reads();
        return LEVELS.stream()
                .anyMatch(level ->
                        isUnfilled(level) && reads.has(Places.of(level)) && on.stack.get(level) == Packed.ZERO);
    }

    private int unfilledAfter(StackMove move) {
        int after = 0;
        for (int level = 0; level < LEVELS.size(); level++) {
            StackRegister source = move.source(LEVELS.get(level));
            after |= (source == null ? move == StackMove.CLEAR : isUnfilled(source)) ? 1 << level : 0;
        }
        return after;
    }

    private boolean isUnfilled(StackRegister level) {
        return (unfilled >> level.ordinal() & 1) != 0;
    }

    private static void hint(KeyAction.Keys word, String text, Tally tally) {
        tally.noted(List.of(new Note(Note.Kind.HINT, Location.inKeys(word.line(), 0), text)));
    }
}
