package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.BundledPrograms;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.formats.spi.loader.Loader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What we write, we read. */
final class RoundTripTest {
    static Stream<Arguments> writers() {
        return MachineModel.all().stream()
                .flatMap(model -> Formats.writers(model).stream().map(writer -> arguments(model, writer.name())));
    }

    private static Listing through(String format, Listing listing) {
        Format.Writer writer = Formats.writerNamed(format, listing.model());
        String name =
                "p" + (writer.extensions().isEmpty() ? "" : writer.extensions().get(0));
        return new Folder().with(name, writer.write(listing)).load(name);
    }

    @ParameterizedTest
    @MethodSource("writers")
    void everyInstructionSurvivesInAnyOrder(MachineModel model, String format) {
        for (int seed = 0; seed < 10; seed++) {
            List<Instruction> all = new ArrayList<>(model.instructions());
            all.addAll(model.instructions());
            Collections.shuffle(all, new Random(seed));
            int room = model.capacity() / (Formats.writerNamed(format, model).isOneSideOfACard() ? 2 : 1);
            for (int from = 0; from < all.size(); from += room) {
                Listing listing = Listing.of(
                        model, all.stream().skip(from).limit(room).map(Step::of).toList());

                assertThat(through(format, listing).instructions()).isEqualTo(listing.instructions());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("writers")
    void anyOneStepSurvivesAlone(MachineModel model, String format) {
        for (Instruction instruction : model.instructions()) {
            Listing listing = Listing.of(model, List.of(Step.of(instruction)));

            assertThat(through(format, listing).instructions()).isEqualTo(listing.instructions());
        }
    }

    @ParameterizedTest
    @MethodSource("writers")
    void anEmptyProgramSurvivesWhereverItsModelIsNamed(MachineModel model, String format) {
        Listing empty = Listing.of(model, List.of());
        if (format.equals("csv")) {
            assertThatThrownBy(() -> through(format, empty)).hasMessage("p.csv:1: the file is empty");
            return;
        }
        Listing read = through(format, empty);

        assertThat(read.model()).isEqualTo(model);
        assertThat(read.instructions()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("writers")
    void bundledProgramsSurvive(MachineModel model, String format) {
        for (String name : BundledPrograms.names(model)) {
            Listing listing = new Loader(new Folder()).load(name, ReadOptions.of(model));

            assertThat(through(format, listing).instructions()).isEqualTo(listing.instructions());
            assertThat(through("listing", listing).toListing()).isEqualTo(listing.toListing());
        }
    }

    @Property(seed = "29", tries = 200)
    void commentsAndCaptionsStayText(@ForAll("remarks") String text) {
        Calculator calculator = Calculator.of("hp65");
        calculator.loadText("model: hp65\ntitle: " + text + "\nA: " + text + "\n; " + text + "\n\n01  23  LBL  ; "
                + text + "\n02  11  A\n");
        Listing listing = Listing.of(calculator.program());

        for (String format : List.of("listing", "markdown", "html", "museum", "csv")) {
            Listing read = through(format, listing);
            assertThat(read.instructions())
                    .extracting(Instruction::mnemonic)
                    .as(format)
                    .containsExactly("LBL", "A");
            assertThat(read.steps().get(0).comment()).as(format).isEqualTo(text);
            if (!format.equals("csv")) {
                assertThat(read.title()).as(format).isEqualTo(text);
                assertThat(read.heading().captions()).as(format).isEqualTo(Map.of("A", text));
            }
        }
    }

    @Provide
    Arbitrary<String> remarks() {
        return Arbitraries.of(
                        "sum",
                        "02",
                        "RTN",
                        "61 +",
                        "=1+1",
                        "@x",
                        "<b>",
                        "&lt;",
                        "\"",
                        "'",
                        "|",
                        ",",
                        ";",
                        "#",
                        "`",
                        "**",
                        "\\",
                        "model: hp29c",
                        "{",
                        "√x",
                        "</pre>",
                        "END")
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(words -> String.join(" ", words));
    }

    @Test
    void noCommentBecomesAFormulaOrMarkup() {
        Listing listing = new Folder()
                .with("p", "model: hp65\ntitle: <script>\n01  61  +  ; =1+1 <script>\n")
                .load("p");

        assertThat(new String(Formats.writerNamed("csv", listing.model()).write(listing), UTF_8))
                .contains("01,61,'+,'=1+1 <script>,hp65");
        assertThat(new String(Formats.writerNamed("html", listing.model()).write(listing), UTF_8))
                .contains("&lt;script&gt;")
                .doesNotContain("<script>");
    }
}
