package dev.tendigit.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.session.spi.Session;
import dev.tendigit.session.spi.StateFile;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.session.spi.files.FileChanges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class StateFileTest extends Folder {
    /** One command: it loads the program over the state if one is named, presses the keys, and saves. */
    private String run(String program, String keys) {
        Disk disk = new Disk(folder);
        try (StateFile state = new StateFile("s.json", disk, () -> {});
                FileChanges changes = new FileChanges(disk)) {
            Session session = newSession();
            state.restoreTo(session);
            if (!program.isEmpty()) {
                state.load(session.files().read(program), session);
            }
            String display = session.calculator().press(keys).display();
            state.save(session, changes);
            changes.commit();
            return display;
        }
    }

    @BeforeEach
    void writeTheSource() throws IOException {
        write("rate.rpn", RATE);
    }

    @Test
    void valuesFollowTheirNames() throws IOException {
        run("rate.rpn", "7 STO rate 2 GSB 0");
        write("rate.rpn", RATE.replace("registers: rate sum", "registers: count sum rate"));

        assertThat(run("rate.rpn", "RCL count")).isEqualTo("0.00");
        assertThat(run("rate.rpn", "RCL rate")).isEqualTo("7.00");
        assertThat(run("rate.rpn", "1 GSB 0")).isEqualTo("21.00");
    }

    @Test
    void aPresetTakesEffectWhenItIsChangedOrAddedAndOnlyThen() throws IOException {
        run("rate.rpn", "7 STO rate 2 GSB 0");
        assertThat(run("rate.rpn", "RCL rate")).isEqualTo("7.00");

        write("rate.rpn", RATE.replace("rate: 5", "rate: 6"));
        assertThat(run("rate.rpn", "1 GSB 0")).isEqualTo("20.00");

        write("rate.rpn", RATE.replace("rate: 5", "rate: 6\nregister sum: 0\ndisplay: FIX 1"));
        assertThat(run("rate.rpn", "1 GSB 0")).isEqualTo("6.0");
        assertThat(run("rate.rpn", "1 GSB 0")).isEqualTo("12.0");
    }

    @Test
    void anotherProgramGetsAllItsPresets() throws IOException {
        write("other.rpn", "source: hp29c\nregister 1: 5\nLBL 0 RCL 1 RTN\n");
        run("rate.rpn", "7 STO rate");

        assertThat(run("other.rpn", "GSB 0")).isEqualTo("5.00");
    }

    @Test
    void anEditedProgramIsRememberedAsTheOnlyCopy() {
        run("rate.rpn", "GTO .01 :prgm ABS :run");
        run("", "1 GSB 0");

        assertHeldBack(() -> run("rate.rpn", ""), "keyed or edited");
        assertHeldBack(() -> run("primes", ""), "keyed or edited");
        assertThat(run("", "-1 GSB 0")).isEqualTo("10.00");
    }

    /** That file has 7 for the rate and 14 for the sum, and says nothing of presets. */
    @ParameterizedTest
    @ValueSource(strings = {"registers: rate sum", "registers: count rate sum"})
    void aStateFromBeforePresetsWereKeptLosesNoValue(String names) throws IOException {
        Files.copy(Path.of("src/test/resources/version-1/without-presets.json"), folder.resolve("s.json"));
        write("rate.rpn", RATE.replace("registers: rate sum", names));
        run("", "CLX");

        assertThat(run("rate.rpn", "1 GSB 0")).isEqualTo("21.00");
    }

    @Test
    void anEarlierStateWithBareStepsMayBeTheirOnlyCopy() throws IOException {
        Files.copy(Path.of("src/test/resources/version-1/keyed.json"), folder.resolve("s.json"));

        assertHeldBack(() -> run("rate.rpn", ""), "keyed or edited");
        assertThat(run("", "3 GSB 0")).isEqualTo("9.00");
    }
}
