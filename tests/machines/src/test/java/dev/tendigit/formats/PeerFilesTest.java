package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.loader.Formats;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** Other emulators' files, written from the descriptions of their formats. */
final class PeerFilesTest {
    private static final List<String> MEAN = List.of("LBL 1", "+", "2", "/", "STO .1", "RTN");
    private static final List<String> ROOT_OF_A_SUM = List.of("LBL", "A", "+", "f", "9", "STO 1", "RTN");

    private static Calculator loaded(String name, byte[] contents, List<String> steps) {
        Listing listing = new Folder().with(name, contents).load(name);
        assertThat(listing.instructions()).extracting(Instruction::mnemonic).isEqualTo(steps);
        Calculator calculator = listing.model().newCalculator();
        calculator.load(listing);
        return calculator;
    }

    private static byte[] written(String format, Listing listing) {
        return Formats.writerNamed(format, listing.model()).write(listing);
    }

    @Test
    void x11CalcBothWays() {
        List<String> words = new ArrayList<>(Collections.nCopies(48, "00000000000000"));
        words.set(7, "94500000000997");
        words.set(45, "006eab1e121cf1");
        words.set(46, "13493428400301");
        words.set(47, "07000000000000");
        byte[] file = words.stream()
                .map(word -> word.replaceAll("(.)", "0$1,") + "\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);

        Calculator calculator = loaded("mean.dat", file, MEAN);

        assertThat(calculator.display()).isEqualTo("7.000 00");
        assertThat(calculator.angle()).isEqualTo(AngleMode.RAD);
        assertThat(calculator.register(7)).isEqualTo(Decimal.parse("-0.0045"));
        assertThat(written("x11-calc", new Folder().with("m", file).load("m"))).isEqualTo(file);
    }

    @Test
    void panamatikBothWays() {
        byte[] file = ("HP29\nPROGRAM\nLBL 1\n+\n2\n/\nSTO .1\nRTN\nEND\n\nDATA\n0\n1.5\n" + "0\n".repeat(14) + "END\n")
                .replace("\n", "\r\n")
                .getBytes(UTF_8);

        assertThat(loaded("mean.hp25", file, MEAN).register(1)).isEqualTo(Decimal.parse("1.5"));
        assertThat(written("panamatik", new Folder().with("m", file).load("m"))).isEqualTo(file);
    }

    @Test
    void panamatikForTheHp65() {
        String file = "HP65\n; a root\nPROGRAM\nLBL\nA\nPTR\n+\nf\n9\nsto 1\nRTN\nEND\nDATA\n0\n0\n2,5E1\nEND\n";

        assertThat(loaded("root.hp65", file.getBytes(UTF_8), ROOT_OF_A_SUM).register(2))
                .isEqualTo(Decimal.of(25));
    }

    @Test
    void nonpareil() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write("""
                    <?xml version="1.0"?>
                    <!DOCTYPE state SYSTEM "state-1.0.dtd">
                    <state version="1.0" ncd="29c">
                      <ui><switch number="0" position="1"/></ui>
                      <chip name="ACT"><registers>
                        <reg name="a" data="0123456789abcd"/>
                        <reg name="c" data="08000000000000"/><reg name="y" data="03000000000000"/>
                      </registers></chip>
                      <memory as="ram">
                        <loc addr="02d" data="006eab1e121cf1"/><loc addr="02e" data="03493428400200"/>
                      </memory>
                    </state>
                    """.getBytes(UTF_8));
        }

        assertThat(loaded("29c.nst", packed.toByteArray(), MEAN).press("GSB 1").display())
                .isEqualTo("5.50");
    }

    @Test
    void cuVee() {
        String file = """
                <?xml version="1.0" encoding="UTF-8"?>
                <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
                <plist version="1.0"><dict>
                  <key>cardData</key><array><string>512</string><string>23</string><string>11</string>
                    <string>61</string><string>31</string><string>09</string><string>33 01</string><string>24</string></array>
                  <key>cardLabels</key><array><string>root</string><string></string></array>
                  <key>cardTitle</key><string>Root &amp; sum</string>
                </dict></plist>
                """;

        Calculator calculator = loaded("root.plist", file.getBytes(UTF_8), ROOT_OF_A_SUM);

        assertThat(calculator.program().toListing()).contains("title: Root & sum\nA: root\n");
    }

    @Test
    void teoCalc() {
        String file = """
                [General]
                Format = "TeoCalc.CardText"
                CodeEncoding = "mnemonic"
                Title = "Root"
                [Label]
                A = "root", "of a sum"
                [Code]
                """ + String.join("\n", ROOT_OF_A_SUM);

        assertThat(loaded("root.t65", file.getBytes(UTF_8), ROOT_OF_A_SUM)
                        .program()
                        .toListing())
                .contains("title: Root\nA: root\n");
    }

    @Test
    void teenixIsRefusedByName() {
        assertThatThrownBy(() -> new Folder()
                        .with("a", new byte[] {0x1b, 0x30, 0x02, 0x30, 0x58})
                        .load("a"))
                .hasMessageContaining("teenix");
    }

    @Test
    void aDamagedRawCardIsRefused() {
        byte[] card = new byte[75];
        card[0] = (byte) (39 << 2);

        assertThatThrownBy(() -> new Folder().with("a.card", card).load("a.card"))
                .hasMessageContaining("step 1 holds the code 39");
        assertThatThrownBy(() -> new Folder().with("a.card", new byte[74]).load("a.card"))
                .hasMessageContaining("75 bytes");
    }
}
