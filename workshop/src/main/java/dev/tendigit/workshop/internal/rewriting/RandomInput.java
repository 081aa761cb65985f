package dev.tendigit.workshop.internal.rewriting;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Effect;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** The random numbers and keys of a trial. */
public final class RandomInput {
    /** How often a case starts or resumes the program. */
    public static final int ROUNDS = 6;

    /** How many steps the original may take in a case. */
    public static final int MOST_STEPS = 1_500;

    /** A rewritten program is endless only if it takes far longer than the original. */
    public static final int MOST_STEPS_REWRITTEN = 1_000 * MOST_STEPS;

    private static final int MOST_NUMBERS = 4;

    private RandomInput() {}

    /** Mostly small whole numbers, which make tests go both ways and loops end; at times one near the edge of the range. */
    public static long number(Random random) {
        int kind = random.nextInt(40);
        if (kind < 24) {
            return Packed.round(random.nextInt(9) - 2, 0);
        }
        if (kind < 30) {
            return Packed.round(random.nextInt(2_000) - 500, -random.nextInt(3));
        }
        long digits = Packed.LEAST + random.nextLong(Packed.CARRY - Packed.LEAST);
        int exponent =
                kind < 39 ? random.nextInt(4) - 2 : List.of(-99, -60, 60, 99).get(random.nextInt(4));
        return Packed.negatedIf(random.nextInt(4) == 0, Packed.of(digits, exponent));
    }

    /** The first difference that so many cases find. */
    public static Optional<String> firstDifference(long seed, int cases, Function<Random, Optional<String>> tryCase) {
        Random random = new Random(seed);
        Optional<String> difference = Optional.empty();
        for (int i = 0; i < cases && difference.isEmpty(); i++) {
            difference = tryCase.apply(random);
        }
        return difference;
    }

    public static int howManyNumbers(Random random) {
        return random.nextInt(MOST_NUMBERS + 1);
    }

    /** Keys the same numbers on both machines, and tells the keys. */
    public static String keyNumbers(
            Random random, int count, boolean mayEndInEnter, List<TrialCalculator> calculators) {
        StringBuilder keys = new StringBuilder();
        for (int left = count; left > 0; left--) {
            long number = number(random);
            calculators.forEach(calculator -> calculator.key(number));
            keys.append(Decimal.ofBits(number)).append(' ');
            if (left > 1 || (mayEndInEnter && random.nextInt(4) == 0)) {
                calculators.forEach(calculator -> calculator.press(Effect.ENTER));
                keys.append("ENTER ");
            }
        }
        return keys.toString();
    }
}
