package dev.tendigit.core.spi.math.wide;

import static dev.tendigit.core.spi.math.wide.Wide.FORTY_FIVE;
import static dev.tendigit.core.spi.math.wide.Wide.QUARTER_PI;
import static dev.tendigit.core.spi.math.wide.Wide.U;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;

/** An angle folded into 0° to 45° and turned into radians: a {@link Wide} value, with its quadrant in the low bits. */
final class ReducedAngle {
    static final long HALF_PI = 1_570_796_326_795L;
    private static final long TWO_PI = 6_283_185_307_180L;

    /** 10^e modulo a twentieth of {@link #TWO_PI}, for every exponent. */
    private static final long[] TURNS = new long[100];

    static {
        TURNS[0] = 1;
        for (int e = 1; e < TURNS.length; e++) {
            TURNS[e] = TURNS[e - 1] * 10 % (TWO_PI / 20);
        }
    }

    private ReducedAngle() {}

    static long reduce(long angle, AngleMode mode) {
        boolean radians = mode == AngleMode.RAD;
        int e = Packed.exponent(angle);
        long a = Wide.widened(angle);
        a = mode == AngleMode.GRD ? a - a / 10 : a;
        int f = radians ? e + 1 : e - 1;
        int quadrant = 0;
        if (radians && e >= 0) {
            a = withinTurnOfRadians(Packed.mantissa(angle), e);
            quadrant = (int) (a / HALF_PI);
            a = (a - quadrant * HALF_PI) * 10;
            f = 0;
        } else if (!radians && e >= 1) {
            a = e <= 6
                    ? a * PowersOfTen.of(e - 1) % (36 * U)
                    : a / 100 * PowersOfTen.of(Math.min(e, 13) - 7) % 360_000 * 100_000_000;
            quadrant = (int) (a / (9 * U));
            a -= quadrant * (9 * U);
            f = 0;
        }
        long eighth = radians ? QUARTER_PI : FORTY_FIVE;
        boolean mirrored = f == 0 && a >= eighth;
        long folded = f == 0 ? Wide.norm(mirrored ? 2 * eighth - a : a, 0) : Wide.of(a, f);
        if (!radians) {
            long share = Wide.over(Wide.digits(folded), FORTY_FIVE, Wide.exponent(folded));
            folded = Wide.norm(Wide.prod(Wide.digits(share), QUARTER_PI), Wide.exponent(share));
        }
        boolean swapped = (quadrant & 1) == 1 ^ mirrored;
        return Wide.of(Wide.digits(folded), Wide.exponent(folded) - 1) << 3 | (swapped ? 4 : 0) | quadrant;
    }

    private static long withinTurnOfRadians(long mantissa, int e) {
        if (e <= 5) {
            return mantissa * PowersOfTen.of(e + 3) % TWO_PI;
        }
        long n = TWO_PI / 20;
        long z = mantissa / 100_000 * TURNS[e] % n * 100_000 + mantissa % 100_000 * TURNS[e];
        return z % n * 1000 % TWO_PI;
    }

    static long folded(long reduced) {
        return reduced >>> 3;
    }

    /** Whether the sine of the angle is, up to sign, the cosine of the folded angle. */
    static boolean isSwapped(long reduced) {
        return (reduced & 4) != 0;
    }

    static int quadrant(long reduced) {
        return (int) reduced & 3;
    }

    /** Whether the folded angle serves as its own sine and tangent. */
    static boolean isTiny(long reduced) {
        return Wide.exponent(folded(reduced)) < -7;
    }
}
