package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.program.Listing;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Small files in the shape of real pages and real emulators' files. {@code expected.tsv} has the outcome of each. */
final class CasesTest {
    private static byte[] bytes(String name) throws IOException {
        try (InputStream in = CasesTest.class.getResourceAsStream("/cases/" + name)) {
            return in.readAllBytes();
        }
    }

    private static Listing load(String name) throws IOException {
        String file = name.replaceFirst("#.*", "");
        return new Folder().with(file, bytes(file)).load(name);
    }

    private static String keycodes(Listing listing) {
        return listing.instructions().stream().map(Instruction::keycodes).collect(Collectors.joining("|"));
    }

    static Stream<Arguments> cases() throws IOException {
        return new String(bytes("expected.tsv"), UTF_8)
                .lines()
                .skip(1)
                .map(line -> arguments((Object[]) line.split("\t", -1)));
    }

    /** The steps are keycodes, or "refused", or "any". A file that does not give them must say the words. */
    @ParameterizedTest
    @MethodSource("cases")
    void givesItsOutcome(String file, String steps, String says) throws IOException {
        String said;
        try {
            Listing listing = load(file);
            assertThat(steps).isNotEqualTo("refused");
            if (says.isEmpty() || keycodes(listing).equals(steps)) {
                assertThat(keycodes(listing)).isEqualTo(steps);
                return;
            }
            said = listing.notes().toString();
        } catch (InputException refusal) {
            said = refusal.message((setting, value) -> "--" + setting.hyphenated() + " " + value);
            assertThat(says).as(said).isNotEmpty();
        }
        assertThat(said).contains(says.split(" & ", -1));
    }

    @Test
    void aCardKeepsItsRegistersInstructionsAndTitle() throws IOException {
        Listing card = load("teocalc-registers.t65");
        assertThat(card.preset().registers()).isEqualTo(Map.of(1, Decimal.parse("2.5")));
        assertThat(card.heading().notes()).containsExactly("Key x, press A.");
        assertThat(load("teocalc-quoted-title.t65").title()).isEqualTo("The \"big\" one");
    }

    @Test
    void severalProgramsAreListedAndChosenByName() throws IOException {
        assertThatThrownBy(() -> load("two-cards.txt")).hasMessage("""
                two-cards.txt: the file holds 2 programs; choose one by its name, or load lines as one program, as in two-cards.txt#5-16
                two-cards.txt#1: lines 5 to 8, 4 steps, under "Card 1"
                two-cards.txt#2: lines 12 to 16, 5 steps, under "Card 2\"""");
        assertThat(keycodes(load("two-cards.txt#2"))).isEqualTo("23|11|34 05|81|24");
        assertThat(keycodes(load("several-programs.txt#1"))).isEqualTo("23|11|02|08|71|24");
        assertThatThrownBy(() -> load("two-cards.txt#3"))
                .hasMessage("two-cards.txt: there is no program #3: the file holds 2");
        assertThatThrownBy(() -> load("teocalc-comments.t65#2")).hasMessageEndingWith("the file holds 1");
    }
}
