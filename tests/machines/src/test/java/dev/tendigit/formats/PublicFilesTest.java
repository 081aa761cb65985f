package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.core.Snapshot;
import org.junit.jupiter.api.Test;

final class PublicFilesTest {
    private static final Model HP65 = Model.named("hp65");
    private static final ProgramReader READER = new ProgramReader();

    @Test
    void aProgramIsConvertedToEachFormatOfItsModel() {
        Program square = READER.read("a.65", "LBL A  ; square\nENTER\n*\nRTN\n".getBytes(UTF_8));

        assertThat(ProgramWriter.formats(HP65))
                .contains("listing", "csv", "card")
                .allSatisfy(format -> {
                    Calculator calculator = HP65.newCalculator();
                    calculator.load(READER.forModel(HP65).read("copy", ProgramWriter.write(square, format)));
                    assertThat(calculator.press("7 A").display()).isEqualTo("49.00");
                });
        assertThat(ProgramWriter.losses(square, "listing")).isEmpty();
        assertThat(ProgramWriter.losses(square, "card"))
                .singleElement()
                .asString()
                .contains("comments");
        assertThatThrownBy(() -> ProgramWriter.write(square, "x11-calc")).isInstanceOf(InputException.class);
    }

    @Test
    void eachChoiceIsHeeded() {
        byte[] slip = "01 15 13 00 LBL 0\n02 23 01 STO 1\n03 24 02 RCL 3\n04 15 12 RTN\n".getBytes(UTF_8);
        byte[] printing = "LBL 0\nSTO 0\nPRx\nRTN\n".getBytes(UTF_8);
        byte[] two = "LBL 0\nSTO 0\nSIN\nRTN\nEND\n\nLBL 0\nSTO 0\nCOS\nRTN\n".getBytes(UTF_8);

        assertThatThrownBy(() -> READER.read("a", slip)).hasMessageContaining("a:3: ");
        assertThat(thirdStep(READER.preferCodes().read("a", slip))).isEqualTo("RCL 2");
        assertThat(thirdStep(READER.preferKeys().read("a", slip))).isEqualTo("RCL 3");
        assertThatThrownBy(() -> READER.strict().preferKeys().read("a", slip)).hasMessageContaining("a:3: ");
        assertThat(thirdStep(READER.printAs("PAUSE").read("a", printing))).isEqualTo("PAUSE");
        assertThat(thirdStep(READER.read("a", two, 2))).isEqualTo("COS");
    }

    private static String thirdStep(Program program) {
        return program.instructions().get(2).mnemonic();
    }

    @Test
    void aSavedMachineCarriesOnWithItsHalfTypedNumber() {
        Calculator first = HP65.newCalculator();
        first.press("30 ENTER 1");
        String json = StateFiles.write(first.snapshot());

        Snapshot saved = StateFiles.read(json);
        Calculator second = saved.model().newCalculator();
        second.restore(saved);

        assertThat(second.press("2 +").display()).isEqualTo("42.00");
        assertThatThrownBy(() -> StateFiles.read(json.replace("\"lift\"", "\"left\"")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("\"lift\" is missing");
    }
}
