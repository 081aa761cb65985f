package dev.tendigit.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.games.Progress;
import dev.tendigit.games.Totals;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class MastermindTest {
    private static final Progress UNHEARD = share -> {};

    private static String code(int digits, int range, Random random) {
        return random.ints(digits, 1, range + 1).mapToObj(Integer::toString).collect(Collectors.joining());
    }

    private static void assertPlaysByTheRules(String model, int digits, int range, Random random) {
        Decimal seed = Decimal.parse(random.nextLong(10_000_000_000L) + "e-" + (10 + random.nextInt(3)));
        Mastermind rules = Mastermind.byRules(seed, digits, range);
        Mastermind program = Mastermind.on(Calculator.of(model), seed, digits, range);
        for (int turn = 0; !rules.isWon(); turn++) {
            String guess = turn < 5 ? code(digits, range, random) : rules.secret();

            assertThat(program.guess(guess)).isEqualTo(rules.guess(guess));
        }
        assertThat(program.isWon()).isTrue();
    }

    @Property(seed = "1978", tries = 300)
    void bothProgramsPlayByTheRules(
            @ForAll @IntRange(min = 1, max = 9) int digits,
            @ForAll @IntRange(min = 1, max = 9) int range,
            @ForAll long seed) {
        assertPlaysByTheRules("hp29c", digits, range, new Random(seed));
        assertPlaysByTheRules("hp65", 4, 6, new Random(seed));
    }

    @Test
    void knuthsTotalIsThePublishedOne() {
        Totals published = new Totals(1296, 5801, 5);

        assertThat(Strategy.KNUTH.solveAll(4, 6, UNHEARD)).isEqualTo(published);
        for (Model model : Model.all()) {
            assertThat(Strategy.KNUTH.solveAllOn(model, 4, 6, UNHEARD)).isEqualTo(published);
        }
    }

    @Test
    void theOptimalTotalIsKoyamaAndLais() {
        assertThat(Strategy.OPTIMAL.solveAll(4, 6, UNHEARD).total()).isEqualTo(5625);
    }

    @Test
    void withOneDigitEverySecretIsTriedInTurn() {
        assertThat(Strategy.OPTIMAL.solveAll(1, 9, UNHEARD)).isEqualTo(new Totals(9, 45, 9));
    }

    @Test
    void hintsWinTheLargestGameFromSamples() {
        Mastermind game = Mastermind.withSecret("918273645", 9);

        assertThat(game.hint().remaining().sampled()).isTrue();
        while (!game.isWon() && game.turns().size() < 15) {
            game.guess(game.hint().guess());
        }
        assertThat(game.isWon()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1,4,6", "-0.1,4,6", "0,0,6", "0,10,6", "0,4,0", "0,4,10"})
    void impossibleGamesAreRefused(String seed, int digits, int range) {
        assertThatThrownBy(() -> Mastermind.byRules(Decimal.parse(seed), digits, range))
                .isInstanceOf(InputException.class);
    }
}
