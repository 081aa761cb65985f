package dev.tendigit.core.spi.notation;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the keystroke notation, a line at a time, for a machine as it now stands. */
final class KeystrokeParser {
    private final List<KeyAction> strokes = new ArrayList<>();
    private final List<Note> hints = new ArrayList<>();
    private final MachineModel model;
    private final Vocabulary vocabulary;
    private final NamedOperands names;
    private final KeySequence idle;

    /** The prefix that the strokes so far leave pending. It tells an operand from a number. */
    private KeySequence prefix;

    private boolean programMode;
    private String lastNumber = "";
    private long line;
    private List<KeyWord> words = List.of();
    private int next;

    KeystrokeParser(Machine machine, Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        model = machine.model;
        names = new NamedOperands(machine.program.listing().names(), vocabulary);
        idle = model.keyboard().idle();
        prefix = machine.prefix;
        programMode = machine.programMode;
    }

    Keystrokes parse(String text, long firstLine) {
        line = firstLine;
        for (String each : text.split("\n", -1)) {
            if (each.length() > Keystrokes.LONGEST_LINE) {
                throw Keystrokes.tooLong(line);
            }
            words = vocabulary.joined(names.resolve(KeyWord.split(each, vocabulary)));
            for (next = 0; next < words.size(); ) {
                addWord(words.get(next++));
            }
            line++;
        }
        Keystrokes parsed = new Keystrokes(strokes, hints, !prefix.isEmpty());
        if (names.wereUsed() && !parsed.cards().isEmpty()) {
            throw new InputException(Note.fault(
                    Location.inKeys(firstLine, 0), "a card may bring other names, so give :card a line without any"));
        }
        return parsed;
    }

    private void addWord(KeyWord word) {
        List<Key> keys = word.keys();
        if (keys != null) {
            addKeys(word, keys);
        } else if (word.text().equalsIgnoreCase(":after")) {
            addAfter(word);
        } else if (word.isSwitch()) {
            KeyAction stroke = word.text().equalsIgnoreCase(":card") ? card(word) : switchOf(word);
            strokes.add(stroke);
            programMode = stroke == KeyAction.Switch.PRGM || (programMode && stroke != KeyAction.Switch.RUN);
            prefix = idle;
            lastNumber = "";
        } else {
            throw unknown(word);
        }
    }

    private InputException unknown(KeyWord word) {
        // Where GSB is no key, the fault is in the name after it.
        for (int end = next; end <= Math.min(next + 1, words.size()); end++) {
            String cause = names.whyUnknown(words.subList(0, end));
            if (cause != null) {
                return refusal(words.get(end - 1), cause);
            }
        }
        String advice = NumberAdvice.forWord(word.text());
        return refusal(word, advice != null ? advice : vocabulary.whyUnknown(word.text()));
    }

    private void addAfter(KeyWord word) {
        KeyWord delay = next < words.size() ? words.get(next++) : word;
        KeyAction after = Delay.parse(delay.text());
        if (after == null) {
            throw refusal(delay, ":after needs a time or a count of steps, and then a key, as in :after 2.5s R/S");
        }
        KeyWord key = next < words.size() ? words.get(next++) : word;
        List<Key> keys = key.keys();
        if (keys == null || keys.size() != 1) {
            throw refusal(key, ":after " + delay.text() + " needs one single key after it, such as R/S");
        }
        strokes.add(after);
        add(keys, "", false);
        lastNumber = "";
    }

    private KeyAction card(KeyWord word) {
        if (!model.hasCardReader()) {
            throw refusal(word, "the " + model.name() + " has no card reader");
        }
        if (next == words.size()) {
            throw refusal(word, ":card needs the name of a file");
        }
        return new KeyAction.Card(words.get(next++).text());
    }

    private KeyAction switchOf(KeyWord word) {
        for (KeyAction.Switch position : KeyAction.Switch.values()) {
            if (position.word().equalsIgnoreCase(word.text())) {
                if ((position == KeyAction.Switch.CATCH || position == KeyAction.Switch.WAIT)
                        && !model.takesKeysInPause()) {
                    throw refusal(word, "the " + model.name() + " takes no keys during a PAUSE");
                }
                return position;
            }
        }
        throw refusal(
                word,
                "unknown switch " + InputException.quote(word.text())
                        + ": there are :prgm, :run, :power-cycle, :card, :after, :catch and :wait");
    }

    private void addKeys(KeyWord word, List<Key> keys) {
        Numeral numeral = Numeral.parse(word.text());
        if (next > 1 && isStyleWithDigits(words.get(next - 2), word)) {
            hints.add(new Note(
                    Note.Kind.HINT,
                    Location.inKeys(line, word.column()),
                    NumberAdvice.styleWithDigits(words.get(next - 2).text(), word.text(), model)));
        }
        if (numeral != null && keys.size() > 1 && awaitsOperand(keys)) {
            add(operand(word, keys), "", false);
            lastNumber = "";
        } else if (numeral != null && numeral.losesDigitsOn(model)) {
            addRekeyed(word, numeral);
        } else if (word.isCallByJump(model.keyboard())) {
            addCallByJump(word, keys);
        } else {
            add(keys, noteNumber(word) ? word.text() : "", false);
        }
    }

    private boolean isStyleWithDigits(KeyWord first, KeyWord second) {
        List<Key> keys = first.keys();
        Command command = keys == null || second.text().length() > 1
                ? null
                : model.keyboard().command(keys);
        return command != null && command.action() == Effect.DISPLAY_STYLE && Numeral.parse(second.text()) != null;
    }

    private void addRekeyed(KeyWord word, Numeral written) {
        noteNumber(word);
        Numeral number = written;
        for (Numeral longer;
                next < words.size() && (longer = number.continuedBy(words.get(next), model.keyboard())) != null; ) {
            noteNumber(words.get(next++));
            number = longer;
        }
        Numeral scientific = number.scientific();
        if (scientific == null) {
            throw refusal(word, NumberAdvice.outOfRange(number.equals(written) ? word.text() : number.toString()));
        }
        add(scientific.keys(model.keyboard()), word.text(), number.exponent().isEmpty());
    }

    private void addCallByJump(KeyWord word, List<Key> jump) {
        if (programMode) {
            throw refusal(
                    word,
                    InputException.quote(word.text()) + " cannot be a step: the " + model.name()
                            + " cannot call that label");
        }
        add(jump, "", false);
        strokes.add(new KeyAction.ForgetCalls());
        add(model.keyboard().keys("R/S"), "", false);
        lastNumber = "";
    }

    private void add(List<Key> keys, String number, boolean rekeyed) {
        strokes.add(new KeyAction.Keys(keys, line, number, rekeyed));
        for (Key key : Vocabulary.after(prefix, keys)) {
            if (hints.isEmpty() && dropsOperand(key)) {
                String keyed = InputException.quote(legendOf(prefix) + " " + key.name());
                hints.add(new Note(
                        Note.Kind.HINT,
                        Location.inKeys(line, words.get(next - 1).column()),
                        keyed + " is no instruction of the " + model.name() + ", so only " + key.name()
                                + " takes effect" + padded(key)));
            }
            prefix = prefix.then(key);
            prefix = prefix.command() == null ? prefix : idle;
        }
    }

    /** Whether the key makes the machine forget a prefix that was given a wrong digit, or too few. */
    private boolean dropsOperand(Key key) {
        return !prefix.isEmpty()
                && prefix.shift() == null
                && !prefix.takes(key)
                && (key.isDigit() || prefix.keys().get(prefix.keys().size() - 1).isDigit());
    }

    /** Offers the instruction that was meant, if only a leading zero is missing. */
    private String padded(Key key) {
        String meant = (prefix + (key.isDigit() ? " " + key.name() : "")).replaceFirst(" (\\d)$", " 0$1");
        return model.keyboard().legends().containsKey(meant) ? "; write " + meant : "";
    }

    /**
     * Tells whether the word types a number, and hints if it runs into the one before. Single digits side by side are
     * how a number is keyed, so only the driver can tell whether those were meant apart.
     */
    private boolean noteNumber(KeyWord word) {
        if (!prefix.isEmpty() || Numeral.parse(word.text()) == null) {
            Command command = prefix.isEmpty()
                    ? idle.then(requireNonNull(word.keys()).get(0)).command()
                    : null;
            lastNumber = command != null && command.action() == EntryKey.CHS ? lastNumber : "";
            return false;
        }
        if (!lastNumber.isEmpty() && (lastNumber.length() > 1 || word.text().length() > 1) && hints.isEmpty()) {
            hints.add(new Note(
                    Note.Kind.HINT,
                    Location.inKeys(line, word.column()),
                    NumberAdvice.runTogether(lastNumber, word.text())));
        }
        lastNumber = word.text();
        return true;
    }

    private boolean awaitsOperand(List<Key> keys) {
        Key first = keys.get(0);
        return !prefix.isEmpty() && prefix.shift() == null && (first.isDigit() || prefix.takes(first));
    }

    /** A number after a prefix such as STO must be all operand, or its other digits would start a number unnoticed. */
    private List<Key> operand(KeyWord word, List<Key> keys) {
        if (finishes(keys)) {
            return keys;
        }
        if (keys.size() == 2 && keys.get(0).is("0") && keys.get(1).isDigit()) {
            return keys.subList(1, 2);
        }
        throw refusal(
                word, InputException.quote(word.text()) + " is not an operand that " + legendOf(prefix) + " can take");
    }

    private boolean finishes(List<Key> keys) {
        KeySequence sequence = prefix;
        for (Key key : keys) {
            if (!sequence.takes(key)) {
                return false;
            }
            sequence = sequence.then(key);
        }
        return true;
    }

    private String legendOf(KeySequence pending) {
        return model.keyboard().legends().entrySet().stream()
                .filter(legend -> legend.getValue().equals(pending.keys()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(pending.toString());
    }

    private InputException refusal(KeyWord word, String cause) {
        return new InputException(Note.fault(Location.inKeys(line, word.column()), cause));
    }
}
