package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.SourceView;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.json.StateJson;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.formats.spi.loader.Loader;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SourceTest {
    private static final String DIGITS = """
            source: hp29c
            title: Sum of the digits
            registers: rest sum count=0        ; names get free registers, unless given one

            LBL 0                              ; the machine's own labels stay as they are
              STO rest   0 STO sum
            LBL loop                           ; named labels get free ones
              RCL rest 10 / ENTER INT STO rest
              - 10 * STO + sum
              RCL rest x!=0 GTO loop
              RCL sum RTN
            """;

    private static Listing read(String text) {
        return new Folder().with("p.rpn", text.replace("⏎", "\n")).load("p.rpn");
    }

    private static String written(Listing listing) {
        return new String(Formats.writerNamed("source", listing.model()).write(listing), UTF_8);
    }

    @Test
    void aSourceRunsAndKeepsItsNamesAndLinesInMemory() {
        Calculator calculator = Calculator.of("hp29c");
        calculator.loadText(DIGITS);

        assertThat(calculator.press("1977 GSB 0").display()).isEqualTo("24.00");
        Listing memory = Listing.of(calculator.program());
        assertThat(SourceView.of(memory).at(17)).isEqualTo("STO + sum");
        assertThat(memory.steps().get(4).line()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | registers: a b⏎STO a STO 1 STO b                   | STO 2,STO 1,STO 3
            hp29c | registers: n=.2 m⏎STO * n RCL M -1.5               | STO * .2,RCL 1,1,.,5,CHS
            hp29c | LBL one GSB two GTO 0 LBL two                      | LBL 1,GSB 2,GTO 0,LBL 2
            hp29c | labels: one=7⏎LBL one 1 EEX 3 [1] [2]              | LBL 7,1,EEX,3,1,2
            hp29c | register 1: 5⏎registers: a⏎STO a R down x <> y     | STO 2,RDN,x<>y
            hp29c | x # 0 RTN X #y # a comment                         | x!=0,RTN,x!=y
            hp29c | registers: e⏎RCL e + RCL E+                        | RCL 1,+,RCL S+
            hp65  | LBL main GSB half x=y GTO out LBL half LBL out     | LBL,A,B,x=y,GTO,0,LBL,B,LBL,0
            hp65  | registers: n⏎GSB A STO + n SQRT DSP .2             | A,STO,+,1,f,9,DSP,.,2
            """)
    void assemblesStepForStep(String model, String text, String steps) {
        assertThat(read("source: " + model + "⏎" + text).instructions())
                .extracting(Instruction::mnemonic)
                .containsExactly(steps.split(",", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | 1 + plus                                       | 2 | unknown instruction "plus"
            hp29c | 100⏎900                                        | 3 | would run together
            hp29c | 1e100                                          | 2 | out of range
            hp29c | 4.70 -08                                       | 2 | 4.70e-08
            hp29c | labels: loop=1⏎LBL 1 LBL loop                  | 2 | also uses by number
            hp65  | labels: go=A⏎LBL go RTN LBL B A                | 2 | also uses by number
            hp29c | register 1: 5⏎register 1: 6                    | 3 | preset twice
            hp29c | registers: n=1⏎register n: 5⏎register 1: 6     | 4 | preset twice
            hp29c | angle: RAD⏎angle: DEG                          | 3 | preset twice
            hp29c | GTO lop⏎LBL loop                               | 2 | nearest: loop
            hp29c | STO sum                                        | 2 | unknown register
            hp29c | LBL a⏎LBL A                                    | 3 | on line 2 already
            hp29c | registers: n n                                 | 2 | is repeated
            hp29c | registers: n⏎LBL n                             | 3 | name of a register
            hp29c | registers: mean                                | 2 | is an instruction
            hp29c | LBL sin                                        | 2 | is an instruction
            hp65  | LBL sin                                        | 2 | is an instruction
            hp29c | registers: n=30                                | 2 | has no register 30
            hp29c | registers: n=20⏎STO n                          | 3 | cannot reach
            hp29c | registrs: n                                    | 2 | nearest: registers
            hp29c | STO                                            | 2 | needs a label or a register
            hp65  | registers: h i j k l m n o p⏎x=y DSZ           | 2 | needs 2 more
            hp29c | registers: a b c d h j k l m n o⏎S+ DSZ        | 2 | needs 2 more
            hp65  | GSB h GSB i GSB j A B C LBL h LBL i LBL j      | 2 | too many labels for GSB: the program needs 1 more
            hp41  | +                                              | 1 | a source starts with
            """)
    void refusesWithTheLine(String model, String text, int line, String cause) {
        assertThatThrownBy(() -> read("source: " + model + "⏎" + text))
                .hasMessageStartingWith("p.rpn:" + line + ": ")
                .hasMessageContaining(cause);
    }

    /** Written out again, the same steps are plainly meant. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | x>0 2.5                                                     | x>0 [2] [.] [5]
            hp29c | DSZ -1                                                      | DSZ 1 CHS
            hp65  | x>y CHS 25                                                  | x>y CHS [2] [5]
            hp65  | LBL top x>y CHS GTO top                                     | x>y CHS [GTO] top
            hp29c | 1e3 CHS                                                     | 1 EEX 3 CHS
            hp29c | registers: n⏎STO n RCL i                                    | n=1
            hp65  | LBL A GSB one RTN LBL one GSB two 1 RTN LBL two RTN         | [GSB] two
            """)
    void whatDoesNotDoAsItSaysLoadsWithANote(String model, String text, String rewritten) {
        Listing listing = read("source: " + model + "⏎" + text);
        assertThat(listing.notes()).hasSize(1);
        assertThat(written(listing)).contains(rewritten);
        assertThat(read(written(listing)).notes()).isEmpty();
        assertThat(read(written(listing)).instructions()).isEqualTo(listing.instructions());
    }

    @Test
    void aFullProgramStillLoadsThoughANumberLosesDigits() {
        Listing listing = read("source: hp29c⏎0.4342944819 " + "+ ".repeat(86));
        assertThat(listing.instructions()).hasSize(98);
        assertThat(listing.notes()).singleElement().asString().contains("loses digits");
    }

    @Test
    void keysCallALabelThatNoKeyCalls() {
        Calculator calculator = Calculator.of("hp65");
        calculator.loadText("source: hp65\nregisters: y\nLBL halve 2 / 9 x<=y GTO out RDN RTN LBL out RDN GTO halve");
        assertThat(calculator.press("40 GSB halve").display()).isEqualTo("5.00");
        assertThat(calculator.press("STO y 3 RCL y x").display()).isEqualTo("15.00");
        assertThatThrownBy(() -> calculator.press(":prgm GSB halve")).hasMessageContaining("cannot be a step");
    }

    @Test
    void runningOutSaysByHowMany() {
        assertThatThrownBy(() -> read("source: hp29c⏎" + "+⏎".repeat(101)))
                .hasMessageContaining("the HP-29C holds 98, and this is 3 more");
        String labels = IntStream.range(0, 12).mapToObj(n -> "LBL n" + n).collect(Collectors.joining("⏎"));
        assertThatThrownBy(() -> read("source: hp29c⏎" + labels))
                .hasMessageContaining("too many labels: the program needs 2 more");
    }

    @Test
    void namesSurviveAListingAStateFileAndASource() {
        Listing source = read(DIGITS);
        Calculator calculator = Calculator.of("hp29c");
        calculator.loadText(source.toListing());
        calculator.restore(StateJson.read(InputFile.ofText("s.json", StateJson.write(calculator.snapshot()))));

        String text = written(Listing.of(calculator.program()));

        assertThat(text).contains("STO + sum", "GTO loop", "count=0", "; named labels get free ones");
        assertThat(read(text).toListing()).isEqualTo(source.toListing());
        assertThat(written(source)).contains("\n  RCL rest 10 / ENTER INT STO rest\n");
    }

    /** Half the steps type numbers or steer, since that is where a source could say something else. */
    @Test
    void anyProgramIsWrittenSoThatItLoadsWithoutANote() {
        Random random = new Random(20);
        for (MachineModel model : MachineModel.all()) {
            List<Instruction> all = model.instructions();
            List<Instruction> typing = all.stream()
                    .filter(step -> step.keys().matches("[0-9.]|EEX|CHS"))
                    .toList();
            List<Instruction> steering = all.stream()
                    .filter(step -> step.mnemonic().matches("x[<>=!].?[y0]|RTN|LBL|GTO( 0.)?|[A-C]"))
                    .toList();
            for (int i = 0; i < 150; i++) {
                List<Step> steps = Stream.generate(
                                () -> Printed.pick(List.of(all, all, typing, typing, steering), random))
                        .map(kind -> Step.of(Printed.pick(kind, random)))
                        .limit(40)
                        .toList();
                Listing listing =
                        Listing.of(model, steps).with(new Names("", Map.of("one", "1", "bee", "B"), Map.of("n", 2)));
                Listing read = read(written(listing));
                assertThat(read.instructions()).as(written(listing)).isEqualTo(listing.instructions());
                assertThat(read.notes()).as(written(listing)).isEmpty();
            }
        }
    }

    @Test
    void onlyASourceOverwritesASource() {
        Folder folder = new Folder().with("digits.txt", DIGITS);
        Listing listing = folder.load("digits.txt");

        assertThatThrownBy(() ->
                        new Loader(folder).save("digits.txt", listing, Formats.writerNamed("listing", listing.model())))
                .hasMessageContaining("is a source");
        assertThat(folder.read("digits.txt").orElseThrow()).isEqualTo(DIGITS.getBytes(UTF_8));
    }

    /** A damaged source is refused with its lines, or is another source, which survives being written. */
    @Test
    void damageIsRefusedOrMeansSomething() {
        Random random = new Random(65);
        int refused = 0;
        for (int i = 0; i < 500; i++) {
            int at = random.nextInt(DIGITS.length());
            String text = DIGITS.substring(0, at)
                    + Printed.pick(List.of("", " ", "\n", ";", "=", ":", "1", "x", "[", "."), random)
                    + DIGITS.substring(at + 1);
            Listing listing;
            try {
                listing = read(text);
            } catch (InputException refusal) {
                assertThat(refusal.lines()).allMatch(line -> line.matches("p\\.rpn:\\d+: .+"));
                refused++;
                continue;
            }
            assertThat(read(written(listing)).instructions()).as(text).isEqualTo(listing.instructions());
        }
        assertThat(refused).isBetween(100, 400);
    }
}
