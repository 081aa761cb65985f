package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

final class ProgramCommandsTest extends Shell {
    @Test
    void checkGoesThroughEveryFile() throws IOException {
        write("lost.29c", "model: hp29c\n01 GTO 4\n");
        Result result = tendigit("check", "lost.29c", "none.29c", "primes");

        assertRefused(result, "none.29c: no such file");
        assertThat(result.out()).containsSubsequence("lost.29c:2: missing label", "lost.29c: HP-29C", "primes: HP-29C");
        assertThat(tendigit("check", "--json", "lost.29c", "primes").lines()).hasSize(2);
        assertThat(tendigit("check", "lost.29c", "primes").status()).isEqualTo(1);
    }

    @Test
    void listGivesJsonWithoutTheFiller() {
        assertThat(piping("01 15 13 00 g LBL 0\n02 74 R/S\n", "list", "-", "--json"))
                .isEqualTo(
                        printed(
                                "{\"model\": \"hp29c\", \"steps\": [{\"step\": 1, \"keycodes\": \"15 13 00\", \"mnemonic\": \"LBL 0\"}], \"lines\": [1, 2], \"notes\": []}"));
    }

    @Test
    void checkNamesTheLineAndFailsOnlyOnMistakes() throws IOException {
        write("p.29c", "; two labels\nLBL 0\nSTO 3\nGSB 4\nLBL 0\nRTN\n");

        Result result = tendigit("check", "p.29c");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("p.29c:4: missing label"),
                        line -> assertThat(line).startsWith("p.29c:5: note: "),
                        line -> assertThat(line).isEqualTo("HP-29C: 5 steps of 98; labels 0; registers 3"));
        assertThat(tendigit("check", "--json", "p.29c").out())
                .contains("{\"line\": 4, \"step\": 3, \"severity\": \"error\"");
        assertThat(piping("GSB 0\nLBL 0\nLBL 0\nRTN", "check", "-").status()).isZero();
    }

    @Test
    void convertSaysWhatAFormatCannotKeep() {
        assertThat(tendigit("convert", "primes", "p.dat").err()).contains("has no place for the comments");
        assertThat(tendigit("run", "-p", "p.dat", "97 GSB 0")).isEqualTo(printed("97."));
    }

    @Test
    void aFailedConversionLeavesTheOldFile() throws IOException {
        write("old.65", "model: hp65\nclipped: yes\nRTN\n");

        assertRefused(tendigit("convert", "-m", "hp65", "primes", "old.65"), "clipped");
        assertRefused(piping("01 FOO", "convert", "-", "old.65"), ":1: ");
        assertThat(read("old.65")).isEqualTo("model: hp65\nclipped: yes\nRTN\n");
    }

    @Test
    void codesAreListedForASpreadsheet() {
        assertThat(tendigit("codes", "-m", "hp65", "--csv").lines())
                .hasSize(1 + 59)
                .contains("30,36,11,A,no,A", "45,55,33 05,STO 5,yes,STO 5", "22,26,61,'+,no,'+");
        assertThat(tendigit("codes").lines()).hasSize(1 + 232);
    }

    @Test
    void verifyShowsTheFirstKeyThatDiffers() throws IOException {
        write("hp29c.jsonl", """
                {"id": "t", "keys": "2 ENTER +", "displays": ["2.", "2.00", "5.00"], "final": {"display": "5.00", \
                "error": false, "x": "", "y": "", "z": "", "t": "", "lastX": "", "registers": {}, "pauses": []}}
                """);

        Result result = tendigit("verify", ".");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .contains("hp29c.jsonl:1: t: key 3, + (after 2 ENTER): recorded \"5.00\", got \"4.00\"");
    }
}
