package dev.tendigit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.cli.internal.io.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What a command decides and writes when the reader of its output has gone, and when the output fails. */
@Timeout(120)
final class UnreadOutputTest extends Shell {
    private static final String ENDLESS = ":prgm LBL 0 PAUSE GTO 0 :run GSB 0";

    /** The status of a command both of whose streams are pipes without a reader. */
    private int unread(InputStream input, String... args) throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (OutputStream closed = Channels.newOutputStream(pipe.sink())) {
            return Main.execute(new Console(input, closed, closed, folder, ""), args);
        }
    }

    private int unread(String input, String... args) throws IOException {
        return unread(new ByteArrayInputStream(input.getBytes(UTF_8)), args);
    }

    private static InputStream endless(String line) {
        return new InputStream() {
            private long count;

            @Override
            public int read() {
                return line.charAt((int) (count++ % line.length()));
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                for (int i = 0; i < length; i++) {
                    bytes[offset + i] = (byte) read();
                }
                return length;
            }

            @Override
            public int available() {
                return 1;
            }
        };
    }

    @Test
    void aVerdictIsTheSame() throws IOException {
        write("bad.29c", "model: hp29c\n01 LBL 0\n02 GTO 5\n");
        assertThat(unread("", "check", "primes", "bad.29c")).isEqualTo(1);
        assertThat(unread("", "compare", "primes", "bad.29c")).isEqualTo(1);
        assertThat(unread("", "compare", "primes", "primes")).isZero();
        assertThat(unread("", "run", "-p", "primes", "12 GSB 0 0 1/x")).isEqualTo(1);
        assertThat(unread("1\nsni\n", "repl")).isEqualTo(2);
    }

    @Test
    void aFailingTestFailsAndWritesItsReport() throws IOException {
        write("a.feature", """
                Feature: Sums
                  Scenario: Right
                    Given an HP-29C
                    When I press "1"
                  Scenario: Wrong
                    Given an HP-29C
                    Then X is 2
                """);
        assertThat(unread("", "test", "a.feature", "--report", "junit:a.xml")).isEqualTo(1);
        assertThat(read("a.xml")).contains("<failure");
        assertThat(unread("", "test", "a.feature", "--watch")).isEqualTo(1);
    }

    @Test
    void aScriptRunsToItsEnd() throws IOException {
        String script = "for (let n = 0; n < 20000; n++) print(n); writeFile('done.txt', 'yes'); assert(false)";
        assertThat(unread("", "script", "--allow-write", ".", "-e", script)).isEqualTo(1);
        assertThat(read("done.txt")).isEqualTo("yes");
    }

    @Test
    void filesHoldTheWholeOfTheWork() throws IOException {
        assertThat(unread("1 STO + 0\n".repeat(30_000), "run", "--state", "s.json"))
                .isZero();
        assertThat(tendigit("run", "--state", "s.json", "RCL 0")).isEqualTo(printed("30000.00"));

        assertThat(unread("", "run", "--for", "a=1..9000", "--plot-file", "unread.svg", "{a} ln"))
                .isZero();
        tendigit("run", "--for", "a=1..9000", "--plot-file", "read.svg", "{a} ln");
        assertThat(read("unread.svg")).isEqualTo(read("read.svg"));
    }

    @Test
    void endlessWorkThatOnlyPrintsEndsWell() throws IOException {
        assertThat(unread("", "run", "--max-pauses", "0", "--max-steps", "0", ENDLESS))
                .isZero();
        assertThat(unread(endless("1\n"), "run", "--for", "a=-", "{a} ln")).isZero();
    }

    @Test
    void otherEndlessWorkIsStoppedAndDoesNotPass() throws IOException {
        assertThat(unread("", "script", "-e", "for (;;) console.error(1)")).isEqualTo(141);
        assertThat(unread(endless("1\n"), "run", "--state", "s.json")).isEqualTo(141);
        assertThat(unread(endless("1\n"), "run", "-m", "hp65")).isEqualTo(141);
        assertThat(unread(endless("sni\n"), "repl")).isEqualTo(141);
        assertThat(unread(endless("0\n"), "play", "mastermind", "--seed", "0")).isEqualTo(141);
        assertThat(unread("", "run", "--max-steps", "0", "--trace", ":prgm LBL 0 GTO 0 :run GSB 0"))
                .isEqualTo(141);
    }

    @Test
    void aFailureThatOnlyOneWriteMetIsStillReported() {
        OutputStream fullForAMoment = new OutputStream() {
            private boolean failed;

            @Override
            public void write(int b) throws IOException {
                if (!failed) {
                    failed = true;
                    throw new IOException("No space left on device");
                }
            }
        };
        Console console =
                new Console(InputStream.nullInputStream(), fullForAMoment, new ByteArrayOutputStream(), folder, "");
        console.println("a result");
        console.note("a note, which flushes the result first");
        assertThat(Main.execute(console, "run")).isEqualTo(2);
    }
}
