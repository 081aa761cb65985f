package dev.tendigit.core.spi.number;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Decimal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

/** The packed arithmetic, held to {@link BigDecimal}. */
final class ArithmeticTest {
    private static final MathContext TEN_DIGITS = new MathContext(10, RoundingMode.HALF_UP);

    /** Runs of nines and zeros are where carries go wrong. */
    @Provide
    Arbitrary<BigDecimal> numbers() {
        return Combinators.combine(
                        Arbitraries.of("", "-"),
                        Arbitraries.of("0123456789", "09", "059")
                                .flatMap(digits ->
                                        Arbitraries.strings().withChars(digits).ofLength(10)),
                        Arbitraries.integers().between(-16, 3))
                .as((sign, digits, power) -> new BigDecimal(sign + digits + "e" + power));
    }

    private static long packed(BigDecimal value) {
        return Decimal.parse(value.toString()).bits();
    }

    private static void assertRounded(long result, BigDecimal exact) {
        assertThat(Decimal.ofBits(result).toBigDecimal()).isEqualByComparingTo(exact.round(TEN_DIGITS));
    }

    @Property(seed = "3", tries = 5000)
    void aSumKeepsThreeGuardDigits(@ForAll("numbers") BigDecimal a, @ForAll("numbers") BigDecimal b) {
        BigDecimal larger = a.abs().max(b.abs());
        int places = 13 - (larger.precision() - larger.scale());

        assertRounded(
                Arithmetic.add(packed(a), packed(b)),
                a.setScale(places, RoundingMode.DOWN).add(b.setScale(places, RoundingMode.DOWN)));
    }

    @Property(seed = "4", tries = 5000)
    void productsAndRootsAreExactlyRounded(@ForAll("numbers") BigDecimal a, @ForAll("numbers") BigDecimal b) {
        assertRounded(Arithmetic.multiply(packed(a), packed(b)), a.multiply(b));
        assertRounded(Arithmetic.squareRoot(packed(a.abs())), a.abs().sqrt(new MathContext(30)));
    }

    @Property(seed = "7", tries = 5000)
    void aQuotientIsExactlyRoundedUnlessItIsNearAHalf(
            @ForAll("numbers") BigDecimal a, @ForAll("numbers") BigDecimal b) {
        long quotient = Arithmetic.clearQuotient(packed(a), packed(b));
        if (a.signum() == 0 || b.signum() == 0) {
            assertThat(quotient).isEqualTo(Arithmetic.UNCLEAR);
        } else if (quotient == Arithmetic.UNCLEAR) {
            BigDecimal digits = a.divide(b, new MathContext(13, RoundingMode.DOWN));
            assertThat(digits.unscaledValue().toString()).matches("-?\\d{10}(499|50*)");
        } else {
            assertRounded(quotient, a.divide(b, TEN_DIGITS));
        }
    }

    @Property(seed = "5")
    void integerAndFractionPartsMakeTheWhole(@ForAll("numbers") BigDecimal a) {
        assertRounded(Arithmetic.integerPart(packed(a)), a.setScale(0, RoundingMode.DOWN));
        assertRounded(Arithmetic.fractionPart(packed(a)), a.remainder(BigDecimal.ONE));
    }

    @Property(seed = "6", tries = 5000)
    void reciprocalsDivideExactly(
            @ForAll @LongRange(max = (1L << 61) - 1) long value, @ForAll @IntRange(max = 18) int n) {
        long power = BigInteger.TEN.pow(n).longValueExact();
        long justShort = Math.max(0, value / power * power - 1);

        assertThat(PowersOfTen.divide(value, n)).isEqualTo(value / power);
        assertThat(PowersOfTen.divide(justShort, n)).isEqualTo(justShort / power);
    }
}
