package dev.tendigit.workshop.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Model;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

final class FlowChartTest {
    private static List<String> chart(String model, String program) {
        Calculator calculator = Calculator.of(model);
        calculator.press(":prgm CLEAR PRGM " + program + " :run");
        return FlowChart.mermaid(calculator.program())
                .lines()
                .map(String::strip)
                .toList();
    }

    @Test
    void aLoopWithACall() {
        assertThat(chart("hp29c", "LBL 0 STO 1 LBL 1 GSB 2 x<0 GTO 1 RTN LBL 2 12 + RTN"))
                .containsExactly(
                        "flowchart TD",
                        "start1([\"start at 0\"]) --> s1",
                        "s1[\"01 LBL 0<br>02 STO 1\"]",
                        "s3[\"03 LBL 1\"]",
                        "s4[[\"04 GSB 2\"]]",
                        "s5{\"05 x#60;0\"}",
                        "s6[\"06 GTO 1\"]",
                        "s7([\"07 RTN\"])",
                        "s8[\"08 LBL 2<br>09 12<br>11 +\"]",
                        "s12([\"12 RTN\"])",
                        "s1 --> s3",
                        "s3 --> s4",
                        "s4 -.->|call| s8",
                        "s4 --> s5",
                        "s5 -->|yes| s6",
                        "s5 -->|no| s7",
                        "s6 --> s3",
                        "s8 --> s12");
    }

    @Test
    void theHp65SkipsTwoSteps() {
        assertThat(chart("hp65", "LBL A x=y CHS CHS R/S GTO A"))
                .contains("s3 -->|yes| s4", "s3 -->|no| s6", "s6 -.->|R/S| s7");
    }

    @Test
    void anIndirectJumpLeadsToTheLabels() {
        assertThat(chart("hp29c", "GTO i LBL 1 RTN LBL 2 RTN"))
                .filteredOn(line -> line.startsWith("s1 "))
                .containsExactly("s1 -.-> s2", "s1 -.-> s4");
    }

    @Test
    void everyArrowOfAnyProgramJoinsTwoBoxes() {
        Random random = new Random(15);
        for (Model model : Model.all()) {
            List<Instruction> all = model.instructions();
            for (int i = 0; i < 60; i++) {
                List<Step> steps = random.ints(random.nextInt(model.capacity() + 1), 0, all.size())
                        .mapToObj(all::get)
                        .map(Step::of)
                        .toList();
                String chart = FlowChart.mermaid(Listing.of(MachineModel.of(model), steps));
                Pattern.compile("(?m) (\\w+)$")
                        .matcher(chart.substring(chart.indexOf('\n')))
                        .results()
                        .forEach(target -> assertThat(chart).containsPattern("(?m)^ +" + target.group(1) + "[\\[({]"));
            }
        }
    }
}
