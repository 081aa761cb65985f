package dev.tendigit.core.spi.notation;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Control;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words that stand for keys on one model: the keys' own names, numbers, and the legends in all their spellings. */
public final class Vocabulary {
    /** The most words that one spelling is broken into, as in {@code X < = Y ?}. */
    static final int LONGEST_SPELLING = 5;

    private static final int LONGEST_WORD = 24;

    private final MachineModel model;
    private final Keyboard keyboard;

    /** Worked out only once a word needs them. */
    private volatile @Nullable Map<String, List<Key>> bySpelling;

    public Vocabulary(MachineModel model) {
        this.model = model;
        keyboard = model.keyboard();
    }

    /** The keys that one word stands for, or null if it means nothing here. */
    public @Nullable List<Key> keysOf(String word) {
        Key key = keyboard.keyNamed(word);
        if (key != null) {
            return List.of(key);
        }
        Numeral numeral = Numeral.parse(word);
        return numeral != null ? numeral.keys(keyboard) : legend(word);
    }

    /** The keys of the legend that is spelled so, or null. */
    @Nullable
    List<Key> legend(String spelling) {
        Map<String, List<Key>> legends = legends();
        List<Key> keys = legends.get(Spellings.ofName(spelling));
        return keys != null || spelling.length() > LONGEST_WORD ? keys : legends.get(Spellings.reduce(spelling));
    }

    /** The keys that call a label as a subroutine, or null if the machine cannot call it. */
    public @Nullable List<Key> callOf(String label) {
        for (List<Key> keys : keyboard.legends().values()) {
            KeySequence sequence = keyboard.find(keys);
            Command command = sequence == null ? null : sequence.command();
            if (command != null
                    && command.action() == Control.GO_SUB
                    && command.operation().label().equals(label)) {
                return keys;
            }
        }
        return null;
    }

    private Map<String, List<Key>> legends() {
        Map<String, List<Key>> legends = bySpelling;
        if (legends == null) {
            legends = new HashMap<>();
            for (Map.Entry<String, List<Key>> legend : keyboard.legends().entrySet()) {
                legends.put(Spellings.ofName(legend.getKey()), legend.getValue());
            }
            for (Key key : keyboard.keys()) {
                legends.put(Spellings.ofName(key.name()), List.of(key));
            }
            bySpelling = legends;
        }
        return legends;
    }

    /**
     * Whether these words may be one spelling. They may if one of them means nothing alone, as in {@code R down}, or if
     * a prefix key is followed by a sign and a register, as in {@code STO -3} and {@code STO x2}. So {@code 10 x} and
     * {@code sin -1} stay apart.
     */
    boolean mayJoin(List<KeyWord> words) {
        for (KeyWord word : words) {
            if (word.keys() == null) {
                return true;
            }
        }
        List<Key> first = words.get(0).keys();
        String second = words.get(1).text();
        return words.size() == 2
                && first != null
                && first.size() == 1
                && keyboard.idle().then(first.get(0)).command() == null
                && second.length() > 1
                && (Numeral.isMinus(second.charAt(0)) || second.equalsIgnoreCase("x2"));
    }

    /** Splits a line into words, and joins those that are one spelling, the longest first. */
    public List<KeyWord> words(String line) {
        return joined(KeyWord.split(line, this));
    }

    List<KeyWord> joined(List<KeyWord> apart) {
        List<KeyWord> words = new ArrayList<>(apart.size());
        for (int i = 0; i < apart.size(); ) {
            KeyWord word = apart.get(i);
            int length = word.isSwitch() ? 1 : Math.min(LONGEST_SPELLING, apart.size() - i);
            for (; length > 1; length--) {
                List<KeyWord> parts = apart.subList(i, i + length);
                KeyWord joined = mayJoin(parts) ? join(parts) : null;
                if (joined != null) {
                    word = joined;
                    break;
                }
            }
            words.add(word);
            i += length;
        }
        return words;
    }

    private @Nullable KeyWord join(List<KeyWord> parts) {
        String text = KeyWord.text(parts);
        List<Key> keys = legend(text);
        KeyWord last = parts.get(parts.size() - 1);
        return keys == null ? null : new KeyWord(text, parts.get(0).column(), last.end(), keys);
    }

    /**
     * The keys of a word that are still to be pressed when this prefix is pending. A shift key that was just pressed is
     * not pressed again, and the inverse shift stands in for {@code f}.
     */
    public static List<Key> after(KeySequence prefix, List<Key> keys) {
        Key shift = prefix.shift();
        if (shift == null || keys.size() == 1) {
            return keys;
        }
        Key first = keys.get(0);
        boolean supplied = first.index() == shift.index() || first.is(shift.inverts());
        return supplied ? keys.subList(1, keys.size()) : keys;
    }

    /** The names to offer a user: of the keys, and of the legends that take no operand. */
    public List<String> names() {
        Set<String> names = new LinkedHashSet<>();
        keyboard.keys().forEach(key -> names.add(key.name()));
        keyboard.legends().keySet().stream()
                .filter(name -> !name.matches("(STO|RCL|GTO|GSB|LBL|FIX|SCI|ENG|DSP) (?!S\\+).*"))
                .forEach(names::add);
        return List.copyOf(names);
    }

    /** Every spelling of a name, in lower case and without spaces. */
    public Set<String> spellings() {
        Set<String> spellings = new HashSet<>(Spellings.synonyms());
        spellings.addAll(legends().keySet());
        return spellings;
    }

    /** Why a word was refused, with the names nearest to it. */
    public String unknown(String kind, String word) {
        for (MachineModel other : MachineModel.all()) {
            if (!other.equals(model) && new Vocabulary(other).keysOf(word) != null) {
                return "unknown " + kind + " " + InputException.quote(word) + ": the " + other.name()
                        + " has it, but not the " + model.name();
            }
        }
        return "unknown " + kind + " " + InputException.quote(word) + "; nearest: "
                + String.join(", ", Suggestions.of(word, names(), 3));
    }
}
