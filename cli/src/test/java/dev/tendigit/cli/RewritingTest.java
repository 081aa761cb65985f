package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code shrink} and {@code translate}. */
final class RewritingTest extends Shell {
    private static final String GCD = EXAMPLES.resolve("gcd.29c").toString();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            translate primes out.29c            | for the HP-29C already
            translate primes out.rpn            | add --to hp25, hp29c, hp65 or hp67
            translate primes out.29c --to hp65  | such a file is for the HP-29C
            translate primes out.65 --entry 7   | no label "7"
            shrink primes out.65                | such a file is for the HP-65
            shrink primes out.29c --keep w      | x,y,z,t,lastx,registers
            """)
    void isRefusedAndWritesNothing(String command, String words) {
        assertRefused(tendigit(command.split(" ")), words);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aRefusalNamesEveryStepAndLeavesTheOldFile() throws IOException {
        write("out.65", "old");
        Result result = tendigit("translate", "mastermind", "out.65");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err().lines())
                .hasSize(4)
                .allMatch(line -> line.matches("tendigit: mastermind: step \\d+: .* i .*"));
        assertThat(read("out.65")).isEqualTo("old");
    }

    @Test
    void aProgramOnStandardOutputHasItToItself() {
        Result translated = tendigit("translate", GCD, "-", "--to", "hp65");

        assertThat(translated.err()).contains("GSB 0 is now A");
        assertThat(piping(translated.out(), "run", "-p", "-", "84 ENTER 36 A")).isEqualTo(printed("12.00"));
    }

    @Test
    void aProgramWithNothingToSaveIsWrittenAsItIs() throws IOException {
        assertThat(tendigit("shrink", GCD, "same.29c").out()).contains("Found nothing to save");
        assertThat(read("same.29c")).isEqualTo(tendigit("list", GCD).out());
    }

    /** The second card works on what the first has left in the registers. */
    @Test
    void twoCardsStillChain() {
        tendigit("translate", "-m", "hp65", "regression-1", "sums.29c");
        Result second = tendigit("translate", "-m", "hp65", "regression-2", "line.29c");
        tendigit(
                "run", "--state", "s.json", "-p", "sums.29c", "GSB 0 1 ENTER 5 GSB 1 2 ENTER 8 GSB 1 4 ENTER 14 GSB 1");

        assertThat(second.err()).contains("B has a caption, but was not taken for an entry");
        assertThat(tendigit("run", "--state", "s.json", "-p", "line.29c", "GSB 0"))
                .isEqualTo(printed("3.00"));
    }
}
