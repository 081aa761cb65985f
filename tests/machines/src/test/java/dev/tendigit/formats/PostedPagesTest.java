package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Model;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.BundledPrograms;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.formats.spi.loader.Loader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The museum, markdown and html formats are finished pages, which load back with everything. */
final class PostedPagesTest {
    private static final String PENDULUM = """
            source: hp65
            title: Pendulum
            A: period
            registers: gravity length
            register gravity: 9.80665
            angle: RAD
            display: FIX 3
            use: Key the length; then wait | metres | GSB period | seconds  ; a | comment
            use: Read the card again
            example: 2.5 GSB period  ; a long one
            example: 1.62 STO gravity 1e-2 GSB period

            ; For small swings:
            ;
            ;   T = 2π √(l/g)
            ;
            ;
            ; # 1. Registers --> <b>

            LBL period
              STO length RCL gravity / SQRT  ; the root
            ;   twice
            ;
            ; ; pi
              2 * PI * x^2 SQRT RTN
            ; the end
            """;

    private static Listing source(String text) {
        return new Folder().with("p.rpn", text).load("p.rpn");
    }

    private static String page(Listing listing, String format) {
        return new String(Formats.writerNamed(format, listing.model()).write(listing), UTF_8);
    }

    private static Listing read(String page) {
        return new Folder().with("page", page).load("page");
    }

    /** 2π √(2.5 / 9.80665) is 3.1724, and 2π √(0.01 / 1.62) is 0.4937. */
    @Test
    void aPageHasTheMachinesOwnKeysAndOutputs() {
        assertThat(page(source(PENDULUM), "museum").replaceAll(" +", " "))
                .startsWith("Pendulum for the HP-65\n")
                .containsSubsequence(
                        "For small swings",
                        "[g] [RAD]",
                        "[DSP] .3",
                        "9.80665 [STO] 1",
                        "metres [A] seconds",
                        "2.5 [A] 3.172 a long one",
                        "1.62 [STO] 1 1 [EEX] 2 [CHS] [A] 0.494",
                        "32 f⁻¹\n14 09 √x",
                        "R1 gravity 9.80665",
                        "A period period at line 1");
    }

    /** The steps replace a longer program, and add to a Y that must still be 0: 2 + 0 + 75 is 77. */
    @ParameterizedTest
    @ValueSource(strings = {"hp25", "hp29c", "hp65", "hp67"})
    void aPagesOwnKeysGiveItsOutput(String model) {
        String page = page(
                source("source: " + model + "\nregister 1: 75\nregister 2: 9\nexample: 2 R/S\n+ RCL 1 + R/S"),
                "markdown");
        List<String> keys = Pattern.compile("`([^`]*)`")
                .matcher(page.substring(0, page.indexOf("## Program")))
                .results()
                .map(cell -> cell.group(1))
                .toList();
        Calculator calculator = Calculator.of(model);
        calculator.press(":prgm CHS CHS CHS CHS CHS CHS " + keys.get(0) + " + RCL 1 + R/S :run");
        keys.subList(1, keys.size() - 1).forEach(calculator::press);
        assertThat(List.of(calculator.display(), keys.get(keys.size() - 1))).containsOnly("77.00");
    }

    @ParameterizedTest
    @ValueSource(strings = {"museum", "markdown", "html"})
    void aPageLoadsBackWithEverything(String format) {
        List<Listing> programs = new ArrayList<>(List.of(source(PENDULUM)));
        for (MachineModel model : MachineModel.all()) {
            BundledPrograms.names(model)
                    .forEach(name -> programs.add(new Loader(new Folder()).load(name, ReadOptions.of(model))));
        }
        for (Listing program : programs) {
            Listing read = read(page(program, format).replace("\n", "\r\n"));
            assertThat(read.toListing()).isEqualTo(program.toListing());
            assertThat(read.notes()).isEmpty();
        }
    }

    /** A browser copies a row with tabs between its cells, and an editor may trim those at its end. */
    @Test
    void textCopiedFromABrowserLoadsBackWithEverything() {
        Document shown = Jsoup.parse(page(source(PENDULUM), "html"));
        String copied = shown.select("h1, h2, p, pre, tr").stream()
                .map(part -> part.tagName().equals("tr")
                        ? part.children().stream()
                                .map(Element::wholeText)
                                .collect(joining("\t"))
                                .stripTrailing()
                        : part.wholeText()
                                + (part.tagName().equals("h2")
                                                || part.wholeText().isEmpty()
                                        ? ""
                                        : "\n"))
                .collect(joining("\n"));
        assertThat(copied).contains("2.5 [A]\t3.172");
        assertThat(read(copied).toListing()).isEqualTo(source(PENDULUM).toListing());
        assertThat(read(copied).notes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"museum", "markdown"})
    void aPageLoadsBackFromAPost(String format) {
        String page = page(source(PENDULUM), format);
        Listing tagged = read("[code]" + page.strip() + "[/code]");
        Listing greeted = read("Hello,\n\nhere it is.\n[code]\n" + page + "[/code]\nEnjoy!\n");
        assertThat(List.of(tagged.toListing(), greeted.toListing()))
                .containsOnly(source(PENDULUM).toListing());
        assertThat(tagged.notes()).isEmpty();
        assertThat(greeted.notes()).singleElement().asString().contains("added to");
    }

    @Test
    void aPageLoadsBackFromTheWebPageThatItWasPostedOn() {
        Listing listing = source("source: hp25\ntitle: Max\nexample: x<>y R/S\n; a & b\n\nx<y x<>y  ; y > x");
        String saved = "<html><body><pre>" + Entities.escape(page(listing, "museum")) + "</pre></body></html>";
        assertThat(read(saved).toListing()).isEqualTo(listing.toListing());
    }

    @ParameterizedTest
    @ValueSource(strings = {"museum", "markdown", "html"})
    void aPageThatHasLostItsLastPresetsIsRefused(String format) {
        String page = page(source(PENDULUM), format);
        assertThatThrownBy(() -> read(page.substring(0, page.indexOf("angle: RAD"))))
                .hasMessageContaining("cut short");
    }

    @ParameterizedTest
    @ValueSource(strings = {"museum", "markdown", "html"})
    void aCorrectedStepCountsAndAnyOtherChangeIsNoted(String format) {
        String page = page(source("source: hp29c\nregister 1: 75\nLBL 0 RCL 1 + RTN"), format);
        Listing corrected = read(page.replaceFirst("51(\\D{1,40})\\+", "61$1*"));
        assertThat(corrected.instructions())
                .extracting(Instruction::mnemonic)
                .containsExactly("LBL 0", "RCL 1", "*", "RTN");
        assertThat(corrected.preset().register(1)).isEqualTo(Decimal.parse("75"));
        assertThatThrownBy(() -> read(page.replaceFirst("51(\\D{1,40})\\+", "51$1*")))
                .hasMessageContaining("disagree");
        assertThat(read(page.replaceFirst("75 ", "76 ")).notes())
                .singleElement()
                .asString()
                .contains("has been changed");
        assertThatThrownBy(() -> read(page + page)).hasMessageContaining("several pages");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            hp65⏎use: Key a point | x, d | x ENTER d B  ¦ x [ENTER↑] d [B]
            hp65⏎use: Scale | n | n x d                 ¦ n [×] [D]
            hp67⏎use: Key a | a | a                     ¦ a [f] [a]
            hp67⏎use: Key a | a | a GSB a               ¦ a a [f] [a]
            hp67⏎register 12: 7⏎P<>S                    ¦ R0 to R11 P⇄S⏎R12 7 P⇄S⏎R13 to R19 P⇄S
            hp29c⏎S+ STO 1 STO 2                        ¦ R1⏎R2⏎R.0 to R.5 Σ+
            hp67⏎card: data⏎register 1: 5               ¦ KEYS⏎1 Set R1 5 [STO] 1
            hp65⏎title: Card 1: the deal                ¦ Card 1: the deal, for the HP-65
            hp25⏎title: Loans for the HP-25             ¦ Loans for the HP-25⏎⏎Instructions
            """)
    void aPageSays(String text, String expected) {
        assertThat(page(source("source: " + text.replace('⏎', '\n')), "museum").replaceAll(" +", " "))
                .contains(expected.replace('⏎', '\n'))
                .doesNotContain("HP-25 for");
    }

    @Test
    void pricesAreNoMathematics() {
        assertThat(page(source("source: hp25\n; From $5 to $10.\n\n+"), "markdown"))
                .contains("From \\$5 to \\$10.");
    }

    @Test
    void everyPrintedKeyCanBePressed() {
        for (MachineModel model : MachineModel.all()) {
            for (Command command : model.keyboard().commands()) {
                if (model.record(command.keys()) == null) {
                    continue;
                }
                Listing listing = source("source: " + model.id() + "\nuse: Press | | " + command.name());
                String printed = page(listing, "museum")
                        .lines()
                        .filter(line -> line.startsWith("3 "))
                        .findFirst()
                        .orElseThrow();
                assertThat(recorded(model, printed.replaceFirst("3 +Press", "")))
                        .as(printed)
                        .isEqualTo(recorded(model, command.name()));
            }
        }
    }

    private static List<Instruction> recorded(Model model, String keys) {
        Calculator calculator = model.newCalculator();
        calculator.press(":prgm CLEAR PRGM ENTER " + keys + " ENTER :run");
        return calculator.program().instructions();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            example: 2 GSB halv⏎LBL halve RTN                   | the example "2 GSB halv": unknown label "halv"; nearest: halve
            labels: halve=1⏎example: GSB halve⏎LBL halve RTN    | tie it to a letter
            example: A⏎LBL A GTO A                              | still running
            """)
    void anExampleThatCannotBeShownIsRefused(String text, String cause) {
        assertThatThrownBy(() -> page(source("source: hp65\n" + text.replace('⏎', '\n')), "html"))
                .hasMessageContaining(cause);
    }

    @Test
    void aLabelThatTheInstructionsCallGetsALetter() {
        assertThat(source("source: hp65\nexample: GSB again\nLBL again R/S GTO again")
                        .names()
                        .label("again"))
                .isEqualTo("A");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hp65⏎register 9: -1.5e-20⏎register 1: 0⏎display: SCI 4⏎angle: GRD",
                "hp29c⏎register 13: 0.04342944819⏎register 25: 7⏎display: ENG 1",
                "hp29c⏎register 0: 3⏎register 29: 7⏎stack x: 1⏎stack y: -2⏎stack t: 4⏎stack last x: 5.5"
            })
    void keysLeaveTheMachineAsLoadingDoes(String header) {
        Listing listing = source("source: " + header.replace('⏎', '\n') + "\nLBL 1 + R/S");
        Calculator loaded = listing.model().newCalculator();
        loaded.load(listing);
        Calculator keyed = listing.model().newCalculator();
        keyed.press(page(listing, "keys"));
        Calculator reread = listing.model().newCalculator();
        reread.load(read(page(listing, "keys")));
        assertThat(List.of(contents(keyed), contents(reread))).containsOnly(contents(loaded));
    }

    private static List<Object> contents(Calculator calculator) {
        return List.of(
                calculator.display(),
                calculator.angle(),
                calculator.nextStep(),
                calculator.program().instructions(),
                Arrays.stream(StackRegister.values()).map(calculator::get).toList(),
                calculator.model().registers().stream()
                        .map(calculator::register)
                        .toList());
    }
}
