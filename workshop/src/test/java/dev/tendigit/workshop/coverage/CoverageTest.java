package dev.tendigit.workshop.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Loader;
import dev.tendigit.workshop.spi.CoverageReport;
import java.util.List;
import org.junit.jupiter.api.Test;

final class CoverageTest {
    private Calculator calculator;

    private Coverage watching(String model, String... steps) {
        calculator = Calculator.of(model);
        InputFile text = InputFile.ofText("a", "model: " + model + "\n" + String.join("\n", steps));
        Coverage coverage = Coverage.of(Loader.parse(text, ReadOptions.NONE));
        calculator.load(coverage.program());
        coverage.watch(calculator);
        return coverage;
    }

    @Test
    void aTestNeedsBothOutcomesAndAJumpCoversItsLabel() {
        Coverage coverage = watching("hp29c", "LBL 0", "x<0", "GTO 1", "RTN", "LBL 1", "CHS", "RTN");

        calculator.press("5 GSB 0 6 GSB 0");

        assertThat(coverage.neverRan()).containsExactly(3, 5, 6, 7);
        assertThat(coverage.tests()).containsExactly(new Coverage.Test(List.of(2), 0, 2));
        CoverageReport report = new CoverageReport("a", "a.29c", 0, coverage);
        assertThat(report.lines())
                .startsWith(
                        "a: 44% covered: 3 of 7 steps, 1 of 2 outcomes of tests",
                        "  a.29c:3: step 2 (x<0) always skipped", "  a.29c:4: step 3 (GTO 1) never ran");
        assertThat(report.lcov().lines())
                .containsSubsequence(
                        "SF:a.29c", "BRDA:3,2,0,0", "BRDA:3,2,1,2", "BRH:1", "DA:2,2", "DA:4,0", "LF:7", "LH:3");

        calculator.press("5 CHS GSB 0");

        assertThat(coverage.percent()).isEqualTo(100);
        assertThat(List.of(coverage.count(1), coverage.count(5))).containsExactly(3L, 1L);
    }

    @Test
    void aLabelThatIsSkippedHasNotRun() {
        Coverage coverage = watching("hp29c", "LBL 0", "x=0", "LBL 1", "RTN");

        calculator.press("5 GSB 0");

        assertThat(coverage.neverRan()).containsExactly(3);
    }

    @Test
    void aTestOfTwoStepsIsOneAndItsPaddingIsNotWanted() {
        Coverage coverage = watching("hp65", "LBL", "A", "g", "DSZ", "RTN", "g NOP", "CHS", "RTN");

        calculator.press("2 STO 8 A");
        assertThat(coverage.tests()).containsExactly(new Coverage.Test(List.of(3, 4), 1, 0));
        assertThat(coverage.neverRan()).containsExactly(7, 8);

        calculator.press("A");
        assertThat(coverage.percent()).isEqualTo(100);
    }

    @Test
    void anotherProgramInMemoryCountsForNothing() {
        Coverage coverage = watching("hp29c", "LBL 0", "x^2", "RTN");

        calculator.loadText("LBL 0\nCHS\nRTN");
        calculator.press("GSB 0");

        assertThat(coverage.percent()).isZero();
    }
}
