package dev.tendigit.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.session.spi.LoadedProgram;
import dev.tendigit.session.spi.ProgramEditor;
import dev.tendigit.session.spi.ProgramFiles;
import dev.tendigit.session.spi.Session;
import dev.tendigit.session.spi.UndoHistory;
import dev.tendigit.session.spi.files.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class SavingTest extends Folder {
    private static final String EDIT = "GTO .01 :prgm ABS :run";

    @Test
    void aSourceThatHasTheProgramIsLeftAsWrittenByAnyOfItsNames() throws IOException {
        write("rate.rpn", RATE);
        Session session = loading("rate.rpn");

        assertThat(session.save("./rate.rpn", session.files()).written()).isFalse();
        assertThat(read("rate.rpn")).isEqualTo(RATE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rate.rpn", "copy.rpn", "copy.29c"})
    void presetsSurviveAnEditAndASave(String name) throws IOException {
        write("rate.rpn", RATE.replace("register rate: 5", "register rate: 5\nregister sum: 0\nangle: RAD"));
        Session session = loading("rate.rpn");
        session.press("9 STO rate DEG " + EDIT, 1);

        session.save(name, session.files());

        Calculator again = newSession(name, "8 STO 2");
        assertThat(again.press("-3 GSB 0").display()).isEqualTo("15.00");
        assertThat(again.angle()).isEqualTo(AngleMode.RAD);
    }

    private Calculator newSession(String name, String keysBefore) {
        Session session = newSession();
        session.switchTo(Model.named("hp29c"));
        session.press(keysBefore, 1);
        session.load(session.files().read(name));
        return session.calculator();
    }

    @Test
    void aFileThatHasChangedIsSavedOverOnlyByForce() throws IOException {
        write("rate.rpn", RATE);
        Session session = loading("rate.rpn");
        session.press(EDIT, 1);
        session.save("rate.rpn", session.files());
        String added = read("rate.rpn") + "; added elsewhere\n";
        write("rate.rpn", added);

        assertHeldBack(() -> session.save("./rate.rpn", session.files()), "changed since it was read");
        assertThat(read("rate.rpn")).isEqualTo(added);

        session.files().storage().setForce(true);
        session.save("rate.rpn", session.files());
        assertThat(read("rate.rpn")).doesNotContain("added elsewhere");
    }

    @Test
    void anInputIsKnownThroughALink() throws IOException {
        write("page.txt", "This squares a number on the HP-29C, and is my own work.\n\n01 LBL 0\n02 x^2\n03 RTN\n");
        Files.createSymbolicLink(folder.resolve("link.29c"), folder.resolve("page.txt"));
        Session session = loading("page.txt");

        assertHeldBack(() -> session.save("link.29c", session.files()), "holds more");
    }

    @Test
    void anInputIsNotReplacedByAFormatThatKeepsLess() throws IOException {
        write("p.29c", "model: hp29c\n\n01 LBL 0 ; mine\n02 RTN\n");
        ProgramFiles files = newSession().files();
        Listing program = files.read("p.29c").listing();

        assertHeldBack(
                () -> files.write("p.29c", program, Formats.writerNamed("x11-calc", program.model())), "comments");
    }

    @Test
    void undoingALoadBringsTheEarlierFileBack() throws IOException {
        write("rate.rpn", RATE);
        Session session = loading("rate.rpn");
        UndoHistory undo = new UndoHistory(session);
        undo.perform(() -> session.load(session.files().read("primes")));

        undo.undo();

        assertThat(session.origin()).map(LoadedProgram::name).contains("rate.rpn");
    }

    @Test
    void aCardOfARefusedLineHasSavedNothing() {
        Session session = newSession();
        session.switchTo(Model.named("hp65"));
        session.press(":prgm f CLX LBL A RTN", 1);

        assertThatThrownBy(() -> session.press(":card a.65 :run :card missing.65", 2))
                .isInstanceOf(InputException.class);
        assertThat(session.isUnsaved()).isTrue();

        session.press(":card a.65", 3);
        assertThat(session.isUnsaved()).isFalse();
    }

    @Test
    void aCopyThatIsEditedKeepsItsPresetsAndIsInNoFile() throws IOException {
        write("rate.rpn", RATE);
        Session session = loading("rate.rpn");
        session.press("7 STO rate", 1);

        new ProgramEditor(session, new Disk(folder), SavingTest::addRemark).editCopy();

        assertThat(session.calculator().program().toListing()).contains("register 1: 5", "; checked");
        assertThat(session.calculator().register(1)).isEqualTo(Decimal.parse("7"));
        assertHeldBack(() -> session.switchTo(Model.named("hp65")), "keyed or edited");
    }

    private static void addRemark(Path file) {
        try {
            Files.writeString(file, "; checked\n", StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
