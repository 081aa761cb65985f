package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PlayTest extends Shell {
    @ParameterizedTest
    @ValueSource(strings = {"hp29c", "hp65", "rules"})
    void aMalformedGuessCostsNothing(String on) {
        Result result = piping("1111\n1230\n6316\n", "play", "mastermind", "--seed", "0", "--on", on, "--json");

        assertThat(result.lines())
                .containsExactly(
                        "{\"guess\": \"1111\", \"exact\": 1, \"misplaced\": 0}",
                        "{\"guess\": \"6316\", \"exact\": 4, \"misplaced\": 0, \"guesses\": 2}");
        assertThat(result.err()).contains("line 2: a guess is 4 digits from 1 to 6");
    }

    @Test
    void aPickedSeedReplaysItsGame() {
        List<String> notes = piping("quit", "play", "mastermind").err().lines().toList();
        String seed = notes.get(0).replace("tendigit: seed ", "");
        String secret = notes.get(1).replace("tendigit: the secret was ", "");

        assertThat(piping(secret, "play", "mastermind", "--seed", seed).out()).contains("won in 1 guess");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hp29c", "rules"})
    void blackboxKeepsARunningScore(String on) {
        String moves = "fire W4\nfire S1\nmark 3,2\ndone\nmark 4,5\nmark 4,7\nmark 1,1\ndone\n";

        Result result = piping(moves, "play", "blackbox", "--board", "3,2 4,5 4,7 8,8", "--on", on, "--json");

        assertThat(result.lines())
                .containsExactly(
                        "{\"port\": \"W4\", \"result\": \"S1\", \"score\": 2}",
                        "{\"port\": \"S1\", \"result\": \"W4\", \"score\": 2}",
                        "{\"missed\": 1, \"score\": 7}");
        assertThat(result.err()).contains("line 4: the box holds 4 balls");
    }

    @Test
    void solvePrintsTheTotals() {
        assertThat(tendigit("solve", "mastermind", "--all", "--json", "--on", "hp65"))
                .isEqualTo(printed("{\"games\": 1296, \"total\": 5801, \"worst\": 5}"));
        assertThat(tendigit("solve", "blackbox", "--all", "--json", "--size", "5", "--balls", "2")
                        .out())
                .startsWith("{\"games\": 300, \"mean\": ");
    }

    @Test
    void helpIsNoGuessAndARepeatedGuessIsWarnedOf() {
        Result result = piping("help\n1111\n1111\n6316\n", "play", "mastermind", "--seed", "0");

        assertThat(result.lines()).containsExactly("1111  1.0", "1111  1.0", "6316  4.0  won in 3 guesses");
        assertThat(result.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("tendigit: guess 4 digits from 1 to 6, or hint or quit"),
                        line -> assertThat(line).isEqualTo("tendigit: line 3: 1111 was guess 1, and counts again"));
    }
}
