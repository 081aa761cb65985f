package dev.tendigit.core.spi.notation;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Text in the keystroke notation, checked whole so that no key of a refused line is pressed. */
public final class Keystrokes {
    /** The longest line, in characters. */
    public static final int LONGEST_LINE = 1 << 20;

    private final List<KeyAction> strokes = new ArrayList<>();
    private final List<Note> hints = new ArrayList<>();
    private final MachineModel model;
    private final KeySequence idle;

    /** The prefix that the strokes so far leave pending. It tells an operand from a number. */
    private KeySequence prefix;

    private @Nullable KeyWord lastNumber;
    private long line;

    private Keystrokes(MachineModel model, KeySequence prefix) {
        this.model = model;
        this.prefix = prefix;
        idle = model.keyboard().idle();
    }

    /**
     * Reads keys that are to be pressed while {@code prefix} is pending.
     *
     * @param firstLine the number of the text's first line, for messages
     * @throws InputException naming the line, the column and the cause
     */
    public static Keystrokes parse(
            String text, long firstLine, MachineModel model, Vocabulary vocabulary, KeySequence prefix) {
        Keystrokes parsed = new Keystrokes(model, prefix);
        parsed.line = firstLine;
        for (String line : text.split("\n", -1)) {
            if (line.length() > LONGEST_LINE) {
                throw tooLong(parsed.line);
            }
            parsed.addLine(vocabulary.words(line).iterator(), vocabulary);
            parsed.line++;
        }
        return parsed;
    }

    public static InputException tooLong(long line) {
        return new InputException(Note.fault(Location.inKeys(line, 0), "a line may hold at most 1 MiB"));
    }

    public List<KeyAction> strokes() {
        return strokes;
    }

    public List<Note> hints() {
        return hints;
    }

    /** The names of the cards that are passed, in order. */
    public List<String> cards() {
        List<String> cards = new ArrayList<>();
        for (KeyAction stroke : strokes) {
            if (stroke instanceof KeyAction.Card card) {
                cards.add(card.file());
            }
        }
        return cards;
    }

    /** Whether the keys end on a prefix, which changes what the next ones mean. */
    public boolean leavesPrefix() {
        return !prefix.isEmpty();
    }

    /** The strokes of a range of these, one after another, without hints. None may leave a prefix. */
    public static Keystrokes join(Keystrokes[] parts, int from, int to) {
        Keystrokes joined = new Keystrokes(parts[0].model, parts[0].idle);
        for (int part = from; part < to; part++) {
            // These are short, and addAll would copy each twice.
            List<KeyAction> strokes = parts[part].strokes;
            for (int i = 0; i < strokes.size(); i++) {
                joined.strokes.add(strokes.get(i));
            }
        }
        return joined;
    }

    private void addLine(Iterator<KeyWord> words, Vocabulary vocabulary) {
        while (words.hasNext()) {
            KeyWord word = words.next();
            List<Key> keys = word.keys();
            if (keys != null) {
                addKeys(word, keys);
            } else if (word.text().equalsIgnoreCase(":after")) {
                addAfter(word, words);
            } else if (word.isSwitch()) {
                strokes.add(word.text().equalsIgnoreCase(":card") ? card(word, words) : switchOf(word));
                prefix = idle;
                lastNumber = null;
            } else {
                throw refusal(
                        word,
                        hasComma(word.text()) ? commaAdvice(word.text()) : vocabulary.unknown("key", word.text()));
            }
        }
    }

    private static boolean hasComma(String word) {
        return word.contains(",") && Numeral.parse(word.replace(",", "").replace(".", "")) != null;
    }

    private static String commaAdvice(String word) {
        return InputException.quote(word)
                + " has a comma: write a decimal comma as a point, as in 1.5, and leave thousands unmarked";
    }

    private void addAfter(KeyWord word, Iterator<KeyWord> rest) {
        KeyWord delay = rest.hasNext() ? rest.next() : word;
        KeyAction after = Delay.parse(delay.text());
        if (after == null) {
            throw refusal(delay, ":after needs a time or a count of steps, and then a key, as in :after 2.5s R/S");
        }
        KeyWord key = rest.hasNext() ? rest.next() : word;
        List<Key> keys = key.keys();
        if (keys == null || keys.size() != 1) {
            throw refusal(key, ":after " + delay.text() + " needs one single key after it, such as R/S");
        }
        strokes.add(after);
        lastNumber = null;
        addKeys(key, keys);
        lastNumber = null;
    }

    private KeyAction card(KeyWord word, Iterator<KeyWord> rest) {
        if (!model.hasCardReader()) {
            throw refusal(word, "the " + model.name() + " has no card reader");
        }
        if (!rest.hasNext()) {
            throw refusal(word, ":card needs the name of a file");
        }
        return new KeyAction.Card(rest.next().text());
    }

    private KeyAction switchOf(KeyWord word) {
        for (KeyAction.Switch position : KeyAction.Switch.values()) {
            if (position.word().equalsIgnoreCase(word.text())) {
                return position;
            }
        }
        throw refusal(
                word,
                "unknown switch " + InputException.quote(word.text())
                        + ": there are :prgm, :run, :power-cycle, :card and :after");
    }

    private void addKeys(KeyWord word, List<Key> written) {
        Numeral numeral = written.size() > 1 ? Numeral.parse(word.text()) : null;
        boolean operand = numeral != null && awaitsOperand(written);
        List<Key> keys = operand ? operand(word, written) : written;
        if (numeral != null && numeral.isMistypedOn(model)) {
            throw refusal(
                    word,
                    "the keys of " + InputException.quote(word.text()) + " would give another value on the "
                            + model.name());
        }
        noteNumber(word, keys);
        strokes.add(new KeyAction.Keys(keys));
        for (Key key : Vocabulary.after(prefix, keys)) {
            prefix = prefix.then(key);
            prefix = prefix.command() == null ? prefix : idle;
        }
    }

    /** Single digits side by side are how a number is keyed. Any other two numbers were probably meant to be two. */
    private void noteNumber(KeyWord word, List<Key> keys) {
        boolean single = keys.size() == 1;
        if (!prefix.isEmpty() || !(single ? keys.get(0).isDigit() : Numeral.parse(word.text()) != null)) {
            // CHS leaves a number open.
            lastNumber = single && prefix.isEmpty() && keys.get(0).is("CHS") ? lastNumber : null;
            return;
        }
        if (lastNumber != null && !(single && lastNumber.text().length() == 1) && hints.isEmpty()) {
            hints.add(new Note(
                    Note.Kind.HINT,
                    Location.inKeys(line, word.column()),
                    InputException.quote(lastNumber.text())
                            + " and " + InputException.quote(word.text())
                            + " run together into one number; ENTER between them keeps them apart"));
        }
        lastNumber = word;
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
