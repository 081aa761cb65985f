package dev.tendigit.workshop.plot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.workshop.sweep.Cases;
import dev.tendigit.workshop.sweep.Sweep;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

final class PlotTest {
    private static Plot plot(String keys, Cases cases) {
        Plot plot = new Plot("<b> & \u0007", cases);
        Sweep.of(Calculator.of("hp29c"), keys, cases).run(Plot::point, plot::add);
        return plot;
    }

    private static Document svg(Plot plot) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(plot.svg())));
    }

    @Test
    void anErrorBreaksTheCurveAndIsMarked() throws Exception {
        Plot plot = plot("{a} 1/x", Cases.of("a", "-2..2:0.5"));

        assertThat(svg(plot).getElementsByTagName("polyline").getLength()).isEqualTo(2);
        assertThat(svg(plot).getDocumentElement().getTextContent()).contains("<b> &", "1 case with an error");
        List<String> text = plot.text();
        int rule = text.size() - 4;
        int gap = text.get(rule).indexOf('×');
        assertThat(text.get(rule + 1).charAt(gap)).isEqualTo('0');
        assertThat(text.subList(1, rule)).allMatch(row -> row.length() <= gap || row.charAt(gap) == ' ');
    }

    @Test
    void anOverflowOfEitherSignIsAGap() {
        assertThat(plot("{a} TAN", Cases.of("a", "0..180:30")).svg()).contains("1 case with an error");
        assertThat(plot("{a} ENTER EEX 99 *", Cases.of("a", "-10..10")).svg()).contains("2 cases with an error");
    }

    @Test
    void eachOtherValueHasACurveUntilThereAreTooMany() throws Exception {
        Cases few = Cases.of("a", "3,1,2").and("b", "1..3");
        assertThat(svg(plot("{a} ENTER {b} *", few))
                        .getElementsByTagName("polyline")
                        .getLength())
                .isEqualTo(3);
        assertThat(plot("{a} ENTER {b} *", few).text()).last().asString().endsWith("* b=1   + b=2   o b=3");
        assertThat(plot("{a} ENTER {b} *", Cases.of("a", "1..3").and("b", "1..30"))
                        .svg())
                .contains("least to greatest");
    }

    @Test
    void aSpikeAndAGapOutliveTheMergingOfPoints() throws Exception {
        Plot plot = new Plot("", Cases.of("a", "1"));
        for (int a = 0; a < 60_000; a++) {
            plot.add(new Plot.Point(List.of("" + a), a == 12_345 ? 8 : a == 40_001 ? Double.NaN : 0));
        }

        assertThat(plot.text().get(1).strip()).matches("8 ┤ +\\S");
        assertThat(svg(plot).getElementsByTagName("polyline").getLength()).isBetween(2, 3);
        assertThat(plot.svg()).hasSizeLessThan(80_000);
    }

    @Test
    void anyNumbersFitTheWidth() {
        Random random = new Random(15);
        for (int i = 0; i < 300; i++) {
            Plot plot = new Plot("", Cases.of("a", "1"));
            long offset = random.nextBoolean() ? 0 : -9_876_543_210L;
            String power = "e" + (random.nextInt(180) - 90);
            for (int points = random.nextInt(4); points > 0; points--) {
                plot.add(new Plot.Point(
                        List.of((offset + random.nextInt(9) - 4) + power),
                        Double.parseDouble((offset + random.nextInt(9) - 4) + power)));
            }
            assertThat(plot.text()).allMatch(row -> row.length() <= 80);
            assertThat(plot.svg()).doesNotContain("NaN", "Infinity");
        }
    }
}
