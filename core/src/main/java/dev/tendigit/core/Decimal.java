package dev.tendigit.core;

import dev.tendigit.core.spi.number.Packed;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * A number as a calculator holds it: zero, or a sign, ten digits and an exponent from −99 to 99. Immutable. {@link
 * #MINUS_ZERO} compares as zero, but does not equal it.
 */
public final class Decimal implements Comparable<Decimal> {
    /** Zero, which has no sign. */
    public static final Decimal ZERO = new Decimal(Packed.ZERO);

    /** The zero with a minus sign that an HP-25 can hold. Any other model that is given it holds {@link #ZERO}. */
    public static final Decimal MINUS_ZERO = new Decimal(Packed.MINUS_ZERO);

    private static final int LONGEST_TEXT = 400;

    private final long packed;

    private Decimal(long packed) {
        this.packed = packed;
    }

    /**
     * Reads a number such as {@code 12}, {@code -.5} or {@code 1.500000000E-03}, rounded to ten digits.
     *
     * @throws InputException if the text is no number, or one that a calculator cannot hold
     */
    public static Decimal parse(String text) {
        try {
            if (text.length() <= LONGEST_TEXT) {
                return of(new BigDecimal(text.strip()), text);
            }
        } catch (NumberFormatException | ArithmeticException e) {
            throw new InputException(InputException.quote(text) + " is not a number", e);
        }
        throw new InputException(InputException.quote(text) + " is too long for a number");
    }

    /** The integer, rounded to ten digits. */
    public static Decimal of(long value) {
        // The lowest digit of so long a number cannot affect the rounding.
        boolean huge = value / 1_000_000_000_000_000L != 0;
        return new Decimal(huge ? Packed.round(value / 10, 1) : Packed.round(value, 0));
    }

    /**
     * The value, rounded to ten digits.
     *
     * @throws InputException if a calculator cannot hold it
     */
    public static Decimal of(double value) {
        return parse(Double.toString(value));
    }

    private static Decimal of(BigDecimal value, String text) {
        if (value.signum() == 0) {
            return text.strip().startsWith("-") ? MINUS_ZERO : ZERO;
        }
        BigDecimal rounded = value.round(new MathContext(10, RoundingMode.HALF_UP));
        if (Math.abs((long) rounded.precision() - rounded.scale() - 1) > 99) {
            throw new InputException(InputException.quote(text) + " is out of range: exponents run from -99 to 99");
        }
        return new Decimal(Packed.round(rounded.unscaledValue().longValueExact(), -rounded.scale()));
    }

    /**
     * The number with this {@link #bits} form.
     *
     * @throws IllegalArgumentException if no number has it
     */
    public static Decimal ofBits(long bits) {
        long mantissa = Packed.mantissa(bits);
        if (Packed.plain(bits) == Packed.ZERO) {
            return bits == Packed.ZERO ? ZERO : MINUS_ZERO;
        }
        if (!(Packed.inRange(bits) && mantissa >= Packed.LEAST && mantissa < Packed.CARRY)) {
            throw new IllegalArgumentException("not a ten-digit number: " + bits);
        }
        return new Decimal(bits);
    }

    /** The number in one {@code long}, ordered as the numbers are. The layout may change: do not store it. */
    public long bits() {
        return packed;
    }

    /** Whether this is zero or minus zero. */
    public boolean isZero() {
        return Packed.plain(packed) == Packed.ZERO;
    }

    /** The nearest {@code double}. */
    public double doubleValue() {
        return packed == Packed.MINUS_ZERO ? -0.0 : toBigDecimal().doubleValue();
    }

    /** The exact value, without trailing zeros or the sign of a zero. */
    public BigDecimal toBigDecimal() {
        long plain = Packed.plain(packed);
        return BigDecimal.valueOf(Packed.negatedIf(plain < 0, Packed.mantissa(plain)), 9 - Packed.exponent(plain))
                .stripTrailingZeros();
    }

    @Override
    public int compareTo(Decimal other) {
        return Long.compare(Packed.plain(packed), Packed.plain(other.packed));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Decimal decimal && packed == decimal.packed;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(packed);
    }

    /** All ten digits, as in {@code -1.500000000E-03}. */
    @Override
    public String toString() {
        if (isZero()) {
            return packed == Packed.ZERO ? "0.000000000E+00" : "-0.000000000E+00";
        }
        int exponent = Packed.exponent(packed);
        return new StringBuilder(16)
                .append(packed < 0 ? "-" : "")
                .append(Packed.mantissa(packed))
                .insert(packed < 0 ? 2 : 1, '.')
                .append(exponent < 0 ? "E-" : "E+")
                .append(Math.abs(exponent) / 10)
                .append(Math.abs(exponent) % 10)
                .toString();
    }
}
