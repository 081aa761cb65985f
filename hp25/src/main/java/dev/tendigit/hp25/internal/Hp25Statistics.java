package dev.tendigit.hp25.internal;

import static dev.tendigit.core.spi.math.classic.ClassicDivision.quo;
import static dev.tendigit.core.spi.number.Arithmetic.add;
import static dev.tendigit.core.spi.number.Arithmetic.multiply;
import static dev.tendigit.core.spi.number.Arithmetic.squareRoot;
import static dev.tendigit.core.spi.number.Arithmetic.subtract;
import static dev.tendigit.core.spi.number.Packed.plain;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Places;

/** The sums in registers 3 to 7, any of which may hold minus zero. */
final class Hp25Statistics {
    private static final int N = 3;
    private static final int Y = 4;
    private static final int XY = 5;
    private static final int XX = 6;
    private static final int X = 7;

    static final Places SUMS = Places.registers(N, X);
    static final Places OF_MEAN = Places.register(N).and(Places.register(X));
    static final Places OF_DEVIATION = OF_MEAN.and(Places.register(XX));

    /** The order in which the machine adds to them. */
    private static final int[] ORDER = {XX, X, XY, Y, N};

    private Hp25Statistics() {}

    /** Gives the new count; or an overflow if a sum would overflow, and then changes nothing. */
    static long accumulate(long y, long x, boolean takeAway, long[] storage) {
        long[] sums = storage.clone();
        if (!addUntilOverflow(y, x, takeAway, sums)) {
            return Packed.OVERFLOW;
        }
        System.arraycopy(sums, N, storage, N, ORDER.length);
        return storage[N];
    }

    /** Adds to each sum in turn, and tells whether none overflowed. One that does is limited, and is the last. */
    static boolean addUntilOverflow(long y, long x, boolean takeAway, long[] storage) {
        long[] terms = {multiply(x, x), x, multiply(y, x), y, Packed.ONE};
        for (int i = 0; i < ORDER.length; i++) {
            long sum = add(plain(storage[ORDER[i]]), Packed.negatedIf(takeAway, terms[i]));
            storage[ORDER[i]] = Packed.limit(sum);
            if (Packed.overflows(sum)) {
                return false;
            }
        }
        return true;
    }

    static long mean(long[] storage) {
        return quo(plain(storage[X]), plain(storage[N]));
    }

    /** A working value that overflows is limited, and is the result. */
    static long deviation(long[] storage) {
        long n = plain(storage[N]);
        long square = multiply(plain(storage[X]), plain(storage[X]));
        if (Packed.overflows(square)) {
            return Packed.limit(square);
        }
        if (n == Packed.ZERO) {
            return Packed.ERROR;
        }
        long share = quo(square, n);
        if (Packed.overflows(share) || Packed.exponent(share) < -200) {
            return Packed.limit(share);
        }
        if (n == Packed.ONE) {
            return Packed.ERROR;
        }
        long variance = multiply(quo(Packed.ONE, subtract(n, Packed.ONE)), subtract(plain(storage[XX]), share));
        return Packed.overflows(variance) ? Packed.limit(variance) : squareRoot(Math.abs(Packed.limit(variance)));
    }
}
