package dev.tendigit.core.spi.math.wide;

import static dev.tendigit.core.spi.number.Arithmetic.multiply;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;

/** The registers that hold the six sums, by their numbers, and what is worked out from them. */
public record WideStatistics(int n, int sumX, int sumX2, int sumY, int sumY2, int sumXY) {
    public Places registers() {
        return placesOf(n, sumX, sumX2, sumY, sumY2, sumXY);
    }

    private static Places placesOf(int... numbers) {
        Places places = Places.NONE;
        for (int number : numbers) {
            places = places.and(Places.register(number));
        }
        return places;
    }

    /** One of the five statistical functions, on these registers. */
    public MathFunction function(Formula formula) {
        return new Statistic(formula, this);
    }

    private record Statistic(Formula formula, WideStatistics sums) implements MathFunction {
        @Override
        public FunctionSignature signature() {
            FunctionSignature ofTotals = FunctionSignature.OF_NOTHING.reading(placesOf(sums.sumX, sums.sumY));
            FunctionSignature ofMeans =
                    ofTotals.reading(placesOf(sums.n)).fallible().unbounded();
            return switch (formula) {
                case SUMS -> ofTotals;
                case MEANS -> ofMeans;
                case DEVIATIONS -> ofMeans.reading(placesOf(sums.sumX2, sums.sumY2));
                default ->
                    FunctionSignature.OF_Y_AND_X.reading(sums.registers()).writing(sums.registers());
            };
        }

        @Override
        public long apply(long y, long x, Registers registers) {
            return switch (formula) {
                case SIGMA_PLUS, SIGMA_MINUS ->
                    sums.accumulate(registers.storage, y, x, formula == Formula.SIGMA_MINUS);
                case SUMS -> sums.totals(registers);
                case MEANS -> sums.mean(registers);
                case DEVIATIONS -> sums.standardDeviation(registers);
                default -> throw new IllegalStateException(formula + " is not a statistical function");
            };
        }
    }

    /** Σ+ or Σ−, which gives the new n. An overflow here is silent. */
    private long accumulate(long[] sums, long y, long x, boolean remove) {
        add(sums, n, Packed.ONE, remove);
        add(sums, sumX, x, remove);
        add(sums, sumX2, multiply(x, x), remove);
        add(sums, sumY, y, remove);
        add(sums, sumY2, multiply(y, y), remove);
        add(sums, sumXY, multiply(y, x), remove);
        return sums[n];
    }

    private static void add(long[] sums, int register, long term, boolean remove) {
        sums[register] = Packed.limit(Arithmetic.add(sums[register], Packed.negatedIf(remove, term)));
    }

    private long totals(Registers registers) {
        registers.resultForY = registers.storage[sumY];
        return registers.storage[sumX];
    }

    private long mean(Registers registers) {
        long[] sums = registers.storage;
        registers.resultForY = Wide.divide(sums[sumY], sums[n]);
        return Wide.divide(sums[sumX], sums[n]);
    }

    private long standardDeviation(Registers registers) {
        long[] sums = registers.storage;
        if (sums[n] <= Packed.ONE) {
            return Packed.ERROR;
        }
        registers.resultForY = deviation(sums[sumY], sums[sumY2], sums[n]);
        return deviation(sums[sumX], sums[sumX2], sums[n]);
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
