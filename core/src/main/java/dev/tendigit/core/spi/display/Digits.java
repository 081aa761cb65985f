package dev.tendigit.core.spi.display;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;

/** Pieces of display text that every model puts together in its own way. */
public final class Digits {
    /** The digits of a {@code long}, and a point. */
    private static final int LONGEST_FIXED = 20;

    private Digits() {}

    /** The value with zeros in front, to make at least {@code width} digits. */
    public static String padded(long value, int width) {
        String digits = Long.toString(value);
        return digits.length() >= width ? digits : "0".repeat(width - digits.length()) + digits;
    }

    /** The digits with a point after the first {@code whole} of them. */
    public static String pointed(String digits, int whole) {
        return digits.substring(0, whole) + "." + digits.substring(whole);
    }

    /** The magnitude in units of the last of so many decimals, halves rounded up. */
    public static long rounded(long number, int decimals) {
        return (Packed.fixed(number, decimals + 1) + 5) / 10;
    }

    /** So many units of the last decimal, none or more, in fixed-point form, with a 0 before the point if need be. */
    public static String fixed(long units, int decimals) {
        // Every case of a sweep ends here, so no text is made but the result.
        char[] text = new char[LONGEST_FIXED];
        int first = text.length;
        int point = text.length - 1 - decimals;
        for (long rest = units; rest > 0 || first >= point; ) {
            if (--first == point) {
                text[first] = '.';
            } else {
                text[first] = (char) ('0' + rest % 10);
                rest /= 10;
            }
        }
        return new String(text, first, text.length - first);
    }

    /** The number rounded to so many significant digits. Its exponent may reach 100. */
    public static long significant(long number, int count) {
        long digits = PowersOfTen.divideRounding(Packed.mantissa(number), 10 - count);
        return Packed.round(digits, Packed.exponent(number) + 1 - count);
    }

    /** The exponent's three positions. */
    public static String exponent(boolean negative, int size) {
        return sign(negative) + padded(size, 2);
    }

    public static String sign(boolean negative) {
        return negative ? "-" : " ";
    }

    /** The text with blanks after it, to fill at least {@code width} positions. */
    public static String filled(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    /** A panel as text: no blanks at the ends, and one space for each run of blanks inside. */
    public static String asText(String panel) {
        String text = panel.strip();
        while (text.contains("  ")) {
            text = text.replace("  ", " ");
        }
        return text;
    }
}
