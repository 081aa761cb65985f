package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that only show something: codes WORD, list with no file, and play blackbox --rays. */
final class LookupsTest extends Shell {
    /** The expected codes are those of the machines' specifications. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp65  | 33 05  | keycode 33 05 STO 5 STO 5 101101 55 45
            hp65  | 101011 | bits 23 LBL LBL 101011 53 43
            hp65  | sqrt   | name 31 f f 001110 16 14⏎name 09 9 SQRT 110010 62 50
            hp29c | 14 63  | keycode 14 63 f 2 SQRT 22 34
            hp29c | F3     | byte 15 13 03 g GTO 3 LBL 3 F3 243
            """)
    void codesLooksUpAWord(String model, String word, String rows) {
        assertThat(tendigit("codes", "-m", model, word).lines().stream()
                        .skip(1)
                        .map(line -> line.replaceAll(" +", " ")))
                .containsExactly(rows.split("⏎", -1));
    }

    @Test
    void withNoModelAWordThatOnlyAnotherHasIsFoundThere() {
        assertThat(tendigit("codes", "35", "07").out()).containsPattern("hp65 +keycode +35 07 +g 7 +x<>y +010001");
        assertRefused(tendigit("codes", "-m", "hp29c", "35 07"), "no step of the HP-29C");
    }

    @Test
    void codesRefusesWhatItCannotFind() {
        assertRefused(tendigit("codes", "999"), "no step of the HP-29C");
        assertRefused(tendigit("codes", "sqrrt"), "nearest: SQRT");
    }

    @Test
    void listAloneListsTheBundledPrograms() throws IOException {
        write("primes", "not a program");
        assertThat(tendigit("list").out())
                .containsPattern("primes +hp29c +36 +Prime factors")
                .contains("regression-2");
        assertThat(tendigit("list", "-m", "hp65", "--json").lines())
                .isNotEmpty()
                .allMatch(line -> line.contains("\"hp65\""));
    }

    /** The documentation of Emacs's Blackbox has this board, with these of its answers. */
    @ParameterizedTest
    @ValueSource(strings = {"rules", "hp29c"})
    void raysAnswerEveryPort(String on) {
        List<String[]> rows =
                tendigit("play", "blackbox", "--rays", "--on", on, "--board", "3,2 4,5 4,7 8,8").lines().stream()
                        .map(line -> line.strip().split(" +", -1))
                        .toList();
        assertThat(rows).extracting(row -> row.length).containsExactly(8, 10, 10, 10, 10, 10, 10, 10, 10, 8);
        assertThat(List.of(
                        rows.get(0)[5], rows.get(7)[9], rows.get(8)[0], rows.get(9)[2], rows.get(9)[7], rows.get(3)[2]))
                .containsExactly("R", "R", "H", "H", "H", "O");
        assertThat(rows.get(4)[0]).matches("\\d").isEqualTo(rows.get(9)[0]).isNotEqualTo(rows.get(5)[0]);
        assertThat(rows.get(5)[0]).isEqualTo(rows.get(9)[3]);
    }
}
