package dev.tendigit.core.spi.driver;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keys that use the names of the program in memory, such as {@code GSB solve} and {@code RCL sum}. */
final class NamedKeys {
    private static final Pattern USE =
            Pattern.compile("(?i)(?<!\\S)(GSB|GTO|LBL|RCL|STO(?: ?[-+*/×÷−])?)[ \\t]++(" + Names.NAME + ")(?!\\S)");

    private NamedKeys() {}

    /** The keys with the machine's own labels and registers in place of the names. Blanks keep the rest in its columns. */
    static String resolve(String keys, Listing program) {
        return USE.matcher(keys)
                .replaceAll(use -> Matcher.quoteReplacement(
                        Digits.filled(plain(use, program), use.group().length())));
    }

    private static String plain(MatchResult use, Listing program) {
        String key = use.group(1).toUpperCase(Locale.ROOT);
        if (key.startsWith("STO") || key.equals("RCL")) {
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
