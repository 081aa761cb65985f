package dev.tendigit.hp25.internal;

import static dev.tendigit.core.spi.math.classic.ClassicDivision.quo;
import static dev.tendigit.core.spi.number.Arithmetic.add;
import static dev.tendigit.core.spi.number.Arithmetic.multiply;
import static dev.tendigit.core.spi.number.Arithmetic.squareRoot;
import static dev.tendigit.core.spi.number.Arithmetic.subtract;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.math.classic.ClassicTrigonometry;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Registers;

/** The HP-25's circular functions. */
final class Hp25Trigonometry extends ClassicTrigonometry {
    static final Hp25Trigonometry TRIGONOMETRY = new Hp25Trigonometry();

    /** Its ratio to zero is in range, so tan 90° does not stop a program. */
    private Hp25Trigonometry() {
        super(Packed.of(9_999_999_990L, 99), false);
    }

    /** Either operand may be minus zero, which in X counts as negative. */
    long toPolar(long signedY, long signedX, Registers registers) {
        long y = Packed.plain(signedY);
        long x = Packed.plain(signedX);
        if (y == Packed.ZERO && x == Packed.ZERO) {
            registers.resultForY = signedY;
            return Packed.ZERO;
        }
        long t = Packed.negatedIf(signedX < 0, Packed.limit(ratio(y, Math.abs(x))));
        long a = isTiny(t) ? t : arc(t, registers);
        if (signedX < 0) {
            a = a < 0 ? add(a, Packed.PI) : subtract(a, Packed.PI);
        }
        registers.resultForY = inAngleMode(a, registers.angle);
        return Packed.limit(squareRoot(add(multiply(x, x), multiply(y, y))));
    }

    /** Finds the cosine first, and the sine from that. */
    long toRectangular(long y, long x, Registers registers) {
        long s = direction(toRadians(y, registers.angle), registers);
        long t = ratio(registers.resultForY, Math.abs(s));
        long cosine = overHypotenuse(t, registers);
        long sine = cosine == Packed.ZERO ? Packed.ONE : Packed.limit(multiply(quo(Packed.ONE, t), cosine));
        long height = Packed.limit(multiply(x, sine));
        registers.resultForY = s < 0 ? Packed.withOtherSign(height) : height;
        return multiply(x, cosine);
    }

    @Override
    protected long inAngleMode(long radians, AngleMode mode) {
        return mode == AngleMode.DEG ? multiply(quo(radians, HALF_PI), NINETY) : fromRadians(radians, mode);
    }

    @Override
    protected boolean isTiny(long x) {
        return Packed.exponent(x) <= -6;
    }
}
