package dev.tendigit.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

final class ProfileTest {
    /** The times are the specification's: 47 ms for DSZ, and 30 for LBL. */
    @Test
    void countsEachStepAndItsTime() {
        Calculator calculator = Calculator.of("hp29c");
        calculator.press(":prgm LBL 0 DSZ GTO 0 RTN CLX :run 5 STO 0");
        Profile profile = Profile.of(calculator);

        calculator.press("GSB 0");

        assertThat(IntStream.rangeClosed(1, 5).mapToLong(profile::count)).containsExactly(5L, 5L, 4L, 1L, 0L);
        assertThat(profile.seconds(2)).isCloseTo(5 * 0.047, Offset.offset(1e-9));
        assertThat(profile.report()).contains("never ran: 5\n");
    }

    @Test
    void aClosedProfileCountsNoMore() {
        Calculator calculator = Calculator.of("hp65");
        Profile profile = Profile.of(calculator);
        calculator.press("4 B");

        profile.close();
        calculator.press("B");

        assertThat(profile.count(8)).isEqualTo(1);
        assertThatThrownBy(() -> profile.count(101)).isInstanceOf(InputException.class);
    }
}
