package dev.tendigit.core.spi.notation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The words that stand for keys on one model: the keys' own names, numbers, and the legends in all their spellings. */
public final class Vocabulary {
    /** The most words that one spelling is broken into, as in {@code X < = Y ?}. */
    static final int LONGEST_SPELLING = 5;

    private static final int LONGEST_WORD = 24;
    private static final Map<MachineModel, Vocabulary> KNOWN = new ConcurrentHashMap<>();

    private final MachineModel model;
    private final Keyboard keyboard;

    /** The legends by their names in lower case. Two that differ only in case, as LBL a and LBL A, share an entry. */
    private volatile @Nullable Map<String, Map<String, List<Key>>> bySpelling;

    private Vocabulary(MachineModel model) {
        this.model = model;
        keyboard = model.keyboard();
    }

    /** One for each model, since its table of spellings is slow to make. */
    public static Vocabulary of(MachineModel model) {
        Vocabulary known = KNOWN.get(model);
        if (known == null) {
            known = new Vocabulary(model);
            KNOWN.put(model, known);
        }
        return known;
    }

    /** The keys that one word stands for, or null if it means nothing here. */
    public @Nullable List<Key> keysOf(String word) {
        Key key = keyboard.keyNamed(word);
        if (key != null) {
            // A model may have a label a that is not its key A.
            return key.is(word) ? List.of(key) : keyboard.legends().getOrDefault(word, List.of(key));
        }
        Numeral numeral = Numeral.parse(word);
        return numeral != null ? numeral.keys(keyboard) : legend(word);
    }

    /** The keys of the legend that is spelled so, or null. */
    @Nullable
    List<Key> legend(String spelling) {
        Map<String, List<Key>> alike = legends().get(Spellings.ofName(spelling));
        if (alike == null && spelling.length() <= LONGEST_WORD) {
            alike = legends().get(Spellings.reduce(spelling));
        }
        if (alike == null) {
            return null;
        }
        for (Map.Entry<String, List<Key>> legend : alike.entrySet()) {
            if (alike.size() > 1 && operandLetter(legend.getKey()) == operandLetter(spelling)) {
                return legend.getValue();
            }
        }
        return alike.values().iterator().next();
    }

    /** The last letter in its own case. In parentheses it is the indirect operand, however it is written. */
    private static char operandLetter(String spelling) {
        return spelling.endsWith(")") ? 'i' : spelling.charAt(spelling.length() - 1);
    }

    private Map<String, Map<String, List<Key>>> legends() {
        Map<String, Map<String, List<Key>>> legends = bySpelling;
        if (legends == null) {
            Map<String, List<Key>> named = new LinkedHashMap<>(keyboard.legends());
            for (Key key : keyboard.keys()) {
                named.put(key.name(), List.of(key));
            }
            legends = new HashMap<>();
            for (Map.Entry<String, List<Key>> legend : named.entrySet()) {
                String spelling =
                        Spellings.ofName(legend.getKey()).replace("(", "").replace(")", "");
                legends.putIfAbsent(spelling, new LinkedHashMap<>());
                requireNonNull(legends.get(spelling)).put(legend.getKey(), legend.getValue());
            }
            bySpelling = legends;
        }
        return legends;
    }

    /** The fewest keys that call a label as a subroutine, or null if the machine cannot call it. */
    public @Nullable List<Key> callOf(String label) {
        for (Command command : keyboard.commands()) {
            if (command.action() == Control.GO_SUB
                    && command.operation().label().equals(label)) {
                List<Key> letter = keysOf(label);
                return letter != null && command.equals(keyboard.command(letter)) ? letter : command.keys();
            }
        }
        return null;
    }

    /** Null if only an index reaches the register. */
    @Nullable
    String operandOf(int register) {
        return model.operandOf(register);
    }

    /**
     * Whether these words may be one spelling. They may if one of them means nothing alone, as in {@code R down}, or if
     * a prefix key is followed by a sign and a register, as in {@code STO -3} and {@code STO x2}, or if the last
     * is a letter whose case may matter, as in {@code STO I}. So {@code 10 x} and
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
        if (words.size() == 2 && isLetterOperand(second)) {
            return legends().containsKey(Spellings.ofName(KeyWord.text(words)).replace("(i)", "i"));
        }
        return words.size() == 2
                && first != null
                && first.size() == 1
                && keyboard.idle().then(first.get(0)).command() == null
                && second.length() > 1
                && (Numeral.isMinus(second.charAt(0)) || second.equalsIgnoreCase("x2"));
    }

    private static boolean isLetterOperand(String word) {
        return word.equalsIgnoreCase("(i)") || (word.length() == 1 && Character.isLetter(word.charAt(0)));
    }

    /** Splits a line into words, and joins those that are one spelling, the longest first. */
    public List<KeyWord> words(String line) {
        return joined(KeyWord.split(line, this));
    }

    /** The same, where a name and its instruction are one word. */
    public List<KeyWord> words(String line, Names names) {
        return joined(new NamedOperands(names, this).resolve(KeyWord.split(line, this)));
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
        keyboard.legends().forEach((name, keys) -> {
            Command command = keyboard.command(keys);
            boolean hasOperand = command != null
                    && (command.operand() != Operation.NO_OPERAND
                            || !command.operation().label().isEmpty())
                    && name.contains(" ")
                    && keysOf(name.substring(0, name.indexOf(' '))) != null;
            if (!hasOperand) {
                names.add(name);
            }
        });
        return List.copyOf(names);
    }

    /** Every spelling of a name, in lower case and without spaces. */
    public Set<String> spellings() {
        Set<String> spellings = new HashSet<>(Spellings.synonyms());
        spellings.addAll(legends().keySet());
        return spellings;
    }

    /** Why a word is no key, with what may have been meant. */
    String whyUnknown(String word) {
        String unknown = "unknown key " + InputException.quote(word);
        String meant = requireNonNullElse(Spellings.ofForeign(word), word);
        if (keysOf(meant) == null) {
            for (MachineModel other : MachineModel.all()) {
                if (Vocabulary.of(other).keysOf(meant) != null) {
                    return unknown + ": the " + other.name() + " has it, but not the " + model.name() + testsFor(word);
                }
            }
        }
        if (word.matches("(?i)help|\\?|quit|exit|q")) {
            return unknown + "; at the calculator's prompt, write "
                    + (word.matches("(?i)help|\\?") ? ":help" : ":quit");
        }
        return unknown + suggestion(word, names());
    }

    /** The end of a message about a test that this model lacks, which lists those that it has; or the empty string. */
    public String testsFor(String word) {
        if (word.length() > LONGEST_WORD || !Spellings.reduce(word).matches("x([<>]=?|!?=)[y0]")) {
            return "";
        }
        List<String> tests = keyboard.commands().stream()
                .filter(command -> command.action() instanceof Conditional)
                .map(Command::name)
                .toList();
        int last = tests.size() - 1;
        return "; the " + model.name() + "'s tests are " + String.join(", ", tests.subList(0, last)) + " and "
                + tests.get(last);
    }

    /** The end of a message about an unknown word: our name for it, or the nearest of these, or the empty string. */
    public String suggestion(String word, Collection<String> candidates) {
        String tests = testsFor(word);
        if (!tests.isEmpty()) {
            return tests;
        }
        String ours = Spellings.ofForeign(word);
        return ours != null && keysOf(ours) != null ? "; here it is " + ours : Suggestions.nearest(word, candidates);
    }
}
