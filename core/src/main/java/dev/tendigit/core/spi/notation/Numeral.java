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

    /**
     * Whether its keys would leave another number in X on this model. Losing digits at the end, for which the machine
     * has no room, is no mistyping as long as the first significant digit keeps its place.
     */
    public boolean isMistypedOn(MachineModel model) {
        // Nearly every number is this plain, and finds a cell for each of its keys.
        if (exponent.isEmpty() && mantissa.length() <= NumberEntry.CELLS) {
            return false;
        }
        NumberEntry entry = model.newEntry();
        for (Key key : keys(model.keyboard())) {
            Command command = requireNonNull(model.keyboard().idle().then(key).command());
            entry.type((EntryKey) command.action(), command.operand());
            if (!Packed.inRange(entry.value())) {
                return true;
            }
        }
        return !beginsWith(Decimal.ofBits(entry.value()).toBigDecimal().stripTrailingZeros());
    }

    /** Whether the number is this one, with or without its last digits. It compares text, since a word can be huge. */
    private boolean beginsWith(BigDecimal typed) {
        String significant = withoutLeadingZeros(mantissa.replace(".", ""));
        if (significant.isEmpty() || typed.signum() == 0) {
            return significant.isEmpty() && typed.signum() == 0;
        }
        String power = withoutLeadingZeros(exponent);
        if (power.length() > LONGEST_POWER) {
            return false;
        }
        int decimals = mantissa.contains(".") ? mantissa.length() - mantissa.indexOf('.') - 1 : 0;
        int place = significant.length() - decimals + (exponentNegative ? -1 : 1) * Integer.parseInt("0" + power);
        return negative == (typed.signum() < 0)
                && place == typed.precision() - typed.scale()
                && significant.startsWith(typed.unscaledValue().abs().toString());
    }

    private static String withoutLeadingZeros(String digits) {
        int first = 0;
        while (digits.startsWith("0", first)) {
            first++;
        }
        return digits.substring(first);
    }
}
