package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a command line is read, and the help. */
final class OptionsTest extends Shell {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run -5 ENTER -1.5e1 -                    | 10.00
            run 3 -m hp65 ENTER 4 --speed=MAX *      | 12.00
            run -mhp65 -m hp29c 3 ENTER 4 ->P        | 5.00
            run -- -.5                               | -0.5
            run --for a=2 --for b=3 {a} ENTER {b} -  | '2\t3\t-1.00'
            """)
    void keysAndOptionsMix(String command, String output) {
        assertThat(tendigit(command.split(" "))).isEqualTo(printed(output));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            run --max-steps many 1                 | '--max-steps': 'many' is not a whole number
            play mastermind --digits 99999999999   | '99999999999' is not in range
            compare primes primes --within x 1     | 'x' is not a number
            run --speed slow 1                     | 'slow' is not max or real
            play chess                             | 'chess' is not mastermind or blackbox
            play mastermind --size 8               | --size is not an option of mastermind
            run -p                                 | missing required parameter
            convert primes                         | 'OUT'
            list primes lander                     | "lander" is a second
            check --jsn primes                     | unknown option
            lst                                    | nearest: list
            xyzzy                                  | see tendigit --help
            """)
    void aMistakeIsNamed(String command, String words) {
        assertRefused(tendigit(command.split(" ")), words);
    }

    @Test
    void theHelpEndsWithTheOptionsForReadingListings() {
        assertThat(tendigit("help", "run").out())
                .containsSubsequence(
                        "--model",
                        "hp65",
                        "--program",
                        "--trace",
                        "--help",
                        "--prefer",
                        "--print-as",
                        "--strict",
                        "Examples:");
    }
}
