package dev.tendigit.core.spi.driver;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.notation.Keystrokes;
import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keys that use the names of the program in memory, such as {@code GSB solve} and {@code RCL sum}. */
final class NamedKeys {
    private static final Pattern USE =
            Pattern.compile("(?i)(?<!\\S)(GSB|GTO|LBL|RCL|STO(?: ?[-+*/×÷−])?)[ \\t]++(" + Names.NAME + ")(?!\\S)");

    private NamedKeys() {}

    /** Reads keys by way of a reader that knows no names. */
    static Keystrokes parse(String keys, long line, Listing program, Function<String, Keystrokes> plain) {
        Keystrokes parsed;
        try {
            parsed = plain.apply(resolve(keys, program));
        } catch (InputException refusal) {
            throw refusal.map(fault -> withNearestNames(fault, keys, line, program.names()));
        }
        if (!parsed.cards().isEmpty()) {
            throw new InputException(Note.fault(
                    Location.inKeys(line, 0), "a card may bring other names, so give :card a line without any"));
        }
        return parsed;
    }

    /** An unknown word where a name may stand is more likely a misspelt name than a misspelt key. */
    private static Note withNearestNames(Note fault, String keys, long firstLine, Names names) {
        String line = keys.split("\n", -1)[(int) (fault.location().line() - firstLine)];
        for (Matcher use = USE.matcher(line); use.find(); ) {
            boolean register = takesRegister(use);
            Set<String> known = (register ? names.registers() : names.labels()).keySet();
            boolean unknown = (register ? names.register(use.group(2)) : names.label(use.group(2))) == null;
            if (use.start(2) + 1 == fault.location().column() && unknown && !known.isEmpty()) {
                return Note.fault(
                        fault.location(),
                        "unknown " + (register ? "register " : "label ") + InputException.quote(use.group(2))
                                + "; nearest: " + String.join(", ", Suggestions.of(use.group(2), known, 3)));
            }
        }
        return fault;
    }

    private static boolean takesRegister(MatchResult use) {
        return use.group(1).matches("(?i)STO.*|RCL");
    }

    /** The keys with the machine's own labels and registers in place of the names. Blanks keep the rest in its columns. */
    private static String resolve(String keys, Listing program) {
        return USE.matcher(keys)
                .replaceAll(use -> Matcher.quoteReplacement(
                        Digits.filled(plain(use, program), use.group().length())));
    }

    private static String plain(MatchResult use, Listing program) {
        String key = use.group(1).toUpperCase(Locale.ROOT);
        if (takesRegister(use)) {
            Integer register = program.names().register(use.group(2));
            return register == null ? use.group() : key + " " + Names.operand(register);
        }
        String label = program.names().label(use.group(2));
        if (label == null) {
            return use.group();
        }
        if (key.equals("GSB") && program.model().keyboard().keyNamed("GSB") == null) {
            return Character.isDigit(label.charAt(0)) ? "GTO " + label + " R/S" : label;
        }
        return key + " " + label;
    }
}
