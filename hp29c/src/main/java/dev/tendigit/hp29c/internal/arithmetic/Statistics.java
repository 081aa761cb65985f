package dev.tendigit.hp29c.internal.arithmetic;

import static dev.tendigit.core.spi.number.Arithmetic.multiply;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;

/** The six sums in registers 10 to 15, and what is worked out from them. */
public final class Statistics {
    private static final int N = 10;
    private static final int SUM_X = 11;
    private static final int SUM_X2 = 12;
    private static final int SUM_Y = 13;
    private static final int SUM_Y2 = 14;
    private static final int SUM_XY = 15;

    public static final Places REGISTERS = Places.registers(N, SUM_XY);
    static final Places FOR_SUMS = Places.register(SUM_X).and(Places.register(SUM_Y));
    static final Places FOR_MEAN = FOR_SUMS.and(Places.register(N));
    static final Places FOR_DEVIATION = Places.registers(N, SUM_Y2);

    private Statistics() {}

    /** Σ+ or Σ−, which gives the new n. An overflow here is silent. */
    static long accumulate(long[] sums, long y, long x, boolean remove) {
        add(sums, N, Packed.ONE, remove);
        add(sums, SUM_X, x, remove);
        add(sums, SUM_X2, multiply(x, x), remove);
        add(sums, SUM_Y, y, remove);
        add(sums, SUM_Y2, multiply(y, y), remove);
        add(sums, SUM_XY, multiply(y, x), remove);
        return sums[N];
    }

    private static void add(long[] sums, int register, long term, boolean remove) {
        sums[register] = Packed.limit(Arithmetic.add(sums[register], Packed.negatedIf(remove, term)));
    }

    static long sums(Registers registers) {
        registers.resultForY = registers.storage[SUM_Y];
        return registers.storage[SUM_X];
    }

    static long mean(Registers registers) {
        long[] sums = registers.storage;
        registers.resultForY = Wide.divide(sums[SUM_Y], sums[N]);
        return Wide.divide(sums[SUM_X], sums[N]);
    }

    static long standardDeviation(Registers registers) {
        long[] sums = registers.storage;
        if (sums[N] <= Packed.ONE) {
            return Packed.ERROR;
        }
        registers.resultForY = deviation(sums[SUM_Y], sums[SUM_Y2], sums[N]);
        return deviation(sums[SUM_X], sums[SUM_X2], sums[N]);
    }

    /** Exponents can pass ±200 on the way. The machine's then wrap round, and its answers mean nothing. */
    private static long deviation(long total, long squares, long n) {
        long share = Wide.divide(multiply(total, total), n);
        long spread = Packed.exponent(share) < -200 ? share : Arithmetic.subtract(share, squares);
        long variance = Math.abs(Wide.divide(spread, Arithmetic.subtract(Packed.ONE, n)));
        int e = Packed.exponent(variance);
        int halved = Math.floorMod(e, 200) / 2 - (e < 0 ? 100 : 0);
        return Packed.scaled(Arithmetic.squareRoot(variance), halved - (e >> 1));
    }
}
