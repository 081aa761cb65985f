package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tendigit.core.Model;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Loader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Random programs, printed in every layout, spelling and encoding, are read back step for step. */
final class LayoutsTest {
    private static final int TRIES = 12;

    private static final String BEFORE = """
            Root finder, by a reader

            This program takes 2 numbers and runs for 10 seconds or so.

            Registers:
            R1 the sum
            R2 the count

            """;
    private static final String AFTER = """

            Example: key 9, ENTER, 16 and run it. See 5 displayed.
            3 [ENTER↑] 3.00 first value
            8 [R/S] 5.50
            """;

    static Stream<Arguments> pages() {
        return Model.all().stream()
                .flatMap(model -> Arrays.stream(Page.values())
                        .filter(page -> page != Page.OCTAL || model.id().equals("hp65"))
                        .map(page -> arguments(model, page)));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void readsWhatWasPrinted(Model model, Page page) {
        for (int seed = 0; seed < TRIES; seed++) {
            Random random = new Random(7919L * seed + page.name().hashCode());
            List<Printed> program =
                    Printed.program(model, !page.allowsRowsOfSeveralSteps() || random.nextBoolean(), random);
            String text = retyped(page.print(program, random), model, random);
            if (!page.name().contains("SPREADSHEET") && random.nextBoolean()) {
                text = BEFORE + text + AFTER;
            }
            Folder folder = new Folder().with("page", saved(text, random));
            ReadOptions choices = page.hasCodes() && !model.id().equals("hp25")
                    ? ReadOptions.NONE
                    : ReadOptions.of((MachineModel) model);

            Listing read = assertDoesNotThrow(() -> new Loader(folder).load("page", choices), text);

            assertThat(read.instructions()).as(text).isEqualTo(Printed.stepsOf(program));
        }
    }

    private static String retyped(String text, Model model, Random random) {
        // Letter case matters in the operands of the HP-67.
        return switch (model.id().equals("hp67") ? 2 + random.nextInt(6) : random.nextInt(8)) {
            case 0 -> text.toLowerCase(Locale.ROOT);
            case 1 -> text.toUpperCase(Locale.ROOT);
            case 2 -> text.replace(' ', '\u00a0');
            case 3 -> text.replaceAll("  +", "\t");
            case 4 -> text.replace("\n", "\n\n");
            default -> text;
        };
    }

    private static byte[] saved(String text, Random random) {
        String lines = random.nextBoolean() ? text : text.replace("\n", "\r\n");
        Charset windows = Charset.forName("windows-1252");
        return switch (random.nextInt(5)) {
            case 0 -> ("\ufeff" + lines).getBytes(UTF_8);
            case 1 -> ("\ufeff" + lines).getBytes(StandardCharsets.UTF_16LE);
            case 2 -> lines.getBytes(StandardCharsets.UTF_16);
            case 3 -> lines.getBytes(windows.newEncoder().canEncode(lines) ? windows : UTF_8);
            default -> lines.getBytes(UTF_8);
        };
    }
}
