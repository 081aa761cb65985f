package dev.tendigit.script;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** GraalJS gets these wrong unless {@code ArrayLiteralPatch} has taken effect. */
final class ArithmeticTest extends Host {
    @Test
    void integersBesideAFractionInAnArrayLiteralKeepTheirValues() {
        assertThat(eval("""
                const rows = [
                  n => [15 * n, 0.5], n => [10 - n, 0.5], n => [0.5, n + 4], n => [12 / n, 0.5], n => [7 % n, 0.5],
                  n => [-n, 0.5], n => [n * n, 2 ** 40], n => { const [a, b] = [n * 3, 0.5]; return [a]; },
                ];
                for (const row of rows) print([1, 2, 3].map(row).join(" "));
                """).out()).isEqualTo("""
                15,0.5 30,0.5 45,0.5
                9,0.5 8,0.5 7,0.5
                0.5,5 0.5,6 0.5,7
                12,0.5 6,0.5 4,0.5
                0,0.5 1,0.5 1,0.5
                -1,0.5 -2,0.5 -3,0.5
                1,1099511627776 4,1099511627776 9,1099511627776
                3 6 9
                """);
    }
}
