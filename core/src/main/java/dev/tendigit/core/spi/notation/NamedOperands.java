package dev.tendigit.core.spi.notation;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.program.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names in the place of a label or a register, as in {@code GSB solve} and {@code STO + sum}. */
public final class NamedOperands {
    private static final Pattern NAME = Pattern.compile(Names.NAME);
    private static final Pattern TAKES_A_NAME = Pattern.compile("(?:[FGH] )?(LBL|GTO|GSB|RCL|STO)|STO ?([-+*/×÷−])");

    private final Names names;
    private final Vocabulary vocabulary;
    private boolean used;

    NamedOperands(Names names, Vocabulary vocabulary) {
        this.names = names;
        this.vocabulary = vocabulary;
    }

    /** The instruction that these words are, in capitals and without a shift key, if a name may follow it; or null. */
    public static @Nullable String instruction(String words) {
        Matcher matcher = TAKES_A_NAME.matcher(words.toUpperCase(Locale.ROOT));
        return !matcher.matches() ? null : matcher.group(1) != null ? matcher.group(1) : "STO " + matcher.group(2);
    }

    /** Whether the name after this {@link #instruction} is a register's, rather than a label's. */
    public static boolean takesRegister(String instruction) {
        return instruction.startsWith("STO") || instruction.equals("RCL");
    }

    public static boolean isName(String word) {
        return NAME.matcher(word).matches();
    }

    /** Whether any name has been resolved. */
    boolean wereUsed() {
        return used;
    }

    /**
     * Makes one word of each name and its instruction. This comes before spellings are joined, or {@code RCL e +} would
     * be RCL Σ+. A call of a label that the machine cannot call gets the keys of a jump.
     */
    List<KeyWord> resolve(List<KeyWord> words) {
        if (names.isEmpty()) {
            return words;
        }
        List<KeyWord> resolved = new ArrayList<>();
        for (KeyWord word : words) {
            resolved.add(word);
            int length = lengthOfUse(resolved);
            List<KeyWord> use = resolved.subList(resolved.size() - length, resolved.size());
            List<Key> keys = length == 0 ? null : keysOf(instructionOf(use), word.text());
            if (keys != null) {
                KeyWord whole = new KeyWord(KeyWord.text(use), use.get(0).column(), word.end(), keys);
                use.clear();
                resolved.add(whole);
                used = true;
            }
        }
        return resolved;
    }

    /** Why the last of these words is refused, if it stands where a name may; or null. */
    @Nullable
    String whyUnknown(List<KeyWord> words) {
        int length = lengthOfUse(words);
        if (length == 0) {
            return null;
        }
        String instruction = instructionOf(words.subList(words.size() - length, words.size()));
        String name = words.get(words.size() - 1).text();
        boolean register = takesRegister(instruction);
        Set<String> known = (register ? names.registers() : names.labels()).keySet();
        if (operand(instruction, name) != null) {
            return instruction + " cannot reach " + InputException.quote(name);
        }
        return known.isEmpty()
                ? null
                : "unknown " + (register ? "register " : "label ") + InputException.quote(name)
                        + Suggestions.nearest(name, known);
    }

    /** How many of the last words are an instruction and a word that can only be its name; or 0. */
    private static int lengthOfUse(List<KeyWord> words) {
        int last = words.size() - 1;
        if (words.get(last).keys() != null || !isName(words.get(last).text())) {
            return 0;
        }
        for (int before = 1; before <= Math.min(2, last); before++) {
            if (instruction(KeyWord.text(words.subList(last - before, last))) != null) {
                return before + 1;
            }
        }
        return 0;
    }

    private static String instructionOf(List<KeyWord> use) {
        return requireNonNull(instruction(KeyWord.text(use.subList(0, use.size() - 1))));
    }

    private @Nullable String operand(String instruction, String name) {
        if (!takesRegister(instruction)) {
            return names.label(name);
        }
        Integer register = names.register(name);
        return register == null ? null : vocabulary.operandOf(register);
    }

    private @Nullable List<Key> keysOf(String instruction, String name) {
        String operand = operand(instruction, name);
        if (operand == null) {
            return null;
        }
        if (!instruction.equals("GSB")) {
            return vocabulary.legend(instruction + " " + operand);
        }
        List<Key> call = vocabulary.callOf(operand);
        return call != null ? call : vocabulary.legend("GTO " + operand);
    }
}
