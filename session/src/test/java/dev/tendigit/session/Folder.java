package dev.tendigit.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Setting;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.session.spi.ProgramFiles;
import dev.tendigit.session.spi.Session;
import dev.tendigit.session.spi.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** A user's folder, and sessions on it. */
abstract class Folder {
    static final String RATE = """
            source: hp29c
            registers: rate sum
            register rate: 5

            LBL 0
              RCL rate * STO + sum RCL sum RTN
            """;

    @TempDir
    Path folder;

    Session newSession() {
        Session session = new Session(new ProgramFiles(new Disk(folder), ReadOptions.NONE));
        session.setOnLoss(Session.OnLoss.REFUSE);
        return session;
    }

    Session loading(String name) {
        Session session = newSession();
        session.load(session.files().read(name));
        return session;
    }

    void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    static void assertHeldBack(Runnable action, String cause) {
        assertThatThrownBy(action::run)
                .isInstanceOfSatisfying(
                        InputException.class,
                        refusal -> assertThat(refusal.faults())
                                .singleElement()
                                .matches(fault -> fault.proposes(Setting.FORCE)))
                .hasMessageContaining(cause);
    }
}
