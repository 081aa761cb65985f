package dev.tendigit.core.spi.notation;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.EntryKey;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A word that is a number, such as {@code -1.5e-3}.
 *
 * @param mantissa digits, with at most one point
 * @param exponent digits, or the empty string if there is no exponent
 */
public record Numeral(boolean negative, String mantissa, boolean exponentNegative, String exponent) {
    private static final int LONGEST_POWER = 8;
    private static final int LARGEST_EXPONENT = 99;
    private static final Numeral ZERO = new Numeral(false, "0", false, "");

    /** The numeral that this word is, or null. */
    public static @Nullable Numeral parse(String word) {
        int start = !word.isEmpty() && isMinus(word.charAt(0)) ? 1 : 0;
        int end = skipDigits(word, start);
        int digits = end - start;
        if (word.startsWith(".", end)) {
            end = skipDigits(word, end + 1);
            digits = end - start - 1;
        }
        if (digits == 0) {
            return null;
        }
        if (end == word.length()) {
            return new Numeral(start == 1, word.substring(start), false, "");
        }
        if (Character.toLowerCase(word.charAt(end)) != 'e' || end + 1 == word.length()) {
            return null;
        }
        boolean minus = isMinus(word.charAt(end + 1));
        int first = minus || word.charAt(end + 1) == '+' ? end + 2 : end + 1;
        boolean whole = first < word.length() && skipDigits(word, first) == word.length();
        return whole ? new Numeral(start == 1, word.substring(start, end), minus, word.substring(first)) : null;
    }

    static boolean isMinus(char c) {
        return c == '-' || c == '−' || c == '–';
    }

    private static int skipDigits(String word, int from) {
        int end = from;
        while (end < word.length() && word.charAt(end) >= '0' && word.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    /** The keys that type it. */
    List<Key> keys(Keyboard keyboard) {
        List<Key> keys = new ArrayList<>();
        type(mantissa, negative, keyboard, keys);
        if (!exponent.isEmpty()) {
            keys.add(keyboard.key("EEX"));
            type(exponent, exponentNegative, keyboard, keys);
        }
        return keys;
    }

    private static void type(String digits, boolean minus, Keyboard keyboard, List<Key> keys) {
        for (int i = 0; i < digits.length(); i++) {
            keys.add(keyboard.key(digits.substring(i, i + 1)));
        }
        if (minus) {
            keys.add(keyboard.key("CHS"));
        }
    }

    /** Whether its own keys would leave anything but its first ten significant digits in X. */
    public boolean losesDigitsOn(MachineModel model) {
        return !isShort() && !keysGive(model, true);
    }

    /** As {@link #losesDigitsOn}, but last digits may be dropped, as they are by whoever keys in a printed listing. */
    public boolean isMistypedOn(MachineModel model) {
        return !isShort() && !keysGive(model, false);
    }

    /** Nearly every number is this short, and finds a cell for each of its keys. */
    private boolean isShort() {
        return exponent.isEmpty() && mantissa.length() <= NumberEntry.CELLS;
    }

    private boolean keysGive(MachineModel model, boolean allDigits) {
        Numeral meant = scientific();
        if (meant == null) {
            return false;
        }
        NumberEntry entry = model.newEntry();
        for (Key key : keys(model.keyboard())) {
            Command command = requireNonNull(model.keyboard().idle().then(key).command());
            entry.type((EntryKey) command.action(), command.operand());
            if (!Packed.inRange(entry.value())) {
                return false;
            }
        }
        BigDecimal typed = Decimal.ofBits(entry.value()).toBigDecimal().stripTrailingZeros();
        MathContext kept = new MathContext(allDigits ? NumberEntry.CELLS : typed.precision(), RoundingMode.DOWN);
        return new BigDecimal(meant.toString()).round(kept).compareTo(typed) == 0;
    }

    /**
     * Its first ten significant digits with one before the point, which every model types exactly; or null if it is out
     * of range. This works on the text, since a word can be huge.
     */
    public @Nullable Numeral scientific() {
        String significant = withoutLeadingZeros(mantissa.replace(".", ""));
        String written = withoutLeadingZeros(exponent);
        if (significant.isEmpty() || written.length() > LONGEST_POWER) {
            return significant.isEmpty() ? ZERO : null;
        }
        int decimals = mantissa.contains(".") ? mantissa.length() - mantissa.indexOf('.') - 1 : 0;
        int power = significant.length() - 1 - decimals + (exponentNegative ? -1 : 1) * Integer.parseInt("0" + written);
        if (Math.abs(power) > LARGEST_EXPONENT) {
            return null;
        }
        String fraction = significant
                .substring(1, Math.min(significant.length(), NumberEntry.CELLS))
                .replaceFirst("0+$", "");
        return new Numeral(
                negative,
                significant.charAt(0) + (fraction.isEmpty() ? "" : "." + fraction),
                power < 0,
                power == 0 ? "" : Integer.toString(Math.abs(power)));
    }

    /**
     * This number as the next word goes on typing it, or null if that word ends it. A number that is to be keyed with
     * an exponent first takes in the words after it, or its CHS would change the sign of that exponent.
     */
    public @Nullable Numeral continuedBy(KeyWord word, Keyboard keyboard) {
        List<Key> keys = word.keys();
        if (keys == null) {
            return null;
        }
        Numeral number = this;
        for (Key key : keys) {
            Command command = keyboard.idle().then(key).command();
            if (command == null || !(command.action() instanceof EntryKey typing)) {
                return null;
            }
            number = number.then(typing, key.name());
        }
        return number;
    }

    private Numeral then(EntryKey key, String legend) {
        if (!exponent.isEmpty()) {
            String digits = key == EntryKey.DIGIT ? exponent.substring(exponent.length() - 1) + legend : exponent;
            return new Numeral(negative, mantissa, exponentNegative ^ (key == EntryKey.CHS), digits);
        }
        boolean appended = key == EntryKey.DIGIT || (key == EntryKey.POINT && !mantissa.contains("."));
        return new Numeral(
                negative ^ (key == EntryKey.CHS),
                appended && mantissa.length() <= LARGEST_EXPONENT + NumberEntry.CELLS ? mantissa + legend : mantissa,
                false,
                key == EntryKey.EEX ? "0" : "");
    }

    @Override
    public String toString() {
        return (negative ? "-" : "")
                + mantissa
                + (exponent.isEmpty() ? "" : (exponentNegative ? "e-" : "e") + exponent);
    }

    private static String withoutLeadingZeros(String digits) {
        int first = 0;
        while (digits.startsWith("0", first)) {
            first++;
        }
        return digits.substring(first);
    }
}
