package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Note;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.program.Listing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Other emulators' files for the HP-67, each composed from the layout of its memory or its cards. */
final class Hp67FilesTest {
    /** LBL A, x^2 and RTN, written at power-on. */
    private static final List<String> SIDE = Stream.of(
                    List.of("3100222", "0", "e02fa"), Collections.nCopies(30, "0"), List.of("31e051c"))
            .flatMap(List::stream)
            .toList();

    private static final Map<Integer, String> MEMORY = Map.of(
            0x01,
            "02500000000000",
            0x0a,
            "94500000000997",
            0x0f,
            "08000000000000",
            0x33,
            "01000000000002",
            0x2f,
            "000000000e02fa",
            0x3e,
            "00000014400100");

    private static Listing load(String name, String text) {
        return new Folder().with(name, text).load(name);
    }

    private static void assertSquares(Listing read) {
        assertThat(read.model().id()).isEqualTo("hp67");
        assertThat(read.instructions()).extracting(Instruction::mnemonic).containsExactly("LBL A", "x^2", "RTN");
    }

    private static void assertMemory(Listing read) {
        assertSquares(read);
        assertThat(read.preset().usedRegisters())
                .isEqualTo(Map.of(
                        1,
                        Decimal.parse("2.5"),
                        20,
                        Decimal.parse("-0.0045"),
                        25,
                        Decimal.parse("8"),
                        13,
                        Decimal.parse("100")));
        assertThat(read.preset().format()).hasToString("ENG 4");
        assertThat(read.preset().flags()).containsExactly(1);
    }

    private static String dat(int words) {
        return IntStream.range(0, words)
                .mapToObj(at -> MEMORY.getOrDefault(at, "0".repeat(14)).replaceAll("\\w", "0$0,") + "\n")
                .collect(Collectors.joining());
    }

    @Test
    void x11CalcBothWaysWhateverFollowsTheMemory() {
        assertMemory(load("a.dat", dat(72)));
        assertMemory(load("a.dat", dat(64).replace("\n", "") + "00,#0x2E312E,'Start',"));
        assertThat(new String(ProgramWriter.write(load("a.dat", dat(64)), "x11-calc"), US_ASCII))
                .isEqualTo(dat(64));
    }

    @Test
    void aRefusedX11CalcFileSaysWhichModelItSeemsToBeFor() {
        assertThatThrownBy(() -> load("a.dat", dat(60)))
                .hasMessageContaining("seems to be x11-calc's file for the HP-67");
        assertThatThrownBy(() -> load("a.dat", dat(47))).hasMessageContaining("for the HP-29C");
    }

    @Test
    void nonpareilsStateAndCard() {
        String memory = MEMORY.entrySet().stream()
                .map(word -> "<loc addr='%03x' data='%s'/>".formatted(word.getKey(), word.getValue()))
                .collect(Collectors.joining());
        Listing state = load(
                "a.nst",
                "<state ncd='67'><reg name='y' data='07000000000000'/><reg name='m2' data='03000000000000'/><reg name='s' data='4000'/><memory as='ram'>"
                        + memory + "<loc addr='099' data='0'/></memory></state>");

        assertMemory(state);
        assertThat(state.preset().stack())
                .isEqualTo(Map.of(StackRegister.Y, Decimal.parse("7"), StackRegister.LAST_X, Decimal.parse("3")));
        assertThat(state.preset().angle()).isEqualTo(AngleMode.GRD);
        assertSquares(
                load("a", "<magcard version='1.0'><word>" + String.join("</word><word>", SIDE) + "</word></magcard>"));
    }

    @Test
    void teenixWithItsDigitsRunTogether() {
        String digits = Stream.concat(SIDE.stream(), Stream.of(SIDE.get(33)))
                .map(word -> new StringBuilder(word).reverse() + "0".repeat(7 - word.length()))
                .collect(Collectors.joining());
        Listing card = teenix("NeWe\n290\n97\ncard.bmp\nSquare\n" + "0".repeat(21) + digits + "\n");

        assertSquares(card);
        assertThat(card.title()).isEqualTo("Square");
        assertThatThrownBy(() -> teenix("NeWe\n290\n67\ncard.bmp\nSquare\n" + digits))
                .hasMessageContaining("damaged");
        assertThatThrownBy(() -> teenix("NeWe\n290\n65\ncard.bmp\nSquare\n" + digits))
                .hasMessageContaining("not the HP-67's");
    }

    private static Listing teenix(String text) {
        byte[] bytes = text.getBytes(US_ASCII);
        IntStream.range(0, bytes.length).forEach(i -> bytes[i] ^= 0x55);
        return new Folder().with("a.hpp", bytes).load("a.hpp");
    }

    @Test
    void panamatikHasTheSecondaryRegistersLast() {
        List<String> data = new ArrayList<>(Collections.nCopies(26, "0"));
        Map.of(1, "2,5", 10, "-4.5E-3", 15, "8", 19, "100").forEach(data::set);
        Listing read = load(
                "a.hp67",
                "HP67\nPROGRAM\nLBL A\nx^2\n\nRTN\nEND\n\nDATA\n" + String.join("\n", data)
                        + "\nMODE RAD ENG 4 0 1 0 0\nEND\n");

        assertMemory(read);
        assertThat(read.preset().angle()).isEqualTo(AngleMode.RAD);
        assertThat(read.notes()).extracting(Note::line).containsExactly(5);
    }

    @Test
    void teoCalcKeepsLetterCaseAndPanamatiksOrder() {
        Listing read =
                load("a.t67", "[General]\nTargetCpu = \"T-67\"\n[Code]\nLBL A\nLBL a\n#15\nF0?\n[Data]\n15 = 8\n");

        assertThat(read.instructions())
                .extracting(Instruction::mnemonic)
                .containsExactly("LBL A", "LBL a", "RCL S+", "F? 0");
        assertThat(read.preset().registers()).isEqualTo(Map.of(25, Decimal.parse("8")));
    }
}
