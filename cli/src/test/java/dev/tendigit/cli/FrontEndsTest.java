package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.plugin.event.Result;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The same loading, editing and saving, through every front end. */
final class FrontEndsTest extends Shell {
    private static final String RATE = """
            source: hp65
            title: Scale
            A: scale
            registers: rate
            register rate: 5

            LBL A
              RCL rate *   ; by the rate
              RTN
            """;

    /** Puts CHS after the label. */
    private static final String EDIT = "GTO A :prgm CHS :run";

    enum FrontEnd {
        RUN,
        REPL,
        SCRIPT,
        FEATURE
    }

    @BeforeEach
    void writeTheSource() throws IOException {
        write("rate.rpn", RATE);
    }

    /** Loads a program, presses the lines of keys, and gives all that the front end then says of the display. */
    private Result work(FrontEnd frontEnd, String program, String... lines) throws IOException {
        String keys = String.join("\n", lines);
        write("s.js", "const calc = hp65().load(args[0]); for (const keys of args.slice(1)) print(calc.press(keys));");
        write(
                "f.feature",
                "Feature: F\nScenario: S\nGiven the program \"" + program + "\"\nWhen I press:\n\"\"\"\n" + keys
                        + "\n\"\"\"\nThen the display shows \"?\"\n");
        return switch (frontEnd) {
            case RUN -> piping(keys, "run", "-p", program);
            case REPL -> piping(keys, "repl", "-p", program);
            case SCRIPT ->
                tendigit(Stream.concat(Stream.of("script", "--allow-write", ".", "s.js", program), Stream.of(lines))
                        .toArray(String[]::new));
            case FEATURE -> tendigit("test", "f.feature");
        };
    }

    @ParameterizedTest
    @EnumSource
    void aProgramComesWithItsPresetsAndNames(FrontEnd frontEnd) throws IOException {
        assertThat(work(frontEnd, "rate.rpn", "3 A RCL rate +").out()).contains("20.00");
    }

    @ParameterizedTest
    @EnumSource
    void anEditedProgramGoesToACardWithAllThatItHad(FrontEnd frontEnd) throws IOException {
        Result result = work(frontEnd, "rate.rpn", EDIT, ":prgm :card c.65 f CLX :run", ":card c.65", "3 A RCL 1 +");

        assertThat(result.out()).contains("-10.00");
        // A scenario's cards last only as long as it does.
        if (frontEnd != FrontEnd.FEATURE) {
            assertThat(read("c.65"))
                    .contains("title: Scale", "A: scale", "rate=1", "register 1: 5", "; by the rate", "CHS");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCardIsNotWrittenOverThePageThatItCameFrom(FrontEnd frontEnd) throws IOException {
        String page = "This doubles a number on the HP-65. I wrote it in 1975.\n\nLBL\nA\n2\n*\nRTN\n";
        write("page.txt", page);

        Result result = work(frontEnd, "page.txt", ":prgm :card page.txt");

        assertThat(result.out() + result.err()).contains("holds more than the one program");
        assertThat(read("page.txt")).isEqualTo(page);
    }

    @ParameterizedTest
    @EnumSource(names = {"REPL", "SCRIPT"})
    void savingKeepsPresetsAndWhatWasAddedElsewhere(FrontEnd frontEnd) throws IOException {
        write("save.js", """
                const calc = hp65().load("rate.rpn");
                calc.press(args[0]);
                calc.save("./rate.rpn");
                writeFile("rate.rpn", readFile("rate.rpn") + "; added\\n");
                calc.press(args[0]);
                calc.save("rate.rpn");
                """);
        write("keys", EDIT + "\n:save ./rate.rpn\n" + EDIT + "\n:edit\n:save\n");
        write("elsewhere", "echo '; added' >>rate.rpn");

        String said = frontEnd == FrontEnd.REPL
                ? output("EDITOR='sh elsewhere' tendigit repl -p rate.rpn <keys")
                : tendigit("script", "--allow-write", ".", "save.js", EDIT).err();

        assertThat(said).contains("has changed since it was read", "force");
        assertThat(read("rate.rpn")).contains("register 1: 5", "; added").containsOnlyOnce("CHS");
    }
}
