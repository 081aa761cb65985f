package dev.tendigit.core.spi.notation;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.spi.machine.Machine;
import java.util.ArrayList;
import java.util.List;

/**
 * Text in the keystroke notation, checked whole so that no key of a refused line is pressed.
 *
 * @param leavesPrefix whether the keys end on a prefix, which changes what the next ones mean
 */
public record Keystrokes(List<KeyAction> strokes, List<Note> hints, boolean leavesPrefix) {
    /** The longest line, in characters. */
    public static final int LONGEST_LINE = 1 << 20;

    /**
     * Reads keys that are to be pressed next on this machine. They may use the names of its program.
     *
     * @param firstLine the number of the text's first line, for messages
     * @throws InputException naming the line, the column and the cause
     */
    public static Keystrokes parse(String text, long firstLine, Machine machine, Vocabulary vocabulary) {
        return new KeystrokeParser(machine, vocabulary).parse(text, firstLine);
    }

    public static InputException tooLong(long line) {
        return new InputException(Note.fault(Location.inKeys(line, 0), "a line may hold at most 1 MiB"));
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

    /** The strokes of a range of these, one after another, without hints. None may leave a prefix. */
    public static Keystrokes join(Keystrokes[] parts, int from, int to) {
        List<KeyAction> joined = new ArrayList<>();
        for (int part = from; part < to; part++) {
            // These are short, and addAll would copy each twice.
            List<KeyAction> strokes = parts[part].strokes;
            for (int i = 0; i < strokes.size(); i++) {
                joined.add(strokes.get(i));
            }
        }
        return new Keystrokes(joined, List.of(), false);
    }
}
