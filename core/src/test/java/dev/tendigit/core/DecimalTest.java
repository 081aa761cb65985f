package dev.tendigit.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class DecimalTest {
    @Test
    void minusZeroComparesAsZeroAndKeepsItsSign() {
        Decimal minus = Decimal.parse("-0");

        assertThat(minus).isEqualTo(Decimal.of(-0.0)).isNotEqualTo(Decimal.ZERO).isEqualByComparingTo(Decimal.ZERO);
        assertThat(minus.isZero()).isTrue();
        assertThat(minus.toBigDecimal()).isZero();
        assertThat(1 / minus.doubleValue()).isNegative();
        assertThat(Decimal.ofBits(minus.bits())).isEqualTo(Decimal.MINUS_ZERO);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0.000000000E+00",
        "-0.0, -0.000000000E+00",
        "-.0015, -1.500000000E-03",
        "1.2345678905, 1.234567891E+00",
        "99999999995, 1.000000000E+11",
        "1e-99, 1.000000000E-99"
    })
    void isRoundedToTenDigits(String text, String digits) {
        assertThat(Decimal.parse(text)).hasToString(digits);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "one", "1,5", "NaN", "1e100", "9.9999999995e99", "1e-100", "1e9999999999"})
    void refusesWhatNoCalculatorHolds(String text) {
        assertThatThrownBy(() -> Decimal.parse(text)).isInstanceOf(InputException.class);
    }

    @Property(seed = "1")
    void anIntegerIsRoundedAsByHand(@ForAll long value) {
        assertThat(Decimal.of(value).toBigDecimal())
                .isEqualByComparingTo(new BigDecimal(value, new MathContext(10, RoundingMode.HALF_UP)));
    }

    @Property(seed = "2")
    void textAndOrderAreThoseOfTheValue(@ForAll("numbers") Decimal a, @ForAll("numbers") Decimal b) {
        assertThat(Decimal.parse(a.toString())).isEqualTo(a);
        assertThat(Decimal.of(a.doubleValue())).isEqualTo(a);
        assertThat(a.compareTo(b)).isEqualTo(a.toBigDecimal().compareTo(b.toBigDecimal()));
    }

    @Provide
    Arbitrary<Decimal> numbers() {
        return Combinators.combine(
                        Arbitraries.longs().between(-9_999_999_999L, 9_999_999_999L),
                        Arbitraries.integers().between(-99, 90))
                .as((digits, power) -> Decimal.parse(digits + "e" + power));
    }
}
