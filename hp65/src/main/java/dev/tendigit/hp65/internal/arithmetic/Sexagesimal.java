package dev.tendigit.hp65.internal.arithmetic;

import static dev.tendigit.core.spi.math.classic.ClassicDivision.quo;
import static dev.tendigit.core.spi.math.classic.ClassicTrigonometry.fromRadians;
import static dev.tendigit.core.spi.math.classic.ClassicTrigonometry.toRadians;
import static dev.tendigit.core.spi.number.Arithmetic.multiply;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;

/** Angles in degrees, minutes and seconds. */
public final class Sexagesimal {
    private static final long DEGREES_PER_GRAD = Packed.round(9, -1);
    private static final long THOUSANDS_OF_SECONDS_PER_DEGREE = Packed.round(36, -1);

    private Sexagesimal() {}

    static long toDms(long x, AngleMode mode) {
        return dms(
                mode == AngleMode.DEG
                        ? x
                        : mode == AngleMode.RAD ? fromRadians(x, AngleMode.DEG) : multiply(x, DEGREES_PER_GRAD));
    }

    static long fromDms(long x, AngleMode mode) {
        if (isTooLarge(x) || mode == AngleMode.DEG) {
            return degrees(x);
        }
        return mode == AngleMode.RAD ? toRadians(degrees(x), AngleMode.DEG) : quo(degrees(x), DEGREES_PER_GRAD);
    }

    static long addDms(long y, long x) {
        return isTooLarge(x) || isTooLarge(y) ? Packed.ERROR : dms(Arithmetic.add(degrees(y), degrees(x)));
    }

    /** Whether a value is beyond the 100000 degrees that D.MMSS has room for. */
    public static boolean isTooLarge(long x) {
        return Packed.exponent(x) > 4;
    }

    /** Close to rounding to a second, but not the same. */
    private static long dms(long degrees) {
        if (isTooLarge(degrees)) {
            return Packed.ERROR;
        }
        long g = (Packed.fixed(degrees, 5) + 14) / 10;
        long seconds = g % 10_000 * 36 / 100;
        return Packed.negatedIf(degrees < 0, Packed.round(g / 10_000 * 10_000 + seconds / 60 * 100 + seconds % 60, -4));
    }

    /** D.MMSS as decimal degrees. Less than a tenth of a second in all is nothing. */
    public static long degrees(long x) {
        if (isTooLarge(x)) {
            return Packed.ERROR;
        }
        long f = Packed.fixed(x, 7);
        long thousandths = (f / 10_000_000 * 60 + f / 100_000 % 100) * 60_000 + f % 100_000;
        return thousandths < 100
                ? Packed.ZERO
                : Packed.negatedIf(x < 0, quo(WholeNumbers.chop(thousandths, -6), THOUSANDS_OF_SECONDS_PER_DEGREE));
    }
}
