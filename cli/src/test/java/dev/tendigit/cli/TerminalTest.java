package dev.tendigit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Drives the real interfaces through a pseudo-terminal of 80 by 24. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
final class TerminalTest extends Shell {
    private static final String HOME = "\033[H";
    private static final String DOWN = "\033[B";
    private static final String RIGHT = "\033[C";

    @SuppressWarnings("JdkObsolete") // One thread appends while the other reads.
    private final StringBuffer shown = new StringBuffer();

    private JniNativePty pty;
    private Process process;

    private void start(String command) throws IOException {
        Attributes cooked = new Attributes();
        cooked.setInputFlag(Attributes.InputFlag.ICRNL, true);
        cooked.setControlFlag(Attributes.ControlFlag.CREAD, true);
        // Unset, these would have each read wait 25 seconds for more characters.
        cooked.setControlChar(Attributes.ControlChar.VMIN, 1);
        cooked.setControlChar(Attributes.ControlChar.VTIME, 0);
        pty = (JniNativePty) new JniTerminalProvider().open(cooked, Size.of(80, 24));
        process = sh("exec " + command + " <>" + pty.getName() + " >&0 2>&0").start();
        Reader screen = new InputStreamReader(pty.getMasterInput(), UTF_8);
        Thread watcher = new Thread(() -> {
            try {
                for (int c; (c = screen.read()) >= 0; ) {
                    shown.append((char) c);
                }
            } catch (IOException closed) {
                // The test is over.
            }
        });
        watcher.setDaemon(true);
        watcher.start();
    }

    @AfterEach
    void stop() throws IOException {
        process.destroyForcibly();
        pty.close();
    }

    /** Types, and gives the last page, without its colours, once it matches. */
    private String after(String typed, String pattern) throws IOException, InterruptedException {
        shown.setLength(typed.isEmpty() ? shown.length() : 0);
        pty.getMasterOutput().write(typed.getBytes(UTF_8));
        Pattern awaited = Pattern.compile(pattern, Pattern.DOTALL);
        for (int tries = 0;
                tries < 3000 && process.isAlive() && !awaited.matcher(page()).find();
                tries++) {
            Thread.sleep(20);
        }
        Thread.sleep(process.isAlive() ? 0 : 200);
        assertThat(page()).containsPattern(awaited);
        return page();
    }

    private String page() {
        return shown.substring(Math.max(0, shown.lastIndexOf(HOME)))
                .replaceAll("\033(\\[[?\\d;]*\\p{Alpha}|[=>])|\r", "");
    }

    @Test
    void theDeskFitsTheScreenAndDebugs() throws IOException, InterruptedException {
        start("tendigit repl -p primes");
        after("", "hp29c>");

        after(":break 6\r", "breakpoint at step 6.*hp29c>");
        String page = after("12 GSB 0 STO\r", "prefix STO.*hp29c>");
        assertThat(page).contains("│   2.", "Y  12", "R1  12", "●> 06  15 13 01  LBL 1");
        assertThat(page.lines()).hasSize(24).allMatch(line -> line.length() <= 80);
        assertThat(shown).as("red digits").contains("\033[1;91;40m");

        after(":back 3\r", "> 03 .*hp29c>");
        after("SQ\t\r", "X  3.464101615.*hp29c>");
        after("\033OA\r", "X  1.861209718.*hp29c>");
        assertThat(after(":help\r", "SQRT \\| x\\^2.*hp29c>").lines()).hasSizeLessThanOrEqualTo(24);
        pty.getMasterOutput().write(":quit\r".getBytes(UTF_8));
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void anyKeyStopsAProgramAtRealSpeed() throws IOException, InterruptedException {
        start("tendigit run --speed real");

        after(":prgm LBL 0 PI PAUSE GTO 0 :run GSB 0\r", "3.14");
        after("7", "(?m)^3.14$");

        assertThat(after("2 *\r", "\\d\\.\\d\\d\\n")).contains("6.28");
    }

    @Test
    void anyKeyStopsAProgramOnTheDesk() throws IOException, InterruptedException {
        start("tendigit repl --speed real");
        after("", "hp29c>");

        after(":prgm LBL 0 PI PAUSE GTO 0 :run GSB 0\r", "'3.14'");

        assertThat(after("7", "hp29c>")).contains("X  3.141592654").doesNotContain("hp29c> 7");
    }

    @Test
    void keysReachAnHp67DuringAPause() throws IOException, InterruptedException {
        start("tendigit run -m hp67 --speed real");

        after(":prgm LBL A PI PAUSE 2 * RTN :run A\r", "3.14");

        assertThat(after("20 ENTER 1 +\r", "\\d\\.\\d\\d\\n")).contains("42.00");
    }

    @Test
    void blackboxIsPlayedWithTheCursor() throws IOException, InterruptedException {
        start("tendigit play blackbox --board 2,2");
        after("", "at W1.*q quits");

        after(DOWN + " ", "score 1 ?\n.*W2  H");
        after(RIGHT + RIGHT + " ", "marked 1 of 1");

        assertThat(after("\r", "missed 0  score 1")).contains("H ────O");
    }

    @Test
    void mastermindShowsItsPegs() throws IOException, InterruptedException {
        start("tendigit play mastermind --seed 0");
        after("", "guess>");

        after("4341\r", "● ○ · ·  1.1.*guess>");

        after("help\r", "b misplaced.*guess>");
        assertThat(after("4341\r", "4341 was guess 1.*guess>"))
                .contains("#1 │ 4 ")
                .doesNotContain("#2");
        assertThat(after("6316\r", "won in 2 guesses")).contains("● ○ · ·", "● ● ● ●");
    }

    @Test
    void theJavaScriptPromptTakesSeveralLines() throws IOException, InterruptedException {
        start("tendigit script");
        after("", "js>");

        after("hp65().press(\r", "\\.\\.\\. ");

        assertThat(after("'4 A')\r", "0\\.25")).contains("'0.25'");
        after("_ * 8\r", "\\n2\\s.*js>");
        after("const mine = hp65()\r", "\\n.*js>");
        after("[min\t.exa\t.las\t]\r", "0\\.000000000E\\+00");
        after(".help\r", "completes a name");
    }

    @Test
    void aDamagedHistoryIsMendedAndAnEditIsNotDroppedAtOnce() throws IOException, InterruptedException {
        Path history = Files.createDirectories(home.resolve("tendigit")).resolve("repl-history");
        Files.write(history, "no time\n1:cut \\\n2:6 ENTER 7 *\n3:\u00e2\u0088".getBytes(StandardCharsets.ISO_8859_1));
        start("tendigit repl");
        after("", "hp29c>");
        after("\033OA\033OA\r", "X  42.*hp29c>");
        after(":prgm 1\r", "PRGM.*hp29c>");

        after(":quit\r", "not saved.*hp29c>");
        pty.getMasterOutput().write(":quit\r".getBytes(UTF_8));
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void anEmptyStateHomeCountsAsUnset() throws IOException, InterruptedException {
        start("env XDG_STATE_HOME= HOME='" + home + "' tendigit repl");
        after("", "hp29c>");
        after("7\r", "X  7.*hp29c>");

        assertThat(home.resolve(".local/state/tendigit/repl-history")).exists();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aSlowDealShowsItsProgress() throws IOException, InterruptedException {
        start("tendigit play blackbox --on hp29c --speed real --seed 0.5");

        after("", "is dealing, which takes it \\d+ s.*░ \\d+%");
    }
}
