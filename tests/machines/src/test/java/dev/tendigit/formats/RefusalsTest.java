package dev.tendigit.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Note;
import dev.tendigit.core.Program;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Loader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A listing is read as it was meant, or refused with its line and the cause. */
final class RefusalsTest {
    private static Listing read(String page, ReadOptions choices) {
        return new Loader(new Folder().with("page", page.replace("⏎", "\n"))).load("page", choices);
    }

    private static String mnemonics(Program program) {
        return program.instructions().stream().map(Instruction::mnemonic).collect(Collectors.joining(","));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                | 1 | the file is empty
            Nothing here but prose.                           | 1 | no program found
            01 GSB 0⏎02 +⏎04 RTN                              | 3 | a gap in the step numbers: step 4 follows step 2
            01 GSB 0 02 + 04 RTN                              | 1 | a gap in the step numbers
            02 51 +⏎03 15 12 RTN                              | 1 | the listing starts at step 2
            01 GSB 0⏎02 FOO⏎03 RTN                            | 2 | unknown instruction "FOO"
            LBL A⏎SQRT⏎RTN⏎SQRRT                              | 4 | nearest: SQRT
            01 LBL 0⏎02 RCL l⏎03 RTN                          | 2 | nearest: RCL 1
            01 LBL 0⏎02 STO + B⏎03 RTN                        | 2 | nearest: STO + 8
            01 15 13 00 LBL 0⏎02 14 62 g FRAC                 | 2 | the keycodes 14 62 (INT) disagree with the name "g FRAC"
            01 15 13 00 LBL 0⏎02 39 CHS                       | 2 | the keycodes 39 (no instruction)
            HP-29C⏎01 24 01 RCL 1⏎02 14 01 f INT              | 3 | is HP-25 code
            HP-29C⏎01 RCL 1⏎02 x<y⏎03 GTO 13                  | 3 | is HP-25 code
            HP-65⏎LBL A⏎STO 0⏎RTN                             | 3 | is HP-67 code
            HP-65⏎LBL A⏎STO/0⏎RTN                             | 3 | is HP-67 code
            01 25 14 00 LBL 0⏎02 65 PRX                       | 2 | the HP-19C's printer
            LBL A⏎RCL 1⏎:⏎RTN                                 | 3 | unknown instruction ":"
            01 GSB 1⏎02 STO 1 +⏎03 STO 2 x⏎04 RTN             | 2 | unknown instruction "STO 1 +"
            LBL 1⏎+⏎RTN                                       | 1 | does not tell which model
            002: 43 =053⏎003: 30 =037                         | 2 | disagree
            002: 43 =053⏎003: 39 =047                         | 2 | no step of the HP-65
            model: hp41                                       | 1 | unknown model
            model: hp65⏎register 0: 1                         | 2 | has no register 0
            HP29⏎PROGRAM⏎LBL 1⏎+                              | 4 | cut short
            <state>⏎<memory>⏎</state>                         | 3 | the XML is damaged
            <!DOCTYPE plist [<!ENTITY a "b">]>⏎<plist>&a;</plist> | 1 | entities of its own
            <magcard>⏎<word>xyz</word></magcard>              | 2 | the card is damaged
            """)
    void namesTheLineAndTheCause(String page, int line, String cause) {
        assertThatThrownBy(() -> read(page, ReadOptions.NONE))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("page:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01 25 14 00 LBL 0⏎02 45 41 .0 STO + .0⏎03 16 52 f INT | LBL 0,STO + .0,INT
            LBL A⏎288⏎STO + 3⏎y^x                                 | LBL,A,2,8,8,STO,+,3,g,5
            LBL A⏎f-1⏎√x⏎f-1 INT⏎g⏎4⏎g⏎1/x⏎g 1/x                  | LBL,A,f-1,9,f-1,.,g,4,g,4,g,4
            23 LBL⏎11 A⏎35 01 g NOP⏎24 RTN⏎35 01 g NOP            | LBL,A,NOP,RTN
            01 LBL 23⏎02 A 11⏎03 2 02                             | LBL,A,2
            01 23 LBL⏎02 11 A⏎03 02 2                             | LBL,A,2
            model: hp29c⏎5⏎STO 1⏎⏎The main loop⏎LBL 0⏎RCL 1⏎RTN   | 5,STO 1,LBL 0,RCL 1,RTN
            LBL 1⏎x # y⏎X #0?⏎x # twice⏎RTN                       | LBL 1,x!=y,x!=0,*,RTN
            01 GSB 1⏎02 x squared⏎03 x swap y⏎04 1 over x         | GSB 1,x^2,x<>y,1/x
            001 x<>0⏎002 x<>y⏎003 ST0 1⏎004 STO x2⏎END            | x!=0,x<>y,STO 1,STO * 2
            01 23 LBL   04 51 SF 1⏎02 11 A   05 24 RTN⏎03 31 f    | LBL,A,f,-,RTN
            """)
    void readsWhatTheAuthorMeant(String page, String steps) {
        assertThat(mnemonics(read(page, ReadOptions.NONE))).isEqualTo(steps);
    }

    @ParameterizedTest
    @CsvSource({"CODES,INT", "KEYS,FRAC"})
    void preferSettlesADisagreement(ReadOptions.Column prefer, String step) {
        assertThat(mnemonics(read("01 15 13 00 LBL 0⏎02 14 62 g FRAC", new ReadOptions(null, prefer, null, false))))
                .isEqualTo("LBL 0," + step);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LBL A⏎1 E 5⏎*⏎RTN                                 | 2
            LBL 1⏎RCL 0 RCL 2⏎SIN -1⏎RTN                      | 3
            01 GSB 1⏎02 RCL 1⏎02a CHS⏎03 RTN                  | 3
            01 GSB 1⏎02 +⏎Turn⏎the⏎page⏎for⏎more.⏎⏎03 2       | 9
            """)
    void whatMayBeAnotherProgramIsNoted(String page, int line) {
        assertThat(read(page, ReadOptions.NONE).notes()).extracting(Note::line).containsOnly(line);
    }

    @Test
    void aFaultySecondColumnIsNoComment() {
        String page = IntStream.rangeClosed(1, 12)
                .mapToObj(n -> String.format("%02d GSB 1     %02d %s", n, n + 12, n == 1 ? "STO to the sum" : "RTN"))
                .collect(Collectors.joining("\n"));

        assertThatThrownBy(() -> read(page, ReadOptions.NONE)).hasMessageStartingWith("page:1: unknown instruction");
    }

    @ParameterizedTest
    @CsvSource({"hp29c,99", "hp65,101"})
    void oneStepTooManyIsRefused(String model, int steps) {
        assertThatThrownBy(() -> Calculator.of(model).loadText("+\n".repeat(steps)))
                .hasMessageStartingWith("listing:" + steps + ": too many steps");
    }

    @Test
    void aLongTableOfNumbersIsNoProgramAndHidesNone() {
        Random random = new Random(1);
        String table = Stream.generate(() -> random.ints(8, 100, 1000)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining("  ", "", "\n")))
                .limit(2000)
                .collect(Collectors.joining());

        assertThatThrownBy(() -> read(table, ReadOptions.NONE)).hasMessageContaining("no program");
        assertThat(mnemonics(read(table + "The program⏎01 02 2⏎02 15 12 RTN⏎Its results⏎" + table, ReadOptions.NONE)))
                .isEqualTo("2,RTN");
    }

    @Test
    void limitsHoldAfterUnpacking() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(new byte[Storage.LARGEST_FILE + 1]);
        }

        assertThatThrownBy(
                        () -> new Folder().with("a.nst", packed.toByteArray()).load("a.nst"))
                .hasMessage("a.nst: the file is larger than 16 MiB");
        assertThatThrownBy(() -> read("<plist>" + "<a>".repeat(64), ReadOptions.NONE))
                .hasMessageContaining("nested more than 64 deep");
    }
}
