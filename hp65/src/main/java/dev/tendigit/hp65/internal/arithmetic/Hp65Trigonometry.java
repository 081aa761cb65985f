package dev.tendigit.hp65.internal.arithmetic;

import static dev.tendigit.core.spi.math.classic.ClassicDivision.quo;
import static dev.tendigit.core.spi.number.Arithmetic.add;
import static dev.tendigit.core.spi.number.Arithmetic.multiply;
import static dev.tendigit.core.spi.number.Arithmetic.squareRoot;
import static dev.tendigit.core.spi.number.Arithmetic.subtract;
import static dev.tendigit.hp65.internal.arithmetic.Hp65Function.SCRATCH;

import dev.tendigit.core.spi.math.classic.ClassicTrigonometry;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Registers;

/** The HP-65's circular functions, which leave working values in R9. */
final class Hp65Trigonometry extends ClassicTrigonometry {
    static final Hp65Trigonometry TRIGONOMETRY = new Hp65Trigonometry();

    private Hp65Trigonometry() {
        super(Packed.LARGEST, true);
    }

    long toPolar(long y, long x, Registers registers) {
        long t = y == Packed.ZERO ? Packed.ZERO : ratio(y, x);
        long a = isTiny(t) ? t : arc(t, registers);
        if (x < 0) {
            a = a > 0 ? subtract(a, Packed.PI) : add(a, Packed.PI);
        }
        registers.resultForY = fromRadians(a, registers.angle);
        leave(multiply(y, y), registers);
        return squareRoot(add(multiply(x, x), multiply(y, y)));
    }

    long toRectangular(long y, long x, Registers registers) {
        long s = quickDirection(toRadians(y, registers.angle), registers);
        long c = registers.resultForY;
        long t = ratio(s, Math.abs(c));
        long u = quo(x, hyp(t));
        leave(t, registers);
        registers.resultForY = multiply(t, u);
        // A right angle leaves about this much, and the machine does not count it as an underflow.
        return Packed.exponent(u) == -100 ? Packed.ZERO : Packed.negatedIf(c < 0, u);
    }

    @Override
    protected boolean isTiny(long x) {
        return Packed.exponent(x) >= -99 && Packed.exponent(x) <= -6;
    }

    @Override
    protected void leave(long value, Registers registers) {
        registers.storage[SCRATCH] = Packed.limit(value);
    }

    @Override
    protected long arc(long t, Registers registers) {
        long radians = super.arc(t, registers);
        registers.storage[SCRATCH] = pattern(registers.resultForY, t < 0);
        return radians;
    }

    /** What the five counts, one decimal digit each, look like when R9 is read as a number. */
    private static long pattern(long counts, boolean negative) {
        long digits = counts % 10_000 * 1_000_000 + (negative ? 910_000 : 10_000);
        return Packed.negatedIf(counts / 10_000 >= 8, Packed.round(digits, -9));
    }
}
