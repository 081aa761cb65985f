package dev.tendigit.core.spi.keyboard;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.display.NumberDisplay;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.core.spi.operation.EntryKey;

/** The number being typed, by the keyboard or by a program. A model overrides the rules in which it differs. */
public class NumberEntry {
    /** How many digits a mantissa has room for. */
    public static final int CELLS = 10;

    /** What {@link #exponentSign} holds for a minus. It holds 0 for a plus. */
    protected static final int MINUS = 9;

    private static final int NO_POINT = -1;

    /** The mantissa's ten cells, filled from the left and otherwise 0. */
    protected long mantissa;

    protected boolean negative;
    protected int exponentSign;
    protected int exponent;

    private boolean open;
    private int count;
    private int point;
    private boolean exponentOpen;
    private long value;

    public final boolean isOpen() {
        return open;
    }

    public final boolean isExponentOpen() {
        return open && exponentOpen;
    }

    public final void close() {
        open = false;
    }

    /** What X holds after the last key, not limited. */
    public final long value() {
        return value;
    }

    /** Takes one key, and opens a number if none is open. A number that leaves the range is closed. */
    public final void type(EntryKey key, int digit) {
        open &= !startsAnother(key);
        take(key, digit);
        open &= Packed.inRange(value);
    }

    private void take(EntryKey key, int digit) {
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
        value = key == EntryKey.CHS && !exponentOpen ? value : valueAfter(key);
    }

    /** Whether this key ends the open number and starts another. */
    public boolean startsAnother(EntryKey key) {
        return false;
    }

    /** A running program passes the top of memory. */
    public void passTop() {}

    protected void clear() {
        mantissa = value = count = exponent = exponentSign = 0;
        point = NO_POINT;
        negative = exponentOpen = false;
    }

    protected final void digit(int digit) {
        if (exponentOpen) {
            exponent = exponent % 10 * 10 + digit;
        } else if (count < CELLS) {
            mantissa += digit * PowersOfTen.of(CELLS - ++count);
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
            exponentSign = MINUS - exponentSign;
        } else if (signsZero()) {
            value = Packed.withOtherSign(value);
            negative = value < 0;
        } else if (value != Packed.ZERO) {
            value = -value;
            negative = !negative;
        }
    }

    /** Whether CHS makes minus zero of a zero mantissa, rather than being ignored. */
    protected boolean signsZero() {
        return false;
    }

    /** Whether neither a digit nor the point has been typed. */
    protected final boolean isEmpty() {
        return count == 0 && point == NO_POINT;
    }

    protected final int digitsBeforePoint() {
        return point == NO_POINT ? count : point;
    }

    /** What X is to hold, now that this key has been taken into the cells. */
    protected long valueAfter(EntryKey key) {
        return exactValue();
    }

    /** The number that the cells spell. */
    protected final long exactValue() {
        int power = (exponentSign == MINUS ? -exponent : exponent) + digitsBeforePoint() - CELLS;
        return Packed.round(negative ? -mantissa : mantissa, power);
    }

    /** The open number as this display shows it. */
    public final String shownOn(NumberDisplay display) {
        return exponentOpen ? display.beside(mantissaText(), exponentText()) : mantissaText();
    }

    /** The sign position and the digits as typed, always with a point. */
    public final String mantissaText() {
        return Digits.sign(negative) + Digits.pointed(typedDigits(), digitsBeforePoint());
    }

    /** The exponent's three positions. */
    public final String exponentText() {
        return Digits.exponent(exponentSign == MINUS, exponent);
    }

    private String typedDigits() {
        return Digits.padded(mantissa, CELLS).substring(0, count);
    }

    /** The open number, such as {@code -12.5e-03}, or the empty string. */
    public final String typed() {
        if (!open) {
            return "";
        }
        String digits = point == NO_POINT ? typedDigits() : Digits.pointed(typedDigits(), point);
        return (negative ? "-" : "")
                + digits
                + (exponentOpen ? "e" + exponentText().strip() : "");
    }

    /** Whatever the cells hold that {@link #typed} does not tell; nearly always the empty string. */
    public String garbled() {
        return "";
    }

    /** Puts back what {@link #garbled} gave, and tells whether the text is such a thing. */
    protected boolean garble(String cells) {
        return false;
    }

    /** Goes back to what {@link #typed} and {@link #garbled} gave, and tells whether they can have, with this X. */
    public final boolean restore(String typed, String garbled, long x) {
        close();
        boolean minus = typed.startsWith("-");
        for (int i = minus ? 1 : 0; i < typed.length(); i++) {
            switch (typed.charAt(i)) {
                case '.' -> take(EntryKey.POINT, 0);
                case 'e' -> take(EntryKey.EEX, 0);
                case '-' -> take(EntryKey.CHS, 0);
                default -> take(EntryKey.DIGIT, Math.max(0, Character.digit(typed.charAt(i), 10)));
            }
        }
        if (!open) {
            return typed.isEmpty() && garbled.isEmpty();
        }
        negative = minus;
        boolean agrees = garbled.isEmpty() ? (!minus || mantissa != 0 || signsZero()) && admits(x) : garble(garbled);
        value = x;
        return agrees && typed().equals(typed);
    }

    /** Whether X can hold this while the cells are as they were typed. */
    protected boolean admits(long x) {
        return x == valueAfter(EntryKey.DIGIT);
    }
}
