package dev.tendigit.games.blackbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.games.Totals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class BlackboxTest {
    private static Board board(int... cells) {
        return Board.of(
                8,
                Arrays.stream(cells)
                        .mapToObj(n -> new Cell(n / 8 + 1, n % 8 + 1))
                        .toList());
    }

    @Property(seed = "1976", tries = 200)
    void theProgramDealsAndScoresByTheRules(@ForAll @LongRange(max = 9_999_999_999L) long digits) {
        Decimal seed = Decimal.parse(digits + "e-10");
        Blackbox rules = Blackbox.byRules(Board.deal(seed, 8, 4));
        Blackbox program = Blackbox.on(Calculator.of("hp29c"), seed);

        assertThat(program.board().balls())
                .isEqualTo(rules.board().balls())
                .doesNotHaveDuplicates()
                .hasSize(4);
        for (Port port : rules.board().ports()) {
            assertThat(program.fire(port)).isEqualTo(rules.fire(port));
            assertThat(program.score()).isEqualTo(rules.score());
        }
    }

    @Property(seed = "12", tries = 200)
    void aRayComesBackTheWayItWent(
            @ForAll @IntRange(min = 5, max = 12) int size,
            @ForAll @IntRange(min = 1, max = 10) int balls,
            @ForAll @IntRange(max = 999) int seed) {
        Board board = Board.deal(Decimal.parse(seed + "e-3"), size, balls);

        assertThat(board.balls()).hasSize(balls);
        for (Port port : board.ports()) {
            board.fire(port)
                    .exit()
                    .ifPresent(exit -> assertThat(board.fire(exit).exit()).contains(port));
        }
    }

    @Test
    void boardsThatNoRayCanTellApartAreAcceptedUnlessStrict() {
        Map<String, List<int[]>> byAnswers = new HashMap<>();
        for (int a = 0; a < 64; a++) {
            for (int b = a + 1; b < 64; b++) {
                for (int c = b + 1; c < 64; c++) {
                    for (int d = c + 1; d < 64; d++) {
                        Board board = board(a, b, c, d);
                        StringBuilder answers = new StringBuilder();
                        board.ports()
                                .forEach(port -> answers.append(board.fire(port).result()));
                        byAnswers
                                .computeIfAbsent(answers.toString(), none -> new ArrayList<>(1))
                                .add(new int[] {a, b, c, d});
                    }
                }
            }
        }
        List<List<int[]>> twins =
                byAnswers.values().stream().filter(alike -> alike.size() > 1).toList();

        assertThat(twins.stream().mapToInt(List::size).sum()).isEqualTo(4532);
        assertThat(marked(twins.get(0)).done(false)).isEqualTo(new Blackbox.Verdict(0, 0, true));
        assertThat(marked(twins.get(0)).done(true).score()).isGreaterThanOrEqualTo(5);
    }

    private static Blackbox marked(List<int[]> twins) {
        Blackbox game = Blackbox.byRules(board(twins.get(0)));
        board(twins.get(1)).balls().forEach(game::mark);
        return game;
    }

    @Test
    void theSolverAveragesNoMoreThanTheMark() {
        Totals totals = Blackbox.solveAll(share -> {});

        assertThat(totals.games()).isEqualTo(635_376);
        assertThat(totals.mean()).isBetween(10.0, 10.11);
    }

    @ParameterizedTest
    @CsvSource({"5,2", "8,4", "12,6"})
    void hintsLeadToABoardThatFitsEveryRay(int size, int balls) {
        Blackbox game = Blackbox.byRules(Board.deal(Decimal.parse("0.3"), size, balls));
        Blackbox.Hint hint = game.hint();
        for (; hint.fire().isPresent(); hint = game.hint()) {
            game.fire(hint.fire().get());
        }
        Board guessed = Board.of(size, hint.likeliest());

        assertThat(game.rays())
                .isNotEmpty()
                .allMatch(ray -> guessed.fire(ray.entry()).equals(ray));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"4|1,1", "13|1,1", "8|9,1", "8|1,1 1,1", "8|1;1", "8|''"})
    void impossibleBoardsAreRefused(int size, String balls) {
        assertThatThrownBy(() -> Board.parse(size, balls)).isInstanceOf(InputException.class);
    }
}
