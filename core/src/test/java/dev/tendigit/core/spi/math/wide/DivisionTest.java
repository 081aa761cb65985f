package dev.tendigit.core.spi.math.wide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.spi.number.Packed;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class DivisionTest {
    /** A short divisor often leaves exactly a half, which this machine may round either way. */
    @Test
    void theQuickQuotientIsTheMachinesOwn() {
        Random random = new Random(1977);
        for (int i = 0; i < 100_000; i++) {
            long y = Packed.round(random.nextLong() % Packed.CARRY, random.nextInt(80) - 40);
            long x = Packed.round(random.nextLong() % (i % 2 == 0 ? Packed.CARRY : 65), random.nextInt(80) - 40);
            assertThat(Wide.divide(y, x)).as("case %d", i).isEqualTo(Wide.divideByDigits(y, x));
        }
    }
}
