package dev.tendigit.core.spi.keyboard;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Typing;

/** The number being typed, by the keyboard or by a program. A model overrides the rules in which it differs. */
public class NumberEntry {
    private static final int NO_POINT = -1;

    private boolean open;
    private long digits;
    private int count;
    private int point;
    private boolean negative;
    private boolean exponentOpen;
    private int exponent;
    private boolean exponentNegative;

    public final boolean isOpen() {
        return open;
    }

    public final boolean isExponentOpen() {
        return open && exponentOpen;
    }

    public final void close() {
        open = false;
    }

    /** Takes one key, and opens a number if none is open. */
    public final void type(Typing key, int digit) {
        if (!open) {
            open = true;
            clear();
        }
        switch (key) {
            case DIGIT -> digit(digit);
            case POINT -> point();
            case EEX -> enterExponent();
            case CHS -> changeSign();
        }
    }

    protected final void clear() {
        digits = count = exponent = 0;
        point = NO_POINT;
        negative = exponentOpen = exponentNegative = false;
    }

    protected final void digit(int digit) {
        if (exponentOpen) {
            exponent = exponent % 10 * 10 + digit;
        } else if (count < 10) {
            digits = digits * 10 + digit;
            count++;
        }
    }

    protected void point() {
        if (!exponentOpen && point == NO_POINT) {
            point = count;
        }
    }

    protected void enterExponent() {
        if (isEmpty()) {
            digit(1);
        }
        exponentOpen = true;
    }

    private void changeSign() {
        if (exponentOpen) {
            exponentNegative = !exponentNegative;
        } else if (digits != 0) {
            negative = !negative;
        }
    }

    /** Whether neither a digit nor the point has been typed. */
    protected final boolean isEmpty() {
        return count == 0 && point == NO_POINT;
    }

    protected final boolean isMantissaZero() {
        return digits == 0;
    }

    protected final boolean isExponentMinusZero() {
        return exponentNegative && exponent == 0;
    }

    protected final int digitsBeforePoint() {
        return point == NO_POINT ? count : point;
    }

    /** The value typed so far, not limited. */
    public long value() {
        int power = (exponentNegative ? -exponent : exponent) - (count - digitsBeforePoint());
        return Packed.round(negative ? -digits : digits, power);
    }

    /** The sign position and the digits as typed, always with a point. */
    public final String mantissaText() {
        return Digits.sign(negative) + Digits.pointed(typedDigits(), digitsBeforePoint());
    }

    /** The exponent's three positions. */
    public final String exponentText() {
        return Digits.exponent(exponentNegative, exponent);
    }

    private String typedDigits() {
        return count == 0 ? "" : Digits.padded(digits, count);
    }

    /** The open number, such as {@code -12.5e-03}, or the empty string. */
    public final String typed() {
        if (!open) {
            return "";
        }
        String mantissa = point == NO_POINT ? typedDigits() : Digits.pointed(typedDigits(), point);
        return (negative ? "-" : "")
                + mantissa
                + (exponentOpen ? "e" + exponentText().strip() : "");
    }

    /** Types what {@link #typed} gave, and tells whether the text is such a thing. */
    public final boolean retype(String text) {
        close();
        int end = text.contains("e") ? text.indexOf('e') : text.length();
        // As on the keyboard, the sign follows the digits.
        String keys = text.startsWith("-") ? text.substring(1, end) + "-" + text.substring(end) : text;
        for (int i = 0; i < keys.length(); i++) {
            switch (keys.charAt(i)) {
                case '.' -> type(Typing.POINT, 0);
                case 'e' -> type(Typing.EEX, 0);
                case '-' -> type(Typing.CHS, 0);
                default -> type(Typing.DIGIT, Math.max(0, Character.digit(keys.charAt(i), 10)));
            }
        }
        return typed().equals(text);
    }
}
