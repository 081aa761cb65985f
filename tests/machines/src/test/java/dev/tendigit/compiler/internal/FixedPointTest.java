package dev.tendigit.compiler.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.spi.TestMachine;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.program.ProgramMemory;
import java.util.List;
import java.util.Random;
import java.util.function.LongBinaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

final class FixedPointTest {
    private static final int TRIES = 100_000;

    static List<String> models() {
        return TestMachine.models();
    }

    @ParameterizedTest
    @CsvSource({"0,0", "1,10000", "-2.5,-25000", "0.0001,1", "999999999.9,9999999999000", "999999.9999,9999999999"})
    void aSmallNumberCountsTenThousandths(String number, long count) {
        assertThat(FixedPoint.of(Decimal.parse(number).bits())).isEqualTo(count);
        assertThat(FixedPoint.packed(count)).isEqualTo(Decimal.parse(number).bits());
    }

    @ParameterizedTest
    @CsvSource({"0.00001", "1.00001", "1e9", "-1e9", "1e-99", "-9.999999999e99"})
    void anyOtherStaysPacked(String number) {
        long packed = Decimal.parse(number).bits();

        assertThat(FixedPoint.of(packed)).isEqualTo(packed);
        assertThat(FixedPoint.isSmall(packed)).isFalse();
    }

    @ParameterizedTest
    @MethodSource("models")
    void aShortCutMissesOrGivesTheModelsDigits(String model) {
        TestMachine subject = new TestMachine(model, 1977);
        check(subject, "+", FixedPoint::add);
        check(subject, "-", FixedPoint::subtract);
        check(subject, "*", FixedPoint::multiply);
        check(subject, "/", FixedPoint::divide);
        check(subject, "INT", (y, x) -> FixedPoint.integerPart(x));
        check(subject, "FRAC", (y, x) -> FixedPoint.fractionPart(x));
        if (subject.model.keyboard().legends().containsKey("DSZ")) {
            check(subject, "DSZ", (y, x) -> FixedPoint.countDown(x));
        }
        if (subject.model.keyboard().legends().containsKey("ISZ")) {
            check(subject, "ISZ", (y, x) -> FixedPoint.countUp(x));
        }
    }

    private static void check(TestMachine subject, String name, LongBinaryOperator shortCut) {
        Node node = ProgramMemory.holding(subject.listing(
                        subject.model.record(subject.model.keyboard().legends().get(name))))
                .lowered()
                .node(1);
        MathFunction function = node.operation().function();
        Registers registers = new Registers(0);
        int taken = 0;
        for (int i = 0; i < TRIES; i++) {
            long y = number(subject.random);
            long x = number(subject.random);
            long result = shortCut.applyAsLong(FixedPoint.of(y), FixedPoint.of(x));
            // A count must be the very one that the packed result has: a longer one would round only later.
            if (result != FixedPoint.MISS && result != FixedPoint.of(function.apply(y, x, registers))) {
                throw new AssertionError(name + " of " + Decimal.ofBits(y) + " and " + Decimal.ofBits(x));
            }
            taken += result == FixedPoint.MISS ? 0 : 1;
        }
        assertThat(taken).as(name).isGreaterThan(TRIES / 50);
    }

    /** From one to ten digits, often all nines, on both sides of every limit of the small form. */
    private static long number(Random random) {
        long beyond = PowersOfTen.of(1 + random.nextInt(10));
        long digits = random.nextInt(4) == 0 ? beyond - random.nextInt(3) : random.nextLong(beyond);
        return Packed.round(random.nextInt(3) == 0 ? -digits : digits, random.nextInt(9) - 6);
    }
}
