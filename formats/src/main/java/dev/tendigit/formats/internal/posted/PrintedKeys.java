package dev.tendigit.formats.internal.posted;

import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.notation.KeyAction;
import dev.tendigit.core.spi.notation.KeyWord;
import dev.tendigit.core.spi.notation.Keystrokes;
import dev.tendigit.core.spi.notation.Legends;
import dev.tendigit.core.spi.notation.NamedOperands;
import dev.tendigit.core.spi.notation.Numeral;
import dev.tendigit.core.spi.notation.Vocabulary;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Listing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keys as a page shows them, by the machine's own legends: {@code 2.5 [f] [√x] [STO] .0}. The notation reads this form. */
final class PrintedKeys {
    private final Listing listing;
    private final Keyboard keyboard;
    private final Vocabulary vocabulary;

    PrintedKeys(Listing listing) {
        this.listing = listing;
        keyboard = listing.model().keyboard();
        vocabulary = Vocabulary.of(listing.model());
    }

    /**
     * Keys in the notation, with the program's names. A word that is no key, such as the n of {@code n ENTER}, stays. So
     * does a small letter that the input names, though x or d could be keys, unless it is all that there is to press.
     */
    String ofText(String text, String input) {
        Printer printer = new Printer();
        List<String> variables = Stream.of(input.split("\\W+", -1))
                .filter(word -> word.matches("[a-z]") && !word.equals(text))
                .toList();
        for (KeyWord word : vocabulary.words(text, listing.names())) {
            Numeral numeral = Numeral.parse(word.text());
            Numeral scientific =
                    numeral != null && numeral.losesDigitsOn(listing.model()) ? numeral.scientific() : null;
            List<Key> keys = scientific == null ? word.keys() : vocabulary.keysOf(scientific.toString());
            if (keys == null || (printer.prefix.isEmpty() && variables.contains(word.text()))) {
                printer.addText(word.text());
                continue;
            }
            printer.addWord(keys);
            if (word.isCallByJump(keyboard)) {
                printer.addWord(keyboard.keys("R/S"));
            }
        }
        return printer.text();
    }

    /** The words among these that stand after GSB, STO and the like, and are no names of the program. */
    List<String> unknownNames(String text) {
        List<KeyWord> words = vocabulary.words(text, listing.names());
        return IntStream.range(1, words.size())
                .filter(i -> words.get(i).keys() == null
                        && NamedOperands.instruction(words.get(i - 1).text()) != null)
                .mapToObj(i -> words.get(i).text())
                .toList();
    }

    /** Exactly the keys that are pressed. */
    String of(Keystrokes keystrokes) {
        Printer printer = new Printer();
        for (KeyAction stroke : keystrokes.strokes()) {
            if (stroke instanceof KeyAction.Keys word) {
                printer.addWord(word.keys());
            } else if (stroke instanceof KeyAction.Card card) {
                printer.addText("(pass the card " + card.file() + ")");
            } else if (stroke instanceof KeyAction.After) {
                printer.addText("(while it runs)");
            } else if (stroke instanceof KeyAction.Switch position && position != KeyAction.Switch.CATCH) {
                printer.addText(advice(position));
            }
        }
        return printer.text();
    }

    private static String advice(KeyAction.Switch position) {
        return switch (position) {
            case PRGM -> "(switch to PRGM)";
            case RUN -> "(switch to RUN)";
            case POWER_CYCLE -> "(switch off and on)";
            case CATCH, WAIT -> "(wait)";
        };
    }

    /** Gathers keys into commands, since a key's legend depends on the prefix before it. */
    private final class Printer {
        private final List<String> words = new ArrayList<>();
        private KeySequence prefix = keyboard.idle();

        void addWord(List<Key> keys) {
            StringBuilder digits = new StringBuilder();
            for (Key key : Vocabulary.after(prefix, keys)) {
                if (!prefix.takes(key)) {
                    endPrefix();
                }
                prefix = prefix.then(key);
                Command command = prefix.command();
                if (command == null) {
                    continue;
                }
                prefix = keyboard.idle();
                if (command.action() == EntryKey.DIGIT || command.action() == EntryKey.POINT) {
                    digits.append(key.name());
                } else {
                    endNumber(digits);
                    add(command);
                }
            }
            endNumber(digits);
        }

        void addText(String text) {
            endPrefix();
            words.add(text);
        }

        private void endNumber(StringBuilder digits) {
            if (!digits.isEmpty()) {
                words.add(digits.toString());
                digits.setLength(0);
            }
        }

        private void add(Command command) {
            Operation operation = command.operation();
            List<Key> call = operation.action() == Control.GO_SUB ? vocabulary.callOf(operation.label()) : null;
            boolean byLetter = call != null && !call.equals(command.keys());
            List<Key> keys = call != null ? call : command.keys();
            Key shift = keys.get(0);
            String name = byLetter ? operation.label() : command.name();
            if (keys.size() > 2 && keys.get(1).isShift()) {
                name = name.replace(" ", " " + keys.get(1).name() + " ");
            }
            if (shift.isShift()) {
                addKey(shift.name());
                Command printed = shift.isInverseShift()
                        ? keyboard.command(List.of(keyboard.key(shift.inverts()), keys.get(1)))
                        : null;
                name = printed == null ? name : printed.name();
            }
            if (keys.size() == (shift.isShift() ? 2 : 1)) {
                addKey(shift.isShift() ? name : shift.name());
                return;
            }
            for (String part : name.split(" ", -1)) {
                if (Numeral.parse(part) != null) {
                    words.add(part);
                } else {
                    addKey(part);
                }
            }
        }

        private void addKey(String name) {
            words.add("[" + Legends.printed(name) + "]");
        }

        private void endPrefix() {
            prefix.keys().forEach(key -> addKey(key.name()));
            prefix = keyboard.idle();
        }

        String text() {
            endPrefix();
            return String.join(" ", words);
        }
    }
}
